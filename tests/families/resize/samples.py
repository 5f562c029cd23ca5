"""Samples of resize."""

from families.resize import reference
from support.entries import Entry, draw_array, draw_extents

MODES = ["NEAREST_NEIGHBOR", "BILINEAR"]
DOUBLING = {"scale": (4, 2, 4, 2), "offset": (-1, -1), "border": (1, 1)}


def _resize(random, size, dtype):
    shape = draw_extents(random, size, 4)
    scale, offset, border = (), (), ()
    for extent in shape[1:3]:
        numerator = random.choice([1, 2, 3, 8, 2047])
        scale += (numerator, random.randint((numerator + 1) // 2, 3 * numerator))
        offset += (random.randint(-2 * numerator, (min(extent, 3) - 1) * numerator),)
        exact = -(((extent - 1) * numerator - offset[-1]) % scale[-1])  # as TOSA needs it
        border += (random.choice([exact, random.randrange(2 * numerator)]),)
    return (draw_array(random, shape, dtype), scale, offset, border, random.choice(MODES)), {}


ENTRIES = {
    "resize": Entry(
        reference.resize,
        _resize,
        fields=DOUBLING,
        variants=[DOUBLING | {"mode": mode} for mode in MODES],
    ),
}
