# Written by `python -m scripts.generate`; do not edit.
# mypy: disable-error-code="overload-overlap"
# pyright: reportOverlappingOverload=false
import os
from collections.abc import Iterator, Mapping, Sequence
from typing import (
    Any,
    Generic,
    Literal,
    Protocol,
    Self,
    SupportsFloat,
    SupportsIndex,
    TypeAlias,
    final,
    overload,
    type_check_only,
)
import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray
from typing_extensions import Buffer, TypeVar, disjoint_base
from tensorops._attr_type import AttrType

_Scalar = TypeVar("_Scalar", bound=np.generic)
_Float = TypeVar("_Float", bound=np.floating[Any])
_Narrow = TypeVar("_Narrow", bound=np.floating[Any] | np.int8 | np.uint8 | np.int16 | np.uint16)

@type_check_only
class _SupportsDLPack(Protocol):
    def __dlpack__(self) -> object: ...

_Writable: TypeAlias = NDArray[Any] | _SupportsDLPack | Buffer
_Out = TypeVar("_Out", bound=_Writable)
_ArrayLike: TypeAlias = ArrayLike | _SupportsDLPack | Buffer
_Promoted: TypeAlias = NDArray[np.integer[Any] | np.bool_] | list[Any] | tuple[Any, ...]
_Ints: TypeAlias = Sequence[SupportsIndex] | NDArray[np.integer[Any]]
_Dims: TypeAlias = tuple[int | None, ...] | None
_ShapeLike: TypeAlias = Shape | Sequence[SupportsIndex | None] | SupportsIndex | None
_AttrItem: TypeAlias = (
    str | bytes | float | np.generic | np.dtype[Any] | type | Shape | NDArray[Any]
)
_Contents: TypeAlias = tuple[dict[str, Any], str | None, dict[str, tuple[Any, AttrMetadata]]]

@final
class TensorType:
    """A shape and a dtype. None is an unknown extent or, as the shape, an unknown rank."""

    __match_args__ = ("shape", "dtype")

    def __new__(cls, shape: _ShapeLike, dtype: DTypeLike) -> Self: ...
    @property
    def shape(self) -> _Dims: ...
    @property
    def dtype(self) -> np.dtype[Any]: ...

@final
class Shape:
    """A shape as an attribute. None is an unknown extent or, as dims, an unknown rank."""

    __match_args__ = ("dims",)

    def __new__(cls, dims: _ShapeLike) -> Self: ...
    @property
    def dims(self) -> _Dims: ...

@final
class QuantizationInfo:
    """The integers that stand for 0 in quantized input and output. Unpacks as a pair."""

    __match_args__ = ("input_zp", "output_zp")

    def __new__(cls, input_zp: SupportsIndex, output_zp: SupportsIndex) -> Self: ...
    def __getitem__(self, index: int, /) -> int: ...
    @type_check_only
    def __iter__(self) -> Iterator[int]: ...
    @property
    def input_zp(self) -> int: ...
    @property
    def output_zp(self) -> int: ...

@final
class AttrMetadata:
    """Describes an attribute's value, as TensorFlow does.

    list_size is the length of a list, or None for a single value. attr_type is the type of the
    value or of the list's elements. total_size is the bytes of strings or the dimensions of
    shapes, summed over a list; it is -1 for other types and for one shape of unknown rank.
    """

    __match_args__ = ("list_size", "attr_type", "total_size")

    def __new__(cls, list_size: int | None, attr_type: int, total_size: int) -> Self: ...
    @property
    def list_size(self) -> int | None: ...
    @property
    def attr_type(self) -> AttrType: ...
    @property
    def total_size(self) -> int: ...

@final
class Value:
    """An operation's result, not yet computed. Other operations can read it."""

    __match_args__ = ("operation", "index")

    def __new__(cls, operation: Operation, index: int) -> Self: ...
    @property
    def operation(self) -> Operation: ...
    @property
    def index(self) -> int: ...
    @property
    def type(self) -> TensorType:
        """Its TensorType."""

    @property
    def shape(self) -> _Dims:
        """Its extents, with None for those unknown; None if the rank is unknown."""

    @property
    def dtype(self) -> np.dtype[Any]:
        """Its element type."""

@final
class Input:
    """An operand's place in the operation that uses it."""

    __match_args__ = ("operation", "index")

    def __new__(cls, operation: Operation, index: int) -> Self: ...
    @property
    def operation(self) -> Operation: ...
    @property
    def index(self) -> int: ...
    @property
    def name(self) -> str:
        """The field's name."""

    @property
    def type(self) -> TensorType:
        """The TensorType of what feeds it."""

    @property
    def value(self) -> Any:
        """The array, number or Value that feeds it."""

@disjoint_base
class Operation:
    """A checked, immutable operation. Builders make these, and so do functions that are given a Value."""

    @property
    def name(self) -> str:
        """The name that it was given, or a unique one."""

    @property
    def op_type(self) -> str:
        """Its name in its specification."""

    @property
    def op(self) -> Self:
        """The operation itself."""

    @property
    def inputs(self) -> tuple[Input, ...]:
        """An Input for each operand."""

    @property
    def outputs(self) -> tuple[Value, ...]:
        """A Value for each result."""

    @property
    def attrs(self) -> Mapping[str, Any]:
        """A read-only mapping of its attributes, with those defaulted or inferred."""

    @property
    def _contents(self) -> _Contents: ...
    @property
    def _serial(self) -> int: ...
    def run(self, /, **operands: _ArrayLike | Value) -> Any:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

    def get_attr_metadata(self, name: str, /) -> AttrMetadata:
        """Return an attribute's AttrMetadata."""

    def to_mlir(self) -> str:
        """Return it and whatever it depends on as MLIR text, with one func.func @main."""

    def __copy__(self) -> Self: ...

@final
class Graph:
    """The operations that lead from placeholders to outputs, as one callable.

    Call it with an array for each input, by position or by name. It runs the operations in the
    order they were built, and returns the output, or a tuple for several. An Operation among
    the outputs gives what its run() would. graph[name] looks up an operation.
    """

    def __new__(
        cls,
        inputs: Value | Sequence[Value],
        outputs: Value | Operation | Sequence[Value | Operation],
    ) -> Self: ...
    @property
    def inputs(self) -> tuple[Value, ...]:
        """The placeholders, in the order of a call's arguments."""

    @property
    def outputs(self) -> tuple[Value | Operation, ...]:
        """The Values and Operations that a call computes."""

    @property
    def operations(self) -> tuple[Operation, ...]:
        """All its operations, in the order they run."""

    def to_mlir(self) -> str:
        """Return the graph as MLIR text, with one func.func @main."""

    def save_case(self, directory: str | os.PathLike[str], /, *arrays: _ArrayLike) -> None:
        """Run the graph on arrays, and write model.mlir, input_N.npy and expected_N.npy."""

    def __call__(self, /, *args: _ArrayLike, **kwargs: _ArrayLike) -> Any: ...
    def __getitem__(self, name: str, /) -> Operation: ...
    def __contains__(self, name: str, /) -> bool: ...
    def __copy__(self) -> Self: ...

@type_check_only
class _Builder:
    @property
    def missing(self) -> tuple[str, ...]:
        """The required fields that are not set yet."""

    @property
    def _contents(self) -> _Contents: ...
    def is_set(self, name: str, /) -> bool:
        """Tell whether a field has been set."""

    def name(self, name: str, /) -> Self:
        """Name the operation, for lookup in a graph."""

    def attr(
        self, name: str, value: _AttrItem | Sequence[_AttrItem], attr_type: AttrType | None = None
    ) -> Self:
        """Attach a free attribute.

        The value is a str, bytes, int, float, bool, dtype, Shape or array, or a list of one of these.
        An empty list needs attr_type.
        """

    def __copy__(self) -> Self: ...

def get_num_threads() -> int:
    """Return the most threads that one call uses.

    The default is TENSOROPS_NUM_THREADS, else OMP_NUM_THREADS, else the CPUs that the affinity
    mask and the cgroup quota allow.

    >>> import tensorops as to
    >>> to.get_num_threads() >= 1
    True
    """

def set_num_threads(count: SupportsIndex, /) -> None:
    """Set the most threads that one call uses. Any count gives the same bits.

    >>> import tensorops as to
    >>> to.set_num_threads(to.get_num_threads())
    """

def empty_cache() -> None:
    """Free the memory that is kept for future results.

    >>> import tensorops as to
    >>> to.empty_cache()
    """

def cached_bytes() -> int:
    """Return how much memory is kept for future results.

    >>> import tensorops as to
    >>> to.empty_cache()
    >>> to.cached_bytes()
    0
    """

def set_cache_limit(bytes: SupportsIndex, /) -> None:
    """Bound the memory that is kept for future results. The default is 256 MB.

    >>> import tensorops as to
    >>> to.set_cache_limit(256_000_000)
    """

def targets() -> tuple[str, ...]:
    """The instruction sets that this machine runs, the best last."""

def target() -> str:
    """The instruction set in use."""

def select_target(name: str, /) -> None:
    """Use one of targets()."""

def cgroup_cpu_limit(root: str | os.PathLike[str], /) -> int:
    """The CPU quota in the /proc and /sys under root, or 0."""

def describe_operations() -> list[dict[str, Any]]:
    """Each operation's table, as a dict."""

def writable_array(object: object, /) -> NDArray[Any]:
    """View an object's own memory, as a step does."""

def readable_array(object: object, /) -> NDArray[Any]:
    """Convert an object as an input is, with a copy only if need be."""

def restore_operation(
    type: type[Operation],
    serial: int,
    fields: dict[str, Any],
    name: str | None,
    attributes: tuple[tuple[str, Any, int], ...],
    /,
) -> Operation:
    """Check and build a pickled operation."""

def run_all(
    operations: tuple[Operation, ...],
    name: str,
    arrays: Sequence[_ArrayLike],
    shared: dict[str, Any],
    /,
) -> None:
    """Check all the steps, then run them: each with its own of arrays as its input `name`, and
    with the inputs in the dict `shared`.
    """

__all__ = [
    "AttrMetadata",
    "AvgPool2dOperation",
    "AvgPool2dOperationBuilder",
    "AvgPoolGrad",
    "AvgPoolGradInst",
    "ClampGrad",
    "ClampGradInst",
    "ConstInst",
    "EmptyOperation",
    "Graph",
    "Input",
    "LogSoftmax",
    "LogSoftmaxInst",
    "LogSumExp",
    "LogSumExpInst",
    "MaxPool2dOperation",
    "MaxPool2dOperationBuilder",
    "MaxPoolGrad",
    "MaxPoolGradInst",
    "Operation",
    "PlaceholderInst",
    "QuantizationInfo",
    "RescaleOperation",
    "RescaleOperationBuilder",
    "ResourceApplyAdagradV2",
    "ResourceApplyAdagradV2Inst",
    "ResourceApplyAdam",
    "ResourceApplyAdamInst",
    "ResourceApplyAddSign",
    "ResourceApplyAddSignInst",
    "ResourceApplyGradientDescent",
    "ResourceApplyGradientDescentInst",
    "ResourceApplyMomentum",
    "ResourceApplyMomentumInst",
    "ResourceApplyPowerSign",
    "ResourceApplyPowerSignInst",
    "ResourceApplyRMSProp",
    "ResourceApplyRMSPropInst",
    "Shape",
    "SoftmaxGrad",
    "SoftmaxGradInst",
    "SoftmaxOperation",
    "SoftmaxOperationBuilder",
    "SparseSoftmaxCrossEntropyWithLogits",
    "SparseSoftmaxCrossEntropyWithLogitsInst",
    "TensorClamp",
    "TensorClampBuilder",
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
_A = TypeVar("_A", covariant=True, default=Any)
_B = TypeVar("_B", covariant=True, default=Any)
_C = TypeVar("_C", covariant=True, default=Any)
_D = TypeVar("_D", covariant=True, default=Any)
_E = TypeVar("_E", covariant=True, default=Any)
_F = TypeVar("_F", covariant=True, default=Any)
_G = TypeVar("_G", covariant=True, default=Any)
_H = TypeVar("_H", covariant=True, default=Any)
_I = TypeVar("_I", covariant=True, default=Any)
_J = TypeVar("_J", covariant=True, default=Any)

@type_check_only
class IsSet: ...

@type_check_only
class NoAccType: ...

@type_check_only
class NoAccum: ...

@type_check_only
class NoAlpha: ...

@type_check_only
class NoBeta: ...

@type_check_only
class NoBeta1: ...

@type_check_only
class NoBeta1Power: ...

@type_check_only
class NoBeta2: ...

@type_check_only
class NoBeta2Power: ...

@type_check_only
class NoDelta: ...

@type_check_only
class NoDimension: ...

@type_check_only
class NoEpsilon: ...

@type_check_only
class NoFeatures: ...

@type_check_only
class NoGrad: ...

@type_check_only
class NoInput: ...

@type_check_only
class NoInputShape: ...

@type_check_only
class NoKernel: ...

@type_check_only
class NoLabels: ...

@type_check_only
class NoLogbase: ...

@type_check_only
class NoLogits: ...

@type_check_only
class NoLr: ...

@type_check_only
class NoM: ...

@type_check_only
class NoMax: ...

@type_check_only
class NoMin: ...

@type_check_only
class NoMom: ...

@type_check_only
class NoMomentum: ...

@type_check_only
class NoMs: ...

@type_check_only
class NoMultiplier: ...

@type_check_only
class NoOutput: ...

@type_check_only
class NoPad: ...

@type_check_only
class NoResult: ...

@type_check_only
class NoRho: ...

@type_check_only
class NoShift: ...

@type_check_only
class NoSignDecay: ...

@type_check_only
class NoStride: ...

@type_check_only
class NoV: ...

@type_check_only
class NoVar: ...

@type_check_only
class NoY: ...

@final
class SoftmaxOperationBuilder(_Builder, Generic[_A, _B, _C, _D]):
    """Builds a linalg.softmax: exp(x) / sum(exp(x)) along the given axes.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give 0, and so does a lane that is masked whole.

    Each setter returns a new builder.

    result (required)
        The result's type in a list, or [] if output is an array.
    input (required)
        Floats. The function takes integers and lists as float64.
    output (required)
        An array to write to, which may overlap the input. A builder also takes a Value, which only gives the type.
    dimension (required)
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale (optional)
        Multiplies the input first: one over the temperature.
    where (optional)
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal (optional)
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    """

    def __new__(cls) -> SoftmaxOperationBuilder[NoResult, NoInput, NoOutput, NoDimension]: ...
    def result(
        self: SoftmaxOperationBuilder[NoResult, _B, _C, _D],
        value: Sequence[TensorType | DTypeLike],
        /,
    ) -> SoftmaxOperationBuilder[IsSet, _B, _C, _D]:
        """The result's type in a list, or [] if output is an array."""

    def input(
        self: SoftmaxOperationBuilder[_A, NoInput, _C, _D], value: _ArrayLike | Value, /
    ) -> SoftmaxOperationBuilder[_A, IsSet, _C, _D]:
        """Floats. The function takes integers and lists as float64."""

    def output(
        self: SoftmaxOperationBuilder[_A, IsSet, NoOutput, _D], value: _Writable | Value, /
    ) -> SoftmaxOperationBuilder[_A, IsSet, IsSet, _D]:
        """An array to write to, which may overlap the input. A builder also takes a Value, which only gives the type."""

    def dimension(
        self: SoftmaxOperationBuilder[_A, _B, _C, NoDimension],
        value: SupportsIndex | _Ints | None,
        /,
    ) -> SoftmaxOperationBuilder[_A, _B, _C, IsSet]:
        """An axis, a tuple of axes, or None for all. A negative one counts from the end."""

    def scale(self, value: SupportsFloat, /) -> Self:
        """Multiplies the input first: one over the temperature."""

    def where(self, value: _ArrayLike | Value, /) -> Self:
        """Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds."""

    def causal(self, value: bool | np.bool_, /) -> Self:
        """Mask the keys (last axis) after each query (the axis before). The last query sees every key."""

    def build(self: SoftmaxOperationBuilder[IsSet, IsSet, IsSet, IsSet]) -> SoftmaxOperation:
        """Check everything and return the operation, without computing."""

    def call(self: SoftmaxOperationBuilder[IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class SoftmaxOperation(Operation):
    """A built linalg.softmax: exp(x) / sum(exp(x)) along the given axes.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give 0, and so does a lane that is masked whole.
    """

    @classmethod
    def builder(cls) -> SoftmaxOperationBuilder[NoResult, NoInput, NoOutput, NoDimension]:
        """Return a builder with nothing set."""

    def result(self) -> Value | None:
        """The result's type in a list, or [] if output is an array.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """Floats. The function takes integers and lists as float64.

        Returns its Input, or None if it is absent.
        """

    def output(self) -> Input:
        """An array to write to, which may overlap the input. A builder also takes a Value, which only gives the type.

        Returns its Input, or None if it is absent.
        """

    def dimension(self) -> int | list[int] | None:
        """An axis, a tuple of axes, or None for all. A negative one counts from the end.

        Returns its value, or None if it is absent.
        """

    def scale(self) -> float | None:
        """Multiplies the input first: one over the temperature.

        Returns its value, or None if it is absent.
        """

    def where(self) -> Input | None:
        """Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.

        Returns its Input, or None if it is absent.
        """

    def causal(self) -> bool | None:
        """Mask the keys (last axis) after each query (the axis before). The last query sees every key.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def softmax(
    x: _ArrayLike,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | None = None,
    causal: bool | np.bool_ = False,
    out: _Out,
) -> _Out:
    """exp(x) / sum(exp(x)) along the given axes.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give 0, and so does a lane that is masked whole.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array to write to, which may overlap the input. A builder also takes a Value, which only gives the type.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.softmax([[0, 0], [0, -np.inf]])
    array([[0.5, 0.5],
           [1. , 0. ]])
    """

@overload
def softmax(
    x: NDArray[_Float],
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | None = None,
    causal: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[_Float]:
    """exp(x) / sum(exp(x)) along the given axes.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give 0, and so does a lane that is masked whole.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array to write to, which may overlap the input. A builder also takes a Value, which only gives the type.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.softmax([[0, 0], [0, -np.inf]])
    array([[0.5, 0.5],
           [1. , 0. ]])
    """

@overload
def softmax(
    x: _Promoted,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | None = None,
    causal: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[np.float64]:
    """exp(x) / sum(exp(x)) along the given axes.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give 0, and so does a lane that is masked whole.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array to write to, which may overlap the input. A builder also takes a Value, which only gives the type.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.softmax([[0, 0], [0, -np.inf]])
    array([[0.5, 0.5],
           [1. , 0. ]])
    """

@overload
def softmax(
    x: NDArray[_Scalar],
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | None = None,
    causal: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[_Scalar]:
    """exp(x) / sum(exp(x)) along the given axes.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give 0, and so does a lane that is masked whole.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array to write to, which may overlap the input. A builder also takes a Value, which only gives the type.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.softmax([[0, 0], [0, -np.inf]])
    array([[0.5, 0.5],
           [1. , 0. ]])
    """

@overload
def softmax(
    x: _ArrayLike,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | None = None,
    causal: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[Any]:
    """exp(x) / sum(exp(x)) along the given axes.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give 0, and so does a lane that is masked whole.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array to write to, which may overlap the input. A builder also takes a Value, which only gives the type.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.softmax([[0, 0], [0, -np.inf]])
    array([[0.5, 0.5],
           [1. , 0. ]])
    """

@overload
def softmax(
    x: _ArrayLike | Value,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | Value | None = None,
    causal: bool | np.bool_ = False,
    out: None = None,
) -> Value:
    """exp(x) / sum(exp(x)) along the given axes.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give 0, and so does a lane that is masked whole.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array to write to, which may overlap the input. A builder also takes a Value, which only gives the type.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.softmax([[0, 0], [0, -np.inf]])
    array([[0.5, 0.5],
           [1. , 0. ]])
    """

@final
class LogSoftmax(_Builder, Generic[_A]):
    """Builds a LogSoftmax: x - log(sum(exp(x))) along the given axes.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give -inf.

    Each setter returns a new builder.

    logits (required)
        Floats. The function takes integers and lists as float64.
    axis (optional)
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale (optional)
        Multiplies the input first: one over the temperature.
    where (optional)
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal (optional)
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> LogSoftmax[NoLogits]: ...
    def logits(self: LogSoftmax[NoLogits], value: _ArrayLike | Value, /) -> LogSoftmax[IsSet]:
        """Floats. The function takes integers and lists as float64."""

    def axis(self, value: SupportsIndex | _Ints | None, /) -> Self:
        """An axis, a tuple of axes, or None for all. A negative one counts from the end."""

    def scale(self, value: SupportsFloat, /) -> Self:
        """Multiplies the input first: one over the temperature."""

    def where(self, value: _ArrayLike | Value, /) -> Self:
        """Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds."""

    def causal(self, value: bool | np.bool_, /) -> Self:
        """Mask the keys (last axis) after each query (the axis before). The last query sees every key."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: LogSoftmax[IsSet]) -> LogSoftmaxInst:
        """Check everything and return the operation, without computing."""

    def call(self: LogSoftmax[IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class LogSoftmaxInst(Operation):
    """A built LogSoftmax: x - log(sum(exp(x))) along the given axes.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give -inf.
    """

    @classmethod
    def builder(cls) -> LogSoftmax[NoLogits]:
        """Return a builder with nothing set."""

    def logits(self) -> Input:
        """Floats. The function takes integers and lists as float64.

        Returns its Input, or None if it is absent.
        """

    def axis(self) -> int | list[int] | None:
        """An axis, a tuple of axes, or None for all. A negative one counts from the end.

        Returns its value, or None if it is absent.
        """

    def scale(self) -> float | None:
        """Multiplies the input first: one over the temperature.

        Returns its value, or None if it is absent.
        """

    def where(self) -> Input | None:
        """Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.

        Returns its Input, or None if it is absent.
        """

    def causal(self) -> bool | None:
        """Mask the keys (last axis) after each query (the axis before). The last query sees every key.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def logsoftmax(self) -> Value:
        """Has the input's shape and dtype.

        Returns its Value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def log_softmax(
    x: _ArrayLike,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | None = None,
    causal: bool | np.bool_ = False,
    out: _Out,
) -> _Out:
    """x - log(sum(exp(x))) along the given axes.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.log_softmax([1000, 0, 5], where=[True, True, False])
    array([    0., -1000.,   -inf])
    """

@overload
def log_softmax(
    x: NDArray[_Float],
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | None = None,
    causal: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[_Float]:
    """x - log(sum(exp(x))) along the given axes.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.log_softmax([1000, 0, 5], where=[True, True, False])
    array([    0., -1000.,   -inf])
    """

@overload
def log_softmax(
    x: _Promoted,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | None = None,
    causal: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[np.float64]:
    """x - log(sum(exp(x))) along the given axes.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.log_softmax([1000, 0, 5], where=[True, True, False])
    array([    0., -1000.,   -inf])
    """

@overload
def log_softmax(
    x: NDArray[_Scalar],
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | None = None,
    causal: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[_Scalar]:
    """x - log(sum(exp(x))) along the given axes.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.log_softmax([1000, 0, 5], where=[True, True, False])
    array([    0., -1000.,   -inf])
    """

@overload
def log_softmax(
    x: _ArrayLike,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | None = None,
    causal: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[Any]:
    """x - log(sum(exp(x))) along the given axes.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.log_softmax([1000, 0, 5], where=[True, True, False])
    array([    0., -1000.,   -inf])
    """

@overload
def log_softmax(
    x: _ArrayLike | Value,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | Value | None = None,
    causal: bool | np.bool_ = False,
    out: None = None,
) -> Value:
    """x - log(sum(exp(x))) along the given axes.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.log_softmax([1000, 0, 5], where=[True, True, False])
    array([    0., -1000.,   -inf])
    """

@final
class LogSumExp(_Builder, Generic[_A]):
    """Builds a LogSumExp: log(sum(exp(x))) along the given axes, without overflow.

    A lane that is empty, or masked whole, gives -inf.

    Each setter returns a new builder.

    input (required)
        Floats. The function takes integers and lists as float64.
    axis (optional)
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    keepdims (optional)
        Keep the axes, with extents of 1.
    where (optional)
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> LogSumExp[NoInput]: ...
    def input(self: LogSumExp[NoInput], value: _ArrayLike | Value, /) -> LogSumExp[IsSet]:
        """Floats. The function takes integers and lists as float64."""

    def axis(self, value: SupportsIndex | _Ints | None, /) -> Self:
        """An axis, a tuple of axes, or None for all. A negative one counts from the end."""

    def keepdims(self, value: bool | np.bool_, /) -> Self:
        """Keep the axes, with extents of 1."""

    def where(self, value: _ArrayLike | Value, /) -> Self:
        """Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: LogSumExp[IsSet]) -> LogSumExpInst:
        """Check everything and return the operation, without computing."""

    def call(self: LogSumExp[IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class LogSumExpInst(Operation):
    """A built LogSumExp: log(sum(exp(x))) along the given axes, without overflow.

    A lane that is empty, or masked whole, gives -inf.
    """

    @classmethod
    def builder(cls) -> LogSumExp[NoInput]:
        """Return a builder with nothing set."""

    def input(self) -> Input:
        """Floats. The function takes integers and lists as float64.

        Returns its Input, or None if it is absent.
        """

    def axis(self) -> int | list[int] | None:
        """An axis, a tuple of axes, or None for all. A negative one counts from the end.

        Returns its value, or None if it is absent.
        """

    def keepdims(self) -> bool:
        """Keep the axes, with extents of 1.

        Returns its value, or None if it is absent.
        """

    def where(self) -> Input | None:
        """Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def output(self) -> Value:
        """Has the input's dtype, and an element for each lane.

        Returns its Value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def logsumexp(
    x: _ArrayLike,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    keepdims: bool | np.bool_ = False,
    where: _ArrayLike | None = None,
    out: _Out,
) -> _Out:
    """log(sum(exp(x))) along the given axes, without overflow.

    A lane that is empty, or masked whole, gives -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    keepdims
        Keep the axes, with extents of 1.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.logsumexp([[1000, 0], [-np.inf, -np.inf]])
    array([1000.,  -inf])
    """

@overload
def logsumexp(
    x: NDArray[_Float],
    axis: SupportsIndex | _Ints | None = -1,
    *,
    keepdims: bool | np.bool_ = False,
    where: _ArrayLike | None = None,
    out: None = None,
) -> NDArray[_Float]:
    """log(sum(exp(x))) along the given axes, without overflow.

    A lane that is empty, or masked whole, gives -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    keepdims
        Keep the axes, with extents of 1.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.logsumexp([[1000, 0], [-np.inf, -np.inf]])
    array([1000.,  -inf])
    """

@overload
def logsumexp(
    x: _Promoted,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    keepdims: bool | np.bool_ = False,
    where: _ArrayLike | None = None,
    out: None = None,
) -> NDArray[np.float64]:
    """log(sum(exp(x))) along the given axes, without overflow.

    A lane that is empty, or masked whole, gives -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    keepdims
        Keep the axes, with extents of 1.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.logsumexp([[1000, 0], [-np.inf, -np.inf]])
    array([1000.,  -inf])
    """

@overload
def logsumexp(
    x: NDArray[_Scalar],
    axis: SupportsIndex | _Ints | None = -1,
    *,
    keepdims: bool | np.bool_ = False,
    where: _ArrayLike | None = None,
    out: None = None,
) -> NDArray[_Scalar]:
    """log(sum(exp(x))) along the given axes, without overflow.

    A lane that is empty, or masked whole, gives -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    keepdims
        Keep the axes, with extents of 1.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.logsumexp([[1000, 0], [-np.inf, -np.inf]])
    array([1000.,  -inf])
    """

@overload
def logsumexp(
    x: _ArrayLike,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    keepdims: bool | np.bool_ = False,
    where: _ArrayLike | None = None,
    out: None = None,
) -> NDArray[Any]:
    """log(sum(exp(x))) along the given axes, without overflow.

    A lane that is empty, or masked whole, gives -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    keepdims
        Keep the axes, with extents of 1.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.logsumexp([[1000, 0], [-np.inf, -np.inf]])
    array([1000.,  -inf])
    """

@overload
def logsumexp(
    x: _ArrayLike | Value,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    keepdims: bool | np.bool_ = False,
    where: _ArrayLike | Value | None = None,
    out: None = None,
) -> Value:
    """log(sum(exp(x))) along the given axes, without overflow.

    A lane that is empty, or masked whole, gives -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    keepdims
        Keep the axes, with extents of 1.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.logsumexp([[1000, 0], [-np.inf, -np.inf]])
    array([1000.,  -inf])
    """

@final
class SparseSoftmaxCrossEntropyWithLogits(_Builder, Generic[_A, _B]):
    """Builds a SparseSoftmaxCrossEntropyWithLogits: The cross-entropy of each row of logits with its label, and its gradient.

    Returns (loss, backprop): -log_softmax at the label, and softmax less 1 at the label.
    With probabilities p, they are -sum(p * log_softmax) and sum(p) * softmax - p, and a
    class of probability 0 adds nothing to the loss, even at -inf.

    Each setter returns a new builder.

    features (required)
        Floats, with the classes on the last axis. The function takes integers and lists as float64.
    labels (required)
        The class of each row, counting from 0: integers. Or floats of the features' shape: the probability of each class.
    ignore_index (optional)
        A row with this label has a loss and gradient of 0, whatever it holds.
    label_smoothing (optional)
        The share of each label, from 0 to 1, that is spread evenly over all classes.
    """

    def __new__(cls) -> SparseSoftmaxCrossEntropyWithLogits[NoFeatures, NoLabels]: ...
    def features(
        self: SparseSoftmaxCrossEntropyWithLogits[NoFeatures, _B], value: _ArrayLike | Value, /
    ) -> SparseSoftmaxCrossEntropyWithLogits[IsSet, _B]:
        """Floats, with the classes on the last axis. The function takes integers and lists as float64."""

    def labels(
        self: SparseSoftmaxCrossEntropyWithLogits[_A, NoLabels], value: _ArrayLike | Value, /
    ) -> SparseSoftmaxCrossEntropyWithLogits[_A, IsSet]:
        """The class of each row, counting from 0: integers. Or floats of the features' shape: the probability of each class."""

    def ignore_index(self, value: SupportsIndex, /) -> Self:
        """A row with this label has a loss and gradient of 0, whatever it holds."""

    def label_smoothing(self, value: SupportsFloat, /) -> Self:
        """The share of each label, from 0 to 1, that is spread evenly over all classes."""

    def build(
        self: SparseSoftmaxCrossEntropyWithLogits[IsSet, IsSet],
    ) -> SparseSoftmaxCrossEntropyWithLogitsInst:
        """Check everything and return the operation, without computing."""

    def call(self: SparseSoftmaxCrossEntropyWithLogits[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class SparseSoftmaxCrossEntropyWithLogitsInst(Operation):
    """A built SparseSoftmaxCrossEntropyWithLogits: The cross-entropy of each row of logits with its label, and its gradient.

    Returns (loss, backprop): -log_softmax at the label, and softmax less 1 at the label.
    With probabilities p, they are -sum(p * log_softmax) and sum(p) * softmax - p, and a
    class of probability 0 adds nothing to the loss, even at -inf.
    """

    @classmethod
    def builder(cls) -> SparseSoftmaxCrossEntropyWithLogits[NoFeatures, NoLabels]:
        """Return a builder with nothing set."""

    def features(self) -> Input:
        """Floats, with the classes on the last axis. The function takes integers and lists as float64.

        Returns its Input, or None if it is absent.
        """

    def labels(self) -> Input:
        """The class of each row, counting from 0: integers. Or floats of the features' shape: the probability of each class.

        Returns its Input, or None if it is absent.
        """

    def ignore_index(self) -> int | None:
        """A row with this label has a loss and gradient of 0, whatever it holds.

        Returns its value, or None if it is absent.
        """

    def label_smoothing(self) -> float | None:
        """The share of each label, from 0 to 1, that is spread evenly over all classes.

        Returns its value, or None if it is absent.
        """

    def loss(self) -> Value:
        """Has the features' dtype, and an element for each row.

        Returns its Value, or None if it is absent.
        """

    def backprop(self) -> Value:
        """The gradient of each row's loss with respect to that row.

        Returns its Value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> tuple[NDArray[Any], NDArray[Any]]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def softmax_cross_entropy(
    logits: NDArray[_Float],
    labels: _ArrayLike,
    *,
    ignore_index: SupportsIndex | None = None,
    label_smoothing: SupportsFloat = 0.0,
) -> tuple[NDArray[_Float], NDArray[_Float]]:
    """The cross-entropy of each row of logits with its label, and its gradient.

    Returns (loss, backprop): -log_softmax at the label, and softmax less 1 at the label.
    With probabilities p, they are -sum(p * log_softmax) and sum(p) * softmax - p, and a
    class of probability 0 adds nothing to the loss, even at -inf.

    Parameters
    ----------
    logits
        Floats, with the classes on the last axis. The function takes integers and lists as float64.
    labels
        The class of each row, counting from 0: integers. Or floats of the features' shape: the probability of each class.
    ignore_index
        A row with this label has a loss and gradient of 0, whatever it holds.
    label_smoothing
        The share of each label, from 0 to 1, that is spread evenly over all classes.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> loss, backprop = to.softmax_cross_entropy([[0, 0]], [1])
    >>> loss.round(3), backprop
    (array([0.693]), array([[ 0.5, -0.5]]))
    """

@overload
def softmax_cross_entropy(
    logits: _Promoted,
    labels: _ArrayLike,
    *,
    ignore_index: SupportsIndex | None = None,
    label_smoothing: SupportsFloat = 0.0,
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The cross-entropy of each row of logits with its label, and its gradient.

    Returns (loss, backprop): -log_softmax at the label, and softmax less 1 at the label.
    With probabilities p, they are -sum(p * log_softmax) and sum(p) * softmax - p, and a
    class of probability 0 adds nothing to the loss, even at -inf.

    Parameters
    ----------
    logits
        Floats, with the classes on the last axis. The function takes integers and lists as float64.
    labels
        The class of each row, counting from 0: integers. Or floats of the features' shape: the probability of each class.
    ignore_index
        A row with this label has a loss and gradient of 0, whatever it holds.
    label_smoothing
        The share of each label, from 0 to 1, that is spread evenly over all classes.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> loss, backprop = to.softmax_cross_entropy([[0, 0]], [1])
    >>> loss.round(3), backprop
    (array([0.693]), array([[ 0.5, -0.5]]))
    """

@overload
def softmax_cross_entropy(
    logits: NDArray[_Scalar],
    labels: _ArrayLike,
    *,
    ignore_index: SupportsIndex | None = None,
    label_smoothing: SupportsFloat = 0.0,
) -> tuple[NDArray[_Scalar], NDArray[_Scalar]]:
    """The cross-entropy of each row of logits with its label, and its gradient.

    Returns (loss, backprop): -log_softmax at the label, and softmax less 1 at the label.
    With probabilities p, they are -sum(p * log_softmax) and sum(p) * softmax - p, and a
    class of probability 0 adds nothing to the loss, even at -inf.

    Parameters
    ----------
    logits
        Floats, with the classes on the last axis. The function takes integers and lists as float64.
    labels
        The class of each row, counting from 0: integers. Or floats of the features' shape: the probability of each class.
    ignore_index
        A row with this label has a loss and gradient of 0, whatever it holds.
    label_smoothing
        The share of each label, from 0 to 1, that is spread evenly over all classes.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> loss, backprop = to.softmax_cross_entropy([[0, 0]], [1])
    >>> loss.round(3), backprop
    (array([0.693]), array([[ 0.5, -0.5]]))
    """

@overload
def softmax_cross_entropy(
    logits: _ArrayLike,
    labels: _ArrayLike,
    *,
    ignore_index: SupportsIndex | None = None,
    label_smoothing: SupportsFloat = 0.0,
) -> tuple[NDArray[Any], NDArray[Any]]:
    """The cross-entropy of each row of logits with its label, and its gradient.

    Returns (loss, backprop): -log_softmax at the label, and softmax less 1 at the label.
    With probabilities p, they are -sum(p * log_softmax) and sum(p) * softmax - p, and a
    class of probability 0 adds nothing to the loss, even at -inf.

    Parameters
    ----------
    logits
        Floats, with the classes on the last axis. The function takes integers and lists as float64.
    labels
        The class of each row, counting from 0: integers. Or floats of the features' shape: the probability of each class.
    ignore_index
        A row with this label has a loss and gradient of 0, whatever it holds.
    label_smoothing
        The share of each label, from 0 to 1, that is spread evenly over all classes.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> loss, backprop = to.softmax_cross_entropy([[0, 0]], [1])
    >>> loss.round(3), backprop
    (array([0.693]), array([[ 0.5, -0.5]]))
    """

@overload
def softmax_cross_entropy(
    logits: _ArrayLike | Value,
    labels: _ArrayLike | Value,
    *,
    ignore_index: SupportsIndex | None = None,
    label_smoothing: SupportsFloat = 0.0,
) -> tuple[Value, Value]:
    """The cross-entropy of each row of logits with its label, and its gradient.

    Returns (loss, backprop): -log_softmax at the label, and softmax less 1 at the label.
    With probabilities p, they are -sum(p * log_softmax) and sum(p) * softmax - p, and a
    class of probability 0 adds nothing to the loss, even at -inf.

    Parameters
    ----------
    logits
        Floats, with the classes on the last axis. The function takes integers and lists as float64.
    labels
        The class of each row, counting from 0: integers. Or floats of the features' shape: the probability of each class.
    ignore_index
        A row with this label has a loss and gradient of 0, whatever it holds.
    label_smoothing
        The share of each label, from 0 to 1, that is spread evenly over all classes.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> loss, backprop = to.softmax_cross_entropy([[0, 0]], [1])
    >>> loss.round(3), backprop
    (array([0.693]), array([[ 0.5, -0.5]]))
    """

@final
class SoftmaxGrad(_Builder, Generic[_A, _B]):
    """Builds a SoftmaxGrad: The gradient of softmax with respect to its input: y * (grad - sum(grad * y)).

    A place where y is 0 contributes nothing, whatever grad holds there. If the softmax had a
    scale, multiply the result by it.

    Each setter returns a new builder.

    y (required)
        The softmax's result: floats.
    grad (required)
        The gradient of y, with its shape and dtype.
    axis (optional)
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> SoftmaxGrad[NoY, NoGrad]: ...
    def y(self: SoftmaxGrad[NoY, _B], value: _ArrayLike | Value, /) -> SoftmaxGrad[IsSet, _B]:
        """The softmax's result: floats."""

    def grad(self: SoftmaxGrad[_A, NoGrad], value: _ArrayLike | Value, /) -> SoftmaxGrad[_A, IsSet]:
        """The gradient of y, with its shape and dtype."""

    def axis(self, value: SupportsIndex | _Ints | None, /) -> Self:
        """An axis, a tuple of axes, or None for all. A negative one counts from the end."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: SoftmaxGrad[IsSet, IsSet]) -> SoftmaxGradInst:
        """Check everything and return the operation, without computing."""

    def call(self: SoftmaxGrad[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class SoftmaxGradInst(Operation):
    """A built SoftmaxGrad: The gradient of softmax with respect to its input: y * (grad - sum(grad * y)).

    A place where y is 0 contributes nothing, whatever grad holds there. If the softmax had a
    scale, multiply the result by it.
    """

    @classmethod
    def builder(cls) -> SoftmaxGrad[NoY, NoGrad]:
        """Return a builder with nothing set."""

    def y(self) -> Input:
        """The softmax's result: floats.

        Returns its Input, or None if it is absent.
        """

    def grad(self) -> Input:
        """The gradient of y, with its shape and dtype.

        Returns its Input, or None if it is absent.
        """

    def axis(self) -> int | list[int] | None:
        """An axis, a tuple of axes, or None for all. A negative one counts from the end.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def output(self) -> Value:
        """Has y's shape and dtype.

        Returns its Value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def softmax_grad(
    y: _ArrayLike, grad: _ArrayLike, axis: SupportsIndex | _Ints | None = -1, *, out: _Out
) -> _Out:
    """The gradient of softmax with respect to its input: y * (grad - sum(grad * y)).

    A place where y is 0 contributes nothing, whatever grad holds there. If the softmax had a
    scale, multiply the result by it.

    Parameters
    ----------
    y
        The softmax's result: floats.
    grad
        The gradient of y, with its shape and dtype.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.softmax_grad(np.array([0.5, 0.5]), np.array([1.0, 0.0]))
    array([ 0.25, -0.25])
    """

@overload
def softmax_grad(
    y: NDArray[_Scalar],
    grad: _ArrayLike,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    out: None = None,
) -> NDArray[_Scalar]:
    """The gradient of softmax with respect to its input: y * (grad - sum(grad * y)).

    A place where y is 0 contributes nothing, whatever grad holds there. If the softmax had a
    scale, multiply the result by it.

    Parameters
    ----------
    y
        The softmax's result: floats.
    grad
        The gradient of y, with its shape and dtype.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.softmax_grad(np.array([0.5, 0.5]), np.array([1.0, 0.0]))
    array([ 0.25, -0.25])
    """

@overload
def softmax_grad(
    y: _ArrayLike, grad: _ArrayLike, axis: SupportsIndex | _Ints | None = -1, *, out: None = None
) -> NDArray[Any]:
    """The gradient of softmax with respect to its input: y * (grad - sum(grad * y)).

    A place where y is 0 contributes nothing, whatever grad holds there. If the softmax had a
    scale, multiply the result by it.

    Parameters
    ----------
    y
        The softmax's result: floats.
    grad
        The gradient of y, with its shape and dtype.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.softmax_grad(np.array([0.5, 0.5]), np.array([1.0, 0.0]))
    array([ 0.25, -0.25])
    """

@overload
def softmax_grad(
    y: _ArrayLike | Value,
    grad: _ArrayLike | Value,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    out: None = None,
) -> Value:
    """The gradient of softmax with respect to its input: y * (grad - sum(grad * y)).

    A place where y is 0 contributes nothing, whatever grad holds there. If the softmax had a
    scale, multiply the result by it.

    Parameters
    ----------
    y
        The softmax's result: floats.
    grad
        The gradient of y, with its shape and dtype.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.softmax_grad(np.array([0.5, 0.5]), np.array([1.0, 0.0]))
    array([ 0.25, -0.25])
    """

@final
class AvgPool2dOperationBuilder(_Builder, Generic[_A, _B, _C, _D, _E, _F]):
    """Builds a tosa.avg_pool2d: The mean of each window over height and width.

    Padding is not counted. Integer results are TOSA's, bit for bit.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input (required)
        Images of floats, or of integers of 8 or 16 bits. The function converts wider integers, bool and lists to float64.
    kernel (required)
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride (required)
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad (required)
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    acc_type (required)
        The type of the sums: int32 for integers, float64 for float64, else float32. float16 is allowed for float16, but still summed in float32.
    quantization_info (optional)
        The zero points of int8 or uint8 data: QuantizationInfo(input_zp, output_zp) or a pair.
    layout (optional)
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    crop (optional)
        Drop the rows and columns that no window covers, as the function does. TOSA refuses them.
    pad_mode (optional)
        'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'.
    ceil_mode (optional)
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad (optional)
        Count the padding in each divisor, as PyTorch does by default.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(
        cls,
    ) -> AvgPool2dOperationBuilder[NoOutput, NoInput, NoKernel, NoStride, NoPad, NoAccType]: ...
    def output(
        self: AvgPool2dOperationBuilder[NoOutput, _B, _C, _D, _E, _F],
        value: TensorType | DTypeLike,
        /,
    ) -> AvgPool2dOperationBuilder[IsSet, _B, _C, _D, _E, _F]:
        """The result's type."""

    def input(
        self: AvgPool2dOperationBuilder[_A, NoInput, _C, _D, _E, _F], value: _ArrayLike | Value, /
    ) -> AvgPool2dOperationBuilder[_A, IsSet, _C, _D, _E, _F]:
        """Images of floats, or of integers of 8 or 16 bits. The function converts wider integers, bool and lists to float64."""

    def kernel(
        self: AvgPool2dOperationBuilder[_A, _B, NoKernel, _D, _E, _F], value: _Ints, /
    ) -> AvgPool2dOperationBuilder[_A, _B, IsSet, _D, _E, _F]:
        """The window's (height, width). The function also takes an int, or None for the whole of each image."""

    def stride(
        self: AvgPool2dOperationBuilder[_A, _B, _C, NoStride, _E, _F], value: _Ints, /
    ) -> AvgPool2dOperationBuilder[_A, _B, _C, IsSet, _E, _F]:
        """The step between windows, (y, x). The function also takes an int, and defaults to the kernel."""

    def pad(
        self: AvgPool2dOperationBuilder[_A, _B, _C, _D, NoPad, _F], value: _Ints, /
    ) -> AvgPool2dOperationBuilder[_A, _B, _C, _D, IsSet, _F]:
        """(top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'."""

    def acc_type(
        self: AvgPool2dOperationBuilder[_A, _B, _C, _D, _E, NoAccType], value: DTypeLike, /
    ) -> AvgPool2dOperationBuilder[_A, _B, _C, _D, _E, IsSet]:
        """The type of the sums: int32 for integers, float64 for float64, else float32. float16 is allowed for float16, but still summed in float32."""

    def quantization_info(self, value: QuantizationInfo | _Ints | Sequence[_Ints], /) -> Self:
        """The zero points of int8 or uint8 data: QuantizationInfo(input_zp, output_zp) or a pair."""

    def layout(self, value: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"], /) -> Self:
        """The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image."""

    def crop(self, value: bool | np.bool_, /) -> Self:
        """Drop the rows and columns that no window covers, as the function does. TOSA refuses them."""

    def pad_mode(self, value: Literal["explicit", "same"], /) -> Self:
        """'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'."""

    def ceil_mode(self, value: bool | np.bool_, /) -> Self:
        """Give leftover rows and columns a last, partial window, as PyTorch does."""

    def count_include_pad(self, value: bool | np.bool_, /) -> Self:
        """Count the padding in each divisor, as PyTorch does by default."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(
        self: AvgPool2dOperationBuilder[IsSet, IsSet, IsSet, IsSet, IsSet, IsSet],
    ) -> AvgPool2dOperation:
        """Check everything and return the operation, without computing."""

    def call(self: AvgPool2dOperationBuilder[IsSet, IsSet, IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class AvgPool2dOperation(Operation):
    """A built tosa.avg_pool2d: The mean of each window over height and width.

    Padding is not counted. Integer results are TOSA's, bit for bit.
    """

    @classmethod
    def builder(
        cls,
    ) -> AvgPool2dOperationBuilder[NoOutput, NoInput, NoKernel, NoStride, NoPad, NoAccType]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """Images of floats, or of integers of 8 or 16 bits. The function converts wider integers, bool and lists to float64.

        Returns its Input, or None if it is absent.
        """

    def kernel(self) -> list[int]:
        """The window's (height, width). The function also takes an int, or None for the whole of each image.

        Returns its value, or None if it is absent.
        """

    def stride(self) -> list[int]:
        """The step between windows, (y, x). The function also takes an int, and defaults to the kernel.

        Returns its value, or None if it is absent.
        """

    def pad(self) -> list[int]:
        """(top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.

        Returns its value, or None if it is absent.
        """

    def acc_type(self) -> np.dtype[Any]:
        """The type of the sums: int32 for integers, float64 for float64, else float32. float16 is allowed for float16, but still summed in float32.

        Returns its value, or None if it is absent.
        """

    def quantization_info(self) -> list[int] | None:
        """The zero points of int8 or uint8 data: QuantizationInfo(input_zp, output_zp) or a pair.

        Returns its value, or None if it is absent.
        """

    def layout(self) -> str | None:
        """The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.

        Returns its value, or None if it is absent.
        """

    def crop(self) -> bool | None:
        """Drop the rows and columns that no window covers, as the function does. TOSA refuses them.

        Returns its value, or None if it is absent.
        """

    def pad_mode(self) -> str | None:
        """'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'.

        Returns its value, or None if it is absent.
        """

    def ceil_mode(self) -> bool | None:
        """Give leftover rows and columns a last, partial window, as PyTorch does.

        Returns its value, or None if it is absent.
        """

    def count_include_pad(self) -> bool | None:
        """Count the padding in each divisor, as PyTorch does by default.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def avg_pool2d(
    x: _ArrayLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    count_include_pad: bool | np.bool_ = False,
    quantization_info: QuantizationInfo | _Ints | Sequence[_Ints] | None = None,
    out: _Out,
) -> _Out:
    """The mean of each window over height and width.

    Padding is not counted. Integer results are TOSA's, bit for bit.

    Parameters
    ----------
    x
        Images of floats, or of integers of 8 or 16 bits. The function converts wider integers, bool and lists to float64.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad
        Count the padding in each divisor, as PyTorch does by default.
    quantization_info
        The zero points of int8 or uint8 data: QuantizationInfo(input_zp, output_zp) or a pair.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.avg_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))
    array([[ 3, -3]], dtype=int8)
    """

@overload
def avg_pool2d(
    x: NDArray[_Narrow],
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    count_include_pad: bool | np.bool_ = False,
    quantization_info: QuantizationInfo | _Ints | Sequence[_Ints] | None = None,
    out: None = None,
) -> NDArray[_Narrow]:
    """The mean of each window over height and width.

    Padding is not counted. Integer results are TOSA's, bit for bit.

    Parameters
    ----------
    x
        Images of floats, or of integers of 8 or 16 bits. The function converts wider integers, bool and lists to float64.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad
        Count the padding in each divisor, as PyTorch does by default.
    quantization_info
        The zero points of int8 or uint8 data: QuantizationInfo(input_zp, output_zp) or a pair.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.avg_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))
    array([[ 3, -3]], dtype=int8)
    """

@overload
def avg_pool2d(
    x: _Promoted,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    count_include_pad: bool | np.bool_ = False,
    quantization_info: QuantizationInfo | _Ints | Sequence[_Ints] | None = None,
    out: None = None,
) -> NDArray[np.float64]:
    """The mean of each window over height and width.

    Padding is not counted. Integer results are TOSA's, bit for bit.

    Parameters
    ----------
    x
        Images of floats, or of integers of 8 or 16 bits. The function converts wider integers, bool and lists to float64.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad
        Count the padding in each divisor, as PyTorch does by default.
    quantization_info
        The zero points of int8 or uint8 data: QuantizationInfo(input_zp, output_zp) or a pair.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.avg_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))
    array([[ 3, -3]], dtype=int8)
    """

@overload
def avg_pool2d(
    x: NDArray[_Scalar],
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    count_include_pad: bool | np.bool_ = False,
    quantization_info: QuantizationInfo | _Ints | Sequence[_Ints] | None = None,
    out: None = None,
) -> NDArray[_Scalar]:
    """The mean of each window over height and width.

    Padding is not counted. Integer results are TOSA's, bit for bit.

    Parameters
    ----------
    x
        Images of floats, or of integers of 8 or 16 bits. The function converts wider integers, bool and lists to float64.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad
        Count the padding in each divisor, as PyTorch does by default.
    quantization_info
        The zero points of int8 or uint8 data: QuantizationInfo(input_zp, output_zp) or a pair.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.avg_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))
    array([[ 3, -3]], dtype=int8)
    """

@overload
def avg_pool2d(
    x: _ArrayLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    count_include_pad: bool | np.bool_ = False,
    quantization_info: QuantizationInfo | _Ints | Sequence[_Ints] | None = None,
    out: None = None,
) -> NDArray[Any]:
    """The mean of each window over height and width.

    Padding is not counted. Integer results are TOSA's, bit for bit.

    Parameters
    ----------
    x
        Images of floats, or of integers of 8 or 16 bits. The function converts wider integers, bool and lists to float64.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad
        Count the padding in each divisor, as PyTorch does by default.
    quantization_info
        The zero points of int8 or uint8 data: QuantizationInfo(input_zp, output_zp) or a pair.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.avg_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))
    array([[ 3, -3]], dtype=int8)
    """

@overload
def avg_pool2d(
    x: _ArrayLike | Value,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    count_include_pad: bool | np.bool_ = False,
    quantization_info: QuantizationInfo | _Ints | Sequence[_Ints] | None = None,
    out: None = None,
) -> Value:
    """The mean of each window over height and width.

    Padding is not counted. Integer results are TOSA's, bit for bit.

    Parameters
    ----------
    x
        Images of floats, or of integers of 8 or 16 bits. The function converts wider integers, bool and lists to float64.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad
        Count the padding in each divisor, as PyTorch does by default.
    quantization_info
        The zero points of int8 or uint8 data: QuantizationInfo(input_zp, output_zp) or a pair.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.avg_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))
    array([[ 3, -3]], dtype=int8)
    """

@final
class MaxPool2dOperationBuilder(_Builder, Generic[_A, _B, _C, _D, _E]):
    """Builds a tosa.max_pool2d: The maximum of each window over height and width.

    Padding never takes part.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input (required)
        Images of floats, integers or bool.
    kernel (required)
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride (required)
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad (required)
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    nan_mode (optional)
        'PROPAGATE' gives NaN if any cell is NaN, 'IGNORE' only if all are.
    layout (optional)
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    crop (optional)
        Drop the rows and columns that no window covers, as the function does. TOSA refuses them.
    pad_mode (optional)
        'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'.
    ceil_mode (optional)
        Give leftover rows and columns a last, partial window, as PyTorch does.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> MaxPool2dOperationBuilder[NoOutput, NoInput, NoKernel, NoStride, NoPad]: ...
    def output(
        self: MaxPool2dOperationBuilder[NoOutput, _B, _C, _D, _E], value: TensorType | DTypeLike, /
    ) -> MaxPool2dOperationBuilder[IsSet, _B, _C, _D, _E]:
        """The result's type."""

    def input(
        self: MaxPool2dOperationBuilder[_A, NoInput, _C, _D, _E], value: _ArrayLike | Value, /
    ) -> MaxPool2dOperationBuilder[_A, IsSet, _C, _D, _E]:
        """Images of floats, integers or bool."""

    def kernel(
        self: MaxPool2dOperationBuilder[_A, _B, NoKernel, _D, _E], value: _Ints, /
    ) -> MaxPool2dOperationBuilder[_A, _B, IsSet, _D, _E]:
        """The window's (height, width). The function also takes an int, or None for the whole of each image."""

    def stride(
        self: MaxPool2dOperationBuilder[_A, _B, _C, NoStride, _E], value: _Ints, /
    ) -> MaxPool2dOperationBuilder[_A, _B, _C, IsSet, _E]:
        """The step between windows, (y, x). The function also takes an int, and defaults to the kernel."""

    def pad(
        self: MaxPool2dOperationBuilder[_A, _B, _C, _D, NoPad], value: _Ints, /
    ) -> MaxPool2dOperationBuilder[_A, _B, _C, _D, IsSet]:
        """(top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'."""

    def nan_mode(self, value: Literal["PROPAGATE", "IGNORE"], /) -> Self:
        """'PROPAGATE' gives NaN if any cell is NaN, 'IGNORE' only if all are."""

    def layout(self, value: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"], /) -> Self:
        """The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image."""

    def crop(self, value: bool | np.bool_, /) -> Self:
        """Drop the rows and columns that no window covers, as the function does. TOSA refuses them."""

    def pad_mode(self, value: Literal["explicit", "same"], /) -> Self:
        """'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'."""

    def ceil_mode(self, value: bool | np.bool_, /) -> Self:
        """Give leftover rows and columns a last, partial window, as PyTorch does."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(
        self: MaxPool2dOperationBuilder[IsSet, IsSet, IsSet, IsSet, IsSet],
    ) -> MaxPool2dOperation:
        """Check everything and return the operation, without computing."""

    def call(self: MaxPool2dOperationBuilder[IsSet, IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class MaxPool2dOperation(Operation):
    """A built tosa.max_pool2d: The maximum of each window over height and width.

    Padding never takes part.
    """

    @classmethod
    def builder(cls) -> MaxPool2dOperationBuilder[NoOutput, NoInput, NoKernel, NoStride, NoPad]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """Images of floats, integers or bool.

        Returns its Input, or None if it is absent.
        """

    def kernel(self) -> list[int]:
        """The window's (height, width). The function also takes an int, or None for the whole of each image.

        Returns its value, or None if it is absent.
        """

    def stride(self) -> list[int]:
        """The step between windows, (y, x). The function also takes an int, and defaults to the kernel.

        Returns its value, or None if it is absent.
        """

    def pad(self) -> list[int]:
        """(top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.

        Returns its value, or None if it is absent.
        """

    def nan_mode(self) -> str:
        """'PROPAGATE' gives NaN if any cell is NaN, 'IGNORE' only if all are.

        Returns its value, or None if it is absent.
        """

    def layout(self) -> str | None:
        """The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.

        Returns its value, or None if it is absent.
        """

    def crop(self) -> bool | None:
        """Drop the rows and columns that no window covers, as the function does. TOSA refuses them.

        Returns its value, or None if it is absent.
        """

    def pad_mode(self) -> str | None:
        """'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'.

        Returns its value, or None if it is absent.
        """

    def ceil_mode(self) -> bool | None:
        """Give leftover rows and columns a last, partial window, as PyTorch does.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def max_pool2d(
    x: _ArrayLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    out: _Out,
) -> _Out:
    """The maximum of each window over height and width.

    Padding never takes part.

    Parameters
    ----------
    x
        Images of floats, integers or bool.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    nan_mode
        'PROPAGATE' gives NaN if any cell is NaN, 'IGNORE' only if all are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.max_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))
    array([[ 3, -2]], dtype=int8)
    """

@overload
def max_pool2d(
    x: NDArray[_Scalar],
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    out: None = None,
) -> NDArray[_Scalar]:
    """The maximum of each window over height and width.

    Padding never takes part.

    Parameters
    ----------
    x
        Images of floats, integers or bool.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    nan_mode
        'PROPAGATE' gives NaN if any cell is NaN, 'IGNORE' only if all are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.max_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))
    array([[ 3, -2]], dtype=int8)
    """

@overload
def max_pool2d(
    x: _ArrayLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    out: None = None,
) -> NDArray[Any]:
    """The maximum of each window over height and width.

    Padding never takes part.

    Parameters
    ----------
    x
        Images of floats, integers or bool.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    nan_mode
        'PROPAGATE' gives NaN if any cell is NaN, 'IGNORE' only if all are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.max_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))
    array([[ 3, -2]], dtype=int8)
    """

@overload
def max_pool2d(
    x: _ArrayLike | Value,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    out: None = None,
) -> Value:
    """The maximum of each window over height and width.

    Padding never takes part.

    Parameters
    ----------
    x
        Images of floats, integers or bool.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    nan_mode
        'PROPAGATE' gives NaN if any cell is NaN, 'IGNORE' only if all are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.max_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))
    array([[ 3, -2]], dtype=int8)
    """

@final
class AvgPoolGrad(_Builder, Generic[_A, _B, _C, _D, _E]):
    """Builds a AvgPoolGrad: The gradient of avg_pool2d with respect to its input.

    Each window's gradient is shared equally among its cells.

    Each setter returns a new builder.

    grad (required)
        The gradient of the pooling's result: floats.
    input_shape (required)
        The shape of the pooling's input. A batch or channel extent of None is grad's.
    kernel (required)
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride (required)
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad (required)
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout (optional)
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    crop (optional)
        Drop the rows and columns that no window covers, as the function does. TOSA refuses them.
    pad_mode (optional)
        'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'.
    ceil_mode (optional)
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad (optional)
        Count the padding in each divisor, as PyTorch does by default.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> AvgPoolGrad[NoGrad, NoInputShape, NoKernel, NoStride, NoPad]: ...
    def grad(
        self: AvgPoolGrad[NoGrad, _B, _C, _D, _E], value: _ArrayLike | Value, /
    ) -> AvgPoolGrad[IsSet, _B, _C, _D, _E]:
        """The gradient of the pooling's result: floats."""

    def input_shape(
        self: AvgPoolGrad[_A, NoInputShape, _C, _D, _E], value: _ShapeLike, /
    ) -> AvgPoolGrad[_A, IsSet, _C, _D, _E]:
        """The shape of the pooling's input. A batch or channel extent of None is grad's."""

    def kernel(
        self: AvgPoolGrad[_A, _B, NoKernel, _D, _E], value: _Ints, /
    ) -> AvgPoolGrad[_A, _B, IsSet, _D, _E]:
        """The window's (height, width). The function also takes an int, or None for the whole of each image."""

    def stride(
        self: AvgPoolGrad[_A, _B, _C, NoStride, _E], value: _Ints, /
    ) -> AvgPoolGrad[_A, _B, _C, IsSet, _E]:
        """The step between windows, (y, x). The function also takes an int, and defaults to the kernel."""

    def pad(
        self: AvgPoolGrad[_A, _B, _C, _D, NoPad], value: _Ints, /
    ) -> AvgPoolGrad[_A, _B, _C, _D, IsSet]:
        """(top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'."""

    def layout(self, value: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"], /) -> Self:
        """The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image."""

    def crop(self, value: bool | np.bool_, /) -> Self:
        """Drop the rows and columns that no window covers, as the function does. TOSA refuses them."""

    def pad_mode(self, value: Literal["explicit", "same"], /) -> Self:
        """'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'."""

    def ceil_mode(self, value: bool | np.bool_, /) -> Self:
        """Give leftover rows and columns a last, partial window, as PyTorch does."""

    def count_include_pad(self, value: bool | np.bool_, /) -> Self:
        """Count the padding in each divisor, as PyTorch does by default."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: AvgPoolGrad[IsSet, IsSet, IsSet, IsSet, IsSet]) -> AvgPoolGradInst:
        """Check everything and return the operation, without computing."""

    def call(self: AvgPoolGrad[IsSet, IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class AvgPoolGradInst(Operation):
    """A built AvgPoolGrad: The gradient of avg_pool2d with respect to its input.

    Each window's gradient is shared equally among its cells.
    """

    @classmethod
    def builder(cls) -> AvgPoolGrad[NoGrad, NoInputShape, NoKernel, NoStride, NoPad]:
        """Return a builder with nothing set."""

    def grad(self) -> Input:
        """The gradient of the pooling's result: floats.

        Returns its Input, or None if it is absent.
        """

    def input_shape(self) -> Shape:
        """The shape of the pooling's input. A batch or channel extent of None is grad's.

        Returns its value, or None if it is absent.
        """

    def kernel(self) -> list[int]:
        """The window's (height, width). The function also takes an int, or None for the whole of each image.

        Returns its value, or None if it is absent.
        """

    def stride(self) -> list[int]:
        """The step between windows, (y, x). The function also takes an int, and defaults to the kernel.

        Returns its value, or None if it is absent.
        """

    def pad(self) -> list[int]:
        """(top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.

        Returns its value, or None if it is absent.
        """

    def layout(self) -> str | None:
        """The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.

        Returns its value, or None if it is absent.
        """

    def crop(self) -> bool | None:
        """Drop the rows and columns that no window covers, as the function does. TOSA refuses them.

        Returns its value, or None if it is absent.
        """

    def pad_mode(self) -> str | None:
        """'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'.

        Returns its value, or None if it is absent.
        """

    def ceil_mode(self) -> bool | None:
        """Give leftover rows and columns a last, partial window, as PyTorch does.

        Returns its value, or None if it is absent.
        """

    def count_include_pad(self) -> bool | None:
        """Count the padding in each divisor, as PyTorch does by default.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def output(self) -> Value:
        """Has input_shape and grad's dtype.

        Returns its Value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def avg_pool2d_grad(
    grad: _ArrayLike,
    input_shape: _ShapeLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    count_include_pad: bool | np.bool_ = False,
    out: _Out,
) -> _Out:
    """The gradient of avg_pool2d with respect to its input.

    Each window's gradient is shared equally among its cells.

    Parameters
    ----------
    grad
        The gradient of the pooling's result: floats.
    input_shape
        The shape of the pooling's input. A batch or channel extent of None is grad's.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad
        Count the padding in each divisor, as PyTorch does by default.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.avg_pool2d_grad(np.array([[2.0, 6.0]]), (1, 4), (1, 2))
    array([[1., 1., 3., 3.]])
    """

@overload
def avg_pool2d_grad(
    grad: NDArray[_Scalar],
    input_shape: _ShapeLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    count_include_pad: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[_Scalar]:
    """The gradient of avg_pool2d with respect to its input.

    Each window's gradient is shared equally among its cells.

    Parameters
    ----------
    grad
        The gradient of the pooling's result: floats.
    input_shape
        The shape of the pooling's input. A batch or channel extent of None is grad's.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad
        Count the padding in each divisor, as PyTorch does by default.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.avg_pool2d_grad(np.array([[2.0, 6.0]]), (1, 4), (1, 2))
    array([[1., 1., 3., 3.]])
    """

@overload
def avg_pool2d_grad(
    grad: _ArrayLike,
    input_shape: _ShapeLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    count_include_pad: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[Any]:
    """The gradient of avg_pool2d with respect to its input.

    Each window's gradient is shared equally among its cells.

    Parameters
    ----------
    grad
        The gradient of the pooling's result: floats.
    input_shape
        The shape of the pooling's input. A batch or channel extent of None is grad's.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad
        Count the padding in each divisor, as PyTorch does by default.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.avg_pool2d_grad(np.array([[2.0, 6.0]]), (1, 4), (1, 2))
    array([[1., 1., 3., 3.]])
    """

@overload
def avg_pool2d_grad(
    grad: _ArrayLike | Value,
    input_shape: _ShapeLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    count_include_pad: bool | np.bool_ = False,
    out: None = None,
) -> Value:
    """The gradient of avg_pool2d with respect to its input.

    Each window's gradient is shared equally among its cells.

    Parameters
    ----------
    grad
        The gradient of the pooling's result: floats.
    input_shape
        The shape of the pooling's input. A batch or channel extent of None is grad's.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad
        Count the padding in each divisor, as PyTorch does by default.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.avg_pool2d_grad(np.array([[2.0, 6.0]]), (1, 4), (1, 2))
    array([[1., 1., 3., 3.]])
    """

@final
class MaxPoolGrad(_Builder, Generic[_A, _B, _C, _D, _E]):
    """Builds a MaxPoolGrad: The gradient of max_pool2d with respect to its input.

    Each window's gradient goes to its first maximum, row by row, or to its first NaN.

    Each setter returns a new builder.

    input (required)
        The pooling's input: floats.
    grad (required)
        The gradient of the pooling's result, in the input's dtype.
    kernel (required)
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride (required)
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad (required)
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout (optional)
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    crop (optional)
        Drop the rows and columns that no window covers, as the function does. TOSA refuses them.
    pad_mode (optional)
        'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'.
    ceil_mode (optional)
        Give leftover rows and columns a last, partial window, as PyTorch does.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> MaxPoolGrad[NoInput, NoGrad, NoKernel, NoStride, NoPad]: ...
    def input(
        self: MaxPoolGrad[NoInput, _B, _C, _D, _E], value: _ArrayLike | Value, /
    ) -> MaxPoolGrad[IsSet, _B, _C, _D, _E]:
        """The pooling's input: floats."""

    def grad(
        self: MaxPoolGrad[_A, NoGrad, _C, _D, _E], value: _ArrayLike | Value, /
    ) -> MaxPoolGrad[_A, IsSet, _C, _D, _E]:
        """The gradient of the pooling's result, in the input's dtype."""

    def kernel(
        self: MaxPoolGrad[_A, _B, NoKernel, _D, _E], value: _Ints, /
    ) -> MaxPoolGrad[_A, _B, IsSet, _D, _E]:
        """The window's (height, width). The function also takes an int, or None for the whole of each image."""

    def stride(
        self: MaxPoolGrad[_A, _B, _C, NoStride, _E], value: _Ints, /
    ) -> MaxPoolGrad[_A, _B, _C, IsSet, _E]:
        """The step between windows, (y, x). The function also takes an int, and defaults to the kernel."""

    def pad(
        self: MaxPoolGrad[_A, _B, _C, _D, NoPad], value: _Ints, /
    ) -> MaxPoolGrad[_A, _B, _C, _D, IsSet]:
        """(top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'."""

    def layout(self, value: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"], /) -> Self:
        """The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image."""

    def crop(self, value: bool | np.bool_, /) -> Self:
        """Drop the rows and columns that no window covers, as the function does. TOSA refuses them."""

    def pad_mode(self, value: Literal["explicit", "same"], /) -> Self:
        """'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'."""

    def ceil_mode(self, value: bool | np.bool_, /) -> Self:
        """Give leftover rows and columns a last, partial window, as PyTorch does."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: MaxPoolGrad[IsSet, IsSet, IsSet, IsSet, IsSet]) -> MaxPoolGradInst:
        """Check everything and return the operation, without computing."""

    def call(self: MaxPoolGrad[IsSet, IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class MaxPoolGradInst(Operation):
    """A built MaxPoolGrad: The gradient of max_pool2d with respect to its input.

    Each window's gradient goes to its first maximum, row by row, or to its first NaN.
    """

    @classmethod
    def builder(cls) -> MaxPoolGrad[NoInput, NoGrad, NoKernel, NoStride, NoPad]:
        """Return a builder with nothing set."""

    def input(self) -> Input:
        """The pooling's input: floats.

        Returns its Input, or None if it is absent.
        """

    def grad(self) -> Input:
        """The gradient of the pooling's result, in the input's dtype.

        Returns its Input, or None if it is absent.
        """

    def kernel(self) -> list[int]:
        """The window's (height, width). The function also takes an int, or None for the whole of each image.

        Returns its value, or None if it is absent.
        """

    def stride(self) -> list[int]:
        """The step between windows, (y, x). The function also takes an int, and defaults to the kernel.

        Returns its value, or None if it is absent.
        """

    def pad(self) -> list[int]:
        """(top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.

        Returns its value, or None if it is absent.
        """

    def layout(self) -> str | None:
        """The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.

        Returns its value, or None if it is absent.
        """

    def crop(self) -> bool | None:
        """Drop the rows and columns that no window covers, as the function does. TOSA refuses them.

        Returns its value, or None if it is absent.
        """

    def pad_mode(self) -> str | None:
        """'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'.

        Returns its value, or None if it is absent.
        """

    def ceil_mode(self) -> bool | None:
        """Give leftover rows and columns a last, partial window, as PyTorch does.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def output(self) -> Value:
        """Has the input's shape and dtype.

        Returns its Value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def max_pool2d_grad(
    x: _ArrayLike,
    grad: _ArrayLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    out: _Out,
) -> _Out:
    """The gradient of max_pool2d with respect to its input.

    Each window's gradient goes to its first maximum, row by row, or to its first NaN.

    Parameters
    ----------
    x
        The pooling's input: floats.
    grad
        The gradient of the pooling's result, in the input's dtype.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.max_pool2d_grad(np.array([[1.0, 5.0, 4.0, 4.0]]), np.array([[2.0, 6.0]]), (1, 2))
    array([[0., 2., 6., 0.]])
    """

@overload
def max_pool2d_grad(
    x: NDArray[_Scalar],
    grad: _ArrayLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[_Scalar]:
    """The gradient of max_pool2d with respect to its input.

    Each window's gradient goes to its first maximum, row by row, or to its first NaN.

    Parameters
    ----------
    x
        The pooling's input: floats.
    grad
        The gradient of the pooling's result, in the input's dtype.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.max_pool2d_grad(np.array([[1.0, 5.0, 4.0, 4.0]]), np.array([[2.0, 6.0]]), (1, 2))
    array([[0., 2., 6., 0.]])
    """

@overload
def max_pool2d_grad(
    x: _ArrayLike,
    grad: _ArrayLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[Any]:
    """The gradient of max_pool2d with respect to its input.

    Each window's gradient goes to its first maximum, row by row, or to its first NaN.

    Parameters
    ----------
    x
        The pooling's input: floats.
    grad
        The gradient of the pooling's result, in the input's dtype.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.max_pool2d_grad(np.array([[1.0, 5.0, 4.0, 4.0]]), np.array([[2.0, 6.0]]), (1, 2))
    array([[0., 2., 6., 0.]])
    """

@overload
def max_pool2d_grad(
    x: _ArrayLike | Value,
    grad: _ArrayLike | Value,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    out: None = None,
) -> Value:
    """The gradient of max_pool2d with respect to its input.

    Each window's gradient goes to its first maximum, row by row, or to its first NaN.

    Parameters
    ----------
    x
        The pooling's input: floats.
    grad
        The gradient of the pooling's result, in the input's dtype.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.max_pool2d_grad(np.array([[1.0, 5.0, 4.0, 4.0]]), np.array([[2.0, 6.0]]), (1, 2))
    array([[0., 2., 6., 0.]])
    """

@final
class TensorClampBuilder(_Builder, Generic[_A, _B]):
    """Builds a clamp: Limit each element to the range from min to max.

    The result has the input's dtype, to which the bounds convert by value. NaN in the input
    or in a bound gives NaN.

    Each setter returns a new builder.

    min (optional)
        The lower bound: a number, or an array that broadcasts.
    max (optional)
        The upper bound. It wins where the two are crossed.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls, x: _ArrayLike | Value, /) -> TensorClampBuilder[NoMin, NoMax]: ...
    def min(
        self: TensorClampBuilder[NoMin, _B], value: _ArrayLike | Value, /
    ) -> TensorClampBuilder[IsSet, _B]:
        """The lower bound: a number, or an array that broadcasts."""

    def maybe_min(
        self: TensorClampBuilder[NoMin, _B], value: _ArrayLike | Value | None, /
    ) -> TensorClampBuilder[IsSet, _B]:
        """The lower bound: a number, or an array that broadcasts. None leaves it out."""

    def max(
        self: TensorClampBuilder[_A, NoMax], value: _ArrayLike | Value, /
    ) -> TensorClampBuilder[_A, IsSet]:
        """The upper bound. It wins where the two are crossed."""

    def maybe_max(
        self: TensorClampBuilder[_A, NoMax], value: _ArrayLike | Value | None, /
    ) -> TensorClampBuilder[_A, IsSet]:
        """The upper bound. It wins where the two are crossed. None leaves it out."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: TensorClampBuilder[Any, Any]) -> TensorClamp:
        """Check everything and return the operation, without computing."""

    def call(self: TensorClampBuilder[Any, Any]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class TensorClamp(Operation):
    """A built clamp: Limit each element to the range from min to max.

    The result has the input's dtype, to which the bounds convert by value. NaN in the input
    or in a bound gives NaN.
    """

    @classmethod
    def builder(cls, x: _ArrayLike | Value, /) -> TensorClampBuilder[NoMin, NoMax]:
        """Return a builder with only its input set."""

    def input(self) -> Input:
        """Floats or integers.

        Returns its Input, or None if it is absent.
        """

    def min(self) -> Input | None:
        """The lower bound: a number, or an array that broadcasts.

        Returns its Input, or None if it is absent.
        """

    def max(self) -> Input | None:
        """The upper bound. It wins where the two are crossed.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def result(self) -> Value:
        """Has the input's dtype, and the shape to which all three broadcast.

        Returns its Value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def clamp(
    x: _ArrayLike, min: _ArrayLike | None = None, max: _ArrayLike | None = None, *, out: _Out
) -> _Out:
    """Limit each element to the range from min to max.

    The result has the input's dtype, to which the bounds convert by value. NaN in the input
    or in a bound gives NaN.

    Parameters
    ----------
    x
        Floats or integers.
    min
        The lower bound: a number, or an array that broadcasts.
    max
        The upper bound. It wins where the two are crossed.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.clamp(np.array([0, 7, 255], np.uint8), -5, 100)
    array([  0,   7, 100], dtype=uint8)
    """

@overload
def clamp(
    x: NDArray[_Scalar],
    min: _ArrayLike | None = None,
    max: _ArrayLike | None = None,
    *,
    out: None = None,
) -> NDArray[_Scalar]:
    """Limit each element to the range from min to max.

    The result has the input's dtype, to which the bounds convert by value. NaN in the input
    or in a bound gives NaN.

    Parameters
    ----------
    x
        Floats or integers.
    min
        The lower bound: a number, or an array that broadcasts.
    max
        The upper bound. It wins where the two are crossed.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.clamp(np.array([0, 7, 255], np.uint8), -5, 100)
    array([  0,   7, 100], dtype=uint8)
    """

@overload
def clamp(
    x: _ArrayLike, min: _ArrayLike | None = None, max: _ArrayLike | None = None, *, out: None = None
) -> NDArray[Any]:
    """Limit each element to the range from min to max.

    The result has the input's dtype, to which the bounds convert by value. NaN in the input
    or in a bound gives NaN.

    Parameters
    ----------
    x
        Floats or integers.
    min
        The lower bound: a number, or an array that broadcasts.
    max
        The upper bound. It wins where the two are crossed.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.clamp(np.array([0, 7, 255], np.uint8), -5, 100)
    array([  0,   7, 100], dtype=uint8)
    """

@overload
def clamp(
    x: _ArrayLike | Value,
    min: _ArrayLike | Value | None = None,
    max: _ArrayLike | Value | None = None,
    *,
    out: None = None,
) -> Value:
    """Limit each element to the range from min to max.

    The result has the input's dtype, to which the bounds convert by value. NaN in the input
    or in a bound gives NaN.

    Parameters
    ----------
    x
        Floats or integers.
    min
        The lower bound: a number, or an array that broadcasts.
    max
        The upper bound. It wins where the two are crossed.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.clamp(np.array([0, 7, 255], np.uint8), -5, 100)
    array([  0,   7, 100], dtype=uint8)
    """

@final
class ClampGrad(_Builder, Generic[_A, _B, _C, _D]):
    """Builds a ClampGrad: The gradient of clamp with respect to its input.

    It is grad where min < x < max, and 0 elsewhere: at a bound too, so that min=0 gives ReLU's.
    An infinite bound is no bound.

    Each setter returns a new builder.

    input (required)
        The clamp's input: floats.
    grad (required)
        The gradient of the clamp's result, with the input's shape and dtype.
    min (optional)
        The lower bound: a number, or an array that broadcasts.
    max (optional)
        The upper bound. It wins where the two are crossed.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> ClampGrad[NoInput, NoGrad, NoMin, NoMax]: ...
    def input(
        self: ClampGrad[NoInput, _B, _C, _D], value: _ArrayLike | Value, /
    ) -> ClampGrad[IsSet, _B, _C, _D]:
        """The clamp's input: floats."""

    def grad(
        self: ClampGrad[_A, NoGrad, _C, _D], value: _ArrayLike | Value, /
    ) -> ClampGrad[_A, IsSet, _C, _D]:
        """The gradient of the clamp's result, with the input's shape and dtype."""

    def min(
        self: ClampGrad[_A, _B, NoMin, _D], value: _ArrayLike | Value, /
    ) -> ClampGrad[_A, _B, IsSet, _D]:
        """The lower bound: a number, or an array that broadcasts."""

    def maybe_min(
        self: ClampGrad[_A, _B, NoMin, _D], value: _ArrayLike | Value | None, /
    ) -> ClampGrad[_A, _B, IsSet, _D]:
        """The lower bound: a number, or an array that broadcasts. None leaves it out."""

    def max(
        self: ClampGrad[_A, _B, _C, NoMax], value: _ArrayLike | Value, /
    ) -> ClampGrad[_A, _B, _C, IsSet]:
        """The upper bound. It wins where the two are crossed."""

    def maybe_max(
        self: ClampGrad[_A, _B, _C, NoMax], value: _ArrayLike | Value | None, /
    ) -> ClampGrad[_A, _B, _C, IsSet]:
        """The upper bound. It wins where the two are crossed. None leaves it out."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: ClampGrad[IsSet, IsSet, Any, Any]) -> ClampGradInst:
        """Check everything and return the operation, without computing."""

    def call(self: ClampGrad[IsSet, IsSet, Any, Any]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ClampGradInst(Operation):
    """A built ClampGrad: The gradient of clamp with respect to its input.

    It is grad where min < x < max, and 0 elsewhere: at a bound too, so that min=0 gives ReLU's.
    An infinite bound is no bound.
    """

    @classmethod
    def builder(cls) -> ClampGrad[NoInput, NoGrad, NoMin, NoMax]:
        """Return a builder with nothing set."""

    def input(self) -> Input:
        """The clamp's input: floats.

        Returns its Input, or None if it is absent.
        """

    def grad(self) -> Input:
        """The gradient of the clamp's result, with the input's shape and dtype.

        Returns its Input, or None if it is absent.
        """

    def min(self) -> Input | None:
        """The lower bound: a number, or an array that broadcasts.

        Returns its Input, or None if it is absent.
        """

    def max(self) -> Input | None:
        """The upper bound. It wins where the two are crossed.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def output(self) -> Value:
        """Has the input's shape and dtype.

        Returns its Value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def clamp_grad(
    x: _ArrayLike,
    grad: _ArrayLike,
    min: _ArrayLike | None = None,
    max: _ArrayLike | None = None,
    *,
    out: _Out,
) -> _Out:
    """The gradient of clamp with respect to its input.

    It is grad where min < x < max, and 0 elsewhere: at a bound too, so that min=0 gives ReLU's.
    An infinite bound is no bound.

    Parameters
    ----------
    x
        The clamp's input: floats.
    grad
        The gradient of the clamp's result, with the input's shape and dtype.
    min
        The lower bound: a number, or an array that broadcasts.
    max
        The upper bound. It wins where the two are crossed.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.clamp_grad(np.array([-1.0, 0.0, 2.0]), np.full(3, 5.0), min=0)
    array([0., 0., 5.])
    """

@overload
def clamp_grad(
    x: NDArray[_Scalar],
    grad: _ArrayLike,
    min: _ArrayLike | None = None,
    max: _ArrayLike | None = None,
    *,
    out: None = None,
) -> NDArray[_Scalar]:
    """The gradient of clamp with respect to its input.

    It is grad where min < x < max, and 0 elsewhere: at a bound too, so that min=0 gives ReLU's.
    An infinite bound is no bound.

    Parameters
    ----------
    x
        The clamp's input: floats.
    grad
        The gradient of the clamp's result, with the input's shape and dtype.
    min
        The lower bound: a number, or an array that broadcasts.
    max
        The upper bound. It wins where the two are crossed.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.clamp_grad(np.array([-1.0, 0.0, 2.0]), np.full(3, 5.0), min=0)
    array([0., 0., 5.])
    """

@overload
def clamp_grad(
    x: _ArrayLike,
    grad: _ArrayLike,
    min: _ArrayLike | None = None,
    max: _ArrayLike | None = None,
    *,
    out: None = None,
) -> NDArray[Any]:
    """The gradient of clamp with respect to its input.

    It is grad where min < x < max, and 0 elsewhere: at a bound too, so that min=0 gives ReLU's.
    An infinite bound is no bound.

    Parameters
    ----------
    x
        The clamp's input: floats.
    grad
        The gradient of the clamp's result, with the input's shape and dtype.
    min
        The lower bound: a number, or an array that broadcasts.
    max
        The upper bound. It wins where the two are crossed.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.clamp_grad(np.array([-1.0, 0.0, 2.0]), np.full(3, 5.0), min=0)
    array([0., 0., 5.])
    """

@overload
def clamp_grad(
    x: _ArrayLike | Value,
    grad: _ArrayLike | Value,
    min: _ArrayLike | Value | None = None,
    max: _ArrayLike | Value | None = None,
    *,
    out: None = None,
) -> Value:
    """The gradient of clamp with respect to its input.

    It is grad where min < x < max, and 0 elsewhere: at a bound too, so that min=0 gives ReLU's.
    An infinite bound is no bound.

    Parameters
    ----------
    x
        The clamp's input: floats.
    grad
        The gradient of the clamp's result, with the input's shape and dtype.
    min
        The lower bound: a number, or an array that broadcasts.
    max
        The upper bound. It wins where the two are crossed.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.clamp_grad(np.array([-1.0, 0.0, 2.0]), np.full(3, 5.0), min=0)
    array([0., 0., 5.])
    """

@final
class RescaleOperationBuilder(_Builder, Generic[_A, _B, _C, _D]):
    """Builds a tosa.rescale: Requantize integers: (x - input_zp) * multiplier / 2**shift + output_zp.

    Results are TOSA's, bit for bit: ties go up, and they saturate. Data for which TOSA's are
    unpredictable is computed in 64 bits.

    Each setter returns a new builder.

    output (required)
        The result's type: int8, uint8, int16, uint16 or int32.
    input (required)
        int8, uint8, int16, uint16 or int32.
    multiplier (required)
        An integer of at least 0, or one for each index of the last axis. It has 16 bits if its dtype is int16, else 32.
    shift (required)
        An integer from 2 to 62, or one for each index of the last axis.
    input_zp (optional)
        The input's zero point. Only 8-bit data has one, and uint16, where it may be 32768.
    output_zp (optional)
        The result's zero point, by the same rule.
    rounding_mode (optional)
        'SINGLE_ROUND', or 'DOUBLE_ROUND', which needs a 32-bit multiplier.
    scale32 (optional)
        Whether the multiplier has 32 bits. Inferred if not set.
    per_channel (optional)
        Whether each channel has its own scale. Inferred if not set.
    input_unsigned (optional)
        Whether the input is unsigned. Inferred if not set.
    output_unsigned (optional)
        Whether the result is unsigned. Inferred if not set.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> RescaleOperationBuilder[NoOutput, NoInput, NoMultiplier, NoShift]: ...
    def output(
        self: RescaleOperationBuilder[NoOutput, _B, _C, _D], value: TensorType | DTypeLike, /
    ) -> RescaleOperationBuilder[IsSet, _B, _C, _D]:
        """The result's type: int8, uint8, int16, uint16 or int32."""

    def input(
        self: RescaleOperationBuilder[_A, NoInput, _C, _D], value: _ArrayLike | Value, /
    ) -> RescaleOperationBuilder[_A, IsSet, _C, _D]:
        """int8, uint8, int16, uint16 or int32."""

    def multiplier(
        self: RescaleOperationBuilder[_A, _B, NoMultiplier, _D], value: _ArrayLike | Value, /
    ) -> RescaleOperationBuilder[_A, _B, IsSet, _D]:
        """An integer of at least 0, or one for each index of the last axis. It has 16 bits if its dtype is int16, else 32."""

    def shift(
        self: RescaleOperationBuilder[_A, _B, _C, NoShift], value: _ArrayLike | Value, /
    ) -> RescaleOperationBuilder[_A, _B, _C, IsSet]:
        """An integer from 2 to 62, or one for each index of the last axis."""

    def input_zp(self, value: SupportsIndex | _Ints, /) -> Self:
        """The input's zero point. Only 8-bit data has one, and uint16, where it may be 32768."""

    def output_zp(self, value: SupportsIndex | _Ints, /) -> Self:
        """The result's zero point, by the same rule."""

    def rounding_mode(self, value: Literal["SINGLE_ROUND", "DOUBLE_ROUND"], /) -> Self:
        """'SINGLE_ROUND', or 'DOUBLE_ROUND', which needs a 32-bit multiplier."""

    def scale32(self, value: bool | np.bool_, /) -> Self:
        """Whether the multiplier has 32 bits. Inferred if not set."""

    def per_channel(self, value: bool | np.bool_, /) -> Self:
        """Whether each channel has its own scale. Inferred if not set."""

    def input_unsigned(self, value: bool | np.bool_, /) -> Self:
        """Whether the input is unsigned. Inferred if not set."""

    def output_unsigned(self, value: bool | np.bool_, /) -> Self:
        """Whether the result is unsigned. Inferred if not set."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: RescaleOperationBuilder[IsSet, IsSet, IsSet, IsSet]) -> RescaleOperation:
        """Check everything and return the operation, without computing."""

    def call(self: RescaleOperationBuilder[IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class RescaleOperation(Operation):
    """A built tosa.rescale: Requantize integers: (x - input_zp) * multiplier / 2**shift + output_zp.

    Results are TOSA's, bit for bit: ties go up, and they saturate. Data for which TOSA's are
    unpredictable is computed in 64 bits.
    """

    @classmethod
    def builder(cls) -> RescaleOperationBuilder[NoOutput, NoInput, NoMultiplier, NoShift]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type: int8, uint8, int16, uint16 or int32.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """int8, uint8, int16, uint16 or int32.

        Returns its Input, or None if it is absent.
        """

    def multiplier(self) -> Input:
        """An integer of at least 0, or one for each index of the last axis. It has 16 bits if its dtype is int16, else 32.

        Returns its Input, or None if it is absent.
        """

    def shift(self) -> Input:
        """An integer from 2 to 62, or one for each index of the last axis.

        Returns its Input, or None if it is absent.
        """

    def input_zp(self) -> int:
        """The input's zero point. Only 8-bit data has one, and uint16, where it may be 32768.

        Returns its value, or None if it is absent.
        """

    def output_zp(self) -> int:
        """The result's zero point, by the same rule.

        Returns its value, or None if it is absent.
        """

    def rounding_mode(self) -> str:
        """'SINGLE_ROUND', or 'DOUBLE_ROUND', which needs a 32-bit multiplier.

        Returns its value, or None if it is absent.
        """

    def scale32(self) -> bool | None:
        """Whether the multiplier has 32 bits. Inferred if not set.

        Returns its value, or None if it is absent.
        """

    def per_channel(self) -> bool | None:
        """Whether each channel has its own scale. Inferred if not set.

        Returns its value, or None if it is absent.
        """

    def input_unsigned(self) -> bool | None:
        """Whether the input is unsigned. Inferred if not set.

        Returns its value, or None if it is absent.
        """

    def output_unsigned(self) -> bool | None:
        """Whether the result is unsigned. Inferred if not set.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def rescale(
    x: _ArrayLike,
    multiplier: _ArrayLike,
    shift: _ArrayLike,
    *,
    dtype: TensorType | DTypeLike,
    input_zp: SupportsIndex | _Ints = 0,
    output_zp: SupportsIndex | _Ints = 0,
    rounding_mode: Literal["SINGLE_ROUND", "DOUBLE_ROUND"] = "SINGLE_ROUND",
    out: _Out,
) -> _Out:
    """Requantize integers: (x - input_zp) * multiplier / 2**shift + output_zp.

    Results are TOSA's, bit for bit: ties go up, and they saturate. Data for which TOSA's are
    unpredictable is computed in 64 bits.

    Parameters
    ----------
    x
        int8, uint8, int16, uint16 or int32.
    multiplier
        An integer of at least 0, or one for each index of the last axis. It has 16 bits if its dtype is int16, else 32.
    shift
        An integer from 2 to 62, or one for each index of the last axis.
    dtype
        The result's type: int8, uint8, int16, uint16 or int32.
    input_zp
        The input's zero point. Only 8-bit data has one, and uint16, where it may be 32768.
    output_zp
        The result's zero point, by the same rule.
    rounding_mode
        'SINGLE_ROUND', or 'DOUBLE_ROUND', which needs a 32-bit multiplier.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.rescale(np.array([-3, 3, 900], np.int32), 1 << 30, 31, dtype=np.int8)
    array([ -1,   2, 127], dtype=int8)
    """

@overload
def rescale(
    x: _ArrayLike,
    multiplier: _ArrayLike,
    shift: _ArrayLike,
    *,
    dtype: type[_Scalar] | np.dtype[_Scalar],
    input_zp: SupportsIndex | _Ints = 0,
    output_zp: SupportsIndex | _Ints = 0,
    rounding_mode: Literal["SINGLE_ROUND", "DOUBLE_ROUND"] = "SINGLE_ROUND",
    out: None = None,
) -> NDArray[_Scalar]:
    """Requantize integers: (x - input_zp) * multiplier / 2**shift + output_zp.

    Results are TOSA's, bit for bit: ties go up, and they saturate. Data for which TOSA's are
    unpredictable is computed in 64 bits.

    Parameters
    ----------
    x
        int8, uint8, int16, uint16 or int32.
    multiplier
        An integer of at least 0, or one for each index of the last axis. It has 16 bits if its dtype is int16, else 32.
    shift
        An integer from 2 to 62, or one for each index of the last axis.
    dtype
        The result's type: int8, uint8, int16, uint16 or int32.
    input_zp
        The input's zero point. Only 8-bit data has one, and uint16, where it may be 32768.
    output_zp
        The result's zero point, by the same rule.
    rounding_mode
        'SINGLE_ROUND', or 'DOUBLE_ROUND', which needs a 32-bit multiplier.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.rescale(np.array([-3, 3, 900], np.int32), 1 << 30, 31, dtype=np.int8)
    array([ -1,   2, 127], dtype=int8)
    """

@overload
def rescale(
    x: _ArrayLike,
    multiplier: _ArrayLike,
    shift: _ArrayLike,
    *,
    dtype: TensorType | DTypeLike,
    input_zp: SupportsIndex | _Ints = 0,
    output_zp: SupportsIndex | _Ints = 0,
    rounding_mode: Literal["SINGLE_ROUND", "DOUBLE_ROUND"] = "SINGLE_ROUND",
    out: None = None,
) -> NDArray[Any]:
    """Requantize integers: (x - input_zp) * multiplier / 2**shift + output_zp.

    Results are TOSA's, bit for bit: ties go up, and they saturate. Data for which TOSA's are
    unpredictable is computed in 64 bits.

    Parameters
    ----------
    x
        int8, uint8, int16, uint16 or int32.
    multiplier
        An integer of at least 0, or one for each index of the last axis. It has 16 bits if its dtype is int16, else 32.
    shift
        An integer from 2 to 62, or one for each index of the last axis.
    dtype
        The result's type: int8, uint8, int16, uint16 or int32.
    input_zp
        The input's zero point. Only 8-bit data has one, and uint16, where it may be 32768.
    output_zp
        The result's zero point, by the same rule.
    rounding_mode
        'SINGLE_ROUND', or 'DOUBLE_ROUND', which needs a 32-bit multiplier.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.rescale(np.array([-3, 3, 900], np.int32), 1 << 30, 31, dtype=np.int8)
    array([ -1,   2, 127], dtype=int8)
    """

@overload
def rescale(
    x: _ArrayLike | Value,
    multiplier: _ArrayLike | Value,
    shift: _ArrayLike | Value,
    *,
    dtype: TensorType | DTypeLike,
    input_zp: SupportsIndex | _Ints = 0,
    output_zp: SupportsIndex | _Ints = 0,
    rounding_mode: Literal["SINGLE_ROUND", "DOUBLE_ROUND"] = "SINGLE_ROUND",
    out: None = None,
) -> Value:
    """Requantize integers: (x - input_zp) * multiplier / 2**shift + output_zp.

    Results are TOSA's, bit for bit: ties go up, and they saturate. Data for which TOSA's are
    unpredictable is computed in 64 bits.

    Parameters
    ----------
    x
        int8, uint8, int16, uint16 or int32.
    multiplier
        An integer of at least 0, or one for each index of the last axis. It has 16 bits if its dtype is int16, else 32.
    shift
        An integer from 2 to 62, or one for each index of the last axis.
    dtype
        The result's type: int8, uint8, int16, uint16 or int32.
    input_zp
        The input's zero point. Only 8-bit data has one, and uint16, where it may be 32768.
    output_zp
        The result's zero point, by the same rule.
    rounding_mode
        'SINGLE_ROUND', or 'DOUBLE_ROUND', which needs a 32-bit multiplier.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.rescale(np.array([-3, 3, 900], np.int32), 1 << 30, 31, dtype=np.int8)
    array([ -1,   2, 127], dtype=int8)
    """

@final
class ResourceApplyPowerSign(_Builder, Generic[_A, _B, _C, _D, _E, _F, _G]):
    """Builds a ResourceApplyPowerSign: Take one PowerSign step, in place.

        m = m * beta + grad * (1 - beta)
        var -= lr * exp(logbase * sign_decay * sign(grad) * sign(m)) * grad

    Each setter returns a new builder.

    var (required)
        The parameter: floats, updated in place.
    m (required)
        The moving average of the gradient. Has var's shape and dtype, and is updated in place.
    lr (required)
        The learning rate.
    logbase (required)
        The natural logarithm of the base.
    sign_decay (required)
        How much the signs count, usually from 1 down to 0.
    beta (required)
        The decay of m.
    grad (required)
        The gradient: var's shape, in any float dtype.
    rounded_var (optional)
        A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.
    use_locking (optional)
        Changes nothing: steps on the same memory always take turns.
    T (optional)
        The dtype of var; inferred if not set.
    """

    def __new__(
        cls,
    ) -> ResourceApplyPowerSign[NoVar, NoM, NoLr, NoLogbase, NoSignDecay, NoBeta, NoGrad]: ...
    def var(
        self: ResourceApplyPowerSign[NoVar, _B, _C, _D, _E, _F, _G], value: _Writable, /
    ) -> ResourceApplyPowerSign[IsSet, _B, _C, _D, _E, _F, _G]:
        """The parameter: floats, updated in place."""

    def m(
        self: ResourceApplyPowerSign[_A, NoM, _C, _D, _E, _F, _G], value: _Writable, /
    ) -> ResourceApplyPowerSign[_A, IsSet, _C, _D, _E, _F, _G]:
        """The moving average of the gradient. Has var's shape and dtype, and is updated in place."""

    def lr(
        self: ResourceApplyPowerSign[_A, _B, NoLr, _D, _E, _F, _G], value: _ArrayLike | Value, /
    ) -> ResourceApplyPowerSign[_A, _B, IsSet, _D, _E, _F, _G]:
        """The learning rate."""

    def logbase(
        self: ResourceApplyPowerSign[_A, _B, _C, NoLogbase, _E, _F, _G],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyPowerSign[_A, _B, _C, IsSet, _E, _F, _G]:
        """The natural logarithm of the base."""

    def sign_decay(
        self: ResourceApplyPowerSign[_A, _B, _C, _D, NoSignDecay, _F, _G],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyPowerSign[_A, _B, _C, _D, IsSet, _F, _G]:
        """How much the signs count, usually from 1 down to 0."""

    def beta(
        self: ResourceApplyPowerSign[_A, _B, _C, _D, _E, NoBeta, _G], value: _ArrayLike | Value, /
    ) -> ResourceApplyPowerSign[_A, _B, _C, _D, _E, IsSet, _G]:
        """The decay of m."""

    def grad(
        self: ResourceApplyPowerSign[_A, _B, _C, _D, _E, _F, NoGrad], value: _ArrayLike | Value, /
    ) -> ResourceApplyPowerSign[_A, _B, _C, _D, _E, _F, IsSet]:
        """The gradient: var's shape, in any float dtype."""

    def rounded_var(self, value: _Writable, /) -> Self:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first."""

    def use_locking(self, value: bool | np.bool_, /) -> Self:
        """Changes nothing: steps on the same memory always take turns."""

    def T(self, value: DTypeLike, /) -> Self:
        """The dtype of var; inferred if not set."""

    def build(
        self: ResourceApplyPowerSign[IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet],
    ) -> ResourceApplyPowerSignInst:
        """Check everything and return the operation, without computing."""

    def call(self: ResourceApplyPowerSign[IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ResourceApplyPowerSignInst(Operation):
    """A built ResourceApplyPowerSign: Take one PowerSign step, in place.

    m = m * beta + grad * (1 - beta)
    var -= lr * exp(logbase * sign_decay * sign(grad) * sign(m)) * grad
    """

    @classmethod
    def builder(
        cls,
    ) -> ResourceApplyPowerSign[NoVar, NoM, NoLr, NoLogbase, NoSignDecay, NoBeta, NoGrad]:
        """Return a builder with nothing set."""

    def var(self) -> Input:
        """The parameter: floats, updated in place.

        Returns its Input, or None if it is absent.
        """

    def m(self) -> Input:
        """The moving average of the gradient. Has var's shape and dtype, and is updated in place.

        Returns its Input, or None if it is absent.
        """

    def lr(self) -> Input:
        """The learning rate.

        Returns its Input, or None if it is absent.
        """

    def logbase(self) -> Input:
        """The natural logarithm of the base.

        Returns its Input, or None if it is absent.
        """

    def sign_decay(self) -> Input:
        """How much the signs count, usually from 1 down to 0.

        Returns its Input, or None if it is absent.
        """

    def beta(self) -> Input:
        """The decay of m.

        Returns its Input, or None if it is absent.
        """

    def grad(self) -> Input:
        """The gradient: var's shape, in any float dtype.

        Returns its Input, or None if it is absent.
        """

    def rounded_var(self) -> Input | None:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.

        Returns its Input, or None if it is absent.
        """

    def use_locking(self) -> bool:
        """Changes nothing: steps on the same memory always take turns.

        Returns its value, or None if it is absent.
        """

    def T(self) -> np.dtype[Any] | None:
        """The dtype of var; inferred if not set.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> None:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def apply_power_sign(
    var: _Writable,
    m: _Writable,
    lr: _ArrayLike,
    logbase: _ArrayLike,
    sign_decay: _ArrayLike,
    beta: _ArrayLike,
    grad: _ArrayLike,
) -> None:
    """Take one PowerSign step, in place.

        m = m * beta + grad * (1 - beta)
        var -= lr * exp(logbase * sign_decay * sign(grad) * sign(m)) * grad

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    m
        The moving average of the gradient. Has var's shape and dtype, and is updated in place.
    lr
        The learning rate.
    logbase
        The natural logarithm of the base.
    sign_decay
        How much the signs count, usually from 1 down to 0.
    beta
        The decay of m.
    grad
        The gradient: var's shape, in any float dtype.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, m = np.ones(3), np.array([0.0, -3.0, -1.0])
    >>> to.apply_power_sign(var, m, 0.5, np.log(2), 1, 0.5, np.ones(3))
    >>> var
    array([0.  , 0.75, 0.5 ])
    """

@overload
def apply_power_sign(
    var: _Writable,
    m: _Writable,
    lr: _ArrayLike | Value,
    logbase: _ArrayLike | Value,
    sign_decay: _ArrayLike | Value,
    beta: _ArrayLike | Value,
    grad: _ArrayLike | Value,
) -> ResourceApplyPowerSignInst:
    """Take one PowerSign step, in place.

        m = m * beta + grad * (1 - beta)
        var -= lr * exp(logbase * sign_decay * sign(grad) * sign(m)) * grad

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    m
        The moving average of the gradient. Has var's shape and dtype, and is updated in place.
    lr
        The learning rate.
    logbase
        The natural logarithm of the base.
    sign_decay
        How much the signs count, usually from 1 down to 0.
    beta
        The decay of m.
    grad
        The gradient: var's shape, in any float dtype.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, m = np.ones(3), np.array([0.0, -3.0, -1.0])
    >>> to.apply_power_sign(var, m, 0.5, np.log(2), 1, 0.5, np.ones(3))
    >>> var
    array([0.  , 0.75, 0.5 ])
    """

@final
class ResourceApplyAddSign(_Builder, Generic[_A, _B, _C, _D, _E, _F, _G]):
    """Builds a ResourceApplyAddSign: Take one AddSign step, in place.

        m = m * beta + grad * (1 - beta)
        var -= lr * (alpha + sign_decay * sign(grad) * sign(m)) * grad

    Each setter returns a new builder.

    var (required)
        The parameter: floats, updated in place.
    m (required)
        The moving average of the gradient. Has var's shape and dtype, and is updated in place.
    lr (required)
        The learning rate.
    alpha (required)
        The factor of the step where a sign is 0.
    sign_decay (required)
        How much the signs count, usually from 1 down to 0.
    beta (required)
        The decay of m.
    grad (required)
        The gradient: var's shape, in any float dtype.
    rounded_var (optional)
        A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.
    use_locking (optional)
        Changes nothing: steps on the same memory always take turns.
    T (optional)
        The dtype of var; inferred if not set.
    """

    def __new__(
        cls,
    ) -> ResourceApplyAddSign[NoVar, NoM, NoLr, NoAlpha, NoSignDecay, NoBeta, NoGrad]: ...
    def var(
        self: ResourceApplyAddSign[NoVar, _B, _C, _D, _E, _F, _G], value: _Writable, /
    ) -> ResourceApplyAddSign[IsSet, _B, _C, _D, _E, _F, _G]:
        """The parameter: floats, updated in place."""

    def m(
        self: ResourceApplyAddSign[_A, NoM, _C, _D, _E, _F, _G], value: _Writable, /
    ) -> ResourceApplyAddSign[_A, IsSet, _C, _D, _E, _F, _G]:
        """The moving average of the gradient. Has var's shape and dtype, and is updated in place."""

    def lr(
        self: ResourceApplyAddSign[_A, _B, NoLr, _D, _E, _F, _G], value: _ArrayLike | Value, /
    ) -> ResourceApplyAddSign[_A, _B, IsSet, _D, _E, _F, _G]:
        """The learning rate."""

    def alpha(
        self: ResourceApplyAddSign[_A, _B, _C, NoAlpha, _E, _F, _G], value: _ArrayLike | Value, /
    ) -> ResourceApplyAddSign[_A, _B, _C, IsSet, _E, _F, _G]:
        """The factor of the step where a sign is 0."""

    def sign_decay(
        self: ResourceApplyAddSign[_A, _B, _C, _D, NoSignDecay, _F, _G],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyAddSign[_A, _B, _C, _D, IsSet, _F, _G]:
        """How much the signs count, usually from 1 down to 0."""

    def beta(
        self: ResourceApplyAddSign[_A, _B, _C, _D, _E, NoBeta, _G], value: _ArrayLike | Value, /
    ) -> ResourceApplyAddSign[_A, _B, _C, _D, _E, IsSet, _G]:
        """The decay of m."""

    def grad(
        self: ResourceApplyAddSign[_A, _B, _C, _D, _E, _F, NoGrad], value: _ArrayLike | Value, /
    ) -> ResourceApplyAddSign[_A, _B, _C, _D, _E, _F, IsSet]:
        """The gradient: var's shape, in any float dtype."""

    def rounded_var(self, value: _Writable, /) -> Self:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first."""

    def use_locking(self, value: bool | np.bool_, /) -> Self:
        """Changes nothing: steps on the same memory always take turns."""

    def T(self, value: DTypeLike, /) -> Self:
        """The dtype of var; inferred if not set."""

    def build(
        self: ResourceApplyAddSign[IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet],
    ) -> ResourceApplyAddSignInst:
        """Check everything and return the operation, without computing."""

    def call(self: ResourceApplyAddSign[IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ResourceApplyAddSignInst(Operation):
    """A built ResourceApplyAddSign: Take one AddSign step, in place.

    m = m * beta + grad * (1 - beta)
    var -= lr * (alpha + sign_decay * sign(grad) * sign(m)) * grad
    """

    @classmethod
    def builder(
        cls,
    ) -> ResourceApplyAddSign[NoVar, NoM, NoLr, NoAlpha, NoSignDecay, NoBeta, NoGrad]:
        """Return a builder with nothing set."""

    def var(self) -> Input:
        """The parameter: floats, updated in place.

        Returns its Input, or None if it is absent.
        """

    def m(self) -> Input:
        """The moving average of the gradient. Has var's shape and dtype, and is updated in place.

        Returns its Input, or None if it is absent.
        """

    def lr(self) -> Input:
        """The learning rate.

        Returns its Input, or None if it is absent.
        """

    def alpha(self) -> Input:
        """The factor of the step where a sign is 0.

        Returns its Input, or None if it is absent.
        """

    def sign_decay(self) -> Input:
        """How much the signs count, usually from 1 down to 0.

        Returns its Input, or None if it is absent.
        """

    def beta(self) -> Input:
        """The decay of m.

        Returns its Input, or None if it is absent.
        """

    def grad(self) -> Input:
        """The gradient: var's shape, in any float dtype.

        Returns its Input, or None if it is absent.
        """

    def rounded_var(self) -> Input | None:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.

        Returns its Input, or None if it is absent.
        """

    def use_locking(self) -> bool:
        """Changes nothing: steps on the same memory always take turns.

        Returns its value, or None if it is absent.
        """

    def T(self) -> np.dtype[Any] | None:
        """The dtype of var; inferred if not set.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> None:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def apply_add_sign(
    var: _Writable,
    m: _Writable,
    lr: _ArrayLike,
    alpha: _ArrayLike,
    sign_decay: _ArrayLike,
    beta: _ArrayLike,
    grad: _ArrayLike,
) -> None:
    """Take one AddSign step, in place.

        m = m * beta + grad * (1 - beta)
        var -= lr * (alpha + sign_decay * sign(grad) * sign(m)) * grad

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    m
        The moving average of the gradient. Has var's shape and dtype, and is updated in place.
    lr
        The learning rate.
    alpha
        The factor of the step where a sign is 0.
    sign_decay
        How much the signs count, usually from 1 down to 0.
    beta
        The decay of m.
    grad
        The gradient: var's shape, in any float dtype.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, m = np.ones(3), np.array([0.0, -3.0, -1.0])
    >>> to.apply_add_sign(var, m, 0.5, 1, 1, 0.5, np.ones(3))
    >>> var
    array([0. , 1. , 0.5])
    """

@overload
def apply_add_sign(
    var: _Writable,
    m: _Writable,
    lr: _ArrayLike | Value,
    alpha: _ArrayLike | Value,
    sign_decay: _ArrayLike | Value,
    beta: _ArrayLike | Value,
    grad: _ArrayLike | Value,
) -> ResourceApplyAddSignInst:
    """Take one AddSign step, in place.

        m = m * beta + grad * (1 - beta)
        var -= lr * (alpha + sign_decay * sign(grad) * sign(m)) * grad

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    m
        The moving average of the gradient. Has var's shape and dtype, and is updated in place.
    lr
        The learning rate.
    alpha
        The factor of the step where a sign is 0.
    sign_decay
        How much the signs count, usually from 1 down to 0.
    beta
        The decay of m.
    grad
        The gradient: var's shape, in any float dtype.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, m = np.ones(3), np.array([0.0, -3.0, -1.0])
    >>> to.apply_add_sign(var, m, 0.5, 1, 1, 0.5, np.ones(3))
    >>> var
    array([0. , 1. , 0.5])
    """

@final
class ResourceApplyGradientDescent(_Builder, Generic[_A, _B, _C]):
    """Builds a ResourceApplyGradientDescent: Take one step of gradient descent, in place.

        var -= delta * alpha

    Each setter returns a new builder.

    var (required)
        The parameter: floats, updated in place.
    alpha (required)
        The learning rate.
    delta (required)
        The gradient: var's shape, in any float dtype.
    rounded_var (optional)
        A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.
    use_locking (optional)
        Changes nothing: steps on the same memory always take turns.
    T (optional)
        The dtype of var; inferred if not set.
    """

    def __new__(cls) -> ResourceApplyGradientDescent[NoVar, NoAlpha, NoDelta]: ...
    def var(
        self: ResourceApplyGradientDescent[NoVar, _B, _C], value: _Writable, /
    ) -> ResourceApplyGradientDescent[IsSet, _B, _C]:
        """The parameter: floats, updated in place."""

    def alpha(
        self: ResourceApplyGradientDescent[_A, NoAlpha, _C], value: _ArrayLike | Value, /
    ) -> ResourceApplyGradientDescent[_A, IsSet, _C]:
        """The learning rate."""

    def delta(
        self: ResourceApplyGradientDescent[_A, _B, NoDelta], value: _ArrayLike | Value, /
    ) -> ResourceApplyGradientDescent[_A, _B, IsSet]:
        """The gradient: var's shape, in any float dtype."""

    def rounded_var(self, value: _Writable, /) -> Self:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first."""

    def use_locking(self, value: bool | np.bool_, /) -> Self:
        """Changes nothing: steps on the same memory always take turns."""

    def T(self, value: DTypeLike, /) -> Self:
        """The dtype of var; inferred if not set."""

    def build(
        self: ResourceApplyGradientDescent[IsSet, IsSet, IsSet],
    ) -> ResourceApplyGradientDescentInst:
        """Check everything and return the operation, without computing."""

    def call(self: ResourceApplyGradientDescent[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ResourceApplyGradientDescentInst(Operation):
    """A built ResourceApplyGradientDescent: Take one step of gradient descent, in place.

    var -= delta * alpha
    """

    @classmethod
    def builder(cls) -> ResourceApplyGradientDescent[NoVar, NoAlpha, NoDelta]:
        """Return a builder with nothing set."""

    def var(self) -> Input:
        """The parameter: floats, updated in place.

        Returns its Input, or None if it is absent.
        """

    def alpha(self) -> Input:
        """The learning rate.

        Returns its Input, or None if it is absent.
        """

    def delta(self) -> Input:
        """The gradient: var's shape, in any float dtype.

        Returns its Input, or None if it is absent.
        """

    def rounded_var(self) -> Input | None:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.

        Returns its Input, or None if it is absent.
        """

    def use_locking(self) -> bool:
        """Changes nothing: steps on the same memory always take turns.

        Returns its value, or None if it is absent.
        """

    def T(self) -> np.dtype[Any] | None:
        """The dtype of var; inferred if not set.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> None:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def apply_gradient_descent(var: _Writable, alpha: _ArrayLike, delta: _ArrayLike) -> None:
    """Take one step of gradient descent, in place.

        var -= delta * alpha

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    alpha
        The learning rate.
    delta
        The gradient: var's shape, in any float dtype.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var = np.ones(2)
    >>> to.apply_gradient_descent(var, 0.5, np.array([1.0, -1.0]))
    >>> var
    array([0.5, 1.5])
    """

@overload
def apply_gradient_descent(
    var: _Writable, alpha: _ArrayLike | Value, delta: _ArrayLike | Value
) -> ResourceApplyGradientDescentInst:
    """Take one step of gradient descent, in place.

        var -= delta * alpha

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    alpha
        The learning rate.
    delta
        The gradient: var's shape, in any float dtype.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var = np.ones(2)
    >>> to.apply_gradient_descent(var, 0.5, np.array([1.0, -1.0]))
    >>> var
    array([0.5, 1.5])
    """

@final
class ResourceApplyMomentum(_Builder, Generic[_A, _B, _C, _D, _E]):
    """Builds a ResourceApplyMomentum: Take one step with momentum, in place.

        accum = accum * momentum + grad
        var -= accum * lr

    With use_nesterov, var -= grad * lr + accum * momentum * lr.

    Each setter returns a new builder.

    var (required)
        The parameter: floats, updated in place.
    accum (required)
        The decaying sum of the gradients. Has var's shape and dtype, and is updated in place.
    lr (required)
        The learning rate.
    grad (required)
        The gradient: var's shape, in any float dtype.
    momentum (required)
        The decay of accum.
    use_nesterov (optional)
        Use Nesterov's momentum.
    rounded_var (optional)
        A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.
    use_locking (optional)
        Changes nothing: steps on the same memory always take turns.
    T (optional)
        The dtype of var; inferred if not set.
    """

    def __new__(cls) -> ResourceApplyMomentum[NoVar, NoAccum, NoLr, NoGrad, NoMomentum]: ...
    def var(
        self: ResourceApplyMomentum[NoVar, _B, _C, _D, _E], value: _Writable, /
    ) -> ResourceApplyMomentum[IsSet, _B, _C, _D, _E]:
        """The parameter: floats, updated in place."""

    def accum(
        self: ResourceApplyMomentum[_A, NoAccum, _C, _D, _E], value: _Writable, /
    ) -> ResourceApplyMomentum[_A, IsSet, _C, _D, _E]:
        """The decaying sum of the gradients. Has var's shape and dtype, and is updated in place."""

    def lr(
        self: ResourceApplyMomentum[_A, _B, NoLr, _D, _E], value: _ArrayLike | Value, /
    ) -> ResourceApplyMomentum[_A, _B, IsSet, _D, _E]:
        """The learning rate."""

    def grad(
        self: ResourceApplyMomentum[_A, _B, _C, NoGrad, _E], value: _ArrayLike | Value, /
    ) -> ResourceApplyMomentum[_A, _B, _C, IsSet, _E]:
        """The gradient: var's shape, in any float dtype."""

    def momentum(
        self: ResourceApplyMomentum[_A, _B, _C, _D, NoMomentum], value: _ArrayLike | Value, /
    ) -> ResourceApplyMomentum[_A, _B, _C, _D, IsSet]:
        """The decay of accum."""

    def use_nesterov(self, value: bool | np.bool_, /) -> Self:
        """Use Nesterov's momentum."""

    def rounded_var(self, value: _Writable, /) -> Self:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first."""

    def use_locking(self, value: bool | np.bool_, /) -> Self:
        """Changes nothing: steps on the same memory always take turns."""

    def T(self, value: DTypeLike, /) -> Self:
        """The dtype of var; inferred if not set."""

    def build(
        self: ResourceApplyMomentum[IsSet, IsSet, IsSet, IsSet, IsSet],
    ) -> ResourceApplyMomentumInst:
        """Check everything and return the operation, without computing."""

    def call(self: ResourceApplyMomentum[IsSet, IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ResourceApplyMomentumInst(Operation):
    """A built ResourceApplyMomentum: Take one step with momentum, in place.

        accum = accum * momentum + grad
        var -= accum * lr

    With use_nesterov, var -= grad * lr + accum * momentum * lr.
    """

    @classmethod
    def builder(cls) -> ResourceApplyMomentum[NoVar, NoAccum, NoLr, NoGrad, NoMomentum]:
        """Return a builder with nothing set."""

    def var(self) -> Input:
        """The parameter: floats, updated in place.

        Returns its Input, or None if it is absent.
        """

    def accum(self) -> Input:
        """The decaying sum of the gradients. Has var's shape and dtype, and is updated in place.

        Returns its Input, or None if it is absent.
        """

    def lr(self) -> Input:
        """The learning rate.

        Returns its Input, or None if it is absent.
        """

    def grad(self) -> Input:
        """The gradient: var's shape, in any float dtype.

        Returns its Input, or None if it is absent.
        """

    def momentum(self) -> Input:
        """The decay of accum.

        Returns its Input, or None if it is absent.
        """

    def use_nesterov(self) -> bool:
        """Use Nesterov's momentum.

        Returns its value, or None if it is absent.
        """

    def rounded_var(self) -> Input | None:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.

        Returns its Input, or None if it is absent.
        """

    def use_locking(self) -> bool:
        """Changes nothing: steps on the same memory always take turns.

        Returns its value, or None if it is absent.
        """

    def T(self) -> np.dtype[Any] | None:
        """The dtype of var; inferred if not set.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> None:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def apply_momentum(
    var: _Writable,
    accum: _Writable,
    lr: _ArrayLike,
    grad: _ArrayLike,
    momentum: _ArrayLike,
    *,
    use_nesterov: bool | np.bool_ = False,
) -> None:
    """Take one step with momentum, in place.

        accum = accum * momentum + grad
        var -= accum * lr

    With use_nesterov, var -= grad * lr + accum * momentum * lr.

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    accum
        The decaying sum of the gradients. Has var's shape and dtype, and is updated in place.
    lr
        The learning rate.
    grad
        The gradient: var's shape, in any float dtype.
    momentum
        The decay of accum.
    use_nesterov
        Use Nesterov's momentum.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, accum = np.ones(1), np.ones(1)
    >>> to.apply_momentum(var, accum, 0.5, np.ones(1), 0.5)
    >>> var, accum
    (array([0.25]), array([1.5]))
    """

@overload
def apply_momentum(
    var: _Writable,
    accum: _Writable,
    lr: _ArrayLike | Value,
    grad: _ArrayLike | Value,
    momentum: _ArrayLike | Value,
    *,
    use_nesterov: bool | np.bool_ = False,
) -> ResourceApplyMomentumInst:
    """Take one step with momentum, in place.

        accum = accum * momentum + grad
        var -= accum * lr

    With use_nesterov, var -= grad * lr + accum * momentum * lr.

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    accum
        The decaying sum of the gradients. Has var's shape and dtype, and is updated in place.
    lr
        The learning rate.
    grad
        The gradient: var's shape, in any float dtype.
    momentum
        The decay of accum.
    use_nesterov
        Use Nesterov's momentum.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, accum = np.ones(1), np.ones(1)
    >>> to.apply_momentum(var, accum, 0.5, np.ones(1), 0.5)
    >>> var, accum
    (array([0.25]), array([1.5]))
    """

@final
class ResourceApplyAdam(_Builder, Generic[_A, _B, _C, _D, _E, _F, _G, _H, _I, _J]):
    """Builds a ResourceApplyAdam: Take one Adam step, in place.

        m += (grad - m) * (1 - beta1)
        v += (grad * grad - v) * (1 - beta2)
        var -= m * lr * sqrt(1 - beta2_power) / (1 - beta1_power) / (sqrt(v) + epsilon)

    With use_nesterov, the last line has grad * (1 - beta1) + beta1 * m for m.

    Each setter returns a new builder.

    var (required)
        The parameter: floats, updated in place.
    m (required)
        The moving average of the gradient. Has var's shape and dtype, and is updated in place.
    v (required)
        The moving average of its square. Has var's shape and dtype, and is updated in place.
    beta1_power (required)
        beta1 ** step, counting from 1.
    beta2_power (required)
        beta2 ** step, counting from 1.
    lr (required)
        The learning rate.
    beta1 (required)
        The decay of m.
    beta2 (required)
        The decay of v.
    epsilon (required)
        Keeps the divisor from 0.
    grad (required)
        The gradient: var's shape, in any float dtype.
    use_nesterov (optional)
        Use Nesterov's momentum.
    rounded_var (optional)
        A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.
    use_locking (optional)
        Changes nothing: steps on the same memory always take turns.
    T (optional)
        The dtype of var; inferred if not set.
    """

    def __new__(
        cls,
    ) -> ResourceApplyAdam[
        NoVar, NoM, NoV, NoBeta1Power, NoBeta2Power, NoLr, NoBeta1, NoBeta2, NoEpsilon, NoGrad
    ]: ...
    def var(
        self: ResourceApplyAdam[NoVar, _B, _C, _D, _E, _F, _G, _H, _I, _J], value: _Writable, /
    ) -> ResourceApplyAdam[IsSet, _B, _C, _D, _E, _F, _G, _H, _I, _J]:
        """The parameter: floats, updated in place."""

    def m(
        self: ResourceApplyAdam[_A, NoM, _C, _D, _E, _F, _G, _H, _I, _J], value: _Writable, /
    ) -> ResourceApplyAdam[_A, IsSet, _C, _D, _E, _F, _G, _H, _I, _J]:
        """The moving average of the gradient. Has var's shape and dtype, and is updated in place."""

    def v(
        self: ResourceApplyAdam[_A, _B, NoV, _D, _E, _F, _G, _H, _I, _J], value: _Writable, /
    ) -> ResourceApplyAdam[_A, _B, IsSet, _D, _E, _F, _G, _H, _I, _J]:
        """The moving average of its square. Has var's shape and dtype, and is updated in place."""

    def beta1_power(
        self: ResourceApplyAdam[_A, _B, _C, NoBeta1Power, _E, _F, _G, _H, _I, _J],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyAdam[_A, _B, _C, IsSet, _E, _F, _G, _H, _I, _J]:
        """beta1 ** step, counting from 1."""

    def beta2_power(
        self: ResourceApplyAdam[_A, _B, _C, _D, NoBeta2Power, _F, _G, _H, _I, _J],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyAdam[_A, _B, _C, _D, IsSet, _F, _G, _H, _I, _J]:
        """beta2 ** step, counting from 1."""

    def lr(
        self: ResourceApplyAdam[_A, _B, _C, _D, _E, NoLr, _G, _H, _I, _J],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyAdam[_A, _B, _C, _D, _E, IsSet, _G, _H, _I, _J]:
        """The learning rate."""

    def beta1(
        self: ResourceApplyAdam[_A, _B, _C, _D, _E, _F, NoBeta1, _H, _I, _J],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyAdam[_A, _B, _C, _D, _E, _F, IsSet, _H, _I, _J]:
        """The decay of m."""

    def beta2(
        self: ResourceApplyAdam[_A, _B, _C, _D, _E, _F, _G, NoBeta2, _I, _J],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyAdam[_A, _B, _C, _D, _E, _F, _G, IsSet, _I, _J]:
        """The decay of v."""

    def epsilon(
        self: ResourceApplyAdam[_A, _B, _C, _D, _E, _F, _G, _H, NoEpsilon, _J],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyAdam[_A, _B, _C, _D, _E, _F, _G, _H, IsSet, _J]:
        """Keeps the divisor from 0."""

    def grad(
        self: ResourceApplyAdam[_A, _B, _C, _D, _E, _F, _G, _H, _I, NoGrad],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyAdam[_A, _B, _C, _D, _E, _F, _G, _H, _I, IsSet]:
        """The gradient: var's shape, in any float dtype."""

    def use_nesterov(self, value: bool | np.bool_, /) -> Self:
        """Use Nesterov's momentum."""

    def rounded_var(self, value: _Writable, /) -> Self:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first."""

    def use_locking(self, value: bool | np.bool_, /) -> Self:
        """Changes nothing: steps on the same memory always take turns."""

    def T(self, value: DTypeLike, /) -> Self:
        """The dtype of var; inferred if not set."""

    def build(
        self: ResourceApplyAdam[
            IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet
        ],
    ) -> ResourceApplyAdamInst:
        """Check everything and return the operation, without computing."""

    def call(
        self: ResourceApplyAdam[
            IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet
        ],
    ) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ResourceApplyAdamInst(Operation):
    """A built ResourceApplyAdam: Take one Adam step, in place.

        m += (grad - m) * (1 - beta1)
        v += (grad * grad - v) * (1 - beta2)
        var -= m * lr * sqrt(1 - beta2_power) / (1 - beta1_power) / (sqrt(v) + epsilon)

    With use_nesterov, the last line has grad * (1 - beta1) + beta1 * m for m.
    """

    @classmethod
    def builder(
        cls,
    ) -> ResourceApplyAdam[
        NoVar, NoM, NoV, NoBeta1Power, NoBeta2Power, NoLr, NoBeta1, NoBeta2, NoEpsilon, NoGrad
    ]:
        """Return a builder with nothing set."""

    def var(self) -> Input:
        """The parameter: floats, updated in place.

        Returns its Input, or None if it is absent.
        """

    def m(self) -> Input:
        """The moving average of the gradient. Has var's shape and dtype, and is updated in place.

        Returns its Input, or None if it is absent.
        """

    def v(self) -> Input:
        """The moving average of its square. Has var's shape and dtype, and is updated in place.

        Returns its Input, or None if it is absent.
        """

    def beta1_power(self) -> Input:
        """beta1 ** step, counting from 1.

        Returns its Input, or None if it is absent.
        """

    def beta2_power(self) -> Input:
        """beta2 ** step, counting from 1.

        Returns its Input, or None if it is absent.
        """

    def lr(self) -> Input:
        """The learning rate.

        Returns its Input, or None if it is absent.
        """

    def beta1(self) -> Input:
        """The decay of m.

        Returns its Input, or None if it is absent.
        """

    def beta2(self) -> Input:
        """The decay of v.

        Returns its Input, or None if it is absent.
        """

    def epsilon(self) -> Input:
        """Keeps the divisor from 0.

        Returns its Input, or None if it is absent.
        """

    def grad(self) -> Input:
        """The gradient: var's shape, in any float dtype.

        Returns its Input, or None if it is absent.
        """

    def use_nesterov(self) -> bool:
        """Use Nesterov's momentum.

        Returns its value, or None if it is absent.
        """

    def rounded_var(self) -> Input | None:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.

        Returns its Input, or None if it is absent.
        """

    def use_locking(self) -> bool:
        """Changes nothing: steps on the same memory always take turns.

        Returns its value, or None if it is absent.
        """

    def T(self) -> np.dtype[Any] | None:
        """The dtype of var; inferred if not set.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> None:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def apply_adam(
    var: _Writable,
    m: _Writable,
    v: _Writable,
    beta1_power: _ArrayLike,
    beta2_power: _ArrayLike,
    lr: _ArrayLike,
    beta1: _ArrayLike,
    beta2: _ArrayLike,
    epsilon: _ArrayLike,
    grad: _ArrayLike,
    *,
    use_nesterov: bool | np.bool_ = False,
) -> None:
    """Take one Adam step, in place.

        m += (grad - m) * (1 - beta1)
        v += (grad * grad - v) * (1 - beta2)
        var -= m * lr * sqrt(1 - beta2_power) / (1 - beta1_power) / (sqrt(v) + epsilon)

    With use_nesterov, the last line has grad * (1 - beta1) + beta1 * m for m.

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    m
        The moving average of the gradient. Has var's shape and dtype, and is updated in place.
    v
        The moving average of its square. Has var's shape and dtype, and is updated in place.
    beta1_power
        beta1 ** step, counting from 1.
    beta2_power
        beta2 ** step, counting from 1.
    lr
        The learning rate.
    beta1
        The decay of m.
    beta2
        The decay of v.
    epsilon
        Keeps the divisor from 0.
    grad
        The gradient: var's shape, in any float dtype.
    use_nesterov
        Use Nesterov's momentum.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, m, v = np.ones(1), np.zeros(1), np.zeros(1)
    >>> to.apply_adam(var, m, v, 0.5, 0.75, 0.25, 0.5, 0.75, 0, np.array([8.0]))
    >>> var
    array([0.75])
    """

@overload
def apply_adam(
    var: _Writable,
    m: _Writable,
    v: _Writable,
    beta1_power: _ArrayLike | Value,
    beta2_power: _ArrayLike | Value,
    lr: _ArrayLike | Value,
    beta1: _ArrayLike | Value,
    beta2: _ArrayLike | Value,
    epsilon: _ArrayLike | Value,
    grad: _ArrayLike | Value,
    *,
    use_nesterov: bool | np.bool_ = False,
) -> ResourceApplyAdamInst:
    """Take one Adam step, in place.

        m += (grad - m) * (1 - beta1)
        v += (grad * grad - v) * (1 - beta2)
        var -= m * lr * sqrt(1 - beta2_power) / (1 - beta1_power) / (sqrt(v) + epsilon)

    With use_nesterov, the last line has grad * (1 - beta1) + beta1 * m for m.

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    m
        The moving average of the gradient. Has var's shape and dtype, and is updated in place.
    v
        The moving average of its square. Has var's shape and dtype, and is updated in place.
    beta1_power
        beta1 ** step, counting from 1.
    beta2_power
        beta2 ** step, counting from 1.
    lr
        The learning rate.
    beta1
        The decay of m.
    beta2
        The decay of v.
    epsilon
        Keeps the divisor from 0.
    grad
        The gradient: var's shape, in any float dtype.
    use_nesterov
        Use Nesterov's momentum.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, m, v = np.ones(1), np.zeros(1), np.zeros(1)
    >>> to.apply_adam(var, m, v, 0.5, 0.75, 0.25, 0.5, 0.75, 0, np.array([8.0]))
    >>> var
    array([0.75])
    """

@final
class ResourceApplyRMSProp(_Builder, Generic[_A, _B, _C, _D, _E, _F, _G, _H]):
    """Builds a ResourceApplyRMSProp: Take one RMSProp step, in place.

        ms += (grad * grad - ms) * (1 - rho)
        mom = mom * momentum + grad * lr / sqrt(ms + epsilon)
        var -= mom

    Each setter returns a new builder.

    var (required)
        The parameter: floats, updated in place.
    ms (required)
        The moving average of the gradient's square. Has var's shape and dtype, and is updated in place.
    mom (required)
        The last step. Has var's shape and dtype, and is updated in place.
    lr (required)
        The learning rate.
    rho (required)
        The decay of ms.
    momentum (required)
        The decay of mom.
    epsilon (required)
        Keeps the divisor from 0.
    grad (required)
        The gradient: var's shape, in any float dtype.
    rounded_var (optional)
        A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.
    use_locking (optional)
        Changes nothing: steps on the same memory always take turns.
    T (optional)
        The dtype of var; inferred if not set.
    """

    def __new__(
        cls,
    ) -> ResourceApplyRMSProp[NoVar, NoMs, NoMom, NoLr, NoRho, NoMomentum, NoEpsilon, NoGrad]: ...
    def var(
        self: ResourceApplyRMSProp[NoVar, _B, _C, _D, _E, _F, _G, _H], value: _Writable, /
    ) -> ResourceApplyRMSProp[IsSet, _B, _C, _D, _E, _F, _G, _H]:
        """The parameter: floats, updated in place."""

    def ms(
        self: ResourceApplyRMSProp[_A, NoMs, _C, _D, _E, _F, _G, _H], value: _Writable, /
    ) -> ResourceApplyRMSProp[_A, IsSet, _C, _D, _E, _F, _G, _H]:
        """The moving average of the gradient's square. Has var's shape and dtype, and is updated in place."""

    def mom(
        self: ResourceApplyRMSProp[_A, _B, NoMom, _D, _E, _F, _G, _H], value: _Writable, /
    ) -> ResourceApplyRMSProp[_A, _B, IsSet, _D, _E, _F, _G, _H]:
        """The last step. Has var's shape and dtype, and is updated in place."""

    def lr(
        self: ResourceApplyRMSProp[_A, _B, _C, NoLr, _E, _F, _G, _H], value: _ArrayLike | Value, /
    ) -> ResourceApplyRMSProp[_A, _B, _C, IsSet, _E, _F, _G, _H]:
        """The learning rate."""

    def rho(
        self: ResourceApplyRMSProp[_A, _B, _C, _D, NoRho, _F, _G, _H], value: _ArrayLike | Value, /
    ) -> ResourceApplyRMSProp[_A, _B, _C, _D, IsSet, _F, _G, _H]:
        """The decay of ms."""

    def momentum(
        self: ResourceApplyRMSProp[_A, _B, _C, _D, _E, NoMomentum, _G, _H],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyRMSProp[_A, _B, _C, _D, _E, IsSet, _G, _H]:
        """The decay of mom."""

    def epsilon(
        self: ResourceApplyRMSProp[_A, _B, _C, _D, _E, _F, NoEpsilon, _H],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyRMSProp[_A, _B, _C, _D, _E, _F, IsSet, _H]:
        """Keeps the divisor from 0."""

    def grad(
        self: ResourceApplyRMSProp[_A, _B, _C, _D, _E, _F, _G, NoGrad], value: _ArrayLike | Value, /
    ) -> ResourceApplyRMSProp[_A, _B, _C, _D, _E, _F, _G, IsSet]:
        """The gradient: var's shape, in any float dtype."""

    def rounded_var(self, value: _Writable, /) -> Self:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first."""

    def use_locking(self, value: bool | np.bool_, /) -> Self:
        """Changes nothing: steps on the same memory always take turns."""

    def T(self, value: DTypeLike, /) -> Self:
        """The dtype of var; inferred if not set."""

    def build(
        self: ResourceApplyRMSProp[IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet],
    ) -> ResourceApplyRMSPropInst:
        """Check everything and return the operation, without computing."""

    def call(
        self: ResourceApplyRMSProp[IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet],
    ) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ResourceApplyRMSPropInst(Operation):
    """A built ResourceApplyRMSProp: Take one RMSProp step, in place.

    ms += (grad * grad - ms) * (1 - rho)
    mom = mom * momentum + grad * lr / sqrt(ms + epsilon)
    var -= mom
    """

    @classmethod
    def builder(
        cls,
    ) -> ResourceApplyRMSProp[NoVar, NoMs, NoMom, NoLr, NoRho, NoMomentum, NoEpsilon, NoGrad]:
        """Return a builder with nothing set."""

    def var(self) -> Input:
        """The parameter: floats, updated in place.

        Returns its Input, or None if it is absent.
        """

    def ms(self) -> Input:
        """The moving average of the gradient's square. Has var's shape and dtype, and is updated in place.

        Returns its Input, or None if it is absent.
        """

    def mom(self) -> Input:
        """The last step. Has var's shape and dtype, and is updated in place.

        Returns its Input, or None if it is absent.
        """

    def lr(self) -> Input:
        """The learning rate.

        Returns its Input, or None if it is absent.
        """

    def rho(self) -> Input:
        """The decay of ms.

        Returns its Input, or None if it is absent.
        """

    def momentum(self) -> Input:
        """The decay of mom.

        Returns its Input, or None if it is absent.
        """

    def epsilon(self) -> Input:
        """Keeps the divisor from 0.

        Returns its Input, or None if it is absent.
        """

    def grad(self) -> Input:
        """The gradient: var's shape, in any float dtype.

        Returns its Input, or None if it is absent.
        """

    def rounded_var(self) -> Input | None:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.

        Returns its Input, or None if it is absent.
        """

    def use_locking(self) -> bool:
        """Changes nothing: steps on the same memory always take turns.

        Returns its value, or None if it is absent.
        """

    def T(self) -> np.dtype[Any] | None:
        """The dtype of var; inferred if not set.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> None:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def apply_rms_prop(
    var: _Writable,
    ms: _Writable,
    mom: _Writable,
    lr: _ArrayLike,
    rho: _ArrayLike,
    momentum: _ArrayLike,
    epsilon: _ArrayLike,
    grad: _ArrayLike,
) -> None:
    """Take one RMSProp step, in place.

        ms += (grad * grad - ms) * (1 - rho)
        mom = mom * momentum + grad * lr / sqrt(ms + epsilon)
        var -= mom

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    ms
        The moving average of the gradient's square. Has var's shape and dtype, and is updated in place.
    mom
        The last step. Has var's shape and dtype, and is updated in place.
    lr
        The learning rate.
    rho
        The decay of ms.
    momentum
        The decay of mom.
    epsilon
        Keeps the divisor from 0.
    grad
        The gradient: var's shape, in any float dtype.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, ms, mom = np.ones(1), np.zeros(1), np.zeros(1)
    >>> to.apply_rms_prop(var, ms, mom, 0.25, 0.75, 0, 0, np.array([8.0]))
    >>> var
    array([0.5])
    """

@overload
def apply_rms_prop(
    var: _Writable,
    ms: _Writable,
    mom: _Writable,
    lr: _ArrayLike | Value,
    rho: _ArrayLike | Value,
    momentum: _ArrayLike | Value,
    epsilon: _ArrayLike | Value,
    grad: _ArrayLike | Value,
) -> ResourceApplyRMSPropInst:
    """Take one RMSProp step, in place.

        ms += (grad * grad - ms) * (1 - rho)
        mom = mom * momentum + grad * lr / sqrt(ms + epsilon)
        var -= mom

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    ms
        The moving average of the gradient's square. Has var's shape and dtype, and is updated in place.
    mom
        The last step. Has var's shape and dtype, and is updated in place.
    lr
        The learning rate.
    rho
        The decay of ms.
    momentum
        The decay of mom.
    epsilon
        Keeps the divisor from 0.
    grad
        The gradient: var's shape, in any float dtype.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, ms, mom = np.ones(1), np.zeros(1), np.zeros(1)
    >>> to.apply_rms_prop(var, ms, mom, 0.25, 0.75, 0, 0, np.array([8.0]))
    >>> var
    array([0.5])
    """

@final
class ResourceApplyAdagradV2(_Builder, Generic[_A, _B, _C, _D, _E]):
    """Builds a ResourceApplyAdagradV2: Take one Adagrad step, in place.

        accum += grad * grad
        var -= grad * lr / (sqrt(accum) + epsilon)

    Each setter returns a new builder.

    var (required)
        The parameter: floats, updated in place.
    accum (required)
        The sum of the gradient's squares. Has var's shape and dtype, and is updated in place.
    lr (required)
        The learning rate.
    epsilon (required)
        Keeps the divisor from 0.
    grad (required)
        The gradient: var's shape, in any float dtype.
    update_slots (optional)
        False leaves accum as it is.
    rounded_var (optional)
        A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.
    use_locking (optional)
        Changes nothing: steps on the same memory always take turns.
    T (optional)
        The dtype of var; inferred if not set.
    """

    def __new__(cls) -> ResourceApplyAdagradV2[NoVar, NoAccum, NoLr, NoEpsilon, NoGrad]: ...
    def var(
        self: ResourceApplyAdagradV2[NoVar, _B, _C, _D, _E], value: _Writable, /
    ) -> ResourceApplyAdagradV2[IsSet, _B, _C, _D, _E]:
        """The parameter: floats, updated in place."""

    def accum(
        self: ResourceApplyAdagradV2[_A, NoAccum, _C, _D, _E], value: _Writable, /
    ) -> ResourceApplyAdagradV2[_A, IsSet, _C, _D, _E]:
        """The sum of the gradient's squares. Has var's shape and dtype, and is updated in place."""

    def lr(
        self: ResourceApplyAdagradV2[_A, _B, NoLr, _D, _E], value: _ArrayLike | Value, /
    ) -> ResourceApplyAdagradV2[_A, _B, IsSet, _D, _E]:
        """The learning rate."""

    def epsilon(
        self: ResourceApplyAdagradV2[_A, _B, _C, NoEpsilon, _E], value: _ArrayLike | Value, /
    ) -> ResourceApplyAdagradV2[_A, _B, _C, IsSet, _E]:
        """Keeps the divisor from 0."""

    def grad(
        self: ResourceApplyAdagradV2[_A, _B, _C, _D, NoGrad], value: _ArrayLike | Value, /
    ) -> ResourceApplyAdagradV2[_A, _B, _C, _D, IsSet]:
        """The gradient: var's shape, in any float dtype."""

    def update_slots(self, value: bool | np.bool_, /) -> Self:
        """False leaves accum as it is."""

    def rounded_var(self, value: _Writable, /) -> Self:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first."""

    def use_locking(self, value: bool | np.bool_, /) -> Self:
        """Changes nothing: steps on the same memory always take turns."""

    def T(self, value: DTypeLike, /) -> Self:
        """The dtype of var; inferred if not set."""

    def build(
        self: ResourceApplyAdagradV2[IsSet, IsSet, IsSet, IsSet, IsSet],
    ) -> ResourceApplyAdagradV2Inst:
        """Check everything and return the operation, without computing."""

    def call(self: ResourceApplyAdagradV2[IsSet, IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ResourceApplyAdagradV2Inst(Operation):
    """A built ResourceApplyAdagradV2: Take one Adagrad step, in place.

    accum += grad * grad
    var -= grad * lr / (sqrt(accum) + epsilon)
    """

    @classmethod
    def builder(cls) -> ResourceApplyAdagradV2[NoVar, NoAccum, NoLr, NoEpsilon, NoGrad]:
        """Return a builder with nothing set."""

    def var(self) -> Input:
        """The parameter: floats, updated in place.

        Returns its Input, or None if it is absent.
        """

    def accum(self) -> Input:
        """The sum of the gradient's squares. Has var's shape and dtype, and is updated in place.

        Returns its Input, or None if it is absent.
        """

    def lr(self) -> Input:
        """The learning rate.

        Returns its Input, or None if it is absent.
        """

    def epsilon(self) -> Input:
        """Keeps the divisor from 0.

        Returns its Input, or None if it is absent.
        """

    def grad(self) -> Input:
        """The gradient: var's shape, in any float dtype.

        Returns its Input, or None if it is absent.
        """

    def update_slots(self) -> bool:
        """False leaves accum as it is.

        Returns its value, or None if it is absent.
        """

    def rounded_var(self) -> Input | None:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.

        Returns its Input, or None if it is absent.
        """

    def use_locking(self) -> bool:
        """Changes nothing: steps on the same memory always take turns.

        Returns its value, or None if it is absent.
        """

    def T(self) -> np.dtype[Any] | None:
        """The dtype of var; inferred if not set.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> None:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def apply_adagrad(
    var: _Writable,
    accum: _Writable,
    lr: _ArrayLike,
    epsilon: _ArrayLike,
    grad: _ArrayLike,
    *,
    update_slots: bool | np.bool_ = True,
) -> None:
    """Take one Adagrad step, in place.

        accum += grad * grad
        var -= grad * lr / (sqrt(accum) + epsilon)

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    accum
        The sum of the gradient's squares. Has var's shape and dtype, and is updated in place.
    lr
        The learning rate.
    epsilon
        Keeps the divisor from 0.
    grad
        The gradient: var's shape, in any float dtype.
    update_slots
        False leaves accum as it is.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, accum = np.ones(1), np.array([9.0])
    >>> to.apply_adagrad(var, accum, 0.5, 0, np.array([4.0]))
    >>> var, accum
    (array([0.6]), array([25.]))
    """

@overload
def apply_adagrad(
    var: _Writable,
    accum: _Writable,
    lr: _ArrayLike | Value,
    epsilon: _ArrayLike | Value,
    grad: _ArrayLike | Value,
    *,
    update_slots: bool | np.bool_ = True,
) -> ResourceApplyAdagradV2Inst:
    """Take one Adagrad step, in place.

        accum += grad * grad
        var -= grad * lr / (sqrt(accum) + epsilon)

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    accum
        The sum of the gradient's squares. Has var's shape and dtype, and is updated in place.
    lr
        The learning rate.
    epsilon
        Keeps the divisor from 0.
    grad
        The gradient: var's shape, in any float dtype.
    update_slots
        False leaves accum as it is.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, accum = np.ones(1), np.array([9.0])
    >>> to.apply_adagrad(var, accum, 0.5, 0, np.array([4.0]))
    >>> var, accum
    (array([0.6]), array([25.]))
    """

@final
class EmptyOperation(Operation):
    """A built tensor.empty: Make a Value that only gives a type, such as the destination of a softmax.

    An operation that reads it sees zeros.
    """

    def output(self) -> Value:
        """A Value of this shape and dtype.

        Returns its Value, or None if it is absent.
        """

    def dtype(self) -> np.dtype[Any]:
        """The element type.

        Returns its value, or None if it is absent.
        """

    def shape(self) -> Shape:
        """The extents. None is an unknown extent or, as the shape, an unknown rank.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

def empty(shape: _ShapeLike, dtype: DTypeLike) -> Value:
    """Make a Value that only gives a type, such as the destination of a softmax.

    An operation that reads it sees zeros.

    Parameters
    ----------
    shape
        The extents. None is an unknown extent or, as the shape, an unknown rank.
    dtype
        The element type.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.empty((2, 3), np.float32).shape
    (2, 3)
    """

@final
class PlaceholderInst(Operation):
    """A built Placeholder: Make a Value that stands for an input of a Graph."""

    def output(self) -> Value:
        """A Value of this shape and dtype.

        Returns its Value, or None if it is absent.
        """

    def dtype(self) -> np.dtype[Any]:
        """The element type.

        Returns its value, or None if it is absent.
        """

    def shape(self) -> Shape:
        """The extents. None is an unknown extent or, as the shape, an unknown rank.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

def placeholder(shape: _ShapeLike, dtype: DTypeLike, name: str | None = None) -> Value:
    """Make a Value that stands for an input of a Graph.

    Parameters
    ----------
    shape
        The extents. None is an unknown extent or, as the shape, an unknown rank.
    dtype
        The element type.
    name
        Its name in a graph.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> x = to.placeholder((None,), np.float64, name='x')
    >>> to.Graph([x], [to.clamp(x, 0)])(x=np.array([-1.0, 2.0]))
    array([0., 2.])
    """

@final
class ConstInst(Operation):
    """A built Const: Make a Value that holds a copy of an array."""

    def output(self) -> Value:
        """A Value of the array's shape and dtype.

        Returns its Value, or None if it is absent.
        """

    def dtype(self) -> np.dtype[Any]:
        """The element type.

        Returns its value, or None if it is absent.
        """

    def value(self) -> NDArray[Any]:
        """The array, which is copied.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

def constant(array: _ArrayLike) -> Value:
    """Make a Value that holds a copy of an array.

    Parameters
    ----------
    array
        The array, which is copied.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.clamp(to.constant([1, 5]), max=3).operation.run()
    array([1, 3])
    """
