"""The floor of a case: the time it takes just to read and write its bytes, in touched memory."""

import ctypes
import enum
import functools
import itertools
import os
import platform
import shlex
import string
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks.operand import Array
from benchmarks.problem import Problem
from benchmarks.way import Way

_LINE_BYTES = 64
# Streaming stores like to be finely mixed with the reads; caches like long loops.
_PIECE_LINES = (2, 32, 1024)
# Only between these sizes is it open whether one thread or all are faster.
_ALONE_BYTES, _SHARED_BYTES = 1 << 13, 1 << 22


class _Access(enum.IntEnum):
    READ = 0
    WRITE = 1
    WRITE_STREAMING = 2
    UPDATE = 3


class _Stream(ctypes.Structure):
    _fields_ = (("data", ctypes.c_void_p), ("lines", ctypes.c_size_t), ("access", ctypes.c_int))


def ways(problem: Problem, threads: int) -> Iterator[Way]:
    # A view counts as the array it is cut from: these skip too little to skip a cache line.
    sizes: Counter[tuple[str, _Access]] = Counter()
    for name, operand in problem.inputs.items():
        access = _Access.UPDATE if operand.updated else _Access.READ
        sizes[name.rstrip(string.digits), access] += operand.stored.nbytes  # var0, var1: one stream
    inputs = [(_touched(size), access) for (_, access), size in sizes.items()]
    variants = {"in place": inputs}
    if problem.new_bytes:
        result = _touched(problem.new_bytes)
        variants = {
            "ordinary stores": [*inputs, (result, _Access.WRITE)],
            "streaming stores": [*inputs, (result, _Access.WRITE_STREAMING)],
        }
    size = sum(sizes.values()) + problem.new_bytes
    teams = [1] if size < _ALONE_BYTES else [threads] if size > _SHARED_BYTES else {1, threads}
    for team, stores, piece in itertools.product(teams, variants, _PIECE_LINES):
        name = f"{stores}, threads={team}, {piece} lines at a time"
        yield Way(name, functools.partial(_seconds, variants[stores], piece, team))


def _seconds(buffers: Sequence[tuple[Array, _Access]], piece: int, team: int, passes: int) -> float:
    streams = (_Stream * len(buffers))(
        *(
            _Stream(array.ctypes.data, array.size // _LINE_BYTES, access)
            for array, access in buffers
        )
    )
    seconds: float = _library().floor_seconds(streams, len(streams), piece, team, passes)
    if seconds < 0:
        raise OSError(f"could not start {team} threads")
    return seconds


def _touched(size: int) -> Array:
    """Whole, aligned cache lines that cover `size` bytes."""
    size += -size % _LINE_BYTES
    memory = np.ones(size + _LINE_BYTES, np.uint8)
    start = -memory.ctypes.data % _LINE_BYTES
    return memory[start : start + size]


@functools.cache
def _library() -> ctypes.CDLL:
    compiler = shlex.split(os.environ.get("CC", "cc"))
    native = "-march=native" if platform.machine() == "x86_64" else "-mcpu=native"
    flags = ["-std=c11", "-O3", native, "-pthread", "-shared", "-fPIC"]
    with tempfile.TemporaryDirectory() as directory:
        binary = Path(directory, "floor.so")
        subprocess.run(
            [*compiler, *flags, Path(__file__).with_suffix(".c"), "-o", binary], check=True
        )
        library = ctypes.CDLL(str(binary))
    library.floor_seconds.argtypes = [ctypes.POINTER(_Stream), *[ctypes.c_size_t] * 4]
    library.floor_seconds.restype = ctypes.c_double
    return library
