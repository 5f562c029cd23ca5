"""Arrays in and out: strides, order, alignment, byte order, overlap and kinds of memory."""

import itertools
import tracemalloc

import numpy as np
import pytest

import tensorops as to
from support.entries import SHAPE, sample_array
from support.helpers import (
    ARRANGEMENTS,
    BFLOAT16,
    SMALL_SIZES,
    UNWRITABLE,
    ArrayLike,
    assert_conforms,
    assert_matches,
    assert_same_bits,
    assert_values,
    noting,
    raises,
    random_array,
    stored_in_order,
)

AWKWARD_SHAPE = (3, 5, 18, 19)
LARGE_SHAPE = (3, 37, 41, 43)
AXIS_ORDERS = list(itertools.permutations(range(4)))


def dtypes_for(function, arrangement):
    """ml_dtypes has no byte-swapped bfloat16."""
    return [
        dtype for dtype in function.dtypes if (dtype, arrangement) != (BFLOAT16, "byte-swapped")
    ]


def peak_memory(call, *args, **kwargs):
    tracemalloc.start()
    try:
        call(*args, **kwargs)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


class TestInput:
    @pytest.mark.parametrize("arrangement", ARRANGEMENTS)
    def test_any_arrangement(self, rng, function, arrangement):
        cases = [(AWKWARD_SHAPE, dtype) for dtype in dtypes_for(function, arrangement)]
        for shape, dtype in [*cases, (LARGE_SHAPE, np.float32)]:
            x = random_array(rng, shape, dtype)
            arranged = ARRANGEMENTS[arrangement](x)
            assert_conforms(function.expected(x), function.call, arranged)
            assert_same_bits(arranged.astype(dtype), x)

    def test_broadcast(self, rng, function):
        for shape in itertools.product(*((1, extent) for extent in AWKWARD_SHAPE)):
            x = np.broadcast_to(random_array(rng, shape), AWKWARD_SHAPE)
            assert_conforms(function.expected(x.copy()), function.call, x)

    def test_overlapping_windows(self, rng, function):
        x = np.lib.stride_tricks.sliding_window_view(random_array(rng, (9, 30)), (4, 17))
        assert_conforms(function.expected(x.copy()), function.call, x)

    def test_read_only_memory_map(self, function, tmp_path):
        np.save(tmp_path / "x.npy", sample_array())
        x = np.load(tmp_path / "x.npy", mmap_mode="r")
        assert_matches(function.call(x), function.expected(sample_array()))

    @pytest.mark.parametrize("convert", [np.ndarray.tolist, ArrayLike, memoryview])
    def test_anything_numpy_converts(self, function, convert):
        x = sample_array().astype(np.float64)
        assert_matches(function.call(convert(x)), function.expected(x))

    def test_byte_order_is_not_mistaken_for_native(self):
        assert_values(to.clamp(np.array([-2, 0.5, 9], ">f4"), 0, 1), [0, 0.5, 1], np.float32)

    def test_masked_array_is_refused(self, function):
        with raises(TypeError, function.name, function.operand):
            function.call(np.ma.masked_less(sample_array(), 0))

    @pytest.mark.parametrize("dtype", ["complex64", "object", "U1", "m8[s]", "V2", "f4,f4"])
    def test_dtype_that_is_not_a_real_number_is_refused(self, function, dtype):
        with raises(TypeError, function.name, function.operand):
            function.call(np.zeros(SHAPE, dtype))

    @pytest.mark.skipif(np.dtype(np.longdouble).itemsize == 8, reason="long double is double")
    def test_long_double_is_refused(self, function):
        with raises(TypeError, function.name, function.operand):
            function.call(np.zeros(SHAPE, np.longdouble))


class TestDenseArrays:
    def test_result_takes_the_inputs_axis_order(self, function):
        for order in AXIS_ORDERS:
            x = stored_in_order(sample_array(), order)
            y = function.call(x)
            assert y.strides == x.strides
            assert_matches(y, function.expected(x))

    def test_are_not_copied(self, function):
        for order in AXIS_ORDERS:
            x, out = (stored_in_order(np.ones(LARGE_SHAPE, np.float32), order) for _ in range(2))
            assert peak_memory(function.call, x, out=out) < x.nbytes / 2, order

    def test_state_is_not_copied(self):
        for order in AXIS_ORDERS:
            var, m, grad = (stored_in_order(np.ones(LARGE_SHAPE), order) for _ in range(3))
            assert peak_memory(to.apply_power_sign, var, m, 0.1, 1, 1, 0.9, grad) < var.nbytes / 2


class TestOut:
    @pytest.mark.parametrize("arrangement", ARRANGEMENTS)
    def test_any_arrangement(self, rng, function, arrangement):
        arrange = ARRANGEMENTS[arrangement]
        for dtype in dtypes_for(function, arrangement):
            x = random_array(rng, AWKWARD_SHAPE, dtype)
            expected = function.expected(x)
            for source in [x, arrange(x)]:
                out = arrange(np.zeros_like(x))
                assert function.call(source, out=out) is out
                assert_matches(out.astype(dtype), expected)

    def test_any_axis_order(self, function):
        x = sample_array()
        expected = function.expected(x)
        for order in AXIS_ORDERS:
            out = stored_in_order(np.full_like(x, np.nan), order)
            assert_matches(function.call(x, out=out), expected)

    def test_memory_map(self, function, tmp_path):
        out = np.memmap(tmp_path / "out", np.float32, "w+", shape=SHAPE)
        assert function.call(sample_array(), out=out) is out
        assert_matches(out, function.expected(sample_array()))

    def test_none_is_no_out(self, function):
        assert_same_bits(function.call(sample_array(), out=None), function.call(sample_array()))

    def test_gaps_are_left_alone(self):
        b = np.full((2, 6), -7.0)
        to.softmax(np.zeros((2, 3)), axis=0, out=b[:, ::2])
        assert_values(b, [[0.5, -7] * 3] * 2, np.float64)

    def test_nothing_is_written_beside_it(self, function, target):
        for dtype, size in itertools.product(function.dtypes, SMALL_SIZES):
            for shape in [(1, 1, size, 1), (2, 1, 3, size)]:
                x = np.ones(shape, dtype)
                memory = np.full(x.size + 128, 99, dtype)
                function.call(x, out=memory[64:-64].reshape(shape))
                assert (memory[:64] == 99).all(), (dtype, shape)
                assert (memory[-64:] == 99).all(), (dtype, shape)

    @pytest.mark.parametrize("shape", [AWKWARD_SHAPE, LARGE_SHAPE], ids=str)
    def test_may_be_the_input(self, rng, function, shape):
        def in_place(x):
            x = x.copy()
            return function.call(x, out=x)

        for dtype in function.dtypes:
            x = random_array(rng, shape, dtype)
            assert_conforms(function.expected(x), in_place, x)

    @pytest.mark.parametrize("extent", [5, 21])
    def test_may_overlap_the_input(self, rng, function, extent):
        shape, size = (extent,) * 4, extent**4
        memory = np.empty(size + 2, np.float32)
        ahead, x, behind = (memory[start : start + size].reshape(shape) for start in (2, 1, 0))
        overlaps = {"ahead": ahead, "behind": behind, "reversed": x[::-1], "transposed": x.T}
        for name, out in overlaps.items():
            x[...] = random_array(rng, shape)
            expected = function.expected(x)
            with noting(name):
                assert_matches(function.call(x, out=out), expected)

    @pytest.mark.parametrize(("convert", "error"), UNWRITABLE.values(), ids=UNWRITABLE)
    def test_must_be_writable_memory(self, function, convert, error):
        memory = np.zeros(SHAPE, np.float32)
        with raises(error, function.name, "out"):
            function.call(sample_array(), out=convert(memory))
        assert not memory.any()

    @pytest.mark.parametrize(
        ("shape", "dtype", "error"),
        [
            (SHAPE, np.float64, TypeError),
            (SHAPE, np.int32, TypeError),
            (SHAPE[::-1], np.float32, ValueError),
            (SHAPE[1:], np.float32, ValueError),
            ((1, *SHAPE), np.float32, ValueError),
        ],
    )
    def test_must_have_the_results_type(self, function, shape, dtype, error):
        out = np.zeros(shape, dtype)
        with raises(error, function.name, "out"):
            function.call(sample_array(), out=out)
        assert not out.any()
