"""The loss of integer labels, and its gradient."""

import itertools

import numpy as np
import pytest

import reference_training as reference
import tensorops as to
from helpers import (
    ARRANGEMENTS,
    FLOATS,
    INTEGERS,
    SMALL_SIZES,
    as_value,
    assert_conforms,
    assert_same_bits,
    assert_values,
    raises,
    random_array,
    stored_in_order,
)

NAME = "SoftmaxCrossEntropy"

every_float = pytest.mark.parametrize("dtype", FLOATS)


def problem(rng, shape, dtype=np.float32):
    return random_array(rng, shape, dtype), rng.integers(0, shape[-1], shape[:-1])


def check(logits, labels):
    def result(logits, labels, index):
        return to.softmax_cross_entropy(logits, labels)[index]

    native = np.asarray(logits, np.asarray(logits).dtype.newbyteorder("="))
    for index, expected in enumerate(reference.softmax_cross_entropy(native, labels)):
        assert_conforms(expected, result, logits, labels, index)


@every_float
class TestArithmetic:
    def test_few_classes(self, rng, dtype):
        for rows, classes in itertools.product([1, 37], SMALL_SIZES):
            check(*problem(rng, (rows, classes), dtype))

    @pytest.mark.parametrize(
        "shape", [(20_001, 10), (301, 1000), (3, 50_257), (2, 200_001), (1, 300_001)], ids=str
    )
    def test_large_enough_for_threads(self, rng, dtype, shape):
        logits, labels = problem(rng, shape, dtype)
        labels[-1] = shape[-1] - 1
        check(logits, labels)

    def test_every_label(self, rng, dtype):
        for classes in [2, 7, 16, 70, 300]:
            check(random_array(rng, (classes, classes), dtype), np.arange(classes))

    @pytest.mark.parametrize("shape", [(5,), (2, 3, 5), (2, 1, 3, 5), (0, 5), (2, 0, 5)], ids=str)
    def test_ranks(self, rng, dtype, shape):
        check(*problem(rng, shape, dtype))

    def test_loss_is_finite_where_the_probability_underflows(self, dtype, target):
        loss, backprop = to.softmax_cross_entropy(np.array([[0, -1024]], dtype), [1])
        assert_values(loss, [1024], dtype)
        assert_values(backprop, [[1, -1]], dtype)

    def test_special_values(self, dtype):
        rows = np.array(list(itertools.product([-np.inf, 0, 3, np.inf, np.nan], repeat=3)), dtype)
        for label in range(3):
            check(rows, np.full(len(rows), label))


class TestArguments:
    @pytest.mark.parametrize("dtype", INTEGERS)
    def test_labels_of_any_integer_dtype(self, rng, dtype):
        classes = min(np.iinfo(dtype).max + 1, 300)
        logits, labels = problem(rng, (100, classes))
        check(logits, labels.astype(dtype))

    def test_lists_and_numbers(self):
        check([[0.5, 1], [2, 0]], [1, 0])
        check([0.5, 1], 1)

    @pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
    def test_any_arrangement(self, rng, arrange):
        logits, labels = problem(rng, (5, 18, 19))
        check(arrange(logits), labels)
        check(logits, arrange(labels))

    def test_every_axis_order(self, rng):
        for shape in [(5, 18, 19), (2, 3, 70_001)]:
            logits, labels = problem(rng, shape)
            for order in itertools.permutations(range(3)):
                check(stored_in_order(logits, order), labels)

    def test_of_values_is_deferred(self, rng):
        logits, labels = problem(rng, (4, 5))
        loss, backprop = to.softmax_cross_entropy(as_value(logits), as_value(labels))
        assert (loss.shape, backprop.shape) == ((4,), (4, 5))
        eager = to.softmax_cross_entropy(logits, labels)
        for result, expected in zip(loss.operation.run(), eager, strict=True):
            assert_same_bits(result, expected)


class TestRefuses:
    @pytest.mark.parametrize(
        "label",
        [np.int64(5), np.int8(-1), np.int64(-100), np.int64(2**32), np.uint64(2**63)],
        ids=repr,
    )
    def test_label_out_of_range(self, label):
        labels = np.zeros(1000, label.dtype)
        labels[-1] = label
        with raises(ValueError, NAME, "labels") as caught:
            to.softmax_cross_entropy(np.zeros((1000, 5)), labels)
        caught.match(str(label))

    def test_labels_are_checked_at_each_run(self):
        labels = np.zeros(3, np.int32)
        loss, _ = to.softmax_cross_entropy(as_value(np.zeros((3, 5))), labels)
        graph = to.Graph([], [loss])
        graph()
        labels[1] = 5
        for run in [loss.operation.run, graph]:
            with raises(ValueError, NAME, "labels"):
                run()

    @pytest.mark.parametrize(
        ("logits", "labels", "error"),
        [
            (np.zeros((2, 3)), np.zeros(2), TypeError),
            (np.zeros((2, 3)), np.zeros(2, bool), TypeError),
            (np.zeros((2, 3)), np.zeros(3, int), ValueError),
            (np.zeros((2, 3)), np.zeros((2, 1), int), ValueError),
            (np.zeros((2, 3)), np.zeros((2, 3), int), ValueError),
            (np.zeros((2, 0)), np.zeros(2, int), ValueError),
            (np.zeros(()), np.zeros((), int), ValueError),
        ],
    )
    def test_operands(self, logits, labels, error):
        with raises(error, NAME, "labels", "features"):
            to.softmax_cross_entropy(logits, labels)
