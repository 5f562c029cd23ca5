"""Declared and free attributes, and their metadata."""

import numpy as np
import pytest

from support.catalog import AVG_POOL2D, CLAMP, POWER_SIGN, SOFTMAX
from support.helpers import BFLOAT16, raises
from tensorops import AttrMetadata, AttrType, Shape


def with_attr(value, attr_type=None):
    return CLAMP.complete().attr("note", value, attr_type=attr_type).build()


@pytest.mark.parametrize(
    ("kind", "name", "metadata"),
    [
        (SOFTMAX, "dimension", (None, AttrType.INT, -1)),
        (AVG_POOL2D, "kernel", (2, AttrType.INT, -1)),
        (AVG_POOL2D, "stride", (2, AttrType.INT, -1)),
        (AVG_POOL2D, "pad", (4, AttrType.INT, -1)),
        (AVG_POOL2D, "acc_type", (None, AttrType.TYPE, -1)),
        (AVG_POOL2D, "quantization_info", (2, AttrType.INT, -1)),
        (AVG_POOL2D, "layout", (None, AttrType.STRING, 4)),
        (AVG_POOL2D, "count_include_pad", (None, AttrType.BOOL, -1)),
        (POWER_SIGN, "T", (None, AttrType.TYPE, -1)),
        (POWER_SIGN, "use_locking", (None, AttrType.BOOL, -1)),
    ],
    ids=lambda argument: getattr(argument, "op_type", None),
)
def test_metadata_of_declared_attributes(kind, name, metadata):
    found = kind.complete(**kind.repeatable).build().get_attr_metadata(name)
    assert found == AttrMetadata(*metadata)
    assert type(found.attr_type) is AttrType


def test_defaulted_and_inferred_attributes_read_like_any_other():
    operation = POWER_SIGN.complete().build()
    assert dict(operation.attrs) == {"T": np.float32, "use_locking": False}
    assert operation.get_attr_metadata("T") == AttrMetadata(None, AttrType.TYPE, -1)
    assert operation.get_attr_metadata("use_locking") == AttrMetadata(None, AttrType.BOOL, -1)


def test_absent_attribute():
    operation = AVG_POOL2D.complete().build()
    assert operation.quantization_info() is None
    assert "quantization_info" not in operation.attrs
    with pytest.raises(KeyError):
        operation.get_attr_metadata("quantization_info")


def test_unknown_name_lists_the_names_there_are(sample):
    operation = sample.complete().attr("note", 1).build()
    with pytest.raises(KeyError, match="nonsense") as caught:
        operation.get_attr_metadata("nonsense")
    assert all(name in str(caught.value) for name in operation.attrs)


def test_attrs_is_read_only(sample):
    attrs = sample.complete().attr("note", 1).build().attrs
    with pytest.raises(TypeError):
        attrs["note"] = 2
    with pytest.raises(TypeError):
        del attrs["note"]


@pytest.mark.parametrize(
    ("value", "metadata"),
    [
        ("", (None, AttrType.STRING, 0)),
        ("é€😀", (None, AttrType.STRING, 9)),
        ("a\0b", (None, AttrType.STRING, 3)),
        ("float32", (None, AttrType.STRING, 7)),
        (b"\xff\0", (None, AttrType.STRING, 2)),
        (-(2**63), (None, AttrType.INT, -1)),
        (0.5, (None, AttrType.FLOAT, -1)),
        (True, (None, AttrType.BOOL, -1)),
        (np.int8, (None, AttrType.TYPE, -1)),
        (BFLOAT16, (None, AttrType.TYPE, -1)),
        (Shape(()), (None, AttrType.SHAPE, 0)),
        (Shape((2, None, 3)), (None, AttrType.SHAPE, 3)),
        (Shape(None), (None, AttrType.SHAPE, -1)),
        (np.ones((2, 3)), (None, AttrType.TENSOR, -1)),
        (np.array(1), (None, AttrType.TENSOR, -1)),
        ([""], (1, AttrType.STRING, 0)),
        (["é", b"ab"], (2, AttrType.STRING, 4)),
        ([1, 2, 3], (3, AttrType.INT, -1)),
        ((1, 2, 3), (3, AttrType.INT, -1)),
        ([1, 2.5], (2, AttrType.FLOAT, -1)),
        ([2.5, 1], (2, AttrType.FLOAT, -1)),
        ([True, False], (2, AttrType.BOOL, -1)),
        ([np.int8, np.dtype("f4")], (2, AttrType.TYPE, -1)),
        ([Shape((1, None)), Shape(None), Shape((3,))], (3, AttrType.SHAPE, 3)),
        ([np.ones(2), np.ones(3)], (2, AttrType.TENSOR, -1)),
    ],
)
def test_metadata_of_free_attributes(value, metadata):
    expected = AttrMetadata(*metadata)
    assert with_attr(value).get_attr_metadata("note") == expected
    assert with_attr(value, expected.attr_type).get_attr_metadata("note") == expected


@pytest.mark.parametrize("attr_type", list(AttrType)[: AttrType.PLACEHOLDER])
def test_empty_list_has_the_stated_type(attr_type):
    total_size = 0 if attr_type in (AttrType.STRING, AttrType.SHAPE) else -1
    metadata = with_attr([], attr_type).get_attr_metadata("note")
    assert metadata == AttrMetadata(0, attr_type, total_size)


def test_empty_list_needs_a_type():
    with raises((TypeError, ValueError), "clamp", "attr_type"):
        with_attr([])


@pytest.mark.parametrize("value", ["é", b"\xff", 3, 0.1, True, np.dtype("i1"), Shape((2, None))])
def test_value_reads_back(value):
    found = with_attr(value).attrs["note"]
    assert found == value
    assert type(found) is type(value)


def test_array_reads_back():
    np.testing.assert_array_equal(with_attr(np.arange(3)).attrs["note"], np.arange(3), strict=True)


def test_ints_mixed_with_floats_read_back_as_floats():
    assert [repr(item) for item in with_attr([1, 2.5]).attrs["note"]] == ["1.0", "2.5"]


def test_list_is_not_shared_with_the_caller():
    value = [1, 2]
    operation = with_attr(value)
    value.append(3)
    assert list(operation.attrs["note"]) == [1, 2]


def test_repeated_name_takes_the_last_value(sample):
    operation = sample.complete().attr("a", 1).attr("b", 2).attr("a", "last").build()
    assert (operation.attrs["a"], operation.attrs["b"]) == ("last", 2)
    assert operation.get_attr_metadata("a") == AttrMetadata(None, AttrType.STRING, 4)


def test_declared_name_is_refused(sample):
    for name in {*sample.required(), *sample.repeatable, *sample.operand_fields}:
        with raises(ValueError, sample.name, name):
            sample.empty().attr(name, 1)


def test_name_is_a_string():
    with raises(TypeError, "clamp"):
        CLAMP.empty().attr(3, 1)


@pytest.mark.parametrize("value", [None, 1j, {}, {1}, [None], [[1]], [1, "a"], [1, True]], ids=repr)
def test_value_of_no_known_kind_is_refused(value):
    with raises(TypeError, "clamp", "note"):
        CLAMP.empty().attr("note", value)


@pytest.mark.parametrize(
    ("value", "attr_type"),
    [
        ("a", AttrType.INT),
        (0.5, AttrType.INT),
        ([1], AttrType.STRING),
        ("f", AttrType.FUNC),
        ([], AttrType.FUNC),
        ([], AttrType.PLACEHOLDER),
        ([], 9),
    ],
)
def test_stated_type_must_be_possible(value, attr_type):
    with pytest.raises((TypeError, ValueError)):
        CLAMP.empty().attr("note", value, attr_type)


def test_int_too_large_for_a_float_is_refused():
    with raises(ValueError, "clamp", "note"):
        CLAMP.empty().attr("note", [0.5, 10**400])
