"""The rules of set and unset fields, which all builders share."""

import itertools

import numpy as np
import pytest

import tensorops as to
from support.catalog import AVG_POOL2D, CLAMP, POWER_SIGN, SOFTMAX
from support.entries import sample_array
from support.helpers import assert_same_bits, raises, with_fields
from support.profiles import LONG


def is_in_order(sample, names):
    """Some fields may only follow another, as softmax's output does its input."""
    return all(
        field["after"] in names[: names.index(field["name"])]
        for field in sample.table["fields"]
        if field["after"] and field["name"] in names
    )


def orders_of(names):
    """Return every order of a few names, or a sample of the orders of more."""
    if len(names) <= (7 if LONG else 4):
        return itertools.permutations(names)
    return (
        np.random.default_rng(0)
        .permuted(np.tile(list(names), (2000 if LONG else 50, 1)), axis=1)
        .tolist()
    )


def test_error_hierarchy():
    assert issubclass(to.BuilderError, TypeError)
    assert issubclass(to.IncompleteBuildError, to.BuilderError)
    assert issubclass(to.FieldAlreadySetError, to.BuilderError)


def test_operation_type_gives_the_empty_builder(sample):
    builder = sample.operation_type.builder(*sample.arguments())
    assert type(builder) is sample.builder_type
    assert builder.missing == tuple(sample.required())


def test_constructor_refuses_extra_arguments(sample):
    with pytest.raises(TypeError):
        sample.builder_type(*sample.arguments(), sample_array())


def test_every_order_of_setters(sample):
    values, empty = sample.required(), sample.empty()
    first = with_fields(empty, **values).build()
    for order in orders_of(values):
        fields = {name: values[name] for name in order}
        if is_in_order(sample, order):
            operation = with_fields(empty, **fields).build()
            assert type(operation) is sample.operation_type
            assert operation.attrs == first.attrs
            for given, expected in zip(operation.inputs, first.inputs, strict=True):
                assert given.name == expected.name
                assert given.value is expected.value or given.value == expected.value
        else:
            with raises(to.BuilderError, sample.name, "input") as caught:
                with_fields(empty, **fields)
            assert caught.type is to.BuilderError


def test_every_subset_of_missing_fields(sample):
    values = sample.required()
    for flags in itertools.product([False, True], repeat=len(values)):
        given = list(itertools.compress(values, flags))
        if not is_in_order(sample, given):
            continue
        builder = with_fields(sample.empty(), **{name: values[name] for name in given})
        missing = tuple(name for name in values if name not in given)
        assert builder.missing == missing
        assert tuple(builder.is_set(name) for name in values) == flags
        for finish in [builder.build, builder.call] if missing else []:
            with raises(to.IncompleteBuildError, sample.op_type) as caught:
                finish()
            assert caught.value.missing == missing
            caught.match(", ".join(missing))


def test_incomplete_build_message():
    pool = to.AvgPool2dOperationBuilder().kernel((2, 2)).stride((2, 2)).pad((0, 0, 0, 0))
    with pytest.raises(to.IncompleteBuildError) as caught:
        pool.acc_type(np.int32).build()
    assert str(caught.value) == "tosa.avg_pool2d cannot be built: output, input are not set"


def test_required_field_is_set_once(sample):
    builder = sample.complete()
    assert builder.missing == ()
    for name, value in sample.required().items():
        with raises(to.FieldAlreadySetError, sample.name, name) as caught:
            getattr(builder, name)(value)
        assert caught.value.field == name


def test_optional_fields_repeat_and_come_at_any_point(sample):
    options = sample.repeatable | {"name": "repeated"}
    early = with_fields(sample.empty(), **options)
    assert early.missing == sample.empty().missing
    for name in sample.repeatable:
        assert early.is_set(name)
        assert not sample.empty().is_set(name)
    late = with_fields(with_fields(early, **sample.required()), **options)
    assert late.build().attrs == sample.complete(**options).build().attrs


def test_last_value_of_a_repeatable_field_wins():
    builder = POWER_SIGN.complete().use_locking(True).T(np.float64).name("first")
    operation = builder.use_locking(False).T(np.float32).name("second").build()
    assert (operation.use_locking(), operation.T(), operation.name) == (False, np.float32, "second")


def test_setter_leaves_its_builder_unchanged(sample):
    builder = sample.empty()
    for name, value in (sample.required() | sample.repeatable).items():
        successor = getattr(builder, name)(value)
        assert type(successor) is sample.builder_type
        assert successor.is_set(name)
        assert not builder.is_set(name)
        builder = successor


def test_name_and_attr_leave_their_builder_unchanged(sample):
    builder = sample.complete().name("kept").attr("kept", 1)
    builder.name("changed").attr("kept", 2).attr("added", 3)
    operation = builder.build()
    assert (operation.name, operation.attrs["kept"]) == ("kept", 1)
    assert "added" not in operation.attrs


def test_half_set_builder_is_a_template():
    template = to.AvgPool2dOperationBuilder().stride((1, 1)).pad((0, 0, 0, 0))
    template = template.acc_type(np.float32).output(np.float32)
    for seed, kernel in enumerate([(1, 2), (3, 3), (6, 1)]):
        x = sample_array(seed)
        assert_same_bits(template.input(x).kernel(kernel).call(), to.avg_pool2d(x, kernel, 1))


def test_builder_keeps_no_link_to_a_list_it_was_given():
    kernel = [2, 2]
    builder = AVG_POOL2D.complete(kernel=kernel)
    kernel[0] = 4
    assert list(builder.build().kernel()) == [2, 2]


def test_builder_takes_no_assignment(sample):
    for name in ["missing", "build", "anything"]:
        with pytest.raises(AttributeError):
            setattr(sample.empty(), name, ())


def test_is_set_refuses_an_unknown_name(sample):
    with raises(ValueError, sample.name, "nonsense"):
        sample.empty().is_set("nonsense")


def test_repr_names_the_type_and_the_fields(sample):
    text = repr(sample.complete())
    assert sample.builder_type.__name__ in text
    assert all(name in text for name in sample.required())


@pytest.mark.parametrize(
    ("kind", "name", "value"),
    [
        (SOFTMAX, "result", 3),
        (SOFTMAX, "result", [None]),
        (SOFTMAX, "input", None),
        (SOFTMAX, "input", "text"),
        (SOFTMAX, "dimension", 1.0),
        (SOFTMAX, "dimension", "1"),
        (SOFTMAX, "name", 3),
        (AVG_POOL2D, "output", None),
        (AVG_POOL2D, "output", "no such dtype"),
        (AVG_POOL2D, "kernel", 2),
        (AVG_POOL2D, "kernel", (2.0, 2.0)),
        (AVG_POOL2D, "stride", "22"),
        (AVG_POOL2D, "pad", None),
        (AVG_POOL2D, "acc_type", None),
        (AVG_POOL2D, "acc_type", 3),
        (AVG_POOL2D, "quantization_info", 3),
        (AVG_POOL2D, "quantization_info", (0.5, 0)),
        (AVG_POOL2D, "layout", 3),
        (AVG_POOL2D, "count_include_pad", "yes"),
        (CLAMP, "min", None),
        (CLAMP, "max", None),
        (CLAMP, "min", "0"),
        (POWER_SIGN, "var", [1.0]),
        (POWER_SIGN, "m", 1.0),
        (POWER_SIGN, "lr", "0.1"),
        (POWER_SIGN, "beta", None),
        (POWER_SIGN, "use_locking", "yes"),
        (POWER_SIGN, "T", None),
    ],
    ids=lambda argument: getattr(argument, "op_type", None),
)
def test_value_of_the_wrong_kind_fails_in_its_setter(kind, name, value):
    with raises(TypeError, kind.name, name) as caught:
        getattr(kind.empty(), name)(value)
    assert not isinstance(caught.value, to.BuilderError)


@pytest.mark.parametrize("bound", ["min", "max"])
class TestClampSlots:
    def test_both_setters_share_one_slot(self, bound):
        uses = [(bound, 1), (f"maybe_{bound}", 1), (f"maybe_{bound}", None)]
        for (first, first_value), (second, second_value) in itertools.product(uses, repeat=2):
            builder = getattr(CLAMP.empty(), first)(first_value)
            assert builder.is_set(bound)
            with raises(to.FieldAlreadySetError, "clamp", bound) as caught:
                getattr(builder, second)(second_value)
            assert caught.value.field == bound

    def test_slots_are_independent(self, bound):
        builder = getattr(CLAMP.empty(), bound)(1)
        assert [name for name in ("min", "max") if builder.is_set(name)] == [bound]
        assert builder.missing == ()

    def test_maybe_none_gives_no_bound(self, bound):
        operation = getattr(CLAMP.empty(), f"maybe_{bound}")(None).build()
        assert getattr(operation, bound)() is None
        assert_same_bits(operation.run(), sample_array())

    def test_maybe_with_a_value_is_the_plain_setter(self, bound):
        result = getattr(CLAMP.empty(), f"maybe_{bound}")(1).call()
        assert_same_bits(result, to.clamp(sample_array(), **{bound: 1}))


def test_clamp_takes_its_bounds_in_either_order():
    expected = to.clamp(sample_array(), -1, 2)
    assert_same_bits(CLAMP.empty().min(-1).max(2).call(), expected)
    assert_same_bits(CLAMP.empty().max(2).min(-1).call(), expected)


def test_clamp_builder_needs_its_input():
    with pytest.raises(TypeError):
        to.TensorClampBuilder()
