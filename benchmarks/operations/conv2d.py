"""conv2d of int8 and float32, with weights that are not packed beforehand.

No peer that is fast gives int32 sums: PyTorch's quantized kernel rescales them to 8 bits. So its
way here is a float32 convolution, which, like ours, is exact for these small whole numbers.
"""

from collections.abc import Iterator, Mapping

import numpy as np

from benchmarks.case import Case, Kind, about, odd
from benchmarks.operand import Array, Operand, fill, noise
from benchmarks.way import Way

EXACT = True


def _kind(
    name: str,
    shape: tuple[int | range, ...],
    filters: int,
    kernel: int,
    stride: int = 1,
    dtype: str = "int8",
) -> Kind:
    return Kind(name, dtype, shape, filters=filters, kernel=kernel, stride=stride)


KINDS = {
    "conv2d": (
        _kind("tiny", (1, 2, 5, 1), 2, 1),
        _kind("rgb-stem", (1, odd(224), odd(224), 3), 32, 3, stride=2),
        _kind("3x3-wide", (1, about(56), about(56), about(64, step=8)), 64, 3),
        _kind("3x3-deep", (1, about(14), about(14), about(256, step=8)), 256, 3),
        _kind("1x1-expand", (1, about(56), about(56), about(24, step=4)), 144, 1),
        _kind("1x1-reduce", (4, about(14), about(14), about(1024, step=8)), 256, 1),
        _kind("float-3x3", (1, about(28), about(28), about(128, step=8)), 128, 3, dtype="float32"),
        _kind("float-1x1", (1, about(56), about(56), about(24, step=4)), 144, 1, dtype="float32"),
    )
}


def sized(operation: str, elements: int) -> Kind:
    return _kind("pointwise", (max(elements // 4096, 1), 8, 16, 32), 8, 1)


def inputs(case: Case, rng: np.random.Generator) -> dict[str, Operand]:
    kernel = case.options["kernel"]
    weight_shape = (case.options["filters"], kernel, kernel, case.shape[3])
    return {
        "x": fill((noise(rng, "int8") // 2).astype(case.dtype), case.shape),
        "weight": fill((noise(rng, "int8") // 2).astype(case.dtype), weight_shape),
    }


def _sum_dtype(case: Case) -> str:
    return "int32" if case.dtype == "int8" else case.dtype


def _geometry(case: Case) -> dict[str, tuple[int, ...]]:
    return {"stride": (case.options["stride"],) * 2, "pad": (case.options["kernel"] // 2,) * 4}


def reference(case: Case, x: Array, weight: Array) -> list[Array]:
    kernel, stride = case.options["kernel"], case.options["stride"]
    padded = np.pad(x.astype(float), [(0, 0), *[(kernel // 2, kernel // 2)] * 2, (0, 0)])
    windows = np.lib.stride_tricks.sliding_window_view(padded, (kernel, kernel), (1, 2))
    sums = np.tensordot(windows[:, ::stride, ::stride], weight, ((4, 5, 3), (1, 2, 3)))
    return [sums.astype(_sum_dtype(case))]


def with_tensorops(case: Case, inputs: Mapping[str, Operand], via: str) -> Iterator[Way]:
    from benchmarks.libraries import tensorops

    yield tensorops.way(
        via,
        "to.conv2d(x, weight, None, stride, pad)",
        "to.Conv2DOperationBuilder().output(sums).input(x).weight(weight).pad(pad).stride(stride)"
        ".dilation((1, 1)).acc_type(sums)",
        inputs,
        sums=np.dtype(_sum_dtype(case)),
        **_geometry(case),
    )


def with_torch(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import torch

    floats = {name: x.permute(0, 3, 1, 2).float() for name, x in torch.tensors(inputs).items()}
    way = torch.way(
        "torch.conv2d(x, weight, None, stride, pad[:2])", {}, **floats, **_geometry(case)
    )
    yield way.then(lambda result: result.transpose(0, 2, 3, 1).astype(_sum_dtype(case)))
