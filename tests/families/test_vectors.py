"""Agreement with MLIR and TensorFlow, on the outputs recorded in vectors/."""

import json
from pathlib import Path

import numpy as np
import pytest
from ml_dtypes import finfo

import tensorops as to
from families.elementwise import reference as elementwise_reference
from families.pool import reference as pool_reference
from families.steps import reference as steps_reference
from support.catalog import CLAMP
from support.expected import Expected, widen
from support.helpers import BFLOAT16, assert_matches, assert_values, noting, with_fields

DIRECTORY = Path(__file__).with_name("vectors")
INDEX = json.loads((DIRECTORY / "index.json").read_text(encoding="utf-8"))


def cases(*ops, keep=lambda attrs: True):
    selected = [case for case in INDEX if case["op"] in ops and keep(case["attrs"])]
    assert selected
    return pytest.mark.parametrize("case", selected, ids=lambda case: case["id"])


def load(case, group):
    with np.load(DIRECTORY / case["file"]) as file:
        arrays = {name: file[key] for name, key in case[group].items()}
    if case["dtype"] == "bfloat16":
        return {name: array.view(BFLOAT16) for name, array in arrays.items()}
    return arrays


def input_and_output(case):
    return load(case, "inputs")["input"], load(case, "expected")["output"]


@cases("linalg.softmax")
def test_softmax(case, target):
    x, y = input_and_output(case)
    dimension = case["attrs"]["dimension"]
    info = finfo(y.dtype)
    tolerance = 32 * info.eps * np.maximum(widen(y), info.tiny)
    may_be_zero = y < info.tiny
    expected = Expected(y.dtype, widen(y), tolerance + np.where(may_be_zero, y, 0))

    builder = to.SoftmaxOperationBuilder().result([to.TensorType(y.shape, y.dtype)])
    builder = builder.input(x).output(to.empty(y.shape, y.dtype)).dimension(dimension)
    assert_matches(builder.call(), expected)
    assert_matches(to.softmax(x, dimension), expected)


@cases("tosa.avg_pool2d")
def test_avg_pool2d(case, target):
    x, y = input_and_output(case)
    attrs = case["attrs"]
    options = {name: attrs[name] for name in ("kernel", "stride", "pad")}
    options["quantization_info"] = (attrs["input_zp"], attrs["output_zp"])
    tolerance = pool_reference.avg_pool2d(x, **options, acc_type=attrs["acc_type"]).tolerance
    expected = Expected(y.dtype, y if tolerance is None else widen(y), tolerance)

    builder = to.AvgPool2dOperationBuilder().output(to.TensorType(y.shape, y.dtype)).input(x)
    assert_matches(with_fields(builder, **options, acc_type=attrs["acc_type"]).call(), expected)
    assert_matches(to.avg_pool2d(x, **options), expected)


@cases("tosa.max_pool2d")
def test_max_pool2d(case, target):
    x, y = input_and_output(case)
    builder = to.MaxPool2dOperationBuilder().output(to.TensorType(y.shape, y.dtype)).input(x)
    assert_values(with_fields(builder, **case["attrs"]).call(), y, y.dtype)
    assert_values(to.max_pool2d(x, **case["attrs"]), y, y.dtype)
    assert_matches(y, pool_reference.max_pool2d(x, **case["attrs"]))


@cases("tosa.rescale")
def test_rescale(case, target):
    operands, y = load(case, "inputs"), load(case, "expected")["output"]
    attrs = dict(case["attrs"])
    dtype = attrs.pop("output_dtype")
    builder = to.RescaleOperationBuilder().output(to.TensorType(y.shape, dtype))
    assert_values(with_fields(builder, **operands, **attrs).call(), y, dtype)

    arguments = [operands[name] for name in ("input", "multiplier", "shift")]
    options = {name: attrs[name] for name in ("input_zp", "output_zp", "rounding_mode")}
    assert_values(to.rescale(*arguments, dtype=dtype, **options), y, dtype)
    assert_matches(y, elementwise_reference.rescale(*arguments, dtype=dtype, **options))


@cases("tosa.clamp", keep=lambda attrs: attrs["nan_mode"] == "PROPAGATE")
def test_clamp(case, target):
    x, y = input_and_output(case)
    low, high = case["attrs"]["min_val"], case["attrs"]["max_val"]
    assert_values(to.TensorClampBuilder(x).min(low).max(high).call(), y, y.dtype)
    assert_values(to.clamp(x, low, high), y, y.dtype)


STEPS = {
    "ResourceApplyPowerSign": to.apply_power_sign,
    "ResourceApplyAddSign": to.apply_add_sign,
    "ResourceApplyGradientDescent": to.apply_gradient_descent,
    "ResourceApplyMomentum": to.apply_momentum,
    "ResourceApplyAdam": to.apply_adam,
    "ResourceApplyRMSProp": to.apply_rms_prop,
    "ResourceApplyAdagradV2": to.apply_adagrad,
}


def by_builder(op, **fields):
    with_fields(getattr(to, op)(), **fields).call()


def by_function(op, use_locking=False, **arguments):
    STEPS[op](**arguments)


@cases(*STEPS)
@pytest.mark.parametrize("apply", [by_builder, by_function])
def test_optimizer_step(case, apply, target):
    inputs, recorded = load(case, "inputs"), load(case, "expected")
    state = {name: inputs.pop(name) for name in recorded}
    history = [widen(array) for array in state.values()]

    for step, grad in enumerate(inputs["grad" if "grad" in inputs else "delta"]):
        operands = {name: steps[step, ...] for name, steps in inputs.items()}
        apply(case["op"], **state, **operands, **case["attrs"])
        history += [widen(grad), *(widen(steps[step]) for steps in recorded.values())]
        tolerance = steps_reference.optimizer_tolerance(grad.dtype, *history)
        for name, array in state.items():
            with noting(f"{name} after step {step}"):
                assert_matches(array, Expected(grad.dtype, widen(recorded[name][step]), tolerance))


@cases("TF_OperationGetAttrMetadata", keep=lambda attrs: "func" not in attrs["kind"])
def test_attr_metadata(case):
    is_list, list_size, attr_type, total_size = load(case, "expected")["metadata"].tolist()
    kind, value = case["attrs"]["kind"].removeprefix("list(").rstrip(")"), case["attrs"]["value"]
    convert = {"type": np.dtype, "shape": to.Shape, "tensor": np.array}.get(kind, lambda item: item)
    value = [convert(item) for item in value] if is_list else convert(value)
    stated_type = None
    if list_size == 0:
        stated_type = to.AttrType[kind.upper()]
        # TensorFlow returns -1 here, against its own documentation, which tensorops follows.
        total_size = 0 if kind in ("string", "shape") else total_size

    operation = CLAMP.complete().attr("a", value, stated_type).build()
    expected = to.AttrMetadata(list_size if is_list else None, to.AttrType(attr_type), total_size)
    assert operation.get_attr_metadata("a") == expected
