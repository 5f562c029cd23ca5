"""Each TOSA operator of the registry, written in both forms, read by other tools, and loaded."""

import functools
import random
import shutil
from importlib import metadata
from itertools import islice

import pytest

import tensorops as to
from support.catalog import SAMPLES
from support.helpers import assert_same_bits, noting
from support.mlir_tools import needs_mlir, opt, run_program, validate
from support.problems import Problem

OPERATORS = [sample for sample in SAMPLES if sample.table["tosa"] and sample.entry.draw]
DRAWS, KEPT = 200, 3  # for each dtype, since the functions take much that TOSA does not


def with_placeholder(problem, name):
    """Return the call's result as a Value, with a placeholder for its first array."""
    first = problem.arrays[0]
    x = to.placeholder(first.shape, first.dtype, name)
    return problem.with_arrays(lambda each: x if each is first else each).call(), x, first


def exportable_calls(sample, dtype):
    generator = random.Random(f"{sample.name} {dtype}")
    for index in range(DRAWS):
        args, options = sample.entry.draw(generator, 60, dtype)
        problem = Problem(sample.name, sample.entry.reference, args, options)
        y, x, array = with_placeholder(problem, f"{sample.name}/{dtype}/{index}")
        try:
            to.Graph([x], [y]).to_mlir(generic=True)
        except ValueError as error:
            assert "cannot be exported" in str(error)  # noqa: PT017
        else:
            yield y, x, array


@functools.cache
def calls_of(sample):
    dtypes = [each for each in sample.dtypes if each.name in sample.table["tosa"]["dtypes"]]
    calls = {dtype: list(islice(exportable_calls(sample, dtype), KEPT)) for dtype in dtypes}
    assert [dtype for dtype in dtypes if not calls[dtype]] == []
    return [call for dtype in dtypes for call in calls[dtype]]


def graph_of(*samples):
    outputs, inputs, arrays = zip(
        *(call for each in samples for call in calls_of(each)), strict=True
    )
    return to.Graph(inputs, outputs), arrays


def assert_loads_as(content, graph, arrays):
    loaded = to.load(content, strict=False)
    for y, actual, expected in zip(graph.outputs, loaded(*arrays), graph(*arrays), strict=True):
        with noting(repr(y.operation)):
            assert_same_bits(actual, expected)
    return loaded


@pytest.mark.parametrize("generic", [False, True])
@pytest.mark.parametrize("sample", OPERATORS, ids=lambda sample: sample.name)
def test_loads_back(sample, generic):
    graph, arrays = graph_of(sample)
    text = graph.to_mlir(generic=generic)
    name = f"tosa.{sample.table['tosa']['name']}"
    assert (f'= "{name}"(' if generic else f"= {name} ") in text
    loaded = assert_loads_as(text.encode(), graph, arrays)
    assert [x.operation.name for x in loaded.inputs] == [x.operation.name for x in graph.inputs]


@pytest.fixture(scope="module")
def everything():
    return graph_of(*OPERATORS)


@needs_mlir
@pytest.mark.parametrize("generic", [False, True])
def test_through_mlir_opt(everything, generic):
    text = everything[0].to_mlir(generic=generic)
    # At level 8K, MLIR 22 takes the length of a pad's padding for its rank.
    assert_loads_as(validate(text, level="none").encode(), *everything)
    options = ["op-generic", "debuginfo", "elementsattrs-with-hex-if-larger=1"]
    printed = opt(text, *(f"--mlir-print-{each}" for each in options))
    assert_loads_as(printed.encode(), *everything)


def test_through_tosa_translate(everything, tmp_path):
    pytest.importorskip("tosa_tools")
    program = metadata.distribution("tosa-tools").locate_file("tosa_tools/bin/tosa-translate")
    flatbuffer = tmp_path / "model.tosa"
    run_program(program, "--serialize", "-o", flatbuffer, text=everything[0].to_mlir(generic=True))
    assert_loads_as(flatbuffer, *everything)
    assert_loads_as(run_program(program, "--deserialize", flatbuffer).encode(), *everything)


@pytest.mark.skipif(not shutil.which("iree-opt"), reason="needs iree-opt: iree-base-compiler")
def test_through_iree(everything):
    text = everything[0].to_mlir(generic=True)
    printed = run_program("iree-opt", "--mlir-print-elementsattrs-with-hex-if-larger=1", text=text)
    assert_loads_as(printed.encode(), *everything)
