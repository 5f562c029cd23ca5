"""The registry of samples: one entry for each operation, which gives it all the generic tests.

To add an operation, write its reference in families/<family>/reference.py, with the function's
parameter names, and put an `Entry` (see entries.py) in the ENTRIES of samples.py beside it:

    "add": elementwise(reference.add),
    "concat": Entry(reference.concat, _concat, fields={"axis": 1}, variants=[{"axis": 1}]),

A new family needs only that folder, with an empty __init__.py. All that the extension's tables
tell, such as types, fields and dtypes, is read from them.
"""

import importlib
from dataclasses import dataclass
from functools import cached_property

import numpy as np

import tensorops as to
from support.entries import SHAPE, Entry, sample_array
from support.helpers import FLOATS, INTEGERS, TABLES, TESTS, exported, with_fields
from support.problems import Problem

ENTRIES = {
    name: entry
    for path in sorted(TESTS.glob("families/*/samples.py"))
    for name, entry in importlib.import_module(
        f"families.{path.parent.name}.samples"
    ).ENTRIES.items()
}


def _dtypes(field):
    return [np.dtype(name) for name in field["dtypes"]] or [*FLOATS, *INTEGERS, np.dtype(bool)]


def _guess(field, seed):
    """Return a valid value for a field, or None if its kind does not suggest one."""
    dtypes = _dtypes(field)
    dtype = np.dtype(np.float32) if np.float32 in dtypes else dtypes[0]
    match field["kind"]:
        case "tensor" if field["role"] == "destination":
            return to.empty(SHAPE, dtype)
        case "tensor":
            return sample_array(seed).astype(dtype)
        case "tensors":
            return [sample_array(seed + index).astype(dtype) for index in range(2)]
        case "type" | "dtype":
            return dtype
        case "type_list":
            return [dtype]
        case "bool":
            return True
        case "choice":
            return field["choices"][0]
    return None


@dataclass(frozen=True, eq=False, repr=False)
class Sample:
    """An operation's entry, joined with its table."""

    name: str  # of the function
    entry: Entry

    @property
    def table(self):
        return TABLES[self.name]

    @property
    def op_type(self):
        return self.table["op_type"]

    @property
    def builder_type(self):
        return exported(self.name, "builder")

    @property
    def operation_type(self):
        return exported(self.name, "operation")

    @property
    def operand_fields(self):
        """The names of the required fields that take arrays or numbers."""
        fields = self._fields("required")
        return tuple(each["name"] for each in fields if each["role"] not in ("attribute", "result"))

    @property
    def operands(self):
        """The names of a complete operation's Inputs, of which a list has one for each item."""
        values = self._values("required")
        return tuple(
            name
            for name in self.operand_fields
            for _ in range(len(values[name]) if isinstance(values[name], list) else 1)
        )

    @cached_property
    def dtypes(self):
        """Those of the first operand."""
        return _dtypes(self._field(self.operand_fields[0]))

    @property
    def repeatable(self):
        """Values for the attributes that may be set again."""
        return {
            name: value
            for name, value in self._values("repeatable").items()
            if self._field(name)["role"] == "attribute" and value is not None
        }

    def arguments(self):
        """Return those of the builder's constructor."""
        return tuple(self._values("subject").values())

    def required(self):
        """Return values for the required setters, in declared order and with new arrays."""
        values = self._values("required")
        return {name: values[name] for name in values if name not in self._values("subject")}

    def empty(self):
        return self.builder_type(*self.arguments())

    def complete(self, **changes):
        return with_fields(self.empty(), **self.required() | changes)

    def draw(self, random, size):
        """Return a random valid call on about `size` elements."""
        args, options = self.entry.draw(random, size, random.choice(self.dtypes))
        return Problem(self.name, self.entry.reference, args, options)

    def _field(self, name):
        return next(each for each in self.table["fields"] if each["name"] == name)

    def _fields(self, flag):
        return [each for each in self.table["fields"] if flag in each["flags"]]

    def _values(self, flag):
        values, seed = {}, 0
        for field in self._fields(flag):
            value = self.entry.fields.get(field["name"])
            value = _guess(field, seed) if value is None else value
            values[field["name"]] = value.copy() if isinstance(value, np.ndarray) else value
            seed += field["kind"] == "tensor"
        return values


@dataclass(frozen=True, eq=False)
class Variant:
    """A call that is made from one array of rank 4."""

    sample: Sample
    options: dict

    def __str__(self):
        return f"{self.name}-{self.sample.entry.variants.index(self.options)}"

    @property
    def name(self):
        return self.sample.name

    @property
    def operand(self):
        """The first field that the array feeds."""
        return self.sample.operand_fields[0]

    @property
    def dtypes(self):
        return [dtype for dtype in self.sample.dtypes if dtype.kind != "b"]

    @property
    def keeps_type(self):
        """Whether a float32 array is the only operand, and the one result is of its type."""
        x = sample_array()
        problem = self.problem(x)
        if x.dtype not in self.dtypes or any(each is not x for each in problem.arrays):
            return False
        expected = problem.expected()
        return [(each.dtype, each.value.shape) for each in expected] == [(np.float32, SHAPE)]

    def problem(self, x):
        options = {name: each(x) if callable(each) else each for name, each in self.options.items()}
        args = tuple(
            options.pop(each["name"], x)
            for each in self.sample.table["parameters"]
            if each["default"] is None and "keyword_only" not in each["flags"]
        )
        return Problem(self.name, self.sample.entry.reference, args, options)

    def call(self, x, **out):
        return self.problem(x).call(**out)

    def expected(self, x):
        [expected] = self.problem(x).expected()
        return expected


_SAMPLES = {name: Sample(name, ENTRIES[name]) for name in TABLES if name in ENTRIES}

SAMPLES = list(_SAMPLES.values())
PROBLEMS = {sample.name: sample.draw for sample in SAMPLES if sample.table["parameters"]}
VARIANTS = [Variant(sample, options) for sample in SAMPLES for options in sample.entry.variants]
FUNCTIONS = [variant for variant in VARIANTS if variant.keeps_type]


def sample_of(function_name):
    return _SAMPLES[function_name]


# One of each style of builder, for the tests that need no more.
SOFTMAX, AVG_POOL2D, CLAMP, POWER_SIGN = map(
    sample_of, ["softmax", "avg_pool2d", "clamp", "apply_power_sign"]
)
