"""Graph.layers, Graph.map and Graph.profile."""

import gc
import pickle
import weakref

import numpy as np
import pytest

import tensorops as to
from support.helpers import ARRANGEMENTS, assert_same_bits, assert_values
from tensorops import _core

LARGEST = 2**31 - 1


def named_clamp(x, name, low):
    return to.TensorClampBuilder(x).min(low).name(name).build().outputs[0]


def adder(first=(1, 2), second=(1, 2), strict=False):
    a, b = to.placeholder(first, np.int32, "a"), to.placeholder(second, np.int32, "graph")
    return to.Graph([a, b], [named_clamp(to.tosa.add(a, b), "y", 0)], strict=strict)


def stepper(var):
    delta = to.placeholder((1,), np.float64)
    step = to.apply_gradient_descent(var, 1.0, delta)
    return to.Graph([delta], [step, named_clamp(var, "after", -99)])


@pytest.mark.parametrize("method", ["layers", "map", "profile"])
def test_strictness_is_kept(method):
    x = to.placeholder((1,), np.int32)
    outputs = [to.rescale(x, 1, 2, dtype=np.int8)]
    getattr(to.Graph([x], outputs), method)([LARGEST])
    with pytest.raises(to.UnpredictableError):
        getattr(to.Graph([x], outputs, strict=True), method)([LARGEST])


class TestLayers:
    def test_computed_tensors_in_order(self):
        x = to.placeholder((2,), np.int8, "x")
        y = named_clamp(named_clamp(x, "z", to.constant(np.int8(0))), "a", 2)
        layers = to.Graph([x], [y, x]).layers(x=[-1, 5])
        assert [(name, array.tolist()) for name, array in layers.items()] == [
            ("z", [0, 5]),
            ("a", [2, 5]),
        ]

    def test_one_and_none(self):
        x = to.placeholder((2,), np.int8)
        assert to.Graph([x], [named_clamp(x, "y", 0)]).layers([-1, 5])["y"].tolist() == [0, 5]
        assert to.Graph([x], [x]).layers([-1, 5]) == {}

    def test_several_results(self):
        x = to.placeholder((1, 2), np.float32)
        loss, _ = to.softmax_cross_entropy(x, [0])
        name = loss.operation.name
        assert list(to.Graph([x], [loss]).layers([[0, 0]])) == [f"{name}:0", f"{name}:1"]

    def test_steps_run_once(self):
        assert stepper(np.array([5.0])).layers([2.0])["after"].tolist() == [3]

    def test_later_calls_plan_nothing_and_leave_earlier_results(self):
        graph = adder()
        first = graph.layers([[1, 2]], [[3, 4]])
        counts = _core.planning_counts()
        assert graph.layers([[0, 0]], graph=[[1, 1]])["y"].tolist() == [[1, 1]]
        assert _core.planning_counts() == counts
        assert first["y"].tolist() == [[4, 6]]

    def test_graph_is_not_kept_alive(self):
        held = np.ones(2)
        graph, reference = to.Graph([], [named_clamp(held, "y", 0)]), weakref.ref(held)
        graph.layers()
        del graph, held
        gc.collect()
        assert reference() is None


class TestMap:
    @pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
    @pytest.mark.parametrize("rows", [(1, 1), (3, 3), (None, None), (2, None)], ids=str)
    def test_results_are_joined(self, arrange, rows):
        a = np.arange(-6, 6, dtype=np.int32).reshape(6, 2)
        graph = adder((rows[0], 2), (rows[1], 2))
        assert_same_bits(graph.map(arrange(a), graph=a), np.maximum(2 * a, 0))

    def test_inputs_and_outputs_without_axes(self):
        x, low = to.placeholder((1,), np.int8), to.placeholder((), np.int8)
        y = to.clamp(x, low)
        joined, stacked = to.Graph([x, low], [y, to.tosa.reshape(y, ())]).map([-5, 1, 7], 2)
        assert_values(joined, [2, 2, 7], np.int8)
        assert_values(stacked, [2, 2, 7], np.int8)

    def test_no_samples(self):
        empty = np.empty((0, 2), np.int32)
        assert_same_bits(adder().map(empty, empty), empty)
        with pytest.raises(TypeError, match="int32"):
            adder().map(empty, empty.astype(np.int8))

    def test_steps(self):
        nothing, after = stepper(np.array([5.0])).map([1.0, 2.0])
        assert (nothing, after.tolist()) == (None, [4, 2])

    def test_method_pickles(self):
        assert pickle.loads(pickle.dumps(adder().map))([[1, 2]], [[1, 2]]).tolist() == [[2, 4]]

    @pytest.mark.parametrize(
        ("shapes", "message"),
        [
            ([(3, 2), (4, 2)], r"a has shape \(3, 2\).*int32\[2, 2\]"),
            ([(4, 2), (4, 3)], r"graph has shape \(4, 3\)"),
            ([(2,), (2, 2)], r"a has shape \(2,\)"),
            ([(4, 2), (6, 2)], "same number of batches"),
            ([(0, 2), (2, 2)], "same number of batches"),
        ],
    )
    def test_wrong_shapes(self, shapes, message):
        with pytest.raises(ValueError, match=message):
            adder((2, 2), (2, 2)).map(*(np.zeros(shape, np.int32) for shape in shapes))

    @pytest.mark.parametrize(
        ("count", "names"), [(1, []), (3, []), (1, ["a"]), (2, ["b"]), (0, ["graph"])]
    )
    def test_wrong_arguments(self, count, names):
        with pytest.raises(TypeError, match=r"\['a', 'graph'\]"):
            adder().map(*[[[1, 2]]] * count, **dict.fromkeys(names, ((1, 2),)))

    def test_only_plain_arrays(self):
        masked = np.ma.zeros((2, 2), np.int32)
        with pytest.raises(TypeError, match="input: a is a masked"):
            adder().map(masked, masked)
        with pytest.raises(TypeError, match="input: a must be an array"):
            adder().map(None, None)

    def test_error_names_the_batch(self):
        x = to.placeholder((1,), np.int8)
        graph = to.Graph([x], [to.rescale(np.ones(1, np.int8), 1, x, dtype=np.int8)])
        with pytest.raises(ValueError, match="in batch 2 of 3"):
            graph.map([9, 9, 63])


class TestProfile:
    def test_steps_and_what_they_fuse(self):
        x = to.placeholder((1, 4), np.int8)
        flat = to.tosa.reshape(named_clamp(x, "first", 0), (4,))
        profile = to.Graph([x], [named_clamp(flat, "last", 1)]).profile([[1, 2, 3, 4]])
        assert [(step.operation.name, step.fused) for step in profile.steps] == [
            ("first", ()),
            ("last", (flat.operation,)),
        ]
        assert profile.seconds == sum(step.seconds for step in profile.steps)
        lines = str(profile).splitlines()
        assert lines[2].split()[:5] == ["last", "clamp", "from", "1", "int8[4]"]
        assert lines[2].endswith(flat.operation.name)
        assert lines[-1].split()[:2] == ["total", "2"]

    def test_steps_run_once(self):
        stepper(var := np.array([5.0])).profile([2.0])
        assert var.tolist() == [3]
