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
    _D,
    Input,
    IsSet,
    NoInput,
    NoInput1,
    NoInput2,
    NoInput3,
    NoOutput,
    NoShift,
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
class AddOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.add: The sum of each pair of elements. An int32 sum wraps around.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The first of each pair.
    input2 (required)
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> AddOperationBuilder[NoOutput, NoInput1, NoInput2]: ...
    def output(
        self: AddOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> AddOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: AddOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> AddOperationBuilder[_A, IsSet, _C]:
        """The first of each pair."""

    def input2(
        self: AddOperationBuilder[_A, _B, NoInput2], value: _ArrayLike | Value, /
    ) -> AddOperationBuilder[_A, _B, IsSet]:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: AddOperationBuilder[IsSet, IsSet, IsSet]) -> AddOperation:
        """Check everything and return the operation, without computing."""

    def call(self: AddOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class AddOperation(Operation):
    """A built tosa.add: The sum of each pair of elements. An int32 sum wraps around."""

    @classmethod
    def builder(cls) -> AddOperationBuilder[NoOutput, NoInput1, NoInput2]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The first of each pair.

        Returns its Input, or None if it is absent.
        """

    def input2(self) -> Input:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def add(input1: _ArrayLike, input2: _ArrayLike, *, out: _Out) -> _Out:
    """The sum of each pair of elements. An int32 sum wraps around.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.add([1, 2], [[10], [20]])
    array([[11, 12],
           [21, 22]], dtype=int32)
    """

@overload
def add(input1: NDArray[_Scalar], input2: _ArrayLike, *, out: None = None) -> NDArray[_Scalar]:
    """The sum of each pair of elements. An int32 sum wraps around.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.add([1, 2], [[10], [20]])
    array([[11, 12],
           [21, 22]], dtype=int32)
    """

@overload
def add(input1: _ArrayLike, input2: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """The sum of each pair of elements. An int32 sum wraps around.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.add([1, 2], [[10], [20]])
    array([[11, 12],
           [21, 22]], dtype=int32)
    """

@overload
def add(input1: _ArrayLike | Value, input2: _ArrayLike | Value, *, out: None = None) -> Value:
    """The sum of each pair of elements. An int32 sum wraps around.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.add([1, 2], [[10], [20]])
    array([[11, 12],
           [21, 22]], dtype=int32)
    """

@final
class SubOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.sub: The difference of each pair of elements. An int32 difference wraps around.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The first of each pair.
    input2 (required)
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> SubOperationBuilder[NoOutput, NoInput1, NoInput2]: ...
    def output(
        self: SubOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> SubOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: SubOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> SubOperationBuilder[_A, IsSet, _C]:
        """The first of each pair."""

    def input2(
        self: SubOperationBuilder[_A, _B, NoInput2], value: _ArrayLike | Value, /
    ) -> SubOperationBuilder[_A, _B, IsSet]:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: SubOperationBuilder[IsSet, IsSet, IsSet]) -> SubOperation:
        """Check everything and return the operation, without computing."""

    def call(self: SubOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class SubOperation(Operation):
    """A built tosa.sub: The difference of each pair of elements. An int32 difference wraps around."""

    @classmethod
    def builder(cls) -> SubOperationBuilder[NoOutput, NoInput1, NoInput2]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The first of each pair.

        Returns its Input, or None if it is absent.
        """

    def input2(self) -> Input:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def sub(input1: _ArrayLike, input2: _ArrayLike, *, out: _Out) -> _Out:
    """The difference of each pair of elements. An int32 difference wraps around.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.sub([10, 20], 1)
    array([ 9, 19], dtype=int32)
    """

@overload
def sub(input1: NDArray[_Scalar], input2: _ArrayLike, *, out: None = None) -> NDArray[_Scalar]:
    """The difference of each pair of elements. An int32 difference wraps around.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.sub([10, 20], 1)
    array([ 9, 19], dtype=int32)
    """

@overload
def sub(input1: _ArrayLike, input2: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """The difference of each pair of elements. An int32 difference wraps around.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.sub([10, 20], 1)
    array([ 9, 19], dtype=int32)
    """

@overload
def sub(input1: _ArrayLike | Value, input2: _ArrayLike | Value, *, out: None = None) -> Value:
    """The difference of each pair of elements. An int32 difference wraps around.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.sub([10, 20], 1)
    array([ 9, 19], dtype=int32)
    """

@final
class MulOperationBuilder(_Builder, Generic[_A, _B, _C, _D]):
    """Builds a tosa.mul: The product of each pair of elements. Integers give int32.

    An int32 product is divided by 2**shift, with ties going up, and then wraps around.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The first of each pair.
    input2 (required)
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    shift (optional)
        One integer, from 0 to 63 for int32 and otherwise 0. In a builder, an array must be int8, of shape (1,).
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> MulOperationBuilder[NoOutput, NoInput1, NoInput2, NoShift]: ...
    def output(
        self: MulOperationBuilder[NoOutput, _B, _C, _D], value: TensorType | DTypeLike, /
    ) -> MulOperationBuilder[IsSet, _B, _C, _D]:
        """The result's type."""

    def input1(
        self: MulOperationBuilder[_A, NoInput1, _C, _D], value: _ArrayLike | Value, /
    ) -> MulOperationBuilder[_A, IsSet, _C, _D]:
        """The first of each pair."""

    def input2(
        self: MulOperationBuilder[_A, _B, NoInput2, _D], value: _ArrayLike | Value, /
    ) -> MulOperationBuilder[_A, _B, IsSet, _D]:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too."""

    def shift(
        self: MulOperationBuilder[_A, _B, _C, NoShift], value: _ArrayLike | Value, /
    ) -> MulOperationBuilder[_A, _B, _C, IsSet]:
        """One integer, from 0 to 63 for int32 and otherwise 0. In a builder, an array must be int8, of shape (1,)."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: MulOperationBuilder[IsSet, IsSet, IsSet, Any]) -> MulOperation:
        """Check everything and return the operation, without computing."""

    def call(self: MulOperationBuilder[IsSet, IsSet, IsSet, Any]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class MulOperation(Operation):
    """A built tosa.mul: The product of each pair of elements. Integers give int32.

    An int32 product is divided by 2**shift, with ties going up, and then wraps around.
    """

    @classmethod
    def builder(cls) -> MulOperationBuilder[NoOutput, NoInput1, NoInput2, NoShift]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The first of each pair.

        Returns its Input, or None if it is absent.
        """

    def input2(self) -> Input:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.

        Returns its Input, or None if it is absent.
        """

    def shift(self) -> Input | None:
        """One integer, from 0 to 63 for int32 and otherwise 0. In a builder, an array must be int8, of shape (1,).

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def mul(input1: _ArrayLike, input2: _ArrayLike, shift: _ArrayLike = 0, *, out: _Out) -> _Out:
    """The product of each pair of elements. Integers give int32.

    An int32 product is divided by 2**shift, with ties going up, and then wraps around.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    shift
        One integer, from 0 to 63 for int32 and otherwise 0. In a builder, an array must be int8, of shape (1,).
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.mul([3, -3], 5, 1)
    array([ 8, -7], dtype=int32)
    """

@overload
def mul(
    input1: _ArrayLike, input2: _ArrayLike, shift: _ArrayLike = 0, *, out: None = None
) -> NDArray[Any]:
    """The product of each pair of elements. Integers give int32.

    An int32 product is divided by 2**shift, with ties going up, and then wraps around.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    shift
        One integer, from 0 to 63 for int32 and otherwise 0. In a builder, an array must be int8, of shape (1,).
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.mul([3, -3], 5, 1)
    array([ 8, -7], dtype=int32)
    """

@overload
def mul(
    input1: _ArrayLike | Value,
    input2: _ArrayLike | Value,
    shift: _ArrayLike | Value = 0,
    *,
    out: None = None,
) -> Value:
    """The product of each pair of elements. Integers give int32.

    An int32 product is divided by 2**shift, with ties going up, and then wraps around.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    shift
        One integer, from 0 to 63 for int32 and otherwise 0. In a builder, an array must be int8, of shape (1,).
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.mul([3, -3], 5, 1)
    array([ 8, -7], dtype=int32)
    """

@final
class MaximumOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.maximum: The greater of each pair of elements. Of two zeros, it is input2.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The first of each pair.
    input2 (required)
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    nan_mode (optional)
        'PROPAGATE' gives NaN if either is NaN, 'IGNORE' only if both are.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> MaximumOperationBuilder[NoOutput, NoInput1, NoInput2]: ...
    def output(
        self: MaximumOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> MaximumOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: MaximumOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> MaximumOperationBuilder[_A, IsSet, _C]:
        """The first of each pair."""

    def input2(
        self: MaximumOperationBuilder[_A, _B, NoInput2], value: _ArrayLike | Value, /
    ) -> MaximumOperationBuilder[_A, _B, IsSet]:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too."""

    def nan_mode(self, value: Literal["PROPAGATE", "IGNORE"], /) -> Self:
        """'PROPAGATE' gives NaN if either is NaN, 'IGNORE' only if both are."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: MaximumOperationBuilder[IsSet, IsSet, IsSet]) -> MaximumOperation:
        """Check everything and return the operation, without computing."""

    def call(self: MaximumOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class MaximumOperation(Operation):
    """A built tosa.maximum: The greater of each pair of elements. Of two zeros, it is input2."""

    @classmethod
    def builder(cls) -> MaximumOperationBuilder[NoOutput, NoInput1, NoInput2]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The first of each pair.

        Returns its Input, or None if it is absent.
        """

    def input2(self) -> Input:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.

        Returns its Input, or None if it is absent.
        """

    def nan_mode(self) -> str:
        """'PROPAGATE' gives NaN if either is NaN, 'IGNORE' only if both are.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def maximum(
    input1: _ArrayLike,
    input2: _ArrayLike,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    *,
    out: _Out,
) -> _Out:
    """The greater of each pair of elements. Of two zeros, it is input2.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    nan_mode
        'PROPAGATE' gives NaN if either is NaN, 'IGNORE' only if both are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.maximum([1.0, np.nan], 2.0, nan_mode='IGNORE')
    array([2., 2.])
    """

@overload
def maximum(
    input1: NDArray[_Scalar],
    input2: _ArrayLike,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    *,
    out: None = None,
) -> NDArray[_Scalar]:
    """The greater of each pair of elements. Of two zeros, it is input2.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    nan_mode
        'PROPAGATE' gives NaN if either is NaN, 'IGNORE' only if both are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.maximum([1.0, np.nan], 2.0, nan_mode='IGNORE')
    array([2., 2.])
    """

@overload
def maximum(
    input1: _ArrayLike,
    input2: _ArrayLike,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    *,
    out: None = None,
) -> NDArray[Any]:
    """The greater of each pair of elements. Of two zeros, it is input2.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    nan_mode
        'PROPAGATE' gives NaN if either is NaN, 'IGNORE' only if both are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.maximum([1.0, np.nan], 2.0, nan_mode='IGNORE')
    array([2., 2.])
    """

@overload
def maximum(
    input1: _ArrayLike | Value,
    input2: _ArrayLike | Value,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    *,
    out: None = None,
) -> Value:
    """The greater of each pair of elements. Of two zeros, it is input2.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    nan_mode
        'PROPAGATE' gives NaN if either is NaN, 'IGNORE' only if both are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.maximum([1.0, np.nan], 2.0, nan_mode='IGNORE')
    array([2., 2.])
    """

@final
class MinimumOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.minimum: The lesser of each pair of elements. Of two zeros, it is input2.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The first of each pair.
    input2 (required)
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    nan_mode (optional)
        'PROPAGATE' gives NaN if either is NaN, 'IGNORE' only if both are.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> MinimumOperationBuilder[NoOutput, NoInput1, NoInput2]: ...
    def output(
        self: MinimumOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> MinimumOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: MinimumOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> MinimumOperationBuilder[_A, IsSet, _C]:
        """The first of each pair."""

    def input2(
        self: MinimumOperationBuilder[_A, _B, NoInput2], value: _ArrayLike | Value, /
    ) -> MinimumOperationBuilder[_A, _B, IsSet]:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too."""

    def nan_mode(self, value: Literal["PROPAGATE", "IGNORE"], /) -> Self:
        """'PROPAGATE' gives NaN if either is NaN, 'IGNORE' only if both are."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: MinimumOperationBuilder[IsSet, IsSet, IsSet]) -> MinimumOperation:
        """Check everything and return the operation, without computing."""

    def call(self: MinimumOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class MinimumOperation(Operation):
    """A built tosa.minimum: The lesser of each pair of elements. Of two zeros, it is input2."""

    @classmethod
    def builder(cls) -> MinimumOperationBuilder[NoOutput, NoInput1, NoInput2]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The first of each pair.

        Returns its Input, or None if it is absent.
        """

    def input2(self) -> Input:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.

        Returns its Input, or None if it is absent.
        """

    def nan_mode(self) -> str:
        """'PROPAGATE' gives NaN if either is NaN, 'IGNORE' only if both are.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def minimum(
    input1: _ArrayLike,
    input2: _ArrayLike,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    *,
    out: _Out,
) -> _Out:
    """The lesser of each pair of elements. Of two zeros, it is input2.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    nan_mode
        'PROPAGATE' gives NaN if either is NaN, 'IGNORE' only if both are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.minimum([1.0, np.nan], 2.0)
    array([ 1., nan])
    """

@overload
def minimum(
    input1: NDArray[_Scalar],
    input2: _ArrayLike,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    *,
    out: None = None,
) -> NDArray[_Scalar]:
    """The lesser of each pair of elements. Of two zeros, it is input2.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    nan_mode
        'PROPAGATE' gives NaN if either is NaN, 'IGNORE' only if both are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.minimum([1.0, np.nan], 2.0)
    array([ 1., nan])
    """

@overload
def minimum(
    input1: _ArrayLike,
    input2: _ArrayLike,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    *,
    out: None = None,
) -> NDArray[Any]:
    """The lesser of each pair of elements. Of two zeros, it is input2.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    nan_mode
        'PROPAGATE' gives NaN if either is NaN, 'IGNORE' only if both are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.minimum([1.0, np.nan], 2.0)
    array([ 1., nan])
    """

@overload
def minimum(
    input1: _ArrayLike | Value,
    input2: _ArrayLike | Value,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    *,
    out: None = None,
) -> Value:
    """The lesser of each pair of elements. Of two zeros, it is input2.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    nan_mode
        'PROPAGATE' gives NaN if either is NaN, 'IGNORE' only if both are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.minimum([1.0, np.nan], 2.0)
    array([ 1., nan])
    """

@final
class AbsOperationBuilder(_Builder, Generic[_A, _B]):
    """Builds a tosa.abs: The magnitude of each element. The lowest int32 stays as it is.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The elements.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> AbsOperationBuilder[NoOutput, NoInput1]: ...
    def output(
        self: AbsOperationBuilder[NoOutput, _B], value: TensorType | DTypeLike, /
    ) -> AbsOperationBuilder[IsSet, _B]:
        """The result's type."""

    def input1(
        self: AbsOperationBuilder[_A, NoInput1], value: _ArrayLike | Value, /
    ) -> AbsOperationBuilder[_A, IsSet]:
        """The elements."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: AbsOperationBuilder[IsSet, IsSet]) -> AbsOperation:
        """Check everything and return the operation, without computing."""

    def call(self: AbsOperationBuilder[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class AbsOperation(Operation):
    """A built tosa.abs: The magnitude of each element. The lowest int32 stays as it is."""

    @classmethod
    def builder(cls) -> AbsOperationBuilder[NoOutput, NoInput1]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The elements.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def abs(input1: _ArrayLike, *, out: _Out) -> _Out:
    """The magnitude of each element. The lowest int32 stays as it is.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.abs([-2, 3])
    array([2, 3], dtype=int32)
    """

@overload
def abs(input1: NDArray[_Scalar], *, out: None = None) -> NDArray[_Scalar]:
    """The magnitude of each element. The lowest int32 stays as it is.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.abs([-2, 3])
    array([2, 3], dtype=int32)
    """

@overload
def abs(input1: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """The magnitude of each element. The lowest int32 stays as it is.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.abs([-2, 3])
    array([2, 3], dtype=int32)
    """

@overload
def abs(input1: _ArrayLike | Value, *, out: None = None) -> Value:
    """The magnitude of each element. The lowest int32 stays as it is.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.abs([-2, 3])
    array([2, 3], dtype=int32)
    """

@final
class NegateOperationBuilder(_Builder, Generic[_A, _B]):
    """Builds a tosa.negate: The negative of each element: output_zp - (input1 - input1_zp).

    int8 and int16 saturate. The lowest int32 stays as it is.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The elements.
    input1_zp (optional)
        The input's zero point. Only int8 has one.
    output_zp (optional)
        The result's zero point, by the same rule.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> NegateOperationBuilder[NoOutput, NoInput1]: ...
    def output(
        self: NegateOperationBuilder[NoOutput, _B], value: TensorType | DTypeLike, /
    ) -> NegateOperationBuilder[IsSet, _B]:
        """The result's type."""

    def input1(
        self: NegateOperationBuilder[_A, NoInput1], value: _ArrayLike | Value, /
    ) -> NegateOperationBuilder[_A, IsSet]:
        """The elements."""

    def input1_zp(self, value: SupportsIndex | _Ints, /) -> Self:
        """The input's zero point. Only int8 has one."""

    def output_zp(self, value: SupportsIndex | _Ints, /) -> Self:
        """The result's zero point, by the same rule."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: NegateOperationBuilder[IsSet, IsSet]) -> NegateOperation:
        """Check everything and return the operation, without computing."""

    def call(self: NegateOperationBuilder[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class NegateOperation(Operation):
    """A built tosa.negate: The negative of each element: output_zp - (input1 - input1_zp).

    int8 and int16 saturate. The lowest int32 stays as it is.
    """

    @classmethod
    def builder(cls) -> NegateOperationBuilder[NoOutput, NoInput1]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The elements.

        Returns its Input, or None if it is absent.
        """

    def input1_zp(self) -> int:
        """The input's zero point. Only int8 has one.

        Returns its value, or None if it is absent.
        """

    def output_zp(self) -> int:
        """The result's zero point, by the same rule.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def negate(
    input1: _ArrayLike,
    input1_zp: SupportsIndex | _Ints = 0,
    output_zp: SupportsIndex | _Ints = 0,
    *,
    out: _Out,
) -> _Out:
    """The negative of each element: output_zp - (input1 - input1_zp).

    int8 and int16 saturate. The lowest int32 stays as it is.

    Parameters
    ----------
    input1
        The elements.
    input1_zp
        The input's zero point. Only int8 has one.
    output_zp
        The result's zero point, by the same rule.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.negate(np.array([-128, 5], np.int8), 0, 1)
    array([127,  -4], dtype=int8)
    """

@overload
def negate(
    input1: NDArray[_Scalar],
    input1_zp: SupportsIndex | _Ints = 0,
    output_zp: SupportsIndex | _Ints = 0,
    *,
    out: None = None,
) -> NDArray[_Scalar]:
    """The negative of each element: output_zp - (input1 - input1_zp).

    int8 and int16 saturate. The lowest int32 stays as it is.

    Parameters
    ----------
    input1
        The elements.
    input1_zp
        The input's zero point. Only int8 has one.
    output_zp
        The result's zero point, by the same rule.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.negate(np.array([-128, 5], np.int8), 0, 1)
    array([127,  -4], dtype=int8)
    """

@overload
def negate(
    input1: _ArrayLike,
    input1_zp: SupportsIndex | _Ints = 0,
    output_zp: SupportsIndex | _Ints = 0,
    *,
    out: None = None,
) -> NDArray[Any]:
    """The negative of each element: output_zp - (input1 - input1_zp).

    int8 and int16 saturate. The lowest int32 stays as it is.

    Parameters
    ----------
    input1
        The elements.
    input1_zp
        The input's zero point. Only int8 has one.
    output_zp
        The result's zero point, by the same rule.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.negate(np.array([-128, 5], np.int8), 0, 1)
    array([127,  -4], dtype=int8)
    """

@overload
def negate(
    input1: _ArrayLike | Value,
    input1_zp: SupportsIndex | _Ints = 0,
    output_zp: SupportsIndex | _Ints = 0,
    *,
    out: None = None,
) -> Value:
    """The negative of each element: output_zp - (input1 - input1_zp).

    int8 and int16 saturate. The lowest int32 stays as it is.

    Parameters
    ----------
    input1
        The elements.
    input1_zp
        The input's zero point. Only int8 has one.
    output_zp
        The result's zero point, by the same rule.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.negate(np.array([-128, 5], np.int8), 0, 1)
    array([127,  -4], dtype=int8)
    """

@final
class EqualOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.equal: Whether each pair of elements is equal. NaN equals nothing, and 0 equals -0.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The first of each pair.
    input2 (required)
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> EqualOperationBuilder[NoOutput, NoInput1, NoInput2]: ...
    def output(
        self: EqualOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> EqualOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: EqualOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> EqualOperationBuilder[_A, IsSet, _C]:
        """The first of each pair."""

    def input2(
        self: EqualOperationBuilder[_A, _B, NoInput2], value: _ArrayLike | Value, /
    ) -> EqualOperationBuilder[_A, _B, IsSet]:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: EqualOperationBuilder[IsSet, IsSet, IsSet]) -> EqualOperation:
        """Check everything and return the operation, without computing."""

    def call(self: EqualOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class EqualOperation(Operation):
    """A built tosa.equal: Whether each pair of elements is equal. NaN equals nothing, and 0 equals -0."""

    @classmethod
    def builder(cls) -> EqualOperationBuilder[NoOutput, NoInput1, NoInput2]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The first of each pair.

        Returns its Input, or None if it is absent.
        """

    def input2(self) -> Input:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[np.bool_]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def equal(input1: _ArrayLike, input2: _ArrayLike, *, out: _Out) -> _Out:
    """Whether each pair of elements is equal. NaN equals nothing, and 0 equals -0.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.equal([0.0, np.nan], [-0.0, np.nan])
    array([ True, False])
    """

@overload
def equal(input1: _ArrayLike, input2: _ArrayLike, *, out: None = None) -> NDArray[np.bool_]:
    """Whether each pair of elements is equal. NaN equals nothing, and 0 equals -0.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.equal([0.0, np.nan], [-0.0, np.nan])
    array([ True, False])
    """

@overload
def equal(input1: _ArrayLike | Value, input2: _ArrayLike | Value, *, out: None = None) -> Value:
    """Whether each pair of elements is equal. NaN equals nothing, and 0 equals -0.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.equal([0.0, np.nan], [-0.0, np.nan])
    array([ True, False])
    """

@final
class GreaterOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.greater: Whether each element of input1 is greater than that of input2. False for NaN.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The first of each pair.
    input2 (required)
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> GreaterOperationBuilder[NoOutput, NoInput1, NoInput2]: ...
    def output(
        self: GreaterOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> GreaterOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: GreaterOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> GreaterOperationBuilder[_A, IsSet, _C]:
        """The first of each pair."""

    def input2(
        self: GreaterOperationBuilder[_A, _B, NoInput2], value: _ArrayLike | Value, /
    ) -> GreaterOperationBuilder[_A, _B, IsSet]:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: GreaterOperationBuilder[IsSet, IsSet, IsSet]) -> GreaterOperation:
        """Check everything and return the operation, without computing."""

    def call(self: GreaterOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class GreaterOperation(Operation):
    """A built tosa.greater: Whether each element of input1 is greater than that of input2. False for NaN."""

    @classmethod
    def builder(cls) -> GreaterOperationBuilder[NoOutput, NoInput1, NoInput2]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The first of each pair.

        Returns its Input, or None if it is absent.
        """

    def input2(self) -> Input:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[np.bool_]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def greater(input1: _ArrayLike, input2: _ArrayLike, *, out: _Out) -> _Out:
    """Whether each element of input1 is greater than that of input2. False for NaN.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.greater([1, 2], 1)
    array([False,  True])
    """

@overload
def greater(input1: _ArrayLike, input2: _ArrayLike, *, out: None = None) -> NDArray[np.bool_]:
    """Whether each element of input1 is greater than that of input2. False for NaN.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.greater([1, 2], 1)
    array([False,  True])
    """

@overload
def greater(input1: _ArrayLike | Value, input2: _ArrayLike | Value, *, out: None = None) -> Value:
    """Whether each element of input1 is greater than that of input2. False for NaN.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.greater([1, 2], 1)
    array([False,  True])
    """

@final
class GreaterEqualOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.greater_equal: Whether each element of input1 is at least that of input2. False for NaN.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The first of each pair.
    input2 (required)
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> GreaterEqualOperationBuilder[NoOutput, NoInput1, NoInput2]: ...
    def output(
        self: GreaterEqualOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> GreaterEqualOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: GreaterEqualOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> GreaterEqualOperationBuilder[_A, IsSet, _C]:
        """The first of each pair."""

    def input2(
        self: GreaterEqualOperationBuilder[_A, _B, NoInput2], value: _ArrayLike | Value, /
    ) -> GreaterEqualOperationBuilder[_A, _B, IsSet]:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: GreaterEqualOperationBuilder[IsSet, IsSet, IsSet]) -> GreaterEqualOperation:
        """Check everything and return the operation, without computing."""

    def call(self: GreaterEqualOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class GreaterEqualOperation(Operation):
    """A built tosa.greater_equal: Whether each element of input1 is at least that of input2. False for NaN."""

    @classmethod
    def builder(cls) -> GreaterEqualOperationBuilder[NoOutput, NoInput1, NoInput2]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The first of each pair.

        Returns its Input, or None if it is absent.
        """

    def input2(self) -> Input:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[np.bool_]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def greater_equal(input1: _ArrayLike, input2: _ArrayLike, *, out: _Out) -> _Out:
    """Whether each element of input1 is at least that of input2. False for NaN.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.greater_equal([0, 1], 1)
    array([False,  True])
    """

@overload
def greater_equal(input1: _ArrayLike, input2: _ArrayLike, *, out: None = None) -> NDArray[np.bool_]:
    """Whether each element of input1 is at least that of input2. False for NaN.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.greater_equal([0, 1], 1)
    array([False,  True])
    """

@overload
def greater_equal(
    input1: _ArrayLike | Value, input2: _ArrayLike | Value, *, out: None = None
) -> Value:
    """Whether each element of input1 is at least that of input2. False for NaN.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.greater_equal([0, 1], 1)
    array([False,  True])
    """

@final
class PowOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.pow: Each element of input1 to the power of that of input2.

    Where TOSA leaves the result open, as for a negative base, it is that of C's pow.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The first of each pair.
    input2 (required)
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> PowOperationBuilder[NoOutput, NoInput1, NoInput2]: ...
    def output(
        self: PowOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> PowOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: PowOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> PowOperationBuilder[_A, IsSet, _C]:
        """The first of each pair."""

    def input2(
        self: PowOperationBuilder[_A, _B, NoInput2], value: _ArrayLike | Value, /
    ) -> PowOperationBuilder[_A, _B, IsSet]:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: PowOperationBuilder[IsSet, IsSet, IsSet]) -> PowOperation:
        """Check everything and return the operation, without computing."""

    def call(self: PowOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class PowOperation(Operation):
    """A built tosa.pow: Each element of input1 to the power of that of input2.

    Where TOSA leaves the result open, as for a negative base, it is that of C's pow.
    """

    @classmethod
    def builder(cls) -> PowOperationBuilder[NoOutput, NoInput1, NoInput2]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The first of each pair.

        Returns its Input, or None if it is absent.
        """

    def input2(self) -> Input:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def pow(input1: _ArrayLike, input2: _ArrayLike, *, out: _Out) -> _Out:
    """Each element of input1 to the power of that of input2.

    Where TOSA leaves the result open, as for a negative base, it is that of C's pow.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.pow([4.0, -2.0], [0.5, 3.0])
    array([ 2., -8.])
    """

@overload
def pow(input1: NDArray[_Scalar], input2: _ArrayLike, *, out: None = None) -> NDArray[_Scalar]:
    """Each element of input1 to the power of that of input2.

    Where TOSA leaves the result open, as for a negative base, it is that of C's pow.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.pow([4.0, -2.0], [0.5, 3.0])
    array([ 2., -8.])
    """

@overload
def pow(input1: _ArrayLike, input2: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """Each element of input1 to the power of that of input2.

    Where TOSA leaves the result open, as for a negative base, it is that of C's pow.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.pow([4.0, -2.0], [0.5, 3.0])
    array([ 2., -8.])
    """

@overload
def pow(input1: _ArrayLike | Value, input2: _ArrayLike | Value, *, out: None = None) -> Value:
    """Each element of input1 to the power of that of input2.

    Where TOSA leaves the result open, as for a negative base, it is that of C's pow.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.pow([4.0, -2.0], [0.5, 3.0])
    array([ 2., -8.])
    """

@final
class CeilOperationBuilder(_Builder, Generic[_A, _B]):
    """Builds a tosa.ceil: Each element rounded up to an integer.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The elements.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> CeilOperationBuilder[NoOutput, NoInput1]: ...
    def output(
        self: CeilOperationBuilder[NoOutput, _B], value: TensorType | DTypeLike, /
    ) -> CeilOperationBuilder[IsSet, _B]:
        """The result's type."""

    def input1(
        self: CeilOperationBuilder[_A, NoInput1], value: _ArrayLike | Value, /
    ) -> CeilOperationBuilder[_A, IsSet]:
        """The elements."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: CeilOperationBuilder[IsSet, IsSet]) -> CeilOperation:
        """Check everything and return the operation, without computing."""

    def call(self: CeilOperationBuilder[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class CeilOperation(Operation):
    """A built tosa.ceil: Each element rounded up to an integer."""

    @classmethod
    def builder(cls) -> CeilOperationBuilder[NoOutput, NoInput1]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The elements.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def ceil(input1: _ArrayLike, *, out: _Out) -> _Out:
    """Each element rounded up to an integer.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.ceil([-1.5, 1.5])
    array([-1.,  2.])
    """

@overload
def ceil(input1: NDArray[_Scalar], *, out: None = None) -> NDArray[_Scalar]:
    """Each element rounded up to an integer.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.ceil([-1.5, 1.5])
    array([-1.,  2.])
    """

@overload
def ceil(input1: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """Each element rounded up to an integer.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.ceil([-1.5, 1.5])
    array([-1.,  2.])
    """

@overload
def ceil(input1: _ArrayLike | Value, *, out: None = None) -> Value:
    """Each element rounded up to an integer.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.ceil([-1.5, 1.5])
    array([-1.,  2.])
    """

@final
class FloorOperationBuilder(_Builder, Generic[_A, _B]):
    """Builds a tosa.floor: Each element rounded down to an integer.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The elements.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> FloorOperationBuilder[NoOutput, NoInput1]: ...
    def output(
        self: FloorOperationBuilder[NoOutput, _B], value: TensorType | DTypeLike, /
    ) -> FloorOperationBuilder[IsSet, _B]:
        """The result's type."""

    def input1(
        self: FloorOperationBuilder[_A, NoInput1], value: _ArrayLike | Value, /
    ) -> FloorOperationBuilder[_A, IsSet]:
        """The elements."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: FloorOperationBuilder[IsSet, IsSet]) -> FloorOperation:
        """Check everything and return the operation, without computing."""

    def call(self: FloorOperationBuilder[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class FloorOperation(Operation):
    """A built tosa.floor: Each element rounded down to an integer."""

    @classmethod
    def builder(cls) -> FloorOperationBuilder[NoOutput, NoInput1]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The elements.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def floor(input1: _ArrayLike, *, out: _Out) -> _Out:
    """Each element rounded down to an integer.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.floor([-1.5, 1.5])
    array([-2.,  1.])
    """

@overload
def floor(input1: NDArray[_Scalar], *, out: None = None) -> NDArray[_Scalar]:
    """Each element rounded down to an integer.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.floor([-1.5, 1.5])
    array([-2.,  1.])
    """

@overload
def floor(input1: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """Each element rounded down to an integer.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.floor([-1.5, 1.5])
    array([-2.,  1.])
    """

@overload
def floor(input1: _ArrayLike | Value, *, out: None = None) -> Value:
    """Each element rounded down to an integer.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.floor([-1.5, 1.5])
    array([-2.,  1.])
    """

@final
class ReciprocalOperationBuilder(_Builder, Generic[_A, _B]):
    """Builds a tosa.reciprocal: One over each element.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The elements.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> ReciprocalOperationBuilder[NoOutput, NoInput1]: ...
    def output(
        self: ReciprocalOperationBuilder[NoOutput, _B], value: TensorType | DTypeLike, /
    ) -> ReciprocalOperationBuilder[IsSet, _B]:
        """The result's type."""

    def input1(
        self: ReciprocalOperationBuilder[_A, NoInput1], value: _ArrayLike | Value, /
    ) -> ReciprocalOperationBuilder[_A, IsSet]:
        """The elements."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: ReciprocalOperationBuilder[IsSet, IsSet]) -> ReciprocalOperation:
        """Check everything and return the operation, without computing."""

    def call(self: ReciprocalOperationBuilder[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ReciprocalOperation(Operation):
    """A built tosa.reciprocal: One over each element."""

    @classmethod
    def builder(cls) -> ReciprocalOperationBuilder[NoOutput, NoInput1]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The elements.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def reciprocal(input1: _ArrayLike, *, out: _Out) -> _Out:
    """One over each element.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reciprocal([4.0, -0.0])
    array([0.25, -inf])
    """

@overload
def reciprocal(input1: NDArray[_Scalar], *, out: None = None) -> NDArray[_Scalar]:
    """One over each element.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reciprocal([4.0, -0.0])
    array([0.25, -inf])
    """

@overload
def reciprocal(input1: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """One over each element.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reciprocal([4.0, -0.0])
    array([0.25, -inf])
    """

@overload
def reciprocal(input1: _ArrayLike | Value, *, out: None = None) -> Value:
    """One over each element.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.reciprocal([4.0, -0.0])
    array([0.25, -inf])
    """

@final
class RsqrtOperationBuilder(_Builder, Generic[_A, _B]):
    """Builds a tosa.rsqrt: One over the square root of each element.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The elements.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> RsqrtOperationBuilder[NoOutput, NoInput1]: ...
    def output(
        self: RsqrtOperationBuilder[NoOutput, _B], value: TensorType | DTypeLike, /
    ) -> RsqrtOperationBuilder[IsSet, _B]:
        """The result's type."""

    def input1(
        self: RsqrtOperationBuilder[_A, NoInput1], value: _ArrayLike | Value, /
    ) -> RsqrtOperationBuilder[_A, IsSet]:
        """The elements."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: RsqrtOperationBuilder[IsSet, IsSet]) -> RsqrtOperation:
        """Check everything and return the operation, without computing."""

    def call(self: RsqrtOperationBuilder[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class RsqrtOperation(Operation):
    """A built tosa.rsqrt: One over the square root of each element."""

    @classmethod
    def builder(cls) -> RsqrtOperationBuilder[NoOutput, NoInput1]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The elements.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def rsqrt(input1: _ArrayLike, *, out: _Out) -> _Out:
    """One over the square root of each element.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.rsqrt([4.0, 0.0])
    array([0.5, inf])
    """

@overload
def rsqrt(input1: NDArray[_Scalar], *, out: None = None) -> NDArray[_Scalar]:
    """One over the square root of each element.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.rsqrt([4.0, 0.0])
    array([0.5, inf])
    """

@overload
def rsqrt(input1: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """One over the square root of each element.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.rsqrt([4.0, 0.0])
    array([0.5, inf])
    """

@overload
def rsqrt(input1: _ArrayLike | Value, *, out: None = None) -> Value:
    """One over the square root of each element.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.rsqrt([4.0, 0.0])
    array([0.5, inf])
    """

@final
class ExpOperationBuilder(_Builder, Generic[_A, _B]):
    """Builds a tosa.exp: e to the power of each element.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The elements.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> ExpOperationBuilder[NoOutput, NoInput1]: ...
    def output(
        self: ExpOperationBuilder[NoOutput, _B], value: TensorType | DTypeLike, /
    ) -> ExpOperationBuilder[IsSet, _B]:
        """The result's type."""

    def input1(
        self: ExpOperationBuilder[_A, NoInput1], value: _ArrayLike | Value, /
    ) -> ExpOperationBuilder[_A, IsSet]:
        """The elements."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: ExpOperationBuilder[IsSet, IsSet]) -> ExpOperation:
        """Check everything and return the operation, without computing."""

    def call(self: ExpOperationBuilder[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ExpOperation(Operation):
    """A built tosa.exp: e to the power of each element."""

    @classmethod
    def builder(cls) -> ExpOperationBuilder[NoOutput, NoInput1]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The elements.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def exp(input1: _ArrayLike, *, out: _Out) -> _Out:
    """e to the power of each element.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.exp([0.0, 1.0])
    array([1.        , 2.71828183])
    """

@overload
def exp(input1: NDArray[_Scalar], *, out: None = None) -> NDArray[_Scalar]:
    """e to the power of each element.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.exp([0.0, 1.0])
    array([1.        , 2.71828183])
    """

@overload
def exp(input1: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """e to the power of each element.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.exp([0.0, 1.0])
    array([1.        , 2.71828183])
    """

@overload
def exp(input1: _ArrayLike | Value, *, out: None = None) -> Value:
    """e to the power of each element.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.exp([0.0, 1.0])
    array([1.        , 2.71828183])
    """

@final
class LogOperationBuilder(_Builder, Generic[_A, _B]):
    """Builds a tosa.log: The natural logarithm of each element.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The elements.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> LogOperationBuilder[NoOutput, NoInput1]: ...
    def output(
        self: LogOperationBuilder[NoOutput, _B], value: TensorType | DTypeLike, /
    ) -> LogOperationBuilder[IsSet, _B]:
        """The result's type."""

    def input1(
        self: LogOperationBuilder[_A, NoInput1], value: _ArrayLike | Value, /
    ) -> LogOperationBuilder[_A, IsSet]:
        """The elements."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: LogOperationBuilder[IsSet, IsSet]) -> LogOperation:
        """Check everything and return the operation, without computing."""

    def call(self: LogOperationBuilder[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class LogOperation(Operation):
    """A built tosa.log: The natural logarithm of each element."""

    @classmethod
    def builder(cls) -> LogOperationBuilder[NoOutput, NoInput1]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The elements.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def log(input1: _ArrayLike, *, out: _Out) -> _Out:
    """The natural logarithm of each element.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.log([1.0, 2.0])
    array([0.        , 0.69314718])
    """

@overload
def log(input1: NDArray[_Scalar], *, out: None = None) -> NDArray[_Scalar]:
    """The natural logarithm of each element.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.log([1.0, 2.0])
    array([0.        , 0.69314718])
    """

@overload
def log(input1: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """The natural logarithm of each element.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.log([1.0, 2.0])
    array([0.        , 0.69314718])
    """

@overload
def log(input1: _ArrayLike | Value, *, out: None = None) -> Value:
    """The natural logarithm of each element.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.log([1.0, 2.0])
    array([0.        , 0.69314718])
    """

@final
class SinOperationBuilder(_Builder, Generic[_A, _B]):
    """Builds a tosa.sin: The sine of each element, which is in radians.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The elements.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> SinOperationBuilder[NoOutput, NoInput1]: ...
    def output(
        self: SinOperationBuilder[NoOutput, _B], value: TensorType | DTypeLike, /
    ) -> SinOperationBuilder[IsSet, _B]:
        """The result's type."""

    def input1(
        self: SinOperationBuilder[_A, NoInput1], value: _ArrayLike | Value, /
    ) -> SinOperationBuilder[_A, IsSet]:
        """The elements."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: SinOperationBuilder[IsSet, IsSet]) -> SinOperation:
        """Check everything and return the operation, without computing."""

    def call(self: SinOperationBuilder[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class SinOperation(Operation):
    """A built tosa.sin: The sine of each element, which is in radians."""

    @classmethod
    def builder(cls) -> SinOperationBuilder[NoOutput, NoInput1]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The elements.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def sin(input1: _ArrayLike, *, out: _Out) -> _Out:
    """The sine of each element, which is in radians.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.sin([0.0, 1.0])
    array([0.        , 0.84147098])
    """

@overload
def sin(input1: NDArray[_Scalar], *, out: None = None) -> NDArray[_Scalar]:
    """The sine of each element, which is in radians.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.sin([0.0, 1.0])
    array([0.        , 0.84147098])
    """

@overload
def sin(input1: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """The sine of each element, which is in radians.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.sin([0.0, 1.0])
    array([0.        , 0.84147098])
    """

@overload
def sin(input1: _ArrayLike | Value, *, out: None = None) -> Value:
    """The sine of each element, which is in radians.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.sin([0.0, 1.0])
    array([0.        , 0.84147098])
    """

@final
class CosOperationBuilder(_Builder, Generic[_A, _B]):
    """Builds a tosa.cos: The cosine of each element, which is in radians.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The elements.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> CosOperationBuilder[NoOutput, NoInput1]: ...
    def output(
        self: CosOperationBuilder[NoOutput, _B], value: TensorType | DTypeLike, /
    ) -> CosOperationBuilder[IsSet, _B]:
        """The result's type."""

    def input1(
        self: CosOperationBuilder[_A, NoInput1], value: _ArrayLike | Value, /
    ) -> CosOperationBuilder[_A, IsSet]:
        """The elements."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: CosOperationBuilder[IsSet, IsSet]) -> CosOperation:
        """Check everything and return the operation, without computing."""

    def call(self: CosOperationBuilder[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class CosOperation(Operation):
    """A built tosa.cos: The cosine of each element, which is in radians."""

    @classmethod
    def builder(cls) -> CosOperationBuilder[NoOutput, NoInput1]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The elements.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def cos(input1: _ArrayLike, *, out: _Out) -> _Out:
    """The cosine of each element, which is in radians.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.cos([0.0, 1.0])
    array([1.        , 0.54030231])
    """

@overload
def cos(input1: NDArray[_Scalar], *, out: None = None) -> NDArray[_Scalar]:
    """The cosine of each element, which is in radians.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.cos([0.0, 1.0])
    array([1.        , 0.54030231])
    """

@overload
def cos(input1: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """The cosine of each element, which is in radians.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.cos([0.0, 1.0])
    array([1.        , 0.54030231])
    """

@overload
def cos(input1: _ArrayLike | Value, *, out: None = None) -> Value:
    """The cosine of each element, which is in radians.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.cos([0.0, 1.0])
    array([1.        , 0.54030231])
    """

@final
class ErfOperationBuilder(_Builder, Generic[_A, _B]):
    """Builds a tosa.erf: The error function of each element.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input (required)
        The elements.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> ErfOperationBuilder[NoOutput, NoInput]: ...
    def output(
        self: ErfOperationBuilder[NoOutput, _B], value: TensorType | DTypeLike, /
    ) -> ErfOperationBuilder[IsSet, _B]:
        """The result's type."""

    def input(
        self: ErfOperationBuilder[_A, NoInput], value: _ArrayLike | Value, /
    ) -> ErfOperationBuilder[_A, IsSet]:
        """The elements."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: ErfOperationBuilder[IsSet, IsSet]) -> ErfOperation:
        """Check everything and return the operation, without computing."""

    def call(self: ErfOperationBuilder[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ErfOperation(Operation):
    """A built tosa.erf: The error function of each element."""

    @classmethod
    def builder(cls) -> ErfOperationBuilder[NoOutput, NoInput]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """The elements.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def erf(input: _ArrayLike, *, out: _Out) -> _Out:
    """The error function of each element.

    Parameters
    ----------
    input
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.erf([0.0, 1.0])
    array([0.        , 0.84270079])
    """

@overload
def erf(input: NDArray[_Scalar], *, out: None = None) -> NDArray[_Scalar]:
    """The error function of each element.

    Parameters
    ----------
    input
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.erf([0.0, 1.0])
    array([0.        , 0.84270079])
    """

@overload
def erf(input: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """The error function of each element.

    Parameters
    ----------
    input
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.erf([0.0, 1.0])
    array([0.        , 0.84270079])
    """

@overload
def erf(input: _ArrayLike | Value, *, out: None = None) -> Value:
    """The error function of each element.

    Parameters
    ----------
    input
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.erf([0.0, 1.0])
    array([0.        , 0.84270079])
    """

@final
class SigmoidOperationBuilder(_Builder, Generic[_A, _B]):
    """Builds a tosa.sigmoid: The logistic function of each element: 1 / (1 + exp(-input)).

    Each setter returns a new builder.

    output (required)
        The result's type.
    input (required)
        The elements.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> SigmoidOperationBuilder[NoOutput, NoInput]: ...
    def output(
        self: SigmoidOperationBuilder[NoOutput, _B], value: TensorType | DTypeLike, /
    ) -> SigmoidOperationBuilder[IsSet, _B]:
        """The result's type."""

    def input(
        self: SigmoidOperationBuilder[_A, NoInput], value: _ArrayLike | Value, /
    ) -> SigmoidOperationBuilder[_A, IsSet]:
        """The elements."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: SigmoidOperationBuilder[IsSet, IsSet]) -> SigmoidOperation:
        """Check everything and return the operation, without computing."""

    def call(self: SigmoidOperationBuilder[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class SigmoidOperation(Operation):
    """A built tosa.sigmoid: The logistic function of each element: 1 / (1 + exp(-input))."""

    @classmethod
    def builder(cls) -> SigmoidOperationBuilder[NoOutput, NoInput]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """The elements.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def sigmoid(input: _ArrayLike, *, out: _Out) -> _Out:
    """The logistic function of each element: 1 / (1 + exp(-input)).

    Parameters
    ----------
    input
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.sigmoid([0.0, 1.0])
    array([0.5       , 0.73105858])
    """

@overload
def sigmoid(input: NDArray[_Scalar], *, out: None = None) -> NDArray[_Scalar]:
    """The logistic function of each element: 1 / (1 + exp(-input)).

    Parameters
    ----------
    input
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.sigmoid([0.0, 1.0])
    array([0.5       , 0.73105858])
    """

@overload
def sigmoid(input: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """The logistic function of each element: 1 / (1 + exp(-input)).

    Parameters
    ----------
    input
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.sigmoid([0.0, 1.0])
    array([0.5       , 0.73105858])
    """

@overload
def sigmoid(input: _ArrayLike | Value, *, out: None = None) -> Value:
    """The logistic function of each element: 1 / (1 + exp(-input)).

    Parameters
    ----------
    input
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.sigmoid([0.0, 1.0])
    array([0.5       , 0.73105858])
    """

@final
class TanhOperationBuilder(_Builder, Generic[_A, _B]):
    """Builds a tosa.tanh: The hyperbolic tangent of each element.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input (required)
        The elements.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> TanhOperationBuilder[NoOutput, NoInput]: ...
    def output(
        self: TanhOperationBuilder[NoOutput, _B], value: TensorType | DTypeLike, /
    ) -> TanhOperationBuilder[IsSet, _B]:
        """The result's type."""

    def input(
        self: TanhOperationBuilder[_A, NoInput], value: _ArrayLike | Value, /
    ) -> TanhOperationBuilder[_A, IsSet]:
        """The elements."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: TanhOperationBuilder[IsSet, IsSet]) -> TanhOperation:
        """Check everything and return the operation, without computing."""

    def call(self: TanhOperationBuilder[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class TanhOperation(Operation):
    """A built tosa.tanh: The hyperbolic tangent of each element."""

    @classmethod
    def builder(cls) -> TanhOperationBuilder[NoOutput, NoInput]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """The elements.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def tanh(input: _ArrayLike, *, out: _Out) -> _Out:
    """The hyperbolic tangent of each element.

    Parameters
    ----------
    input
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.tanh([0.0, 1.0])
    array([0.        , 0.76159416])
    """

@overload
def tanh(input: NDArray[_Scalar], *, out: None = None) -> NDArray[_Scalar]:
    """The hyperbolic tangent of each element.

    Parameters
    ----------
    input
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.tanh([0.0, 1.0])
    array([0.        , 0.76159416])
    """

@overload
def tanh(input: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """The hyperbolic tangent of each element.

    Parameters
    ----------
    input
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.tanh([0.0, 1.0])
    array([0.        , 0.76159416])
    """

@overload
def tanh(input: _ArrayLike | Value, *, out: None = None) -> Value:
    """The hyperbolic tangent of each element.

    Parameters
    ----------
    input
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.tanh([0.0, 1.0])
    array([0.        , 0.76159416])
    """

@final
class IntDivOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.intdiv: The quotient of each pair of elements, rounded toward 0.

    A divisor of 0 raises ValueError. The lowest int32, divided by -1, stays as it is.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The first of each pair.
    input2 (required)
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> IntDivOperationBuilder[NoOutput, NoInput1, NoInput2]: ...
    def output(
        self: IntDivOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> IntDivOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: IntDivOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> IntDivOperationBuilder[_A, IsSet, _C]:
        """The first of each pair."""

    def input2(
        self: IntDivOperationBuilder[_A, _B, NoInput2], value: _ArrayLike | Value, /
    ) -> IntDivOperationBuilder[_A, _B, IsSet]:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: IntDivOperationBuilder[IsSet, IsSet, IsSet]) -> IntDivOperation:
        """Check everything and return the operation, without computing."""

    def call(self: IntDivOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class IntDivOperation(Operation):
    """A built tosa.intdiv: The quotient of each pair of elements, rounded toward 0.

    A divisor of 0 raises ValueError. The lowest int32, divided by -1, stays as it is.
    """

    @classmethod
    def builder(cls) -> IntDivOperationBuilder[NoOutput, NoInput1, NoInput2]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The first of each pair.

        Returns its Input, or None if it is absent.
        """

    def input2(self) -> Input:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def intdiv(input1: _ArrayLike, input2: _ArrayLike, *, out: _Out) -> _Out:
    """The quotient of each pair of elements, rounded toward 0.

    A divisor of 0 raises ValueError. The lowest int32, divided by -1, stays as it is.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.intdiv([7, -7], 2)
    array([ 3, -3], dtype=int32)
    """

@overload
def intdiv(input1: NDArray[_Scalar], input2: _ArrayLike, *, out: None = None) -> NDArray[_Scalar]:
    """The quotient of each pair of elements, rounded toward 0.

    A divisor of 0 raises ValueError. The lowest int32, divided by -1, stays as it is.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.intdiv([7, -7], 2)
    array([ 3, -3], dtype=int32)
    """

@overload
def intdiv(input1: _ArrayLike, input2: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """The quotient of each pair of elements, rounded toward 0.

    A divisor of 0 raises ValueError. The lowest int32, divided by -1, stays as it is.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.intdiv([7, -7], 2)
    array([ 3, -3], dtype=int32)
    """

@overload
def intdiv(input1: _ArrayLike | Value, input2: _ArrayLike | Value, *, out: None = None) -> Value:
    """The quotient of each pair of elements, rounded toward 0.

    A divisor of 0 raises ValueError. The lowest int32, divided by -1, stays as it is.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.intdiv([7, -7], 2)
    array([ 3, -3], dtype=int32)
    """

@final
class ArithmeticRightShiftOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.arithmetic_right_shift: Each element of input1 shifted right by that of input2, keeping its sign.

    A count that is negative, or at least the dtype's width, shifts every bit out.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The first of each pair.
    input2 (required)
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    round (optional)
        Round to the nearest integer, with ties going up, instead of down.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> ArithmeticRightShiftOperationBuilder[NoOutput, NoInput1, NoInput2]: ...
    def output(
        self: ArithmeticRightShiftOperationBuilder[NoOutput, _B, _C],
        value: TensorType | DTypeLike,
        /,
    ) -> ArithmeticRightShiftOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: ArithmeticRightShiftOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> ArithmeticRightShiftOperationBuilder[_A, IsSet, _C]:
        """The first of each pair."""

    def input2(
        self: ArithmeticRightShiftOperationBuilder[_A, _B, NoInput2], value: _ArrayLike | Value, /
    ) -> ArithmeticRightShiftOperationBuilder[_A, _B, IsSet]:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too."""

    def round(self, value: bool | np.bool_, /) -> Self:
        """Round to the nearest integer, with ties going up, instead of down."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(
        self: ArithmeticRightShiftOperationBuilder[IsSet, IsSet, IsSet],
    ) -> ArithmeticRightShiftOperation:
        """Check everything and return the operation, without computing."""

    def call(self: ArithmeticRightShiftOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ArithmeticRightShiftOperation(Operation):
    """A built tosa.arithmetic_right_shift: Each element of input1 shifted right by that of input2, keeping its sign.

    A count that is negative, or at least the dtype's width, shifts every bit out.
    """

    @classmethod
    def builder(cls) -> ArithmeticRightShiftOperationBuilder[NoOutput, NoInput1, NoInput2]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The first of each pair.

        Returns its Input, or None if it is absent.
        """

    def input2(self) -> Input:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.

        Returns its Input, or None if it is absent.
        """

    def round(self) -> bool:
        """Round to the nearest integer, with ties going up, instead of down.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def arithmetic_right_shift(
    input1: _ArrayLike, input2: _ArrayLike, round: bool | np.bool_ = False, *, out: _Out
) -> _Out:
    """Each element of input1 shifted right by that of input2, keeping its sign.

    A count that is negative, or at least the dtype's width, shifts every bit out.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    round
        Round to the nearest integer, with ties going up, instead of down.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.arithmetic_right_shift([7, -7], 1, round=True)
    array([ 4, -3], dtype=int32)
    """

@overload
def arithmetic_right_shift(
    input1: NDArray[_Scalar],
    input2: _ArrayLike,
    round: bool | np.bool_ = False,
    *,
    out: None = None,
) -> NDArray[_Scalar]:
    """Each element of input1 shifted right by that of input2, keeping its sign.

    A count that is negative, or at least the dtype's width, shifts every bit out.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    round
        Round to the nearest integer, with ties going up, instead of down.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.arithmetic_right_shift([7, -7], 1, round=True)
    array([ 4, -3], dtype=int32)
    """

@overload
def arithmetic_right_shift(
    input1: _ArrayLike, input2: _ArrayLike, round: bool | np.bool_ = False, *, out: None = None
) -> NDArray[Any]:
    """Each element of input1 shifted right by that of input2, keeping its sign.

    A count that is negative, or at least the dtype's width, shifts every bit out.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    round
        Round to the nearest integer, with ties going up, instead of down.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.arithmetic_right_shift([7, -7], 1, round=True)
    array([ 4, -3], dtype=int32)
    """

@overload
def arithmetic_right_shift(
    input1: _ArrayLike | Value,
    input2: _ArrayLike | Value,
    round: bool | np.bool_ = False,
    *,
    out: None = None,
) -> Value:
    """Each element of input1 shifted right by that of input2, keeping its sign.

    A count that is negative, or at least the dtype's width, shifts every bit out.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    round
        Round to the nearest integer, with ties going up, instead of down.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.arithmetic_right_shift([7, -7], 1, round=True)
    array([ 4, -3], dtype=int32)
    """

@final
class LogicalLeftShiftOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.logical_left_shift: Each element of input1 shifted left by that of input2.

    A count that is negative, or at least the dtype's width, shifts every bit out.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The first of each pair.
    input2 (required)
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> LogicalLeftShiftOperationBuilder[NoOutput, NoInput1, NoInput2]: ...
    def output(
        self: LogicalLeftShiftOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> LogicalLeftShiftOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: LogicalLeftShiftOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> LogicalLeftShiftOperationBuilder[_A, IsSet, _C]:
        """The first of each pair."""

    def input2(
        self: LogicalLeftShiftOperationBuilder[_A, _B, NoInput2], value: _ArrayLike | Value, /
    ) -> LogicalLeftShiftOperationBuilder[_A, _B, IsSet]:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(
        self: LogicalLeftShiftOperationBuilder[IsSet, IsSet, IsSet],
    ) -> LogicalLeftShiftOperation:
        """Check everything and return the operation, without computing."""

    def call(self: LogicalLeftShiftOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class LogicalLeftShiftOperation(Operation):
    """A built tosa.logical_left_shift: Each element of input1 shifted left by that of input2.

    A count that is negative, or at least the dtype's width, shifts every bit out.
    """

    @classmethod
    def builder(cls) -> LogicalLeftShiftOperationBuilder[NoOutput, NoInput1, NoInput2]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The first of each pair.

        Returns its Input, or None if it is absent.
        """

    def input2(self) -> Input:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def logical_left_shift(input1: _ArrayLike, input2: _ArrayLike, *, out: _Out) -> _Out:
    """Each element of input1 shifted left by that of input2.

    A count that is negative, or at least the dtype's width, shifts every bit out.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_left_shift([1, -1], 4)
    array([ 16, -16], dtype=int32)
    """

@overload
def logical_left_shift(
    input1: NDArray[_Scalar], input2: _ArrayLike, *, out: None = None
) -> NDArray[_Scalar]:
    """Each element of input1 shifted left by that of input2.

    A count that is negative, or at least the dtype's width, shifts every bit out.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_left_shift([1, -1], 4)
    array([ 16, -16], dtype=int32)
    """

@overload
def logical_left_shift(input1: _ArrayLike, input2: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """Each element of input1 shifted left by that of input2.

    A count that is negative, or at least the dtype's width, shifts every bit out.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_left_shift([1, -1], 4)
    array([ 16, -16], dtype=int32)
    """

@overload
def logical_left_shift(
    input1: _ArrayLike | Value, input2: _ArrayLike | Value, *, out: None = None
) -> Value:
    """Each element of input1 shifted left by that of input2.

    A count that is negative, or at least the dtype's width, shifts every bit out.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_left_shift([1, -1], 4)
    array([ 16, -16], dtype=int32)
    """

@final
class LogicalRightShiftOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.logical_right_shift: Each element of input1 shifted right by that of input2, with zeros coming in.

    A count that is negative, or at least the dtype's width, shifts every bit out.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The first of each pair.
    input2 (required)
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> LogicalRightShiftOperationBuilder[NoOutput, NoInput1, NoInput2]: ...
    def output(
        self: LogicalRightShiftOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> LogicalRightShiftOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: LogicalRightShiftOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> LogicalRightShiftOperationBuilder[_A, IsSet, _C]:
        """The first of each pair."""

    def input2(
        self: LogicalRightShiftOperationBuilder[_A, _B, NoInput2], value: _ArrayLike | Value, /
    ) -> LogicalRightShiftOperationBuilder[_A, _B, IsSet]:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(
        self: LogicalRightShiftOperationBuilder[IsSet, IsSet, IsSet],
    ) -> LogicalRightShiftOperation:
        """Check everything and return the operation, without computing."""

    def call(self: LogicalRightShiftOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class LogicalRightShiftOperation(Operation):
    """A built tosa.logical_right_shift: Each element of input1 shifted right by that of input2, with zeros coming in.

    A count that is negative, or at least the dtype's width, shifts every bit out.
    """

    @classmethod
    def builder(cls) -> LogicalRightShiftOperationBuilder[NoOutput, NoInput1, NoInput2]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The first of each pair.

        Returns its Input, or None if it is absent.
        """

    def input2(self) -> Input:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def logical_right_shift(input1: _ArrayLike, input2: _ArrayLike, *, out: _Out) -> _Out:
    """Each element of input1 shifted right by that of input2, with zeros coming in.

    A count that is negative, or at least the dtype's width, shifts every bit out.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_right_shift(np.array([16, -1], np.int8), 4)
    array([ 1, 15], dtype=int8)
    """

@overload
def logical_right_shift(
    input1: NDArray[_Scalar], input2: _ArrayLike, *, out: None = None
) -> NDArray[_Scalar]:
    """Each element of input1 shifted right by that of input2, with zeros coming in.

    A count that is negative, or at least the dtype's width, shifts every bit out.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_right_shift(np.array([16, -1], np.int8), 4)
    array([ 1, 15], dtype=int8)
    """

@overload
def logical_right_shift(
    input1: _ArrayLike, input2: _ArrayLike, *, out: None = None
) -> NDArray[Any]:
    """Each element of input1 shifted right by that of input2, with zeros coming in.

    A count that is negative, or at least the dtype's width, shifts every bit out.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_right_shift(np.array([16, -1], np.int8), 4)
    array([ 1, 15], dtype=int8)
    """

@overload
def logical_right_shift(
    input1: _ArrayLike | Value, input2: _ArrayLike | Value, *, out: None = None
) -> Value:
    """Each element of input1 shifted right by that of input2, with zeros coming in.

    A count that is negative, or at least the dtype's width, shifts every bit out.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_right_shift(np.array([16, -1], np.int8), 4)
    array([ 1, 15], dtype=int8)
    """

@final
class ClzOperationBuilder(_Builder, Generic[_A, _B]):
    """Builds a tosa.clz: The number of zeros above the highest set bit of each element.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The elements.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> ClzOperationBuilder[NoOutput, NoInput1]: ...
    def output(
        self: ClzOperationBuilder[NoOutput, _B], value: TensorType | DTypeLike, /
    ) -> ClzOperationBuilder[IsSet, _B]:
        """The result's type."""

    def input1(
        self: ClzOperationBuilder[_A, NoInput1], value: _ArrayLike | Value, /
    ) -> ClzOperationBuilder[_A, IsSet]:
        """The elements."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: ClzOperationBuilder[IsSet, IsSet]) -> ClzOperation:
        """Check everything and return the operation, without computing."""

    def call(self: ClzOperationBuilder[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ClzOperation(Operation):
    """A built tosa.clz: The number of zeros above the highest set bit of each element."""

    @classmethod
    def builder(cls) -> ClzOperationBuilder[NoOutput, NoInput1]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The elements.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def clz(input1: _ArrayLike, *, out: _Out) -> _Out:
    """The number of zeros above the highest set bit of each element.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.clz([0, 1, -1])
    array([32, 31,  0], dtype=int32)
    """

@overload
def clz(input1: NDArray[_Scalar], *, out: None = None) -> NDArray[_Scalar]:
    """The number of zeros above the highest set bit of each element.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.clz([0, 1, -1])
    array([32, 31,  0], dtype=int32)
    """

@overload
def clz(input1: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """The number of zeros above the highest set bit of each element.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.clz([0, 1, -1])
    array([32, 31,  0], dtype=int32)
    """

@overload
def clz(input1: _ArrayLike | Value, *, out: None = None) -> Value:
    """The number of zeros above the highest set bit of each element.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.clz([0, 1, -1])
    array([32, 31,  0], dtype=int32)
    """

@final
class BitwiseAndOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.bitwise_and: The bits that both of each pair of elements have.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The first of each pair.
    input2 (required)
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> BitwiseAndOperationBuilder[NoOutput, NoInput1, NoInput2]: ...
    def output(
        self: BitwiseAndOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> BitwiseAndOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: BitwiseAndOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> BitwiseAndOperationBuilder[_A, IsSet, _C]:
        """The first of each pair."""

    def input2(
        self: BitwiseAndOperationBuilder[_A, _B, NoInput2], value: _ArrayLike | Value, /
    ) -> BitwiseAndOperationBuilder[_A, _B, IsSet]:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: BitwiseAndOperationBuilder[IsSet, IsSet, IsSet]) -> BitwiseAndOperation:
        """Check everything and return the operation, without computing."""

    def call(self: BitwiseAndOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class BitwiseAndOperation(Operation):
    """A built tosa.bitwise_and: The bits that both of each pair of elements have."""

    @classmethod
    def builder(cls) -> BitwiseAndOperationBuilder[NoOutput, NoInput1, NoInput2]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The first of each pair.

        Returns its Input, or None if it is absent.
        """

    def input2(self) -> Input:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def bitwise_and(input1: _ArrayLike, input2: _ArrayLike, *, out: _Out) -> _Out:
    """The bits that both of each pair of elements have.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.bitwise_and([12, -1], 6)
    array([4, 6], dtype=int32)
    """

@overload
def bitwise_and(
    input1: NDArray[_Scalar], input2: _ArrayLike, *, out: None = None
) -> NDArray[_Scalar]:
    """The bits that both of each pair of elements have.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.bitwise_and([12, -1], 6)
    array([4, 6], dtype=int32)
    """

@overload
def bitwise_and(input1: _ArrayLike, input2: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """The bits that both of each pair of elements have.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.bitwise_and([12, -1], 6)
    array([4, 6], dtype=int32)
    """

@overload
def bitwise_and(
    input1: _ArrayLike | Value, input2: _ArrayLike | Value, *, out: None = None
) -> Value:
    """The bits that both of each pair of elements have.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.bitwise_and([12, -1], 6)
    array([4, 6], dtype=int32)
    """

@final
class BitwiseOrOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.bitwise_or: The bits that either of each pair of elements has.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The first of each pair.
    input2 (required)
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> BitwiseOrOperationBuilder[NoOutput, NoInput1, NoInput2]: ...
    def output(
        self: BitwiseOrOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> BitwiseOrOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: BitwiseOrOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> BitwiseOrOperationBuilder[_A, IsSet, _C]:
        """The first of each pair."""

    def input2(
        self: BitwiseOrOperationBuilder[_A, _B, NoInput2], value: _ArrayLike | Value, /
    ) -> BitwiseOrOperationBuilder[_A, _B, IsSet]:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: BitwiseOrOperationBuilder[IsSet, IsSet, IsSet]) -> BitwiseOrOperation:
        """Check everything and return the operation, without computing."""

    def call(self: BitwiseOrOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class BitwiseOrOperation(Operation):
    """A built tosa.bitwise_or: The bits that either of each pair of elements has."""

    @classmethod
    def builder(cls) -> BitwiseOrOperationBuilder[NoOutput, NoInput1, NoInput2]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The first of each pair.

        Returns its Input, or None if it is absent.
        """

    def input2(self) -> Input:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def bitwise_or(input1: _ArrayLike, input2: _ArrayLike, *, out: _Out) -> _Out:
    """The bits that either of each pair of elements has.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.bitwise_or([12, -1], 6)
    array([14, -1], dtype=int32)
    """

@overload
def bitwise_or(
    input1: NDArray[_Scalar], input2: _ArrayLike, *, out: None = None
) -> NDArray[_Scalar]:
    """The bits that either of each pair of elements has.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.bitwise_or([12, -1], 6)
    array([14, -1], dtype=int32)
    """

@overload
def bitwise_or(input1: _ArrayLike, input2: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """The bits that either of each pair of elements has.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.bitwise_or([12, -1], 6)
    array([14, -1], dtype=int32)
    """

@overload
def bitwise_or(
    input1: _ArrayLike | Value, input2: _ArrayLike | Value, *, out: None = None
) -> Value:
    """The bits that either of each pair of elements has.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.bitwise_or([12, -1], 6)
    array([14, -1], dtype=int32)
    """

@final
class BitwiseXorOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.bitwise_xor: The bits that just one of each pair of elements has.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The first of each pair.
    input2 (required)
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> BitwiseXorOperationBuilder[NoOutput, NoInput1, NoInput2]: ...
    def output(
        self: BitwiseXorOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> BitwiseXorOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: BitwiseXorOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> BitwiseXorOperationBuilder[_A, IsSet, _C]:
        """The first of each pair."""

    def input2(
        self: BitwiseXorOperationBuilder[_A, _B, NoInput2], value: _ArrayLike | Value, /
    ) -> BitwiseXorOperationBuilder[_A, _B, IsSet]:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: BitwiseXorOperationBuilder[IsSet, IsSet, IsSet]) -> BitwiseXorOperation:
        """Check everything and return the operation, without computing."""

    def call(self: BitwiseXorOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class BitwiseXorOperation(Operation):
    """A built tosa.bitwise_xor: The bits that just one of each pair of elements has."""

    @classmethod
    def builder(cls) -> BitwiseXorOperationBuilder[NoOutput, NoInput1, NoInput2]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The first of each pair.

        Returns its Input, or None if it is absent.
        """

    def input2(self) -> Input:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def bitwise_xor(input1: _ArrayLike, input2: _ArrayLike, *, out: _Out) -> _Out:
    """The bits that just one of each pair of elements has.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.bitwise_xor([12, -1], 6)
    array([10, -7], dtype=int32)
    """

@overload
def bitwise_xor(
    input1: NDArray[_Scalar], input2: _ArrayLike, *, out: None = None
) -> NDArray[_Scalar]:
    """The bits that just one of each pair of elements has.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.bitwise_xor([12, -1], 6)
    array([10, -7], dtype=int32)
    """

@overload
def bitwise_xor(input1: _ArrayLike, input2: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """The bits that just one of each pair of elements has.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.bitwise_xor([12, -1], 6)
    array([10, -7], dtype=int32)
    """

@overload
def bitwise_xor(
    input1: _ArrayLike | Value, input2: _ArrayLike | Value, *, out: None = None
) -> Value:
    """The bits that just one of each pair of elements has.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.bitwise_xor([12, -1], 6)
    array([10, -7], dtype=int32)
    """

@final
class BitwiseNotOperationBuilder(_Builder, Generic[_A, _B]):
    """Builds a tosa.bitwise_not: Each element with its bits inverted.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The elements.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> BitwiseNotOperationBuilder[NoOutput, NoInput1]: ...
    def output(
        self: BitwiseNotOperationBuilder[NoOutput, _B], value: TensorType | DTypeLike, /
    ) -> BitwiseNotOperationBuilder[IsSet, _B]:
        """The result's type."""

    def input1(
        self: BitwiseNotOperationBuilder[_A, NoInput1], value: _ArrayLike | Value, /
    ) -> BitwiseNotOperationBuilder[_A, IsSet]:
        """The elements."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: BitwiseNotOperationBuilder[IsSet, IsSet]) -> BitwiseNotOperation:
        """Check everything and return the operation, without computing."""

    def call(self: BitwiseNotOperationBuilder[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class BitwiseNotOperation(Operation):
    """A built tosa.bitwise_not: Each element with its bits inverted."""

    @classmethod
    def builder(cls) -> BitwiseNotOperationBuilder[NoOutput, NoInput1]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The elements.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def bitwise_not(input1: _ArrayLike, *, out: _Out) -> _Out:
    """Each element with its bits inverted.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.bitwise_not([0, 5])
    array([-1, -6], dtype=int32)
    """

@overload
def bitwise_not(input1: NDArray[_Scalar], *, out: None = None) -> NDArray[_Scalar]:
    """Each element with its bits inverted.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.bitwise_not([0, 5])
    array([-1, -6], dtype=int32)
    """

@overload
def bitwise_not(input1: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """Each element with its bits inverted.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.bitwise_not([0, 5])
    array([-1, -6], dtype=int32)
    """

@overload
def bitwise_not(input1: _ArrayLike | Value, *, out: None = None) -> Value:
    """Each element with its bits inverted.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.bitwise_not([0, 5])
    array([-1, -6], dtype=int32)
    """

@final
class LogicalAndOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.logical_and: Whether both of each pair of elements are true.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The first of each pair.
    input2 (required)
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> LogicalAndOperationBuilder[NoOutput, NoInput1, NoInput2]: ...
    def output(
        self: LogicalAndOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> LogicalAndOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: LogicalAndOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> LogicalAndOperationBuilder[_A, IsSet, _C]:
        """The first of each pair."""

    def input2(
        self: LogicalAndOperationBuilder[_A, _B, NoInput2], value: _ArrayLike | Value, /
    ) -> LogicalAndOperationBuilder[_A, _B, IsSet]:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: LogicalAndOperationBuilder[IsSet, IsSet, IsSet]) -> LogicalAndOperation:
        """Check everything and return the operation, without computing."""

    def call(self: LogicalAndOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class LogicalAndOperation(Operation):
    """A built tosa.logical_and: Whether both of each pair of elements are true."""

    @classmethod
    def builder(cls) -> LogicalAndOperationBuilder[NoOutput, NoInput1, NoInput2]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The first of each pair.

        Returns its Input, or None if it is absent.
        """

    def input2(self) -> Input:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def logical_and(input1: _ArrayLike, input2: _ArrayLike, *, out: _Out) -> _Out:
    """Whether both of each pair of elements are true.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_and([True, True, False], [True, False, False])
    array([ True, False, False])
    """

@overload
def logical_and(
    input1: NDArray[_Scalar], input2: _ArrayLike, *, out: None = None
) -> NDArray[_Scalar]:
    """Whether both of each pair of elements are true.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_and([True, True, False], [True, False, False])
    array([ True, False, False])
    """

@overload
def logical_and(input1: _ArrayLike, input2: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """Whether both of each pair of elements are true.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_and([True, True, False], [True, False, False])
    array([ True, False, False])
    """

@overload
def logical_and(
    input1: _ArrayLike | Value, input2: _ArrayLike | Value, *, out: None = None
) -> Value:
    """Whether both of each pair of elements are true.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_and([True, True, False], [True, False, False])
    array([ True, False, False])
    """

@final
class LogicalOrOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.logical_or: Whether either of each pair of elements is true.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The first of each pair.
    input2 (required)
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> LogicalOrOperationBuilder[NoOutput, NoInput1, NoInput2]: ...
    def output(
        self: LogicalOrOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> LogicalOrOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: LogicalOrOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> LogicalOrOperationBuilder[_A, IsSet, _C]:
        """The first of each pair."""

    def input2(
        self: LogicalOrOperationBuilder[_A, _B, NoInput2], value: _ArrayLike | Value, /
    ) -> LogicalOrOperationBuilder[_A, _B, IsSet]:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: LogicalOrOperationBuilder[IsSet, IsSet, IsSet]) -> LogicalOrOperation:
        """Check everything and return the operation, without computing."""

    def call(self: LogicalOrOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class LogicalOrOperation(Operation):
    """A built tosa.logical_or: Whether either of each pair of elements is true."""

    @classmethod
    def builder(cls) -> LogicalOrOperationBuilder[NoOutput, NoInput1, NoInput2]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The first of each pair.

        Returns its Input, or None if it is absent.
        """

    def input2(self) -> Input:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def logical_or(input1: _ArrayLike, input2: _ArrayLike, *, out: _Out) -> _Out:
    """Whether either of each pair of elements is true.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_or([True, True, False], [True, False, False])
    array([ True,  True, False])
    """

@overload
def logical_or(
    input1: NDArray[_Scalar], input2: _ArrayLike, *, out: None = None
) -> NDArray[_Scalar]:
    """Whether either of each pair of elements is true.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_or([True, True, False], [True, False, False])
    array([ True,  True, False])
    """

@overload
def logical_or(input1: _ArrayLike, input2: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """Whether either of each pair of elements is true.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_or([True, True, False], [True, False, False])
    array([ True,  True, False])
    """

@overload
def logical_or(
    input1: _ArrayLike | Value, input2: _ArrayLike | Value, *, out: None = None
) -> Value:
    """Whether either of each pair of elements is true.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_or([True, True, False], [True, False, False])
    array([ True,  True, False])
    """

@final
class LogicalXorOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.logical_xor: Whether just one of each pair of elements is true.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The first of each pair.
    input2 (required)
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> LogicalXorOperationBuilder[NoOutput, NoInput1, NoInput2]: ...
    def output(
        self: LogicalXorOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> LogicalXorOperationBuilder[IsSet, _B, _C]:
        """The result's type."""

    def input1(
        self: LogicalXorOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> LogicalXorOperationBuilder[_A, IsSet, _C]:
        """The first of each pair."""

    def input2(
        self: LogicalXorOperationBuilder[_A, _B, NoInput2], value: _ArrayLike | Value, /
    ) -> LogicalXorOperationBuilder[_A, _B, IsSet]:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: LogicalXorOperationBuilder[IsSet, IsSet, IsSet]) -> LogicalXorOperation:
        """Check everything and return the operation, without computing."""

    def call(self: LogicalXorOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class LogicalXorOperation(Operation):
    """A built tosa.logical_xor: Whether just one of each pair of elements is true."""

    @classmethod
    def builder(cls) -> LogicalXorOperationBuilder[NoOutput, NoInput1, NoInput2]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The first of each pair.

        Returns its Input, or None if it is absent.
        """

    def input2(self) -> Input:
        """Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def logical_xor(input1: _ArrayLike, input2: _ArrayLike, *, out: _Out) -> _Out:
    """Whether just one of each pair of elements is true.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_xor([True, True, False], [True, False, False])
    array([False,  True, False])
    """

@overload
def logical_xor(
    input1: NDArray[_Scalar], input2: _ArrayLike, *, out: None = None
) -> NDArray[_Scalar]:
    """Whether just one of each pair of elements is true.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_xor([True, True, False], [True, False, False])
    array([False,  True, False])
    """

@overload
def logical_xor(input1: _ArrayLike, input2: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """Whether just one of each pair of elements is true.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_xor([True, True, False], [True, False, False])
    array([False,  True, False])
    """

@overload
def logical_xor(
    input1: _ArrayLike | Value, input2: _ArrayLike | Value, *, out: None = None
) -> Value:
    """Whether just one of each pair of elements is true.

    Parameters
    ----------
    input1
        The first of each pair.
    input2
        Has input1's dtype, and broadcasts with it. In a builder, it has its rank too.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_xor([True, True, False], [True, False, False])
    array([False,  True, False])
    """

@final
class LogicalNotOperationBuilder(_Builder, Generic[_A, _B]):
    """Builds a tosa.logical_not: Whether each element is false.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The elements.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> LogicalNotOperationBuilder[NoOutput, NoInput1]: ...
    def output(
        self: LogicalNotOperationBuilder[NoOutput, _B], value: TensorType | DTypeLike, /
    ) -> LogicalNotOperationBuilder[IsSet, _B]:
        """The result's type."""

    def input1(
        self: LogicalNotOperationBuilder[_A, NoInput1], value: _ArrayLike | Value, /
    ) -> LogicalNotOperationBuilder[_A, IsSet]:
        """The elements."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: LogicalNotOperationBuilder[IsSet, IsSet]) -> LogicalNotOperation:
        """Check everything and return the operation, without computing."""

    def call(self: LogicalNotOperationBuilder[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class LogicalNotOperation(Operation):
    """A built tosa.logical_not: Whether each element is false."""

    @classmethod
    def builder(cls) -> LogicalNotOperationBuilder[NoOutput, NoInput1]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The elements.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def logical_not(input1: _ArrayLike, *, out: _Out) -> _Out:
    """Whether each element is false.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_not([True, False])
    array([False,  True])
    """

@overload
def logical_not(input1: NDArray[_Scalar], *, out: None = None) -> NDArray[_Scalar]:
    """Whether each element is false.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_not([True, False])
    array([False,  True])
    """

@overload
def logical_not(input1: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """Whether each element is false.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_not([True, False])
    array([False,  True])
    """

@overload
def logical_not(input1: _ArrayLike | Value, *, out: None = None) -> Value:
    """Whether each element is false.

    Parameters
    ----------
    input1
        The elements.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.logical_not([True, False])
    array([False,  True])
    """

@final
class SelectOperationBuilder(_Builder, Generic[_A, _B, _C, _D]):
    """Builds a tosa.select: The element of input2 where input1 is true, and that of input3 elsewhere.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input1 (required)
        The condition.
    input2 (required)
        The elements for where it is true.
    input3 (required)
        Has input2's dtype. All three broadcast, and in a builder they have one rank.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> SelectOperationBuilder[NoOutput, NoInput1, NoInput2, NoInput3]: ...
    def output(
        self: SelectOperationBuilder[NoOutput, _B, _C, _D], value: TensorType | DTypeLike, /
    ) -> SelectOperationBuilder[IsSet, _B, _C, _D]:
        """The result's type."""

    def input1(
        self: SelectOperationBuilder[_A, NoInput1, _C, _D], value: _ArrayLike | Value, /
    ) -> SelectOperationBuilder[_A, IsSet, _C, _D]:
        """The condition."""

    def input2(
        self: SelectOperationBuilder[_A, _B, NoInput2, _D], value: _ArrayLike | Value, /
    ) -> SelectOperationBuilder[_A, _B, IsSet, _D]:
        """The elements for where it is true."""

    def input3(
        self: SelectOperationBuilder[_A, _B, _C, NoInput3], value: _ArrayLike | Value, /
    ) -> SelectOperationBuilder[_A, _B, _C, IsSet]:
        """Has input2's dtype. All three broadcast, and in a builder they have one rank."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: SelectOperationBuilder[IsSet, IsSet, IsSet, IsSet]) -> SelectOperation:
        """Check everything and return the operation, without computing."""

    def call(self: SelectOperationBuilder[IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class SelectOperation(Operation):
    """A built tosa.select: The element of input2 where input1 is true, and that of input3 elsewhere."""

    @classmethod
    def builder(cls) -> SelectOperationBuilder[NoOutput, NoInput1, NoInput2, NoInput3]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """The condition.

        Returns its Input, or None if it is absent.
        """

    def input2(self) -> Input:
        """The elements for where it is true.

        Returns its Input, or None if it is absent.
        """

    def input3(self) -> Input:
        """Has input2's dtype. All three broadcast, and in a builder they have one rank.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def select(input1: _ArrayLike, input2: _ArrayLike, input3: _ArrayLike, *, out: _Out) -> _Out:
    """The element of input2 where input1 is true, and that of input3 elsewhere.

    Parameters
    ----------
    input1
        The condition.
    input2
        The elements for where it is true.
    input3
        Has input2's dtype. All three broadcast, and in a builder they have one rank.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.select([True, False], [1, 2], -1)
    array([ 1, -1], dtype=int32)
    """

@overload
def select(
    input1: _ArrayLike, input2: NDArray[_Scalar], input3: _ArrayLike, *, out: None = None
) -> NDArray[_Scalar]:
    """The element of input2 where input1 is true, and that of input3 elsewhere.

    Parameters
    ----------
    input1
        The condition.
    input2
        The elements for where it is true.
    input3
        Has input2's dtype. All three broadcast, and in a builder they have one rank.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.select([True, False], [1, 2], -1)
    array([ 1, -1], dtype=int32)
    """

@overload
def select(
    input1: _ArrayLike, input2: _ArrayLike, input3: _ArrayLike, *, out: None = None
) -> NDArray[Any]:
    """The element of input2 where input1 is true, and that of input3 elsewhere.

    Parameters
    ----------
    input1
        The condition.
    input2
        The elements for where it is true.
    input3
        Has input2's dtype. All three broadcast, and in a builder they have one rank.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.select([True, False], [1, 2], -1)
    array([ 1, -1], dtype=int32)
    """

@overload
def select(
    input1: _ArrayLike | Value,
    input2: _ArrayLike | Value,
    input3: _ArrayLike | Value,
    *,
    out: None = None,
) -> Value:
    """The element of input2 where input1 is true, and that of input3 elsewhere.

    Parameters
    ----------
    input1
        The condition.
    input2
        The elements for where it is true.
    input3
        Has input2's dtype. All three broadcast, and in a builder they have one rank.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.select([True, False], [1, 2], -1)
    array([ 1, -1], dtype=int32)
    """
