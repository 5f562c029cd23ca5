"""An optimizer's step on a whole model. A shape is (arrays, their typical length).

ONNX Runtime has no optimizers. Only the parameters are checked: an optimizer keeps its own state.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from benchmarks.case import Case, Kind, about
from benchmarks.operand import Array, Operand, fill, typed
from benchmarks.operations._rules import (
    BASE,
    BETA,
    BETA2,
    EPSILON,
    LR,
    RULES,
    SCALARS,
    SIGN_DECAY,
    values,
)
from benchmarks.way import Way

# For each rule: the optimizer's class and its settings.
_OURS: dict[str, tuple[str, dict[str, Any]]] = {
    "adam": ("Adam", {"beta1": BETA, "beta2": BETA2, "epsilon": EPSILON}),
    "momentum": ("SGD", {"momentum": BETA}),
    "power_sign": ("PowerSign", {"base": BASE, "beta": BETA, "sign_decay": SIGN_DECAY}),
}
_TORCH: dict[str, tuple[str, dict[str, Any]]] = {
    "adam": ("Adam", {"betas": (BETA, BETA2), "eps": EPSILON}),
    "momentum": ("SGD", {"momentum": BETA}),
}
_MODELS = {"200-small": (200, about(1000)), "few-large": (4, about(1_500_000))}

EXACT = False
KINDS = {
    "optim": [
        Kind(f"{rule}-{model}", "float32", shape, rule=rule)
        for model, shape in _MODELS.items()
        for rule in _OURS
    ]
}


def inputs(case: Case, rng: np.random.Generator) -> dict[str, Operand]:
    """var0, var1, ..., then each kind of state likewise, then the gradients."""
    count, typical = case.shape
    lengths = [typical * (1 + index % 4) * 2 // 5 for index in range(count)]
    operands = {}
    for name in RULES[case.options["rule"]].arrays:
        drawn = values(name, rng, case.dtype) * (name in ("var", "grad"))  # state starts at 0
        for index, length in enumerate(lengths):
            operand = fill(drawn[index:], (length,))
            operands[f"{name}{index}"] = replace(operand, updated=name != "grad")
    return operands


def reference(case: Case, **arrays: Array) -> Sequence[Array]:
    return _step(case, np, *(array.copy() for array in arrays.values()))[: case.shape[0]]


def _step(case: Case, xp: Any, *arrays: Any) -> list[Any]:
    """Takes the arrays, and returns the updated ones, in the order of `inputs`."""
    count, formula = case.shape[0], RULES[case.options["rule"]].formula
    results = [formula(xp, *arrays[index::count]) for index in range(count)]
    return [array for kind in zip(*results, strict=True) for array in kind]


def _lists(case: Case, tensors: Mapping[str, Any]) -> dict[str, list[Any]]:
    names = RULES[case.options["rule"]].arrays
    return {name: [tensors[f"{name}{i}"] for i in range(case.shape[0])] for name in names}


def with_tensorops(case: Case, inputs: Mapping[str, Operand], via: str) -> Iterator[Way]:
    from benchmarks.libraries import tensorops
    from tensorops import optim

    if via in ("function", "dlpack"):
        lists = _lists(case, tensorops.tensors(via, inputs))
        name, settings = _OURS[case.options["rule"]]
        scope = {"optimizer": getattr(optim, name)(lists["var"], LR, **settings), **lists}
        yield Way.of("optimizer.step(grad)", scope, tensorops.to_numpy, read=lambda: lists["var"])


def with_numpy(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import numpy

    scope = {"step": _step, "case": case, "np": np, "arrays": list(numpy.arrays(inputs).values())}
    yield Way.of("step(case, np, *arrays)", scope, np.asarray).first(case.shape[0])


def with_torch(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    import torch as library

    from benchmarks.libraries import torch

    def way(expression: str, name: str, **names: Any) -> Way:
        scope = names | lists
        return Way.of(expression, scope, torch.to_numpy, name=name, read=lambda: scope["var"])

    def power_sign(var: list[Any], m: list[Any], grad: list[Any]) -> None:
        library._foreach_lerp_(m, grad, 1 - BETA)
        factors = library._foreach_sign(grad)
        library._foreach_mul_(factors, library._foreach_sign(m))
        library._foreach_mul_(factors, math.log(BASE) * SIGN_DECAY)
        library._foreach_exp_(factors)
        library._foreach_addcmul_(var, factors, grad, -LR)

    if case.options["rule"] == "power_sign":
        lists = _lists(case, torch.tensors(inputs))
        yield way("power_sign(var, m, grad)", "foreach", power_sign=power_sign)
        return
    name, settings = _TORCH[case.options["rule"]]
    for mode in ("fused", "foreach"):
        lists = _lists(case, torch.tensors(inputs))
        for parameter, grad in zip(lists["var"], lists["grad"], strict=True):
            parameter.grad = grad
        optimizer = getattr(library.optim, name)(lists["var"], LR, **settings, **{mode: True})
        yield way("optimizer.step()", f"torch.optim.{name}, {mode}", optimizer=optimizer)


def with_jax(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    import jax.numpy as jnp

    from benchmarks.libraries import jax

    def step(*arrays: Any) -> list[Any]:
        return _step(case, jnp, *arrays)

    yield from (way.first(case.shape[0]) for way in jax.ways(step, inputs))


def with_tensorflow(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import tensorflow

    count, rule = case.shape[0], RULES[case.options["rule"]]
    calls = ", ".join(rule.tensorflow_call(str(index)) for index in range(count))
    scalars = tensorflow.constants(typed(SCALARS, case.dtype))
    yield from (way.first(count) for way in tensorflow.ways(f"[{calls}]", inputs, **scalars))
