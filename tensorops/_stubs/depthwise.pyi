# Written by `python -m scripts.generate`; do not edit.
# mypy: disable-error-code="overload-overlap"
# pyright: reportOverlappingOverload=false

from typing import Any, Generic, Self, SupportsIndex, final, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from tensorops._stubs.base import (
    _A,
    _B,
    _C,
    _D,
    _E,
    _F,
    _G,
    _H,
    Input,
    IsSet,
    NoAccType,
    NoBias,
    NoDilation,
    NoInput,
    NoOutput,
    NoPad,
    NoStride,
    NoWeight,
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
class DepthwiseConv2DOperationBuilder(_Builder, Generic[_A, _B, _C, _D, _E, _F, _G, _H]):
    """Builds a tosa.depthwise_conv2d: Convolve each channel of NHWC images with M filters of its own.

    Channel c * M + m of the result is each window's sum of (input - input_zp) *
    (weight - weight_zp) over channel c, plus bias. Padding adds nothing. The function drops the
    rows and columns that no window covers. Integer sums wrap if they overflow the result's dtype.

    Each setter returns a new builder.

    output (required)
        The result's type: int32 for int8 input, int64 (TOSA's int48) for int16, and else the input's.
    input (required)
        A batch of NHWC images.
    weight (required)
        The filters, as (height, width, channels, M). They are int8 for integer input, and else of its dtype.
    input_zp (optional)
        The input's zero point, which is 0 unless it is int8.
    weight_zp (optional)
        The weight's zero point, which is 0 unless it is int8.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    acc_type (required)
        The type of the sums: the result's, or float32 for 16-bit floats. float16 may name itself, which changes no result.
    bias (optional)
        Of the result's dtype, with one entry or one for each of its channels.
    local_bound (optional)
        Whether TOSA's tighter error bound for floats applies. It changes no result.
    pad (required)
        (top, bottom, left, right), each at least 0. The function also takes an int or (h, w).
    stride (required)
        The distance between windows, (y, x). The function also takes an int.
    dilation (required)
        The distance between a window's cells, (y, x). The function also takes an int.
    """

    def __new__(
        cls,
    ) -> DepthwiseConv2DOperationBuilder[
        NoOutput, NoInput, NoWeight, NoAccType, NoBias, NoPad, NoStride, NoDilation
    ]: ...
    def output(
        self: DepthwiseConv2DOperationBuilder[NoOutput, _B, _C, _D, _E, _F, _G, _H],
        value: TensorType | DTypeLike,
        /,
    ) -> DepthwiseConv2DOperationBuilder[IsSet, _B, _C, _D, _E, _F, _G, _H]:
        """The result's type: int32 for int8 input, int64 (TOSA's int48) for int16, and else the input's."""

    def input(
        self: DepthwiseConv2DOperationBuilder[_A, NoInput, _C, _D, _E, _F, _G, _H],
        value: _ArrayLike | Value,
        /,
    ) -> DepthwiseConv2DOperationBuilder[_A, IsSet, _C, _D, _E, _F, _G, _H]:
        """A batch of NHWC images."""

    def weight(
        self: DepthwiseConv2DOperationBuilder[_A, _B, NoWeight, _D, _E, _F, _G, _H],
        value: _ArrayLike | Value,
        /,
    ) -> DepthwiseConv2DOperationBuilder[_A, _B, IsSet, _D, _E, _F, _G, _H]:
        """The filters, as (height, width, channels, M). They are int8 for integer input, and else of its dtype."""

    def input_zp(self, value: SupportsIndex | _Ints, /) -> Self:
        """The input's zero point, which is 0 unless it is int8."""

    def weight_zp(self, value: SupportsIndex | _Ints, /) -> Self:
        """The weight's zero point, which is 0 unless it is int8."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def acc_type(
        self: DepthwiseConv2DOperationBuilder[_A, _B, _C, NoAccType, _E, _F, _G, _H],
        value: DTypeLike,
        /,
    ) -> DepthwiseConv2DOperationBuilder[_A, _B, _C, IsSet, _E, _F, _G, _H]:
        """The type of the sums: the result's, or float32 for 16-bit floats. float16 may name itself, which changes no result."""

    def bias(
        self: DepthwiseConv2DOperationBuilder[_A, _B, _C, _D, NoBias, _F, _G, _H],
        value: _ArrayLike | Value,
        /,
    ) -> DepthwiseConv2DOperationBuilder[_A, _B, _C, _D, IsSet, _F, _G, _H]:
        """Of the result's dtype, with one entry or one for each of its channels."""

    def local_bound(self, value: bool | np.bool_, /) -> Self:
        """Whether TOSA's tighter error bound for floats applies. It changes no result."""

    def pad(
        self: DepthwiseConv2DOperationBuilder[_A, _B, _C, _D, _E, NoPad, _G, _H], value: _Ints, /
    ) -> DepthwiseConv2DOperationBuilder[_A, _B, _C, _D, _E, IsSet, _G, _H]:
        """(top, bottom, left, right), each at least 0. The function also takes an int or (h, w)."""

    def stride(
        self: DepthwiseConv2DOperationBuilder[_A, _B, _C, _D, _E, _F, NoStride, _H], value: _Ints, /
    ) -> DepthwiseConv2DOperationBuilder[_A, _B, _C, _D, _E, _F, IsSet, _H]:
        """The distance between windows, (y, x). The function also takes an int."""

    def dilation(
        self: DepthwiseConv2DOperationBuilder[_A, _B, _C, _D, _E, _F, _G, NoDilation],
        value: _Ints,
        /,
    ) -> DepthwiseConv2DOperationBuilder[_A, _B, _C, _D, _E, _F, _G, IsSet]:
        """The distance between a window's cells, (y, x). The function also takes an int."""

    def build(
        self: DepthwiseConv2DOperationBuilder[IsSet, IsSet, IsSet, IsSet, Any, IsSet, IsSet, IsSet],
    ) -> DepthwiseConv2DOperation:
        """Check everything and return the operation, without computing."""

    def call(
        self: DepthwiseConv2DOperationBuilder[IsSet, IsSet, IsSet, IsSet, Any, IsSet, IsSet, IsSet],
    ) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class DepthwiseConv2DOperation(Operation):
    """A built tosa.depthwise_conv2d: Convolve each channel of NHWC images with M filters of its own.

    Channel c * M + m of the result is each window's sum of (input - input_zp) *
    (weight - weight_zp) over channel c, plus bias. Padding adds nothing. The function drops the
    rows and columns that no window covers. Integer sums wrap if they overflow the result's dtype.
    """

    @classmethod
    def builder(
        cls,
    ) -> DepthwiseConv2DOperationBuilder[
        NoOutput, NoInput, NoWeight, NoAccType, NoBias, NoPad, NoStride, NoDilation
    ]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type: int32 for int8 input, int64 (TOSA's int48) for int16, and else the input's.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """A batch of NHWC images.

        Returns its Input, or None if it is absent.
        """

    def weight(self) -> Input:
        """The filters, as (height, width, channels, M). They are int8 for integer input, and else of its dtype.

        Returns its Input, or None if it is absent.
        """

    def input_zp(self) -> int:
        """The input's zero point, which is 0 unless it is int8.

        Returns its value, or None if it is absent.
        """

    def weight_zp(self) -> int:
        """The weight's zero point, which is 0 unless it is int8.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def acc_type(self) -> np.dtype[Any]:
        """The type of the sums: the result's, or float32 for 16-bit floats. float16 may name itself, which changes no result.

        Returns its value, or None if it is absent.
        """

    def bias(self) -> Input | None:
        """Of the result's dtype, with one entry or one for each of its channels.

        Returns its Input, or None if it is absent.
        """

    def local_bound(self) -> bool:
        """Whether TOSA's tighter error bound for floats applies. It changes no result.

        Returns its value, or None if it is absent.
        """

    def pad(self) -> list[int]:
        """(top, bottom, left, right), each at least 0. The function also takes an int or (h, w).

        Returns its value, or None if it is absent.
        """

    def stride(self) -> list[int]:
        """The distance between windows, (y, x). The function also takes an int.

        Returns its value, or None if it is absent.
        """

    def dilation(self) -> list[int]:
        """The distance between a window's cells, (y, x). The function also takes an int.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def depthwise_conv2d(
    input: _ArrayLike,
    weight: _ArrayLike,
    bias: _ArrayLike | None = None,
    input_zp: SupportsIndex | _Ints = 0,
    weight_zp: SupportsIndex | _Ints = 0,
    pad: _Ints | SupportsIndex = 0,
    stride: _Ints | SupportsIndex = 1,
    dilation: _Ints | SupportsIndex = 1,
    acc_type: DTypeLike | None = None,
    local_bound: bool | np.bool_ = False,
    *,
    out: _Out,
) -> _Out:
    """Convolve each channel of NHWC images with M filters of its own.

    Channel c * M + m of the result is each window's sum of (input - input_zp) *
    (weight - weight_zp) over channel c, plus bias. Padding adds nothing. The function drops the
    rows and columns that no window covers. Integer sums wrap if they overflow the result's dtype.

    Parameters
    ----------
    input
        A batch of NHWC images.
    weight
        The filters, as (height, width, channels, M). They are int8 for integer input, and else of its dtype.
    bias
        Of the result's dtype, with one entry or one for each of its channels.
    input_zp
        The input's zero point, which is 0 unless it is int8.
    weight_zp
        The weight's zero point, which is 0 unless it is int8.
    pad
        (top, bottom, left, right), each at least 0. The function also takes an int or (h, w).
    stride
        The distance between windows, (y, x). The function also takes an int.
    dilation
        The distance between a window's cells, (y, x). The function also takes an int.
    acc_type
        The type of the sums: the result's, or float32 for 16-bit floats. float16 may name itself, which changes no result.
    local_bound
        Whether TOSA's tighter error bound for floats applies. It changes no result.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> x = np.array([[1, 2], [3, 4]], np.int8).reshape(1, 1, 2, 2)
    >>> weight = np.array([[1, -1], [10, -10]], np.int8).reshape(1, 2, 2, 1)
    >>> to.tosa.depthwise_conv2d(x, weight).ravel()
    array([ 31, -42], dtype=int32)
    """

@overload
def depthwise_conv2d(
    input: _ArrayLike,
    weight: _ArrayLike,
    bias: _ArrayLike | None = None,
    input_zp: SupportsIndex | _Ints = 0,
    weight_zp: SupportsIndex | _Ints = 0,
    pad: _Ints | SupportsIndex = 0,
    stride: _Ints | SupportsIndex = 1,
    dilation: _Ints | SupportsIndex = 1,
    acc_type: DTypeLike | None = None,
    local_bound: bool | np.bool_ = False,
    *,
    out: None = None,
) -> NDArray[Any]:
    """Convolve each channel of NHWC images with M filters of its own.

    Channel c * M + m of the result is each window's sum of (input - input_zp) *
    (weight - weight_zp) over channel c, plus bias. Padding adds nothing. The function drops the
    rows and columns that no window covers. Integer sums wrap if they overflow the result's dtype.

    Parameters
    ----------
    input
        A batch of NHWC images.
    weight
        The filters, as (height, width, channels, M). They are int8 for integer input, and else of its dtype.
    bias
        Of the result's dtype, with one entry or one for each of its channels.
    input_zp
        The input's zero point, which is 0 unless it is int8.
    weight_zp
        The weight's zero point, which is 0 unless it is int8.
    pad
        (top, bottom, left, right), each at least 0. The function also takes an int or (h, w).
    stride
        The distance between windows, (y, x). The function also takes an int.
    dilation
        The distance between a window's cells, (y, x). The function also takes an int.
    acc_type
        The type of the sums: the result's, or float32 for 16-bit floats. float16 may name itself, which changes no result.
    local_bound
        Whether TOSA's tighter error bound for floats applies. It changes no result.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> x = np.array([[1, 2], [3, 4]], np.int8).reshape(1, 1, 2, 2)
    >>> weight = np.array([[1, -1], [10, -10]], np.int8).reshape(1, 2, 2, 1)
    >>> to.tosa.depthwise_conv2d(x, weight).ravel()
    array([ 31, -42], dtype=int32)
    """

@overload
def depthwise_conv2d(
    input: _ArrayLike | Value,
    weight: _ArrayLike | Value,
    bias: _ArrayLike | Value | None = None,
    input_zp: SupportsIndex | _Ints = 0,
    weight_zp: SupportsIndex | _Ints = 0,
    pad: _Ints | SupportsIndex = 0,
    stride: _Ints | SupportsIndex = 1,
    dilation: _Ints | SupportsIndex = 1,
    acc_type: DTypeLike | None = None,
    local_bound: bool | np.bool_ = False,
    *,
    out: None = None,
) -> Value:
    """Convolve each channel of NHWC images with M filters of its own.

    Channel c * M + m of the result is each window's sum of (input - input_zp) *
    (weight - weight_zp) over channel c, plus bias. Padding adds nothing. The function drops the
    rows and columns that no window covers. Integer sums wrap if they overflow the result's dtype.

    Parameters
    ----------
    input
        A batch of NHWC images.
    weight
        The filters, as (height, width, channels, M). They are int8 for integer input, and else of its dtype.
    bias
        Of the result's dtype, with one entry or one for each of its channels.
    input_zp
        The input's zero point, which is 0 unless it is int8.
    weight_zp
        The weight's zero point, which is 0 unless it is int8.
    pad
        (top, bottom, left, right), each at least 0. The function also takes an int or (h, w).
    stride
        The distance between windows, (y, x). The function also takes an int.
    dilation
        The distance between a window's cells, (y, x). The function also takes an int.
    acc_type
        The type of the sums: the result's, or float32 for 16-bit floats. float16 may name itself, which changes no result.
    local_bound
        Whether TOSA's tighter error bound for floats applies. It changes no result.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> x = np.array([[1, 2], [3, 4]], np.int8).reshape(1, 1, 2, 2)
    >>> weight = np.array([[1, -1], [10, -10]], np.int8).reshape(1, 2, 2, 1)
    >>> to.tosa.depthwise_conv2d(x, weight).ravel()
    array([ 31, -42], dtype=int32)
    """
