"""MLIR's operations, from the generic syntax or from the custom ones of MLIR 22 and 24."""

import re
from dataclasses import dataclass, field
from itertools import islice

from tensorops._mlir.scanner import SUFFIX, WORD
from tensorops._mlir.terms import Elements, Location, Number, Signature, Term, TermParser, Type
from tensorops._tables import TOSA_TABLES
from tensorops._tosa.limits import MAX_OPERATORS

_VALUE = re.compile(rf"%({SUFFIX})")
_RESULT = re.compile(rf"%{SUFFIX}(?::[0-9]+)?")
_DEFINITION = re.compile(rf"%{SUFFIX}\s*+=")
_BLOCK = re.compile(rf"\^{SUFFIX}")
_VISIBILITY = re.compile(r"public|private|nested")
_TOSA_CONSTANTS = ("tosa.const", "tosa.const_shape")
_FRAME = 3  # statements around the operators: the module, the function and the return
_TOO_MANY = f"it has over {MAX_OPERATORS:,} operators, which is the limit"
_FULL_NAMES = {"module": "builtin.module", "return": "func.return"}


@dataclass
class Statement:
    """An operation as the generic syntax has it, or an argument of a block.

    `operand_types` has those that the text states, which are the first.
    """

    name: str
    position: int
    result: str | None = None
    operands: list[str] = field(default_factory=list)
    attributes: dict[str, Term] = field(default_factory=dict)
    operand_types: list[Type] = field(default_factory=list)
    result_types: list[Type] = field(default_factory=list)
    location: Location | None = None
    arguments: list["Statement"] = field(default_factory=list)  # of its region
    body: list["Statement"] = field(default_factory=list)


class Parser(TermParser):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.resources: dict[str, str] = {}  # hexadecimal digits, by name
        self._count = 0  # of statements
        self._custom_forms = {
            "builtin.module": self._module,
            "func.func": self._function,
            "func.return": self._return,
            "arith.constant": self._constant,
            "tensor.empty": self._empty,
            "tensor.dim": self._dim,
            "tensor.cast": self._cast,
            "linalg.fill": self._linalg,
            "linalg.softmax": self._linalg,
            "linalg.yield": self._return,
        } | dict.fromkeys([*TOSA_TABLES, *_TOSA_CONSTANTS], self._tosa)

    def file(self) -> list[Statement]:
        # Counting results is many times faster than parsing up to the limit.
        if excess := next(islice(_DEFINITION.finditer(self.text), MAX_OPERATORS, None), None):
            self.fail(_TOO_MANY, excess.start())
        statements = []
        while not self.at_end():
            if self.sees(("#", "!")):
                self.define_alias()
            elif self.accept("{-#"):
                self.separated(self._resource)
                self.expect("#-}")
            else:
                statements.append(self._statement())
        return statements

    def _resource(self) -> None:
        """One, or a group of them."""
        name = self.name()
        self.expect(":")
        if self.sees("{"):
            self.listed("{", self._resource)
        elif self.sees('"0x'):
            self.resources[name] = self.digits()
        else:
            self.term()

    def _statement(self) -> Statement:
        position, result = self.position, None
        if self.sees("%"):
            result = ", ".join(self.separated(lambda: self.take(_RESULT, "a result")))[1:]
            self.expect("=")
        self._count += 1
        if self._count > MAX_OPERATORS + _FRAME:
            self.fail(_TOO_MANY, position)
        is_generic = self.sees('"')
        name = self.name() if is_generic else self.take(WORD, "an operation of MLIR")
        statement = Statement(_FULL_NAMES.get(name, name), position, result)
        if statement.name not in self._custom_forms:
            self.fail(_refusal(name, is_first=self._count == 1), position)
        (self._generic if is_generic else self._custom_forms[statement.name])(statement)
        statement.location = self.location()
        return statement

    def _value(self) -> str:
        return self.take(_VALUE, "a value, such as %0")[1:]

    def _add_attributes(self, statement: Statement, entries: dict[str, Term]) -> None:
        for name in statement.attributes.keys() & entries.keys():
            self.fail(f"the attribute {name!r} is given twice", statement.position)
        statement.attributes |= entries

    def _ending(self, statement: Statement) -> None:
        self._add_attributes(statement, self.dictionary())
        self.expect(":")
        statement.operand_types, statement.result_types = self.signature()
        if len(statement.operand_types) != len(statement.operands):
            self.fail(f"{statement.name} needs one type for each operand", statement.position)

    def _generic(self, statement: Statement) -> None:
        statement.operands = self.listed("(", self._value)
        if self.accept("<"):
            statement.attributes = self.dictionary()
            self.expect(">")
        if self.accept("("):
            self._region(statement)
            self.expect(")")
        self._ending(statement)

    def _region(self, statement: Statement) -> None:
        self.expect("{")
        if self.match(_BLOCK):
            if self.sees("("):
                statement.arguments = self.listed("(", self._argument)
            self.expect(":")
        with self.nested():
            while not self.accept("}"):
                statement.body.append(self._statement())

    def _argument(self) -> Statement:
        argument = Statement("the input", self.position, self._value())
        self.expect(":")
        argument.result_types = [self._annotated_type()]
        argument.location = self.location()
        return argument

    def _annotated_type(self) -> Type:
        found = self.type()
        self.dictionary()
        return found

    def _module(self, statement: Statement) -> None:
        if self.accept("@"):
            self.name()
        if self.accept("attributes"):
            self.dictionary()
        self._region(statement)

    def _function(self, statement: Statement) -> None:
        self.match(_VISIBILITY)
        self.expect("@")
        statement.attributes["sym_name"] = self.name()
        statement.arguments = self.listed("(", self._argument)
        results = []
        if self.accept("->"):
            results = self.listed("(", self._annotated_type) if self.sees("(") else [self.type()]
        types = [each.result_types[0] for each in statement.arguments]
        statement.attributes["function_type"] = Signature(types, results)
        if self.accept("attributes"):
            self.dictionary()
        self._region(statement)

    def _typed_values(self, statement: Statement) -> None:
        statement.operands += self.separated(self._value)
        self.expect(":")
        statement.operand_types += self.separated(self.type)

    def _return(self, statement: Statement) -> None:
        if self.sees("%"):
            self._typed_values(statement)

    def _tosa(self, statement: Statement) -> None:
        """MLIR 22 has the attributes in a dictionary, and 24 as name(value) or name<WORD>."""
        if self.sees("%"):
            statement.operands = self.separated(self._value)
        while keyword := self.match(WORD):
            closer = ">" if self.sees("<") else ")"
            self.expect("<" if closer == ">" else "(")
            self._add_attributes(statement, {keyword[0]: self.term()})
            self.expect(closer)
        self._ending(statement)

    def _constant(self, statement: Statement) -> None:
        self.dictionary()
        statement.attributes["value"] = value = self.term()
        stated = value.type if isinstance(value, Elements | Number) else None
        statement.result_types = [stated or Type("i1" if isinstance(value, bool) else "i64")]

    def _empty(self, statement: Statement) -> None:
        statement.operands = self.listed("(", self._value)
        self.expect(":")
        statement.result_types = [self.type()]

    def _dim(self, statement: Statement) -> None:
        self._typed_values(statement)
        statement.result_types = [Type("index")]

    def _cast(self, statement: Statement) -> None:
        self._typed_values(statement)
        self.expect("to")
        statement.result_types = [self.type()]

    def _linalg(self, statement: Statement) -> None:
        statement.attributes = self.dictionary()
        if self.accept("dimension"):
            self.expect("(")
            self._add_attributes(statement, {"dimension": self.term()})
            self.expect(")")
        for keyword in "ins", "outs":
            self.expect(keyword)
            self.expect("(")
            self._typed_values(statement)
            self.expect(")")
        self.expect("->")
        statement.result_types = [self.type()]


def _refusal(name: str, *, is_first: bool) -> str:
    if name.startswith("tosa."):
        return f"{name} is out of scope, or is not in TOSA 1.0; export the model without it"
    if "." in name:
        return f"{name[:80]} is not a TOSA operator; lower the model to TOSA first"
    cause = f"{name[:80]!r} is not an operation"
    return f"it is neither a TOSA flatbuffer nor MLIR text, as {cause}" if is_first else cause
