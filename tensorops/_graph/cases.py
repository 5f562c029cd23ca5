"""A graph with its inputs and results, as files to hand to a compiler."""

import os
import re
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from numpy.typing import ArrayLike, NDArray

from tensorops._core import Graph, Value
from tensorops._graph.description import described_files, files_for_arm
from tensorops._graph.layers import as_tuple, output_values
from tensorops._graph.npy import Content, storable, write_file
from tensorops._mlir.printer import program_text
from tensorops._tosa.lower import Shapes, lower_graph, require_functional

_MODEL = "model.mlir"
_CASE_FILE = re.compile(r"model\.mlir|(input|expected)_(0|[1-9][0-9]*)\.npy")
_HEADER = re.compile(rb"func\.func @main\((.*)\) -> (.*) \{\r?\n")
_LOCATION = re.compile(rb' loc\("([^"\\]|\\.)*"\)')


def save_case(
    graph: Graph, directory: str | os.PathLike[str], /, *arrays: ArrayLike, **named: ArrayLike
) -> None:
    """Run a graph, and write it with the shapes of that run, its inputs and its results."""
    require_functional(graph)
    results = _run(graph, arrays, named)
    shapes: Shapes = {value: results[value].shape for value in graph.inputs}
    model = program_text(lower_graph(graph, shapes))
    names = _array_names(len(graph.inputs), len(graph.outputs))
    values = [*graph.inputs, *output_values(graph)]
    stored = {name: results[value] for name, value in zip(names, values, strict=True)}
    files: dict[str, Content] = {name: storable(array) for name, array in stored.items()}
    files[_MODEL] = model.encode("ascii")
    _write(Path(directory), files, files_for_arm(graph, shapes, stored))


def _array_names(inputs: int, outputs: int) -> list[str]:
    counts = {"input": inputs, "expected": outputs}
    return [f"{stem}_{index}.npy" for stem, count in counts.items() for index in range(count)]


def _run(
    graph: Graph, arrays: tuple[ArrayLike, ...], named: dict[str, ArrayLike]
) -> dict[Value, NDArray[Any]]:
    """Return the graph's inputs as it converts them, and its outputs.

    The run is strict, since no test can expect a result that TOSA leaves unpredictable.
    """
    values = list(dict.fromkeys([*graph.inputs, *output_values(graph)]))
    strict = Graph(graph.inputs, values, strict=True)
    return dict(zip(values, as_tuple(strict, strict(*arrays, **named)), strict=True))


def _write(directory: Path, files: dict[str, Content], for_arm: dict[str, Content]) -> None:
    """Replace the directory's case, once all of the new one is on disk. Other files stay."""
    directory.mkdir(parents=True, exist_ok=True)
    older = _older_case(directory) + described_files(directory)
    if taken := [
        name for name in for_arm if name not in older and os.path.lexists(directory / name)
    ]:
        warnings.warn(
            f"save_case: {directory} holds {', '.join(taken)}, which it did not write and leaves "
            "alone, so this case has no files for Arm's tools",
            stacklevel=3,
        )
    else:
        files = for_arm | files
    with TemporaryDirectory(prefix=".case-", dir=directory) as staging:
        for name, content in files.items():
            write_file(Path(staging, name), content)
        # The model goes first and comes last, so a directory that has one has a whole case.
        _move_all(
            [(directory / name, Path(staging, f"older_{name}")) for name in older]
            + [(Path(staging, name), directory / name) for name in files]
        )


def _older_case(directory: Path) -> list[str]:
    """Name the files of the directory's case, model first. Refuse others that are named alike."""
    found = {path.name for path in directory.iterdir() if _CASE_FILE.fullmatch(path.name)}
    for name in found:
        if (path := directory / name).is_dir():
            raise IsADirectoryError(f"save_case: {path} is a directory, so it cannot be replaced")
    case = _files_of_case(directory / _MODEL)
    if not found.issuperset(case):
        case = []
    if others := sorted(found.difference(case)):
        raise FileExistsError(
            f"save_case: {directory} holds {', '.join(others)}, named like a case's files but not "
            "part of a whole saved case; move them, or choose another directory"
        )
    return case


def _files_of_case(model: Path) -> list[str]:
    """Name the files that were saved with a model, or none if save_case cannot have written it."""
    if not model.is_file():
        return []
    with model.open("rb") as file:
        header = _HEADER.fullmatch(_LOCATION.sub(b"", file.readline()))
    if not header:
        return []
    return [_MODEL, *_array_names(*(types.count(b"tensor<") for types in header.groups()))]


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """Rename each source to its target, and undo that on an error or Ctrl-C."""
    try:
        for source, target in moves:
            source.replace(target)
    except BaseException:
        for source, target in reversed(moves):
            if not os.path.lexists(source):
                target.replace(source)
        raise
