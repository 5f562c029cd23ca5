"""What the pools and their gradients share: square or global windows, and two layouts.

tensorops gets the case's layout. A peer gets whichever it is fastest in, arranged beforehand.
"""

import functools
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Any

import numpy as np

from benchmarks.case import Case, Kind, View, about
from benchmarks.operand import Array, Operand, fill, noise
from benchmarks.way import Way

GLOBAL = 0  # as a kernel: the whole image

# Windows tile each image exactly, as the builders demand, and a pad is TensorFlow's "SAME".
HALVE: dict[str, Any] = {"kernel": 2, "stride": 2}
SMOOTH: dict[str, Any] = {"kernel": 3, "pad": 1}
STEM: dict[str, Any] = {"kernel": 3, "stride": 2, "pad": 1}  # ResNet's; needs odd extents
EIGHTS = about(64, step=8)


def kind(
    name: str,
    dtype: str,
    shape: tuple[int | range, ...],
    view: View = "dense",
    *,
    kernel: int,
    stride: int = 1,
    pad: int = 0,
    layout: str = "NHWC",
) -> Kind:
    return Kind(name, dtype, shape, view, kernel=kernel, stride=stride, pad=pad, layout=layout)


def even(extent: int) -> range:
    return about(extent, step=2)


def sized(operation: str, elements: int) -> Kind:
    return kind("halve", "float32", (max(elements // 4096, 1), 8, 16, 32), **HALVE)


def inputs(case: Case, rng: np.random.Generator) -> dict[str, Operand]:
    return {"x": fill(noise(rng, case.dtype), case.shape, case.view)}


@dataclass(frozen=True)
class Window:
    """A case's geometry, for data in some layout. Pairs are (height, width)."""

    layout: str
    image: tuple[int, ...]
    kernel: tuple[int, ...]
    stride: tuple[int, ...]
    pad: tuple[int, ...]

    @classmethod
    def of(cls, case: Case) -> "Window":
        kernel, stride, pad, layout = itemgetter("kernel", "stride", "pad", "layout")(case.options)
        image = tuple(case.shape[layout.index(axis)] for axis in "HW")
        if kernel == GLOBAL:
            return cls(layout, image, image, image, (0, 0))
        return cls(layout, image, (kernel, kernel), (stride, stride), (pad, pad))

    @property
    def axes(self) -> tuple[int, int]:
        return self.layout.index("H"), self.layout.index("W")

    @property
    def is_global(self) -> bool:
        return self.kernel == self.image

    @property
    def tiles(self) -> bool:
        """Whether every cell is in exactly one window."""
        return self.kernel == self.stride and not any(self.pad)

    def spread(self, pair: tuple[Any, ...], other: Any) -> tuple[Any, ...]:
        """A value for each of the four axes: `pair` for the image's, and `other` for the rest."""
        return tuple(pair["HW".index(axis)] if axis in "HW" else other for axis in self.layout)

    def pooled_shape(self, shape: tuple[int, ...]) -> tuple[int, ...]:
        sides = zip(shape, *self.per_axis, strict=True)
        return tuple((n + 2 * pad - kernel) // stride + 1 for n, kernel, stride, (pad, _) in sides)

    @property
    def per_axis(self) -> tuple[tuple[Any, ...], ...]:
        """The kernel, the stride and the pads, for all four axes."""
        pads = tuple((p, p) for p in self.spread(self.pad, 0))
        return self.spread(self.kernel, 1), self.spread(self.stride, 1), pads

    def padded(self, x: Any, value: Any = 0, xp: Any = np) -> Any:
        return xp.pad(x, self.per_axis[2], constant_values=value) if any(self.pad) else x

    def cropped(self, x: Array) -> Array:
        """Undoes `padded`."""
        spans = tuple(slice(pad, pad + n) for pad, n in zip(self.pad, self.image, strict=True))
        image: Array = x[self.spread(spans, slice(None))]
        return image

    def shifts(self, x: Any, side: int) -> list[Any]:
        """Of a padded array, for each offset along the height (0) or width (1): what it sees."""
        axis, size, step = self.axes[side], self.kernel[side], self.stride[side]
        starts, before = x.shape[axis] - size + 1, (slice(None),) * axis
        return [x[*before, i : i + starts : step] for i in range(size)]

    def cells(self, x: Array) -> list[Array]:
        """Of a padded array, what each cell of the window sees, in row-major order."""
        return [cell for row in self.shifts(x, 0) for cell in self.shifts(row, 1)]

    def reduce(self, combine: np.ufunc, x: Array, padding: Any = 0) -> Array:
        """Each window's sum or maximum, from shifted slices along one axis and then the other."""
        result: Array = self.padded(x, padding)
        for side in range(2):
            first, second, *rest = self.shifts(result, side)
            result = combine(first, second)
            for shifted in rest:
                combine(result, shifted, out=result)
        return np.asarray(result)

    def counts(self, dtype: Any) -> Array:
        """How many cells of the image each window holds."""
        return self.reduce(np.add, np.ones(self.spread(self.image, 1), dtype))

    def tiled(self, x: Any) -> tuple[Any, tuple[int, int]]:
        """Gives windows that tile two axes of their own, and says which. For NumPy or JAX."""
        (h, w), (kh, kw), axis = self.image, self.kernel, self.axes[0]
        shape = (*x.shape[:axis], h // kh, kh, w // kw, kw, *x.shape[axis + 2 :])
        return x.reshape(shape), (axis + 1, axis + 3)

    @property
    def for_onnx(self) -> dict[str, Any]:
        return {"kernel_shape": self.kernel, "strides": self.stride, "pads": self.pad * 2}

    @property
    def for_tensorflow(self) -> str:
        kernel, stride, _ = map(list, self.per_axis)
        return f"ksize={kernel}, strides={stride}, padding='{'SAME' if any(self.pad) else 'VALID'}'"


def our_way(
    via: str, case: Case, operands: str, builder: str, inputs: Mapping[str, Operand], **names: Any
) -> Way:
    """Completes the function's leading arguments, and the builder's setters, with the window."""
    from benchmarks.libraries import tensorops

    window = Window.of(case)
    keyword, setter = (
        ("", "") if window.layout == "NHWC" else (", layout=layout", ".layout(layout)")
    )
    return tensorops.way(
        via,
        f"to.{case.operation}({operands}, kernel, stride, pad{keyword})",
        f"to.{builder}.kernel(kernel).stride(stride).pad(pad){setter}",
        inputs,
        **vars(window) | {"pad": tuple(p for p in window.pad for _ in range(2))},
        dtype=np.dtype(case.dtype),
        **names,
    )


def torch_way(
    expression: str,
    inputs: Mapping[str, Operand],
    window: Window,
    *,
    quantized: bool = False,
    **saved: str,
) -> Way:
    """`saved` names expressions that are evaluated once, beforehand."""
    import torch as library

    from benchmarks.libraries import torch

    # Tensors are always indexed as NCHW; stored as NHWC, they are "channels last".
    axes = [window.layout.index(axis) for axis in "NCHW"]
    names = {name: torch.tensor(x, quantized=quantized).permute(axes) for name, x in inputs.items()}
    names |= {"F": library.nn.functional, "torch": library, **vars(window)}
    names |= {name: eval(source, dict(names)) for name, source in saved.items()}
    return torch.way(expression, {}, **names).then(_undoing(axes))


PeerWays = Callable[[Case, Mapping[str, Operand], Window], Iterator[Way]]


def in_layouts(
    *layouts: str,
) -> Callable[[PeerWays], Callable[[Case, Mapping[str, Operand]], Iterator[Way]]]:
    """Offer a peer's ways once for each layout, with the inputs arranged in it."""

    def ways(peer: PeerWays, case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
        window = Window.of(case)
        for layout in layouts:
            axes = [window.layout.index(axis) for axis in layout]
            arranged = {name: x.permuted(axes) for name, x in inputs.items()}
            for way in peer(case, arranged, replace(window, layout=layout)):
                yield way.then(_undoing(axes), layout)

    return lambda peer: functools.partial(ways, peer)


def _undoing(axes: list[int]) -> Callable[[Array], Array]:
    return lambda result: result.transpose(np.argsort(axes))
