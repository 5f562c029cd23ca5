"""gather and scatter."""

import numpy as np
import pytest

import tensorops as to
from families.movement import reference
from support.catalog import sample_of
from support.helpers import assert_conforms, assert_same_bits, assert_values, raises, random_array

TABLE = np.arange(6, dtype=np.int8).reshape(2, 3, 1)
ROWS = np.array([[[10], [20]], [[30], [40]]], np.int8)


@pytest.mark.parametrize("channels", [1, 2, 3, 4, 8, 70])
def test_rows_of_each_size(rng, channels):
    table, rows = (random_array(rng, (3, count, channels), np.int8) for count in (50, 3001))
    indices = rng.integers(50, size=(3, 3001))
    assert_conforms(reference.gather(table, indices), to.tosa.gather, table, indices)
    assert_conforms(reference.scatter(table, indices, rows), to.tosa.scatter, table, indices, rows)


@pytest.mark.parametrize(
    ("index", "dtype"),
    [(-1, "i4"), (3, "i4"), (3, ">i4"), (-1, "i8"), (2**32, "i8"), (2**63, "u8")],
)
def test_index_out_of_range_writes_nothing(index, dtype):
    indices, table, rows = np.array([[0, 1], [2, index]], dtype), TABLE.copy(), ROWS.copy()
    with raises(ValueError, "gather", "indices"):
        to.tosa.gather(TABLE, indices, out=rows)
    with raises(ValueError, "scatter", "indices"):
        to.tosa.scatter(TABLE, indices, ROWS, out=table)
    assert_same_bits(rows, ROWS)
    assert_same_bits(table, TABLE)


def test_no_indices():
    indices = np.zeros((2, 0), np.int32)
    assert to.tosa.gather(TABLE, indices).shape == (2, 0, 1)
    assert_same_bits(to.tosa.scatter(TABLE, indices, ROWS[:, :0]), TABLE)


@pytest.mark.parametrize(
    ("shapes", "field"),
    [
        ([(2, 3), (2, 2), (2, 2, 1)], "values_in"),
        ([(2, 3, 1), (2,), (2, 2, 1)], "indices"),
        ([(2, 3, 1), (1, 2), (2, 2, 1)], "indices"),
        ([(2, 3, 1), (2, 2), (2, 3, 1)], "input"),
        ([(2, 3, 1), None, (2, 2, 2)], "input"),
    ],
)
def test_shapes_must_agree(shapes, field):
    with raises(ValueError, "scatter", field):
        to.tosa.scatter(*(to.placeholder(shape, np.int32) for shape in shapes))


def test_each_operand_tells_what_it_knows():
    table, indices, rows = (
        to.placeholder(shape, np.int32) for shape in [(None, 7, None), (2, None), (None, 3, 5)]
    )
    assert to.tosa.gather(table, indices).shape == (2, None, None)
    assert to.tosa.scatter(table, indices, rows).shape == (2, 7, 5)


@pytest.mark.parametrize("name", ["gather", "scatter"])
def test_builder_takes_only_int32_indices(name):
    with raises(TypeError, name, "indices"):
        sample_of(name).complete(indices=np.zeros((6, 3), np.int64)).build()


def test_repeated_index_is_refused_only_by_a_strict_graph():
    indices = to.placeholder((2, 2), np.int32)
    graph = to.Graph([indices], [to.tosa.scatter(TABLE, indices, ROWS)], strict=True)
    result = graph(np.array([[0, 1], [1, 0]], np.int32)).ravel()
    assert_values(result, [10, 20, 2, 40, 30, 5], np.int8)
    repeated = np.array([[0, 1], [2, 2]], np.int32)
    with pytest.raises(to.UnpredictableError, match=r"\[1, 0\] and \[1, 1\] are both 2"):
        graph(repeated)
    assert_values(to.tosa.scatter(TABLE, repeated, ROWS).ravel(), [10, 20, 2, 3, 4, 40], np.int8)
