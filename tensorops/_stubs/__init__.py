"""The stubs of _core, a file for each family. Only type checkers read them."""
