"""Running out of memory or threads gives MemoryError or the right result, and never half of one."""

import ast
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from support.helpers import python_process

pytestmark = [
    pytest.mark.skipif(
        sys.platform != "linux" or not shutil.which("cc"), reason="needs Linux and a C compiler"
    ),
    pytest.mark.skipif(
        bool(sysconfig.get_config_var("Py_GIL_DISABLED")),
        reason="free-threaded CPython cannot take its memory from malloc",
    ),
]

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def inject(tmp_path_factory):
    """Return a function that runs a group of faults.py, and returns its counts of outcomes."""
    library = tmp_path_factory.mktemp("faults") / "failing_allocator.so"
    source = HERE / "failing_allocator.c"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source, "-ldl"], check=True)

    def run(group):
        preload = f"{library} {os.environ.get('LD_PRELOAD', '')}"
        process = python_process(
            HERE / "faults.py", group, LD_PRELOAD=preload, PYTHONMALLOC="malloc"
        )
        assert process.returncode == 0, process.stderr
        print(process.stdout)
        return ast.literal_eval(process.stdout)

    return run


@pytest.mark.parametrize("group", ["bookkeeping", "30", "100000"])
def test_each_allocation_fails_in_turn(inject, group):
    assert inject(group)["refused"] > 100


def test_each_thread_fails_to_start_in_turn(inject):
    assert list(inject("threads")) == [f"{count} workers" for count in range(4)]
