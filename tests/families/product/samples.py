"""Samples of the products."""

import numpy as np

from families.product import reference
from support.entries import (
    SHAPE,
    Entry,
    broadcasting_to,
    draw_array,
    draw_extents,
    draw_rng,
    draw_zero_point,
    flip,
)
from support.expected import is_integer
from support.helpers import random_array


def weight_dtype(dtype):
    return np.dtype(np.int8) if is_integer(dtype) else np.dtype(dtype)


def random_bias(rng, count, input_dtype):
    dtype = reference.sum_dtype(np.dtype(input_dtype))
    return (
        rng.integers(-(2**46), 2**46, count)
        if dtype == np.int64
        else random_array(rng, count, dtype)
    )


def _draw_filters(random, size, dtype, shape, window):
    """Return the input, the weight and the bias, and the zero points by name."""
    filters = random.randint(1, max(min((100_000 if is_integer(dtype) else 10_000) // size, 80), 2))
    x = draw_array(random, shape, dtype)
    weight = draw_array(random, (filters, *window, shape[-1]), weight_dtype(dtype))
    bias = random_bias(draw_rng(random), random.choice([filters, 1]), dtype)
    zero_points = {
        "input_zp": draw_zero_point(random, x.dtype),
        "weight_zp": draw_zero_point(random, weight.dtype),
    }
    return (x, weight, bias if flip(random) else None), zero_points


def _draw_windows(random, size, dtype, sides, *, crops):
    shape = draw_extents(random, size, sides + 2)
    window, stride, dilation, pad = (), (), (), ()
    for extent in shape[1:-1]:
        cells, gap = random.randint(1, 5 - sides), random.choice([1, 1, 2])
        step, reach = random.choice([1, 1, 2, 3]), (cells - 1) * gap + 1
        before, after = (random.choice([0, random.randrange(5 - sides)]) for _ in range(2))
        after = max(after, reach - extent - before)
        after += 0 if crops else (reach - extent - before - after) % step
        window, dilation, stride = (*window, cells), (*dilation, gap), (*stride, step)
        pad += (before, after)
    args, zero_points = _draw_filters(random, size, dtype, shape, window)
    return args, zero_points | {"pad": pad, "stride": stride, "dilation": dilation}


def _conv2d(random, size, dtype):
    return _draw_windows(random, size, dtype, 2, crops=True)


def _conv3d(random, size, dtype):
    return _draw_windows(random, size, dtype, 3, crops=False)


def _transpose_conv2d(random, size, dtype):
    shape = draw_extents(random, size, 4)
    window, stride, pad = (), (), ()
    for extent in shape[1:3]:
        cells, step = random.randint(1, 4), random.randint(1, 3)
        before, after = (random.randint(1 - cells, 2) for _ in range(2))
        window, stride = (*window, cells), (*stride, step)
        pad += (before, max(after, 1 - (extent - 1) * step - cells - before))
    args, zero_points = _draw_filters(random, size, dtype, shape, window)
    args[1][~np.isfinite(args[1])] = 1  # TOSA leaves open what these do beyond the input's edge
    return args, zero_points | {"out_pad": pad, "stride": stride}


def _matmul(random, size, dtype):
    *batch, rows, depth = draw_extents(random, size, random.choice([2, 3, 3, 4]))
    columns = random.randint(1, max(min(30_000 // size, 80), 2))
    a = draw_array(random, (*batch, rows, depth), dtype)
    b_batch = random.choice([batch, broadcasting_to(random, batch)])
    b = draw_array(random, (*b_batch, depth, columns), dtype)
    options = {name: draw_zero_point(random, dtype) for name in ("A_zp", "B_zp")}
    return (a, b), options | ({"dtype": np.float32} if dtype == np.float16 and flip(random) else {})


def _ramp(shape, dtype):
    return (np.arange(np.prod(shape)) % 13 - 6).astype(dtype).reshape(shape)


def _weight(x):
    return _ramp((7, 3, 2, x.shape[3]), weight_dtype(x.dtype))


_INT8 = {
    "output": np.dtype(np.int32),
    "input": _ramp(SHAPE, np.int8),
    "weight": _ramp((7, 3, 2, SHAPE[3]), np.int8),
    "stride": (1, 1),
    "acc_type": np.dtype(np.int32),
    "input_zp": 3,
    "weight_zp": -2,
}

ENTRIES = {
    "conv2d": Entry(
        reference.conv2d,
        _conv2d,
        fields=_INT8 | {"pad": (1, 1, 0, 1), "dilation": (1, 1)},
        variants=[{"weight": _weight, "pad": (1, 1, 0, 1)}],
    ),
    "conv3d": Entry(
        reference.conv3d,
        _conv3d,
        fields=_INT8
        | {
            "input": _ramp((1, *SHAPE), np.int8),
            "weight": _ramp((7, 2, 3, 2, SHAPE[3]), np.int8),
            "pad": (1, 0, 1, 1, 0, 1),
            "stride": (1, 1, 1),
            "dilation": (1, 1, 1),
        },
    ),
    "transpose_conv2d": Entry(
        reference.transpose_conv2d,
        _transpose_conv2d,
        fields=_INT8 | {"out_pad": (-1, 1, 0, 1), "stride": (2, 1)},
        variants=[{"weight": _weight, "out_pad": (-1, 1, 0, 1), "stride": (2, 1)}],
    ),
    "matmul": Entry(
        reference.matmul,
        _matmul,
        fields={
            "output": np.dtype(np.int32),
            "A": _ramp(SHAPE[1:], np.int8),
            "B": _ramp((SHAPE[1], SHAPE[3], 7), np.int8),
            "A_zp": 3,
            "B_zp": -2,
            "dtype": np.dtype(np.int32),
        },
        variants=[{"B": lambda x: _ramp((x.shape[3], 7), x.dtype)}],
    ),
}
