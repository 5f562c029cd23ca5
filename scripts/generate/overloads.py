"""Stubs of the operations' functions, which keep the dtype and give a Value for a Value."""

from collections.abc import Iterator

from scripts.generate.annotations import parameter_type
from tensorops._tables import Table


def results_type(table: Table, each: str) -> str:
    count = len(table.results)
    return f"tuple[{', '.join([each] * count)}]" if count > 1 else each if count else "None"


def arrays_type(table: Table) -> str:
    """What is known of the results without a look at the arguments."""
    dtypes = {tuple(result.dtypes) for result in table.results}
    match list(dtypes):
        case [(name,)]:
            return results_type(table, f"NDArray[np.{'bool_' if name == 'bool' else name}]")
    return results_type(table, "NDArray[Any]")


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
    # A result is like an operand, or else may be what a parameter states.
    deciding = {result.like or result.name for result in table.results}
    parameter = table.parameter_for(deciding.pop()) if len(deciding) == 1 else None
    if not parameter or not parameter.field:
        return
    name = parameter.name
    if parameter.field.role == "result":
        yield name, "type[_Scalar] | np.dtype[_Scalar]", "_Scalar"
        return
    if "promote_to_float" in parameter.flags:
        # Floats go first, or mypy infers `np.ones(3, np.float16)` to suit the integers.
        yield name, "NDArray[_Float]", "_Float"
        yield name, "_Promoted", "np.float64"
    if "wide_to_float" in parameter.flags:
        yield name, "NDArray[_Narrow]", "_Narrow"
        yield name, "_Promoted", "np.float64"
    yield (
        name,
        "Sequence[NDArray[_Scalar]]" if parameter.field.is_list else "NDArray[_Scalar]",
        "_Scalar",
    )


def _overloads(table: Table) -> Iterator[str]:
    if any(parameter.name == "out" for parameter in table.parameters):
        yield _definition(table, "_Out", deferred=False, out="_Out")
    for name, annotation, dtype in _dtype_rules(table):
        returned = results_type(table, f"NDArray[{dtype}]")
        yield _definition(table, returned, deferred=False, **{name: annotation})
    yield _definition(table, arrays_type(table))
    # Last, so that only a call with a Value among its operands reaches it.
    returned = results_type(table, "Value") if table.results else table.operation
    yield _definition(table, returned, deferred=True)


def function_definitions(table: Table) -> list[str]:
    if not table.parameters:
        return []
    if table.builder is None:
        return [_definition(table, "Value")]
    return [f"@overload\n{definition}" for definition in _overloads(table)]
