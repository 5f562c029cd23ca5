"""quantize_multiplier."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tensorops as to
from support.helpers import BFLOAT16, assert_values


@pytest.mark.parametrize(
    ("scale", "expected"),
    [
        (1, (2**30, 30)),
        (0.5, (2**30, 31)),
        (np.float32(0.75), (3 * 2**29, 31)),
        (BFLOAT16.type(3), (3 * 2**29, 29)),
        (1 - 2**-40, (2**30, 30)),  # rounds up to 2**31, which int32 cannot hold
        (0.5 + 2**-32, (2**30 + 1, 31)),  # a tie
        (2**29 - 0.25, (2**31 - 1, 2)),
        (2**-40, (2**22, 62)),
        (5e-324, (0, 62)),
        (0, (0, 31)),
    ],
)
def test_known_scales(scale, expected):
    result = to.quantize_multiplier(scale)
    assert result == expected
    assert tuple(map(type, result)) == (int, int)


@pytest.mark.parametrize("bits", [16, 32])
@given(fraction=st.floats(0.5, 1), exponent=st.integers(-70, 12))
def test_is_the_nearest_that_tosa_allows(bits, fraction, exponent):
    scale = fraction * 2.0**exponent
    multiplier, shift = map(int, to.quantize_multiplier(scale, bits=bits))
    assert 2 <= shift <= 62
    assert (0 if shift == 62 else 2 ** (bits - 2)) <= multiplier < 2 ** (bits - 1)
    assert abs(Fraction(scale) * 2**shift - multiplier) <= Fraction(1, 2)


@pytest.mark.parametrize("bits", [16, 32])
@pytest.mark.parametrize(("scale", "expected"), [(0.1, [10, 10]), ([0.1, 2.5], [10, 250])])
def test_result_suits_rescale(bits, scale, expected):
    x = to.constant(np.array([100, 100], np.int8))
    operation = to.rescale(x, *to.quantize_multiplier(scale, bits=bits), dtype=np.int16).operation
    assert operation.attrs["scale32"] == (bits == 32)
    assert_values(operation.run(), expected, np.int16)


@pytest.mark.parametrize("scale", [-0.5, np.nan, np.inf, 2**29, 2**29 - 2**-10, 1e308, [1, -1]])
def test_scale_out_of_range(scale):
    with pytest.raises(ValueError, match="quantize_multiplier: scale is"):
        to.quantize_multiplier(scale)


@pytest.mark.parametrize("scale", ["0.5", None, 1j, True, np.ma.array([0.5])])
def test_scale_of_the_wrong_kind(scale):
    with pytest.raises(TypeError, match="quantize_multiplier: scale"):
        to.quantize_multiplier(scale)


def test_other_widths():
    with pytest.raises(ValueError, match="bits is 8"):
        to.quantize_multiplier(0.5, bits=8)
    with pytest.raises(ValueError, match=r"below 2\*\*13"):
        to.quantize_multiplier(2**13, bits=16)
