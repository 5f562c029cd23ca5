"""Models from real converters give the reference model's results, layer by layer."""

import hashlib
import json
import os
import pickle
from pathlib import Path

import numpy as np
import pytest

import tensorops as to
from support.helpers import TESTS, assert_same_bits

FOLDERS = [TESTS / "models" / "files", *filter(None, [os.environ.get("TENSOROPS_TEST_MODELS")])]
MODELS = [
    path
    for folder in FOLDERS
    for path in sorted(Path(folder).glob("*/model.*"))
    if path.suffix in (".tosa", ".mlir") and path.with_name("expected_0.npy").exists()
]


@pytest.fixture(scope="module", params=MODELS, ids=lambda path: f"{path.parent.name}{path.suffix}")
def model(request):
    return request.param, to.load(request.param)


def describe(layer):
    digest = hashlib.sha256(np.ascontiguousarray(layer)).hexdigest()
    return {"dtype": layer.dtype.name, "shape": list(layer.shape), "sha256": digest}


def assert_as_expected(graph, path):
    x, expected = (np.load(path.with_name(name)) for name in ("input_0.npy", "expected_0.npy"))
    if expected.dtype.kind == "f":
        np.testing.assert_allclose(graph(x), expected, rtol=1e-4, atol=1e-5 * abs(expected).max())
        return
    assert_same_bits(graph(x), expected)
    recorded = json.loads(path.with_name("layers.json").read_bytes())
    layers = {name: y for name, y in graph.layers(x).items() if y.dtype != np.int64}
    if path.suffix == ".tosa":
        assert list(layers) == list(recorded)
    assert [describe(layer) for layer in layers.values()] == list(recorded.values())


@pytest.mark.parametrize("threads", [1, 3])
def test_every_layer(model, target, threads):
    to.set_num_threads(threads)
    assert_as_expected(model[1], model[0])


@pytest.mark.parametrize("name", ["again.tosa", "again.mlir"])
def test_after_a_save_and_a_load(model, name, tmp_path):
    path, graph = model
    graph.save(tmp_path / name)
    assert_as_expected(to.load(tmp_path / name), path)


def test_after_pickling(model):
    path, graph = model
    copy = pickle.loads(pickle.dumps(graph))
    assert copy.strict
    assert_as_expected(copy, path)


def test_an_input_in_another_byte_order_and_axis_order(model):
    path, graph = model
    x = np.load(path.with_name("input_0.npy"))
    assert_same_bits(graph(x.astype(x.dtype.newbyteorder(), order="F")), graph(x))


def test_a_wrong_input_is_told_the_shape_and_dtype():
    graph = to.load(TESTS / "models" / "files" / "digits_int8" / "model.tosa")
    with pytest.raises(TypeError, match=r"has int8, with shape \(1, 8, 8, 1\)"):
        graph(np.zeros((1, 8, 8, 1)))
    with pytest.raises(ValueError, match=r"has \(1, 8, 8, 1\), with dtype int8"):
        graph(np.zeros((8, 8), np.int8))
