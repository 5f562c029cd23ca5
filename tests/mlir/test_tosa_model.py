"""Saved integer cases under Arm's reference model, the authority for TOSA.

`pip install --no-deps tosa-tools` is enough, since only its native programs are used.
"""

import json
from importlib import metadata

import numpy as np
import pytest

import tensorops as to
from support.helpers import BFLOAT16, RESCALE_PAIRS, assert_same_bits, every_value, noting
from support.mlir_tools import needs_mlir, opt, run_program
from support.random_graphs import INTEGER_INPUTS, random_graph

pytestmark = needs_mlir


@pytest.fixture(scope="module")
def programs():
    try:
        return metadata.distribution("tosa-tools").locate_file("tosa_tools/bin")
    except metadata.PackageNotFoundError:
        pytest.skip("needs Arm's reference model: pip install --no-deps tosa-tools")


def run_model(programs, directory, inputs, outputs):
    """Run a directory's case, and return the model's results."""
    # Arm's tools follow a later MLIR, which reads MLIR 22's operations in their generic form.
    generic = opt("", directory / "model.mlir", "--mlir-print-op-generic")
    run_program(
        programs / "tosa-translate", "--serialize", "-o", directory / "m.tosa", text=generic
    )
    for index in range(inputs):
        array = np.load(directory / f"input_{index}.npy")
        np.save(directory / f"signless_{index}.npy", array.view(f"i{array.itemsize}"))
    description = {
        "tosa_file": "m.tosa",
        "ifm_name": [f"TosaInput_{index}" for index in range(inputs)],
        "ifm_file": [f"signless_{index}.npy" for index in range(inputs)],
        "ofm_name": [f"TosaOutput_{index}" for index in range(outputs)],
        "ofm_file": [f"actual_{index}.npy" for index in range(outputs)],
    }
    (directory / "desc.json").write_text(json.dumps(description), encoding="utf-8")
    run_program(programs / "tosa_reference_model", "--test_desc", directory / "desc.json")
    return [np.load(directory / name) for name in description["ofm_file"]]


def assert_agrees(programs, directory, graph, arrays):
    graph.save_case(directory, *arrays)
    for index, actual in enumerate(run_model(programs, directory, len(arrays), len(graph.outputs))):
        expected = np.load(directory / f"expected_{index}.npy")
        with noting(f"output {index}, {graph.outputs[index].operation}"):
            assert_same_bits(actual.view(expected.dtype), expected)


@pytest.mark.parametrize("seed", range(1000, 1040))
def test_random_graphs(programs, tmp_path, seed):
    assert_agrees(programs, tmp_path, *random_graph(seed, INTEGER_INPUTS))


@pytest.mark.parametrize(("source", "target"), [p for p in RESCALE_PAIRS if p[0].itemsize < 4])
def test_rescale_of_every_value(programs, tmp_path, source, target):
    array = every_value(source)
    x = to.placeholder(array.shape, source)
    options = {"dtype": target, "input_zp": 32768 if source == np.uint16 else 0}
    outputs = [
        to.rescale(x, 2**30, 31, **options),  # every odd value is a tie
        to.rescale(x, 2**30 + 12345, 33, **options, rounding_mode="DOUBLE_ROUND"),
        to.rescale(x, np.int16(23170), 14, **options),
    ]
    assert_agrees(programs, tmp_path, to.Graph([x], outputs), [array])


def test_mean_of_every_int8_pair(programs, tmp_path):
    array = every_value(np.dtype(np.int16)).view(np.int8).reshape(256, 512)
    x = to.placeholder(array.shape, np.int8)
    outputs = [to.avg_pool2d(x, (1, 2), quantization_info=points) for points in [(0, 0), (-7, 20)]]
    assert_agrees(programs, tmp_path, to.Graph([x], outputs), [array])


@pytest.mark.parametrize(
    ("multiplier", "shift", "last"),
    [
        (2**30, 12, 2047),
        (2**30, 12, -2048),
        (np.int16(8), 2, 2**30 - 1),
        (np.int16(8), 2, -(2**30)),
    ],
)
def test_save_case_refuses_just_what_the_model_calls_unpredictable(
    programs, tmp_path, multiplier, shift, last
):
    x = to.placeholder((1,), np.int32)
    graph = to.Graph([x], [to.rescale(x, multiplier, shift, dtype=np.int32)])
    assert_agrees(programs, tmp_path, graph, [np.array([last], np.int32)])

    beyond = np.array([last + np.sign(last)], np.int32)
    with pytest.raises(to.UnpredictableError):
        graph.save_case(tmp_path, beyond)
    np.save(tmp_path / "input_0.npy", beyond)
    with pytest.raises(AssertionError, match=r"(?i)unpredictable|REQUIRE"):
        run_model(programs, tmp_path, 1, 1)


@pytest.mark.parametrize("dtype", [np.int8, np.uint8, np.float16, BFLOAT16])
def test_case_runs_as_it_is_saved(programs, tmp_path, dtype):
    x = to.placeholder(None, dtype, "model/input;x:0")
    if dtype is np.uint8:
        y = to.rescale(x, 2**30, 31, dtype=np.int8, input_zp=128)
    else:
        y = to.clamp(x, 2, 5)
    to.Graph([x], [y, x]).save_case(tmp_path, np.array([1, 3, 99], dtype))
    run_program(programs / "tosa_reference_model", "--test_desc", tmp_path / "desc.json")
    for index in range(2):
        expected = np.load(tmp_path / f"expected_{index}.npy")
        assert_same_bits(np.load(tmp_path / f"result_{index}.npy").view(expected.dtype), expected)
