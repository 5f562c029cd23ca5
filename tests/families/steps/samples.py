"""Samples of the optimizer steps."""

import numpy as np

from families.steps import reference
from support.entries import (
    Entry,
    draw_array,
    draw_shape,
    flip,
    sample_array,
)
from support.helpers import BFLOAT16, FLOATS

# This beta keeps the new m of 16-bit data exact in float32, so rounding cannot change its sign.
_FIELDS = {
    "alpha": 1.25,
    "beta": 0.875,
    "beta1": 0.9,
    "beta1_power": 0.9**3,
    "beta2": 0.999,
    "beta2_power": 0.999**3,
    "epsilon": 1e-3,
    "logbase": 1.0,
    "lr": 0.1,
    "momentum": 0.8,
    "rho": 0.9,
    "sign_decay": 0.75,
    "update_slots": False,
}


def _step(formula, *operands, flag=None, squares=None):
    """Return a step's entry. An operand after var is a number, "grad" or the name of a state."""

    def draw(random, size, dtype):
        shape = draw_shape(random, size)

        def drawn(operand):
            if not isinstance(operand, str):
                return operand
            if operand == "grad":  # of any dtype, with values that they all hold
                x = draw_array(random, shape, np.dtype(np.float16), subnormals=False)
                return x.astype(BFLOAT16).astype(random.choice([dtype, *FLOATS]))
            x = draw_array(random, shape, dtype, subnormals=False)
            return abs(x) if operand == squares else x

        return tuple(map(drawn, ("var", *operands))), {flag: flip(random)} if flag else {}

    return Entry(formula, draw, _FIELDS | ({squares: abs(sample_array(9))} if squares else {}))


# A beta of 0.5 makes the new m exact, and so its sign, on which the step depends abruptly.
ENTRIES = {
    "apply_power_sign": _step(reference.power_sign, "m", 0.1, 1.0, 0.75, 0.5, "grad"),
    "apply_add_sign": _step(reference.add_sign, "m", 0.1, 1.0, 0.75, 0.5, "grad"),
    "apply_gradient_descent": _step(reference.gradient_descent, 0.1, "grad"),
    "apply_momentum": _step(reference.momentum, "accum", 0.1, "grad", 0.9, flag="use_nesterov"),
    "apply_adam": _step(
        reference.adam,
        *("m", "v", 0.81, 0.998, 0.01, 0.9, 0.999, 1e-3, "grad"),
        flag="use_nesterov",
        squares="v",
    ),
    "apply_rms_prop": _step(
        reference.rms_prop, "ms", "mom", 0.01, 0.9, 0.5, 1e-3, "grad", squares="ms"
    ),
    "apply_adagrad": _step(
        reference.adagrad, "accum", 0.1, 1e-3, "grad", flag="update_slots", squares="accum"
    ),
}
