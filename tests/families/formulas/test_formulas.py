"""What all the formulas share, through add and equal."""

import itertools
import pickle

import numpy as np
import pytest
from ml_dtypes import finfo

import tensorops as to
from support.catalog import sample_of
from support.entries import SHAPE, sample_array
from support.helpers import (
    ARRANGEMENTS,
    FLOATS,
    HALVES,
    INTEGERS,
    SMALL_SIZES,
    UNWRITABLE,
    assert_conforms,
    assert_matches,
    assert_same_bits,
    assert_values,
    every_value,
    exported,
    raises,
    random_array,
)

DTYPES = [*FLOATS, np.dtype(np.int32)]

every_dtype = pytest.mark.parametrize("dtype", DTYPES)


class Formula:
    def __init__(self, name):
        self.name, self.sample = name, sample_of(name)
        self.function, self.reference = exported(name, "function"), self.sample.entry.reference

    def check(self, a, b):
        self.check_as(a, b, a, b)

    def check_as(self, a, b, *arrays):
        """Assert that a and b give what the reference does for two arrays."""
        assert_matches(self.function(a, b), self.reference(*arrays))


@pytest.fixture(params=["add", "equal"])
def formula(request):
    return Formula(request.param)


def few_values(rng, shape, dtype=np.float32):
    """Return an array of which many elements equal those of another."""
    return np.asarray(rng.integers(-2, 2, shape), dtype)


def extremes(dtype):
    if dtype == np.int32:
        return np.array([-(2**31), -1, 0, 1, 2**24, 2**24 + 1, 2**31 - 1], dtype)
    info = finfo(dtype)
    sizes = [0, info.smallest_subnormal, info.tiny, info.eps / 2, 1, 1 + info.eps, info.max]
    positive = np.array([*sizes, np.inf, np.nan], dtype)
    return np.concatenate([positive, -positive])


class TestResults:
    @every_dtype
    def test_every_pair_of_extremes(self, formula, dtype, target):
        x = extremes(dtype)
        formula.check(x[:, None], x)
        formula.check(np.repeat(x, len(x)), np.tile(x, len(x)))

    @pytest.mark.parametrize("dtype", HALVES)
    def test_every_half(self, rng, formula, dtype, target):
        x = every_value(dtype)
        for other in [x, rng.permutation(x), np.roll(x, 1), np.ones((), dtype)]:
            formula.check(x, other)

    @every_dtype
    def test_every_tail(self, rng, formula, dtype, target):
        for size in [0, *SMALL_SIZES]:
            formula.check(*few_values(rng, (2, size), dtype))

    @every_dtype
    def test_every_way_to_broadcast(self, rng, formula, dtype):
        shapes = [*itertools.product([1, 3], [1, 2], [1, 37]), (), (37,), (2, 1)]
        for pair in [*itertools.product(shapes, repeat=2), ((0, 1), (1, 5))]:
            formula.check(*(few_values(rng, shape, dtype) for shape in pair))

    def test_arranged_differently(self, rng, formula):
        a, b = few_values(rng, (2, 3, 18, 19))
        for first, second in itertools.product(ARRANGEMENTS.values(), repeat=2):
            formula.check_as(first(a), second(b), a, b)

    @every_dtype
    def test_shared_among_threads(self, rng, formula, dtype):
        a, b = few_values(rng, (301, 1001), dtype), few_values(rng, (301, 1), dtype)
        assert_conforms(formula.reference(a, b), formula.function, a, b)

    def test_int32_wraps(self):
        assert_values(to.tosa.add([2**31 - 1, -(2**31)], [1, -1]), [-(2**31), 2**31 - 1], np.int32)

    def test_nan_equals_nothing_and_zeros_are_equal(self):
        assert to.tosa.equal([np.nan, 0.0], [np.nan, -0.0]).tolist() == [False, True]


class TestListsAndNumbers:
    @every_dtype
    @pytest.mark.parametrize("other", [1, [1, -2, 0], ((1,), (0,))], ids=str)
    def test_take_the_dtype_of_the_array(self, rng, formula, dtype, other):
        x, converted = few_values(rng, (2, 3), dtype), np.array(other, dtype)
        formula.check_as(x, other, x, converted)
        formula.check_as(other, x, converted, x)

    @pytest.mark.parametrize("dtype", FLOATS)
    def test_a_float_is_rounded_to_that_dtype(self, dtype):
        assert to.tosa.equal(np.array([0.1], dtype), 0.1).all()

    @pytest.mark.parametrize(
        ("a", "b", "dtype"), [(1, 2, "i4"), ([1], 1, "i4"), (1, 2.5, "f8"), ([1.5], [1], "f8")]
    )
    def test_alone(self, formula, a, b, dtype):
        formula.check_as(a, b, np.array(a, dtype), np.array(b, dtype))

    @pytest.mark.parametrize(
        ("number", "error"), [(1.5, TypeError), (2**31, ValueError), ([-(2**31) - 1], ValueError)]
    )
    def test_must_fit_int32(self, formula, number, error):
        with raises(error, formula.name, "input2"):
            formula.function(np.ones(1, np.int32), number)


class TestOut:
    @every_dtype
    @pytest.mark.parametrize("index", [0, 1])
    def test_sum_may_replace_either_input(self, rng, dtype, index):
        operands = random_array(rng, (2, 50, 33), dtype)
        expected = Formula("add").reference(*operands)
        assert_matches(to.tosa.add(*operands, out=operands[index]), expected)

    def test_sum_may_overwrite_the_row_that_is_broadcast(self, rng):
        x = random_array(rng, (50, 33))
        expected = x + x[0]
        assert_same_bits(to.tosa.add(x, x[0], out=x), expected)

    @every_dtype
    def test_comparison_may_lie_inside_its_input(self, rng, dtype):
        for start in [0, 1, 700]:
            a, b = few_values(rng, (2, 1001), dtype)
            expected = a == b
            assert_same_bits(to.tosa.equal(a, b, out=a.view(bool)[start:][:1001]), expected)

    @pytest.mark.parametrize(("convert", "error"), UNWRITABLE.values(), ids=UNWRITABLE)
    def test_of_a_comparison_must_be_writable(self, convert, error):
        with raises(error, "equal", "out"):
            to.tosa.equal(sample_array(), 1, out=convert(np.zeros(SHAPE, bool)))

    @pytest.mark.parametrize("dtype", [np.uint8, np.float32])
    def test_of_a_comparison_must_be_bool(self, dtype):
        out = np.zeros(3, dtype)
        with raises(TypeError, "equal", "out"):
            to.tosa.equal([1, 1, 1], 1, out=out)
        assert not out.any()


class TestRefusals:
    @pytest.mark.parametrize("dtype", [np.dtype(bool), *(x for x in INTEGERS if x != np.int32)])
    def test_other_integers(self, formula, dtype):
        with raises(TypeError, formula.name, "input1"):
            formula.function(np.ones(2, dtype), np.ones(2, dtype))

    def test_two_dtypes(self, formula):
        for first, second in itertools.permutations(DTYPES, 2):
            with raises(TypeError, formula.name, "input2"):
                formula.function(np.ones(2, first), np.ones(2, second))

    @pytest.mark.parametrize("shape", [(3, 2), (2,), (0,)], ids=str)
    def test_shapes_that_do_not_broadcast(self, formula, shape):
        with raises(ValueError, formula.name, "input2"):
            formula.function(np.ones((2, 3)), np.ones(shape))

    def test_two_ranks_in_a_builder(self, formula):
        with pytest.raises(ValueError, match="one rank"):
            formula.sample.complete(input2=np.ones(SHAPE[1:], np.float32)).build()

    def test_wrong_result_type(self, formula):
        with raises(TypeError, formula.name, "output"):
            formula.sample.complete(output=np.int32).build()


class TestDeferred:
    @pytest.mark.parametrize(
        ("first", "second", "shape"),
        [
            ((None, 1), (3,), (None, 3)),
            ((None, None), (1, 3), (None, 3)),
            ((2, None), (None, None), (2, None)),
            (None, (1, 3), None),
            ((2, 1), None, None),
        ],
        ids=str,
    )
    def test_unknown_extents_and_ranks(self, rng, formula, first, second, shape):
        inputs = [to.placeholder(each, np.float32) for each in (first, second)]
        result = formula.function(*inputs)
        a, b = few_values(rng, (2, 1)), few_values(rng, (1, 3) if second != (3,) else 3)
        expected = formula.reference(a, b)
        assert result.type == to.TensorType(shape, expected.dtype)
        assert_matches(to.Graph(inputs, [result])(a, b), expected)

    def test_an_unknown_extent_may_broadcast_in_one_run_only(self, rng, formula):
        inputs = [to.placeholder((None,), np.float32) for _ in range(2)]
        graph = to.Graph(inputs, [formula.function(*inputs)])
        for sizes in [(5, 5), (1, 5), (5, 1), (5, 5)]:
            a, b = (few_values(rng, size) for size in sizes)
            assert_matches(graph(a, b), formula.reference(a, b))
        with raises(ValueError, formula.name, "input2"):
            graph(few_values(rng, 5), few_values(rng, 4))

    def test_pickled_function_still_broadcasts_ranks(self, rng, formula):
        x, a = to.placeholder((None, 3), np.float16), few_values(rng, (4, 3), np.float16)
        graph = pickle.loads(pickle.dumps(to.Graph([x], [formula.function(x, 1)])))
        assert_matches(graph(a), formula.reference(a, np.ones((), np.float16)))

    def test_run_takes_another_operand(self, rng, formula):
        a, b = few_values(rng, (2, *SHAPE))
        operation = formula.sample.complete(input1=a).build()
        assert_matches(operation.run(input2=b), formula.reference(a, b))
        assert_matches(operation.run(), formula.reference(a, operation.input2().value))
