"""Samples of the products."""

import numpy as np

from families.product import reference
from support.entries import SHAPE, Entry, draw_array, draw_extents, draw_zero_point, flip


def _conv2d(random, size, dtype):
    shape = draw_extents(random, size, 4)
    window, stride, dilation, pad = (), (), (), ()
    for extent in shape[1:3]:
        cells, gap = random.randint(1, 3), random.choice([1, 1, 2])
        before, after = (random.choice([0, random.randrange(3)]) for _ in range(2))
        window, dilation = (*window, cells), (*dilation, gap)
        stride += (random.choice([1, 1, 2, 3]),)
        pad += (before, max(after, (cells - 1) * gap + 1 - extent - before))
    filters = random.randint(1, max(min(100_000 // size, 80), 2))
    x = draw_array(random, shape, dtype)
    weight = draw_array(random, (filters, *window, shape[3]), dtype)
    bias = draw_array(random, random.choice([filters, 1]), np.dtype(np.int32))
    options = {name: draw_zero_point(random, dtype) for name in ("input_zp", "weight_zp")}
    return (x, weight, bias if flip(random) else None, stride, pad, dilation), options


def _weight(channels):
    return (
        np.arange(-63, 63).astype(np.int8).reshape(7, 3, 2, 3).take(range(channels), 3, mode="wrap")
    )


ENTRIES = {
    "conv2d": Entry(
        reference.conv2d,
        _conv2d,
        fields={
            "output": np.dtype(np.int32),
            "weight": _weight(SHAPE[3]),
            "pad": (1, 1, 0, 1),
            "stride": (1, 1),
            "dilation": (1, 1),
            "acc_type": np.dtype(np.int32),
            "input_zp": 3,
            "weight_zp": -2,
        },
        variants=[{"weight": lambda x: _weight(x.shape[3]), "pad": (1, 1, 0, 1)}],
    ),
}
