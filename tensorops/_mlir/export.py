"""Graphs and operations as MLIR 22 text, in the dialects TOSA 1.0 and linalg."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from tensorops._core import Graph, Input, Operation, Value
from tensorops._mlir.body import Body, Label, Tensor
from tensorops._mlir.forms import FORMS, Node, as_array
from tensorops._mlir.syntax import Dims, NoFormError

_Shapes = Mapping[Value | Input, Dims]
_SOURCES = ("Placeholder", "Const", "tensor.empty")


def graph_to_mlir(graph: Graph, shapes: _Shapes | None = None) -> str:
    """Write a graph, with the arrays that it holds as constants.

    `shapes` gives placeholders other shapes than those declared.
    """
    require_functional(graph)
    return _Main(shapes or {}, arrays_are_arguments=False).text(graph)


def operation_to_mlir(operation: Operation) -> str:
    """Write an operation and what it reads, with the arrays that they hold as arguments."""
    graph = Graph(_placeholders_of(operation), [operation])
    require_functional(graph, may_write=operation)
    return _Main({}, arrays_are_arguments=True).text(graph)


def require_functional(graph: Graph, may_write: Operation | None = None) -> None:
    """Refuse an operation that has no form at all, or that changes an array when it runs."""
    for operation in graph.operations:
        with naming(operation):
            if operation.op_type not in FORMS and operation.op_type not in _SOURCES:
                raise NoFormError("it has no MLIR form")
            destination = _destination_of(operation)
            if destination is not None and operation is not may_write:
                raise NoFormError(
                    f"{destination.name} is an array, but MLIR's tensors are never written in place"
                )


@contextmanager
def naming(operation: Operation) -> Iterator[None]:
    """Say which operation a refusal is about."""
    try:
        yield
    except NoFormError as error:
        raise ValueError(
            f"{operation.op_type} {operation.name!r} cannot be exported: {error}"
        ) from None


def _is_destination(operand: Input) -> bool:
    return operand.name in ("out", "output")


def _destination_of(operation: Operation) -> Input | None:
    """Return the operand that holds the array to which an operation writes, if it has one."""
    written = filter(_is_destination, operation.inputs)
    return next((each for each in written if not isinstance(each.value, Value)), None)


def _placeholders_of(root: Operation) -> list[Value]:
    seen, unvisited = {root}, [root]
    while unvisited:
        for operand in unvisited.pop().inputs:
            is_read = isinstance(operand.value, Value) and not _is_destination(operand)
            if is_read and operand.value.operation not in seen:
                seen.add(operand.value.operation)
                unvisited.append(operand.value.operation)
    found = [operation.outputs[0] for operation in seen if operation.op_type == "Placeholder"]
    in_built_order = Graph(found, found).operations if found else ()
    return [operation.outputs[0] for operation in in_built_order]


class _Main:
    """The function @main, while it is being written."""

    def __init__(self, shapes: _Shapes, *, arrays_are_arguments: bool) -> None:
        self.shapes = shapes
        self.arrays_are_arguments = arrays_are_arguments
        self.body = Body()
        self.arguments: list[str] = []
        self.results: dict[Operation, Tensor] = {}

    def text(self, graph: Graph) -> str:
        for value in graph.inputs:
            with naming(value.operation):
                self.results[value.operation] = self._argument(value, value.operation._contents[1])
        for operation in graph.operations:
            if operation.op_type in FORMS:
                with naming(operation):
                    self.results[operation] = self._compute(operation)
        returned = [
            self._read(root.operation if isinstance(root, Value) else root)
            for root in graph.outputs
        ]
        types = _listed(x.type for x in returned)
        lines = [*self.body.lines, f"return {_listed(x.name for x in returned)} : {types}"]
        result_types = types if len(returned) == 1 else f"({types})"
        header = f"func.func @main({_listed(self.arguments)}) -> {result_types} {{"
        return "\n  ".join([header, *lines]) + "\n}\n"

    def _dims(self, port: Value | Input) -> Dims:
        dims = self.shapes.get(port, port.type.shape)
        if dims is None:
            raise NoFormError("its rank is unknown; give it a shape, or use save_case")
        return dims

    def _argument(self, port: Value | Input, name: str | None = None) -> Tensor:
        x = Tensor(f"%arg{len(self.arguments)}", self._dims(port), port.type.dtype)
        self.arguments.append(f"{x.name}: {x.type}{Label(name, {}).location()}")
        return x

    def _read(self, operation: Operation) -> Tensor:
        """A constant or an empty is written when it is first read as data, which may be never."""
        if operation not in self.results:
            (value,) = operation.outputs
            with naming(operation):
                self.results[operation] = (
                    self.body.constant(operation.attrs["value"])
                    if operation.op_type == "Const"
                    else self.body.zeros(self._dims(value), value.dtype)
                )
        return self.results[operation]

    def _compute(self, operation: Operation) -> Tensor:
        operand = operation.inputs[0]
        if isinstance(operand.value, Value):
            x = self._read(operand.value.operation)
        elif self.arrays_are_arguments:
            x = self._argument(operand)
        else:
            x = self.body.constant(as_array(operand.value))
        result = _destination_of(operation) or operation.outputs[0]
        node = Node(operation, x, result.type.dtype)
        return FORMS[operation.op_type](self.body, node)


def _listed(items: Iterable[str]) -> str:
    return ", ".join(items)
