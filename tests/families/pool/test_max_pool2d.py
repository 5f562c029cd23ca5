"""Max pooling: its results for every kind of window, layout and dtype, and its arguments."""

import itertools

import numpy as np
import pytest
from ml_dtypes import finfo

import tensorops as to
from families.pool import reference
from families.pool.test_avg_pool2d import COMMON_WINDOWS, NCHW, NHWC, NO_PAD, small_windows
from support.expected import is_integer
from support.helpers import (
    FLOATS,
    HALVES,
    INTEGERS,
    POOL_INTEGERS,
    SMALL_SIZES,
    around_powers_of_two,
    assert_conforms,
    assert_matches,
    assert_values,
    every_value,
    raises,
    random_array,
    stored_in_order,
    with_fields,
)

every_dtype = pytest.mark.parametrize("dtype", FLOATS + INTEGERS)
NAN_MODES = ["PROPAGATE", "IGNORE"]


def check(x, kernel, stride, pad=NO_PAD, orders=(NHWC, NCHW), **options):
    """Check an NHWC array, stored both with interleaved channels and as planes."""
    expected = reference.max_pool2d(x, kernel, stride, pad, **options)
    for order in orders:
        stored = stored_in_order(x, order)
        assert_conforms(expected, to.max_pool2d, stored, kernel, stride, pad, **options)


@every_dtype
class TestShapes:
    def test_every_small_window(self, rng, dtype):
        rows, columns = list(small_windows()), list(small_windows())
        rng.shuffle(columns)
        for (ky, sy, pad_y), (kx, sx, pad_x) in zip(rows, columns, strict=True):
            height = max(ky - sum(pad_y), 1) + rng.integers(8)
            width = max(kx - sum(pad_x), 1) + rng.integers(40)
            x = random_array(rng, (2, height, width, rng.choice([1, 3, 4, 19])), dtype)
            check(x, (ky, kx), (sy, sx), pad_y + pad_x, nan_mode=NAN_MODES[rng.integers(2)])

    def test_channels_and_widths(self, rng, dtype):
        for size in [*SMALL_SIZES, *around_powers_of_two(7, 10), 5000]:
            for window in COMMON_WINDOWS:
                check(random_array(rng, (1, 4, 5, size), dtype), *window, orders=[NHWC])
                check(random_array(rng, (1, 4, size + 1, 3), dtype), *window)

    def test_large_windows(self, rng, dtype):
        x = random_array(rng, (1, 40, 75, 3), dtype)
        for size, step in itertools.product([7, 16, 31], [1, 2, 8, 33]):
            check(x, (size, size), (step, step), (size // 2, 1, 0, size - 1))
        x = random_array(rng, (1, 2, 9000, 2), dtype)
        for size, step in [(300, 7), (5000, 333), (9000, 1), (2, 4000)]:
            check(x, (2, size), (1, step), (0, 0, size // 3, 1))
            check(x.swapaxes(1, 2), (size, 2), (step, 1), (size // 3, 1, 0, 0))

    def test_global_window(self, rng, dtype):
        for shape in [(3, 1, 1, 5), (2, 7, 7, 2048), (2, 13, 17, 70), (1, 224, 224, 3)]:
            check(random_array(rng, shape, dtype), shape[1:3], (1, 1))

    def test_large_enough_for_threads(self, rng, dtype):
        for shape in [(1, 301, 203, 3), (3, 28, 28, 67), (3001, 4, 4, 3)]:
            for window in COMMON_WINDOWS:
                check(random_array(rng, shape, dtype), *window)

    def test_every_axis_order(self, rng, dtype):
        orders = list(itertools.permutations(range(4)))
        for shape in [(3, 7, 19, 5), (1, 7, 19, 1), (2, 2, 1, 18)]:
            check(random_array(rng, shape, dtype), (3, 2), (2, 1), (1, 0, 0, 1), orders)

    def test_padding_never_takes_part(self, dtype):
        lowest = np.iinfo(dtype).min if is_integer(dtype) else finfo(dtype).min
        check(np.full((1, 2, 3, 5), lowest, dtype), (9, 40), (1, 1), (8, 8, 39, 39))

    def test_empty_batch(self, dtype):
        assert to.max_pool2d(np.zeros((0, 4, 6, 3), dtype), 2).shape == (0, 2, 3, 3)


def test_bool(rng):
    for channels in (1, 3, 70):
        x = rng.random((2, 9, 41, channels)) < 0.1
        for window in [*COMMON_WINDOWS, ((9, 41), (1, 1)), ((1, 17), (1, 5))]:
            check(x, *window)


def test_a_list_of_ints_keeps_every_digit():
    assert_values(to.max_pool2d([[2**62, 2**62 + 1, -2, -1]], (1, 2)), [[2**62 + 1, -1]], np.int64)


@pytest.mark.parametrize("dtype", HALVES + POOL_INTEGERS)
@pytest.mark.parametrize("nan_mode", NAN_MODES)
def test_every_value(rng, dtype, nan_mode):
    values = every_value(dtype)
    for others in np.roll(values, 1), rng.permutation(values):
        x = np.stack([values, others]).reshape(1, 2, -1, 16)
        check(x, (2, 1), (1, 1), nan_mode=nan_mode)
        check(x, (1, 2), (1, 2), nan_mode=nan_mode)


@pytest.mark.parametrize("dtype", FLOATS)
class TestSpecialValues:
    def test_nan_modes(self, dtype, target):
        x = np.array([[np.nan, 1, 1, np.nan, np.nan, np.nan, -np.inf, -np.inf, np.nan, -np.inf]])
        x, nan, inf = x.astype(dtype), np.nan, np.inf
        assert_values(to.max_pool2d(x, (1, 2)), [[nan, nan, nan, -inf, nan]], dtype)
        assert_values(to.max_pool2d(x, (1, 2), nan_mode="IGNORE"), [[1, 1, nan, -inf, -inf]], dtype)

    @pytest.mark.parametrize("nan_mode", NAN_MODES)
    @pytest.mark.parametrize("share", [0.02, 0.5, 0.97])
    def test_anywhere_in_a_window(self, rng, dtype, nan_mode, share):
        tiny = float(finfo(dtype).smallest_subnormal)
        for channels in (1, 3, 37):
            shape = (2, 9, 41, channels)
            x = rng.choice([-np.inf, -1, -tiny, -0.0, 0.0, tiny, 2 * tiny, np.inf], shape)
            x = np.where(rng.random(shape) < share, rng.choice([np.nan, -np.nan], shape), x)
            for window in [*COMMON_WINDOWS, ((9, 41), (1, 1)), ((1, 17), (1, 5))]:
                check(x.astype(dtype), *window, nan_mode=nan_mode)


class TestArguments:
    X = random_array(np.random.default_rng(1), (1, 5, 7, 3), np.int8)

    def builder(self, **changes):
        fields = {"output": np.int8, "input": self.X, "kernel": (3, 3), "stride": (2, 2)}
        return with_fields(to.MaxPool2dOperationBuilder(), **fields | {"pad": NO_PAD} | changes)

    @pytest.mark.parametrize(
        ("arguments", "window"),
        [
            ((2,), ((2, 2), (2, 2), NO_PAD)),
            (((2, 3), 1, (1, 2)), ((2, 3), (1, 1), (1, 1, 2, 2))),
            ((3, (1, 2), "valid"), ((3, 3), (1, 2), NO_PAD)),
            ((2, 2, "same"), ((2, 2), (2, 2), (0, 1, 0, 1))),
        ],
    )
    def test_shorthands(self, arguments, window):
        assert_matches(to.max_pool2d(self.X, *arguments), reference.max_pool2d(self.X, *window))

    @pytest.mark.parametrize(
        ("layout", "arrange"),
        [
            ("NCHW", lambda x: x.transpose(NCHW)),
            ("HWC", lambda x: x[0]),
            ("CHW", lambda x: x.transpose(NCHW)[0]),
            (None, lambda x: x[0, ..., 0]),
        ],
    )
    def test_layouts(self, layout, arrange):
        y = to.max_pool2d(arrange(self.X).copy(), (2, 3), layout=layout)
        assert_values(y, arrange(to.max_pool2d(self.X, (2, 3))), np.int8)

    def test_builder(self):
        operation = self.builder().build()
        window = {"kernel": [3, 3], "stride": [2, 2], "pad": [0, 0, 0, 0]}
        assert operation.attrs == window | {"nan_mode": "PROPAGATE"}
        assert operation.output().type == to.TensorType((1, 2, 3, 3), np.int8)
        assert_matches(operation.run(), reference.max_pool2d(self.X, **window))

    @pytest.mark.parametrize(
        ("changes", "error", "field"),
        [
            ({"kernel": (0, 1)}, ValueError, "kernel"),
            ({"kernel": (6, 1)}, ValueError, "kernel"),
            ({"stride": (2**32 + 1, 1)}, ValueError, "stride"),
            ({"pad": (-1, 1, 0, 0)}, ValueError, "pad"),
            ({"pad": (3, 1, 0, 0)}, ValueError, "pad"),
            ({"kernel": (2, 2)}, ValueError, "crop"),
            ({"nan_mode": "omit"}, ValueError, "nan_mode"),
            ({"nan_mode": 1}, TypeError, "nan_mode"),
            ({"input": X[0]}, ValueError, "input"),
            ({"output": np.int16}, TypeError, "output"),
            ({"output": to.TensorType((1, 2, 3, 4), np.int8)}, ValueError, "output"),
        ],
    )
    def test_errors(self, changes, error, field):
        with raises(error, "max_pool2d", field):
            self.builder(**changes).build()
