"""Samples of the pools and their gradients."""

import math

import numpy as np

from families.pool import reference
from support.entries import (
    SHAPE,
    Entry,
    draw_array,
    draw_extents,
    draw_zero_point,
    flip,
    sample_array,
)


def _windows(random, size, largest):
    """Return an NHWC shape, its pooled shape, and (kernel, stride, pad)."""
    shape = draw_extents(random, size, 4)
    kernel, stride, pad, pooled = (), (), (), ()
    for extent in shape[1:3]:
        length = random.choice([2, 3, 1, min(extent, largest), random.randint(1, largest)])
        step = random.choice([length, 1, 2, random.randint(1, length + 2)])
        before, after = (random.choice([0, random.randrange(length)]) for _ in range(2))
        after = min(max(after, length - extent - before), length - 1)
        kernel, stride, pad = (*kernel, length), (*stride, step), (*pad, before, after)
        pooled += ((before + extent + after - length) // step + 1,)
    # A wide pad around a thin image would make the reference's copy of it huge.
    if math.prod(np.add(shape, [0, sum(pad[:2]), sum(pad[2:]), 0])) > 4 * size + 2000:
        return shape, shape, ((1, 1), (1, 1), (0, 0, 0, 0))
    return shape, (shape[0], *pooled, shape[3]), (kernel, stride, pad)


def _avg_pool(random, size, dtype):
    shape, _, window = _windows(random, size, 20)
    options = {"count_include_pad": flip(random)}
    if dtype.itemsize == 1:
        options["quantization_info"] = (
            draw_zero_point(random, dtype),
            draw_zero_point(random, dtype),
        )
    return (draw_array(random, shape, dtype), *window), options


def _max_pool(random, size, dtype):
    shape, _, window = _windows(random, size, 20)
    x = draw_array(random, shape, dtype)
    options = {"nan_mode": random.choice(["PROPAGATE", "IGNORE"])}
    return (x, *window), options


def _avg_pool_grad(random, size, dtype):
    shape, pooled, window = _windows(random, size, 7)
    grad = draw_array(random, pooled, dtype)
    options = {"count_include_pad": flip(random)}
    return (grad, shape, *window), options


def _max_pool_grad(random, size, dtype):
    shape, pooled, window = _windows(random, size, 7)
    x, grad = draw_array(random, shape, dtype), draw_array(random, pooled, dtype)
    return (x, grad, *window), {}


_TILES = {"kernel": (2, 2), "stride": (2, 2), "pad": (0, 0, 0, 0)}
_STEM = {"kernel": (3, 3), "stride": (2, 2), "pad": (1, 1, 1, 1)}
_SAME = {"kernel": (3, 2), "stride": (1, 1), "pad": (1, 1, 0, 1)}

_GRAD_FIELDS = {"grad": sample_array(1)[:, ::2, ::2], **_TILES}
_GRAD_VARIANTS = [
    _SAME,
    {"grad": lambda x: x[:, 1::2, 1::2].copy(), **_TILES},
    {"grad": lambda x: x[:, ::2, ::2].copy(), **_STEM},
]

ENTRIES = {
    "avg_pool2d": Entry(
        reference.avg_pool2d,
        _avg_pool,
        fields={"quantization_info": (0, 0), **_TILES},
        variants=[_SAME, _TILES],
    ),
    "max_pool2d": Entry(
        reference.max_pool2d,
        _max_pool,
        fields={"nan_mode": "IGNORE", **_TILES},
        variants=[_SAME, _TILES],
    ),
    "avg_pool2d_grad": Entry(
        reference.avg_pool2d_grad,
        _avg_pool_grad,
        fields={"input_shape": SHAPE, **_GRAD_FIELDS},
        variants=[{"input_shape": np.shape, **each} for each in _GRAD_VARIANTS],
    ),
    "max_pool2d_grad": Entry(
        reference.max_pool2d_grad, _max_pool_grad, fields=_GRAD_FIELDS, variants=_GRAD_VARIANTS
    ),
}
