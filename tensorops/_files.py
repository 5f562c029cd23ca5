"""Models in files. The readers and writers are imported on first use."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from tensorops._core import Graph

if TYPE_CHECKING:
    from tensorops._tosa.program import Program

_TO_TOSA = "convert it to TOSA with"
# Where a format's mark lies, the mark, and what to say.
_OTHER_FORMATS = [
    (
        0,
        b"ML\xefR",
        "MLIR bytecode; turn it into text with `mlir-opt`, or serialize it with `tosa-translate`",
    ),
    (4, b"TFL3", f"a TFLite model; {_TO_TOSA} `tosa-converter-for-tflite`"),
    (4, b"ET12", "an ExecuTorch program; have its Arm back end dump the .tosa file instead"),
    (0, b"\x08", f"probably an ONNX model; {_TO_TOSA} onnx-mlir or torch-mlir"),
    (0, b"PK\x03\x04", "a zip archive, such as a PyTorch or Keras model; export that to TOSA"),
    (0, b"\x93NUMPY", "a NumPy array, not a model"),
]


def load(
    source: str | os.PathLike[str] | bytes | bytearray | memoryview, *, strict: bool = True
) -> Graph:
    """Read a TOSA model from a path or from bytes: a flatbuffer, or MLIR text.

    Each operation is named after its result in the file. Unless `strict` is false, the graph raises
    UnpredictableError on data for which TOSA allows any result. Whatever cannot be read raises
    ValueError.

    >>> import numpy as np, tensorops as to
    >>> x = to.placeholder((2,), np.int32)
    >>> text = to.Graph([x], [to.tosa.add(x, x)]).to_mlir()
    >>> to.load(text.encode())([1, 2])
    array([2, 4], dtype=int32)
    """
    from pathlib import Path

    from tensorops._tosa.assemble import graph_from
    from tensorops._tosa.limits import MAX_FILE_BYTES

    read: Callable[[], bytes]
    if isinstance(source, bytes | bytearray | memoryview):
        subject, size, read = "the model", memoryview(source).nbytes, memoryview(source).tobytes
    else:
        path = Path(source)
        subject, size, read = repr(str(path)), path.stat().st_size, path.read_bytes
    try:
        if size > MAX_FILE_BYTES:
            raise ValueError(f"it has {size:,} bytes, but the limit is {MAX_FILE_BYTES:,}")
        content = read()
        return graph_from(_read(content), strict=strict, file_bytes=len(content))
    except ValueError as error:
        raise ValueError(f"load: cannot read {subject}: {error}") from None


def _read(content: bytes) -> "Program":
    if content[4:8] == b"TOSA":
        from tensorops._flatbuffer.reader import read_flatbuffer

        return read_flatbuffer(content)
    for offset, mark, advice in _OTHER_FORMATS:
        if content.startswith(mark, offset):
            raise ValueError(f"it is {advice}")
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise ValueError(
            f"it is neither a TOSA flatbuffer nor MLIR text, as byte {error.start} is not UTF-8"
        ) from None
    from tensorops._mlir.reader import read_mlir

    return read_mlir(text)


def save(graph: Graph, path: str | os.PathLike[str], /) -> None:
    """An older file is replaced only once the whole new one has been written."""
    from pathlib import Path
    from tempfile import TemporaryDirectory

    from tensorops._flatbuffer.writer import program_bytes
    from tensorops._tosa.lower import lower_graph

    target = Path(path)
    if target.suffix.lower() == ".mlir":
        content = graph.to_mlir(generic=True).encode()
    else:
        content = program_bytes(lower_graph(graph, tosa_only=True))
    target = target.resolve()  # so that a link stays one
    with TemporaryDirectory(prefix=".model-", dir=target.parent) as staging:
        Path(staging, "model").write_bytes(content)
        Path(staging, "model").replace(target)
