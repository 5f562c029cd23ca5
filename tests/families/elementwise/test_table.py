"""table: every input, its errors and its audit."""

import numpy as np
import pytest

import tensorops as to
from families.elementwise import reference
from families.elementwise.samples import random_table
from support.helpers import ARRANGEMENTS, assert_conforms, assert_matches, every_value, raises

INT8, INT16 = np.dtype(np.int8), np.dtype(np.int16)


@pytest.mark.parametrize("dtype", [INT8, INT16])
def test_every_value(rng, dtype):
    table, x = random_table(rng, dtype), rng.permutation(every_value(dtype))
    for part in x, x[1:], x[:7]:
        assert_conforms(reference.table(part, table), to.tosa.table, part, table)


def test_interpolation():
    table = np.arange(-256, 257, dtype=np.int16) * 3
    x = np.array([-32768, -1, 0, 64, 32767], np.int16)
    assert to.tosa.table(x, table).tolist() == [-98304, -3, 0, 192, 98301]


@pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
def test_any_arrangement_of_the_table(rng, arrange):
    table, x = random_table(rng, INT16), every_value(INT16)[::50]
    assert_matches(to.tosa.table(x, arrange(table)), reference.table(x, table))


def test_a_table_that_repeats_one_entry():
    assert (to.tosa.table(every_value(INT8), np.broadcast_to(np.int8(7), 256)) == 7).all()


def test_out_may_be_the_table(rng):
    table, x = random_table(rng, INT8), every_value(INT8)
    expected = reference.table(x, table)
    assert_matches(to.tosa.table(x, table, out=table), expected)


@pytest.mark.parametrize(
    ("dtype", "table", "error"),
    [
        (INT8, np.zeros(513, INT8), ValueError),
        (INT16, np.zeros(512, INT16), ValueError),
        (INT8, np.zeros((1, 256), INT8), ValueError),
        (INT8, 0, ValueError),
        (INT8, np.zeros(256, INT16), TypeError),
    ],
)
def test_errors(dtype, table, error):
    with raises(error, "table", "table"):
        to.tosa.table(np.zeros(3, dtype), table)


def test_a_strict_graph_refuses_only_the_steep_slopes_that_it_meets():
    table = np.zeros(513, INT16)
    table[256:258] = -1, 32767
    x = to.placeholder((2,), INT16)
    graph = to.Graph([x], [to.tosa.table(x, table)], strict=True)
    assert graph(np.int16([-1, 128])).tolist() == [-127, 32767 * 128]
    with pytest.raises(to.UnpredictableError, match=r"table.*\(1,\).*127"):
        graph(np.int16([-1, 127]))
