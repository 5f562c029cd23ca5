"""concat: its results, and its operand that is a list."""

import itertools
import pickle

import numpy as np
import pytest

import tensorops as to
from families.movement import reference
from support.catalog import sample_of
from support.helpers import (
    ARRANGEMENTS,
    UNWRITABLE,
    assert_conforms,
    assert_same_bits,
    assert_values,
    raises,
    random_array,
    stored_in_order,
)

CONCAT = sample_of("concat")
ROW = np.ones((1, 3), np.float32)


def items_along(rng, axis, extents, shape=(3, 4, 5), dtype=np.float32):
    shapes = ([*shape[:axis], extent, *shape[axis:][1:]] for extent in extents)
    return [random_array(rng, each, dtype) for each in shapes]


def check(items, axis):
    assert_conforms(reference.concat(items, axis), to.tosa.concat, items, axis)


class TestResults:
    @pytest.mark.parametrize("dtype", CONCAT.dtypes)
    def test_every_dtype_and_axis(self, rng, dtype):
        for axis in range(-3, 3):
            check(items_along(rng, axis, [2, 0, 1, 67], dtype=dtype), axis)

    @pytest.mark.parametrize("dtype", ["f2", "f4", "f8"])
    def test_keeps_the_bits_of_nans(self, rng, dtype):
        bits = f"u{np.dtype(dtype).itemsize}"
        x = (random_array(rng, 100, bits) | np.array(np.inf, dtype).view(bits)).view(dtype)
        assert_same_bits(to.tosa.concat([x[:33], x[33:]], 0), x)

    @pytest.mark.parametrize("axis", range(3))
    def test_arranged_differently(self, rng, axis):
        a, b = items_along(rng, axis, [2, 19])
        expected = np.concatenate([a, b], axis)
        for first, second in itertools.product(ARRANGEMENTS.values(), repeat=2):
            assert_same_bits(to.tosa.concat([first(a), second(b)], axis), expected)

    @pytest.mark.parametrize("axis", range(3))
    def test_shared_among_threads(self, rng, axis):
        check(items_along(rng, axis, [1, 70, 0, 33], (61, 67, 59)), axis)

    def test_broadcast_and_repeated_items(self, rng):
        x = random_array(rng, (4, 5))
        check([x, np.broadcast_to(x[0], x.shape), x, np.broadcast_to(x[0, 0], x.shape)], 1)

    @pytest.mark.parametrize("count", [1, 2, 8, 9, 64, 65, 3000])
    def test_any_number_of_items(self, rng, count):
        items = list(random_array(rng, (count, 2, 3)))
        for axis in [0, 1, 1]:
            assert_same_bits(to.tosa.concat(items, axis), np.concatenate(items, axis))

    @pytest.mark.parametrize("shapes", [[(0, 3), (0, 3)], [(2, 0), (1, 0)], [(0, 3), (2, 3)]])
    def test_empty_items(self, shapes):
        check([np.ones(shape) for shape in shapes], 0)

    def test_one_item_is_copied(self):
        assert not np.shares_memory(to.tosa.concat([ROW], 0), ROW)

    def test_repeated_calls_tell_their_items_apart(self, rng):
        for extents in [[1, 3], [3, 1], [1, 3], [1, 3, 0], [4], [1, 1, 2]] * 2:
            items = items_along(rng, 1, extents)
            assert_same_bits(to.tosa.concat(items, 1), np.concatenate(items, 1))

    def test_tuples_and_nested_lists(self):
        assert_values(to.tosa.concat(([[1.0, 2.0]], np.array([[3.0]])), 1), [[1, 2, 3]], np.float64)


class TestOut:
    @pytest.mark.parametrize("axis", range(3))
    def test_any_axis_order(self, rng, axis):
        items = items_along(rng, axis, [2, 3])
        expected = np.concatenate(items, axis)
        for order in itertools.permutations(range(3)):
            out = stored_in_order(np.zeros_like(expected), order)
            assert to.tosa.concat(items, axis, out=out) is out
            assert_same_bits(out, expected)

    @pytest.mark.parametrize("cut", [1, 20, 39])
    @pytest.mark.parametrize("axis", [0, 1])
    @pytest.mark.parametrize("step", [1, -1], ids=["in place", "swapped"])
    def test_may_hold_the_items(self, rng, cut, axis, step):
        x = random_array(rng, (40, 40))
        items = np.split(x, [cut], axis)[::step]
        expected = np.concatenate(items, axis)
        assert_same_bits(to.tosa.concat(items, axis, out=x), expected)

    def test_may_overlap_only_the_last_of_many(self, rng):
        out = random_array(rng, 200)
        items = [*random_array(rng, (99, 2)), out[:2]]
        expected = np.concatenate(items)
        assert_same_bits(to.tosa.concat(items, 0, out=out), expected)

    @pytest.mark.parametrize(("convert", "error"), UNWRITABLE.values(), ids=UNWRITABLE)
    def test_must_be_writable(self, convert, error):
        with raises(error, "concat", "out"):
            to.tosa.concat([ROW, ROW], 0, out=convert(np.zeros((2, 3), np.float32)))


class TestRefusals:
    @pytest.mark.parametrize(
        ("items", "error"),
        [
            ([], ValueError),
            (ROW, TypeError),
            (None, TypeError),
            (iter([ROW]), TypeError),
            ([ROW, None], TypeError),
            ([ROW, np.ma.array(ROW)], TypeError),
            ([ROW.astype(complex)], TypeError),
            ([ROW] * (2**16 + 1), ValueError),
        ],
    )
    def test_list(self, items, error):
        with raises(error, "concat", "input1"):
            to.tosa.concat(items, 0)

    @pytest.mark.parametrize(
        ("item", "error"),
        [(ROW.astype(np.float64), TypeError), (ROW[0], ValueError), (ROW[:, :2], ValueError)],
    )
    def test_the_item_that_differs_is_named(self, item, error):
        with pytest.raises(error, match=r"input1\[2\]"):
            to.tosa.concat([ROW, ROW, item], 0)

    @pytest.mark.parametrize(("items", "axis"), [([ROW], 2), ([ROW], -3), ([1.0, 2.0], 0)])
    def test_axis_out_of_range(self, items, axis):
        with raises(np.exceptions.AxisError, "concat", "axis"):
            to.tosa.concat(items, axis)

    def test_total_that_overflows(self):
        with raises(ValueError, "concat", "input1"):
            to.tosa.concat([to.placeholder((2**62,), np.int8)] * 2, 0)


class TestOperation:
    def test_each_item_is_an_input(self):
        items = [ROW, to.placeholder((None, 3), np.float32), ROW + 1]
        operation = to.tosa.concat(items, 0).operation
        assert operation.input1() == tuple(operation.inputs)
        assert [(each.name, each.index) for each in operation.inputs] == [
            ("input1", index) for index in range(3)
        ]
        assert [each.type.shape for each in operation.inputs] == [each.shape for each in items]
        assert operation.inputs[1].value == items[1]
        assert operation.inputs[2].value is items[2]
        assert len(set(operation.inputs)) == 3

    def test_builder_keeps_no_link_to_the_list(self):
        items = [ROW, ROW]
        builder = CONCAT.complete(input1=items)
        items.clear()
        assert builder.call().shape == (1, 6)

    def test_run_takes_another_list(self, rng):
        operation = CONCAT.complete(input1=[ROW, ROW]).build()
        for count in [2, 1, 70]:
            items = list(random_array(rng, (count, 1, 3)))
            assert_same_bits(operation.run(input1=items), np.concatenate(items, 1))
        assert_values(operation.run(), [[1] * 6], np.float32)

    @pytest.mark.parametrize(
        ("shapes", "shape"),
        [
            ([(2, None), (1, 3)], (3, 3)),
            ([(None, 3), (1, None)], (None, 3)),
            ([None, (1, 3)], (None, 3)),
            ([(2, 3), None], (None, 3)),
            ([None, None], None),
        ],
        ids=str,
    )
    def test_unknown_extents_and_ranks(self, rng, shapes, shape):
        inputs = [to.placeholder(each, np.float32) for each in shapes]
        result = to.tosa.concat(inputs, -2)
        assert result.type == to.TensorType(shape, np.float32)
        items = items_along(rng, 0, [2, 1], (0, 3))
        assert_same_bits(to.Graph(inputs, [result])(*items), np.concatenate(items))

    def test_graph_checks_the_extents_that_it_is_fed(self):
        x = to.placeholder(None, np.float32)
        graph = to.Graph([x], [to.tosa.concat([ROW, x], 0)])
        with pytest.raises(ValueError, match=r"input1\[1\]"):
            graph(ROW[:, :2])
        assert graph(ROW).shape == (2, 3)

    def test_pickled_graph_of_values_arrays_and_constants(self, rng):
        x, a = to.placeholder((None, 3), np.float32), random_array(rng, (2, 3))
        graph = to.Graph([x], [to.tosa.concat([x, ROW, to.clamp(x, 0), to.constant(-ROW), x], 0)])
        expected = np.concatenate([a, ROW, to.clamp(a, 0), -ROW, a])
        assert_same_bits(pickle.loads(pickle.dumps(graph))(a), expected)


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        ([[1], np.array([2], np.float32)], np.array([1, 2], np.float32)),
        ([np.array([1], np.int8), [2]], np.array([1, 2], np.int8)),
        ([[1], [2.5], [3]], np.array([1, 2.5, 3])),
    ],
)
def test_lists_take_the_dtype_of_the_other_items(items, expected):
    assert_same_bits(to.tosa.concat(items, 0), expected)
