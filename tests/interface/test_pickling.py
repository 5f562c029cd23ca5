"""Pickles and deep copies: what survives, long chains, stored and damaged pickles, processes."""

import copy
import gc
import io
import pickle
import weakref

import numpy as np
import pytest

import tensorops as to
from support.catalog import SHAPE, sample_array
from support.helpers import (
    BFLOAT16,
    REPOSITORY,
    TESTS,
    assert_same_bits,
    assert_values,
    output_of,
    python_process,
)
from tensorops._pickling import restore

COPIERS = {
    "deepcopy": copy.deepcopy,
    "protocol 0": lambda x: pickle.loads(pickle.dumps(x, 0)),
    "protocol 5": lambda x: pickle.loads(pickle.dumps(x, 5)),
}


@pytest.fixture(params=COPIERS.values(), ids=COPIERS)
def duplicate(request):
    return request.param


def chain(length):
    """Return a placeholder and the Values of clamps in a row, which together limit it to 1."""
    values = [to.placeholder((None,), np.float64)]
    for bound in range(length, 0, -1):
        values.append(to.clamp(values[-1], max=bound))
    return values


def outcome(operation):
    """Run it, and return its results and every array that it holds."""
    results = operation.run()
    everything = results if isinstance(results, tuple) else (results,)
    everything += tuple(each.value for each in operation.inputs)
    return [each for each in everything if isinstance(each, np.ndarray)]


class TestEveryOperation:
    def test_builder_at_each_stage(self, sample, duplicate):
        builder = sample.empty()
        for field, value in [*sample.required().items(), *sample.repeatable.items(), ("name", "a")]:
            twin = duplicate(builder)
            assert (repr(twin), twin.missing) == (repr(builder), builder.missing)
            builder = getattr(twin, field)(value)
        assert duplicate(builder).build().name == "a"

    def test_operation(self, sample, duplicate):
        operation = sample.complete(**sample.repeatable).build()
        twin = duplicate(operation)
        assert twin is not operation
        assert repr(twin) == repr(operation)
        for actual, expected in zip(outcome(twin), outcome(operation), strict=True):
            assert not np.shares_memory(actual, expected)
            assert_same_bits(actual, expected)

    def test_graph_of_a_function(self, function, duplicate):
        x = to.placeholder((None, *SHAPE[1:]), np.float32, name="x")
        graph = to.Graph([x], [function.call(x)])
        twin = duplicate(graph)
        assert repr(twin.operations) == repr(graph.operations)
        assert_same_bits(twin(x=sample_array()), function.call(sample_array()))


class TestWhatSurvives:
    def test_slot_that_maybe_used_up(self, duplicate):
        builder = duplicate(to.TensorClampBuilder([1, 5]).maybe_min(None))
        assert not builder.is_set("max")
        with pytest.raises(to.FieldAlreadySetError):
            builder.min(0)

    def test_same_padding_follows_the_input(self, duplicate):
        x = to.placeholder((None, None), np.float64)
        twin = duplicate(to.Graph([x], [to.avg_pool2d(x, 3, 2, "same")]))
        for image in [np.eye(5), np.eye(6)]:
            assert_same_bits(twin(image), to.avg_pool2d(image, 3, 2, "same"))

    def test_free_attributes(self, duplicate):
        builder = to.TensorClampBuilder([1]).attr("none", [], to.AttrType.SHAPE)
        for value in ["é", b"\xff", 3, 0.5, True, BFLOAT16, to.Shape(None), np.eye(2)]:
            builder = builder.attr(repr(value), value).attr(repr([value]), [value])
        operation = builder.build()
        for twin in [duplicate(operation), duplicate(builder).build()]:
            assert repr(twin.attrs) == repr(operation.attrs)
            for name in operation.attrs:
                assert twin.get_attr_metadata(name) == operation.get_attr_metadata(name)

    @pytest.mark.parametrize(
        "record",
        [
            to.TensorType((2, None), BFLOAT16),
            to.Shape(None),
            to.QuantizationInfo(-3, 5),
            to.AttrMetadata(2, to.AttrType.STRING, 7),
        ],
        ids=repr,
    )
    def test_records(self, record, duplicate):
        assert duplicate(record) == record

    def test_errors(self, duplicate):
        builder = to.SoftmaxOperationBuilder().dimension(0)
        mistakes = [builder.build, lambda: builder.dimension(1), lambda: builder.output(np.ones(1))]
        for mistake in mistakes:
            with pytest.raises(to.BuilderError) as caught:
                mistake()
            twin = duplicate(caught.value)
            assert (repr(twin), vars(twin)) == (repr(caught.value), vars(caught.value))

    def test_shared_operations(self, duplicate):
        source = to.constant([1.0, 2.0])
        left, right = to.clamp(source, 0), to.softmax(source)
        operand, same = left.operation.input(), left.operation.outputs[0]
        originals = operand, left, same, right, to.Graph([], [right]), source
        operand, left, same, right, graph, source = duplicate(originals)
        assert operand.operation is left.operation is same.operation
        assert operand.value == right.operation.input().value == source
        assert graph.operations == (source.operation, right.operation)

    def test_shared_arrays_and_the_order_of_building(self, duplicate):
        var, m = np.ones(1), np.zeros(1)
        before = to.TensorClampBuilder(var).build()
        step = to.apply_power_sign(var, m, 0.5, 0, 1, 0, to.constant([1.0]))
        after = to.TensorClampBuilder(var).build()
        after, twin, step, before = duplicate((after, var, step, before))
        later, _, earlier = to.Graph([], [after, step, before])()
        assert (earlier, later, twin, var) == (1, 0.5, 0.5, 1)

    def test_original_and_copy_in_one_graph(self, duplicate):
        value = to.softmax(to.constant([0.0, 0.0]))
        graph = to.Graph([], [to.clamp(duplicate(value), value)])
        assert len(graph.operations) == 5
        assert_values(graph(), [0.5, 0.5], np.float64)

    def test_operations_built_on_those_of_a_busier_process(self):
        x, *_, last = chain(50)
        script = f"""
            import pickle, tensorops as to
            x, last = pickle.loads({pickle.dumps((x, last))!r})
            graph = to.Graph([x], [to.clamp(last, min=0)])
            print(graph([-7, 7]), graph.operations[-2].name)
        """
        assert output_of(script) == f"[0. 1.] {last.operation.name}"

    def test_nothing_is_kept_afterwards(self, duplicate):
        array = np.ones(1)
        alive = weakref.ref(array)
        duplicate(to.clamp(to.constant([1.0]), array))
        del array
        gc.collect()
        assert alive() is None


class TestLongChains:
    @pytest.mark.parametrize("copier", ["deepcopy", "protocol 5"])
    def test_graph(self, copier):
        x, *_, last = chain(100_000)
        twin = COPIERS[copier](to.Graph([x], [last]))
        assert len(twin.operations) == 100_001
        assert_values(twin([-7, 7]), [-7, 1], np.float64)

    @pytest.mark.parametrize("order", [list, reversed])
    def test_pickling_every_value_takes_linear_space(self, order):
        short, long = (len(pickle.dumps(list(order(chain(n))))) for n in (1000, 2000))
        assert long < 2.1 * short

    def test_picklers_that_take_turns(self):
        values = chain(4500)
        files = [io.BytesIO(), io.BytesIO()]
        picklers = [pickle.Pickler(file, 3) for file in files]
        for value in values[1500::1500]:
            for pickler in picklers:
                pickler.dump(value)
        for file in files:
            unpickler = pickle.Unpickler(io.BytesIO(file.getvalue()))
            first, _, last = (unpickler.load().operation for _ in range(3))
            for _ in range(3000):
                last = last.input().value.operation
            assert last is first


class TestFormat:
    def test_version_1_opens(self):
        """Never write this file again: it stands for what users have stored."""
        stored = pickle.loads((TESTS / "interface" / "pickles" / "version_1.pickle").read_bytes())
        assert stored["records"] == [
            to.TensorType((2, None), np.int8),
            to.Shape((3,)),
            to.QuantizationInfo(-3, 5),
            to.AttrMetadata(None, to.AttrType.STRING, 2),
        ]
        assert stored["error"].missing == ("result", "input", "output", "dimension")

        operation = stored["builder"].build()
        assert stored["builder"].is_set("min")
        assert (operation.name, dict(operation.attrs)) == ("limit", {"tags": ["a", "b"]})
        assert_values(operation.run(), [1, 3], np.int8)

        graph = stored["graph"]
        assert stored["value"] == graph.outputs[0]
        assert stored["input"] == graph["step"].var()
        assert_values(graph(image=np.ones((3, 4)))[0], [[0.5, 0.5], [0.5, 0.5]], np.float64)
        assert_values(stored["var"], [[0.75, 0.75], [0.75, 0.75]], np.float64)

    def test_later_version_is_refused(self):
        with pytest.raises(pickle.UnpicklingError, match=r"version 2.*upgrade"):
            restore(2, to.Graph)

    @pytest.mark.parametrize(
        ("damage", "error", "words"),
        [
            ({"kind": to.Operation}, TypeError, "an operation's type"),
            ({"serial": -1}, ValueError, "negative serial"),
            ({"serial": 0}, ValueError, "before its operand 'input'"),
            ({"serial": 2**64}, OverflowError, "too big|too large"),
            ({"fields": {}}, ValueError, "lacks the field 'input'"),
            ({"fields": {"input": 1.0, "axis": 0}}, ValueError, "sets 'axis'"),
            ({"fields": {"input": 1.0, "result": float}}, ValueError, "sets 'result'"),
            ({"fields": {"input": [1, 2], "min": [1, 2, 3]}}, ValueError, "shape"),
            ({"name": 5}, TypeError, "name must be a str"),
            ({"attributes": (("a", 1),)}, ValueError, "attr_type"),
            ({"attributes": (("a", 1, 0),)}, TypeError, "only STRING"),
        ],
    )
    def test_damage_is_refused(self, damage, error, words):
        parts = ["version", "kind", "preamble", "serial", "fields", "name", "attributes"]
        payload = dict(zip(parts, chain(1)[1].operation.__reduce__()[1], strict=True))
        with pytest.raises(error, match=words):
            restore(*(payload | damage).values())

    def test_no_field_is_trusted(self, sample):
        *head, fields, name, attributes = sample.complete().build().__reduce__()[1]
        for field in fields:
            with pytest.raises(TypeError, match=field):
                restore(*head, fields | {field: object()}, name, attributes)


WORKER_SCRIPT = """
    import numpy as np, tensorops as to

    x = to.placeholder((None, 512), np.float32)
    graph = to.Graph([x], [to.softmax(to.clamp(x, -1, 1))])
    batches = np.random.default_rng(0).standard_normal((3, 1024, 512), np.float32)
    expected = [graph(batch) for batch in batches]
"""


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_multiprocessing(method):
    script = f"""{WORKER_SCRIPT}
    import multiprocessing, operator

    with multiprocessing.get_context({method!r}).Pool(2) as pool:
        print(np.array_equal(pool.map(graph, batches), expected))
        value = pool.apply(to.clamp, (to.constant([1, 5]), 2))
        print(to.clamp(value, max=4).operation.run())
        try:
            pool.apply(operator.methodcaller("build"), (to.SoftmaxOperationBuilder().dimension(0),))
        except to.IncompleteBuildError as error:
            print(*error.missing)
    """
    assert output_of(script).splitlines() == ["True", "[2 4]", "result input output"]


def test_joblib():
    pytest.importorskip("joblib")
    script = f"""{WORKER_SCRIPT}
    import joblib

    results = joblib.Parallel(2)(joblib.delayed(graph)(batch) for batch in batches)
    print(np.array_equal(results, expected), joblib.hash(graph) == joblib.hash(graph))
    """
    assert output_of(script) == "True True"


def test_dask_example():
    pytest.importorskip("distributed")
    process = python_process(REPOSITORY / "examples" / "dask_graph.py")
    assert process.returncode == 0, process.stderr
    assert process.stdout.splitlines() == [
        "7 chunks: (200, 64, 64, 8) -> (200, 32, 32, 8)",
        "equal to the in-memory result: True",
        "accuracy of the loaded model: 97.6%",
    ]


@pytest.mark.parametrize(
    "name",
    [
        "_compare.Mismatch",
        "_compare.compare",
        "_config.show_config",
        "_core.set_num_threads",
        "_optimizer.Optimizer",
        "_quantization.quantize_multiplier",
        "_schedules.Schedule",
    ],
)
def test_private_name_in_a_stored_pickle_is_found(name):
    module, attribute = name.split(".")
    assert pickle.loads(f"ctensorops.{module}\n{attribute}\n.".encode()).__name__ == attribute


@pytest.mark.parametrize("copier", COPIERS.values(), ids=COPIERS)
def test_list_operand(copier):
    x, held = to.placeholder((None,), np.float32), np.array([7], np.float32)
    y = x
    for _ in range(1000):
        y = to.tosa.concat([y, held], 0)
    graph = copier(to.Graph([x], [to.tosa.concat([x, y, x], 0)]))
    assert graph([1.0]).tolist() == [1, 1, *[7] * 1000, 1]
    builder = copier(to.tosa.ConcatOperationBuilder().input1([held, held + 1]))
    assert builder.output(np.float32).axis(0).call().tolist() == [7, 8]
