"""A case's inputs and expected results, and the check of a library's results against them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from benchmarks import operations
from benchmarks.case import Case
from benchmarks.operand import Array, Operand, is_integer

# Loose on purpose: the check is that a library computes the same thing, and peers should not be
# disqualified for rounding at every step. Accuracy is the business of the tests.
_RELATIVE_TOLERANCE = {"float64": 1e-9, "float32": 1e-3, "float16": 2e-2, "bfloat16": 6e-2}
_INTEGER_TOLERANCE = 1.5  # libraries round quotients differently, and so differ by 1
_CHUNK = 1 << 15


class WrongResultError(Exception):
    """A library's result is not the reference's."""


@dataclass(frozen=True)
class Problem:
    case: Case
    inputs: Mapping[str, Operand]
    expected: Sequence[Array]

    @classmethod
    def of(cls, case: Case) -> "Problem":
        inputs = operations.inputs(case)
        arrays = {name: operand.array for name, operand in inputs.items()}
        results = operations.load(case.operation).reference(case, **arrays)
        expected = [
            r if r.dtype.kind in "iu" else r.astype(case.dtype, copy=False) for r in results
        ]
        return cls(case, inputs, expected)

    @property
    def new_bytes(self) -> int:
        """The size of the results that a call allocates; an update in place has none."""
        if any(operand.updated for operand in self.inputs.values()):
            return 0
        return sum(result.nbytes for result in self.expected)

    def check(self, results: Sequence[Array]) -> None:
        for actual, expected in zip(results, self.expected, strict=True):
            if (actual.shape, actual.dtype) != (expected.shape, expected.dtype):
                raise WrongResultError(
                    f"got {actual.dtype}{actual.shape}, not {expected.dtype}{expected.shape}"
                )
            self._check_values(actual, expected)

    def _check_values(self, actual: Array, expected: Array) -> None:
        relative, absolute = self._tolerances(expected)
        # Chunks that stay in cache make this several times quicker than np.allclose.
        for got, want in np.nditer(
            [actual, expected],
            flags=["external_loop", "buffered"],
            op_dtypes=["float64" if expected.itemsize == 8 else "float32"] * 2,
            casting="unsafe",
            buffersize=_CHUNK,
        ):
            close = got == want
            if not close.all():
                with np.errstate(invalid="ignore"):  # infinities
                    close |= np.abs(got - want) < relative * np.abs(want) + absolute
            if not close.all():
                raise WrongResultError(f"got {got[~close][0]}, not {want[~close][0]}")

    def _tolerances(self, expected: Array) -> tuple[float, float]:
        if operations.load(self.case.operation).EXACT:
            return 0, 0
        if is_integer(self.case.dtype):
            return 0, _INTEGER_TOLERANCE
        relative = _RELATIVE_TOLERANCE[self.case.dtype]
        sample = expected.flat[:_CHUNK].astype(np.float64)
        typical = float(np.abs(sample[np.isfinite(sample)]).mean())
        return relative, relative * typical
