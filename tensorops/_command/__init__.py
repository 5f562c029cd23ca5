"""The `tensorops` command."""
