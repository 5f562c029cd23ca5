"""depthwise_conv2d in plain NumPy."""

import numpy as np

from support.expected import Expected, is_integer, rounded_once, widen


def sum_dtype(dtype):
    return np.dtype({"int8": np.int32, "int16": np.int64}.get(dtype.name, dtype))


def _inside(size, outputs, start, stride):
    """Return the outputs at which a cell is inside the image, and its index there."""
    indices = start + stride * np.arange(outputs)
    [inside] = np.nonzero((indices >= 0) & (indices < size))
    return inside, indices[inside]


@np.errstate(all="ignore")
def depthwise_conv2d(
    input, weight, bias=None, input_zp=0, weight_zp=0, pad=0, stride=1, dilation=1
):
    """Take `pad` as an int or as (top, bottom, left, right)."""
    x = np.repeat(widen(input) - input_zp, weight.shape[3], axis=3)
    filters = (widen(weight) - weight_zp).reshape(*weight.shape[:2], x.shape[3])
    pad = np.broadcast_to(pad, 4).reshape(2, 2)
    stride, dilation = np.broadcast_to(stride, 2), np.broadcast_to(dilation, 2)
    sizes, window = np.array(x.shape[1:3]), np.array(weight.shape[:2])
    outputs = (sizes - 1 + pad.sum(axis=1) - (window - 1) * dilation) // stride + 1
    sums = np.zeros((len(x), *outputs, x.shape[3]), x.dtype)
    sums += 0 if bias is None else widen(bias)
    magnitude = abs(sums)
    for cell in np.ndindex(*window):
        (down, rows), (across, columns) = map(
            _inside, sizes, outputs, cell * dilation - pad[:, 0], stride
        )
        products = x[:, rows[:, None], columns] * filters[cell]
        sums[:, down[:, None], across] += products
        magnitude[:, down[:, None], across] += abs(products)
    dtype = sum_dtype(input.dtype)
    if is_integer(dtype):
        return Expected(dtype, sums.astype(dtype))
    return rounded_once(dtype, sums, (window.prod() + 1) / 2 * magnitude)
