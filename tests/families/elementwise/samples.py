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
        signed if source == "int32" else signed[:2] if source in unsigned else signed + unsigned
    )
    target = np.dtype(random.choice(targets))
    x, rng = draw_array(random, draw_shape(random, size), source), draw_rng(random)
    channels, scale = random.choice([1, x.shape[-1]]), np.dtype(random.choice(["int32", "int16"]))
    multiplier = rng.integers(np.iinfo(scale).max, size=channels, dtype=scale, endpoint=True)
    shift = rng.integers(2, 63, channels, np.int8)
    double = scale == np.int32 and flip(random)
    options = {
        "dtype": target,
        "input_zp": draw_zero_point(random, source),
        "output_zp": draw_zero_point(random, target),
        "rounding_mode": "DOUBLE_ROUND" if double else "SINGLE_ROUND",
    }
    return (x, multiplier, shift), options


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
        variants=[{"multiplier": 2**30 + 1, "shift": 35, "dtype": lambda x: x.dtype}],
    ),
}
