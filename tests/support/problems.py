"""Random valid calls of every operation, each with its reference.

A generator takes a `random.Random`, which may be Hypothesis's, and a rough number of elements.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
from ml_dtypes import finfo

import tensorops as to
from families.elementwise import reference as elementwise_reference
from families.pool import reference as pool_reference
from families.softmax import reference as softmax_reference
from families.steps import reference as steps_reference
from support.expected import Expected, is_integer
from support.helpers import BFLOAT16, FLOATS, INTEGERS, POOL_INTEGERS, assert_matches, random_array


@dataclass(frozen=True, repr=False)
class Problem:
    """The arguments of a function, and a reference that takes the same ones."""

    name: str
    reference: Callable
    args: tuple
    options: dict = field(default_factory=dict)
    state_count: int = 0  # the first arguments are updated in place

    def __repr__(self):
        described = self.with_arrays(lambda x: f"<{x.dtype.str} {x.shape} by {x.strides}>")
        return f"{self.name}{described.args} {described.options}"

    @property
    def arrays(self):
        return [x for x in (*self.args, *self.options.values()) if isinstance(x, np.ndarray)]

    @property
    def state(self):
        return self.args[: self.state_count]

    @property
    def inputs(self):
        return self.arrays[self.state_count :]

    @property
    def takes_out(self):
        return not self.state_count and self.name != "softmax_cross_entropy"

    def with_arrays(self, change):
        def changed(x):
            return change(x) if isinstance(x, np.ndarray) else x

        options = {name: changed(x) for name, x in self.options.items()}
        return replace(self, args=tuple(map(changed, self.args)), options=options)

    def expected(self):
        """Return an Expected for each array that solve() returns."""
        expected = self.reference(*self.args, **self.options)
        return (expected,) if isinstance(expected, Expected) else expected

    def solve(self, **more):
        """Call the function, and return its results or else the state that it updated."""
        return self.outcome(self.call(**more))

    def call(self, **more):
        return getattr(to, self.name)(*self.args, **self.options, **more)

    def graph(self):
        """Return the call as a Graph, with a placeholder for each of `inputs`."""
        places = {id(x): to.placeholder(x.shape, x.dtype) for x in self.inputs}
        outputs = self.with_arrays(lambda x: places.get(id(x), x)).call()
        return to.Graph(list(places.values()), outputs)

    def outcome(self, results):
        return self.state or (results if isinstance(results, tuple) else (results,))


def native(x):
    return x.astype(x.dtype.newbyteorder("=")) if x.dtype.byteorder == ">" else x


def assert_solved(results, expected):
    for result, each in zip(results, expected, strict=True):
        assert_matches(native(result), each)


def assert_same_results(results, others):
    """Assert the same bits, but for the sign and payload of a NaN."""
    assert_solved(results, [Expected(other.dtype, other) for other in map(native, others)])


def _flip(random):
    return random.choice([False, True])


def _extents(random, size, rank):
    """Return extents, often lopsided, whose product is from half of `size` to all of it."""
    extents = []
    for _ in range(rank - 1):
        extents.append(random.randint(1, max(round(size ** random.choice([0.2, 0.5, 1])), 1)))
        size //= extents[-1]
    extents.append(size)
    turn = random.randrange(rank)
    return (*extents[turn:], *extents[:turn])


def _shape(random, size, lowest_rank=1):
    return _extents(random, size, random.randint(lowest_rank, 4))


def _broadcasting_to(random, shape):
    return tuple(random.choice([extent, 1]) for extent in shape[random.randint(0, len(shape)) :])


def _rng(random):
    return np.random.default_rng(random.randrange(2**16))


def _data(random, shape, dtype, *, subnormals=True):
    """Return random numbers, at times with special values among them."""
    rng = _rng(random)
    x = np.asarray(random_array(rng, shape, dtype))
    if is_integer(dtype):
        specials = [np.iinfo(dtype).min, np.iinfo(dtype).max, 0]
    else:
        specials = [np.nan, np.inf, -np.inf, 0.0, -0.0]
        specials += [finfo(dtype).smallest_subnormal] * subnormals
    count = random.choice([0, 0, 1, 3, x.size // 4])
    x.flat[rng.integers(x.size, size=count)] = rng.choice(np.array(specials, dtype), count)
    return x


def confident_rows(rng, length, dtype):
    """Return rows that each have a peak of 0, and the rest ever further below it."""
    gaps = np.array([[3], [10], [17], [25], [40], [80], [95]])
    x = -gaps - rng.random((len(gaps), length))
    x[np.arange(len(x)), rng.integers(length, size=len(x))] = 0
    return x.astype(dtype)


def _axes(random, rank):
    if random.randrange(4) < 3:
        return random.randrange(-rank, rank)
    return tuple(axis for axis in range(rank) if _flip(random)) or None


def _lanes(random, size, lowest_rank=1):
    x = _data(random, _shape(random, size, lowest_rank), random.choice(FLOATS))
    return x, _axes(random, x.ndim)


def _mask(random, shape):
    kept = _rng(random).random(_broadcasting_to(random, shape)) < 0.7
    return np.asarray(kept, random.choice([bool, bool, np.uint8, np.int64]))


def _softmax(name, random, size):
    causal = random.randrange(4) == 3
    x, axis = _lanes(random, size, 1 + causal)
    options = {"causal": True} if causal else {}
    if _flip(random):
        options["scale"] = random.choice([0.125, 0.3, 2.0, -1.0, 1e30])
    if _flip(random):
        options["where"] = _mask(random, x.shape)
    return Problem(name, getattr(softmax_reference, name), (x, -1 if causal else axis), options)


def _logsumexp(name, random, size):
    x, axis = _lanes(random, size)
    options = {"keepdims": _flip(random)}
    if _flip(random):
        options["where"] = _mask(random, x.shape)
    return Problem(name, softmax_reference.logsumexp, (x, axis), options)


def _cross_entropy(name, random, size):
    logits, _ = _lanes(random, size)
    dtype = random.choice(INTEGERS)
    classes = min(logits.shape[-1], np.iinfo(dtype).max)
    labels = _rng(random).integers(classes, size=logits.shape[:-1], dtype=dtype)
    options = {"label_smoothing": 0.1} if random.randrange(4) == 3 else {}
    if random.randrange(4) == 3:
        labels = _rng(random).random(logits.shape).round(1).astype(random.choice(FLOATS))
    elif _flip(random):
        options["ignore_index"] = 0
    return Problem(
        name, softmax_reference.softmax_cross_entropy, (logits, np.asarray(labels)), options
    )


def _softmax_grad(name, random, size):
    shape, dtype = _shape(random, size), random.choice(FLOATS)
    y, grad = (_data(random, shape, dtype, subnormals=False) for _ in range(2))
    axis = _axes(random, y.ndim)
    for x in (y, grad):
        x[np.isinf(x)] = np.nan  # Whether an infinity gives one or gives NaN is left open.
    return Problem(name, softmax_reference.softmax_grad, (y, grad, axis))


def _windows(random, size, largest):
    """Return an NHWC shape, its pooled shape, and (kernel, stride, pad)."""
    shape = _extents(random, size, 4)
    kernel, stride, pad, pooled = (), (), (), ()
    for extent in shape[1:3]:
        length = random.choice([2, 3, 1, min(extent, largest), random.randint(1, largest)])
        step = random.choice([length, 1, 2, random.randint(1, length + 2)])
        before, after = (random.choice([0, random.randrange(length)]) for _ in range(2))
        after = min(max(after, length - extent - before), length - 1)
        kernel, stride, pad = (*kernel, length), (*stride, step), (*pad, before, after)
        pooled += ((before + extent + after - length) // step + 1,)
    # A wide pad around a thin image would make the reference's copy of it huge.
    if math.prod(np.add(shape, [0, sum(pad[:2]), sum(pad[2:]), 0])) > 4 * size + 2000:
        return shape, shape, ((1, 1), (1, 1), (0, 0, 0, 0))
    return shape, (shape[0], *pooled, shape[3]), (kernel, stride, pad)


def _avg_pool(name, random, size):
    shape, _, window = _windows(random, size, 20)
    dtype = random.choice(FLOATS + POOL_INTEGERS)
    options = {"count_include_pad": _flip(random)}
    if dtype.itemsize == 1:
        options["quantization_info"] = _zero_point(random, dtype), _zero_point(random, dtype)
    return Problem(name, pool_reference.avg_pool2d, (_data(random, shape, dtype), *window), options)


def _max_pool(name, random, size):
    shape, _, window = _windows(random, size, 20)
    x = _data(random, shape, random.choice(FLOATS + POOL_INTEGERS))
    options = {"nan_mode": random.choice(["PROPAGATE", "IGNORE"])}
    return Problem(name, pool_reference.max_pool2d, (x, *window), options)


def _avg_pool_grad(name, random, size):
    shape, pooled, window = _windows(random, size, 7)
    grad = _data(random, pooled, random.choice(FLOATS))
    options = {"count_include_pad": _flip(random)}
    return Problem(name, pool_reference.avg_pool2d_grad, (grad, shape, *window), options)


def _max_pool_grad(name, random, size):
    shape, pooled, window = _windows(random, size, 7)
    dtype = random.choice(FLOATS)
    x, grad = _data(random, shape, dtype), _data(random, pooled, dtype)
    return Problem(name, pool_reference.max_pool2d_grad, (x, grad, *window))


def _bounds(random, x):
    return tuple(
        _data(random, _broadcasting_to(random, x.shape), x.dtype) if random.randrange(4) else None
        for _ in range(2)
    )


def _clamp(name, random, size):
    x = _data(random, _shape(random, size), random.choice(FLOATS + INTEGERS))
    return Problem(name, elementwise_reference.clamp, (x, *_bounds(random, x)))


def _clamp_grad(name, random, size):
    x, _ = _lanes(random, size)
    grad = _data(random, x.shape, x.dtype)
    return Problem(name, elementwise_reference.clamp_grad, (x, grad, *_bounds(random, x)))


def _zero_point(random, dtype):
    if dtype.itemsize == 1:
        return random.randint(np.iinfo(dtype).min, np.iinfo(dtype).max)
    return random.choice([0, 32768]) if dtype == np.uint16 else 0


def _rescale(name, random, size):
    # TOSA pairs no unsigned type with another, or with int32.
    signed, unsigned = ["int8", "int16", "int32"], ["uint8", "uint16"]
    source = random.choice(signed + unsigned)
    targets = (
        signed if source == "int32" else signed[:2] if source in unsigned else signed + unsigned
    )
    source, target = np.dtype(source), np.dtype(random.choice(targets))
    x, rng = _data(random, _shape(random, size), source), _rng(random)
    channels, scale = random.choice([1, x.shape[-1]]), np.dtype(random.choice(["int32", "int16"]))
    multiplier = rng.integers(np.iinfo(scale).max, size=channels, dtype=scale, endpoint=True)
    shift = rng.integers(2, 63, channels, np.int8)
    double = scale == np.int32 and _flip(random)
    options = {
        "dtype": target,
        "input_zp": _zero_point(random, source),
        "output_zp": _zero_point(random, target),
        "rounding_mode": "DOUBLE_ROUND" if double else "SINGLE_ROUND",
    }
    return Problem(name, elementwise_reference.rescale, (x, multiplier, shift), options)


def _step(formula, *operands, flag=None):
    """Make a step's generator. An operand is a number, "grad", "state" or "squares"."""

    def generate(name, random, size):
        shape, dtype = _shape(random, size), random.choice(FLOATS)

        def drawn(operand):
            if not isinstance(operand, str):
                return operand
            if operand == "grad":  # of any dtype, with values that they all hold
                x = _data(random, shape, np.dtype(np.float16), subnormals=False)
                return x.astype(BFLOAT16).astype(random.choice([dtype, *FLOATS]))
            x = _data(random, shape, dtype, subnormals=False)
            return abs(x) if operand == "squares" else x

        args = tuple(map(drawn, ("state", *operands)))
        state_count = 1 + operands.count("state") + operands.count("squares")
        return Problem(name, formula, args, {flag: _flip(random)} if flag else {}, state_count)

    return generate


# A beta of 0.5 makes the new m exact, and so its sign, on which the step depends abruptly.
_GENERATORS = {
    "softmax": _softmax,
    "log_softmax": _softmax,
    "logsumexp": _logsumexp,
    "softmax_cross_entropy": _cross_entropy,
    "softmax_grad": _softmax_grad,
    "avg_pool2d": _avg_pool,
    "max_pool2d": _max_pool,
    "avg_pool2d_grad": _avg_pool_grad,
    "max_pool2d_grad": _max_pool_grad,
    "clamp": _clamp,
    "clamp_grad": _clamp_grad,
    "rescale": _rescale,
    "apply_power_sign": _step(steps_reference.power_sign, "state", 0.1, 1.0, 0.75, 0.5, "grad"),
    "apply_add_sign": _step(steps_reference.add_sign, "state", 0.1, 1.0, 0.75, 0.5, "grad"),
    "apply_gradient_descent": _step(steps_reference.gradient_descent, 0.1, "grad"),
    "apply_momentum": _step(
        steps_reference.momentum, "state", 0.1, "grad", 0.9, flag="use_nesterov"
    ),
    "apply_adam": _step(
        steps_reference.adam,
        *("state", "squares", 0.81, 0.998, 0.01, 0.9, 0.999, 1e-3, "grad"),
        flag="use_nesterov",
    ),
    "apply_rms_prop": _step(
        steps_reference.rms_prop, "squares", "state", 0.01, 0.9, 0.5, 1e-3, "grad"
    ),
    "apply_adagrad": _step(
        steps_reference.adagrad, "squares", 0.1, 1e-3, "grad", flag="update_slots"
    ),
}
PROBLEMS = {name: partial(generate, name) for name, generate in _GENERATORS.items()}
