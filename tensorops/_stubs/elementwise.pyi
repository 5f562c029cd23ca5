# Written by `python -m scripts.generate`; do not edit.
# mypy: disable-error-code="overload-overlap"
# pyright: reportOverlappingOverload=false

from typing import Any, Generic, Literal, Self, SupportsFloat, SupportsIndex, final, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from tensorops._stubs.base import (
    _A,
    _B,
    _C,
    _D,
    Input,
    IsSet,
    NoGrad,
    NoInput,
    NoInput1,
    NoMax,
    NoMaxVal,
    NoMin,
    NoMinVal,
    NoMultiplier,
    NoOutput,
    NoShift,
    NoTable,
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
class ClampOperationBuilder(_Builder, Generic[_A, _B, _C, _D]):
    """Builds a tosa.clamp: Limit each element to the range from min_val to max_val, by TOSA's rules.

    The bounds are numbers, in order and not NaN. The function clamp takes more.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input (required)
        Floats, int8 or int16.
    min_val (required)
        The lower bound. An integer dtype must hold it exactly.
    max_val (required)
        The upper bound, by the same rule.
    nan_mode (optional)
        For NaN, 'PROPAGATE' gives NaN and 'IGNORE' min_val.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> ClampOperationBuilder[NoOutput, NoInput, NoMinVal, NoMaxVal]: ...
    def output(
        self: ClampOperationBuilder[NoOutput, _B, _C, _D], value: TensorType | DTypeLike, /
    ) -> ClampOperationBuilder[IsSet, _B, _C, _D]:
        """The result's type."""

    def input(
        self: ClampOperationBuilder[_A, NoInput, _C, _D], value: _ArrayLike | Value, /
    ) -> ClampOperationBuilder[_A, IsSet, _C, _D]:
        """Floats, int8 or int16."""

    def min_val(
        self: ClampOperationBuilder[_A, _B, NoMinVal, _D], value: SupportsFloat, /
    ) -> ClampOperationBuilder[_A, _B, IsSet, _D]:
        """The lower bound. An integer dtype must hold it exactly."""

    def max_val(
        self: ClampOperationBuilder[_A, _B, _C, NoMaxVal], value: SupportsFloat, /
    ) -> ClampOperationBuilder[_A, _B, _C, IsSet]:
        """The upper bound, by the same rule."""

    def nan_mode(self, value: Literal["PROPAGATE", "IGNORE"], /) -> Self:
        """For NaN, 'PROPAGATE' gives NaN and 'IGNORE' min_val."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: ClampOperationBuilder[IsSet, IsSet, IsSet, IsSet]) -> ClampOperation:
        """Check everything and return the operation, without computing."""

    def call(self: ClampOperationBuilder[IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ClampOperation(Operation):
    """A built tosa.clamp: Limit each element to the range from min_val to max_val, by TOSA's rules.

    The bounds are numbers, in order and not NaN. The function clamp takes more.
    """

    @classmethod
    def builder(cls) -> ClampOperationBuilder[NoOutput, NoInput, NoMinVal, NoMaxVal]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """Floats, int8 or int16.

        Returns its Input, or None if it is absent.
        """

    def min_val(self) -> float:
        """The lower bound. An integer dtype must hold it exactly.

        Returns its value, or None if it is absent.
        """

    def max_val(self) -> float:
        """The upper bound, by the same rule.

        Returns its value, or None if it is absent.
        """

    def nan_mode(self) -> str:
        """For NaN, 'PROPAGATE' gives NaN and 'IGNORE' min_val.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@final
class RescaleOperationBuilder(_Builder, Generic[_A, _B, _C, _D]):
    """Builds a tosa.rescale: Requantize integers: (x - input_zp) * multiplier / 2**shift + output_zp.

    Results are TOSA's, bit for bit: ties go up, and they saturate. Data for which TOSA's are
    unpredictable is computed in 64 bits.

    Each setter returns a new builder.

    output (required)
        The result's type: int8, uint8, int16, uint16 or int32.
    input (required)
        int8, uint8, int16, uint16 or int32. With an int16 multiplier, also int64, which saturates to 48 bits.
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
        Whether the input is unsigned, as the bits of int8 or int16 may be too. Inferred if not set.
    output_unsigned (optional)
        Whether the result is unsigned, in the same way. Inferred if not set.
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
        """int8, uint8, int16, uint16 or int32. With an int16 multiplier, also int64, which saturates to 48 bits."""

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
        """Whether the input is unsigned, as the bits of int8 or int16 may be too. Inferred if not set."""

    def output_unsigned(self, value: bool | np.bool_, /) -> Self:
        """Whether the result is unsigned, in the same way. Inferred if not set."""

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
        """int8, uint8, int16, uint16 or int32. With an int16 multiplier, also int64, which saturates to 48 bits.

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
        """Whether the input is unsigned, as the bits of int8 or int16 may be too. Inferred if not set.

        Returns its value, or None if it is absent.
        """

    def output_unsigned(self) -> bool | None:
        """Whether the result is unsigned, in the same way. Inferred if not set.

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
        int8, uint8, int16, uint16 or int32. With an int16 multiplier, also int64, which saturates to 48 bits.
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
        int8, uint8, int16, uint16 or int32. With an int16 multiplier, also int64, which saturates to 48 bits.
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
        int8, uint8, int16, uint16 or int32. With an int16 multiplier, also int64, which saturates to 48 bits.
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
        int8, uint8, int16, uint16 or int32. With an int16 multiplier, also int64, which saturates to 48 bits.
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
class CastOperationBuilder(_Builder, Generic[_A, _B]):
    """Builds a tosa.cast: Convert each element to another dtype.

    Floats round to nearest even. As integers they saturate, and NaN gives 0. An integer keeps
    its low bits. bool pairs only with integers, and float16 not with bfloat16.

    Each setter returns a new builder.

    output (required)
        The result's type, whose dtype is not the input's.
    input (required)
        Floats, int8, int16, int32 or bool.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> CastOperationBuilder[NoOutput, NoInput]: ...
    def output(
        self: CastOperationBuilder[NoOutput, _B], value: TensorType | DTypeLike, /
    ) -> CastOperationBuilder[IsSet, _B]:
        """The result's type, whose dtype is not the input's."""

    def input(
        self: CastOperationBuilder[_A, NoInput], value: _ArrayLike | Value, /
    ) -> CastOperationBuilder[_A, IsSet]:
        """Floats, int8, int16, int32 or bool."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: CastOperationBuilder[IsSet, IsSet]) -> CastOperation:
        """Check everything and return the operation, without computing."""

    def call(self: CastOperationBuilder[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class CastOperation(Operation):
    """A built tosa.cast: Convert each element to another dtype.

    Floats round to nearest even. As integers they saturate, and NaN gives 0. An integer keeps
    its low bits. bool pairs only with integers, and float16 not with bfloat16.
    """

    @classmethod
    def builder(cls) -> CastOperationBuilder[NoOutput, NoInput]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type, whose dtype is not the input's.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """Floats, int8, int16, int32 or bool.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def cast(input: _ArrayLike, *, dtype: TensorType | DTypeLike, out: _Out) -> _Out:
    """Convert each element to another dtype.

    Floats round to nearest even. As integers they saturate, and NaN gives 0. An integer keeps
    its low bits. bool pairs only with integers, and float16 not with bfloat16.

    Parameters
    ----------
    input
        Floats, int8, int16, int32 or bool.
    dtype
        The result's type, whose dtype is not the input's.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.cast(np.array([0.5, 1.5, -300], np.float32), dtype=np.int8)
    array([   0,    2, -128], dtype=int8)
    """

@overload
def cast(
    input: _ArrayLike, *, dtype: type[_Scalar] | np.dtype[_Scalar], out: None = None
) -> NDArray[_Scalar]:
    """Convert each element to another dtype.

    Floats round to nearest even. As integers they saturate, and NaN gives 0. An integer keeps
    its low bits. bool pairs only with integers, and float16 not with bfloat16.

    Parameters
    ----------
    input
        Floats, int8, int16, int32 or bool.
    dtype
        The result's type, whose dtype is not the input's.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.cast(np.array([0.5, 1.5, -300], np.float32), dtype=np.int8)
    array([   0,    2, -128], dtype=int8)
    """

@overload
def cast(input: _ArrayLike, *, dtype: TensorType | DTypeLike, out: None = None) -> NDArray[Any]:
    """Convert each element to another dtype.

    Floats round to nearest even. As integers they saturate, and NaN gives 0. An integer keeps
    its low bits. bool pairs only with integers, and float16 not with bfloat16.

    Parameters
    ----------
    input
        Floats, int8, int16, int32 or bool.
    dtype
        The result's type, whose dtype is not the input's.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.cast(np.array([0.5, 1.5, -300], np.float32), dtype=np.int8)
    array([   0,    2, -128], dtype=int8)
    """

@overload
def cast(input: _ArrayLike | Value, *, dtype: TensorType | DTypeLike, out: None = None) -> Value:
    """Convert each element to another dtype.

    Floats round to nearest even. As integers they saturate, and NaN gives 0. An integer keeps
    its low bits. bool pairs only with integers, and float16 not with bfloat16.

    Parameters
    ----------
    input
        Floats, int8, int16, int32 or bool.
    dtype
        The result's type, whose dtype is not the input's.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.cast(np.array([0.5, 1.5, -300], np.float32), dtype=np.int8)
    array([   0,    2, -128], dtype=int8)
    """

@final
class TableOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.table: Look each element up in a table, which starts at the dtype's lowest value.

    For int16, the top 9 bits pick an entry and the others interpolate towards the next. The
    result is then int32, with 7 bits of fraction.

    Each setter returns a new builder.

    output (required)
        The result's type: int8 for int8, and int32 for int16.
    input1 (required)
        int8 or int16.
    table (required)
        256 entries of int8, or 513 of int16.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> TableOperationBuilder[NoOutput, NoInput1, NoTable]: ...
    def output(
        self: TableOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> TableOperationBuilder[IsSet, _B, _C]:
        """The result's type: int8 for int8, and int32 for int16."""

    def input1(
        self: TableOperationBuilder[_A, NoInput1, _C], value: _ArrayLike | Value, /
    ) -> TableOperationBuilder[_A, IsSet, _C]:
        """int8 or int16."""

    def table(
        self: TableOperationBuilder[_A, _B, NoTable], value: _ArrayLike | Value, /
    ) -> TableOperationBuilder[_A, _B, IsSet]:
        """256 entries of int8, or 513 of int16."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: TableOperationBuilder[IsSet, IsSet, IsSet]) -> TableOperation:
        """Check everything and return the operation, without computing."""

    def call(self: TableOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class TableOperation(Operation):
    """A built tosa.table: Look each element up in a table, which starts at the dtype's lowest value.

    For int16, the top 9 bits pick an entry and the others interpolate towards the next. The
    result is then int32, with 7 bits of fraction.
    """

    @classmethod
    def builder(cls) -> TableOperationBuilder[NoOutput, NoInput1, NoTable]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type: int8 for int8, and int32 for int16.

        Returns its Value, or None if it is absent.
        """

    def input1(self) -> Input:
        """int8 or int16.

        Returns its Input, or None if it is absent.
        """

    def table(self) -> Input:
        """256 entries of int8, or 513 of int16.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def table(input1: _ArrayLike, table: _ArrayLike, *, out: _Out) -> _Out:
    """Look each element up in a table, which starts at the dtype's lowest value.

    For int16, the top 9 bits pick an entry and the others interpolate towards the next. The
    result is then int32, with 7 bits of fraction.

    Parameters
    ----------
    input1
        int8 or int16.
    table
        256 entries of int8, or 513 of int16.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.table(np.array([-128, 0, 5], np.int8), list(range(127, -129, -1)))
    array([127,  -1,  -6], dtype=int8)
    """

@overload
def table(input1: _ArrayLike, table: _ArrayLike, *, out: None = None) -> NDArray[Any]:
    """Look each element up in a table, which starts at the dtype's lowest value.

    For int16, the top 9 bits pick an entry and the others interpolate towards the next. The
    result is then int32, with 7 bits of fraction.

    Parameters
    ----------
    input1
        int8 or int16.
    table
        256 entries of int8, or 513 of int16.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.table(np.array([-128, 0, 5], np.int8), list(range(127, -129, -1)))
    array([127,  -1,  -6], dtype=int8)
    """

@overload
def table(input1: _ArrayLike | Value, table: _ArrayLike | Value, *, out: None = None) -> Value:
    """Look each element up in a table, which starts at the dtype's lowest value.

    For int16, the top 9 bits pick an entry and the others interpolate towards the next. The
    result is then int32, with 7 bits of fraction.

    Parameters
    ----------
    input1
        int8 or int16.
    table
        256 entries of int8, or 513 of int16.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.tosa.table(np.array([-128, 0, 5], np.int8), list(range(127, -129, -1)))
    array([127,  -1,  -6], dtype=int8)
    """
