"""The optimizer steps in plain NumPy, with the error allowed on each."""

import numpy as np
from ml_dtypes import finfo

from support.expected import Expected, compute_type, rounded_once, ulp, widen


@np.errstate(all="ignore")
def power_sign(var, m, lr, logbase, sign_decay, beta, grad):
    """Return var and m after one step."""
    dtype = var.dtype
    var, m = widen(var), widen(m)
    grad = grad.astype(var.dtype)
    new_m = m * beta + grad * (1 - beta)
    new_var = var - lr * np.exp(logbase * sign_decay * np.sign(grad) * np.sign(new_m)) * grad

    error = optimizer_tolerance(compute_type(dtype), var, m, grad, new_var, new_m)
    return tuple(
        Expected(dtype, state, error + ulp(state, dtype) / 2 if dtype.itemsize == 2 else error)
        for state in (new_var, new_m)
    )


def optimizer_tolerance(dtype, *history):
    """Four epsilons of the largest finite magnitude in each element's state and gradient."""
    magnitudes = abs(np.array(history, np.float64))
    largest = magnitudes.max(axis=0, where=np.isfinite(magnitudes), initial=0)
    return 4 * float(finfo(dtype).eps) * largest


def _step(formula):
    """Make a formula for the new state into a reference that returns each state array's Expected.

    The formula gets wide arrays and scalars. It returns pairs of a new value and
    the magnitude of the terms in it, of which four epsilons are allowed.
    """

    @np.errstate(all="ignore")
    def reference(var, *operands, **options):
        wide_type = widen(var).dtype
        state = formula(*(np.array(each, wide_type) for each in (var, *operands)), **options)
        return tuple(rounded_once(var.dtype, np.asarray(new), 4 * terms) for new, terms in state)

    return reference


def _descended(var, change, terms):
    return var - change, abs(var) + abs(terms)


def _moving_average(average, value, decay):
    return average + (value - average) * (1 - decay), abs(average) + abs(value * (1 - decay))


def _average_square(average, value, decay):
    return average * decay + value * value * (1 - decay), abs(average) + value * value * (1 - decay)


@_step
def add_sign(var, m, lr, alpha, sign_decay, beta, grad):
    m, m_terms = m * beta + grad * (1 - beta), abs(m) + abs(grad)
    change = lr * (alpha + sign_decay * np.sign(grad) * np.sign(m)) * grad
    return _descended(var, change, lr * (abs(alpha) + abs(sign_decay)) * grad), (m, m_terms)


@_step
def gradient_descent(var, alpha, delta):
    return (_descended(var, delta * alpha, delta * alpha),)


@_step
def momentum(var, accum, lr, grad, momentum, *, use_nesterov=False):
    accum, terms = accum * momentum + grad, abs(accum * momentum) + abs(grad)
    direction = grad + accum * momentum if use_nesterov else accum
    return _descended(var, lr * direction, lr * (terms + abs(grad))), (accum, terms)


@_step
def adam(
    var, m, v, beta1_power, beta2_power, lr, beta1, beta2, epsilon, grad, *, use_nesterov=False
):
    m, m_terms = _moving_average(m, grad, beta1)
    v, v_terms = _average_square(v, grad, beta2)
    rate = lr * np.sqrt(1 - beta2_power) / (1 - beta1_power) / (np.sqrt(v) + epsilon)
    direction = grad * (1 - beta1) + beta1 * m if use_nesterov else m
    return _descended(var, rate * direction, 2 * rate * m_terms), (m, m_terms), (v, v_terms)


@_step
def rms_prop(var, ms, mom, lr, rho, momentum, epsilon, grad):
    ms, ms_terms = _average_square(ms, grad, rho)
    scaled = grad * lr / np.sqrt(ms + epsilon)
    mom, terms = mom * momentum + scaled, abs(mom * momentum) + abs(scaled)
    return _descended(var, mom, terms), (ms, ms_terms), (mom, terms)


@_step
def adagrad(var, accum, lr, epsilon, grad, *, update_slots=True):
    if update_slots:
        accum = accum + grad * grad
    change = grad * lr / (np.sqrt(accum) + epsilon)
    return _descended(var, change, change), (accum, abs(accum))
