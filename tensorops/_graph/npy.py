"""How arrays are kept in .npy files."""

from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.typing import NDArray

Content = NDArray[Any] | bytes


def write_file(path: Path, content: Content) -> None:
    with path.open("wb") as file:
        if isinstance(content, bytes):
            file.write(content)
        else:
            # Given a real file, NumPy writes through C's stdio and misses a failed flush.
            np.save(SimpleNamespace(write=file.write), content)


def storable(array: NDArray[Any]) -> NDArray[Any]:
    """Row-major and native, for the simplest readers; .npy has no bfloat16, so that is its bits."""
    if array.dtype.name == "bfloat16":
        array = array.view(np.uint16)
    return np.asarray(array, array.dtype.newbyteorder("="), order="C")


def restored(array: NDArray[Any], dtype: np.dtype[Any]) -> NDArray[Any]:
    """Where bfloat16 is wanted, take its bits: as uint16, or as the bytes that np.save leaves."""
    if dtype.name != "bfloat16" or array.dtype.name not in ("uint16", "void16"):
        return array
    return storable(array).view(dtype)
