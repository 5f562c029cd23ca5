"""The reductions in plain NumPy."""

import numpy as np

from support.expected import Expected, is_integer, rounded_once, widen


def reduce_all(input, axis):
    return Expected(input.dtype, input.all(axis, keepdims=True))


def reduce_any(input, axis):
    return Expected(input.dtype, input.any(axis, keepdims=True))


@np.errstate(invalid="ignore")
def _extreme(ufunc, input, axis):
    if is_integer(input.dtype):
        return Expected(input.dtype, ufunc.reduce(input, axis, keepdims=True))
    # A tolerance of 0 lets either zero stand for the other, as TOSA does.
    return Expected(input.dtype, ufunc.reduce(widen(input), axis, keepdims=True), np.zeros(()))


def reduce_max(input, axis, nan_mode="PROPAGATE"):
    return _extreme(np.fmax if nan_mode == "IGNORE" else np.maximum, input, axis)


def reduce_min(input, axis, nan_mode="PROPAGATE"):
    return _extreme(np.fmin if nan_mode == "IGNORE" else np.minimum, input, axis)


def argmax(input, axis, nan_mode="PROPAGATE"):
    greatest = reduce_max(input, axis, nan_mode).value
    x = input.astype(greatest.dtype)
    matches = (x == greatest) | (np.isnan(x) & np.isnan(greatest))
    return Expected(np.dtype(np.int32), np.asarray(matches.argmax(axis), np.int32))


@np.errstate(invalid="ignore", over="ignore")
def reduce_sum(input, axis):
    if is_integer(input.dtype):
        return Expected(input.dtype, input.sum(axis, input.dtype, keepdims=True))
    x, length = widen(input), input.shape[axis]
    roundings = min(length, 64 + 32 * np.log(max(length, 1)) / np.log(32))
    epsilons = roundings / 2 * abs(x).sum(axis, keepdims=True)
    return rounded_once(input.dtype, x.sum(axis, keepdims=True), epsilons)


@np.errstate(invalid="ignore", over="ignore")
def reduce_product(input, axis):
    product = widen(input).prod(axis, keepdims=True)
    return rounded_once(input.dtype, product, input.shape[axis] / 2 * abs(product))
