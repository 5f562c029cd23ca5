# Written by `python -m scripts.generate`; do not edit.
import os
from collections.abc import Iterator, Mapping, Sequence
from typing import (
    Any,
    Protocol,
    Self,
    SupportsIndex,
    TypeAlias,
    final,
    type_check_only,
)

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray
from typing_extensions import Buffer, TypeVar, disjoint_base

from tensorops._attr_type import AttrType
from tensorops._graph.profile import Profile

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

    def to_mlir(self, *, generic: bool = False) -> str:
        """Return it and whatever it depends on as MLIR text, with one func.func @main."""

    def __copy__(self) -> Self: ...

@final
class Graph:
    """The operations that lead from placeholders to outputs, as one callable.

    Call it with an array for each input, by position or by name. It runs the operations in the
    order they were built, and returns the output, or a tuple for several. An Operation among
    the outputs gives what its run() would. graph[name] looks up an operation.

    A strict graph raises UnpredictableError on data for which TOSA allows any result.
    """

    def __new__(
        cls,
        inputs: Value | Sequence[Value],
        outputs: Value | Operation | Sequence[Value | Operation],
        *,
        strict: bool = False,
    ) -> Self: ...
    @property
    def strict(self) -> bool:
        """Whether a call raises UnpredictableError where TOSA allows any result."""

    @property
    def inputs(self) -> tuple[Value, ...]:
        """The placeholders, in the order of a call's arguments."""

    @property
    def outputs(self) -> tuple[Value | Operation, ...]:
        """The Values and Operations that a call computes."""

    @property
    def operations(self) -> tuple[Operation, ...]:
        """All its operations, in the order they run."""

    @property
    def _cache(self) -> dict[str, Any]: ...
    def layers(self, /, *arrays: _ArrayLike, **named: _ArrayLike) -> dict[str, NDArray[Any]]:
        """Run the graph, and return each computed tensor by name, in order."""

    def map(self, /, *arrays: _ArrayLike, **named: _ArrayLike) -> Any:
        """Run the graph on each batch of arrays whose first extent is a multiple of its inputs',
        and join the results along that axis.
        """

    def profile(self, /, *arrays: _ArrayLike, **named: _ArrayLike) -> Profile:
        """Time each operation that runs."""

    def to_mlir(self, *, generic: bool = False) -> str:
        """Return the graph as MLIR text, with one func.func @main.

        The generic form holds only TOSA, and every version of MLIR reads it.
        """

    def save(self, path: str | os.PathLike[str], /) -> None:
        """Write the graph as a TOSA flatbuffer, or as generic MLIR if the path ends in .mlir."""

    def save_case(
        self, directory: str | os.PathLike[str], /, *arrays: _ArrayLike, **named: _ArrayLike
    ) -> None:
        """Run the graph on arrays, and write it with its inputs and expected results."""

    def _time_tasks(
        self, /, *arrays: _ArrayLike, **named: _ArrayLike
    ) -> list[tuple[Operation, float]]: ...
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

def select_target(name: str, with_extensions: bool = True, /) -> None:
    """Use one of targets()."""

def extensions() -> dict[str, bool]:
    """Whether each of the target's further instruction sets is in use."""

def cache_sizes() -> tuple[int, int, int]:
    """The bytes of the CPU's first, second and last caches."""

def assume_last_cache(bytes: SupportsIndex, /) -> None:
    """Plan for a last cache of another size."""

def planning_counts() -> tuple[int, int]:
    """How many calls this process has planned, and constants packed."""

def names_made_on_use(module: str, /) -> list[str]:
    """The names of that public module that this one makes when they are first asked for."""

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
class NoA: ...

@type_check_only
class NoAccType: ...

@type_check_only
class NoAccum: ...

@type_check_only
class NoAlpha: ...

@type_check_only
class NoAxis: ...

@type_check_only
class NoB: ...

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
class NoBias: ...

@type_check_only
class NoBorder: ...

@type_check_only
class NoDelta: ...

@type_check_only
class NoDilation: ...

@type_check_only
class NoDimension: ...

@type_check_only
class NoEpsilon: ...

@type_check_only
class NoFeatures: ...

@type_check_only
class NoGrad: ...

@type_check_only
class NoIndices: ...

@type_check_only
class NoInput: ...

@type_check_only
class NoInput1: ...

@type_check_only
class NoInput2: ...

@type_check_only
class NoInput3: ...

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
class NoMaxVal: ...

@type_check_only
class NoMin: ...

@type_check_only
class NoMinVal: ...

@type_check_only
class NoMode: ...

@type_check_only
class NoMom: ...

@type_check_only
class NoMomentum: ...

@type_check_only
class NoMs: ...

@type_check_only
class NoMultiples: ...

@type_check_only
class NoMultiplier: ...

@type_check_only
class NoOffset: ...

@type_check_only
class NoOutPad: ...

@type_check_only
class NoOutput: ...

@type_check_only
class NoPad: ...

@type_check_only
class NoPadConst: ...

@type_check_only
class NoPadding: ...

@type_check_only
class NoPerms: ...

@type_check_only
class NoResult: ...

@type_check_only
class NoRho: ...

@type_check_only
class NoScale: ...

@type_check_only
class NoShape: ...

@type_check_only
class NoShift: ...

@type_check_only
class NoSignDecay: ...

@type_check_only
class NoSize: ...

@type_check_only
class NoStart: ...

@type_check_only
class NoStride: ...

@type_check_only
class NoTable: ...

@type_check_only
class NoV: ...

@type_check_only
class NoValues: ...

@type_check_only
class NoValuesIn: ...

@type_check_only
class NoValuesOut: ...

@type_check_only
class NoVar: ...

@type_check_only
class NoWeight: ...

@type_check_only
class NoY: ...
