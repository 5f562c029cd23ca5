"""The products in plain NumPy."""

import numpy as np
from ml_dtypes import bfloat16

from support.expected import Expected, is_integer, rounded_once, widen


def sum_dtype(dtype):
    return {np.int8: np.dtype(np.int32), np.int16: np.dtype(np.int64)}.get(dtype.type, dtype)


def _sums(multiply, x, weight, bias, zero_points, dtype, terms):
    """Return what is expected of `multiply(x, weight) + bias`, whose sums have so many terms."""
    bias = widen(np.zeros(1, dtype) if bias is None else np.asarray(bias))
    x, weight = widen(x) - zero_points[0], widen(weight) - zero_points[1]
    if is_integer(dtype):
        # float64 holds these sums exactly, and multiplies much faster.
        sums = multiply(x.astype(float), weight.astype(float)).astype(np.int64) + bias
        return Expected(dtype, sums.astype(dtype), None)
    with np.errstate(all="ignore"):
        magnitudes = multiply(abs(x), abs(weight)) + abs(bias)
        epsilons = (terms + 1) / 2 * np.where(np.isfinite(magnitudes), magnitudes, 0)
        return rounded_once(dtype, multiply(x, weight) + bias, epsilons)


def _convolve(x, weight, bias, zero_points, pad, stride, dilation):
    sides = x.ndim - 2
    pad = [(0, 0), *np.broadcast_to(pad, 2 * sides).reshape(sides, 2), (0, 0)]
    strides, gaps = (
        [slice(None, None, step) for step in np.broadcast_to(steps, sides)]
        for steps in (stride, dilation)
    )
    reach = (np.array(weight.shape[1:-1]) - 1) * dilation + 1
    axes = tuple(range(1, sides + 1))

    def multiply(x, weight):
        windows = np.lib.stride_tricks.sliding_window_view(np.pad(x, pad), reach, axis=axes)
        windows = windows[(slice(None), *strides, slice(None), *gaps)]
        return np.tensordot(windows, weight.swapaxes(0, -1), sides + 1)

    dtype = sum_dtype(x.dtype.newbyteorder("="))
    return _sums(multiply, x, weight, bias, zero_points, dtype, np.prod(weight.shape[1:]))


def conv2d(
    x, weight, bias=None, stride=1, pad=0, dilation=1, *, layout="NHWC", input_zp=0, weight_zp=0
):
    """Take `pad` as an int or as (top, bottom, left, right)."""
    axes = [layout.index(axis) for axis in "NHWC"]
    x, weight = x.transpose(axes), weight.transpose(axes)
    dtype, *arrays = _convolve(x, weight, bias, (input_zp, weight_zp), pad, stride, dilation)
    back = np.argsort(axes)
    return Expected(dtype, *(None if each is None else each.transpose(back) for each in arrays))


def conv3d(input, weight, bias=None, input_zp=0, weight_zp=0, pad=0, stride=1, dilation=1):
    return _convolve(input, weight, bias, (input_zp, weight_zp), pad, stride, dilation)


def transpose_conv2d(input, weight, bias=None, input_zp=0, weight_zp=0, out_pad=0, stride=1):
    down, across = np.broadcast_to(stride, 2)
    pad = np.broadcast_to(out_pad, 4).reshape(2, 2)
    tall, wide = (input.shape[1] - 1) * down + 1, (input.shape[2] - 1) * across + 1

    def multiply(x, weight):
        filters, height, width, _ = weight.shape
        sums = np.zeros((len(x), tall + height - 1, wide + width - 1, filters), x.dtype)
        for row, column in np.ndindex(height, width):
            sums[:, row : row + tall : down, column : column + wide : across] += np.einsum(
                "nhwi,oi->nhwo", x, weight[:, row, column]
            )
        sums = np.pad(sums, [(0, 0), *np.maximum(pad, 0), (0, 0)])
        rows, columns = (slice(before, -after or None) for before, after in np.maximum(-pad, 0))
        return sums[:, rows, columns]

    dtype = sum_dtype(input.dtype.newbyteorder("="))
    zero_points = input_zp, weight_zp
    return _sums(multiply, input, weight, bias, zero_points, dtype, np.prod(weight.shape[1:]))


def matmul(A, B, A_zp=0, B_zp=0, *, dtype=None):
    usual = np.float32 if A.dtype == bfloat16 else sum_dtype(A.dtype.newbyteorder("="))
    return _sums(np.matmul, A, B, None, (A_zp, B_zp), np.dtype(dtype or usual), A.shape[-1])
