"""The commands that run a model."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tensorops._command.names import file_stems
from tensorops._command.reading import OnDemand, dump_readers, read_inputs, read_npy, shaped_like
from tensorops._command.writing import check_out, deliver, staging_for, write_joined
from tensorops._compare import LayerComparison, compare
from tensorops._core import Graph, Value
from tensorops._display.reprs import printable, type_text
from tensorops._graph.batches import Batches
from tensorops._graph.layers import as_tuple, layer_values, output_values
from tensorops._graph.npy import restored

_SECONDS_BEFORE_PROGRESS = 0.5
_MAX_PRINTED = 100  # elements of an output; of more, only the corners


def run(
    graph: Graph, inputs: Sequence[Path], out: Path | None, *, layers: bool, profile: bool
) -> None:
    values = _tensors_of(graph) if layers else _outputs_of(graph)
    if out:
        check_out(out, len(values))
    arrays = read_inputs(graph, inputs)
    with staging_for(out) as staging:
        files = _compute(graph, arrays, values, staging)
        if out:
            deliver(files, out)
        else:
            for name, path in files.items():
                _show(name, restored(read_npy(path), values[name].dtype), in_brief=layers)
    if profile:
        print(graph.profile(*Batches(graph, arrays, {})[0]))


def compare_with_dump(
    graph: Graph, inputs: Sequence[Path], dump: Path, atol: float, rtol: float
) -> LayerComparison:
    values = _tensors_of(graph)
    name_of = {stem: name for name, stem in file_stems(values).items()}
    readers = {name_of.get(key, key): reader for key, reader in dump_readers(dump).items()}
    dumped = {name: value for name, value in values.items() if name in readers}
    if not dumped:
        raise ValueError(
            f"nothing in {dump} is named after a layer: it starts with {list(readers)[:3]}, "
            f"and the layers with {list(name_of)[:3]}"
        )
    with staging_for(None) as staging:
        files = _compute(graph, read_inputs(graph, inputs), dumped, staging)

        def ours(name: str) -> NDArray[Any]:
            return restored(read_npy(files[name]), values[name].dtype)

        def theirs(name: str) -> NDArray[Any]:
            return shaped_like(readers[name](), ours(name).shape, values[name].dtype, name)

        actual = OnDemand({name: partial(theirs, name) for name in readers})
        expected = OnDemand({name: partial(ours, name) for name in values})
        return compare(actual, expected, atol=atol, rtol=rtol)


def _outputs_of(graph: Graph) -> dict[str, Value]:
    return {value.operation.name: value for value in output_values(graph)}


def _tensors_of(graph: Graph) -> dict[str, Value]:
    """The layers, and any output that is not computed."""
    return layer_values(graph) | _outputs_of(graph)


def _compute(
    graph: Graph, arrays: Sequence[NDArray[Any]], values: Mapping[str, Value], folder: Path
) -> dict[str, Path]:
    """Write some of a graph's tensors over all batches, and return the file of each."""
    from tqdm import tqdm

    tapped = Graph(graph.inputs, list(values.values()), strict=graph.strict)
    batches = Batches(tapped, arrays, {})
    if not batches:
        raise ValueError("the inputs hold no samples")
    stems = file_stems(_tensors_of(graph))  # of all, so that a name's file is always the same
    files = {name: folder / f"{stems[name]}.npy" for name in values}
    # disable=None shows it only on a terminal.
    with tqdm(
        batches, unit="batch", disable=None, leave=False, delay=_SECONDS_BEFORE_PROGRESS
    ) as progress:
        results = (as_tuple(tapped, each) for each in progress)
        write_joined(results, len(batches), list(files.values()))
    return files


def _show(name: str, array: NDArray[Any], *, in_brief: bool) -> None:
    title = f"{printable(name)}: {type_text(array)}"
    if in_brief and array.size:
        with np.errstate(invalid="ignore"):
            print(f"{title}, from {array.min()!s} to {array.max()!s}")
    else:
        print(title, np.array2string(array, threshold=_MAX_PRINTED), sep="\n")
