"""The operations that are timed. Every module in this package is one, found by its name.

Beside the members of `Operation`, a module has a generator `with_<library>(case, inputs)` for
each library that can compute it, which yields that library's ways.
"""

import importlib
import pkgutil
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol, cast

import numpy as np

from benchmarks.case import Case, Kind
from benchmarks.libraries import OURS
from benchmarks.operand import Array, Operand
from benchmarks.timing import Timer
from benchmarks.way import Way

NAMES = tuple(module.name for module in pkgutil.iter_modules(__path__))


class Operation(Protocol):
    KINDS: Sequence[Kind]  # one is named "tiny" and has 10 elements
    EXACT: bool  # whether results must equal the reference's

    def sized(self, elements: int) -> Kind:
        """A typical case of about that size, for sweeps."""

    def inputs(self, case: Case, rng: np.random.Generator) -> dict[str, Operand]:
        """The array operands by name, those updated in place first."""

    def reference(self, case: Case, **arrays: Any) -> Sequence[Array]:
        """The results in plain NumPy; for an update in place, the operands' new values."""


def load(name: str) -> Operation:
    return cast(Operation, importlib.import_module(f"{__name__}.{name}"))


def cases(name: str, seed: int) -> list[Case]:
    return [kind.draw(name, seed) for kind in load(name).KINDS]


def tiny(name: str) -> Case:
    return next(case for case in cases(name, seed=0) if case.kind == "tiny")


def sized(name: str, elements: int) -> Case:
    return load(name).sized(elements).draw(name, seed=0)


def inputs(case: Case) -> dict[str, Operand]:
    return load(case.operation).inputs(case, np.random.default_rng(case.shape))


def ways(library: str, case: Case, operands: Mapping[str, Operand]) -> Iterable[Way]:
    generator = getattr(load(case.operation), f"with_{library}", None)
    return generator(case, operands) if generator else ()


def function_timer(case: Case) -> Timer:
    """Times tensorops' function in this process. Nothing has been called yet."""
    return next(way for way in ways(OURS, case, inputs(case)) if way.name == "function").timer
