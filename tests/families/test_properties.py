"""Every operation against its reference, on random problems laid out in memory at random."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, note
from hypothesis import strategies as st

import tensorops as to
from support.catalog import ENTRIES, PROBLEMS
from support.helpers import (
    BFLOAT16,
    FLOATS,
    TABLES,
    assert_same_bits,
    noting,
    random_array,
    stored_in_order,
)
from support.problems import assert_same_results, assert_solved, native
from support.profiles import LONG, examples
from tensorops import _core

randoms = st.randoms(use_true_random=False)
# From the largest of these on, calls are shared among threads.
sizes = st.integers(1, 70) | st.integers(1, 3000) | st.integers(1, 200_000 if LONG else 40_000)
WITH_OUT = [name for name, generate in PROBLEMS.items() if generate(Random(0), 1).takes_out]
WITH_STATE = [name for name, generate in PROBLEMS.items() if generate(Random(0), 1).state]
each_operation = pytest.mark.parametrize("name", PROBLEMS)


def scattered(random, x):
    """Return a copy of x with random axis order, steps, alignment and byte order."""
    order = random.sample(range(x.ndim), x.ndim)
    if random.randrange(3) == 0:
        return stored_in_order(x, np.array(order, int)) if x.ndim else x.copy()
    steps = [random.choice([1, 1, 1, -1, 2, -2]) for _ in order]
    room = [x.shape[axis] * abs(steps[axis]) + random.choice([0, 0, 1]) for axis in order]
    swaps = x.dtype != BFLOAT16 and random.randrange(5) == 4
    offset = random.choice([0, x.itemsize, 1])
    memory = np.full(int(np.prod(room)) * x.itemsize + offset, 0xFF, np.uint8)[offset:]
    block = memory.view(x.dtype.newbyteorder() if swaps else x.dtype).reshape(room)
    block = block.transpose(np.argsort(order))[(..., *(np.s_[::step] for step in steps))]
    view = block[(..., *map(slice, x.shape))]
    view[...] = x
    return view


def whole_memory(x):
    return x if x.base is None else x.base


def test_every_operation_has_an_entry():
    assert set(ENTRIES) == {name for name, table in TABLES.items() if table["builder"]}


@each_operation
@examples(25, 400)
@given(randoms, sizes, st.integers(2, 9))
def test_any_layout_target_and_thread_count(name, random, size, threads):
    problem = PROBLEMS[name](random, size)
    expected = problem.expected()
    laid_out = problem.with_arrays(lambda x: scattered(random, x))
    note(laid_out)

    def solve_afresh(thread_count):
        for array, original in zip(laid_out.state, problem.state, strict=True):
            array[...] = original
        to.set_num_threads(thread_count)
        return [native(result).copy() for result in laid_out.solve()]

    for target in _core.targets():
        _core.select_target(target)
        with noting(f"on {target}"):
            serial = solve_afresh(1)
            assert_solved(serial, expected)
            assert_same_results(solve_afresh(threads), serial)
    for array, original in zip(laid_out.inputs, problem.inputs, strict=True):
        assert_same_bits(native(array), original)


@pytest.mark.parametrize("name", WITH_OUT)
@examples(15, 150)
@given(randoms, sizes, st.sampled_from(_core.targets()))
def test_out_is_written_and_nothing_around_it(name, random, size, target):
    _core.select_target(target)
    problem = PROBLEMS[name](random, size)
    [expected] = problem.expected()
    blank = np.zeros(expected.value.shape, expected.dtype)
    out = scattered(random, blank)
    before = whole_memory(out).tobytes()
    note(f"{problem}, out by {out.strides}")
    assert problem.solve(out=out)[0] is out
    assert_solved([out], [expected])
    out[...] = blank
    assert whole_memory(out).tobytes() == before


@pytest.mark.parametrize("name", WITH_OUT + WITH_STATE)
@examples(15, 150)
@given(randoms, sizes, st.sampled_from(_core.targets()), st.integers(1, 4))
def test_input_may_overlap_what_is_written(name, random, size, target, threads):
    _core.select_target(target)
    to.set_num_threads(threads)
    problem = PROBLEMS[name](random, size)
    shared = random.choice(problem.inputs)
    written = random.choice(problem.state) if problem.state else np.zeros_like(problem.call())

    shift = random.choice([0, written.itemsize, 1, written.nbytes // 2])
    memory = np.zeros(max(shared.nbytes, written.nbytes) + shift, np.uint8)
    offsets = random.sample([0, shift], 2)
    views = {}
    for array, offset in zip([shared, written], offsets, strict=True):
        view = np.ndarray(array.shape, array.dtype, memory, offset)
        views[id(array)] = np.flip(view) if array.ndim and random.randrange(4) == 3 else view
    for array in [written, shared]:
        views[id(array)][...] = array
    overlapping = problem.with_arrays(lambda x: views.get(id(x), x))
    if problem.takes_out:
        overlapping = replace(
            overlapping, options=overlapping.options | {"out": views[id(written)]}
        )
    note(f"{overlapping} at offsets {offsets}")

    if problem.state_count:  # Its state is now any bits, so the call on copies is the reference.
        apart = overlapping.with_arrays(np.copy).solve()
        assert_same_results(overlapping.solve(), apart)
    else:
        assert_solved(overlapping.solve(), problem.expected())


@each_operation
@examples(8, 60)
@given(randoms, sizes)
def test_graph_is_right_again_on_each_new_layout(name, random, size):
    problem = PROBLEMS[name](random, size)
    graph = problem.graph()
    for _ in range(3):
        feeds = [scattered(random, x) for x in problem.inputs]
        for _ in range(2):  # The second call reuses the plan.
            expected = problem.expected()
            results = graph(*feeds)
            assert_solved(problem.outcome(results), expected)


# Each takes two arrays or Values of one shape, of rank 4, and gives a third.
_SAME = {"kernel": 3, "stride": 1, "pad": "same"}
LINKS = [
    lambda a, b: to.softmax(a, 1),
    lambda a, b: to.log_softmax(a, scale=0.5, causal=True),
    lambda a, b: to.softmax_grad(a, b),
    lambda a, b: to.clamp(a, b),
    lambda a, b: to.clamp(a, -1, to.logsumexp(b, 2, keepdims=True)),
    lambda a, b: to.clamp_grad(a, b, 0.01),
    lambda a, b: to.avg_pool2d(a, **_SAME),
    lambda a, b: to.max_pool2d(a, **_SAME, layout="NCHW"),
    lambda a, b: to.avg_pool2d_grad(to.max_pool2d(a, 2, pad="same"), b.shape, 2, pad="same"),
    lambda a, b: to.max_pool2d_grad(a, b, **_SAME),
    lambda a, b: to.softmax_cross_entropy(a, np.zeros(a.shape[:-1], np.uint8))[1],
]


@examples(60, 1500)
@given(randoms, st.tuples(*[st.integers(1, 15)] * 4), st.sampled_from(FLOATS))
def test_random_graph_gives_the_bits_of_its_calls(random, shape, dtype):
    x, var = random_array(np.random.default_rng(0), (2, *shape), dtype)
    graph_var, source = var.copy(), to.placeholder(shape, dtype)
    arrays, values, steps = [x], [source], []
    for _ in range(random.randint(1, 20)):
        a, b = (random.randrange(-min(len(arrays), 4), 0) for _ in range(2))
        link = random.choice([*LINKS, None])
        if link:
            arrays.append(link(arrays[a], arrays[b]))
            values.append(link(values[a], values[b]))
        else:  # A step, and a read of var that must see it and no later one.
            to.apply_gradient_descent(var, 0.5, arrays[a])
            steps.append(to.apply_gradient_descent(graph_var, 0.5, values[a]))
            arrays.append(to.clamp(var, arrays[b]))
            values.append(to.clamp(graph_var, values[b]))

    chosen = [random.randrange(len(arrays)) for _ in range(2)] + [-1]
    results = to.Graph([source], [values[index] for index in chosen] + steps)(x)
    assert_same_results([*results[: len(chosen)], graph_var], [*(arrays[i] for i in chosen), var])
