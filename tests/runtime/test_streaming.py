"""Calls that exceed the cache, where kernels prefetch and their stores bypass it."""

import numpy as np
import pytest

import tensorops as to
from support.helpers import assert_same_bits, random_array

BYTES = 41_000_000  # of the first operand: just over what the engine takes to exceed the cache
PARTS = 8  # of the batch, each well under that
ITEM = (12, 13, 32)
TILES, STEM = ((2, 2), (2, 2), (0, 0, 0, 0)), ((3, 3), (2, 2), (1, 1, 1, 1))

CALLS = {
    "softmax": lambda x, out: to.softmax(x, out=out),
    "shifted softmax": lambda x, out: to.softmax(x + 500, out=out),
    "causal softmax": lambda x, out: to.softmax(x, causal=True, out=out),
    "softmax on an inner axis": lambda x, out: to.softmax(x, 1, out=out),
    "log_softmax": lambda x, out: to.log_softmax(x, out=out),
    "softmax_grad": lambda x, out: to.softmax_grad(x, x, out=out),
    "clamp": lambda x, out: to.clamp(x, -1, 1, out=out),
    "clamp_grad": lambda x, out: to.clamp_grad(x, x, -1, 1, out=out),
    "rescale": lambda x, out: to.rescale(x.view(np.int32), 2**30 + 1, 35, dtype=np.int32, out=out),
    "avg_pool2d": lambda x, out: to.avg_pool2d(x, *TILES, out=out),
    "max_pool2d": lambda x, out: to.max_pool2d(x, *TILES, out=out),
}
for name, window in {"tiles": TILES, "stem": STEM}.items():
    CALLS[f"avg_pool2d_grad, {name}"] = lambda x, out, window=window: to.avg_pool2d_grad(
        to.avg_pool2d(x, *window), x.shape, *window, out=out
    )
    CALLS[f"max_pool2d_grad, {name}"] = lambda x, out, window=window: to.max_pool2d_grad(
        x, to.avg_pool2d(x, *window), *window, out=out
    )


@pytest.fixture(scope="module", params=["float32", "float64"])
def batch(request):
    count = BYTES // (np.prod(ITEM) * np.dtype(request.param).itemsize) + 1
    items = random_array(np.random.default_rng(0), (37, *ITEM), np.dtype(request.param))
    return np.resize(items, (count, *ITEM))


def past_a_cache_line(like, elements):
    room = np.full(like.size + 64, 77, like.dtype)
    start = -room.ctypes.data % 64 // like.itemsize + elements
    return room[start : start + like.size].reshape(like.shape)


@pytest.mark.parametrize("name", CALLS)
def test_gives_the_bits_of_smaller_calls(name, batch, target):
    call = CALLS[name]
    expected = np.concatenate([call(part, None) for part in np.array_split(batch, PARTS)])
    for elements in [0, 1]:
        assert_same_bits(call(batch, past_a_cache_line(expected, elements)), expected)
