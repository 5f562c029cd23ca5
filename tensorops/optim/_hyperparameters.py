"""Checks of the numbers that configure optimizers and schedules.

Each takes a value and the words that start its error message, and returns the value as it is kept.
"""

import math
from numbers import Real

import numpy as np


def finite(value: object, subject: str) -> float:
    """Take a Python or NumPy number, or anything that converts to a 0-d array of one."""
    if isinstance(value, float | Real):
        number = float(value)
    else:
        array = np.asarray(value)
        if array.ndim or not np.can_cast(array.dtype, np.float64):
            raise TypeError(f"{subject} must be a number, not {type(value).__name__}")
        number = float(array)
    if not math.isfinite(number):
        raise ValueError(f"{subject} must be finite, not {number}")
    return number


def non_negative(value: object, subject: str) -> float:
    if (number := finite(value, subject)) < 0:
        raise ValueError(f"{subject} must not be negative, not {number}")
    return number


def positive(value: object, subject: str) -> float:
    if (number := finite(value, subject)) <= 0:
        raise ValueError(f"{subject} must be positive, not {number}")
    return number


def decay_rate(value: object, subject: str) -> float:
    if (number := non_negative(value, subject)) >= 1:
        raise ValueError(f"{subject} must be below 1, not {number}")
    return number


def flag(value: object, subject: str) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise TypeError(f"{subject} must be True or False, not {type(value).__name__}")
    return bool(value)
