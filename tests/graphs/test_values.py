"""Values: results used as operands, and their deferred evaluation."""

import numpy as np
import pytest

import tensorops as to
from support.catalog import AVG_POOL2D, POWER_SIGN, SOFTMAX
from support.entries import SHAPE, sample_array
from support.helpers import as_value, assert_same_bits, assert_values, raises


def test_value_describes_a_result():
    operation = AVG_POOL2D.complete().build()
    value = operation.output()
    assert isinstance(value, to.Value)
    assert (value.operation, value.index) == (operation, 0)
    assert (value.shape, value.dtype) == ((2, 3, 4, 5), np.float32)
    assert value.type == to.TensorType(value.shape, value.dtype)


def test_values_are_equal_by_operation_and_index():
    builder = AVG_POOL2D.complete()
    operation, twin = builder.build(), builder.build()
    assert operation.output() == operation.output()
    assert operation.output() != twin.output()
    assert operation.output() != operation.input()
    assert len({operation.output(), operation.output(), twin.output()}) == 2


def test_empty_gives_a_value_of_that_type():
    value = to.empty((2, 3), "float16")
    assert isinstance(value, to.Value)
    assert value.type == to.TensorType((2, 3), np.float16)


@pytest.mark.parametrize(
    ("shape", "dtype", "error"), [((-1,), "f4", ValueError), ((2,), None, TypeError)]
)
def test_empty_refuses(shape, dtype, error):
    with pytest.raises(error):
        to.empty(shape, dtype)


def test_function_of_a_value_is_deferred(function):
    x = np.zeros(SHAPE, np.float32)
    source = as_value(x)
    value = function.call(source)
    assert isinstance(value, to.Value)
    assert value.type == to.TensorType(SHAPE, np.float32)
    assert getattr(value.operation, function.operand)().value == source
    x[...] = sample_array()
    assert_same_bits(value.operation.run(), function.call(x))


@pytest.mark.parametrize("kind", [SOFTMAX, AVG_POOL2D], ids=lambda kind: kind.name)
def test_call_on_a_value_is_deferred(kind):
    value = kind.complete(input=as_value(sample_array())).call()
    assert isinstance(value, to.Value)
    assert_same_bits(value.operation.run(), kind.complete().call())


def test_destination_does_not_defer():
    assert isinstance(SOFTMAX.complete(output=to.empty(SHAPE, np.float32)).call(), np.ndarray)


def test_destination_is_not_evaluated_into():
    x = sample_array(1)
    assert_same_bits(SOFTMAX.complete(output=as_value(x)).call(), SOFTMAX.complete().call())
    assert_same_bits(x, sample_array(1))


def test_bound_may_be_a_value():
    value = to.clamp(np.array([[1], [5]], np.float32), min=as_value(np.array([0.0, 2.0, 9.0])))
    assert value.type == to.TensorType((2, 3), np.float32)
    assert_values(value.operation.run(), [[1, 2, 9], [5, 5, 9]], np.float32)


@pytest.mark.parametrize("name", ["grad", "lr"])
def test_step_on_a_value_gives_the_operation(name):
    deferred, direct = POWER_SIGN.required(), POWER_SIGN.required()
    deferred[name] = as_value(np.asarray(deferred[name]))
    operation = to.apply_power_sign(**deferred)
    assert isinstance(operation, to.ResourceApplyPowerSignInst)
    assert isinstance(POWER_SIGN.complete(**deferred).call(), to.ResourceApplyPowerSignInst)
    assert_same_bits(deferred["var"], direct["var"])

    assert operation.run() is None
    to.apply_power_sign(**direct)
    assert_same_bits(deferred["var"], direct["var"])


@pytest.mark.parametrize("name", ["var", "m"])
def test_value_cannot_be_updated_in_place(name):
    with raises(TypeError, "power_sign", name):
        POWER_SIGN.complete(**{name: as_value(sample_array())}).build()


def test_value_with_out_is_refused(function):
    with raises(TypeError, function.name, "out"):
        function.call(as_value(sample_array()), out=sample_array())


def test_types_are_checked_when_a_value_is_used():
    with raises(np.exceptions.AxisError, "softmax"):
        to.softmax(as_value(sample_array()), axis=4)
    with raises(ValueError, "avg_pool2d", "kernel"):
        to.avg_pool2d(as_value(sample_array()), 7)
    with raises(ValueError, "clamp", "min"):
        to.clamp(as_value(sample_array()), np.zeros(4))


def test_pipeline_matches_the_calls_made_one_by_one():
    def pipeline(x):
        pooled = to.avg_pool2d(x, 3, stride=2, pad="same")
        return to.clamp(to.softmax(pooled, axis=1), min=0.2, max=to.softmax(pooled, axis=2))

    x = sample_array()
    operation = pipeline(as_value(x)).operation
    for seed in range(3):
        x[...] = sample_array(seed)
        assert_same_bits(operation.run(), pipeline(x))


def test_replacing_a_value_with_an_array():
    operation = to.softmax(as_value(sample_array())).operation
    assert_same_bits(operation.run(input=sample_array(1)), to.softmax(sample_array(1)))


def test_shared_value_is_evaluated_once():
    # Evaluated once for each use, this would take 3**60 steps.
    value = as_value(sample_array())
    for _ in range(60):
        value = to.clamp(value, value, value)
    assert_same_bits(value.operation.run(), sample_array())


def test_long_chain_is_run_and_freed_without_recursion():
    value = as_value(np.array([-1, 1], np.float32))
    for _ in range(100_000):
        value = to.clamp(value, 0)
    assert_values(value.operation.run(), [0, 1], np.float32)


def test_failed_dependency_leaves_state_unchanged():
    operands, low = POWER_SIGN.required(), np.zeros(5, np.float32)
    operands["grad"] = to.clamp(as_value(operands["grad"]), low)
    operation = to.apply_power_sign(**operands)
    low.resize(4, refcheck=False)
    with raises(ValueError, "clamp", "min"):
        operation.run()
    assert_same_bits(operands["var"], POWER_SIGN.required()["var"])


@pytest.mark.parametrize(
    "use",
    [
        np.sum,
        np.max,
        np.tanh,
        np.asarray,
        np.transpose,
        lambda v: np.array([v, v]),
        lambda v: np.stack([v]),
        lambda v: np.where([True], v, 0),
        lambda v: np.ones(3) * v,
        to.constant,
    ],
)
def test_numpy_does_not_take_a_value_for_an_object(use):
    value = to.clamp(to.placeholder((3,), np.float64))
    with pytest.raises(TypeError, match="no elements until it is run"):
        use(value)
    with pytest.raises(TypeError):
        use(value.operation)


@pytest.mark.parametrize("use", [np.asarray, lambda each: np.stack([each, each]), to.softmax])
def test_numpy_does_not_take_an_input_a_builder_or_a_graph_either(use):
    x = to.placeholder((3,), np.float64)
    for each in [to.clamp(x).operation.inputs[0], to.TensorClampBuilder(x), to.Graph([x], [x])]:
        with pytest.raises(TypeError, match=type(each).__name__):
            use(each)


def test_a_value_is_neither_true_nor_false():
    with pytest.raises(TypeError, match="neither true nor false"):
        bool(to.placeholder((), np.bool_))
