"""Samples of the reductions."""

import numpy as np

from families.reduction import reference
from support.entries import Entry, draw_array, draw_rng, draw_shape


def _reduction(random, size, dtype):
    x = draw_array(random, draw_shape(random, size), dtype)
    return (x, random.randrange(-x.ndim, x.ndim)), {}


def _comparison(random, size, dtype):
    args, _ = _reduction(random, size, dtype)
    return args, {"nan_mode": random.choice(["PROPAGATE", "IGNORE"])}


def _logical(random, size, dtype):
    (x, axis), _ = _reduction(random, size, dtype)
    rare = draw_rng(random).random(x.shape) < 1 / x.shape[axis]
    return (random.choice([rare, ~rare]), axis), {}


def near_one(rng, shape, dtype):
    """Return factors of which no product overflows."""
    return (rng.choice([-1, 1], shape) * np.exp(rng.normal(0, 0.01, shape))).astype(dtype)


def _product(random, size, dtype):
    (x, axis), _ = _reduction(random, size, dtype)
    return (near_one(draw_rng(random), x.shape, dtype), axis), {}


_FIELDS = {"axis": 1}
_VARIANTS = [{"axis": 1}, {"axis": 3}]

ENTRIES = {
    "argmax": Entry(reference.argmax, _comparison, _FIELDS | {"output": np.dtype("i4")}, _VARIANTS),
    "reduce_all": Entry(reference.reduce_all, _logical, _FIELDS | {"output": np.dtype(bool)}),
    "reduce_any": Entry(reference.reduce_any, _logical, _FIELDS | {"output": np.dtype(bool)}),
    "reduce_max": Entry(reference.reduce_max, _comparison, _FIELDS, _VARIANTS),
    "reduce_min": Entry(reference.reduce_min, _comparison, _FIELDS, _VARIANTS),
    "reduce_product": Entry(reference.reduce_product, _product, _FIELDS),
    "reduce_sum": Entry(reference.reduce_sum, _reduction, _FIELDS, _VARIANTS),
}
