"""tensorops, on NumPy arrays. It always allocates its result."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

import tensorops as to
from benchmarks.libraries.numpy import arrays, updated
from benchmarks.operand import Operand
from benchmarks.way import Way


def ways(function: str, builder: str, inputs: Mapping[str, Operand], **names: Any) -> Iterator[Way]:
    """The three entry points, given the function's call and the builder's chain of setters."""
    for name, expression in (
        ("function", function),
        ("builder", f"{builder}.call()"),
        ("run", "operation.run()"),
    ):
        scope = {"to": to, **names, **arrays(inputs)}
        if name == "run":
            scope["operation"] = eval(f"{builder}.build()", scope)
        yield Way.of(expression, scope, np.asarray, name=name, read=updated(inputs, scope))
