"""Calls, failing ones too, keep no reference and no memory. The long mode makes over a million."""

import contextlib
import ctypes
import gc
import sys
import weakref

import numpy as np
import pytest

import tensorops as to
from support import uses
from support.helpers import ArrayLike
from support.profiles import LONG

CALLS = 6000 if LONG else 100
clear_attribute_cache = getattr(sys, "_clear_internal_caches", None) or sys._clear_type_cache


def repeat(use, times):
    for _ in range(times):
        with contextlib.suppress(use.error):
            use.act()
    gc.collect()
    clear_attribute_cache()  # It keeps the names that were looked up.


def drift(use, watched):
    """Return the largest change that CALLS calls make to the count of objects or of references."""

    def counts():
        return np.array([sys.getallocatedblocks(), *map(sys.getrefcount, watched)])

    before = counts()
    repeat(use, CALLS)
    return abs(counts() - before).max()


def reachable_from(root, depth):
    """Return the operands, types and other objects that an action holds."""
    found, edge = {}, [root]
    for _ in range(depth):
        edge = [x for x in gc.get_referents(*edge) if x is not vars(uses)]
        found |= {id(x): x for x in edge}
    return list(found.values())


@pytest.fixture
def _quick_collections():
    gc.freeze()
    yield
    gc.unfreeze()


@pytest.mark.usefixtures("_quick_collections")
@pytest.mark.parametrize(
    "group", [uses.bookkeeping, lambda: uses.computations(30)], ids=["bookkeeping", "computations"]
)
def test_calls_keep_no_object_and_no_reference(group):
    shared = [None, True, False, (), *map(np.dtype, np.typecodes["All"]), *vars(to._core).values()]
    for use in group():
        watched = shared + reachable_from(use.act, 3)
        # A leak is at least one for each call, each time. Caches fill up, and then stay.
        assert any(drift(use, watched) < CALLS / 2 for _ in range(3)), use.name


class MallocInfo(ctypes.Structure):
    _fields_ = [
        ("before", ctypes.c_size_t * 4),
        ("mapped", ctypes.c_size_t),
        ("between", ctypes.c_size_t * 2),
        ("in_use", ctypes.c_size_t),
        ("after", ctypes.c_size_t * 2),
    ]


@pytest.mark.usefixtures("_quick_collections")
@pytest.mark.skipif(not hasattr(ctypes.CDLL(None), "mallinfo2"), reason="needs glibc 2.33")
def test_calls_keep_no_buffer():
    mallinfo = ctypes.CDLL(None).mallinfo2
    mallinfo.restype = MallocInfo

    def bytes_held():
        to.empty_cache()
        info = mallinfo()
        return info.mapped + info.in_use

    for use in [*uses.bookkeeping(), *uses.computations(100_000)]:
        repeat(use, 3)
        before = bytes_held()
        repeat(use, 20)
        # The least that one of our buffers, or a graph's plan, takes is a page.
        assert bytes_held() - before < 20 * 4096, use.name


def _clamp_of(owner):
    return to.TensorClampBuilder(owner).build()


@pytest.mark.parametrize(
    "holder",
    [
        to.TensorClampBuilder,
        lambda owner: to.TensorClampBuilder([1.0]).max(owner).attr("note", 1),
        _clamp_of,
        lambda owner: _clamp_of(owner).input(),
        lambda owner: _clamp_of(owner).outputs[0],
        lambda owner: to.softmax(_clamp_of(owner).outputs[0]),
        lambda owner: to.Graph([], [_clamp_of(owner)]),
    ],
    ids=["subject", "builder", "operation", "input", "value", "chain", "graph"],
)
@pytest.mark.parametrize("kind", ["subclass", "array-like"])
def test_cycle_through_an_operand_is_collected(holder, kind):
    class Owner(np.ndarray):
        pass

    owner = np.ones(3).view(Owner) if kind == "subclass" else ArrayLike(np.ones(3))
    owner.holder = holder(owner)
    if callable(owner.holder):
        owner.holder()  # A graph then keeps a plan.
    watcher = weakref.ref(owner)
    del owner
    gc.collect()
    assert watcher() is None
