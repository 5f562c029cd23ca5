"""What load takes and refuses, and what save writes."""

import numpy as np
import pytest

import tensorops as to
from support.helpers import BFLOAT16, TESTS, assert_same_bits, random_array
from tensorops._flatbuffer import reader, writer
from tensorops._tosa import assemble
from tensorops._tosa.program import Attribute, Label, Operator, Program, Tensor

DIGITS = TESTS / "models" / "files" / "digits_int8"
CONTENT = (DIGITS / "model.tosa").read_bytes()
INT32 = np.dtype(np.int32)


def saved(graph, tmp_path):
    graph.save(tmp_path / "model.tosa")
    return to.load(tmp_path / "model.tosa")


def flatbuffer(inputs, operators, outputs):
    labels = {x: Label(f"x{index}") for index, x in enumerate(inputs)}
    return writer.program_bytes(Program(labels, operators, outputs))


@pytest.mark.parametrize("kind", [bytes, bytearray, memoryview])
def test_bytes(kind):
    x = np.load(DIGITS / "input_0.npy")
    assert_same_bits(to.load(kind(CONTENT))(x), np.load(DIGITS / "expected_0.npy"))


@pytest.mark.parametrize("stored", ["model.tosa", "model.mlir"])
def test_the_content_tells_the_format(stored, tmp_path):
    (path := tmp_path / "é model.onnx").write_bytes((DIGITS / stored).read_bytes())
    assert to.load(str(path)).inputs[0].shape == (1, 8, 8, 1)


def test_is_strict_unless_asked():
    assert to.load(CONTENT).strict
    assert not to.load(CONTENT, strict=False).strict


def test_a_missing_file(tmp_path):
    with pytest.raises(FileNotFoundError):
        to.load(tmp_path / "absent.tosa")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ((DIGITS / "model.mlirbc").read_bytes(), "MLIR bytecode.*mlir-opt"),
        (b"\x1c\0\0\0TFL3\0\0", "TFLite.*tosa-converter-for-tflite"),
        (b"\x08\x09\x12\x07pytorch\x1a\x052.1.0:\x80\x01", "ONNX"),
        ((DIGITS / "input_0.npy").read_bytes(), "NumPy array"),
        (CONTENT[: len(CONTENT) // 2], "cut or damaged"),
        (b"\xff\xfe\x00", "neither"),
        (b"", "cannot read"),
    ],
    ids=["bytecode", "tflite", "onnx", "npy", "cut", "binary", "empty"],
)
def test_names_what_it_is_given(content, message):
    with pytest.raises(ValueError, match=message):
        to.load(content)


def test_an_older_tosa(monkeypatch):
    x = Tensor((2,), INT32)
    swapped = {"MAJOR": 1, "MINOR": 0, "PATCH": 2, "DRAFT": 3}  # which writes 0.1
    monkeypatch.setattr(writer, "Version", type("Version", (), swapped))
    with pytest.raises(ValueError, match=r"TOSA 0\.1, not 1\.0; convert"):
        to.load(flatbuffer([x], [], [x]))


def test_an_operator_out_of_scope():
    x, y = Tensor((2,), INT32), Tensor((2,), INT32)
    content = flatbuffer([x], [Operator("tosa.custom", [x], {}, y, Label("odd"))], [y])
    with pytest.raises(ValueError, match=r"'odd'.* is CUSTOM, which is out of scope"):
        to.load(content)


def test_operators_in_any_order_but_a_circle():
    x, y, z = (Tensor((2,), INT32) for _ in range(3))
    last = Operator("tosa.add", [y, x], {}, z, Label("z"))
    graph = to.load(flatbuffer([x], [last, Operator("tosa.add", [x, x], {}, y, Label("y"))], [z]))
    assert graph([1, 2]).tolist() == [3, 6]
    with pytest.raises(ValueError, match="depends on itself"):
        to.load(flatbuffer([x], [last, Operator("tosa.add", [z, x], {}, y, Label("y"))], [z]))


def test_a_broken_rule_names_the_operator():
    x, y = Tensor((2,), INT32), Tensor((3,), INT32)
    with pytest.raises(ValueError, match=r"tosa\.add 'sum': .*states shape \(3,\)"):
        to.load(flatbuffer([x], [Operator("tosa.add", [x, x], {}, y, Label("sum"))], [y]))


def test_too_many_operators(monkeypatch):
    monkeypatch.setattr(reader, "MAX_OPERATORS", 10)
    with pytest.raises(ValueError, match="operators, but the limit is 10"):
        to.load(CONTENT)


def test_a_file_that_is_too_large_is_not_read(tmp_path):
    with (tmp_path / "sparse.tosa").open("wb") as file:
        file.truncate(2**31)
    with pytest.raises(ValueError, match="2,147,483,648 bytes, but the limit"):
        to.load(tmp_path / "sparse.tosa")


def test_a_huge_splat_is_not_expanded():
    y = Tensor((2**20, 2**20), INT32)
    values = Attribute("elements", np.broadcast_to(np.int32(1), y.dims))
    program = Program({}, [Operator("tosa.const", [], {"values": values}, y, Label())], [y])
    with pytest.raises(ValueError, match="constants expand to"):
        assemble.graph_from(program, strict=True, file_bytes=100)


@pytest.mark.parametrize("dtype", ["?", "i1", "i2", "i4", "f2", "f4", BFLOAT16], ids=str)
def test_constants_and_unknown_extents_survive(dtype, rng, tmp_path):
    x, tail = to.placeholder((None, 3), dtype, "x/0;y"), random_array(rng, (2, 3), dtype)
    graph = saved(to.Graph([x], [to.tosa.concat([x, to.constant(tail)], 0)]), tmp_path)
    assert graph.inputs[0].shape == (None, 3)
    assert_same_bits(graph(**{"x/0;y": tail[:1]}), np.concatenate([tail[:1], tail]))


def test_int48_takes_six_bytes(tmp_path):
    values = np.array([-(2**47), -1, 2**47 - 1])
    assert_same_bits(saved(to.Graph([], [to.constant(values)]), tmp_path)(), values)
    with pytest.raises(ValueError, match="48 bits"):
        to.Graph([], [to.constant(values + 1)]).save(tmp_path / "model.tosa")
    assert_same_bits(to.load(tmp_path / "model.tosa")(), values)  # the older file stays


def test_unsigned_ends_survive(tmp_path):
    x = to.placeholder((256,), np.uint8)
    y = to.rescale(x, 1 << 30, 30, dtype=np.int8, input_zp=128)
    graph = to.Graph([x], [to.rescale(y, 1 << 30, 30, dtype=np.uint8, output_zp=128)])
    every = np.arange(256, dtype=np.uint8)
    assert_same_bits(saved(graph, tmp_path)(every), every)
