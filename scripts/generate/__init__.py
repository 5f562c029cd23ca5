"""Writes the files that follow from the operations' C tables: the stubs and the reference."""
