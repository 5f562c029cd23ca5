# Written by `python -m scripts.generate`; do not edit.
"""The neural-network operators that NumPy lacks."""

from tensorops import _core
from tensorops import optim
from tensorops._attr_type import AttrType
from tensorops._compare import Comparison, compare
from tensorops._config import __version__, show_config
from tensorops._core import *
from tensorops._errors import BuilderError, FieldAlreadySetError, IncompleteBuildError
from tensorops._quantization import quantize_multiplier

__all__ = [
    "AttrMetadata",
    "AttrType",
    "AvgPool2dOperation",
    "AvgPool2dOperationBuilder",
    "BuilderError",
    "Comparison",
    "ConstInst",
    "EmptyOperation",
    "FieldAlreadySetError",
    "Graph",
    "IncompleteBuildError",
    "Input",
    "Operation",
    "PlaceholderInst",
    "QuantizationInfo",
    "ResourceApplyPowerSign",
    "ResourceApplyPowerSignInst",
    "Shape",
    "SoftmaxOperation",
    "SoftmaxOperationBuilder",
    "TensorClamp",
    "TensorClampBuilder",
    "TensorType",
    "Value",
    "__version__",
    "apply_power_sign",
    "avg_pool2d",
    "cached_bytes",
    "clamp",
    "compare",
    "constant",
    "empty",
    "empty_cache",
    "get_num_threads",
    "optim",
    "placeholder",
    "quantize_multiplier",
    "set_cache_limit",
    "set_num_threads",
    "show_config",
    "softmax",
]
