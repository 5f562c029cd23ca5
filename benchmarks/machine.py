"""The hardware that a run was made on."""

import os
import platform
import re
import subprocess
import sys
from pathlib import Path


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def describe() -> str:
    return f"{_processor()}, {cores()} cores, {platform.system()} {platform.machine()}"


def _processor() -> str:
    if sys.platform == "darwin":
        return subprocess.getoutput("sysctl -n machdep.cpu.brand_string")
    fields = dict(re.findall(r"^(.+?)\s*: (.+)$", Path("/proc/cpuinfo").read_text(), re.MULTILINE))
    if "model name" not in fields:  # Arm gives only part numbers
        return f"CPU part {fields.get('CPU part', 'unknown')}"
    # Virtual machines often hide all of the name but the brand.
    return f"{fields['model name']} (family {fields.get('cpu family', 'unknown')})"
