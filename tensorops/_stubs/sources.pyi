# Written by `python -m scripts.generate`; do not edit.
# mypy: disable-error-code="overload-overlap"
# pyright: reportOverlappingOverload=false

from typing import Any, final

import numpy as np
from numpy.typing import DTypeLike, NDArray

from tensorops._stubs.base import (
    Operation,
    Shape,
    Value,
    _ArrayLike,
    _ShapeLike,
)

@final
class EmptyOperation(Operation):
    """A built tensor.empty: Make a Value that only gives a type, such as the destination of a softmax.

    An operation that reads it sees zeros.
    """

    def output(self) -> Value:
        """A Value of this shape and dtype.

        Returns its Value, or None if it is absent.
        """

    def dtype(self) -> np.dtype[Any]:
        """The element type.

        Returns its value, or None if it is absent.
        """

    def shape(self) -> Shape:
        """The extents. None is an unknown extent or, as the shape, an unknown rank.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

def empty(shape: _ShapeLike, dtype: DTypeLike) -> Value:
    """Make a Value that only gives a type, such as the destination of a softmax.

    An operation that reads it sees zeros.

    Parameters
    ----------
    shape
        The extents. None is an unknown extent or, as the shape, an unknown rank.
    dtype
        The element type.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.empty((2, 3), np.float32).shape
    (2, 3)
    """

@final
class PlaceholderInst(Operation):
    """A built Placeholder: Make a Value that stands for an input of a Graph."""

    def output(self) -> Value:
        """A Value of this shape and dtype.

        Returns its Value, or None if it is absent.
        """

    def dtype(self) -> np.dtype[Any]:
        """The element type.

        Returns its value, or None if it is absent.
        """

    def shape(self) -> Shape:
        """The extents. None is an unknown extent or, as the shape, an unknown rank.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

def placeholder(shape: _ShapeLike, dtype: DTypeLike, name: str | None = None) -> Value:
    """Make a Value that stands for an input of a Graph.

    Parameters
    ----------
    shape
        The extents. None is an unknown extent or, as the shape, an unknown rank.
    dtype
        The element type.
    name
        Its name in a graph.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> x = to.placeholder((None,), np.float64, name='x')
    >>> to.Graph([x], [to.clamp(x, 0)])(x=np.array([-1.0, 2.0]))
    array([0., 2.])
    """

@final
class ConstInst(Operation):
    """A built Const: Make a Value that holds a copy of an array."""

    def output(self) -> Value:
        """A Value of the array's shape and dtype.

        Returns its Value, or None if it is absent.
        """

    def dtype(self) -> np.dtype[Any]:
        """The element type.

        Returns its value, or None if it is absent.
        """

    def value(self) -> NDArray[Any]:
        """The array, which is copied.

        Returns its value, or None if it is absent.
        """

    def run(self, /, **operands: _ArrayLike | Value) -> NDArray[Any]:
        """Compute the result, and whatever it depends on. Keywords replace operands for this run."""

def constant(array: _ArrayLike, *, name: str | None = None) -> Value:
    """Make a Value that holds a copy of an array.

    Parameters
    ----------
    array
        The array, which is copied.
    name
        Its name in a graph.

    Examples
    --------
    >>> import numpy as np, tensorops as to
    >>> to.clamp(to.constant([1, 5]), max=3).operation.run()
    array([1, 3])
    """
