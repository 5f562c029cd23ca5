"""What this installation is and how it is set up."""

import numpy as np

from tensorops import _core

__version__ = "0.1.0"


def show_config() -> None:
    """Print the versions, the instruction set in use and the number of threads.

    >>> import tensorops as to
    >>> to.show_config()  # doctest: +ELLIPSIS
    tensorops ... on NumPy ...
    target: ...
    threads: ...
    """
    print(f"tensorops {__version__} on NumPy {np.__version__}")
    print(f"target: {_core.target()} (this machine runs {', '.join(_core.targets())})")
    print(f"threads: {_core.get_num_threads()}")
