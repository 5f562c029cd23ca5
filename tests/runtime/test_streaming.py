"""Calls that exceed the cache, where kernels prefetch and their stores bypass it."""

import numpy as np
import pytest

import tensorops as to
from support.catalog import VARIANTS
from support.helpers import assert_same_bits, noting, random_array
from support.problems import assert_same_results
from tensorops import _core

SHAPE = (37, 12, 13, 32)
AMPLE, SCANT = 2**40, 2**12  # sizes of the last cache


def past_a_cache_line(like, elements):
    room = np.full(like.size + 128, 77, like.dtype)
    start = -room.ctypes.data % 64 // like.itemsize + elements
    return room[start : start + like.size].reshape(like.shape)


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_gives_the_bits_of_a_call_that_fits(rng, variant):
    for dtype in {"float32", "float64", "int32"} & {dtype.name for dtype in variant.dtypes}:
        problem = variant.problem(random_array(rng, SHAPE, dtype))
        for target in _core.targets():
            _core.select_target(target)
            _core.assume_last_cache(AMPLE)
            expected = problem.solve()
            _core.assume_last_cache(SCANT)
            with noting(f"{dtype} on {target}"):
                assert_same_results(problem.solve(), expected)
                for elements in [0, 1] if problem.takes_out else []:
                    out = past_a_cache_line(expected[0], elements)
                    assert_same_bits(problem.call(out=out), expected[0])


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize(("function", "shift"), [(to.softmax, 500), (to.log_softmax, 0)])
def test_rows_far_from_zero_and_their_logarithms(rng, function, shift, dtype, target):
    x = random_array(rng, SHAPE, dtype) + shift
    _core.assume_last_cache(AMPLE)
    expected = function(x)
    _core.assume_last_cache(SCANT)
    for elements in [0, 1]:
        assert_same_bits(function(x, out=past_a_cache_line(x, elements)), expected)
