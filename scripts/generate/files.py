"""Each generated file, and what makes its text."""

from pathlib import Path

import tensorops
from scripts.generate.reference import reference_page
from scripts.generate.stubs import core_stub, package_stub

_PACKAGE = Path(tensorops.__file__).parent

GENERATED = {
    _PACKAGE / "__init__.pyi": package_stub,
    _PACKAGE / "_core.pyi": core_stub,
    Path(__file__).parents[2] / "docs" / "reference.md": reference_page,
}
