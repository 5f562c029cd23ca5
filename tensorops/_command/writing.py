"""Results on their way to files, a batch at a time, since all of them may not fit in memory."""

import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

import numpy as np
from numpy.typing import NDArray

from tensorops._command.names import archive_key
from tensorops._graph.batches import joined_shape
from tensorops._graph.npy import storable

_BUFFERED_BYTES = 32 << 20


@contextmanager
def staging_for(out: Path | None) -> Iterator[Path]:
    """A temporary folder from which files can be renamed to `out`."""
    near = out and next(path for path in [out, *out.absolute().parents] if path.is_dir())
    with TemporaryDirectory(prefix=".tensorops-", dir=near) as folder:
        yield Path(folder)


def write_joined(
    batches: Iterable[Sequence[NDArray[Any]]], count: int, paths: Sequence[Path]
) -> None:
    """Join each of the `count` batches' arrays to its fellows, in a .npy file of their own."""
    buffers = [bytearray() for _ in paths]
    for index, arrays in enumerate(batches):
        for path, buffer, array in zip(paths, buffers, arrays, strict=True):
            if index == 0:
                _write_header(path, storable(array), count)
            buffer += array.tobytes()
        if index == count - 1 or sum(map(len, buffers)) >= _BUFFERED_BYTES:
            for path, buffer in zip(paths, buffers, strict=True):
                with path.open("ab") as file:
                    file.write(buffer)
                buffer.clear()


def _write_header(path: Path, first: NDArray[Any], count: int) -> None:
    header = np.lib.format.header_data_from_array_1_0(first)
    if count > 1:
        header["shape"] = joined_shape(first.shape, count)
    with path.open("wb") as file:
        np.lib.format.write_array_header_1_0(file, header)


def check_out(out: Path, count: int) -> None:
    """Refuse before a long run, rather than after it."""
    if _kind_of(out) == ".npy" and count > 1:
        raise ValueError(f"there are {count} results, so {out} must be a .npz or a folder")
    if _kind_of(out) == "folder" and out.exists() and not out.is_dir():
        raise ValueError(f"{out} must be a .npy, a .npz or a folder, but is another kind of file")


def deliver(files: Mapping[str, Path], out: Path) -> None:
    """Move the staged files of some layers to `out`."""
    kind, first = _kind_of(out), next(iter(files.values()))
    (out if kind == "folder" else out.parent).mkdir(parents=True, exist_ok=True)
    if kind == "folder":
        for path in files.values():
            path.replace(out / path.name)
    elif kind == ".npy":
        first.replace(out)
    else:
        _pack(files, packed := first.with_suffix(".npz"))
        packed.replace(out)


def _kind_of(out: Path) -> str:
    return out.suffix if out.suffix in (".npy", ".npz") and not out.is_dir() else "folder"


def _pack(files: Mapping[str, Path], packed: Path) -> None:
    with ZipFile(packed, "w") as archive:
        for name, path in files.items():
            entry = f"{archive_key(name, path.stem)}.npy"
            with path.open("rb") as source, archive.open(entry, "w", force_zip64=True) as target:
                shutil.copyfileobj(source, target)
            path.unlink()
