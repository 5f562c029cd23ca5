# Written by `python -m scripts.generate`; do not edit.
# mypy: disable-error-code="overload-overlap"
# pyright: reportOverlappingOverload=false

from collections.abc import Sequence
from typing import Any, Generic, Self, SupportsIndex, final, overload

from numpy.typing import DTypeLike, NDArray

from tensorops._stubs.base import (
    _A,
    _B,
    _C,
    Input,
    IsSet,
    NoAxis,
    NoInput1,
    NoOutput,
    NoShape,
    Operation,
    TensorType,
    Value,
    _ArrayLike,
    _Builder,
    _Ints,
    _Out,
    _Scalar,
    _Writable,
)

@final
class ConcatOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.concat: Join arrays along an axis.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        A list of arrays of one dtype, whose shapes differ only along the axis.
    axis (required)
        The axis to join along; a negative one counts from the end.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> ConcatOperationBuilder[NoOutput, NoInput1, NoAxis]: ...
    def output(
        self: ConcatOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> ConcatOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: ConcatOperationBuilder[_A, NoInput1, _C], value: Sequence[_ArrayLike | Value], /
    ) -> ConcatOperationBuilder[_A, IsSet, _C]:
        """A list of arrays of one dtype, whose shapes differ only along the axis."""

    def axis(
        self: ConcatOperationBuilder[_A, _B, NoAxis], value: SupportsIndex, /
    ) -> ConcatOperationBuilder[_A, _B, IsSet]:
        """The axis to join along; a negative one counts from the end."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: ConcatOperationBuilder[IsSet, IsSet, IsSet]) -> ConcatOperation:
        """Check everything and return the operation, without computing."""

    def call(self: ConcatOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ConcatOperation(Operation):
    """A built tosa.concat: Join arrays along an axis."""

    @classmethod
    def builder(cls) -> ConcatOperationBuilder[NoOutput, NoInput1, NoAxis]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> tuple[Input, ...]:
        """A list of arrays of one dtype, whose shapes differ only along the axis.

        Returns its Inputs, or None if it is absent.
        """

    def axis(self) -> int:
        """The axis to join along; a negative one counts from the end.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value | Sequence[_ArrayLike | Value]) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def concat(input1: Sequence[_ArrayLike], axis: SupportsIndex, *, out: _Out) -> _Out:
    """Join arrays along an axis.

    Parameters
    ----------
    input1
        A list of arrays of one dtype, whose shapes differ only along the axis.
    axis
        The axis to join along; a negative one counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.concat([[[1, 2]], [[3]]], 1)
    array([[1, 2, 3]])
    """

@overload
def concat(
    input1: Sequence[NDArray[_Scalar]], axis: SupportsIndex, *, out: None = None
) -> NDArray[_Scalar]:
    """Join arrays along an axis.

    Parameters
    ----------
    input1
        A list of arrays of one dtype, whose shapes differ only along the axis.
    axis
        The axis to join along; a negative one counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.concat([[[1, 2]], [[3]]], 1)
    array([[1, 2, 3]])
    """

@overload
def concat(input1: Sequence[_ArrayLike], axis: SupportsIndex, *, out: None = None) -> NDArray[Any]:
    """Join arrays along an axis.

    Parameters
    ----------
    input1
        A list of arrays of one dtype, whose shapes differ only along the axis.
    axis
        The axis to join along; a negative one counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.concat([[[1, 2]], [[3]]], 1)
    array([[1, 2, 3]])
    """

@overload
def concat(input1: Sequence[_ArrayLike | Value], axis: SupportsIndex, *, out: None = None) -> Value:
    """Join arrays along an axis.

    Parameters
    ----------
    input1
        A list of arrays of one dtype, whose shapes differ only along the axis.
    axis
        The axis to join along; a negative one counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.concat([[[1, 2]], [[3]]], 1)
    array([[1, 2, 3]])
    """

@final
class ReshapeOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.reshape: The same elements, in C order, in another shape.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        Of any dtype.
    shape (required)
        The new extents. One may be -1, for whatever the others leave. The function also takes an int.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> ReshapeOperationBuilder[NoOutput, NoInput1, NoShape]: ...
    def output(
        self: ReshapeOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> ReshapeOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: ReshapeOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> ReshapeOperationBuilder[_A, IsSet, _C]:
        """Of any dtype."""

    def shape(
        self: ReshapeOperationBuilder[_A, _B, NoShape], value: _Ints, /
    ) -> ReshapeOperationBuilder[_A, _B, IsSet]:
        """The new extents. One may be -1, for whatever the others leave. The function also takes an int."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: ReshapeOperationBuilder[IsSet, IsSet, IsSet]) -> ReshapeOperation:
        """Check everything and return the operation, without computing."""

    def call(self: ReshapeOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ReshapeOperation(Operation):
    """A built tosa.reshape: The same elements, in C order, in another shape.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.
    """

    @classmethod
    def builder(cls) -> ReshapeOperationBuilder[NoOutput, NoInput1, NoShape]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """Of any dtype.

        Returns its Input, or None if it is absent.
        """

    def shape(self) -> list[int]:
        """The new extents. One may be -1, for whatever the others leave. The function also takes an int.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def reshape(input1: _ArrayLike, shape: _Ints | SupportsIndex, *, out: _Out) -> _Out:
    """The same elements, in C order, in another shape.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Parameters
    ----------
    input1
        Of any dtype.
    shape
        The new extents. One may be -1, for whatever the others leave. The function also takes an int.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reshape(np.arange(6), (2, -1))
    array([[0, 1, 2],
           [3, 4, 5]])
    """

@overload
def reshape(
    input1: NDArray[_Scalar], shape: _Ints | SupportsIndex, *, out: None = None
) -> NDArray[_Scalar]:
    """The same elements, in C order, in another shape.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Parameters
    ----------
    input1
        Of any dtype.
    shape
        The new extents. One may be -1, for whatever the others leave. The function also takes an int.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reshape(np.arange(6), (2, -1))
    array([[0, 1, 2],
           [3, 4, 5]])
    """

@overload
def reshape(input1: _ArrayLike, shape: _Ints | SupportsIndex, *, out: None = None) -> NDArray[Any]:
    """The same elements, in C order, in another shape.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Parameters
    ----------
    input1
        Of any dtype.
    shape
        The new extents. One may be -1, for whatever the others leave. The function also takes an int.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reshape(np.arange(6), (2, -1))
    array([[0, 1, 2],
           [3, 4, 5]])
    """

@overload
def reshape(input1: _ArrayLike | Value, shape: _Ints | SupportsIndex, *, out: None = None) -> Value:
    """The same elements, in C order, in another shape.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Parameters
    ----------
    input1
        Of any dtype.
    shape
        The new extents. One may be -1, for whatever the others leave. The function also takes an int.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reshape(np.arange(6), (2, -1))
    array([[0, 1, 2],
           [3, 4, 5]])
    """
