"""What all optimizers share: state, steps, saving and pickling."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, TypeAlias, cast

import numpy as np

from tensorops import _core
from tensorops.optim._atomic import Guard
from tensorops.optim._hyperparameters import decay_rate, finite, flag, non_negative, positive
from tensorops.optim._parameters import REFUSALS, Arrays, Parameters, key_mismatch
from tensorops.optim._updates import Rule, Updates

if TYPE_CHECKING:
    from numpy.typing import NDArray

Scheduled: TypeAlias = float | Callable[[int], float]

FORMAT_VERSION = 1

CHECKS: dict[str, Callable[[object, str], float]] = {
    "alpha": finite,
    "base": positive,
    "beta": decay_rate,
    "beta1": decay_rate,
    "beta2": decay_rate,
    "epsilon": non_negative,
    "initial_accumulator_value": non_negative,
    "lr": non_negative,
    "momentum": non_negative,
    "rho": decay_rate,
    "sign_decay": finite,
    "use_nesterov": flag,
}
SCHEDULED = ("lr", "sign_decay")


class Optimizer(ABC):
    """The base of the optimizers, which update a list or dict of arrays in place.

    Pairs of a name and an array, as from PyTorch's `named_parameters()`, count as a dict.

    Each keeps its state in its parameter's dtype. For a 16-bit parameter the state is float32, and
    includes a master copy of the parameter. The state is converted when a tensor's dtype changes.
    Threads that share an optimizer take turns.
    """

    __module__ = "tensorops.optim"

    # Without a __dict__, `optimizer.beta = 0.5` raises, where it would silently do nothing.
    __slots__ = ("__weakref__", "_guard", "_parameters", "_settings", "_steps", "_updates")

    def __init__(self, params: Arrays, **settings: object) -> None:
        self._settings = {name: self._checked(name, value) for name, value in settings.items()}
        self._parameters = Parameters(params, self._name)
        self._guard = Guard()
        self._steps = 0
        self._updates = Updates(self._parameters, self._rule(), self._scalars(0, lambda _: 0.0))

    @abstractmethod
    def _rule(self) -> Rule: ...

    def _scalars(self, step: int, value_of: Callable[[str], float]) -> dict[str, float]:
        """Return the operands that can change from step to step."""
        return {name: value_of(name) for name in SCHEDULED if name in self._settings}

    @property
    def params(self) -> list[Any] | dict[Any, Any]:
        """The parameters, in a new list or dict."""
        return self._parameters.given.copy()

    @property
    def settings(self) -> Mapping[str, Any]:
        """The constructor's other arguments, read-only."""
        return MappingProxyType(self._settings)

    @property
    def steps(self) -> int:
        """The number of steps taken, which is what a schedule gets at the next one."""
        return self._steps

    @property
    def lr(self) -> Scheduled:
        """The learning rate: a number or a function of the step. It can be assigned."""
        lr: Scheduled = self._settings["lr"]
        return lr

    @lr.setter
    def lr(self, value: Scheduled) -> None:
        self._settings["lr"] = self._checked("lr", value)

    def step(self, grads: Arrays) -> None:
        """Update every parameter from its gradient. `grads` is a list or a dict, as `params` is.

        A step is taken whole or not at all: an error changes nothing, and Ctrl-C waits for its end.
        """
        ordered = self._parameters.in_order(grads)
        with self._guard.turn():
            if self._parameters.detached:
                self._parameters.warn_if_cut_off()
            scalars = self._scalars(self._steps, self._current)
            plain = self._parameters.made_plain(ordered)
            operations = self._updates.operations()
            try:
                self._guard.commit(
                    partial(_core.run_all, operations, self._updates.gradient, plain, scalars),
                    partial(object.__setattr__, self, "_steps", self._steps + 1),
                )
            except REFUSALS as error:
                if not hasattr(error, "index"):
                    raise
                raise self._parameters.blame(error, error.index) from error.__cause__

    def state_dict(self) -> dict[str, NDArray[Any]]:
        """Return a copy of the state, as a flat dict of arrays that `np.savez` can store.

        It holds neither the parameters nor the settings.

        >>> import numpy as np
        >>> from tensorops import optim
        >>> list(optim.Adam({"w": np.ones(3)}).state_dict())
        ['version', 'optimizer', 'steps', "m['w']", "v['w']"]
        """
        with self._guard.turn():
            return {
                "version": np.array(FORMAT_VERSION, np.int64),
                "optimizer": np.array(self._name),
                "steps": np.array(self._steps, np.int64),
                **{key: array.copy(order="K") for key, array in self._updates.state().items()},
            }

    def load_state_dict(self, state: Mapping[str, Any]) -> None:
        """Continue from what `state_dict` returned, or from that as `np.load` gives it back.

        A state that is damaged, or that belongs to another kind of optimizer or to other shapes,
        raises and changes nothing. The parameters are not written: restore them too.
        """
        if not isinstance(state, Mapping):
            raise TypeError(
                f"{self._name}: state must be a dict, or the file that np.load opens, "
                f"not {type(state).__name__}"
            )
        self._require_version(self._scalar_in(state, "version", int))
        if (owner := self._scalar_in(state, "optimizer", str)) != self._name:
            raise ValueError(f"{self._name}: the state was saved by {owner!r}")
        if not 0 <= (steps := self._scalar_in(state, "steps", int)) < 2**63:
            raise ValueError(f"{self._name}: the state's count of steps cannot be {steps}")
        with self._guard.turn():
            own = self._updates.state()
            expected = dict.fromkeys(["version", "optimizer", "steps", *own])
            if mismatch := key_mismatch(dict.fromkeys(state), expected):
                raise ValueError(f"{self._name}: the state {mismatch}")
            copies = [
                partial(array.__setitem__, ..., self._array_in(state, key, array))
                for key, array in own.items()
            ]
            self._guard.commit(*copies, partial(object.__setattr__, self, "_steps", steps))

    def __getstate__(self) -> dict[str, Any]:
        in_dict, in_slots = cast(tuple[Any, dict[str, Any]], super().__getstate__())
        added = {name: each for name, each in in_slots.items() if name not in Optimizer.__slots__}
        return {
            "version": FORMAT_VERSION,
            "params": self.params,
            "detached": self._parameters.detached or self._parameters.detached_indices(),
            "settings": dict(self._settings),
            "state": self.state_dict(),
            "attributes": (in_dict or {}) | added,  # a subclass's
        }

    def __setstate__(self, pickled: dict[str, Any]) -> None:
        self._require_version(pickled["version"])
        Optimizer.__init__(self, pickled["params"], **pickled["settings"])
        self._parameters.detached = pickled.get("detached", [])
        self.load_state_dict(pickled["state"])
        for name, value in pickled["attributes"].items():
            setattr(self, name, value)

    def __repr__(self) -> str:
        settings = ", ".join(f"{name}={value!r}" for name, value in self._settings.items())
        return (
            f"<{type(self).__name__}({settings}): "
            f"{_counted(len(self._parameters.values), 'array')}, "
            f"{_counted(self._parameters.element_count, 'element')}, "
            f"{_counted(self._steps, 'step')}>"
        )

    @property
    def _name(self) -> str:
        """The name of the rule, which a user's subclass shares with its base."""
        return next(kind.__name__ for kind in type(self).__mro__ if "_rule" in vars(kind))

    def _checked(self, name: str, value: object) -> Any:
        if name in SCHEDULED and callable(value):
            return value
        return CHECKS[name](value, f"{self._name}: {name}")

    def _current(self, name: str) -> float:
        """Return a setting's value for the step that is about to be taken."""
        value: Scheduled = self._settings[name]
        if not callable(value):
            return value
        return CHECKS[name](value(self._steps), f"{self._name}: {name}({self._steps})")

    def _require_version(self, version: int) -> None:
        if version != FORMAT_VERSION:
            raise ValueError(
                f"{self._name}: the state has format version {version}, "
                f"and this release of tensorops reads version {FORMAT_VERSION}"
            )

    def _scalar_in(self, state: Mapping[str, Any], key: str, kind: type) -> Any:
        if key not in state:
            raise ValueError(
                f"{self._name}: the state lacks {key!r}, so state_dict did not make it"
            )
        array = np.asarray(state[key])
        if array.ndim or type(array.item()) is not kind:
            raise ValueError(f"{self._name}: the state's {key!r} must be one {kind.__name__}")
        return array.item()

    def _array_in(self, state: Mapping[str, Any], key: str, own: NDArray[Any]) -> NDArray[Any]:
        array = np.asarray(state[key])
        if array.shape != own.shape:
            raise ValueError(
                f"{self._name}: the state's {key} has shape {array.shape}, "
                f"but the parameter has {own.shape}"
            )
        if not np.can_cast(array.dtype, own.dtype, "equiv"):
            raise TypeError(
                f"{self._name}: the state's {key} has dtype {array.dtype}, "
                f"but the parameter's state is {own.dtype}"
            )
        return array


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
