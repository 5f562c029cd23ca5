"""Includes point one way, as docs/architecture.md draws them."""

import graphlib
import re
from collections import defaultdict
from pathlib import Path

import pytest

from support.helpers import REPOSITORY

SOURCES = REPOSITORY / "csrc"

MAY_INCLUDE = {
    "base": set(),
    "runtime": {"base"},
    "simd": {"base"},
    "engine": {"base", "runtime", "simd"},
    "graph": {"base", "runtime", "engine"},
    "families": {"base", "runtime", "simd", "engine"},
    "python": {"base", "runtime", "engine", "graph", "families"},
}


@pytest.fixture(scope="module")
def includes():
    """Pairs of a file and one that it includes."""
    pairs = [
        (path.relative_to(SOURCES), Path(included))
        for path in SOURCES.rglob("*.[ch]")
        for included in re.findall(r'#include "(.*)"', path.read_text(encoding="utf-8"))
    ]
    assert len(pairs) > 100
    return pairs


def test_layers_include_only_those_below(includes):
    for source, included in includes:
        layer = source.parts[0]
        assert included.parts[0] in {layer, *MAY_INCLUDE[layer]}, (source, included)


def test_families_do_not_include_each_other(includes):
    for source, included in includes:
        if source.parts[0] == included.parts[0] == "families" and len(source.parts) > 2:
            assert source.parts[1] == included.parts[1], (source, included)


def test_only_the_binding_sees_python():
    seeing = {
        path.relative_to(SOURCES).parts[0]
        for path in SOURCES.rglob("*.[ch]")
        if re.search(r"#include <(Python\.h|numpy/)", path.read_text(encoding="utf-8"))
    }
    assert seeing == {"python"}


@pytest.mark.parametrize(
    "part_of", [lambda path: path.with_suffix(""), lambda path: path.parent], ids=["file", "folder"]
)
def test_no_circles(includes, part_of):
    """A source and its header count as one file."""
    needs = defaultdict(set)
    for source, included in includes:
        if part_of(source) != part_of(included):
            needs[part_of(source)].add(part_of(included))
    assert list(graphlib.TopologicalSorter(needs).static_order())
