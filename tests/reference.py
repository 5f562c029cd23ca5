"""Each operation in plain NumPy, with the error that tensorops is allowed on it.

Nothing here imports tensorops. Floats are computed in a wider type than the data's.
"""

import math
from typing import NamedTuple

import numpy as np
from ml_dtypes import finfo
from numpy.lib.stride_tricks import sliding_window_view


class Expected(NamedTuple):
    """A result's dtype, its true value, and the absolute error allowed (None: the same bits)."""

    dtype: np.dtype
    value: np.ndarray
    tolerance: np.ndarray | None = None


def is_integer(dtype):
    return np.dtype(dtype).kind in "iu"


def widen(x):
    """Return x in a type whose rounding errors are negligible beside those of its own."""
    if is_integer(x.dtype):
        return x.astype(np.int64)
    return x.astype(np.longdouble if x.dtype.itemsize == 8 else np.float64)


def compute_type(dtype):
    return np.dtype(np.float64 if dtype.itemsize == 8 else np.float32)


def ulp(value, dtype):
    """Return the spacing of dtype's numbers around value."""
    info = finfo(dtype)
    _, exponent = np.frexp(np.maximum(abs(value), float(info.tiny)))
    return np.ldexp(float(info.eps), exponent - 1)


@np.errstate(all="ignore")
def softmax(x, axis=-1):
    # NumPy sums pairwise only along a contiguous axis.
    lanes = np.ascontiguousarray(np.moveaxis(widen(x), axis, -1))
    shifted = lanes - lanes.max(axis=-1, keepdims=True, initial=-np.inf)
    exponentials = np.exp(shifted)
    y = exponentials / exponentials.sum(axis=-1, keepdims=True)

    is_half = x.dtype.itemsize == 2
    tolerance = ulp(y, x.dtype) if is_half else (8 - shifted) * finfo(x.dtype).eps * y
    may_be_zero = y < finfo(compute_type(x.dtype)).tiny
    tolerance = np.where(may_be_zero, y, tolerance)
    return Expected(x.dtype, np.moveaxis(y, -1, axis), np.moveaxis(tolerance, -1, axis))


def same_pad(image_shape, kernel, stride):
    """Return the (top, bottom, left, right) of TensorFlow's "SAME" rule."""
    pad = ()
    for extent, size, step in zip(image_shape, kernel, stride, strict=True):
        total = max((math.ceil(extent / step) - 1) * step + size - extent, 0)
        pad += (total // 2, total - total // 2)
    return pad


def ceil_pad(image_shape, kernel, stride, pad):
    """Return the pad under which PyTorch's last, partial windows are whole."""
    longer = list(pad)
    for side, (extent, size, step) in enumerate(zip(image_shape, kernel, stride, strict=True)):
        before, after = pad[2 * side : 2 * side + 2]
        start = math.ceil((before + extent + after - size) / step) * step - before
        if start < extent:
            longer[2 * side + 1] = start + size - extent
    return tuple(longer)


def window_sums(x, kernel, stride, pad):
    """Sum each window of an NHWC array, dropping leftover rows and columns."""
    x = np.pad(x, [(0, 0), pad[:2], pad[2:], (0, 0)])
    x = sliding_window_view(x, kernel[0], axis=1)[:, :: stride[0]].sum(axis=-1)
    return sliding_window_view(x, kernel[1], axis=2)[:, :, :: stride[1]].sum(axis=-1)


def tosa_divide(total, count):
    """TOSA's reciprocal_scale, followed by its apply_scale_32 with single rounding."""
    k = np.frexp(count - 1)[1].astype(np.int64)  # ceil(log2(count))
    multiplier = ((2**30 + 1) << k) // count
    shift = 30 + k
    return (total * multiplier + (1 << (shift - 1))) >> shift


def tosa_ksb(dtype, kernel, acc_type=None):
    """TOSA's count of the roundings in a window's sum, in units of the result's precision."""
    spare_bits = finfo(acc_type or compute_type(dtype)).nmant - finfo(dtype).nmant
    return math.ceil(math.prod(kernel) / 2 ** (spare_bits / 2))


@np.errstate(all="ignore")
def avg_pool2d(
    x,
    kernel,
    stride,
    pad,
    *,
    ceil_mode=False,
    count_include_pad=False,
    quantization_info=(0, 0),
    acc_type=None,
):
    """Pool an NHWC array. acc_type bears on the tolerance only."""
    reach = ceil_pad(x.shape[1:3], kernel, stride, pad) if ceil_mode else pad
    window = kernel, stride, reach
    cells = np.ones((1, *x.shape[1:3], 1), np.int64)
    if count_include_pad:
        cells = np.pad(cells, [(0, 0), pad[:2], pad[2:], (0, 0)], constant_values=1)
    count = window_sums(
        cells, kernel, stride, np.subtract(reach, pad) if count_include_pad else reach
    )

    if is_integer(x.dtype):
        input_zp, output_zp = quantization_info
        y = tosa_divide(window_sums(widen(x) - input_zp, *window), count) + output_zp
        limits = np.iinfo(x.dtype)
        return Expected(x.dtype, y.clip(limits.min, limits.max).astype(x.dtype))

    info = finfo(x.dtype)
    magnitude = window_sums(abs(widen(x)), *window) / count
    unit = np.maximum(magnitude * float(info.eps) / 2, float(info.tiny))
    tolerance = 2 * tosa_ksb(x.dtype, kernel, acc_type) * unit
    return Expected(x.dtype, window_sums(widen(x), *window) / count, tolerance)


@np.errstate(invalid="ignore")
def max_pool2d(x, kernel, stride, pad, *, ceil_mode=False, nan_mode="PROPAGATE"):
    """Pool an NHWC array. A zero may have either sign, so floats are compared by value."""
    larger = {"PROPAGATE": np.maximum, "IGNORE": np.fmax}[nan_mode]
    pad = ceil_pad(x.shape[1:3], kernel, stride, pad) if ceil_mode else pad
    is_exact = x.dtype.kind in "iub"
    # A padded cell repeats the nearest edge, which is in every window that the cell is in.
    y = np.pad(x if is_exact else widen(x), [(0, 0), pad[:2], pad[2:], (0, 0)], mode="edge")
    y = larger.reduce(sliding_window_view(y, kernel[0], axis=1)[:, :: stride[0]], axis=-1)
    y = larger.reduce(sliding_window_view(y, kernel[1], axis=2)[:, :, :: stride[1]], axis=-1)
    if is_exact:
        return Expected(x.dtype, y)
    return Expected(x.dtype, y, np.zeros(y.shape))


def rescale(x, multiplier, shift, *, dtype, input_zp=0, output_zp=0, rounding_mode="SINGLE_ROUND"):
    """TOSA's apply_scale in 64 bits, which no 32-bit value and multiplier can overflow."""
    value = widen(x) - input_zp
    multiplier, shift = (
        np.asarray(each).astype(np.int64).squeeze() for each in (multiplier, shift)
    )
    rounding = 1 << (shift - 1)
    if rounding_mode == "DOUBLE_ROUND":
        rounding = rounding + np.where(shift > 31, np.where(value >= 0, 2**30, -(2**30)), 0)
    y = ((value * multiplier + rounding) >> shift) + output_zp
    limits = np.iinfo(dtype)
    return Expected(np.dtype(dtype), np.asarray(y.clip(limits.min, limits.max), dtype))


@np.errstate(invalid="ignore")
def clamp(x, min=None, max=None):
    """Clamp to bounds that x's dtype holds exactly. A value in range keeps its bits."""
    y = x
    for bound, is_beyond in [(min, np.less), (max, np.greater)]:
        if bound is not None:
            bound = np.asarray(bound, x.dtype)
            y = np.where(is_beyond(y, bound) | np.isnan(bound), bound, y)
    return Expected(x.dtype, y.copy())


@np.errstate(all="ignore")
def power_sign(var, m, lr, logbase, sign_decay, beta, grad):
    """Return var and m after one step."""
    dtype = var.dtype
    var, m = widen(var), widen(m)
    grad = grad.astype(var.dtype)
    new_m = m * beta + grad * (1 - beta)
    new_var = var - lr * np.exp(logbase * sign_decay * np.sign(grad) * np.sign(new_m)) * grad

    error = optimizer_tolerance(compute_type(dtype), var, m, grad, new_var, new_m)
    return tuple(
        Expected(dtype, state, error + ulp(state, dtype) / 2 if dtype.itemsize == 2 else error)
        for state in (new_var, new_m)
    )


def optimizer_tolerance(dtype, *history):
    """Four epsilons of the largest finite magnitude in each element's state and gradient."""
    magnitudes = abs(np.array(history, np.float64))
    largest = magnitudes.max(axis=0, where=np.isfinite(magnitudes), initial=0)
    return 4 * float(finfo(dtype).eps) * largest
