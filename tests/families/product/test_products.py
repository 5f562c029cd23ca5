"""What the products share: each dtype's arithmetic, any layout, and the audit of sums."""

import random

import numpy as np
import pytest
from ml_dtypes import bfloat16

import tensorops as to
from families.product import reference
from families.product.samples import ENTRIES, random_bias, weight_dtype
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

FLOATS = [np.float16, bfloat16, np.float32, np.float64]
DTYPES = [np.int8, np.int16, *FLOATS]
FUNCTIONS = {name: to.conv2d if name == "conv2d" else getattr(to.tosa, name) for name in ENTRIES}


def assert_right(name, *args, **options):
    with noting(f"for {[np.shape(each) for each in args]} {options}"):
        assert_matches(FUNCTIONS[name](*args, **options), ENTRIES[name].reference(*args, **options))


def dot(name, x, weight, *bias):
    """Return one sum of products, as the named operation computes it."""
    ones = (1,) * {"matmul": 2, "conv3d": 4}.get(name, 3)
    weight = weight.reshape((1, -1, 1) if name == "matmul" else (*ones, -1))
    return FUNCTIONS[name](to.tosa.reshape(x, (*ones, x.shape[0])), weight, *bias)


def strict_dot(name, x, weight, *bias):
    fed = to.placeholder(x.shape, x.dtype)
    return to.Graph([fed], [dot(name, fed, weight, *bias)], strict=True)(x).item()


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("name", ENTRIES)
def test_random_calls(name, dtype, target):
    source = random.Random(name)
    for size in [1, 8, 40, 150, 600] * 2:
        args, options = ENTRIES[name].draw(source, size, np.dtype(dtype))
        assert_right(name, *args, **options)


@pytest.mark.parametrize("dtype", DTYPES)
def test_every_edge_of_a_tile(dtype, rng, kernel):
    options = {"A_zp": -7, "B_zp": 3} if dtype == np.int8 else {}
    for size in [*range(1, 20), 31, 32, 33, 63, 64, 65, 129, 261]:
        for rows, depth, columns in [(size, 5, 19), (7, size, 19), (3, 5, size)]:
            a, b = (random_array(rng, shape, dtype) for shape in [(rows, depth), (depth, columns)])
            result = to.tosa.matmul(a, b, **options)
            assert_matches(result, reference.matmul(a, b, **options))
            assert_same_bits(to.tosa.matmul(a, np.asfortranarray(b), **options), result)


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("name", ["conv2d", "transpose_conv2d", "matmul"])
def test_no_arrangement_changes_a_bit(name, dtype, rng):
    x = random_array(rng, (2, 4, 5, 35), dtype)
    if name == "matmul":
        arrays, options = [x, random_array(rng, (4, 35, 21), dtype)], {}
    else:
        weight = random_array(rng, (21, 3, 3, 35), weight_dtype(dtype))
        arrays, options = [x, weight, random_bias(rng, 21, dtype)], {"stride": (1, 2)}
    expected = FUNCTIONS[name](*arrays, **options)
    for label, arrange in ARRANGEMENTS.items():
        if dtype == bfloat16 and "swap" in label:
            continue
        for position in range(len(arrays) + 1):
            *args, out = (
                arrange(each) if index == position else each
                for index, each in enumerate([*arrays, np.ones_like(expected)])
            )
            with noting(f"with operand {position} {label}"):
                FUNCTIONS[name](*args, **options, out=out)
                assert_same_bits(out.astype(expected.dtype), expected)


@pytest.mark.parametrize("dtype", DTYPES)
def test_channels_first(dtype, rng, target):
    x = random_array(rng, (2, 3, 7, 9), dtype)
    weight = random_array(rng, (70, 3, 3, 3), weight_dtype(dtype))
    assert_right("conv2d", x, weight, random_bias(rng, 70, dtype), layout="NCHW")


@pytest.mark.parametrize("dtype", [np.int8, np.float32])
def test_threads_change_no_bit(dtype, rng):
    a, b = (random_array(rng, shape, dtype) for shape in [(3, 50, 700), (3, 700, 330)])
    to.set_num_threads(1)
    alone = to.tosa.matmul(a, b)
    assert_matches(alone, reference.matmul(a, b))
    to.set_num_threads(5)
    assert_same_bits(to.tosa.matmul(a, b), alone)


@pytest.mark.parametrize("bias", [(), ([0],)])
@pytest.mark.parametrize("name", ["conv2d", "conv3d", "transpose_conv2d"])
def test_sums_of_48_bits(name, bias, target):
    result = dot(name, np.full(1024, -32768, np.int16), np.full(1024, -128, np.int8), *bias)
    assert_values(result.ravel(), [2**32], np.int64)


def test_a_sum_of_48_bits_keeps_its_last(target):
    x = np.array([-32768] * (2**17 - 1) + [1], np.int16)
    assert dot("matmul", x, x).item() == 2**47 - 2**30 + 1


@pytest.mark.parametrize(("bias", "expected"), [(2**63 - 1, 2**63 - 1024), (-(2**63), -(2**63))])
def test_a_bias_far_beyond_48_bits_is_rounded(bias, expected, target):
    assert dot("conv2d", np.ones(1, np.int16), np.ones(1, np.int8), [bias]).item() == expected


@pytest.mark.parametrize("dtype", FLOATS)
def test_nan_stays_in_its_windows(dtype, target):
    x = np.ones((1, 8, 8, 1), dtype)
    x[0, 4, 4] = np.nan
    for name in ("conv2d", "transpose_conv2d"):
        assert np.isnan(FUNCTIONS[name](x, np.ones((1, 3, 3, 1), dtype))).sum() == 9


@pytest.mark.parametrize("dtype", [np.float16, bfloat16])
def test_16_bit_floats_are_rounded_once(dtype, target):
    ones = np.ones(4096, dtype)
    assert dot("conv2d", ones, ones, np.array([-4096], dtype)).item() == 0
    assert dot("matmul", ones, ones).item() == 4096


@pytest.mark.parametrize("dtype", FLOATS)
def test_old_output_is_never_read(dtype, target):
    out = np.full((1, 1, 7, 19), np.nan, dtype)
    to.conv2d(np.ones((1, 1, 7, 3), dtype), np.ones((19, 1, 1, 3), dtype), out=out)
    assert (out == 3).all()


def test_a_row_does_not_depend_on_its_batch(rng, target):
    a, b = random_array(rng, (20, 300)), random_array(rng, (300, 37))
    together = to.tosa.matmul(a, b)
    for rows in range(1, 9):
        assert_same_bits(to.tosa.matmul(a[-rows:], b), together[-rows:])


def test_a_transposed_convolution_has_its_bias_in_the_gaps(kernel):
    x, weight = (np.array(each, np.int8).reshape(1, 1, 2, 1) for each in ([1, 2], [1, 10]))
    result = to.tosa.transpose_conv2d(x, weight, np.int32([5]), out_pad=(0, 0, 0, 1), stride=(1, 3))
    assert_values(result.ravel(), [6, 15, 5, 7, 25, 5], np.int32)


def test_the_largest_stride_of_a_transposed_convolution():
    x, weight = np.full((1, 1, 1, 1), 3.0), np.arange(4.0).reshape(1, 2, 2, 1)
    assert_same_bits(to.tosa.transpose_conv2d(x, weight, stride=2**31 - 1), 3 * weight)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ((2, 1, 3, 4), (5, 4, 6)),
        ((3, 4), (2, 4, 6)),
        ((2, 3, 0), (2, 0, 6)),
        ((0, 3, 4), (0, 4, 6)),
        ((2, 3, 4), (4, 0)),
    ],
)
def test_matmul_broadcasts_and_takes_empty_operands(a, b, rng):
    assert_right("matmul", random_array(rng, a, np.int8), random_array(rng, b, np.int8), 1, 2)


def test_matmul_of_float16_may_give_float32():
    a = np.full((1, 1, 1), 300, np.float16)
    assert_values(to.tosa.matmul(a, a, dtype=np.float32).ravel(), [90000], np.float32)
    built = with_fields(to.tosa.MatMulOperationBuilder(), output=np.float32, A=a, B=a)
    assert_values(built.call().ravel(), [90000], np.float32)
    assert_values(to.tosa.matmul(a, a).ravel(), [np.inf], np.float16)


@pytest.mark.parametrize(("a", "b"), [((3, 4), (4, 5)), ((2, 3, 4), (1, 4, 5))])
def test_the_matmul_builder_does_not_broadcast(a, b):
    builder = with_fields(
        to.tosa.MatMulOperationBuilder(), output=float, A=np.ones(a), B=np.ones(b)
    )
    with raises(ValueError, "matmul", "A"):
        builder.build()


@pytest.mark.parametrize(
    ("name", "error", "field", "value"),
    [
        ("matmul", ValueError, "A", np.ones(2)),
        ("matmul", ValueError, "B", np.ones((3, 2))),
        ("matmul", ValueError, "B", np.ones((2, 2, 2))),
        ("matmul", TypeError, "B", np.ones((2, 2), np.float32)),
        ("matmul", TypeError, "dtype", np.float32),
        ("matmul", ValueError, "B_zp", 1),
        ("conv3d", ValueError, "stride", 2),
        ("conv3d", ValueError, "stride", (1, 1)),
        ("conv3d", ValueError, "pad", (1, 1, 1, 1)),
        ("conv3d", ValueError, "input_zp", 1),
        ("conv3d", TypeError, "acc_type", np.float32),
        ("conv3d", TypeError, "bias", np.ones(1, np.float32)),
        ("transpose_conv2d", ValueError, "out_pad", (0, -2, 0, 0)),
        ("transpose_conv2d", ValueError, "out_pad", 2**31),
        ("transpose_conv2d", ValueError, "stride", 0),
        ("transpose_conv2d", TypeError, "weight", np.ones((1, 2, 2, 1), np.int8)),
    ],
)
def test_bad_arguments(name, error, field, value):
    shapes = {
        "matmul": {"A": (3, 2, 2), "B": (2, 2)},
        "conv3d": {"input": (1, 3, 3, 3, 1), "weight": (1, 2, 2, 2, 1)},
        "transpose_conv2d": {"input": (1, 3, 3, 1), "weight": (1, 2, 2, 1)},
    }
    with raises(error, name, field):
        FUNCTIONS[name](
            **{key: np.ones(each) for key, each in shapes[name].items()} | {field: value}
        )


def test_out_pad_must_leave_a_result():
    with raises(ValueError, "transpose_conv2d", "out_pad"):
        to.tosa.transpose_conv2d(np.ones((1, 1, 1, 1)), np.ones((1, 2, 2, 1)), out_pad=-1)


@pytest.mark.parametrize("name", ENTRIES)
def test_a_strict_graph_refuses_an_overflow_on_the_way(name):
    x = np.full(2**17 + 1, -128, np.int8)
    weight = x.copy()
    weight[-1] = 127
    assert strict_dot(name, x, weight[::-1].copy()) == 2**31 - 128 * 127
    with pytest.raises(to.UnpredictableError, match="2147483648"):
        strict_dot(name, x, weight)


@pytest.mark.parametrize(("dtype", "bits"), [(np.int8, 32), (np.int16, 48)])
@pytest.mark.parametrize("name", ["conv2d", "conv3d", "transpose_conv2d"])
def test_a_strict_graph_refuses_an_overflow_by_the_bias(name, dtype, bits):
    x, weight, highest = np.array([2, 3], dtype), np.int8([5, -1]), 2 ** (bits - 1) - 1
    bias = np.array([highest - 7], reference.sum_dtype(x.dtype))
    assert strict_dot(name, x, weight, bias) == highest
    with pytest.raises(to.UnpredictableError, match=f"int{bits}"):
        strict_dot(name, x, weight, bias + 1)


@pytest.mark.parametrize("name", ["conv2d", "conv3d", "transpose_conv2d"])
def test_the_audit_follows_the_geometry(name):
    source = random.Random(name)
    for _ in range(20):
        (x, weight, _), options = ENTRIES[name].draw(source, 60, np.dtype(np.int8))
        sums = FUNCTIONS[name](x, weight, **options)
        most = np.maximum(sums.reshape(-1, len(weight)).max(0), 0)
        fed = to.placeholder(most.shape, np.int32)
        graph = to.Graph([fed], [FUNCTIONS[name](x, weight, fed, **options)], strict=True)
        bias = 2**31 - 1 - most
        assert_same_bits(graph(bias), sums + bias)
        if most.any():
            bias[most.argmax()] += 1
            with pytest.raises(to.UnpredictableError):
                graph(bias)
