"""The operations that are timed. Each public module here holds one, or a family of relatives.

Beside the members of `Family`, a module has a generator `with_<peer>(case, inputs)` for each peer
that can compute it, which yields that peer's ways.
"""

import importlib
import pkgutil
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol, cast

import numpy as np

from benchmarks.case import Case, Kind
from benchmarks.operand import Array, Operand
from benchmarks.timing import Timer
from benchmarks.way import Way


class Family(Protocol):
    KINDS: Mapping[str, Sequence[Kind]]  # by operation; the one named "tiny" has 10 elements
    EXACT: bool  # whether results must equal the reference's

    def sized(self, operation: str, elements: int) -> Kind:
        """A typical case of about that size, for the sweeps in `benchmarks.targets`."""

    def inputs(self, case: Case, rng: np.random.Generator) -> dict[str, Operand]:
        """The array operands by name, those updated in place first."""

    def reference(self, case: Case, **arrays: Any) -> Sequence[Array]:
        """The results in plain NumPy; for an update in place, the operands' new values."""

    def with_tensorops(self, case: Case, inputs: Mapping[str, Operand], via: str) -> Iterable[Way]:
        """The way through that entry point, if there is one."""


_MODULES = [
    cast(Family, importlib.import_module(f"{__name__}.{module.name}"))
    for module in pkgutil.iter_modules(__path__)
    if not module.name.startswith("_")
]
_FAMILIES = {name: family for family in _MODULES for name in family.KINDS}
NAMES = tuple(_FAMILIES)


def load(name: str) -> Family:
    return _FAMILIES[name]


def cases(name: str, seed: int) -> list[Case]:
    return [kind.draw(name, seed) for kind in load(name).KINDS[name]]


def tiny(name: str) -> Case:
    return next(case for case in cases(name, seed=0) if case.kind == "tiny")


def sized(name: str, elements: int) -> Case:
    return load(name).sized(name, elements).draw(name, seed=0)


def inputs(case: Case) -> dict[str, Operand]:
    return load(case.operation).inputs(case, np.random.default_rng(case.shape))


def our_ways(via: str, case: Case, operands: Mapping[str, Operand]) -> Iterable[Way]:
    return load(case.operation).with_tensorops(case, operands, via)


def peer_ways(library: str, case: Case, operands: Mapping[str, Operand]) -> Iterable[Way]:
    generator = getattr(load(case.operation), f"with_{library}", None)
    return generator(case, operands) if generator else ()


def function_timer(case: Case) -> Timer:
    """Times tensorops' function in this process. Nothing has been called yet."""
    (way,) = our_ways("function", case, inputs(case))
    return way.timer
