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
    _E,
    _F,
    _G,
    _H,
    Input,
    IsSet,
    NoA,
    NoAccType,
    NoB,
    NoBias,
    NoDilation,
    NoInput,
    NoOutPad,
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
class Conv2DOperationBuilder(_Builder, Generic[_A, _B, _C, _D, _E, _F, _G, _H]):
    """Builds a tosa.conv2d: Each window's sum of (x - input_zp) * (weight - weight_zp), plus bias.

    The filters are not flipped, and padding adds nothing. Sums of int8 are TOSA's, bit for bit, and
    wrap if they overflow int32. 16-bit floats are summed in float32.

    Each setter returns a new builder.

    output (required)
        The result's type: int32 for int8 input, int64 (TOSA's int48) for int16, and else the input's.
    input (required)
        A batch of images.
    weight (required)
        The filters: OHWI, or OIHW with the layout 'NCHW'. A graph packs a constant once, and anything else at each call. They are int8 for integer input, and else of its dtype.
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
        (top, bottom, left, right), each at least 0. The function also takes an int, (h, w), 'valid' or 'same'.
    stride (required)
        The distance between windows, (y, x). The function also takes an int.
    dilation (required)
        The distance between a window's cells, (y, x). The function also takes an int.
    layout (optional)
        The axes: 'NHWC' (the default) or 'NCHW'. The function has no default for a PyTorch image.
    crop (optional)
        Drop the rows and columns that no window covers, as the function does. TOSA refuses them.
    pad_mode (optional)
        'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'.
    """

    def __new__(
        cls,
    ) -> Conv2DOperationBuilder[
        NoOutput, NoInput, NoWeight, NoAccType, NoBias, NoPad, NoStride, NoDilation
    ]: ...
    def output(
        self: Conv2DOperationBuilder[NoOutput, _B, _C, _D, _E, _F, _G, _H],
        value: TensorType | DTypeLike,
        /,
    ) -> Conv2DOperationBuilder[IsSet, _B, _C, _D, _E, _F, _G, _H]:
        """The result's type: int32 for int8 input, int64 (TOSA's int48) for int16, and else the input's."""

    def input(
        self: Conv2DOperationBuilder[_A, NoInput, _C, _D, _E, _F, _G, _H],
        value: _ArrayLike | Value,
        /,
    ) -> Conv2DOperationBuilder[_A, IsSet, _C, _D, _E, _F, _G, _H]:
        """A batch of images."""

    def weight(
        self: Conv2DOperationBuilder[_A, _B, NoWeight, _D, _E, _F, _G, _H],
        value: _ArrayLike | Value,
        /,
    ) -> Conv2DOperationBuilder[_A, _B, IsSet, _D, _E, _F, _G, _H]:
        """The filters: OHWI, or OIHW with the layout 'NCHW'. A graph packs a constant once, and anything else at each call. They are int8 for integer input, and else of its dtype."""

    def input_zp(self, value: SupportsIndex | _Ints, /) -> Self:
        """The input's zero point, which is 0 unless it is int8."""

    def weight_zp(self, value: SupportsIndex | _Ints, /) -> Self:
        """The weight's zero point, which is 0 unless it is int8."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def acc_type(
        self: Conv2DOperationBuilder[_A, _B, _C, NoAccType, _E, _F, _G, _H], value: DTypeLike, /
    ) -> Conv2DOperationBuilder[_A, _B, _C, IsSet, _E, _F, _G, _H]:
        """The type of the sums: the result's, or float32 for 16-bit floats. float16 may name itself, which changes no result."""

    def bias(
        self: Conv2DOperationBuilder[_A, _B, _C, _D, NoBias, _F, _G, _H],
        value: _ArrayLike | Value,
        /,
    ) -> Conv2DOperationBuilder[_A, _B, _C, _D, IsSet, _F, _G, _H]:
        """Of the result's dtype, with one entry or one for each of its channels."""

    def local_bound(self, value: bool | np.bool_, /) -> Self:
        """Whether TOSA's tighter error bound for floats applies. It changes no result."""

    def pad(
        self: Conv2DOperationBuilder[_A, _B, _C, _D, _E, NoPad, _G, _H], value: _Ints, /
    ) -> Conv2DOperationBuilder[_A, _B, _C, _D, _E, IsSet, _G, _H]:
        """(top, bottom, left, right), each at least 0. The function also takes an int, (h, w), 'valid' or 'same'."""

    def stride(
        self: Conv2DOperationBuilder[_A, _B, _C, _D, _E, _F, NoStride, _H], value: _Ints, /
    ) -> Conv2DOperationBuilder[_A, _B, _C, _D, _E, _F, IsSet, _H]:
        """The distance between windows, (y, x). The function also takes an int."""

    def dilation(
        self: Conv2DOperationBuilder[_A, _B, _C, _D, _E, _F, _G, NoDilation], value: _Ints, /
    ) -> Conv2DOperationBuilder[_A, _B, _C, _D, _E, _F, _G, IsSet]:
        """The distance between a window's cells, (y, x). The function also takes an int."""

    def layout(self, value: Literal["NHWC", "NCHW"], /) -> Self:
        """The axes: 'NHWC' (the default) or 'NCHW'. The function has no default for a PyTorch image."""

    def crop(self, value: bool | np.bool_, /) -> Self:
        """Drop the rows and columns that no window covers, as the function does. TOSA refuses them."""

    def pad_mode(self, value: Literal["explicit", "same"], /) -> Self:
        """'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'."""

    def build(
        self: Conv2DOperationBuilder[IsSet, IsSet, IsSet, IsSet, Any, IsSet, IsSet, IsSet],
    ) -> Conv2DOperation:
        """Check everything and return the operation, without computing."""

    def call(
        self: Conv2DOperationBuilder[IsSet, IsSet, IsSet, IsSet, Any, IsSet, IsSet, IsSet],
    ) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class Conv2DOperation(Operation):
    """A built tosa.conv2d: Each window's sum of (x - input_zp) * (weight - weight_zp), plus bias.

    The filters are not flipped, and padding adds nothing. Sums of int8 are TOSA's, bit for bit, and
    wrap if they overflow int32. 16-bit floats are summed in float32.
    """

    @classmethod
    def builder(
        cls,
    ) -> Conv2DOperationBuilder[
        NoOutput, NoInput, NoWeight, NoAccType, NoBias, NoPad, NoStride, NoDilation
    ]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type: int32 for int8 input, int64 (TOSA's int48) for int16, and else the input's.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """A batch of images.

        Returns its Input, or None if it is absent.
        """

    def weight(self) -> Input:
        """The filters: OHWI, or OIHW with the layout 'NCHW'. A graph packs a constant once, and anything else at each call. They are int8 for integer input, and else of its dtype.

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
        """(top, bottom, left, right), each at least 0. The function also takes an int, (h, w), 'valid' or 'same'.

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

    def layout(self) -> str | None:
        """The axes: 'NHWC' (the default) or 'NCHW'. The function has no default for a PyTorch image.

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

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def conv2d(
    x: _ArrayLike,
    weight: _ArrayLike,
    bias: _ArrayLike | None = None,
    stride: _Ints | SupportsIndex = 1,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    dilation: _Ints | SupportsIndex = 1,
    *,
    layout: Literal["NHWC", "NCHW"] | None = None,
    input_zp: SupportsIndex | _Ints = 0,
    weight_zp: SupportsIndex | _Ints = 0,
    out: _Out,
) -> _Out:
    """Each window's sum of (x - input_zp) * (weight - weight_zp), plus bias.

    The filters are not flipped, and padding adds nothing. Sums of int8 are TOSA's, bit for bit, and
    wrap if they overflow int32. 16-bit floats are summed in float32.

    Parameters
    ----------
    x
        A batch of images.
    weight
        The filters: OHWI, or OIHW with the layout 'NCHW'. A graph packs a constant once, and anything else at each call. They are int8 for integer input, and else of its dtype.
    bias
        Of the result's dtype, with one entry or one for each of its channels.
    stride
        The distance between windows, (y, x). The function also takes an int.
    pad
        (top, bottom, left, right), each at least 0. The function also takes an int, (h, w), 'valid' or 'same'.
    dilation
        The distance between a window's cells, (y, x). The function also takes an int.
    layout
        The axes: 'NHWC' (the default) or 'NCHW'. The function has no default for a PyTorch image.
    input_zp
        The input's zero point, which is 0 unless it is int8.
    weight_zp
        The weight's zero point, which is 0 unless it is int8.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> x = np.array([1, 2, 3, 4], np.int8).reshape(1, 1, 4, 1)
    >>> to.conv2d(x, np.array([1, 100], np.int8).reshape(1, 1, 2, 1)).ravel()
    array([201, 302, 403], dtype=int32)
    """

@overload
def conv2d(
    x: _ArrayLike,
    weight: _ArrayLike,
    bias: _ArrayLike | None = None,
    stride: _Ints | SupportsIndex = 1,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    dilation: _Ints | SupportsIndex = 1,
    *,
    layout: Literal["NHWC", "NCHW"] | None = None,
    input_zp: SupportsIndex | _Ints = 0,
    weight_zp: SupportsIndex | _Ints = 0,
    out: None = None,
) -> NDArray[Any]:
    """Each window's sum of (x - input_zp) * (weight - weight_zp), plus bias.

    The filters are not flipped, and padding adds nothing. Sums of int8 are TOSA's, bit for bit, and
    wrap if they overflow int32. 16-bit floats are summed in float32.

    Parameters
    ----------
    x
        A batch of images.
    weight
        The filters: OHWI, or OIHW with the layout 'NCHW'. A graph packs a constant once, and anything else at each call. They are int8 for integer input, and else of its dtype.
    bias
        Of the result's dtype, with one entry or one for each of its channels.
    stride
        The distance between windows, (y, x). The function also takes an int.
    pad
        (top, bottom, left, right), each at least 0. The function also takes an int, (h, w), 'valid' or 'same'.
    dilation
        The distance between a window's cells, (y, x). The function also takes an int.
    layout
        The axes: 'NHWC' (the default) or 'NCHW'. The function has no default for a PyTorch image.
    input_zp
        The input's zero point, which is 0 unless it is int8.
    weight_zp
        The weight's zero point, which is 0 unless it is int8.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> x = np.array([1, 2, 3, 4], np.int8).reshape(1, 1, 4, 1)
    >>> to.conv2d(x, np.array([1, 100], np.int8).reshape(1, 1, 2, 1)).ravel()
    array([201, 302, 403], dtype=int32)
    """

@overload
def conv2d(
    x: _ArrayLike | Value,
    weight: _ArrayLike | Value,
    bias: _ArrayLike | Value | None = None,
    stride: _Ints | SupportsIndex = 1,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    dilation: _Ints | SupportsIndex = 1,
    *,
    layout: Literal["NHWC", "NCHW"] | None = None,
    input_zp: SupportsIndex | _Ints = 0,
    weight_zp: SupportsIndex | _Ints = 0,
    out: None = None,
) -> Value:
    """Each window's sum of (x - input_zp) * (weight - weight_zp), plus bias.

    The filters are not flipped, and padding adds nothing. Sums of int8 are TOSA's, bit for bit, and
    wrap if they overflow int32. 16-bit floats are summed in float32.

    Parameters
    ----------
    x
        A batch of images.
    weight
        The filters: OHWI, or OIHW with the layout 'NCHW'. A graph packs a constant once, and anything else at each call. They are int8 for integer input, and else of its dtype.
    bias
        Of the result's dtype, with one entry or one for each of its channels.
    stride
        The distance between windows, (y, x). The function also takes an int.
    pad
        (top, bottom, left, right), each at least 0. The function also takes an int, (h, w), 'valid' or 'same'.
    dilation
        The distance between a window's cells, (y, x). The function also takes an int.
    layout
        The axes: 'NHWC' (the default) or 'NCHW'. The function has no default for a PyTorch image.
    input_zp
        The input's zero point, which is 0 unless it is int8.
    weight_zp
        The weight's zero point, which is 0 unless it is int8.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> x = np.array([1, 2, 3, 4], np.int8).reshape(1, 1, 4, 1)
    >>> to.conv2d(x, np.array([1, 100], np.int8).reshape(1, 1, 2, 1)).ravel()
    array([201, 302, 403], dtype=int32)
    """

@final
class Conv3DOperationBuilder(_Builder, Generic[_A, _B, _C, _D, _E, _F, _G, _H]):
    """Builds a tosa.conv3d: Each window's sum of (input - input_zp) * (weight - weight_zp), plus bias.

    It is conv2d with a third side. The last window must end where the padding does.

    Each setter returns a new builder.

    output (required)
        The result's type: int32 for int8 input, int64 (TOSA's int48) for int16, and else the input's.
    input (required)
        A batch of volumes, NDHWC.
    weight (required)
        The filters, ODHWI. They are int8 for integer input, and else of its dtype.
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
        (front, back, top, bottom, left, right), each at least 0. The function also takes an int or (d, h, w).
    stride (required)
        The distance between windows, (d, y, x). The function also takes an int.
    dilation (required)
        The distance between a window's cells, (d, y, x). The function also takes an int.
    """

    def __new__(
        cls,
    ) -> Conv3DOperationBuilder[
        NoOutput, NoInput, NoWeight, NoAccType, NoBias, NoPad, NoStride, NoDilation
    ]: ...
    def output(
        self: Conv3DOperationBuilder[NoOutput, _B, _C, _D, _E, _F, _G, _H],
        value: TensorType | DTypeLike,
        /,
    ) -> Conv3DOperationBuilder[IsSet, _B, _C, _D, _E, _F, _G, _H]:
        """The result's type: int32 for int8 input, int64 (TOSA's int48) for int16, and else the input's."""

    def input(
        self: Conv3DOperationBuilder[_A, NoInput, _C, _D, _E, _F, _G, _H],
        value: _ArrayLike | Value,
        /,
    ) -> Conv3DOperationBuilder[_A, IsSet, _C, _D, _E, _F, _G, _H]:
        """A batch of volumes, NDHWC."""

    def weight(
        self: Conv3DOperationBuilder[_A, _B, NoWeight, _D, _E, _F, _G, _H],
        value: _ArrayLike | Value,
        /,
    ) -> Conv3DOperationBuilder[_A, _B, IsSet, _D, _E, _F, _G, _H]:
        """The filters, ODHWI. They are int8 for integer input, and else of its dtype."""

    def input_zp(self, value: SupportsIndex | _Ints, /) -> Self:
        """The input's zero point, which is 0 unless it is int8."""

    def weight_zp(self, value: SupportsIndex | _Ints, /) -> Self:
        """The weight's zero point, which is 0 unless it is int8."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def acc_type(
        self: Conv3DOperationBuilder[_A, _B, _C, NoAccType, _E, _F, _G, _H], value: DTypeLike, /
    ) -> Conv3DOperationBuilder[_A, _B, _C, IsSet, _E, _F, _G, _H]:
        """The type of the sums: the result's, or float32 for 16-bit floats. float16 may name itself, which changes no result."""

    def bias(
        self: Conv3DOperationBuilder[_A, _B, _C, _D, NoBias, _F, _G, _H],
        value: _ArrayLike | Value,
        /,
    ) -> Conv3DOperationBuilder[_A, _B, _C, _D, IsSet, _F, _G, _H]:
        """Of the result's dtype, with one entry or one for each of its channels."""

    def local_bound(self, value: bool | np.bool_, /) -> Self:
        """Whether TOSA's tighter error bound for floats applies. It changes no result."""

    def pad(
        self: Conv3DOperationBuilder[_A, _B, _C, _D, _E, NoPad, _G, _H], value: _Ints, /
    ) -> Conv3DOperationBuilder[_A, _B, _C, _D, _E, IsSet, _G, _H]:
        """(front, back, top, bottom, left, right), each at least 0. The function also takes an int or (d, h, w)."""

    def stride(
        self: Conv3DOperationBuilder[_A, _B, _C, _D, _E, _F, NoStride, _H], value: _Ints, /
    ) -> Conv3DOperationBuilder[_A, _B, _C, _D, _E, _F, IsSet, _H]:
        """The distance between windows, (d, y, x). The function also takes an int."""

    def dilation(
        self: Conv3DOperationBuilder[_A, _B, _C, _D, _E, _F, _G, NoDilation], value: _Ints, /
    ) -> Conv3DOperationBuilder[_A, _B, _C, _D, _E, _F, _G, IsSet]:
        """The distance between a window's cells, (d, y, x). The function also takes an int."""

    def build(
        self: Conv3DOperationBuilder[IsSet, IsSet, IsSet, IsSet, Any, IsSet, IsSet, IsSet],
    ) -> Conv3DOperation:
        """Check everything and return the operation, without computing."""

    def call(
        self: Conv3DOperationBuilder[IsSet, IsSet, IsSet, IsSet, Any, IsSet, IsSet, IsSet],
    ) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class Conv3DOperation(Operation):
    """A built tosa.conv3d: Each window's sum of (input - input_zp) * (weight - weight_zp), plus bias.

    It is conv2d with a third side. The last window must end where the padding does.
    """

    @classmethod
    def builder(
        cls,
    ) -> Conv3DOperationBuilder[
        NoOutput, NoInput, NoWeight, NoAccType, NoBias, NoPad, NoStride, NoDilation
    ]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type: int32 for int8 input, int64 (TOSA's int48) for int16, and else the input's.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """A batch of volumes, NDHWC.

        Returns its Input, or None if it is absent.
        """

    def weight(self) -> Input:
        """The filters, ODHWI. They are int8 for integer input, and else of its dtype.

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
        """(front, back, top, bottom, left, right), each at least 0. The function also takes an int or (d, h, w).

        Returns its value, or None if it is absent.
        """

    def stride(self) -> list[int]:
        """The distance between windows, (d, y, x). The function also takes an int.

        Returns its value, or None if it is absent.
        """

    def dilation(self) -> list[int]:
        """The distance between a window's cells, (d, y, x). The function also takes an int.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def conv3d(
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
    """Each window's sum of (input - input_zp) * (weight - weight_zp), plus bias.

    It is conv2d with a third side. The last window must end where the padding does.

    Parameters
    ----------
    input
        A batch of volumes, NDHWC.
    weight
        The filters, ODHWI. They are int8 for integer input, and else of its dtype.
    bias
        Of the result's dtype, with one entry or one for each of its channels.
    input_zp
        The input's zero point, which is 0 unless it is int8.
    weight_zp
        The weight's zero point, which is 0 unless it is int8.
    pad
        (front, back, top, bottom, left, right), each at least 0. The function also takes an int or (d, h, w).
    stride
        The distance between windows, (d, y, x). The function also takes an int.
    dilation
        The distance between a window's cells, (d, y, x). The function also takes an int.
    acc_type
        The type of the sums: the result's, or float32 for 16-bit floats. float16 may name itself, which changes no result.
    local_bound
        Whether TOSA's tighter error bound for floats applies. It changes no result.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> x = np.array([1, 2, 3], np.float32).reshape(1, 3, 1, 1, 1)
    >>> weight = np.array([1, 10], np.float32).reshape(1, 2, 1, 1, 1)
    >>> to.tosa.conv3d(x, weight).ravel()
    array([21., 32.], dtype=float32)
    """

@overload
def conv3d(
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
    """Each window's sum of (input - input_zp) * (weight - weight_zp), plus bias.

    It is conv2d with a third side. The last window must end where the padding does.

    Parameters
    ----------
    input
        A batch of volumes, NDHWC.
    weight
        The filters, ODHWI. They are int8 for integer input, and else of its dtype.
    bias
        Of the result's dtype, with one entry or one for each of its channels.
    input_zp
        The input's zero point, which is 0 unless it is int8.
    weight_zp
        The weight's zero point, which is 0 unless it is int8.
    pad
        (front, back, top, bottom, left, right), each at least 0. The function also takes an int or (d, h, w).
    stride
        The distance between windows, (d, y, x). The function also takes an int.
    dilation
        The distance between a window's cells, (d, y, x). The function also takes an int.
    acc_type
        The type of the sums: the result's, or float32 for 16-bit floats. float16 may name itself, which changes no result.
    local_bound
        Whether TOSA's tighter error bound for floats applies. It changes no result.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> x = np.array([1, 2, 3], np.float32).reshape(1, 3, 1, 1, 1)
    >>> weight = np.array([1, 10], np.float32).reshape(1, 2, 1, 1, 1)
    >>> to.tosa.conv3d(x, weight).ravel()
    array([21., 32.], dtype=float32)
    """

@overload
def conv3d(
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
    """Each window's sum of (input - input_zp) * (weight - weight_zp), plus bias.

    It is conv2d with a third side. The last window must end where the padding does.

    Parameters
    ----------
    input
        A batch of volumes, NDHWC.
    weight
        The filters, ODHWI. They are int8 for integer input, and else of its dtype.
    bias
        Of the result's dtype, with one entry or one for each of its channels.
    input_zp
        The input's zero point, which is 0 unless it is int8.
    weight_zp
        The weight's zero point, which is 0 unless it is int8.
    pad
        (front, back, top, bottom, left, right), each at least 0. The function also takes an int or (d, h, w).
    stride
        The distance between windows, (d, y, x). The function also takes an int.
    dilation
        The distance between a window's cells, (d, y, x). The function also takes an int.
    acc_type
        The type of the sums: the result's, or float32 for 16-bit floats. float16 may name itself, which changes no result.
    local_bound
        Whether TOSA's tighter error bound for floats applies. It changes no result.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> x = np.array([1, 2, 3], np.float32).reshape(1, 3, 1, 1, 1)
    >>> weight = np.array([1, 10], np.float32).reshape(1, 2, 1, 1, 1)
    >>> to.tosa.conv3d(x, weight).ravel()
    array([21., 32.], dtype=float32)
    """

@final
class MatMulOperationBuilder(_Builder, Generic[_A, _B, _C]):
    """Builds a tosa.matmul: The matrix products of A - A_zp and B - B_zp.

    The function broadcasts the axes before the last two. Sums of int8 wrap if they overflow int32.
    16-bit floats are summed in float32.

    Each setter returns a new builder.

    output (required)
        The result's type: int32 for int8, int64 (TOSA's int48) for int16, float32 for bfloat16, and else A's. float16 may also give float32.
    A (required)
        Matrices, of shape (N, H, C).
    B (required)
        Matrices, of shape (N, C, W). A graph packs a constant once, and anything else at each call.
    A_zp (optional)
        A's zero point, which is 0 unless it is int8.
    B_zp (optional)
        B's zero point, which is 0 unless it is int8.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    dtype (optional)
        The result's dtype, where there is a choice: float16 (the default) or float32, for float16 operands.
    """

    def __new__(cls) -> MatMulOperationBuilder[NoOutput, NoA, NoB]: ...
    def output(
        self: MatMulOperationBuilder[NoOutput, _B, _C], value: TensorType | DTypeLike, /
    ) -> MatMulOperationBuilder[IsSet, _B, _C]:
        """The result's type: int32 for int8, int64 (TOSA's int48) for int16, float32 for bfloat16, and else A's. float16 may also give float32."""

    def A(
        self: MatMulOperationBuilder[_A, NoA, _C], value: _ArrayLike | Value, /
    ) -> MatMulOperationBuilder[_A, IsSet, _C]:
        """Matrices, of shape (N, H, C)."""

    def B(
        self: MatMulOperationBuilder[_A, _B, NoB], value: _ArrayLike | Value, /
    ) -> MatMulOperationBuilder[_A, _B, IsSet]:
        """Matrices, of shape (N, C, W). A graph packs a constant once, and anything else at each call."""

    def A_zp(self, value: SupportsIndex | _Ints, /) -> Self:
        """A's zero point, which is 0 unless it is int8."""

    def B_zp(self, value: SupportsIndex | _Ints, /) -> Self:
        """B's zero point, which is 0 unless it is int8."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def dtype(self, value: DTypeLike, /) -> Self:
        """The result's dtype, where there is a choice: float16 (the default) or float32, for float16 operands."""

    def build(self: MatMulOperationBuilder[IsSet, IsSet, IsSet]) -> MatMulOperation:
        """Check everything and return the operation, without computing."""

    def call(self: MatMulOperationBuilder[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class MatMulOperation(Operation):
    """A built tosa.matmul: The matrix products of A - A_zp and B - B_zp.

    The function broadcasts the axes before the last two. Sums of int8 wrap if they overflow int32.
    16-bit floats are summed in float32.
    """

    @classmethod
    def builder(cls) -> MatMulOperationBuilder[NoOutput, NoA, NoB]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type: int32 for int8, int64 (TOSA's int48) for int16, float32 for bfloat16, and else A's. float16 may also give float32.

        Returns its Value, or None if it is absent.
        """

    def A(self) -> Input:
        """Matrices, of shape (N, H, C).

        Returns its Input, or None if it is absent.
        """

    def B(self) -> Input:
        """Matrices, of shape (N, C, W). A graph packs a constant once, and anything else at each call.

        Returns its Input, or None if it is absent.
        """

    def A_zp(self) -> int:
        """A's zero point, which is 0 unless it is int8.

        Returns its value, or None if it is absent.
        """

    def B_zp(self) -> int:
        """B's zero point, which is 0 unless it is int8.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def dtype(self) -> np.dtype[Any] | None:
        """The result's dtype, where there is a choice: float16 (the default) or float32, for float16 operands.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def matmul(
    A: _ArrayLike,
    B: _ArrayLike,
    A_zp: SupportsIndex | _Ints = 0,
    B_zp: SupportsIndex | _Ints = 0,
    *,
    dtype: DTypeLike | None = None,
    out: _Out,
) -> _Out:
    """The matrix products of A - A_zp and B - B_zp.

    The function broadcasts the axes before the last two. Sums of int8 wrap if they overflow int32.
    16-bit floats are summed in float32.

    Parameters
    ----------
    A
        Matrices, of shape (N, H, C).
    B
        Matrices, of shape (N, C, W). A graph packs a constant once, and anything else at each call.
    A_zp
        A's zero point, which is 0 unless it is int8.
    B_zp
        B's zero point, which is 0 unless it is int8.
    dtype
        The result's dtype, where there is a choice: float16 (the default) or float32, for float16 operands.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> a = np.array([[[1, 2], [3, 4]]], np.int8)
    >>> to.tosa.matmul(a, a, B_zp=1)
    array([[[ 4,  7],
            [ 8, 15]]], dtype=int32)
    """

@overload
def matmul(
    A: _ArrayLike,
    B: _ArrayLike,
    A_zp: SupportsIndex | _Ints = 0,
    B_zp: SupportsIndex | _Ints = 0,
    *,
    dtype: DTypeLike | None = None,
    out: None = None,
) -> NDArray[Any]:
    """The matrix products of A - A_zp and B - B_zp.

    The function broadcasts the axes before the last two. Sums of int8 wrap if they overflow int32.
    16-bit floats are summed in float32.

    Parameters
    ----------
    A
        Matrices, of shape (N, H, C).
    B
        Matrices, of shape (N, C, W). A graph packs a constant once, and anything else at each call.
    A_zp
        A's zero point, which is 0 unless it is int8.
    B_zp
        B's zero point, which is 0 unless it is int8.
    dtype
        The result's dtype, where there is a choice: float16 (the default) or float32, for float16 operands.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> a = np.array([[[1, 2], [3, 4]]], np.int8)
    >>> to.tosa.matmul(a, a, B_zp=1)
    array([[[ 4,  7],
            [ 8, 15]]], dtype=int32)
    """

@overload
def matmul(
    A: _ArrayLike | Value,
    B: _ArrayLike | Value,
    A_zp: SupportsIndex | _Ints = 0,
    B_zp: SupportsIndex | _Ints = 0,
    *,
    dtype: DTypeLike | None = None,
    out: None = None,
) -> Value:
    """The matrix products of A - A_zp and B - B_zp.

    The function broadcasts the axes before the last two. Sums of int8 wrap if they overflow int32.
    16-bit floats are summed in float32.

    Parameters
    ----------
    A
        Matrices, of shape (N, H, C).
    B
        Matrices, of shape (N, C, W). A graph packs a constant once, and anything else at each call.
    A_zp
        A's zero point, which is 0 unless it is int8.
    B_zp
        B's zero point, which is 0 unless it is int8.
    dtype
        The result's dtype, where there is a choice: float16 (the default) or float32, for float16 operands.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> a = np.array([[[1, 2], [3, 4]]], np.int8)
    >>> to.tosa.matmul(a, a, B_zp=1)
    array([[[ 4,  7],
            [ 8, 15]]], dtype=int32)
    """

@final
class TransposeConv2DOperationBuilder(_Builder, Generic[_A, _B, _C, _D, _E, _F, _G]):
    """Builds a tosa.transpose_conv2d: Add up a copy of the filters for each cell of the input, scaled by that cell.

    The copies are a stride apart. Zero points, bias and sums are as in conv2d.

    Each setter returns a new builder.

    output (required)
        The result's type: int32 for int8 input, int64 (TOSA's int48) for int16, and else the input's.
    input (required)
        A batch of images, NHWC.
    weight (required)
        The filters, OHWI. They are int8 for integer input, and else of its dtype.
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
    out_pad (required)
        The cells added to the result's (top, bottom, left, right). A negative entry takes some off, but fewer than the filter has. The function also takes an int or (h, w).
    stride (required)
        The distance between the copies, (y, x). The function also takes an int.
    """

    def __new__(
        cls,
    ) -> TransposeConv2DOperationBuilder[
        NoOutput, NoInput, NoWeight, NoAccType, NoBias, NoOutPad, NoStride
    ]: ...
    def output(
        self: TransposeConv2DOperationBuilder[NoOutput, _B, _C, _D, _E, _F, _G],
        value: TensorType | DTypeLike,
        /,
    ) -> TransposeConv2DOperationBuilder[IsSet, _B, _C, _D, _E, _F, _G]:
        """The result's type: int32 for int8 input, int64 (TOSA's int48) for int16, and else the input's."""

    def input(
        self: TransposeConv2DOperationBuilder[_A, NoInput, _C, _D, _E, _F, _G],
        value: _ArrayLike | Value,
        /,
    ) -> TransposeConv2DOperationBuilder[_A, IsSet, _C, _D, _E, _F, _G]:
        """A batch of images, NHWC."""

    def weight(
        self: TransposeConv2DOperationBuilder[_A, _B, NoWeight, _D, _E, _F, _G],
        value: _ArrayLike | Value,
        /,
    ) -> TransposeConv2DOperationBuilder[_A, _B, IsSet, _D, _E, _F, _G]:
        """The filters, OHWI. They are int8 for integer input, and else of its dtype."""

    def input_zp(self, value: SupportsIndex | _Ints, /) -> Self:
        """The input's zero point, which is 0 unless it is int8."""

    def weight_zp(self, value: SupportsIndex | _Ints, /) -> Self:
        """The weight's zero point, which is 0 unless it is int8."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def acc_type(
        self: TransposeConv2DOperationBuilder[_A, _B, _C, NoAccType, _E, _F, _G],
        value: DTypeLike,
        /,
    ) -> TransposeConv2DOperationBuilder[_A, _B, _C, IsSet, _E, _F, _G]:
        """The type of the sums: the result's, or float32 for 16-bit floats. float16 may name itself, which changes no result."""

    def bias(
        self: TransposeConv2DOperationBuilder[_A, _B, _C, _D, NoBias, _F, _G],
        value: _ArrayLike | Value,
        /,
    ) -> TransposeConv2DOperationBuilder[_A, _B, _C, _D, IsSet, _F, _G]:
        """Of the result's dtype, with one entry or one for each of its channels."""

    def local_bound(self, value: bool | np.bool_, /) -> Self:
        """Whether TOSA's tighter error bound for floats applies. It changes no result."""

    def out_pad(
        self: TransposeConv2DOperationBuilder[_A, _B, _C, _D, _E, NoOutPad, _G], value: _Ints, /
    ) -> TransposeConv2DOperationBuilder[_A, _B, _C, _D, _E, IsSet, _G]:
        """The cells added to the result's (top, bottom, left, right). A negative entry takes some off, but fewer than the filter has. The function also takes an int or (h, w)."""

    def stride(
        self: TransposeConv2DOperationBuilder[_A, _B, _C, _D, _E, _F, NoStride], value: _Ints, /
    ) -> TransposeConv2DOperationBuilder[_A, _B, _C, _D, _E, _F, IsSet]:
        """The distance between the copies, (y, x). The function also takes an int."""

    def build(
        self: TransposeConv2DOperationBuilder[IsSet, IsSet, IsSet, IsSet, Any, IsSet, IsSet],
    ) -> TransposeConv2DOperation:
        """Check everything and return the operation, without computing."""

    def call(
        self: TransposeConv2DOperationBuilder[IsSet, IsSet, IsSet, IsSet, Any, IsSet, IsSet],
    ) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class TransposeConv2DOperation(Operation):
    """A built tosa.transpose_conv2d: Add up a copy of the filters for each cell of the input, scaled by that cell.

    The copies are a stride apart. Zero points, bias and sums are as in conv2d.
    """

    @classmethod
    def builder(
        cls,
    ) -> TransposeConv2DOperationBuilder[
        NoOutput, NoInput, NoWeight, NoAccType, NoBias, NoOutPad, NoStride
    ]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type: int32 for int8 input, int64 (TOSA's int48) for int16, and else the input's.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """A batch of images, NHWC.

        Returns its Input, or None if it is absent.
        """

    def weight(self) -> Input:
        """The filters, OHWI. They are int8 for integer input, and else of its dtype.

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

    def out_pad(self) -> list[int]:
        """The cells added to the result's (top, bottom, left, right). A negative entry takes some off, but fewer than the filter has. The function also takes an int or (h, w).

        Returns its value, or None if it is absent.
        """

    def stride(self) -> list[int]:
        """The distance between the copies, (y, x). The function also takes an int.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def transpose_conv2d(
    input: _ArrayLike,
    weight: _ArrayLike,
    bias: _ArrayLike | None = None,
    input_zp: SupportsIndex | _Ints = 0,
    weight_zp: SupportsIndex | _Ints = 0,
    out_pad: _Ints | SupportsIndex = 0,
    stride: _Ints | SupportsIndex = 1,
    acc_type: DTypeLike | None = None,
    local_bound: bool | np.bool_ = False,
    *,
    out: _Out,
) -> _Out:
    """Add up a copy of the filters for each cell of the input, scaled by that cell.

    The copies are a stride apart. Zero points, bias and sums are as in conv2d.

    Parameters
    ----------
    input
        A batch of images, NHWC.
    weight
        The filters, OHWI. They are int8 for integer input, and else of its dtype.
    bias
        Of the result's dtype, with one entry or one for each of its channels.
    input_zp
        The input's zero point, which is 0 unless it is int8.
    weight_zp
        The weight's zero point, which is 0 unless it is int8.
    out_pad
        The cells added to the result's (top, bottom, left, right). A negative entry takes some off, but fewer than the filter has. The function also takes an int or (h, w).
    stride
        The distance between the copies, (y, x). The function also takes an int.
    acc_type
        The type of the sums: the result's, or float32 for 16-bit floats. float16 may name itself, which changes no result.
    local_bound
        Whether TOSA's tighter error bound for floats applies. It changes no result.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> x = np.array([1, 2], np.float32).reshape(1, 1, 2, 1)
    >>> weight = np.array([1, 10], np.float32).reshape(1, 1, 2, 1)
    >>> to.tosa.transpose_conv2d(x, weight, stride=(1, 3)).ravel()
    array([ 1., 10.,  0.,  2., 20.], dtype=float32)
    """

@overload
def transpose_conv2d(
    input: _ArrayLike,
    weight: _ArrayLike,
    bias: _ArrayLike | None = None,
    input_zp: SupportsIndex | _Ints = 0,
    weight_zp: SupportsIndex | _Ints = 0,
    out_pad: _Ints | SupportsIndex = 0,
    stride: _Ints | SupportsIndex = 1,
    acc_type: DTypeLike | None = None,
    local_bound: bool | np.bool_ = False,
    *,
    out: None = None,
) -> NDArray[Any]:
    """Add up a copy of the filters for each cell of the input, scaled by that cell.

    The copies are a stride apart. Zero points, bias and sums are as in conv2d.

    Parameters
    ----------
    input
        A batch of images, NHWC.
    weight
        The filters, OHWI. They are int8 for integer input, and else of its dtype.
    bias
        Of the result's dtype, with one entry or one for each of its channels.
    input_zp
        The input's zero point, which is 0 unless it is int8.
    weight_zp
        The weight's zero point, which is 0 unless it is int8.
    out_pad
        The cells added to the result's (top, bottom, left, right). A negative entry takes some off, but fewer than the filter has. The function also takes an int or (h, w).
    stride
        The distance between the copies, (y, x). The function also takes an int.
    acc_type
        The type of the sums: the result's, or float32 for 16-bit floats. float16 may name itself, which changes no result.
    local_bound
        Whether TOSA's tighter error bound for floats applies. It changes no result.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> x = np.array([1, 2], np.float32).reshape(1, 1, 2, 1)
    >>> weight = np.array([1, 10], np.float32).reshape(1, 1, 2, 1)
    >>> to.tosa.transpose_conv2d(x, weight, stride=(1, 3)).ravel()
    array([ 1., 10.,  0.,  2., 20.], dtype=float32)
    """

@overload
def transpose_conv2d(
    input: _ArrayLike | Value,
    weight: _ArrayLike | Value,
    bias: _ArrayLike | Value | None = None,
    input_zp: SupportsIndex | _Ints = 0,
    weight_zp: SupportsIndex | _Ints = 0,
    out_pad: _Ints | SupportsIndex = 0,
    stride: _Ints | SupportsIndex = 1,
    acc_type: DTypeLike | None = None,
    local_bound: bool | np.bool_ = False,
    *,
    out: None = None,
) -> Value:
    """Add up a copy of the filters for each cell of the input, scaled by that cell.

    The copies are a stride apart. Zero points, bias and sums are as in conv2d.

    Parameters
    ----------
    input
        A batch of images, NHWC.
    weight
        The filters, OHWI. They are int8 for integer input, and else of its dtype.
    bias
        Of the result's dtype, with one entry or one for each of its channels.
    input_zp
        The input's zero point, which is 0 unless it is int8.
    weight_zp
        The weight's zero point, which is 0 unless it is int8.
    out_pad
        The cells added to the result's (top, bottom, left, right). A negative entry takes some off, but fewer than the filter has. The function also takes an int or (h, w).
    stride
        The distance between the copies, (y, x). The function also takes an int.
    acc_type
        The type of the sums: the result's, or float32 for 16-bit floats. float16 may name itself, which changes no result.
    local_bound
        Whether TOSA's tighter error bound for floats applies. It changes no result.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> x = np.array([1, 2], np.float32).reshape(1, 1, 2, 1)
    >>> weight = np.array([1, 10], np.float32).reshape(1, 1, 2, 1)
    >>> to.tosa.transpose_conv2d(x, weight, stride=(1, 3)).ravel()
    array([ 1., 10.,  0.,  2., 20.], dtype=float32)
    """
