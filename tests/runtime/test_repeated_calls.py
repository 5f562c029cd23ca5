"""Small calls reuse the plans of earlier ones, and must never reuse a wrong one."""

import itertools
from functools import partial

import numpy as np
import pytest

import tensorops as to
from support.helpers import BFLOAT16, assert_same_bits, random_array
from tensorops import _core

SHAPE = (2, 4, 4, 4)


def near_twins(x):
    """Calls that differ from each other in one thing only."""
    mask = x > 0
    yield from (partial(to.softmax, x, axis) for axis in (1, 2, -1))
    yield from (partial(to.softmax, x, scale=scale) for scale in (0.5, -0.5))
    yield from (partial(to.softmax, x, where=where) for where in (mask, mask[0], mask[:, :1]))
    yield partial(to.log_softmax, x)
    for bound in (0, 0.0, -0.0, 1, 1.0, True, 2**63, -(2**63), np.float32(2), np.full(4, 3.0)):
        yield partial(to.clamp, x, min=bound)
        yield partial(to.clamp, x, max=bound)
    for pool, kernel in itertools.product((to.avg_pool2d, to.max_pool2d), (3, (3, 2), (2, 3))):
        yield from (partial(pool, x, kernel, 1, pad) for pad in (0, 1, (1, 0), "same", "valid"))
        yield partial(pool, x, kernel, 1, layout="NCHW")
    for width in (8, 9):
        yield partial(to.avg_pool2d_grad, x, (2, 8, width, 4), 2)


def test_a_repeated_call_gives_what_a_new_one_does(rng):
    x = random_array(rng, SHAPE)
    forms = [
        x,
        x.swapaxes(1, 2),
        x[::-1],
        x.astype(">f4"),
        x.astype(np.float16),
        x.astype(BFLOAT16),
    ]
    calls = [call for form in forms for call in near_twins(form)]
    for call in [*calls, *reversed(calls)]:
        for _ in range(4):
            call.args[0][...] = random_array(rng, SHAPE)
            result = call()
            # A call with a destination is always planned afresh.
            assert_same_bits(result, call(out=np.empty_like(result)))


def test_values_are_checked_on_every_call():
    x, shift = np.arange(4, dtype=np.int32), np.full(4, 31, np.int8)
    for _ in range(4):
        to.rescale(x, 1 << 30, shift, dtype=np.int8)
    shift[2] = 63
    with pytest.raises(ValueError, match="shift"):
        to.rescale(x, 1 << 30, shift, dtype=np.int8)


def test_a_builder_does_not_inherit_the_functions_crop():
    x = np.zeros((1, 5, 5, 1), np.float32)
    for _ in range(4):
        to.max_pool2d(x, (2, 2), (2, 2), (0, 0, 0, 0))
    builder = to.MaxPool2dOperationBuilder().output(np.float32).input(x)
    with pytest.raises(ValueError, match="not a multiple of the stride"):
        builder.kernel((2, 2)).stride((2, 2)).pad((0, 0, 0, 0)).call()


def test_a_new_target_is_planned_for(rng):
    x = random_array(rng, (3, 50))
    for target in _core.targets():
        _core.select_target(target)
        for _ in range(4):
            assert_same_bits(to.softmax(x), to.softmax(x, out=np.empty_like(x)))
