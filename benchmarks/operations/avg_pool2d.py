"""avg_pool2d with square or global windows. Padding is not counted.

tensorops gets the case's layout. A peer gets whichever it is fastest in, arranged beforehand.
"""

import functools
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Any

import numpy as np

from benchmarks.case import Case, Kind, View, about, odd
from benchmarks.operand import Array, Operand, fill, is_integer, noise
from benchmarks.way import Way

GLOBAL = 0  # as a kernel: the whole image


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


def _even(extent: int) -> range:
    return about(extent, step=2)


# Windows tile each image exactly, as the builder demands, and a pad is TensorFlow's "SAME".
_HALVE: dict[str, Any] = {"kernel": 2, "stride": 2}
_SMOOTH: dict[str, Any] = {"kernel": 3, "pad": 1}
_EIGHTS = about(64, step=8)

EXACT = False
KINDS = (
    kind("tiny", "float32", (1, 2, 5, 1), kernel=2),
    kind("small-batch", "float32", (about(32), 6, 6, 8), **_HALVE),
    kind("grey-2x2", "float32", (1, _even(720), _even(1280), 1), **_HALVE),
    kind("grey-large-window", "float32", (1, about(256), about(256), 1), kernel=15, pad=7),
    kind("rgb-padded", "float32", (2, about(224), about(224), 3), **_SMOOTH),
    kind("channels-2x2", "float32", (4, _even(56), _even(56), _EIGHTS), **_HALVE),
    kind("overlapping", "float32", (4, odd(35), odd(35), about(192)), kernel=3, stride=2),
    kind("global", "float32", (about(8), 7, 7, about(2048, step=64)), kernel=GLOBAL),
    kind("nchw-padded", "float32", (2, _EIGHTS, about(56), about(56)), layout="NCHW", **_SMOOTH),
    kind("nchw-global", "float32", (8, about(512), odd(13), odd(13)), layout="NCHW", kernel=GLOBAL),
    kind("beyond-cache", "float32", (about(56), 112, 112, 64), **_HALVE),
    kind("float64", "float64", (2, about(28), about(28), _EIGHTS), **_SMOOTH),
    kind("float16", "float16", (4, _even(56), _even(56), _EIGHTS), **_HALVE),
    kind("bfloat16", "bfloat16", (4, about(28), about(28), _EIGHTS), **_SMOOTH),
    kind("int8", "int8", (2, about(56), about(56), _EIGHTS), **_SMOOTH),
    kind("uint8-rgb", "uint8", (1, _even(720), _even(1280), 3), **_HALVE),
    kind("int16", "int16", (2, odd(56), odd(56), _EIGHTS), kernel=3, stride=2, pad=1),
    kind(
        "transposed",
        "float32",
        (2, 16, _even(128), _even(128)),
        "transposed",
        layout="NCHW",
        **_HALVE,
    ),
    kind("sliced", "float32", (2, _even(56), _even(56), _EIGHTS), "sliced", **_HALVE),
)


def sized(elements: int) -> Kind:
    return kind("halve", "float32", (max(elements // 4096, 1), 8, 16, 32), **_HALVE)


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

    def sums(self, x: Array) -> Array:
        """Each window's sum, by adding shifted slices along one axis and then the other."""
        if any(self.pad):
            x = np.pad(x, [(p, p) for p in self.spread(self.pad, 0)])
        for axis, size, step in zip(self.axes, self.kernel, self.stride, strict=True):
            starts, before = x.shape[axis] - size + 1, (slice(None),) * axis
            first, second, *rest = (x[*before, i : i + starts : step] for i in range(size))
            x = functools.reduce(np.ndarray.__iadd__, rest, first + second)
        return x

    def counts(self, dtype: Any) -> Array:
        """How many cells of the image each window holds."""
        return self.sums(np.ones(self.spread(self.image, 1), dtype))

    def tile_means(self, x: Any) -> Any:
        """The result for windows that tile, by giving them axes of their own. For NumPy or JAX."""
        (h, w), (kh, kw), axis = self.image, self.kernel, self.axes[0]
        tiled = x.reshape(*x.shape[:axis], h // kh, kh, w // kw, kw, *x.shape[axis + 2 :])
        return tiled.mean((axis + 1, axis + 3))


def inputs(case: Case, rng: np.random.Generator) -> dict[str, Operand]:
    return {"x": fill(noise(rng, case.dtype), case.shape, case.view)}


def reference(case: Case, x: Array) -> list[Array]:
    window, wide = Window.of(case), _wide(case)
    means = window.sums(x.astype(wide, copy=False)) / window.counts(wide)
    return [_narrow(means, case)]


def _wide(case: Case) -> str:
    return "float64" if case.dtype == "float64" else "float32"


def _narrow(means: Any, case: Case) -> Any:
    return (means.round() if is_integer(case.dtype) else means).astype(case.dtype, copy=False)


PeerWays = Callable[[Case, Operand, Window], Iterator[Way]]


def _in_layouts(
    *layouts: str,
) -> Callable[[PeerWays], Callable[[Case, Mapping[str, Operand]], Iterator[Way]]]:
    """Offer a peer's ways once for each layout, with the input arranged in it."""

    def ways(peer: PeerWays, case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
        window = Window.of(case)
        for layout in layouts:
            axes = [window.layout.index(axis) for axis in layout]
            restore = functools.partial(np.transpose, axes=np.argsort(axes))
            for way in peer(case, inputs["x"].permuted(axes), replace(window, layout=layout)):
                yield way.then(restore, layout)

    return lambda peer: functools.partial(ways, peer)


def with_tensorops(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import tensorops

    window = Window.of(case)
    is_default = window.layout == "NHWC"
    yield from tensorops.ways(
        f"to.avg_pool2d(x, kernel, stride, pad{'' if is_default else ', layout=layout'})",
        "to.AvgPool2dOperationBuilder().output(dtype).input(x).kernel(kernel).stride(stride)"
        f".pad(pad).acc_type(acc_type){'' if is_default else '.layout(layout)'}",
        inputs,
        kernel=window.kernel,
        stride=window.stride,
        pad=tuple(p for p in window.pad for _ in range(2)),
        layout=window.layout,
        dtype=np.dtype(case.dtype),
        acc_type=np.dtype("int32" if is_integer(case.dtype) else _wide(case)),
    )


@_in_layouts("NHWC", "NCHW")
def with_numpy(case: Case, x: Operand, window: Window) -> Iterator[Way]:
    from scipy import ndimage

    from benchmarks.libraries import numpy

    wide = _wide(case)
    scale = 1 / window.counts(wide)
    padding_scale = scale * window.kernel[0] * window.kernel[1]

    def shifted_sums(x: Array) -> Array:
        sums = window.sums(x)
        sums *= scale
        return sums

    def uniform_filter(x: Array) -> Array:
        means: Array = ndimage.uniform_filter(x, window.kernel, mode="constant", axes=window.axes)
        means *= padding_scale
        return means

    methods: list[Callable[[Array], Array]] = [shifted_sums]
    if window.tiles:
        methods.append(window.tile_means)
    if scale.size == window.image[0] * window.image[1]:  # one window centred on each cell
        methods.append(uniform_filter)
    for method in methods:
        name = method.__name__
        expression = f"{name}(x)" if case.dtype == wide else f"narrow({name}(x.astype(wide)), case)"
        yield numpy.way(
            expression, {"x": x}, narrow=_narrow, wide=wide, case=case, **{name: method}
        )


@_in_layouts("NHWC", "NCHW")
def with_torch(case: Case, x: Operand, window: Window) -> Iterator[Way]:
    from torch.nn import functional

    from benchmarks.libraries import torch

    axes = [window.layout.index(axis) for axis in "NCHW"]
    restore = functools.partial(np.transpose, axes=np.argsort(axes))
    names = {"F": functional, **vars(window)}

    def way(expression: str, *, quantized: bool = False) -> Way:
        # Tensors are always indexed as NCHW; stored as NHWC, they are "channels last".
        tensor = torch.tensor(x, quantized=quantized).permute(axes)
        return torch.way(expression, {}, x=tensor, **names).then(restore)

    pool = "F.avg_pool2d({}, kernel, stride, pad, False, False)"
    if not is_integer(case.dtype):
        yield way(pool.format("x"))
        if window.is_global:
            yield way("x.mean((2, 3), True)")
        return
    yield way(pool.format("x.float()") + ".round_().to(x.dtype)")
    if case.dtype != "int16":
        yield way(pool.format("x"), quantized=True)


@_in_layouts("NHWC", "NCHW")
def with_onnxruntime(case: Case, x: Operand, window: Window) -> Iterator[Way]:
    from benchmarks.libraries.onnxruntime import node, ways

    geometry = {"kernel_shape": window.kernel, "strides": window.stride, "pads": window.pad * 2}
    if case.dtype in ("int8", "uint8"):
        pool = node(
            "QLinearAveragePool",
            "x scale zero scale zero",
            "y",
            domain="com.microsoft",
            channels_last=int(window.layout == "NHWC"),
            **geometry,
        )
        yield from ways([pool], {"x": x}, scale=np.ones((), "f"), zero=np.zeros((), case.dtype))
    elif window.layout == "NCHW":
        yield from ways([node("AveragePool", "x", "y", **geometry)], {"x": x})
        if window.is_global:
            yield from ways([node("GlobalAveragePool", "x", "y")], {"x": x})
    elif window.is_global:
        yield from ways([node("ReduceMean", "x axes", "y")], {"x": x}, axes=np.array(window.axes))


@_in_layouts("NHWC", "NCHW")
def with_jax(case: Case, x: Operand, window: Window) -> Iterator[Way]:
    from jax import lax

    from benchmarks.libraries import jax

    wide = _wide(case)
    kernel, stride = window.spread(window.kernel, 1), window.spread(window.stride, 1)
    pad = [(p, p) for p in window.spread(window.pad, 0)]

    def reduce_window(x: Any) -> Any:
        sums = lax.reduce_window(x.astype(wide), 0.0, lax.add, kernel, stride, pad)
        return _narrow(sums * (1 / window.counts(wide)), case)

    def tile_means(x: Any) -> Any:
        return _narrow(window.tile_means(x.astype(wide)), case)

    yield from jax.ways(reduce_window, {"x": x})
    if window.tiles:
        yield from jax.ways(tile_means, {"x": x})


@_in_layouts("NHWC")
def with_tensorflow(case: Case, x: Operand, window: Window) -> Iterator[Way]:
    from benchmarks.libraries import tensorflow

    geometry = "ksize=ksize, strides=strides, padding=padding"
    ways = functools.partial(
        tensorflow.ways,
        inputs={"x": x},
        ksize=list(window.spread(window.kernel, 1)),
        strides=list(window.spread(window.stride, 1)),
        padding="SAME" if any(window.pad) else "VALID",
    )
    if not is_integer(case.dtype):
        yield from ways(f"tf.raw_ops.AvgPool(value=x, {geometry})")
        if window.is_global:
            yield from ways("tf.raw_ops.Mean(input=x, axis=(1, 2), keep_dims=True)")
        return
    pool = f"tf.raw_ops.AvgPool(value=tf.cast(x, tf.float32), {geometry})"
    yield from ways(f"tf.cast(tf.round({pool}), x.dtype)")
    if case.dtype != "int16":
        quantized = f"input=tf.bitcast(x, tf.q{case.dtype}), min_input=0.0, max_input=1.0"
        yield from ways(f"tf.raw_ops.QuantizedAvgPool({quantized}, {geometry}).output")
