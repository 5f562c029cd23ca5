"""The elementwise operations in plain NumPy, with the error allowed on each."""

import numpy as np

from support.expected import Expected, widen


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
