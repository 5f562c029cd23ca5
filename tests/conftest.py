"""Fixtures shared by all tests.

pytest puts this folder on sys.path, so `support` and `families` can be imported from any test.
The other folders are not packages, and their files need names that differ.
"""

import numpy as np
import pytest

import tensorops as to
from tensorops import _core

pytest.register_assert_rewrite("support")

from support.catalog import FUNCTIONS, SAMPLES  # noqa: E402 (its asserts are rewritten)


@pytest.fixture(autouse=True)
def _restore_settings():
    target, threads, last_cache = _core.target(), to.get_num_threads(), _core.cache_sizes()[-1]
    yield
    _core.select_target(target)
    to.set_num_threads(threads)
    _core.assume_last_cache(last_cache)


@pytest.fixture(params=_core.targets())
def target(request):
    """Run the test once on each instruction set that this machine has."""
    _core.select_target(request.param)
    return request.param


@pytest.fixture(params=SAMPLES, ids=lambda sample: sample.name)
def sample(request):
    """Run the test once for each operation."""
    return request.param


@pytest.fixture(params=FUNCTIONS, ids=str)
def function(request):
    """Run the test once for each function that maps an array to an array."""
    return request.param


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def pytest_make_parametrize_id(val):
    return val.name if isinstance(val, np.dtype) else None


def pytest_report_header():
    return f"tensorops: targets {', '.join(_core.targets())}; NumPy {np.__version__}"
