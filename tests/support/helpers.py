"""Data, assertions and process handling shared by the tests."""

import functools
import importlib
import os
import re
import subprocess
import sys
import textwrap
from contextlib import contextmanager
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from numpy.lib.stride_tricks import as_strided

import tensorops as to
from support.expected import is_integer, widen
from tensorops import _core

BFLOAT16 = np.dtype(ml_dtypes.bfloat16)
HALVES = [np.dtype(np.float16), BFLOAT16]
FULL_FLOATS = [np.dtype(np.float32), np.dtype(np.float64)]
FLOATS = HALVES + FULL_FLOATS
INTEGERS = [np.dtype(f"{kind}{size}") for kind in "iu" for size in (1, 2, 4, 8)]
POOL_INTEGERS = [dtype for dtype in INTEGERS if dtype.itemsize <= 2]  # that avg_pool2d keeps
# Input and output dtypes. An unsigned side needs the other to be signed and at most 16 bits wide.
RESCALE_PAIRS = [
    (np.dtype(source), np.dtype(target))
    for sources, targets in [("i1 i2 i4", "i1 i2 i4"), ("u1 u2", "i1 i2"), ("i1 i2", "u1 u2")]
    for source in sources.split()
    for target in targets.split()
]

# Every remainder of the widest vector, 64 bytes, and a little more.
SMALL_SIZES = range(1, 71)

TESTS = Path(__file__).parents[1]
REPOSITORY = TESTS.parent

# By function, or by builder where that has no function of its own.
TABLES = {
    table["function" if table["parameters"] else "builder"]: table
    for table in _core.describe_operations()
}


def exported(name, what):
    """Return the "function", "builder" or "operation" of the operation with that function name."""
    return getattr(importlib.import_module(TABLES[name]["module"]), TABLES[name][what])


def around_powers_of_two(*exponents):
    return [2**exponent + offset for exponent in exponents for offset in (-1, 0, 1)]


def random_array(rng, shape, dtype=np.float32):
    """Return bools, integers from the dtype's whole range, or floats of about -10 to 10."""
    if np.dtype(dtype) == bool:
        return rng.integers(2, size=shape, dtype=bool)
    if is_integer(dtype):
        limits = np.iinfo(dtype)
        return rng.integers(limits.min, limits.max, shape, dtype, endpoint=True)
    return np.asarray(rng.normal(scale=3, size=shape)).astype(dtype)


def random_zero_point(rng, dtype):
    """Return a zero point that TOSA allows for an integer dtype."""
    if dtype.itemsize == 1:
        return int(random_array(rng, (), dtype))
    return int(rng.choice([0, 32768])) if dtype == np.uint16 else 0


def every_value(dtype):
    """Return all the bit patterns of an 8- or 16-bit dtype."""
    return np.arange(256**dtype.itemsize).astype(f"u{dtype.itemsize}").view(dtype)


def stored_in_order(x, order):
    """Return a dense copy of x whose axes lie in memory in that order, slowest first."""
    return x.transpose(order).copy().transpose(np.argsort(order))


def _embedded(x, shape, index):
    view = np.zeros(shape, x.dtype)[index]
    view[...] = x
    return view


def _unaligned(x):
    view = np.zeros(x.nbytes + 1, np.uint8)[1:].view(x.dtype).reshape(x.shape)
    view[...] = x
    return view


def _record_field(x):
    view = np.zeros(x.shape, [("flag", np.uint8), ("data", x.dtype)])["data"]
    view[...] = x
    return view


def _byte_swapped(x):
    if x.dtype == BFLOAT16:
        pytest.skip("bfloat16 has only the native byte order")
    return x.astype(x.dtype.newbyteorder())


# Each gives a writable copy of an array, arranged in memory in another way.
ARRANGEMENTS = {
    "contiguous": np.copy,
    "fortran": lambda x: x.copy(order="F"),
    "rotated-axes": lambda x: stored_in_order(x, np.roll(range(x.ndim), 1)),
    "reversed": lambda x: np.flip(np.flip(x).copy()),
    "first-axis-reversed": lambda x: x[::-1].copy()[::-1],
    "last-axis-stepped": lambda x: np.repeat(x, 2, axis=-1)[..., ::2],
    "first-axis-stepped": lambda x: np.repeat(x, 2, axis=0)[::2],
    "cropped": lambda x: _embedded(x, np.add(x.shape, 3), (slice(1, -2),) * x.ndim),
    "unaligned": _unaligned,
    "record-field": _record_field,
    "byte-swapped": _byte_swapped,
}


class ArrayLike:
    """Converts to an array, which for all that a caller knows is a temporary copy."""

    def __init__(self, array):
        self.array = array

    def __array__(self, dtype=None, copy=None):
        return self.array.copy() if copy else self.array


# Each turns an array into something that cannot be written to, with the error that it gets.
UNWRITABLE = {
    "list": (np.ndarray.tolist, TypeError),
    "array-like": (ArrayLike, TypeError),
    "masked": (np.ma.array, TypeError),
    "read-only": (lambda x: as_strided(x, writeable=False), ValueError),
    "zero-stride": (lambda x: as_strided(x, strides=(0, *x.strides[1:])), ValueError),
    "self-overlapping": (lambda x: as_strided(x, strides=[x.itemsize] * x.ndim), ValueError),
}


@contextmanager
def noting(description):
    """Say, on a failure inside a loop, which case it was."""
    try:
        yield
    except Exception as error:
        error.add_note(description)
        raise


def assert_same_bits(actual, expected):
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    bits = f"u{actual.dtype.itemsize}"
    _assert_everywhere(actual.view(bits) == expected.view(bits), actual, expected)


@np.errstate(invalid="ignore")
def assert_matches(actual, expected):
    """Assert that an array is a reference.Expected. Any NaN matches any other."""
    dtype, value, tolerance = expected
    assert isinstance(actual, np.ndarray)
    assert (actual.dtype, actual.shape) == (dtype, value.shape)
    if tolerance is None:
        bits = f"u{dtype.itemsize}"
        matches = actual.view(bits) == value.view(bits)
    else:
        actual = widen(actual)
        matches = np.where(np.isfinite(value), abs(actual - value) <= tolerance, actual == value)
    if not matches.all():
        _assert_everywhere(matches | (np.isnan(actual) & np.isnan(value)), actual, value)


def _assert_everywhere(matches, actual, expected):
    if not matches.all():
        wrong = np.argwhere(~np.atleast_1d(matches))
        first = tuple(wrong[0].tolist())[: actual.ndim]
        raise AssertionError(
            f"{len(wrong)} of {matches.size} elements are wrong; "
            f"at {first}, got {actual[first]!r} for {expected[first]!r}"
        )


def assert_values(actual, values, dtype):
    """Assert that an array has exactly this dtype, shape and values."""
    assert actual.dtype == dtype
    np.testing.assert_array_equal(widen(actual), widen(np.array(values, dtype)), strict=True)


def assert_conforms(expected, function, *args, **kwargs):
    """Assert that a call is right on every target, with the same bits on one and three threads."""
    shapes = [getattr(argument, "shape", argument) for argument in args]
    for target in _core.targets():
        _core.select_target(target)
        with noting(f"on {target}, with arguments {shapes} {kwargs}"):
            to.set_num_threads(1)
            serial = function(*args, **kwargs)
            assert_matches(serial, expected)
            to.set_num_threads(3)
            assert_same_bits(function(*args, **kwargs), serial)


@functools.cache
def _spellings(operation, fields):
    """Return the function's and the builder's names for an operation and for some fields."""
    operations, fields = {operation}, set(fields)
    for table in TABLES.values():
        names = {table["function"], table["function"].removeprefix("apply_"), table["op_type"]}
        if operation in names or operation == table["builder"]:
            operations |= names
            pairs = [{each["name"], each["field"]} for each in table["parameters"] if each["field"]]
            fields = fields.union(*(pair for pair in pairs if pair & fields))
    return "|".join(operations), "|".join(fields)


@contextmanager
def raises(error_type, operation, *fields):
    """Expect an error whose message names the operation and at least one of the fields."""
    operation, fields = _spellings(operation, fields)
    with pytest.raises(error_type) as caught:
        yield caught
    caught.match(re.compile(operation, re.IGNORECASE))
    if fields:
        caught.match(rf"\b({fields})\b")


def with_fields(builder, **fields):
    """Call a builder's setters in the order given."""
    for name, value in fields.items():
        builder = getattr(builder, name)(value)
    return builder


def as_value(array):
    """Return a Value that evaluates to a copy of the array."""
    return to.TensorClampBuilder(array).build().outputs[0]


def python_process(*args, cwd=None, **variables):
    """Run a new interpreter on this tensorops, with no inherited settings but those given."""
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("TENSOROPS_", "OMP_"))
    }
    environment["PYTHONPATH"] = os.pathsep.join([str(Path(to.__file__).parents[1]), str(TESTS)])
    return subprocess.run(
        [sys.executable, *args],
        cwd=cwd,
        env=environment | variables,
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )


def output_of(script, **variables):
    """Run a script, which must succeed, in a new interpreter and return what it prints."""
    process = python_process("-P", "-c", textwrap.dedent(script), **variables)
    assert process.returncode == 0, process.stderr
    return process.stdout.strip()
