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
class Conv2dOperationBuilder(_Builder, Generic[_A, _B, _C, _D, _E, _F, _G, _H]):
    """Builds a tosa.conv2d: Each window's sum of (x - input_zp) * (weight - weight_zp), plus bias.

    The filters are not flipped, and padding adds nothing. Sums are TOSA's, bit for bit, and wrap
    if they overflow int32.

    Each setter returns a new builder.

    output (required)
        The result's type: int32, with a channel for each filter.
    input (required)
        A batch of int8 images.
    weight (required)
        The int8 filters: OHWI, or OIHW with the layout 'NCHW'. A graph packs a constant once, and anything else at each call.
    bias (optional)
        int32, with one entry or one for each filter.
    pad (required)
        (top, bottom, left, right), each at least 0. The function also takes an int, (h, w), 'valid' or 'same'.
    stride (required)
        The distance between windows, (y, x). The function also takes an int.
    dilation (required)
        The distance between a window's cells, (y, x). The function also takes an int.
    acc_type (required)
        The type of the sums: int32.
    input_zp (optional)
        The input's zero point.
    weight_zp (optional)
        The weight's zero point.
    local_bound (optional)
        Whether TOSA's tighter error bound for floats applies. It changes no result.
    layout (optional)
        The axes: 'NHWC' (the default) or 'NCHW'. The function has no default for a PyTorch image.
    crop (optional)
        Drop the rows and columns that no window covers, as the function does. TOSA refuses them.
    pad_mode (optional)
        'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(
        cls,
    ) -> Conv2dOperationBuilder[
        NoOutput, NoInput, NoWeight, NoBias, NoPad, NoStride, NoDilation, NoAccType
    ]: ...
    def output(
        self: Conv2dOperationBuilder[NoOutput, _B, _C, _D, _E, _F, _G, _H],
        value: TensorType | DTypeLike,
        /,
    ) -> Conv2dOperationBuilder[IsSet, _B, _C, _D, _E, _F, _G, _H]:
        """The result's type: int32, with a channel for each filter."""

    def input(
        self: Conv2dOperationBuilder[_A, NoInput, _C, _D, _E, _F, _G, _H],
        value: _ArrayLike | Value,
        /,
    ) -> Conv2dOperationBuilder[_A, IsSet, _C, _D, _E, _F, _G, _H]:
        """A batch of int8 images."""

    def weight(
        self: Conv2dOperationBuilder[_A, _B, NoWeight, _D, _E, _F, _G, _H],
        value: _ArrayLike | Value,
        /,
    ) -> Conv2dOperationBuilder[_A, _B, IsSet, _D, _E, _F, _G, _H]:
        """The int8 filters: OHWI, or OIHW with the layout 'NCHW'. A graph packs a constant once, and anything else at each call."""

    def bias(
        self: Conv2dOperationBuilder[_A, _B, _C, NoBias, _E, _F, _G, _H],
        value: _ArrayLike | Value,
        /,
    ) -> Conv2dOperationBuilder[_A, _B, _C, IsSet, _E, _F, _G, _H]:
        """int32, with one entry or one for each filter."""

    def pad(
        self: Conv2dOperationBuilder[_A, _B, _C, _D, NoPad, _F, _G, _H], value: _Ints, /
    ) -> Conv2dOperationBuilder[_A, _B, _C, _D, IsSet, _F, _G, _H]:
        """(top, bottom, left, right), each at least 0. The function also takes an int, (h, w), 'valid' or 'same'."""

    def stride(
        self: Conv2dOperationBuilder[_A, _B, _C, _D, _E, NoStride, _G, _H], value: _Ints, /
    ) -> Conv2dOperationBuilder[_A, _B, _C, _D, _E, IsSet, _G, _H]:
        """The distance between windows, (y, x). The function also takes an int."""

    def dilation(
        self: Conv2dOperationBuilder[_A, _B, _C, _D, _E, _F, NoDilation, _H], value: _Ints, /
    ) -> Conv2dOperationBuilder[_A, _B, _C, _D, _E, _F, IsSet, _H]:
        """The distance between a window's cells, (y, x). The function also takes an int."""

    def acc_type(
        self: Conv2dOperationBuilder[_A, _B, _C, _D, _E, _F, _G, NoAccType], value: DTypeLike, /
    ) -> Conv2dOperationBuilder[_A, _B, _C, _D, _E, _F, _G, IsSet]:
        """The type of the sums: int32."""

    def input_zp(self, value: SupportsIndex | _Ints, /) -> Self:
        """The input's zero point."""

    def weight_zp(self, value: SupportsIndex | _Ints, /) -> Self:
        """The weight's zero point."""

    def local_bound(self, value: bool | np.bool_, /) -> Self:
        """Whether TOSA's tighter error bound for floats applies. It changes no result."""

    def layout(self, value: Literal["NHWC", "NCHW"], /) -> Self:
        """The axes: 'NHWC' (the default) or 'NCHW'. The function has no default for a PyTorch image."""

    def crop(self, value: bool | np.bool_, /) -> Self:
        """Drop the rows and columns that no window covers, as the function does. TOSA refuses them."""

    def pad_mode(self, value: Literal["explicit", "same"], /) -> Self:
        """'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(
        self: Conv2dOperationBuilder[IsSet, IsSet, IsSet, Any, IsSet, IsSet, IsSet, IsSet],
    ) -> Conv2dOperation:
        """Check everything and return the operation, without computing."""

    def call(
        self: Conv2dOperationBuilder[IsSet, IsSet, IsSet, Any, IsSet, IsSet, IsSet, IsSet],
    ) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class Conv2dOperation(Operation):
    """A built tosa.conv2d: Each window's sum of (x - input_zp) * (weight - weight_zp), plus bias.

    The filters are not flipped, and padding adds nothing. Sums are TOSA's, bit for bit, and wrap
    if they overflow int32.
    """

    @classmethod
    def builder(
        cls,
    ) -> Conv2dOperationBuilder[
        NoOutput, NoInput, NoWeight, NoBias, NoPad, NoStride, NoDilation, NoAccType
    ]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type: int32, with a channel for each filter.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """A batch of int8 images.

        Returns its Input, or None if it is absent.
        """

    def weight(self) -> Input:
        """The int8 filters: OHWI, or OIHW with the layout 'NCHW'. A graph packs a constant once, and anything else at each call.

        Returns its Input, or None if it is absent.
        """

    def bias(self) -> Input | None:
        """int32, with one entry or one for each filter.

        Returns its Input, or None if it is absent.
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

    def acc_type(self) -> np.dtype[Any]:
        """The type of the sums: int32.

        Returns its value, or None if it is absent.
        """

    def input_zp(self) -> int:
        """The input's zero point.

        Returns its value, or None if it is absent.
        """

    def weight_zp(self) -> int:
        """The weight's zero point.

        Returns its value, or None if it is absent.
        """

    def local_bound(self) -> bool:
        """Whether TOSA's tighter error bound for floats applies. It changes no result.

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

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[np.int32]:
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

    The filters are not flipped, and padding adds nothing. Sums are TOSA's, bit for bit, and wrap
    if they overflow int32.

    Parameters
    ----------
    x
        A batch of int8 images.
    weight
        The int8 filters: OHWI, or OIHW with the layout 'NCHW'. A graph packs a constant once, and anything else at each call.
    bias
        int32, with one entry or one for each filter.
    stride
        The distance between windows, (y, x). The function also takes an int.
    pad
        (top, bottom, left, right), each at least 0. The function also takes an int, (h, w), 'valid' or 'same'.
    dilation
        The distance between a window's cells, (y, x). The function also takes an int.
    layout
        The axes: 'NHWC' (the default) or 'NCHW'. The function has no default for a PyTorch image.
    input_zp
        The input's zero point.
    weight_zp
        The weight's zero point.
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
) -> NDArray[np.int32]:
    """Each window's sum of (x - input_zp) * (weight - weight_zp), plus bias.

    The filters are not flipped, and padding adds nothing. Sums are TOSA's, bit for bit, and wrap
    if they overflow int32.

    Parameters
    ----------
    x
        A batch of int8 images.
    weight
        The int8 filters: OHWI, or OIHW with the layout 'NCHW'. A graph packs a constant once, and anything else at each call.
    bias
        int32, with one entry or one for each filter.
    stride
        The distance between windows, (y, x). The function also takes an int.
    pad
        (top, bottom, left, right), each at least 0. The function also takes an int, (h, w), 'valid' or 'same'.
    dilation
        The distance between a window's cells, (y, x). The function also takes an int.
    layout
        The axes: 'NHWC' (the default) or 'NCHW'. The function has no default for a PyTorch image.
    input_zp
        The input's zero point.
    weight_zp
        The weight's zero point.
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

    The filters are not flipped, and padding adds nothing. Sums are TOSA's, bit for bit, and wrap
    if they overflow int32.

    Parameters
    ----------
    x
        A batch of int8 images.
    weight
        The int8 filters: OHWI, or OIHW with the layout 'NCHW'. A graph packs a constant once, and anything else at each call.
    bias
        int32, with one entry or one for each filter.
    stride
        The distance between windows, (y, x). The function also takes an int.
    pad
        (top, bottom, left, right), each at least 0. The function also takes an int, (h, w), 'valid' or 'same'.
    dilation
        The distance between a window's cells, (y, x). The function also takes an int.
    layout
        The axes: 'NHWC' (the default) or 'NCHW'. The function has no default for a PyTorch image.
    input_zp
        The input's zero point.
    weight_zp
        The weight's zero point.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> x = np.array([1, 2, 3, 4], np.int8).reshape(1, 1, 4, 1)
    >>> to.conv2d(x, np.array([1, 100], np.int8).reshape(1, 1, 2, 1)).ravel()
    array([201, 302, 403], dtype=int32)
    """
