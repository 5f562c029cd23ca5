"""Each generated file, and its text."""

from collections.abc import Iterator
from pathlib import Path

import tensorops
from scripts.generate import reference, stubs
from tensorops._tables import TABLES, Table

_PACKAGE = Path(tensorops.__file__).parent
_DOCS = Path(__file__).parents[2] / "docs"


def generated_files() -> Iterator[tuple[Path, str]]:
    families: dict[str, list[Table]] = {}
    for table in TABLES:
        families.setdefault(table.family, []).append(table)
    yield _PACKAGE / "__init__.pyi", stubs.package_stub()
    yield _PACKAGE / "tosa.pyi", stubs.tosa_stub()
    yield _PACKAGE / "_core.pyi", stubs.core_stub()
    yield _PACKAGE / "_stubs" / "base.pyi", stubs.base_stub()
    yield _DOCS / "reference.md", reference.index_page(families)
    for family, members in families.items():
        yield _PACKAGE / "_stubs" / f"{family}.pyi", stubs.family_stub(members)
        yield _DOCS / "reference" / f"{family}.md", reference.family_page(family, members)
