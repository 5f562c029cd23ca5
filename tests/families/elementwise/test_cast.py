"""cast: its results for every pair of dtypes, its errors and its audit."""

from itertools import product

import numpy as np
import pytest

import tensorops as to
from families.elementwise import reference
from families.elementwise.samples import casts_of
from support.helpers import (
    BFLOAT16,
    FLOATS,
    assert_conforms,
    assert_values,
    every_value,
    raises,
    random_array,
)

DTYPES = [*FLOATS, *map(np.dtype, ["int8", "int16", "int32", "bool"])]
PAIRS = [(source, dtype) for source in DTYPES for dtype in casts_of(source)]


@np.errstate(over="ignore", invalid="ignore")
def hard_values(rng, dtype):
    """Return all of a narrow dtype; of a wide one, the narrower ones' ties and their neighbours."""
    if dtype.itemsize <= 2:
        return every_value(dtype)
    bits = np.dtype(f"i{dtype.itemsize}")
    ties = [np.arange(-33_000, 33_000, 7) + 0.5, [2**23 - 0.5, 2**31 - 0.5, -(2**31) - 0.5]]
    for half in np.dtype(np.float16), BFLOAT16:
        values = every_value(half).astype(np.float64)
        ties += [values[::64], (values[:-1:3] + values[1::3]) / 2]
    centres = np.concatenate(ties).astype(dtype).view(bits)
    return np.concatenate([centres - 1, centres, centres + 1, random_array(rng, 999, bits)]).view(
        dtype
    )


@pytest.mark.parametrize(("source", "dtype"), PAIRS, ids=str)
def test_results(rng, source, dtype):
    x = hard_values(rng, source)
    assert_conforms(reference.cast(x, dtype=dtype), to.tosa.cast, x, dtype=dtype)


@pytest.mark.parametrize(
    ("x", "dtype", "expected"),
    [
        (np.float32([-2.5, -0.5, 0.5, 1.5, 127.5]), np.int8, [-2, 0, 0, 2, 127]),
        (np.float32([2**31, -np.inf, np.nan]), np.int32, [2**31 - 1, -(2**31), 0]),
        (np.int32([300, -129, 256]), np.int8, [44, 127, 0]),
        (np.int32([256, 0, -1]), bool, [True, False, True]),
        (np.int32([65519, 65520]), np.float16, [65504, np.inf]),
        # Through float32 or float16, these would fall on a tie and then go down.
        (np.int32([2**30 + 2**22 + 1]), BFLOAT16, [2.0**30 + 2**23]),
        (np.float64([1 + 2**-11 + 2**-40]), np.float16, [1 + 2**-10]),
    ],
)
def test_examples(target, x, dtype, expected):
    assert_values(to.tosa.cast(x, dtype=dtype), expected, dtype)


def test_other_pairs_are_refused():
    for source, dtype in {*product([*DTYPES, np.dtype(np.uint8)], repeat=2)} - {*PAIRS}:
        with raises(TypeError, "cast", "input", "dtype"):
            to.tosa.cast(np.zeros(2, source), dtype=dtype)


@pytest.mark.parametrize("source", FLOATS)
@pytest.mark.parametrize("nan", [np.nan, -np.nan])
def test_a_strict_graph_refuses_nan_as_an_integer(source, nan):
    x = to.placeholder((2, 100), source)
    graph = to.Graph([x], [to.tosa.cast(x, dtype=np.int8)], strict=True)
    data = np.full((2, 100), [[np.inf], [-np.inf]], source)
    assert graph(data)[:, 0].tolist() == [127, -128]
    data[1, 7] = nan
    with pytest.raises(to.UnpredictableError, match=r"cast.*\(1, 7\)"):
        graph(data)
