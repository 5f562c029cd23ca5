"""Samples of the operations that move elements."""

import math

import numpy as np

from families.movement import reference
from support.entries import (
    Entry,
    draw_array,
    draw_shape,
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


ENTRIES = {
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
