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


def _entry(name, draw, variants=({"axis": 1}, {"axis": 3})):
    return name, Entry(getattr(reference, name), draw, fields={"axis": 1}, variants=variants)


ENTRIES = dict(
    [
        _entry("argmax", _comparison),
        _entry("reduce_all", _logical, variants=()),
        _entry("reduce_any", _logical, variants=()),
        _entry("reduce_max", _comparison),
        _entry("reduce_min", _comparison),
        _entry("reduce_product", _product, variants=()),
        _entry("reduce_sum", _reduction),
    ]
)
