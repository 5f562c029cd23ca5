"""One way of computing a case with one library."""

import timeit
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from benchmarks.operand import Array, Operand
from benchmarks.timing import Timer


@dataclass(frozen=True)
class Way:
    name: str
    timer: Timer
    # Makes one call and gives its results as NumPy arrays. Baselines have none to check.
    results: Callable[[], Sequence[Array]] | None = None

    @classmethod
    def of(
        cls,
        expression: str,
        names: Mapping[str, Any],
        to_numpy: Callable[[Any], Array],
        *,
        name: str | None = None,
        read: Callable[[], Any] | None = None,
    ) -> "Way":
        """Time `expression`. Its value is the result, unless `read` fetches that afterwards.

        It is source text because timeit compiles that into its loop, whereas calling a lambda
        would add a fifth to the shortest calls.
        """
        scope = dict(names)

        def results() -> list[Array]:
            value = eval(expression, scope)
            if read is not None:
                value = read()
            return [to_numpy(v) for v in (value if isinstance(value, tuple | list) else [value])]

        return cls(name or expression, timeit.Timer(expression, globals=scope).timeit, results)

    def then(self, restore: Callable[[Array], Array], note: str = "") -> "Way":
        """For a way that works in another layout: `restore` undoes that, outside the timing."""
        results = self.results
        assert results is not None
        name = f"{self.name}, {note}" if note else self.name
        return replace(self, name=name, results=lambda: [restore(r) for r in results()])

    def first(self, count: int) -> "Way":
        """For a way that gives more results than the case asks for."""
        results = self.results
        assert results is not None
        return replace(self, results=lambda: results()[:count])

    def in_stored_order(self, inputs: Mapping[str, Operand]) -> "Way":
        """For a library without views, which works on a transposed operand as it is stored."""
        if not any(operand.transposed for operand in inputs.values()):
            return self
        return self.then(lambda result: result.swapaxes(-1, -2), "in stored order")
