# Written by `python -m scripts.generate`; do not edit.
# mypy: disable-error-code="overload-overlap"
# pyright: reportOverlappingOverload=false

from typing import Any, Generic, Self, final, overload

import numpy as np
from numpy.typing import DTypeLike

from tensorops._stubs.base import (
    _A,
    _B,
    _C,
    _D,
    _E,
    _F,
    _G,
    _H,
    _I,
    _J,
    Input,
    IsSet,
    NoAccum,
    NoAlpha,
    NoBeta,
    NoBeta1,
    NoBeta1Power,
    NoBeta2,
    NoBeta2Power,
    NoDelta,
    NoEpsilon,
    NoGrad,
    NoLogbase,
    NoLr,
    NoM,
    NoMom,
    NoMomentum,
    NoMs,
    NoRho,
    NoSignDecay,
    NoV,
    NoVar,
    Operation,
    Value,
    _ArrayLike,
    _Builder,
    _Writable,
)

@final
class ResourceApplyPowerSign(_Builder, Generic[_A, _B, _C, _D, _E, _F, _G]):
    """Builds a ResourceApplyPowerSign: Take one PowerSign step, in place.

        m = m * beta + grad * (1 - beta)
        var -= lr * exp(logbase * sign_decay * sign(grad) * sign(m)) * grad

    Each setter returns a new builder.

    var (required)
        The parameter: floats, updated in place.
    m (required)
        The moving average of the gradient. Has var's shape and dtype, and is updated in place.
    lr (required)
        The learning rate.
    logbase (required)
        The natural logarithm of the base.
    sign_decay (required)
        How much the signs count, usually from 1 down to 0.
    beta (required)
        The decay of m.
    grad (required)
        The gradient: var's shape, in any float dtype.
    rounded_var (optional)
        A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.
    use_locking (optional)
        Changes nothing: steps on the same memory always take turns.
    T (optional)
        The dtype of var; inferred if not set.
    """

    def __new__(
        cls,
    ) -> ResourceApplyPowerSign[NoVar, NoM, NoLr, NoLogbase, NoSignDecay, NoBeta, NoGrad]: ...
    def var(
        self: ResourceApplyPowerSign[NoVar, _B, _C, _D, _E, _F, _G], value: _Writable, /
    ) -> ResourceApplyPowerSign[IsSet, _B, _C, _D, _E, _F, _G]:
        """The parameter: floats, updated in place."""

    def m(
        self: ResourceApplyPowerSign[_A, NoM, _C, _D, _E, _F, _G], value: _Writable, /
    ) -> ResourceApplyPowerSign[_A, IsSet, _C, _D, _E, _F, _G]:
        """The moving average of the gradient. Has var's shape and dtype, and is updated in place."""

    def lr(
        self: ResourceApplyPowerSign[_A, _B, NoLr, _D, _E, _F, _G], value: _ArrayLike | Value, /
    ) -> ResourceApplyPowerSign[_A, _B, IsSet, _D, _E, _F, _G]:
        """The learning rate."""

    def logbase(
        self: ResourceApplyPowerSign[_A, _B, _C, NoLogbase, _E, _F, _G],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyPowerSign[_A, _B, _C, IsSet, _E, _F, _G]:
        """The natural logarithm of the base."""

    def sign_decay(
        self: ResourceApplyPowerSign[_A, _B, _C, _D, NoSignDecay, _F, _G],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyPowerSign[_A, _B, _C, _D, IsSet, _F, _G]:
        """How much the signs count, usually from 1 down to 0."""

    def beta(
        self: ResourceApplyPowerSign[_A, _B, _C, _D, _E, NoBeta, _G], value: _ArrayLike | Value, /
    ) -> ResourceApplyPowerSign[_A, _B, _C, _D, _E, IsSet, _G]:
        """The decay of m."""

    def grad(
        self: ResourceApplyPowerSign[_A, _B, _C, _D, _E, _F, NoGrad], value: _ArrayLike | Value, /
    ) -> ResourceApplyPowerSign[_A, _B, _C, _D, _E, _F, IsSet]:
        """The gradient: var's shape, in any float dtype."""

    def rounded_var(self, value: _Writable, /) -> Self:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first."""

    def use_locking(self, value: bool | np.bool_, /) -> Self:
        """Changes nothing: steps on the same memory always take turns."""

    def T(self, value: DTypeLike, /) -> Self:
        """The dtype of var; inferred if not set."""

    def build(
        self: ResourceApplyPowerSign[IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet],
    ) -> ResourceApplyPowerSignInst:
        """Check everything and return the operation, without computing."""

    def call(self: ResourceApplyPowerSign[IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ResourceApplyPowerSignInst(Operation):
    """A built ResourceApplyPowerSign: Take one PowerSign step, in place.

    m = m * beta + grad * (1 - beta)
    var -= lr * exp(logbase * sign_decay * sign(grad) * sign(m)) * grad
    """

    @classmethod
    def builder(
        cls,
    ) -> ResourceApplyPowerSign[NoVar, NoM, NoLr, NoLogbase, NoSignDecay, NoBeta, NoGrad]:
        """Return a builder with nothing set."""

    def var(self) -> Input:
        """The parameter: floats, updated in place.

        Returns its Input, or None if it is absent.
        """

    def m(self) -> Input:
        """The moving average of the gradient. Has var's shape and dtype, and is updated in place.

        Returns its Input, or None if it is absent.
        """

    def lr(self) -> Input:
        """The learning rate.

        Returns its Input, or None if it is absent.
        """

    def logbase(self) -> Input:
        """The natural logarithm of the base.

        Returns its Input, or None if it is absent.
        """

    def sign_decay(self) -> Input:
        """How much the signs count, usually from 1 down to 0.

        Returns its Input, or None if it is absent.
        """

    def beta(self) -> Input:
        """The decay of m.

        Returns its Input, or None if it is absent.
        """

    def grad(self) -> Input:
        """The gradient: var's shape, in any float dtype.

        Returns its Input, or None if it is absent.
        """

    def rounded_var(self) -> Input | None:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.

        Returns its Input, or None if it is absent.
        """

    def use_locking(self) -> bool:
        """Changes nothing: steps on the same memory always take turns.

        Returns its value, or None if it is absent.
        """

    def T(self) -> np.dtype[Any] | None:
        """The dtype of var; inferred if not set.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> None:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def apply_power_sign(
    var: _Writable,
    m: _Writable,
    lr: _ArrayLike,
    logbase: _ArrayLike,
    sign_decay: _ArrayLike,
    beta: _ArrayLike,
    grad: _ArrayLike,
) -> None:
    """Take one PowerSign step, in place.

        m = m * beta + grad * (1 - beta)
        var -= lr * exp(logbase * sign_decay * sign(grad) * sign(m)) * grad

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    m
        The moving average of the gradient. Has var's shape and dtype, and is updated in place.
    lr
        The learning rate.
    logbase
        The natural logarithm of the base.
    sign_decay
        How much the signs count, usually from 1 down to 0.
    beta
        The decay of m.
    grad
        The gradient: var's shape, in any float dtype.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, m = np.ones(3), np.array([0.0, -3.0, -1.0])
    >>> to.apply_power_sign(var, m, 0.5, np.log(2), 1, 0.5, np.ones(3))
    >>> var
    array([0.  , 0.75, 0.5 ])
    """

@overload
def apply_power_sign(
    var: _Writable,
    m: _Writable,
    lr: _ArrayLike | Value,
    logbase: _ArrayLike | Value,
    sign_decay: _ArrayLike | Value,
    beta: _ArrayLike | Value,
    grad: _ArrayLike | Value,
) -> ResourceApplyPowerSignInst:
    """Take one PowerSign step, in place.

        m = m * beta + grad * (1 - beta)
        var -= lr * exp(logbase * sign_decay * sign(grad) * sign(m)) * grad

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    m
        The moving average of the gradient. Has var's shape and dtype, and is updated in place.
    lr
        The learning rate.
    logbase
        The natural logarithm of the base.
    sign_decay
        How much the signs count, usually from 1 down to 0.
    beta
        The decay of m.
    grad
        The gradient: var's shape, in any float dtype.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, m = np.ones(3), np.array([0.0, -3.0, -1.0])
    >>> to.apply_power_sign(var, m, 0.5, np.log(2), 1, 0.5, np.ones(3))
    >>> var
    array([0.  , 0.75, 0.5 ])
    """

@final
class ResourceApplyAddSign(_Builder, Generic[_A, _B, _C, _D, _E, _F, _G]):
    """Builds a ResourceApplyAddSign: Take one AddSign step, in place.

        m = m * beta + grad * (1 - beta)
        var -= lr * (alpha + sign_decay * sign(grad) * sign(m)) * grad

    Each setter returns a new builder.

    var (required)
        The parameter: floats, updated in place.
    m (required)
        The moving average of the gradient. Has var's shape and dtype, and is updated in place.
    lr (required)
        The learning rate.
    alpha (required)
        The factor of the step where a sign is 0.
    sign_decay (required)
        How much the signs count, usually from 1 down to 0.
    beta (required)
        The decay of m.
    grad (required)
        The gradient: var's shape, in any float dtype.
    rounded_var (optional)
        A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.
    use_locking (optional)
        Changes nothing: steps on the same memory always take turns.
    T (optional)
        The dtype of var; inferred if not set.
    """

    def __new__(
        cls,
    ) -> ResourceApplyAddSign[NoVar, NoM, NoLr, NoAlpha, NoSignDecay, NoBeta, NoGrad]: ...
    def var(
        self: ResourceApplyAddSign[NoVar, _B, _C, _D, _E, _F, _G], value: _Writable, /
    ) -> ResourceApplyAddSign[IsSet, _B, _C, _D, _E, _F, _G]:
        """The parameter: floats, updated in place."""

    def m(
        self: ResourceApplyAddSign[_A, NoM, _C, _D, _E, _F, _G], value: _Writable, /
    ) -> ResourceApplyAddSign[_A, IsSet, _C, _D, _E, _F, _G]:
        """The moving average of the gradient. Has var's shape and dtype, and is updated in place."""

    def lr(
        self: ResourceApplyAddSign[_A, _B, NoLr, _D, _E, _F, _G], value: _ArrayLike | Value, /
    ) -> ResourceApplyAddSign[_A, _B, IsSet, _D, _E, _F, _G]:
        """The learning rate."""

    def alpha(
        self: ResourceApplyAddSign[_A, _B, _C, NoAlpha, _E, _F, _G], value: _ArrayLike | Value, /
    ) -> ResourceApplyAddSign[_A, _B, _C, IsSet, _E, _F, _G]:
        """The factor of the step where a sign is 0."""

    def sign_decay(
        self: ResourceApplyAddSign[_A, _B, _C, _D, NoSignDecay, _F, _G],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyAddSign[_A, _B, _C, _D, IsSet, _F, _G]:
        """How much the signs count, usually from 1 down to 0."""

    def beta(
        self: ResourceApplyAddSign[_A, _B, _C, _D, _E, NoBeta, _G], value: _ArrayLike | Value, /
    ) -> ResourceApplyAddSign[_A, _B, _C, _D, _E, IsSet, _G]:
        """The decay of m."""

    def grad(
        self: ResourceApplyAddSign[_A, _B, _C, _D, _E, _F, NoGrad], value: _ArrayLike | Value, /
    ) -> ResourceApplyAddSign[_A, _B, _C, _D, _E, _F, IsSet]:
        """The gradient: var's shape, in any float dtype."""

    def rounded_var(self, value: _Writable, /) -> Self:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first."""

    def use_locking(self, value: bool | np.bool_, /) -> Self:
        """Changes nothing: steps on the same memory always take turns."""

    def T(self, value: DTypeLike, /) -> Self:
        """The dtype of var; inferred if not set."""

    def build(
        self: ResourceApplyAddSign[IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet],
    ) -> ResourceApplyAddSignInst:
        """Check everything and return the operation, without computing."""

    def call(self: ResourceApplyAddSign[IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ResourceApplyAddSignInst(Operation):
    """A built ResourceApplyAddSign: Take one AddSign step, in place.

    m = m * beta + grad * (1 - beta)
    var -= lr * (alpha + sign_decay * sign(grad) * sign(m)) * grad
    """

    @classmethod
    def builder(
        cls,
    ) -> ResourceApplyAddSign[NoVar, NoM, NoLr, NoAlpha, NoSignDecay, NoBeta, NoGrad]:
        """Return a builder with nothing set."""

    def var(self) -> Input:
        """The parameter: floats, updated in place.

        Returns its Input, or None if it is absent.
        """

    def m(self) -> Input:
        """The moving average of the gradient. Has var's shape and dtype, and is updated in place.

        Returns its Input, or None if it is absent.
        """

    def lr(self) -> Input:
        """The learning rate.

        Returns its Input, or None if it is absent.
        """

    def alpha(self) -> Input:
        """The factor of the step where a sign is 0.

        Returns its Input, or None if it is absent.
        """

    def sign_decay(self) -> Input:
        """How much the signs count, usually from 1 down to 0.

        Returns its Input, or None if it is absent.
        """

    def beta(self) -> Input:
        """The decay of m.

        Returns its Input, or None if it is absent.
        """

    def grad(self) -> Input:
        """The gradient: var's shape, in any float dtype.

        Returns its Input, or None if it is absent.
        """

    def rounded_var(self) -> Input | None:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.

        Returns its Input, or None if it is absent.
        """

    def use_locking(self) -> bool:
        """Changes nothing: steps on the same memory always take turns.

        Returns its value, or None if it is absent.
        """

    def T(self) -> np.dtype[Any] | None:
        """The dtype of var; inferred if not set.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> None:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def apply_add_sign(
    var: _Writable,
    m: _Writable,
    lr: _ArrayLike,
    alpha: _ArrayLike,
    sign_decay: _ArrayLike,
    beta: _ArrayLike,
    grad: _ArrayLike,
) -> None:
    """Take one AddSign step, in place.

        m = m * beta + grad * (1 - beta)
        var -= lr * (alpha + sign_decay * sign(grad) * sign(m)) * grad

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    m
        The moving average of the gradient. Has var's shape and dtype, and is updated in place.
    lr
        The learning rate.
    alpha
        The factor of the step where a sign is 0.
    sign_decay
        How much the signs count, usually from 1 down to 0.
    beta
        The decay of m.
    grad
        The gradient: var's shape, in any float dtype.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, m = np.ones(3), np.array([0.0, -3.0, -1.0])
    >>> to.apply_add_sign(var, m, 0.5, 1, 1, 0.5, np.ones(3))
    >>> var
    array([0. , 1. , 0.5])
    """

@overload
def apply_add_sign(
    var: _Writable,
    m: _Writable,
    lr: _ArrayLike | Value,
    alpha: _ArrayLike | Value,
    sign_decay: _ArrayLike | Value,
    beta: _ArrayLike | Value,
    grad: _ArrayLike | Value,
) -> ResourceApplyAddSignInst:
    """Take one AddSign step, in place.

        m = m * beta + grad * (1 - beta)
        var -= lr * (alpha + sign_decay * sign(grad) * sign(m)) * grad

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    m
        The moving average of the gradient. Has var's shape and dtype, and is updated in place.
    lr
        The learning rate.
    alpha
        The factor of the step where a sign is 0.
    sign_decay
        How much the signs count, usually from 1 down to 0.
    beta
        The decay of m.
    grad
        The gradient: var's shape, in any float dtype.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, m = np.ones(3), np.array([0.0, -3.0, -1.0])
    >>> to.apply_add_sign(var, m, 0.5, 1, 1, 0.5, np.ones(3))
    >>> var
    array([0. , 1. , 0.5])
    """

@final
class ResourceApplyGradientDescent(_Builder, Generic[_A, _B, _C]):
    """Builds a ResourceApplyGradientDescent: Take one step of gradient descent, in place.

        var -= delta * alpha

    Each setter returns a new builder.

    var (required)
        The parameter: floats, updated in place.
    alpha (required)
        The learning rate.
    delta (required)
        The gradient: var's shape, in any float dtype.
    rounded_var (optional)
        A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.
    use_locking (optional)
        Changes nothing: steps on the same memory always take turns.
    T (optional)
        The dtype of var; inferred if not set.
    """

    def __new__(cls) -> ResourceApplyGradientDescent[NoVar, NoAlpha, NoDelta]: ...
    def var(
        self: ResourceApplyGradientDescent[NoVar, _B, _C], value: _Writable, /
    ) -> ResourceApplyGradientDescent[IsSet, _B, _C]:
        """The parameter: floats, updated in place."""

    def alpha(
        self: ResourceApplyGradientDescent[_A, NoAlpha, _C], value: _ArrayLike | Value, /
    ) -> ResourceApplyGradientDescent[_A, IsSet, _C]:
        """The learning rate."""

    def delta(
        self: ResourceApplyGradientDescent[_A, _B, NoDelta], value: _ArrayLike | Value, /
    ) -> ResourceApplyGradientDescent[_A, _B, IsSet]:
        """The gradient: var's shape, in any float dtype."""

    def rounded_var(self, value: _Writable, /) -> Self:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first."""

    def use_locking(self, value: bool | np.bool_, /) -> Self:
        """Changes nothing: steps on the same memory always take turns."""

    def T(self, value: DTypeLike, /) -> Self:
        """The dtype of var; inferred if not set."""

    def build(
        self: ResourceApplyGradientDescent[IsSet, IsSet, IsSet],
    ) -> ResourceApplyGradientDescentInst:
        """Check everything and return the operation, without computing."""

    def call(self: ResourceApplyGradientDescent[IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ResourceApplyGradientDescentInst(Operation):
    """A built ResourceApplyGradientDescent: Take one step of gradient descent, in place.

    var -= delta * alpha
    """

    @classmethod
    def builder(cls) -> ResourceApplyGradientDescent[NoVar, NoAlpha, NoDelta]:
        """Return a builder with nothing set."""

    def var(self) -> Input:
        """The parameter: floats, updated in place.

        Returns its Input, or None if it is absent.
        """

    def alpha(self) -> Input:
        """The learning rate.

        Returns its Input, or None if it is absent.
        """

    def delta(self) -> Input:
        """The gradient: var's shape, in any float dtype.

        Returns its Input, or None if it is absent.
        """

    def rounded_var(self) -> Input | None:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.

        Returns its Input, or None if it is absent.
        """

    def use_locking(self) -> bool:
        """Changes nothing: steps on the same memory always take turns.

        Returns its value, or None if it is absent.
        """

    def T(self) -> np.dtype[Any] | None:
        """The dtype of var; inferred if not set.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> None:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def apply_gradient_descent(var: _Writable, alpha: _ArrayLike, delta: _ArrayLike) -> None:
    """Take one step of gradient descent, in place.

        var -= delta * alpha

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    alpha
        The learning rate.
    delta
        The gradient: var's shape, in any float dtype.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var = np.ones(2)
    >>> to.apply_gradient_descent(var, 0.5, np.array([1.0, -1.0]))
    >>> var
    array([0.5, 1.5])
    """

@overload
def apply_gradient_descent(
    var: _Writable, alpha: _ArrayLike | Value, delta: _ArrayLike | Value
) -> ResourceApplyGradientDescentInst:
    """Take one step of gradient descent, in place.

        var -= delta * alpha

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    alpha
        The learning rate.
    delta
        The gradient: var's shape, in any float dtype.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var = np.ones(2)
    >>> to.apply_gradient_descent(var, 0.5, np.array([1.0, -1.0]))
    >>> var
    array([0.5, 1.5])
    """

@final
class ResourceApplyMomentum(_Builder, Generic[_A, _B, _C, _D, _E]):
    """Builds a ResourceApplyMomentum: Take one step with momentum, in place.

        accum = accum * momentum + grad
        var -= accum * lr

    With use_nesterov, var -= grad * lr + accum * momentum * lr.

    Each setter returns a new builder.

    var (required)
        The parameter: floats, updated in place.
    accum (required)
        The decaying sum of the gradients. Has var's shape and dtype, and is updated in place.
    lr (required)
        The learning rate.
    grad (required)
        The gradient: var's shape, in any float dtype.
    momentum (required)
        The decay of accum.
    use_nesterov (optional)
        Use Nesterov's momentum.
    rounded_var (optional)
        A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.
    use_locking (optional)
        Changes nothing: steps on the same memory always take turns.
    T (optional)
        The dtype of var; inferred if not set.
    """

    def __new__(cls) -> ResourceApplyMomentum[NoVar, NoAccum, NoLr, NoGrad, NoMomentum]: ...
    def var(
        self: ResourceApplyMomentum[NoVar, _B, _C, _D, _E], value: _Writable, /
    ) -> ResourceApplyMomentum[IsSet, _B, _C, _D, _E]:
        """The parameter: floats, updated in place."""

    def accum(
        self: ResourceApplyMomentum[_A, NoAccum, _C, _D, _E], value: _Writable, /
    ) -> ResourceApplyMomentum[_A, IsSet, _C, _D, _E]:
        """The decaying sum of the gradients. Has var's shape and dtype, and is updated in place."""

    def lr(
        self: ResourceApplyMomentum[_A, _B, NoLr, _D, _E], value: _ArrayLike | Value, /
    ) -> ResourceApplyMomentum[_A, _B, IsSet, _D, _E]:
        """The learning rate."""

    def grad(
        self: ResourceApplyMomentum[_A, _B, _C, NoGrad, _E], value: _ArrayLike | Value, /
    ) -> ResourceApplyMomentum[_A, _B, _C, IsSet, _E]:
        """The gradient: var's shape, in any float dtype."""

    def momentum(
        self: ResourceApplyMomentum[_A, _B, _C, _D, NoMomentum], value: _ArrayLike | Value, /
    ) -> ResourceApplyMomentum[_A, _B, _C, _D, IsSet]:
        """The decay of accum."""

    def use_nesterov(self, value: bool | np.bool_, /) -> Self:
        """Use Nesterov's momentum."""

    def rounded_var(self, value: _Writable, /) -> Self:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first."""

    def use_locking(self, value: bool | np.bool_, /) -> Self:
        """Changes nothing: steps on the same memory always take turns."""

    def T(self, value: DTypeLike, /) -> Self:
        """The dtype of var; inferred if not set."""

    def build(
        self: ResourceApplyMomentum[IsSet, IsSet, IsSet, IsSet, IsSet],
    ) -> ResourceApplyMomentumInst:
        """Check everything and return the operation, without computing."""

    def call(self: ResourceApplyMomentum[IsSet, IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ResourceApplyMomentumInst(Operation):
    """A built ResourceApplyMomentum: Take one step with momentum, in place.

        accum = accum * momentum + grad
        var -= accum * lr

    With use_nesterov, var -= grad * lr + accum * momentum * lr.
    """

    @classmethod
    def builder(cls) -> ResourceApplyMomentum[NoVar, NoAccum, NoLr, NoGrad, NoMomentum]:
        """Return a builder with nothing set."""

    def var(self) -> Input:
        """The parameter: floats, updated in place.

        Returns its Input, or None if it is absent.
        """

    def accum(self) -> Input:
        """The decaying sum of the gradients. Has var's shape and dtype, and is updated in place.

        Returns its Input, or None if it is absent.
        """

    def lr(self) -> Input:
        """The learning rate.

        Returns its Input, or None if it is absent.
        """

    def grad(self) -> Input:
        """The gradient: var's shape, in any float dtype.

        Returns its Input, or None if it is absent.
        """

    def momentum(self) -> Input:
        """The decay of accum.

        Returns its Input, or None if it is absent.
        """

    def use_nesterov(self) -> bool:
        """Use Nesterov's momentum.

        Returns its value, or None if it is absent.
        """

    def rounded_var(self) -> Input | None:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.

        Returns its Input, or None if it is absent.
        """

    def use_locking(self) -> bool:
        """Changes nothing: steps on the same memory always take turns.

        Returns its value, or None if it is absent.
        """

    def T(self) -> np.dtype[Any] | None:
        """The dtype of var; inferred if not set.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> None:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def apply_momentum(
    var: _Writable,
    accum: _Writable,
    lr: _ArrayLike,
    grad: _ArrayLike,
    momentum: _ArrayLike,
    *,
    use_nesterov: bool | np.bool_ = False,
) -> None:
    """Take one step with momentum, in place.

        accum = accum * momentum + grad
        var -= accum * lr

    With use_nesterov, var -= grad * lr + accum * momentum * lr.

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    accum
        The decaying sum of the gradients. Has var's shape and dtype, and is updated in place.
    lr
        The learning rate.
    grad
        The gradient: var's shape, in any float dtype.
    momentum
        The decay of accum.
    use_nesterov
        Use Nesterov's momentum.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, accum = np.ones(1), np.ones(1)
    >>> to.apply_momentum(var, accum, 0.5, np.ones(1), 0.5)
    >>> var, accum
    (array([0.25]), array([1.5]))
    """

@overload
def apply_momentum(
    var: _Writable,
    accum: _Writable,
    lr: _ArrayLike | Value,
    grad: _ArrayLike | Value,
    momentum: _ArrayLike | Value,
    *,
    use_nesterov: bool | np.bool_ = False,
) -> ResourceApplyMomentumInst:
    """Take one step with momentum, in place.

        accum = accum * momentum + grad
        var -= accum * lr

    With use_nesterov, var -= grad * lr + accum * momentum * lr.

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    accum
        The decaying sum of the gradients. Has var's shape and dtype, and is updated in place.
    lr
        The learning rate.
    grad
        The gradient: var's shape, in any float dtype.
    momentum
        The decay of accum.
    use_nesterov
        Use Nesterov's momentum.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, accum = np.ones(1), np.ones(1)
    >>> to.apply_momentum(var, accum, 0.5, np.ones(1), 0.5)
    >>> var, accum
    (array([0.25]), array([1.5]))
    """

@final
class ResourceApplyAdam(_Builder, Generic[_A, _B, _C, _D, _E, _F, _G, _H, _I, _J]):
    """Builds a ResourceApplyAdam: Take one Adam step, in place.

        m += (grad - m) * (1 - beta1)
        v += (grad * grad - v) * (1 - beta2)
        var -= m * lr * sqrt(1 - beta2_power) / (1 - beta1_power) / (sqrt(v) + epsilon)

    With use_nesterov, the last line has grad * (1 - beta1) + beta1 * m for m.

    Each setter returns a new builder.

    var (required)
        The parameter: floats, updated in place.
    m (required)
        The moving average of the gradient. Has var's shape and dtype, and is updated in place.
    v (required)
        The moving average of its square. Has var's shape and dtype, and is updated in place.
    beta1_power (required)
        beta1 ** step, counting from 1.
    beta2_power (required)
        beta2 ** step, counting from 1.
    lr (required)
        The learning rate.
    beta1 (required)
        The decay of m.
    beta2 (required)
        The decay of v.
    epsilon (required)
        Keeps the divisor from 0.
    grad (required)
        The gradient: var's shape, in any float dtype.
    use_nesterov (optional)
        Use Nesterov's momentum.
    rounded_var (optional)
        A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.
    use_locking (optional)
        Changes nothing: steps on the same memory always take turns.
    T (optional)
        The dtype of var; inferred if not set.
    """

    def __new__(
        cls,
    ) -> ResourceApplyAdam[
        NoVar, NoM, NoV, NoBeta1Power, NoBeta2Power, NoLr, NoBeta1, NoBeta2, NoEpsilon, NoGrad
    ]: ...
    def var(
        self: ResourceApplyAdam[NoVar, _B, _C, _D, _E, _F, _G, _H, _I, _J], value: _Writable, /
    ) -> ResourceApplyAdam[IsSet, _B, _C, _D, _E, _F, _G, _H, _I, _J]:
        """The parameter: floats, updated in place."""

    def m(
        self: ResourceApplyAdam[_A, NoM, _C, _D, _E, _F, _G, _H, _I, _J], value: _Writable, /
    ) -> ResourceApplyAdam[_A, IsSet, _C, _D, _E, _F, _G, _H, _I, _J]:
        """The moving average of the gradient. Has var's shape and dtype, and is updated in place."""

    def v(
        self: ResourceApplyAdam[_A, _B, NoV, _D, _E, _F, _G, _H, _I, _J], value: _Writable, /
    ) -> ResourceApplyAdam[_A, _B, IsSet, _D, _E, _F, _G, _H, _I, _J]:
        """The moving average of its square. Has var's shape and dtype, and is updated in place."""

    def beta1_power(
        self: ResourceApplyAdam[_A, _B, _C, NoBeta1Power, _E, _F, _G, _H, _I, _J],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyAdam[_A, _B, _C, IsSet, _E, _F, _G, _H, _I, _J]:
        """beta1 ** step, counting from 1."""

    def beta2_power(
        self: ResourceApplyAdam[_A, _B, _C, _D, NoBeta2Power, _F, _G, _H, _I, _J],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyAdam[_A, _B, _C, _D, IsSet, _F, _G, _H, _I, _J]:
        """beta2 ** step, counting from 1."""

    def lr(
        self: ResourceApplyAdam[_A, _B, _C, _D, _E, NoLr, _G, _H, _I, _J],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyAdam[_A, _B, _C, _D, _E, IsSet, _G, _H, _I, _J]:
        """The learning rate."""

    def beta1(
        self: ResourceApplyAdam[_A, _B, _C, _D, _E, _F, NoBeta1, _H, _I, _J],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyAdam[_A, _B, _C, _D, _E, _F, IsSet, _H, _I, _J]:
        """The decay of m."""

    def beta2(
        self: ResourceApplyAdam[_A, _B, _C, _D, _E, _F, _G, NoBeta2, _I, _J],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyAdam[_A, _B, _C, _D, _E, _F, _G, IsSet, _I, _J]:
        """The decay of v."""

    def epsilon(
        self: ResourceApplyAdam[_A, _B, _C, _D, _E, _F, _G, _H, NoEpsilon, _J],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyAdam[_A, _B, _C, _D, _E, _F, _G, _H, IsSet, _J]:
        """Keeps the divisor from 0."""

    def grad(
        self: ResourceApplyAdam[_A, _B, _C, _D, _E, _F, _G, _H, _I, NoGrad],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyAdam[_A, _B, _C, _D, _E, _F, _G, _H, _I, IsSet]:
        """The gradient: var's shape, in any float dtype."""

    def use_nesterov(self, value: bool | np.bool_, /) -> Self:
        """Use Nesterov's momentum."""

    def rounded_var(self, value: _Writable, /) -> Self:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first."""

    def use_locking(self, value: bool | np.bool_, /) -> Self:
        """Changes nothing: steps on the same memory always take turns."""

    def T(self, value: DTypeLike, /) -> Self:
        """The dtype of var; inferred if not set."""

    def build(
        self: ResourceApplyAdam[
            IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet
        ],
    ) -> ResourceApplyAdamInst:
        """Check everything and return the operation, without computing."""

    def call(
        self: ResourceApplyAdam[
            IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet
        ],
    ) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ResourceApplyAdamInst(Operation):
    """A built ResourceApplyAdam: Take one Adam step, in place.

        m += (grad - m) * (1 - beta1)
        v += (grad * grad - v) * (1 - beta2)
        var -= m * lr * sqrt(1 - beta2_power) / (1 - beta1_power) / (sqrt(v) + epsilon)

    With use_nesterov, the last line has grad * (1 - beta1) + beta1 * m for m.
    """

    @classmethod
    def builder(
        cls,
    ) -> ResourceApplyAdam[
        NoVar, NoM, NoV, NoBeta1Power, NoBeta2Power, NoLr, NoBeta1, NoBeta2, NoEpsilon, NoGrad
    ]:
        """Return a builder with nothing set."""

    def var(self) -> Input:
        """The parameter: floats, updated in place.

        Returns its Input, or None if it is absent.
        """

    def m(self) -> Input:
        """The moving average of the gradient. Has var's shape and dtype, and is updated in place.

        Returns its Input, or None if it is absent.
        """

    def v(self) -> Input:
        """The moving average of its square. Has var's shape and dtype, and is updated in place.

        Returns its Input, or None if it is absent.
        """

    def beta1_power(self) -> Input:
        """beta1 ** step, counting from 1.

        Returns its Input, or None if it is absent.
        """

    def beta2_power(self) -> Input:
        """beta2 ** step, counting from 1.

        Returns its Input, or None if it is absent.
        """

    def lr(self) -> Input:
        """The learning rate.

        Returns its Input, or None if it is absent.
        """

    def beta1(self) -> Input:
        """The decay of m.

        Returns its Input, or None if it is absent.
        """

    def beta2(self) -> Input:
        """The decay of v.

        Returns its Input, or None if it is absent.
        """

    def epsilon(self) -> Input:
        """Keeps the divisor from 0.

        Returns its Input, or None if it is absent.
        """

    def grad(self) -> Input:
        """The gradient: var's shape, in any float dtype.

        Returns its Input, or None if it is absent.
        """

    def use_nesterov(self) -> bool:
        """Use Nesterov's momentum.

        Returns its value, or None if it is absent.
        """

    def rounded_var(self) -> Input | None:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.

        Returns its Input, or None if it is absent.
        """

    def use_locking(self) -> bool:
        """Changes nothing: steps on the same memory always take turns.

        Returns its value, or None if it is absent.
        """

    def T(self) -> np.dtype[Any] | None:
        """The dtype of var; inferred if not set.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> None:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def apply_adam(
    var: _Writable,
    m: _Writable,
    v: _Writable,
    beta1_power: _ArrayLike,
    beta2_power: _ArrayLike,
    lr: _ArrayLike,
    beta1: _ArrayLike,
    beta2: _ArrayLike,
    epsilon: _ArrayLike,
    grad: _ArrayLike,
    *,
    use_nesterov: bool | np.bool_ = False,
) -> None:
    """Take one Adam step, in place.

        m += (grad - m) * (1 - beta1)
        v += (grad * grad - v) * (1 - beta2)
        var -= m * lr * sqrt(1 - beta2_power) / (1 - beta1_power) / (sqrt(v) + epsilon)

    With use_nesterov, the last line has grad * (1 - beta1) + beta1 * m for m.

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    m
        The moving average of the gradient. Has var's shape and dtype, and is updated in place.
    v
        The moving average of its square. Has var's shape and dtype, and is updated in place.
    beta1_power
        beta1 ** step, counting from 1.
    beta2_power
        beta2 ** step, counting from 1.
    lr
        The learning rate.
    beta1
        The decay of m.
    beta2
        The decay of v.
    epsilon
        Keeps the divisor from 0.
    grad
        The gradient: var's shape, in any float dtype.
    use_nesterov
        Use Nesterov's momentum.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, m, v = np.ones(1), np.zeros(1), np.zeros(1)
    >>> to.apply_adam(var, m, v, 0.5, 0.75, 0.25, 0.5, 0.75, 0, np.array([8.0]))
    >>> var
    array([0.75])
    """

@overload
def apply_adam(
    var: _Writable,
    m: _Writable,
    v: _Writable,
    beta1_power: _ArrayLike | Value,
    beta2_power: _ArrayLike | Value,
    lr: _ArrayLike | Value,
    beta1: _ArrayLike | Value,
    beta2: _ArrayLike | Value,
    epsilon: _ArrayLike | Value,
    grad: _ArrayLike | Value,
    *,
    use_nesterov: bool | np.bool_ = False,
) -> ResourceApplyAdamInst:
    """Take one Adam step, in place.

        m += (grad - m) * (1 - beta1)
        v += (grad * grad - v) * (1 - beta2)
        var -= m * lr * sqrt(1 - beta2_power) / (1 - beta1_power) / (sqrt(v) + epsilon)

    With use_nesterov, the last line has grad * (1 - beta1) + beta1 * m for m.

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    m
        The moving average of the gradient. Has var's shape and dtype, and is updated in place.
    v
        The moving average of its square. Has var's shape and dtype, and is updated in place.
    beta1_power
        beta1 ** step, counting from 1.
    beta2_power
        beta2 ** step, counting from 1.
    lr
        The learning rate.
    beta1
        The decay of m.
    beta2
        The decay of v.
    epsilon
        Keeps the divisor from 0.
    grad
        The gradient: var's shape, in any float dtype.
    use_nesterov
        Use Nesterov's momentum.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, m, v = np.ones(1), np.zeros(1), np.zeros(1)
    >>> to.apply_adam(var, m, v, 0.5, 0.75, 0.25, 0.5, 0.75, 0, np.array([8.0]))
    >>> var
    array([0.75])
    """

@final
class ResourceApplyRMSProp(_Builder, Generic[_A, _B, _C, _D, _E, _F, _G, _H]):
    """Builds a ResourceApplyRMSProp: Take one RMSProp step, in place.

        ms += (grad * grad - ms) * (1 - rho)
        mom = mom * momentum + grad * lr / sqrt(ms + epsilon)
        var -= mom

    Each setter returns a new builder.

    var (required)
        The parameter: floats, updated in place.
    ms (required)
        The moving average of the gradient's square. Has var's shape and dtype, and is updated in place.
    mom (required)
        The last step. Has var's shape and dtype, and is updated in place.
    lr (required)
        The learning rate.
    rho (required)
        The decay of ms.
    momentum (required)
        The decay of mom.
    epsilon (required)
        Keeps the divisor from 0.
    grad (required)
        The gradient: var's shape, in any float dtype.
    rounded_var (optional)
        A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.
    use_locking (optional)
        Changes nothing: steps on the same memory always take turns.
    T (optional)
        The dtype of var; inferred if not set.
    """

    def __new__(
        cls,
    ) -> ResourceApplyRMSProp[NoVar, NoMs, NoMom, NoLr, NoRho, NoMomentum, NoEpsilon, NoGrad]: ...
    def var(
        self: ResourceApplyRMSProp[NoVar, _B, _C, _D, _E, _F, _G, _H], value: _Writable, /
    ) -> ResourceApplyRMSProp[IsSet, _B, _C, _D, _E, _F, _G, _H]:
        """The parameter: floats, updated in place."""

    def ms(
        self: ResourceApplyRMSProp[_A, NoMs, _C, _D, _E, _F, _G, _H], value: _Writable, /
    ) -> ResourceApplyRMSProp[_A, IsSet, _C, _D, _E, _F, _G, _H]:
        """The moving average of the gradient's square. Has var's shape and dtype, and is updated in place."""

    def mom(
        self: ResourceApplyRMSProp[_A, _B, NoMom, _D, _E, _F, _G, _H], value: _Writable, /
    ) -> ResourceApplyRMSProp[_A, _B, IsSet, _D, _E, _F, _G, _H]:
        """The last step. Has var's shape and dtype, and is updated in place."""

    def lr(
        self: ResourceApplyRMSProp[_A, _B, _C, NoLr, _E, _F, _G, _H], value: _ArrayLike | Value, /
    ) -> ResourceApplyRMSProp[_A, _B, _C, IsSet, _E, _F, _G, _H]:
        """The learning rate."""

    def rho(
        self: ResourceApplyRMSProp[_A, _B, _C, _D, NoRho, _F, _G, _H], value: _ArrayLike | Value, /
    ) -> ResourceApplyRMSProp[_A, _B, _C, _D, IsSet, _F, _G, _H]:
        """The decay of ms."""

    def momentum(
        self: ResourceApplyRMSProp[_A, _B, _C, _D, _E, NoMomentum, _G, _H],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyRMSProp[_A, _B, _C, _D, _E, IsSet, _G, _H]:
        """The decay of mom."""

    def epsilon(
        self: ResourceApplyRMSProp[_A, _B, _C, _D, _E, _F, NoEpsilon, _H],
        value: _ArrayLike | Value,
        /,
    ) -> ResourceApplyRMSProp[_A, _B, _C, _D, _E, _F, IsSet, _H]:
        """Keeps the divisor from 0."""

    def grad(
        self: ResourceApplyRMSProp[_A, _B, _C, _D, _E, _F, _G, NoGrad], value: _ArrayLike | Value, /
    ) -> ResourceApplyRMSProp[_A, _B, _C, _D, _E, _F, _G, IsSet]:
        """The gradient: var's shape, in any float dtype."""

    def rounded_var(self, value: _Writable, /) -> Self:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first."""

    def use_locking(self, value: bool | np.bool_, /) -> Self:
        """Changes nothing: steps on the same memory always take turns."""

    def T(self, value: DTypeLike, /) -> Self:
        """The dtype of var; inferred if not set."""

    def build(
        self: ResourceApplyRMSProp[IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet],
    ) -> ResourceApplyRMSPropInst:
        """Check everything and return the operation, without computing."""

    def call(
        self: ResourceApplyRMSProp[IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet, IsSet],
    ) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ResourceApplyRMSPropInst(Operation):
    """A built ResourceApplyRMSProp: Take one RMSProp step, in place.

    ms += (grad * grad - ms) * (1 - rho)
    mom = mom * momentum + grad * lr / sqrt(ms + epsilon)
    var -= mom
    """

    @classmethod
    def builder(
        cls,
    ) -> ResourceApplyRMSProp[NoVar, NoMs, NoMom, NoLr, NoRho, NoMomentum, NoEpsilon, NoGrad]:
        """Return a builder with nothing set."""

    def var(self) -> Input:
        """The parameter: floats, updated in place.

        Returns its Input, or None if it is absent.
        """

    def ms(self) -> Input:
        """The moving average of the gradient's square. Has var's shape and dtype, and is updated in place.

        Returns its Input, or None if it is absent.
        """

    def mom(self) -> Input:
        """The last step. Has var's shape and dtype, and is updated in place.

        Returns its Input, or None if it is absent.
        """

    def lr(self) -> Input:
        """The learning rate.

        Returns its Input, or None if it is absent.
        """

    def rho(self) -> Input:
        """The decay of ms.

        Returns its Input, or None if it is absent.
        """

    def momentum(self) -> Input:
        """The decay of mom.

        Returns its Input, or None if it is absent.
        """

    def epsilon(self) -> Input:
        """Keeps the divisor from 0.

        Returns its Input, or None if it is absent.
        """

    def grad(self) -> Input:
        """The gradient: var's shape, in any float dtype.

        Returns its Input, or None if it is absent.
        """

    def rounded_var(self) -> Input | None:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.

        Returns its Input, or None if it is absent.
        """

    def use_locking(self) -> bool:
        """Changes nothing: steps on the same memory always take turns.

        Returns its value, or None if it is absent.
        """

    def T(self) -> np.dtype[Any] | None:
        """The dtype of var; inferred if not set.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> None:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def apply_rms_prop(
    var: _Writable,
    ms: _Writable,
    mom: _Writable,
    lr: _ArrayLike,
    rho: _ArrayLike,
    momentum: _ArrayLike,
    epsilon: _ArrayLike,
    grad: _ArrayLike,
) -> None:
    """Take one RMSProp step, in place.

        ms += (grad * grad - ms) * (1 - rho)
        mom = mom * momentum + grad * lr / sqrt(ms + epsilon)
        var -= mom

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    ms
        The moving average of the gradient's square. Has var's shape and dtype, and is updated in place.
    mom
        The last step. Has var's shape and dtype, and is updated in place.
    lr
        The learning rate.
    rho
        The decay of ms.
    momentum
        The decay of mom.
    epsilon
        Keeps the divisor from 0.
    grad
        The gradient: var's shape, in any float dtype.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, ms, mom = np.ones(1), np.zeros(1), np.zeros(1)
    >>> to.apply_rms_prop(var, ms, mom, 0.25, 0.75, 0, 0, np.array([8.0]))
    >>> var
    array([0.5])
    """

@overload
def apply_rms_prop(
    var: _Writable,
    ms: _Writable,
    mom: _Writable,
    lr: _ArrayLike | Value,
    rho: _ArrayLike | Value,
    momentum: _ArrayLike | Value,
    epsilon: _ArrayLike | Value,
    grad: _ArrayLike | Value,
) -> ResourceApplyRMSPropInst:
    """Take one RMSProp step, in place.

        ms += (grad * grad - ms) * (1 - rho)
        mom = mom * momentum + grad * lr / sqrt(ms + epsilon)
        var -= mom

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    ms
        The moving average of the gradient's square. Has var's shape and dtype, and is updated in place.
    mom
        The last step. Has var's shape and dtype, and is updated in place.
    lr
        The learning rate.
    rho
        The decay of ms.
    momentum
        The decay of mom.
    epsilon
        Keeps the divisor from 0.
    grad
        The gradient: var's shape, in any float dtype.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, ms, mom = np.ones(1), np.zeros(1), np.zeros(1)
    >>> to.apply_rms_prop(var, ms, mom, 0.25, 0.75, 0, 0, np.array([8.0]))
    >>> var
    array([0.5])
    """

@final
class ResourceApplyAdagradV2(_Builder, Generic[_A, _B, _C, _D, _E]):
    """Builds a ResourceApplyAdagradV2: Take one Adagrad step, in place.

        accum += grad * grad
        var -= grad * lr / (sqrt(accum) + epsilon)

    Each setter returns a new builder.

    var (required)
        The parameter: floats, updated in place.
    accum (required)
        The sum of the gradient's squares. Has var's shape and dtype, and is updated in place.
    lr (required)
        The learning rate.
    epsilon (required)
        Keeps the divisor from 0.
    grad (required)
        The gradient: var's shape, in any float dtype.
    update_slots (optional)
        False leaves accum as it is.
    rounded_var (optional)
        A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.
    use_locking (optional)
        Changes nothing: steps on the same memory always take turns.
    T (optional)
        The dtype of var; inferred if not set.
    """

    def __new__(cls) -> ResourceApplyAdagradV2[NoVar, NoAccum, NoLr, NoEpsilon, NoGrad]: ...
    def var(
        self: ResourceApplyAdagradV2[NoVar, _B, _C, _D, _E], value: _Writable, /
    ) -> ResourceApplyAdagradV2[IsSet, _B, _C, _D, _E]:
        """The parameter: floats, updated in place."""

    def accum(
        self: ResourceApplyAdagradV2[_A, NoAccum, _C, _D, _E], value: _Writable, /
    ) -> ResourceApplyAdagradV2[_A, IsSet, _C, _D, _E]:
        """The sum of the gradient's squares. Has var's shape and dtype, and is updated in place."""

    def lr(
        self: ResourceApplyAdagradV2[_A, _B, NoLr, _D, _E], value: _ArrayLike | Value, /
    ) -> ResourceApplyAdagradV2[_A, _B, IsSet, _D, _E]:
        """The learning rate."""

    def epsilon(
        self: ResourceApplyAdagradV2[_A, _B, _C, NoEpsilon, _E], value: _ArrayLike | Value, /
    ) -> ResourceApplyAdagradV2[_A, _B, _C, IsSet, _E]:
        """Keeps the divisor from 0."""

    def grad(
        self: ResourceApplyAdagradV2[_A, _B, _C, _D, NoGrad], value: _ArrayLike | Value, /
    ) -> ResourceApplyAdagradV2[_A, _B, _C, _D, IsSet]:
        """The gradient: var's shape, in any float dtype."""

    def update_slots(self, value: bool | np.bool_, /) -> Self:
        """False leaves accum as it is."""

    def rounded_var(self, value: _Writable, /) -> Self:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first."""

    def use_locking(self, value: bool | np.bool_, /) -> Self:
        """Changes nothing: steps on the same memory always take turns."""

    def T(self, value: DTypeLike, /) -> Self:
        """The dtype of var; inferred if not set."""

    def build(
        self: ResourceApplyAdagradV2[IsSet, IsSet, IsSet, IsSet, IsSet],
    ) -> ResourceApplyAdagradV2Inst:
        """Check everything and return the operation, without computing."""

    def call(self: ResourceApplyAdagradV2[IsSet, IsSet, IsSet, IsSet, IsSet]) -> Any:
        """Build and run. If an operand is a Value, return the result's Value instead."""

@final
class ResourceApplyAdagradV2Inst(Operation):
    """A built ResourceApplyAdagradV2: Take one Adagrad step, in place.

    accum += grad * grad
    var -= grad * lr / (sqrt(accum) + epsilon)
    """

    @classmethod
    def builder(cls) -> ResourceApplyAdagradV2[NoVar, NoAccum, NoLr, NoEpsilon, NoGrad]:
        """Return a builder with nothing set."""

    def var(self) -> Input:
        """The parameter: floats, updated in place.

        Returns its Input, or None if it is absent.
        """

    def accum(self) -> Input:
        """The sum of the gradient's squares. Has var's shape and dtype, and is updated in place.

        Returns its Input, or None if it is absent.
        """

    def lr(self) -> Input:
        """The learning rate.

        Returns its Input, or None if it is absent.
        """

    def epsilon(self) -> Input:
        """Keeps the divisor from 0.

        Returns its Input, or None if it is absent.
        """

    def grad(self) -> Input:
        """The gradient: var's shape, in any float dtype.

        Returns its Input, or None if it is absent.
        """

    def update_slots(self) -> bool:
        """False leaves accum as it is.

        Returns its value, or None if it is absent.
        """

    def rounded_var(self) -> Input | None:
        """A float16 or bfloat16 array of which var is the float32 master copy. It receives the new var, rounded; elements that were changed since replace var's first.

        Returns its Input, or None if it is absent.
        """

    def use_locking(self) -> bool:
        """Changes nothing: steps on the same memory always take turns.

        Returns its value, or None if it is absent.
        """

    def T(self) -> np.dtype[Any] | None:
        """The dtype of var; inferred if not set.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> None:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

@overload
def apply_adagrad(
    var: _Writable,
    accum: _Writable,
    lr: _ArrayLike,
    epsilon: _ArrayLike,
    grad: _ArrayLike,
    *,
    update_slots: bool | np.bool_ = True,
) -> None:
    """Take one Adagrad step, in place.

        accum += grad * grad
        var -= grad * lr / (sqrt(accum) + epsilon)

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    accum
        The sum of the gradient's squares. Has var's shape and dtype, and is updated in place.
    lr
        The learning rate.
    epsilon
        Keeps the divisor from 0.
    grad
        The gradient: var's shape, in any float dtype.
    update_slots
        False leaves accum as it is.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, accum = np.ones(1), np.array([9.0])
    >>> to.apply_adagrad(var, accum, 0.5, 0, np.array([4.0]))
    >>> var, accum
    (array([0.6]), array([25.]))
    """

@overload
def apply_adagrad(
    var: _Writable,
    accum: _Writable,
    lr: _ArrayLike | Value,
    epsilon: _ArrayLike | Value,
    grad: _ArrayLike | Value,
    *,
    update_slots: bool | np.bool_ = True,
) -> ResourceApplyAdagradV2Inst:
    """Take one Adagrad step, in place.

        accum += grad * grad
        var -= grad * lr / (sqrt(accum) + epsilon)

    Parameters
    ----------
    var
        The parameter: floats, updated in place.
    accum
        The sum of the gradient's squares. Has var's shape and dtype, and is updated in place.
    lr
        The learning rate.
    epsilon
        Keeps the divisor from 0.
    grad
        The gradient: var's shape, in any float dtype.
    update_slots
        False leaves accum as it is.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> var, accum = np.ones(1), np.array([9.0])
    >>> to.apply_adagrad(var, accum, 0.5, 0, np.array([4.0]))
    >>> var, accum
    (array([0.6]), array([25.]))
    """
