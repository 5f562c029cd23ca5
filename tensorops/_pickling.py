"""Pickles and deep copies of builders, operations and graphs.

Stored pickles name this module and `restore`, so neither may move. Records, Values and Inputs
pickle as calls of their public constructors.
"""

import pickle
import threading
import weakref
from typing import Any

from tensorops import _core
from tensorops._core import Graph, Operation, Value

FORMAT_VERSION = 1

Reduction = tuple[Any, tuple[Any, ...]]


def reduce_builder(builder: Any) -> Reduction:
    fields, name, attributes = builder._contents
    arguments = [value for field, value in fields.items() if not hasattr(builder, field)]
    calls: list[tuple[Any, ...]] = [call for call in fields.items() if hasattr(builder, call[0])]
    for setter in dir(builder):
        field = setter.removeprefix("maybe_")
        if field != setter and builder.is_set(field) and field not in fields:
            calls.append((setter, None))
    if name is not None:
        calls.append(("name", name))
    calls += [("attr", *attribute) for attribute in _attr_arguments(attributes)]
    return restore, (FORMAT_VERSION, type(builder), arguments, calls)


def reduce_operation(operation: Any) -> Reduction:
    fields, name, attributes = operation._contents
    contents = operation._serial, fields, name, _attr_arguments(attributes)
    preamble = (_Ledger.current(), _Ancestors(operation)) if _sources(operation) else ()
    return restore, (FORMAT_VERSION, type(operation), preamble, *contents)


def reduce_graph(graph: Graph) -> Reduction:
    options = [{"strict": True}] if graph.strict else []
    return restore, (FORMAT_VERSION, Graph, graph.inputs, graph.outputs, *options)


def restore(version: int, kind: Any, *contents: Any) -> Any:
    """Make a pickled object again, with all the checks that it passed when it was first made."""
    if version != FORMAT_VERSION:
        raise pickle.UnpicklingError(
            f"the pickle has format version {version!r}, but this tensorops reads version "
            f"{FORMAT_VERSION}; if a later release wrote it, upgrade"
        )
    if kind is Graph:
        inputs, outputs, *options = contents
        return Graph(inputs, outputs, **dict(*options))
    if issubclass(kind, Operation):
        return _core.restore_operation(kind, *contents[1:])
    arguments, calls = contents
    builder = kind(*arguments)
    for setter, *values in calls:
        builder = getattr(builder, setter)(*values)
    return builder


def _attr_arguments(attributes: dict[str, Any]) -> tuple[tuple[str, Any, int], ...]:
    return tuple((name, value, int(meta.attr_type)) for name, (value, meta) in attributes.items())


def _sources(operation: Any) -> list[Any]:
    operands = (each.value for each in operation.inputs)
    return [each.operation for each in operands if type(each) is Value]


# Left alone, a pickler recurses from an operation into all that it depends on, and a long chain
# overflows the stack. So an operation's pickle starts with a flat list of its ancestors, oldest
# first, each of which then finds its operands in the pickler's memo. To stay linear, that list
# must leave out what the pickler has saved already, but `__reduce__` is not shown the memo: hence
# a ledger. All this holds for `deepcopy` and its memo too.


class _Ledger:
    """The operations that one pickler has saved. Only that pickler's memo keeps it alive."""

    _latest = threading.local()

    def __init__(self) -> None:
        self.saved: set[Operation] = set()
        self.has_owner = False
        self._latest.reference = weakref.ref(self)

    @classmethod
    def current(cls) -> "_Ledger":
        reference = getattr(cls._latest, "reference", None)
        return (reference and reference()) or cls()

    def __reduce__(self) -> Reduction:
        """A pickler reduces an object once, so a second call is another's, which gets its own."""
        successors = [_Ledger()] if self.has_owner else []
        self.has_owner = True
        return tuple, (successors,)


class _Ancestors:
    """Pickles as an operation's unsaved ancestors. It must follow the current ledger."""

    def __init__(self, operation: Operation) -> None:
        self.operation = operation

    def __reduce__(self) -> Reduction:
        saved = _Ledger.current().saved
        saved.add(self.operation)
        found: list[Any] = [self.operation]
        for operation in found:
            for source in _sources(operation):
                if source not in saved:
                    saved.add(source)
                    found.append(source)
        return tuple, (sorted(found[1:], key=lambda operation: operation._serial),)
