"""The tensorops command, and the example that ends in it."""

import io
import sys
from pathlib import Path

import numpy as np
import pytest

import tensorops as to
from support.helpers import BFLOAT16, REPOSITORY, assert_same_bits, python_process
from tensorops._command import running, writing
from tensorops._command.main import main

DIGITS = REPOSITORY / "examples" / "digits_int8"
SAMPLES = np.arange(-6, 6, dtype=np.int8).reshape(3, 4)
ODD_NAMES = [
    "model/conv/Relu;model/conv/BiasAdd",
    "../escaped",
    "a/../../escaped",
    "..",
    "a/b",
    "a_b",
    "A_B",
    "file",
    "y.npy",
    "line\nbreak\0",
    "\N{SNOWMAN}" * 300,
    "long/" * 100 + "1",
    "long/" * 100 + "2",
]


def save_chain(names, dtype=np.int8):
    """Each layer raises the one before to at least its own place in the chain."""
    value = x = to.placeholder((1, 4), dtype, "x")
    for place, name in enumerate(names):
        value = to.TensorClampBuilder(value).min(place).name(name).build().outputs[0]
    to.Graph([x], [value]).save("m.tosa")


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_chain(["a", "b/c", "y"])
    np.save("x.npy", SAMPLES)


@pytest.fixture
def command(capsys):
    def call(line, status=0):
        actual = main(line.split())
        out, error = capsys.readouterr()
        assert actual == status, error
        assert error.count("\n") == (status == 2)
        return error or out

    return call


def test_info(command):
    x = to.placeholder((1, 8, 8, 3), np.int8, "image")
    sums = to.conv2d(x, np.ones((4, 3, 3, 3), np.int8), np.ones(4, np.int32))
    to.Graph([x], [sums]).save("conv.tosa")
    lines = command("info conv.tosa").splitlines()
    assert lines[:3] == ["Inputs:", "  image: int8[1, 8, 8, 3]", "Outputs:"]
    assert lines[3].endswith(": int32[1, 6, 6, 4]")
    assert lines[4:] == [
        "Operators: 1",
        "  conv2d  1",
        "Weights: 112 in 2 constants, 124 bytes",
        "Multiply-adds: 3,888",
    ]


class TestRun:
    def test_prints(self, command):
        assert command("run m.tosa x.npy") == f"y: int8[3, 4]\n{np.maximum(SAMPLES, 2)}\n"
        assert "b/c: int8[3, 4], from 1 to 5\n" in command("run m.tosa x.npy --layers")
        assert "total" in command("run m.tosa x.npy -o y.npy --profile")

    @pytest.mark.parametrize("buffered", [1, 10**6])
    def test_each_kind_of_out(self, command, monkeypatch, buffered):
        monkeypatch.setattr(writing, "_BUFFERED_BYTES", buffered)
        for out in "new/y.npy", "all.npz --layers", "some/folder --layers":
            assert command(f"run m.tosa x.npy -o {out}") == ""
        assert_same_bits(np.load("new/y.npy"), np.maximum(SAMPLES, 2))
        assert_same_bits(np.load("some/folder/b_c.npy"), np.maximum(SAMPLES, 1))
        with np.load("all.npz") as layers:
            assert list(layers) == ["a", "b/c", "y"]
            assert_same_bits(layers["a"], np.maximum(SAMPLES, 0))

    @pytest.mark.parametrize("keys", [["x"], ["labels", "x"], ["arr_0"], ["images"]], ids=str)
    def test_npz_input(self, command, keys):
        np.savez("in.npz", **{key: SAMPLES * (key != "labels") for key in keys})
        assert command("run m.tosa in.npz") == command("run m.tosa x.npy")

    def test_any_byte_order_and_layout(self, command):
        save_chain(["y"], np.int16)
        np.save("x.npy", np.asfortranarray(SAMPLES, ">i2"))
        command("run m.tosa x.npy -o y.npy")
        assert_same_bits(np.load("y.npy"), np.maximum(SAMPLES, 0, dtype=np.int16))

    @pytest.mark.parametrize("stored", [np.uint16, BFLOAT16])
    def test_bfloat16(self, command, stored):
        save_chain(["y"], BFLOAT16)
        np.save("x.npy", SAMPLES.astype(BFLOAT16).view(stored))
        command("run m.tosa x.npy -o out")
        assert np.load("out/y.npy").view(BFLOAT16).tolist() == np.maximum(SAMPLES, 0).tolist()
        command("compare m.tosa x.npy --against out")

    def test_unpredictable_data(self, command):
        x = to.placeholder((1, 4), np.int8)
        to.Graph([x], [to.rescale(x, 1, 3, dtype=np.int8)]).save("m.tosa")
        assert "in batch 0 of 3" in command("run m.tosa x.npy -o out", 2)
        command("run m.tosa x.npy --no-strict")

    def test_progress_on_a_terminal(self, monkeypatch):
        class Terminal(io.StringIO):
            def isatty(self):
                return True

        monkeypatch.setattr(running, "_SECONDS_BEFORE_PROGRESS", 0)
        monkeypatch.setattr(sys, "stderr", terminal := Terminal())
        assert main(["run", "m.tosa", "x.npy"]) == 0
        assert "0/3" in terminal.getvalue()


@pytest.mark.parametrize("out", ["deep/out", "deep/out.npz"])
def test_any_names_stay_in_out_and_are_found_again(command, tmp_path, out):
    names = [*ODD_NAMES, str(tmp_path / "absolute")]
    save_chain(names)
    command(f"run m.tosa x.npy --layers -o {out}")
    written = {path for path in Path().rglob("*") if path.is_file()} - {
        *map(Path, ["m.tosa", "x.npy"])
    }
    assert all(Path(out) in (path, path.parent) for path in written)
    assert len({str(path).lower() for path in written}) in (1, len(names))
    assert command(f"compare m.tosa x.npy --against {out}") == f"0 of {len(names)} layers differ\n"


class TestCompare:
    @pytest.mark.parametrize("name", ["b_c.npy", "b_c.bin", "b/c.npy", "b/c.bin"])
    def test_first_difference(self, command, name):
        wrong = np.maximum(SAMPLES, 1)
        wrong[2, 1] += 1
        (path := Path("dump", name)).parent.mkdir(parents=True)
        np.save(path, wrong) if path.suffix == ".npy" else wrong.tofile(path)
        np.save("dump/y.npy", np.maximum(wrong, 2).ravel())
        lines = command("compare m.tosa x.npy --against dump", 1).splitlines()
        assert lines[0].startswith("b/c is the first layer that differs: 1 of 12 elements")
        assert "at (2, 1): 4 for 3" in lines[0]
        assert lines[-1] == "2 of 2 layers differ; 1 missing and not compared, such as a"
        command("compare m.tosa x.npy --against dump --atol 1")

    def test_dumps_that_do_not_fit(self, command):
        Path("dump").mkdir()
        line = "compare m.tosa x.npy --against dump"
        assert "nothing in dump is named after a layer" in command(line, 2)
        Path("dump/a.bin").write_bytes(b"12345")
        assert "a has 5 bytes, but int8[3, 4] takes 12" in command(line, 2)
        np.save("dump/a.npy", SAMPLES.T)
        assert "both a.bin and a.npy" in command(line, 2)
        Path("dump/a.bin").unlink()
        assert "a has shape (4, 3), but the layer has (3, 4)" in command(line, 2)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "required"),
        ("run m.tosa x.npy --fast", "--fast"),
        ("info none.tosa", "none.tosa"),
        ("info x.npy", "not a model"),
        ("run m.tosa", "takes x: int8[1, 4]"),
        ("run m.tosa none.npy", "none.npy"),
        ("run m.tosa m.tosa", "m.tosa cannot be read"),
        ("run m.tosa cut.npy", "cut.npy cannot be read"),
        ("run m.tosa objects.npy", "objects.npy cannot be read"),
        ("run m.tosa floats.npy -o out", "int8[1, 4]"),
        ("run m.tosa turned.npy -o out", "int8[1, 4]"),
        ("run m.tosa empty.npy", "no samples"),
        ("run m.tosa two.npz", "holds ['p', 'q']"),
        ("run m.tosa x.npy --layers -o y.npy", "3 results"),
        ("run m.tosa x.npy -o m.tosa", "must be a .npy"),
        ("compare m.tosa x.npy --against x.npy", "not a .npz"),
        ("compare m.tosa x.npy --against none", "none"),
    ],
)
def test_error_is_one_line_and_writes_nothing(command, line, message):
    Path("cut.npy").write_bytes(Path("x.npy").read_bytes()[:-3])
    np.save("objects.npy", np.array([None]))
    np.save("floats.npy", SAMPLES / 2)
    np.save("turned.npy", SAMPLES.T)
    np.save("empty.npy", SAMPLES[:0])
    np.savez("two.npz", p=SAMPLES, q=SAMPLES)
    before = set(Path().iterdir())
    assert message in command(line, 2)
    assert set(Path().iterdir()) == before


def test_example_and_the_command_find_the_planted_fault():
    pytest.importorskip("matplotlib")
    example = python_process(REPOSITORY / "examples" / "int8_model.py", "out")
    assert example.returncode == 0, example.stderr
    assert "97.6%" in example.stdout
    assert "0 of 5000 elements differ" in example.stdout
    assert "layer_43 is the first layer" in example.stdout
    assert Path("out/channels.png").is_file()

    arguments = "compare", DIGITS / "model.tosa", "out/image.npy", "--against", "out/dump.npz"
    process = python_process("-m", "tensorops", *arguments)
    assert (process.returncode, process.stderr) == (1, "")
    assert process.stdout in example.stdout
