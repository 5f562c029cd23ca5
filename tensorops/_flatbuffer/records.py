"""The tables of a flatbuffer that may be cut or forged."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from flatbuffers import number_types
from flatbuffers.table import Table
from numpy.typing import NDArray

_OFFSET_BYTES = 4
_MOST_REUSE = 16


class _DamageError(Exception):
    """An offset or a length that no writer gives."""


class _Allowance:
    """Offsets can lead to the same bytes again and again, so a small file could take hours."""

    def __init__(self, file_bytes: int) -> None:
        self.left = _MOST_REUSE * file_bytes

    def spend(self, count: int) -> None:
        self.left -= count
        if self.left < 0:
            raise _DamageError


class Record:
    """One table. An absent field reads as 0, or as empty."""

    def __init__(self, content: bytes, position: int, allowance: _Allowance) -> None:
        self._table = Table(content, position)
        self._content = content
        self._allowance = allowance

    def _offset(self, field: int) -> int:
        return int(self._table.Offset(4 + 2 * field))

    def has(self, field: int) -> bool:
        return self._offset(field) != 0

    def number(self, field: int, kind: Any = number_types.Uint32Flags, absent: int = 0) -> int:
        offset = self._offset(field)
        return int(self._table.Get(kind, self._table.Pos + offset)) if offset else absent

    def flag(self, field: int) -> bool:
        return bool(self.number(field, number_types.Uint8Flags))

    def array(self, field: int, dtype: str) -> NDArray[Any]:
        """A view of the file."""
        if not (offset := self._offset(field)):
            return np.empty(0, dtype)
        return self._view(self._table.Vector(offset), self._table.VectorLen(offset), dtype)

    def _view(self, start: int, count: int, dtype: str) -> NDArray[Any]:
        if start + count * np.dtype(dtype).itemsize > len(self._content):
            raise _DamageError
        return np.frombuffer(self._content, dtype, count, start)

    def ints(self, field: int) -> list[int]:
        entries = self.array(field, "<i4")
        self._allowance.spend(entries.nbytes)
        return list(entries.tolist())

    def _text_at(self, place: int) -> str:
        start = self._table.Indirect(place)
        length = self._table.Get(number_types.Uint32Flags, start)
        self._allowance.spend(length)
        return self._view(start + _OFFSET_BYTES, length, "u1").tobytes().decode(errors="replace")

    def _record_at(self, place: int) -> "Record":
        return Record(self._content, self._table.Indirect(place), self._allowance)

    def _places(self, field: int) -> range:
        """Where each offset of a vector of them is."""
        size = self.array(field, "<u4").nbytes
        self._allowance.spend(size)
        start = self._table.Vector(self._offset(field)) if size else 0
        return range(start, start + size, _OFFSET_BYTES)

    def count(self, field: int) -> int:
        return len(self.array(field, "<u4"))

    def text(self, field: int) -> str:
        offset = self._offset(field)
        return self._text_at(self._table.Pos + offset) if offset else ""

    def texts(self, field: int) -> list[str]:
        return [self._text_at(place) for place in self._places(field)]

    def record(self, field: int) -> "Record | None":
        offset = self._offset(field)
        return self._record_at(self._table.Pos + offset) if offset else None

    def records(self, field: int) -> Iterator["Record"]:
        return map(self._record_at, self._places(field))

    def bytes_at(self, start: int, count: int) -> NDArray[np.uint8]:
        """For data that follows the flatbuffer proper."""
        return self._view(start, count, "u1")


@contextmanager
def root_of(content: bytes) -> Iterator[Record]:
    """While it is open, damage raises ValueError."""
    try:
        yield Record(content, int.from_bytes(content[:4], "little"), _Allowance(len(content)))
    except (_DamageError, struct.error, TypeError):  # the last is flatbuffers' for a bad offset
        raise ValueError(
            f"it is a TOSA flatbuffer that is cut or damaged: its offsets do not fit its "
            f"{len(content):,} bytes; copy or convert it again"
        ) from None
