"""The decay schedules of Bello et al. (2017), as TensorFlow 1 defines them."""

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from tensorops.optim._hyperparameters import non_negative, positive


@dataclass(frozen=True, repr=False)
class Schedule:
    """A function of the step, counted from 0. Multiplying it by a number scales its values.

    `linear_decay`, `cosine_decay` and `restart_decay` make one. Unlike a lambda, it pickles.

    >>> from tensorops import optim
    >>> lr = 0.1 * optim.linear_decay(100)
    >>> lr, lr(50)
    (0.1 * linear_decay(100), 0.05)
    """

    __module__ = "tensorops.optim"

    _factory: Callable[..., "Schedule"]
    _arguments: tuple[Any, ...]
    _scale: float = 1.0

    __array_ufunc__ = None  # so that a NumPy scalar leaves the product to __rmul__

    def __call__(self, step: int) -> float:
        if step < 0:
            raise ValueError(f"{self!r}: step must not be negative, not {step}")
        steps, *others = self._arguments
        return self._scale * _CURVES[self._factory](min(step, steps), steps, *others)

    def __mul__(self, factor: float) -> "Schedule":
        return replace(self, _scale=self._scale * non_negative(factor, f"{self!r}: the factor"))

    __rmul__ = __mul__

    def __repr__(self) -> str:
        arguments = ", ".join(repr(each) for each in self._arguments if each is not None)
        call = f"{self._factory.__name__}({arguments})"
        return call if self._scale == 1 else f"{self._scale} * {call}"

    def __reduce__(self) -> tuple[Any, ...]:
        # A pickle holds public calls only, so every later release can read it.
        if self._scale == 1:
            return self._factory, self._arguments
        return operator.mul, (replace(self, _scale=1.0), self._scale)


def linear_decay(steps: int) -> Schedule:
    """Return a schedule that falls in a line from 1 to 0 over `steps` steps, and stays there.

    >>> from tensorops import optim
    >>> [optim.linear_decay(4)(step) for step in range(6)]
    [1.0, 0.75, 0.5, 0.25, 0.0, 0.0]
    """
    return Schedule(linear_decay, (_checked_steps(steps, "linear_decay"),))


def cosine_decay(steps: int, num_periods: float = 0.5, zero_after: float | None = None) -> Schedule:
    """Return a schedule that follows `num_periods` periods of a cosine between 1 and 0.

    It keeps its last value after `steps` steps, and is 0 once `zero_after` periods have passed.

    >>> from tensorops import optim
    >>> [round(optim.cosine_decay(4)(step), 2) for step in range(6)]
    [1.0, 0.85, 0.5, 0.15, 0.0, 0.0]
    """
    return _periodic(cosine_decay, steps, num_periods, zero_after)


def restart_decay(steps: int, num_periods: float = 1, zero_after: float | None = None) -> Schedule:
    """Return a schedule that falls from 1 to 0 along a cosine, `num_periods` times.

    As in TensorFlow, a whole number of periods ends with a restart, so the value is 1 from `steps`
    on. It is 0 once `zero_after` periods have passed.

    >>> from tensorops import optim
    >>> [optim.restart_decay(4, 2, zero_after=2)(step) for step in range(6)]
    [1.0, 0.5, 1.0, 0.5, 0.0, 0.0]
    """
    return _periodic(restart_decay, steps, num_periods, zero_after)


def _checked_steps(steps: int, name: str) -> int:
    try:
        steps = operator.index(steps)
    except TypeError:
        raise TypeError(f"{name}: steps must be an integer, not {type(steps).__name__}") from None
    if steps < 1:
        raise ValueError(f"{name}: steps must be at least 1, not {steps}")
    return steps


def _periodic(
    factory: Callable[..., Schedule], steps: int, num_periods: float, zero_after: float | None
) -> Schedule:
    name = factory.__name__
    num_periods = positive(num_periods, f"{name}: num_periods")
    if zero_after is not None:
        zero_after = non_negative(zero_after, f"{name}: zero_after")
    return Schedule(factory, (_checked_steps(steps, name), num_periods, zero_after))


def _line(step: int, steps: int) -> float:
    return (steps - step) / steps


def _wave(angle_after: Callable[[float], float]) -> Callable[..., float]:
    def curve(step: int, steps: int, num_periods: float, zero_after: float | None) -> float:
        periods = num_periods * step / steps
        if zero_after is not None and periods >= zero_after:
            return 0.0
        return (1 + math.cos(angle_after(periods))) / 2

    return curve


_CURVES: dict[Callable[..., Schedule], Callable[..., float]] = {
    linear_decay: _line,
    cosine_decay: _wave(lambda periods: 2 * math.pi * periods),
    restart_decay: _wave(lambda periods: math.pi * (periods % 1)),
}

# Pickles name a function by its module, which must be the public one.
for _factory in _CURVES:
    _factory.__module__ = "tensorops.optim"
