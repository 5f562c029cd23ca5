"""Builds the extension, with the kernels compiled once for each instruction set.

CC, CFLAGS and LDFLAGS work as usual, and CFLAGS has the last word. TENSOROPS_WERROR=1 makes
warnings errors. Objects are kept in build/objects, and only those that are out of date are compiled
again, unless build_ext is given --force.
"""

import hashlib
import os
import platform
import shlex
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import PlatformError

FLAGS = [
    "-std=c11",
    "-O3",
    "-g0",
    "-D_GNU_SOURCE",
    "-fvisibility=hidden",
    "-ffp-contract=off",  # kernels call fma by name, so that compilers agree
    "-fno-math-errno",
    "-fno-wrapv",  # Python passes on its own -fwrapv, which no code here needs
    "-fno-strict-aliasing",  # scratch and plans are bytes that are used as other types
    "-Wall",
    "-Wextra",
    "-Wno-missing-field-initializers",  # tables leave out what is zero
    *(["-Werror"] if os.environ.get("TENSOROPS_WERROR") == "1" else []),
]

# Kernels say themselves what to inline and unroll, so -O3 would only copy their loops.
KERNEL_FLAGS = ["-O2", "-ftree-vectorize", "-falign-loops=32"]

AVX2 = ["-mavx2", "-mfma", "-mf16c"]
AVX512 = [*AVX2, "-mbmi2", "-mavx512f", "-mavx512bw", "-mavx512dq", "-mavx512vl"]
TARGETS: dict[str, dict[str, list[str]]] = {
    "x86_64": {"baseline": [], "avx2": AVX2, "avx512": AVX512},
    "aarch64": {"baseline": [], "neon": []},
}
# Further flags, for the kernels whose file's name asks for them: see csrc/engine/variants.h.
EXTENSIONS: dict[str, dict[str, list[str]]] = {
    "dot": {
        "avx2": ["-mavxvnni"],
        "avx512": ["-mavx512vnni"],
        "neon": ["-march=armv8.2-a+dotprod"],
    },
    "bf16": {"avx512": ["-mavx512bf16"], "neon": ["-march=armv8.2-a+bf16"]},
}


class Unit(NamedTuple):
    """One compilation of a source file."""

    source: Path
    folder: str
    flags: list[str]


def architecture() -> str:
    name = sysconfig.get_platform()
    if name.startswith("macosx"):
        # A universal Python would compile for two architectures at once, but targets are of one.
        arch_flags = os.environ.setdefault("ARCHFLAGS", f"-arch {platform.machine()}")
        name = "macosx-" + "+".join(arch_flags.replace("-arch", "").split())
    system, _, machine = name.replace("arm64", "aarch64").partition("-")
    if system not in ("linux", "macosx") or machine not in TARGETS or sys.maxsize < 2**32:
        raise PlatformError(
            f"tensorops cannot be built for {name}. It needs a 64-bit Python on Linux or macOS, "
            "and one architecture: x86-64 or AArch64. On Windows, use WSL."
        )
    return machine


def sources(pattern: str) -> list[Path]:
    return sorted(Path("csrc").glob(pattern))


def variants(source: Path) -> Iterator[Unit]:
    """Yield each compilation of a kernel."""
    kind = source.suffixes[0].removeprefix(".")
    for target, flags in TARGETS[architecture()].items():
        if kind == "real":
            further = {f"{bits}_{target}": [f"-DREAL_BITS={bits}"] for bits in (32, 64)}
        else:
            further = {target: []}
        if target in EXTENSIONS.get(kind, {}):
            further[f"{kind}_{target}"] = [f"-DWITH_{kind.upper()}", *EXTENSIONS[kind][target]]
        for variant, more in further.items():
            names = [f"-DTARGET={target}", f"-DVARIANT={variant}"]
            yield Unit(source, variant, [*KERNEL_FLAGS, *names, *flags, *more])


def weight(kernel: Path) -> int:
    """Guess how slow a kernel is to compile, from its size and that of the headers beside it."""
    return sum(file.stat().st_size for file in (kernel, *kernel.parent.glob("*.h")))


def units() -> list[Unit]:
    """List every compilation, the slow ones first, so that the cores finish together."""
    kernels = sorted(sources("**/*.*.c"), key=weight, reverse=True)
    others = [Unit(source, "common", []) for source in sources("**/*.c") if source not in kernels]
    return [unit for source in kernels for unit in variants(source)] + others


class BuildPerTarget(build_ext):
    def initialize_options(self) -> None:
        super().initialize_options()
        # The default for an editable install is a temporary folder.
        tag = f"{sysconfig.get_platform()}-{sys.implementation.cache_tag}"
        self.build_temp = f"build/objects/{tag}"

    def run(self) -> None:
        architecture()  # refuse before setuptools looks for a compiler
        super().run()

    def describe_tools(self) -> list[object]:
        """Return what an object depends on besides its flags and the files of csrc.

        Versions stand for the other headers, since pip puts NumPy's in a new place for each build.
        """
        command = self.compiler.compiler_so
        version = subprocess.run([*command, "--version"], capture_output=True, check=False).stdout
        return [command, version, self.compiler.macros, sys.version, sys.abiflags, np.__version__]

    def build_extension(self, ext: Extension) -> None:
        tools = self.describe_tools()
        contents = {str(file): file.read_bytes() for file in sources("**/*.[ch]")}

        def fingerprint(flags: list[str], dependencies: Path) -> str:
            digest = hashlib.sha256(repr([tools, flags]).encode())
            for name in dependencies.read_text().split():
                digest.update(contents.get(name, b""))
            return digest.hexdigest()

        def compile_unit(unit: Unit) -> str:
            folder = Path(self.build_temp, unit.folder)
            built, dependencies, stamp = (
                folder / unit.source.with_suffix(suffix) for suffix in (".o", ".d", ".sha256")
            )
            flags = [*FLAGS, *unit.flags, "-MMD", *shlex.split(os.environ.get("CFLAGS", ""))]
            is_kept = not self.force and all(map(Path.exists, (built, dependencies, stamp)))
            if not is_kept or stamp.read_text() != fingerprint(flags, dependencies):
                stamp.unlink(missing_ok=True)  # the build may be interrupted
                self.compiler.compile(
                    [str(unit.source)],
                    output_dir=str(folder),
                    include_dirs=["csrc", np.get_include()],
                    extra_postargs=flags,
                )
                stamp.write_text(fingerprint(flags, dependencies))
            return str(built)

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = list(pool.map(compile_unit, units()))
        # The linker is skipped if its output is newer, though that may be of other objects.
        Path(self.get_ext_fullpath(ext.name)).unlink(missing_ok=True)
        self.compiler.link_shared_object(
            objects,
            self.get_ext_fullpath(ext.name),
            libraries=["m", "dl"],
            extra_postargs=["-pthread"],
        )


if __name__ == "__main__":
    core = Extension("tensorops._core", [str(source) for source in sources("**/*.c")])
    setup(ext_modules=[core], cmdclass={"build_ext": BuildPerTarget})
