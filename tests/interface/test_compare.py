"""compare and its result."""

import pickle

import numpy as np
import pytest

import tensorops as to
from support.helpers import ARRANGEMENTS, BFLOAT16, FLOATS, INTEGERS, random_array


@pytest.mark.parametrize("dtype", FLOATS + INTEGERS)
@pytest.mark.parametrize("shape", [(), (0, 3), (4, 5)])
def test_equal_arrays(rng, dtype, shape):
    x = random_array(rng, shape, dtype)
    comparison = to.compare(x, x.copy())
    assert comparison
    assert vars(comparison) == {"size": x.size, "count": 0, "first": None, "worst": None}
    assert str(comparison) == f"0 of {x.size} elements differ"


@pytest.mark.parametrize("dtype", FLOATS + INTEGERS)
@pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
def test_first_and_worst(dtype, arrange):
    actual = arrange(np.array([[5, 5, 6], [1, 9, 5]], dtype))
    comparison = to.compare(actual, np.full((2, 3), 5, dtype))
    assert not comparison
    assert (comparison.size, comparison.count) == (6, 3)
    assert vars(comparison.first) == {"index": (0, 2), "actual": 6, "expected": 5, "error": 1}
    assert vars(comparison.worst) == {"index": (1, 0), "actual": 1, "expected": 5, "error": 4}


def test_result_prints_and_pickles():
    comparison = to.compare(1, 3)
    assert isinstance(comparison, to.Comparison)
    assert repr(comparison) == (
        "<Comparison: 1 of 1 elements differ; first at (): 1 for 3; worst at (): 1 for 3>"
    )
    assert pickle.loads(pickle.dumps(comparison)) == comparison


@pytest.mark.parametrize("dtype", INTEGERS)
def test_integer_errors_neither_wrap_nor_round(dtype):
    low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
    comparison = to.compare(np.array([high - 1, low], dtype), np.array([high, high], dtype))
    assert (comparison.first.error, comparison.worst.error) == (1, high - low)


def test_other_dtypes_are_compared_by_value():
    assert to.compare(np.array([-1, 2], np.int8), [-1.0, 2.0])
    assert to.compare(np.int8(-1), np.uint8(255)).worst.error == 256
    assert to.compare(np.int64(2**63 - 1), np.uint64(2**63)).worst.error == 1
    assert to.compare([True, False], [True, True]).count == 1


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("tolerance", [{}, {"atol": 1, "rtol": 1}])
def test_special_values(dtype, tolerance):
    values = np.array([np.nan, np.inf, -np.inf, 0], dtype)
    assert to.compare(values, np.array([-np.nan, np.inf, -np.inf, -0.0], dtype), **tolerance)
    for shift in (1, 2, 3):
        assert to.compare(values, np.roll(values, shift), **tolerance).count == 4
    worst = to.compare(np.array([100, np.nan], dtype), np.zeros(2, dtype), **tolerance).worst
    assert (worst.index, worst.error) == ((1,), np.inf)


def test_tolerances():
    actual, expected = [1, 101, 104], [0, 100, 100]
    assert to.compare(actual, expected, atol=1).first.index == (2,)
    assert to.compare(actual, expected, rtol=0.02).count == 2
    assert to.compare(actual, expected, atol=2, rtol=0.02)


def test_uint16_beside_bfloat16_is_its_bits():
    x, y = np.array([1, 2], BFLOAT16), np.array([1, 2.5], BFLOAT16)
    assert to.compare(x, y.view(np.uint16)) == to.compare(x, y) == to.compare(x.view(np.uint16), y)


@pytest.mark.parametrize(
    ("arguments", "options", "error", "message"),
    [
        (([1, 1], [1]), {}, ValueError, r"\(2,\).*\(1,\)"),
        ((["a"], [1]), {}, TypeError, "actual"),
        (([1], [1j]), {}, TypeError, "expected"),
        ((None, 1), {}, TypeError, "actual"),
        ((np.ma.array([1]), [1]), {}, TypeError, "Masked"),
        ((1, 1), {"atol": -1}, ValueError, "atol"),
        ((1, 1), {"rtol": np.nan}, ValueError, "rtol"),
    ],
)
def test_bad_arguments(arguments, options, error, message):
    with pytest.raises(error, match=f"compare.*{message}"):
        to.compare(*arguments, **options)


EXPECTED_LAYERS = {"a": [1, 2], "b": [3, 4], "c": [5], "d": [6]}


class TestMappings:
    def test_first_is_in_the_order_of_expected(self):
        found = to.compare({"d": [0], "z": None, "b": [3, 9], "a": [1, 2]}, EXPECTED_LAYERS)
        assert not found
        assert (found.first, found.differing) == ("b", ["b", "d"])
        assert (list(found.layers), found.missing, found.extra) == (["a", "b", "d"], ["c"], ["z"])
        assert str(found).splitlines() == [
            f"b is the first layer that differs: {to.compare([3, 9], [3, 4])}",
            f"  then d: {to.compare([0], [6])}",
            "2 of 3 layers differ; 1 missing and not compared, such as c; "
            "1 extra and not compared, such as z",
        ]
        assert pickle.loads(pickle.dumps(found)) == found

    def test_npz_and_tolerance(self, tmp_path):
        np.savez(tmp_path / "dump.npz", b=[3, 5])
        with np.load(tmp_path / "dump.npz") as dump:
            assert not to.compare(dump, EXPECTED_LAYERS)
            found = to.compare(dump, EXPECTED_LAYERS, atol=1)
        assert found
        assert found.first is None

    def test_long_list_is_cut(self):
        found = to.compare(dict.fromkeys(range(50), 0), dict.fromkeys(range(50), 1))
        assert str(found).splitlines()[-2:] == ["  and 39 more", "50 of 50 layers differ"]

    @pytest.mark.parametrize(
        ("actual", "error", "message"),
        [
            ({}, ValueError, "no name"),
            ({"A": [1, 2]}, ValueError, "no name.*'A'.*'a'"),
            ({"b": [3]}, ValueError, r"actual\['b'\] has shape \(1,\)"),
            ({"b": "text"}, TypeError, r"actual\['b'\]"),
            ([1, 2], TypeError, "list and dict"),
        ],
    )
    def test_bad_arguments(self, actual, error, message):
        with pytest.raises(error, match=f"compare.*{message}"):
            to.compare(actual, EXPECTED_LAYERS)
