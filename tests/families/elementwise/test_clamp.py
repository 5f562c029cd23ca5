"""Clamp: its results, broadcasting, and the conversion of bounds."""

import itertools

import numpy as np
import pytest
from ml_dtypes import finfo

import tensorops as to
from families.elementwise import reference
from support.helpers import (
    ARRANGEMENTS,
    BFLOAT16,
    FLOATS,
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
)

every_dtype = pytest.mark.parametrize("dtype", FLOATS + INTEGERS)
every_float = pytest.mark.parametrize("dtype", FLOATS)
every_integer = pytest.mark.parametrize("dtype", INTEGERS)


@pytest.fixture(params=["number", "0-d", "array"])
def as_bound(request):
    """Give a bound as a Python number, or in an array of the dtype that NumPy picks for it."""
    forms = {
        "number": lambda value: value,
        "0-d": np.array,
        "array": lambda value: np.array([value]),
    }
    return forms[request.param]


def check(x, min=None, max=None):
    assert_conforms(reference.clamp(x, min, max), to.clamp, x, min, max)


@every_dtype
class TestShapes:
    def test_lengths(self, rng, dtype):
        for length in [0, *SMALL_SIZES, *around_powers_of_two(7, 8, 12)]:
            x, low, high = random_array(rng, (3, length), dtype)
            check(x, *sorted(random_array(rng, 2, dtype)))
            check(x, low, high)

    def test_every_broadcast_form(self, rng, dtype):
        shapes = [(), (1,), (19,), (5, 1), (3, 1, 1), (3, 1, 19), (3, 5, 19)]
        arrays = [[random_array(rng, shape, dtype) for shape in shapes] for _ in range(3)]
        for x, low, high in itertools.product(arrays[0], [None, *arrays[1]], [None, *arrays[2]]):
            assert_matches(to.clamp(x, low, high), reference.clamp(x, low, high))

    def test_bounds_for_each_row_or_column(self, rng, dtype):
        for columns in SMALL_SIZES:
            x = random_array(rng, (37, columns), dtype)
            check(x, x[0], x[1])
            check(x, x[:, :1], x[2])

    @pytest.mark.parametrize("shape", [(1, 300_001), (100_001, 3), (301, 1001)], ids=str)
    def test_large_enough_for_threads(self, rng, dtype, shape):
        x, low, high = random_array(rng, (3, *shape), dtype)
        for bounds in [(low[0, 0], None), (None, high), (low, high), (low[0], high[:, :1])]:
            check(x, *bounds)

    def test_no_bounds_gives_a_copy(self, rng, dtype):
        x = random_array(rng, (3, 5), dtype)
        y = to.clamp(x)
        assert_same_bits(y, x)
        assert not np.shares_memory(x, y)

    def test_crossed_bounds_give_max(self, dtype, as_bound, target):
        y = to.clamp(np.array([1, 3, 9], dtype), as_bound(5), as_bound(2))
        assert_values(y, [2, 2, 2], dtype)


@pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
@pytest.mark.parametrize("bound_dtype", [np.dtype(np.float32), np.dtype(np.float64)])
def test_bounds_in_any_arrangement(rng, arrange, bound_dtype):
    x, low, high = random_array(rng, (3, 4, 5, 37))
    check(x, arrange(low.astype(bound_dtype)), high)
    check(arrange(x).astype(np.float32), low[0], arrange(high[0].astype(bound_dtype)))


@pytest.mark.parametrize("name", ["min", "max"])
def test_out_may_overlap_a_bound(rng, name):
    x, out = random_array(rng, (2, 40, 50))
    for bound in [out, out[0], out[::-1], out[:, :1], out[3, 3, ...]]:
        out[...] = random_array(rng, out.shape)
        expected = reference.clamp(x, **{name: bound})
        assert_matches(to.clamp(x, **{name: bound}, out=out), expected)


def test_out_has_the_broadcast_shape():
    x, low = np.zeros(3), np.ones((2, 1))
    assert_values(to.clamp(x, low, out=np.empty((2, 3))), np.ones((2, 3)), np.float64)
    with raises(ValueError, "clamp", "out"):
        to.clamp(x, low, out=x)


class TestSpecialValues:
    @every_float
    def test_nan_passes_through(self, dtype, target):
        assert_values(to.clamp(np.array([np.nan, 5, -5], dtype), 0, 1), [np.nan, 1, 0], dtype)

    @every_float
    def test_every_combination(self, dtype):
        info = finfo(dtype)
        magnitudes = np.array([info.smallest_subnormal, 1, info.max, np.inf, np.nan], dtype)
        values = np.concatenate([magnitudes, -magnitudes, np.zeros(1, dtype)])
        check(*(axis.ravel() for axis in np.meshgrid(values, values, values)))
        for low, high in itertools.product([None, *values], repeat=2):
            check(np.tile(values, 7), low, high)

    @every_float
    @pytest.mark.parametrize("zero", [0.0, -0.0])
    def test_zero_in_range_keeps_its_sign(self, dtype, zero, target):
        x = np.full(37, zero, dtype)
        for low, high in [(-zero, 1), (-1, -zero)]:
            assert_same_bits(to.clamp(x, low, high), x)
            assert_same_bits(to.clamp(x, np.full_like(x, low), np.full_like(x, high)), x)

    @pytest.mark.parametrize("dtype", HALVES)
    def test_every_16_bit_value(self, rng, dtype):
        x = every_value(dtype)
        for bounds in [(-2, 3), (-3, -2), (2, None), (None, -2), (rng.permutation(x), None)]:
            check(x, *bounds)

    @every_integer
    def test_ends_of_the_integer_range(self, dtype):
        limits = np.iinfo(dtype)
        middle = (limits.min + limits.max) // 2
        values = [limits.min, limits.min + 1, middle, middle + 1, limits.max - 1, limits.max]
        for low, high in itertools.product(values, repeat=2):
            check(np.array(values * 12, dtype), low, high)


class TestBoundsOnFloats:
    @staticmethod
    def converted(bound, dtype):
        """Return what a bound becomes, which must be the same as a min and as a max."""
        as_min = to.clamp(np.array([-np.inf], dtype), min=bound)
        assert_same_bits(to.clamp(np.array([np.inf], dtype), max=bound), as_min)
        assert as_min.dtype == dtype
        return float(as_min[0])

    @every_float
    @pytest.mark.parametrize("bound_dtype", FLOATS + INTEGERS)
    def test_result_keeps_the_inputs_dtype(self, dtype, bound_dtype):
        assert self.converted(bound_dtype.type(3), dtype) == 3
        assert self.converted(np.array([3], bound_dtype), dtype) == 3

    @pytest.mark.parametrize("dtype", [*HALVES, np.dtype(np.float32)])
    @pytest.mark.parametrize("sign", [1, -1])
    def test_rounds_once_to_nearest_even(self, dtype, sign, as_bound):
        eps = float(finfo(dtype).eps)
        for steps, rounded in [(0.4, 0), (0.5, 0), (0.5 + 2**-25, 1), (1.5 - 2**-25, 1), (1.5, 2)]:
            bound = as_bound(sign * (1 + steps * eps))
            assert self.converted(bound, dtype) == sign * (1 + rounded * eps)

    @pytest.mark.parametrize("dtype", [BFLOAT16, np.dtype(np.float32)])
    def test_large_integer_rounds_once(self, dtype, as_bound):
        step = 2 ** (60 - finfo(dtype).nmant)
        assert self.converted(as_bound(2**60 + step // 2 + 1), dtype) == 2**60 + step

    @pytest.mark.parametrize("dtype", [*HALVES, np.dtype(np.float32)])
    @pytest.mark.parametrize("sign", [1, -1])
    def test_stays_non_zero_and_finite(self, dtype, sign, as_bound):
        info = finfo(dtype)
        smallest = float(info.smallest_subnormal)
        assert self.converted(as_bound(sign * 1e-300), dtype) == sign * smallest
        assert self.converted(as_bound(sign * 1e300), dtype) == sign * float(info.max)
        assert self.converted(as_bound(sign * np.inf), dtype) == sign * np.inf

    @every_float
    @pytest.mark.parametrize("sign", [1, -1])
    def test_integer_beyond_64_bits(self, dtype, sign):
        largest = float(finfo(dtype).max)
        assert self.converted(sign * 2**100, dtype) == sign * min(2**100, largest)
        assert self.converted(sign * 10**400, dtype) == sign * largest


class TestBoundsOnIntegers:
    @every_integer
    def test_bound_that_cannot_bind_is_dropped(self, dtype, as_bound):
        limits = np.iinfo(dtype)
        x = np.array([limits.min, 7, limits.max], dtype)
        bounds = [(-np.inf, np.inf), (-1e30, 1e30), (-(2**63), 2**64 - 1)]
        if dtype.itemsize < 8:
            bounds += [(limits.min - 5, limits.max + 45), (limits.min - 0.5, limits.max + 0.5)]
        for low, high in bounds:
            assert_same_bits(to.clamp(x, as_bound(low), as_bound(high)), x)
        assert_same_bits(to.clamp(x, -(10**400), 10**400), x)

    @every_integer
    def test_bound_that_cannot_be_met_is_refused(self, dtype, as_bound):
        limits = np.iinfo(dtype)
        below = -(2.0**64) if dtype == np.int64 else limits.min - 1
        unmet = {
            "min": [0.5, np.nan, np.inf, float(limits.max + 1), min(2.0**64, limits.max + 1)],
            "max": [0.5, np.nan, -np.inf, -1e30, below],
        }
        for name, values in unmet.items():
            for value in values:
                with raises(ValueError, "clamp", name):
                    to.clamp(np.zeros(3, dtype), **{name: as_bound(value)})

    @pytest.mark.parametrize(("name", "value"), [("min", 2**64 + 1), ("max", -(2**64) + 1)])
    @every_integer
    def test_integer_beyond_64_bits_does_not_wrap(self, dtype, name, value):
        with raises(ValueError, "clamp", name):
            to.clamp(np.zeros(3, dtype), **{name: value})

    @every_integer
    @pytest.mark.parametrize("bound_dtype", FLOATS + INTEGERS)
    def test_whole_number_of_any_dtype(self, dtype, bound_dtype):
        y = to.clamp(np.array([0, 3, 9], dtype), bound_dtype.type(2), np.full(3, 5, bound_dtype))
        assert_values(y, [2, 3, 5], dtype)

    def test_array_is_converted_element_by_element(self):
        x = np.array([0, 7, 255], np.uint8)
        assert_values(to.clamp(x, [-5, 9, -np.inf], [300, 1000, 200]), [0, 9, 200], np.uint8)

    def test_one_bad_element_is_refused_before_any_write(self):
        x, low = np.zeros(300_000, np.uint8), np.ones(300_000, np.int16)
        low[-1] = 300
        with raises(ValueError, "clamp", "min"):
            to.clamp(x, low, out=x)
        assert not x.any()

    @pytest.mark.parametrize("dtype", [np.int64, np.uint64])
    def test_64_bit_bound_is_exact(self, dtype, as_bound):
        assert_values(to.clamp(np.zeros(1, dtype), as_bound(2**62 + 1)), [2**62 + 1], dtype)


class TestRefuses:
    def test_booleans(self):
        with raises(TypeError, "clamp", "input"):
            to.clamp(np.zeros(3, bool), 0, 1)

    @pytest.mark.parametrize("name", ["min", "max"])
    @pytest.mark.parametrize(
        ("bound", "error"),
        [
            (1j, TypeError),
            ("1", TypeError),
            (np.ones(3, complex), TypeError),
            (np.ma.ones(3), TypeError),
            (np.ones(2), ValueError),
        ],
    )
    def test_bound(self, name, bound, error):
        with raises(error, "clamp", name):
            to.clamp(np.zeros(3), **{name: bound})

    def test_bounds_that_do_not_broadcast_with_each_other(self):
        with raises(ValueError, "clamp", "min", "max"):
            to.clamp(np.zeros(1), np.zeros(2), np.zeros(3))

    def test_at_build_rather_than_at_run(self):
        with raises(ValueError, "clamp", "min"):
            to.TensorClampBuilder(np.zeros(3, np.uint8)).min(300).build()
