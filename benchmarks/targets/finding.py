"""A measurement beside the limit that its target sets."""

from collections.abc import Callable
from dataclasses import dataclass

NOISE = 1.1  # where a target allows a tie, a bare limit would be missed half the time


@dataclass(frozen=True)
class Finding:
    target: str
    subject: str
    measured: float
    limit: float
    unit: Callable[[float], str]
    detail: str = ""

    @property
    def met(self) -> bool:
        """False too if either figure is NaN, that is, could not be measured."""
        return self.measured <= self.limit
