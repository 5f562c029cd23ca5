"""TensorFlow, eagerly and under tf.function."""

import os
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from benchmarks.libraries import worker_threads
from benchmarks.libraries.numpy import updated
from benchmarks.operand import Array, Operand
from benchmarks.way import Way

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")  # read on import

import tensorflow as tf

tf.config.set_visible_devices([], "GPU")
tf.config.threading.set_intra_op_parallelism_threads(worker_threads())


def constants(arrays: Mapping[str, Array]) -> dict[str, Any]:
    return {name: tf.constant(array) for name, array in arrays.items()}


def ways(expression: str, inputs: Mapping[str, Operand], **names: Any) -> Iterator[Way]:
    """Evaluate the expression eagerly, then as a traced graph. Updated operands are Variables."""
    scope = {"tf": tf, **names}
    arguments = [name for name, x in inputs.items() if not x.updated]
    parameters = ", ".join(arguments)
    label, source = expression.partition("(")[0].lstrip("[") or expression, expression
    for name, x in inputs.items():
        if x.index:  # there are no views, so slicing is part of the call
            scope[f"{name}_index"] = x.index
            source = f"(lambda {name}: {source})({name}[{name}_index])"

    for traced in (False, True):
        scope |= {
            n: (tf.Variable if x.updated else tf.constant)(x.stored) for n, x in inputs.items()
        }
        if traced:
            # An update evaluates to an Operation, which a traced function may not return.
            body = source if len(arguments) == len(inputs) else f"({source}, None)[1]"
            function = tf.function(eval(f"lambda {parameters}: {body}", scope), autograph=False)
            scope["graph"] = function.get_concrete_function(*(scope[n] for n in arguments))
        yield Way.of(
            f"graph({parameters})" if traced else source,
            scope,
            np.asarray,
            name=f"{label}, {'tf.function' if traced else 'eager'}",
            read=updated(inputs, scope),
        ).in_stored_order(inputs)
