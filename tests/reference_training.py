"""The attention and training operations in plain NumPy, with the error allowed on each.

As in reference.py, nothing here imports tensorops, and floats are computed in a wider type.
"""

import itertools
import math

import numpy as np
from ml_dtypes import finfo

from reference import Expected, compute_type, ulp, widen, window_sums


def rounded_once(dtype, value, epsilons):
    """Allow so many of the compute type's epsilons, an underflow, and one rounding to 16 bits."""
    info = finfo(compute_type(dtype))
    tolerance = float(info.eps) * epsilons + float(info.tiny)
    if dtype.itemsize == 2:
        tolerance = tolerance + ulp(abs(value) + tolerance, dtype) / 2
    stored = value.astype(dtype)
    return Expected(dtype, np.where(np.isinf(stored), widen(stored), value), np.asarray(tolerance))


def lane_sum(x, axis):
    # NumPy sums pairwise only along a contiguous axis.
    return np.expand_dims(np.ascontiguousarray(np.moveaxis(x, axis, -1)).sum(axis=-1), axis)


def kept_places(shape, where=None, causal=False):
    kept = np.broadcast_to(True if where is None else where, shape)
    if causal:
        queries, keys = shape[-2:]
        kept = kept & np.tri(queries, keys, keys - queries, dtype=bool)
    return kept


def _log_probabilities(x, axis, scale, kept):
    """Return the log-softmax, and the error of each exponent in epsilons."""
    # By definition, the softmax is of the product as the compute type has it.
    real = compute_type(x.dtype).type
    logits = np.where(kept, widen(x.astype(real) * real(scale)), -np.inf)
    top = logits.max(axis, keepdims=True, initial=-np.inf)
    shifted = logits - top
    value = np.where(kept, shifted - np.log(lane_sum(np.exp(shifted), axis)), -np.inf)
    return value, np.where(np.isfinite(shifted), 8 - shifted, 0)


@np.errstate(all="ignore")
def softmax(x, axis=-1, *, scale=1.0, where=None, causal=False):
    logs, epsilons = _log_probabilities(x, axis, scale, kept_places(x.shape, where, causal))
    y = np.exp(logs)
    dtype, value, tolerance = rounded_once(x.dtype, y, epsilons * y)
    return Expected(dtype, value, np.where(logs == -np.inf, 0, tolerance))


@np.errstate(all="ignore")
def log_softmax(x, axis=-1, *, scale=1.0, where=None, causal=False):
    logs, epsilons = _log_probabilities(x, axis, scale, kept_places(x.shape, where, causal))
    return rounded_once(x.dtype, logs, epsilons + abs(logs))


@np.errstate(all="ignore")
def logsumexp(x, axis=-1, *, keepdims=False):
    top = widen(x).max(axis, keepdims=True, initial=-np.inf)
    shift = np.where(np.isfinite(top), top, 0)
    logs = np.log(lane_sum(np.exp(widen(x) - shift), axis))
    value, epsilons = shift + logs, 8 + abs(logs) + abs(shift + logs)
    if not keepdims:
        value, epsilons = value.squeeze(axis), epsilons.squeeze(axis)
    return rounded_once(x.dtype, value, epsilons)


@np.errstate(all="ignore")
def softmax_cross_entropy(logits, labels):
    """Return the loss of each row, and its gradient."""
    logs, epsilons = _log_probabilities(logits, -1, 1, True)
    is_label = np.arange(logits.shape[-1]) == np.asarray(labels)[..., None]
    loss, loss_epsilons = (each[is_label].reshape(np.shape(labels)) for each in (-logs, epsilons))
    y = np.exp(logs)
    return (
        rounded_once(logits.dtype, loss, loss_epsilons + abs(loss)),
        rounded_once(logits.dtype, y - is_label, epsilons * y + is_label),
    )


@np.errstate(all="ignore")
def softmax_grad(y, grad, axis=-1):
    dtype, y, grad = y.dtype, widen(y), widen(grad)
    value = y * (grad - lane_sum(y * grad, axis))
    return rounded_once(dtype, value, abs(y) * (2 * abs(grad) + 8 * lane_sum(abs(y * grad), axis)))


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


@np.errstate(invalid="ignore")
def clamp_grad(x, grad, min=None, max=None):
    """The gradient for bounds that x's dtype holds exactly. An infinite bound is no bound."""
    passes = ~np.isnan(x)
    for bound, is_within, unbounded in [(min, np.greater, -np.inf), (max, np.less, np.inf)]:
        bound = np.asarray(unbounded if bound is None else bound, x.dtype)
        passes = passes & (is_within(x, bound) | (bound == unbounded))
    return Expected(x.dtype, np.where(passes, grad, np.zeros((), x.dtype)))
