"""Built operations: what they tell about themselves, and running them more than once."""

import copy
import gc
import weakref

import numpy as np
import pytest

import tensorops as to
from families.elementwise import reference as elementwise_reference
from support.catalog import AVG_POOL2D, CLAMP, POWER_SIGN, SOFTMAX
from support.entries import SHAPE, sample_array
from support.helpers import assert_matches, assert_same_bits, assert_values, raises


class TestDescription:
    def test_identity(self, sample):
        builder = sample.complete().name("mine")
        operation, twin = builder.build(), builder.build()
        assert isinstance(operation, to.Operation)
        assert (operation.name, operation.op_type) == ("mine", sample.op_type)
        assert operation.op is operation
        assert copy.copy(operation) is operation
        assert operation != twin
        assert len({operation, operation.op, twin}) == 2

    def test_name_has_a_default(self, sample):
        name = sample.complete().build().name
        assert isinstance(name, str)
        assert name

    def test_repr_says_which_operation(self, sample):
        text = repr(sample.complete().build())
        assert sample.op_type in text or sample.operation_type.__name__ in text

    @pytest.mark.parametrize("name", ["name", "op_type", "inputs", "outputs", "attrs", "anything"])
    def test_immutable(self, sample, name):
        with pytest.raises(AttributeError):
            setattr(sample.complete().build(), name, None)

    def test_only_a_builder_makes_one(self, sample):
        for abstract in [sample.operation_type, to.Operation]:
            with pytest.raises(TypeError):
                abstract()

    def test_each_operand_is_a_method(self, sample):
        operation = sample.complete().build()
        assert tuple(operand.name for operand in operation.inputs) == sample.operands
        operands = []
        for field in sample.operand_fields:
            found = getattr(operation, field)()
            operands += found if isinstance(found, tuple) else [found]
        for index, (name, operand) in enumerate(zip(sample.operands, operands, strict=True)):
            assert isinstance(operand, to.Input)
            assert (operand.operation, operand.index, operand.name) == (operation, index, name)
            assert operand == operation.inputs[index]

    def test_each_attribute_is_a_method(self, sample):
        operation = sample.complete(**sample.repeatable).build()
        assert set(sample.repeatable) <= set(operation.attrs)
        for name, value in operation.attrs.items():
            assert getattr(operation, name)() == value

    def test_input_has_its_type_and_what_feeds_it(self):
        var, lr = sample_array(), np.array(0.5, np.float32)
        operation = POWER_SIGN.complete(var=var, lr=lr).build()
        assert operation.var().value is var
        assert operation.var().type == to.TensorType(SHAPE, np.float32)
        assert operation.lr().value is lr
        assert operation.lr().type == to.TensorType((), np.float32)
        assert operation.beta().value == POWER_SIGN.required()["beta"]

    def test_inputs_are_equal_by_operation_and_index(self):
        builder = POWER_SIGN.complete()
        operation, twin = builder.build(), builder.build()
        assert operation.var() == operation.var()
        assert operation.var() != operation.m()
        assert operation.var() != twin.var()
        assert len({operation.var(), operation.var(), operation.m(), twin.var()}) == 3

    @pytest.mark.parametrize("bounds", [(), ("min",), ("max",), ("min", "max")], ids=str)
    def test_absent_operand_is_none_and_no_input(self, bounds):
        operation = CLAMP.complete(**dict.fromkeys(bounds, 1)).build()
        assert tuple(operand.name for operand in operation.inputs) == ("input", *bounds)
        for name in ("min", "max"):
            assert (getattr(operation, name)() is None) == (name not in bounds)

    def test_result_is_a_method(self):
        pool, softmax = AVG_POOL2D.complete().build(), SOFTMAX.complete().build()
        assert list(pool.outputs) == [pool.output()]
        assert list(softmax.outputs) == [softmax.result()]

    def test_in_place_operation_has_no_outputs(self):
        assert len(POWER_SIGN.complete().build().outputs) == 0


class TestRun:
    def test_build_computes_nothing(self):
        var, out = sample_array(), np.zeros(SHAPE, np.float32)
        POWER_SIGN.complete(var=var).build()
        SOFTMAX.complete(output=out).build()
        assert_same_bits(var, sample_array())
        assert not out.any()

    @pytest.mark.parametrize("kind", [SOFTMAX, AVG_POOL2D, CLAMP], ids=lambda kind: kind.name)
    def test_each_run_gives_a_new_array_equal_to_call(self, kind):
        builder = kind.complete()
        operation = builder.build()
        first, second = operation.run(), operation.run()
        assert not np.shares_memory(first, second)
        assert_same_bits(first, builder.call())
        assert_same_bits(second, first)

    def test_keyword_replaces_an_operand_for_one_run(self):
        x, other = sample_array(), sample_array(1)
        operation = to.TensorClampBuilder(x).min(0).max(1).build()
        assert_matches(operation.run(input=other), elementwise_reference.clamp(other, 0, 1))
        assert_matches(operation.run(min=-2, max=other), elementwise_reference.clamp(x, -2, other))
        assert_matches(operation.run(), elementwise_reference.clamp(x, 0, 1))
        assert operation.input().value is x

    def test_replacement_may_differ_in_what_was_inferred(self):
        operation = AVG_POOL2D.complete().build()
        for x in [sample_array(1), sample_array()[:1, :4, ::2], sample_array().copy(order="F")]:
            assert_same_bits(operation.run(input=x), to.avg_pool2d(x, 2))
        assert operation.output().shape == (2, 3, 4, 5)

    def test_replacement_is_checked(self):
        operation = AVG_POOL2D.complete(output=to.TensorType((2, 3, 4, 5), np.float32)).build()
        with raises(ValueError, "avg_pool2d", "output"):
            operation.run(input=sample_array()[:1])
        with raises(TypeError, "avg_pool2d", "input", "output", "acc_type"):
            operation.run(input=sample_array().astype(np.float64))
        assert_same_bits(operation.run(), to.avg_pool2d(sample_array(), 2))

    @pytest.mark.parametrize("name", ["kernel", "nonsense"])
    def test_only_operands_can_be_replaced(self, name):
        with raises(TypeError, "avg_pool2d", name):
            AVG_POOL2D.complete().build().run(**{name: (2, 2)})

    def test_takes_no_positional_argument(self, sample):
        with pytest.raises(TypeError):
            sample.complete().build().run(sample_array())


class TestOperandsHeldByReference:
    def test_contents_are_read_at_each_run(self):
        x, low = np.array([1, 5], np.float32), np.array(2.0)
        operation = to.TensorClampBuilder(x).min(low).build()
        assert_values(operation.run(), [2, 5], np.float32)
        x[1], low[...] = 9, 3
        assert_values(operation.run(), [3, 9], np.float32)

    @pytest.mark.parametrize("dtype", [">f4", "<f4"])
    def test_operand_that_needs_a_copy_is_copied_at_each_run(self, dtype):
        x = np.zeros(6, dtype)[::2]
        operation = to.TensorClampBuilder(x).max(2).build()
        operation.run()
        x[...] = [1, 2, 3]
        assert_values(operation.run(), [1, 2, 2], np.float32)

    def test_new_contents_of_a_bound_are_checked(self):
        low = np.array([1, 2])
        operation = to.TensorClampBuilder(np.zeros(2, np.uint8)).min(low).build()
        low[1] = 300
        with raises(ValueError, "clamp", "min"):
            operation.run()

    @pytest.mark.filterwarnings("ignore::DeprecationWarning")
    @pytest.mark.parametrize(("name", "value"), [("shape", (6, -1)), ("dtype", np.int16)])
    def test_changed_shape_or_dtype_is_planned_again(self, name, value):
        x = sample_array()
        operation = to.TensorClampBuilder(x).min(0).build()
        operation.run()
        setattr(x, name, value)
        assert_matches(operation.run(), elementwise_reference.clamp(x, 0))

    def test_moved_buffer_is_followed(self):
        x = np.zeros(4, np.float32)
        operation = to.TensorClampBuilder(x).min(0).build()
        operation.run()
        x.__setstate__(np.array([-1, 1, -2, 2], np.float32).__reduce__()[2])
        assert_values(operation.run(), [0, 1, 0, 2], np.float32)
        x.resize(1_000_000, refcheck=False)
        assert_matches(operation.run(), elementwise_reference.clamp(x, 0))

    def test_change_that_breaks_a_rule_raises(self):
        m = sample_array()
        operation = POWER_SIGN.complete(m=m).build()
        m.resize(3, refcheck=False)
        with raises(ValueError, "power_sign", "m"):
            operation.run()

    def test_lost_writeability_is_noticed(self):
        out = np.zeros(SHAPE, np.float32)
        operation = SOFTMAX.complete(output=out).build()
        out.flags.writeable = False
        with raises(ValueError, "softmax", "output"):
            operation.run()
        assert not out.any()
        out.flags.writeable = True
        assert operation.run() is out

    def test_operand_lives_as_long_as_its_operation(self):
        x = sample_array()
        watcher = weakref.ref(x)
        operand = to.TensorClampBuilder(x).build().input()
        del x
        gc.collect()
        assert_same_bits(operand.operation.run(), sample_array())
        del operand
        gc.collect()
        assert watcher() is None
