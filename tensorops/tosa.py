"""TOSA's operators, with the specification's names, arguments and result types."""

from tensorops._on_first_use import load_on_first_use
from tensorops._tables import TABLES

# Those that the top level has are here too.
__all__ = [
    name for table in TABLES if table.tosa or table.module == __name__ for name in table.names
]

load_on_first_use(globals())
del load_on_first_use, TABLES
