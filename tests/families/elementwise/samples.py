"""Samples of the elementwise operations."""

import numpy as np

from families.elementwise import reference
from support.entries import (
    Entry,
    broadcasting_to,
    draw_array,
    draw_rng,
    draw_shape,
    draw_zero_point,
    flip,
)
from support.helpers import FLOATS, FULL_FLOATS, HALVES, random_array


def _bounds(random, x):
    return tuple(
        draw_array(random, broadcasting_to(random, x.shape), x.dtype)
        if random.randrange(4)
        else None
        for _ in range(2)
    )


def _clamp(random, size, dtype):
    x = draw_array(random, draw_shape(random, size), dtype)
    return (x, *_bounds(random, x)), {}


def _clamp_grad(random, size, dtype):
    x = draw_array(random, draw_shape(random, size), dtype)
    grad = draw_array(random, x.shape, x.dtype)
    return (x, grad, *_bounds(random, x)), {}


def _rescale(random, size, source):
    # TOSA pairs no unsigned type with another, or with int32.
    signed, unsigned = ["int8", "int16", "int32"], ["uint8", "uint16"]
    targets = (
        signed if source.itemsize > 2 else signed[:2] if source in unsigned else signed + unsigned
    )
    target = np.dtype(random.choice(targets))
    x, rng = draw_array(random, draw_shape(random, size), source), draw_rng(random)
    channels = random.choice([1, x.shape[-1]])
    scale = np.dtype("int16" if source == "int64" or flip(random) else "int32")
    if source == "int64":
        x >>= random.choice([15, 16, 30])
    multiplier = rng.integers(np.iinfo(scale).max, size=channels, dtype=scale, endpoint=True)
    shift = rng.integers(random.choice([2, 32]), 63, channels, np.int8)
    double = scale == np.int32 and flip(random)
    options = {
        "dtype": target,
        "input_zp": draw_zero_point(random, source),
        "output_zp": draw_zero_point(random, target),
        "rounding_mode": "DOUBLE_ROUND" if double else "SINGLE_ROUND",
    }
    return (x, multiplier, shift), options


def casts_of(source):
    """Return the dtypes to which TOSA casts one, with float64 as one more float."""
    integers = [np.dtype(name) for name in ("int8", "int16", "int32")]
    if source.kind == "b":
        return integers
    others = FULL_FLOATS if source in HALVES else FLOATS
    bools = [np.dtype(bool)] * (source in integers)
    return [dtype for dtype in integers + others + bools if dtype != source]


def _cast(random, size, source):
    x = draw_array(random, draw_shape(random, size), source)
    return (x,), {"dtype": random.choice(casts_of(source))}


def random_table(rng, dtype):
    return random_array(rng, 256 if dtype.itemsize == 1 else 513, dtype)


def _table(random, size, dtype):
    x = draw_array(random, draw_shape(random, size), dtype)
    return (x, random_table(draw_rng(random), dtype)), {}


def _gentle_table(x):
    """Small enough that no slope overflows."""
    return random_table(np.random.default_rng(0), np.dtype(x.dtype.name)) // 2


_BOUNDS = {"min": 1, "max": 5}

ENTRIES = {
    "clamp": Entry(reference.clamp, _clamp, variants=[_BOUNDS]),
    "clamp_grad": Entry(reference.clamp_grad, _clamp_grad, variants=[_BOUNDS]),
    "rescale": Entry(
        reference.rescale,
        _rescale,
        fields={
            "multiplier": 2**30,
            "shift": 31,
            "input_zp": 3,
            "output_zp": -5,
            "rounding_mode": "DOUBLE_ROUND",
            **dict.fromkeys(["per_channel", "input_unsigned", "output_unsigned"], False),
        },
        variants=[
            {
                "multiplier": lambda x: np.int16(2**14 + 1) if x.itemsize == 8 else 2**30 + 1,
                "shift": 35,
                "dtype": lambda x: np.int32 if x.itemsize == 8 else x.dtype,
            }
        ],
    ),
    "ClampOperationBuilder": Entry(fields={"min_val": 1.0, "max_val": 5.0}),
    "cast": Entry(
        reference.cast,
        _cast,
        fields={"output": np.dtype(np.int32)},
        variants=[{"dtype": lambda x: np.int16 if x.dtype.name == "int32" else np.int32}],
    ),
    "table": Entry(
        reference.table,
        _table,
        fields={"table": _gentle_table(np.int8(0))},
        variants=[{"table": _gentle_table}],
    ),
}
