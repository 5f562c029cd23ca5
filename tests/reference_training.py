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
    """Sum along an axis, a tuple of axes or all of them, and keep those axes."""
    axes = tuple(range(x.ndim)) if axis is None else np.atleast_1d(axis).astype(int).tolist()
    shape = np.array(x.shape, int)
    length, shape[list(axes)] = shape[list(axes)].prod(), 1
    # NumPy sums pairwise only along a contiguous axis.
    lanes = np.moveaxis(x, axes, range(-len(axes), 0)).reshape(shape.prod(), length)
    return np.ascontiguousarray(lanes).sum(axis=-1).reshape(shape)


def kept_places(shape, where=None, causal=False):
    kept = np.broadcast_to(True if where is None else where, shape)
    if causal:
        queries, keys = shape[-2:]
        kept = kept & np.tri(queries, keys, keys - queries, dtype=bool)
    return kept


def _log_sum(shifted, axis):
    """Return log(sum(exp(shifted))) for lanes whose peak is 0, and its error in epsilons."""
    is_peak = shifted == 0
    terms = np.where(is_peak, 0, np.exp(shifted))
    others = lane_sum(terms, axis) + (lane_sum(is_peak, axis) - 1)
    logs = np.log1p(others)
    drift = lane_sum(np.where(terms > 0, -shifted * terms, 0), axis) / (1 + others)
    return logs, np.where(np.isfinite(logs), 8 * np.minimum(logs, 1) + logs + 2 * drift, 0)


def _log_probabilities(x, axis, scale, kept):
    """Return the log-softmax, how far each logit is below its peak, and _log_sum's error."""
    logits = np.where(kept, widen(x) * np.sign(scale), -np.inf)
    top = logits.max(axis, keepdims=True, initial=-np.inf)
    shifted = (logits - top) * (abs(scale) or 1)
    logs, epsilons = _log_sum(shifted, axis)
    gaps = np.where(np.isfinite(shifted), -shifted, 0)
    return np.where(kept, shifted - logs, -np.inf), gaps, epsilons


@np.errstate(all="ignore")
def softmax(x, axis=-1, *, scale=1.0, where=None, causal=False):
    logs, gaps, _ = _log_probabilities(x, axis, scale, kept_places(x.shape, where, causal))
    y = np.exp(logs)
    dtype, value, tolerance = rounded_once(x.dtype, y, (8 + gaps) * y)
    return Expected(dtype, value, np.where(logs == -np.inf, 0, tolerance))


@np.errstate(all="ignore")
def log_softmax(x, axis=-1, *, scale=1.0, where=None, causal=False):
    logs, gaps, epsilons = _log_probabilities(x, axis, scale, kept_places(x.shape, where, causal))
    return rounded_once(x.dtype, logs, epsilons + 2 * gaps)


@np.errstate(all="ignore")
def logsumexp(x, axis=-1, *, keepdims=False, where=None):
    logits = np.where(kept_places(x.shape, where), widen(x), -np.inf)
    top = logits.max(axis, keepdims=True, initial=-np.inf)
    logs, epsilons = _log_sum(logits - top, axis)
    value = np.where(np.isfinite(top), top + logs, top)
    if not keepdims:
        value, epsilons = value.squeeze(axis), epsilons.squeeze(axis)
    return rounded_once(x.dtype, value, epsilons + abs(value))


@np.errstate(all="ignore")
def softmax_cross_entropy(logits, labels, *, ignore_index=None, label_smoothing=0.0):
    """Return the loss of each row, and its gradient."""
    logs, gaps, epsilons = _log_probabilities(logits, -1, 1, True)
    labels, classes = np.asarray(labels), logits.shape[-1]
    is_dense = labels.shape == logits.shape
    if is_dense:
        target = labels.astype(logs.dtype)
    else:
        counts = labels != ignore_index
        target = (np.arange(classes) == labels[..., None]).astype(logs.dtype)
    target = target * (1 - logs.dtype.type(label_smoothing))
    target += logs.dtype.type(label_smoothing) / max(classes, 1)
    if not is_dense:
        target *= counts[..., None]

    def weighted_sum(values):
        return lane_sum(np.where(target == 0, 0, target * values), -1)[..., 0]

    weight = lane_sum(target, -1)
    share = np.where(weight == 0, 0, weight * np.exp(logs))
    is_hard = (target == 1) & (weight == 1)
    gradient = np.where(is_hard, np.expm1(logs), share - target)
    gradient_epsilons = (8 + gaps) * share
    loss, loss_epsilons = weighted_sum(-logs), weighted_sum(epsilons + gaps)
    if is_dense or label_smoothing:
        # The targets, their sum and their products are rounded too.
        loss_epsilons = loss_epsilons + 4 * abs(loss)
        gradient_epsilons = gradient_epsilons + 4 * (share + target)
    at_label = np.minimum(gradient_epsilons + 1, epsilons + (2 + gaps) * abs(gradient))
    gradient_epsilons = np.where(weight == 0, 0, np.where(is_hard, at_label, gradient_epsilons))
    return (
        rounded_once(logits.dtype, loss, loss_epsilons),
        rounded_once(logits.dtype, gradient, gradient_epsilons),
    )


@np.errstate(all="ignore")
def softmax_grad(y, grad, axis=-1):
    dtype, y, grad = y.dtype, widen(y), np.where(y == 0, 0, widen(grad))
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
