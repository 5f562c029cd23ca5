# Written by `python -m scripts.generate`; do not edit.
# mypy: disable-error-code="overload-overlap"
# pyright: reportOverlappingOverload=false

from collections.abc import Sequence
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
    Input,
    IsSet,
    NoAccType,
    NoGrad,
    NoInput,
    NoInputShape,
    NoKernel,
    NoOutput,
    NoPad,
    NoStride,
    Operation,
    QuantizationInfo,
    Shape,
    TensorType,
    Value,
    _ArrayLike,
    _Builder,
    _Ints,
    _Narrow,
    _Out,
    _Promoted,
    _Scalar,
    _ShapeLike,
    _Writable,
)

@final
class AvgPool2dOperationBuilder(_Builder, Generic[_A, _B, _C, _D, _E, _F]):
    """Builds a tosa.avg_pool2d: The mean of each window over height and width.

    Padding is not counted. Integer results are TOSA's, bit for bit.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input (required)
        Images of floats, or of integers of 8 or 16 bits. The function converts wider integers, bool and lists to float64.
    kernel (required)
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride (required)
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad (required)
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    acc_type (required)
        The type of the sums: int32 for integers, float64 for float64, else float32. float16 is allowed for float16, but still summed in float32.
    quantization_info (optional)
        The zero points of int8 or uint8 data: QuantizationInfo(input_zp, output_zp) or a pair.
    layout (optional)
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    crop (optional)
        Drop the rows and columns that no window covers, as the function does. TOSA refuses them.
    pad_mode (optional)
        'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'.
    ceil_mode (optional)
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad (optional)
        Count the padding in each divisor, as PyTorch does by default.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(
        cls,
    ) -> AvgPool2dOperationBuilder[NoOutput, NoInput, NoKernel, NoStride, NoPad, NoAccType]: ...
    def output(
        self: AvgPool2dOperationBuilder[NoOutput, _B, _C, _D, _E, _F],
        value: TensorType | DTypeLike,
        /,
    ) -> AvgPool2dOperationBuilder[IsSet, _B, _C, _D, _E, _F]:
        """The result's type."""

    def input(
        self: AvgPool2dOperationBuilder[_A, NoInput, _C, _D, _E, _F], value: _ArrayLike | Value, /
    ) -> AvgPool2dOperationBuilder[_A, IsSet, _C, _D, _E, _F]:
        """Images of floats, or of integers of 8 or 16 bits. The function converts wider integers, bool and lists to float64."""

    def kernel(
        self: AvgPool2dOperationBuilder[_A, _B, NoKernel, _D, _E, _F], value: _Ints, /
    ) -> AvgPool2dOperationBuilder[_A, _B, IsSet, _D, _E, _F]:
        """The window's (height, width). The function also takes an int, or None for the whole of each image."""

    def stride(
        self: AvgPool2dOperationBuilder[_A, _B, _C, NoStride, _E, _F], value: _Ints, /
    ) -> AvgPool2dOperationBuilder[_A, _B, _C, IsSet, _E, _F]:
        """The step between windows, (y, x). The function also takes an int, and defaults to the kernel."""

    def pad(
        self: AvgPool2dOperationBuilder[_A, _B, _C, _D, NoPad, _F], value: _Ints, /
    ) -> AvgPool2dOperationBuilder[_A, _B, _C, _D, IsSet, _F]:
        """(top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'."""

    def acc_type(
        self: AvgPool2dOperationBuilder[_A, _B, _C, _D, _E, NoAccType], value: DTypeLike, /
    ) -> AvgPool2dOperationBuilder[_A, _B, _C, _D, _E, IsSet]:
        """The type of the sums: int32 for integers, float64 for float64, else float32. float16 is allowed for float16, but still summed in float32."""

    def quantization_info(self, value: QuantizationInfo | _Ints | Sequence[_Ints], /) -> Self:
        """The zero points of int8 or uint8 data: QuantizationInfo(input_zp, output_zp) or a pair."""

    def layout(self, value: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"], /) -> Self:
        """The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image."""

    def crop(self, value: bool | np.bool_, /) -> Self:
        """Drop the rows and columns that no window covers, as the function does. TOSA refuses them."""

    def pad_mode(self, value: Literal["explicit", "same"], /) -> Self:
        """'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'."""

    def ceil_mode(self, value: bool | np.bool_, /) -> Self:
        """Give leftover rows and columns a last, partial window, as PyTorch does."""

    def count_include_pad(self, value: bool | np.bool_, /) -> Self:
        """Count the padding in each divisor, as PyTorch does by default."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(
        self: AvgPool2dOperationBuilder[IsSet, IsSet, IsSet, IsSet, IsSet, IsSet],
    ) -> AvgPool2dOperation:
        """Check everything and return the operation, without computing."""

    def call(self: AvgPool2dOperationBuilder[IsSet, IsSet, IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class AvgPool2dOperation(Operation):
    """A built tosa.avg_pool2d: The mean of each window over height and width.

    Padding is not counted. Integer results are TOSA's, bit for bit.
    """

    @classmethod
    def builder(
        cls,
    ) -> AvgPool2dOperationBuilder[NoOutput, NoInput, NoKernel, NoStride, NoPad, NoAccType]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """Images of floats, or of integers of 8 or 16 bits. The function converts wider integers, bool and lists to float64.

        Returns its Input, or None if it is absent.
        """

    def kernel(self) -> list[int]:
        """The window's (height, width). The function also takes an int, or None for the whole of each image.

        Returns its value, or None if it is absent.
        """

    def stride(self) -> list[int]:
        """The step between windows, (y, x). The function also takes an int, and defaults to the kernel.

        Returns its value, or None if it is absent.
        """

    def pad(self) -> list[int]:
        """(top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.

        Returns its value, or None if it is absent.
        """

    def acc_type(self) -> np.dtype[Any]:
        """The type of the sums: int32 for integers, float64 for float64, else float32. float16 is allowed for float16, but still summed in float32.

        Returns its value, or None if it is absent.
        """

    def quantization_info(self) -> list[int] | None:
        """The zero points of int8 or uint8 data: QuantizationInfo(input_zp, output_zp) or a pair.

        Returns its value, or None if it is absent.
        """

    def layout(self) -> str | None:
        """The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.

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

    def ceil_mode(self) -> bool | None:
        """Give leftover rows and columns a last, partial window, as PyTorch does.

        Returns its value, or None if it is absent.
        """

    def count_include_pad(self) -> bool | None:
        """Count the padding in each divisor, as PyTorch does by default.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def avg_pool2d(
    x: _ArrayLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    count_include_pad: bool | np.bool_ = False,
    quantization_info: QuantizationInfo | _Ints | Sequence[_Ints] | None = None,
    out: _Out,
) -> _Out:
    """The mean of each window over height and width.

    Padding is not counted. Integer results are TOSA's, bit for bit.

    Parameters
    ----------
    x
        Images of floats, or of integers of 8 or 16 bits. The function converts wider integers, bool and lists to float64.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad
        Count the padding in each divisor, as PyTorch does by default.
    quantization_info
        The zero points of int8 or uint8 data: QuantizationInfo(input_zp, output_zp) or a pair.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.avg_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))
    array([[ 3, -3]], dtype=int8)
    """

@overload
def avg_pool2d(
    x: NDArray[_Narrow],
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    count_include_pad: bool | np.bool_ = False,
    quantization_info: QuantizationInfo | _Ints | Sequence[_Ints] | None = None,
    out: None = None,
) -> NDArray[_Narrow]:
    """The mean of each window over height and width.

    Padding is not counted. Integer results are TOSA's, bit for bit.

    Parameters
    ----------
    x
        Images of floats, or of integers of 8 or 16 bits. The function converts wider integers, bool and lists to float64.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad
        Count the padding in each divisor, as PyTorch does by default.
    quantization_info
        The zero points of int8 or uint8 data: QuantizationInfo(input_zp, output_zp) or a pair.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.avg_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))
    array([[ 3, -3]], dtype=int8)
    """

@overload
def avg_pool2d(
    x: _Promoted,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    count_include_pad: bool | np.bool_ = False,
    quantization_info: QuantizationInfo | _Ints | Sequence[_Ints] | None = None,
    out: None = None,
) -> NDArray[np.float64]:
    """The mean of each window over height and width.

    Padding is not counted. Integer results are TOSA's, bit for bit.

    Parameters
    ----------
    x
        Images of floats, or of integers of 8 or 16 bits. The function converts wider integers, bool and lists to float64.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad
        Count the padding in each divisor, as PyTorch does by default.
    quantization_info
        The zero points of int8 or uint8 data: QuantizationInfo(input_zp, output_zp) or a pair.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.avg_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))
    array([[ 3, -3]], dtype=int8)
    """

@overload
def avg_pool2d(
    x: NDArray[_Scalar],
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    count_include_pad: bool | np.bool_ = False,
    quantization_info: QuantizationInfo | _Ints | Sequence[_Ints] | None = None,
    out: None = None,
) -> NDArray[_Scalar]:
    """The mean of each window over height and width.

    Padding is not counted. Integer results are TOSA's, bit for bit.

    Parameters
    ----------
    x
        Images of floats, or of integers of 8 or 16 bits. The function converts wider integers, bool and lists to float64.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad
        Count the padding in each divisor, as PyTorch does by default.
    quantization_info
        The zero points of int8 or uint8 data: QuantizationInfo(input_zp, output_zp) or a pair.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.avg_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))
    array([[ 3, -3]], dtype=int8)
    """

@overload
def avg_pool2d(
    x: _ArrayLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    count_include_pad: bool | np.bool_ = False,
    quantization_info: QuantizationInfo | _Ints | Sequence[_Ints] | None = None,
    out: None = None,
) -> NDArray[Any]:
    """The mean of each window over height and width.

    Padding is not counted. Integer results are TOSA's, bit for bit.

    Parameters
    ----------
    x
        Images of floats, or of integers of 8 or 16 bits. The function converts wider integers, bool and lists to float64.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad
        Count the padding in each divisor, as PyTorch does by default.
    quantization_info
        The zero points of int8 or uint8 data: QuantizationInfo(input_zp, output_zp) or a pair.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.avg_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))
    array([[ 3, -3]], dtype=int8)
    """

@overload
def avg_pool2d(
    x: _ArrayLike | Value,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    count_include_pad: bool | np.bool_ = False,
    quantization_info: QuantizationInfo | _Ints | Sequence[_Ints] | None = None,
    out: None = None,
) -> Value:
    """The mean of each window over height and width.

    Padding is not counted. Integer results are TOSA's, bit for bit.

    Parameters
    ----------
    x
        Images of floats, or of integers of 8 or 16 bits. The function converts wider integers, bool and lists to float64.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad
        Count the padding in each divisor, as PyTorch does by default.
    quantization_info
        The zero points of int8 or uint8 data: QuantizationInfo(input_zp, output_zp) or a pair.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.avg_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))
    array([[ 3, -3]], dtype=int8)
    """

@final
class MaxPool2dOperationBuilder(_Builder, Generic[_A, _B, _C, _D, _E]):
    """Builds a tosa.max_pool2d: The maximum of each window over height and width.

    Padding never takes part.

    Each setter returns a new builder.

    output (required)
        The result's type.
    input (required)
        Images of floats, integers or bool.
    kernel (required)
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride (required)
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad (required)
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    nan_mode (optional)
        'PROPAGATE' gives NaN if any cell is NaN, 'IGNORE' only if all are.
    layout (optional)
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    crop (optional)
        Drop the rows and columns that no window covers, as the function does. TOSA refuses them.
    pad_mode (optional)
        'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'.
    ceil_mode (optional)
        Give leftover rows and columns a last, partial window, as PyTorch does.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> MaxPool2dOperationBuilder[NoOutput, NoInput, NoKernel, NoStride, NoPad]: ...
    def output(
        self: MaxPool2dOperationBuilder[NoOutput, _B, _C, _D, _E], value: TensorType | DTypeLike, /
    ) -> MaxPool2dOperationBuilder[IsSet, _B, _C, _D, _E]:
        """The result's type."""

    def input(
        self: MaxPool2dOperationBuilder[_A, NoInput, _C, _D, _E], value: _ArrayLike | Value, /
    ) -> MaxPool2dOperationBuilder[_A, IsSet, _C, _D, _E]:
        """Images of floats, integers or bool."""

    def kernel(
        self: MaxPool2dOperationBuilder[_A, _B, NoKernel, _D, _E], value: _Ints, /
    ) -> MaxPool2dOperationBuilder[_A, _B, IsSet, _D, _E]:
        """The window's (height, width). The function also takes an int, or None for the whole of each image."""

    def stride(
        self: MaxPool2dOperationBuilder[_A, _B, _C, NoStride, _E], value: _Ints, /
    ) -> MaxPool2dOperationBuilder[_A, _B, _C, IsSet, _E]:
        """The step between windows, (y, x). The function also takes an int, and defaults to the kernel."""

    def pad(
        self: MaxPool2dOperationBuilder[_A, _B, _C, _D, NoPad], value: _Ints, /
    ) -> MaxPool2dOperationBuilder[_A, _B, _C, _D, IsSet]:
        """(top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'."""

    def nan_mode(self, value: Literal["PROPAGATE", "IGNORE"], /) -> Self:
        """'PROPAGATE' gives NaN if any cell is NaN, 'IGNORE' only if all are."""

    def layout(self, value: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"], /) -> Self:
        """The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image."""

    def crop(self, value: bool | np.bool_, /) -> Self:
        """Drop the rows and columns that no window covers, as the function does. TOSA refuses them."""

    def pad_mode(self, value: Literal["explicit", "same"], /) -> Self:
        """'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'."""

    def ceil_mode(self, value: bool | np.bool_, /) -> Self:
        """Give leftover rows and columns a last, partial window, as PyTorch does."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(
        self: MaxPool2dOperationBuilder[IsSet, IsSet, IsSet, IsSet, IsSet],
    ) -> MaxPool2dOperation:
        """Check everything and return the operation, without computing."""

    def call(self: MaxPool2dOperationBuilder[IsSet, IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class MaxPool2dOperation(Operation):
    """A built tosa.max_pool2d: The maximum of each window over height and width.

    Padding never takes part.
    """

    @classmethod
    def builder(cls) -> MaxPool2dOperationBuilder[NoOutput, NoInput, NoKernel, NoStride, NoPad]:
        """Return a builder with nothing set."""

    def output(self) -> Value:
        """The result's type.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """Images of floats, integers or bool.

        Returns its Input, or None if it is absent.
        """

    def kernel(self) -> list[int]:
        """The window's (height, width). The function also takes an int, or None for the whole of each image.

        Returns its value, or None if it is absent.
        """

    def stride(self) -> list[int]:
        """The step between windows, (y, x). The function also takes an int, and defaults to the kernel.

        Returns its value, or None if it is absent.
        """

    def pad(self) -> list[int]:
        """(top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.

        Returns its value, or None if it is absent.
        """

    def nan_mode(self) -> str:
        """'PROPAGATE' gives NaN if any cell is NaN, 'IGNORE' only if all are.

        Returns its value, or None if it is absent.
        """

    def layout(self) -> str | None:
        """The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.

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

    def ceil_mode(self) -> bool | None:
        """Give leftover rows and columns a last, partial window, as PyTorch does.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def max_pool2d(
    x: _ArrayLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    out: _Out,
) -> _Out:
    """The maximum of each window over height and width.

    Padding never takes part.

    Parameters
    ----------
    x
        Images of floats, integers or bool.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    nan_mode
        'PROPAGATE' gives NaN if any cell is NaN, 'IGNORE' only if all are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.max_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))
    array([[ 3, -2]], dtype=int8)
    """

@overload
def max_pool2d(
    x: NDArray[_Scalar],
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    out: None = None,
) -> NDArray[_Scalar]:
    """The maximum of each window over height and width.

    Padding never takes part.

    Parameters
    ----------
    x
        Images of floats, integers or bool.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    nan_mode
        'PROPAGATE' gives NaN if any cell is NaN, 'IGNORE' only if all are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.max_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))
    array([[ 3, -2]], dtype=int8)
    """

@overload
def max_pool2d(
    x: _ArrayLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    out: None = None,
) -> NDArray[Any]:
    """The maximum of each window over height and width.

    Padding never takes part.

    Parameters
    ----------
    x
        Images of floats, integers or bool.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    nan_mode
        'PROPAGATE' gives NaN if any cell is NaN, 'IGNORE' only if all are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.max_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))
    array([[ 3, -2]], dtype=int8)
    """

@overload
def max_pool2d(
    x: _ArrayLike | Value,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    nan_mode: Literal["PROPAGATE", "IGNORE"] = "PROPAGATE",
    out: None = None,
) -> Value:
    """The maximum of each window over height and width.

    Padding never takes part.

    Parameters
    ----------
    x
        Images of floats, integers or bool.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    nan_mode
        'PROPAGATE' gives NaN if any cell is NaN, 'IGNORE' only if all are.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.max_pool2d(np.array([[2, 3, -2, -3]], np.int8), (1, 2))
    array([[ 3, -2]], dtype=int8)
    """

@final
class AvgPoolGrad(_Builder, Generic[_A, _B, _C, _D, _E]):
    """Builds a AvgPoolGrad: The gradient of avg_pool2d with respect to its input.

    Each window's gradient is shared equally among its cells.

    Each setter returns a new builder.

    grad (required)
        The gradient of the pooling's result: floats.
    input_shape (required)
        The shape of the pooling's input. A batch or channel extent of None is grad's.
    kernel (required)
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride (required)
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad (required)
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout (optional)
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    crop (optional)
        Drop the rows and columns that no window covers, as the function does. TOSA refuses them.
    pad_mode (optional)
        'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'.
    ceil_mode (optional)
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad (optional)
        Count the padding in each divisor, as PyTorch does by default.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> AvgPoolGrad[NoGrad, NoInputShape, NoKernel, NoStride, NoPad]: ...
    def grad(
        self: AvgPoolGrad[NoGrad, _B, _C, _D, _E], value: _ArrayLike | Value, /
    ) -> AvgPoolGrad[IsSet, _B, _C, _D, _E]:
        """The gradient of the pooling's result: floats."""

    def input_shape(
        self: AvgPoolGrad[_A, NoInputShape, _C, _D, _E], value: _ShapeLike, /
    ) -> AvgPoolGrad[_A, IsSet, _C, _D, _E]:
        """The shape of the pooling's input. A batch or channel extent of None is grad's."""

    def kernel(
        self: AvgPoolGrad[_A, _B, NoKernel, _D, _E], value: _Ints, /
    ) -> AvgPoolGrad[_A, _B, IsSet, _D, _E]:
        """The window's (height, width). The function also takes an int, or None for the whole of each image."""

    def stride(
        self: AvgPoolGrad[_A, _B, _C, NoStride, _E], value: _Ints, /
    ) -> AvgPoolGrad[_A, _B, _C, IsSet, _E]:
        """The step between windows, (y, x). The function also takes an int, and defaults to the kernel."""

    def pad(
        self: AvgPoolGrad[_A, _B, _C, _D, NoPad], value: _Ints, /
    ) -> AvgPoolGrad[_A, _B, _C, _D, IsSet]:
        """(top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'."""

    def layout(self, value: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"], /) -> Self:
        """The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image."""

    def crop(self, value: bool | np.bool_, /) -> Self:
        """Drop the rows and columns that no window covers, as the function does. TOSA refuses them."""

    def pad_mode(self, value: Literal["explicit", "same"], /) -> Self:
        """'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'."""

    def ceil_mode(self, value: bool | np.bool_, /) -> Self:
        """Give leftover rows and columns a last, partial window, as PyTorch does."""

    def count_include_pad(self, value: bool | np.bool_, /) -> Self:
        """Count the padding in each divisor, as PyTorch does by default."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: AvgPoolGrad[IsSet, IsSet, IsSet, IsSet, IsSet]) -> AvgPoolGradInst:
        """Check everything and return the operation, without computing."""

    def call(self: AvgPoolGrad[IsSet, IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class AvgPoolGradInst(Operation):
    """A built AvgPoolGrad: The gradient of avg_pool2d with respect to its input.

    Each window's gradient is shared equally among its cells.
    """

    @classmethod
    def builder(cls) -> AvgPoolGrad[NoGrad, NoInputShape, NoKernel, NoStride, NoPad]:
        """Return a builder with nothing set."""

    def grad(self) -> Input:
        """The gradient of the pooling's result: floats.

        Returns its Input, or None if it is absent.
        """

    def input_shape(self) -> Shape:
        """The shape of the pooling's input. A batch or channel extent of None is grad's.

        Returns its value, or None if it is absent.
        """

    def kernel(self) -> list[int]:
        """The window's (height, width). The function also takes an int, or None for the whole of each image.

        Returns its value, or None if it is absent.
        """

    def stride(self) -> list[int]:
        """The step between windows, (y, x). The function also takes an int, and defaults to the kernel.

        Returns its value, or None if it is absent.
        """

    def pad(self) -> list[int]:
        """(top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.

        Returns its value, or None if it is absent.
        """

    def layout(self) -> str | None:
        """The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.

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

    def ceil_mode(self) -> bool | None:
        """Give leftover rows and columns a last, partial window, as PyTorch does.

        Returns its value, or None if it is absent.
        """

    def count_include_pad(self) -> bool | None:
        """Count the padding in each divisor, as PyTorch does by default.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def output(self) -> Value:
        """Has input_shape and grad's dtype.

        Returns its Value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def avg_pool2d_grad(
    grad: _ArrayLike,
    input_shape: _ShapeLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    count_include_pad: bool | np.bool_ = False,
    out: _Out,
) -> _Out:
    """The gradient of avg_pool2d with respect to its input.

    Each window's gradient is shared equally among its cells.

    Parameters
    ----------
    grad
        The gradient of the pooling's result: floats.
    input_shape
        The shape of the pooling's input. A batch or channel extent of None is grad's.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad
        Count the padding in each divisor, as PyTorch does by default.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.avg_pool2d_grad(np.array([[2.0, 6.0]]), (1, 4), (1, 2))
    array([[1., 1., 3., 3.]])
    """

@overload
def avg_pool2d_grad(
    grad: NDArray[_Scalar],
    input_shape: _ShapeLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    count_include_pad: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[_Scalar]:
    """The gradient of avg_pool2d with respect to its input.

    Each window's gradient is shared equally among its cells.

    Parameters
    ----------
    grad
        The gradient of the pooling's result: floats.
    input_shape
        The shape of the pooling's input. A batch or channel extent of None is grad's.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad
        Count the padding in each divisor, as PyTorch does by default.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.avg_pool2d_grad(np.array([[2.0, 6.0]]), (1, 4), (1, 2))
    array([[1., 1., 3., 3.]])
    """

@overload
def avg_pool2d_grad(
    grad: _ArrayLike,
    input_shape: _ShapeLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    count_include_pad: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[Any]:
    """The gradient of avg_pool2d with respect to its input.

    Each window's gradient is shared equally among its cells.

    Parameters
    ----------
    grad
        The gradient of the pooling's result: floats.
    input_shape
        The shape of the pooling's input. A batch or channel extent of None is grad's.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad
        Count the padding in each divisor, as PyTorch does by default.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.avg_pool2d_grad(np.array([[2.0, 6.0]]), (1, 4), (1, 2))
    array([[1., 1., 3., 3.]])
    """

@overload
def avg_pool2d_grad(
    grad: _ArrayLike | Value,
    input_shape: _ShapeLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    count_include_pad: bool | np.bool_ = False,
    out: None = None,
) -> Value:
    """The gradient of avg_pool2d with respect to its input.

    Each window's gradient is shared equally among its cells.

    Parameters
    ----------
    grad
        The gradient of the pooling's result: floats.
    input_shape
        The shape of the pooling's input. A batch or channel extent of None is grad's.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    count_include_pad
        Count the padding in each divisor, as PyTorch does by default.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.avg_pool2d_grad(np.array([[2.0, 6.0]]), (1, 4), (1, 2))
    array([[1., 1., 3., 3.]])
    """

@final
class MaxPoolGrad(_Builder, Generic[_A, _B, _C, _D, _E]):
    """Builds a MaxPoolGrad: The gradient of max_pool2d with respect to its input.

    Each window's gradient goes to its first maximum, row by row, or to its first NaN.

    Each setter returns a new builder.

    input (required)
        The pooling's input: floats.
    grad (required)
        The gradient of the pooling's result, in the input's dtype.
    kernel (required)
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride (required)
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad (required)
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout (optional)
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    crop (optional)
        Drop the rows and columns that no window covers, as the function does. TOSA refuses them.
    pad_mode (optional)
        'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'.
    ceil_mode (optional)
        Give leftover rows and columns a last, partial window, as PyTorch does.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> MaxPoolGrad[NoInput, NoGrad, NoKernel, NoStride, NoPad]: ...
    def input(
        self: MaxPoolGrad[NoInput, _B, _C, _D, _E], value: _ArrayLike | Value, /
    ) -> MaxPoolGrad[IsSet, _B, _C, _D, _E]:
        """The pooling's input: floats."""

    def grad(
        self: MaxPoolGrad[_A, NoGrad, _C, _D, _E], value: _ArrayLike | Value, /
    ) -> MaxPoolGrad[_A, IsSet, _C, _D, _E]:
        """The gradient of the pooling's result, in the input's dtype."""

    def kernel(
        self: MaxPoolGrad[_A, _B, NoKernel, _D, _E], value: _Ints, /
    ) -> MaxPoolGrad[_A, _B, IsSet, _D, _E]:
        """The window's (height, width). The function also takes an int, or None for the whole of each image."""

    def stride(
        self: MaxPoolGrad[_A, _B, _C, NoStride, _E], value: _Ints, /
    ) -> MaxPoolGrad[_A, _B, _C, IsSet, _E]:
        """The step between windows, (y, x). The function also takes an int, and defaults to the kernel."""

    def pad(
        self: MaxPoolGrad[_A, _B, _C, _D, NoPad], value: _Ints, /
    ) -> MaxPoolGrad[_A, _B, _C, _D, IsSet]:
        """(top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'."""

    def layout(self, value: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"], /) -> Self:
        """The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image."""

    def crop(self, value: bool | np.bool_, /) -> Self:
        """Drop the rows and columns that no window covers, as the function does. TOSA refuses them."""

    def pad_mode(self, value: Literal["explicit", "same"], /) -> Self:
        """'same' replaces pad with TensorFlow's SAME padding for each input; the default is 'explicit'."""

    def ceil_mode(self, value: bool | np.bool_, /) -> Self:
        """Give leftover rows and columns a last, partial window, as PyTorch does."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: MaxPoolGrad[IsSet, IsSet, IsSet, IsSet, IsSet]) -> MaxPoolGradInst:
        """Check everything and return the operation, without computing."""

    def call(self: MaxPoolGrad[IsSet, IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class MaxPoolGradInst(Operation):
    """A built MaxPoolGrad: The gradient of max_pool2d with respect to its input.

    Each window's gradient goes to its first maximum, row by row, or to its first NaN.
    """

    @classmethod
    def builder(cls) -> MaxPoolGrad[NoInput, NoGrad, NoKernel, NoStride, NoPad]:
        """Return a builder with nothing set."""

    def input(self) -> Input:
        """The pooling's input: floats.

        Returns its Input, or None if it is absent.
        """

    def grad(self) -> Input:
        """The gradient of the pooling's result, in the input's dtype.

        Returns its Input, or None if it is absent.
        """

    def kernel(self) -> list[int]:
        """The window's (height, width). The function also takes an int, or None for the whole of each image.

        Returns its value, or None if it is absent.
        """

    def stride(self) -> list[int]:
        """The step between windows, (y, x). The function also takes an int, and defaults to the kernel.

        Returns its value, or None if it is absent.
        """

    def pad(self) -> list[int]:
        """(top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.

        Returns its value, or None if it is absent.
        """

    def layout(self) -> str | None:
        """The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.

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

    def ceil_mode(self) -> bool | None:
        """Give leftover rows and columns a last, partial window, as PyTorch does.

        Returns its value, or None if it is absent.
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
def max_pool2d_grad(
    x: _ArrayLike,
    grad: _ArrayLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    out: _Out,
) -> _Out:
    """The gradient of max_pool2d with respect to its input.

    Each window's gradient goes to its first maximum, row by row, or to its first NaN.

    Parameters
    ----------
    x
        The pooling's input: floats.
    grad
        The gradient of the pooling's result, in the input's dtype.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.max_pool2d_grad(np.array([[1.0, 5.0, 4.0, 4.0]]), np.array([[2.0, 6.0]]), (1, 2))
    array([[0., 2., 6., 0.]])
    """

@overload
def max_pool2d_grad(
    x: NDArray[_Scalar],
    grad: _ArrayLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[_Scalar]:
    """The gradient of max_pool2d with respect to its input.

    Each window's gradient goes to its first maximum, row by row, or to its first NaN.

    Parameters
    ----------
    x
        The pooling's input: floats.
    grad
        The gradient of the pooling's result, in the input's dtype.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.max_pool2d_grad(np.array([[1.0, 5.0, 4.0, 4.0]]), np.array([[2.0, 6.0]]), (1, 2))
    array([[0., 2., 6., 0.]])
    """

@overload
def max_pool2d_grad(
    x: _ArrayLike,
    grad: _ArrayLike,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[Any]:
    """The gradient of max_pool2d with respect to its input.

    Each window's gradient goes to its first maximum, row by row, or to its first NaN.

    Parameters
    ----------
    x
        The pooling's input: floats.
    grad
        The gradient of the pooling's result, in the input's dtype.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.max_pool2d_grad(np.array([[1.0, 5.0, 4.0, 4.0]]), np.array([[2.0, 6.0]]), (1, 2))
    array([[0., 2., 6., 0.]])
    """

@overload
def max_pool2d_grad(
    x: _ArrayLike | Value,
    grad: _ArrayLike | Value,
    kernel: _Ints | SupportsIndex | None = None,
    stride: _Ints | SupportsIndex | None = None,
    pad: _Ints | SupportsIndex | Literal["valid", "same"] = 0,
    *,
    layout: Literal["NHWC", "NCHW", "HWC", "CHW", "HW"] | None = None,
    ceil_mode: bool | np.bool_ = False,
    out: None = None,
) -> Value:
    """The gradient of max_pool2d with respect to its input.

    Each window's gradient goes to its first maximum, row by row, or to its first NaN.

    Parameters
    ----------
    x
        The pooling's input: floats.
    grad
        The gradient of the pooling's result, in the input's dtype.
    kernel
        The window's (height, width). The function also takes an int, or None for the whole of each image.
    stride
        The step between windows, (y, x). The function also takes an int, and defaults to the kernel.
    pad
        (top, bottom, left, right), each below the kernel's extent. The function also takes an int, (h, w), 'valid' or 'same'.
    layout
        The axes: 'NHWC' (the default), 'NCHW', 'HWC', 'CHW' or 'HW' (the function's default for rank 2). The function has no default for a PyTorch image.
    ceil_mode
        Give leftover rows and columns a last, partial window, as PyTorch does.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.max_pool2d_grad(np.array([[1.0, 5.0, 4.0, 4.0]]), np.array([[2.0, 6.0]]), (1, 2))
    array([[0., 2., 6., 0.]])
    """
