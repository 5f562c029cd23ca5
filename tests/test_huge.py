"""Arrays of more than 2**31 elements. Set TENSOROPS_TEST_HUGE=1 to run these."""

import os

import numpy as np
import pytest

import reference
import tensorops as to
from helpers import assert_matches, random_array

pytestmark = pytest.mark.skipif(
    not os.environ.get("TENSOROPS_TEST_HUGE"), reason="needs 9 GB; set TENSOROPS_TEST_HUGE=1"
)

SHAPE = (2**21 + 1, 1024)  # The last row starts at element 2**31.
ROWS = [0, 2**20, -2, -1]


def huge(rng, dtype):
    """Return zeros, which take no memory until written, with random numbers in ROWS."""
    x = np.zeros(SHAPE, dtype)
    x[ROWS] = random_array(rng, x[ROWS].shape, dtype)
    return x


def test_softmax(rng):
    x = huge(rng, np.float16)
    assert_matches(to.softmax(x)[ROWS], reference.softmax(x[ROWS]))


def test_avg_pool2d(rng):
    x, window = huge(rng, np.int8).reshape(-1, 4, 4, 64), ((2, 2), (2, 2), (0, 0, 0, 0))
    assert_matches(to.avg_pool2d(x, *window)[ROWS], reference.avg_pool2d(x[ROWS], *window))


def test_clamp(rng):
    x = huge(rng, np.int8)
    assert_matches(to.clamp(x, 1, 50)[ROWS], reference.clamp(x[ROWS], 1, 50))


def test_power_sign(rng):
    var, m, grad = (huge(rng, np.float16) for _ in range(3))
    scalars = (0.1, 1, 1, 0.875)
    new_var, new_m = reference.power_sign(var[ROWS], m[ROWS], *scalars, grad[ROWS])
    to.apply_power_sign(var, m, *scalars, grad)
    assert_matches(var[ROWS], new_var)
    assert_matches(m[ROWS], new_m)
