"""Samples of softmax and its kin."""

import itertools

import numpy as np

from families.softmax import reference
from support.entries import (
    Entry,
    broadcasting_to,
    draw_array,
    draw_rng,
    draw_shape,
    flip,
    sample_array,
)
from support.helpers import FLOATS, INTEGERS, SMALL_SIZES, around_powers_of_two


def row_shapes(kind):
    """Return shapes of (outer, row, inner) extents, for the operations that work along an axis."""
    return {
        "short": [
            *itertools.product([19], SMALL_SIZES, [1]),
            *itertools.product(SMALL_SIZES[::3], [5], [1]),
            *itertools.product([2], [1, 7], SMALL_SIZES[::3]),
        ],
        "medium": [
            *itertools.product([3], around_powers_of_two(7, 10, 13), [1]),
            *[(20_001, 3, 1), (101, 1000, 1), (2001, 7, 5), (1, 257, 259), (2, 5, 4097)],
        ],
        "long": [(1, 2**18 + 1, 1), (2, 200_001, 1), (1, 200_001, 3)],
    }[kind]


def confident_rows(rng, length, dtype):
    """Return rows that each have a peak of 0, and the rest ever further below it."""
    gaps = np.array([[3], [10], [17], [25], [40], [80], [95]])
    x = -gaps - rng.random((len(gaps), length))
    x[np.arange(len(x)), rng.integers(length, size=len(x))] = 0
    return x.astype(dtype)


def _axes(random, rank):
    if random.randrange(4) < 3:
        return random.randrange(-rank, rank)
    return tuple(axis for axis in range(rank) if flip(random)) or None


def _rows(random, size, dtype, lowest_rank=1):
    x = draw_array(random, draw_shape(random, size, lowest_rank), dtype)
    return x, _axes(random, x.ndim)


def _mask(random, shape):
    kept = draw_rng(random).random(broadcasting_to(random, shape)) < 0.7
    return np.asarray(kept, random.choice([bool, bool, np.uint8, np.int64]))


def _softmax(random, size, dtype):
    causal = random.randrange(4) == 3
    x, axis = _rows(random, size, dtype, 1 + causal)
    options = {"causal": True} if causal else {}
    if flip(random):
        options["scale"] = random.choice([0.125, 0.3, 2.0, -1.0, 1e30])
    if flip(random):
        options["where"] = _mask(random, x.shape)
    return (x, -1 if causal else axis), options


def _logsumexp(random, size, dtype):
    x, axis = _rows(random, size, dtype)
    options = {"keepdims": flip(random)}
    if flip(random):
        options["where"] = _mask(random, x.shape)
    return (x, axis), options


def _cross_entropy(random, size, dtype):
    logits, _ = _rows(random, size, dtype)
    label_type = random.choice(INTEGERS)
    classes = min(logits.shape[-1], np.iinfo(label_type).max)
    labels = draw_rng(random).integers(classes, size=logits.shape[:-1], dtype=label_type)
    options = {"label_smoothing": 0.1} if random.randrange(4) == 3 else {}
    if random.randrange(4) == 3:
        labels = draw_rng(random).random(logits.shape).round(1).astype(random.choice(FLOATS))
    elif flip(random):
        options["ignore_index"] = 0
    return (logits, np.asarray(labels)), options


def _softmax_grad(random, size, dtype):
    shape = draw_shape(random, size)
    y, grad = (draw_array(random, shape, dtype, subnormals=False) for _ in range(2))
    axis = _axes(random, y.ndim)
    for x in (y, grad):
        x[np.isinf(x)] = np.nan  # Whether an infinity gives one or gives NaN is left open.
    return (y, grad, axis), {}


_OPTIONS = {"scale": 0.5, "causal": False}

ENTRIES = {
    "softmax": Entry(
        reference.softmax,
        _softmax,
        fields={"dimension": 1, **_OPTIONS},
        variants=[{"axis": 0}, {"axis": 2}, {"axis": 3}, {"scale": 0.3, "causal": True}],
    ),
    "log_softmax": Entry(
        reference.log_softmax, _softmax, fields={"axis": 1, **_OPTIONS}, variants=[{"axis": 2}]
    ),
    "logsumexp": Entry(reference.logsumexp, _logsumexp, fields={"axis": 1}, variants=[{}]),
    "softmax_cross_entropy": Entry(
        reference.softmax_cross_entropy,
        _cross_entropy,
        fields={"labels": sample_array(1).argmax(axis=-1)},
        variants=[{"labels": lambda x: (x[..., 0] > 0).astype(np.uint8)}],
    ),
    "softmax_grad": Entry(reference.softmax_grad, _softmax_grad, fields={"axis": 1}, variants=[{}]),
}
