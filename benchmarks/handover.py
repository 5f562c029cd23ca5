"""Hands large arrays to workers through a mapped file, so that none of them is copied."""

import mmap
import pickle
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar, cast

Value = TypeVar("Value")

_ALIGNMENT = 64


@dataclass(frozen=True)
class Parcel(Generic[Value]):
    """A pickle whose arrays lie in a file. They come back read-only."""

    pickled: bytes
    path: Path
    spans: list[slice]

    @classmethod
    def pack(cls, value: Value, path: Path) -> "Parcel[Value]":
        buffers: list[pickle.PickleBuffer] = []
        pickled = pickle.dumps(value, protocol=5, buffer_callback=buffers.append)
        spans = []
        with path.open("wb") as file:
            for buffer in buffers:
                file.write(bytes(-file.tell() % _ALIGNMENT))
                start = file.tell()
                spans.append(slice(start, start + file.write(buffer.raw())))
            file.write(b"\0")  # an empty file cannot be mapped
        return cls(pickled, path, spans)

    def open(self) -> Value:
        with self.path.open("rb") as file:
            memory = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        return cast(Value, pickle.loads(self.pickled, buffers=[memory[s] for s in self.spans]))
