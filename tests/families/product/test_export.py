"""What the functions allow beyond TOSA, in MLIR's hands."""

import numpy as np
import pytest

import tensorops as to
from support.helpers import random_array
from support.mlir_tools import needs_mlir, validate


@needs_mlir
def test_matmul_of_any_batch():
    shapes = [
        ((None, 4), (4, 5)),
        ((None, 3, 4), (4, 5)),
        ((None, 3, 4), (2, 4, 5)),
        ((3, 4), (2, 4, 5)),
        ((2, 1, 3, 4), (6, 4, 5)),
    ]
    fed = [[to.placeholder(shape, np.float32) for shape in pair] for pair in shapes]
    texts = [to.Graph(pair, [to.tosa.matmul(*pair)]).to_mlir() for pair in fed]
    validate(*texts, level="none")
    assert ["tosa.tile" in text for text in texts] == [False, False, False, True, True]


def test_matmul_cannot_copy_a_matrix_an_unknown_number_of_times(rng):
    b = to.placeholder((None, 4, 5), np.float32)
    with pytest.raises(ValueError, match="broadcast"):
        to.Graph([b], [to.tosa.matmul(random_array(rng, (3, 4)), b)]).to_mlir()


def test_int48_cannot_be_rearranged():
    x = to.placeholder((2, 3, 4, 4), np.int16)
    weight = np.ones((5, 3, 1, 1), np.int8)
    for y in (to.tosa.matmul(x, x), to.conv2d(x, weight, layout="NCHW")):
        with pytest.raises(ValueError, match="int48"):
            to.Graph([x], [y]).to_mlir()
