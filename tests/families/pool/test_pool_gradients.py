"""The gradients of the pools."""

import itertools

import numpy as np
import pytest

import tensorops as to
from families.pool import reference
from families.pool.reference import same_pad
from support.helpers import (
    FLOATS,
    SMALL_SIZES,
    assert_conforms,
    assert_matches,
    assert_same_bits,
    assert_values,
    raises,
    random_array,
    stored_in_order,
)

SPECIAL_VALUES = [-np.inf, -1, -0.0, 0.0, 1, np.inf, np.nan]

# Kernel, stride and pad. The windows tile, overlap, leave gaps, overhang and are cropped.
WINDOWS = [
    ((1, 1), (1, 1), (0, 0, 0, 0)),
    ((2, 2), (2, 2), (0, 0, 0, 0)),
    ((3, 3), (2, 2), (1, 1, 1, 1)),
    ((3, 3), (1, 1), (1, 1, 1, 1)),
    ((2, 2), (3, 4), (0, 1, 1, 0)),
    ((1, 5), (1, 2), (0, 0, 4, 3)),
    ((4, 1), (3, 1), (3, 0, 0, 0)),
    ((7, 9), (7, 9), (0, 0, 0, 0)),
    ((9, 11), (1, 1), (2, 8, 10, 1)),
    ((2, 70), (1, 3), (1, 0, 69, 67)),
]

every_float = pytest.mark.parametrize("dtype", FLOATS)


class AvgPoolGrad:
    """Gives the two pools' gradients one signature."""

    name, forward = "AvgPoolGrad", staticmethod(to.avg_pool2d)

    @staticmethod
    def call(module, x, grad, *window, **options):
        return module.avg_pool2d_grad(grad, x.shape, *window, **options)


class MaxPoolGrad:
    name, forward = "MaxPoolGrad", staticmethod(to.max_pool2d)

    @staticmethod
    def call(module, x, grad, *window, **options):
        return module.max_pool2d_grad(x, grad, *window, **options)


def check_pool(pool, rng, x, *window, **options):
    """Check an NHWC array, and the same one stored with its channels first."""
    grad = random_array(rng, pool.forward(x, *window).shape, x.dtype)
    expected = pool.call(reference, x, grad, *window, **options)
    for order in [(0, 1, 2, 3), (0, 3, 1, 2)]:
        stored = (stored_in_order(each, order) for each in (x, grad))
        assert_conforms(expected, pool.call, to, *stored, *window, **options)


@pytest.mark.parametrize("pool", [AvgPoolGrad, MaxPoolGrad])
class TestPools:
    @every_float
    def test_windows(self, rng, pool, dtype):
        for window, channels in itertools.product(WINDOWS, [1, 3, 19]):
            check_pool(pool, rng, random_array(rng, (2, 7, 9, channels), dtype), *window)

    @every_float
    def test_every_small_width_and_depth(self, rng, pool, dtype):
        for size, window in itertools.product(SMALL_SIZES, WINDOWS[1:3]):
            for shape in [(1, 3, 4, size), (1, 3, size + 1, 1)]:
                check_pool(pool, rng, random_array(rng, shape, dtype), *window)

    @every_float
    @pytest.mark.parametrize("shape", [(1, 301, 303, 1), (3, 30, 31, 35), (1, 2, 40_001, 2)])
    def test_large_enough_for_threads(self, rng, pool, dtype, shape):
        for window in WINDOWS[1:3]:
            check_pool(pool, rng, random_array(rng, shape, dtype), *window)

    @every_float
    @pytest.mark.parametrize("shape", [(2, 9, 37, 8), (1, 5, 150, 72), (2, 7, 9, 1024)], ids=str)
    def test_windows_apart_on_many_channels(self, rng, pool, dtype, shape):
        for window in [*WINDOWS[:2], WINDOWS[4], ((3, 3), (3, 3), (1, 0, 2, 2))]:
            x = random_array(rng, shape, dtype)
            grad = random_array(rng, pool.forward(x, *window).shape, dtype)
            out = np.full_like(x, np.nan)  # what no window covers must be written too
            pool.call(to, x, grad, *window, out=out)
            assert_matches(out, pool.call(reference, x, grad, *window))

    @every_float
    @pytest.mark.parametrize("special", [np.nan, np.inf])
    def test_special_gradient_stays_in_its_window(self, rng, pool, dtype, special):
        x = random_array(rng, (1, 7, 9, 3), dtype)
        for window in WINDOWS[:5]:
            grad = np.ones_like(pool.forward(x, *window))
            grad[0, 1, 1, 1] = special
            assert_conforms(pool.call(reference, x, grad, *window), pool.call, to, x, grad, *window)

    def test_shorthands_are_the_forward_functions(self, rng, pool):
        x = random_array(rng, (2, 7, 9, 3))
        for short, full in [
            ((2,), ((2, 2), (2, 2), (0, 0, 0, 0))),
            ((3, 2, (1, 2)), ((3, 3), (2, 2), (1, 1, 2, 2))),
            ((3, 2, "valid"), ((3, 3), (2, 2), (0, 0, 0, 0))),
            ((4, 2, "same"), ((4, 4), (2, 2), same_pad((7, 9), (4, 4), (2, 2)))),
        ]:
            grad = random_array(rng, pool.forward(x, *short).shape)
            assert_matches(pool.call(to, x, grad, *short), pool.call(reference, x, grad, *full))

    @pytest.mark.parametrize(
        ("layout", "convert"),
        [
            ("NCHW", lambda x: x.transpose(0, 3, 1, 2).copy()),
            ("HWC", lambda x: x[0]),
            ("CHW", lambda x: x[0].transpose(2, 0, 1).copy()),
            (None, lambda x: x[0, :, :, 0]),
        ],
    )
    def test_layouts(self, rng, pool, layout, convert):
        x, grad = random_array(rng, (2, 7, 9, 3)), random_array(rng, (2, 4, 5, 3))
        dtype, *arrays = pool.call(reference, x, grad, *WINDOWS[2])
        result = pool.call(to, convert(x), convert(grad), *WINDOWS[2], layout=layout)
        assert_matches(result, (dtype, *map(convert, arrays)))

    def test_every_element_of_out_is_written(self, rng, pool):
        x = random_array(rng, (2, 7, 9, 3))
        for window in WINDOWS:
            grad, out = random_array(rng, pool.forward(x, *window).shape), np.full_like(x, np.nan)
            pool.call(to, x, grad, *window, out=out)
            assert_same_bits(out, pool.call(to, x, grad, *window))

    def test_empty_batch(self, pool):
        x = np.zeros((0, 4, 4, 3))
        assert_values(pool.call(to, x, np.zeros((0, 2, 2, 3)), 2), x, np.float64)

    @pytest.mark.parametrize(
        ("grad_shape", "window", "field"),
        [
            ((1, 4, 4, 3), (2,), "grad"),
            ((2, 2, 2, 3), (2,), "grad"),
            ((1, 2, 2, 1), (2,), "grad"),
            ((2, 2), (2,), "grad"),
            ((1, 2, 2, 3), (0,), "kernel"),
            ((1, 2, 2, 3), (2, 0), "stride"),
            ((1, 4, 4, 3), (2, 2, 2), "pad"),
        ],
    )
    def test_refuses(self, pool, grad_shape, window, field):
        with raises(ValueError, pool.name, field):
            pool.call(to, np.zeros((1, 4, 4, 3)), np.zeros(grad_shape), *window)


class TestAvgPoolGrad:
    @every_float
    def test_count_include_pad(self, rng, dtype):
        for window in WINDOWS:
            x = np.zeros((2, 7, 9, 3), dtype)
            check_pool(AvgPoolGrad, rng, x, *window, count_include_pad=True)

    @pytest.mark.parametrize("shape", [(1, -4, 4, 3), (1, 1, 4, 4, 3), None, (4.0, 4.0)], ids=str)
    def test_refuses_input_shape(self, shape):
        with raises((TypeError, ValueError), "AvgPoolGrad", "input_shape"):
            to.avg_pool2d_grad(np.zeros((1, 2, 2, 3)), shape, 2)


class TestMaxPoolGrad:
    @every_float
    @pytest.mark.parametrize("values", [[0, 1], [-np.inf], [-0.0, 0.0], SPECIAL_VALUES], ids=str)
    def test_ties_and_special_values(self, rng, dtype, values):
        x = rng.choice(values, (2, 7, 9, 19)).astype(dtype)
        for window in WINDOWS:
            check_pool(MaxPoolGrad, rng, x, *window)

    def test_first_maximum_in_row_major_order_takes_it(self):
        x = np.array([[0.0, 1], [1, 1]])
        for stored in [x, np.asfortranarray(x)]:
            assert_values(to.max_pool2d_grad(stored, [[5.0]], 2), [[0, 5], [0, 0]], np.float64)
