"""reshape: its results, and when they are views."""

import gc
import itertools
import pickle
import weakref
from random import Random

import numpy as np
import pytest

import tensorops as to
from families.movement.samples import regrouped
from support.catalog import sample_of
from support.helpers import (
    ARRANGEMENTS,
    assert_same_bits,
    assert_values,
    noting,
    raises,
    random_array,
)

RESHAPE = sample_of("reshape")

# Each reshapes an array at once.
CALLS = {
    "function": to.tosa.reshape,
    "call": lambda x, shape: RESHAPE.complete(input1=x, shape=shape, output=x.dtype).call(),
    "run": lambda x, shape: RESHAPE.complete(input1=x, shape=shape, output=x.dtype).build().run(),
}
every_call = pytest.mark.parametrize("reshape", CALLS.values(), ids=CALLS)


class TestResults:
    @pytest.mark.parametrize("dtype", RESHAPE.dtypes)
    def test_every_dtype(self, rng, dtype):
        x = random_array(rng, (6, 35), dtype)
        for each in [x, x.T]:
            assert_same_bits(to.tosa.reshape(each, (5, -1, 2)), each.reshape(5, -1, 2))

    @pytest.mark.parametrize(
        ("old", "new"),
        [
            ((2, 3), 6),
            ((2, 3), -1),
            ((2, 3), [3, np.int8(2)]),
            ((2, 3), np.array([3, 2])),
            ((), (1, 1)),
            ((), -1),
            ((1, 1), ()),
            ((0, 3), (-1, 5)),
            ((0, 3), (7, 0)),
            ((6,), (*[1] * 30, 2, 3)),
        ],
        ids=str,
    )
    def test_shapes(self, rng, old, new):
        x = random_array(rng, old)
        assert_same_bits(to.tosa.reshape(x, new), x.reshape(new))

    @pytest.mark.parametrize("x", [[1, 2], [[0.5]], np.float32(2), 1, 2.5, True], ids=repr)
    def test_lists_and_numbers(self, x):
        assert_same_bits(to.tosa.reshape(x, (1, -1)), np.reshape(x, (1, -1)))

    def test_out_of_any_arrangement(self, rng):
        x = random_array(rng, (4, 6, 5))
        for first, second in itertools.product(ARRANGEMENTS.values(), repeat=2):
            out = second(np.zeros((3, 10, 4), x.dtype))
            assert to.tosa.reshape(first(x), out.shape, out=out) is out
            assert_same_bits(out.astype(x.dtype), x.reshape(out.shape))

    def test_out_may_be_the_inputs_memory(self, rng):
        x = random_array(rng, (30, 40))
        for source in [x, x.T, x[::-1]]:
            expected = source.flatten()
            assert_same_bits(to.tosa.reshape(source, -1, out=x.ravel()), expected)


class TestView:
    @every_call
    def test_writes_reach_the_base(self, reshape):
        x = np.zeros(6)
        reshape(x, (2, 3))[1, 0] = 7
        assert_values(x, [0, 0, 0, 7, 0, 0], np.float64)

    def test_just_when_numpys_is(self):
        random = Random(0)
        for _ in range(1000):
            shape = random.choices([1, 2, 3, 4, 6], k=random.randint(1, 4))
            x = np.arange(np.prod(shape)).reshape(shape)
            x = x[tuple(np.s_[:: random.choice([1, 1, 1, -1, 2])] for _ in shape)]
            x = random.choice([x, x, x.T, x.swapaxes(0, -1), np.broadcast_to(x, (2, *x.shape))])
            new = regrouped(random, x.shape)
            with noting(f"{x.shape} by {x.strides} to {new}"):
                actual, expected = to.tosa.reshape(x, new), x.reshape(new)
                assert_same_bits(actual, expected)
                assert np.shares_memory(actual, x) == np.shares_memory(expected, x)

    @every_call
    def test_keeps_its_base_alive_and_no_longer(self, reshape):
        x = np.arange(6.0)
        base, view = weakref.ref(x), reshape(reshape(x, (2, 3)), (3, 2))
        del x
        gc.collect()
        assert base() is not None
        assert_values(view, [[0, 1], [2, 3], [4, 5]], np.float64)
        del view
        assert base() is None

    def test_holds_the_buffer_of_its_base(self):
        memory = bytearray(4)
        view = to.tosa.reshape(memory, (2, 2))
        with pytest.raises(BufferError):
            memory.clear()
        memory[3] = 9
        assert_values(view, [[0, 0], [0, 9]], np.uint8)

    def test_of_a_result_keeps_that_memory_from_later_results(self, rng):
        x = random_array(rng, 2**18)
        view = to.tosa.reshape(to.clamp(x), (512, -1))
        to.clamp(x, 0, 0)
        assert_same_bits(view.ravel(), x)

    @every_call
    def test_is_read_only_if_its_base_is(self, reshape):
        x = np.zeros(6)
        for writeable in [True, False, True, False]:
            x.flags.writeable = writeable
            view = reshape(x, (2, 3))
            assert view.flags.writeable == writeable
        with pytest.raises(ValueError, match="WRITEABLE"):
            view.flags.writeable = True

    def test_a_constant_cannot_be_changed_through_one(self):
        constant = to.constant(np.zeros(6))
        view = to.tosa.reshape(constant, (2, 3)).operation.run()
        assert not (view.flags.writeable and np.shares_memory(view, constant.operation.value()))

    @every_call
    def test_a_copy_is_writable(self, reshape):
        x = np.broadcast_to(np.arange(3.0), (2, 3))
        y = reshape(x, (6,))
        assert y.flags.writeable
        assert not np.shares_memory(x, y)

    def test_repeated_calls_view_their_own_input(self, rng):
        for x in random_array(rng, (3, 4, 4)):
            assert np.shares_memory(to.tosa.reshape(x, 16), x)
            assert_same_bits(to.tosa.reshape(x.T, 16), x.T.flatten())


class TestRefusals:
    @pytest.mark.parametrize(
        "shape",
        [5, (), (4, -1), (-1, -1), (-2, -3), (0, -1), (2**62, 2**62), (1,) * 64 + (6,)],
        ids=str,
    )
    def test_shape_that_does_not_fit(self, shape):
        with raises(ValueError, "reshape", "shape"):
            to.tosa.reshape(np.ones((2, 3)), shape)

    @pytest.mark.parametrize("shape", [None, 6.0, (None, 3), "6", [[2, 3]]], ids=repr)
    def test_shape_of_the_wrong_kind(self, shape):
        with raises(TypeError, "reshape", "shape"):
            to.tosa.reshape(np.ones((2, 3)), shape)

    def test_open_extent_that_could_be_anything(self):
        with raises(ValueError, "reshape", "shape"):
            to.tosa.reshape(np.ones((0, 3)), (0, -1))


class TestDeferred:
    @pytest.mark.parametrize(
        ("old", "new", "shape"),
        [
            ((4, 3), (2, -1), (2, 6)),
            ((None, 3), (2, -1), (2, None)),
            ((None, 3), (6, 2), (6, 2)),
            (None, (-1, 2, 2), (None, 2, 2)),
        ],
        ids=str,
    )
    def test_unknown_extents_and_ranks(self, rng, old, new, shape):
        x, a = to.placeholder(old, np.float32), random_array(rng, (4, 3))
        result = to.tosa.reshape(x, new)
        assert result.type == to.TensorType(shape, np.float32)
        graph = pickle.loads(pickle.dumps(to.Graph([x], [result])))
        assert_same_bits(graph(a), a.reshape(new))

    def test_known_extents_are_checked_at_once(self):
        with raises(ValueError, "reshape", "shape"):
            to.tosa.reshape(to.placeholder((None, 3), np.float32), 4)

    def test_the_open_extent_is_found_on_each_run(self):
        x = to.placeholder((None,), np.float64)
        graph = to.Graph([x], [to.tosa.reshape(x, (2, -1))])
        assert [graph(np.ones(size)).shape for size in (4, 6, 0)] == [(2, 2), (2, 3), (2, 0)]
        with raises(ValueError, "reshape", "shape"):
            graph(np.ones(5))
