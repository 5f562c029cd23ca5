"""Seeded random graphs of the operations that have an MLIR form."""

import numpy as np

import tensorops as to
from support.expected import is_integer
from support.helpers import BFLOAT16, RESCALE_PAIRS, random_array, random_zero_point

INTEGER_INPUTS = [np.dtype(name) for name in ("int8", "uint8", "int16", "uint16", "int32")]
FLOAT_INPUTS = [np.dtype(np.float32), np.dtype(np.float16), BFLOAT16]
LAYOUTS = {2: ["HW"], 3: ["HWC", "CHW"], 4: ["NHWC", "NHWC", "NCHW"]}


def pick(rng, choices):
    return choices[rng.integers(len(choices))]


def window(rng, x):
    layout = pick(rng, LAYOUTS[len(x.shape)])
    kernel, pad = [], []
    for axis in "HW":
        extent = x.shape[layout.index(axis)]
        kernel.append(rng.integers(1, min(extent + 1, 4), endpoint=True))
        pad += [rng.integers(kernel[-1]), rng.integers(kernel[-1] > extent, kernel[-1])]
    stride = rng.integers(1, 3, 2, endpoint=True).tolist()
    return {
        "kernel": kernel,
        "stride": stride,
        "pad": pick(rng, [pad, pad, "same"]),
        "layout": layout,
        "ceil_mode": pick(rng, [False, True]),
    }


def avg_pool2d(rng, x):
    has_zero_points = x.dtype == np.int8
    points = [random_zero_point(rng, x.dtype) // 2 for _ in "io"] if has_zero_points else None
    return to.avg_pool2d(x, **window(rng, x), quantization_info=points)


def max_pool2d(rng, x):
    return to.max_pool2d(x, **window(rng, x), nan_mode=pick(rng, ["PROPAGATE", "IGNORE"]))


def clamp(rng, x):
    low, high = np.sort(random_array(rng, 8, x.dtype).astype(float))[[0, -1]].tolist()
    bounds = [(low, high), (low, high), (low, None), (None, to.constant(high)), (high, low)]
    return to.clamp(x, *bounds[rng.choice(5, p=[0.3, 0.3, 0.2, 0.17, 0.03])])


def softmax(rng, x):
    return to.softmax(x, rng.integers(-len(x.shape), len(x.shape)))


def rescale(rng, x):
    """Scale the input's range to about the output's, with shifts that keep TOSA predictable."""
    dtype = pick(rng, [target for source, target in RESCALE_PAIRS if source == x.dtype])
    width, size = pick(rng, [16, 32, 32]), pick(rng, [1, x.shape[-1]])
    shift = width + 8 * (x.dtype.itemsize - dtype.itemsize) + rng.integers(-2, 2, size)
    least = 8 * x.dtype.itemsize + 1 if width == 32 else 16 if x.dtype == np.int32 else 2
    modes = ["SINGLE_ROUND", "DOUBLE_ROUND"] if width == 32 else ["SINGLE_ROUND"]
    return to.rescale(
        x,
        rng.integers(2 ** (width - 3), 2 ** (width - 1), size, f"int{width}"),
        pick(rng, [to.constant, np.asarray])(shift.clip(least, 62)),
        dtype=dtype,
        input_zp=random_zero_point(rng, x.dtype),
        output_zp=random_zero_point(rng, dtype),
        rounding_mode=pick(rng, modes),
    )


def extend(rng, x):
    makers = [rescale] if is_integer(x.dtype) else [softmax]
    if x.dtype.name not in ("uint8", "uint16", "int32"):
        makers += [clamp, avg_pool2d, max_pool2d] if len(x.shape) > 1 else [clamp]
    return pick(rng, makers)(rng, x)


def random_graph(seed, dtypes):
    """Return a graph whose outputs are all that it computes, and arrays to call it with."""
    rng = np.random.default_rng(seed)
    arrays = [
        random_array(rng, rng.integers(1, 13, pick(rng, [1, 2, 3, 4, 4, 4])), pick(rng, dtypes))
        for _ in range(3)
    ]
    held, fed = arrays[0], arrays[1 : rng.integers(2, 4)]
    inputs = [to.placeholder(array.shape, array.dtype) for array in fed]
    outputs = [extend(rng, x) for x in [*inputs, to.constant(held)]]
    for _ in range(rng.integers(1, 6)):
        outputs.append(extend(rng, pick(rng, outputs[-3:])))
    return to.Graph(inputs, outputs), fed
