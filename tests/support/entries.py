"""What a family's samples.py is written with: the Entry, and random shapes and arrays."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from ml_dtypes import finfo

from support.expected import is_integer
from support.helpers import random_array

SHAPE = (2, 6, 8, 5)


@dataclass(frozen=True)
class Entry:
    """What the tests must know about an operation, beyond its table.

    reference: takes the function's arguments, and returns an Expected for each result.
    draw: takes a random.Random, a rough number of elements and the first operand's dtype, and
        returns the args and the keywords of a valid call. A builder that has no function of its
        own has neither this nor a reference.
    fields: valid values for the builder's fields. An array is by default a sample_array(), a type
        float32, a flag True and a choice the first. Other required fields must be here.
    variants: the keywords of calls that are made from one array of rank 4, which is given for
        each required parameter that they omit. A callable is applied to that array. Items along
        the first axis must stay independent, unless "axis" is 0.
    """

    reference: Callable | None = None
    draw: Callable | None = None
    fields: dict = field(default_factory=dict)
    variants: Sequence[dict] = ()


def elementwise(reference, operands=2):
    """Return the entry of a function of arrays of one dtype, which broadcast."""

    def draw(random, size, dtype):
        shape = draw_shape(random, size)
        shapes = [random.choice([shape, broadcasting_to(random, shape)]) for _ in range(operands)]
        shapes[random.randrange(operands)] = shape
        return tuple(draw_array(random, each, dtype) for each in shapes), {}

    return Entry(reference, draw, variants=[{}])


def sample_array(seed=0):
    return random_array(np.random.default_rng(seed), SHAPE)


def flip(random):
    return random.choice([False, True])


def draw_extents(random, size, rank):
    """Return extents, often lopsided, whose product is from half of `size` to all of it."""
    extents = []
    for _ in range(rank - 1):
        extents.append(random.randint(1, max(round(size ** random.choice([0.2, 0.5, 1])), 1)))
        size //= extents[-1]
    extents.append(size)
    turn = random.randrange(rank)
    return (*extents[turn:], *extents[:turn])


def draw_shape(random, size, lowest_rank=1):
    return draw_extents(random, size, random.randint(lowest_rank, 4))


def broadcasting_to(random, shape):
    return tuple(random.choice([extent, 1]) for extent in shape[random.randint(0, len(shape)) :])


def draw_rng(random):
    return np.random.default_rng(random.randrange(2**16))


def draw_array(random, shape, dtype, *, subnormals=True):
    """Return random numbers, at times with special values among them."""
    rng = draw_rng(random)
    x = np.asarray(random_array(rng, shape, dtype))
    if x.dtype == bool:
        return x
    if is_integer(dtype):
        specials = [np.iinfo(dtype).min, np.iinfo(dtype).max, 0]
    else:
        specials = [np.nan, np.inf, -np.inf, 0.0, -0.0]
        specials += [finfo(dtype).smallest_subnormal] * subnormals
    count = random.choice([0, 0, 1, 3, x.size // 4])
    x.flat[rng.integers(x.size, size=count)] = rng.choice(np.array(specials, dtype), count)
    return x


def draw_zero_point(random, dtype):
    if dtype.itemsize == 1:
        return random.randint(np.iinfo(dtype).min, np.iinfo(dtype).max)
    return random.choice([0, 32768]) if dtype == np.uint16 else 0
