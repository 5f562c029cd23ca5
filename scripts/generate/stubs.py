"""The stub files, with the docstrings that editors cannot read from a compiled module."""

import ast
import inspect
import subprocess
import sys
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import ModuleType

import tensorops
from scripts.generate.annotations import accessor_type
from scripts.generate.overloads import arrays_type, function_definitions
from scripts.generate.typestate import builder_class, constructor_signature, state_declarations
from tensorops import _core, tosa
from tensorops._tables import TABLES, Table

_HERE = Path(__file__).parent
_NOTICE = "# Written by `python -m scripts.generate`; do not edit.\n"
_OVERLAPS_ARE_ORDERED = (
    '# mypy: disable-error-code="overload-overlap"\n# pyright: reportOverlappingOverload=false\n'
)


def _operation_class(table: Table) -> Iterator[str]:
    yield f"@final\nclass {table.operation}(Operation):"
    if table.builder:
        yield f"    @classmethod\n    def builder{constructor_signature(table)}: ..."
    for field in table.fields.values():
        yield f"    def {field.name}(self) -> {accessor_type(field)}: ..."
    operand = "_ArrayLike | Value"
    if any(field.is_list for field in table.fields.values()):
        operand += f" | Sequence[{operand}]"
    yield f"    def run(self, /, **operands: {operand}) -> {arrays_type(table)}: ..."


def _base() -> ast.Module:
    fixed = (_HERE / "fixed.pyi").read_text(encoding="utf-8")
    return ast.parse("\n".join([fixed, *state_declarations(TABLES)]))


def _defined_in(module: ast.Module) -> Iterator[str]:
    for node in module.body:
        match node:
            case ast.ClassDef(name=name) | ast.FunctionDef(name=name):
                yield name
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                yield name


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


def _ruff(source: str, *arguments: str) -> str:
    command = [sys.executable, "-m", "ruff", *arguments, "--quiet", "--stdin-filename", "stub.pyi"]
    return subprocess.check_output(command, input=source, cwd=_HERE.parents[1], encoding="utf-8")


def _finished(*lines: str) -> str:
    """Formatted, and with only the imports that it uses."""
    source = _NOTICE + "\n".join(lines)
    return _ruff(_ruff(source, "check", "--fix-only", "--select=F401,I001"), "format")


def _documented(module: ast.Module) -> str:
    _add_docstrings(module, _core, "    ")
    return ast.unparse(module)


def _exports(module: str, names: Iterable[str]) -> list[str]:
    return [f"from {module} import {name} as {name}" for name in names]


def base_stub() -> str:
    """What no table describes, and what the families share."""
    return _finished(_documented(_base()))


def family_stub(members: list[Table]) -> str:
    base = _base()
    lines = [
        ast.unparse(node) for node in base.body if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    lines += [f"from tensorops._stubs.base import {', '.join(_defined_in(base))}"]
    for table in members:
        if table.builder:
            lines += builder_class(table)
        lines += [*_operation_class(table), *function_definitions(table)]
    return _finished(_OVERLAPS_ARE_ORDERED, _documented(ast.parse("\n".join(lines))))


def core_stub() -> str:
    lines = _exports(
        "tensorops._stubs.base", (name for name in _defined_in(_base()) if hasattr(_core, name))
    )
    for table in TABLES:
        lines += _exports(f"tensorops._stubs.{table.family}", table.names)
    return _finished(*lines, f"__all__ = {sorted(_core.__all__)}")


def _public_stub(module: ModuleType, imports: Iterable[str] = ()) -> str:
    """With the names that are made on first use, and `__all__` spelled out, as mypy needs it."""
    names = sorted(module.__all__)
    compiled = ", ".join(name for name in names if hasattr(_core, name))
    return _finished(
        f'"""{module.__doc__}"""',
        *imports,
        f"from tensorops._core import {compiled}",
        f"__all__ = {names}",
    )


def package_stub() -> str:
    imports = [
        ast.unparse(node)
        for node in ast.parse(inspect.getsource(tensorops)).body
        if isinstance(node, ast.ImportFrom)
        and {each.name for each in node.names} <= {*tensorops.__all__}
    ]
    modules = [name for name in tensorops.__all__ if inspect.ismodule(getattr(tensorops, name))]
    return _public_stub(tensorops, [*imports, f"from tensorops import {', '.join(modules)}"])


def tosa_stub() -> str:
    return _public_stub(tosa)
