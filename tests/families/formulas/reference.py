"""The formulas in plain NumPy, with the error allowed on each."""

import functools

import numpy as np
import scipy.special

from support.expected import Expected, compute_type, is_integer, rounded_once, widen


def _exact(function):
    """The result has the bits of NumPy's, whose arithmetic is correctly rounded or wraps."""

    @functools.wraps(function)
    @np.errstate(all="ignore")
    def reference(*args, **options):
        y = np.asarray(function(*args, **options))
        return Expected(y.dtype, y)

    return reference


def _within(epsilons, function):
    """The result has a relative error of so many epsilons."""

    @np.errstate(all="ignore")
    def reference(x):
        y = np.asarray(function(widen(x)))
        return rounded_once(x.dtype, y, epsilons * abs(y))

    return reference


add = _exact(np.add)
sub = _exact(np.subtract)
ceil = _exact(np.ceil)
floor = _exact(np.floor)
absolute = _exact(np.abs)
equal = _exact(np.equal)
greater = _exact(np.greater)
greater_equal = _exact(np.greater_equal)
bitwise_and = _exact(np.bitwise_and)
bitwise_or = _exact(np.bitwise_or)
bitwise_xor = _exact(np.bitwise_xor)
bitwise_not = _exact(np.invert)
logical_and = _exact(np.logical_and)
logical_or = _exact(np.logical_or)
logical_xor = _exact(np.logical_xor)
logical_not = _exact(np.logical_not)
logical_left_shift = _exact(np.left_shift)
select = _exact(np.where)


@_exact
def mul(input1, input2, shift=0):
    if not is_integer(input1.dtype):
        return input1 * input2
    product = widen(input1) * widen(input2)
    if shift := int(np.asarray(shift).item()):
        product = (product >> shift) + (product >> (shift - 1) & 1)
    return product.astype(np.int32)


@_exact
def intdiv(input1, input2):
    a, b = widen(input1), widen(input2)
    return (abs(a) // abs(b) * np.sign(a) * np.sign(b)).astype(np.int32)


def _extreme(is_beyond):
    @_exact
    def reference(input1, input2, nan_mode="PROPAGATE"):
        decides = np.isnan(input2 if nan_mode == "IGNORE" else input1)
        return np.where(decides | is_beyond(input1, input2), input1, input2)

    return reference


maximum = _extreme(np.greater)
minimum = _extreme(np.less)


@_exact
def arithmetic_right_shift(input1, input2, round=False):
    count = np.where((input2 < 0) | (input2 > 40), 40, widen(input2))
    half = (1 << count) >> 1 if round else 0
    return ((widen(input1) + half) >> count).astype(input1.dtype)


@_exact
def logical_right_shift(input1, input2):
    unsigned = f"u{input1.itemsize}"
    return (input1.astype(unsigned) >> input2.astype(unsigned)).astype(input1.dtype)


@_exact
def negate(input1, input1_zp=0, output_zp=0):
    if input1.dtype not in (np.int8, np.int16):
        return -input1
    limits = np.iinfo(input1.dtype)
    y = output_zp - (widen(input1) - input1_zp)
    return np.clip(y, limits.min, limits.max).astype(input1.dtype)


@_exact
def clz(input1):
    _, length = np.frexp(input1.astype(np.uint32).astype(np.float64))
    return (32 - length).astype(np.int32)


@_exact
def reciprocal(input1):
    return (1 / input1.astype(compute_type(input1.dtype))).astype(input1.dtype)


def _erf(x):
    """SciPy has none in long double. All the terms of this series have one sign."""
    if x.dtype == np.float64:
        return scipy.special.erf(x)
    x = np.clip(x, -6, 6)
    square, series = x * x, 1
    for odd in range(221, 1, -2):
        series = 1 + series * square / (odd / 2)
    return x * series * np.exp(-square) / np.sqrt(np.arctan(np.longdouble(1)))


def _sigmoid(x):
    return np.exp(np.minimum(x, 0)) / (1 + np.exp(-abs(x)))


rsqrt = _within(1, lambda x: 1 / np.sqrt(x))
exp = _within(2, np.exp)
log = _within(3, np.log)
sin = _within(3, np.sin)
cos = _within(3, np.cos)
erf = _within(2, _erf)
sigmoid = _within(3, _sigmoid)
tanh = _within(2, np.tanh)


@np.errstate(all="ignore")
def power(input1, input2):
    y = np.asarray(widen(input1) ** widen(input2))
    exponent = abs(np.log(np.where(y == 0, 1, abs(y))))
    return rounded_once(input1.dtype, y, (2 + exponent / 16) * abs(y))
