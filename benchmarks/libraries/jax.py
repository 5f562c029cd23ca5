"""JAX under jit, with donated buffers."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from benchmarks.operand import Operand
from benchmarks.way import Way

_configure: Callable[[str, object], None] = jax.config.update
_configure("jax_platforms", "cpu")
_configure("jax_enable_x64", True)
_configure("jax_cpu_enable_async_dispatch", False)  # spares a hand-over between threads


def ways(function: Callable[..., Any], inputs: Mapping[str, Operand]) -> Iterator[Way]:
    """Compile a function of the inputs. For an update it returns the updated ones, listed first."""
    operands = list(inputs.values())
    tensors = [jnp.array(operand.stored) for operand in operands]
    updated = sum(operand.updated for operand in operands)

    def program(*stored: jax.Array) -> Any:
        # There are no views, but XLA fuses a slice into what reads it.
        return function(*(x.select(tensor) for x, tensor in zip(operands, stored, strict=True)))

    def way(expression: str, note: str, **scope: Any) -> Way:
        name = f"{function.__name__}, {note}"
        return Way.of(expression, scope, np.array, name=name).in_stored_order(inputs)

    if updated:
        step = _donating(program, tensors[:updated], tensors[updated:])
        yield way("step()", "jit, state donated", step=step)
        return

    compiled = jax.jit(program)
    results = jax.tree.leaves(compiled(*tensors))
    if len(results) == 1:
        call = "compiled(*tensors).block_until_ready()"
        yield way(call, "jit", compiled=compiled, tensors=tensors)
    step = _donating(
        lambda *args: jax.tree.leaves(program(*args[len(results) :])), results, tensors
    )
    yield way("step()", "jit, last result donated", step=step)


def _donating(
    program: Callable[..., Any], donated: list[jax.Array], kept: list[jax.Array]
) -> Callable[[], Any]:
    """A call that gives its last results back to XLA to hold the next ones."""
    compiled = jax.jit(program, donate_argnums=tuple(range(len(donated))), keep_unused=True)

    def step() -> Any:
        nonlocal donated
        donated = compiled(*donated, *kept)
        donated[0].block_until_ready()  # one program's results are ready together
        return donated

    return step
