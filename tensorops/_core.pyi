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
from tensorops._stubs.depthwise import DepthwiseConv2DOperation as DepthwiseConv2DOperation
from tensorops._stubs.depthwise import (
    DepthwiseConv2DOperationBuilder as DepthwiseConv2DOperationBuilder,
)
from tensorops._stubs.depthwise import depthwise_conv2d as depthwise_conv2d
from tensorops._stubs.elementwise import CastOperation as CastOperation
from tensorops._stubs.elementwise import CastOperationBuilder as CastOperationBuilder
from tensorops._stubs.elementwise import ClampGrad as ClampGrad
from tensorops._stubs.elementwise import ClampGradInst as ClampGradInst
from tensorops._stubs.elementwise import ClampOperation as ClampOperation
from tensorops._stubs.elementwise import ClampOperationBuilder as ClampOperationBuilder
from tensorops._stubs.elementwise import RescaleOperation as RescaleOperation
from tensorops._stubs.elementwise import RescaleOperationBuilder as RescaleOperationBuilder
from tensorops._stubs.elementwise import TableOperation as TableOperation
from tensorops._stubs.elementwise import TableOperationBuilder as TableOperationBuilder
from tensorops._stubs.elementwise import TensorClamp as TensorClamp
from tensorops._stubs.elementwise import TensorClampBuilder as TensorClampBuilder
from tensorops._stubs.elementwise import cast as cast
from tensorops._stubs.elementwise import clamp as clamp
from tensorops._stubs.elementwise import clamp_grad as clamp_grad
from tensorops._stubs.elementwise import rescale as rescale
from tensorops._stubs.elementwise import table as table
from tensorops._stubs.formulas import AbsOperation as AbsOperation
from tensorops._stubs.formulas import AbsOperationBuilder as AbsOperationBuilder
from tensorops._stubs.formulas import AddOperation as AddOperation
from tensorops._stubs.formulas import AddOperationBuilder as AddOperationBuilder
from tensorops._stubs.formulas import ArithmeticRightShiftOperation as ArithmeticRightShiftOperation
from tensorops._stubs.formulas import (
    ArithmeticRightShiftOperationBuilder as ArithmeticRightShiftOperationBuilder,
)
from tensorops._stubs.formulas import BitwiseAndOperation as BitwiseAndOperation
from tensorops._stubs.formulas import BitwiseAndOperationBuilder as BitwiseAndOperationBuilder
from tensorops._stubs.formulas import BitwiseNotOperation as BitwiseNotOperation
from tensorops._stubs.formulas import BitwiseNotOperationBuilder as BitwiseNotOperationBuilder
from tensorops._stubs.formulas import BitwiseOrOperation as BitwiseOrOperation
from tensorops._stubs.formulas import BitwiseOrOperationBuilder as BitwiseOrOperationBuilder
from tensorops._stubs.formulas import BitwiseXorOperation as BitwiseXorOperation
from tensorops._stubs.formulas import BitwiseXorOperationBuilder as BitwiseXorOperationBuilder
from tensorops._stubs.formulas import CeilOperation as CeilOperation
from tensorops._stubs.formulas import CeilOperationBuilder as CeilOperationBuilder
from tensorops._stubs.formulas import ClzOperation as ClzOperation
from tensorops._stubs.formulas import ClzOperationBuilder as ClzOperationBuilder
from tensorops._stubs.formulas import CosOperation as CosOperation
from tensorops._stubs.formulas import CosOperationBuilder as CosOperationBuilder
from tensorops._stubs.formulas import EqualOperation as EqualOperation
from tensorops._stubs.formulas import EqualOperationBuilder as EqualOperationBuilder
from tensorops._stubs.formulas import ErfOperation as ErfOperation
from tensorops._stubs.formulas import ErfOperationBuilder as ErfOperationBuilder
from tensorops._stubs.formulas import ExpOperation as ExpOperation
from tensorops._stubs.formulas import ExpOperationBuilder as ExpOperationBuilder
from tensorops._stubs.formulas import FloorOperation as FloorOperation
from tensorops._stubs.formulas import FloorOperationBuilder as FloorOperationBuilder
from tensorops._stubs.formulas import GreaterEqualOperation as GreaterEqualOperation
from tensorops._stubs.formulas import GreaterEqualOperationBuilder as GreaterEqualOperationBuilder
from tensorops._stubs.formulas import GreaterOperation as GreaterOperation
from tensorops._stubs.formulas import GreaterOperationBuilder as GreaterOperationBuilder
from tensorops._stubs.formulas import IntDivOperation as IntDivOperation
from tensorops._stubs.formulas import IntDivOperationBuilder as IntDivOperationBuilder
from tensorops._stubs.formulas import LogicalAndOperation as LogicalAndOperation
from tensorops._stubs.formulas import LogicalAndOperationBuilder as LogicalAndOperationBuilder
from tensorops._stubs.formulas import LogicalLeftShiftOperation as LogicalLeftShiftOperation
from tensorops._stubs.formulas import (
    LogicalLeftShiftOperationBuilder as LogicalLeftShiftOperationBuilder,
)
from tensorops._stubs.formulas import LogicalNotOperation as LogicalNotOperation
from tensorops._stubs.formulas import LogicalNotOperationBuilder as LogicalNotOperationBuilder
from tensorops._stubs.formulas import LogicalOrOperation as LogicalOrOperation
from tensorops._stubs.formulas import LogicalOrOperationBuilder as LogicalOrOperationBuilder
from tensorops._stubs.formulas import LogicalRightShiftOperation as LogicalRightShiftOperation
from tensorops._stubs.formulas import (
    LogicalRightShiftOperationBuilder as LogicalRightShiftOperationBuilder,
)
from tensorops._stubs.formulas import LogicalXorOperation as LogicalXorOperation
from tensorops._stubs.formulas import LogicalXorOperationBuilder as LogicalXorOperationBuilder
from tensorops._stubs.formulas import LogOperation as LogOperation
from tensorops._stubs.formulas import LogOperationBuilder as LogOperationBuilder
from tensorops._stubs.formulas import MaximumOperation as MaximumOperation
from tensorops._stubs.formulas import MaximumOperationBuilder as MaximumOperationBuilder
from tensorops._stubs.formulas import MinimumOperation as MinimumOperation
from tensorops._stubs.formulas import MinimumOperationBuilder as MinimumOperationBuilder
from tensorops._stubs.formulas import MulOperation as MulOperation
from tensorops._stubs.formulas import MulOperationBuilder as MulOperationBuilder
from tensorops._stubs.formulas import NegateOperation as NegateOperation
from tensorops._stubs.formulas import NegateOperationBuilder as NegateOperationBuilder
from tensorops._stubs.formulas import PowOperation as PowOperation
from tensorops._stubs.formulas import PowOperationBuilder as PowOperationBuilder
from tensorops._stubs.formulas import ReciprocalOperation as ReciprocalOperation
from tensorops._stubs.formulas import ReciprocalOperationBuilder as ReciprocalOperationBuilder
from tensorops._stubs.formulas import RsqrtOperation as RsqrtOperation
from tensorops._stubs.formulas import RsqrtOperationBuilder as RsqrtOperationBuilder
from tensorops._stubs.formulas import SelectOperation as SelectOperation
from tensorops._stubs.formulas import SelectOperationBuilder as SelectOperationBuilder
from tensorops._stubs.formulas import SigmoidOperation as SigmoidOperation
from tensorops._stubs.formulas import SigmoidOperationBuilder as SigmoidOperationBuilder
from tensorops._stubs.formulas import SinOperation as SinOperation
from tensorops._stubs.formulas import SinOperationBuilder as SinOperationBuilder
from tensorops._stubs.formulas import SubOperation as SubOperation
from tensorops._stubs.formulas import SubOperationBuilder as SubOperationBuilder
from tensorops._stubs.formulas import TanhOperation as TanhOperation
from tensorops._stubs.formulas import TanhOperationBuilder as TanhOperationBuilder
from tensorops._stubs.formulas import abs as abs
from tensorops._stubs.formulas import add as add
from tensorops._stubs.formulas import arithmetic_right_shift as arithmetic_right_shift
from tensorops._stubs.formulas import bitwise_and as bitwise_and
from tensorops._stubs.formulas import bitwise_not as bitwise_not
from tensorops._stubs.formulas import bitwise_or as bitwise_or
from tensorops._stubs.formulas import bitwise_xor as bitwise_xor
from tensorops._stubs.formulas import ceil as ceil
from tensorops._stubs.formulas import clz as clz
from tensorops._stubs.formulas import cos as cos
from tensorops._stubs.formulas import equal as equal
from tensorops._stubs.formulas import erf as erf
from tensorops._stubs.formulas import exp as exp
from tensorops._stubs.formulas import floor as floor
from tensorops._stubs.formulas import greater as greater
from tensorops._stubs.formulas import greater_equal as greater_equal
from tensorops._stubs.formulas import intdiv as intdiv
from tensorops._stubs.formulas import log as log
from tensorops._stubs.formulas import logical_and as logical_and
from tensorops._stubs.formulas import logical_left_shift as logical_left_shift
from tensorops._stubs.formulas import logical_not as logical_not
from tensorops._stubs.formulas import logical_or as logical_or
from tensorops._stubs.formulas import logical_right_shift as logical_right_shift
from tensorops._stubs.formulas import logical_xor as logical_xor
from tensorops._stubs.formulas import maximum as maximum
from tensorops._stubs.formulas import minimum as minimum
from tensorops._stubs.formulas import mul as mul
from tensorops._stubs.formulas import negate as negate
from tensorops._stubs.formulas import pow as pow
from tensorops._stubs.formulas import reciprocal as reciprocal
from tensorops._stubs.formulas import rsqrt as rsqrt
from tensorops._stubs.formulas import select as select
from tensorops._stubs.formulas import sigmoid as sigmoid
from tensorops._stubs.formulas import sin as sin
from tensorops._stubs.formulas import sub as sub
from tensorops._stubs.formulas import tanh as tanh
from tensorops._stubs.movement import ConcatOperation as ConcatOperation
from tensorops._stubs.movement import ConcatOperationBuilder as ConcatOperationBuilder
from tensorops._stubs.movement import GatherOperation as GatherOperation
from tensorops._stubs.movement import GatherOperationBuilder as GatherOperationBuilder
from tensorops._stubs.movement import IdentityOperation as IdentityOperation
from tensorops._stubs.movement import IdentityOperationBuilder as IdentityOperationBuilder
from tensorops._stubs.movement import PadOperation as PadOperation
from tensorops._stubs.movement import PadOperationBuilder as PadOperationBuilder
from tensorops._stubs.movement import ReshapeOperation as ReshapeOperation
from tensorops._stubs.movement import ReshapeOperationBuilder as ReshapeOperationBuilder
from tensorops._stubs.movement import ReverseOperation as ReverseOperation
from tensorops._stubs.movement import ReverseOperationBuilder as ReverseOperationBuilder
from tensorops._stubs.movement import ScatterOperation as ScatterOperation
from tensorops._stubs.movement import ScatterOperationBuilder as ScatterOperationBuilder
from tensorops._stubs.movement import SliceOperation as SliceOperation
from tensorops._stubs.movement import SliceOperationBuilder as SliceOperationBuilder
from tensorops._stubs.movement import TileOperation as TileOperation
from tensorops._stubs.movement import TileOperationBuilder as TileOperationBuilder
from tensorops._stubs.movement import TransposeOperation as TransposeOperation
from tensorops._stubs.movement import TransposeOperationBuilder as TransposeOperationBuilder
from tensorops._stubs.movement import concat as concat
from tensorops._stubs.movement import gather as gather
from tensorops._stubs.movement import identity as identity
from tensorops._stubs.movement import pad as pad
from tensorops._stubs.movement import reshape as reshape
from tensorops._stubs.movement import reverse as reverse
from tensorops._stubs.movement import scatter as scatter
from tensorops._stubs.movement import slice as slice
from tensorops._stubs.movement import tile as tile
from tensorops._stubs.movement import transpose as transpose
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
from tensorops._stubs.product import Conv2DOperation as Conv2DOperation
from tensorops._stubs.product import Conv2DOperationBuilder as Conv2DOperationBuilder
from tensorops._stubs.product import Conv3DOperation as Conv3DOperation
from tensorops._stubs.product import Conv3DOperationBuilder as Conv3DOperationBuilder
from tensorops._stubs.product import MatMulOperation as MatMulOperation
from tensorops._stubs.product import MatMulOperationBuilder as MatMulOperationBuilder
from tensorops._stubs.product import TransposeConv2DOperation as TransposeConv2DOperation
from tensorops._stubs.product import (
    TransposeConv2DOperationBuilder as TransposeConv2DOperationBuilder,
)
from tensorops._stubs.product import conv2d as conv2d
from tensorops._stubs.product import conv3d as conv3d
from tensorops._stubs.product import matmul as matmul
from tensorops._stubs.product import transpose_conv2d as transpose_conv2d
from tensorops._stubs.reduction import ArgMaxOperation as ArgMaxOperation
from tensorops._stubs.reduction import ArgMaxOperationBuilder as ArgMaxOperationBuilder
from tensorops._stubs.reduction import ReduceAllOperation as ReduceAllOperation
from tensorops._stubs.reduction import ReduceAllOperationBuilder as ReduceAllOperationBuilder
from tensorops._stubs.reduction import ReduceAnyOperation as ReduceAnyOperation
from tensorops._stubs.reduction import ReduceAnyOperationBuilder as ReduceAnyOperationBuilder
from tensorops._stubs.reduction import ReduceMaxOperation as ReduceMaxOperation
from tensorops._stubs.reduction import ReduceMaxOperationBuilder as ReduceMaxOperationBuilder
from tensorops._stubs.reduction import ReduceMinOperation as ReduceMinOperation
from tensorops._stubs.reduction import ReduceMinOperationBuilder as ReduceMinOperationBuilder
from tensorops._stubs.reduction import ReduceProductOperation as ReduceProductOperation
from tensorops._stubs.reduction import (
    ReduceProductOperationBuilder as ReduceProductOperationBuilder,
)
from tensorops._stubs.reduction import ReduceSumOperation as ReduceSumOperation
from tensorops._stubs.reduction import ReduceSumOperationBuilder as ReduceSumOperationBuilder
from tensorops._stubs.reduction import argmax as argmax
from tensorops._stubs.reduction import reduce_all as reduce_all
from tensorops._stubs.reduction import reduce_any as reduce_any
from tensorops._stubs.reduction import reduce_max as reduce_max
from tensorops._stubs.reduction import reduce_min as reduce_min
from tensorops._stubs.reduction import reduce_product as reduce_product
from tensorops._stubs.reduction import reduce_sum as reduce_sum
from tensorops._stubs.resize import ResizeOperation as ResizeOperation
from tensorops._stubs.resize import ResizeOperationBuilder as ResizeOperationBuilder
from tensorops._stubs.resize import resize as resize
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
