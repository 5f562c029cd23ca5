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
    _D,
    Input,
    IsSet,
    NoAxis,
    NoIndices,
    NoInput,
    NoInput1,
    NoMultiples,
    NoOutput,
    NoPadConst,
    NoPadding,
    NoPerms,
    NoShape,
    NoSize,
    NoStart,
    NoValues,
    NoValuesIn,
    NoValuesOut,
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
        The axis to join along. The function also counts from the end.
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
        """The axis to join along. The function also counts from the end."""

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
        """The axis to join along. The function also counts from the end.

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
        The axis to join along. The function also counts from the end.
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
        The axis to join along. The function also counts from the end.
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
        The axis to join along. The function also counts from the end.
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
        The axis to join along. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.concat([[[1, 2]], [[3]]], 1)
    array([[1, 2, 3]])
    """

@final
class GatherOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.gather: Pick rows by index: `output[n, w] = values[n, indices[n, w]]`.

    Each setter returns a new builder.

    output (required)
        The result's type, of shape [N, W, C].
    values (required)
        Of any dtype, and of shape [N, K, C].
    indices (required)
        Integers from 0 to K - 1, of shape [N, W].
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> GatherOperationBuilder[NoOutput, NoValues, NoIndices]: ...
    def output(
        self: GatherOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> GatherOperationBuilder[IsSet, _B, _C]:
        """The result's type, of shape [N, W, C]."""

    def values(
        self: GatherOperationBuilder[_A, NoValues, _C], value: _ArrayLike | Value, /
    ) -> GatherOperationBuilder[_A, IsSet, _C]:
        """Of any dtype, and of shape [N, K, C]."""

    def indices(
        self: GatherOperationBuilder[_A, _B, NoIndices], value: _ArrayLike | Value, /
    ) -> GatherOperationBuilder[_A, _B, IsSet]:
        """Integers from 0 to K - 1, of shape [N, W]."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: GatherOperationBuilder[IsSet, IsSet, IsSet]) -> GatherOperation:
        """Check everything and return the operation, without computing."""

    def call(self: GatherOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class GatherOperation(Operation):
    """A built tosa.gather: Pick rows by index: `output[n, w] = values[n, indices[n, w]]`."""

    @classmethod
    def builder(cls) -> GatherOperationBuilder[NoOutput, NoValues, NoIndices]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type, of shape [N, W, C].

        Returns its Value, or None if it is absent.
        """

    def values(self) -> Input:
        """Of any dtype, and of shape [N, K, C].

        Returns its Input, or None if it is absent.
        """

    def indices(self) -> Input:
        """Integers from 0 to K - 1, of shape [N, W].

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def gather(values: _ArrayLike, indices: _ArrayLike, *, out: _Out) -> _Out:
    """Pick rows by index: `output[n, w] = values[n, indices[n, w]]`.

    Parameters
    ----------
    values
        Of any dtype, and of shape [N, K, C].
    indices
        Integers from 0 to K - 1, of shape [N, W].
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.gather([[[1, 2], [3, 4], [5, 6]]], [[2, 0]])
    array([[[5, 6],
            [1, 2]]])
    """

@overload
def gather(values: NDArray[_Scalar], indices: _ArrayLike, *, out: None = None) -> NDArray[_Scalar]:
    """Pick rows by index: `output[n, w] = values[n, indices[n, w]]`.

    Parameters
    ----------
    values
        Of any dtype, and of shape [N, K, C].
    indices
        Integers from 0 to K - 1, of shape [N, W].
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.gather([[[1, 2], [3, 4], [5, 6]]], [[2, 0]])
    array([[[5, 6],
            [1, 2]]])
    """

@overload
def gather(values: _ArrayLike, indices: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """Pick rows by index: `output[n, w] = values[n, indices[n, w]]`.

    Parameters
    ----------
    values
        Of any dtype, and of shape [N, K, C].
    indices
        Integers from 0 to K - 1, of shape [N, W].
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.gather([[[1, 2], [3, 4], [5, 6]]], [[2, 0]])
    array([[[5, 6],
            [1, 2]]])
    """

@overload
def gather(values: _ArrayLike | Value, indices: _ArrayLike | Value, *, out: None = None) -> Value:
    """Pick rows by index: `output[n, w] = values[n, indices[n, w]]`.

    Parameters
    ----------
    values
        Of any dtype, and of shape [N, K, C].
    indices
        Integers from 0 to K - 1, of shape [N, W].
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.gather([[[1, 2], [3, 4], [5, 6]]], [[2, 0]])
    array([[[5, 6],
            [1, 2]]])
    """

@final
class IdentityOperationBuilder(_Builder, Generic[_A, _B]):
    """Builds a tosa.identity: The same elements in the same shape.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        Of any dtype.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> IdentityOperationBuilder[NoOutput, NoInput1]: ...
    def output(
        self: IdentityOperationBuilder[NoOutput, _B], value: TensorType | DTypeLike, /
    ) -> IdentityOperationBuilder[IsSet, _B]:
        """The result's type."""

    def input1(
        self: IdentityOperationBuilder[_A, NoInput1], value: _ArrayLike | Value, /
    ) -> IdentityOperationBuilder[_A, IsSet]:
        """Of any dtype."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: IdentityOperationBuilder[IsSet, IsSet]) -> IdentityOperation:
        """Check everything and return the operation, without computing."""

    def call(self: IdentityOperationBuilder[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class IdentityOperation(Operation):
    """A built tosa.identity: The same elements in the same shape.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.
    """

    @classmethod
    def builder(cls) -> IdentityOperationBuilder[NoOutput, NoInput1]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """Of any dtype.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def identity(input1: _ArrayLike, *, out: _Out) -> _Out:
    """The same elements in the same shape.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Parameters
    ----------
    input1
        Of any dtype.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.identity(np.arange(3))
    array([0, 1, 2])
    """

@overload
def identity(input1: NDArray[_Scalar], *, out: None = None) -> NDArray[_Scalar]:
    """The same elements in the same shape.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Parameters
    ----------
    input1
        Of any dtype.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.identity(np.arange(3))
    array([0, 1, 2])
    """

@overload
def identity(input1: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """The same elements in the same shape.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Parameters
    ----------
    input1
        Of any dtype.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.identity(np.arange(3))
    array([0, 1, 2])
    """

@overload
def identity(input1: _ArrayLike | Value, *, out: None = None) -> Value:
    """The same elements in the same shape.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Parameters
    ----------
    input1
        Of any dtype.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.identity(np.arange(3))
    array([0, 1, 2])
    """

@final
class PadOperationBuilder(_Builder, Generic[_A, _B, _C, _D]):
    """Builds a tosa.pad: Surround an array with a constant.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        Of any dtype.
    padding (required)
        For each axis in turn, the elements to add before and after.
    pad_const (required)
        What to add, of shape [1]. The function also takes a number.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> PadOperationBuilder[NoOutput, NoInput1, NoPadding, NoPadConst]: ...
    def output(
        self: PadOperationBuilder[NoOutput, _B, _C, _D], value: TensorType | DTypeLike, /
    ) -> PadOperationBuilder[IsSet, _B, _C, _D]:
        """The result's type."""

    def input1(
        self: PadOperationBuilder[_A, NoInput1, _C, _D], value: _ArrayLike | Value, /
    ) -> PadOperationBuilder[_A, IsSet, _C, _D]:
        """Of any dtype."""

    def padding(
        self: PadOperationBuilder[_A, _B, NoPadding, _D], value: _Ints, /
    ) -> PadOperationBuilder[_A, _B, IsSet, _D]:
        """For each axis in turn, the elements to add before and after."""

    def pad_const(
        self: PadOperationBuilder[_A, _B, _C, NoPadConst], value: _ArrayLike | Value, /
    ) -> PadOperationBuilder[_A, _B, _C, IsSet]:
        """What to add, of shape [1]. The function also takes a number."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: PadOperationBuilder[IsSet, IsSet, IsSet, IsSet]) -> PadOperation:
        """Check everything and return the operation, without computing."""

    def call(self: PadOperationBuilder[IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class PadOperation(Operation):
    """A built tosa.pad: Surround an array with a constant."""

    @classmethod
    def builder(cls) -> PadOperationBuilder[NoOutput, NoInput1, NoPadding, NoPadConst]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """Of any dtype.

        Returns its Input, or None if it is absent.
        """

    def padding(self) -> list[int]:
        """For each axis in turn, the elements to add before and after.

        Returns its value, or None if it is absent.
        """

    def pad_const(self) -> Input:
        """What to add, of shape [1]. The function also takes a number.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def pad(input1: _ArrayLike, padding: _Ints, pad_const: _ArrayLike = 0, *, out: _Out) -> _Out:
    """Surround an array with a constant.

    Parameters
    ----------
    input1
        Of any dtype.
    padding
        For each axis in turn, the elements to add before and after.
    pad_const
        What to add, of shape [1]. The function also takes a number.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.pad([[1, 2]], (0, 1, 2, 0), 9)
    array([[9, 9, 1, 2],
           [9, 9, 9, 9]])
    """

@overload
def pad(
    input1: NDArray[_Scalar], padding: _Ints, pad_const: _ArrayLike = 0, *, out: None = None
) -> NDArray[_Scalar]:
    """Surround an array with a constant.

    Parameters
    ----------
    input1
        Of any dtype.
    padding
        For each axis in turn, the elements to add before and after.
    pad_const
        What to add, of shape [1]. The function also takes a number.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.pad([[1, 2]], (0, 1, 2, 0), 9)
    array([[9, 9, 1, 2],
           [9, 9, 9, 9]])
    """

@overload
def pad(
    input1: _ArrayLike, padding: _Ints, pad_const: _ArrayLike = 0, *, out: None = None
) -> NDArray[Any]:
    """Surround an array with a constant.

    Parameters
    ----------
    input1
        Of any dtype.
    padding
        For each axis in turn, the elements to add before and after.
    pad_const
        What to add, of shape [1]. The function also takes a number.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.pad([[1, 2]], (0, 1, 2, 0), 9)
    array([[9, 9, 1, 2],
           [9, 9, 9, 9]])
    """

@overload
def pad(
    input1: _ArrayLike | Value,
    padding: _Ints,
    pad_const: _ArrayLike | Value = 0,
    *,
    out: None = None,
) -> Value:
    """Surround an array with a constant.

    Parameters
    ----------
    input1
        Of any dtype.
    padding
        For each axis in turn, the elements to add before and after.
    pad_const
        What to add, of shape [1]. The function also takes a number.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.pad([[1, 2]], (0, 1, 2, 0), 9)
    array([[9, 9, 1, 2],
           [9, 9, 9, 9]])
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

@final
class ReverseOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.reverse: Reverse the order of the elements along an axis.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        Of any dtype.
    axis (required)
        The axis to reverse. The function also counts from the end.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> ReverseOperationBuilder[NoOutput, NoInput1, NoAxis]: ...
    def output(
        self: ReverseOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> ReverseOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: ReverseOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> ReverseOperationBuilder[_A, IsSet, _C]:
        """Of any dtype."""

    def axis(
        self: ReverseOperationBuilder[_A, _B, NoAxis], value: SupportsIndex, /
    ) -> ReverseOperationBuilder[_A, _B, IsSet]:
        """The axis to reverse. The function also counts from the end."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: ReverseOperationBuilder[IsSet, IsSet, IsSet]) -> ReverseOperation:
        """Check everything and return the operation, without computing."""

    def call(self: ReverseOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ReverseOperation(Operation):
    """A built tosa.reverse: Reverse the order of the elements along an axis.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.
    """

    @classmethod
    def builder(cls) -> ReverseOperationBuilder[NoOutput, NoInput1, NoAxis]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """Of any dtype.

        Returns its Input, or None if it is absent.
        """

    def axis(self) -> int:
        """The axis to reverse. The function also counts from the end.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def reverse(input1: _ArrayLike, axis: SupportsIndex, *, out: _Out) -> _Out:
    """Reverse the order of the elements along an axis.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Parameters
    ----------
    input1
        Of any dtype.
    axis
        The axis to reverse. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reverse([[1, 2, 3]], 1)
    array([[3, 2, 1]])
    """

@overload
def reverse(input1: NDArray[_Scalar], axis: SupportsIndex, *, out: None = None) -> NDArray[_Scalar]:
    """Reverse the order of the elements along an axis.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Parameters
    ----------
    input1
        Of any dtype.
    axis
        The axis to reverse. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reverse([[1, 2, 3]], 1)
    array([[3, 2, 1]])
    """

@overload
def reverse(input1: _ArrayLike, axis: SupportsIndex, *, out: None = None) -> NDArray[Any]:
    """Reverse the order of the elements along an axis.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Parameters
    ----------
    input1
        Of any dtype.
    axis
        The axis to reverse. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reverse([[1, 2, 3]], 1)
    array([[3, 2, 1]])
    """

@overload
def reverse(input1: _ArrayLike | Value, axis: SupportsIndex, *, out: None = None) -> Value:
    """Reverse the order of the elements along an axis.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Parameters
    ----------
    input1
        Of any dtype.
    axis
        The axis to reverse. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reverse([[1, 2, 3]], 1)
    array([[3, 2, 1]])
    """

@final
class ScatterOperationBuilder(_Builder, Generic[_A, _B, _C, _D]):
    """Builds a tosa.scatter: Replace rows of a copy by index: `values_out[n, indices[n, w]] = input[n, w]`.

    Where an index repeats, which a strict graph refuses, the last row stays.

    Each setter returns a new builder.

    values_out (required)
        The result's type, of shape [N, K, C].
    values_in (required)
        Of any dtype, and of shape [N, K, C].
    indices (required)
        Integers from 0 to K - 1, of shape [N, W].
    input (required)
        The new rows, of shape [N, W, C].
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> ScatterOperationBuilder[NoValuesOut, NoValuesIn, NoIndices, NoInput]: ...
    def values_out(
        self: ScatterOperationBuilder[NoValuesOut, _B, _C, _D], value: TensorType | DTypeLike, /
    ) -> ScatterOperationBuilder[IsSet, _B, _C, _D]:
        """The result's type, of shape [N, K, C]."""

    def values_in(
        self: ScatterOperationBuilder[_A, NoValuesIn, _C, _D], value: _ArrayLike | Value, /
    ) -> ScatterOperationBuilder[_A, IsSet, _C, _D]:
        """Of any dtype, and of shape [N, K, C]."""

    def indices(
        self: ScatterOperationBuilder[_A, _B, NoIndices, _D], value: _ArrayLike | Value, /
    ) -> ScatterOperationBuilder[_A, _B, IsSet, _D]:
        """Integers from 0 to K - 1, of shape [N, W]."""

    def input(
        self: ScatterOperationBuilder[_A, _B, _C, NoInput], value: _ArrayLike | Value, /
    ) -> ScatterOperationBuilder[_A, _B, _C, IsSet]:
        """The new rows, of shape [N, W, C]."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: ScatterOperationBuilder[IsSet, IsSet, IsSet, IsSet]) -> ScatterOperation:
        """Check everything and return the operation, without computing."""

    def call(self: ScatterOperationBuilder[IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ScatterOperation(Operation):
    """A built tosa.scatter: Replace rows of a copy by index: `values_out[n, indices[n, w]] = input[n, w]`.

    Where an index repeats, which a strict graph refuses, the last row stays.
    """

    @classmethod
    def builder(cls) -> ScatterOperationBuilder[NoValuesOut, NoValuesIn, NoIndices, NoInput]:
        """Return a builder with nothing set."""

    def values_out(self) -> Value:
        """The result's type, of shape [N, K, C].

        Returns its Value, or None if it is absent.
        """

    def values_in(self) -> Input:
        """Of any dtype, and of shape [N, K, C].

        Returns its Input, or None if it is absent.
        """

    def indices(self) -> Input:
        """Integers from 0 to K - 1, of shape [N, W].

        Returns its Input, or None if it is absent.
        """

    def input(self) -> Input:
        """The new rows, of shape [N, W, C].

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def scatter(values_in: _ArrayLike, indices: _ArrayLike, input: _ArrayLike, *, out: _Out) -> _Out:
    """Replace rows of a copy by index: `values_out[n, indices[n, w]] = input[n, w]`.

    Where an index repeats, which a strict graph refuses, the last row stays.

    Parameters
    ----------
    values_in
        Of any dtype, and of shape [N, K, C].
    indices
        Integers from 0 to K - 1, of shape [N, W].
    input
        The new rows, of shape [N, W, C].
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.scatter([[[1, 2], [3, 4]]], [[1]], [[[8, 9]]])
    array([[[1, 2],
            [8, 9]]])
    """

@overload
def scatter(
    values_in: NDArray[_Scalar], indices: _ArrayLike, input: _ArrayLike, *, out: None = None
) -> NDArray[_Scalar]:
    """Replace rows of a copy by index: `values_out[n, indices[n, w]] = input[n, w]`.

    Where an index repeats, which a strict graph refuses, the last row stays.

    Parameters
    ----------
    values_in
        Of any dtype, and of shape [N, K, C].
    indices
        Integers from 0 to K - 1, of shape [N, W].
    input
        The new rows, of shape [N, W, C].
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.scatter([[[1, 2], [3, 4]]], [[1]], [[[8, 9]]])
    array([[[1, 2],
            [8, 9]]])
    """

@overload
def scatter(
    values_in: _ArrayLike, indices: _ArrayLike, input: _ArrayLike, *, out: None = None
) -> NDArray[Any]:
    """Replace rows of a copy by index: `values_out[n, indices[n, w]] = input[n, w]`.

    Where an index repeats, which a strict graph refuses, the last row stays.

    Parameters
    ----------
    values_in
        Of any dtype, and of shape [N, K, C].
    indices
        Integers from 0 to K - 1, of shape [N, W].
    input
        The new rows, of shape [N, W, C].
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.scatter([[[1, 2], [3, 4]]], [[1]], [[[8, 9]]])
    array([[[1, 2],
            [8, 9]]])
    """

@overload
def scatter(
    values_in: _ArrayLike | Value,
    indices: _ArrayLike | Value,
    input: _ArrayLike | Value,
    *,
    out: None = None,
) -> Value:
    """Replace rows of a copy by index: `values_out[n, indices[n, w]] = input[n, w]`.

    Where an index repeats, which a strict graph refuses, the last row stays.

    Parameters
    ----------
    values_in
        Of any dtype, and of shape [N, K, C].
    indices
        Integers from 0 to K - 1, of shape [N, W].
    input
        The new rows, of shape [N, W, C].
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.scatter([[[1, 2], [3, 4]]], [[1]], [[[8, 9]]])
    array([[[1, 2],
            [8, 9]]])
    """

@final
class SliceOperationBuilder(_Builder, Generic[_A, _B, _C, _D]):
    """Builds a tosa.slice: A box of consecutive elements.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        Of any dtype.
    start (required)
        The first index along each axis.
    size (required)
        The result's extents. Only the function takes 0. The builder takes -1, for the rest of an axis that output leaves unknown.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> SliceOperationBuilder[NoOutput, NoInput1, NoStart, NoSize]: ...
    def output(
        self: SliceOperationBuilder[NoOutput, _B, _C, _D], value: TensorType | DTypeLike, /
    ) -> SliceOperationBuilder[IsSet, _B, _C, _D]:
        """The result's type."""

    def input1(
        self: SliceOperationBuilder[_A, NoInput1, _C, _D], value: _ArrayLike | Value, /
    ) -> SliceOperationBuilder[_A, IsSet, _C, _D]:
        """Of any dtype."""

    def start(
        self: SliceOperationBuilder[_A, _B, NoStart, _D], value: _Ints, /
    ) -> SliceOperationBuilder[_A, _B, IsSet, _D]:
        """The first index along each axis."""

    def size(
        self: SliceOperationBuilder[_A, _B, _C, NoSize], value: _Ints, /
    ) -> SliceOperationBuilder[_A, _B, _C, IsSet]:
        """The result's extents. Only the function takes 0. The builder takes -1, for the rest of an axis that output leaves unknown."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: SliceOperationBuilder[IsSet, IsSet, IsSet, IsSet]) -> SliceOperation:
        """Check everything and return the operation, without computing."""

    def call(self: SliceOperationBuilder[IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class SliceOperation(Operation):
    """A built tosa.slice: A box of consecutive elements.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.
    """

    @classmethod
    def builder(cls) -> SliceOperationBuilder[NoOutput, NoInput1, NoStart, NoSize]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """Of any dtype.

        Returns its Input, or None if it is absent.
        """

    def start(self) -> list[int]:
        """The first index along each axis.

        Returns its value, or None if it is absent.
        """

    def size(self) -> list[int]:
        """The result's extents. Only the function takes 0. The builder takes -1, for the rest of an axis that output leaves unknown.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def slice(input1: _ArrayLike, start: _Ints, size: _Ints, *, out: _Out) -> _Out:
    """A box of consecutive elements.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Parameters
    ----------
    input1
        Of any dtype.
    start
        The first index along each axis.
    size
        The result's extents. Only the function takes 0. The builder takes -1, for the rest of an axis that output leaves unknown.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.slice([[1, 2, 3], [4, 5, 6]], start=(1, 1), size=(1, 2))
    array([[5, 6]])
    """

@overload
def slice(
    input1: NDArray[_Scalar], start: _Ints, size: _Ints, *, out: None = None
) -> NDArray[_Scalar]:
    """A box of consecutive elements.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Parameters
    ----------
    input1
        Of any dtype.
    start
        The first index along each axis.
    size
        The result's extents. Only the function takes 0. The builder takes -1, for the rest of an axis that output leaves unknown.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.slice([[1, 2, 3], [4, 5, 6]], start=(1, 1), size=(1, 2))
    array([[5, 6]])
    """

@overload
def slice(input1: _ArrayLike, start: _Ints, size: _Ints, *, out: None = None) -> NDArray[Any]:
    """A box of consecutive elements.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Parameters
    ----------
    input1
        Of any dtype.
    start
        The first index along each axis.
    size
        The result's extents. Only the function takes 0. The builder takes -1, for the rest of an axis that output leaves unknown.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.slice([[1, 2, 3], [4, 5, 6]], start=(1, 1), size=(1, 2))
    array([[5, 6]])
    """

@overload
def slice(input1: _ArrayLike | Value, start: _Ints, size: _Ints, *, out: None = None) -> Value:
    """A box of consecutive elements.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Parameters
    ----------
    input1
        Of any dtype.
    start
        The first index along each axis.
    size
        The result's extents. Only the function takes 0. The builder takes -1, for the rest of an axis that output leaves unknown.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.slice([[1, 2, 3], [4, 5, 6]], start=(1, 1), size=(1, 2))
    array([[5, 6]])
    """

@final
class TileOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.tile: Repeat a whole array along each axis.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        Of any dtype.
    multiples (required)
        The number of copies along each axis. Only the function takes 0.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> TileOperationBuilder[NoOutput, NoInput1, NoMultiples]: ...
    def output(
        self: TileOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> TileOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: TileOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> TileOperationBuilder[_A, IsSet, _C]:
        """Of any dtype."""

    def multiples(
        self: TileOperationBuilder[_A, _B, NoMultiples], value: _Ints, /
    ) -> TileOperationBuilder[_A, _B, IsSet]:
        """The number of copies along each axis. Only the function takes 0."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: TileOperationBuilder[IsSet, IsSet, IsSet]) -> TileOperation:
        """Check everything and return the operation, without computing."""

    def call(self: TileOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class TileOperation(Operation):
    """A built tosa.tile: Repeat a whole array along each axis."""

    @classmethod
    def builder(cls) -> TileOperationBuilder[NoOutput, NoInput1, NoMultiples]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """Of any dtype.

        Returns its Input, or None if it is absent.
        """

    def multiples(self) -> list[int]:
        """The number of copies along each axis. Only the function takes 0.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def tile(input1: _ArrayLike, multiples: _Ints, *, out: _Out) -> _Out:
    """Repeat a whole array along each axis.

    Parameters
    ----------
    input1
        Of any dtype.
    multiples
        The number of copies along each axis. Only the function takes 0.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.tile([[1, 2]], (2, 2))
    array([[1, 2, 1, 2],
           [1, 2, 1, 2]])
    """

@overload
def tile(input1: NDArray[_Scalar], multiples: _Ints, *, out: None = None) -> NDArray[_Scalar]:
    """Repeat a whole array along each axis.

    Parameters
    ----------
    input1
        Of any dtype.
    multiples
        The number of copies along each axis. Only the function takes 0.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.tile([[1, 2]], (2, 2))
    array([[1, 2, 1, 2],
           [1, 2, 1, 2]])
    """

@overload
def tile(input1: _ArrayLike, multiples: _Ints, *, out: None = None) -> NDArray[Any]:
    """Repeat a whole array along each axis.

    Parameters
    ----------
    input1
        Of any dtype.
    multiples
        The number of copies along each axis. Only the function takes 0.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.tile([[1, 2]], (2, 2))
    array([[1, 2, 1, 2],
           [1, 2, 1, 2]])
    """

@overload
def tile(input1: _ArrayLike | Value, multiples: _Ints, *, out: None = None) -> Value:
    """Repeat a whole array along each axis.

    Parameters
    ----------
    input1
        Of any dtype.
    multiples
        The number of copies along each axis. Only the function takes 0.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.tile([[1, 2]], (2, 2))
    array([[1, 2, 1, 2],
           [1, 2, 1, 2]])
    """

@final
class TransposeOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.transpose: Put the axes in another order.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        Of any dtype.
    perms (required)
        For each axis of the result, that of the input. The function also counts from the end.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> TransposeOperationBuilder[NoOutput, NoInput1, NoPerms]: ...
    def output(
        self: TransposeOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> TransposeOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: TransposeOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> TransposeOperationBuilder[_A, IsSet, _C]:
        """Of any dtype."""

    def perms(
        self: TransposeOperationBuilder[_A, _B, NoPerms], value: _Ints, /
    ) -> TransposeOperationBuilder[_A, _B, IsSet]:
        """For each axis of the result, that of the input. The function also counts from the end."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: TransposeOperationBuilder[IsSet, IsSet, IsSet]) -> TransposeOperation:
        """Check everything and return the operation, without computing."""

    def call(self: TransposeOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class TransposeOperation(Operation):
    """A built tosa.transpose: Put the axes in another order.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.
    """

    @classmethod
    def builder(cls) -> TransposeOperationBuilder[NoOutput, NoInput1, NoPerms]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """Of any dtype.

        Returns its Input, or None if it is absent.
        """

    def perms(self) -> list[int]:
        """For each axis of the result, that of the input. The function also counts from the end.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def transpose(input1: _ArrayLike, perms: _Ints, *, out: _Out) -> _Out:
    """Put the axes in another order.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Parameters
    ----------
    input1
        Of any dtype.
    perms
        For each axis of the result, that of the input. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.transpose([[1, 2, 3], [4, 5, 6]], (1, 0))
    array([[1, 4],
           [2, 5],
           [3, 6]])
    """

@overload
def transpose(input1: NDArray[_Scalar], perms: _Ints, *, out: None = None) -> NDArray[_Scalar]:
    """Put the axes in another order.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Parameters
    ----------
    input1
        Of any dtype.
    perms
        For each axis of the result, that of the input. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.transpose([[1, 2, 3], [4, 5, 6]], (1, 0))
    array([[1, 4],
           [2, 5],
           [3, 6]])
    """

@overload
def transpose(input1: _ArrayLike, perms: _Ints, *, out: None = None) -> NDArray[Any]:
    """Put the axes in another order.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Parameters
    ----------
    input1
        Of any dtype.
    perms
        For each axis of the result, that of the input. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.transpose([[1, 2, 3], [4, 5, 6]], (1, 0))
    array([[1, 4],
           [2, 5],
           [3, 6]])
    """

@overload
def transpose(input1: _ArrayLike | Value, perms: _Ints, *, out: None = None) -> Value:
    """Put the axes in another order.

    As in NumPy, the result is a view where the strides allow it. That of a PyTorch tensor, and
    a graph's output, is a copy.

    Parameters
    ----------
    input1
        Of any dtype.
    perms
        For each axis of the result, that of the input. The function also counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.transpose([[1, 2, 3], [4, 5, 6]], (1, 0))
    array([[1, 4],
           [2, 5],
           [3, 6]])
    """
