"""Average pooling: the function's shorthands, and what function and builder refuse."""

import itertools
import re

import numpy as np
import pytest

import tensorops as to
from families.pool import reference
from support.catalog import AVG_POOL2D
from support.entries import SHAPE, sample_array
from support.helpers import (
    BFLOAT16,
    FLOATS,
    POOL_INTEGERS,
    assert_matches,
    assert_same_bits,
    assert_values,
    raises,
    random_array,
)


def build(**changes):
    return AVG_POOL2D.complete(**changes).build()


def build_for(x, acc_type=np.int32, **changes):
    return build(**{"input": x, "output": x.dtype, "acc_type": acc_type} | changes)


class TestShorthands:
    @pytest.mark.parametrize(
        ("arguments", "window"),
        [
            ((2,), ((2, 2), (2, 2), (0, 0, 0, 0))),
            (((2, 3), None), ((2, 3), (2, 3), (0, 0, 0, 0))),
            ((np.int64(3), 1, 1), ((3, 3), (1, 1), (1, 1, 1, 1))),
            (([3, 4], [1, 2], [1, 2]), ((3, 4), (1, 2), (1, 1, 2, 2))),
            ((4, 1, (0, 1, 2, 3)), ((4, 4), (1, 1), (0, 1, 2, 3))),
            ((3, 2, "valid"), ((3, 3), (2, 2), (0, 0, 0, 0))),
            ((3, 2, "same"), ((3, 3), (2, 2), (0, 1, 0, 1))),
        ],
        ids=str,
    )
    def test_window(self, arguments, window):
        x = sample_array()
        assert_matches(to.avg_pool2d(x, *arguments), reference.avg_pool2d(x, *window))

    def test_leftover_rows_and_columns_are_dropped(self):
        x = sample_array()[:, :5, :7]
        expected = reference.avg_pool2d(x[:, :4, :6], (2, 2), (2, 2), (0, 0, 0, 0))
        assert_matches(to.avg_pool2d(x, 2), expected)
        assert_matches(build(input=x, crop=True).run(), expected)

    def test_same_is_tensorflows_rule(self, rng):
        for extent, size, step in itertools.product(range(1, 9), range(1, 6), range(1, 5)):
            x = random_array(rng, (1, extent, 9 - extent, 2), np.int8)
            kernel, stride = (size, 6 - size), (step, 5 - step)
            pad = reference.same_pad(x.shape[1:3], kernel, stride)
            y = to.avg_pool2d(x, kernel, stride, "same")
            assert y.shape[1] == -(-extent // step)
            assert_matches(y, reference.avg_pool2d(x, kernel, stride, pad))

    def test_same_is_worked_out_for_each_input(self):
        operation = build(kernel=(3, 3), pad_mode="same")
        for x in [sample_array(), sample_array()[:, :5, :3]]:
            pad = reference.same_pad(x.shape[1:3], (3, 3), (2, 2))
            assert_matches(operation.run(input=x), reference.avg_pool2d(x, (3, 3), (2, 2), pad))

    @pytest.mark.parametrize(
        ("layout", "from_nhwc"),
        [
            (None, lambda x: x),
            ("NHWC", lambda x: x),
            ("NCHW", lambda x: x.transpose(0, 3, 1, 2)),
            ("HWC", lambda x: x[0]),
            ("CHW", lambda x: x[0].transpose(2, 0, 1)),
            (None, lambda x: x[0, :, :, 0]),
        ],
    )
    def test_layout(self, rng, layout, from_nhwc):
        x, window = random_array(rng, SHAPE, np.int8), ((3, 2), (1, 2), (1, 0, 0, 1))
        y = to.avg_pool2d(from_nhwc(x).copy(), *window, layout=layout)
        assert_same_bits(y, from_nhwc(reference.avg_pool2d(x, *window).value))

    def test_huge_stride_is_not_truncated(self):
        x = sample_array()
        expected = reference.avg_pool2d(x[:, :2, :2], (2, 2), (1, 1), (0, 0, 0, 0))
        try:
            y = to.avg_pool2d(x, 2, 2**32 + 1)
        except ValueError:
            return  # TOSA caps a stride at 2**31 - 1, so refusing it is right too.
        assert_matches(y, expected)


class TestWideIntegers:
    @pytest.mark.parametrize("dtype", [bool, np.int32, np.uint32, np.int64, np.uint64])
    def test_the_function_gives_float64(self, dtype):
        assert_values(to.avg_pool2d(np.array([[0, 1, 1, 1]], dtype), (1, 2)), [[0.5, 1]], float)

    def test_so_it_does_for_a_list(self):
        assert_values(to.avg_pool2d([[2**40, 2**40 + 1]]), [[2**40 + 0.5]], float)

    def test_a_value_or_a_builder_is_told_to_convert(self):
        with pytest.raises(TypeError, match=r"dtype int32.*convert it to float64"):
            to.avg_pool2d(to.placeholder(SHAPE, np.int32), 2)
        with pytest.raises(TypeError, match=r"dtype bool.*convert it to float64"):
            build_for(np.zeros(SHAPE, bool))


class TestFunctionRefuses:
    @pytest.mark.parametrize(
        ("name", "value", "error"),
        [
            ("kernel", 0, ValueError),
            ("kernel", (2, -1), ValueError),
            ("kernel", (2, 2, 2), ValueError),
            ("kernel", (7, 2), ValueError),
            ("kernel", (2, 9), ValueError),
            ("kernel", 2**32 + 2, ValueError),
            ("kernel", 2**63 - 1, ValueError),
            ("kernel", 2**64 + 2, ValueError),
            ("kernel", 2.0, TypeError),
            ("stride", 0, ValueError),
            ("stride", (1, -1), ValueError),
            ("stride", 1.5, TypeError),
            ("pad", -1, ValueError),
            ("pad", 2, ValueError),
            ("pad", 2**32, ValueError),
            ("pad", (0, 0, 0), ValueError),
            ("pad", "full", ValueError),
            ("pad", 0.5, TypeError),
            ("layout", "NWHC", ValueError),
            ("layout", "HWC", ValueError),
            ("layout", 1, TypeError),
            ("quantization_info", (1, 2, 3), ValueError),
        ],
        ids=str,
    )
    def test_argument(self, name, value, error):
        with raises(error, "avg_pool2d", name):
            to.avg_pool2d(sample_array(), **{"kernel": 2, "stride": 1} | {name: value})

    def test_rank_3_without_a_layout(self):
        with raises(ValueError, "avg_pool2d", "layout") as caught:
            to.avg_pool2d(sample_array()[0], 2)
        caught.match("HWC")
        caught.match("CHW")

    @pytest.mark.parametrize("shape", [(), (4,), (1, 1, 4, 4, 1), (1, 0, 4, 1), (4, 0)], ids=str)
    def test_shape(self, shape):
        with raises(ValueError, "avg_pool2d", "input"):
            to.avg_pool2d(np.zeros(shape, np.float32), 2, 1, 1)

    @pytest.mark.parametrize(
        ("dtype", "kernel", "zero_points"),
        [
            (np.int16, (1, 65_537), (0, 0)),
            (np.uint16, (1, 65_538), (0, 0)),
            (np.int8, (4097, 4096), (0, 0)),
            (np.int8, (3000, 3000), (127, 0)),
            (np.uint8, (3000, 3000), (0, 0)),
        ],
    )
    def test_window_that_could_overflow_int32(self, dtype, kernel, zero_points):
        with raises(ValueError, "avg_pool2d", "kernel"):
            to.avg_pool2d(np.zeros(kernel, dtype), kernel, quantization_info=zero_points)


class TestZeroPoints:
    @pytest.mark.parametrize(
        "given", [to.QuantizationInfo(-3, 5), (-3, 5), [-3, 5], ([-3], np.array([5]))], ids=str
    )
    def test_record_or_pair(self, rng, given):
        x = random_array(rng, SHAPE, np.int8)
        expected = reference.avg_pool2d(x, (2, 2), (2, 2), (0,) * 4, quantization_info=(-3, 5))
        operation = build_for(x, quantization_info=given)
        assert list(operation.quantization_info()) == [-3, 5]
        assert_matches(operation.run(), expected)
        assert_matches(to.avg_pool2d(x, 2, quantization_info=given), expected)

    @pytest.mark.parametrize(
        ("dtype", "zero_point"),
        [
            *((dtype, 1) for dtype in [*FLOATS, np.int16, np.uint16]),
            (np.int8, 128),
            (np.int8, -129),
            (np.int8, 2**32),
            (np.uint8, -1),
            (np.uint8, 256),
        ],
    )
    def test_refused(self, dtype, zero_point):
        for pair in [(zero_point, 0), (0, zero_point)]:
            with raises(ValueError, "avg_pool2d", "quantization_info"):
                to.avg_pool2d(np.zeros(SHAPE, dtype), 2, quantization_info=pair)


class TestBuilder:
    def test_fields_read_back(self):
        operation = build(kernel=(3, 4), stride=(1, 2), pad=(2, 1, 0, 2))
        assert list(operation.kernel()) == [3, 4]
        assert list(operation.stride()) == [1, 2]
        assert list(operation.pad()) == [2, 1, 0, 2]
        assert operation.acc_type() == np.float32

    def test_has_the_functions_options(self):
        x, out = sample_array().transpose(0, 3, 1, 2), np.zeros((2, 5, 4, 5), np.float32)
        options = {"layout": "NCHW", "count_include_pad": True}
        assert build(input=x, pad=(1, 1, 1, 1), out=out, **options).run() is out
        assert_same_bits(out, to.avg_pool2d(x, 2, pad=1, **options))

    @pytest.mark.parametrize("dtype", FLOATS + POOL_INTEGERS)
    def test_acc_type_follows_tosas_table(self, rng, dtype):
        table = {
            "float16": ["float16", "float32"],
            "bfloat16": ["float32"],
            "float32": ["float32"],
            "float64": ["float64"],
        }
        x = random_array(rng, SHAPE, dtype)
        for acc_type in [*FLOATS, *map(np.dtype, ["int16", "int32", "uint32", "int64"])]:
            if acc_type.name in table.get(dtype.name, ["int32"]):
                assert_same_bits(build_for(x, acc_type).run(), to.avg_pool2d(x, 2))
            else:
                with raises(TypeError, "avg_pool2d", "acc_type"):
                    build_for(x, acc_type)

    def test_float16_accumulator_still_sums_in_float32(self):
        x = np.ones((1, 64, 64, 1), np.float16)
        assert build_for(x, np.float16, kernel=(64, 64)).run().item() == 1

    @pytest.mark.parametrize("shape", [None, (2, 3, 4, 5), (None, 3, None, None)], ids=str)
    def test_unknown_parts_of_the_output_are_inferred(self, shape):
        output = build(output=to.TensorType(shape, np.float32)).output()
        assert output.type == to.TensorType((2, 3, 4, 5), np.float32)

    @pytest.mark.parametrize(
        ("name", "value", "error"),
        [
            ("output", BFLOAT16, TypeError),
            ("output", to.TensorType((2, 3, 4, 6), np.float32), ValueError),
            ("output", to.TensorType((None, 2, None, None), np.float32), ValueError),
            ("output", to.TensorType((3, 4, 5), np.float32), ValueError),
            ("input", np.zeros((6, 8), np.float32), ValueError),
            ("input", np.zeros((6, 8, 2), np.float32), ValueError),
            ("kernel", (2,), ValueError),
            ("kernel", (0, 2), ValueError),
            ("kernel", (8, 2), ValueError),
            ("stride", (2, 0), ValueError),
            ("stride", (2, 2, 2), ValueError),
            ("pad", (0, 0), ValueError),
            ("pad", (-1, 1, 0, 0), ValueError),
            *(("pad", tuple(pad), ValueError) for pad in (2 * np.eye(4, dtype=int)).tolist()),
            ("pad_mode", "valid", ValueError),
        ],
    )
    def test_build_refuses(self, name, value, error):
        with raises(error, "avg_pool2d", name):
            build(**{name: value})

    @pytest.mark.parametrize("shape", [(1, 5, 4, 1), (1, 4, 5, 1), (1, 5, 7, 1)], ids=str)
    def test_leftover_is_refused_with_a_pad_that_works(self, shape):
        x = np.zeros(shape, np.float32)
        with raises(ValueError, "avg_pool2d", "pad") as caught:
            build(input=x)
        suggestion = re.findall(r"[(\[](\d+), (\d+), (\d+), (\d+)[)\]]", str(caught.value))[-1]
        assert build(input=x, pad=[int(entry) for entry in suggestion]).run().ndim == 4
