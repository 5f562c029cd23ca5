"""Absurd sizes are settled at once, in a process with little memory and little time."""

import sys

import pytest

from support.helpers import output_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits")

# The caps count from what the interpreter has taken, which under a sanitizer is terabytes.
CAPPED = """
    import os, resource
    import numpy as np
    import tensorops as to

    def vast(*shape, dtype=np.float32):
        return np.broadcast_to(np.ones((), dtype), shape)

    def folded(*shape):
        return np.ndarray(shape, np.int8, bytearray(sum(shape)), strides=[1] * len(shape))

    def run(value):
        return value.operation.run()

    pixel, most = np.ones((1, 1), np.float32), 2**31 - 1
    taken = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
    for call in os.environ["CALLS"].splitlines():
        if os.fork() == 0:
            resource.setrlimit(resource.RLIMIT_AS, (taken + 2**29,) * 2)
            resource.setrlimit(resource.RLIMIT_CPU, (3, 3))
            try:
                outcome = eval(call).shape
            except (MemoryError, ValueError) as error:
                outcome = "MemoryError" if isinstance(error, MemoryError) else "ValueError"
            print(outcome, flush=True)
            os._exit(0)
        if os.wait()[1]:
            print("killed", flush=True)
"""

OUTCOMES = {
    # Results that cannot be addressed
    "to.clamp(vast(2**40, 1), vast(2**40))": "ValueError",
    "to.clamp(vast(2**40, 1, dtype=np.int8), vast(2**31))": "ValueError",
    "to.softmax(vast(2**31, 2**31, dtype=np.int8))": "ValueError",
    "to.avg_pool2d(pixel, most, 1, most - 1)": "ValueError",
    "to.max_pool2d(pixel, most, 1, most - 1)": "ValueError",
    "to.rescale(vast(2**62, dtype=np.int8), 1, 2, dtype=np.int32)": "ValueError",
    "run(to.empty((2**62, 2**62), np.float32))": "ValueError",
    # Results and copies that do not fit
    "to.clamp(vast(2**40), 0, 1)": "MemoryError",
    "to.softmax(vast(2**30, 2**30))": "MemoryError",
    "to.log_softmax(vast(2**20, 2**20), where=vast(2**20, dtype=bool))": "MemoryError",
    "to.softmax_cross_entropy(vast(2**40, 2), vast(2**40, dtype=np.int8))": "MemoryError",
    "to.softmax_cross_entropy(vast(2**40, 2), vast(2**40, dtype=np.int64))": "MemoryError",
    "to.rescale(vast(2**40, dtype=np.int8), 1, 2, dtype=np.int8)": "MemoryError",
    "to.avg_pool2d(pixel, 2**20, 1, 2**20 - 1)": "MemoryError",
    "to.avg_pool2d(vast(2**25, 2**25), 2**25)": "MemoryError",
    "to.avg_pool2d_grad(pixel, (2**25, 2**25), 2**25)": "MemoryError",
    "to.max_pool2d_grad(vast(2**25, 2**25), vast(2**15, 2**15), 2**10)": "MemoryError",
    "to.constant(vast(2**40))": "MemoryError",
    "run(to.softmax(to.empty((2**61 - 1,), np.float32)))": "MemoryError",
    # Arguments past a limit
    "to.avg_pool2d(pixel, 2**31, 1, 'same')": "ValueError",
    "to.max_pool2d(pixel, 1, 2**64)": "ValueError",
    "to.avg_pool2d(vast(2**13, 2**13, dtype=np.int8), 2**13)": "ValueError",
    "to.avg_pool2d(pixel, range(10**9))": "ValueError",
    "to.empty(range(10**9), np.float32)": "ValueError",
    "to.avg_pool2d_grad(pixel, (2**62, 2**62), 2)": "ValueError",
    "to.clamp(vast(2**20, 2**20, dtype=np.int8), out=folded(2**20, 2**20))": "ValueError",
    # Large numbers, but little to do
    "to.avg_pool2d(np.ones((3, 3), np.int8), most, most, most - 1)": "(2, 2)",
    "to.avg_pool2d(np.ones((3, 3)), most, 1, 'same')": "(3, 3)",
    "to.max_pool2d(np.ones((3, 3)), most, 1, 'same')": "(3, 3)",
    "to.avg_pool2d_grad(np.ones((3, 3)), (3, 3), most, 1, 'same')": "(3, 3)",
    "to.max_pool2d_grad(np.ones((3, 3)), np.ones((3, 3)), most, 1, 'same')": "(3, 3)",
    "to.max_pool2d_grad(pixel, vast(1, 2**20), (1, 2**20), 1, (0, 2**20 - 1))": "(1, 1)",
    "to.avg_pool2d_grad(pixel, (3, 3), 1, most)": "(3, 3)",
    "to.max_pool2d_grad(np.ones((3, 3), np.float32), pixel, 1, most)": "(3, 3)",
    "to.softmax(np.ones((2**40, 0)), 0)": "(1099511627776, 0)",
    "to.logsumexp(np.ones((2**40, 0)), 0)": "(0,)",
    "to.clamp(np.ones((0, 1), np.float32), vast(2**40, dtype=float))": "(0, 1099511627776)",
}


@pytest.fixture(scope="module")
def outcomes():
    printed = output_of(CAPPED, CALLS="\n".join(OUTCOMES), TENSOROPS_NUM_THREADS="1")
    return dict(zip(OUTCOMES, printed.splitlines(), strict=True))


@pytest.mark.parametrize("call", OUTCOMES)
def test_is_settled_at_once(outcomes, call):
    assert outcomes[call] == OUTCOMES[call]
