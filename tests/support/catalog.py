"""One sample of each operation, for the tests of what all operations have in common.

A new operation gets an entry here, and with it the tests of builders, operations and arrays.
"""

import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from types import SimpleNamespace

import numpy as np

import tensorops as to
from families.elementwise import reference as elementwise_reference
from families.pool import reference as pool_reference
from families.softmax import reference as softmax_reference
from support.helpers import (
    FLOATS,
    INTEGERS,
    POOL_INTEGERS,
    SMALL_SIZES,
    around_powers_of_two,
    random_array,
    with_fields,
)

reference_training = SimpleNamespace(
    **vars(softmax_reference) | vars(pool_reference) | vars(elementwise_reference)
)
SHAPE = (2, 6, 8, 5)


def sample_array(seed=0):
    return random_array(np.random.default_rng(seed), SHAPE)


def lane_shapes(kind):
    """Return shapes of (outer, lane, inner) extents, for the operations that work along an axis."""
    return {
        "short": [
            *itertools.product([19], SMALL_SIZES, [1]),
            *itertools.product(SMALL_SIZES[::3], [5], [1]),
            *itertools.product([2], [1, 7], SMALL_SIZES[::3]),
        ],
        "medium": [
            *itertools.product([3], around_powers_of_two(7, 10, 13), [1]),
            *[(20_001, 3, 1), (101, 1000, 1), (2001, 7, 5), (1, 257, 259), (2, 5, 4097)],
        ],
        "long": [(1, 2**18 + 1, 1), (2, 200_001, 1), (1, 200_001, 3)],
    }[kind]


@dataclass(frozen=True)
class Sample:
    """An operation's types, and valid values for its fields."""

    name: str  # as error messages spell it
    op_type: str
    builder_type: type
    operation_type: type
    operands: tuple[str, ...]
    required: Callable[[], dict]  # in declared order, with new arrays at each call
    repeatable: dict = field(default_factory=dict)
    arguments: Callable[[], tuple] = tuple  # of the builder's constructor

    def empty(self):
        return self.builder_type(*self.arguments())

    def complete(self, **changes):
        return with_fields(self.empty(), **self.required() | changes)


def tensorflow_sample(op_type, operands, required, repeatable):
    """Return the sample of an operation that is named in TensorFlow's way."""
    types = getattr(to, op_type), getattr(to, f"{op_type}Inst")
    return Sample(op_type, op_type, *types, operands, required, repeatable)


def step_sample(rule, operands, **options):
    """Return the sample of a step. An operand that `_SCALARS` lacks is an array."""

    def required():
        return {
            name: _SCALARS[name] if name in _SCALARS else abs(sample_array(seed))
            for seed, name in enumerate(operands)
        }

    options |= {"use_locking": True, "T": np.float32}
    return tensorflow_sample(f"ResourceApply{rule}", operands, required, options)


# This beta keeps the new m of 16-bit data exact in float32, so rounding cannot change its sign.
_SCALARS = {
    "alpha": 1.25,
    "beta": 0.875,
    "beta1": 0.9,
    "beta1_power": 0.9**3,
    "beta2": 0.999,
    "beta2_power": 0.999**3,
    "epsilon": 1e-3,
    "lr": 0.1,
    "momentum": 0.8,
    "rho": 0.9,
    "sign_decay": 0.75,
}
_SOFTMAX_OPTIONS = {"scale": 0.5, "causal": False}
_TILES = {"kernel": (2, 2), "stride": (2, 2), "pad": (0, 0, 0, 0)}
_WINDOW_OPTIONS = {"layout": "NHWC", "crop": True, "pad_mode": "explicit", "ceil_mode": True}


def _pooled_array():
    return sample_array(1)[:, ::2, ::2].copy()


SOFTMAX = Sample(
    name="softmax",
    op_type="linalg.softmax",
    builder_type=to.SoftmaxOperationBuilder,
    operation_type=to.SoftmaxOperation,
    operands=("input", "output"),
    required=lambda: {
        "result": [np.float32],
        "input": sample_array(),
        "output": to.empty(SHAPE, np.float32),
        "dimension": 1,
    },
    repeatable=_SOFTMAX_OPTIONS,
)
AVG_POOL2D = Sample(
    name="avg_pool2d",
    op_type="tosa.avg_pool2d",
    builder_type=to.AvgPool2dOperationBuilder,
    operation_type=to.AvgPool2dOperation,
    operands=("input",),
    required=lambda: {
        "output": np.float32,
        "input": sample_array(),
        **_TILES,
        "acc_type": np.float32,
    },
    repeatable={"quantization_info": (0, 0), "count_include_pad": True, **_WINDOW_OPTIONS},
)
CLAMP = Sample(
    name="clamp",
    op_type="clamp",
    builder_type=to.TensorClampBuilder,
    operation_type=to.TensorClamp,
    operands=("input",),
    required=dict,
    arguments=lambda: (sample_array(),),
)
POWER_SIGN = Sample(
    name="power_sign",
    op_type="ResourceApplyPowerSign",
    builder_type=to.ResourceApplyPowerSign,
    operation_type=to.ResourceApplyPowerSignInst,
    operands=("var", "m", "lr", "logbase", "sign_decay", "beta", "grad"),
    required=lambda: {
        "var": sample_array(1),
        "m": sample_array(2),
        "lr": 0.1,
        "logbase": 1.0,
        "sign_decay": 0.75,
        "beta": 0.875,
        "grad": sample_array(3),
    },
    repeatable={"use_locking": True, "T": np.float32},
)
MAX_POOL2D = Sample(
    name="max_pool2d",
    op_type="tosa.max_pool2d",
    builder_type=to.MaxPool2dOperationBuilder,
    operation_type=to.MaxPool2dOperation,
    operands=("input",),
    required=lambda: {"output": np.float32, "input": sample_array(), **_TILES},
    repeatable={"nan_mode": "IGNORE", **_WINDOW_OPTIONS},
)
RESCALE = Sample(
    name="rescale",
    op_type="tosa.rescale",
    builder_type=to.RescaleOperationBuilder,
    operation_type=to.RescaleOperation,
    operands=("input", "multiplier", "shift"),
    required=lambda: {
        "output": np.int8,
        "input": sample_array().astype(np.int8),
        "multiplier": 2**30,
        "shift": 31,
    },
    repeatable={"input_zp": 3, "output_zp": -5, "rounding_mode": "DOUBLE_ROUND", "scale32": True},
)
LOG_SOFTMAX = tensorflow_sample(
    "LogSoftmax", ("logits",), lambda: {"logits": sample_array()}, {"axis": 1, **_SOFTMAX_OPTIONS}
)
LOGSUMEXP = tensorflow_sample(
    "LogSumExp", ("input",), lambda: {"input": sample_array()}, {"axis": 1, "keepdims": True}
)
CROSS_ENTROPY = tensorflow_sample(
    "SparseSoftmaxCrossEntropyWithLogits",
    ("features", "labels"),
    lambda: {"features": sample_array(), "labels": sample_array(1).argmax(axis=-1)},
    {},
)
SOFTMAX_GRAD = tensorflow_sample(
    "SoftmaxGrad",
    ("y", "grad"),
    lambda: {"y": sample_array(), "grad": sample_array(1)},
    {"axis": 1},
)
AVG_POOL_GRAD = tensorflow_sample(
    "AvgPoolGrad",
    ("grad",),
    lambda: {"grad": _pooled_array(), "input_shape": SHAPE, **_TILES},
    {"count_include_pad": True, **_WINDOW_OPTIONS},
)
MAX_POOL_GRAD = tensorflow_sample(
    "MaxPoolGrad",
    ("input", "grad"),
    lambda: {"input": sample_array(), "grad": _pooled_array(), **_TILES},
    _WINDOW_OPTIONS,
)
CLAMP_GRAD = tensorflow_sample(
    "ClampGrad", ("input", "grad"), lambda: {"input": sample_array(), "grad": sample_array(1)}, {}
)
ADD_SIGN = step_sample("AddSign", ("var", "m", "lr", "alpha", "sign_decay", "beta", "grad"))
GRADIENT_DESCENT = step_sample("GradientDescent", ("var", "alpha", "delta"))
MOMENTUM = step_sample("Momentum", ("var", "accum", "lr", "grad", "momentum"), use_nesterov=True)
ADAM = step_sample(
    "Adam",
    ("var", "m", "v", "beta1_power", "beta2_power", "lr", "beta1", "beta2", "epsilon", "grad"),
    use_nesterov=True,
)
RMS_PROP = step_sample("RMSProp", ("var", "ms", "mom", "lr", "rho", "momentum", "epsilon", "grad"))
ADAGRAD = step_sample("AdagradV2", ("var", "accum", "lr", "epsilon", "grad"), update_slots=False)

SAMPLES = [
    *(SOFTMAX, LOG_SOFTMAX, LOGSUMEXP, CROSS_ENTROPY, AVG_POOL2D, MAX_POOL2D, CLAMP, RESCALE),
    *(SOFTMAX_GRAD, AVG_POOL_GRAD, MAX_POOL_GRAD, CLAMP_GRAD),
    *(POWER_SIGN, ADD_SIGN, GRADIENT_DESCENT, MOMENTUM, ADAM, RMS_PROP, ADAGRAD),
]


@dataclass(frozen=True)
class Function:
    """A function from one rank-4 array to another of the same shape, and its reference."""

    name: str
    variant: str
    call: Callable
    expected: Callable
    dtypes: list[np.dtype]
    operand: str = "input"  # the first field that the array feeds


def training_function(sample, variant, apply):
    """Make a Function from `apply(module, x, **out)`, which calls tensorops or the references."""
    calls = partial(apply, to), partial(apply, reference_training)
    return Function(sample.name, variant, *calls, FLOATS, sample.operands[0])


_WINDOW = {"kernel": (3, 2), "stride": (1, 1), "pad": (1, 1, 0, 1)}

FUNCTIONS = [
    *(
        Function(
            "softmax",
            f"axis={axis}",
            partial(to.softmax, axis=axis),
            partial(softmax_reference.plain_softmax, axis=axis),
            FLOATS,
        )
        for axis in (0, 2, 3)
    ),
    Function(
        "avg_pool2d",
        "3x2",
        partial(to.avg_pool2d, **_WINDOW),
        partial(pool_reference.avg_pool2d, **_WINDOW),
        FLOATS + POOL_INTEGERS,
    ),
    Function(
        "clamp",
        "1..5",
        partial(to.clamp, min=1, max=5),
        partial(elementwise_reference.clamp, min=1, max=5),
        FLOATS + INTEGERS,
    ),
    Function(
        "max_pool2d",
        "3x2",
        partial(to.max_pool2d, **_WINDOW),
        partial(pool_reference.max_pool2d, **_WINDOW),
        FLOATS + INTEGERS,
    ),
    training_function(
        SOFTMAX, "causal", lambda module, x, **out: module.softmax(x, scale=0.3, causal=True, **out)
    ),
    training_function(
        LOG_SOFTMAX, "axis=2", lambda module, x, **out: module.log_softmax(x, 2, **out)
    ),
    training_function(
        SOFTMAX_GRAD, "axis=3", lambda module, x, **out: module.softmax_grad(x, x, **out)
    ),
    training_function(
        CLAMP_GRAD, "1..5", lambda module, x, **out: module.clamp_grad(x, x, 1, 5, **out)
    ),
    training_function(
        AVG_POOL_GRAD,
        "3x2",
        lambda module, x, **out: module.avg_pool2d_grad(x, np.shape(x), **_WINDOW, **out),
    ),
    training_function(
        MAX_POOL_GRAD,
        "3x2",
        lambda module, x, **out: module.max_pool2d_grad(x, x, **_WINDOW, **out),
    ),
]
