"""TensorFlow's update rules, and how each library spells them.

A formula takes an array module and the arrays, and returns the updated ones. Its augmented
assignments work in place in NumPy, and make new values in JAX and in an ONNX graph.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from benchmarks.operand import Array, noise

# The rate is large so that a wrong factor shows in the check, even in 16 bits.
LR, BETA, BETA2 = 0.25, 0.9, 0.99
EPSILON = 1e-12  # too small to show that PyTorch's Adam adds it in another place
BASE, SIGN_DECAY = 3.0, 0.75

_EXPONENT = math.log(BASE) * SIGN_DECAY
_ADAM_RATE = LR * math.sqrt(1 - BETA2) / (1 - BETA)  # that of the first step

SCALARS = {
    **dict.fromkeys(("lr", "alpha"), LR),
    **dict.fromkeys(("beta", "beta1", "beta1_power", "momentum", "rho"), BETA),
    **dict.fromkeys(("beta2", "beta2_power"), BETA2),
    "epsilon": EPSILON,
    "logbase": math.log(BASE),
    "sign_decay": SIGN_DECAY,
}


@dataclass(frozen=True)
class Rule:
    op_type: str
    signature: str  # TensorFlow's inputs, in order
    formula: Callable[..., tuple[Any, ...]]
    # PyTorch's quickest spellings, with scratch tensors `a` and `b`, and `step`, which holds 1.
    in_torch: tuple[str, ...]

    @property
    def fields(self) -> list[str]:
        return self.signature.split()

    @property
    def arrays(self) -> list[str]:
        """`var`, the state, and last the gradient."""
        return [name for name in self.fields if name not in SCALARS]

    def tensorflow_call(self, suffix: str = "") -> str:
        """The raw op, on arrays whose names end in `suffix`."""
        *updated, grad = self.arrays
        values = {name: f"{name}{suffix}.handle" for name in updated} | {grad: grad + suffix}
        arguments = ", ".join(f"{name}={values.get(name, name)}" for name in self.fields)
        return f"tf.raw_ops.{self.op_type}({arguments})"


def _power_sign(xp: Any, var: Any, m: Any, grad: Any) -> tuple[Any, ...]:
    m *= BETA
    m += grad * (1 - BETA)
    var -= xp.exp(xp.sign(grad) * xp.sign(m) * _EXPONENT) * LR * grad
    return var, m


def _add_sign(xp: Any, var: Any, m: Any, grad: Any) -> tuple[Any, ...]:
    m *= BETA
    m += grad * (1 - BETA)
    var -= (xp.sign(grad) * xp.sign(m) * (SIGN_DECAY * LR) + SCALARS["alpha"] * LR) * grad
    return var, m


def _gradient_descent(xp: Any, var: Any, delta: Any) -> tuple[Any, ...]:
    var -= delta * LR
    return (var,)


def _momentum(xp: Any, var: Any, accum: Any, grad: Any) -> tuple[Any, ...]:
    accum *= BETA
    accum += grad
    var -= accum * LR
    return var, accum


def _adam(xp: Any, var: Any, m: Any, v: Any, grad: Any) -> tuple[Any, ...]:
    m += (grad - m) * (1 - BETA)
    v += (grad * grad - v) * (1 - BETA2)
    var -= m * _ADAM_RATE / (xp.sqrt(v) + EPSILON)
    return var, m, v


def _rms_prop(xp: Any, var: Any, ms: Any, mom: Any, grad: Any) -> tuple[Any, ...]:
    ms += (grad * grad - ms) * (1 - BETA)
    mom *= BETA
    mom += grad * LR / xp.sqrt(ms + EPSILON)
    var -= mom
    return var, ms, mom


def _adagrad(xp: Any, var: Any, accum: Any, grad: Any) -> tuple[Any, ...]:
    accum += grad * grad
    var -= grad * LR / (xp.sqrt(accum) + EPSILON)
    return var, accum


_AGREEMENT = f"torch.sign(grad, out=a).mul_(torch.sign(m.lerp_(grad, {1 - BETA}), out=b))"
_FUSED = "lr=lr, weight_decay=0.0, maximize=False"  # the kernels behind `fused=True`
_SGD = f"{_FUSED}, dampening=0.0, nesterov=False, is_first_step=False"

RULES: Mapping[str, Rule] = {
    "power_sign": Rule(
        "ResourceApplyPowerSign",
        "var m lr logbase sign_decay beta grad",
        _power_sign,
        (f"var.addcmul_({_AGREEMENT}.mul_({_EXPONENT}).exp_(), grad, value=-lr)",),
    ),
    "add_sign": Rule(
        "ResourceApplyAddSign",
        "var m lr alpha sign_decay beta grad",
        _add_sign,
        (f"var.addcmul_({_AGREEMENT}.add_(alpha / sign_decay), grad, value=-lr * sign_decay)",),
    ),
    "gradient_descent": Rule(
        "ResourceApplyGradientDescent",
        "var alpha delta",
        _gradient_descent,
        (
            "var.sub_(delta, alpha=alpha)",
            f"torch._fused_sgd_([var], [delta], [], momentum=0.0, {_SGD})",
        ),
    ),
    "momentum": Rule(
        "ResourceApplyMomentum",
        "var accum lr grad momentum",
        _momentum,
        (
            "var.sub_(torch.add(grad, accum, alpha=momentum, out=accum), alpha=lr)",
            f"torch._fused_sgd_([var], [grad], [accum], momentum=momentum, {_SGD})",
        ),
    ),
    "adam": Rule(
        "ResourceApplyAdam",
        "var m v beta1_power beta2_power lr beta1 beta2 epsilon grad",
        _adam,
        (
            "torch._fused_adam_([var], [grad], [m], [v], [], [step], beta1=beta1, beta2=beta2,"
            f" eps=epsilon, amsgrad=False, {_FUSED})",
        ),
    ),
    "rms_prop": Rule(
        "ResourceApplyRMSProp",
        "var ms mom lr rho momentum epsilon grad",
        _rms_prop,
        (
            "var.sub_(mom.mul_(momentum).addcdiv_(grad, torch.add("
            "ms.lerp_(torch.mul(grad, grad, out=a), 1 - rho), epsilon, out=a).sqrt_(), value=lr))",
        ),
    ),
    "adagrad": Rule(
        "ResourceApplyAdagradV2",
        "var accum lr epsilon grad",
        _adagrad,
        (
            "var.addcdiv_(grad, torch.sqrt(accum.addcmul_(grad, grad), out=a).add_(epsilon),"
            " value=-lr)",
            "torch._fused_adagrad_([var], [grad], [accum], [step], lr_decay=0.0, eps=epsilon,"
            f" {_FUSED})",
        ),
    ),
}


def values(name: str, rng: np.random.Generator, dtype: str) -> Array:
    """Magnitudes near 1 keep a new `m` away from 0, where rounding would decide its sign."""
    normal = noise(rng, "float64")
    drawn: Array = np.sign(normal) / 2 + np.tanh(normal)
    may_be_squares = name in ("v", "ms", "accum")
    return (np.abs(drawn) if may_be_squares else drawn).astype(dtype)
