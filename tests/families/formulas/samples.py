"""Samples of the formulas."""

from families.formulas import reference
from support.entries import elementwise

ENTRIES = {
    "add": elementwise(reference.add),
    "equal": elementwise(reference.equal),
}
