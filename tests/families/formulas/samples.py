"""Samples of the formulas."""

from dataclasses import replace

import numpy as np

from families.formulas import reference
from support.entries import SHAPE, Entry, draw_array, draw_rng, elementwise, flip


def _adjusted(function, operands, adjust, **changes):
    """Return an elementwise entry whose drawn arrays pass through `adjust`."""
    entry = elementwise(function, operands)

    def draw(random, size, dtype):
        arrays, _ = entry.draw(random, size, dtype)
        return adjust(random, *arrays)

    return replace(entry, draw=draw, **changes)


def _with_shift(random, a, b):
    return (a, b), {"shift": random.choice([0, random.randrange(64)]) * (a.dtype == np.int32)}


def _with_nan_mode(random, a, b):
    return (a, b), {"nan_mode": random.choice(["PROPAGATE", "IGNORE"])}


def _with_zero_points(random, x):
    names = ["input1_zp", "output_zp"] if x.dtype == np.int8 else []
    return (x,), {name: random.randint(-128, 127) for name in names}


def _with_counts(random, a, b):
    counts = draw_rng(random).integers(-1, 8 * b.itemsize + 2, b.shape, b.dtype)
    return (a, np.asarray(counts)), {}


def _with_rounding(random, a, b):
    return _with_counts(random, a, b)[0], {"round": flip(random)}


def _with_divisors(random, a, b):
    b = b >> np.int32(random.randrange(31))  # NumPy 1 widens a 0-d array beside an int
    return (a, np.where(b == 0, np.int32(3), b)), {}


def _select(random, size, _):
    dtype = np.dtype(random.choice(["?", "i1", "i2", "i4", "f2", "bfloat16", "f4", "f8"]))
    (condition, *choices), _ = elementwise(None, 3).draw(random, size, dtype)
    return (draw_array(random, condition.shape, bool), *choices), {}


def _entries(names, operands, **fields):
    return {
        name: replace(elementwise(getattr(reference, name), operands), fields=fields)
        for name in names.split()
    }


_COUNTS = {"input2": np.full(SHAPE, 2, np.int8), "output": np.int8}
_BY_THREE = [{"input2": lambda x: np.full_like(x, 3)}]

ENTRIES = {
    **_entries("ceil floor reciprocal rsqrt exp log sin cos erf sigmoid tanh", 1),
    **_entries("add sub equal greater greater_equal", 2),
    **_entries("clz", 1, output=np.int32),
    **_entries("bitwise_not", 1, output=np.int8),
    **_entries("bitwise_and bitwise_or bitwise_xor", 2, output=np.int8),
    **_entries("logical_not", 1, output=np.bool_),
    **_entries("logical_and logical_or logical_xor", 2, output=np.bool_),
    "abs": elementwise(reference.absolute, 1),
    "pow": elementwise(reference.power),
    "negate": _adjusted(
        reference.negate, 1, _with_zero_points, fields={"input1_zp": 0, "output_zp": 0}
    ),
    "mul": _adjusted(reference.mul, 2, _with_shift, variants=_BY_THREE),
    "maximum": _adjusted(reference.maximum, 2, _with_nan_mode),
    "minimum": _adjusted(reference.minimum, 2, _with_nan_mode),
    "intdiv": _adjusted(
        reference.intdiv,
        2,
        _with_divisors,
        fields={"input2": np.full(SHAPE, 2, np.int32), "output": np.int32},
        variants=_BY_THREE,
    ),
    **{
        name: _adjusted(getattr(reference, name), 2, adjust, fields=_COUNTS, variants=_BY_THREE)
        for name, adjust in [
            ("arithmetic_right_shift", _with_rounding),
            ("logical_left_shift", _with_counts),
            ("logical_right_shift", _with_counts),
        ]
    },
    "select": Entry(reference.select, _select),
}
