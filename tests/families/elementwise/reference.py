"""The elementwise operations in plain NumPy, with the error allowed on each."""

import numpy as np
from ml_dtypes import finfo

from support.expected import Expected, is_integer, widen


@np.errstate(invalid="ignore")
def clamp(x, min=None, max=None):
    """Clamp to bounds that x's dtype holds exactly. A value in range keeps its bits."""
    y = x
    for bound, is_beyond in [(min, np.less), (max, np.greater)]:
        if bound is not None:
            bound = np.asarray(bound, x.dtype)
            y = np.where(is_beyond(y, bound) | np.isnan(bound), bound, y)
    return Expected(x.dtype, y.copy())


@np.errstate(invalid="ignore")
def clamp_grad(x, grad, min=None, max=None):
    """The gradient for bounds that x's dtype holds exactly. An infinite bound is no bound."""
    passes = ~np.isnan(x)
    for bound, is_within, unbounded in [(min, np.greater, -np.inf), (max, np.less, np.inf)]:
        bound = np.asarray(unbounded if bound is None else bound, x.dtype)
        passes = passes & (is_within(x, bound) | (bound == unbounded))
    return Expected(x.dtype, np.where(passes, grad, np.zeros((), x.dtype)))


def rescale(x, multiplier, shift, *, dtype, input_zp=0, output_zp=0, rounding_mode="SINGLE_ROUND"):
    """TOSA's apply_scale in 64 bits, which no value and multiplier that it allows can overflow."""
    value = widen(x).clip(-(2**47), 2**47 - 1) - input_zp
    multiplier, shift = (
        np.asarray(each).astype(np.int64).squeeze() for each in (multiplier, shift)
    )
    rounding = 1 << (shift - 1)
    if rounding_mode == "DOUBLE_ROUND":
        rounding = rounding + np.where(shift > 31, np.where(value >= 0, 2**30, -(2**30)), 0)
    y = ((value * multiplier + rounding) >> shift) + output_zp
    limits = np.iinfo(dtype)
    return Expected(np.dtype(dtype), np.asarray(y.clip(limits.min, limits.max), dtype))


@np.errstate(over="ignore", invalid="ignore")
def cast(input, *, dtype):
    """Round once, from float64, which holds every input."""
    dtype, exact = np.dtype(dtype), input.astype(np.float64)
    if dtype.kind == "b":
        y = exact != 0
    elif not is_integer(dtype):
        limits = finfo(dtype)
        unit = np.ldexp(1.0, np.maximum(np.frexp(exact)[1] - 1, limits.minexp) - limits.nmant)
        y = np.rint(exact / unit) * unit
    elif input.dtype.kind in "bi":
        y = exact.astype(np.int64)
    else:
        y = np.rint(np.nan_to_num(exact)).clip(np.iinfo(dtype).min, np.iinfo(dtype).max)
    return Expected(dtype, np.asarray(y).astype(dtype))


def table(input1, table):
    offset = widen(input1) - np.iinfo(input1.dtype).min
    if input1.dtype.itemsize == 1:
        return Expected(np.dtype(np.int8), np.asarray(table[offset]))
    index, fraction = np.divmod(offset, 128)
    y = widen(table)[index] * (128 - fraction) + widen(table)[index + 1] * fraction
    return Expected(np.dtype(np.int32), np.asarray(y, np.int32))
