"""conv2d of int8."""

import pickle

import numpy as np
import pytest

import tensorops as to
from families.product import reference
from support.helpers import (
    ARRANGEMENTS,
    assert_matches,
    assert_same_bits,
    assert_values,
    noting,
    raises,
    random_array,
    with_fields,
)
from tensorops import _core

FIELDS = {"pad": (0, 0, 0, 0), "stride": (1, 1), "dilation": (1, 1), "acc_type": np.int32}


def operands(rng, x_shape, weight_shape):
    x, weight = (random_array(rng, shape, np.int8) for shape in (x_shape, weight_shape))
    return x, weight, random_array(rng, weight_shape[:1], np.int32)


def full(shape, value):
    return np.full(shape, value, np.int8)


def builder(x, weight, **fields):
    fields = {"output": np.int32, "input": x, "weight": weight} | FIELDS | fields
    return with_fields(to.Conv2DOperationBuilder(), **fields)


def assert_right(*args, **options):
    with noting(f"for {[np.shape(each) for each in args]} {options}"):
        assert_matches(to.conv2d(*args, **options), reference.conv2d(*args, **options))


@pytest.mark.parametrize(
    ("x", "weight", "expected"),
    [(127, 127, 1032256), (-128, -128, 1048576), (127, -128, -1040384)],
)
def test_products_do_not_saturate(x, weight, expected, kernel):
    result = to.conv2d(full((1, 1, 1, 64), x), full((1, 1, 1, 64), weight))
    assert_values(result.ravel(), [expected], np.int32)


def test_extreme_zero_points(kernel):
    x, weight = full((1, 1, 1, 65), 127), full((1, 1, 1, 65), -128)
    assert_values(to.conv2d(x, weight, input_zp=-128, weight_zp=127).ravel(), [-4226625], np.int32)


def test_padding_holds_the_zero_point(kernel):
    x = np.array([-128, -127, -126, -125], np.int8).reshape(1, 2, 2, 1)
    result = to.conv2d(x, full((1, 3, 3, 1), 1), pad=1, input_zp=-128)
    assert_values(result.ravel(), [6] * 4, np.int32)


def test_sums_wrap(kernel):
    x = full((1, 1, 1, 2**17 + 1), -128)
    assert_values(to.conv2d(x, x, np.int32([5])).ravel(), [-(2**31) + 2**14 + 5], np.int32)


def test_same_padding_counts_the_dilation():
    x = np.arange(1, 7, dtype=np.int8).reshape(1, 1, 6, 1)
    result = to.conv2d(x, [[[[1], [10], [100]]]], stride=2, pad="same", dilation=2)
    assert_values(result.ravel(), [420, 642, 64], np.int32)


def test_every_edge_of_a_tile(rng, kernel):
    for size in range(1, 135):
        for rows, depth, columns in [(size, 5, 19), (7, size, 19), (9, 5, size)]:
            args = operands(rng, (1, 1, rows, depth), (columns, 1, 1, depth))
            assert_right(*args, input_zp=-7, weight_zp=size % 3)


@pytest.mark.parametrize("layout", ["NHWC", "NCHW"])
def test_random_geometry(layout, rng, kernel):
    axes = ["NHWC".index(axis) for axis in layout]
    for _ in range(150):
        window, stride, dilation = rng.integers(1, 4, (3, 2))
        pad, channels = rng.integers(0, 7, 4) * rng.integers(2), rng.choice([1, 3, 4, 17, 70])
        least = np.maximum((window - 1) * dilation + 1 - pad[::2] - pad[1::2], 1)
        shape = (rng.integers(1, 4), *(least + rng.integers(0, 9, 2)), channels)
        x, weight, bias = operands(rng, shape, (rng.integers(1, 80), *window, channels))
        assert_right(
            *(each.transpose(axes).copy() for each in (x, weight)),
            [None, bias, bias[:1]][rng.integers(3)],
            *map(tuple, (stride, pad, dilation)),
            layout=layout,
            input_zp=rng.integers(-128, 128),
            weight_zp=rng.integers(-128, 128) * rng.integers(2),
        )


@pytest.mark.parametrize("threads", [1, 2, 5])
@pytest.mark.parametrize(
    "shapes", [((2, 37, 41, 24), (70, 3, 3, 24)), ((1, 5, 5, 300), (530, 3, 3, 300))]
)
def test_threads_share_rows_or_columns(shapes, threads, rng, kernel):
    to.set_num_threads(threads)
    assert_right(*operands(rng, *shapes), pad=1, input_zp=3, weight_zp=-2)


@pytest.mark.parametrize("arrangement", ARRANGEMENTS)
@pytest.mark.parametrize("position", range(4), ids=["x", "weight", "bias", "out"])
def test_any_operand_in_any_arrangement(position, arrangement, rng):
    arrays = [*operands(rng, (2, 6, 7, 35), (21, 3, 3, 35)), np.full((2, 6, 7, 21), -1, np.int32)]
    expected = reference.conv2d(*arrays[:3], pad=1, input_zp=9)
    arrays[position] = ARRANGEMENTS[arrangement](arrays[position])
    assert to.conv2d(*arrays[:3], pad=1, input_zp=9, out=arrays[3]) is arrays[3]
    assert_matches(arrays[3].astype(np.int32), expected)


@pytest.mark.parametrize("channels", [1, 3])
def test_the_result_has_the_axis_order_of_the_input(channels, rng, kernel):
    x, weight, bias = operands(rng, (2, channels, 19, 21), (70, channels, 3, 3))
    assert_right(x, weight, bias, layout="NCHW")
    assert to.conv2d(x, weight, layout="NCHW").flags.c_contiguous


def test_broadcast_operands(rng):
    x, weight, bias = operands(rng, (1, 1, 5, 1), (1, 2, 1, 3))
    shapes = [(2, 4, 5, 3), (20, 2, 2, 3), (20,)]
    assert_right(*map(np.broadcast_to, (x, weight, bias), shapes))


def test_out_may_overlap_the_input(rng):
    x, weight, _ = operands(rng, (1, 20, 20, 16), (4, 3, 3, 16))
    expected = reference.conv2d(x, weight, pad=1)
    assert_matches(to.conv2d(x, weight, pad=1, out=x.view(np.int32)), expected)


def test_operands_too_large_for_memory():
    small, huge = full((1, 1, 1, 2), 1), np.broadcast_to(np.int8(1), (2**57, 1, 1, 2))
    for x, weight in [(huge, small), (small, huge)]:
        with raises(MemoryError, "conv2d"):
            to.conv2d(x, weight)


@pytest.mark.parametrize(("batch", "channels", "filters"), [(0, 2, 3), (2, 0, 3), (2, 2, 0)])
def test_empty_operands(batch, channels, filters, kernel):
    x, weight = full((batch, 3, 3, channels), 1), full((filters, 2, 2, channels), 1)
    result = to.conv2d(x, weight, np.int32([7]), input_zp=1, weight_zp=2)
    assert_values(result, np.full((batch, 2, 2, filters), 7), np.int32)


def test_the_largest_strides_pads_and_dilations():
    most = 2**31 - 1
    result = to.conv2d(full((1, 1, 1, 1), 3), full((1, 2, 2, 1), 5), None, most, most, most)
    assert_values(result.ravel(), [15] * 4, np.int32)


def test_only_the_builder_refuses_leftover_rows(rng):
    x, weight, _ = operands(rng, (1, 6, 5, 2), (3, 3, 3, 2))
    with raises(ValueError, "conv2d", "height") as caught:
        builder(x, weight, stride=(2, 2)).build()
    caught.match("pad 0 and 1 would work")
    assert builder(x, weight, stride=(2, 2), pad=(0, 1, 0, 0)).call().shape == (1, 3, 2, 3)
    expected = reference.conv2d(x, weight, stride=2)
    assert_matches(builder(x, weight, stride=(2, 2), crop=True).call(), expected)
    assert_matches(to.conv2d(x, weight, stride=2), expected)


@pytest.mark.parametrize(
    ("error", "name", "value"),
    [
        (TypeError, "x", np.ones((1, 4, 4, 2), np.uint8)),
        (TypeError, "weight", np.ones((3, 2, 2, 2), np.int16)),
        (TypeError, "bias", np.ones(3, np.int64)),
        (ValueError, "x", full((4, 4, 2), 1)),
        (ValueError, "x", full((1, 0, 4, 2), 1)),
        (ValueError, "weight", full((3, 2, 2), 1)),
        (ValueError, "weight", full((3, 2, 2, 3), 1)),
        (ValueError, "weight", full((3, 5, 2, 2), 1)),
        (ValueError, "weight", full((3, 2, 0, 2), 1)),
        (ValueError, "weight", np.broadcast_to(np.int8(1), (3, 2**20, 2**20, 2))),
        (ValueError, "bias", np.ones(2, np.int32)),
        (ValueError, "bias", np.ones((1, 3), np.int32)),
        (ValueError, "stride", 0),
        (ValueError, "stride", 2**32 + 1),
        (ValueError, "dilation", (1, 0)),
        (ValueError, "pad", -1),
        (ValueError, "layout", "HWC"),
        (ValueError, "input_zp", 128),
        (ValueError, "weight_zp", -129),
    ],
)
def test_bad_arguments(error, name, value):
    out = np.full((1, 3, 3, 3), -1, np.int32)
    arguments = {"x": full((1, 4, 4, 2), 1), "weight": full((3, 2, 2, 2), 1), name: value}
    with raises(error, "conv2d", name):
        to.conv2d(**arguments, out=out)
    assert (out == -1).all()


def test_the_accumulator_is_int32():
    with raises(TypeError, "conv2d", "acc_type"):
        builder(full((1, 1, 1, 1), 1), full((1, 1, 1, 1), 1), acc_type=np.int64).build()


@pytest.mark.parametrize(
    ("x", "weight", "expected"),
    [
        ((None, 9, None, 2), (3, 3, 3, 2), (None, 4, None, 3)),
        ((1, 9, 9, None), (None, None, 3, 2), (1, None, 4, 3)),
        (None, None, (None, None, None, 3)),
    ],
)
def test_unknown_extents(x, weight, expected, rng):
    arrays = operands(rng, (1, 9, 9, 2), (3, 3, 3, 2))
    fed = [to.placeholder(shape, np.int8) for shape in (x, weight)]
    result = to.conv2d(*fed, arrays[2], stride=2)
    assert tuple(result.shape) == expected
    assert_matches(to.Graph(fed, [result])(*arrays[:2]), reference.conv2d(*arrays, stride=2))


@pytest.mark.parametrize("layout", ["NHWC", "NCHW"])
def test_a_graph_packs_its_constants_once(layout, rng):
    _, weight, bias = operands(rng, (), (20, 3, 3, 3))
    x = to.placeholder((None,) * 4, np.int8)
    options = {"pad": 1, "layout": layout, "input_zp": 5}
    graph = to.Graph([x], [to.conv2d(x, to.constant(weight), to.constant(bias), **options)])
    _, before = _core.planning_counts()
    for batch in (1, 4, 1, 2, 4):
        images = random_array(rng, (batch, 3, 8, 3), np.int8)
        assert_matches(graph(images), reference.conv2d(images, weight, bias, **options))
    assert _core.planning_counts()[1] - before == 2


def test_a_graph_packs_again_for_another_kernel(rng):
    images, weight, _ = operands(rng, (1, 5, 5, 7), (20, 3, 3, 7))
    x = to.placeholder(images.shape, np.int8)
    graph = to.Graph([x], [to.conv2d(x, to.constant(weight))])
    for target in _core.targets():
        for with_extensions in (True, False):
            _core.select_target(target, with_extensions)
            assert_matches(graph(images), reference.conv2d(images, weight))


def test_held_weights_are_read_at_each_call(rng):
    images, weight, bias = operands(rng, (1, 5, 5, 3), (4, 3, 3, 3))
    x = to.placeholder(images.shape, np.int8)
    graph = to.Graph([x], [to.conv2d(x, weight, bias)])
    for _ in range(2):
        assert_matches(graph(images), reference.conv2d(images, weight, bias))
        weight //= 2
        bias //= 2


def test_same_padding_survives_pickling(rng):
    images, weight, _ = operands(rng, (1, 6, 7, 3), (4, 3, 3, 3))
    x = to.placeholder((1, None, None, 3), np.int8)
    graph = to.Graph([x], [to.conv2d(x, to.constant(weight), stride=2, pad="same")])
    expected = to.conv2d(images, weight, stride=2, pad=(0, 1, 1, 1))
    assert_same_bits(pickle.loads(pickle.dumps(graph))(images), expected)


@pytest.mark.parametrize(
    ("dtype", "sums"), [("i1", "i4"), ("i2", "i8"), ("f2", "f2"), ("f4", "f4")]
)
def test_lists_take_the_dtypes_that_go_with_the_input(dtype, sums):
    x, expected = np.full((1, 1, 1, 1), 3, dtype), np.full((1, 1, 1, 1), 11, sums)
    assert_same_bits(to.conv2d(x, [[[[2]]]], [5]), expected)
    assert_same_bits(to.tosa.depthwise_conv2d(x, [[[[2]]]], [5]), expected)
    builder = to.Conv2DOperationBuilder().bias([5]).weight([[[[2]]]]).input(x).output(sums)
    builder = builder.pad((0, 0, 0, 0)).stride((1, 1)).dilation((1, 1)).acc_type(sums)
    assert_same_bits(builder.call(), expected)
