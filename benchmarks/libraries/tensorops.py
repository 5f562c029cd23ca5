"""tensorops, through each of its entry points. It always allocates its result."""

from collections.abc import Mapping
from typing import Any

import numpy as np

import tensorops as to
from benchmarks.libraries.numpy import arrays, updated
from benchmarks.operand import Array, Operand
from benchmarks.way import Way


def way(via: str, function: str, builder: str, inputs: Mapping[str, Operand], **names: Any) -> Way:
    """One entry point, given the function's call and the builder's chain of setters."""
    scope = {"to": to, **names, **tensors(via, inputs)}
    expression = function
    if via == "builder":
        expression = f"{builder}.call()"
    elif via == "run":
        scope["operation"] = eval(f"{builder}.build()", scope)
        expression = "operation.run()"
    elif via == "graph":
        fed = {
            name: to.placeholder(x.array.shape, x.stored.dtype, name)
            for name, x in inputs.items()
            if not x.updated
        }
        outputs = eval(function, scope | fed)
        outputs = list(outputs) if isinstance(outputs, tuple) else [outputs]
        scope["graph"] = to.Graph(list(fed.values()), outputs)
        expression = f"graph({', '.join(fed)})"
    return Way.of(expression, scope, to_numpy, name=via, read=updated(inputs, scope))


def tensors(via: str, inputs: Mapping[str, Operand]) -> dict[str, Any]:
    if via != "dlpack":
        return arrays(inputs)
    from benchmarks.libraries import torch

    return torch.tensors(inputs)


def to_numpy(value: Any) -> Array:
    """Results are NumPy's, but an operand updated in place may be PyTorch's."""
    if isinstance(value, np.ndarray | np.generic):
        return np.asarray(value)
    from benchmarks.libraries import torch

    return torch.to_numpy(value)
