"""tosa.resize."""

import numpy as np
import pytest
from ml_dtypes import finfo

import tensorops as to
from families.resize import reference
from families.resize.samples import DOUBLING, MODES
from support.helpers import (
    FLOATS,
    assert_conforms,
    assert_values,
    raises,
    random_array,
    with_fields,
)

SAME = {"scale": (1, 1, 1, 1), "offset": (0, 0), "border": (0, 0)}


def row(values, dtype):
    return np.array(values, dtype).reshape(1, 1, -1, 1)


def across(x, numerator, denominator, offset, border, mode):
    return to.tosa.resize(x, (1, 1, numerator, denominator), (0, offset), (0, border), mode).ravel()


def build(shape=(1, 40, 40, 1), **changes):
    fields = {"output": np.float32, "input": to.placeholder(shape, np.float32)}
    fields |= SAME | {"mode": "BILINEAR"} | changes
    return with_fields(to.tosa.ResizeOperationBuilder(), **fields).build()


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("dtype", [np.int8, np.int16, *FLOATS], ids=str)
def test_channels_around_a_vector(dtype, mode, rng):
    for channels in (1, 3, 8, 17, 70):
        x = random_array(rng, (2, 5, 7, channels), dtype)
        for geometry in (((7, 3, 5, 2), (-4, -2), (3, 4)), ((2, 5, 3, 7), (1, 0), (0, -1))):
            args = (x, *geometry, mode)
            assert_conforms(reference.resize(*args), to.tosa.resize, *args)


def test_a_tie_goes_to_the_later_input():
    assert_values(across(row([1, 2], np.int8), 2, 1, -1, 1, MODES[0]), [1, 1, 2, 2, 2], np.int8)
    assert_values(across(row([1, 2], np.int8), 3, 1, 0, 0, MODES[0]), [1, 1, 2, 2], np.int8)


@pytest.mark.parametrize(("dtype", "result"), [(np.int8, np.int32), (np.int16, np.int64)])
def test_the_largest_integers_are_exact(dtype, result, target):
    lowest = np.iinfo(dtype).min
    x = np.full((1, 2, 2, 1), lowest, dtype)
    y = to.tosa.resize(x, (2048, 1024) * 2, (0, 0), (0, 0), "BILINEAR")
    assert_values(y.ravel(), [lowest * 2**22] * 9, result)


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
def test_the_largest_floats_do_not_overflow(dtype, target):
    y = across(row([finfo(dtype).max] * 2, dtype), 2047, 1, 0, 0, "BILINEAR")
    assert np.isfinite(y).all()


def test_a_nan_reaches_only_the_outputs_that_it_neighbours(target):
    y = across(row([1, 1, np.nan, 1, 1], np.float32), 2, 1, 0, 0, "BILINEAR")
    assert_values(y, [1, 1, *[np.nan] * 4, 1, 1, 1], np.float32)


def test_the_function_goes_beyond_tosa():
    x = row(range(20_000), np.float32)
    assert_values(across(x, 1, 9000, -9000, 0, "BILINEAR"), [0, 0, 9000, 18000], np.float32)
    assert across(row([0, 1], np.float32), 4096, 1, 0, 0, "BILINEAR")[1] == 2**-12


@pytest.mark.parametrize(
    ("field", "changes"),
    [
        ("scale", {"scale": (0, 1, 1, 1)}),
        ("scale", {"scale": (1, 1, 1, -1)}),
        ("scale", {"scale": (2**62, 1, 1, 1)}),
        ("scale", {"scale": (1, 1, 2049, 2049)}),
        ("scale", {"scale": (1, 16, 1, 1), "offset": (7, 0)}),
        ("scale", {"scale": (1, 2, 1, 1)}),
        ("offset", {"offset": (-2, 0)}),
        ("offset", {"offset": (0, 16)}),
        ("offset", {"offset": (-(2**63), 0)}),
        ("border", {"border": (1, 0)}),
        ("border", {"border": (0, -17)}),
        ("border", {"shape": (1, 2, 2, 1), "border": (-2, 0)}),
        ("input", {"shape": (1, 16384, 1, 1)}),
        ("input", {"shape": (1, 1, 0, 1)}),
        ("input", {"shape": (4, 4, 1)}),
        ("output", {"scale": (512, 1, 1, 1)}),
    ],
)
def test_the_builder_keeps_to_tosa(field, changes):
    with raises(ValueError, "resize", field):
        build(**changes)


def test_numerators_that_could_overflow_are_refused():
    with raises(ValueError, "resize", "scale"):
        across(row([1, 2], np.int8), 2049, 1, 0, 0, "BILINEAR")


def test_a_wrong_result_dtype_is_refused():
    with raises(TypeError, "resize", "output"):
        build(output=np.int32)


@pytest.mark.parametrize(
    ("shape", "expected"), [(None, (None,) * 4), ((None, 3, None, 5), (None, 6, None, 5))]
)
def test_unknown_extents(shape, expected):
    y = to.tosa.resize(to.placeholder(shape, np.int8), **DOUBLING, mode="BILINEAR")
    assert (y.shape, y.dtype) == (expected, np.int32)
