"""Placeholders, constants and graphs."""

import gc
import os
import pickle
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import tensorops as to
from support.helpers import (
    ARRANGEMENTS,
    FLOATS,
    INTEGERS,
    assert_same_bits,
    assert_values,
    noting,
    output_of,
    random_array,
)
from support.random_graphs import FLOAT_INPUTS, INTEGER_INPUTS, random_graph


def vector(name=None, dtype=np.float32):
    return to.placeholder((None,), dtype, name)


def floats(*values):
    return np.array(values, np.float32)


def network(x):
    """The same calls build a graph on a Value, and compute on an array."""
    pooled = to.avg_pool2d(to.clamp(x, -4, 4), 3, 2, "same")
    return to.softmax(to.clamp(pooled, max=to.softmax(pooled, 1)))


def network_graph(shape=None, dtype=np.float32):
    x = to.placeholder(shape, dtype, "x")
    return to.Graph([x], [network(x)])


def descend(var, grad):
    """A step that subtracts grad from var."""
    builder = to.ResourceApplyPowerSign().var(var).m(np.zeros_like(var)).grad(grad)
    return builder.lr(1).logbase(0).sign_decay(1).beta(0).build()


def read(array):
    return to.TensorClampBuilder(array).build().outputs[0]


class TestSources:
    @pytest.mark.parametrize("shape", [(), (2, 3), (None, 3), (0,), None])
    def test_placeholder(self, shape):
        x = to.placeholder(shape, "f2", name="x")
        assert x.type == to.TensorType(shape, np.float16)
        assert (x.operation.name, x.operation.op_type) == ("x", "Placeholder")
        assert x.operation.attrs == {"dtype": np.float16, "shape": to.Shape(shape)}
        rank = -1 if shape is None else len(shape)
        assert x.operation.get_attr_metadata("shape").total_size == rank

    @pytest.mark.parametrize(
        ("arguments", "error", "field"),
        [
            (((-1, 2), "f4"), ValueError, "shape"),
            (((1.5,), "f4"), TypeError, "shape"),
            (((2,), None), TypeError, "dtype"),
            (((2,), complex), TypeError, "dtype"),
            (((2,), "f4", 7), TypeError, "name"),
        ],
    )
    def test_bad_placeholder(self, arguments, error, field):
        with pytest.raises(error, match=field):
            to.placeholder(*arguments)

    def test_placeholder_alone_cannot_run(self):
        with pytest.raises(ValueError, match="'x' has no value"):
            to.clamp(vector("x"), 0).operation.run()

    @pytest.mark.parametrize("dtype", FLOATS + INTEGERS)
    def test_constant(self, rng, dtype):
        array = random_array(rng, (2, 3), dtype)
        value = to.constant(array)
        assert value.type == to.TensorType((2, 3), dtype)
        assert (set(value.operation.attrs), value.operation.dtype()) == ({"value", "dtype"}, dtype)
        assert value.operation.get_attr_metadata("value").attr_type == to.AttrType.TENSOR
        assert_same_bits(value.operation.run(), array)

    def test_constant_cannot_be_changed(self):
        array = floats(1, 2)
        value = to.constant(array)
        graph = to.Graph([], [value])
        array[0] = graph()[1] = 9
        with pytest.raises(ValueError, match="read-only"):
            value.operation.attrs["value"][0] = 9
        assert graph().tolist() == [1, 2]

    def test_types_are_inferred_as_operations_are_built(self):
        x = to.placeholder((None, 8, None, 3), np.int8)
        assert to.avg_pool2d(x, 2).type == to.TensorType((None, 4, None, 3), np.int8)
        assert to.clamp(x, np.zeros((5, 1), np.int8)).shape == (None, 8, 5, 3)
        assert to.avg_pool2d(to.placeholder(None, "f4"), 2).shape == (None,) * 4

    @pytest.mark.parametrize(
        ("build", "error"),
        [
            (lambda x: to.avg_pool2d(x, 9), ValueError),
            (lambda x: to.clamp(x, np.zeros(4, np.int8)), ValueError),
            (lambda x: to.clamp(x, 300), ValueError),
            (lambda x: to.clamp(x, out=np.zeros((1, 8, 8, 3), np.int8)), TypeError),
            (lambda x: to.softmax(x), TypeError),
            (lambda x: to.softmax(to.placeholder(x.shape, "f4"), 4), np.exceptions.AxisError),
        ],
    )
    def test_types_are_checked_as_operations_are_built(self, build, error):
        with pytest.raises(error):
            build(to.placeholder((None, 8, 8, 3), np.int8))


class TestConstruction:
    def test_operations_are_those_needed_in_the_order_built(self):
        x, unused = vector("x"), vector("unused")
        first, _, last = to.clamp(x, 0), to.clamp(x, 1), to.softmax(x)
        graph = to.Graph([unused, x], [last, first])
        assert graph.operations == tuple(value.operation for value in (x, unused, first, last))
        assert (graph.inputs, graph.outputs) == ((unused, x), (last, first))

    def test_lookup_by_name(self):
        graph = network_graph()
        names = [operation.name for operation in graph.operations]
        assert len(set(names)) == len(names) == 6
        assert tuple(graph[name] for name in names) == graph.operations
        assert "x" in graph
        assert "y" not in graph
        with pytest.raises(KeyError, match="'y'"):
            graph["y"]

    def test_one_name_twice(self):
        x = vector("twin")
        with pytest.raises(ValueError, match="'twin'"):
            to.Graph([x], [to.TensorClampBuilder(x).name("twin").build()])

    def test_one_value_stands_for_a_list(self):
        x = vector()
        assert to.Graph(x, to.clamp(x, 0))(floats(-1, 1)).tolist() == [0, 1]

    @pytest.mark.parametrize(
        ("arguments", "error", "message"),
        [
            (lambda x, y: ([], [y]), ValueError, "'x' has no value"),
            (lambda x, y: ([x, x], [y]), ValueError, "'x' is listed twice"),
            (lambda x, y: ([x, y], [y]), ValueError, "must be placeholders"),
            (lambda x, y: ([x], []), ValueError, "outputs"),
            (lambda x, y: ([floats(1)], [y]), TypeError, "inputs"),
            (lambda x, y: ([x], [floats(1)]), TypeError, "outputs"),
        ],
    )
    def test_bad_arguments(self, arguments, error, message):
        x = vector("x")
        with pytest.raises(error, match=message):
            to.Graph(*arguments(x, to.clamp(x, 0)))


class TestCalls:
    @pytest.fixture
    def graph(self):
        x, low = to.placeholder((None, 2), np.int8, "x"), to.placeholder((), np.int8, "low")
        return to.Graph([x, low], [to.clamp(x, low)])

    X, LOW = np.array([[-5, 5]], np.int8), np.int8(1)

    def test_by_position_or_name(self, graph):
        for y in graph(self.X, self.LOW), graph(self.X, low=1), graph(low=1, x=[[-5, 5]]):
            assert_values(y, [[1, 5]], np.int8)

    @pytest.mark.parametrize(
        ("args", "kwargs", "error", "message"),
        [
            ((X,), {}, TypeError, "low is missing"),
            ((X, LOW, LOW), {}, TypeError, "3 arrays"),
            ((X, LOW), {"x": X}, TypeError, "'x' is given twice"),
            ((X,), {"high": LOW}, TypeError, "'high' is not among"),
            ((X.astype(np.int16), LOW), {}, TypeError, "x has dtype int16.*int8"),
            ((X.T, LOW), {}, ValueError, r"x has shape \(2, 1\)"),
            ((X, X), {}, ValueError, "low has shape"),
            ((X, 300), {}, ValueError, "low has values outside"),
            ((X, 0.5), {}, TypeError, "low has dtype float64"),
            ((X, None), {}, TypeError, "low"),
            ((np.ma.array(X), LOW), {}, TypeError, "x.*masked"),
        ],
    )
    def test_bad_input_is_named(self, graph, args, kwargs, error, message):
        with pytest.raises(error, match=message):
            graph(*args, **kwargs)
        assert graph(self.X, self.LOW).tolist() == [[1, 5]]

    def test_many_inputs_and_outputs(self):
        inputs = [vector(f"x{index}") for index in range(40)]
        graph = to.Graph(inputs, [to.clamp(x, 0) for x in inputs])
        results = graph(**{f"x{index}": floats(index) for index in reversed(range(40))})
        assert [y.item() for y in results] == list(range(40))

    def test_any_value_is_an_output_with_memory_of_its_own(self):
        x = vector()
        middle = to.clamp(x, 0)
        last = to.clamp(middle, max=1)
        graph, array = to.Graph([x], [last, middle, x, middle, last.operation]), floats(-1, 2)
        results = graph(array)
        assert [y.tolist() for y in results] == [[0, 1], [0, 2], [-1, 2], [0, 2], [0, 1]]
        arrays = [array, *results, *graph(array)]
        assert not any(np.shares_memory(a, b) for i, a in enumerate(arrays) for b in arrays[:i])

    @pytest.mark.parametrize("dtype", FLOATS)
    @pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
    def test_gives_the_bits_of_single_calls(self, rng, target, dtype, arrange):
        clean = random_array(rng, (2, 9, 12, 5), dtype)
        graph, x = network_graph(dtype=dtype), arrange(clean)
        graph(clean)
        assert_same_bits(graph(x), network(x))
        np.testing.assert_array_equal(x, clean)

    @pytest.mark.parametrize("dtypes", [INTEGER_INPUTS, FLOAT_INPUTS], ids=["integers", "floats"])
    def test_random_graphs_with_intermediates_hidden(self, dtypes):
        for seed in range(200):
            graph, inputs = random_graph(seed, dtypes)
            arrays = dict(zip(graph.inputs, inputs, strict=True))
            for operation in graph.operations:
                operands = {
                    each.name: arrays[each.value]
                    for each in operation.inputs
                    if isinstance(each.value, to.Value)
                }
                if operation.op_type != "Placeholder":
                    arrays[operation.outputs[0]] = operation.run(**operands)
            shown = graph.outputs[-2:]
            for value, y in zip(shown, to.Graph(graph.inputs, shown)(*inputs), strict=True):
                with noting(f"seed {seed}"):
                    assert_same_bits(y, arrays[value])

    def test_new_shapes_are_planned_again(self, rng):
        graph = network_graph()
        for shape in [(1, 4, 4, 1), (3, 90, 71, 16), (0, 4, 4, 1), (1, 5, 4, 1), (1, 4, 4, 1)] * 2:
            x = random_array(rng, shape)
            assert_same_bits(graph(x), network(x))

    def test_shape_that_an_operation_refuses(self):
        x = to.placeholder((None, None), np.float32)
        graph = to.Graph([x], [to.avg_pool2d(x, 3)])
        with pytest.raises(ValueError, match=r"avg_pool2d.*kernel"):
            graph(np.ones((2, 2), np.float32))
        assert graph(np.ones((3, 3), np.float32)).tolist() == [[1]]

    def test_held_arrays_are_read_at_each_call(self):
        x, low = vector(), np.array([1.0, 1.0])
        graph = to.Graph([x], [to.clamp(x, low)])
        assert graph(floats(0, 5)).tolist() == [1, 5]
        low[1] = 7
        assert graph(floats(0, 5)).tolist() == [1, 7]
        low.resize((2, 1), refcheck=False)
        assert graph(floats(0, 5)).tolist() == [[1, 5], [7, 7]]

    def test_empty_reads_as_zeros_in_reused_memory(self):
        x = to.placeholder((3,), np.float32)
        dirty = to.clamp(to.clamp(to.softmax(x), 5), 6)
        graph = to.Graph([x], [to.clamp(dirty, max=to.empty((3,), np.float32))])
        assert [graph(floats(1, 2, 3)).tolist() for _ in range(2)] == [[0, 0, 0]] * 2


class TestInPlace:
    def test_a_read_sees_just_the_steps_built_before_it(self):
        var, grad = floats(10), vector()
        before, first = read(var), descend(var, grad)
        between, second = read(var), descend(var, floats(100))
        after = read(var)
        graph = to.Graph([grad], [after, second, between, first, before])
        assert graph(floats(1)) == (-91, None, 9, None, 10)
        assert graph(floats(2)) == (-193, None, -93, None, -91)

    def test_a_step_that_is_not_an_output_does_not_run(self):
        var = floats(10)
        descend(var, floats(1))
        assert to.Graph([], [read(var)])() == var == 10

    def test_gradient_computed_from_var(self):
        var = floats(10, 0.5)
        graph = to.Graph([], [descend(var, to.clamp(read(var), max=2))])
        assert [graph(), graph()] == [None, None]
        assert var.tolist() == [6, 0]

    def test_var_as_the_input(self):
        var, x = floats(10), vector()
        graph = to.Graph([x], [to.clamp(x), descend(var, floats(1)), to.clamp(x)])
        assert graph(var) == (10, None, 9)

    def test_array_destination_is_written_and_returned(self):
        x, out = to.placeholder((2,), np.float32), floats(7, 7)
        softmax = to.SoftmaxOperationBuilder().result([]).input(x).output(out).dimension(0).build()
        written, copy = to.Graph([x], [softmax, read(out)])(floats(3, 3))
        assert written is out
        assert copy.tolist() == out.tolist() == [0.5, 0.5]

    def test_bad_shape_for_a_later_operation_changes_nothing(self):
        var, x = floats(10), vector()
        graph = to.Graph([x], [descend(var, floats(1)), to.clamp(x, floats(0, 0))])
        with pytest.raises(ValueError, match="broadcast"):
            graph(floats(1, 2, 3))
        assert var == 10

    def test_bad_values_stop_the_graph_between_operations(self):
        var, low = floats(10), vector(dtype=np.float64)
        outputs = [descend(var, floats(1)), to.clamp(np.int8(0), low), descend(var, floats(100))]
        with pytest.raises(ValueError, match=r"min is 0\.5"):
            to.Graph([low], outputs)([0.5])
        assert var == 9

    def test_var_made_read_only_between_calls(self):
        var = floats(10)
        graph = to.Graph([], [descend(var, floats(1))])
        graph()
        var.flags.writeable = False
        with pytest.raises(ValueError, match="var"):
            graph()
        assert var == 9


class TestThreads:
    def test_several_threads_call_one_graph(self, rng):
        graph = network_graph()
        inputs = [random_array(rng, (2, size, 64, 16)) for size in (3, 64, 64, 65)]

        def call_often(x):
            expected = network(x)
            for _ in range(40):
                assert_same_bits(graph(x), expected)

        with ThreadPoolExecutor(len(inputs)) as pool:
            list(pool.map(call_often, inputs))

    def test_steps_from_several_threads_take_turns(self):
        var = np.zeros(200_000, np.float32)
        graph = to.Graph([], [descend(var, np.ones_like(var))])
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda _: graph(), range(100)))
        assert (var == -100).all()

    def test_any_thread_count_gives_the_same_bits(self, rng):
        graph, x = network_graph(), random_array(rng, (4, 100, 100, 32))
        to.set_num_threads(1)
        serial = graph(x)
        to.set_num_threads(3)
        assert_same_bits(graph(x), serial)


class TestMemory:
    @pytest.mark.skipif("ASAN_OPTIONS" in os.environ, reason="the sanitizer keeps freed memory")
    def test_intermediates_share_memory(self):
        growth = output_of("""
            import resource, sys
            import numpy as np, tensorops as to

            def peak():
                unit = 1 if sys.platform == "darwin" else 1024
                return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit

            array = np.ones((1, 512, 512, 8), np.float32)
            y = x = to.placeholder(array.shape, array.dtype)
            for _ in range(30):
                y = to.clamp(to.avg_pool2d(y, 2, 1, "same"), 0)
            before = peak()
            assert (to.Graph([x], [y])(array) == 1).all()
            print((peak() - before) / array.nbytes)
        """)
        assert float(growth) < 5  # two intermediates and the result, of 60

    def test_nothing_is_kept_from_a_call(self, rng):
        graph, x = network_graph(), random_array(rng, (1, 4, 4, 2))
        references = [weakref.ref(x), weakref.ref(graph(x))]
        del x
        assert [reference() for reference in references] == [None, None]

    def test_held_arrays_live_as_long_as_the_graph(self):
        array = floats(1, 2)
        graph, reference = to.Graph([], [read(array)]), weakref.ref(array)
        del array
        gc.collect()
        assert graph().tolist() == [1, 2]
        del graph
        assert reference() is None

    def test_long_chain_needs_no_recursion(self):
        """On a small stack, where a frame for each operation could not go unnoticed."""
        printed = output_of("""
            import gc, threading
            import numpy as np, tensorops as to

            def main():
                y = x = to.placeholder((2,), np.int32)
                for step in range(100_000):
                    y = to.clamp(y, step)
                graph = to.Graph([x], [y])
                print(len(graph.operations), graph([0, 10**6]).tolist())
                gc.collect()
                del graph, x, y
                print("freed")

            threading.stack_size(1 << 20)
            threading.Thread(target=main).start()
        """)
        assert printed.splitlines() == ["100001 [99999, 1000000]", "freed"]

    def test_shared_values_are_computed_once(self):
        y = to.constant(floats(1))
        for _ in range(200):  # 3**200 paths lead back to the constant
            y = to.clamp(y, y, y)
        assert y.operation.run() == 1


def test_many_inputs_by_keyword():
    sources = [to.placeholder((), np.float64, name=f"x{index}") for index in range(30_000)]
    feeds = {f"x{index}": float(index) for index in reversed(range(len(sources)))}
    assert to.Graph(sources, [sources[0], sources[12_345]])(**feeds) == (0, 12_345)


def test_many_copies_of_one_operation():
    pickled = pickle.dumps(to.constant(1.0))
    copies = [pickle.loads(pickled) for _ in range(20_000)]
    assert len(to.Graph([], copies).operations) == len(copies)
