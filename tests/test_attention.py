"""Softmax's scale and masks, log_softmax and logsumexp."""

import itertools

import numpy as np
import pytest
import scipy.special
from ml_dtypes import finfo

import reference_training as reference
import tensorops as to
from catalog import lane_shapes
from helpers import (
    ARRANGEMENTS,
    BFLOAT16,
    FLOATS,
    SMALL_SIZES,
    as_value,
    assert_conforms,
    assert_matches,
    assert_same_bits,
    assert_values,
    raises,
    random_array,
    stored_in_order,
)

MASKED_RESULT = {"softmax": 0, "log_softmax": -np.inf}

every_float = pytest.mark.parametrize("dtype", FLOATS)
both_functions = pytest.mark.parametrize("name", MASKED_RESULT)


def check(name, x, axis=-1, **options):
    expected = getattr(reference, name)(x, axis, **options)
    assert_conforms(expected, getattr(to, name), x, axis, **options)


def check_along_and_across(name, lanes, **options):
    """Check the rows of a matrix as contiguous lanes, and as lanes that lie side by side."""
    check(name, lanes, 1, **options)
    if "where" in options:
        options["where"] = options["where"].T.copy()
    check(name, lanes.T.copy(), 0, **options)


def random_mask(rng, shape):
    return rng.random(shape) < 0.6


@every_float
@pytest.mark.parametrize("name", ["log_softmax", "logsumexp"])
class TestLogarithms:
    @pytest.mark.parametrize("kind", ["short", "medium", "long"])
    def test_lanes(self, rng, name, dtype, kind):
        for shape in lane_shapes(kind):
            check(name, random_array(rng, shape, dtype), axis=1)

    def test_every_axis_of_every_axis_order(self, rng, name, dtype):
        x = random_array(rng, (3, 17, 2, 9), dtype)
        for order, axis in itertools.product(itertools.permutations(range(4)), range(4)):
            check(name, stored_in_order(x, order), axis)

    def test_gaps_too_wide_for_the_exponential(self, name, dtype):
        gaps = np.linspace(0, -2000, 4001)
        lanes = np.stack([gaps, np.zeros_like(gaps)], axis=1)
        for offset in [0, 900, -900]:
            check_along_and_across(name, (lanes + offset).astype(dtype))

    def test_lanes_that_are_hard_to_sum(self, name, dtype):
        ramp = np.linspace(0, 1, 70_000)
        lanes = [0 * ramp, 0.1 * (ramp == 0), 17 * (ramp == 1), 50 * ramp, -200 * ramp]
        check_along_and_across(name, np.array(lanes).astype(dtype))

    def test_special_values(self, name, dtype):
        values = [-np.inf, -1, 0, finfo(dtype).smallest_subnormal, finfo(dtype).max, np.inf, np.nan]
        check_along_and_across(name, np.array(list(itertools.product(values, repeat=3)), dtype))

    def test_special_values_in_long_lanes(self, rng, name, dtype):
        x = random_array(rng, (5, 70_001), dtype)
        x[0, -1], x[1, 40_000] = np.nan, np.inf
        x[2] = x[3, :-1] = x[4, 5:] = -np.inf
        check_along_and_across(name, x)
        for lane in x:
            check(name, lane)

    @pytest.mark.parametrize("shape", [(0,), (0, 3), (3, 0), (2, 0, 3)], ids=str)
    def test_empty(self, name, dtype, shape):
        for axis in range(len(shape)):
            check(name, np.zeros(shape, dtype), axis)


@pytest.mark.parametrize("name", ["log_softmax", "logsumexp"])
class TestLogarithmArguments:
    def test_agrees_with_scipy(self, rng, name):
        x = rng.normal(size=(7, 300))
        expected = getattr(scipy.special, name)(x, axis=-1)
        np.testing.assert_allclose(getattr(to, name)(x), expected, rtol=1e-14)

    @pytest.mark.parametrize("x", [[[1, 2, 3]], np.array([[1, 2, 3]], np.int8)], ids=repr)
    def test_integers_are_taken_as_float64(self, name, x):
        assert_matches(getattr(to, name)(x), getattr(reference, name)(np.array(x, np.float64)))

    @pytest.mark.parametrize(("shape", "axis"), [((2, 3), 2), ((2, 3), -3), ((), -1)])
    def test_axis_out_of_range(self, name, shape, axis):
        with raises(np.exceptions.AxisError, name.replace("_", ""), "axis"):
            getattr(to, name)(np.zeros(shape), axis)


class TestLogSumExp:
    @pytest.mark.parametrize("axis", range(-3, 3))
    def test_keepdims(self, rng, axis):
        check("logsumexp", random_array(rng, (3, 4, 5)), axis, keepdims=True)

    @pytest.mark.parametrize("keepdims", [False, True])
    @pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
    def test_any_arrangement(self, rng, arrange, keepdims):
        x = random_array(rng, (5, 18, 19))
        for axis in range(3):
            expected = reference.logsumexp(x, axis, keepdims=keepdims)
            assert_conforms(expected, to.logsumexp, arrange(x), axis, keepdims=keepdims)
            out = arrange(np.zeros(expected.value.shape, np.float32))
            assert to.logsumexp(x, axis, keepdims=keepdims, out=out) is out
            assert_matches(out.astype(np.float32), expected)

    def test_out_may_overlap_the_input(self, rng):
        for axis, part in itertools.product([0, 1], [np.s_[0], np.s_[-1], np.s_[:, 0]]):
            x = random_array(rng, (300, 300))
            expected = reference.logsumexp(x, axis)
            assert_matches(to.logsumexp(x, axis, out=x[part]), expected)

    def test_nothing_is_written_beside_out(self, target):
        for dtype, size, axis in itertools.product(FLOATS, SMALL_SIZES, [0, 1]):
            memory = np.full(size + 128, 99, dtype)
            to.logsumexp(np.ones((size, 3) if axis else (3, size), dtype), axis, out=memory[64:-64])
            assert (np.delete(memory, np.s_[64:-64]) == 99).all(), (dtype, size, axis)

    def test_out_must_have_the_reduced_shape(self):
        with raises(ValueError, "logsumexp", "output"):
            to.logsumexp(np.zeros((2, 3)), out=np.zeros((2, 1)))

    def test_of_a_value_is_deferred(self, rng):
        x = random_array(rng, (3, 4, 5))
        value = to.logsumexp(as_value(x), 1)
        assert value.shape == (3, 5)
        assert_same_bits(value.operation.run(), to.logsumexp(x, 1))


@every_float
@both_functions
class TestOptions:
    @pytest.mark.parametrize("scale", [0.125, 0.3, 7, -1, -0.3, 0])
    def test_scale(self, rng, name, dtype, scale):
        for length in [1, 3, 37, 1000]:
            check_along_and_across(name, random_array(rng, (19, length), dtype), scale=scale)

    def test_scaled_lanes_far_from_zero(self, rng, name, dtype):
        for scale in [0.3, -0.3]:
            x = (rng.normal(size=(5, 50)) + 10_000).astype(dtype)
            check_along_and_across(name, x, scale=scale)

    @pytest.mark.parametrize("kind", ["short", "medium", "long"])
    def test_where_and_scale(self, rng, name, dtype, kind):
        for shape in lane_shapes(kind):
            x = random_array(rng, shape, dtype)
            check(name, x, axis=1, scale=0.3, where=random_mask(rng, shape))

    def test_where_broadcasts(self, rng, name, dtype):
        x = random_array(rng, (3, 18, 35), dtype)
        shapes = [*itertools.product(*((1, extent) for extent in x.shape)), (18, 35), (35,), ()]
        for shape, axis in itertools.product(shapes, range(3)):
            check(name, x, axis, where=random_mask(rng, shape))

    def test_causal(self, rng, name, dtype):
        sizes = [1, 2, 3, 8, 17, 33, 70]
        for queries, keys in [*itertools.product(sizes, repeat=2), (130, 515), (3, 200_001)]:
            check(name, random_array(rng, (2, queries, keys), dtype), causal=True)

    def test_all_options_in_every_axis_order(self, rng, name, dtype):
        x, padding = random_array(rng, (2, 3, 17, 21), dtype), random_mask(rng, (2, 1, 1, 21))
        for order in itertools.permutations(range(4)):
            check(name, stored_in_order(x, order), scale=0.3, where=padding, causal=True)

    @pytest.mark.parametrize("special", [np.nan, np.inf, -np.inf, 60_000])
    def test_masked_places_may_hold_anything(self, rng, name, dtype, special):
        for length, scale in itertools.product([3, 37, 1000], [1, -0.5, 0]):
            x, where = random_array(rng, (19, length), dtype), random_mask(rng, (19, length))
            x[~where] = special
            check_along_and_across(name, x, where=where, scale=scale)
        x = random_array(rng, (37, 37), dtype)
        x[np.triu_indices(37, 1)] = special
        check(name, x, causal=True)

    @pytest.mark.parametrize("special", [np.nan, np.inf, -np.inf])
    def test_special_values_leave_masked_places_alone(self, rng, name, dtype, special):
        for length in [3, 37, 70_001]:
            x, where = random_array(rng, (4, length), dtype), random_mask(rng, (4, length))
            x[0], x[1, 0], where[:, 0] = special, special, True
            check_along_and_across(name, x, where=where)
            check(name, x, causal=True)

    def test_lanes_that_are_all_or_mostly_masked(self, rng, name, dtype):
        for length in [1, 3, 37, 70_001]:
            where = np.zeros((4, length), bool)
            where[1, 0] = where[2, -1] = where[3] = True
            check_along_and_across(name, random_array(rng, where.shape, dtype), where=where)


@both_functions
class TestOptionArguments:
    def test_causal_aligns_the_last_query_with_the_last_key(self, name):
        def seen(queries, keys):
            y = getattr(to, name)(np.zeros((queries, keys)), causal=True)
            return (y != MASKED_RESULT[name]).tolist()

        assert seen(1, 3) == [[1, 1, 1]]
        assert seen(2, 3) == [[1, 1, 0], [1, 1, 1]]
        assert seen(3, 2) == [[0, 0], [1, 0], [1, 1]]

    def test_fully_masked_lane(self, name):
        y = getattr(to, name)([1.0, np.nan], where=[False, False])
        assert_values(y, [MASKED_RESULT[name]] * 2, np.float64)

    def test_defaults_change_nothing(self, rng, name):
        x, function = random_array(rng, (5, 37)), getattr(to, name)
        assert_same_bits(function(x, scale=1, where=None, causal=False), function(x))

    @pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
    def test_where_in_any_arrangement(self, rng, name, arrange):
        x, where = random_array(rng, (5, 18, 19)), random_mask(rng, (5, 18, 19))
        for axis in range(3):
            check(name, x, axis, where=arrange(where))

    def test_any_nonzero_byte_of_where_is_true(self, rng, name):
        x, bytes_ = random_array(rng, (4, 64)), np.arange(256, dtype=np.uint8).reshape(4, 64)
        expected = getattr(reference, name)(x, where=bytes_ != 0)
        assert_conforms(expected, getattr(to, name), x, where=bytes_.view(bool))

    def test_empty(self, name):
        for shape in [(0, 3), (3, 0), (0, 2, 2)]:
            check(name, np.zeros(shape), scale=2, where=np.ones(shape, bool), causal=True)

    @pytest.mark.parametrize(
        ("shape", "options", "error", "field"),
        [
            ((2, 3), {"where": np.ones(3)}, TypeError, "where"),
            ((2, 3), {"where": np.ones(3, np.uint8)}, TypeError, "where"),
            ((2, 3), {"where": np.ones(2, bool)}, ValueError, "where"),
            ((2, 3), {"where": np.ones((4, 2, 3), bool)}, ValueError, "where"),
            ((1, 3), {"where": np.ones((2, 3), bool)}, ValueError, "where"),
            ((2, 3), {"causal": True, "axis": 0}, ValueError, "causal"),
            ((3,), {"causal": True}, ValueError, "causal"),
            ((2, 3), {"causal": "yes"}, TypeError, "causal"),
            ((2, 3), {"scale": "1"}, TypeError, "scale"),
            ((2, 3), {"scale": 1j}, TypeError, "scale"),
            ((2, 3), {"scale": np.ones(3)}, (TypeError, ValueError), "scale"),
        ],
    )
    def test_refuses(self, name, shape, options, error, field):
        out = np.zeros(shape)
        with raises(error, name.replace("_", ""), field):
            getattr(to, name)(np.ones(shape), **options, out=out)
        assert not out.any()


def test_bfloat16_probabilities_of_a_large_vocabulary_sum_to_one(rng):
    logits = random_array(rng, (8, 50_257), BFLOAT16)
    totals = to.softmax(logits).astype(np.float64).sum(axis=-1)
    np.testing.assert_allclose(totals, 1, atol=float(finfo(BFLOAT16).eps) / 2)
