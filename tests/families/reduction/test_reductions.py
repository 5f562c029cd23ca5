"""The reductions and argmax."""

import numpy as np
import pytest

import tensorops as to
from families.reduction import reference
from families.reduction.samples import near_one
from support.catalog import sample_of
from support.helpers import (
    ARRANGEMENTS,
    FLOATS,
    assert_conforms,
    assert_same_bits,
    assert_values,
    raises,
    random_array,
)
from tensorops import _core

COMPARISONS = ["reduce_max", "reduce_min", "argmax"]
NAMES = [*COMPARISONS, "reduce_all", "reduce_any", "reduce_product", "reduce_sum"]
# Along axis 1: one, two and three folds, along inner and outer axes, with and without a remainder.
SHAPES = [(70, 1), (37, 3), (19, 64), (5, 65), (3, 2560), (2, 5003), (2, 49, 83), (2, 131, 70)]
SHAPES += [(20, 70, 3)]


def check(name, x, *args):
    assert_conforms(getattr(reference, name)(x, *args), getattr(to.tosa, name), x, *args)


def operand(rng, name, shape, dtype):
    if dtype == np.dtype(bool):
        return (rng.random(shape) < 1 / shape[1]) ^ (name == "reduce_all")
    return (near_one if name == "reduce_product" else random_array)(rng, shape, dtype)


@pytest.mark.parametrize("name", NAMES)
def test_every_dtype_and_shape(rng, name):
    for dtype in sample_of(name).dtypes:
        for shape in SHAPES:
            check(name, operand(rng, name, shape, dtype), 1)


@pytest.mark.parametrize("name", ["reduce_sum", "argmax"])
@pytest.mark.parametrize("shape", [(1, 300_001), (700, 500), (2, 3000, 70)])
def test_shared_among_threads(rng, name, shape):
    check(name, random_array(rng, shape), 1)


@pytest.mark.parametrize("name", ["reduce_sum", "reduce_product", "reduce_max", "argmax"])
@pytest.mark.parametrize("length", [5, 64, 2601])
def test_same_bits_in_any_layout_and_on_any_target(rng, name, length):
    function, x = getattr(to.tosa, name), operand(rng, name, (2, 3, length, 2, 9), np.float32)
    x[0, 0, :2, 0, 0] = [np.nan, -np.nan]
    expected = function(x, 2)
    assert_same_bits(function(x[1, 2, :, 1, 8].copy(), 0).ravel(), expected.ravel()[-1:])
    for arranged in (arrange(x) for arrange in ARRANGEMENTS.values()):
        for target in _core.targets():
            _core.select_target(target)
            assert_same_bits(function(arranged, 2), expected)


@pytest.mark.parametrize("name", COMPARISONS)
@pytest.mark.parametrize("nan_mode", ["PROPAGATE", "IGNORE"])
@pytest.mark.parametrize("dtype", FLOATS, ids=str)
def test_special_values_and_ties(rng, name, nan_mode, dtype):
    for values in [[np.nan], [np.nan, -np.inf], [np.nan, np.inf], [-np.inf], [0.0, -0.0, -1]]:
        for shape in [(40, 3), (9, 200)]:
            odds = np.array([1] + [0.02] * (len(values) - 1))
            check(name, rng.choice(values, shape, p=odds / odds.sum()).astype(dtype), 1, nan_mode)


def test_argmax_gives_the_first_of_equals(rng):
    check("argmax", (rng.random((30, 3000)) < 0.002).astype(np.int8), 1)
    check("argmax", np.full((2, 100), np.iinfo(np.int32).min, np.int32), 1)


def test_long_sums_keep_their_small_terms():
    assert_values(to.tosa.reduce_sum(np.ones(60_000, np.float16), 0), [60_000], np.float16)
    ones = np.broadcast_to(np.float32(1), 2**24 + 2**20)
    assert_values(to.tosa.reduce_sum(ones, 0), [ones.size], np.float32)


@pytest.mark.parametrize(
    ("name", "neutral"),
    [("reduce_sum", 0.0), ("reduce_product", 1.0), ("reduce_all", True), ("reduce_any", False)],
)
def test_empty_axis_gives_the_neutral_element(name, neutral):
    dtype = type(neutral)
    assert_values(getattr(to.tosa, name)(np.zeros((0, 3), dtype), 0), [[neutral] * 3], dtype)


@pytest.mark.parametrize("name", COMPARISONS)
def test_empty_axis_has_no_extreme(name):
    with raises(ValueError, name, "input"):
        getattr(to.tosa, name)(np.zeros((0, 3)), 0)
    assert getattr(to.tosa, name)(np.zeros((0, 3)), 1).size == 0


@pytest.mark.parametrize("name", NAMES)
def test_axis_out_of_range(name):
    for axis in [-1, 4, 2**62]:
        with raises(ValueError, name, "axis"):
            sample_of(name).complete(axis=axis).build()


def test_argmax_refuses_indices_beyond_int32():
    with raises(ValueError, "argmax", "input"):
        to.tosa.argmax(to.placeholder((2**31 + 1,), np.int8), 0)


@pytest.mark.parametrize(
    ("shape", "kept", "dropped"), [((None, None, 3), (None, 1, 3), (None, 3)), (None, None, None)]
)
def test_unknown_extents(shape, kept, dropped):
    x = to.placeholder(shape, np.float32)
    assert (to.tosa.reduce_max(x, -2).shape, to.tosa.argmax(x, -2).shape) == (kept, dropped)


def test_overflow_on_the_way_is_refused_only_by_a_strict_graph():
    most, x = 2**31 - 1, to.placeholder((2, 3), np.int32)
    graph = to.Graph([x], [to.tosa.reduce_sum(x, 1)], strict=True)
    fitting = np.array([[most, -most, most], [-most, -1, 0]], np.int32)
    assert_values(graph(fitting), [[most], [-most - 1]], np.int32)
    overflowing = np.array([[1, 2, 3], [most, 1, -1]], np.int32)
    with pytest.raises(to.UnpredictableError, match=r"\(1, 0\).* first 2 .* 2147483648"):
        graph(overflowing)
    assert_values(to.tosa.reduce_sum(overflowing, 1), [[6], [most]], np.int32)
