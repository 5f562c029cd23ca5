"""The neural-network operators that NumPy lacks."""

from importlib import import_module
from typing import TYPE_CHECKING

try:
    from tensorops import _core
except ImportError as error:
    if error.name not in ("tensorops", "tensorops._core"):
        raise
    raise ImportError(
        f"the tensorops in {__path__[0]} is a source checkout that has not been built. Build it "
        "with `pip install -e .`, or start Python in another folder to use an installed tensorops."
    ) from None

from tensorops._attr_type import AttrType
from tensorops._config import __version__, show_config
from tensorops._core import *  # noqa: F403
from tensorops._errors import BuilderError, FieldAlreadySetError, IncompleteBuildError

__all__ = [
    "AttrType",
    "BuilderError",
    "Comparison",
    "FieldAlreadySetError",
    "IncompleteBuildError",
    "__version__",
    "compare",
    "optim",
    "quantize_multiplier",
    "show_config",
]
__all__ += _core.__all__

if TYPE_CHECKING:
    from tensorops import optim
    from tensorops._compare import Comparison, compare
    from tensorops._quantization import quantize_multiplier
else:
    # Loaded on first use, to keep the import short.
    _HOMES = {
        "Comparison": "_compare",
        "compare": "_compare",
        "optim": "optim",
        "quantize_multiplier": "_quantization",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = import_module(f"{__name__}.{_HOMES[name]}")
        return module if name == _HOMES[name] else getattr(module, name)

    def __dir__() -> list[str]:
        return __all__
