"""NumPy and SciPy."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from benchmarks.operand import Array, Operand
from benchmarks.way import Way


def arrays(inputs: Mapping[str, Operand]) -> dict[str, Array]:
    return {name: operand.fresh() for name, operand in inputs.items()}


def updated(inputs: Mapping[str, Operand], tensors: Mapping[str, Any]) -> Callable[[], Any] | None:
    """What reads the results of an update in place, if the call is one."""
    results = [tensors[name] for name, operand in inputs.items() if operand.updated]
    return (lambda: results) if results else None


def way(expression: str, inputs: Mapping[str, Operand], **names: Any) -> Way:
    scope = {"np": np, **names, **arrays(inputs)}
    return Way.of(expression, scope, np.asarray, read=updated(inputs, scope))


def is_narrow_float(dtype: str) -> bool:
    """NumPy's 16-bit loops are slow enough that going through float32 can win."""
    return dtype in ("float16", "bfloat16")


def through_float32(template: str, dtype: str, *operands: str) -> str:
    """Fills in `{operand}`. For a 16-bit float dtype, widens each and narrows the result."""
    if not is_narrow_float(dtype):
        return template.format(**{name: name for name in operands})
    widened = template.format(**{name: f"{name}.astype(np.float32)" for name in operands})
    return f"({widened}).astype({operands[0]}.dtype)"
