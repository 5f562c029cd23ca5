"""Strict graphs. Each family tests its own rules; add stands for them here."""

import copy

import numpy as np
import pytest

import tensorops as to
from support.helpers import ARRANGEMENTS

HIGHEST = 2**31 - 1


def sum_graph(shape, other_shape, **options):
    x, y = to.placeholder(shape, np.int32), to.placeholder(other_shape, np.int32)
    total = to.tosa.AddOperationBuilder().input1(x).input2(y).output(np.int32).name("total")
    return to.Graph([x, y], [total.build()], **options)


def test_a_plain_graph_gives_the_defined_result():
    graph = sum_graph((1,), (1,))
    assert not graph.strict
    assert graph([HIGHEST], [1]).tolist() == [-HIGHEST - 1]


@pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=list(ARRANGEMENTS))
def test_names_the_operation_and_the_first_index_with_its_values(arrange, target):
    x, y = np.zeros((5, 70), np.int32), np.arange(70, dtype=np.int32)[None]
    x[4, 2], x[3, 40] = HIGHEST, HIGHEST - 39
    message = rf"tosa\.add 'total' .* \(3, 40\), input1 is {HIGHEST - 39} and input2 is 40, but"
    with pytest.raises(to.UnpredictableError, match=message) as caught:
        sum_graph(x.shape, y.shape, strict=True)(arrange(x), y)
    assert isinstance(caught.value, ValueError)


def test_sees_a_fault_at_any_place(target):
    graph = sum_graph((None,), (1,), strict=True)
    for place in range(70):
        x = np.zeros(70, np.int32)
        x[place] = -HIGHEST
        with pytest.raises(to.UnpredictableError, match=rf"\({place},\)"):
            graph(x, [-2])


def test_extremes_that_never_meet_are_fine():
    graph = sum_graph((2,), (2,), strict=True)
    assert graph([HIGHEST, 0], [0, HIGHEST]).tolist() == [HIGHEST, HIGHEST]


def test_a_copy_stays_strict():
    with pytest.raises(to.UnpredictableError):
        copy.deepcopy(sum_graph((), (), strict=True))(HIGHEST, 1)
