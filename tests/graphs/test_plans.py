"""Calls, optimizers and graphs plan once for each layout, and pack each constant once."""

import itertools
import threading
from contextlib import contextmanager
from functools import partial

import numpy as np
import pytest

import tensorops as to
from support.helpers import assert_same_bits, random_array
from tensorops import _core


@contextmanager
def planning(calls, packed=0):
    """Expect so many calls to be planned, and constants to be packed."""
    before = _core.planning_counts()
    yield
    assert tuple(np.subtract(_core.planning_counts(), before)) == (calls, packed)


@pytest.fixture(autouse=True)
def _forget_plans():
    to.empty_cache()


X = np.arange(24, dtype=np.float32).reshape(4, 6)
SUMS = X.astype(np.int32)


class TestCalls:
    @pytest.mark.parametrize(
        "call",
        [
            lambda: to.softmax(X.copy()),
            lambda: to.softmax(X, out=np.empty_like(X)),
            lambda: to.clamp(x := X.copy(), 0, out=x),
            lambda: to.softmax(X.astype(">f4")[::-1, ::2]),
            lambda: to.softmax(X.reshape(1, 2, 1, 2, 1, 2, 1, 3), (0, 1, 2, 4, 5, 6, 7)),
            lambda: to.softmax_cross_entropy(X, [0, 1, 2, 3]),
            lambda: to.rescale(SUMS, np.arange(6), np.full(6, 9), dtype=np.int8),
            lambda: to.avg_pool2d_grad(X[:, ::-2], (8, 6), 2),
            lambda: to.tosa.concat([X, X[1:]], 0),
            lambda: to.TensorClampBuilder(X).max(3).call(),
        ],
    )
    def test_a_repeated_call_is_planned_once(self, call):
        with planning(1):
            first, *later = (call() for _ in range(5))
        for result in later:
            np.testing.assert_equal(result, first)

    def test_each_layout_keeps_its_plan(self):
        with planning(100):
            for _, size in itertools.product(range(3), range(1, 101)):
                to.softmax(np.zeros(size))

    def test_a_steps_scalars_change_without_a_new_plan(self):
        var = np.zeros(3)
        with planning(1):
            for rate in [0.5, 0.25, 2.0]:
                to.apply_gradient_descent(var, rate, np.ones(3))
        assert var.tolist() == [-2.75] * 3

    def test_overlap_is_found_with_a_saved_plan(self):
        memory = np.arange(9.0)
        to.clamp(memory[:8].copy(), out=np.empty(8))
        with planning(1):
            to.clamp(memory[:8], out=memory[1:])
        assert memory.tolist() == [0, *range(8)]

    def test_another_target_or_cache_plans_again(self):
        to.softmax(X)
        with planning(2):
            _core.select_target(_core.target())
            to.softmax(X)
            _core.assume_last_cache(_core.cache_sizes()[2])
            to.softmax(X)


def test_an_optimizer_plans_once_for_each_shape():
    params = [np.ones(size % 50 + 1, np.float32) for size in range(200)]
    optimizer = to.optim.Adam(params, lr=0.1 * to.optim.linear_decay(100))
    with planning(50):
        for _ in range(5):
            optimizer.step([np.ones_like(param) for param in params])


class TestGraphs:
    @staticmethod
    def requantize(multipliers, shifts):
        sums = to.placeholder((None, 6), np.int32)
        levels = to.rescale(sums, multipliers, shifts, dtype=np.int8)
        return to.Graph([sums], [to.clamp(levels, 0)])

    def test_batch_sizes_keep_their_plans_and_share_the_constants(self):
        graph = self.requantize(to.constant(np.full(6, 1 << 30)), to.constant(np.full(6, 30)))
        with planning(2 * 4, packed=2):
            for _, rows in itertools.product(range(3), range(1, 5)):
                assert_same_bits(graph(SUMS[:rows]), SUMS[:rows].astype(np.int8))

    def test_held_arrays_are_read_at_each_run_of_one_plan(self):
        shifts = np.full(6, 30)
        graph = self.requantize(np.full(6, 1 << 30), shifts)
        with planning(2):
            assert_same_bits(graph(SUMS), SUMS.astype(np.int8))
            shifts -= 1
            assert_same_bits(graph(SUMS), 2 * SUMS.astype(np.int8))
            shifts[3] = 63
            with pytest.raises(ValueError, match="shift holds 63"):
                graph(SUMS)

    def test_steps_with_fed_scalars(self):
        var, rate = np.zeros(3), to.placeholder((), np.float32)
        graph = to.Graph([rate], [to.apply_gradient_descent(var, rate, np.ones(3))])
        with planning(1):
            for value in [0.5, 0.25, 2.0]:
                graph(value)
        assert var.tolist() == [-2.75] * 3

    def test_more_shapes_than_are_kept(self, rng):
        x = to.placeholder((None,), np.float32)
        graph = to.Graph([x], [to.softmax(to.clamp(x, 0))])
        for _, size in itertools.product(range(2), range(1, 60)):
            data = random_array(rng, size)
            assert_same_bits(graph(data), to.softmax(to.clamp(data, 0)))

    def test_concurrent_callers_share_a_plan(self, rng):
        x = to.placeholder((300, 1000), np.float32)
        graph = to.Graph([x], [to.softmax(to.softmax(to.clamp(x, 0)), 0)])
        inputs = random_array(rng, (4, *x.shape))
        expected, results = [graph(each) for each in inputs], {}

        def call_often(index):
            results[index] = [graph(inputs[index]) for _ in range(10)]

        threads = [threading.Thread(target=partial(call_often, index)) for index in range(4)]
        with planning(0):
            for thread in threads:
                thread.start()
            for thread in threads:
                thread.join()
        for index, wanted in enumerate(expected):
            for result in results[index]:
                assert_same_bits(result, wanted)


class TestWorkspace:
    """A run's workspace goes to the buffer cache afterwards, which tells its size."""

    MB = 2**20

    def workspace_of(self, make_output):
        x = to.placeholder((self.MB,), np.uint8)
        result = to.Graph([x], [make_output(x)])(np.ones(self.MB, np.uint8))
        assert result.size
        return round(to.cached_bytes() / self.MB)

    def test_a_chain_works_in_place(self):
        def chain(x):
            for _ in range(20):
                x = to.clamp(x, 1)
            return x

        assert self.workspace_of(chain) == 1

    def test_views_take_no_memory(self):
        def views(x):
            y = to.clamp(x, 1)
            halves = [to.tosa.reshape(y, (2, -1)) for _ in range(5)]
            return to.tosa.concat(halves, 0)

        assert self.workspace_of(views) == 1

    def test_freed_neighbours_make_room_for_a_larger_value(self):
        def grow(x):
            first = to.tosa.concat([to.clamp(x, 1), to.clamp(x, 2)], 0)
            return to.clamp(to.tosa.concat([first], 0), 3)

        assert self.workspace_of(grow) == 4
