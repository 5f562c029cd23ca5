"""The decay schedules."""

import copy
import math
import pickle

import numpy as np
import pytest

from tensorops import optim

HALF_ROOT = math.sqrt(0.5)


@pytest.mark.parametrize(
    ("schedule", "values"),
    [
        (optim.linear_decay(4), [1, 0.75, 0.5, 0.25, 0, 0]),
        (optim.cosine_decay(4), [1, (1 + HALF_ROOT) / 2, 0.5, (1 - HALF_ROOT) / 2, 0, 0]),
        (optim.cosine_decay(4, num_periods=1), [1, 0.5, 0, 0.5, 1, 1]),
        (optim.cosine_decay(4, num_periods=1, zero_after=0.75), [1, 0.5, 0, 0, 0, 0]),
        (optim.restart_decay(3), [1, 0.75, 0.25, 1, 1]),
        (optim.restart_decay(3, zero_after=1), [1, 0.75, 0.25, 0, 0]),
        (optim.restart_decay(6, num_periods=2), [1, 0.75, 0.25, 1, 0.75, 0.25, 1, 1]),
        (optim.restart_decay(3, num_periods=1.5), [1, 0.5, 1, 0.5, 0.5]),
        (0.5 * optim.linear_decay(2), [0.5, 0.25, 0]),
        (np.float32(0.5) * optim.linear_decay(np.int8(2)) * 4, [2, 1, 0]),
    ],
    ids=repr,
)
class TestSchedule:
    def test_values(self, schedule, values):
        assert [schedule(step) for step in range(len(values))] == pytest.approx(values, abs=1e-15)
        assert schedule(10**30) == pytest.approx(values[-1], abs=1e-15)

    def test_survives_copying_pickling_and_its_repr(self, schedule, values):
        pickled = pickle.dumps(schedule)
        assert b"tensorops._" not in pickled
        twins = [copy.deepcopy(schedule), pickle.loads(pickled), eval(repr(schedule), vars(optim))]
        assert {schedule, *twins} == {schedule}


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: optim.linear_decay(0), ValueError, "linear_decay: steps must be at least 1"),
        (lambda: optim.cosine_decay(2.5), TypeError, "cosine_decay: steps must be an integer"),
        (lambda: optim.cosine_decay(5, 0), ValueError, "num_periods must be positive"),
        (lambda: optim.restart_decay(5, 1, math.nan), ValueError, "zero_after must be finite"),
        (lambda: optim.linear_decay(5)(-1), ValueError, "step must not be negative"),
        (lambda: optim.linear_decay(5) * "2", TypeError, "factor must be a number"),
    ],
)
def test_refuses(call, error, message):
    with pytest.raises(error, match=message):
        call()
