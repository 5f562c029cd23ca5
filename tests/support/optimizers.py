"""Optimizers and parameters for the tests of tensorops.optim."""

from functools import partial

import numpy as np
import pytest

from support.helpers import BFLOAT16, assert_same_bits, random_array
from tensorops import optim

# Each takes the parameters. No setting has its default, so that none can be ignored unnoticed.
OPTIMIZERS = {
    "PowerSign": partial(
        optim.PowerSign, lr=0.05, base=2, beta=0.75, sign_decay=optim.linear_decay(8)
    ),
    "AddSign": partial(optim.AddSign, lr=0.05, alpha=1.5, beta=0.75, sign_decay=0.5),
    "SGD": partial(optim.SGD, lr=0.05 * optim.cosine_decay(8)),
    "Nesterov": partial(optim.SGD, lr=0.05, momentum=0.75, use_nesterov=True),
    "Adam": partial(optim.Adam, lr=0.05, beta1=0.75, beta2=0.5, epsilon=0.01, use_nesterov=True),
    "RMSProp": partial(optim.RMSProp, lr=0.05, rho=0.75, momentum=0.5, epsilon=0.01),
    "Adagrad": partial(optim.Adagrad, lr=0.05, initial_accumulator_value=2, epsilon=0.01),
}

every_optimizer = pytest.mark.parametrize("make", OPTIMIZERS.values(), ids=OPTIMIZERS)


def mixed_arrays(seed=0):
    """Return a dict with an array of each dtype, among them a 0-d and an empty one."""
    rng = np.random.default_rng(seed)
    return {
        "weight": random_array(rng, (3, 37)),
        "bias": random_array(rng, 5, np.float64),
        "half": random_array(rng, 37, np.float16),
        "brain": random_array(rng, (2, 5), BFLOAT16),
        "gain": random_array(rng, ()),
        "unused": random_array(rng, (0, 3)),
    }


def train(optimizer, steps):
    """Take steps on mixed_arrays, with gradients that depend on the optimizer's count alone."""
    for _ in range(steps):
        optimizer.step(mixed_arrays(1 + optimizer.steps))
    return optimizer


def snapshot(optimizer):
    """Return copies of everything that a step changes."""
    params = optimizer.params
    named = params.items() if isinstance(params, dict) else enumerate(params)
    state = optimizer.state_dict()
    del state["optimizer"]
    return state | {("params", key): np.array(param) for key, param in named}


def assert_same_arrays(actual, expected):
    assert actual.keys() == expected.keys()
    for key in expected:
        assert_same_bits(actual[key], expected[key])
