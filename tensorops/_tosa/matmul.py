"""matmul as TOSA has it: of two stacks of equally many matrices."""

import math

from tensorops._tosa.body import Body
from tensorops._tosa.operators import Node, add_operator, result_dims
from tensorops._tosa.program import Dims, ExportError, Tensor


def _size(dims: Dims) -> int | None:
    known = [extent for extent in dims if extent is not None]
    return math.prod(known) if len(known) == len(dims) else None


def _reshape(body: Body, x: Tensor, dims: Dims) -> Tensor:
    if dims == x.dims:
        return x
    if x.dtype.name == "int64":
        raise ExportError("TOSA cannot reshape int48, so A and B must have rank 3 and one batch")
    if dims.count(None) > 1:
        raise ExportError(
            f"a tosa.reshape to {dims} is needed, which takes only one unknown extent"
        )
    return body.add("tosa.reshape", [x, body.extents(dims)], {}, Tensor(dims, x.dtype))


def _stack(body: Body, x: Tensor, batch: Dims) -> Tensor:
    """Broadcast the axes before a matrix's to `batch`, and join them."""
    own, matrix = (1,) * (len(batch) + 2 - len(x.dims)) + x.dims[:-2], x.dims[-2:]
    copies = tuple(wanted if extent == 1 else 1 for extent, wanted in zip(own, batch, strict=True))
    if None in copies:
        raise ExportError(
            f"an operand of shape {x.dims} is broadcast to the batch {batch}, but TOSA needs "
            "those extents to copy it; give them to the placeholder, or use save_case"
        )
    if _size(copies) != 1:
        operands = _reshape(body, x, own + matrix), body.extents((*copies, 1, 1))
        x = body.add("tosa.tile", operands, {}, Tensor(batch + matrix, x.dtype))
    return _reshape(body, x, (_size(x.dims[:-2]), *matrix))


def matmul(body: Body, node: Node) -> Tensor:
    (a,), (b,) = node.tensors["A"], node.tensors["B"]
    dims = result_dims(node)
    if _size(b.dims[:-2]) == 1:  # all of A's rows make one matrix
        a = _reshape(body, a, (1, _size(a.dims[:-1]), a.dims[-1]))
        b = _reshape(body, b, (1, *b.dims[-2:]))
    else:
        a, b = (_stack(body, x, dims[:-2]) for x in (a, b))
    stacked = (a.dims[0] or b.dims[0], a.dims[1], b.dims[2])
    return _reshape(body, add_operator(body, node.reading(A=a, B=b), stacked), dims)
