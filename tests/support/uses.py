"""Every way into the extension as a small action, for the tests of faults and of leaks."""

import pickle
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

import tensorops as to
from support.catalog import PROBLEMS, SAMPLES
from support.helpers import BFLOAT16, ArrayLike, with_fields


class Use(NamedTuple):
    name: str
    act: Callable
    written: tuple = ()  # the arrays that it changes
    error: type | tuple = ()  # what it raises, if it is a mistake


def _awkward(x):
    """Return an array that has to be copied: reversed, and byte-swapped if it can be."""
    swapped = x if x.dtype == BFLOAT16 else x.astype(x.dtype.newbyteorder())
    return np.flip(np.flip(swapped).copy()) if x.ndim else swapped


def computations(size):
    """Yield each operation as a function and as a graph, on about `size` elements."""
    for name, generate in PROBLEMS.items():
        problem = generate(Random(size), size)
        yield Use(name, problem.call, problem.state)
        awkward = problem.with_arrays(_awkward)
        out = {"out": _awkward(np.zeros_like(problem.call()))} if problem.takes_out else {}
        yield Use(
            f"{name} on copies", partial(awkward.call, **out), (*awkward.state, *out.values())
        )
        yield Use(f"{name}'s graph", partial(problem.graph(), *problem.inputs), problem.state)
        yield Use(f"{name}'s new graph", lambda p=problem: p.graph()(*p.inputs), problem.state)


def _inspect(operation):
    ports = [(port.name, port.type) for port in operation.inputs]
    types = [(value.shape, value.dtype) for value in operation.outputs]
    return ports, types, [operation.get_attr_metadata(name) for name in operation.attrs]


def _uses_of(sample):
    fields, arguments = sample.required() | sample.repeatable, sample.arguments()
    note = np.ones(2)

    def build():
        builder = with_fields(sample.builder_type(*arguments), **fields).name("name")
        return builder.attr("list", ["a", b"b"]).attr("array", note).build()

    operation = build()
    arrays = tuple(port.value for port in operation.inputs if isinstance(port.value, np.ndarray))
    last = sample.operand_fields[-1]
    value = fields[last] if last in fields else arguments[-1]
    for name, *details in [
        ("built", lambda: build().op_type),
        ("inspected", partial(_inspect, operation)),
        ("run", partial(operation.run, **{last: value}), arrays),
        ("pickled", lambda: pickle.loads(pickle.dumps(operation)).op_type),
        ("run on text", partial(operation.run, **{last: "text"}), (), TypeError),
    ]:
        yield Use(f"{sample.name} {name}", *details)


def bookkeeping():
    """Yield builders, operations, conversions and mistakes."""
    for sample in SAMPLES:
        yield from _uses_of(sample)

    x, woven = np.arange(12.0).reshape(3, 4), np.ones(40)
    source = to.placeholder((None,), np.int8, name="x")
    graph, builder = to.Graph([source], [to.clamp(source, 1), source]), to.TensorClampBuilder(x)
    sources = [to.placeholder((), np.float64) for _ in range(20)]
    wide = to.Graph(sources, [to.clamp(each, to.constant(1.0)) for each in sources])
    optimizer = to.optim.SGD([woven[:2], woven[2:4]], 0.5)
    strided = to.optim.SGD([woven[:2], woven[4::2]], 0.5)
    yield from [
        Use("list", partial(to.softmax, [[1, 2], [3, 4]])),
        Use("buffer", partial(to.clamp, bytearray(b"abc"), 98)),
        Use("array-like", partial(to.clamp, ArrayLike(x), 2**70, -(2**70))),
        Use("bounds to convert", partial(to.clamp, x, np.ones(4, int))),
        Use(
            "interleaved state",
            partial(to.apply_momentum, woven[:20:2], woven[1::4], 1, x.flat[:10], 1),
            (woven,),
        ),
        Use("list for a graph", partial(graph, x=[0, 5])),
        Use("graph of many inputs", partial(wide, *[np.array(2.0)] * 20)),
        Use("pickled graph", lambda: pickle.loads(pickle.dumps(graph))([0, 5])),
        Use("evaluation", to.softmax(to.empty((2, 2), np.float32)).operation.run),
        Use(
            "records",
            lambda: (to.TensorType((2, None), "f4"), to.Shape([1]), to.QuantizationInfo(1, 2)),
        ),
        Use("wrong axis", partial(to.softmax, x, 2), error=np.exceptions.AxisError),
        Use("wrong shape", partial(to.softmax, x, out=woven), error=ValueError),
        Use("wrong word", partial(to.avg_pool2d, x, 2, pad="full"), error=ValueError),
        Use("wrong bound", partial(to.clamp, [1, 2], np.array([1, 0.5])), error=ValueError),
        Use("wrong label", partial(to.softmax_cross_entropy, x, [0, 1, 4]), error=ValueError),
        Use("wrong feed", partial(graph, [300]), error=ValueError),
        Use("missing feed", graph, error=TypeError),
        Use("unlisted input", partial(to.Graph, [], [source]), error=ValueError),
        Use("set twice", partial(builder.min(0).min, 1), error=to.FieldAlreadySetError),
        Use("incomplete", to.SoftmaxOperationBuilder().build, error=to.IncompleteBuildError),
        Use("unknown attribute", partial(builder.build().get_attr_metadata, "a"), error=KeyError),
        Use("optimizer", partial(optimizer.step, [np.ones(2), np.ones(2, "f4")]), (woven,)),
        Use(
            "optimizer on copies",
            partial(optimizer.step, [np.ones(2), _awkward(np.ones(2))]),
            (woven,),
        ),
        Use("optimizer on views", partial(strided.step, [np.ones(2), np.ones(18)]), (woven,)),
        Use("many axes", partial(to.logsumexp, x.reshape(3, 1, 2, 1, 1, 2), (0, 1, 3, 4, 5))),
        Use("list as a gradient", partial(to.softmax_grad, np.ones(2, "f4"), [1, 0])),
        Use("wrong gradient", partial(optimizer.step, [np.ones(2), x]), (woven,), ValueError),
    ]
