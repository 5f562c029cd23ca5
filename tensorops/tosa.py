"""TOSA's operators, with the specification's names, arguments and result types."""

from tensorops import _core
from tensorops._on_first_use import load_on_first_use

# Those that the top level has are here too.
__all__ = _core.names_made_on_use(__name__) + [
    name
    for table in _core.describe_operations()
    if table["tosa"] and table["module"] != __name__
    for name in (table["function"], table["builder"], table["operation"])
]

load_on_first_use(globals())
