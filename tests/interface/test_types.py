"""The small immutable records: TensorType, Shape, QuantizationInfo and AttrMetadata."""

import enum

import numpy as np
import pytest

import tensorops as to
from support.helpers import BFLOAT16

INT = to.AttrType.INT

# A record's type, its arguments, and those of others that differ from it.
RECORDS = [
    (to.TensorType, ((2, None), "f4"), [((2, 3), "f4"), ((2, None), "f8"), (None, "f4")]),
    (to.Shape, ((2, None),), [((2, 3),), ((),), (None,)]),
    (to.QuantizationInfo, (-3, 5), [(-3, 4), (5, -3)]),
    (to.AttrMetadata, (4, INT, -1), [(None, INT, -1), (4, to.AttrType.BOOL, -1), (4, INT, 0)]),
]


@pytest.mark.parametrize(("record_type", "arguments", "others"), RECORDS)
def test_records_compare_and_hash_by_value(record_type, arguments, others):
    record, twin = record_type(*arguments), record_type(*arguments)
    assert record == twin
    assert hash(record) == hash(twin)
    assert all(record != record_type(*other) for other in others)
    assert record != object()
    assert repr(record).startswith(f"{record_type.__name__}(")


@pytest.mark.parametrize(
    ("record", "fields"),
    [
        (to.TensorType((2, None), "f4"), {"shape": (2, None), "dtype": np.float32}),
        (to.Shape((2, None)), {"dims": (2, None)}),
        (to.QuantizationInfo(-3, 5), {"input_zp": -3, "output_zp": 5}),
        (to.AttrMetadata(4, INT, -1), {"list_size": 4, "attr_type": INT, "total_size": -1}),
    ],
)
def test_fields_are_named_and_read_only(record, fields):
    assert type(record)(**fields) == record
    for name, value in fields.items():
        assert getattr(record, name) == value
        with pytest.raises(AttributeError):
            setattr(record, name, value)


class TestTensorType:
    @pytest.mark.parametrize("shape", [None, (), (0,), (None,), (2, None, 3)])
    def test_shape_may_be_unknown_in_part_or_whole(self, shape):
        assert to.TensorType(shape, np.int8).shape == shape

    def test_shape_may_be_a_list_with_numpy_integers(self):
        assert to.TensorType([np.int64(2), 3], np.int8).shape == (2, 3)

    @pytest.mark.parametrize("dtype", [np.float32, "int8", "f8", float, np.dtype("u1"), BFLOAT16])
    def test_dtype_is_anything_numpy_takes(self, dtype):
        result = to.TensorType(None, dtype).dtype
        assert isinstance(result, np.dtype)
        assert result == np.dtype(dtype)

    @pytest.mark.parametrize(
        ("shape", "dtype", "error"),
        [
            ((2,), None, TypeError),
            ((2,), "no such dtype", TypeError),
            ((2.0,), "f4", TypeError),
            ("2", "f4", TypeError),
            ((-1,), "f4", ValueError),
        ],
    )
    def test_refuses(self, shape, dtype, error):
        with pytest.raises(error):
            to.TensorType(shape, dtype)


@pytest.mark.parametrize(("dims", "error"), [((1.5,), TypeError), ((-2,), ValueError)])
def test_shape_refuses(dims, error):
    with pytest.raises(error):
        to.Shape(dims)


def test_quantization_info_takes_integers_only():
    with pytest.raises(TypeError):
        to.QuantizationInfo(0.5, 0)


class TestAttrMetadata:
    def test_attr_type_has_tensorflows_members(self):
        names = ["STRING", "INT", "FLOAT", "BOOL", "TYPE", "SHAPE", "TENSOR", "PLACEHOLDER", "FUNC"]
        assert issubclass(to.AttrType, enum.IntEnum)
        assert [(member.value, member.name) for member in to.AttrType] == list(enumerate(names))

    def test_repr(self):
        expected = "AttrMetadata(list_size=4, attr_type=<AttrType.INT: 1>, total_size=-1)"
        assert repr(to.AttrMetadata(4, INT, -1)) == expected

    def test_pattern_matching(self):
        def describe(metadata):
            match metadata:
                case to.AttrMetadata(None, to.AttrType.STRING, size):
                    return f"{size} bytes"
                case to.AttrMetadata(list_size=int(length), attr_type=to.AttrType.INT):
                    return f"{length} ints"
            return "other"

        assert describe(to.AttrMetadata(None, to.AttrType.STRING, 7)) == "7 bytes"
        assert describe(to.AttrMetadata(4, INT, -1)) == "4 ints"
        assert describe(to.AttrMetadata(None, INT, -1)) == "other"
