"""Samples of depthwise_conv2d."""

import numpy as np

from families.depthwise import reference
from support.entries import SHAPE, Entry, draw_array, draw_extents, draw_zero_point, flip
from support.expected import is_integer


def weight_dtype(dtype):
    return np.dtype(np.int8 if is_integer(dtype) else dtype)


def _depthwise_conv2d(random, size, dtype):
    shape = draw_extents(random, size, 4)
    window, stride, dilation, pad = (), (), (), ()
    for extent in shape[1:3]:
        cells, gap = random.randint(1, 3), random.choice([1, 1, 2])
        before, after = (random.choice([0, random.randrange(3)]) for _ in range(2))
        window, dilation = (*window, cells), (*dilation, gap)
        stride += (random.choice([1, 1, 2, 3]),)
        pad += (before, max(after, (cells - 1) * gap + 1 - extent - before))
    multiplier = random.choice([1, 1, 2, 3])
    x = draw_array(random, shape, dtype)
    weight = draw_array(random, (*window, shape[3], multiplier), weight_dtype(dtype))
    bias = draw_array(random, random.choice([shape[3] * multiplier, 1]), reference.sum_dtype(dtype))
    if bias.dtype == np.int64:
        bias >>= 17  # within int48
    zero_points = [draw_zero_point(random, each.dtype) for each in (x, weight)]
    return (x, weight, bias if flip(random) else None, *zero_points, pad, stride, dilation), {}


def _weight(channels, dtype):
    return (np.arange(6 * channels) % 7 - 3).astype(weight_dtype(dtype)).reshape(3, 2, channels, 1)


ENTRIES = {
    "depthwise_conv2d": Entry(
        reference.depthwise_conv2d,
        _depthwise_conv2d,
        fields={
            "weight": _weight(SHAPE[3], np.float32),
            "pad": (1, 1, 0, 1),
            "stride": (1, 1),
            "dilation": (1, 1),
            "input_zp": 0,
            "weight_zp": 0,
        },
        variants=[{"weight": lambda x: _weight(x.shape[3], x.dtype), "pad": (1, 1, 0, 1)}],
    ),
}
