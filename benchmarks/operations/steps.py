"""One optimizer step on one array, in place."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from benchmarks.case import Case, Kind, View, about, odd
from benchmarks.operand import Array, Operand, fill, typed, wide, widened
from benchmarks.operations._rules import RULES, SCALARS, values
from benchmarks.way import Way

_COMMON = (
    Kind("tiny", "float32", (10,)),
    Kind("filters", "float32", (3, 3, about(32), about(32))),
    Kind("dense-layer", "float32", (about(512), about(512))),
    Kind("beyond-cache", "float32", (about(10_000), 1024)),
    Kind("float64", "float64", (about(400), about(400))),
    Kind("bfloat16", "bfloat16", (about(512), about(512))),
)

EXACT = False
KINDS = dict.fromkeys(RULES, _COMMON) | {
    "power_sign": (
        Kind("tiny", "float32", (10,)),
        Kind("bias", "float32", (about(768),)),
        Kind("filters", "float32", (3, 3, about(32), about(32))),
        Kind("odd-length", "float32", (odd(60_000),)),
        Kind("dense-layer", "float32", (about(512), about(512))),
        Kind("few-megabytes", "float32", (about(1200), about(1200))),
        Kind("beyond-cache", "float32", (about(24_000), 1024)),
        Kind("float64", "float64", (about(400), about(400))),
        Kind("float16", "float16", (about(512), about(512))),
        Kind("bfloat16", "bfloat16", (about(512), about(512))),
        Kind("transposed", "float32", (about(512), about(512)), "transposed"),
        Kind("sliced-gradient", "float32", (about(512), about(512)), "sliced"),
    )
}


def sized(operation: str, elements: int) -> Kind:
    return Kind("flat", "float32", (elements,))


def inputs(case: Case, rng: np.random.Generator) -> dict[str, Operand]:
    def draw(name: str, view: View) -> Operand:
        return fill(values(name, rng, case.dtype), case.shape, view)

    *updated, grad = RULES[case.operation].arrays
    state: View = "transposed" if case.view == "transposed" else "dense"
    operands = {name: replace(draw(name, state), updated=True) for name in updated}
    return operands | {grad: draw(grad, case.view)}


def reference(case: Case, **arrays: Array) -> tuple[Array, ...]:
    *updated, grad = arrays.values()
    copies = (array.astype(wide(case.dtype)) for array in updated)
    return RULES[case.operation].formula(np, *copies, widened(grad))


def with_tensorops(case: Case, inputs: Mapping[str, Operand], via: str) -> Iterator[Way]:
    from benchmarks.libraries import tensorops

    rule = RULES[case.operation]
    yield tensorops.way(
        via,
        f"to.apply_{case.operation}({', '.join(rule.fields)})",
        f"to.{rule.op_type}(){''.join(f'.{name}({name})' for name in rule.fields)}",
        inputs,
        **SCALARS,
    )


def with_numpy(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import numpy

    def through_float32(xp: Any, *arrays: Array) -> None:
        for array, result in zip(arrays, formula(xp, *map(widened, arrays)), strict=False):
            array[...] = result

    formula = RULES[case.operation].formula
    step = through_float32 if numpy.is_narrow_float(case.dtype) else formula
    yield numpy.way(f"step(np, {', '.join(inputs)})", inputs, step=step)


def with_torch(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from torch import empty_like, ones

    from benchmarks.libraries import torch

    a = torch.tensor(inputs["var"])
    for expression in RULES[case.operation].in_torch:
        yield torch.way(expression, inputs, a=a, b=empty_like(a), step=ones(()), **SCALARS)


def with_onnxruntime(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import onnxruntime

    yield from onnxruntime.traced(RULES[case.operation].formula, inputs)


def with_jax(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    import jax.numpy as jnp

    from benchmarks.libraries import jax

    def step(*arrays: Any) -> tuple[Any, ...]:
        return RULES[case.operation].formula(jnp, *arrays)

    yield from jax.ways(step, inputs)


def with_tensorflow(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import tensorflow

    scalars = tensorflow.constants(typed(SCALARS, case.dtype))
    yield from tensorflow.ways(RULES[case.operation].tensorflow_call(), inputs, **scalars)
