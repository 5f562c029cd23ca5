"""Run clang-tidy, in parallel, on each C file in each of the ways that the build compiles it."""

import os
import platform
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[1]

COMMON_FLAGS = [
    "-std=c11",
    "-D_GNU_SOURCE",
    "-Icsrc",
    f"-isystem{sysconfig.get_path('include')}",
    f"-isystem{np.get_include()}",
]
AVX2 = ["-mavx2", "-mfma", "-mf16c"]
AVX512 = [*AVX2, "-mavx512f", "-mavx512bw", "-mavx512dq", "-mavx512vl"]
X86 = platform.machine() == "x86_64"
TARGETS = {"baseline": [], **({"avx2": AVX2, "avx512": AVX512} if X86 else {"neon": []})}


def compilations() -> Iterator[tuple[Path, list[str]]]:
    for path in sorted(ROOT.glob("csrc/**/*.c")):
        source = path.relative_to(ROOT)
        if not source.is_relative_to("csrc/kernels"):
            yield source, []
            continue
        widths = [["-DREAL_BITS=32"], ["-DREAL_BITS=64"]] if source.parent.name == "real" else [[]]
        for target, flags in TARGETS.items():
            for width in widths:
                yield source, [f"-DTARGET={target}", *width, *flags]


def tidy(compilation: tuple[Path, list[str]]) -> bool:
    source, flags = compilation
    command = ["clang-tidy", "--quiet", str(source), "--", *COMMON_FLAGS, *flags]
    process = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if process.returncode != 0:
        print(f"{' '.join(command)}\n{process.stdout}{process.stderr}", flush=True)
    return process.returncode == 0


def main() -> int:
    with ThreadPoolExecutor(os.cpu_count()) as executor:
        clean = list(executor.map(tidy, compilations()))
    print(f"clang-tidy: {sum(clean)} of {len(clean)} compilations are clean")
    return 0 if clean and all(clean) else 1


if __name__ == "__main__":
    sys.exit(main())
