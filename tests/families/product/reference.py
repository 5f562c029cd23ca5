"""The products in plain NumPy."""

import numpy as np

from support.expected import Expected


def conv2d(
    x, weight, bias=None, stride=1, pad=0, dilation=1, *, layout="NHWC", input_zp=0, weight_zp=0
):
    """Take `pad` as an int or as (top, bottom, left, right)."""
    axes = [layout.index(axis) for axis in "NHWC"]
    x = x.transpose(axes).astype(np.int64) - input_zp
    weight = weight.transpose(axes).astype(np.int64) - weight_zp
    x = np.pad(x, [(0, 0), *np.broadcast_to(pad, 4).reshape(2, 2), (0, 0)])
    (down, across), (tall, wide) = np.broadcast_to(stride, 2), np.broadcast_to(dilation, 2)
    reach = (weight.shape[1] - 1) * tall + 1, (weight.shape[2] - 1) * wide + 1
    windows = np.lib.stride_tricks.sliding_window_view(x, reach, axis=(1, 2))
    windows = windows[:, ::down, ::across, :, ::tall, ::wide]
    # float64 holds these sums exactly, and multiplies much faster.
    sums = np.tensordot(windows.astype(float), weight.astype(float), [(4, 5, 3), (1, 2, 3)])
    sums = sums.astype(np.int64) + (0 if bias is None else bias)
    return Expected(np.dtype(np.int32), sums.astype(np.int32).transpose(np.argsort(axes)), None)
