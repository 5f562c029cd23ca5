"""What to tell a caller who used another library's keyword."""

import functools
from collections.abc import Callable, Collection
from typing import Any, TypeVar, cast

_Init = TypeVar("_Init", bound=Callable[..., None])

# Each of ours, with the words of NumPy, SciPy, PyTorch, TensorFlow, Keras and Optax for it.
_SYNONYMS = {
    "x": "a input tensor t value images logits",
    "axis": "dim dims axes dimension",
    "keepdims": "keepdim keep_dims",
    "where": "mask attn_mask",
    "causal": "is_causal",
    "logits": "input features x",
    "labels": "target targets",
    "kernel": "kernel_size ksize pool_size",
    "stride": "strides",
    "pad": "padding",
    "layout": "data_format",
    "min": "a_min min_val clip_value_min",
    "max": "a_max max_val clip_value_max",
    "grad": "grad_output gradient",
    "params": "parameters var_list",
    "lr": "learning_rate",
    "beta1": "betas beta_1 b1",
    "beta2": "betas beta_2 b2",
    "rho": "alpha decay",
    "epsilon": "eps",
    "sign_decay": "sign_decay_fn",
    "use_nesterov": "nesterov",
}


def _ours_for(keyword: str, parameters: Collection[str]) -> list[str]:
    if keyword in ("lr", "learning_rate") and "delta" in parameters:
        return ["alpha"]  # as TensorFlow's gradient descent calls it
    return [name for name in parameters if keyword in _SYNONYMS.get(name, "").split()]


def unexpected_keyword(function: str, keyword: str, parameters: Collection[str]) -> TypeError:
    """Return the error for a keyword that is not among a function's parameters."""
    ours = _ours_for(keyword, parameters)
    hint = f"; use {' and '.join(map(repr, ours))}" if ours else ""
    return TypeError(f"{function}() got an unexpected keyword argument {keyword!r}{hint}")


def naming_our_keywords(init: _Init) -> _Init:
    """Make a constructor refuse another library's keyword with the name that it has here."""
    code = init.__code__
    parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]

    @functools.wraps(init)
    def checked(*args: Any, **keywords: Any) -> None:
        for keyword in keywords:
            if keyword not in parameters:
                raise unexpected_keyword(init.__qualname__.partition(".")[0], keyword, parameters)
        init(*args, **keywords)

    return cast(_Init, checked)
