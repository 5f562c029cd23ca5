"""The neural-network operators that NumPy lacks."""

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
from tensorops._compare import Comparison, compare
from tensorops._config import __version__, show_config
from tensorops._core import *  # noqa: F403
from tensorops._errors import (
    BuilderError,
    FieldAlreadySetError,
    IncompleteBuildError,
    UnpredictableError,
)
from tensorops._files import load
from tensorops._on_first_use import load_on_first_use
from tensorops._quantization import quantize_multiplier

__all__ = [
    "AttrType",
    "BuilderError",
    "Comparison",
    "FieldAlreadySetError",
    "IncompleteBuildError",
    "UnpredictableError",
    "__version__",
    "compare",
    "load",
    "optim",  # noqa: F405
    "quantize_multiplier",
    "show_config",
    "tosa",  # noqa: F405
]
__all__ += _core.__all__ + _core.names_made_on_use(__name__)

load_on_first_use(globals(), modules=["optim", "tosa"])
del load_on_first_use
