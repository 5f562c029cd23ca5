"""A few of Arm's conformance tests for each operator. `.ci/full conformance` runs them all."""

import runpy
import zipfile

import pytest

from support.helpers import REPOSITORY, TESTS
from tensorops._tables import TOSA_TABLES

pytest.importorskip("tosa_tools")

# By its path, since the repository is not importable where an installed package is tested.
failure_of = runpy.run_path(REPOSITORY / "scripts" / "conformance.py")["failure_of"]

SAMPLE = TESTS / "models" / "conformance.zip"


@pytest.fixture(scope="module")
def sample_tests(tmp_path_factory):
    folder = tmp_path_factory.mktemp("conformance")
    with zipfile.ZipFile(SAMPLE) as archive:
        archive.extractall(folder)
    return folder


@pytest.mark.parametrize("operator", ["const", *(name[5:] for name in TOSA_TABLES)])
def test_operator(operator, sample_tests):
    tests = sorted(sample_tests.glob(f"{operator}/*/desc.json"))
    assert tests
    assert {test.parent.name: failure for test in tests if (failure := failure_of(test))} == {}
