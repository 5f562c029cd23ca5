"""What LLVM's mlir-opt and mlir-runner make of the MLIR that tensorops writes."""

import itertools

import numpy as np
import pytest
from ml_dtypes import finfo

import tensorops as to
from support.expected import widen
from support.helpers import (
    FLOATS,
    HALVES,
    INTEGERS,
    assert_same_bits,
    every_value,
    noting,
    random_array,
    with_fields,
)
from support.mlir_tools import execute, needs_mlir, validate
from support.random_graphs import FLOAT_INPUTS, INTEGER_INPUTS, random_graph

pytestmark = needs_mlir

GRAPHS_IN_A_BATCH = 25


def batch_of(batch, dtypes):
    seeds = range(batch * GRAPHS_IN_A_BATCH, (batch + 1) * GRAPHS_IN_A_BATCH)
    return [random_graph(seed, dtypes) for seed in seeds]


def run_both(graphs, level="8k"):
    """Return, for each `(graph, inputs)`, its text, our results and MLIR's."""
    cases = [(graph.to_mlir(), inputs, graph(*inputs)) for graph, inputs in graphs]
    cases = [(text, x, y if isinstance(y, tuple) else (y,)) for text, x, y in cases]
    validate(*(text for text, _, _ in cases), level=level)
    return [
        (text, ours, theirs) for (text, _, ours), theirs in zip(cases, execute(cases), strict=True)
    ]


def assert_same_results(graphs, level="8k"):
    for text, ours, theirs in run_both(graphs, level):
        for index, (actual, expected) in enumerate(zip(ours, theirs, strict=True)):
            with noting(f"output {index} of\n{text}"):
                assert_same_bits(actual, expected)


@pytest.mark.parametrize("batch", range(4))
def test_random_integer_graphs(batch):
    assert_same_results(batch_of(batch, INTEGER_INPUTS))


def allowed_difference(operation, x):
    """Return the sum of the errors that the two implementations may have, as compare takes it."""
    info, attrs = finfo(x.dtype), operation.attrs
    if operation.op_type == "linalg.softmax":
        # MLIR rounds x - max, and each partial sum of a lane, to the dtype.
        roundings = 8 + np.ptp(widen(x)) + x.shape[attrs["dimension"]] / 2
        return {"rtol": roundings * float(info.eps), "atol": float(info.tiny)}
    if operation.op_type == "tosa.avg_pool2d":
        # Each side sums in float32, and rounds once to the dtype.
        sums = np.prod(attrs["kernel"]) * float(finfo(np.float32).eps) * abs(widen(x)).max()
        return {"rtol": float(info.eps), "atol": sums + float(info.smallest_subnormal)}
    return {}


@pytest.mark.parametrize("batch", range(2))
def test_random_float_graphs(batch):
    """Each operation is given MLIR's own input, so that errors do not add up along the graph."""
    graphs = batch_of(batch, FLOAT_INPUTS)
    for (graph, inputs), (text, _, theirs) in zip(graphs, run_both(graphs), strict=True):
        arrays = dict(zip(graph.inputs + graph.outputs, [*inputs, *theirs], strict=True))
        for value in graph.outputs:
            operation, source = value.operation, value.operation.input().value
            x = arrays[source] if source in arrays else source.operation.run()
            allowed = allowed_difference(operation, x)
            comparison = to.compare(operation.run(input=x), arrays[value], **allowed)
            assert comparison, f"{operation}: {comparison}\n{text}"


def test_constants_keep_every_bit(rng):
    arrays = [every_value(dtype) for dtype in HALVES]
    for dtype in FLOATS + INTEGERS:
        noise = np.frombuffer(rng.bytes(8 * 64 * dtype.itemsize), dtype)
        arrays += [noise, *noise.reshape(8, 4, 16), noise[0, ...]]  # long ones are hexadecimal
    for dtype in FLOATS:
        info = finfo(dtype)
        edges = [0.0, np.inf, np.nan, info.max, info.tiny, info.smallest_subnormal, 1e-5, 1e4]
        edges = np.array(edges, dtype)
        signalling = (edges[1:2].view(f"u{dtype.itemsize}") + 1).view(dtype)
        arrays.append(np.concatenate([edges, -edges, signalling]))
    constants = [to.constant(array) for array in arrays]
    ((_, _, theirs),) = run_both([(to.Graph([], constants), [])])
    for actual, expected in zip(theirs, arrays, strict=True):
        assert_same_bits(actual, expected)


def test_unknown_extents(rng):
    x = to.placeholder((None, 7, 7, 3), np.int8)
    image = to.placeholder((2, None, None, 3), np.int8)
    planes = to.placeholder((None, 5, 5), np.int8)
    lanes = to.placeholder((None, None), np.float32)
    outputs = [
        to.rescale(to.avg_pool2d(x, 2), [2**30] * 3, [30, 31, 32], dtype=np.int16),
        to.max_pool2d(image, (2, 3), 1, "same"),
        to.max_pool2d(planes, 2, layout="CHW"),
        to.softmax(to.clamp(lanes, 1, 1)),
    ]
    shapes = [(3, 7, 7, 3), (2, 4, 5, 3), (4, 5, 5)]
    inputs = [random_array(rng, shape, np.int8) for shape in shapes] + [random_array(rng, (3, 4))]
    graph = to.Graph([x, image, planes, lanes], outputs)
    assert_same_results([(graph, inputs)], level="none")


def test_per_channel_rescale_of_unknown_channels(rng):
    x = to.placeholder((None, None), np.int8)
    scaled = to.rescale(x, [2**30] * 3, [30, 31, 32], dtype=np.int8)
    lone = to.placeholder((2, None), np.int8)
    fields = {"output": "i1", "input": lone, "multiplier": 2**30, "shift": 31, "per_channel": True}
    stated = with_fields(to.RescaleOperationBuilder(), **fields).build().output()
    graph = to.Graph([x, lone], [scaled, to.clamp(scaled, 0), stated])
    inputs = [random_array(rng, shape, np.int8) for shape in [(4, 3), (2, 1)]]
    assert_same_results([(graph, inputs)], level="none")


def test_any_unknown_extents_are_valid_or_refused():
    windows = [(3, 1, "same"), (2,), (3, 2, 1), ((1, 2), (2, 1)), ()]
    steps = [
        lambda x, _: to.clamp(x, 0),
        lambda x, _: to.rescale(x, [2**30] * 5, 31, dtype=np.int8),
        *(
            lambda x, layout, pool=pool, window=window, ceil_mode=ceil_mode: pool(
                x, *window, layout=layout, ceil_mode=ceil_mode
            )
            for pool in (to.avg_pool2d, to.max_pool2d)
            for window in windows
            for ceil_mode in (False, True)
        ),
    ]
    models, refusals = [], []
    for layout, step in itertools.product(["HW", "HWC", "CHW", "NHWC", "NCHW"], steps):
        for shape in itertools.product([5, None], repeat=len(layout)):
            y = step(to.placeholder(shape, np.int8), layout)
            try:
                models.append(y.operation.to_mlir())
            except ValueError as error:
                refusals.append(str(error))
    assert all("unknown" in refusal for refusal in refusals)
    assert sum("?" in model for model in models) > 400
    validate(*models, level="none")


def test_saved_softmax_of_unknown_rank(tmp_path):
    x = to.placeholder(None, np.float32)
    to.Graph([x], [to.softmax(x, -2)]).save_case(tmp_path, np.ones((2, 3, 4), np.float32))
    assert "dimension(1)" in validate((tmp_path / "model.mlir").read_text(encoding="ascii"))


def test_softmax_over_a_tuple_of_axes():
    x, lane = to.placeholder((2, 3), np.float32), to.placeholder((3,), np.float32)
    assert "dimension(1)" in validate(to.softmax(x, (-1,)).operation.to_mlir())
    assert "dimension(0)" in validate(to.softmax(lane, None).operation.to_mlir())
    for axes in [(0, 1), None, ()]:
        with pytest.raises(ValueError, match=r"axes, but linalg\.softmax takes one"):
            to.softmax(x, axes).operation.to_mlir()


def test_global_and_partial_windows(rng):
    x = to.placeholder((None, 5, 7, 3), np.int8)
    outputs = [
        to.avg_pool2d(x),
        to.max_pool2d(x),
        to.avg_pool2d(x, 2, ceil_mode=True, count_include_pad=True),
        to.avg_pool2d(x, (6, 8), ceil_mode=True),
        to.max_pool2d(x, 2, 4, 1, ceil_mode=True),
    ]
    graph = to.Graph([x], outputs)
    assert_same_results([(graph, [random_array(rng, (2, 5, 7, 3), np.int8)])], level="none")


def test_inputs_and_empties_as_outputs(rng):
    x = to.placeholder((2, 3), np.uint32)
    outputs = [x, x, to.clamp(to.empty((2, 2), np.int8), 3), to.empty((3,), np.float64)]
    assert_same_results([(to.Graph([x], outputs), [random_array(rng, (2, 3), np.uint32)])])


def test_what_only_linalg_and_arith_can_hold():
    arrays = [np.ones((2, 3)), np.ones((0, 3), np.float32), np.ones((1,) * 7, np.float32)]
    flags = [to.constant(np.arange(size) % 3 == 0) for size in (1, 100)]
    outputs = [*map(to.softmax, map(to.constant, arrays)), *flags, to.empty((2,), bool)]
    validate(to.Graph([], outputs).to_mlir())


def test_the_limits_are_those_of_the_validator():
    def clamped(shape):
        return to.clamp(to.placeholder(shape, np.int8), 0).operation.to_mlir()

    wide = to.max_pool2d(to.placeholder((8192, 8192), np.int8), 8192).operation.to_mlir()
    validate(clamped(()), clamped((1,) * 6), clamped((2**31 - 1,)), wide)


AWKWARD = 'a"b\\c\n} // %0 \0 é 漢'
AWKWARD_AS_PRINTED = r'"a\22b\\c\0A} // %0 \00 \C3\A9 \E6\BC\A2"'


def test_names_and_attributes_stay_text():
    x, real = (to.placeholder((1, 2, 2, 1), dtype, name=AWKWARD) for dtype in (np.int8, np.float32))
    window = {"kernel": (2, 2), "stride": (1, 1), "pad": (0, 0, 0, 0)}
    builders = [
        to.TensorClampBuilder(x),
        with_fields(to.AvgPool2dOperationBuilder(), output="i1", input=x, **window, acc_type="i4"),
        with_fields(to.MaxPool2dOperationBuilder(), output="i1", input=x, **window),
        with_fields(to.RescaleOperationBuilder(), output="i1", input=x, multiplier=1, shift=9),
        to.SoftmaxOperationBuilder().result(["f4"]).input(real).output(real).dimension(1),
    ]
    values = [b"\xff", -(2**63), 1e300, np.nan, True, np.dtype("u1"), np.arange(3, dtype="u8")]
    values += [to.Shape(None), to.Shape(()), to.Shape((2, None)), ["a", "b"], np.ones((0, 2))]
    for builder in builders:
        for index, value in enumerate(values):
            builder = builder.attr(f"a{index}", value)
        builder = builder.attr("none", [], to.AttrType.INT).attr("min_val", 5)
        printed = validate(builder.attr(AWKWARD, AWKWARD).name(AWKWARD * 2).build().to_mlir())
        assert f"{AWKWARD_AS_PRINTED} = {AWKWARD_AS_PRINTED}" in printed
        assert f"loc({AWKWARD_AS_PRINTED})" in printed
        assert f"loc({AWKWARD_AS_PRINTED[:-1]}{AWKWARD_AS_PRINTED[1:]})" in printed


def test_saved_case_runs_from_its_files(rng, tmp_path):
    x = to.placeholder(None, np.uint8)
    signed = to.rescale(x, 2**30, 30, dtype=np.int8, input_zp=128)
    graph = to.Graph([x], [to.max_pool2d(to.avg_pool2d(signed, 3, 2, "same"), 2)])
    graph.save_case(tmp_path, random_array(rng, (2, 10, 13, 3), np.uint8))
    model = (tmp_path / "model.mlir").read_text(encoding="ascii")
    given, expected = (np.load(tmp_path / f"{stem}_0.npy") for stem in ("input", "expected"))
    validate(model)
    assert_same_bits(execute([(model, [given], [expected])])[0][0], expected)


@pytest.mark.parametrize("dtype", [np.int32, np.float32, np.float16])
def test_operators_written_from_their_tables(dtype):
    x, row = to.placeholder((2, 3), dtype), to.placeholder((3,), dtype)
    total = to.tosa.add(to.tosa.add(row, x), 1)
    joined = to.tosa.concat([x, np.ones((2, 1), dtype), total], -1)
    same = to.tosa.equal(x, row)
    outputs = [
        to.tosa.reshape(joined, (-1, 2)),
        to.tosa.concat([same, same], 0),
        to.tosa.concat([row], 0),
        to.tosa.reshape(to.constant(np.ones((1, 1), dtype)), ()),
    ]
    inputs = [np.arange(6, dtype=dtype).reshape(2, 3), np.array([0, 4, 9], dtype)]
    assert_same_results([(to.Graph([x, row], outputs), inputs)])


def test_operators_of_unknown_extents_validate():
    x = to.placeholder((None, 3), np.float32)
    y = to.tosa.concat([to.tosa.add(x, np.ones(3, np.float32)), x], 0)
    text = to.tosa.reshape(y, (3, -1)).operation.to_mlir()
    assert "-> tensor<3x?xf32>" in validate(text, level="none")


@pytest.mark.parametrize("layout", ["NHWC", "NCHW"])
def test_conv2d(layout):
    rng = np.random.default_rng(0)
    order = ["NHWC".index(axis) for axis in layout]
    image, weight = (
        rng.integers(-128, 128, shape, np.int8).transpose(order)
        for shape in [(2, 9, 8, 3), (4, 3, 2, 3)]
    )
    x = to.placeholder(image.shape, np.int8)
    biases = itertools.cycle([None, np.array([5], np.int32), np.arange(4, dtype=np.int32)])
    windows = itertools.product([1, (4, 3)], [0, (1, 2, 0, 3), "same"], [1, (2, 3)])
    outputs = [
        to.conv2d(x, weight, next(biases), *window, layout=layout, input_zp=-3, weight_zp=7)
        for window in windows
    ]
    assert_same_results([(to.Graph([x], outputs), [image])])
