"""Softmax and its kin in plain NumPy, with the error allowed on each."""

import numpy as np
from ml_dtypes import finfo

from support.expected import Expected, compute_type, rounded_once, ulp, widen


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
def plain_softmax(x, axis=-1):
    """The softmax without options, which may flush what underflows to zero."""
    # NumPy sums pairwise only along a contiguous axis.
    lanes = np.ascontiguousarray(np.moveaxis(widen(x), axis, -1))
    shifted = lanes - lanes.max(axis=-1, keepdims=True, initial=-np.inf)
    exponentials = np.exp(shifted)
    y = exponentials / exponentials.sum(axis=-1, keepdims=True)

    is_half = x.dtype.itemsize == 2
    tolerance = ulp(y, x.dtype) if is_half else (8 - shifted) * finfo(x.dtype).eps * y
    may_be_zero = y < finfo(compute_type(x.dtype)).tiny
    tolerance = np.where(may_be_zero, y, tolerance)
    return Expected(x.dtype, np.moveaxis(y, -1, axis), np.moveaxis(tolerance, -1, axis))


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
