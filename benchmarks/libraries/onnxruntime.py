"""ONNX Runtime, with a fully optimized session for each case."""

import functools
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import onnx
import onnxruntime as ort
from onnx import helper, numpy_helper

from benchmarks.libraries import worker_threads
from benchmarks.operand import Array, Operand
from benchmarks.way import Way

# Not the newest: AveragePool-19, which adds dilations, runs many times slower than AveragePool-11.
_OPSETS = [helper.make_opsetid("", 18), helper.make_opsetid("com.microsoft", 1)]
_IR_VERSION = 10
_FATAL_ONLY = 4


def node(op_type: str, inputs: str, output: str, **attributes: Any) -> onnx.NodeProto:
    """A node with one output; `inputs` are names separated by spaces."""
    return helper.make_node(op_type, inputs.split(), [output], **attributes)


def ways(
    nodes: Sequence[onnx.NodeProto],
    inputs: Mapping[str, Operand],
    outputs: Sequence[str] = ("y",),
    **constants: Array,
) -> Iterator[Way]:
    """Run the graph plainly, and with inputs and outputs bound beforehand."""
    options = ort.SessionOptions()
    options.intra_op_num_threads = worker_threads()
    options.log_severity_level = _FATAL_ONLY
    model = _model(nodes, inputs, outputs, constants).SerializeToString()
    session = ort.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    feed = {_input_name(name, x): x.stored.copy() for name, x in inputs.items()}
    label = "+".join(dict.fromkeys(n.op_type for n in nodes))

    binding = session.io_binding()
    for name, array in feed.items():
        value = ort.OrtValue.ortvalue_from_numpy_with_onnx_type(array, _element_type(array))
        binding.bind_ortvalue_input(name, value)
    for name in outputs:
        binding.bind_output(name)  # allocated by the first run, and reused by the others

    scope = {"session": session, "outputs": list(outputs), "feed": feed, "binding": binding}
    yield Way.of(
        "session.run(outputs, feed)", scope, np.asarray, name=f"{label}, run"
    ).in_stored_order(inputs)
    yield Way.of(
        "session.run_with_iobinding(binding)",
        scope,
        np.asarray,
        name=f"{label}, IO binding",
        read=binding.copy_outputs_to_cpu,
    ).in_stored_order(inputs)


def traced(formula: Callable[..., Any], inputs: Mapping[str, Operand]) -> Iterator[Way]:
    """The ways of `formula(xp, *operands)`, elementwise arithmetic that returns a tuple."""
    trace = _Trace(next(iter(inputs.values())).stored.dtype)
    results = formula(trace, *(_Symbol(trace, name) for name in inputs))
    return ways(trace.nodes, inputs, [result.name for result in results], **trace.constants)


class _Trace:
    """Stands in for the module `numpy`, and records a node for each call."""

    def __init__(self, dtype: np.dtype[Any]) -> None:
        self.dtype = dtype
        self.nodes: list[onnx.NodeProto] = []
        self.constants: dict[str, Array] = {}

    def __getattr__(self, function: str) -> Callable[..., "_Symbol"]:
        return functools.partial(self.record, function.capitalize())

    def record(self, op_type: str, *operands: "_Symbol | float") -> "_Symbol":
        result = _Symbol(self, f"value{len(self.nodes)}")
        self.nodes.append(node(op_type, " ".join(map(self._name, operands)), result.name))
        return result

    def _name(self, operand: "_Symbol | float") -> str:
        if isinstance(operand, _Symbol):
            return operand.name
        self.constants[str(operand)] = np.array(operand, self.dtype)
        return str(operand)


class _Symbol:
    def __init__(self, trace: _Trace, name: str) -> None:
        self.trace = trace
        self.name = name

    def _apply(self, op_type: str, other: "_Symbol | float") -> "_Symbol":
        return self.trace.record(op_type, self, other)

    __add__ = functools.partialmethod(_apply, "Add")
    __sub__ = functools.partialmethod(_apply, "Sub")
    __mul__ = functools.partialmethod(_apply, "Mul")
    __truediv__ = functools.partialmethod(_apply, "Div")


def _model(
    nodes: Sequence[onnx.NodeProto],
    inputs: Mapping[str, Operand],
    outputs: Sequence[str],
    constants: Mapping[str, Array],
) -> onnx.ModelProto:
    slices = [n for name, x in inputs.items() if x.index for n in _slice(name, x)]
    graph = helper.make_graph(
        [*slices, *nodes],
        "case",
        [
            helper.make_tensor_value_info(
                _input_name(name, x), _element_type(x.stored), x.stored.shape
            )
            for name, x in inputs.items()
        ],
        [helper.make_empty_tensor_value_info(name) for name in outputs],
        [numpy_helper.from_array(value, name) for name, value in constants.items()],
    )
    return helper.make_model(graph, opset_imports=_OPSETS, ir_version=_IR_VERSION)


def _slice(name: str, x: Operand) -> Iterator[onnx.NodeProto]:
    """There are no views, so the graph takes the whole array and slices it."""
    spans = (s.indices(n) for s, n in zip(x.index, x.stored.shape, strict=True))
    starts, ends, steps = zip(*spans, strict=True)
    parts = {"starts": starts, "ends": ends, "axes": range(len(starts)), "steps": steps}
    for part, values in parts.items():
        yield node("Constant", "", f"{name}_{part}", value_ints=list(values))
    yield node("Slice", " ".join([_input_name(name, x), *(f"{name}_{p}" for p in parts)]), name)


def _input_name(name: str, x: Operand) -> str:
    return f"{name}_stored" if x.index else name


def _element_type(array: Array) -> int:
    return int(helper.np_dtype_to_tensor_dtype(array.dtype))
