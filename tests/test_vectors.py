"""Agreement with MLIR and TensorFlow, on the outputs recorded in vectors/."""

import json
from pathlib import Path

import numpy as np
import pytest
from ml_dtypes import finfo

import reference
import tensorops as to
from catalog import CLAMP
from helpers import BFLOAT16, assert_matches, assert_values, noting, with_fields
from reference import Expected, widen

DIRECTORY = Path(__file__).with_name("vectors")
INDEX = json.loads((DIRECTORY / "index.json").read_text(encoding="utf-8"))


def cases(op, keep=lambda attrs: True):
    selected = [case for case in INDEX if case["op"] == op and keep(case["attrs"])]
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
    tolerance = reference.avg_pool2d(x, **options, acc_type=attrs["acc_type"]).tolerance
    expected = Expected(y.dtype, y if tolerance is None else widen(y), tolerance)

    builder = to.AvgPool2dOperationBuilder().output(to.TensorType(y.shape, y.dtype)).input(x)
    assert_matches(with_fields(builder, **options, acc_type=attrs["acc_type"]).call(), expected)
    assert_matches(to.avg_pool2d(x, **options), expected)


@cases("tosa.clamp", keep=lambda attrs: attrs["nan_mode"] == "PROPAGATE")
def test_clamp(case, target):
    x, y = input_and_output(case)
    low, high = case["attrs"]["min_val"], case["attrs"]["max_val"]
    assert_values(to.TensorClampBuilder(x).min(low).max(high).call(), y, y.dtype)
    assert_values(to.clamp(x, low, high), y, y.dtype)


def power_sign_by_builder(**fields):
    with_fields(to.ResourceApplyPowerSign(), **fields).call()


def power_sign_by_function(use_locking=False, **operands):
    to.apply_power_sign(**operands)


@cases("ResourceApplyPowerSign")
@pytest.mark.parametrize("apply", [power_sign_by_builder, power_sign_by_function])
def test_power_sign(case, apply, target):
    inputs, recorded = load(case, "inputs"), load(case, "expected")
    state = {name: inputs.pop(name) for name in recorded}
    history = [widen(array) for array in state.values()]

    for step, grad in enumerate(inputs["grad"]):
        operands = {name: steps[step, ...] for name, steps in inputs.items()}
        apply(**state, **operands, **case["attrs"])
        history += [widen(grad), *(widen(steps[step]) for steps in recorded.values())]
        tolerance = reference.optimizer_tolerance(grad.dtype, *history)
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
