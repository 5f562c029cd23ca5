# Written by `python -m scripts.generate`; do not edit.
# mypy: disable-error-code="overload-overlap"
# pyright: reportOverlappingOverload=false

from typing import Any, Generic, Literal, Self, SupportsIndex, final, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from tensorops._stubs.base import (
    _A,
    _B,
    _C,
    Input,
    IsSet,
    NoAxis,
    NoInput,
    NoOutput,
    Operation,
    TensorType,
    Value,
    _ArrayLike,
    _Builder,
    _Out,
    _Scalar,
    _Writable,
)

@final
class ArgMaxOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.argmax: The index of the first greatest element along an axis, which is dropped.

    Each setter returns a new builder.

    output (required)
        The result's type: int32, of the input's shape without the axis.
    input (required)
        Floats or integers, at least one along the axis.
    axis (required)
        The axis to reduce. The function also counts from the end.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    nan_mode (optional)
        'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are.
    """

    def __new__(cls) -> ArgMaxOperationBuilder[NoOutput, NoInput, NoAxis]: ...
    def output(
        self: ArgMaxOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> ArgMaxOperationBuilder[IsSet, _B, _C]:
        """The result's type: int32, of the input's shape without the axis."""

    def input(
        self: ArgMaxOperationBuilder[_A, NoInput, _C], value: _ArrayLike | Value, /
    ) -> ArgMaxOperationBuilder[_A, IsSet, _C]:
        """Floats or integers, at least one along the axis."""

    def axis(
        self: ArgMaxOperationBuilder[_A, _B, NoAxis], value: SupportsIndex, /
    ) -> ArgMaxOperationBuilder[_A, _B, IsSet]:
        """The axis to reduce. The function also counts from the end."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def nan_mode(self, value: Literal["PROPAGATE", "IGNORE"], /) -> Self:
        """'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are."""

    def build(self: ArgMaxOperationBuilder[IsSet, IsSet, IsSet]) -> ArgMaxOperation:
        """Check everything and return the operation, without computing."""

    def call(self: ArgMaxOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ArgMaxOperation(Operation):
    """A built tosa.argmax: The index of the first greatest element along an axis, which is dropped."""

    @classmethod
    def builder(cls) -> ArgMaxOperationBuilder[NoOutput, NoInput, NoAxis]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type: int32, of the input's shape without the axis.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """Floats or integers, at least one along the axis.

        Returns its Input, or None if it is absent.
        """

    def axis(self) -> int:
        """The axis to reduce. The function also counts from the end.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def nan_mode(self) -> str:
        """'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[np.int32]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def argmax(
    input: _ArrayLike,
    axis: SupportsIndex,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    *,
    out: _Out,
) -> _Out:
    """The index of the first greatest element along an axis, which is dropped.

    Parameters
    ----------
    input
        Floats or integers, at least one along the axis.
    axis
        The axis to reduce. The function also counts from the end.
    nan_mode
        'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.argmax([[1, 5, 5], [4, 2, 3]], 1)
    array([1, 0], dtype=int32)
    """

@overload
def argmax(
    input: _ArrayLike,
    axis: SupportsIndex,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    *,
    out: None = None,
) -> NDArray[np.int32]:
    """The index of the first greatest element along an axis, which is dropped.

    Parameters
    ----------
    input
        Floats or integers, at least one along the axis.
    axis
        The axis to reduce. The function also counts from the end.
    nan_mode
        'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.argmax([[1, 5, 5], [4, 2, 3]], 1)
    array([1, 0], dtype=int32)
    """

@overload
def argmax(
    input: _ArrayLike | Value,
    axis: SupportsIndex,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    *,
    out: None = None,
) -> Value:
    """The index of the first greatest element along an axis, which is dropped.

    Parameters
    ----------
    input
        Floats or integers, at least one along the axis.
    axis
        The axis to reduce. The function also counts from the end.
    nan_mode
        'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.argmax([[1, 5, 5], [4, 2, 3]], 1)
    array([1, 0], dtype=int32)
    """

@final
class ReduceAllOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.reduce_all: Whether every element is true along an axis, which is kept.

    Each setter returns a new builder.

    output (required)
        The result's type: the input's, with an extent of 1 along the axis.
    input (required)
        Bools.
    axis (required)
        The axis to reduce. The function also counts from the end.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> ReduceAllOperationBuilder[NoOutput, NoInput, NoAxis]: ...
    def output(
        self: ReduceAllOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> ReduceAllOperationBuilder[IsSet, _B, _C]:
        """The result's type: the input's, with an extent of 1 along the axis."""

    def input(
        self: ReduceAllOperationBuilder[_A, NoInput, _C], value: _ArrayLike | Value, /
    ) -> ReduceAllOperationBuilder[_A, IsSet, _C]:
        """Bools."""

    def axis(
        self: ReduceAllOperationBuilder[_A, _B, NoAxis], value: SupportsIndex, /
    ) -> ReduceAllOperationBuilder[_A, _B, IsSet]:
        """The axis to reduce. The function also counts from the end."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: ReduceAllOperationBuilder[IsSet, IsSet, IsSet]) -> ReduceAllOperation:
        """Check everything and return the operation, without computing."""

    def call(self: ReduceAllOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ReduceAllOperation(Operation):
    """A built tosa.reduce_all: Whether every element is true along an axis, which is kept."""

    @classmethod
    def builder(cls) -> ReduceAllOperationBuilder[NoOutput, NoInput, NoAxis]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type: the input's, with an extent of 1 along the axis.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """Bools.

        Returns its Input, or None if it is absent.
        """

    def axis(self) -> int:
        """The axis to reduce. The function also counts from the end.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def reduce_all(input: _ArrayLike, axis: SupportsIndex, *, out: _Out) -> _Out:
    """Whether every element is true along an axis, which is kept.

    Parameters
    ----------
    input
        Bools.
    axis
        The axis to reduce. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_all([[True, False], [True, True]], 0)
    array([[ True, False]])
    """

@overload
def reduce_all(
    input: NDArray[_Scalar], axis: SupportsIndex, *, out: None = None
) -> NDArray[_Scalar]:
    """Whether every element is true along an axis, which is kept.

    Parameters
    ----------
    input
        Bools.
    axis
        The axis to reduce. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_all([[True, False], [True, True]], 0)
    array([[ True, False]])
    """

@overload
def reduce_all(input: _ArrayLike, axis: SupportsIndex, *, out: None = None) -> NDArray[Any]:
    """Whether every element is true along an axis, which is kept.

    Parameters
    ----------
    input
        Bools.
    axis
        The axis to reduce. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_all([[True, False], [True, True]], 0)
    array([[ True, False]])
    """

@overload
def reduce_all(input: _ArrayLike | Value, axis: SupportsIndex, *, out: None = None) -> Value:
    """Whether every element is true along an axis, which is kept.

    Parameters
    ----------
    input
        Bools.
    axis
        The axis to reduce. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_all([[True, False], [True, True]], 0)
    array([[ True, False]])
    """

@final
class ReduceAnyOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.reduce_any: Whether any element is true along an axis, which is kept.

    Each setter returns a new builder.

    output (required)
        The result's type: the input's, with an extent of 1 along the axis.
    input (required)
        Bools.
    axis (required)
        The axis to reduce. The function also counts from the end.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> ReduceAnyOperationBuilder[NoOutput, NoInput, NoAxis]: ...
    def output(
        self: ReduceAnyOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> ReduceAnyOperationBuilder[IsSet, _B, _C]:
        """The result's type: the input's, with an extent of 1 along the axis."""

    def input(
        self: ReduceAnyOperationBuilder[_A, NoInput, _C], value: _ArrayLike | Value, /
    ) -> ReduceAnyOperationBuilder[_A, IsSet, _C]:
        """Bools."""

    def axis(
        self: ReduceAnyOperationBuilder[_A, _B, NoAxis], value: SupportsIndex, /
    ) -> ReduceAnyOperationBuilder[_A, _B, IsSet]:
        """The axis to reduce. The function also counts from the end."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: ReduceAnyOperationBuilder[IsSet, IsSet, IsSet]) -> ReduceAnyOperation:
        """Check everything and return the operation, without computing."""

    def call(self: ReduceAnyOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ReduceAnyOperation(Operation):
    """A built tosa.reduce_any: Whether any element is true along an axis, which is kept."""

    @classmethod
    def builder(cls) -> ReduceAnyOperationBuilder[NoOutput, NoInput, NoAxis]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type: the input's, with an extent of 1 along the axis.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """Bools.

        Returns its Input, or None if it is absent.
        """

    def axis(self) -> int:
        """The axis to reduce. The function also counts from the end.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def reduce_any(input: _ArrayLike, axis: SupportsIndex, *, out: _Out) -> _Out:
    """Whether any element is true along an axis, which is kept.

    Parameters
    ----------
    input
        Bools.
    axis
        The axis to reduce. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_any([[True, False], [False, False]], 0)
    array([[ True, False]])
    """

@overload
def reduce_any(
    input: NDArray[_Scalar], axis: SupportsIndex, *, out: None = None
) -> NDArray[_Scalar]:
    """Whether any element is true along an axis, which is kept.

    Parameters
    ----------
    input
        Bools.
    axis
        The axis to reduce. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_any([[True, False], [False, False]], 0)
    array([[ True, False]])
    """

@overload
def reduce_any(input: _ArrayLike, axis: SupportsIndex, *, out: None = None) -> NDArray[Any]:
    """Whether any element is true along an axis, which is kept.

    Parameters
    ----------
    input
        Bools.
    axis
        The axis to reduce. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_any([[True, False], [False, False]], 0)
    array([[ True, False]])
    """

@overload
def reduce_any(input: _ArrayLike | Value, axis: SupportsIndex, *, out: None = None) -> Value:
    """Whether any element is true along an axis, which is kept.

    Parameters
    ----------
    input
        Bools.
    axis
        The axis to reduce. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_any([[True, False], [False, False]], 0)
    array([[ True, False]])
    """

@final
class ReduceMaxOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.reduce_max: The greatest element along an axis, which is kept.

    Each setter returns a new builder.

    output (required)
        The result's type: the input's, with an extent of 1 along the axis.
    input (required)
        Floats or integers, at least one along the axis.
    axis (required)
        The axis to reduce. The function also counts from the end.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    nan_mode (optional)
        'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are.
    """

    def __new__(cls) -> ReduceMaxOperationBuilder[NoOutput, NoInput, NoAxis]: ...
    def output(
        self: ReduceMaxOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> ReduceMaxOperationBuilder[IsSet, _B, _C]:
        """The result's type: the input's, with an extent of 1 along the axis."""

    def input(
        self: ReduceMaxOperationBuilder[_A, NoInput, _C], value: _ArrayLike | Value, /
    ) -> ReduceMaxOperationBuilder[_A, IsSet, _C]:
        """Floats or integers, at least one along the axis."""

    def axis(
        self: ReduceMaxOperationBuilder[_A, _B, NoAxis], value: SupportsIndex, /
    ) -> ReduceMaxOperationBuilder[_A, _B, IsSet]:
        """The axis to reduce. The function also counts from the end."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def nan_mode(self, value: Literal["PROPAGATE", "IGNORE"], /) -> Self:
        """'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are."""

    def build(self: ReduceMaxOperationBuilder[IsSet, IsSet, IsSet]) -> ReduceMaxOperation:
        """Check everything and return the operation, without computing."""

    def call(self: ReduceMaxOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ReduceMaxOperation(Operation):
    """A built tosa.reduce_max: The greatest element along an axis, which is kept."""

    @classmethod
    def builder(cls) -> ReduceMaxOperationBuilder[NoOutput, NoInput, NoAxis]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type: the input's, with an extent of 1 along the axis.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """Floats or integers, at least one along the axis.

        Returns its Input, or None if it is absent.
        """

    def axis(self) -> int:
        """The axis to reduce. The function also counts from the end.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def nan_mode(self) -> str:
        """'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def reduce_max(
    input: _ArrayLike,
    axis: SupportsIndex,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    *,
    out: _Out,
) -> _Out:
    """The greatest element along an axis, which is kept.

    Parameters
    ----------
    input
        Floats or integers, at least one along the axis.
    axis
        The axis to reduce. The function also counts from the end.
    nan_mode
        'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_max([[1, 5], [4, 2]], 0)
    array([[4, 5]])
    """

@overload
def reduce_max(
    input: NDArray[_Scalar],
    axis: SupportsIndex,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    *,
    out: None = None,
) -> NDArray[_Scalar]:
    """The greatest element along an axis, which is kept.

    Parameters
    ----------
    input
        Floats or integers, at least one along the axis.
    axis
        The axis to reduce. The function also counts from the end.
    nan_mode
        'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_max([[1, 5], [4, 2]], 0)
    array([[4, 5]])
    """

@overload
def reduce_max(
    input: _ArrayLike,
    axis: SupportsIndex,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    *,
    out: None = None,
) -> NDArray[Any]:
    """The greatest element along an axis, which is kept.

    Parameters
    ----------
    input
        Floats or integers, at least one along the axis.
    axis
        The axis to reduce. The function also counts from the end.
    nan_mode
        'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_max([[1, 5], [4, 2]], 0)
    array([[4, 5]])
    """

@overload
def reduce_max(
    input: _ArrayLike | Value,
    axis: SupportsIndex,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    *,
    out: None = None,
) -> Value:
    """The greatest element along an axis, which is kept.

    Parameters
    ----------
    input
        Floats or integers, at least one along the axis.
    axis
        The axis to reduce. The function also counts from the end.
    nan_mode
        'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_max([[1, 5], [4, 2]], 0)
    array([[4, 5]])
    """

@final
class ReduceMinOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.reduce_min: The least element along an axis, which is kept.

    Each setter returns a new builder.

    output (required)
        The result's type: the input's, with an extent of 1 along the axis.
    input (required)
        Floats or integers, at least one along the axis.
    axis (required)
        The axis to reduce. The function also counts from the end.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    nan_mode (optional)
        'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are.
    """

    def __new__(cls) -> ReduceMinOperationBuilder[NoOutput, NoInput, NoAxis]: ...
    def output(
        self: ReduceMinOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> ReduceMinOperationBuilder[IsSet, _B, _C]:
        """The result's type: the input's, with an extent of 1 along the axis."""

    def input(
        self: ReduceMinOperationBuilder[_A, NoInput, _C], value: _ArrayLike | Value, /
    ) -> ReduceMinOperationBuilder[_A, IsSet, _C]:
        """Floats or integers, at least one along the axis."""

    def axis(
        self: ReduceMinOperationBuilder[_A, _B, NoAxis], value: SupportsIndex, /
    ) -> ReduceMinOperationBuilder[_A, _B, IsSet]:
        """The axis to reduce. The function also counts from the end."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def nan_mode(self, value: Literal["PROPAGATE", "IGNORE"], /) -> Self:
        """'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are."""

    def build(self: ReduceMinOperationBuilder[IsSet, IsSet, IsSet]) -> ReduceMinOperation:
        """Check everything and return the operation, without computing."""

    def call(self: ReduceMinOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ReduceMinOperation(Operation):
    """A built tosa.reduce_min: The least element along an axis, which is kept."""

    @classmethod
    def builder(cls) -> ReduceMinOperationBuilder[NoOutput, NoInput, NoAxis]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type: the input's, with an extent of 1 along the axis.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """Floats or integers, at least one along the axis.

        Returns its Input, or None if it is absent.
        """

    def axis(self) -> int:
        """The axis to reduce. The function also counts from the end.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def nan_mode(self) -> str:
        """'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def reduce_min(
    input: _ArrayLike,
    axis: SupportsIndex,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    *,
    out: _Out,
) -> _Out:
    """The least element along an axis, which is kept.

    Parameters
    ----------
    input
        Floats or integers, at least one along the axis.
    axis
        The axis to reduce. The function also counts from the end.
    nan_mode
        'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_min([[1, 5], [4, 2]], 0)
    array([[1, 2]])
    """

@overload
def reduce_min(
    input: NDArray[_Scalar],
    axis: SupportsIndex,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    *,
    out: None = None,
) -> NDArray[_Scalar]:
    """The least element along an axis, which is kept.

    Parameters
    ----------
    input
        Floats or integers, at least one along the axis.
    axis
        The axis to reduce. The function also counts from the end.
    nan_mode
        'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_min([[1, 5], [4, 2]], 0)
    array([[1, 2]])
    """

@overload
def reduce_min(
    input: _ArrayLike,
    axis: SupportsIndex,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    *,
    out: None = None,
) -> NDArray[Any]:
    """The least element along an axis, which is kept.

    Parameters
    ----------
    input
        Floats or integers, at least one along the axis.
    axis
        The axis to reduce. The function also counts from the end.
    nan_mode
        'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_min([[1, 5], [4, 2]], 0)
    array([[1, 2]])
    """

@overload
def reduce_min(
    input: _ArrayLike | Value,
    axis: SupportsIndex,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    *,
    out: None = None,
) -> Value:
    """The least element along an axis, which is kept.

    Parameters
    ----------
    input
        Floats or integers, at least one along the axis.
    axis
        The axis to reduce. The function also counts from the end.
    nan_mode
        'PROPAGATE' picks a NaN if any element is one, 'IGNORE' only if all are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_min([[1, 5], [4, 2]], 0)
    array([[1, 2]])
    """

@final
class ReduceProductOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.reduce_product: The product along an axis, which is kept.

    Each setter returns a new builder.

    output (required)
        The result's type: the input's, with an extent of 1 along the axis.
    input (required)
        Floats.
    axis (required)
        The axis to reduce. The function also counts from the end.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> ReduceProductOperationBuilder[NoOutput, NoInput, NoAxis]: ...
    def output(
        self: ReduceProductOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> ReduceProductOperationBuilder[IsSet, _B, _C]:
        """The result's type: the input's, with an extent of 1 along the axis."""

    def input(
        self: ReduceProductOperationBuilder[_A, NoInput, _C], value: _ArrayLike | Value, /
    ) -> ReduceProductOperationBuilder[_A, IsSet, _C]:
        """Floats."""

    def axis(
        self: ReduceProductOperationBuilder[_A, _B, NoAxis], value: SupportsIndex, /
    ) -> ReduceProductOperationBuilder[_A, _B, IsSet]:
        """The axis to reduce. The function also counts from the end."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: ReduceProductOperationBuilder[IsSet, IsSet, IsSet]) -> ReduceProductOperation:
        """Check everything and return the operation, without computing."""

    def call(self: ReduceProductOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ReduceProductOperation(Operation):
    """A built tosa.reduce_product: The product along an axis, which is kept."""

    @classmethod
    def builder(cls) -> ReduceProductOperationBuilder[NoOutput, NoInput, NoAxis]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type: the input's, with an extent of 1 along the axis.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """Floats.

        Returns its Input, or None if it is absent.
        """

    def axis(self) -> int:
        """The axis to reduce. The function also counts from the end.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def reduce_product(input: _ArrayLike, axis: SupportsIndex, *, out: _Out) -> _Out:
    """The product along an axis, which is kept.

    Parameters
    ----------
    input
        Floats.
    axis
        The axis to reduce. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_product([[1.0, 5.0], [4.0, 2.0]], 0)
    array([[ 4., 10.]])
    """

@overload
def reduce_product(
    input: NDArray[_Scalar], axis: SupportsIndex, *, out: None = None
) -> NDArray[_Scalar]:
    """The product along an axis, which is kept.

    Parameters
    ----------
    input
        Floats.
    axis
        The axis to reduce. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_product([[1.0, 5.0], [4.0, 2.0]], 0)
    array([[ 4., 10.]])
    """

@overload
def reduce_product(input: _ArrayLike, axis: SupportsIndex, *, out: None = None) -> NDArray[Any]:
    """The product along an axis, which is kept.

    Parameters
    ----------
    input
        Floats.
    axis
        The axis to reduce. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_product([[1.0, 5.0], [4.0, 2.0]], 0)
    array([[ 4., 10.]])
    """

@overload
def reduce_product(input: _ArrayLike | Value, axis: SupportsIndex, *, out: None = None) -> Value:
    """The product along an axis, which is kept.

    Parameters
    ----------
    input
        Floats.
    axis
        The axis to reduce. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_product([[1.0, 5.0], [4.0, 2.0]], 0)
    array([[ 4., 10.]])
    """

@final
class ReduceSumOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.reduce_sum: The sum along an axis, which is kept.

    Integers wrap around. A strict graph refuses an int32 sum that overflows.

    Each setter returns a new builder.

    output (required)
        The result's type: the input's, with an extent of 1 along the axis.
    input (required)
        Floats, int32 or int64.
    axis (required)
        The axis to reduce. The function also counts from the end.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> ReduceSumOperationBuilder[NoOutput, NoInput, NoAxis]: ...
    def output(
        self: ReduceSumOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> ReduceSumOperationBuilder[IsSet, _B, _C]:
        """The result's type: the input's, with an extent of 1 along the axis."""

    def input(
        self: ReduceSumOperationBuilder[_A, NoInput, _C], value: _ArrayLike | Value, /
    ) -> ReduceSumOperationBuilder[_A, IsSet, _C]:
        """Floats, int32 or int64."""

    def axis(
        self: ReduceSumOperationBuilder[_A, _B, NoAxis], value: SupportsIndex, /
    ) -> ReduceSumOperationBuilder[_A, _B, IsSet]:
        """The axis to reduce. The function also counts from the end."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: ReduceSumOperationBuilder[IsSet, IsSet, IsSet]) -> ReduceSumOperation:
        """Check everything and return the operation, without computing."""

    def call(self: ReduceSumOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ReduceSumOperation(Operation):
    """A built tosa.reduce_sum: The sum along an axis, which is kept.

    Integers wrap around. A strict graph refuses an int32 sum that overflows.
    """

    @classmethod
    def builder(cls) -> ReduceSumOperationBuilder[NoOutput, NoInput, NoAxis]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type: the input's, with an extent of 1 along the axis.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """Floats, int32 or int64.

        Returns its Input, or None if it is absent.
        """

    def axis(self) -> int:
        """The axis to reduce. The function also counts from the end.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def reduce_sum(input: _ArrayLike, axis: SupportsIndex, *, out: _Out) -> _Out:
    """The sum along an axis, which is kept.

    Integers wrap around. A strict graph refuses an int32 sum that overflows.

    Parameters
    ----------
    input
        Floats, int32 or int64.
    axis
        The axis to reduce. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_sum([[1, 5], [4, 2]], 0)
    array([[5, 7]])
    """

@overload
def reduce_sum(
    input: NDArray[_Scalar], axis: SupportsIndex, *, out: None = None
) -> NDArray[_Scalar]:
    """The sum along an axis, which is kept.

    Integers wrap around. A strict graph refuses an int32 sum that overflows.

    Parameters
    ----------
    input
        Floats, int32 or int64.
    axis
        The axis to reduce. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_sum([[1, 5], [4, 2]], 0)
    array([[5, 7]])
    """

@overload
def reduce_sum(input: _ArrayLike, axis: SupportsIndex, *, out: None = None) -> NDArray[Any]:
    """The sum along an axis, which is kept.

    Integers wrap around. A strict graph refuses an int32 sum that overflows.

    Parameters
    ----------
    input
        Floats, int32 or int64.
    axis
        The axis to reduce. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_sum([[1, 5], [4, 2]], 0)
    array([[5, 7]])
    """

@overload
def reduce_sum(input: _ArrayLike | Value, axis: SupportsIndex, *, out: None = None) -> Value:
    """The sum along an axis, which is kept.

    Integers wrap around. A strict graph refuses an int32 sum that overflows.

    Parameters
    ----------
    input
        Floats, int32 or int64.
    axis
        The axis to reduce. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reduce_sum([[1, 5], [4, 2]], 0)
    array([[5, 7]])
    """
