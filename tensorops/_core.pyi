# Written by `python -m scripts.generate`; do not edit.
# mypy: disable-error-code="overload-overlap"
# pyright: reportOverlappingOverload=false
import os
from collections.abc import Mapping, Sequence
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

@type_check_only
class _SupportsDLPack(Protocol):
    def __dlpack__(self) -> object: ...

_Writable: TypeAlias = NDArray[Any] | _SupportsDLPack | Buffer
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

def writable_array(object: _Writable, /) -> NDArray[Any]: ...
def run_all(
    operations: tuple[Operation, ...],
    name: str,
    arrays: Sequence[_ArrayLike],
    shared: dict[str, Any],
    /,
) -> None: ...

__all__ = [
    "AttrMetadata",
    "AvgPool2dOperation",
    "AvgPool2dOperationBuilder",
    "ConstInst",
    "EmptyOperation",
    "Graph",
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
    "apply_power_sign",
    "avg_pool2d",
    "cached_bytes",
    "clamp",
    "constant",
    "empty",
    "empty_cache",
    "get_num_threads",
    "placeholder",
    "set_cache_limit",
    "set_num_threads",
    "softmax",
]
_A = TypeVar("_A", covariant=True, default=Any)
_B = TypeVar("_B", covariant=True, default=Any)
_C = TypeVar("_C", covariant=True, default=Any)
_D = TypeVar("_D", covariant=True, default=Any)
_E = TypeVar("_E", covariant=True, default=Any)
_F = TypeVar("_F", covariant=True, default=Any)
_G = TypeVar("_G", covariant=True, default=Any)

@type_check_only
class Set: ...

@type_check_only
class NoAccType: ...

@type_check_only
class NoBeta: ...

@type_check_only
class NoDimension: ...

@type_check_only
class NoGrad: ...

@type_check_only
class NoInput: ...

@type_check_only
class NoKernel: ...

@type_check_only
class NoLogbase: ...

@type_check_only
class NoLr: ...

@type_check_only
class NoM: ...

@type_check_only
class NoMax: ...

@type_check_only
class NoMin: ...

@type_check_only
class NoOutput: ...

@type_check_only
class NoPad: ...

@type_check_only
class NoResult: ...

@type_check_only
class NoSignDecay: ...

@type_check_only
class NoStride: ...

@type_check_only
class NoVar: ...

@final
class SoftmaxOperationBuilder(_Builder, Generic[_A, _B, _C, _D]):
    """Builds a linalg.softmax: exp(x) / sum(exp(x)) along one axis.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout.

    Each setter returns a new builder.

    result (required)
        The result's type in a list, or [] if output is an array.
    input (required)
        Floats. The function takes integers and lists as float64.
    output (required)
        An array to write to, which may overlap the input. A builder also takes a Value, which only gives the type.
    dimension (required)
        The axis to normalize; a negative one counts from the end.
    """

    def __new__(cls) -> SoftmaxOperationBuilder[NoResult, NoInput, NoOutput, NoDimension]: ...
    def result(
        self: SoftmaxOperationBuilder[NoResult, _B, _C, _D],
        value: Sequence[TensorType | DTypeLike],
        /,
    ) -> SoftmaxOperationBuilder[Set, _B, _C, _D]:
        """The result's type in a list, or [] if output is an array."""

    def input(
        self: SoftmaxOperationBuilder[_A, NoInput, _C, _D], value: _ArrayLike | Value, /
    ) -> SoftmaxOperationBuilder[_A, Set, _C, _D]:
        """Floats. The function takes integers and lists as float64."""

    def output(
        self: SoftmaxOperationBuilder[_A, Set, NoOutput, _D], value: _Writable | Value, /
    ) -> SoftmaxOperationBuilder[_A, Set, Set, _D]:
        """An array to write to, which may overlap the input. A builder also takes a Value, which only gives the type."""

    def dimension(
        self: SoftmaxOperationBuilder[_A, _B, _C, NoDimension], value: SupportsIndex, /
    ) -> SoftmaxOperationBuilder[_A, _B, _C, Set]:
        """The axis to normalize; a negative one counts from the end."""

    def build(self: SoftmaxOperationBuilder[Set, Set, Set, Set]) -> SoftmaxOperation:
        """Check everything and return the operation, without computing."""

    def call(self: SoftmaxOperationBuilder[Set, Set, Set, Set]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class SoftmaxOperation(Operation):
    """A built linalg.softmax: exp(x) / sum(exp(x)) along one axis.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout.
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

    def dimension(self) -> int:
        """The axis to normalize; a negative one counts from the end.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def softmax(
    x: _Promoted, axis: SupportsIndex = -1, *, out: _Writable | None = None
) -> NDArray[np.float64]:
    """exp(x) / sum(exp(x)) along one axis.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        The axis to normalize; a negative one counts from the end.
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
    x: NDArray[_Scalar], axis: SupportsIndex = -1, *, out: _Writable | None = None
) -> NDArray[_Scalar]:
    """exp(x) / sum(exp(x)) along one axis.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        The axis to normalize; a negative one counts from the end.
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
    x: _ArrayLike, axis: SupportsIndex = -1, *, out: _Writable | None = None
) -> NDArray[Any]:
    """exp(x) / sum(exp(x)) along one axis.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        The axis to normalize; a negative one counts from the end.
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
def softmax(x: _ArrayLike | Value, axis: SupportsIndex = -1, *, out: None = None) -> Value:
    """exp(x) / sum(exp(x)) along one axis.

    A lane that holds NaN or +inf, or only -inf, becomes NaN throughout.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        The axis to normalize; a negative one counts from the end.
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
class AvgPool2dOperationBuilder(_Builder, Generic[_A, _B, _C, _D, _E, _F]):
    """Builds a tosa.avg_pool2d: The mean of each window over height and width.

    Padding is not counted. Integer results are TOSA's, bit for bit.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input (required)
        Images of floats, int8, uint8 or int16.
    kernel (required)
        The window's (height, width). The function also takes an int.
    stride (required)
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad (required)
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    acc_type (required)
        The type of the sums: int32 for integers, float64 for float64, else float32. float16 is allowed for float16, but still summed in float32.
    quantization_info (optional)
        The zero points of int8 or uint8 data: QuantizationInfo(input_zp, output_zp) or a pair.
    layout (optional)
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2).
    crop (optional)
        Drop the rows and columns that no window covers, as the function does. TOSA refuses them.
    pad_mode (optional)
        'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'.
    count_include_pad (optional)
        Divide by the whole kernel, as PyTorch does by default.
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
    ) -> AvgPool2dOperationBuilder[Set, _B, _C, _D, _E, _F]:
        """The result's type."""

    def input(
        self: AvgPool2dOperationBuilder[_A, NoInput, _C, _D, _E, _F], value: _ArrayLike | Value, /
    ) -> AvgPool2dOperationBuilder[_A, Set, _C, _D, _E, _F]:
        """Images of floats, int8, uint8 or int16."""

    def kernel(
        self: AvgPool2dOperationBuilder[_A, _B, NoKernel, _D, _E, _F], value: _Ints, /
    ) -> AvgPool2dOperationBuilder[_A, _B, Set, _D, _E, _F]:
        """The window's (height, width). The function also takes an int."""

    def stride(
        self: AvgPool2dOperationBuilder[_A, _B, _C, NoStride, _E, _F], value: _Ints, /
    ) -> AvgPool2dOperationBuilder[_A, _B, _C, Set, _E, _F]:
        """The step between windows, (y, x). The function also takes an int, and defaults to the kernel."""

    def pad(
        self: AvgPool2dOperationBuilder[_A, _B, _C, _D, NoPad, _F], value: _Ints, /
    ) -> AvgPool2dOperationBuilder[_A, _B, _C, _D, Set, _F]:
        """(top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'."""

    def acc_type(
        self: AvgPool2dOperationBuilder[_A, _B, _C, _D, _E, NoAccType], value: DTypeLike, /
    ) -> AvgPool2dOperationBuilder[_A, _B, _C, _D, _E, Set]:
        """The type of the sums: int32 for integers, float64 for float64, else float32. float16 is allowed for float16, but still summed in float32."""

    def quantization_info(self, value: QuantizationInfo | _Ints, /) -> Self:
        """The zero points of int8 or uint8 data: QuantizationInfo(input_zp, output_zp) or a pair."""

    def layout(self, value: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"], /) -> Self:
        """The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2)."""

    def crop(self, value: bool | np.bool_, /) -> Self:
        """Drop the rows and columns that no window covers, as the function does. TOSA refuses them."""

    def pad_mode(self, value: Literal["explicit", "same"], /) -> Self:
        """'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'."""

    def count_include_pad(self, value: bool | np.bool_, /) -> Self:
        """Divide by the whole kernel, as PyTorch does by default."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: AvgPool2dOperationBuilder[Set, Set, Set, Set, Set, Set]) -> AvgPool2dOperation:
        """Check everything and return the operation, without computing."""

    def call(self: AvgPool2dOperationBuilder[Set, Set, Set, Set, Set, Set]) -> Any:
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
        """Images of floats, int8, uint8 or int16.

        Returns its Input, or None if it is absent.
        """

    def kernel(self) -> list[int]:
        """The window's (height, width). The function also takes an int.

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
        """The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2).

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

    def count_include_pad(self) -> bool | None:
        """Divide by the whole kernel, as PyTorch does by default.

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
    x: NDArray[_Scalar],
    kernel: _Ints | SupportsIndex,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    count_include_pad: bool | np.bool_ = False,
    quantization_info: QuantizationInfo | _Ints | None = None,
    out: _Writable | None = None,
) -> NDArray[_Scalar]:
    """The mean of each window over height and width.

    Padding is not counted. Integer results are TOSA's, bit for bit.

    Parameters
    ----------
    x
        Images of floats, int8, uint8 or int16.
    kernel
        The window's (height, width). The function also takes an int.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2).
    count_include_pad
        Divide by the whole kernel, as PyTorch does by default.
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
    kernel: _Ints | SupportsIndex,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    count_include_pad: bool | np.bool_ = False,
    quantization_info: QuantizationInfo | _Ints | None = None,
    out: _Writable | None = None,
) -> NDArray[Any]:
    """The mean of each window over height and width.

    Padding is not counted. Integer results are TOSA's, bit for bit.

    Parameters
    ----------
    x
        Images of floats, int8, uint8 or int16.
    kernel
        The window's (height, width). The function also takes an int.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2).
    count_include_pad
        Divide by the whole kernel, as PyTorch does by default.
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
    kernel: _Ints | SupportsIndex,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    count_include_pad: bool | np.bool_ = False,
    quantization_info: QuantizationInfo | _Ints | None = None,
    out: None = None,
) -> Value:
    """The mean of each window over height and width.

    Padding is not counted. Integer results are TOSA's, bit for bit.

    Parameters
    ----------
    x
        Images of floats, int8, uint8 or int16.
    kernel
        The window's (height, width). The function also takes an int.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2).
    count_include_pad
        Divide by the whole kernel, as PyTorch does by default.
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
    ) -> TensorClampBuilder[Set, _B]:
        """The lower bound: a number, or an array that broadcasts."""

    def maybe_min(
        self: TensorClampBuilder[NoMin, _B], value: _ArrayLike | Value | None, /
    ) -> TensorClampBuilder[Set, _B]:
        """The lower bound: a number, or an array that broadcasts. None leaves it out."""

    def max(
        self: TensorClampBuilder[_A, NoMax], value: _ArrayLike | Value, /
    ) -> TensorClampBuilder[_A, Set]:
        """The upper bound. It wins where the two are crossed."""

    def maybe_max(
        self: TensorClampBuilder[_A, NoMax], value: _ArrayLike | Value | None, /
    ) -> TensorClampBuilder[_A, Set]:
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
    x: NDArray[_Scalar],
    min: _ArrayLike | None = None,
    max: _ArrayLike | None = None,
    *,
    out: _Writable | None = None,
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
    x: _ArrayLike,
    min: _ArrayLike | None = None,
    max: _ArrayLike | None = None,
    *,
    out: _Writable | None = None,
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
    ) -> ResourceApplyPowerSign[Set, _B, _C, _D, _E, _F, _G]:
        """The parameter: floats, updated in place."""

    def m(
        self: ResourceApplyPowerSign[_A, NoM, _C, _D, _E, _F, _G], value: _Writable, /
    ) -> ResourceApplyPowerSign[_A, Set, _C, _D, _E, _F, _G]:
        """The moving average of the gradient. Has var's shape and dtype, and is updated in place."""

    def lr(
        self: ResourceApplyPowerSign[_A, _B, NoLr, _D, _E, _F, _G], value: _ArrayLike | Value, /
    ) -> ResourceApplyPowerSign[_A, _B, Set, _D, _E, _F, _G]:
        """The learning rate."""

    def logbase(
        self: ResourceApplyPowerSign[_A, _B, _C, NoLogbase, _E, _F, _G],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyPowerSign[_A, _B, _C, Set, _E, _F, _G]:
        """The natural logarithm of the base."""

    def sign_decay(
        self: ResourceApplyPowerSign[_A, _B, _C, _D, NoSignDecay, _F, _G],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyPowerSign[_A, _B, _C, _D, Set, _F, _G]:
        """How much the signs count, usually from 1 down to 0."""

    def beta(
        self: ResourceApplyPowerSign[_A, _B, _C, _D, _E, NoBeta, _G], value: _ArrayLike | Value, /
    ) -> ResourceApplyPowerSign[_A, _B, _C, _D, _E, Set, _G]:
        """The decay of m."""

    def grad(
        self: ResourceApplyPowerSign[_A, _B, _C, _D, _E, _F, NoGrad], value: _ArrayLike | Value, /
    ) -> ResourceApplyPowerSign[_A, _B, _C, _D, _E, _F, Set]:
        """The gradient: var's shape, in any float dtype."""

    def use_locking(self, value: bool | np.bool_, /) -> Self:
        """Changes nothing: steps on the same memory always take turns."""

    def T(self, value: DTypeLike, /) -> Self:
        """The dtype of var; inferred if not set."""

    def build(
        self: ResourceApplyPowerSign[Set, Set, Set, Set, Set, Set, Set],
    ) -> ResourceApplyPowerSignInst:
        """Check everything and return the operation, without computing."""

    def call(self: ResourceApplyPowerSign[Set, Set, Set, Set, Set, Set, Set]) -> Any:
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
