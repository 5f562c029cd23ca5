"""Random mistakes get an ordinary exception, change nothing, and never crash."""

import contextlib
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tensorops as to
from support.catalog import PROBLEMS
from support.problems import assert_same_results
from support.profiles import examples

# NumPy's own remarks on some of the values
pytestmark = pytest.mark.filterwarnings("ignore:overflow encountered", "ignore:Data type alias")
randoms = st.randoms(use_true_random=False)


class RefusalError(Exception):
    """Raised by a user's object."""


ORDINARY_ERRORS = (TypeError, ValueError, OverflowError, BufferError, MemoryError, RefusalError)
PROTOCOLS = ["__index__", "__float__", "__array__", "__len__", "__iter__", "__dlpack__"]


def object_with(**methods):
    return type("Custom", (), methods)()


def refuse(*args, **kwargs):
    raise RefusalError


def oddities():
    """Return values of every kind, new each time, since some are written to."""
    endless = []
    endless.append(endless)
    return [
        *[None, True, "", "same", "NCHW", "\ud800", "a\0b", b"ab", bytearray(3), ..., {}, {1}, 1j],
        *[0, 1, 2, -1, 2**31 - 1, 2**31, 2**63 - 1, 2**63, -(2**63) - 1, 2**64, 10**5000],
        *[0.5, -0.0, 1e308, np.inf, np.nan, np.float16(2), np.uint64(2**64 - 1), np.bool_(True)],
        *[[], (), [[]], (1, 1), (2**31 - 1,) * 2, (0,) * 4, (2**62,) * 4, (1,) * 65, (None, 2)],
        *[[[1], []], ["a"], [np.float32], endless, range(3), iter([1, 1])],
        *[np.float32, np.int8, "f2", "O", np.dtype(">f8"), np.dtype("i4,i4"), object, int],
        *[np.ones(shape, dtype) for shape in [(), 0, 1, (2, 0, 2, 2)] for dtype in "f?bq"],
        *[np.ones((1,) * 32), np.ones(2, complex), np.ones(2, object), np.ma.ones(2)],
        *[to.TensorType(None, "f4"), to.TensorType((2**62, None), "i1"), to.Shape(None)],
        *[to.placeholder(shape, "f4") for shape in [None, (None,) * 4, (2**62,) * 4]],
        *[
            to.empty(None, "f4"),
            to.constant(1),
            to.constant(1).operation,
            to.QuantizationInfo(0, 1),
        ],
        *[object_with(**{name: refuse}) for name in PROTOCOLS],
        *[object_with(**{name: lambda *args, **kwargs: "text"}) for name in PROTOCOLS],
        object_with(__len__=lambda self: 2, __getitem__=refuse),
    ]


def arrays_in(values):
    return [x for x in values if type(x) is np.ndarray and x.dtype != object]


@contextlib.contextmanager
def succeeds_or_changes_nothing(arrays):
    before = [x.copy() for x in arrays]
    try:
        yield
    except ORDINARY_ERRORS:
        for x, original in zip(arrays, before, strict=True):
            assert x.tobytes() == original.tobytes()


def run_whatever_it_is(result):
    for each in result if isinstance(result, tuple) else [result]:
        if isinstance(each, to.Value | to.Operation):
            repr(each)
            getattr(each, "operation", each).run()


@pytest.mark.parametrize("name", PROBLEMS)
def test_each_odd_value_in_each_place_of_a_function(name):
    problem = PROBLEMS[name](Random(0), 24)
    options = problem.options | ({"out": None} if problem.takes_out else {})
    for place in [*range(len(problem.args)), *options]:
        for odd in oddities():
            arguments = dict(enumerate(problem.args)) | options | {place: odd}
            args = [arguments.pop(index) for index in range(len(problem.args))]
            with succeeds_or_changes_nothing(problem.arrays + arrays_in([odd])):
                run_whatever_it_is(problem.function(*args, **arguments))


@examples(40, 500)
@given(random=randoms)
def test_random_setter_sequences(sample, random):
    odd, valid = oddities(), sample.required() | sample.repeatable
    setters = [name for name in dir(sample.builder_type) if not name.startswith("_")]
    setters = sorted(set(setters) - {"build", "call", "missing", "is_set", "attr"})
    script = list(valid.items())
    for _ in range(random.randint(1, 4)):
        setting = random.choice(setters), random.choice([*odd, *valid.values()])
        script.insert(random.randint(0, len(script)), setting)

    builder = sample.empty()
    for setter, value in script:
        missing = builder.missing
        try:
            successor = getattr(builder, setter)(value)
        except ORDINARY_ERRORS:
            successor = builder
        else:
            assert successor.missing == tuple(name for name in missing if name != setter)
        assert builder.missing == missing
        builder = successor
    with contextlib.suppress(*ORDINARY_ERRORS):
        builder = builder.attr("note", random.choice(odd), random.choice([None, None, *odd[:20]]))

    with succeeds_or_changes_nothing(arrays_in(value for _, value in script)):
        operation = builder.build()
        assert all(operation.get_attr_metadata(name) for name in operation.attrs)
        replaced = random.sample([port.name for port in operation.inputs], random.randint(0, 1))
        operation.run(**{name: random.choice(odd) for name in replaced})


@examples(100, 1500)
@given(randoms, st.sampled_from(list(PROBLEMS)))
def test_odd_values_for_a_graph(random, name):
    problem = PROBLEMS[name](random, 24)
    graph, odd = problem.graph(), oddities()

    def spoiled(values):
        values = list(values)
        values[random.randrange(len(values))] = random.choice(odd)
        return values

    with contextlib.suppress(*ORDINARY_ERRORS):
        to.Graph(spoiled(graph.inputs), graph.outputs)
    with contextlib.suppress(*ORDINARY_ERRORS):
        to.Graph(graph.inputs, spoiled(graph.outputs))
    with succeeds_or_changes_nothing(problem.arrays):
        graph(*spoiled(problem.inputs))
    expected = problem.with_arrays(np.copy).solve()
    assert_same_results(problem.outcome(graph(*problem.inputs)), expected)


def meddler(value, meddle):
    """Return an object that converts to `value`, and calls `meddle` when it does."""

    def convert(self, *args, **kwargs):
        meddle()
        return value

    if isinstance(value, tuple | list):
        return type(value)(meddler(each, meddle) for each in value)
    protocol = {np.ndarray: "__array__", int: "__index__", float: "__float__"}.get(type(value))
    return object_with(**{protocol: convert}) if protocol else value


@pytest.mark.parametrize("name", PROBLEMS)
@examples(20, 200)
@given(randoms, st.sampled_from([0, 1, 50_000]), st.booleans())
def test_conversion_that_resizes_another_operand(name, random, size, as_graph):
    """The call is refused or sees the new array. AddressSanitizer sees any use of the old one."""
    problem = PROBLEMS[name](random, 3000).with_arrays(np.copy)
    victim = random.choice(problem.arrays)

    def meddle():
        if victim.shape != (size,):
            victim.resize(size, refcheck=False)

    def disguised(value):
        return value if value is victim or random.randrange(2) else meddler(value, meddle)

    operands = problem.args[problem.state_count :]
    try:
        if as_graph:
            graph = problem.graph()
            graph(*problem.inputs)
            results = graph(*map(disguised, problem.inputs))
        else:
            options = {key: disguised(value) for key, value in problem.options.items()}
            args = (*problem.state, *map(disguised, operands))
            results = replace(problem, args=args, options=options).call()
    except (TypeError, ValueError):
        return
    if not problem.state:
        assert_same_results(problem.outcome(results), problem.solve())
