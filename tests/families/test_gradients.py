"""What the gradients that take two arrays have in common."""

import numpy as np
import pytest

import tensorops as to
from support.catalog import ENTRIES
from support.helpers import (
    ARRANGEMENTS,
    assert_conforms,
    assert_matches,
    raises,
    random_array,
)


def check(name, *args, **options):
    assert_conforms(ENTRIES[name].reference(*args, **options), getattr(to, name), *args, **options)


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("softmax_grad", (1,)),
        ("softmax_grad", (3,)),
        ("clamp_grad", (-1, 2)),
        ("max_pool2d_grad", ((3, 3), (1, 1), (1, 1, 1, 1))),
    ],
    ids=str,
)
class TestTwoOperands:
    """The catalog's tests pass one array as both operands. Here they differ."""

    SHAPE = (3, 5, 18, 19)

    @pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
    def test_arranged_differently(self, rng, name, arguments, arrange):
        x, grad = random_array(rng, (2, *self.SHAPE))
        expected = ENTRIES[name].reference(x, grad, *arguments)
        for operands in [(arrange(x), grad), (x, arrange(grad))]:
            assert_conforms(expected, getattr(to, name), *operands, *arguments)

    def test_broadcast_grad(self, rng, name, arguments):
        grad = np.broadcast_to(np.float32(2), self.SHAPE)
        check(name, random_array(rng, self.SHAPE), grad, *arguments)

    @pytest.mark.parametrize("index", [0, 1])
    def test_out_may_be_either(self, rng, name, arguments, index):
        operands = random_array(rng, (2, *self.SHAPE))
        expected = ENTRIES[name].reference(*operands, *arguments)
        assert_matches(getattr(to, name)(*operands, *arguments, out=operands[index]), expected)

    @pytest.mark.parametrize(
        ("grad", "error"),
        [
            (np.zeros(SHAPE, np.float64), TypeError),
            (np.zeros(SHAPE, np.int32), TypeError),
            (np.zeros(SHAPE[::-1], np.float32), ValueError),
        ],
    )
    def test_grad_must_match(self, name, arguments, grad, error):
        with raises(error, "Grad", "grad"):
            getattr(to, name)(np.zeros(self.SHAPE, np.float32), grad, *arguments)
