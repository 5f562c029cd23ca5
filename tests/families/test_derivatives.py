"""Each gradient is the derivative of its forward operation, by finite differences in float64."""

from functools import partial

import numpy as np
import pytest

import tensorops as to

WINDOWS = [(2,), (3, 2, 1), (3, 1, "same"), ((2, 3), (3, 1), (1, 0, 2, 0))]


def assert_is_derivative(forward, backward, x, rng):
    """Compare `backward(grad)` with the central differences of `sum(forward(x) * grad)`."""
    grad, step = rng.normal(size=forward(x).shape), 1e-5
    differences = np.zeros_like(x)
    for index in np.ndindex(x.shape):
        nudge = np.zeros_like(x)
        nudge[index] = step
        differences[index] = np.sum((forward(x + nudge) - forward(x - nudge)) * grad) / (2 * step)
    np.testing.assert_allclose(backward(grad), differences, rtol=0, atol=1e-9)


@pytest.fixture
def x(rng):
    """Values too far apart, and too far from 0 and 1, for a nudge to change a maximum."""
    return (rng.permutation(2 * 5 * 7 * 3).reshape(2, 5, 7, 3) - 100.5) / 50


@pytest.mark.parametrize("axis", [0, 1, 2, 3, (1, 3), None], ids=str)
def test_softmax(rng, x, axis):
    backward = partial(to.softmax_grad, to.softmax(x, axis), axis=axis)
    assert_is_derivative(partial(to.softmax, axis=axis), backward, x, rng)


def test_scaled_and_masked_softmax(rng, x):
    forward = partial(to.softmax, scale=0.3, where=rng.random(x.shape) < 0.8, causal=True)
    assert_is_derivative(forward, lambda grad: 0.3 * to.softmax_grad(forward(x), grad), x, rng)


def test_logsumexp(rng, x):
    forward = partial(to.logsumexp, axis=1, keepdims=True)
    assert_is_derivative(forward, lambda grad: grad * to.softmax(x, 1), x, rng)


@pytest.mark.parametrize("label_smoothing", [0, 0.2])
@pytest.mark.parametrize("kind", ["classes", "ignored", "probabilities"])
def test_cross_entropy(rng, x, kind, label_smoothing):
    classes = rng.integers(0, x.shape[-1], x.shape[:-1])
    cross_entropy = partial(
        to.softmax_cross_entropy,
        labels=rng.random(x.shape) if kind == "probabilities" else classes,
        ignore_index=1 if kind == "ignored" else None,
        label_smoothing=label_smoothing,
    )
    _, backprop = cross_entropy(x)

    def loss(x):
        return cross_entropy(x)[0]

    assert_is_derivative(loss, lambda grad: grad[..., None] * backprop, x, rng)


@pytest.mark.parametrize("bounds", [{}, {"min": 0}, {"max": 1}, {"min": 0, "max": 1}], ids=str)
def test_clamp(rng, x, bounds):
    assert_is_derivative(partial(to.clamp, **bounds), partial(to.clamp_grad, x, **bounds), x, rng)


@pytest.mark.parametrize("count_include_pad", [False, True])
@pytest.mark.parametrize("window", WINDOWS, ids=str)
def test_avg_pool2d(rng, x, window, count_include_pad):
    options = {"count_include_pad": count_include_pad}
    assert_is_derivative(
        lambda x: to.avg_pool2d(x, *window, **options),
        lambda grad: to.avg_pool2d_grad(grad, x.shape, *window, **options),
        x,
        rng,
    )


@pytest.mark.parametrize("window", WINDOWS, ids=str)
def test_max_pool2d(rng, x, window):
    assert_is_derivative(
        lambda x: to.max_pool2d(x, *window),
        lambda grad: to.max_pool2d_grad(x, grad, *window),
        x,
        rng,
    )
