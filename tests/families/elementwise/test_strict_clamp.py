"""ClampOperationBuilder, which is TOSA's own clamp."""

import numpy as np
import pytest

import tensorops as to
from families.elementwise import reference
from support.helpers import (
    FLOATS,
    assert_conforms,
    assert_values,
    raises,
    random_array,
    with_fields,
)

DTYPES = [*FLOATS, np.dtype(np.int8), np.dtype(np.int16)]


def build(x, min_val=-1, max_val=2, **more):
    fields = {"output": x.dtype, "input": x, "min_val": min_val, "max_val": max_val}
    return with_fields(to.tosa.ClampOperationBuilder(), **fields | more).build()


@pytest.mark.parametrize("dtype", DTYPES)
def test_results(rng, dtype):
    x = random_array(rng, (700, 203), dtype)
    for part in x, x[:, :150], x[::2, ::3], x[0, :5]:
        assert_conforms(reference.clamp(part, -1, 2), lambda x: build(x).run(), part)


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize(("nan_mode", "for_nan"), [("PROPAGATE", np.nan), ("IGNORE", -1)])
def test_nan_mode(target, dtype, nan_mode, for_nan):
    x = np.array([np.nan, -np.nan, np.inf, -5, 0.5] * 15, dtype)
    assert_values(build(x, nan_mode=nan_mode).run(), [for_nan, for_nan, 2, -1, 0.5] * 15, dtype)


@pytest.mark.parametrize(
    ("dtype", "bounds", "error", "field"),
    [
        (np.float32, (3, 2), ValueError, "min_val"),
        (np.int8, (3, 2), ValueError, "min_val"),
        (np.float32, (np.nan, 2), ValueError, "min_val"),
        (np.float32, (0, np.nan), ValueError, "max_val"),
        (np.int8, (0, 128), ValueError, "max_val"),
        (np.int16, (-np.inf, 0), ValueError, "min_val"),
        (np.int8, (0.5, 2), ValueError, "min_val"),
        (np.float32, (np.zeros(2), 2), TypeError, "min_val"),
        (np.int32, (0, 2), TypeError, "input"),
    ],
)
def test_errors_at_build(dtype, bounds, error, field):
    with raises(error, "clamp", field):
        build(to.placeholder(None, dtype), *bounds)


@pytest.mark.parametrize(("dtype", "expected"), [("f2", [-1, -1, 2]), ("i1", [0, -1, 2])])
def test_it_survives_a_file(tmp_path, dtype, expected):
    x = to.placeholder((3,), dtype)
    to.Graph([x], build(x, nan_mode="IGNORE").outputs).save(tmp_path / "model.tosa")
    data = np.array([np.nan if x.dtype.kind == "f" else 0, -7, 7], dtype)
    assert_values(to.load(tmp_path / "model.tosa")(data), expected, dtype)


def test_the_function_stays_the_lenient_one():
    assert to.tosa.clamp is to.clamp
    assert to.tosa.__all__.count("clamp") == 1
