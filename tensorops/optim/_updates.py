"""The state of each of an optimizer's parameters, and the operation that updates the two."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from tensorops import _core
from tensorops.optim._parameters import REFUSALS, Parameters, is_plain

if TYPE_CHECKING:
    from numpy.typing import NDArray


class Rule(NamedTuple):
    """How an optimizer uses its operation."""

    builder: Any  # with the fields set that are the same for every parameter and step
    slots: dict[str, float]  # each state operand, with the value that it starts at
    gradient: str = "grad"


class _Update(NamedTuple):
    made_for: tuple[np.dtype[Any], tuple[int, ...]]  # the parameter's dtype and shape
    state: dict[str, NDArray[Any]]
    set_parameter: Callable[[object], Any]  # the builder's one remaining setter


class Updates:
    """Follows parameters whose dtype changes, as a PyTorch module's do in `double()`.

    An operation holds a plain parameter, and views it at each run. Viewing any other may run a
    user's code, so that is done here, and the view serves for one step.
    """

    def __init__(self, parameters: Parameters, rule: Rule, scalars: dict[str, float]) -> None:
        self.gradient = rule.gradient
        self._parameters, self._rule, self._scalars = parameters, rule, scalars
        plain = [each for each in parameters.values if is_plain(type(each))]
        self._all_plain = len(plain) == len(parameters.values)
        self._tensors = [each for each in plain if not isinstance(each, np.ndarray)]
        self._updates: dict[int, _Update] = {}
        self._dtypes: list[object] | None = None  # of the tensors, when _kept was built
        self._kept: tuple[Any, ...] = ()  # an operation for each plain parameter, else None
        self.operations()

    def operations(self) -> tuple[_core.Operation, ...]:
        """Return operations for the parameters as they are now, which run no user's code."""
        dtypes = [tensor.dtype for tensor in self._tensors]
        if dtypes != self._dtypes:
            self._dtypes = None  # in case of an error or a fork midway
            self._kept = tuple(
                self._build(index) if is_plain(type(param)) else None
                for index, param in enumerate(self._parameters.values)
            )
            self._dtypes = dtypes
        if self._all_plain:
            return self._kept
        return tuple(kept or self._build(index) for index, kept in enumerate(self._kept))

    def state(self) -> dict[str, NDArray[Any]]:
        """Return the state arrays themselves, for the parameters as they are now."""
        self.operations()
        return {
            slot + subscript: array
            for index, subscript in enumerate(self._parameters.subscripts)
            for slot, array in self._updates[index].state.items()
        }

    def _build(self, index: int) -> _core.Operation:
        param, update = self._parameters.values[index], self._updates.get(index)
        try:
            view = np.asarray(_core.writable_array(param))
            if not update or update.made_for != (view.dtype, view.shape):
                update = self._prepare(view, update.state if update else {})
            builder = update.set_parameter(param if is_plain(type(param)) else view)
            operation: _core.Operation = builder.build()
        except REFUSALS as error:
            raise self._parameters.blame(error, index) from error.__cause__
        self._updates[index] = update
        return operation

    def _prepare(self, view: NDArray[Any], older: dict[str, NDArray[Any]]) -> _Update:
        """Make a parameter's state, or convert the state that it had in another dtype."""
        dtype = np.float64 if view.itemsize == 8 else np.float32
        with np.errstate(all="ignore"):
            state = {
                slot: older[slot].astype(dtype, copy=False)
                if older
                else np.full_like(view, _unflushed(start, dtype), dtype)
                for slot, start in self._rule.slots.items()
            }
        # Each step replaces the gradient and the scalars, so any valid values will do for them.
        fields = {**state, **self._scalars, self.gradient: np.broadcast_to(0.0, view.shape)}
        if view.itemsize == 2:
            fields["var"] = state["master"] = np.array(view, dtype)
        builder = self._rule.builder
        for name, value in fields.items():
            builder = getattr(builder, name)(value)
        setter = builder.rounded_var if "master" in state else builder.var
        return _Update((view.dtype, view.shape), state, setter)


def _unflushed(start: float, dtype: type[np.floating[Any]]) -> float:
    """A step would read a subnormal start as 0."""
    return start and max(start, float(np.finfo(dtype).tiny))
