"""What is timed: a kind of case, and the shapes that a seed draws for it."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

# How an operand lies in the dense array that holds it: it is that array, or it is `a.mT`,
# `a[..., 1:-2]` or `a[..., ::2]`.
View = Literal["dense", "transposed", "sliced", "strided"]


@dataclass(frozen=True)
class Case:
    """One call to time. It holds plain data only, so that it can be saved as JSON."""

    operation: str
    kind: str
    dtype: str
    shape: tuple[int, ...]
    view: View = "dense"
    options: Mapping[str, Any] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return f"{self.operation}/{self.kind}"


class Kind:
    """A family of cases under a stable name. An extent given as a range is drawn from it."""

    def __init__(
        self,
        name: str,
        dtype: str,
        shape: tuple[int | range, ...],
        view: View = "dense",
        **options: Any,
    ) -> None:
        self.name = name
        self.dtype = dtype
        self.shape = shape
        self.view = view
        self.options = options

    def draw(self, operation: str, seed: int) -> Case:
        # Seeded by name, so that adding or filtering kinds leaves the others' shapes alone.
        rng = random.Random(f"{seed}/{operation}/{self.name}")
        shape = tuple(rng.choice(n) if isinstance(n, range) else n for n in self.shape)
        return Case(operation, self.name, self.dtype, shape, self.view, self.options)


def about(extent: int, *, step: int = 1, plus: int = 0) -> range:
    """The extents within a fifth of `extent` that are `plus` more than a multiple of `step`."""
    low, high = round(0.8 * extent / step), round(1.2 * extent / step)
    return range(low * step + plus, high * step + plus + 1, step)


def odd(extent: int) -> range:
    return about(extent, step=2, plus=1)
