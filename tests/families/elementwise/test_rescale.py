"""rescale: its results for every pair of dtypes, and its arguments."""

import numpy as np
import pytest

import tensorops as to
from families.elementwise import reference
from support.helpers import (
    ARRANGEMENTS,
    INTEGERS,
    RESCALE_PAIRS,
    SMALL_SIZES,
    around_powers_of_two,
    assert_conforms,
    assert_matches,
    assert_values,
    every_value,
    raises,
    random_array,
    random_zero_point,
    with_fields,
)

HALF = (2**30, 31)
# The multiplier's dtype and the rounding mode.
MODES = [("int32", "SINGLE_ROUND"), ("int32", "DOUBLE_ROUND"), ("int16", "SINGLE_ROUND")]


def check(x, multiplier, shift, **options):
    expected = reference.rescale(x, multiplier, shift, **options)
    assert_conforms(expected, to.rescale, x, multiplier, shift, **options)


@pytest.mark.parametrize(("source", "dtype"), RESCALE_PAIRS)
@pytest.mark.parametrize(("width", "rounding_mode"), MODES)
class TestResults:
    @pytest.fixture
    def options(self, rng, source, dtype, rounding_mode):
        points = {"input_zp": random_zero_point(rng, source)}
        points["output_zp"] = random_zero_point(rng, dtype)
        return {"dtype": dtype, "rounding_mode": rounding_mode, **points}

    @pytest.fixture
    def scales(self, rng, source, dtype, width):
        """Gives multipliers and shifts under which some results saturate and most do not."""

        def draw(shape):
            bits = 8 * (np.dtype(width).itemsize + source.itemsize - dtype.itemsize)
            shift = np.clip(bits + rng.integers(-3, 3, shape), 2, 62).astype(np.int8)
            return rng.integers(0, np.iinfo(width).max, shape, width), shift

        return draw

    def test_lengths_and_channels(self, rng, source, options, scales):
        for size in [*SMALL_SIZES, *around_powers_of_two(8, 12)]:
            check(random_array(rng, size, source), *scales(()), **options)
            check(random_array(rng, (5, size), source), *scales(size), **options)

    def test_large_enough_for_threads(self, rng, source, options, scales):
        for shape in [(40_001, 3), (2, 60_001)]:
            x = random_array(rng, shape, source)
            check(x, *scales(()), **options)
            check(x, *scales(shape[-1]), **options)

    def test_channels_that_are_not_adjacent(self, rng, source, options, scales):
        check(np.moveaxis(random_array(rng, (2, 5, 9, 11), source), 1, -1), *scales(5), **options)

    def test_every_shift_with_extreme_operands(self, rng, source, width, options):
        """Most of this is data that TOSA calls unpredictable, which saturates from 64 bits."""
        limits = np.iinfo(source)
        x = random_array(rng, 200, source) >> rng.integers(limits.bits, size=200).astype(source)
        x[:4] = limits.min, limits.max, 0, options["input_zp"]
        shifts, highest = np.arange(2, 63, dtype=np.int8), np.iinfo(width).max
        for multiplier in np.array([0, 1, highest // 2 + 1, highest], width):
            check(np.repeat(x[:, None], len(shifts), 1), multiplier, shifts, **options)
            for shift in shifts:
                check(x, multiplier, shift, **options)

    def test_every_small_value(self, source, options, scales):
        narrow = source if source.itemsize < 4 else np.dtype(np.int16)
        check(every_value(narrow).astype(source), *scales(()), **options)


class TestRounding:
    def test_ties_go_up(self, target):
        x = np.array([-3, -1, 1, 3], np.int8)
        assert_values(to.rescale(x, *HALF, dtype=np.int8), [-1, 0, 1, 2], np.int8)

    def test_double_rounding_needs_a_shift_above_31(self, target):
        x = np.array([-2, -1, 1, 2], np.int8)
        options = {"dtype": np.int8, "rounding_mode": "DOUBLE_ROUND"}
        assert to.rescale(x, 2**30, 32, dtype=np.int8).tolist() == [0, 0, 0, 1]
        assert to.rescale(x, 2**30, 32, **options).tolist() == [-1, 0, 1, 1]
        assert to.rescale(x, *HALF, **options).tolist() == [-1, 0, 1, 1]

    def test_unpredictable_data_saturates(self, target):
        x = np.array([-(2**31), 2**31 - 1], np.int32)
        assert_values(to.rescale(x, 2**31 - 1, 2, dtype=np.int32), x, np.int32)


@pytest.mark.parametrize("rounding_mode", ["SINGLE_ROUND", "DOUBLE_ROUND"])
@pytest.mark.parametrize("output_zp", [-128, 127])
def test_long_shifts_to_int8_at_ties_and_extremes(rounding_mode, output_zp):
    shift = np.arange(32, 63)
    halves = np.arange(-520, 520)[:, None] << np.minimum(shift - 31, 21)
    extremes = np.broadcast_to([[-(2**31)], [2**31 - 1]], (2, len(shift)))
    x = np.concatenate([extremes, *(halves + near for near in range(-2, 3))]).astype(np.int32)
    options = {"dtype": np.int8, "output_zp": output_zp, "rounding_mode": rounding_mode}
    for multiplier in 2**30, 2**31 - 1:
        check(x, np.full(len(shift), multiplier), shift, **options)


class TestInt48:
    @pytest.mark.parametrize("dtype", [np.int8, np.int16, np.int32])
    def test_every_shift(self, rng, dtype):
        x = random_array(rng, (99, 61), np.int64) >> rng.integers(14, 64, (99, 61))
        x[:4] = [[-(2**47)], [2**47 - 1], [-(2**63)], [2**63 - 1]]
        multiplier, shift = rng.integers(2**15, size=61, dtype=np.int16), np.arange(2, 63)
        check(x, multiplier, shift, dtype=dtype)
        check(x, np.int16(2**15 - 1), 40, dtype=dtype, output_zp=5 * (dtype == np.int8))

    def test_a_list_is_still_int32(self):
        assert to.rescale([-3, 900], *HALF, dtype=np.int16).tolist() == [-1, 450]


@pytest.mark.parametrize(
    ("side", "dtype", "zero_point"),
    [
        (side, *each)
        for side in ("input", "output")
        for each in [("i1", 128), ("i1", -128), ("i1", -1), ("i2", -32768), ("i2", 0)]
    ],
)
def test_signed_dtypes_that_stand_for_unsigned_ones(tmp_path, side, dtype, zero_point):
    x, unsigned = every_value(np.dtype(dtype)), np.dtype(dtype.replace("i", "u"))
    expected = reference.rescale(
        x.view(unsigned) if side == "input" else x,
        *HALF,
        dtype=unsigned if side == "output" else dtype,
        **{f"{side}_zp": zero_point % x.size},
    ).value.view(dtype)
    value = to.placeholder(x.shape, dtype)
    fields = {f"{side}_unsigned": True, f"{side}_zp": zero_point, "output": dtype, "input": value}
    builder = with_fields(to.RescaleOperationBuilder().multiplier(2**30).shift(31), **fields)
    graph = to.Graph([value], builder.build().outputs, strict=True)
    assert_values(graph(x), expected, dtype)
    graph.save(tmp_path / "model.tosa")
    loaded = to.load(tmp_path / "model.tosa")
    assert_values(loaded(x.view(loaded.inputs[0].dtype)).view(dtype), expected, dtype)


@pytest.mark.parametrize(
    ("dtype", "fields", "last_good", "first_bad"),
    [
        ("i4", {"shift": 31}, 2**30 - 1, 2**30),
        ("i4", {"shift": 31}, -(2**30), -(2**30) - 1),
        ("i4", {"shift": [40, 10]}, 511, 512),
        ("i1", {"shift": 8, "input_zp": -5}, 122, 123),
        ("i1", {"shift": 8, "input_unsigned": True}, 127, -128),
        ("i8", {"multiplier": np.int16(1), "shift": 40}, 2**47 - 1, 2**47),
        ("i8", {"multiplier": np.int16(4), "shift": 2}, -(2**31), -(2**31) - 1),
        ("i4", {"multiplier": np.int16(4), "shift": 2, "output_zp": 3}, 2**31 - 4, 2**31 - 3),
    ],
)
def test_a_strict_graph_refuses_unpredictable_data(dtype, fields, last_good, first_bad):
    x = to.placeholder((20, 2), dtype)
    fields = {"output": np.int8, "input": x, "multiplier": 2**30} | fields
    outputs = with_fields(to.RescaleOperationBuilder(), **fields).build().outputs
    strict, data = to.Graph([x], outputs, strict=True), np.zeros(x.shape, dtype)
    data[1, 1] = last_good
    assert_values(strict(data), to.Graph([x], outputs)(data), np.int8)
    data[1, 1] = first_bad
    with pytest.raises(to.UnpredictableError, match=r"rescale.*\(1, 1\)"):
        strict(data)


class TestArguments:
    X = random_array(np.random.default_rng(1), (4, 3), np.int8)

    def builder(self, **changes):
        fields = {"output": np.int8, "input": self.X, "multiplier": 2**30, "shift": 31}
        return with_fields(to.RescaleOperationBuilder(), **fields | changes)

    def test_attributes_are_inferred(self):
        assert self.builder().build().attrs == {
            "input_zp": 0,
            "output_zp": 0,
            "rounding_mode": "SINGLE_ROUND",
            "scale32": True,
            "per_channel": False,
            "input_unsigned": False,
            "output_unsigned": False,
        }
        attrs = self.builder(output=np.uint8, multiplier=np.ones(3, np.int16)).build().attrs
        assert (attrs["scale32"], attrs["per_channel"]) == (False, True)
        assert (attrs["input_unsigned"], attrs["output_unsigned"]) == (False, True)

    @pytest.mark.parametrize("dtype", INTEGERS)
    def test_parameters_convert_by_value(self, dtype):
        multiplier, shift = np.array([100, 64, 7], dtype), np.array([7, 6, 2], dtype)
        expected = reference.rescale(self.X, multiplier, shift, dtype=np.int16)
        for convert in np.asarray, np.ndarray.tolist, to.constant:
            builder = self.builder(
                output="i2", multiplier=convert(multiplier), shift=convert(shift)
            )
            assert_matches(builder.build().run(), expected)

    @pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
    def test_any_arrangement(self, rng, arrange):
        x, out = random_array(rng, (7, 19), np.int32), arrange(np.zeros((7, 19), np.int16))
        operands = x, rng.integers(2**31, size=19, dtype="i4"), rng.integers(45, 49, 19, "i1")
        assert to.rescale(*map(arrange, operands), dtype=np.int16, out=out) is out
        assert_matches(out.astype(np.int16), reference.rescale(*operands, dtype=np.int16))

    @pytest.mark.parametrize(("source", "dtype"), [("i1", "i1"), ("i1", "i4"), ("i4", "i1")])
    def test_out_in_the_memory_of_the_input(self, rng, source, dtype):
        memory = random_array(rng, 1000, np.int32)
        x, out = memory.view(source)[:1000], memory.view(dtype)[:1000]
        shift = 55 if source == "i4" else 31
        expected = reference.rescale(x, 2**30, shift, dtype=dtype)
        assert_matches(to.rescale(x, 2**30, shift, dtype=dtype, out=out), expected)

    @pytest.mark.parametrize("shape", [(), (0,), (0, 3), (1,) * 9])
    def test_odd_shapes(self, shape):
        check(np.full(shape, 7, np.int8), *HALF, dtype=np.int16)

    @pytest.mark.parametrize(
        ("changes", "error", "field"),
        [
            ({"input": X.astype(np.float32)}, TypeError, "input"),
            ({"input": X.astype(np.int64)}, TypeError, "input"),
            ({"output": np.uint32}, TypeError, "output"),
            ({"output": to.TensorType((3, 4), np.int8)}, ValueError, "output"),
            ({"input": X.view(np.uint8), "output": np.uint16}, TypeError, "unsigned"),
            ({"input": X.view(np.uint8), "output": np.int32}, TypeError, "unsigned"),
            ({"input": X.astype(np.int32), "output": np.uint8}, TypeError, "unsigned"),
            ({"input_zp": 128}, ValueError, "input_zp"),
            ({"input_zp": 2**32}, ValueError, "input_zp"),
            ({"input": X.astype(np.int16), "input_zp": 1}, ValueError, "input_zp"),
            ({"output": np.uint8, "output_zp": -1}, ValueError, "output_zp"),
            ({"output": np.uint16, "output_zp": 1}, ValueError, "output_zp"),
            ({"output": np.int32, "output_zp": 1}, ValueError, "output_zp"),
            ({"multiplier": -1}, ValueError, "multiplier"),
            ({"multiplier": np.int16(-1)}, ValueError, "multiplier"),
            ({"multiplier": 2**31}, ValueError, "multiplier"),
            ({"multiplier": np.array([1, -1, 1], np.int32)}, ValueError, "multiplier"),
            ({"multiplier": to.constant(np.int32(-1))}, ValueError, "multiplier"),
            ({"multiplier": 0.5}, TypeError, "multiplier"),
            ({"multiplier": [1, 1]}, ValueError, "multiplier"),
            ({"multiplier": [[1, 1, 1]]}, ValueError, "multiplier"),
            ({"multiplier": [1, 1], "input": np.int8(1)}, ValueError, "multiplier"),
            ({"shift": 1}, ValueError, "shift"),
            ({"shift": 256 + 31}, ValueError, "shift"),
            ({"shift": np.array([2, 62, 63], np.int8)}, ValueError, "shift"),
            ({"rounding_mode": "INEXACT_ROUND"}, ValueError, "rounding_mode"),
            (
                {"rounding_mode": "DOUBLE_ROUND", "multiplier": np.int16(1)},
                ValueError,
                "multiplier",
            ),
            ({"scale32": False}, ValueError, "scale32"),
            ({"per_channel": True}, ValueError, "per_channel"),
            ({"input": X.astype(np.int32), "input_unsigned": True}, ValueError, "input_unsigned"),
            ({"input": X.view(np.uint8), "input_unsigned": False}, ValueError, "input_unsigned"),
            ({"output": np.int32, "output_unsigned": True}, ValueError, "output_unsigned"),
            ({"input_unsigned": True, "output_unsigned": True}, TypeError, "unsigned"),
            ({"input_unsigned": True, "input_zp": -129}, ValueError, "input_zp"),
            ({"input": X.astype(np.int64), "output": np.uint8}, TypeError, "unsigned"),
        ],
    )
    def test_errors(self, changes, error, field):
        with raises(error, "rescale", field):
            self.builder(**changes).build().run()

    def test_parameters_are_checked_at_each_run(self):
        shift, out = np.array([31, 31, 31], np.int8), np.zeros_like(self.X)
        operation = self.builder(shift=shift, out=out).build()
        for run in operation.run, to.Graph([], [operation]):
            shift[2] = 31
            run()
            shift[2], out[...] = 63, 9
            with raises(ValueError, "rescale", "shift"):
                run()
            assert (out == 9).all()
