"""Average pooling: its results for every kind of window, layout and dtype."""

import itertools

import numpy as np
import pytest

import tensorops as to
from families.pool import reference
from support.expected import widen
from support.helpers import (
    FLOATS,
    HALVES,
    POOL_INTEGERS,
    SMALL_SIZES,
    around_powers_of_two,
    assert_conforms,
    assert_values,
    every_value,
    random_array,
    stored_in_order,
)

NO_PAD = (0, 0, 0, 0)
NHWC, NCHW = (0, 1, 2, 3), (0, 3, 1, 2)
COMMON_WINDOWS = [
    ((2, 2), (2, 2), NO_PAD),
    ((3, 3), (1, 1), (1, 1, 1, 1)),
    ((3, 3), (2, 2), (0, 1, 1, 0)),
]

every_dtype = pytest.mark.parametrize("dtype", FLOATS + POOL_INTEGERS)
every_float = pytest.mark.parametrize("dtype", FLOATS)
eight_bits = pytest.mark.parametrize("dtype", [np.dtype(np.int8), np.dtype(np.uint8)])


def check(x, kernel, stride, pad=NO_PAD, orders=(NHWC, NCHW), **options):
    """Check an NHWC array, stored both with interleaved channels and as planes."""
    expected = reference.avg_pool2d(x, kernel, stride, pad, **options)
    for order in orders:
        stored = stored_in_order(x, order)
        assert_conforms(expected, to.avg_pool2d, stored, kernel, stride, pad, **options)


def small_windows():
    """Yield every kernel, stride and pair of pads along one axis, for kernels up to 5."""
    for size, step in itertools.product(range(1, 6), range(1, 5)):
        for before, after in itertools.product(range(size), repeat=2):
            yield size, step, (before, after)


def random_zero_points(rng, dtype):
    return tuple(random_array(rng, 2, dtype).tolist()) if dtype.itemsize == 1 else (0, 0)


@every_dtype
class TestShapes:
    def test_every_small_window(self, rng, dtype):
        rows, columns = list(small_windows()), list(small_windows())
        rng.shuffle(columns)
        for (ky, sy, pad_y), (kx, sx, pad_x) in zip(rows, columns, strict=True):
            height = max(ky - sum(pad_y), 1) + rng.integers(8)
            width = max(kx - sum(pad_x), 1) + rng.integers(40)
            check(
                random_array(rng, (2, height, width, rng.choice([1, 3, 4, 19])), dtype),
                (ky, kx),
                (sy, sx),
                pad_y + pad_x,
                count_include_pad=bool(rng.integers(2)),
                quantization_info=random_zero_points(rng, dtype),
            )

    def test_channels(self, rng, dtype):
        for channels in [*SMALL_SIZES, *around_powers_of_two(7, 10), 5000]:
            x = random_array(rng, (1, 4, 5, channels), dtype)
            for window in COMMON_WINDOWS:
                check(x, *window, orders=[NHWC])

    def test_widths(self, rng, dtype):
        for width in [*SMALL_SIZES, *around_powers_of_two(7, 10, 12), 9001]:
            x = random_array(rng, (1, 4, width, 3), dtype)
            for kernel, stride, pad in COMMON_WINDOWS:
                if width + sum(pad[2:]) >= kernel[1]:
                    check(x, kernel, stride, pad)

    @pytest.mark.parametrize("channels", [1, 3, 20])
    def test_wide_and_tall_windows(self, rng, dtype, channels):
        x = random_array(rng, (1, 40, 75, channels), dtype)
        for size, step in itertools.product([7, 8, 16, 31], [1, 2, 5, 8, 33]):
            check(x, (size, size), (step, step), (size // 2, 1, 0, size - 1))

    def test_windows_of_thousands_along_one_axis(self, rng, dtype):
        x = random_array(rng, (1, 2, 9000, 2), dtype)
        for size, step in [(300, 7), (1025, 1025), (5000, 333), (9000, 1), (2, 4000)]:
            check(x, (2, size), (1, step), (0, 0, size // 3, 1))
            check(x.swapaxes(1, 2), (size, 2), (step, 1), (size // 3, 1, 0, 0))

    @pytest.mark.parametrize(
        "shape",
        [(3, 1, 1, 5), (4, 7, 7, 2048), (2, 13, 17, 70), (2, 224, 224, 3), (1, 256, 256, 1)],
        ids=str,
    )
    def test_global_window(self, rng, dtype, shape):
        check(random_array(rng, shape, dtype), shape[1:3], (1, 1))

    @pytest.mark.parametrize(
        "shape", [(1, 301, 203, 3), (3, 28, 28, 67), (3001, 4, 4, 3), (1, 3, 300, 200)], ids=str
    )
    def test_large_enough_for_threads(self, rng, dtype, shape):
        x = random_array(rng, shape, dtype)
        for window in COMMON_WINDOWS:
            check(x, *window, quantization_info=random_zero_points(rng, dtype))

    def test_every_axis_order(self, rng, dtype):
        orders = list(itertools.permutations(range(4)))
        for shape in [(3, 7, 19, 5), (1, 7, 19, 1), (2, 2, 1, 18)]:
            check(random_array(rng, shape, dtype), (3, 2), (2, 1), (1, 0, 0, 1), orders)

    def test_kernel_larger_than_the_image(self, rng, dtype):
        x = random_array(rng, (1, 2, 3, 5), dtype)
        for count_include_pad in [False, True]:
            check(x, (9, 40), (1, 1), (8, 8, 39, 39), count_include_pad=count_include_pad)

    def test_empty_batch(self, dtype):
        assert_values(
            to.avg_pool2d(np.zeros((0, 4, 6, 3), dtype), 2), np.zeros((0, 2, 3, 3)), dtype
        )


class TestFloats:
    @every_float
    def test_padding_is_counted_on_request_only(self, dtype, target):
        image = np.array([[1, 2], [3, 4]], dtype)
        assert_values(to.avg_pool2d(image, 3, 1, 1), np.full((2, 2), 2.5), dtype)
        counted = to.avg_pool2d(image, 4, 2, 1, count_include_pad=True)
        assert_values(counted, [[10 / 16]], dtype)

    @every_float
    @pytest.mark.parametrize("kernel", [(2, 2), (3, 3), (15, 15), (1, 60)], ids=str)
    def test_mean_squared_error(self, rng, dtype, kernel, target):
        x = rng.uniform(1, 2, (1, 40, 80, 3)).astype(dtype)
        _, value, tolerance = reference.avg_pool2d(x, kernel, (1, 1), NO_PAD)
        ksb = reference.tosa_ksb(dtype, kernel)
        error = (widen(to.avg_pool2d(x, kernel, 1)) - value) / (tolerance / (2 * ksb))
        assert np.mean(error**2) <= 1.6 * ksb

    @pytest.mark.parametrize("dtype", HALVES)
    def test_16_bits_are_summed_in_float32(self, dtype, target):
        assert_values(to.avg_pool2d(np.full((64, 64), 100, dtype), 64), [[100]], dtype)

    @pytest.mark.parametrize("dtype", HALVES)
    def test_16_bits_are_rounded_once_to_nearest_even(self, rng, dtype, target):
        # Sums of four such numbers, and their quarters, are exact in float32.
        x = rng.uniform(1, 16, (1, 64, 64, 3)).astype(dtype)
        exact = reference.avg_pool2d(x, (2, 2), (1, 1), NO_PAD).value
        assert_values(to.avg_pool2d(x, 2, 1), exact, dtype)

    @pytest.mark.parametrize("dtype", HALVES)
    def test_every_16_bit_value(self, dtype):
        check(every_value(dtype).reshape(1, 64, 64, 16), (1, 1), (1, 1))

    @pytest.mark.parametrize(("first", "mean"), [(np.nan, np.nan), (1e30, 5e29)])
    def test_no_running_sum(self, first, mean, target):
        y = to.avg_pool2d(np.array([[first, 1, 1, 1]], np.float32), (1, 2), 1)
        assert_values(y, [[mean, 1, 1]], np.float32)

    @every_float
    @pytest.mark.parametrize("channels", [1, 3, 17])
    def test_output_depends_on_its_own_window_only(self, rng, dtype, channels):
        x = random_array(rng, (1, 40, 70, channels), dtype)
        outliers = [np.nan, np.inf, -np.inf, 6e4 if dtype == np.float16 else 1e30] * 3
        x.flat[rng.choice(x.size, len(outliers), replace=False)] = outliers
        x[0, 0, -1, 0] = x[0, -1, 0, -1] = np.nan
        others = [((2, 2), (3, 3), NO_PAD), ((11, 17), (1, 1), (5, 5, 8, 8))]
        for window in COMMON_WINDOWS + others:
            check(x, *window)


class TestIntegers:
    def test_ties_round_away_from_zero(self, target):
        pairs = np.array([[2, 3], [-2, -3], [0, 1]], np.int8)
        assert_values(to.avg_pool2d(pairs, (1, 2)), [[3], [-3], [1]], np.int8)

    @pytest.mark.parametrize("dtype", POOL_INTEGERS)
    def test_rounding_for_every_small_divisor(self, dtype):
        # Row r has r cells that are one higher: every remainder, at both ends of the range.
        limits = np.iinfo(dtype)
        bases = np.array([limits.min, max(limits.min, -1), 0, limits.max - 1])
        for count in [*SMALL_SIZES, 127, 255, 256, 257, 258]:
            x = np.tri(count + 1, count, -1, dtype=int)[None, :, :, None] + bases
            check(x.astype(dtype), (1, count), (1, 1))

    @pytest.mark.parametrize("dtype", POOL_INTEGERS)
    @pytest.mark.parametrize("size", [2, 11, 12, 16, 17, 20, 256])
    def test_extreme_values_do_not_overflow(self, dtype, size, target):
        limits = np.iinfo(dtype)
        x = np.full((1, size, size, 2), [limits.min, limits.max], dtype)
        assert_values(to.avg_pool2d(x, size), x[:, :1, :1], dtype)

    def test_multiplier_and_shift_rather_than_division(self, target):
        # The true mean is just under 32766.5.
        count, total = 16_579, 543_235_803
        x = np.full((1, count), total // count, np.int16)
        x[0, : total % count] += 1
        assert_values(to.avg_pool2d(x, x.shape), [[32_767]], np.int16)

    @eight_bits
    def test_zero_points_shift_and_saturate(self, rng, dtype):
        limits = np.iinfo(dtype)
        x = random_array(rng, (1, 18, 20, 5), dtype)
        x[..., 0], x[..., 1] = limits.min, limits.max
        for zero_points in itertools.product([limits.min, 3, limits.max], repeat=2):
            for window in [*COMMON_WINDOWS, ((17, 17), (1, 1), (2, 2, 2, 2))]:
                check(x, *window, quantization_info=zero_points)

    @eight_bits
    def test_counted_padding_stands_for_real_zero(self, dtype, target):
        x = np.array([[50]], dtype)
        y = to.avg_pool2d(x, 2, 1, (1, 0, 1, 0), count_include_pad=True, quantization_info=(10, 5))
        assert_values(y, [[(50 - 10) // 4 + 5]], dtype)
