"""softmax_cross_entropy: the loss of each row, and its gradient."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from benchmarks.case import Case, Kind, about
from benchmarks.operand import Array, Operand, fill, noise, wide, widened
from benchmarks.way import Way

EXACT = False
_KINDS = (
    Kind("tiny", "float32", (2, 5)),
    Kind("batch-of-classes", "float32", (about(256), about(10))),
    Kind("thousand-classes", "float32", (about(256), about(1000))),
    Kind("vocabulary", "float32", (about(16), about(50_000))),
    Kind("beyond-cache", "float32", (about(512), 32_000)),
    Kind("float64", "float64", (about(500), about(500))),
    Kind("bfloat16", "bfloat16", (about(16), about(32_000))),
)
KINDS = {"softmax_cross_entropy": _KINDS}


def sized(operation: str, elements: int) -> Kind:
    return Kind("rows", "float32", (elements // 256, 256))


def inputs(case: Case, rng: np.random.Generator) -> dict[str, Operand]:
    rows, classes = case.shape
    labels = Operand(rng.integers(classes, size=rows))
    return {"logits": fill(noise(rng, case.dtype), case.shape), "labels": labels}


def reference(case: Case, logits: Array, labels: Array) -> list[Array]:
    return _in_numpy(logits, labels, np.arange(len(labels)))


def _in_numpy(logits: Array, labels: Array, rows: Array, out: Array | None = None) -> list[Array]:
    y = widened(logits)
    y = np.subtract(y, y.max(1, keepdims=True), out=out)
    picked = y[rows, labels]
    sums = np.exp(y, out=y).sum(1)
    y /= sums[:, None]
    y[rows, labels] -= 1
    return [result.astype(logits.dtype, copy=False) for result in (np.log(sums) - picked, y)]


def with_tensorops(case: Case, inputs: Mapping[str, Operand], via: str) -> Iterator[Way]:
    from benchmarks.libraries import tensorops

    builder = "to.SparseSoftmaxCrossEntropyWithLogits().features(logits).labels(labels)"
    yield tensorops.way(via, "to.softmax_cross_entropy(logits, labels)", builder, inputs)


def with_numpy(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import numpy

    names = {"rows": np.arange(case.shape[0]), "out": np.empty(case.shape, wide(case.dtype))}
    yield numpy.way("entropy(logits, labels, rows, out)", inputs, entropy=_in_numpy, **names)


def with_torch(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    """By hand: autograd would also fill and read an array of zeros."""
    from torch import log_softmax

    from benchmarks.libraries import torch

    out = torch.tensor(inputs["logits"])
    minus_ones = out.new_full((case.shape[0], 1), -1)

    def entropy(logits: Any, labels: Any) -> tuple[Any, Any]:
        y, column = log_softmax(logits, 1, out=out), labels.unsqueeze(1)
        return y.gather(1, column).neg_().squeeze(1), y.exp_().scatter_add_(1, column, minus_ones)

    yield torch.way("entropy(logits, labels)", inputs, entropy=entropy)


def with_onnxruntime(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries.onnxruntime import node, ways

    nodes = [
        node("LogSoftmax", "logits", "y"),
        node("Unsqueeze", "labels last", "column"),
        node("GatherElements", "y column", "picked", axis=1),
        node("Squeeze", "picked last", "flat"),
        node("Neg", "flat", "loss"),
        node("Exp", "y", "p"),
        node("ScatterElements", "p column minus_ones", "backprop", axis=1, reduction="add"),
    ]
    minus_ones = np.full((case.shape[0], 1), -1, case.dtype)
    yield from ways(nodes, inputs, ["loss", "backprop"], last=np.array([1]), minus_ones=minus_ones)


def with_jax(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    import jax.numpy as jnp
    from jax import nn

    from benchmarks.libraries import jax

    def entropy(logits: Any, labels: Any) -> tuple[Any, Any]:
        chosen = jnp.arange(len(labels)), labels
        return nn.logsumexp(logits, 1) - logits[chosen], nn.softmax(logits).at[chosen].add(-1)

    yield from jax.ways(entropy, inputs)


def with_tensorflow(case: Case, inputs: Mapping[str, Operand]) -> Iterator[Way]:
    from benchmarks.libraries import tensorflow

    call = "tf.raw_ops.SparseSoftmaxCrossEntropyWithLogits(features=logits, labels=labels)"
    yield from tensorflow.ways(call, inputs)
