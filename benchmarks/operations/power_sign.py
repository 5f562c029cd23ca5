"""One PowerSign step, in place."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from benchmarks.case import Case, Kind, View, about, odd
from benchmarks.operand import Array, Operand, fill, noise, typed
from benchmarks.way import Way

EXACT = False
KINDS = (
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

# The rate is large so that a wrong factor shows in the check, even in 16 bits.
LR, LOGBASE, SIGN_DECAY, BETA = 0.25, math.log(3), 0.75, 0.9
_SCALARS: dict[str, Any] = {"lr": LR, "logbase": LOGBASE, "sign_decay": SIGN_DECAY, "beta": BETA}


def sized(elements: int) -> Kind:
    return Kind("flat", "float32", (elements,))


def inputs(case: Case, rng: np.random.Generator) -> dict[str, Operand]:
    def draw(view: View) -> Operand:
        # Magnitudes near 1 keep the new m away from 0, where rounding would decide its sign.
        values = noise(rng, "float64")
        return fill((np.sign(values) / 2 + np.tanh(values)).astype(case.dtype), case.shape, view)

    state: View = "transposed" if case.view == "transposed" else "dense"
    return {
        "var": replace(draw(state), updated=True),
        "m": replace(draw(state), updated=True),
        "grad": draw(case.view),
    }


def reference(case: Case, **arrays: Array) -> tuple[Array, Array]:
    wide = np.float64 if case.dtype == "float64" else np.float32
    return _step(np, *(array.astype(wide, copy=False) for array in arrays.values()))


def _step(xp: Any, var: Any, m: Any, grad: Any) -> tuple[Any, Any]:
    m = m * BETA + grad * (1 - BETA)
    return var - LR * xp.exp(LOGBASE * SIGN_DECAY * (xp.sign(grad) * xp.sign(m))) * grad, m


def with_tensorops(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import tensorops

    yield from tensorops.ways(
        "to.apply_power_sign(var, m, lr, logbase, sign_decay, beta, grad)",
        "to.ResourceApplyPowerSign().var(var).m(m).lr(lr).logbase(logbase)"
        ".sign_decay(sign_decay).beta(beta).grad(grad)",
        inputs,
        **_SCALARS,
    )


def with_numpy(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import numpy

    a, b = (np.empty_like(inputs["var"].array) for _ in range(2))

    def in_place(var: Array, m: Array, grad: Array) -> None:
        m *= BETA
        m += np.multiply(grad, 1 - BETA, out=a)
        step = np.multiply(np.sign(grad, out=a), np.sign(m, out=b), out=a)
        step *= LOGBASE * SIGN_DECAY
        np.exp(step, out=step)
        step *= grad
        step *= LR
        var -= step

    def widened(var: Array, m: Array, grad: Array) -> None:
        var[...], m[...] = reference(case, var=var, m=m, grad=grad)

    yield numpy.way("in_place(var, m, grad)", inputs, in_place=in_place)
    if numpy.is_narrow_float(case.dtype):
        yield numpy.way("widened(var, m, grad)", inputs, widened=widened)


def with_torch(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from torch import sign

    from benchmarks.libraries import torch

    a, b = (torch.tensor(inputs["var"]) for _ in range(2))

    def in_place(var: Any, m: Any, grad: Any) -> None:
        m.lerp_(grad, 1 - BETA)
        factor = sign(grad, out=a).mul_(sign(m, out=b)).mul_(LOGBASE * SIGN_DECAY).exp_()
        var.addcmul_(factor, grad, value=-LR)

    yield torch.way("in_place(var, m, grad)", inputs, in_place=in_place)


def with_onnxruntime(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries.onnxruntime import node, ways

    nodes = [
        node("Mul", "m beta", "kept"),
        node("Mul", "grad rest", "added"),
        node("Add", "kept added", "new_m"),
        node("Sign", "grad", "grad_sign"),
        node("Sign", "new_m", "m_sign"),
        node("Mul", "grad_sign m_sign", "agreement"),
        node("Mul", "agreement scale", "exponent"),
        node("Exp", "exponent", "factor"),
        node("Mul", "factor lr", "rate"),
        node("Mul", "rate grad", "step"),
        node("Sub", "var step", "new_var"),
    ]
    scalars = {"beta": BETA, "rest": 1 - BETA, "scale": LOGBASE * SIGN_DECAY, "lr": LR}
    yield from ways(nodes, inputs, ("new_var", "new_m"), **typed(scalars, case.dtype))


def with_jax(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    import jax.numpy as jnp

    from benchmarks.libraries import jax

    def step(var: Any, m: Any, grad: Any) -> tuple[Any, Any]:
        return _step(jnp, var, m, grad)

    yield from jax.ways(step, inputs)


def with_tensorflow(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import tensorflow

    yield from tensorflow.ways(
        "tf.raw_ops.ResourceApplyPowerSign(var=var.handle, m=m.handle, lr=lr, logbase=logbase,"
        " sign_decay=sign_decay, beta=beta, grad=grad)",
        inputs,
        **tensorflow.constants(typed(_SCALARS, case.dtype)),
    )
