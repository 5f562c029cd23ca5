# Written by `python -m scripts.generate`; do not edit.
from tensorops._stubs.base import AttrMetadata as AttrMetadata
from tensorops._stubs.base import Graph as Graph
from tensorops._stubs.base import Input as Input
from tensorops._stubs.base import Operation as Operation
from tensorops._stubs.base import QuantizationInfo as QuantizationInfo
from tensorops._stubs.base import Shape as Shape
from tensorops._stubs.base import TensorType as TensorType
from tensorops._stubs.base import Value as Value
from tensorops._stubs.base import assume_last_cache as assume_last_cache
from tensorops._stubs.base import cache_sizes as cache_sizes
from tensorops._stubs.base import cached_bytes as cached_bytes
from tensorops._stubs.base import cgroup_cpu_limit as cgroup_cpu_limit
from tensorops._stubs.base import describe_operations as describe_operations
from tensorops._stubs.base import empty_cache as empty_cache
from tensorops._stubs.base import extensions as extensions
from tensorops._stubs.base import get_num_threads as get_num_threads
from tensorops._stubs.base import names_made_on_use as names_made_on_use
from tensorops._stubs.base import planning_counts as planning_counts
from tensorops._stubs.base import readable_array as readable_array
from tensorops._stubs.base import restore_operation as restore_operation
from tensorops._stubs.base import run_all as run_all
from tensorops._stubs.base import select_target as select_target
from tensorops._stubs.base import set_cache_limit as set_cache_limit
from tensorops._stubs.base import set_num_threads as set_num_threads
from tensorops._stubs.base import target as target
from tensorops._stubs.base import targets as targets
from tensorops._stubs.base import writable_array as writable_array
from tensorops._stubs.elementwise import AddOperation as AddOperation
from tensorops._stubs.elementwise import AddOperationBuilder as AddOperationBuilder
from tensorops._stubs.elementwise import ClampGrad as ClampGrad
from tensorops._stubs.elementwise import ClampGradInst as ClampGradInst
from tensorops._stubs.elementwise import EqualOperation as EqualOperation
from tensorops._stubs.elementwise import EqualOperationBuilder as EqualOperationBuilder
from tensorops._stubs.elementwise import RescaleOperation as RescaleOperation
from tensorops._stubs.elementwise import RescaleOperationBuilder as RescaleOperationBuilder
from tensorops._stubs.elementwise import TensorClamp as TensorClamp
from tensorops._stubs.elementwise import TensorClampBuilder as TensorClampBuilder
from tensorops._stubs.elementwise import add as add
from tensorops._stubs.elementwise import clamp as clamp
from tensorops._stubs.elementwise import clamp_grad as clamp_grad
from tensorops._stubs.elementwise import equal as equal
from tensorops._stubs.elementwise import rescale as rescale
from tensorops._stubs.movement import ConcatOperation as ConcatOperation
from tensorops._stubs.movement import ConcatOperationBuilder as ConcatOperationBuilder
from tensorops._stubs.movement import ReshapeOperation as ReshapeOperation
from tensorops._stubs.movement import ReshapeOperationBuilder as ReshapeOperationBuilder
from tensorops._stubs.movement import concat as concat
from tensorops._stubs.movement import reshape as reshape
from tensorops._stubs.pool import AvgPool2dOperation as AvgPool2dOperation
from tensorops._stubs.pool import AvgPool2dOperationBuilder as AvgPool2dOperationBuilder
from tensorops._stubs.pool import AvgPoolGrad as AvgPoolGrad
from tensorops._stubs.pool import AvgPoolGradInst as AvgPoolGradInst
from tensorops._stubs.pool import MaxPool2dOperation as MaxPool2dOperation
from tensorops._stubs.pool import MaxPool2dOperationBuilder as MaxPool2dOperationBuilder
from tensorops._stubs.pool import MaxPoolGrad as MaxPoolGrad
from tensorops._stubs.pool import MaxPoolGradInst as MaxPoolGradInst
from tensorops._stubs.pool import avg_pool2d as avg_pool2d
from tensorops._stubs.pool import avg_pool2d_grad as avg_pool2d_grad
from tensorops._stubs.pool import max_pool2d as max_pool2d
from tensorops._stubs.pool import max_pool2d_grad as max_pool2d_grad
from tensorops._stubs.product import Conv2dOperation as Conv2dOperation
from tensorops._stubs.product import Conv2dOperationBuilder as Conv2dOperationBuilder
from tensorops._stubs.product import conv2d as conv2d
from tensorops._stubs.softmax import LogSoftmax as LogSoftmax
from tensorops._stubs.softmax import LogSoftmaxInst as LogSoftmaxInst
from tensorops._stubs.softmax import LogSumExp as LogSumExp
from tensorops._stubs.softmax import LogSumExpInst as LogSumExpInst
from tensorops._stubs.softmax import SoftmaxGrad as SoftmaxGrad
from tensorops._stubs.softmax import SoftmaxGradInst as SoftmaxGradInst
from tensorops._stubs.softmax import SoftmaxOperation as SoftmaxOperation
from tensorops._stubs.softmax import SoftmaxOperationBuilder as SoftmaxOperationBuilder
from tensorops._stubs.softmax import (
    SparseSoftmaxCrossEntropyWithLogits as SparseSoftmaxCrossEntropyWithLogits,
)
from tensorops._stubs.softmax import (
    SparseSoftmaxCrossEntropyWithLogitsInst as SparseSoftmaxCrossEntropyWithLogitsInst,
)
from tensorops._stubs.softmax import log_softmax as log_softmax
from tensorops._stubs.softmax import logsumexp as logsumexp
from tensorops._stubs.softmax import softmax as softmax
from tensorops._stubs.softmax import softmax_cross_entropy as softmax_cross_entropy
from tensorops._stubs.softmax import softmax_grad as softmax_grad
from tensorops._stubs.sources import ConstInst as ConstInst
from tensorops._stubs.sources import EmptyOperation as EmptyOperation
from tensorops._stubs.sources import PlaceholderInst as PlaceholderInst
from tensorops._stubs.sources import constant as constant
from tensorops._stubs.sources import empty as empty
from tensorops._stubs.sources import placeholder as placeholder
from tensorops._stubs.steps import ResourceApplyAdagradV2 as ResourceApplyAdagradV2
from tensorops._stubs.steps import ResourceApplyAdagradV2Inst as ResourceApplyAdagradV2Inst
from tensorops._stubs.steps import ResourceApplyAdam as ResourceApplyAdam
from tensorops._stubs.steps import ResourceApplyAdamInst as ResourceApplyAdamInst
from tensorops._stubs.steps import ResourceApplyAddSign as ResourceApplyAddSign
from tensorops._stubs.steps import ResourceApplyAddSignInst as ResourceApplyAddSignInst
from tensorops._stubs.steps import ResourceApplyGradientDescent as ResourceApplyGradientDescent
from tensorops._stubs.steps import (
    ResourceApplyGradientDescentInst as ResourceApplyGradientDescentInst,
)
from tensorops._stubs.steps import ResourceApplyMomentum as ResourceApplyMomentum
from tensorops._stubs.steps import ResourceApplyMomentumInst as ResourceApplyMomentumInst
from tensorops._stubs.steps import ResourceApplyPowerSign as ResourceApplyPowerSign
from tensorops._stubs.steps import ResourceApplyPowerSignInst as ResourceApplyPowerSignInst
from tensorops._stubs.steps import ResourceApplyRMSProp as ResourceApplyRMSProp
from tensorops._stubs.steps import ResourceApplyRMSPropInst as ResourceApplyRMSPropInst
from tensorops._stubs.steps import apply_adagrad as apply_adagrad
from tensorops._stubs.steps import apply_adam as apply_adam
from tensorops._stubs.steps import apply_add_sign as apply_add_sign
from tensorops._stubs.steps import apply_gradient_descent as apply_gradient_descent
from tensorops._stubs.steps import apply_momentum as apply_momentum
from tensorops._stubs.steps import apply_power_sign as apply_power_sign
from tensorops._stubs.steps import apply_rms_prop as apply_rms_prop

__all__ = [
    "AttrMetadata",
    "Graph",
    "Input",
    "Operation",
    "QuantizationInfo",
    "Shape",
    "TensorType",
    "Value",
    "apply_adagrad",
    "apply_adam",
    "apply_add_sign",
    "apply_gradient_descent",
    "apply_momentum",
    "apply_power_sign",
    "apply_rms_prop",
    "avg_pool2d",
    "avg_pool2d_grad",
    "cached_bytes",
    "clamp",
    "clamp_grad",
    "constant",
    "conv2d",
    "empty",
    "empty_cache",
    "get_num_threads",
    "log_softmax",
    "logsumexp",
    "max_pool2d",
    "max_pool2d_grad",
    "placeholder",
    "rescale",
    "set_cache_limit",
    "set_num_threads",
    "softmax",
    "softmax_cross_entropy",
    "softmax_grad",
]
