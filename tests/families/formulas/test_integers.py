"""The formulas of integers and bools: edge values, refusals and audits."""

import re

import numpy as np
import pytest

import tensorops as to
from support.catalog import ENTRIES, sample_of
from support.helpers import (
    FLOATS,
    assert_conforms,
    assert_same_bits,
    assert_values,
    every_value,
    raises,
    random_array,
)

LOWEST, HIGHEST = -(2**31), 2**31 - 1
SIGNED = [np.dtype(name) for name in ["i1", "i2", "i4"]]
SHIFTS = ["arithmetic_right_shift", "logical_left_shift", "logical_right_shift"]


def check(name, *arrays, **options):
    expected = ENTRIES[name].reference(*arrays, **options)
    assert_conforms(expected, getattr(to.tosa, name), *arrays, **options)


def edges(dtype):
    """Return the numbers around each power of 2, of both signs."""
    x = (2 ** np.arange(8 * np.dtype(dtype).itemsize)[:, None] + [-1, 0, 1]).ravel()
    return np.unique(np.concatenate([x, -x]).astype(dtype))


class TestResults:
    @pytest.mark.parametrize("name", ["sub", "maximum", "minimum", "greater", "greater_equal"])
    def test_pairs_of_int32(self, name):
        check(name, edges("i4")[:, None], edges("i4"))

    @pytest.mark.parametrize("name", ["mul", "bitwise_and", "bitwise_or", "bitwise_xor", *SHIFTS])
    @pytest.mark.parametrize("dtype", SIGNED)
    def test_pairs_of_any_width(self, name, dtype):
        check(name, edges(dtype)[:, None], edges(dtype))

    @pytest.mark.parametrize("name", ["abs", "negate", "clz", "bitwise_not"])
    def test_one_int32(self, name):
        check(name, edges("i4"))

    @pytest.mark.parametrize("dtype", SIGNED)
    def test_every_rounded_shift(self, dtype):
        counts = np.arange(-2, 35, dtype=dtype)
        check("arithmetic_right_shift", edges(dtype)[:, None], counts, round=True)

    def test_every_shift_of_a_product(self):
        for shift in range(64):
            check("mul", edges("i4")[::3, None], edges("i4"), shift=shift)

    def test_the_largest_product_rounds_up(self, target):
        assert_values(to.tosa.mul([LOWEST], LOWEST, 63), [1], np.int32)

    def test_a_shift_is_read_at_each_call(self):
        shift = np.zeros(1, np.int8)
        for shift[0], product in [(0, 15), (1, 8), (2, 4)]:
            assert_values(to.tosa.mul(3, 5, shift), product, np.int32)

    def test_quotients(self):
        x = edges("i4")
        check("intdiv", x[:, None], x[x != 0])

    @pytest.mark.parametrize("zero_points", [(0, 0), (-128, -128), (127, 127), (5, -7)])
    def test_negative_with_zero_points(self, zero_points):
        check("negate", every_value(SIGNED[0]), *zero_points)

    def test_negative_of_int16_saturates(self):
        assert_values(to.tosa.negate(np.array([-32768, 9], np.int16)), [32767, -9], np.int16)

    def test_any_byte_but_zero_is_true(self, target):
        a, b = np.array([[2, 2, 0, 0], [1, 0, 128, 0]], np.uint8).view(bool)
        for y, expected in [
            (to.tosa.logical_and(a, b), [1, 0, 0, 0]),
            (to.tosa.logical_or(a, b), [1, 1, 1, 0]),
            (to.tosa.logical_xor(a, b), [0, 1, 1, 0]),
            (to.tosa.logical_not(a), [0, 0, 1, 1]),
            (to.tosa.select(b, True, False), [1, 0, 1, 0]),
        ]:
            assert_same_bits(y, np.array(expected, bool))

    @pytest.mark.parametrize("dtype", [*FLOATS, *SIGNED, np.dtype(bool)])
    def test_select_with_any_input_repeated(self, rng, dtype):
        arrays = [random_array(rng, (3, 301), each) for each in (bool, dtype, dtype)]
        for repeated in range(8):
            check("select", *(x[:, :1] if repeated >> i & 1 else x for i, x in enumerate(arrays)))

    def test_numbers(self):
        assert_values(to.tosa.abs(-3), 3, np.int32)
        assert_values(to.tosa.select(False, 1, 2.5), 2.5, np.float64)


class TestRefusals:
    def test_division_by_zero_writes_nothing(self):
        out, divisors = np.full(100, 7, np.int32), np.arange(99, -1, -1, dtype=np.int32)
        with raises(ValueError, "intdiv", "input2"):
            to.tosa.intdiv(out, divisors, out=out)
        assert (out == 7).all()

    @pytest.mark.parametrize(
        ("dtype", "shift"),
        [("i4", -1), ("i4", 64), ("i4", [1, 1]), ("i4", [[1]]), ("i4", []), ("i2", 1), ("f4", 1)],
        ids=str,
    )
    def test_shift_of_a_product(self, dtype, shift):
        with raises(ValueError, "mul", "shift"):
            to.tosa.mul(np.ones(2, dtype), 1, shift)

    @pytest.mark.parametrize("name", ["input1_zp", "output_zp"])
    @pytest.mark.parametrize(("dtype", "value"), [("i1", 128), ("i1", -129), ("i2", 1), ("f4", 1)])
    def test_zero_points(self, name, dtype, value):
        with raises(ValueError, "negate", name):
            to.tosa.negate(np.ones(2, dtype), **{name: value})

    @pytest.mark.parametrize(
        ("shift", "error"), [(np.zeros((), "i1"), ValueError), (np.zeros(1, "i4"), TypeError)]
    )
    def test_a_builder_takes_a_shift_as_a_file_has_it(self, shift, error):
        with raises(error, "mul", "shift"):
            sample_of("mul").complete(shift=shift).build()

    def test_a_narrow_product_is_not_narrow(self):
        x = np.ones(2, np.int8)
        with raises(TypeError, "mul", "output"):
            sample_of("mul").complete(input1=x, input2=x, output=np.int8).build()

    @pytest.mark.parametrize("name", ["input1", "input2", "input3"])
    def test_select_needs_one_rank_in_a_builder(self, name):
        sample = sample_of("select")
        with pytest.raises(ValueError, match="one rank"):
            sample.complete(**{name: sample.required()[name][0]}).build()


@pytest.mark.parametrize(
    ("name", "dtype", "allowed", "broken", "options"),
    [
        ("add", "i4", [(HIGHEST, 0), (0, HIGHEST)], (HIGHEST, 1), {}),
        ("sub", "i4", [(-1, LOWEST), (LOWEST, 0)], (0, LOWEST), {}),
        ("mul", "i4", [(LOWEST, 2), (2, HIGHEST)], (LOWEST, -2), {"shift": 1}),
        ("intdiv", "i4", [(LOWEST, -2), (HIGHEST, -1)], (LOWEST, -1), {}),
        ("abs", "i4", [(HIGHEST,), (-HIGHEST,)], (LOWEST,), {}),
        ("negate", "i4", [(HIGHEST,), (-HIGHEST,)], (LOWEST,), {}),
        *(
            (name, dtype.name, [(-1, 0), (-1, 8 * dtype.itemsize - 1)], (1, count), {})
            for name, dtype in zip(SHIFTS, SIGNED, strict=True)
            for count in (-1, 8 * dtype.itemsize)
        ),
        *(
            ("pow", dtype.name, allowed, broken, {})
            for dtype in FLOATS
            for allowed, broken in [
                ([(1, 2), (0, 1)], (0, 0)),
                ([(1, 2), (0, 1)], (-1, 2)),
                ([(1, 2), (2, -1)], (np.inf, 1)),
                ([(1, -2), (2, -1)], (1, -np.inf)),
                ([(1, 2), (2, 0)], (1, np.nan)),
            ]
        ),
    ],
    ids=str,
)
def test_audit(name, dtype, allowed, broken, options):
    function = getattr(to.tosa, name)
    inputs = [to.placeholder((None,), dtype) for _ in broken]
    graph = to.Graph(inputs, [function(*inputs, **options)], strict=True)
    arrays = np.array(allowed, dtype).T
    assert_same_bits(graph(*arrays), function(*arrays, **options))
    with pytest.raises(to.UnpredictableError, match=re.escape("(2,)")):
        graph(*np.array([*allowed, broken], dtype).T)


def test_a_product_without_a_shift_may_wrap():
    x = to.placeholder((1,), np.int32)
    graph = to.Graph([x], [to.tosa.mul(x, x, 0)], strict=True)
    assert_values(graph(np.array([HIGHEST], np.int32)), [1], np.int32)


@pytest.mark.parametrize("options", [{}, {"shift": 3}, {"shift": np.array([3], np.int8)}], ids=str)
def test_a_product_is_saved_with_its_shift(tmp_path, options):
    x, a = to.placeholder((2,), np.int32), np.array([100, -7], np.int32)
    to.Graph([x], [to.tosa.mul(x, 5, **options)]).save(tmp_path / "model.tosa")
    assert_same_bits(to.load(tmp_path / "model.tosa")(a), to.tosa.mul(a, 5, **options))
