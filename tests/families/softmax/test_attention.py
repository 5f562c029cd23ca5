"""Softmax's scale and masks, log_softmax and logsumexp."""

import itertools
import pickle

import numpy as np
import pytest
import scipy.special
from ml_dtypes import finfo

import tensorops as to
from families.softmax import reference
from families.softmax.samples import confident_rows, row_shapes
from support.helpers import (
    ARRANGEMENTS,
    BFLOAT16,
    FLOATS,
    INTEGERS,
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
        for shape in row_shapes(kind):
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

    @pytest.mark.parametrize("length", [2, 5, 16, 37, 1000, 200_001])
    def test_confident_lanes_keep_their_digits(self, rng, name, dtype, length):
        check_along_and_across(name, confident_rows(rng, length, dtype))

    @pytest.mark.parametrize("length", [2, 5, 37, 1000, 200_001])
    def test_peaks_that_tie(self, rng, name, dtype, length):
        x = confident_rows(rng, length, dtype)
        x[::2, 0] = x[:, -1] = x[0] = 0
        check_along_and_across(name, x)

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
        with raises(np.exceptions.AxisError, name, "axis"):
            getattr(to, name)(np.zeros(shape), axis)


class TestLogSumExp:
    def test_result_near_zero(self, target):
        np.testing.assert_allclose(to.logsumexp(np.float32([0, -15])), 3.0590227e-7, rtol=3e-7)

    @every_float
    @pytest.mark.parametrize("kind", ["short", "medium", "long"])
    def test_where(self, rng, dtype, kind):
        for shape in row_shapes(kind):
            x, where = random_array(rng, shape, dtype), random_mask(rng, shape)
            x[~where] = np.nan
            check("logsumexp", x, axis=1, where=where)

    def test_where_broadcasts(self, rng):
        x = random_array(rng, (3, 18, 35))
        shapes = [*itertools.product(*((1, extent) for extent in x.shape)), (35,), ()]
        for shape, axis in itertools.product(shapes, range(3)):
            check("logsumexp", x, axis, where=random_mask(rng, shape))

    def test_fully_masked_lane(self):
        assert_values(to.logsumexp([[1.0, np.nan]], where=False), [-np.inf], np.float64)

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
        with raises(ValueError, "logsumexp", "out"):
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
        for scale, offset in itertools.product([0.3, -0.3, 1 / 0.7], [25, 120, 10_000]):
            x = (rng.normal(size=(5, 50)) + offset).astype(dtype)
            check_along_and_across(name, x, scale=scale)

    def test_scaled_lanes_in_segments(self, rng, name, dtype):
        x = (rng.normal(size=(2, 200_001)) + np.linspace(1000, 1050, 200_001)).astype(dtype)
        for scale in [0.3, -1 / 0.7]:
            check_along_and_across(name, x, scale=scale)

    @pytest.mark.parametrize("scale", [5e-324, 1e-300, 1e-38, 1e-18, 0.3, 1e18, 1e38, 1e44, 1e308])
    def test_scale_of_any_size(self, rng, name, dtype, scale):
        info = finfo(dtype)
        values = [-np.inf, -info.max, -1, 0, info.tiny, 1.5 * info.tiny, 30, info.max, np.nan]
        lanes = np.array(list(itertools.product(values, repeat=3)), dtype)
        size = np.clip(1 / scale, float(info.tiny), float(info.max) / 32)
        x = (random_array(rng, (3, 7, 37), np.float64) * size).astype(dtype)
        for signed in [scale, -scale]:
            check_along_and_across(name, lanes, scale=signed)
            check(name, x, 1, scale=signed, where=random_mask(rng, (7, 1)))
            check(name, x, scale=signed, where=random_mask(rng, x.shape), causal=True)

    def test_confident_lanes_keep_their_digits(self, rng, name, dtype):
        for length in [2, 37, 200_001]:
            x = confident_rows(rng, length, dtype)
            check_along_and_across(name, x, scale=0.7, where=random_mask(rng, x.shape) | (x == 0))

    @pytest.mark.parametrize("kind", ["short", "medium", "long"])
    def test_where_and_scale(self, rng, name, dtype, kind):
        for shape in row_shapes(kind):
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
            ((2, 3), {"where": np.ones(2, bool)}, ValueError, "where"),
            ((2, 3), {"where": np.ones((4, 2, 3), bool)}, ValueError, "where"),
            ((1, 3), {"where": np.ones((2, 3), bool)}, ValueError, "where"),
            ((2, 3), {"causal": True, "axis": 0}, ValueError, "causal"),
            ((2, 3), {"causal": True, "axis": None}, ValueError, "causal"),
            ((3,), {"causal": True}, ValueError, "causal"),
            ((2, 3), {"causal": "yes"}, TypeError, "causal"),
            ((2, 3), {"scale": "1"}, TypeError, "scale"),
            ((2, 3), {"scale": 1j}, TypeError, "scale"),
            ((2, 3), {"scale": np.ones(3)}, (TypeError, ValueError), "scale"),
        ],
    )
    def test_refuses(self, name, shape, options, error, field):
        out = np.zeros(shape)
        with raises(error, name, field):
            getattr(to, name)(np.ones(shape), **options, out=out)
        assert not out.any()


@pytest.mark.parametrize("name", [*MASKED_RESULT, "logsumexp", "softmax_grad"])
class TestSeveralAxes:
    AXES = (None, (), (1,), (0, 1), (-1, 1), (0, 2), (2, 0, 1))

    @staticmethod
    def operands(rng, name, shape, dtype=np.float32):
        return [random_array(rng, shape, dtype) for _ in range(1 + (name == "softmax_grad"))]

    @staticmethod
    def check(name, operands, axis, **options):
        expected = getattr(reference, name)(*operands, axis, **options)
        assert_conforms(expected, getattr(to, name), *operands, axis, **options)

    @every_float
    def test_every_axis_order(self, rng, name, dtype):
        operands = self.operands(rng, name, (3, 17, 9), dtype)
        for order, axis in itertools.product(itertools.permutations(range(3)), self.AXES):
            self.check(name, [stored_in_order(x, order) for x in operands], axis)

    @pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
    def test_any_arrangement_with_where_and_out(self, rng, name, arrange):
        operands, function = self.operands(rng, name, (5, 18, 19)), getattr(to, name)
        variants = [{}]
        if name != "softmax_grad":
            shapes = [(5, 18, 19), (5, 1, 19), (18, 1), ()]
            variants += [{"where": random_mask(rng, shape)} for shape in shapes]
        if name == "logsumexp":
            variants += [{**options, "keepdims": True} for options in variants]
        for axis, options in itertools.product(self.AXES, variants):
            expected = getattr(reference, name)(*operands, axis, **options)
            assert_matches(function(*map(arrange, operands), axis, **options), expected)
            out = np.zeros(expected.value.shape, np.float32)
            out = arrange(out) if out.ndim else out
            assert function(*operands, axis, **options, out=out) is out
            assert_matches(out.astype(np.float32), expected)

    @pytest.mark.parametrize("shape", [(2, 0, 3), (0, 2, 3), (1, 1, 1), (300, 2, 700)], ids=str)
    def test_sizes(self, rng, name, shape):
        for axis in self.AXES:
            self.check(name, self.operands(rng, name, shape), axis)

    def test_ranks(self, rng, name):
        self.check(name, self.operands(rng, name, ()), None)
        self.check(name, self.operands(rng, name, (2,) * 7), (0, 1, 3, 4, 6))

    def test_of_values_is_deferred(self, rng, name):
        operands, function = self.operands(rng, name, (3, 4, 5)), getattr(to, name)
        for axis in self.AXES:
            inputs = [to.placeholder((None, 4, 5), np.float32) for _ in operands]
            graph = to.Graph(inputs, [function(*inputs, axis)])
            for copy in [graph, graph, pickle.loads(pickle.dumps(graph))]:
                assert_same_bits(copy(*operands), function(*operands, axis))

    @pytest.mark.parametrize(
        ("axis", "error"),
        [((0, 2), np.exceptions.AxisError), ((1, -1), ValueError), ((0, 1.0), TypeError)],
    )
    def test_refuses(self, rng, name, axis, error):
        with raises(error, name, "axis", "dimension"):
            getattr(to, name)(*self.operands(rng, name, (2, 3)), axis)


def test_scale_multiplies_exactly(target):
    assert_values(to.softmax(np.float32([10, 30, 20]), scale=1e38), [0, 1, 0], np.float32)
    y = to.softmax(np.float32([1e6, 1e6 + 1]), scale=1 / 0.7)
    np.testing.assert_allclose(y, [0.19332137, 0.80667863], rtol=3e-7)


@pytest.mark.parametrize("name", [*MASKED_RESULT, "logsumexp"])
class TestIntegerMasks:
    @pytest.mark.parametrize("dtype", INTEGERS)
    def test_nonzero_keeps(self, rng, name, dtype):
        x, function, limits = random_array(rng, (5, 18, 19)), getattr(to, name), np.iinfo(dtype)
        values = np.array([0, 0, 1, limits.min, limits.max // 2 + 1], dtype)
        for shape in [x.shape, (5, 1, 19)]:
            for arrange in ARRANGEMENTS.values():
                mask = arrange(rng.choice(values, shape))
                assert_matches(
                    function(x, where=mask), getattr(reference, name)(x, where=mask != 0)
                )
        for value in values:
            assert_same_bits(function(x, where=np.array(value)), function(x, where=value != 0))

    def test_lists_and_numbers(self, rng, name):
        x, function = random_array(rng, (2, 3)), getattr(to, name)
        for mask in [[1, 0, 256], 0, 256] * 3:
            assert_same_bits(function(x, where=mask), function(x, where=np.array(mask) != 0))

    def test_mask_is_read_at_each_run(self, rng, name):
        x, function, mask = random_array(rng, (2, 3)), getattr(to, name), np.ones(3, np.int64)
        value = to.placeholder(mask.shape, mask.dtype)
        graph = to.Graph([value], [function(as_value(x), where=value)])
        for place in range(3):
            mask[place] = 0
            for result in [function(x, where=mask), graph(mask)]:
                assert_same_bits(result, function(x, where=mask != 0))

    def test_floats_are_refused(self, name):
        with raises(TypeError, name, "where") as caught:
            getattr(to, name)(np.zeros(2), where=np.array([0, -np.inf]))
        caught.match("mask == 0")


def test_bfloat16_probabilities_of_a_large_vocabulary_sum_to_one(rng):
    logits = random_array(rng, (8, 50_257), BFLOAT16)
    totals = to.softmax(logits).astype(np.float64).sum(axis=-1)
    np.testing.assert_allclose(totals, 1, atol=float(finfo(BFLOAT16).eps) / 2)
