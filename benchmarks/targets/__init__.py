"""The speed targets that the main table does not cover. Each check yields findings."""
