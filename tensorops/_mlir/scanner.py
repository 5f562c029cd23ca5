"""The tokens of MLIR text, and where in it something is."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import NoReturn, TypeVar

import numpy as np
from numpy.typing import NDArray

from tensorops._tosa.limits import MAX_NESTING

T = TypeVar("T")

WORD = re.compile(r"[A-Za-z_][A-Za-z0-9_$.]*")
SUFFIX = r"[A-Za-z0-9_$.-]++"  # of a name after its %, ^, #, ! or @
COMMENT = r"//[^\n\r]*+"

_BLANKS = re.compile(rf"\s*+(?:{COMMENT}\s*+)*")
_PLAIN = re.compile(r"""(?:->|>=|[^"()\[\]{}<>/-]++|-|/(?!/))*""")
_STRING = re.compile(r'"((?:[^"\\\n]++|\\(?:[0-9A-Fa-f]{2}|["\\nt]))*)"')
_ESCAPE = re.compile(rb"\\([0-9A-Fa-f]{2}|.)")
_ESCAPED = {b"n": b"\n", b"t": b"\t", b'"': b'"', b"\\": b"\\"}
_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
_NEXT = re.compile(r"\S{1,24}")


def _unescape(escape: re.Match[bytes]) -> bytes:
    return _ESCAPED.get(escape[1]) or bytes([int(escape[1], 16)])


class Scanner:
    """`position` is always that of a token, or the end."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._depth = 0
        self._go_to(0)

    @cached_property
    def _line_ends(self) -> NDArray[np.intp]:
        characters = np.frombuffer(self.text.encode("ascii", "replace"), np.uint8)
        return np.flatnonzero(characters == ord("\n"))

    def where(self, position: int) -> str:
        line = int(self._line_ends.searchsorted(position))
        column = position - (int(self._line_ends[line - 1]) if line else -1)
        return f"line {line + 1}, column {column}"

    def fail(self, message: str, position: int | None = None) -> NoReturn:
        raise ValueError(
            f"{self.where(self.position if position is None else position)}: {message}"
        ) from None

    def fail_expecting(self, wanted: str) -> NoReturn:
        if found := _NEXT.match(self.text, self.position):
            self.fail(f"expected {wanted}, but found {found[0]!r}")
        self.fail(f"expected {wanted}, but the text ends; it may have been cut short")

    def _go_to(self, position: int) -> None:
        blanks = _BLANKS.match(self.text, position)
        assert blanks  # as they may be none
        self.position = blanks.end()

    def at_end(self) -> bool:
        return self.position == len(self.text)

    def sees(self, token: str | tuple[str, ...]) -> bool:
        return self.text.startswith(token, self.position)

    def accept(self, token: str) -> bool:
        if is_there := self.text.startswith(token, self.position):
            self._go_to(self.position + len(token))
        return is_there

    def expect(self, token: str) -> None:
        if not self.accept(token):
            self.fail_expecting(repr(token))

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.position):
            self._go_to(found.end())
        return found

    def take(self, pattern: re.Pattern[str], wanted: str) -> str:
        return (self.match(pattern) or self.fail_expecting(wanted))[0]

    def string(self) -> str | bytes:
        """Bytes, if it is not UTF-8."""
        found = self.match(_STRING) or self.fail_expecting("a string, closed on its line")
        if "\\" not in found[1]:
            return found[1]
        data = _ESCAPE.sub(_unescape, found[1].encode())
        try:
            return data.decode()
        except UnicodeDecodeError:
            return data

    def name(self) -> str:
        """A word or a string."""
        if not self.sees('"'):
            return self.take(WORD, "a name")
        name = self.string()
        return name if isinstance(name, str) else name.decode(errors="backslashreplace")

    def digits(self) -> str:
        """Those of a hexadecimal string. They are the bulk of a file, so no pattern scans them."""
        if not self.sees('"0x'):
            self.fail_expecting("a hexadecimal string")
        start = self.position + len('"0x')
        if (end := self.text.find('"', start)) < 0:
            self.fail("this string is never closed; the text may have been cut short")
        self._go_to(end + 1)
        return self.text[start:end]

    @contextmanager
    def nested(self) -> Iterator[None]:
        self._depth += 1
        if self._depth > MAX_NESTING:
            self.fail(f"it nests more than {MAX_NESTING} deep, which is the limit")
        yield
        self._depth -= 1

    def listed(self, opener: str, item: Callable[[], T]) -> list[T]:
        """Items in brackets, with commas between them."""
        self.expect(opener)
        if self.accept(_CLOSERS[opener]):
            return []
        with self.nested():
            items = self.separated(item)
        if not self.accept(_CLOSERS[opener]):
            self.fail_expecting(f"',' or {_CLOSERS[opener]!r}")
        return items

    def separated(self, item: Callable[[], T]) -> list[T]:
        items = [item()]
        while self.accept(","):
            items.append(item())
        return items

    def skip_brackets(self) -> str:
        """Pass the bracket that opens here, whatever it holds. Return that."""
        start, closer = self.position, _CLOSERS[self.text[self.position]]
        self._go_to(start + 1)
        with self.nested():
            while not self.sees(closer):
                if self.sees('"'):
                    self.string()
                elif self.sees(tuple(_CLOSERS)):
                    self.skip_brackets()
                elif not self.take(_PLAIN, repr(closer)):
                    self.fail_expecting(repr(closer))
        inside = self.text[start + 1 : self.position]
        self.expect(closer)
        return inside.strip()
