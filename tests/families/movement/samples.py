"""Samples of the operations that move elements."""

import math

import numpy as np

from families.movement import reference
from support.entries import (
    SHAPE,
    Entry,
    draw_array,
    draw_extents,
    draw_rng,
    draw_shape,
    sample_array,
)


def _concat(random, size, dtype):
    shape = draw_shape(random, size)
    axis = random.randrange(-len(shape), len(shape))
    cuts = sorted({random.randrange(shape[axis]) for _ in range(random.choice([1, 2, 7]))} - {0})
    items = np.split(draw_array(random, shape, dtype), cuts, axis)
    return ([item.copy() for item in items], axis), {}


def regrouped(random, shape):
    """Return another shape with as many elements, at times with an extent of -1."""
    left, extents = math.prod(shape), []
    for _ in range(random.randint(0, 4)):
        extents.append(math.gcd(left, random.choice([*shape, 1, 2, 3, 60])))
        left //= extents[-1]
    extents.insert(random.randint(0, len(extents)), random.choice([left, -1]))
    return tuple(extents)


def _reshape(random, size, dtype):
    x = draw_array(random, draw_shape(random, size), dtype)
    return (x, regrouped(random, x.shape)), {}


def _identity(random, size, dtype):
    return (draw_array(random, draw_shape(random, size), dtype),), {}


def _transpose(random, size, dtype):
    x = draw_array(random, draw_shape(random, size), dtype)
    return (x, random.sample(range(x.ndim), x.ndim)), {}


def _reverse(random, size, dtype):
    x = draw_array(random, draw_shape(random, size), dtype)
    return (x, random.randrange(-x.ndim, x.ndim)), {}


def _slice(random, size, dtype):
    x = draw_array(random, draw_shape(random, size), dtype)
    extents = [random.randint(1, extent) for extent in x.shape]
    start = [random.randint(0, whole - part) for whole, part in zip(x.shape, extents, strict=True)]
    return (x, start, extents), {}


def _pad(random, size, dtype):
    x = draw_array(random, draw_shape(random, size), dtype)
    padding = [random.choice([0, 0, 1, 2]) for _ in range(2 * x.ndim)]
    return (x, padding, draw_array(random, (1,), dtype)), {}


def _tile(random, size, dtype):
    x = draw_array(random, draw_shape(random, size), dtype)
    return (x, [random.choice([1, 1, 2, 3]) for _ in x.shape]), {}


def _gather(random, size, dtype):
    batches, rows, channels = draw_extents(random, size, 3)
    values = draw_array(random, (batches, random.randint(1, rows), channels), dtype)
    index_dtype = random.choice([np.int32, np.int64])
    indices = draw_rng(random).integers(values.shape[1], size=(batches, rows), dtype=index_dtype)
    return (values, indices), {}


def _scatter(random, size, dtype):
    (values, indices), _ = _gather(random, size, dtype)
    return (values, indices, draw_array(random, (*indices.shape, values.shape[2]), dtype)), {}


_TABLE = sample_array()[0]
_INDICES = np.tile(np.array([5, 0, 2], np.int32), (len(_TABLE), 1))

ENTRIES = {
    "gather": Entry(reference.gather, _gather, fields={"values": _TABLE, "indices": _INDICES}),
    "scatter": Entry(
        reference.scatter,
        _scatter,
        fields={"values_in": _TABLE, "indices": _INDICES, "input": sample_array()[1, :, :3]},
    ),
    "identity": Entry(reference.identity, _identity),
    "pad": Entry(
        reference.pad,
        _pad,
        fields={"padding": (0, 0, 1, 2, 2, 1, 0, 0), "pad_const": np.array([1.5], np.float32)},
        variants=[{"padding": (0, 0, 1, 2, 2, 1, 0, 0)}],
    ),
    "reverse": Entry(reference.reverse, _reverse, fields={"axis": 1}),
    "slice": Entry(
        reference.slice_,
        _slice,
        fields={"start": (0, 1, 2, 0), "size": (SHAPE[0], 3, 4, 5)},
        variants=[{"start": (0, 0, 1, 0), "size": lambda x: x[:, :, 1:].shape}],
    ),
    "tile": Entry(
        reference.tile,
        _tile,
        fields={"multiples": (1, 2, 1, 3)},
        variants=[{"multiples": (1, 2, 1, 3)}],
    ),
    "transpose": Entry(
        reference.transpose,
        _transpose,
        fields={"perms": (0, 3, 1, 2)},
        variants=[{"perms": (0, 3, 1, 2)}],
    ),
    "concat": Entry(
        reference.concat,
        _concat,
        fields={"axis": 1},
        variants=[{"input1": lambda x: [x, x[:, :1]], "axis": 1}],
    ),
    "reshape": Entry(
        reference.reshape,
        _reshape,
        fields={"shape": (4, -1, 3)},
        variants=[{"shape": lambda x: (len(x), -1)}],
    ),
}
