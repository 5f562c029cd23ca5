"""The gradient of softmax."""

import itertools

import numpy as np
import pytest

import tensorops as to
from families.softmax import reference
from families.softmax.samples import row_shapes
from support.helpers import (
    FLOATS,
    assert_conforms,
    assert_same_bits,
    assert_values,
    raises,
    random_array,
)

every_float = pytest.mark.parametrize("dtype", FLOATS)


def check(name, *args, **options):
    assert_conforms(getattr(reference, name)(*args, **options), getattr(to, name), *args, **options)


class TestSoftmaxGrad:
    @every_float
    @pytest.mark.parametrize("kind", ["short", "medium", "long"])
    def test_lanes(self, rng, dtype, kind):
        for shape in row_shapes(kind):
            x, grad = random_array(rng, (2, *shape), dtype)
            check("softmax_grad", to.softmax(x, 1), grad, 1)

    @every_float
    def test_lane_that_is_hard_to_sum(self, dtype):
        y, grad = np.full((2, 200_001), 2**-12, dtype), np.full((2, 200_001), 0.1, dtype)
        check("softmax_grad", y, grad, 1)
        check("softmax_grad", y.T.copy(), grad.T.copy(), 0)

    @every_float
    @pytest.mark.parametrize("special", [np.inf, -np.inf, np.nan])
    def test_masked_places_contribute_nothing(self, rng, dtype, special):
        result = to.softmax_grad(np.array([0.25, 0.75, 0], dtype), np.array([1, 0, special], dtype))
        assert_values(result, [0.1875, -0.1875, 0], dtype)
        for length in [3, 37, 1000, 200_001]:
            x, grad = random_array(rng, (2, 5, length), dtype)
            y = to.softmax(x, where=x > -1)
            grad[y == 0] = special
            check("softmax_grad", y, grad, 1)
            check("softmax_grad", y.T.copy(), grad.T.copy(), 0)

    @every_float
    def test_special_values_stay_in_their_lane(self, rng, dtype):
        y, grad = to.softmax(random_array(rng, (9, 37), dtype)), random_array(rng, (9, 37), dtype)
        grad[1, 0], grad[3, -1], y[5, 20], y[7] = np.nan, np.inf, np.nan, 0
        check("softmax_grad", y, grad, 1)
        check("softmax_grad", y.T.copy(), grad.T.copy(), 0)

    @every_float
    @pytest.mark.parametrize("kind", ["short", "medium", "long"])
    def test_in_place(self, rng, dtype, kind, target):
        for shape, overwritten in itertools.product(row_shapes(kind), [0, 1]):
            operands = random_array(rng, (2, *shape), dtype)
            expected = to.softmax_grad(*operands, 1)
            assert_same_bits(to.softmax_grad(*operands, 1, out=operands[overwritten]), expected)

    @pytest.mark.parametrize("shape", [(0,), (0, 3), (3, 0)], ids=str)
    def test_empty(self, shape):
        check("softmax_grad", np.zeros(shape), np.zeros(shape))

    def test_axis_out_of_range(self):
        with raises(np.exceptions.AxisError, "SoftmaxGrad", "axis"):
            to.softmax_grad(np.ones(3), np.ones(3), 1)
