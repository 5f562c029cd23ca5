"""One sample of each operation, for the tests of what all operations have in common.

A new operation gets an entry here, and with it the tests of builders, operations and arrays.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import numpy as np

import reference
import tensorops as to
from helpers import FLOATS, INTEGERS, POOL_INTEGERS, random_array, with_fields

SHAPE = (2, 6, 8, 5)


def sample_array(seed=0):
    return random_array(np.random.default_rng(seed), SHAPE)


@dataclass(frozen=True)
class Sample:
    """An operation's types, and valid values for its fields."""

    name: str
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
        "kernel": (2, 2),
        "stride": (2, 2),
        "pad": (0, 0, 0, 0),
        "acc_type": np.float32,
    },
    repeatable={
        "quantization_info": (0, 0),
        "layout": "NHWC",
        "count_include_pad": True,
        "crop": True,
        "pad_mode": "explicit",
    },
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
SAMPLES = [SOFTMAX, AVG_POOL2D, CLAMP, POWER_SIGN]


@dataclass(frozen=True)
class Function:
    """A function from one rank-4 array to another of the same shape, and its reference."""

    name: str
    variant: str
    call: Callable
    expected: Callable
    dtypes: list[np.dtype]


_WINDOW = {"kernel": (3, 2), "stride": (1, 1), "pad": (1, 1, 0, 1)}

FUNCTIONS = [
    *(
        Function(
            "softmax",
            f"axis={axis}",
            partial(to.softmax, axis=axis),
            partial(reference.softmax, axis=axis),
            FLOATS,
        )
        for axis in (0, 2, 3)
    ),
    Function(
        "avg_pool2d",
        "3x2",
        partial(to.avg_pool2d, **_WINDOW),
        partial(reference.avg_pool2d, **_WINDOW),
        FLOATS + POOL_INTEGERS,
    ),
    Function(
        "clamp",
        "1..5",
        partial(to.clamp, min=1, max=5),
        partial(reference.clamp, min=1, max=5),
        FLOATS + INTEGERS,
    ),
]
