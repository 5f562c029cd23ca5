"""Run clang-tidy, in parallel, on each C file in each of the ways that the build compiles it."""

import os
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from setup import FLAGS, Unit, units

INCLUDES = ["-Icsrc", f"-isystem{sysconfig.get_path('include')}", f"-isystem{np.get_include()}"]


def tidy(unit: Unit) -> bool:
    command = ["clang-tidy", "--quiet", str(unit.source), "--", *FLAGS, *INCLUDES, *unit.flags]
    process = subprocess.run(command, capture_output=True, text=True, check=False)
    if process.returncode != 0:
        print(f"{unit.source} ({unit.folder})\n{process.stdout}{process.stderr}", flush=True)
    return process.returncode == 0


def main() -> int:
    with ThreadPoolExecutor(os.cpu_count()) as executor:
        clean = list(executor.map(tidy, units()))
    print(f"clang-tidy: {sum(clean)} of {len(clean)} compilations are clean")
    return 0 if clean and all(clean) else 1


if __name__ == "__main__":
    sys.exit(main())
