"""The cross-entropy's loss, and its gradient."""

import itertools

import numpy as np
import pytest

import tensorops as to
from families.softmax import reference
from families.softmax.samples import confident_rows
from support.helpers import (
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

NAME = "softmax_cross_entropy"

every_float = pytest.mark.parametrize("dtype", FLOATS)


def problem(rng, shape, dtype=np.float32):
    return random_array(rng, shape, dtype), rng.integers(0, shape[-1], shape[:-1])


def check(logits, labels, **options):
    def result(logits, labels, index):
        return to.softmax_cross_entropy(logits, labels, **options)[index]

    native = np.asarray(logits, np.asarray(logits).dtype.newbyteorder("="))
    for index, expected in enumerate(reference.softmax_cross_entropy(native, labels, **options)):
        assert_conforms(expected, result, logits, labels, index)


def probabilities(rng, shape, dtype=np.float32):
    """Return rows of which some classes are 0, and that add up to about 1."""
    return (rng.random(shape) * (rng.random(shape) < 0.7) * 3 / max(shape[-1], 1)).astype(dtype)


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

    @pytest.mark.parametrize("classes", [2, 5, 16, 37, 1000, 200_001])
    def test_confident_rows_keep_their_digits(self, rng, dtype, classes):
        logits = confident_rows(rng, classes, dtype)
        check(logits, logits.argmax(axis=-1))
        check(logits, logits.argmin(axis=-1))
        check(logits, (logits == 0).astype(dtype))
        logits[:, -1] = 0
        check(logits, logits.argmax(axis=-1))


@every_float
class TestOptions:
    SHAPES = (*((37, classes) for classes in SMALL_SIZES), (2, 3, 5), (301, 1000), (5, 200_001))

    @pytest.mark.parametrize("label_smoothing", [0, 0.1])
    @pytest.mark.parametrize("ignore_index", [-100, 0])
    def test_ignored_rows_may_hold_anything(self, rng, dtype, ignore_index, label_smoothing):
        for shape in self.SHAPES:
            logits, labels = problem(rng, shape, dtype)
            labels[::2], logits[::4], logits[2::4] = ignore_index, np.nan, -np.inf
            check(logits, labels, ignore_index=ignore_index, label_smoothing=label_smoothing)

    def test_ignored_class_in_a_later_segment(self, rng, dtype):
        check(random_array(rng, (2, 200_001), dtype), [200_000, 7], ignore_index=200_000)

    @pytest.mark.parametrize("label_smoothing", [1e-6, 0.1, 1])
    def test_smoothing(self, rng, dtype, label_smoothing):
        for shape in self.SHAPES:
            check(*problem(rng, shape, dtype), label_smoothing=label_smoothing)

    @pytest.mark.parametrize("label_dtype", FLOATS)
    def test_probabilities(self, rng, dtype, label_dtype):
        for shape in [*self.SHAPES[:-2], (5,), (0, 5), (2, 0), (2, 20_001)]:
            logits, labels = random_array(rng, shape, dtype), probabilities(rng, shape, label_dtype)
            check(logits, labels)
            check(logits, labels, label_smoothing=0.1)

    def test_class_of_probability_0_adds_nothing(self, dtype, target):
        logits, labels = np.array([0, 0, -np.inf], dtype), np.array([0.25, 0.75, 0], dtype)
        loss, backprop = to.softmax_cross_entropy(logits, labels)
        assert_values(loss, np.log(2), dtype)
        assert_values(backprop, [0.25, -0.25, 0], dtype)

    def test_special_values(self, dtype):
        rows = np.array(list(itertools.product([-np.inf, 0, 3, np.inf, np.nan], repeat=3)), dtype)
        check(rows, np.ones(len(rows), int), label_smoothing=0.1)
        for labels in [[0.25, 0.75, 0], [0, 1, 0], [0, 0, 0]]:
            check(rows, np.broadcast_to(np.array(labels, dtype), rows.shape))

    def test_infinite_loss_of_a_long_row(self, rng, dtype):
        logits, labels = problem(rng, (2, 1000), dtype)
        logits[0, 3] = -np.inf
        check(logits, labels, label_smoothing=0.1)


@pytest.mark.parametrize("label_smoothing", [0, 0.1])
@pytest.mark.parametrize("is_dense", [False, True])
def test_options_agree_with_pytorch(rng, is_dense, label_smoothing):
    torch = pytest.importorskip("torch")
    logits, labels = problem(rng, (9, 21), np.float64)
    labels[::3] = -100
    options = {"label_smoothing": label_smoothing}
    if is_dense:
        labels = probabilities(rng, logits.shape, np.float64)
    else:
        options["ignore_index"] = -100
    x = torch.tensor(logits, requires_grad=True)
    loss = torch.nn.functional.cross_entropy(x, torch.tensor(labels), reduction="none", **options)
    loss.sum().backward()
    results = to.softmax_cross_entropy(logits, labels, **options)
    for result, expected in zip(results, [loss.detach(), x.grad], strict=True):
        np.testing.assert_allclose(result, expected.numpy(), rtol=1e-13, atol=1e-15)


class TestArguments:
    @pytest.mark.parametrize("dtype", INTEGERS)
    def test_labels_of_any_integer_dtype(self, rng, dtype):
        classes = min(np.iinfo(dtype).max + 1, 300)
        logits, labels = problem(rng, (100, classes))
        check(logits, labels.astype(dtype))

    def test_lists_and_numbers(self):
        check([[0.5, 1], [2, 0]], [1, 0])
        check([0.5, 1], 1)
        check([0.5, 1], [0.25, 0.75])
        check([0.5, 1], -1, ignore_index=-1)

    @pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
    def test_any_arrangement(self, rng, arrange):
        logits, labels = problem(rng, (5, 18, 19))
        check(arrange(logits), labels)
        check(logits, arrange(labels))
        check(arrange(logits), arrange(labels), ignore_index=3, label_smoothing=0.1)
        check(logits, arrange(probabilities(rng, logits.shape)))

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

    @pytest.mark.parametrize(
        ("labels", "options", "error", "field"),
        [
            ([0, -1], {"ignore_index": -100}, ValueError, "labels"),
            ([0, 1], {"ignore_index": 0.5}, TypeError, "ignore_index"),
            (np.eye(2), {"ignore_index": 0}, ValueError, "ignore_index"),
            (np.eye(3), {}, ValueError, "labels"),
            ([0, 1], {"label_smoothing": -0.1}, ValueError, "label_smoothing"),
            ([0, 1], {"label_smoothing": 1.1}, ValueError, "label_smoothing"),
            ([0, 1], {"label_smoothing": np.nan}, ValueError, "label_smoothing"),
        ],
    )
    def test_options(self, labels, options, error, field):
        with raises(error, NAME, field):
            to.softmax_cross_entropy(np.zeros((2, 2)), labels, **options)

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


@pytest.mark.parametrize("dtype", INTEGERS)
def test_integer_one_hot_labels_get_a_hint(dtype):
    logits, one_hot = np.zeros((2, 3)), np.eye(2, 3, dtype=dtype)
    with pytest.raises(ValueError, match="pass one-hot labels as floats"):
        to.softmax_cross_entropy(logits, one_hot)
    loss, _ = to.softmax_cross_entropy(logits, one_hot.astype(np.float32))
    np.testing.assert_allclose(loss, np.log(3))
