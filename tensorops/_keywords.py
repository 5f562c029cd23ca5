"""The answer of an optimizer's constructor to a keyword of PyTorch, TensorFlow, Keras or Optax."""

import functools
import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

_Init = TypeVar("_Init", bound=Callable[..., None])

_OURS = {
    "alpha": ("rho",),
    "b1": ("beta1",),
    "b2": ("beta2",),
    "beta_1": ("beta1",),
    "beta_2": ("beta2",),
    "betas": ("beta1", "beta2"),
    "decay": ("rho",),
    "eps": ("epsilon",),
    "learning_rate": ("lr",),
    "nesterov": ("use_nesterov",),
    "parameters": ("params",),
    "sign_decay_fn": ("sign_decay",),
    "var_list": ("params",),
}


def naming_our_keywords(init: _Init) -> _Init:
    """Make a constructor refuse another library's keyword with the name that it has here."""
    accepted = inspect.signature(init).parameters
    owner = init.__qualname__.partition(".")[0]

    @functools.wraps(init)
    def checked(*args: Any, **keywords: Any) -> None:
        for theirs in keywords:
            ours = [repr(name) for name in _OURS.get(theirs, ()) if name in accepted]
            if ours:
                raise TypeError(
                    f"{owner}() got an unexpected keyword argument {theirs!r}; "
                    f"use {' and '.join(ours)}"
                )
        init(*args, **keywords)

    return cast(_Init, checked)
