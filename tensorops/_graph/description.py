"""The files of a case that Arm's tools run: a flatbuffer, and its desc.json."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from tensorops._core import Graph
from tensorops._flatbuffer.writer import program_bytes, tensor_names
from tensorops._graph.npy import Content, storable
from tensorops._tosa.dtypes import signed
from tensorops._tosa.lower import Shapes, lower_graph

_MODEL, _DESCRIPTION = "model.tosa", "desc.json"
_COPY = re.compile(r"tosa_(input|expected)_[0-9]+\.npy")
_MARK = "tensorops.save_case"  # the first tag; the others name the files that were saved with it


def files_for_arm(
    graph: Graph, shapes: Shapes, arrays: Mapping[str, NDArray[Any]]
) -> dict[str, Content]:
    """`arrays` are the inputs and then the results, by file. Empty if TOSA cannot hold it."""
    try:
        program = lower_graph(graph, shapes, tosa_only=True)
        files: dict[str, Content] = {_MODEL: program_bytes(program)}
    except ValueError:
        return {}
    array_files = []
    for name, array in arrays.items():
        stored = storable(array)
        if stored.dtype != signed(array.dtype.newbyteorder("=")):
            name = f"tosa_{name}"
            files[name] = stored.view(signed(array.dtype.newbyteorder("=")))
        array_files.append(name)
    names = tensor_names(program)
    description = {
        "tosa_file": _MODEL,
        "ifm_name": [names[x] for x in program.inputs],
        "ifm_file": array_files[: len(program.inputs)],
        "ofm_name": [names[y] for y in program.outputs],
        # The tools write these, so they must not be the expected results.
        "ofm_file": [f"result_{index}.npy" for index in range(len(program.outputs))],
        "expected_failure": False,
        "tag": [_MARK, *files],
    }
    return files | {_DESCRIPTION: f"{json.dumps(description, indent=2)}\n".encode()}


def described_files(directory: Path) -> list[str]:
    """Name those of a directory's files that came from `files_for_arm`."""
    try:
        description = json.loads((directory / _DESCRIPTION).read_bytes())
    except (OSError, ValueError):
        return []
    match description:
        case {"tag": [mark, *names]} if mark == _MARK:
            ours = [name for name in map(str, names) if name == _MODEL or _COPY.fullmatch(name)]
            return [
                _DESCRIPTION,
                *(name for name in dict.fromkeys(ours) if (directory / name).is_file()),
            ]
    return []
