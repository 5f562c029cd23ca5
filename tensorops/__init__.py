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

# A module __getattr__ could load some of these later, but would slow every `to.softmax` lookup.
from tensorops import optim
from tensorops._attr_type import AttrType
from tensorops._compare import Comparison, compare
from tensorops._config import __version__, show_config
from tensorops._core import *  # noqa: F403
from tensorops._errors import BuilderError, FieldAlreadySetError, IncompleteBuildError
from tensorops._quantization import quantize_multiplier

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
