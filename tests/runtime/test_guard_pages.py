"""Arrays that touch a page that cannot be accessed: one byte too far crashes the test."""

import ctypes
import mmap
from random import Random

import numpy as np
import pytest

import tensorops as to
from support.catalog import PROBLEMS
from support.helpers import HALVES, SMALL_SIZES, noting, stored_in_order
from support.problems import assert_same_results
from support.profiles import LONG
from tensorops import _core

SIZES = [*SMALL_SIZES, *range(71, 3000, 97), 20_011, 150_001] * (20 if LONG else 1)
PAGE = mmap.PAGESIZE
_mprotect = ctypes.CDLL(None).mprotect
_mprotect.argtypes = [ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int]


def guarded(x, *, at_end):
    """Return a copy of a dense array that ends, or starts, at a guard page."""
    room = -(-x.nbytes // PAGE) * PAGE
    memory = np.frombuffer(mmap.mmap(-1, PAGE + room + PAGE), np.uint8)
    for guard in (0, PAGE + room):
        assert _mprotect(memory.ctypes.data + guard, PAGE, 0) == 0
    copy = np.ndarray(x.shape, x.dtype, memory, PAGE + at_end * (room - x.nbytes), x.strides)
    copy[...] = x
    return copy


@pytest.mark.parametrize("at_end", [True, False], ids=["end", "start"])
@pytest.mark.parametrize("name", PROBLEMS)
def test_kernels_stay_inside_their_arrays(name, at_end):
    to.set_num_threads(3)
    random = Random(at_end)
    for size in SIZES:
        problem = PROBLEMS[name](random, size)
        if random.randrange(2):  # Another axis is the fastest, such as the width of an image.
            problem = problem.with_arrays(
                lambda x: stored_in_order(x, [0, 3, 1, 2]) if x.ndim == 4 else x.copy("F")
            )
        for target in _core.targets():
            _core.select_target(target)
            with noting(f"{problem} on {target}"):
                at_the_edge = problem.with_arrays(lambda x: guarded(x, at_end=at_end))
                plain = problem.with_arrays(np.copy).solve()
                out = (
                    {"out": guarded(np.zeros_like(plain[0]), at_end=at_end)}
                    if problem.takes_out
                    else {}
                )
                assert_same_results(at_the_edge.solve(**out), plain)


@pytest.mark.parametrize("at_end", [True, False], ids=["end", "start"])
@pytest.mark.parametrize("dtype", HALVES)
def test_step_stays_inside_its_rounded_var(dtype, at_end, target):
    for size in SIZES[:100]:
        var, rounded = np.ones(size, np.float32), guarded(np.ones(size, dtype), at_end=at_end)
        step = to.ResourceApplyGradientDescent().var(var).alpha(0.5).delta(var)
        step.rounded_var(rounded).call()
        assert (rounded == 0.5).all()
