"""MLIR's types, attributes and locations, parsed but not yet given a meaning.

Those of other dialects are passed over, so that what a converter notes on a module does no harm.
"""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tensorops._mlir.scanner import COMMENT, SUFFIX, WORD, Scanner
from tensorops._mlir.syntax import tensor_type
from tensorops._tosa.program import Dims

NUMBER = re.compile(r"-?(?:0x[0-9A-Fa-f]+|[0-9]+(?:\.[0-9]*(?:[eE][-+]?[0-9]+)?)?)")

_ALIAS = re.compile(rf"[#!]{SUFFIX}")
_SYMBOL = re.compile(rf'(?:(?:::)?@(?:{SUFFIX}|"[^"\n]*+"))+')
_EXTENT = re.compile(r"([0-9]{1,18}|\?)\s*x")
_LISTED = re.compile(rf"(?:[^>/]++|{COMMENT})*")
_LOCATION = re.compile(r"loc\s*(?=\()")
_FILE_POSITION = re.compile(r":\s*+[0-9]++(?:\s*+(?::|to\s*+:?)\s*+[0-9]++)*")
_STORAGE = re.compile(r"!quant\.uniform<([iu])([0-9]+)")
_MAX_RANK = 32  # that every NumPy holds


class Type(NamedTuple):
    """A tensor's `name` is its elements'. Any other type has no `dims`."""

    name: str
    dims: Dims | None = None

    def __str__(self) -> str:
        return self.name if self.dims is None else tensor_type(self.dims, self.name)


class Signature(NamedTuple):
    operands: list[Type]
    results: list[Type]


class Number(NamedTuple):
    text: str
    type: Type | None


@dataclass(frozen=True, eq=False)
class Elements:
    """`text` is the digits, the list or the resource's name."""

    form: Literal["hexadecimal", "listed", "resource"]
    text: str
    type: Type


class Integers(NamedTuple):
    """An array<...>."""

    items: list["Term"]


class Tagged(NamedTuple):
    """As #tosa.nan_mode<IGNORE>."""

    tag: str
    body: str


class Location(NamedTuple):
    """`name` is the first that it holds. An `alias` may be defined further on."""

    name: str | None = None
    alias: str | None = None


# A bare word, such as an enum's or `unit`, is a Type.
Term = (
    bool
    | str
    | bytes
    | Type
    | Signature
    | Number
    | Elements
    | Integers
    | Tagged
    | Location
    | list["Term"]
    | dict[str, "Term"]
)
UNIT = Type("unit")


class TermParser(Scanner):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.aliases: dict[str, Term] = {}

    def define_alias(self) -> None:
        name = self.take(_ALIAS, "an alias")
        self.expect("=")
        self.aliases[name] = self.term()

    def term(self) -> Term:
        if self.sees('"'):
            return self.string()
        if self.sees("["):
            return self.listed("[", self.term)
        if self.sees("{"):
            return self.dictionary()
        if self.sees("("):
            return self.signature()
        if self.sees(("#", "!")):
            return self._alias_or_tagged()
        if self.sees("@"):
            return self.take(_SYMBOL, "a symbol")
        if number := self.match(NUMBER):
            return Number(number[0], self.type() if self.accept(":") else None)
        if location := self.location():
            return location
        return self._term_after(self.take(WORD, "a type or an attribute"))

    def _term_after(self, word: str) -> Term:
        match word:
            case "true" | "false":
                return word == "true"
            case "tensor":
                return self._tensor()
            case "dense" | "dense_resource":
                return self._elements(word)
            case "array":
                self.expect("<")
                with self.nested():
                    self.type()
                    items = self.separated(self.term) if self.accept(":") else []
                self.expect(">")
                return Integers(items)
        return Type(f"{word}<{self.skip_brackets()}>" if self.sees("<") else word)

    def _alias_or_tagged(self) -> Term:
        position, name = self.position, self.take(_ALIAS, "a name")
        if self.sees("<"):
            body = self.skip_brackets()
            return Type(f"{name}<{body}>") if name[0] == "!" else Tagged(name, body)
        if "." in name:  # which only a dialect's have
            return Type(name)
        if name not in self.aliases:
            self.fail(f"the alias {name} is not defined", position)
        return self.aliases[name]

    def dictionary(self) -> dict[str, Term]:
        """Empty, if none opens here."""
        entries: dict[str, Term] = {}

        def add_entry() -> None:
            position, key = self.position, self.name()
            if key in entries:
                self.fail(f"the attribute {key!r} is given twice", position)
            entries[key] = self.term() if self.accept("=") else UNIT

        if self.sees("{"):
            self.listed("{", add_entry)
        return entries

    def type(self) -> Type:
        position = self.position
        with self.nested():
            term = self.term()
        return term if isinstance(term, Type) else self.fail("expected a type", position)

    def signature(self) -> Signature:
        operands = self.listed("(", self.type)
        self.expect("->")
        return Signature(operands, self.listed("(", self.type) if self.sees("(") else [self.type()])

    def _tensor(self) -> Type:
        self.expect("<")
        if self.sees("*"):
            self.fail("a tensor has no rank; `mlir-opt --tosa-infer-shapes` may find it")
        dims: list[int | None] = []
        while extent := self.match(_EXTENT):
            dims.append(None if extent[1] == "?" else int(extent[1]))
            if len(dims) > _MAX_RANK:
                self.fail(f"a tensor has a rank over {_MAX_RANK}, which is the limit")
        element, inner_dims = self.type()
        if inner_dims is not None:
            self.fail("a tensor's elements cannot be tensors")
        self.expect(">")
        if storage := _STORAGE.match(element):  # TOSA sees only a quantized type's integers
            element = f"{'ui' if storage[1] == 'u' else 'i'}{storage[2]}"
        return Type(element, tuple(dims))

    def _elements(self, word: str) -> Elements:
        self.expect("<")
        form: Literal["hexadecimal", "listed", "resource"]
        if word == "dense_resource":
            form, text = "resource", self.name()
        elif self.sees('"0x'):
            form, text = "hexadecimal", self.digits()
        else:
            form, text = "listed", self.take(_LISTED, "elements")
        self.expect(">")
        self.expect(":")
        return Elements(form, text, self.type())

    def location(self) -> Location | None:
        return self._sole_location() if self.match(_LOCATION) else None

    def _sole_location(self) -> Location:
        position, found = self.position, self.listed("(", self._place)
        return found[0] if len(found) == 1 else self.fail("expected one location", position)

    def _place(self) -> Location:
        if self.sees("#"):
            return self.resolved(Location(alias=self.take(_ALIAS, "an alias")))
        if self.sees('"'):
            name = self.name()
            if self.match(_FILE_POSITION):
                return Location()
            if self.sees("("):
                self._sole_location()
            return Location(name)
        if self.accept("fused"):
            if self.sees("<"):
                self.skip_brackets()
            parts = self.listed("[", self._place)
            return next((each for each in parts if each.name or each.alias), Location())
        if self.accept("callsite"):
            self.expect("(")
            with self.nested():
                callee = self._place()
                self.expect("at")
                self._place()
            self.expect(")")
            return callee
        return Location() if self.accept("unknown") else self.fail_expecting("a location")

    def resolved(self, location: Location) -> Location:
        """What its alias stands for, if that has been defined."""
        defined = self.aliases.get(location.alias or "")
        return defined if isinstance(defined, Location) else location
