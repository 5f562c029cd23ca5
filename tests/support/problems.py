"""A valid call of an operation, with its reference."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

import tensorops as to
from support.expected import Expected
from support.helpers import TABLES, assert_matches, exported


@dataclass(frozen=True, repr=False)
class Problem:
    """The arguments of a function, and a reference that takes the same ones."""

    name: str
    reference: Callable
    args: tuple
    options: dict = field(default_factory=dict)

    def __repr__(self):
        described = self.with_arrays(lambda x: f"<{x.dtype.str} {x.shape} by {x.strides}>")
        return f"{self.name}{described.args} {described.options}"

    @property
    def arrays(self):
        arrays = []
        self.with_arrays(arrays.append)
        return arrays

    @property
    def function(self):
        return exported(self.name, "function")

    @property
    def state_count(self):
        """How many of the first arguments are updated in place."""
        fields = TABLES[self.name]["fields"]
        return sum(each["role"] == "state" and "required" in each["flags"] for each in fields)

    @property
    def state(self):
        return self.args[: self.state_count]

    @property
    def inputs(self):
        return self.arrays[self.state_count :]

    @property
    def takes_out(self):
        return any(each["name"] == "out" for each in TABLES[self.name]["parameters"])

    def with_arrays(self, change):
        def changed(x):
            if isinstance(x, list):
                return list(map(changed, x))
            return change(x) if isinstance(x, np.ndarray) else x

        args = tuple(map(changed, self.args))
        return replace(
            self, args=args, options={key: changed(x) for key, x in self.options.items()}
        )

    def expected(self):
        """Return an Expected for each array that solve() returns."""
        expected = self.reference(*self.args, **self.options)
        return (expected,) if isinstance(expected, Expected) else expected

    def solve(self, **more):
        """Call the function, and return its results or else the state that it updated."""
        return self.outcome(self.call(**more))

    def call(self, **more):
        return self.function(*self.args, **self.options, **more)

    def graph(self):
        """Return the call as a Graph, with a placeholder for each of `inputs`."""
        places = {id(x): to.placeholder(x.shape, x.dtype) for x in self.inputs}
        outputs = self.with_arrays(lambda x: places.get(id(x), x)).call()
        return to.Graph(list(places.values()), outputs)

    def outcome(self, results):
        return self.state or (results if isinstance(results, tuple) else (results,))


def native(x):
    return x.astype(x.dtype.newbyteorder("=")) if x.dtype.byteorder == ">" else x


def assert_solved(results, expected):
    for result, each in zip(results, expected, strict=True):
        assert_matches(native(result), each)


def assert_same_results(results, others):
    """Assert the same bits, but for the sign and payload of a NaN."""
    assert_solved(results, [Expected(other.dtype, other) for other in map(native, others)])
