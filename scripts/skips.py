"""A pytest plugin that lists the tests that were skipped for want of something installable."""

import platform
import re
from pathlib import Path

import pytest

# Reasons that no installation removes: the case, the machine, or that .ci/full runs the test.
UNAVOIDABLE = ["bfloat16 has only the native byte order", "TENSOROPS_TEST_(HUGE|LONG)"]
if platform.machine() != "x86_64":
    UNAVOIDABLE += ["x86-64"]


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--list-skips", type=Path, help="the file to write avoidable skips to")


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    reasons = {each.nodeid: each.longrepr[2] for each in terminalreporter.getreports("skipped")}
    lines = [
        f"{test}: {reason.splitlines()[0]}\n"
        for test, reason in reasons.items()
        if not re.search("|".join(UNAVOIDABLE), reason)
    ]
    terminalreporter.config.getoption("--list-skips").write_text("".join(lines), encoding="utf-8")
