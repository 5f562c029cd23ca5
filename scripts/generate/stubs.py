"""The stub files, with the docstrings that editors cannot read from a compiled module."""

import ast
import inspect
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

import tensorops
from scripts.generate.annotations import accessor_type
from scripts.generate.overloads import function_definitions, results_type
from scripts.generate.tables import TABLES, Table
from scripts.generate.typestate import builder_class, constructor_signature, state_declarations
from tensorops import _core

_HERE = Path(__file__).parent
_NOTICE = "# Written by `python -m scripts.generate`; do not edit.\n"
_OVERLAPS_ARE_ORDERED = (
    '# mypy: disable-error-code="overload-overlap"\n# pyright: reportOverlappingOverload=false\n'
)


def _operation_class(table: Table) -> Iterator[str]:
    yield f"@final\nclass {table.operation}(Operation):"
    if table.builder:
        yield f"    @classmethod\n    def builder{constructor_signature(table)}: ..."
    for field in table.fields:
        yield f"    def {field.name}(self) -> {accessor_type(field)}: ..."
    returned = results_type(table, "NDArray[Any]")
    yield f"    def run(self, /, **operands: _ArrayLike | Value) -> {returned}: ..."


def _declarations() -> Iterator[str]:
    yield (_HERE / "fixed.pyi").read_text(encoding="utf-8")
    yield f"__all__ = {sorted(_core.__all__)}"
    yield from state_declarations(TABLES)
    for table in TABLES:
        if table.builder:
            yield from builder_class(table)
        yield from _operation_class(table)
        yield from function_definitions(table)


def _add_docstrings(scope: ast.Module | ast.ClassDef, owner: object, indent: str) -> None:
    for node in scope.body:
        if not isinstance(node, ast.ClassDef | ast.FunctionDef):
            continue
        # What all builders share is a base class only in the stub.
        name = "TensorClampBuilder" if node.name == "_Builder" else node.name
        if name.startswith("_") or not hasattr(owner, name):
            continue
        member = getattr(owner, name)
        if isinstance(node, ast.ClassDef):
            _add_docstrings(node, member, indent + "    ")
        if member.__doc__ and name == node.name:
            text = inspect.cleandoc(member.__doc__)
            text = textwrap.indent(text + "\n", indent).lstrip() + indent if "\n" in text else text
            members = node.body if isinstance(node, ast.ClassDef) else []
            node.body = [ast.Expr(ast.Constant(text)), *members]


def _formatted(source: str) -> str:
    command = [sys.executable, "-m", "ruff", "format", "--stdin-filename", "stub.pyi"]
    return subprocess.check_output(command, input=source, cwd=_HERE.parents[1], encoding="utf-8")


def core_stub() -> str:
    module = ast.parse("\n".join(_declarations()))
    _add_docstrings(module, _core, "    ")
    return _formatted(_NOTICE + _OVERLAPS_ARE_ORDERED + ast.unparse(module))


def package_stub() -> str:
    """The package's own imports, and `__all__` spelled out, as mypy needs it to be."""
    module = ast.parse(inspect.getsource(tensorops))
    imports = [
        ast.unparse(node)
        for node in ast.walk(module)
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("tensorops")
    ]
    lines = [
        f'"""{tensorops.__doc__}"""',
        *sorted(imports),
        f"__all__ = {sorted(tensorops.__all__)}",
    ]
    return _formatted(_NOTICE + "\n".join(lines))
