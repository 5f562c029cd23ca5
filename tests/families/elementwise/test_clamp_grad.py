"""The gradient of clamp."""

import itertools

import numpy as np
import pytest

import tensorops as to
from families.elementwise import reference
from support.helpers import (
    FLOATS,
    SMALL_SIZES,
    assert_conforms,
    assert_values,
    random_array,
)

SPECIAL_VALUES = [-np.inf, -1, -0.0, 0.0, 1, np.inf, np.nan]

every_float = pytest.mark.parametrize("dtype", FLOATS)


def check(name, *args, **options):
    assert_conforms(getattr(reference, name)(*args, **options), getattr(to, name), *args, **options)


class TestClampGrad:
    @every_float
    @pytest.mark.parametrize("bounds", [(None, None), (0, None), (None, 1), (-2, 3), (3, -2)])
    def test_lengths(self, rng, dtype, bounds):
        for length in [0, *SMALL_SIZES, 200_001]:
            check("clamp_grad", *random_array(rng, (2, length), dtype), *bounds)

    @every_float
    def test_special_values(self, dtype):
        x, grad = np.meshgrid(*[np.array(SPECIAL_VALUES, dtype)] * 2)
        for bounds in itertools.product([None, *SPECIAL_VALUES], repeat=2):
            check("clamp_grad", x, grad, *bounds)

    def test_is_relus_gradient(self):
        assert_values(to.clamp_grad([-1.0, 0.0, 2.0], [5.0, 6.0, 7.0], 0), [0, 0, 7], np.float64)

    @every_float
    def test_array_bounds_broadcast(self, rng, dtype):
        x, grad = random_array(rng, (2, 5, 37), dtype)
        for shapes in itertools.product([(), (37,), (5, 1), (5, 37)], repeat=2):
            low, high = (random_array(rng, shape, dtype) for shape in shapes)
            check("clamp_grad", x, grad, low, high)

    @every_float
    def test_bounds_are_rounded_as_clamp_rounds_them(self, dtype):
        at_bounds = to.clamp(np.array([-9, 9], dtype), 0.1, 0.7)
        assert_values(to.clamp_grad(at_bounds, np.ones(2, dtype), 0.1, 0.7), [0, 0], dtype)
