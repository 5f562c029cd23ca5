"""Steps in which a careless formula would overflow, underflow or lose its digits."""

from functools import partial

import numpy as np
import pytest
from ml_dtypes import finfo

import tensorops as to
from support.helpers import BFLOAT16, FLOATS, FULL_FLOATS
from tensorops import optim

DIVIDING = {
    "Adam": optim.Adam,
    "Nesterov": partial(optim.Adam, use_nesterov=True),
    "forgetful Adam": partial(optim.Adam, beta2=0),
    "RMSProp": optim.RMSProp,
    "forgetful RMSProp": partial(optim.RMSProp, rho=0),
    "Adagrad": partial(optim.Adagrad, initial_accumulator_value=1e-320),
}

every_dividing = pytest.mark.parametrize("make", DIVIDING.values(), ids=DIVIDING)

pytestmark = pytest.mark.usefixtures("target")


def path(make, grads, dtype=np.float32, **settings):
    """Return the values that a parameter of 1 takes."""
    param = np.ones((), dtype)
    optimizer = make([param], **settings)
    return [optimizer.step([np.array(grad, dtype)]) or float(param) for grad in grads]


def assert_as_in_float64(make, grads, **settings):
    expected = path(make, grads, np.float64, **settings)
    np.testing.assert_allclose(path(make, grads, **settings), expected, rtol=1e-6)


class TestLargeGradients:
    @pytest.mark.parametrize(("dtype", "large"), [(np.float32, 1e20), (np.float64, 1e155)])
    def test_adam_when_only_the_square_overflows(self, dtype, large):
        actual = path(optim.Adam, [large, 1, 1], dtype)
        np.testing.assert_allclose(actual, [0.999, 0.9983299, 0.9978120], rtol=2e-7)

    def test_rms_prop_when_only_the_square_overflows(self):
        assert_as_in_float64(optim.RMSProp, [5e19, 1, 1], lr=0.1)

    @every_dividing
    @pytest.mark.parametrize("dtype", [*FULL_FLOATS, BFLOAT16])
    def test_parameter_stays_where_its_squares_overflow(self, make, dtype):
        most = float(finfo(dtype).max)
        assert path(make, [most] * 20 + [-most, 1, 0], dtype, lr=100) == [1] * 23

    def test_float16_state_that_overflows(self):
        var, m, v = np.array([[1], [0], [0]], np.float16)
        for grad in [60000, 1, 1]:
            to.apply_adam(var, m, v, 0.5, 0.75, 0.25, 0.5, 0.75, 0, np.array([grad], np.float16))
        assert (var, m, v) == (0.75, 7500, np.inf)

    def test_small_square_is_not_lost_beside_a_forgotten_one(self):
        assert path(optim.RMSProp, [2**20, 1], lr=0.25, rho=0, epsilon=0) == [0.75, 0.5]

    def test_power_sign_when_only_the_power_overflows(self):
        assert_as_in_float64(optim.PowerSign, [-1, -1], lr=1e-40, base=1e40)


class TestSlowDecay:
    def test_adam(self):
        actual = path(optim.Adam, [1, 1, 1], lr=1, beta2=0.999999)
        np.testing.assert_allclose(actual[-1], -1.99998, rtol=2e-6)

    @pytest.mark.parametrize("decay", [0.999999, 1 - 1e-9])
    @pytest.mark.parametrize(
        ("kind", "name"),
        [
            (optim.Adam, "beta1"),
            (optim.Adam, "beta2"),
            (optim.RMSProp, "rho"),
            (optim.AddSign, "beta"),
            (optim.PowerSign, "beta"),
        ],
    )
    def test_float32_follows_float64(self, kind, name, decay):
        params = [np.zeros(1, np.float32), np.zeros(1)]
        optimizer = kind(params, 1, **{name: decay})
        for _ in range(3):
            optimizer.step([[1e4]] * 2)
        np.testing.assert_allclose(*params, rtol=1e-6)
        state = optimizer.state_dict()
        for key in [key for key in state if key.endswith("[0]")]:
            np.testing.assert_allclose(state[key], state[key.replace("0", "1")], rtol=1e-6)


@every_dividing
class TestTinyDivisors:
    @pytest.mark.parametrize("dtype", FLOATS)
    @pytest.mark.parametrize("epsilon", [1e-40, 1e-60, 1e-320])
    def test_gradient_of_0_moves_nothing(self, make, dtype, epsilon):
        assert path(make, [0, 0], dtype, lr=0.1, epsilon=epsilon) == [1, 1]

    @pytest.mark.parametrize(("dtype", "tiny"), [(np.float32, 1e-22), (np.float64, 1e-160)])
    @pytest.mark.parametrize("epsilon", [0, 1e-320, 1e-40])
    def test_square_that_underflows_makes_no_leap(self, make, dtype, tiny, epsilon):
        assert 0.9 <= path(make, [tiny] * 3, dtype, lr=0.01, epsilon=epsilon)[-1] <= 1


@pytest.mark.parametrize("dtype", FLOATS)
def test_adagrad_keeps_a_tiny_start(dtype):
    assert path(DIVIDING["Adagrad"], [0], dtype, lr=0.1) == [1]
