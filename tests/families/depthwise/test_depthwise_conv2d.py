"""tosa.depthwise_conv2d."""

import numpy as np
import pytest

import tensorops as to
from families.depthwise import reference
from families.depthwise.samples import weight_dtype
from support.helpers import (
    ARRANGEMENTS,
    FLOATS,
    assert_conforms,
    assert_matches,
    assert_same_bits,
    assert_values,
    raises,
    random_array,
    with_fields,
)
from tensorops import _core
from tensorops.tosa import depthwise_conv2d


def operands(rng, shape, window=(3, 3), multiplier=1, dtype=np.int8):
    x = random_array(rng, shape, dtype)
    weight = random_array(rng, (*window, shape[3], multiplier), weight_dtype(dtype))
    return x, weight, random_array(rng, shape[3] * multiplier, reference.sum_dtype(x.dtype))


def assert_right(*args, **options):
    expected = reference.depthwise_conv2d(*args, **options)
    assert_conforms(expected, depthwise_conv2d, *args, **options)


def run_strictly(x, *args, **options):
    given = to.placeholder(x.shape, x.dtype)
    return to.Graph([given], depthwise_conv2d(given, *args, **options), strict=True)(x)


@pytest.mark.parametrize("dtype", [np.int8, np.int16, *FLOATS], ids=str)
def test_channels_and_multipliers_around_a_vector(dtype, rng):
    for channels, multiplier in [(1, 1), (3, 1), (16, 1), (37, 1), (1, 19), (13, 3), (16, 2)]:
        assert_right(*operands(rng, (2, 6, 7, channels), (3, 2), multiplier, dtype), pad=1)


@pytest.mark.parametrize(
    ("shape", "window", "options"),
    [
        ((1, 29, 31, 32), (3, 3), {"pad": 1}),
        ((3, 15, 14, 24), (3, 3), {"pad": (0, 1, 0, 1), "stride": 2}),
        ((1, 9, 11, 16), (5, 5), {"pad": (7, 0, 2, 9), "dilation": (2, 3)}),
        ((1, 2, 3, 16), (7, 7), {"pad": 8}),
        ((1, 1, 3000, 16), (1, 4), {"pad": (0, 0, 3, 0)}),
        ((1, 3, 3, 16), (2, 2), dict.fromkeys(["pad", "stride", "dilation"], 2**31 - 1)),
    ],
)
def test_geometry(shape, window, options, rng):
    assert_right(*operands(rng, shape, window), -7, 11, **options)


@pytest.mark.parametrize("extended", [True, False])
def test_extreme_zero_points(extended, target):
    _core.select_target(target, extended)
    x, weight = np.full((1, 5, 13, 17), 127, np.int8), np.full((5, 13, 17, 1), -128, np.int8)
    assert_values(depthwise_conv2d(x, weight, None, -128, 127).ravel(), [-4226625] * 17, np.int32)


def test_padding_holds_the_zero_point(target):
    x = np.array([-128, -127, -126, -125], np.int8).reshape(1, 2, 2, 1)
    y = depthwise_conv2d(x, np.ones((3, 3, 1, 1), np.int8), input_zp=-128, pad=1)
    assert_values(y.ravel(), [6] * 4, np.int32)


def test_sums_of_48_bits(target):
    x, weight = np.full((1, 32, 32, 9), -32768, np.int16), np.full((32, 32, 9, 1), -128, np.int8)
    assert_values(depthwise_conv2d(x, weight).ravel(), [2**32] * 9, np.int64)


def test_the_multiplier_is_the_fastest_axis():
    x, weight = np.float32([[[[1, 10]]]]), np.float32([[[[1, 2, 3], [4, 5, 6]]]])
    assert_values(depthwise_conv2d(x, weight).ravel(), [1, 2, 3, 40, 50, 60], np.float32)


def test_a_nan_stays_in_its_windows(target):
    x = np.ones((1, 8, 8, 20), np.float32)
    x[0, 4, 4, 17] = np.nan
    y = depthwise_conv2d(x, np.ones((3, 3, 20, 1), np.float32), pad=1, out=np.full_like(x, np.nan))
    assert np.isnan(y).sum() == np.isnan(y[0, 3:6, 3:6, 17]).sum() == 9


def test_padding_is_not_multiplied(target):
    weight = np.float32([np.inf, 2, np.nan]).reshape(1, 3, 1, 1)
    y = depthwise_conv2d(np.float32([[[[3]]]]), weight, pad=(0, 1))
    assert_values(y.ravel(), [6], np.float32)


def test_an_output_has_the_same_bits_in_any_tile(rng, target):
    x, weight, bias = operands(rng, (1, 9, 9, 19), dtype=np.float32)
    alone = depthwise_conv2d(x[:, 2:5, 3:6, :2], weight[:, :, :2], bias[:2])
    assert_same_bits(alone, depthwise_conv2d(x, weight, bias)[:, 2:3, 3:4, :2])


@pytest.mark.parametrize("arrangement", ARRANGEMENTS)
def test_any_layout_of_the_weight_and_bias(arrangement, rng):
    x, *others = operands(rng, (1, 5, 6, 9), multiplier=2, dtype=np.float32)
    y = depthwise_conv2d(x, *map(ARRANGEMENTS[arrangement], others))
    assert_same_bits(y, depthwise_conv2d(x, *others))


def test_a_constant_weight_is_packed_once(rng):
    x, weight, bias = operands(rng, (1, 5, 6, 20))
    given = to.placeholder(x.shape, x.dtype)
    graph = to.Graph([given], depthwise_conv2d(given, to.constant(weight), bias, 3, -4))
    before = _core.planning_counts()[1]
    for _ in range(2):
        assert_matches(graph(x), reference.depthwise_conv2d(x, weight, bias, 3, -4))
    assert _core.planning_counts()[1] == before + 1


@pytest.mark.parametrize(("channels", "multiplier"), [(0, 2), (2, 0)])
def test_no_filters(channels, multiplier, rng):
    y = depthwise_conv2d(*operands(rng, (1, 4, 4, channels), multiplier=multiplier))
    assert y.shape == (1, 2, 2, 0)


def test_a_weight_too_large_to_pack():
    x = np.broadcast_to(np.int8(1), (1, 2**30, 2**30, 1))
    with raises(MemoryError, "depthwise_conv2d", "weight"):
        depthwise_conv2d(x, x[0, ..., None])


def test_only_the_function_drops_leftover_rows(rng):
    x, weight, _ = operands(rng, (1, 6, 5, 2))
    assert depthwise_conv2d(x, weight, stride=2).shape == (1, 2, 2, 2)
    fields = {"output": np.int32, "input": x, "weight": weight, "acc_type": np.int32}
    fields |= {"pad": (0, 0, 0, 0), "stride": (2, 2), "dilation": (1, 1)}
    with raises(ValueError, "depthwise_?conv2d", "stride"):
        with_fields(to.tosa.DepthwiseConv2DOperationBuilder(), **fields).build()


@pytest.mark.parametrize(
    ("error", "field", "value"),
    [
        (ValueError, "weight", np.ones((3, 3, 1, 2), np.int8)),
        (ValueError, "weight", np.ones((3, 3, 2), np.int8)),
        (TypeError, "weight", np.ones((3, 3, 2, 3), np.float32)),
        (ValueError, "bias", np.ones(2, np.int32)),
        (ValueError, "input_zp", 128),
        (ValueError, "pad", -1),
        (TypeError, "pad", "same"),
        (ValueError, "dilation", 0),
        (TypeError, "acc_type", np.int64),
    ],
)
def test_errors(error, field, value, rng):
    x, weight, _ = operands(rng, (1, 4, 4, 2), multiplier=3)
    with raises(error, "depthwise_conv2d", field):
        depthwise_conv2d(x, **{"weight": weight, field: value})


def test_the_channels_come_from_whichever_operand_knows_them():
    def channels(given, taken, multiplier):
        x = to.placeholder((1, 4, 4, given), np.int8)
        return depthwise_conv2d(x, to.placeholder((1, 1, taken, multiplier), np.int8)).shape[3]

    assert [channels(2, None, 3), channels(None, 2, 3), channels(2, 2, None)] == [6, 6, None]
    with raises(ValueError, "depthwise_conv2d", "weight"):
        channels(2**40, None, 2**40)


@pytest.mark.parametrize(("dtype", "highest"), [(np.int8, 2**31 - 1), (np.int16, 2**47 - 1)])
def test_strict_graphs_refuse_only_sums_that_overflow(dtype, highest):
    x, weight = np.zeros((1, 3, 3, 2), dtype), np.zeros((2, 2, 2, 3), np.int8)
    x[0, 2, 1, 1], weight[1, 0, 1, 2] = 5, 2
    bias = np.full(6, highest - 10, reference.sum_dtype(x.dtype))
    expected = reference.depthwise_conv2d(x, weight, bias, pad=1)
    assert_matches(run_strictly(x, weight, bias, pad=1), expected)
    assert_matches(
        depthwise_conv2d(x, weight, bias + 1, pad=1), expected._replace(value=expected.value + 1)
    )
    with pytest.raises(to.UnpredictableError, match=r"\(0, 2, 2, 5\)"):
        run_strictly(x, weight, bias + 1, pad=1)
