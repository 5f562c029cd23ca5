"""A model's inputs and a device's dump, from files."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from zipfile import ZipFile, is_zipfile

import numpy as np
from numpy.typing import NDArray

from tensorops._core import Graph
from tensorops._display.reprs import type_text
from tensorops._graph.npy import restored

Reader = Callable[[], NDArray[Any]]


class OnDemand(Mapping[str, NDArray[Any]]):
    """Arrays that are read when they are looked up, so that only one need fit in memory."""

    def __init__(self, readers: Mapping[str, Reader]) -> None:
        self._readers = readers

    def __getitem__(self, name: str) -> NDArray[Any]:
        return self._readers[name]()

    def __iter__(self) -> Iterator[str]:
        return iter(self._readers)

    def __len__(self) -> int:
        return len(self._readers)


def read_inputs(graph: Graph, paths: Sequence[Path]) -> list[NDArray[Any]]:
    """Return an array for each input, in order."""
    wanted = ", ".join(f"{x.operation.name}: {type_text(x)}" for x in graph.inputs) or "nothing"
    if len(paths) == 1 and paths[0].suffix == ".npz":
        readers = _archive_readers(paths[0])
        if (keys := _keys_of_inputs(graph, list(readers))) is None:
            raise ValueError(f"{paths[0]} holds {list(readers)}, but the model takes {wanted}")
        arrays = [readers[key]() for key in keys]
    elif len(paths) == len(graph.inputs):
        arrays = list(map(read_npy, paths))
    else:
        raise ValueError(f"got {len(paths)} input files, but the model takes {wanted}")
    return [restored(array, x.dtype) for array, x in zip(arrays, graph.inputs, strict=True)]


def _keys_of_inputs(graph: Graph, keys: list[str]) -> list[str] | None:
    """They are the inputs' names, or np.savez's for arrays by position, or the only key."""
    names = [x.operation.name for x in graph.inputs]
    if set(names) <= set(keys):
        return names
    by_position = [f"arr_{index}" for index in range(len(names))]
    return keys if keys == by_position or len(keys) == len(names) == 1 else None


def dump_readers(dump: Path) -> dict[str, Reader]:
    """Find a dump's arrays, by their paths without the suffix. A .bin file reads as bytes."""
    if not dump.is_dir():
        return _archive_readers(dump)
    readers: dict[str, Reader] = {}
    for path in sorted(dump.rglob("*")):
        if path.suffix in (".npy", ".bin") and path.is_file():
            key = path.relative_to(dump).with_suffix("").as_posix()
            if key in readers:
                raise ValueError(f"{dump} has both {key}.bin and {key}.npy; remove one")
            is_raw = path.suffix == ".bin"
            readers[key] = partial(np.fromfile, path, "V1") if is_raw else partial(read_npy, path)
    return readers


def shaped_like(
    array: NDArray[Any], shape: tuple[int, ...], dtype: np.dtype[Any], name: str
) -> NDArray[Any]:
    """Give a dumped array a layer's type, where its file does not say otherwise."""
    if array.dtype == "V1":
        if array.size != (size := int(np.prod(shape)) * dtype.itemsize):
            raise ValueError(
                f"the dump of {name} has {array.size} bytes, but {dtype}{list(shape)} takes {size}"
            )
        array = array.view(dtype)
    is_flat = array.shape == (np.prod(shape),)
    if not is_flat and array.squeeze().shape != tuple(extent for extent in shape if extent != 1):
        raise ValueError(f"the dump of {name} has shape {array.shape}, but the layer has {shape}")
    return restored(array, dtype).reshape(shape)


def read_npy(path: Path) -> NDArray[Any]:
    """Map the file, since a validation set may be larger than memory."""
    with _reading(path):
        return np.asarray(np.lib.format.open_memmap(path, "r"))


def _archive_readers(path: Path) -> dict[str, Reader]:
    def read(entry: str) -> NDArray[Any]:
        with _reading(f"{entry} in {path}"), ZipFile(path) as archive, archive.open(entry) as file:
            return np.lib.format.read_array(file)

    with path.open("rb") as file:
        if not is_zipfile(file):
            raise ValueError(f"{path} is not a .npz file")
        with _reading(path), ZipFile(file) as archive:
            return {each.removesuffix(".npy"): partial(read, each) for each in archive.namelist()}


@contextmanager
def _reading(source: object) -> Iterator[None]:
    """NumPy and zipfile raise many types of error, and none names the file."""
    try:
        yield
    except Exception as error:
        reason = getattr(error, "strerror", None) or error
        raise ValueError(f"{source} cannot be read as an array: {reason}") from error
