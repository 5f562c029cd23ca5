"""An optimizer's parameters: their names, their checks, and the gradients that go with them."""

from __future__ import annotations

import re
import sys
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from tensorops import _core
from tensorops.optim._overlap import sharing_memory

if TYPE_CHECKING:
    from numpy.typing import NDArray

Arrays: TypeAlias = Iterable[Any] | Mapping[Any, Any]

MOST_NAMES_IN_A_MESSAGE = 5

REFUSALS = (TypeError, ValueError, BufferError)

_ABOUT_A_FIELD = re.compile(r"(?:ResourceApply\w+|\w+able_array): (\w+) (.*)", re.DOTALL)

_TORCH_TYPES = {("torch", "Tensor"), ("torch.nn.parameter", "Parameter")}
_plain_types: set[type] = {float, np.ndarray, np.memmap}  # and those of PyTorch's met so far


def is_plain(kind: type) -> bool:
    """Whether an operation takes this type without running any code of the user's."""
    if (kind.__module__, kind.__name__) in _TORCH_TYPES:
        _plain_types.add(kind)
    return kind in _plain_types


class Parameters:
    """A list or dict of writable float arrays that share no memory.

    `given` is a copy of the caller's container. `subscripts` names each parameter in messages and
    in saved state, as in `[0]` or `['bias']`. No view is kept, since a tensor's memory can move.
    """

    def __init__(self, params: Arrays, owner: str) -> None:
        self._owner = owner
        self.given = dict(params) if isinstance(params, Mapping) else self._listed(params, "params")
        if isinstance(self.given, list) and all(map(_is_named, self.given)):
            self.given = self._by_name(self.given)
        by_key = self.given if isinstance(self.given, dict) else dict(enumerate(self.given))
        if not by_key:
            raise ValueError(f"{owner}: params is empty")
        self.values = list(by_key.values())
        self.subscripts = [f"[{_stable_text(key) or f'#{at}'}]" for at, key in enumerate(by_key)]
        self.detached: list[int] = []  # in a copy: what detached_indices gave in the original
        views = list(map(self._checked_view, range(len(self.values))))
        self.element_count = sum(view.size for view in views)
        for first, second in sharing_memory(views):
            raise ValueError(
                f"{owner}: params{self.subscripts[first]} and params{self.subscripts[second]} "
                "share memory; list tied weights once, and add up their gradients"
            )

    def in_order(self, grads: Arrays) -> list[Any]:
        """Return the gradients, one for each parameter and in their order."""
        if type(grads) is list and type(self.given) is list and len(grads) == len(self.given):
            return grads.copy()  # the usual case, spared the slow tests for abstract classes
        if isinstance(grads, Mapping) != isinstance(self.given, dict):
            raise TypeError(
                f"{self._owner}: grads must be a {type(self.given).__name__}, as params is, "
                f"not {type(grads).__name__}"
            )
        if isinstance(grads, Mapping) and isinstance(self.given, dict):
            if grads.keys() != self.given.keys():
                raise ValueError(f"{self._owner}: grads {key_mismatch(grads, self.given)}")
            return [grads[key] for key in self.given]
        listed = self._listed(grads, "grads")
        if len(listed) != len(self.given):
            raise ValueError(
                f"{self._owner}: grads has length {len(listed)}, "
                f"but params has length {len(self.given)}"
            )
        return listed

    def made_plain(self, grads: list[Any]) -> list[Any]:
        """Return the gradients, with an array for each that is not plain."""
        if _plain_types.issuperset(map(type, grads)):
            return grads
        return [
            grad if is_plain(type(grad)) else self._as_array(grad, index)
            for index, grad in enumerate(grads)
        ]

    def blame(self, error: Exception, index: int, container: str = "params") -> Exception:
        """Return an operation's error, with the caller's names in place of its fields'.

        An error that names no field, such as another library's, is about `container`.
        """
        subscript = self.subscripts[index]
        kind = TypeError if isinstance(error, TypeError) else ValueError
        if not (parts := _ABOUT_A_FIELD.fullmatch(str(error))):
            return kind(f"{self._owner}: {container}{subscript} cannot be used ({error})")
        field, rest = parts.groups()
        if field in ("var", "rounded_var"):
            subject = f"params{subscript} cannot be updated: it"
        elif field in ("grad", "delta"):
            subject = f"grads{subscript}"
        else:
            subject = f"the state's {field}{subscript}"
        var = "its master copy" if field == "rounded_var" else f"params{subscript}"
        return kind(f"{self._owner}: {subject} " + var.join(re.split(r"\bvar\b", rest)))

    def detached_indices(self) -> list[int]:
        """Find the tensors that stand for another, as `parameter.detach()` does."""
        return [index for index, param in enumerate(self.values) if _is_detached(param)]

    def warn_if_cut_off(self) -> None:
        """Copying gives a module's parameter and its `detach()` a memory each."""
        for index in self.detached:
            if not _is_detached(self.values[index]):
                warnings.warn(
                    f"{self._owner}: params{self.subscripts[index]} shared another tensor's memory "
                    "before it was copied or pickled, and no longer does, so no model sees its "
                    "steps; give the optimizer model.parameters(), without detach()",
                    RuntimeWarning,
                    stacklevel=3,
                )
                break
        self.detached = []

    def _by_name(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        named: dict[str, Any] = {}
        for name, param in pairs:
            if name in named:
                raise ValueError(f"{self._owner}: params has the name {name!r} twice")
            named[name] = param
        return named

    def _checked_view(self, index: int) -> NDArray[Any]:
        try:
            view = np.asarray(_core.writable_array(self.values[index]))
            # Building a step checks for writable memory of floats, and computes nothing.
            _core.ResourceApplyGradientDescent().var(view).alpha(0).delta(view).build()
        except REFUSALS as error:
            raise self.blame(error, index) from error.__cause__
        return view

    def _as_array(self, grad: Any, index: int) -> NDArray[Any]:
        if grad is None:
            raise TypeError(
                f"{self._owner}: grads{self.subscripts[index]} is None; "
                "leave frozen parameters out of the optimizer"
            )
        try:
            array = np.asarray(_core.readable_array(grad))
        except REFUSALS as error:
            raise self.blame(error, index, "grads") from error.__cause__
        return array.astype(np.float64) if isinstance(grad, list | tuple) else array

    def _listed(self, arrays: Iterable[Any], name: str) -> list[Any]:
        # An array is iterable too, but its rows are not what the caller means.
        if hasattr(arrays, "shape") or not isinstance(arrays, Iterable):
            raise TypeError(
                f"{self._owner}: {name} must be a list or dict of arrays, "
                f"not {type(arrays).__name__}; put a single array in a list"
            )
        return list(arrays)


def key_mismatch(actual: Mapping[Any, Any], expected: Mapping[Any, Any]) -> str:
    """Say which keys a mapping lacks, and which it should not have."""
    differences = {
        "lacks": [key for key in expected if key not in actual],
        "has the unexpected": [key for key in actual if key not in expected],
    }
    return " and ".join(f"{verb} {_some_of(keys)}" for verb, keys in differences.items() if keys)


def _some_of(keys: Sequence[Any]) -> str:
    shown = ", ".join(map(repr, keys[:MOST_NAMES_IN_A_MESSAGE]))
    rest = len(keys) - MOST_NAMES_IN_A_MESSAGE
    return f"{shown} and {rest} more" if rest > 0 else shown


def _stable_text(key: object) -> str | None:
    """Write a key in ASCII, or return None if another process might write it differently."""
    if isinstance(key, np.generic):
        key = key.item()
    if isinstance(key, tuple):
        parts = [text for part in key if (text := _stable_text(part))]
        return f"({','.join(parts)})" if len(parts) == len(key) else None
    return ascii(key) if type(key) in (str, bytes, int) else None


def _is_named(item: object) -> bool:
    """Whether this is a pair such as PyTorch's `named_parameters()` yields."""
    return isinstance(item, tuple) and len(item) == 2 and isinstance(item[0], str)


def _is_detached(param: Any) -> bool:
    """Whether this is a PyTorch tensor, neither a parameter nor a view, whose memory is shared."""
    torch = sys.modules.get("torch")
    if not torch or type(param) is not torch.Tensor or param.requires_grad or param._is_view():
        return False
    storage = param.untyped_storage()
    users: int = torch._C._storage_Use_Count(storage._cdata)
    return users > 2  # the tensor and `storage`
