# Written by `python -m scripts.generate`; do not edit.
# mypy: disable-error-code="overload-overlap"
# pyright: reportOverlappingOverload=false

from collections.abc import Sequence
from typing import Any, Generic, Self, SupportsFloat, SupportsIndex, final, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from tensorops._stubs.base import (
    _A,
    _B,
    _C,
    _D,
    Input,
    IsSet,
    NoDimension,
    NoFeatures,
    NoGrad,
    NoInput,
    NoLabels,
    NoLogits,
    NoOutput,
    NoResult,
    NoY,
    Operation,
    TensorType,
    Value,
    _ArrayLike,
    _Builder,
    _Float,
    _Ints,
    _Out,
    _Promoted,
    _Scalar,
    _Writable,
)

@final
class SoftmaxOperationBuilder(_Builder, Generic[_A, _B, _C, _D]):
    """Builds a linalg.softmax: exp(x) / sum(exp(x)) along the given axes.

    A row that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give 0, and so does a row that is masked whole.

    Each setter returns a new builder.

    result (required)
        The result's type in a list, or [] if output is an array.
    input (required)
        Floats. The function takes integers and lists as float64.
    output (required)
        An array to write to, which may overlap the input. A builder also takes a Value, which only gives the type.
    dimension (required)
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale (optional)
        Multiplies the input first: one over the temperature.
    where (optional)
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal (optional)
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    """

    def __new__(cls) -> SoftmaxOperationBuilder[NoResult, NoInput, NoOutput, NoDimension]: ...
    def result(
        self: SoftmaxOperationBuilder[NoResult, _B, _C, _D],
        value: Sequence[TensorType | DTypeLike],
        /,
    ) -> SoftmaxOperationBuilder[IsSet, _B, _C, _D]:
        """The result's type in a list, or [] if output is an array."""

    def input(
        self: SoftmaxOperationBuilder[_A, NoInput, _C, _D], value: _ArrayLike | Value, /
    ) -> SoftmaxOperationBuilder[_A, IsSet, _C, _D]:
        """Floats. The function takes integers and lists as float64."""

    def output(
        self: SoftmaxOperationBuilder[_A, IsSet, NoOutput, _D], value: _Writable | Value, /
    ) -> SoftmaxOperationBuilder[_A, IsSet, IsSet, _D]:
        """An array to write to, which may overlap the input. A builder also takes a Value, which only gives the type."""

    def dimension(
        self: SoftmaxOperationBuilder[_A, _B, _C, NoDimension],
        value: SupportsIndex | _Ints | None,
        /,
    ) -> SoftmaxOperationBuilder[_A, _B, _C, IsSet]:
        """An axis, a tuple of axes, or None for all. A negative one counts from the end."""

    def scale(self, value: SupportsFloat, /) -> Self:
        """Multiplies the input first: one over the temperature."""

    def where(self, value: _ArrayLike | Value, /) -> Self:
        """Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds."""

    def causal(self, value: bool | np.bool_, /) -> Self:
        """Mask the keys (last axis) after each query (the axis before). The last query sees every key."""

    def build(self: SoftmaxOperationBuilder[IsSet, IsSet, IsSet, IsSet]) -> SoftmaxOperation:
        """Check everything and return the operation, without computing."""

    def call(self: SoftmaxOperationBuilder[IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class SoftmaxOperation(Operation):
    """A built linalg.softmax: exp(x) / sum(exp(x)) along the given axes.

    A row that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give 0, and so does a row that is masked whole.
    """

    @classmethod
    def builder(cls) -> SoftmaxOperationBuilder[NoResult, NoInput, NoOutput, NoDimension]:
        """Return a builder with nothing set."""

    def result(self) -> Value | None:
        """The result's type in a list, or [] if output is an array.

        Returns its Value, or None if it is absent.
        """

    def input(self) -> Input:
        """Floats. The function takes integers and lists as float64.

        Returns its Input, or None if it is absent.
        """

    def output(self) -> Input:
        """An array to write to, which may overlap the input. A builder also takes a Value, which only gives the type.

        Returns its Input, or None if it is absent.
        """

    def dimension(self) -> int | list[int] | None:
        """An axis, a tuple of axes, or None for all. A negative one counts from the end.

        Returns its value, or None if it is absent.
        """

    def scale(self) -> float | None:
        """Multiplies the input first: one over the temperature.

        Returns its value, or None if it is absent.
        """

    def where(self) -> Input | None:
        """Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.

        Returns its Input, or None if it is absent.
        """

    def causal(self) -> bool | None:
        """Mask the keys (last axis) after each query (the axis before). The last query sees every key.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def softmax(
    x: _ArrayLike,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | None = None,
    causal: bool | np.bool_ = False,
    out: _Out,
) -> _Out:
    """exp(x) / sum(exp(x)) along the given axes.

    A row that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give 0, and so does a row that is masked whole.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array to write to, which may overlap the input. A builder also takes a Value, which only gives the type.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.softmax([[0, 0], [0, -np.inf]])
    array([[0.5, 0.5],
           [1. , 0. ]])
    """

@overload
def softmax(
    x: NDArray[_Float],
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | None = None,
    causal: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[_Float]:
    """exp(x) / sum(exp(x)) along the given axes.

    A row that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give 0, and so does a row that is masked whole.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array to write to, which may overlap the input. A builder also takes a Value, which only gives the type.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.softmax([[0, 0], [0, -np.inf]])
    array([[0.5, 0.5],
           [1. , 0. ]])
    """

@overload
def softmax(
    x: _Promoted,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | None = None,
    causal: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[np.float64]:
    """exp(x) / sum(exp(x)) along the given axes.

    A row that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give 0, and so does a row that is masked whole.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array to write to, which may overlap the input. A builder also takes a Value, which only gives the type.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.softmax([[0, 0], [0, -np.inf]])
    array([[0.5, 0.5],
           [1. , 0. ]])
    """

@overload
def softmax(
    x: NDArray[_Scalar],
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | None = None,
    causal: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[_Scalar]:
    """exp(x) / sum(exp(x)) along the given axes.

    A row that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give 0, and so does a row that is masked whole.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array to write to, which may overlap the input. A builder also takes a Value, which only gives the type.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.softmax([[0, 0], [0, -np.inf]])
    array([[0.5, 0.5],
           [1. , 0. ]])
    """

@overload
def softmax(
    x: _ArrayLike,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | None = None,
    causal: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[Any]:
    """exp(x) / sum(exp(x)) along the given axes.

    A row that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give 0, and so does a row that is masked whole.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array to write to, which may overlap the input. A builder also takes a Value, which only gives the type.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.softmax([[0, 0], [0, -np.inf]])
    array([[0.5, 0.5],
           [1. , 0. ]])
    """

@overload
def softmax(
    x: _ArrayLike | Value,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | Value | None = None,
    causal: bool | np.bool_ = False,
    out: None = None,
) -> Value:
    """exp(x) / sum(exp(x)) along the given axes.

    A row that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give 0, and so does a row that is masked whole.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array to write to, which may overlap the input. A builder also takes a Value, which only gives the type.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.softmax([[0, 0], [0, -np.inf]])
    array([[0.5, 0.5],
           [1. , 0. ]])
    """

@final
class LogSoftmax(_Builder, Generic[_A]):
    """Builds a LogSoftmax: x - log(sum(exp(x))) along the given axes.

    A row that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give -inf.

    Each setter returns a new builder.

    logits (required)
        Floats. The function takes integers and lists as float64.
    axis (optional)
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale (optional)
        Multiplies the input first: one over the temperature.
    where (optional)
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal (optional)
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> LogSoftmax[NoLogits]: ...
    def logits(self: LogSoftmax[NoLogits], value: _ArrayLike | Value, /) -> LogSoftmax[IsSet]:
        """Floats. The function takes integers and lists as float64."""

    def axis(self, value: SupportsIndex | _Ints | None, /) -> Self:
        """An axis, a tuple of axes, or None for all. A negative one counts from the end."""

    def scale(self, value: SupportsFloat, /) -> Self:
        """Multiplies the input first: one over the temperature."""

    def where(self, value: _ArrayLike | Value, /) -> Self:
        """Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds."""

    def causal(self, value: bool | np.bool_, /) -> Self:
        """Mask the keys (last axis) after each query (the axis before). The last query sees every key."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: LogSoftmax[IsSet]) -> LogSoftmaxInst:
        """Check everything and return the operation, without computing."""

    def call(self: LogSoftmax[IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class LogSoftmaxInst(Operation):
    """A built LogSoftmax: x - log(sum(exp(x))) along the given axes.

    A row that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give -inf.
    """

    @classmethod
    def builder(cls) -> LogSoftmax[NoLogits]:
        """Return a builder with nothing set."""

    def logits(self) -> Input:
        """Floats. The function takes integers and lists as float64.

        Returns its Input, or None if it is absent.
        """

    def axis(self) -> int | list[int] | None:
        """An axis, a tuple of axes, or None for all. A negative one counts from the end.

        Returns its value, or None if it is absent.
        """

    def scale(self) -> float | None:
        """Multiplies the input first: one over the temperature.

        Returns its value, or None if it is absent.
        """

    def where(self) -> Input | None:
        """Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.

        Returns its Input, or None if it is absent.
        """

    def causal(self) -> bool | None:
        """Mask the keys (last axis) after each query (the axis before). The last query sees every key.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def logsoftmax(self) -> Value:
        """Has the input's shape and dtype.

        Returns its Value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def log_softmax(
    x: _ArrayLike,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | None = None,
    causal: bool | np.bool_ = False,
    out: _Out,
) -> _Out:
    """x - log(sum(exp(x))) along the given axes.

    A row that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.log_softmax([1000, 0, 5], where=[True, True, False])
    array([    0., -1000.,   -inf])
    """

@overload
def log_softmax(
    x: NDArray[_Float],
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | None = None,
    causal: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[_Float]:
    """x - log(sum(exp(x))) along the given axes.

    A row that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.log_softmax([1000, 0, 5], where=[True, True, False])
    array([    0., -1000.,   -inf])
    """

@overload
def log_softmax(
    x: _Promoted,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | None = None,
    causal: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[np.float64]:
    """x - log(sum(exp(x))) along the given axes.

    A row that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.log_softmax([1000, 0, 5], where=[True, True, False])
    array([    0., -1000.,   -inf])
    """

@overload
def log_softmax(
    x: NDArray[_Scalar],
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | None = None,
    causal: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[_Scalar]:
    """x - log(sum(exp(x))) along the given axes.

    A row that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.log_softmax([1000, 0, 5], where=[True, True, False])
    array([    0., -1000.,   -inf])
    """

@overload
def log_softmax(
    x: _ArrayLike,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | None = None,
    causal: bool | np.bool_ = False,
    out: None = None,
) -> NDArray[Any]:
    """x - log(sum(exp(x))) along the given axes.

    A row that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.log_softmax([1000, 0, 5], where=[True, True, False])
    array([    0., -1000.,   -inf])
    """

@overload
def log_softmax(
    x: _ArrayLike | Value,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    scale: SupportsFloat = 1.0,
    where: _ArrayLike | Value | None = None,
    causal: bool | np.bool_ = False,
    out: None = None,
) -> Value:
    """x - log(sum(exp(x))) along the given axes.

    A row that holds NaN or +inf, or only -inf, becomes NaN throughout. Masked places
    give -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    scale
        Multiplies the input first: one over the temperature.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    causal
        Mask the keys (last axis) after each query (the axis before). The last query sees every key.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.log_softmax([1000, 0, 5], where=[True, True, False])
    array([    0., -1000.,   -inf])
    """

@final
class LogSumExp(_Builder, Generic[_A]):
    """Builds a LogSumExp: log(sum(exp(x))) along the given axes, without overflow.

    A row that is empty, or masked whole, gives -inf.

    Each setter returns a new builder.

    input (required)
        Floats. The function takes integers and lists as float64.
    axis (optional)
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    keepdims (optional)
        Keep the axes, with extents of 1.
    where (optional)
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> LogSumExp[NoInput]: ...
    def input(self: LogSumExp[NoInput], value: _ArrayLike | Value, /) -> LogSumExp[IsSet]:
        """Floats. The function takes integers and lists as float64."""

    def axis(self, value: SupportsIndex | _Ints | None, /) -> Self:
        """An axis, a tuple of axes, or None for all. A negative one counts from the end."""

    def keepdims(self, value: bool | np.bool_, /) -> Self:
        """Keep the axes, with extents of 1."""

    def where(self, value: _ArrayLike | Value, /) -> Self:
        """Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: LogSumExp[IsSet]) -> LogSumExpInst:
        """Check everything and return the operation, without computing."""

    def call(self: LogSumExp[IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class LogSumExpInst(Operation):
    """A built LogSumExp: log(sum(exp(x))) along the given axes, without overflow.

    A row that is empty, or masked whole, gives -inf.
    """

    @classmethod
    def builder(cls) -> LogSumExp[NoInput]:
        """Return a builder with nothing set."""

    def input(self) -> Input:
        """Floats. The function takes integers and lists as float64.

        Returns its Input, or None if it is absent.
        """

    def axis(self) -> int | list[int] | None:
        """An axis, a tuple of axes, or None for all. A negative one counts from the end.

        Returns its value, or None if it is absent.
        """

    def keepdims(self) -> bool:
        """Keep the axes, with extents of 1.

        Returns its value, or None if it is absent.
        """

    def where(self) -> Input | None:
        """Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.

        Returns its Input, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def output(self) -> Value:
        """Has the input's dtype, and an element for each row.

        Returns its Value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def logsumexp(
    x: _ArrayLike,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    keepdims: bool | np.bool_ = False,
    where: _ArrayLike | None = None,
    out: _Out,
) -> _Out:
    """log(sum(exp(x))) along the given axes, without overflow.

    A row that is empty, or masked whole, gives -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    keepdims
        Keep the axes, with extents of 1.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.logsumexp([[1000, 0], [-np.inf, -np.inf]])
    array([1000.,  -inf])
    """

@overload
def logsumexp(
    x: NDArray[_Float],
    axis: SupportsIndex | _Ints | None = -1,
    *,
    keepdims: bool | np.bool_ = False,
    where: _ArrayLike | None = None,
    out: None = None,
) -> NDArray[_Float]:
    """log(sum(exp(x))) along the given axes, without overflow.

    A row that is empty, or masked whole, gives -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    keepdims
        Keep the axes, with extents of 1.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.logsumexp([[1000, 0], [-np.inf, -np.inf]])
    array([1000.,  -inf])
    """

@overload
def logsumexp(
    x: _Promoted,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    keepdims: bool | np.bool_ = False,
    where: _ArrayLike | None = None,
    out: None = None,
) -> NDArray[np.float64]:
    """log(sum(exp(x))) along the given axes, without overflow.

    A row that is empty, or masked whole, gives -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    keepdims
        Keep the axes, with extents of 1.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.logsumexp([[1000, 0], [-np.inf, -np.inf]])
    array([1000.,  -inf])
    """

@overload
def logsumexp(
    x: NDArray[_Scalar],
    axis: SupportsIndex | _Ints | None = -1,
    *,
    keepdims: bool | np.bool_ = False,
    where: _ArrayLike | None = None,
    out: None = None,
) -> NDArray[_Scalar]:
    """log(sum(exp(x))) along the given axes, without overflow.

    A row that is empty, or masked whole, gives -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    keepdims
        Keep the axes, with extents of 1.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.logsumexp([[1000, 0], [-np.inf, -np.inf]])
    array([1000.,  -inf])
    """

@overload
def logsumexp(
    x: _ArrayLike,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    keepdims: bool | np.bool_ = False,
    where: _ArrayLike | None = None,
    out: None = None,
) -> NDArray[Any]:
    """log(sum(exp(x))) along the given axes, without overflow.

    A row that is empty, or masked whole, gives -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    keepdims
        Keep the axes, with extents of 1.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.logsumexp([[1000, 0], [-np.inf, -np.inf]])
    array([1000.,  -inf])
    """

@overload
def logsumexp(
    x: _ArrayLike | Value,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    keepdims: bool | np.bool_ = False,
    where: _ArrayLike | Value | None = None,
    out: None = None,
) -> Value:
    """log(sum(exp(x))) along the given axes, without overflow.

    A row that is empty, or masked whole, gives -inf.

    Parameters
    ----------
    x
        Floats. The function takes integers and lists as float64.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    keepdims
        Keep the axes, with extents of 1.
    where
        Booleans or integers that broadcast to the input. False or 0 masks a place, whatever it holds.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.logsumexp([[1000, 0], [-np.inf, -np.inf]])
    array([1000.,  -inf])
    """

@final
class SparseSoftmaxCrossEntropyWithLogits(_Builder, Generic[_A, _B]):
    """Builds a SparseSoftmaxCrossEntropyWithLogits: The cross-entropy of each row of logits with its label, and its gradient.

    Returns (loss, backprop): -log_softmax at the label, and softmax less 1 at the label.
    With probabilities p, they are -sum(p * log_softmax) and sum(p) * softmax - p, and a
    class of probability 0 adds nothing to the loss, even at -inf.

    Each setter returns a new builder.

    features (required)
        Floats, with the classes on the last axis. The function takes integers and lists as float64.
    labels (required)
        The class of each row, counting from 0: integers. Or floats of the features' shape: the probability of each class.
    ignore_index (optional)
        A row with this label has a loss and gradient of 0, whatever it holds.
    label_smoothing (optional)
        The share of each label, from 0 to 1, that is spread evenly over all classes.
    """

    def __new__(cls) -> SparseSoftmaxCrossEntropyWithLogits[NoFeatures, NoLabels]: ...
    def features(
        self: SparseSoftmaxCrossEntropyWithLogits[NoFeatures, _B], value: _ArrayLike | Value, /
    ) -> SparseSoftmaxCrossEntropyWithLogits[IsSet, _B]:
        """Floats, with the classes on the last axis. The function takes integers and lists as float64."""

    def labels(
        self: SparseSoftmaxCrossEntropyWithLogits[_A, NoLabels], value: _ArrayLike | Value, /
    ) -> SparseSoftmaxCrossEntropyWithLogits[_A, IsSet]:
        """The class of each row, counting from 0: integers. Or floats of the features' shape: the probability of each class."""

    def ignore_index(self, value: SupportsIndex, /) -> Self:
        """A row with this label has a loss and gradient of 0, whatever it holds."""

    def label_smoothing(self, value: SupportsFloat, /) -> Self:
        """The share of each label, from 0 to 1, that is spread evenly over all classes."""

    def build(
        self: SparseSoftmaxCrossEntropyWithLogits[IsSet, IsSet],
    ) -> SparseSoftmaxCrossEntropyWithLogitsInst:
        """Check everything and return the operation, without computing."""

    def call(self: SparseSoftmaxCrossEntropyWithLogits[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class SparseSoftmaxCrossEntropyWithLogitsInst(Operation):
    """A built SparseSoftmaxCrossEntropyWithLogits: The cross-entropy of each row of logits with its label, and its gradient.

    Returns (loss, backprop): -log_softmax at the label, and softmax less 1 at the label.
    With probabilities p, they are -sum(p * log_softmax) and sum(p) * softmax - p, and a
    class of probability 0 adds nothing to the loss, even at -inf.
    """

    @classmethod
    def builder(cls) -> SparseSoftmaxCrossEntropyWithLogits[NoFeatures, NoLabels]:
        """Return a builder with nothing set."""

    def features(self) -> Input:
        """Floats, with the classes on the last axis. The function takes integers and lists as float64.

        Returns its Input, or None if it is absent.
        """

    def labels(self) -> Input:
        """The class of each row, counting from 0: integers. Or floats of the features' shape: the probability of each class.

        Returns its Input, or None if it is absent.
        """

    def ignore_index(self) -> int | None:
        """A row with this label has a loss and gradient of 0, whatever it holds.

        Returns its value, or None if it is absent.
        """

    def label_smoothing(self) -> float | None:
        """The share of each label, from 0 to 1, that is spread evenly over all classes.

        Returns its value, or None if it is absent.
        """

    def loss(self) -> Value:
        """Has the features' dtype, and an element for each row.

        Returns its Value, or None if it is absent.
        """

    def backprop(self) -> Value:
        """The gradient of each row's loss with respect to that row.

        Returns its Value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> tuple[NDArray[Any], NDArray[Any]]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def softmax_cross_entropy(
    logits: NDArray[_Float],
    labels: _ArrayLike,
    *,
    ignore_index: SupportsIndex | None = None,
    label_smoothing: SupportsFloat = 0.0,
) -> tuple[NDArray[_Float], NDArray[_Float]]:
    """The cross-entropy of each row of logits with its label, and its gradient.

    Returns (loss, backprop): -log_softmax at the label, and softmax less 1 at the label.
    With probabilities p, they are -sum(p * log_softmax) and sum(p) * softmax - p, and a
    class of probability 0 adds nothing to the loss, even at -inf.

    Parameters
    ----------
    logits
        Floats, with the classes on the last axis. The function takes integers and lists as float64.
    labels
        The class of each row, counting from 0: integers. Or floats of the features' shape: the probability of each class.
    ignore_index
        A row with this label has a loss and gradient of 0, whatever it holds.
    label_smoothing
        The share of each label, from 0 to 1, that is spread evenly over all classes.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> loss, backprop = to.softmax_cross_entropy([[0, 0]], [1])
    >>> loss.round(3), backprop
    (array([0.693]), array([[ 0.5, -0.5]]))
    """

@overload
def softmax_cross_entropy(
    logits: _Promoted,
    labels: _ArrayLike,
    *,
    ignore_index: SupportsIndex | None = None,
    label_smoothing: SupportsFloat = 0.0,
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The cross-entropy of each row of logits with its label, and its gradient.

    Returns (loss, backprop): -log_softmax at the label, and softmax less 1 at the label.
    With probabilities p, they are -sum(p * log_softmax) and sum(p) * softmax - p, and a
    class of probability 0 adds nothing to the loss, even at -inf.

    Parameters
    ----------
    logits
        Floats, with the classes on the last axis. The function takes integers and lists as float64.
    labels
        The class of each row, counting from 0: integers. Or floats of the features' shape: the probability of each class.
    ignore_index
        A row with this label has a loss and gradient of 0, whatever it holds.
    label_smoothing
        The share of each label, from 0 to 1, that is spread evenly over all classes.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> loss, backprop = to.softmax_cross_entropy([[0, 0]], [1])
    >>> loss.round(3), backprop
    (array([0.693]), array([[ 0.5, -0.5]]))
    """

@overload
def softmax_cross_entropy(
    logits: NDArray[_Scalar],
    labels: _ArrayLike,
    *,
    ignore_index: SupportsIndex | None = None,
    label_smoothing: SupportsFloat = 0.0,
) -> tuple[NDArray[_Scalar], NDArray[_Scalar]]:
    """The cross-entropy of each row of logits with its label, and its gradient.

    Returns (loss, backprop): -log_softmax at the label, and softmax less 1 at the label.
    With probabilities p, they are -sum(p * log_softmax) and sum(p) * softmax - p, and a
    class of probability 0 adds nothing to the loss, even at -inf.

    Parameters
    ----------
    logits
        Floats, with the classes on the last axis. The function takes integers and lists as float64.
    labels
        The class of each row, counting from 0: integers. Or floats of the features' shape: the probability of each class.
    ignore_index
        A row with this label has a loss and gradient of 0, whatever it holds.
    label_smoothing
        The share of each label, from 0 to 1, that is spread evenly over all classes.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> loss, backprop = to.softmax_cross_entropy([[0, 0]], [1])
    >>> loss.round(3), backprop
    (array([0.693]), array([[ 0.5, -0.5]]))
    """

@overload
def softmax_cross_entropy(
    logits: _ArrayLike,
    labels: _ArrayLike,
    *,
    ignore_index: SupportsIndex | None = None,
    label_smoothing: SupportsFloat = 0.0,
) -> tuple[NDArray[Any], NDArray[Any]]:
    """The cross-entropy of each row of logits with its label, and its gradient.

    Returns (loss, backprop): -log_softmax at the label, and softmax less 1 at the label.
    With probabilities p, they are -sum(p * log_softmax) and sum(p) * softmax - p, and a
    class of probability 0 adds nothing to the loss, even at -inf.

    Parameters
    ----------
    logits
        Floats, with the classes on the last axis. The function takes integers and lists as float64.
    labels
        The class of each row, counting from 0: integers. Or floats of the features' shape: the probability of each class.
    ignore_index
        A row with this label has a loss and gradient of 0, whatever it holds.
    label_smoothing
        The share of each label, from 0 to 1, that is spread evenly over all classes.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> loss, backprop = to.softmax_cross_entropy([[0, 0]], [1])
    >>> loss.round(3), backprop
    (array([0.693]), array([[ 0.5, -0.5]]))
    """

@overload
def softmax_cross_entropy(
    logits: _ArrayLike | Value,
    labels: _ArrayLike | Value,
    *,
    ignore_index: SupportsIndex | None = None,
    label_smoothing: SupportsFloat = 0.0,
) -> tuple[Value, Value]:
    """The cross-entropy of each row of logits with its label, and its gradient.

    Returns (loss, backprop): -log_softmax at the label, and softmax less 1 at the label.
    With probabilities p, they are -sum(p * log_softmax) and sum(p) * softmax - p, and a
    class of probability 0 adds nothing to the loss, even at -inf.

    Parameters
    ----------
    logits
        Floats, with the classes on the last axis. The function takes integers and lists as float64.
    labels
        The class of each row, counting from 0: integers. Or floats of the features' shape: the probability of each class.
    ignore_index
        A row with this label has a loss and gradient of 0, whatever it holds.
    label_smoothing
        The share of each label, from 0 to 1, that is spread evenly over all classes.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> loss, backprop = to.softmax_cross_entropy([[0, 0]], [1])
    >>> loss.round(3), backprop
    (array([0.693]), array([[ 0.5, -0.5]]))
    """

@final
class SoftmaxGrad(_Builder, Generic[_A, _B]):
    """Builds a SoftmaxGrad: The gradient of softmax with respect to its input: y * (grad - sum(grad * y)).

    A place where y is 0 contributes nothing, whatever grad holds there. If the softmax had a
    scale, multiply the result by it.

    Each setter returns a new builder.

    y (required)
        The softmax's result: floats.
    grad (required)
        The gradient of y, with its shape and dtype.
    axis (optional)
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    out (optional)
        An array of the result's shape and dtype to write to. It may overlap an input.
    """

    def __new__(cls) -> SoftmaxGrad[NoY, NoGrad]: ...
    def y(self: SoftmaxGrad[NoY, _B], value: _ArrayLike | Value, /) -> SoftmaxGrad[IsSet, _B]:
        """The softmax's result: floats."""

    def grad(self: SoftmaxGrad[_A, NoGrad], value: _ArrayLike | Value, /) -> SoftmaxGrad[_A, IsSet]:
        """The gradient of y, with its shape and dtype."""

    def axis(self, value: SupportsIndex | _Ints | None, /) -> Self:
        """An axis, a tuple of axes, or None for all. A negative one counts from the end."""

    def out(self, value: _Writable | Value, /) -> Self:
        """An array of the result's shape and dtype to write to. It may overlap an input."""

    def build(self: SoftmaxGrad[IsSet, IsSet]) -> SoftmaxGradInst:
        """Check everything and return the operation, without computing."""

    def call(self: SoftmaxGrad[IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class SoftmaxGradInst(Operation):
    """A built SoftmaxGrad: The gradient of softmax with respect to its input: y * (grad - sum(grad * y)).

    A place where y is 0 contributes nothing, whatever grad holds there. If the softmax had a
    scale, multiply the result by it.
    """

    @classmethod
    def builder(cls) -> SoftmaxGrad[NoY, NoGrad]:
        """Return a builder with nothing set."""

    def y(self) -> Input:
        """The softmax's result: floats.

        Returns its Input, or None if it is absent.
        """

    def grad(self) -> Input:
        """The gradient of y, with its shape and dtype.

        Returns its Input, or None if it is absent.
        """

    def axis(self) -> int | list[int] | None:
        """An axis, a tuple of axes, or None for all. A negative one counts from the end.

        Returns its value, or None if it is absent.
        """

    def out(self) -> Input | None:
        """An array of the result's shape and dtype to write to. It may overlap an input.

        Returns its Input, or None if it is absent.
        """

    def output(self) -> Value:
        """Has y's shape and dtype.

        Returns its Value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def softmax_grad(
    y: _ArrayLike, grad: _ArrayLike, axis: SupportsIndex | _Ints | None = -1, *, out: _Out
) -> _Out:
    """The gradient of softmax with respect to its input: y * (grad - sum(grad * y)).

    A place where y is 0 contributes nothing, whatever grad holds there. If the softmax had a
    scale, multiply the result by it.

    Parameters
    ----------
    y
        The softmax's result: floats.
    grad
        The gradient of y, with its shape and dtype.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.softmax_grad(np.array([0.5, 0.5]), np.array([1.0, 0.0]))
    array([ 0.25, -0.25])
    """

@overload
def softmax_grad(
    y: NDArray[_Scalar],
    grad: _ArrayLike,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    out: None = None,
) -> NDArray[_Scalar]:
    """The gradient of softmax with respect to its input: y * (grad - sum(grad * y)).

    A place where y is 0 contributes nothing, whatever grad holds there. If the softmax had a
    scale, multiply the result by it.

    Parameters
    ----------
    y
        The softmax's result: floats.
    grad
        The gradient of y, with its shape and dtype.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.softmax_grad(np.array([0.5, 0.5]), np.array([1.0, 0.0]))
    array([ 0.25, -0.25])
    """

@overload
def softmax_grad(
    y: _ArrayLike, grad: _ArrayLike, axis: SupportsIndex | _Ints | None = -1, *, out: None = None
) -> NDArray[Any]:
    """The gradient of softmax with respect to its input: y * (grad - sum(grad * y)).

    A place where y is 0 contributes nothing, whatever grad holds there. If the softmax had a
    scale, multiply the result by it.

    Parameters
    ----------
    y
        The softmax's result: floats.
    grad
        The gradient of y, with its shape and dtype.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.softmax_grad(np.array([0.5, 0.5]), np.array([1.0, 0.0]))
    array([ 0.25, -0.25])
    """

@overload
def softmax_grad(
    y: _ArrayLike | Value,
    grad: _ArrayLike | Value,
    axis: SupportsIndex | _Ints | None = -1,
    *,
    out: None = None,
) -> Value:
    """The gradient of softmax with respect to its input: y * (grad - sum(grad * y)).

    A place where y is 0 contributes nothing, whatever grad holds there. If the softmax had a
    scale, multiply the result by it.

    Parameters
    ----------
    y
        The softmax's result: floats.
    grad
        The gradient of y, with its shape and dtype.
    axis
        An axis, a tuple of axes, or None for all. A negative one counts from the end.
    out
        An array of the result's shape and dtype to write to. It may overlap an input.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.softmax_grad(np.array([0.5, 0.5]), np.array([1.0, 0.0]))
    array([ 0.25, -0.25])
    """
