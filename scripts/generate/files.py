"""Each generated file, and what makes its text."""

from pathlib import Path

from scripts.generate.stubs import core_stub, package_stub

ROOT = Path(__file__).parents[2]

GENERATED = {
    "tensorops/__init__.pyi": package_stub,
    "tensorops/_core.pyi": core_stub,
}
