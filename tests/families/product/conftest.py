"""Fixtures of the products."""

import pytest

from tensorops import _core


@pytest.fixture(params=[True, False], ids=["extended", "plain"])
def kernel(request, target):
    """Run the test on each target, with and without its dot product."""
    _core.select_target(target, request.param)
