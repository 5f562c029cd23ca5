"""Public names that cost nothing until they are used."""

import importlib
from collections.abc import Collection
from typing import Any

from tensorops import _core


def load_on_first_use(namespace: dict[str, Any], modules: Collection[str] = ()) -> None:
    """Let a module, given by its globals, make the names in its `__all__` that it lacks.

    They are its submodules, or come from the operations' tables.
    """
    owner = namespace["__name__"]

    def make(name: str) -> Any:
        if name in modules:
            return importlib.import_module(f"{owner}.{name}")
        if name not in namespace["__all__"]:
            raise AttributeError(f"module {owner!r} has no attribute {name!r}")
        return namespace.setdefault(name, getattr(_core, name))

    namespace["__getattr__"] = make
    namespace["__dir__"] = lambda: sorted({*namespace, *namespace["__all__"]})
