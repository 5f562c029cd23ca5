"""Real scales as the integers that rescale takes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, overload

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

_LEAST_SHIFT, _GREATEST_SHIFT = 2, 62


@overload
def quantize_multiplier(
    scale: float | np.floating[Any], *, bits: Literal[32] = 32
) -> tuple[int, int]: ...
@overload
def quantize_multiplier(scale: ArrayLike, *, bits: Literal[16, 32] = 32) -> tuple[Any, Any]: ...
def quantize_multiplier(scale: ArrayLike, *, bits: Literal[16, 32] = 32) -> tuple[Any, Any]:
    """Return the `(multiplier, shift)` for which `multiplier / 2**shift` is nearest to `scale`.

    The multiplier is as large as `bits` and TOSA's greatest shift, 62, allow; ties round up.
    A number gives two ints, and an array of scales, one for each channel, gives two arrays.
    With `bits=16` the multiplier has dtype int16, which is how `rescale` knows its width.

    >>> import tensorops as to
    >>> to.quantize_multiplier(0.75)
    (1610612736, 31)
    >>> to.quantize_multiplier([0.5, 0.1], bits=16)
    (array([16384, 26214], dtype=int16), array([15, 18], dtype=int8))
    """
    if bits not in (16, 32):
        raise ValueError(f"quantize_multiplier: bits is {bits!r}, but must be 16 or 32")
    scales = _as_scales(scale)
    _require(np.isfinite(scales) & (scales >= 0), scales, "finite and not negative")

    shift = np.minimum(bits - 1 - np.frexp(scales)[1], _GREATEST_SHIFT)
    multiplier = np.floor(np.ldexp(scales, shift) + 0.5)
    carry = (multiplier == 2 ** (bits - 1)).astype(np.int32)
    multiplier, shift = np.ldexp(multiplier, -carry), shift - carry
    _require(shift >= _LEAST_SHIFT, scales, f"below 2**{bits - 1 - _LEAST_SHIFT} once rounded")

    if scales.ndim:
        return multiplier.astype(f"int{bits}"), shift.astype(np.int8)
    return (int(multiplier) if bits == 32 else np.int16(multiplier)), int(shift)


def _as_scales(scale: ArrayLike) -> NDArray[np.float64]:
    array = np.asarray(scale)
    if np.ma.isMaskedArray(scale) or array.dtype == bool or not np.can_cast(array.dtype, "g"):
        raise TypeError(
            f"quantize_multiplier: scale must be a real number or a plain array of them, "
            f"not {type(scale).__name__} ({array.dtype})"
        )
    return array.astype(np.float64)


def _require(holds: NDArray[np.bool_], scales: NDArray[np.float64], rule: str) -> None:
    if not holds.all():
        raise ValueError(f"quantize_multiplier: scale is {scales[~holds][0]}, but must be {rule}")
