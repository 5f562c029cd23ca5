"""The text that to_mlir writes, and what it refuses. test_mlir_tools.py runs such text."""

import re

import numpy as np
import pytest

import tensorops as to
from support.helpers import BFLOAT16


def images(dtype=np.int8, shape=(1, 4, 4, 2)):
    return to.placeholder(shape, dtype)


def text_of(value):
    return value.operation.to_mlir()


def header(text):
    return text.partition("\n")[0]


def test_whole_text():
    x = to.placeholder((1, 4, 4, 2), np.int8, name="x")
    y = to.avg_pool2d(x, 3, 2, (1, 0, 1, 0), quantization_info=(-3, 5))
    y = to.clamp(to.max_pool2d(y, 2, 1), 0, 100)
    y = to.rescale(y, 2**30, 31, dtype=np.uint8, input_zp=5, output_zp=200)
    data, one = "tensor<1x1x1x2xi8>", "tensor<1xi8>"
    assert to.Graph([x], [y]).to_mlir().splitlines() == [
        f'func.func @main(%arg0: tensor<1x4x4x2xi8> loc("x")) -> {data} {{',
        f'  %0 = "tosa.const"() <{{values = dense<[-3]> : {one}}}> : () -> {one}',
        f'  %1 = "tosa.const"() <{{values = dense<[5]> : {one}}}> : () -> {one}',
        "  %2 = tosa.avg_pool2d %arg0, %0, %1 {acc_type = i32, kernel = array<i64: 3, 3>, "
        "pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 2, 2>} : "
        f"(tensor<1x4x4x2xi8>, {one}, {one}) -> tensor<1x2x2x2xi8>",
        "  %3 = tosa.max_pool2d %2 {kernel = array<i64: 2, 2>, nan_mode = PROPAGATE, "
        "pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : "
        f"(tensor<1x2x2x2xi8>) -> {data}",
        f"  %4 = tosa.clamp %3 {{max_val = 100 : i8, min_val = 0 : i8}} : ({data}) -> {data}",
        '  %5 = "tosa.const"() <{values = dense<[1073741824]> : tensor<1xi32>}> : '
        "() -> tensor<1xi32>",
        f'  %6 = "tosa.const"() <{{values = dense<[31]> : {one}}}> : () -> {one}',
        f'  %7 = "tosa.const"() <{{values = dense<[5]> : {one}}}> : () -> {one}',
        f'  %8 = "tosa.const"() <{{values = dense<[-56]> : {one}}}> : () -> {one}',
        "  %9 = tosa.rescale %4, %5, %6, %7, %8 {input_unsigned = false, output_unsigned = true, "
        "per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : "
        f"({data}, tensor<1xi32>, {one}, {one}, {one}) -> {data}",
        f"  return %9 : {data}",
        "}",
    ]


def test_equal_graphs_give_equal_text():
    assert text_of(to.clamp(images(), 0)) == text_of(to.clamp(images(), 0))


class TestSignature:
    def test_follows_the_order_of_inputs_and_outputs(self):
        a, b = to.placeholder((2,), np.int8), to.placeholder((None,), BFLOAT16)
        text = to.Graph([b, a], [a, to.softmax(b).operation]).to_mlir()
        arguments = "%arg0: tensor<?xbf16>, %arg1: tensor<2xi8>"
        assert header(text) == f"func.func @main({arguments}) -> (tensor<2xi8>, tensor<?xbf16>) {{"
        assert "return %arg1, %" in text

    def test_held_array_is_an_argument_of_an_operation_and_a_constant_of_a_graph(self):
        array = np.array([1, 2], np.int8)
        operation = to.TensorClampBuilder(array).min(np.array(0)).build()
        assert header(operation.to_mlir()).startswith("func.func @main(%arg0: tensor<2xi8>) ->")
        graph = to.Graph([], [operation])
        array[1] = 7
        assert header(graph.to_mlir()).startswith("func.func @main() ->")
        assert "dense<[1, 7]>" in graph.to_mlir()

    def test_held_array_has_the_shape_that_it_has_now(self):
        array = np.zeros((2, 4), np.int8)
        operation = to.TensorClampBuilder(array).build()
        array.resize((4, 2), refcheck=False)
        assert header(operation.to_mlir()).endswith("tensor<4x2xi8>) -> tensor<4x2xi8> {")

    def test_destination_of_a_lone_operation_becomes_its_result(self):
        x, out = np.ones((2, 3)), np.zeros((2, 3))
        builder = to.SoftmaxOperationBuilder().result([]).input(x).output(out).dimension(1)
        assert builder.build().to_mlir().splitlines()[:3] == [
            "func.func @main(%arg0: tensor<2x3xf64>) -> tensor<2x3xf64> {",
            "  %0 = tensor.empty() : tensor<2x3xf64>",
            "  %1 = linalg.softmax dimension(1) ins(%arg0 : tensor<2x3xf64>) "
            "outs(%0 : tensor<2x3xf64>) -> tensor<2x3xf64>",
        ]
        assert not out.any()

    def test_empty_is_filled_only_if_it_is_read(self):
        empty = to.empty((2,), np.float32)
        builder = to.SoftmaxOperationBuilder().result([np.float32]).input(np.ones(2, np.float32))
        as_destination = builder.output(empty).dimension(0).build().to_mlir()
        assert as_destination.count("tensor.empty") == 1
        assert "linalg.fill" not in as_destination
        assert "linalg.fill" in text_of(to.softmax(empty))


@pytest.mark.parametrize(
    ("dtype", "low", "high", "expected"),
    [
        (np.int8, None, None, "max_val = 127 : i8, min_val = -128 : i8"),
        (np.int16, -(10**6), np.inf, "max_val = 32767 : i16, min_val = -32768 : i16"),
        (np.int8, 5, 2, "max_val = 2 : i8, min_val = 2 : i8"),
        (np.int8, [1], to.constant(2.0), "max_val = 2 : i8, min_val = 1 : i8"),
        (np.float32, -0.0, None, "max_val = 0x7F800000 : f32, min_val = -0.0 : f32"),
        (np.float16, 0.1, 1e9, "max_val = 65504.0 : f16, min_val = 0.0999755859375 : f16"),
        (BFLOAT16, None, 6, "max_val = 6.0 : bf16, min_val = 0xFF80 : bf16"),
    ],
)
def test_bounds_are_those_that_clamp_applies(dtype, low, high, expected):
    assert expected in text_of(to.clamp(images(dtype), low, high))


@pytest.mark.parametrize(
    ("window", "pad", "covered"),
    [
        ((2, 1, 0), "0, 0, 0, 0", "5x6"),
        ((2, 2, 0), "0, 0, 0, 0", "4x6"),
        ((3, 2, 1), "1, 1, 1, 0", "5x6"),
        ((3, 2, "same"), "1, 1, 0, 1", "5x6"),
        ((1, 3, "same"), "0, 0, 0, 0", "4x4"),
        ((2, 4, 1), "1, 0, 1, 0", "5x5"),
    ],
)
def test_leftover_comes_off_the_padding_and_then_the_input(window, pad, covered):
    text = text_of(to.avg_pool2d(images(shape=(1, 5, 6, 1)), *window))
    assert re.search(rf"pad = array<i64: {pad}>.* : \(tensor<1x{covered}x1xi8>", text)
    assert ("tosa.slice" in text) == (covered != "5x6")


@pytest.mark.parametrize(
    ("layout", "steps"),
    [
        ("NHWC", "max_pool2d"),
        ("NCHW", "transpose max_pool2d transpose"),
        ("HWC", "reshape max_pool2d reshape"),
        ("CHW", "transpose reshape max_pool2d transpose reshape"),
        ("HW", "reshape max_pool2d reshape"),
    ],
)
def test_layouts(layout, steps):
    text = text_of(to.max_pool2d(images(shape=(4,) * len(layout)), 2, layout=layout))
    assert re.findall(r"= tosa\.(?!const)(\w+)", text) == steps.split()


def test_options_that_change_nothing_are_accepted():
    x = images(np.float32)
    assert text_of(to.avg_pool2d(x, 2, count_include_pad=True)) == text_of(to.avg_pool2d(x, 2))
    assert text_of(to.softmax(x, scale=1.0, causal=False)) == text_of(to.softmax(x))


def test_attributes_reach_the_text():
    assert "nan_mode = IGNORE" in text_of(to.max_pool2d(images("f4"), 2, nan_mode="IGNORE"))
    narrow = text_of(to.rescale(images(), np.array([3, 4], np.int16), [5, 6], dtype=np.int32))
    assert "dense<[3, 4]> : tensor<2xi16>" in narrow
    assert "per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = false" in narrow


def test_constants_in_any_arrangement():
    array = np.arange(200, dtype=np.float32).reshape(10, 20)
    for clean in array, array[:2]:
        text = text_of(to.constant(clean))
        assert text_of(to.constant(np.asfortranarray(clean))) == text
        assert text_of(to.constant(clean.astype(">f4"))) == text


def test_names_and_attributes_are_escaped():
    builder = (
        to.TensorClampBuilder(images()).name('a"\n').attr("é\\", b"\0\xff").attr("n", [1, 2.5])
    )
    text = builder.build().to_mlir()
    assert r'tensorops.attrs = {"\C3\A9\5C" = "\00\FF", "n" = [1.0 : f64, 2.5 : f64]}' in text
    assert r'loc("a\22\0A")' in text


def rescale_by(multiplier):
    return to.rescale(images(), multiplier, 31, dtype=np.int8)


REFUSALS = {
    "input has dtype uint8.*rescale it": lambda: to.avg_pool2d(images(np.uint8), 2),
    "input has dtype float64": lambda: to.max_pool2d(images(np.float64), 2),
    "input has dtype int32": lambda: to.clamp(images(np.int32), 0),
    "input1 has dtype float64": lambda: to.tosa.add(images(np.float64), 1),
    "input1 has 65 tensors": lambda: to.tosa.concat([images()] * 65, 0),
    "broadcasting input2": lambda: to.tosa.add(images("f4"), images("f4", (None, None))),
    "count_include_pad": lambda: to.avg_pool2d(images(), 3, 1, 1, count_include_pad=True),
    "kernel is .*8192": lambda: to.avg_pool2d(images(shape=(1, 8193)), (1, 8193), 1),
    "stride is .*8192": lambda: to.max_pool2d(images(), 4, 8193),
    "height is unknown.*crop": lambda: to.avg_pool2d(images(shape=(1, None, 4, 1)), 2),
    "width is unknown.*pad": lambda: to.avg_pool2d(images(shape=(1, 4, None, 1)), 2, 2, "same"),
    "one unknown extent": lambda: to.avg_pool2d(images(shape=(None, None)), 2, 1),
    "at least 1": lambda: to.avg_pool2d(images(shape=(0, 5, 5, 1)), 2),
    "rank to 6": lambda: to.clamp(images(shape=(1,) * 7), 0),
    "2 GiB": lambda: to.rescale(images(shape=(2**29,)), 1, 9, dtype=np.int32),
    r"min has shape \(2,\)": lambda: to.clamp(images(), [1, 2]),
    r"max has shape \(1, 1\)": lambda: to.clamp(images(shape=(3,)), max=[[1]]),
    "max comes from 'top'": lambda: to.clamp(images(), max=to.placeholder((), "i1", "top")),
    "NaN": lambda: to.clamp(images(np.float32), np.nan, 1),
    "multiplier comes from 'm'": lambda: rescale_by(to.placeholder((1,), np.int32, "m")),
    "repeats an index": lambda: to.tosa.scatter(
        images(shape=(1, 3, 1)), to.constant(np.int32([[2, 0, 2]])), images(shape=(1, 3, 1))
    ),
    "TOSA does not allow it: .*indices": lambda: to.tosa.gather(
        images(shape=(1, 3, 1)), images(np.int64, (1, 2))
    ),
    "48 bits": lambda: to.tosa.identity(to.constant(np.array([2**47]))),
    "no scale": lambda: to.softmax(images(np.float32), scale=2),
    "no where": lambda: to.softmax(images(np.float32), where=[True, False]),
    "no causal": lambda: to.softmax(images(np.float32), causal=True),
    "no MLIR form": lambda: to.log_softmax(images(np.float32)),
    "rank is unknown": lambda: images(shape=None),
    "extents must be known": lambda: to.empty((None,), np.int8),
    "dtype complex128": lambda: to.TensorClampBuilder(images()).attr("a", np.dtype(complex)).call(),
}


@pytest.mark.parametrize(("reason", "make"), REFUSALS.items(), ids=REFUSALS)
def test_refusal_names_the_operation_and_the_reason(reason, make):
    operation = make().operation
    subject = re.escape(f"{operation.op_type} {operation.name!r} cannot be exported: ")
    with pytest.raises(ValueError, match=f"^{subject}.*{reason}"):
        operation.to_mlir()


def test_in_place_operations_are_refused():
    x, var = to.placeholder((2,), np.float32), np.ones(2, np.float32)
    step = to.apply_power_sign(var, np.zeros_like(var), 0.1, 1, 1, 0.9, x)
    for exported in step, to.Graph([x], [step]):
        with pytest.raises(ValueError, match=r"ResourceApplyPowerSign .* no MLIR form"):
            exported.to_mlir()
    with pytest.raises(ValueError, match=r"clamp .* out is an array"):
        to.Graph([x], [to.TensorClampBuilder(x).out(var).build()]).to_mlir()


def test_parameter_that_went_bad_after_the_build():
    multiplier = np.array([5], np.int32)
    y = rescale_by(multiplier)
    multiplier[0] = -5
    with pytest.raises(ValueError, match="multiplier"):
        text_of(y)


def test_long_chain_needs_no_recursion():
    y = images()
    for _ in range(3000):
        y = to.clamp(y, 0)
    assert text_of(y).count("tosa.clamp") == 3000
