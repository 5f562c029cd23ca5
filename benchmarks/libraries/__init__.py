"""The libraries that are timed.

Each module here sets one of them up and turns operands into its tensors. Importing a module
imports its library, so only that library's worker does it.
"""

import functools
import importlib.metadata
import importlib.util
import os

OURS = "tensorops"
FLOOR = "floor"
COPY = "copy"

# The name in tables, and the modules that the peer needs.
_PEERS = {
    "numpy": ("NumPy/SciPy", ("numpy", "scipy")),
    "torch": ("PyTorch", ("torch",)),
    "onnxruntime": ("ONNX Runtime", ("onnxruntime", "onnx")),
    "jax": ("JAX", ("jax",)),
    "tensorflow": ("TensorFlow", ("tensorflow",)),
}
PEERS = tuple(_PEERS)

# The ways into tensorops. "dlpack" is the function, given PyTorch's tensors.
ENTRY_POINTS = ("function", "builder", "run", "graph", "dlpack")


def title(library: str) -> str:
    return _PEERS[library][0] if library in _PEERS else library


def is_installed(library: str) -> bool:
    return all(importlib.util.find_spec(module) for module in _modules(library))


def versions(library: str) -> dict[str, str]:
    """The installed version of each distribution behind a library, without importing it."""
    return {
        name: importlib.metadata.version(name)
        for module in _modules(library)
        for name in _distributions().get(module, ())
    }


def worker_threads() -> int:
    """Inside a worker, the number of threads that it was started with."""
    return int(os.environ["OMP_NUM_THREADS"])


def _modules(library: str) -> tuple[str, ...]:
    if library in _PEERS:
        return _PEERS[library][1]
    return (OURS,) if library == OURS else ()


_distributions = functools.cache(importlib.metadata.packages_distributions)
