"""Turns a timer into samples of the time that one call takes."""

import statistics
from collections.abc import Callable, Mapping
from time import perf_counter
from typing import TypeVar

Key = TypeVar("Key")

# Makes the given number of calls and returns the seconds that they took.
Timer = Callable[[int], float]

TURNS = 7
HOPELESS = 8  # a first estimate this many times the best one is not noise

_BATCH_SECONDS = 0.001  # long enough to hide the clock, short enough to isolate an interruption
_WARM_UP_SECONDS = 0.006  # to refill the caches and let the scheduler spread woken threads
_TURN_SECONDS = 0.008
_SLOW_CALL_SECONDS = 0.05  # beyond this, warming up changes nothing and only costs time


def take_turn(timer: Timer) -> list[float]:
    """Warm up, then sample the seconds per call for a few milliseconds."""
    calls = 1
    deadline = perf_counter() + _WARM_UP_SECONDS
    while perf_counter() < deadline:
        elapsed = timer(calls)
        if calls == 1 and elapsed > _SLOW_CALL_SECONDS:
            return [elapsed]
        if elapsed < _BATCH_SECONDS / 4:
            calls *= 4
        elif elapsed < _BATCH_SECONDS:
            calls *= 2

    samples: list[float] = []
    deadline = perf_counter() + _TURN_SECONDS
    while not samples or perf_counter() < deadline:
        samples.append(timer(calls) / calls)
    return samples


def medians_in_turns(timers: Mapping[Key, Timer], turns: int = TURNS) -> dict[Key, float]:
    """Median seconds per call. Alternating lets a noisy moment fall on every timer alike."""
    samples: dict[Key, list[float]] = {key: [] for key in timers}
    for _ in range(turns):
        for key, timer in timers.items():
            samples[key] += take_turn(timer)
    return {key: statistics.median(values) for key, values in samples.items()}
