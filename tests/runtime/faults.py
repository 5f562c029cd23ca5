"""Fails each request for memory or a thread in turn. test_faults.py runs this as a script."""

import ctypes
import faulthandler
import gc
import itertools
import os
import sys
from collections import Counter
from pathlib import Path

import numpy as np

import tensorops as to
from support import uses
from support.helpers import noting

process = ctypes.PyDLL(None)
process.call_failing.argtypes = [ctypes.py_object, ctypes.c_long, ctypes.c_long]
process.call_failing.restype = ctypes.py_object
requests_made = ctypes.c_long.in_dll(process, "requests_made")

ALL_LATER_ONES = 2**40


def frozen(result):
    if isinstance(result, tuple | list):
        return [frozen(each) for each in result]
    return result.tobytes() if isinstance(result, np.ndarray) else result


def attempt(use, first, count):
    """Return what the use gives and what it leaves in its arrays, and then restore them."""
    before = [x.copy() for x in use.written]
    to.empty_cache()
    gc.collect()  # empties CPython's lists of spare objects, too
    try:
        result = frozen(process.call_failing(use.act, first, count))
    except MemoryError:
        result = MemoryError
    except use.error:
        result = use.error
    after = frozen(use.written)
    for x, original in zip(use.written, before, strict=True):
        x[...] = original
    return result, after


def fail_each_request(use, outcomes):
    refused = MemoryError, frozen(use.written)
    undisturbed = attempt(use, 0, 0)
    for count in (1, ALL_LATER_ONES):
        first = 0
        while first == 0 or requests_made.value >= first:
            with noting(f"in {use.name}, with {count} requests failing from number {first}"):
                outcome = attempt(use, first, count)
                assert outcome in (refused, undisturbed), outcome[0]
            outcomes["refused" if outcome == refused else "got by"] += requests_made.value > first
            first += 1


def fail_each_thread(outcomes):
    """Workers are started once in a process, so each attempt has a process of its own."""
    x = np.random.default_rng(0).normal(size=(500, 1000))
    use = uses.Use("softmax", lambda: to.softmax(x, out=x), (x,))
    to.set_num_threads(1)
    undisturbed = attempt(use, 0, 0)
    to.set_num_threads(4)

    def workers():
        return len(os.listdir("/proc/self/task")) - 1

    def workers_when_failing(first):
        assert attempt(use, first, ALL_LATER_ONES) in (undisturbed, (MemoryError, frozen((x,))))
        started = workers()
        assert attempt(use, 0, 0) == undisturbed
        assert workers() == 3
        return started

    for first in itertools.count():
        if os.fork() == 0:
            os._exit(10 + workers_when_failing(first))
        started = os.waitstatus_to_exitcode(os.wait()[1]) - 10
        assert started >= 0
        outcomes[f"{started} workers"] += 1
        if started == 3:
            return


def locate_extension():
    lines = Path("/proc/self/maps").read_text().splitlines()
    [code] = [line for line in lines if " r-xp " in line and "tensorops/_core." in line]
    process.locate_code(*(ctypes.c_void_p(int(end, 16)) for end in code.split()[0].split("-")))


def main(group):
    faulthandler.enable()
    locate_extension()
    gc.freeze()  # makes collections quick
    outcomes = Counter()
    if group == "threads":
        fail_each_thread(outcomes)
    else:
        for use in uses.bookkeeping() if group == "bookkeeping" else uses.computations(int(group)):
            fail_each_request(use, outcomes)
    print(dict(sorted(outcomes.items())))


if __name__ == "__main__":
    main(sys.argv[1])
