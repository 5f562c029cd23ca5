"""How much the randomized tests try. Set TENSOROPS_TEST_LONG=1 for much more, on new seeds."""

import os

from hypothesis import HealthCheck, settings

LONG = bool(os.environ.get("TENSOROPS_TEST_LONG"))


def examples(quick, long):
    return settings(
        max_examples=long if LONG else quick,
        derandomize=not LONG,
        database=None,
        deadline=None,
        print_blob=True,
        suppress_health_check=list(HealthCheck),
    )
