"""The pools and their gradients in plain NumPy, with the error allowed on each."""

import itertools
import math

import numpy as np
from ml_dtypes import finfo
from numpy.lib.stride_tricks import sliding_window_view

from support.expected import Expected, compute_type, is_integer, rounded_once, widen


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


def _window_cells(output_shape, kernel, stride):
    """Yield, for each cell of a window in row-major order, that cell of every window."""
    _, rows, columns, _ = output_shape
    for y, x in itertools.product(*map(range, kernel)):
        yield np.s_[
            :, y : y + rows * stride[0] : stride[0], x : x + columns * stride[1] : stride[1]
        ]


def _padded(x, pad):
    return np.pad(x, [(0, 0), pad[:2], pad[2:], (0, 0)])


def _scatter(dtype, shares, input_shape, kernel, stride, pad):
    """Add each cell's share of each window's gradient to the place that the cell came from."""
    total = _padded(widen(np.zeros(input_shape, dtype)), pad)
    magnitude = total.copy()
    for cell, share in zip(_window_cells(shares[0].shape, kernel, stride), shares, strict=True):
        total[cell] += share
        magnitude[cell] += abs(share)
    inside = np.s_[:, pad[0] : pad[0] + input_shape[1], pad[2] : pad[2] + input_shape[2]]
    terms = math.prod(math.ceil(size / step) for size, step in zip(kernel, stride, strict=True))
    return rounded_once(dtype, total[inside], (1 + terms / 2) * magnitude[inside])


@np.errstate(all="ignore")
def avg_pool2d_grad(grad, input_shape, kernel, stride, pad, *, count_include_pad=False):
    """The gradient for an NHWC input."""
    cells = math.prod(kernel)
    count = window_sums(np.ones((1, *input_shape[1:3], 1), np.int64), kernel, stride, pad)
    share = widen(grad) / (cells if count_include_pad else count)
    return _scatter(grad.dtype, [share] * cells, input_shape, kernel, stride, pad)


@np.errstate(all="ignore")
def max_pool2d_grad(x, grad, kernel, stride, pad):
    """The gradient for an NHWC input. A window's first NaN, or else first maximum, takes it."""
    values, inside = _padded(widen(x), pad), _padded(np.ones(x.shape, bool), pad)
    best, winner = widen(np.zeros_like(grad)), np.full(grad.shape, -1)
    for number, cell in enumerate(_window_cells(grad.shape, kernel, stride)):
        beats = (values[cell] > best) | (np.isnan(values[cell]) & ~np.isnan(best))
        wins = inside[cell] & (beats | (winner < 0))
        best, winner = np.where(wins, values[cell], best), np.where(wins, number, winner)
    shares = [np.where(winner == number, widen(grad), 0) for number in range(math.prod(kernel))]
    return _scatter(x.dtype, shares, x.shape, kernel, stride, pad)
