"""The formulas of floats: their error bounds, and what they give for special values."""

import numpy as np
import pytest
from ml_dtypes import finfo

import tensorops as to
from families.formulas import reference
from support.catalog import ENTRIES
from support.expected import Expected, widen
from support.helpers import (
    FLOATS,
    FULL_FLOATS,
    HALVES,
    assert_conforms,
    assert_matches,
    assert_values,
    every_value,
)

INF, NAN = np.inf, np.nan

# For -inf, inf, -0, 0 and NaN.
LIMITS = {
    "abs": [INF, INF, 0.0, 0.0, NAN],
    "negate": [INF, -INF, 0.0, -0.0, NAN],
    "ceil": [-INF, INF, -0.0, 0.0, NAN],
    "floor": [-INF, INF, -0.0, 0.0, NAN],
    "reciprocal": [-0.0, 0.0, -INF, INF, NAN],
    "rsqrt": [NAN, 0.0, -INF, INF, NAN],
    "exp": [0.0, INF, 1, 1, NAN],
    "log": [NAN, INF, -INF, -INF, NAN],
    "sin": [NAN, NAN, -0.0, 0.0, NAN],
    "cos": [NAN, NAN, 1, 1, NAN],
    "erf": [-1, 1, -0.0, 0.0, NAN],
    "sigmoid": [0.0, 1, 0.5, 0.5, NAN],
    "tanh": [-1, 1, -0.0, 0.0, NAN],
}

each_function = pytest.mark.parametrize("name", LIMITS)


def check(name, *arrays, **options):
    expected = ENTRIES[name].reference(*arrays, **options)
    assert_conforms(expected, getattr(to.tosa, name), *arrays, **options)


def random_bits(rng, count, dtype):
    return np.frombuffer(rng.bytes(count * dtype.itemsize), dtype)


def around(x, dtype):
    x = np.array(x, dtype)
    return np.concatenate([np.nextafter(x, -INF), x, np.nextafter(x, INF)])


@each_function
@pytest.mark.parametrize("dtype", FLOATS)
def test_limits(name, dtype, target):
    y = getattr(to.tosa, name)(np.array([-INF, INF, -0.0, 0.0, NAN], dtype))
    assert_matches(y, Expected(dtype, np.array(LIMITS[name], dtype)))


@each_function
@pytest.mark.parametrize("dtype", HALVES)
def test_every_half(name, dtype):
    check(name, every_value(dtype))


@each_function
@pytest.mark.parametrize("dtype", FULL_FLOATS)
def test_error_bound(rng, name, dtype):
    """Every magnitude, the usual ones densely, and the places where the method changes."""
    info = finfo(dtype)
    spread = rng.uniform(-1, 1, (5, 4000)) * np.array([[1], [2], [7], [np.log(info.max)], [2**13]])
    edges = [0.5, 0.625, 2**-0.5, 1, 2**0.5, 4, 6, 2**13, 2**20, 1 / info.eps, info.tiny]
    edges = around([*edges, info.max / 2, np.log(info.max) - 0.01], dtype)
    check(
        name, np.concatenate([random_bits(rng, 8000, dtype), *spread.astype(dtype), edges, -edges])
    )


@pytest.mark.parametrize("name", ["sin", "cos"])
@pytest.mark.parametrize("dtype", FULL_FLOATS)
def test_error_is_relative_at_the_zeros(rng, name, dtype):
    quarters = np.concatenate([np.arange(6000), rng.integers(2**20, size=6000)])
    check(name, around(quarters * np.arccos(np.longdouble(0)), dtype))


@pytest.mark.parametrize("dtype", FULL_FLOATS)
def test_subnormals_are_kept(dtype, target):
    info = finfo(dtype)
    tiny = info.smallest_subnormal * np.array([1, 2, 3, 1000], dtype)
    for function in [to.tosa.exp, to.tosa.sigmoid]:
        assert_values(function(np.log(tiny)), tiny, dtype)
    for function in [to.tosa.tanh, to.tosa.sin]:
        assert_values(function(tiny), tiny, dtype)


@pytest.mark.parametrize("dtype", FULL_FLOATS)
def test_tanh_of_a_small_number_is_that_number(dtype, target):
    assert_values(to.tosa.tanh(np.array([1e-20, -1e-20], dtype)), [1e-20, -1e-20], dtype)


def test_numbers_become_float64():
    assert_values(to.tosa.exp(0), 1, np.float64)
    assert_values(to.tosa.rsqrt(4.0), 0.5, np.float64)


@pytest.mark.parametrize("dtype", FLOATS)
class TestPairs:
    @staticmethod
    def specials(dtype):
        info = finfo(dtype)
        x = np.array(
            [0, info.smallest_subnormal, 0.5, 1, 2, 3, 1 / info.eps, info.max, INF, NAN], dtype
        )
        return np.concatenate([x, -x])

    @pytest.mark.parametrize("name", ["sub", "mul", "greater", "greater_equal", "pow"])
    def test_specials(self, name, dtype):
        x = self.specials(dtype)
        check(name, x[:, None], x)

    @pytest.mark.parametrize("name", ["maximum", "minimum"])
    @pytest.mark.parametrize("nan_mode", ["PROPAGATE", "IGNORE"])
    def test_nan_mode(self, name, nan_mode, dtype):
        x = self.specials(dtype)
        check(name, x[:, None], x, nan_mode=nan_mode)
        y = getattr(to.tosa, name)(np.array([NAN, 1, NAN], dtype), [1, NAN, NAN], nan_mode)
        assert_values(y, [1, 1, NAN] if nan_mode == "IGNORE" else [NAN] * 3, dtype)

    def test_error_bound_of_pow(self, rng, dtype):
        bases = np.concatenate(
            [rng.uniform(0.5, 2, 10_000).astype(dtype), random_bits(rng, 10_000, dtype)]
        )
        with np.errstate(all="ignore"):
            logs = rng.uniform(-1, 1, len(bases)) ** 3 * np.log(float(finfo(dtype).max))
            exponents = (logs / np.log(widen(abs(bases)))).astype(dtype)
            check("pow", abs(bases), exponents)

    def test_pow_keeps_the_sign_of_zero(self, dtype, target):
        y = to.tosa.pow(np.array([-0.0, -0.0, -INF, -INF], dtype), [3, 0.5, -3, -4])
        assert_matches(y, Expected(dtype, np.array([-0.0, 0.0, -0.0, 0.0], dtype)))

    def test_squares_are_products(self, rng, dtype, target):
        x = random_bits(rng, 1000, dtype)
        assert_matches(to.tosa.pow(x, 2), reference.mul(x, x))
