"""From a graph, or an operation and what it reads, to a program."""

from collections.abc import Mapping

from tensorops._core import Graph, Input, Operation, Value
from tensorops._tables import table_of
from tensorops._tosa.body import Body, require_tosa_type
from tensorops._tosa.operators import Node, as_array, label_of, require_tosa_operands
from tensorops._tosa.options import Lowering, lowering_for
from tensorops._tosa.program import NO_LABEL, Dims, ExportError, Label, Program, Tensor, naming

Shapes = Mapping[Value | Input, Dims]


def lower_graph(graph: Graph, shapes: Shapes | None = None, *, tosa_only: bool = False) -> Program:
    """The arrays that it holds become constants.

    `shapes` gives placeholders other shapes than those declared. With `tosa_only`, every operator
    is TOSA's, and each name stays with the tensor that its operation gives.
    """
    require_functional(graph)
    return _Walk(shapes or {}, arrays_are_inputs=False, tosa_only=tosa_only).program(graph)


def lower_operation(operation: Operation, *, tosa_only: bool = False) -> Program:
    """The arrays that it and its ancestors hold become inputs."""
    graph = Graph(_placeholders_of(operation), [operation])
    require_functional(graph, may_write=operation)
    return _Walk({}, arrays_are_inputs=True, tosa_only=tosa_only).program(graph)


def require_functional(graph: Graph, may_write: Operation | None = None) -> None:
    """Refuse an operation that has no lowering, or that changes an array when it runs."""
    for operation in graph.operations:
        table = table_of(operation)
        with naming(label_of(operation)):
            if table.family != "sources" and not lowering_for(table):
                raise ExportError("it has no MLIR form")
            destination = _destination_of(operation)
            if destination is not None and operation is not may_write:
                raise ExportError(
                    f"{destination.name} is an array, but MLIR's tensors are never written in place"
                )


def _is_destination(operand: Input) -> bool:
    return table_of(operand.operation).fields[operand.name].role == "destination"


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


def _data_operands(operation: Operation) -> list[Input]:
    """Those that stay tensors. The others become attributes or constants."""
    tosa = table_of(operation).tosa
    if not tosa:
        return [operation.inputs[0]]
    names = [each.field.name for each in tosa.arguments if each.spelling == "operand"]
    return [operand for name in names for operand in operation.inputs if operand.name == name]


class _Walk:
    """One pass over a graph's operations, in running order."""

    def __init__(self, shapes: Shapes, *, arrays_are_inputs: bool, tosa_only: bool) -> None:
        self.shapes = shapes
        self.arrays_are_inputs = arrays_are_inputs
        self.body = Body(tosa_only=tosa_only)
        self.inputs: dict[Tensor, Label] = {}
        self.results: dict[Operation, Tensor] = {}

    def program(self, graph: Graph) -> Program:
        for value in graph.inputs:
            with naming(label := label_of(value.operation)):
                self.results[value.operation] = self._input(value, label)
        for operation in graph.operations:
            if lowering := lowering_for(table_of(operation)):
                with naming(label_of(operation)):
                    self.results[operation] = self._compute(operation, lowering)
        outputs = [
            self._read(root.operation if isinstance(root, Value) else root)
            for root in graph.outputs
        ]
        return Program(self.inputs, self.body.operators, outputs)

    def _dims(self, port: Value | Input) -> Dims:
        dims = self.shapes.get(port, port.type.shape)
        if dims is None:
            raise ExportError("its rank is unknown; give it a shape, or use save_case")
        return dims

    def _input(self, port: Value | Input, label: Label = NO_LABEL) -> Tensor:
        x = Tensor(self._dims(port), port.type.dtype)
        if self.body.tosa_only:
            require_tosa_type(x)
        self.inputs[x] = label
        return x

    def _read(self, operation: Operation) -> Tensor:
        """A constant or an empty is added when it is first read as data, which may be never."""
        if operation not in self.results:
            (value,) = operation.outputs
            start = len(self.body.operators)
            with naming(label_of(operation)):
                self.results[operation] = (
                    self.body.constant(operation.attrs["value"])
                    if operation.op_type == "Const"
                    else self.body.zeros(self._dims(value), value.dtype)
                )
            self._label(operation, start)
        return self.results[operation]

    def _tensor(self, operand: Input) -> Tensor:
        if isinstance(operand.value, Value):
            return self._read(operand.value.operation)
        if self.arrays_are_inputs:
            return self._input(operand)
        return self.body.constant(as_array(operand.value).astype(operand.type.dtype, copy=False))

    def _compute(self, operation: Operation, lowering: Lowering) -> Tensor:
        tensors: dict[str, list[Tensor]] = {}
        for operand in _data_operands(operation):
            tensors.setdefault(operand.name, []).append(self._tensor(operand))
        result = _destination_of(operation) or operation.outputs[0]
        node = Node(operation, tensors, result.type.dtype)
        if tosa := table_of(operation).tosa:
            require_tosa_operands(node, tosa)
        start = len(self.body.operators)
        y = lowering(self.body, node)
        self._label(operation, start)
        return y

    def _label(self, operation: Operation, start: int) -> None:
        if self.body.tosa_only:
            self.body.move_label(start, label_of(operation))
