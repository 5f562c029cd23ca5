"""Softmax: its accuracy on every kind of lane, and its arguments."""

import itertools

import numpy as np
import pytest
from ml_dtypes import finfo

import tensorops as to
from families.softmax import reference
from families.softmax.samples import row_shapes
from support.catalog import SOFTMAX
from support.entries import SHAPE, sample_array
from support.expected import compute_type
from support.helpers import (
    FLOATS,
    FULL_FLOATS,
    HALVES,
    INTEGERS,
    SMALL_SIZES,
    around_powers_of_two,
    assert_conforms,
    assert_matches,
    assert_same_bits,
    assert_values,
    every_value,
    raises,
    random_array,
    stored_in_order,
)

every_float = pytest.mark.parametrize("dtype", FLOATS)


def check(x, axis=-1):
    assert_conforms(reference.plain_softmax(x, axis), to.softmax, x, axis)


def check_along_and_across(lanes):
    """Check the rows of a matrix as contiguous lanes, and as lanes that lie side by side."""
    check(lanes, axis=1)
    check(lanes.T.copy(), axis=0)


@every_float
class TestShapes:
    def test_short_lanes(self, rng, dtype):
        for rows, length in itertools.product([1, 3, 16, 37], SMALL_SIZES):
            check(random_array(rng, (rows, length), dtype))

    def test_every_count_of_lanes(self, rng, dtype):
        for rows, length in itertools.product(SMALL_SIZES, [2, 5, 19]):
            check(random_array(rng, (rows, length), dtype))

    def test_medium_lanes(self, rng, dtype):
        for length in [*around_powers_of_two(*range(7, 17)), 197, 1000, 50_257]:
            check(random_array(rng, (3, length), dtype))

    def test_every_small_inner_size(self, rng, dtype):
        for length, inner in itertools.product([1, 2, 7, 33], SMALL_SIZES):
            check(random_array(rng, (3, length, inner), dtype), axis=1)

    def test_every_short_lane_on_a_slow_axis(self, rng, dtype):
        for length, inner in itertools.product(SMALL_SIZES, [3, 37]):
            check(random_array(rng, (2, length, inner), dtype), axis=1)

    def test_large_inner_sizes(self, rng, dtype):
        for inner in around_powers_of_two(7, 8, 10, 12, 14):
            check(random_array(rng, (2, 5, inner), dtype), axis=1)

    @pytest.mark.parametrize(
        "shape",
        [
            (1, 2**18 - 1, 1),
            (2, 2**17 + 1, 1),
            (50_001, 3, 1),
            (20_001, 10, 1),
            (301, 1000, 1),
            (5001, 7, 5),
            (1, 70_001, 3),
            (1, 16_385, 17),
            (2, 2000, 70),
            (1, 513, 515),
        ],
        ids=str,
    )
    def test_large_enough_for_threads(self, rng, dtype, shape):
        check(random_array(rng, shape, dtype), axis=1)

    def test_every_axis_of_every_axis_order(self, rng, dtype):
        x = random_array(rng, (3, 17, 2, 9), dtype)
        for order, axis in itertools.product(itertools.permutations(range(4)), range(4)):
            check(stored_in_order(x, order), axis)

    def test_high_rank(self, rng, dtype):
        x = random_array(rng, (2, 1, 3, 1, 2, 2, 1, 3, 2, *[1] * 23), dtype)
        for axis in [*range(10), -1, -32]:
            check(x, axis)

    @pytest.mark.parametrize("shape", [(0,), (0, 3), (3, 0), (2, 0, 3)], ids=str)
    def test_empty(self, dtype, shape):
        for axis in range(len(shape)):
            assert_values(to.softmax(np.zeros(shape, dtype), axis), np.zeros(shape), dtype)


@pytest.mark.parametrize(
    ("length", "dtype"),
    [(2**20 + 1, dtype) for dtype in FLOATS] + [(2**22 - 1, np.dtype(np.float32))],
)
def test_lane_of_millions(rng, length, dtype):
    check(random_array(rng, length, dtype))


class TestAccuracy:
    @pytest.mark.parametrize("dtype", FULL_FLOATS)
    def test_whole_range_of_the_exponential(self, dtype):
        gaps = np.linspace(0, 1.1 * np.log(finfo(dtype).tiny), 50_001)
        check_along_and_across(np.stack([gaps, np.zeros_like(gaps)], axis=1).astype(dtype))
        check(gaps.astype(dtype))

    @pytest.mark.parametrize("dtype", HALVES)
    def test_every_16_bit_value(self, dtype):
        values = every_value(dtype)
        check_along_and_across(np.stack([values, np.zeros_like(values)], axis=1))

    @every_float
    @pytest.mark.parametrize("length", [3, 50, 3000])
    def test_each_lane_subtracts_its_own_maximum(self, rng, dtype, length):
        offsets = np.array([0, 30, 60, 80, 88, 100, 700, 710, 800, 60_000])
        offsets = np.concatenate([offsets, -offsets])[:, None]
        check_along_and_across((rng.normal(size=(len(offsets), length)) + offsets).astype(dtype))

    @every_float
    @pytest.mark.parametrize("length", [1000, 70_000])
    def test_lanes_that_are_hard_to_sum(self, dtype, length):
        # Equal terms round the same way each time; a rising lane keeps changing its maximum.
        ramp = np.linspace(0, 1, length)
        first, last = ramp == 0, ramp == 1
        lanes = [0 * ramp, 0.1 * first, 0.4 * last, 10 * first, 17 * first, 17 * last, 37 * first]
        check_along_and_across(np.array([*lanes, ramp, 50 * ramp, -200 * ramp]).astype(dtype))

    @every_float
    def test_extremes_of_the_dtype(self, dtype):
        info = finfo(dtype)
        values = [info.min, -1, 0, info.smallest_subnormal, info.tiny, info.max]
        check_along_and_across(np.array(list(itertools.product(values, repeat=3)), dtype))

    def test_large_values(self, target):
        y = to.softmax(np.array([[800, -900], [801, -900]], np.float32), axis=0)
        np.testing.assert_array_equal(y.astype(float).round(6), [[0.268941, 0.5], [0.731059, 0.5]])

    def test_float16_is_summed_in_a_wider_type(self, target):
        y = to.softmax(np.zeros(70_000, np.float16))
        assert_values(y, np.full(70_000, 1 / 70_000), np.float16)


@every_float
class TestLanesAtAnyLevel:
    """A lane with a moderate maximum is not shifted by it, which must not show."""

    LENGTHS = (1, 3, 7, 16, 21, 77, 810)

    def lanes(self, rng, length, dtype):
        reach = 600 if dtype == np.float64 else 75
        levels = np.linspace(-reach, reach, 601)
        # Runs of like lanes, then the odd one out among moderate ones.
        levels = np.concatenate([levels, rng.permutation(levels) * (rng.random(601) < 0.03)])
        return (rng.normal(size=(len(levels), length)) + levels[:, None]).astype(dtype)

    def test_accuracy(self, rng, dtype):
        for length in self.LENGTHS:
            check_along_and_across(self.lanes(rng, length, dtype))

    def test_smallest_results(self, rng, dtype):
        x = self.lanes(rng, 40, dtype).astype(float)
        x[:, 1:] += np.log(np.finfo(compute_type(dtype)).tiny) * np.linspace(0.9, 1.1, 39)
        check_along_and_across(x.astype(dtype))

    def test_a_lone_value_gives_exactly_one(self, rng, dtype, target):
        for length in self.LENGTHS:
            x = self.lanes(rng, length, dtype)
            lone = np.arange(length) == rng.integers(length, size=(len(x), 1))
            x[~lone] = -np.inf
            assert_values(to.softmax(x), lone, dtype)

    def test_a_lane_has_the_same_bits_beside_any_other(self, rng, dtype, target):
        for length in self.LENGTHS:
            x = self.lanes(rng, length, dtype)
            order = rng.permutation(len(x))
            assert_same_bits(to.softmax(x[order]), to.softmax(x)[order])
            assert_same_bits(to.softmax(x[order].T.copy(), 0), to.softmax(x.T.copy(), 0)[:, order])

    def test_in_place(self, rng, dtype, target):
        for length in self.LENGTHS:
            x = self.lanes(rng, length, dtype)
            expected = to.softmax(x)
            assert_same_bits(to.softmax(x, out=x), expected)

    @pytest.mark.parametrize("function", [to.softmax, to.log_softmax])
    @pytest.mark.parametrize("kind", ["short", "medium", "long"])
    def test_in_place_on_any_axis(self, rng, dtype, target, function, kind):
        for shape, level in itertools.product(row_shapes(kind), [0, 500]):
            x = (rng.normal(size=shape) + level).astype(dtype)
            expected = function(x, 1)
            assert_same_bits(function(x, 1, out=x), expected)

    def test_masks(self, rng, dtype, target):
        for length in self.LENGTHS:
            x = self.lanes(rng, length, dtype)
            x = x[: len(x) // length * length].reshape(-1, length, length)
            where, causal = rng.random(x.shape) < 0.8, np.tri(length, dtype=bool)
            where[..., 0] = True
            for options, kept in [({"where": where}, where), ({"causal": True}, causal)]:
                masked = np.where(kept, x.astype(float), -np.inf).astype(dtype)
                assert_matches(to.softmax(x, **options), reference.plain_softmax(masked))

    def test_long_lanes_whose_parts_differ(self, rng, dtype):
        levels = np.array([[0, 0], [37, 39], [-21, -23], [0, 500], [-500, 0], [-500, -501]])
        x = rng.uniform(-1, 0, size=(len(levels), 140_000)) + np.repeat(levels, 70_000, axis=1)
        check_along_and_across(x.astype(dtype))

    def test_huge_values(self, rng, dtype):
        peaks = np.geomspace(10, float(finfo(dtype).max) / 2, 2000)
        check(np.stack([peaks, peaks / 2, 0 * peaks], axis=1).astype(dtype))


@every_float
class TestNonFinite:
    def test_rules(self, dtype, target):
        x = np.array([[0, -np.inf], [-np.inf, -np.inf], [np.inf, 0], [0, np.nan], [3, 3]], dtype)
        nans = [np.nan, np.nan]
        assert_values(to.softmax(x), [[1, 0], nans, nans, nans, [0.5, 0.5]], dtype)

    @pytest.mark.parametrize("special", [np.nan, np.inf, -np.inf])
    def test_any_position_affects_its_own_lane_only(self, rng, dtype, special):
        for length in [1, 2, 3, 7, 8, 17, 33, 70]:
            x = random_array(rng, (2 * length, length), dtype)
            np.fill_diagonal(x[::2], special)
            check_along_and_across(x)

    def test_long_lanes(self, rng, dtype):
        x = random_array(rng, (6, 70_001), dtype)
        x[0, -1] = np.nan
        x[1, 40_000] = np.inf
        x[2] = x[3, :-1] = x[4, 5:] = x[5, :50_000] = -np.inf
        x[5, 7] = np.nan
        check_along_and_across(x)
        for lane in x:
            check(lane)


class TestFunction:
    def test_axis_defaults_to_the_last(self):
        assert_same_bits(to.softmax(sample_array()), to.softmax(x=sample_array(), axis=np.int8(3)))

    @pytest.mark.parametrize("dtype", INTEGERS)
    def test_integers_are_taken_as_float64(self, dtype):
        assert_matches(
            to.softmax(np.arange(5, dtype=dtype)), reference.plain_softmax(np.arange(5.0))
        )

    @pytest.mark.parametrize("x", [[1, 2, 3], [[0.5, 1], [2, 3]], (1.0, 2.0)], ids=str)
    def test_lists_are_taken_as_float64(self, x):
        assert_matches(to.softmax(x), reference.plain_softmax(np.array(x, np.float64)))

    @pytest.mark.parametrize("axis", [4, -5, 2**32, -(2**32)])
    def test_axis_out_of_range(self, axis):
        with raises(np.exceptions.AxisError, "softmax", "dimension"):
            to.softmax(sample_array(), axis)

    def test_rank_zero_has_no_axis(self):
        with raises(np.exceptions.AxisError, "softmax", "dimension"):
            to.softmax(np.array(1.0))

    @pytest.mark.parametrize("axis", [1.0, "1", (1.0,)], ids=repr)
    def test_axis_is_an_integer(self, axis):
        with raises(TypeError, "softmax", "dimension"):
            to.softmax(sample_array(), axis)


class TestBuilder:
    @pytest.mark.parametrize("dimension", range(-4, 4))
    def test_dimension_reads_back_non_negative(self, dimension):
        operation = SOFTMAX.complete(dimension=dimension).build()
        assert operation.dimension() == operation.attrs["dimension"] == dimension % 4
        assert_matches(operation.run(), reference.plain_softmax(sample_array(), dimension))

    @pytest.mark.parametrize("result", [[], [np.float32]], ids=len)
    def test_array_destination_is_written_and_returned(self, result):
        out = np.full(SHAPE, np.nan, np.float32)
        operation = SOFTMAX.complete(result=result, output=out).build()
        assert len(operation.outputs) == len(result)
        assert operation.run() is out
        assert_same_bits(out, SOFTMAX.complete().call())

    def test_run_replaces_the_destination(self):
        out, other = np.zeros((2, *SHAPE), np.float32)
        assert SOFTMAX.complete(result=[], output=out).build().run(output=other) is other
        assert_same_bits(other, SOFTMAX.complete().call())
        assert not out.any()

    @pytest.mark.parametrize("shape", [None, SHAPE, (None, 6, None, 5)], ids=str)
    def test_unknown_parts_of_the_result_are_inferred(self, shape):
        operation = SOFTMAX.complete(result=[to.TensorType(shape, np.float32)]).build()
        assert operation.outputs[0].type == to.TensorType(SHAPE, np.float32)

    @pytest.mark.parametrize(
        ("name", "value", "error"),
        [
            ("result", [], ValueError),
            ("result", [np.float32, np.float32], ValueError),
            ("result", [np.float64], TypeError),
            ("result", [to.TensorType((None, 7, None, None), np.float32)], ValueError),
            ("result", [to.TensorType((None, None), np.float32)], ValueError),
            ("output", to.empty(SHAPE, np.float64), TypeError),
            ("output", to.empty((2, 6), np.float32), ValueError),
            ("output", np.zeros(SHAPE, np.float16), TypeError),
            ("output", np.zeros((1, *SHAPE), np.float32), ValueError),
            ("dimension", 4, np.exceptions.AxisError),
        ],
    )
    def test_build_refuses(self, name, value, error):
        with raises(error, "softmax", name):
            SOFTMAX.complete(**{name: value}).build()

    def test_takes_floats_only(self):
        x = np.zeros(SHAPE, np.int32)
        with raises(TypeError, "softmax", "input"):
            SOFTMAX.complete(result=[], input=x, output=x.copy()).build()
