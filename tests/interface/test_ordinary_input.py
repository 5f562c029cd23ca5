"""Arguments in the forms that people have them."""

import numpy as np
import pytest

import tensorops as to
from support.helpers import FLOATS, assert_same_bits, random_array, with_fields


def test_words_match_in_either_case(rng):
    x = random_array(rng, (1, 2, 5, 5))
    assert_same_bits(
        to.max_pool2d(x, 2, 2, "SAME", layout="nchw", nan_mode="ignore"),
        to.max_pool2d(x, 2, 2, "same", layout="NCHW", nan_mode="IGNORE"),
    )
    with pytest.raises(ValueError, match="layout is"):
        to.max_pool2d(x, 2, layout="nchw\0")


@pytest.mark.parametrize("wrap", [lambda n: [n], lambda n: np.array([n], np.int8)])
def test_zero_points_of_shape_one(rng, wrap):
    x = random_array(rng, (4, 4), np.int8)
    assert_same_bits(
        to.rescale(x, 1 << 30, 31, dtype=np.int8, input_zp=wrap(3), output_zp=wrap(-5)),
        to.rescale(x, 1 << 30, 31, dtype=np.int8, input_zp=3, output_zp=-5),
    )
    assert to.QuantizationInfo(wrap(3), wrap(-5)) == to.QuantizationInfo(3, -5)
    assert_same_bits(
        to.avg_pool2d(x, 2, quantization_info=(wrap(3), wrap(-5))),
        to.avg_pool2d(x, 2, quantization_info=(3, -5)),
    )
    with pytest.raises(TypeError, match="input_zp must be an int"):
        to.rescale(x, 1, 2, dtype=np.int8, input_zp=[1, 2])


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize(
    ("function", "more"), [(to.softmax_grad, ()), (to.clamp_grad, (0,)), (to.max_pool2d_grad, (1,))]
)
def test_a_list_takes_the_dtype_of_the_array_beside_it(dtype, function, more):
    x, grad = np.array([[0.25, 0.75]], dtype), np.array([[3, 1]], dtype)
    expected, value = function(x, grad, *more), to.placeholder(x.shape, dtype)
    assert_same_bits(function(x, [[3, 1]], *more), expected)
    assert_same_bits(function([[0.25, 0.75]], grad, *more), expected)
    assert_same_bits(to.Graph([value], [function(value, [[3.0, 1]], *more)])(x), expected)


def test_a_builder_takes_the_list_first():
    y = np.array([0.5, 0.5], np.float32)
    result = with_fields(to.SoftmaxGrad(), grad=[1, 0], y=y).call()
    assert_same_bits(result, np.array([0.25, -0.25], np.float32))


def test_a_list_of_ints_is_a_gradient():
    var = np.ones(2, np.float32)
    to.apply_gradient_descent(var, 0.5, [1, 2])
    assert var.tolist() == [0.5, 0]
    assert to.avg_pool2d_grad([[2]], (1, 2), (1, 2)).tolist() == [[1, 1]]


def test_no_rows_have_an_empty_list_of_labels():
    loss, backprop = to.softmax_cross_entropy(np.zeros((0, 3)), [])
    assert (loss.shape, backprop.shape) == ((0,), (0, 3))
