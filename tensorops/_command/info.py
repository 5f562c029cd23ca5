"""What a model holds, and how much work it is."""

import math
from collections import Counter
from collections.abc import Sequence

from tensorops._core import Graph, Operation
from tensorops._display.captions import kernel_of, short_type
from tensorops._display.reprs import printable, table_text, type_text
from tensorops._graph.layers import is_computed, output_values


def describe(graph: Graph) -> str:
    computed = list(filter(is_computed, graph.operations))
    counts = Counter(map(short_type, computed))
    weights = [each.attrs["value"] for each in graph.operations if each.op_type == "Const"]
    is_static = all(x.shape is not None and None not in x.shape for x in graph.inputs)

    lines = []
    for title, values in ("Inputs", graph.inputs), ("Outputs", output_values(graph)):
        lines.append(f"{title}:")
        lines += [f"  {printable(each.operation.name)}: {type_text(each)}" for each in values]
    lines += [
        f"Operators: {len(computed):,}",
        table_text([["", kind, f"{count:,}"] for kind, count in counts.most_common()], "<<>"),
        f"Weights: {sum(each.size for each in weights):,} in {len(weights):,} constants, "
        f"{sum(each.nbytes for each in weights):,} bytes",
        f"Multiply-adds: {sum(map(_multiply_adds, computed)):,}"
        + ("" if is_static else ", with 1 for each unknown extent"),
    ]
    return "\n".join(filter(None, lines))


def _multiply_adds(operation: Operation) -> int:
    """Only convolutions and matrix products count, with the terms that fall on padding."""
    x, weight, *_ = [operand.type.shape or () for operand in operation.inputs] + [(), ()]
    results = _size(operation.outputs[0].shape or ())
    match short_type(operation):
        case "conv2d" | "conv3d":
            return results * _size(weight[1:])
        case "depthwise_conv2d":
            return results * _size(kernel_of(operation))
        case "transpose_conv2d":
            return _size(x) * _size(weight[:-1])
        case "matmul":
            return results * _size(x[-1:])
    return 0


def _size(shape: Sequence[int | None]) -> int:
    return math.prod(1 if extent is None else extent for extent in shape)
