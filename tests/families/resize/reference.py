"""resize in plain NumPy."""

import itertools

import numpy as np

from support.expected import Expected, is_integer, rounded_once, widen


def _neighbours(size, numerator, denominator, offset, border):
    """Return the inputs before and after each output, each with its weight times the numerator."""
    positions = np.arange(offset, (size - 1) * numerator + border + 1, denominator)
    before, past = np.divmod(positions, numerator)
    return (before.clip(0, size - 1), numerator - past), ((before + 1).clip(0, size - 1), past)


@np.errstate(all="ignore")
def resize(input, scale, offset, border, mode):
    down, across = (
        _neighbours(input.shape[1 + side], *scale[2 * side :][:2], offset[side], border[side])
        for side in range(2)
    )
    if mode == "NEAREST_NEIGHBOR":
        rows, columns = (np.where(b[1] >= a[1], b[0], a[0]) for a, b in (down, across))
        return Expected(input.dtype, input[:, rows][:, :, columns])
    total = magnitude = 0
    for (rows, tall), (columns, wide) in itertools.product(down, across):
        corner = widen(input[:, rows][:, :, columns])
        total = total + corner * np.outer(tall, wide)[..., None]
        magnitude = np.maximum(magnitude, abs(corner))
    if is_integer(input.dtype):
        dtype = np.dtype(np.int32 if input.dtype == np.int8 else np.int64)
        return Expected(dtype, total.astype(dtype))
    return rounded_once(input.dtype, total / (scale[0] * scale[2]), 4 * magnitude)
