"""Stubs of the operations' functions, which keep the dtype and give a Value for a Value."""

from collections.abc import Iterator

from scripts.generate.annotations import parameter_type
from scripts.generate.tables import Table


def results_type(table: Table, each: str) -> str:
    if table.result_count > 1:
        return f"tuple[{', '.join([each] * table.result_count)}]"
    return each if table.result_count else "None"


def _definition(table: Table, returned: str, *, deferred: bool = False, **narrowed: str) -> str:
    parts: list[str] = []
    for parameter in table.parameters:
        if "keyword_only" in parameter.flags and "*" not in parts:
            parts.append("*")
        annotation = narrowed.get(parameter.name) or parameter_type(parameter, deferred=deferred)
        default = f" = {parameter.default}" if parameter.default and annotation != "_Out" else ""
        parts.append(f"{parameter.name}: {annotation}{default}")
    return f"def {table.function}({', '.join(parts)}) -> {returned}: ..."


def _dtype_rules(table: Table) -> Iterator[tuple[str, str, str]]:
    """Yield a parameter, a type for it, and the dtype that the results then have."""
    first = table.parameters[0]
    if any(parameter.name == "dtype" for parameter in table.parameters):
        yield "dtype", "type[_Scalar] | np.dtype[_Scalar]", "_Scalar"
    elif table.result_count:
        if "promote_to_float" in first.flags:
            # Floats go first, or mypy infers `np.ones(3, np.float16)` to suit the integers.
            yield first.name, "NDArray[_Float]", "_Float"
            yield first.name, "_Promoted", "np.float64"
        if "wide_to_float" in first.flags:
            yield first.name, "NDArray[_Narrow]", "_Narrow"
            yield first.name, "_Promoted", "np.float64"
        yield first.name, "NDArray[_Scalar]", "_Scalar"


def _overloads(table: Table) -> Iterator[str]:
    if any(parameter.name == "out" for parameter in table.parameters):
        yield _definition(table, "_Out", deferred=False, out="_Out")
    for name, annotation, dtype in _dtype_rules(table):
        returned = results_type(table, f"NDArray[{dtype}]")
        yield _definition(table, returned, deferred=False, **{name: annotation})
    yield _definition(table, results_type(table, "NDArray[Any]"))
    # Last, so that only a call with a Value among its operands reaches it.
    returned = results_type(table, "Value") if table.result_count else table.operation
    yield _definition(table, returned, deferred=True)


def function_definitions(table: Table) -> list[str]:
    if table.builder is None:
        return [_definition(table, "Value")]
    return [f"@overload\n{definition}" for definition in _overloads(table)]
