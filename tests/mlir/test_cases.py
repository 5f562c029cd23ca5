"""save_case, and the example that ends in one."""

import itertools
import json
from pathlib import Path

import numpy as np
import pytest

import tensorops as to
from support.helpers import (
    ARRANGEMENTS,
    BFLOAT16,
    REPOSITORY,
    assert_same_bits,
    assert_values,
    python_process,
    random_array,
)

FOR_ARM = {"model.tosa", "desc.json"}
CASE = {"model.mlir", "input_0.npy", "expected_0.npy"} | FOR_ARM


def relu(dtype=np.int8, shape=None):
    x = to.placeholder(shape, dtype, "x")
    return to.Graph([x], [to.clamp(x, 0)])


def contents(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir()}


def test_files(tmp_path):
    a, b = to.placeholder((2,), np.int8), to.placeholder((), np.float32)
    graph = to.Graph([a, b], [to.clamp(b, 1), to.clamp(a, 0).operation, a])
    directory = tmp_path / "new" / "case"
    assert graph.save_case(str(directory), [-3, 3], 0.5) is None
    arrays = {
        "input_0.npy": ([-3, 3], np.int8),
        "input_1.npy": (0.5, np.float32),
        "expected_0.npy": (1, np.float32),
        "expected_1.npy": ([0, 3], np.int8),
        "expected_2.npy": ([-3, 3], np.int8),
    }
    assert set(contents(directory)) == {"model.mlir", *FOR_ARM, *arrays}
    assert (directory / "model.mlir").read_text(encoding="ascii") == graph.to_mlir()
    for name, expected in arrays.items():
        assert_values(np.load(directory / name), *expected)


def test_graph_of_one_constant(tmp_path):
    to.Graph([], [to.constant([0.5, 2])]).save_case(tmp_path)
    assert set(contents(tmp_path)) == CASE - {"input_0.npy"} - FOR_ARM  # TOSA has no float64
    assert np.load(tmp_path / "expected_0.npy").tolist() == [0.5, 2]


@pytest.mark.parametrize("shape", [None, (None, None, None, 3)])
def test_model_has_the_shapes_of_the_arrays(rng, tmp_path, shape):
    def pooling(shape):
        x = to.placeholder(shape, np.int8)
        return to.Graph([x], [to.avg_pool2d(to.avg_pool2d(x, 3, 2, "same"), 2)])

    array = random_array(rng, (2, 9, 12, 3), np.int8)
    pooling(shape).save_case(tmp_path, array)
    assert (tmp_path / "model.mlir").read_text(encoding="ascii") == pooling(array.shape).to_mlir()


def test_bfloat16_is_saved_as_its_bits(rng, tmp_path):
    x = random_array(rng, (3, 4), BFLOAT16)
    relu(BFLOAT16).save_case(tmp_path, x)
    assert_same_bits(np.load(tmp_path / "input_0.npy"), x.view(np.uint16))
    assert_same_bits(np.load(tmp_path / "expected_0.npy"), to.clamp(x, 0).view(np.uint16))


@pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
def test_any_arrangement_gives_the_same_files(rng, tmp_path, arrange):
    x = random_array(rng, (3, 4, 5), np.int16)
    relu(np.int16).save_case(tmp_path / "clean", x)
    relu(np.int16).save_case(tmp_path / "arranged", arrange(x))
    assert contents(tmp_path / "arranged") == contents(tmp_path / "clean")


def test_older_case_is_replaced_and_other_files_stay(tmp_path):
    inputs = [to.placeholder((1,), np.int8) for _ in range(11)]
    to.Graph(inputs, inputs).save_case(tmp_path, *[[1]] * 11)
    others = {"notes.txt", "input_0.npy.bak", "input_raw.npy", "actual_0.npy"}
    for name in others:
        (tmp_path / name).touch()
    relu().save_case(tmp_path, [5, -5])
    assert set(contents(tmp_path)) == CASE | others
    assert np.load(tmp_path / "expected_0.npy").tolist() == [5, 0]


@pytest.mark.parametrize(
    ("graph", "arrays", "error", "message"),
    [
        (relu(), [], TypeError, "x is missing"),
        (relu(), [np.ones(2)], TypeError, "x has dtype float64"),
        (relu(), [[]], ValueError, "at least 1"),
        (relu(np.int32), [[1]], ValueError, "int32"),
    ],
)
def test_refusal_changes_nothing(tmp_path, graph, arrays, error, message):
    relu().save_case(tmp_path, [1])
    before = contents(tmp_path)
    for directory in tmp_path, tmp_path / "new":
        with pytest.raises(error, match=message):
            graph.save_case(directory, *arrays)
    assert contents(tmp_path) == before


def test_step_is_refused_before_it_runs(tmp_path):
    var, x = np.ones(2), to.placeholder((2,), np.float64)
    graph = to.Graph([x], [to.apply_power_sign(var, np.zeros(2), 0.1, 1, 1, 0.9, x)])
    with pytest.raises(ValueError, match="ResourceApplyPowerSign"):
        graph.save_case(tmp_path, [1, 1])
    assert var.tolist() == [1, 1]


def test_inputs_by_name(tmp_path):
    a, b = (to.placeholder((1,), np.int8, name) for name in ["directory", "a/b:0"])
    to.Graph([a, b], [b]).save_case(tmp_path, **{"a/b:0": [2], "directory": [1]})
    assert [np.load(tmp_path / f"input_{n}.npy").tolist() for n in range(2)] == [[1], [2]]


class TestFilesForArm:
    def test_description(self, tmp_path):
        relu().save_case(tmp_path, [5, -5])
        description = json.loads((tmp_path / "desc.json").read_text())
        model = to.load(tmp_path / description["tosa_file"])
        assert description["ifm_name"] == ["x"]
        assert description["ofm_name"] == [model.outputs[0].operation.name]
        assert description["ofm_file"] == ["result_0.npy"]
        assert model(np.load(tmp_path / description["ifm_file"][0])).tolist() == [5, 0]

    def test_typed_copies_come_and_go(self, tmp_path):
        x = to.placeholder((1,), np.uint8)
        to.Graph([x], [to.rescale(x, 1, 9, dtype=np.int8)]).save_case(tmp_path, [200])
        assert set(contents(tmp_path)) == CASE | {"tosa_input_0.npy"}
        assert_values(np.load(tmp_path / "input_0.npy"), [200], np.uint8)
        assert_values(np.load(tmp_path / "tosa_input_0.npy"), [-56], np.int8)
        to.Graph([], [to.constant([0.5])]).save_case(tmp_path)
        assert set(contents(tmp_path)) == {"model.mlir", "expected_0.npy"}

    def test_case_without_them_is_replaced(self, tmp_path):
        relu().save_case(tmp_path, [1])
        for name in FOR_ARM:
            (tmp_path / name).unlink()
        relu().save_case(tmp_path, [2])
        assert set(contents(tmp_path)) == CASE

    @pytest.mark.parametrize("name", sorted(FOR_ARM))
    @pytest.mark.parametrize("text", ["", "[]", '{"tag": ["mine", "model.tosa"]}'])
    def test_those_of_the_user_stay(self, tmp_path, name, text):
        (tmp_path / name).write_text(text)
        with pytest.warns(UserWarning, match=name) as caught:
            relu().save_case(tmp_path, [1])
        assert caught[0].filename == __file__
        assert set(contents(tmp_path)) == CASE - FOR_ARM | {name}
        assert (tmp_path / name).read_text() == text


class TestFilesOfTheUser:
    @staticmethod
    def assert_refused(directory, name):
        before = contents(directory)
        with pytest.raises(FileExistsError, match=f"save_case: .*{name}"):
            relu().save_case(directory, [2])
        assert contents(directory) == before

    @pytest.mark.parametrize("names", [[f"input_{n}.npy" for n in range(4)], ["expected_7.npy"]])
    def test_arrays_without_a_model(self, tmp_path, names):
        for name in names:
            np.save(tmp_path / name, [1])
        self.assert_refused(tmp_path, names[-1])

    @pytest.mark.parametrize("model", [b"", b"module {\n}\n", b"ML\xefR\x00"])
    def test_another_model(self, tmp_path, model):
        relu().save_case(tmp_path, [1])
        (tmp_path / "model.mlir").write_bytes(model)
        self.assert_refused(tmp_path, "model.mlir")

    def test_exported_model_with_inputs(self, tmp_path):
        (tmp_path / "model.mlir").write_text(relu(shape=(1,)).to_mlir(), encoding="ascii")
        np.save(tmp_path / "input_0.npy", np.ones(1, np.int8))
        self.assert_refused(tmp_path, "model.mlir")

    @pytest.mark.parametrize("name", ["input_1.npy", "expected_1.npy", "input_10.npy"])
    def test_array_beyond_the_older_case(self, tmp_path, name):
        relu().save_case(tmp_path, [1])
        np.save(tmp_path / name, [1])
        self.assert_refused(tmp_path, f"holds {name},")


def test_older_case_is_recognised_whatever_its_names(tmp_path):
    x = to.placeholder((1,), np.int8, '") -> tensor<1xi8> {\n\\')
    to.Graph([x], [x, x]).save_case(tmp_path, [1])
    to.Graph([], [to.constant([1, 2])]).save_case(tmp_path)
    relu().save_case(tmp_path, [1])
    assert set(contents(tmp_path)) == CASE


@pytest.mark.parametrize("error", [OSError, KeyboardInterrupt])
@pytest.mark.parametrize("failing", range(2 * len(CASE)))
def test_failed_rename_leaves_the_older_case(tmp_path, monkeypatch, failing, error):
    relu().save_case(tmp_path, [1])
    before, calls, replace = contents(tmp_path), itertools.count(), Path.replace

    def fail_once(source, target):
        if next(calls) == failing:
            raise error
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", fail_once)
    with pytest.raises(error):
        relu().save_case(tmp_path, [2, 3])
    assert contents(tmp_path) == before


@pytest.mark.parametrize(("limit", "length"), [(200_000, 100_000), (2048, 3000), (2048, 500)])
def test_failed_write_leaves_the_older_case(tmp_path, limit, length):
    relu().save_case(tmp_path, [1])
    before = contents(tmp_path)
    script = f"""if True:
        import resource, sys, numpy as np, tensorops as to
        x = to.placeholder(None, np.int8)
        graph = to.Graph([x], [to.rescale(x, 1, 9, dtype=np.int32)])
        resource.setrlimit(resource.RLIMIT_FSIZE, ({limit}, {limit}))
        graph.save_case(sys.argv[1], np.ones({length}, np.int8))
    """
    assert "OSError" in python_process("-P", "-c", script, tmp_path).stderr
    assert contents(tmp_path) == before


def test_path_that_cannot_take_a_case(tmp_path):
    relu().save_case(tmp_path, [1])
    with pytest.raises(FileExistsError):
        relu().save_case(tmp_path / "model.mlir", [2])
    (tmp_path / "expected_1.npy").mkdir()
    with pytest.raises(IsADirectoryError, match="expected_1"):
        relu().save_case(tmp_path, [2])
    assert np.load(tmp_path / "input_0.npy").tolist() == [1]


class TestUnpredictableData:
    def test_is_found_in_an_intermediate_and_by_channel(self, tmp_path):
        x = to.placeholder((2, 2), np.int8)
        y = to.rescale(to.clamp(x, max=50), [1, 1], [8, 6], dtype=np.int8, input_zp=10)
        graph = to.Graph([x], [to.clamp(y, 0)])
        graph.save_case(tmp_path, [[127, 41], [-118, -22]])
        for bad, place in [([[0, 0], [0, 127]], r"\(1, 1\).* 50"), ([[0, -23], [0, 0]], "-23")]:
            with pytest.raises(to.UnpredictableError, match=f"{y.operation.name}.*{place}"):
                graph.save_case(tmp_path, bad)

    def test_is_found_in_any_operator(self, tmp_path):
        x = to.placeholder((1,), np.int32)
        with pytest.raises(to.UnpredictableError, match="add"):
            to.Graph([x], [to.tosa.add(x, x)]).save_case(tmp_path, [2**30])

    def test_is_found_in_a_held_array(self, tmp_path):
        builder = to.RescaleOperationBuilder().output(np.int8).input(np.array([2], np.int8))
        with pytest.raises(to.UnpredictableError, match="is 2 and shift is 2"):
            to.Graph([], [builder.multiplier(1).shift(2).build()]).save_case(tmp_path)

    def test_includes_a_sum_with_the_zero_point_that_leaves_int32(self, tmp_path):
        x = to.placeholder((1,), np.int32)
        graph = to.Graph([x], [to.rescale(x, np.int16(4), 2, dtype=np.int8, output_zp=1)])
        graph.save_case(tmp_path, [2**31 - 2])
        with pytest.raises(ValueError, match="int32"):
            graph.save_case(tmp_path, [2**31 - 1])


def test_example(tmp_path):
    process = python_process(REPOSITORY / "examples" / "tosa_case.py", tmp_path)
    assert process.returncode == 0, process.stderr
    assert set(contents(tmp_path)) == CASE | {"expected_1.npy"}
    exact, rounded = process.stdout.splitlines()[-2:]
    assert ": 0 of " in exact
    assert "; worst at " in rounded


def test_shapes_of_the_run_reach_through_lists_and_reshapes(tmp_path):
    a, b = to.placeholder(None, np.int32), to.placeholder((None, None), np.int32)
    flat = to.tosa.reshape(to.tosa.concat([a, b, a], -1), -1)
    graph = to.Graph([a, b], [to.tosa.equal(flat, 1)])
    graph.save_case(tmp_path, np.ones((2, 1), np.int32), np.zeros((2, 2), np.int32))
    model = (tmp_path / "model.mlir").read_text()
    assert "?" not in model
    assert "{axis = 1 : i32}" in model
    assert "dense<[8]> : tensor<1xindex>" in model
    assert_same_bits(np.load(tmp_path / "expected_0.npy"), np.array([1, 0, 0, 1] * 2, bool))
