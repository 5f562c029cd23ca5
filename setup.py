"""Builds the extension, with the kernels compiled once for each instruction set."""

import os
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

FLAGS = [
    "-std=c11",
    "-O3",
    "-g0",
    "-D_GNU_SOURCE",
    "-fvisibility=hidden",
    "-ffp-contract=off",  # kernels call fma by name, so that compilers agree
    "-fno-math-errno",
    "-fno-strict-aliasing",  # scratch and plans are bytes that are used as other types
    "-Wall",
    "-Wextra",
    "-Wno-missing-field-initializers",  # tables leave out what is zero
    *(["-Werror"] if os.environ.get("TENSOROPS_WERROR") == "1" else []),
]

AVX2 = ["-mavx2", "-mfma", "-mf16c"]
AVX512 = [*AVX2, "-mbmi2", "-mavx512f", "-mavx512bw", "-mavx512dq", "-mavx512vl"]
X86_TARGETS = {"baseline": [], "avx2": AVX2, "avx512": AVX512}
ARM_TARGETS: dict[str, list[str]] = {"baseline": [], "neon": []}


class Unit(NamedTuple):
    """One compilation of a source file."""

    source: Path
    folder: str
    flags: list[str]


def kernel_units() -> list[Unit]:
    machine = os.environ.get("ARCHFLAGS") or sysconfig.get_platform()
    units = []
    for target, flags in (X86_TARGETS if "x86_64" in machine else ARM_TARGETS).items():
        common = [f"-DTARGET={target}", *flags]
        units += [Unit(source, target, common) for source in Path("csrc/kernels").glob("*.c")]
        units += [
            Unit(source, f"{target}_{bits}", [*common, f"-DREAL_BITS={bits}"])
            for source in Path("csrc/kernels/real").glob("*.c")
            for bits in (32, 64)
        ]
    return units


class BuildPerTarget(build_ext):
    def build_extension(self, ext: Extension) -> None:
        def compile_unit(unit: Unit) -> str:
            [built] = self.compiler.compile(
                [str(unit.source)],
                output_dir=str(Path(self.build_temp, unit.folder)),
                include_dirs=["csrc", np.get_include()],
                extra_postargs=[*FLAGS, *unit.flags, *os.environ.get("CFLAGS", "").split()],
            )
            return built

        units = sorted(kernel_units()) + [Unit(Path(s), "common", []) for s in ext.sources]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = list(pool.map(compile_unit, units))
        self.compiler.link_shared_object(
            objects, self.get_ext_fullpath(ext.name), libraries=["m"], extra_postargs=["-pthread"]
        )


SOURCES = [
    str(source)
    for folder in ("runtime", "ops", "python")
    for source in sorted(Path("csrc", folder).glob("*.c"))
]

if __name__ == "__main__":
    setup(
        ext_modules=[Extension("tensorops._core", SOURCES)], cmdclass={"build_ext": BuildPerTarget}
    )
