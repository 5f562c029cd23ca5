"""The choice of instruction set."""

import platform
import re
from pathlib import Path

import pytest

import tensorops as to
from support.helpers import output_of, python_process
from tensorops import _core

ALL_TARGETS = ["baseline", "avx2", "avx512", "neon"]
REPORT = "import tensorops; print(tensorops._core.target())"
CPUINFO = Path("/proc/cpuinfo")


def test_targets_run_from_baseline_to_best():
    assert _core.targets()[0] == "baseline"
    assert list(_core.targets()) == sorted(_core.targets(), key=ALL_TARGETS.index)


@pytest.mark.skipif(platform.machine() != "x86_64" or not CPUINFO.exists(), reason="x86-64 Linux")
def test_targets_are_those_that_the_system_reports():
    flags = set(re.search(r"^flags.*", CPUINFO.read_text(), re.MULTILINE)[0].split())
    assert ("avx2" in _core.targets()) == (flags >= {"avx2", "fma", "f16c"})
    avx512 = {"avx512f", "avx512bw", "avx512dq", "avx512vl"}
    assert ("avx512" in _core.targets()) == (flags >= avx512)


def test_import_picks_the_best():
    assert output_of(REPORT) == _core.targets()[-1]


@pytest.mark.parametrize("name", _core.targets())
def test_environment_overrides(name):
    assert output_of(REPORT, TENSOROPS_ISA=name) == name


@pytest.mark.parametrize("name", ["nonsense", *sorted(set(ALL_TARGETS) - set(_core.targets()))])
def test_target_that_cannot_run_is_refused(name):
    error = python_process("-P", "-c", REPORT, TENSOROPS_ISA=name).stderr.splitlines()[-1]
    assert error.startswith("ImportError")
    assert "TENSOROPS_ISA" in error
    assert name in error
    with pytest.raises(ValueError, match=name):
        _core.select_target(name)


def test_show_config_prints_the_choice(target, capsys):
    assert _core.target() == target
    to.show_config()
    assert target in capsys.readouterr().out
