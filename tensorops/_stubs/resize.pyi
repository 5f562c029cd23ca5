# Written by `python -m scripts.generate`; do not edit.
# mypy: disable-error-code="overload-overlap"
# pyright: reportOverlappingOverload=false

from typing import Any, Generic, Literal, Self, final, overload

from numpy.typing import DTypeLike, NDArray

from tensorops._stubs.base import (
    _A,
    _B,
    _C,
    _D,
    _E,
    _F,
    Input,
    IsSet,
    NoBorder,
    NoInput,
    NoMode,
    NoOffset,
    NoOutput,
    NoScale,
    Operation,
    TensorType,
    Value,
    _ArrayLike,
    _Builder,
    _Ints,
    _Out,
    _Writable,
)

@final
class ResizeOperationBuilder(_Builder, Generic[_A, _B, _C, _D, _E, _F]):
    """Builds a tosa.resize: Resample the height and width of NHWC images.

    With the scale n/d, output i lies at the input's position (i * d + offset) / n, and there are
    ((size - 1) * n - offset + border) // d + 1 outputs. The edges extend outwards. Bilinear
    integers are not divided by the two numerators, so int8 gives int32, and int16 gives int64.

    Each setter returns a new builder.

    output (required)
        The result's type. Its dtype is the input's, but for bilinear integers.
    input (required)
        A batch of NHWC images.
    scale (required)
        The numerator and denominator for the height, then for the width. The builder, and bilinear integers, take numerators up to 2048.
    offset (required)
        The first output's position times the numerator, (y, x).
    border (required)
        How far the last output lies past the last input, times the numerator, (y, x).
    mode (required)
        'NEAREST_NEIGHBOR', where a tie goes to the later input, or 'BILINEAR'.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(
        cls,
    ) -> ResizeOperationBuilder[NoOutput, NoInput, NoScale, NoOffset, NoBorder, NoMode]: ...
    def output(
        self: ResizeOperationBuilder[NoOutput, _B, _C, _D, _E, _F], value: TensorType | DTypeLike, /
    ) -> ResizeOperationBuilder[IsSet, _B, _C, _D, _E, _F]:
        """The result's type. Its dtype is the input's, but for bilinear integers."""

    def input(
        self: ResizeOperationBuilder[_A, NoInput, _C, _D, _E, _F], value: _ArrayLike | Value, /
    ) -> ResizeOperationBuilder[_A, IsSet, _C, _D, _E, _F]:
        """A batch of NHWC images."""

    def scale(
        self: ResizeOperationBuilder[_A, _B, NoScale, _D, _E, _F], value: _Ints, /
    ) -> ResizeOperationBuilder[_A, _B, IsSet, _D, _E, _F]:
        """The numerator and denominator for the height, then for the width. The builder, and bilinear integers, take numerators up to 2048."""

    def offset(
        self: ResizeOperationBuilder[_A, _B, _C, NoOffset, _E, _F], value: _Ints, /
    ) -> ResizeOperationBuilder[_A, _B, _C, IsSet, _E, _F]:
        """The first output's position times the numerator, (y, x)."""

    def border(
        self: ResizeOperationBuilder[_A, _B, _C, _D, NoBorder, _F], value: _Ints, /
    ) -> ResizeOperationBuilder[_A, _B, _C, _D, IsSet, _F]:
        """How far the last output lies past the last input, times the numerator, (y, x)."""

    def mode(
        self: ResizeOperationBuilder[_A, _B, _C, _D, _E, NoMode],
        value: Literal["NEAREST_NEIGHBOR", "BILINEAR"],
        /,
    ) -> ResizeOperationBuilder[_A, _B, _C, _D, _E, IsSet]:
        """'NEAREST_NEIGHBOR', where a tie goes to the later input, or 'BILINEAR'."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(
        self: ResizeOperationBuilder[IsSet, IsSet, IsSet, IsSet, IsSet, IsSet],
    ) -> ResizeOperation:
        """Check everything and return the operation, without computing."""

    def call(self: ResizeOperationBuilder[IsSet, IsSet, IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ResizeOperation(Operation):
    """A built tosa.resize: Resample the height and width of NHWC images.

    With the scale n/d, output i lies at the input's position (i * d + offset) / n, and there are
    ((size - 1) * n - offset + border) // d + 1 outputs. The edges extend outwards. Bilinear
    integers are not divided by the two numerators, so int8 gives int32, and int16 gives int64.
    """

    @classmethod
    def builder(
        cls,
    ) -> ResizeOperationBuilder[NoOutput, NoInput, NoScale, NoOffset, NoBorder, NoMode]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type. Its dtype is the input's, but for bilinear integers.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """A batch of NHWC images.

        Returns its Input, or None if it is absent.
        """

    def scale(self) -> list[int]:
        """The numerator and denominator for the height, then for the width. The builder, and bilinear integers, take numerators up to 2048.

        Returns its value, or None if it is absent.
        """

    def offset(self) -> list[int]:
        """The first output's position times the numerator, (y, x).

        Returns its value, or None if it is absent.
        """

    def border(self) -> list[int]:
        """How far the last output lies past the last input, times the numerator, (y, x).

        Returns its value, or None if it is absent.
        """

    def mode(self) -> str:
        """'NEAREST_NEIGHBOR', where a tie goes to the later input, or 'BILINEAR'.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def resize(
    input: _ArrayLike,
    scale: _Ints,
    offset: _Ints,
    border: _Ints,
    mode: Literal["NEAREST_NEIGHBOR", "BILINEAR"],
    *,
    out: _Out,
) -> _Out:
    """Resample the height and width of NHWC images.

    With the scale n/d, output i lies at the input's position (i * d + offset) / n, and there are
    ((size - 1) * n - offset + border) // d + 1 outputs. The edges extend outwards. Bilinear
    integers are not divided by the two numerators, so int8 gives int32, and int16 gives int64.

    Parameters
    ----------
    input
        A batch of NHWC images.
    scale
        The numerator and denominator for the height, then for the width. The builder, and bilinear integers, take numerators up to 2048.
    offset
        The first output's position times the numerator, (y, x).
    border
        How far the last output lies past the last input, times the numerator, (y, x).
    mode
        'NEAREST_NEIGHBOR', where a tie goes to the later input, or 'BILINEAR'.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> x = np.array([0, 4], np.float32).reshape(1, 1, 2, 1)
    >>> to.tosa.resize(x, (1, 1, 4, 2), (0, -1), (0, 1), 'BILINEAR').ravel()
    array([0., 1., 3., 4.], dtype=float32)
    """

@overload
def resize(
    input: _ArrayLike,
    scale: _Ints,
    offset: _Ints,
    border: _Ints,
    mode: Literal["NEAREST_NEIGHBOR", "BILINEAR"],
    *,
    out: None = None,
) -> NDArray[Any]:
    """Resample the height and width of NHWC images.

    With the scale n/d, output i lies at the input's position (i * d + offset) / n, and there are
    ((size - 1) * n - offset + border) // d + 1 outputs. The edges extend outwards. Bilinear
    integers are not divided by the two numerators, so int8 gives int32, and int16 gives int64.

    Parameters
    ----------
    input
        A batch of NHWC images.
    scale
        The numerator and denominator for the height, then for the width. The builder, and bilinear integers, take numerators up to 2048.
    offset
        The first output's position times the numerator, (y, x).
    border
        How far the last output lies past the last input, times the numerator, (y, x).
    mode
        'NEAREST_NEIGHBOR', where a tie goes to the later input, or 'BILINEAR'.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> x = np.array([0, 4], np.float32).reshape(1, 1, 2, 1)
    >>> to.tosa.resize(x, (1, 1, 4, 2), (0, -1), (0, 1), 'BILINEAR').ravel()
    array([0., 1., 3., 4.], dtype=float32)
    """

@overload
def resize(
    input: _ArrayLike | Value,
    scale: _Ints,
    offset: _Ints,
    border: _Ints,
    mode: Literal["NEAREST_NEIGHBOR", "BILINEAR"],
    *,
    out: None = None,
) -> Value:
    """Resample the height and width of NHWC images.

    With the scale n/d, output i lies at the input's position (i * d + offset) / n, and there are
    ((size - 1) * n - offset + border) // d + 1 outputs. The edges extend outwards. Bilinear
    integers are not divided by the two numerators, so int8 gives int32, and int16 gives int64.

    Parameters
    ----------
    input
        A batch of NHWC images.
    scale
        The numerator and denominator for the height, then for the width. The builder, and bilinear integers, take numerators up to 2048.
    offset
        The first output's position times the numerator, (y, x).
    border
        How far the last output lies past the last input, times the numerator, (y, x).
    mode
        'NEAREST_NEIGHBOR', where a tie goes to the later input, or 'BILINEAR'.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> x = np.array([0, 4], np.float32).reshape(1, 1, 2, 1)
    >>> to.tosa.resize(x, (1, 1, 4, 2), (0, -1), (0, 1), 'BILINEAR').ravel()
    array([0., 1., 3., 4.], dtype=float32)
    """
