"""The PowerSign step: its arithmetic, and its rules for state."""

import itertools
import math

import numpy as np
import pytest
from ml_dtypes import finfo

import tensorops as to
from families.steps import reference
from support.catalog import POWER_SIGN
from support.entries import SHAPE
from support.expected import Expected
from support.helpers import (
    ARRANGEMENTS,
    BFLOAT16,
    FLOATS,
    FULL_FLOATS,
    HALVES,
    SMALL_SIZES,
    UNWRITABLE,
    around_powers_of_two,
    assert_conforms,
    assert_matches,
    assert_same_bits,
    assert_values,
    raises,
    random_array,
)

# lr, logbase, sign_decay and beta. This beta keeps the new m of 16-bit data exact in float32, so
# that rounding cannot change its sign.
SCALARS = (0.1, 1.0, 0.75, 0.875)

every_float = pytest.mark.parametrize("dtype", FLOATS)


def stepped(var, m, grad, scalars=SCALARS):
    """Return copies of var and m after one step, stacked."""
    state = np.stack([var, m])
    to.apply_power_sign(state[0, ...], state[1, ...], *scalars, grad)
    return state


def check(var, m, grad, scalars=SCALARS):
    dtypes, values, tolerances = zip(*reference.power_sign(var, m, *scalars, grad), strict=True)
    expected = Expected(dtypes[0], np.stack(values), np.stack(tolerances))
    assert_conforms(expected, stepped, var, m, grad, scalars)


@every_float
class TestArithmetic:
    def test_lengths(self, rng, dtype):
        for length in [0, *SMALL_SIZES, *around_powers_of_two(7, 12), 200_001]:
            check(*random_array(rng, (3, length), dtype))

    @pytest.mark.parametrize("shape", [(), (1, 1), (2, 0, 3), (3, 4, 5)], ids=str)
    def test_ranks(self, rng, dtype, shape):
        check(*(random_array(rng, shape, dtype) for _ in range(3)))

    @pytest.mark.parametrize("grad_dtype", FLOATS)
    def test_grad_of_any_float_dtype(self, rng, dtype, grad_dtype):
        for length in [1, 37, 70_001]:
            check(*random_array(rng, (2, length), dtype), random_array(rng, length, grad_dtype))

    @pytest.mark.parametrize(
        "scalars", [(0, 1, 1, 0.5), (-0.5, -1, 0.25, 0), (1, 0, 1, 1), (0.01, 2, 0, 0.5)], ids=str
    )
    def test_other_scalars(self, rng, dtype, scalars):
        check(*random_array(rng, (3, 100), dtype), scalars)

    def test_sign_comes_from_the_new_m(self, dtype):
        ones, m = np.ones(3, dtype), np.array([0, -3, -1], dtype)
        scalars = (0.5, math.log(2), 1, 0.5)
        var, new_m = stepped(ones, m, ones, scalars)
        assert_values(new_m, [0.5, -1, 0], dtype)
        np.testing.assert_allclose(
            var.astype(float), [0, 0.75, 0.5], 0, 4 * float(finfo(dtype).eps)
        )

    def test_special_values(self, dtype):
        values = np.array([0.0, -0.0, 1, -1, 7, -7, np.inf, -np.inf, np.nan], dtype)
        check(*(axis.ravel() for axis in np.meshgrid(values, values, values)))

    def test_tiny_values_keep_their_sign(self, dtype):
        # The product of m and grad underflows; that of their signs does not.
        tiny = 1024 * float(finfo(dtype).tiny)
        m, grad = np.array([[1, -1, 1, -1], [1, 1, -1, -1]]) * tiny
        check(np.zeros(4, dtype), m.astype(dtype), grad.astype(dtype))


class TestPrecision:
    @pytest.mark.parametrize("dtype", FULL_FLOATS)
    def test_subnormal_state_is_flushed(self, dtype, target):
        tiny = finfo(dtype).tiny
        var, m = np.full(37, tiny / 4, dtype), np.full(37, tiny, dtype)
        assert not stepped(var, m, np.zeros(37, dtype)).any()

    def test_decaying_m_reaches_zero(self, target):
        var, m, grad = np.ones(37, np.float32), np.ones(37, np.float32), np.zeros(37, np.float32)
        for _ in range(900):
            to.apply_power_sign(var, m, 0.1, 1, 1, 0.9, grad)
        assert not m.any()
        assert (var == 1).all()

    def test_subnormal_float16_state_is_kept(self, target):
        state, grad = np.full(37, 2**-20, np.float16), np.zeros(37, np.float16)
        var, m = stepped(state, state, grad, (0.1, 1, 1, 0.5))
        assert_values(var, state, np.float16)
        assert_values(m, state / 2, np.float16)

    @pytest.mark.parametrize("dtype", HALVES)
    def test_scalars_are_not_rounded_to_16_bits(self, dtype):
        # In 16 bits this lr is 0 or inexact, and this beta is 1.
        zeros = np.zeros(5, dtype)
        check(zeros, zeros, np.full(5, 4096, dtype), (1e-8, 1, 1, 1 - 2**-13))

    def test_grad_is_not_rounded_to_16_bits(self):
        zeros = np.zeros(5, np.float16)
        check(zeros, zeros, np.full(5, 1e5, np.float32))

    def test_step_below_half_a_bfloat16_unit_is_lost(self, target):
        ones = np.ones(5, BFLOAT16)
        assert_values(stepped(ones, ones, ones, (0.001, 0, 1, 0.5))[0], ones, BFLOAT16)


class TestOperands:
    @staticmethod
    def step_in_place(var, m, grad):
        """Assert that a step on these very arrays is the step on clean copies of them."""
        clean = (array.astype(array.dtype.newbyteorder("="), order="C") for array in (var, m, grad))
        expected = stepped(*clean)
        assert to.apply_power_sign(var, m, *SCALARS, grad) is None
        assert_same_bits(np.stack([var, m]).astype(expected.dtype), expected)

    @every_float
    @pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
    def test_any_arrangement(self, rng, dtype, arrange):
        for arrangers in itertools.product([np.copy, arrange], repeat=3):
            arrays = random_array(rng, (3, 4, 5, 37), dtype)
            self.step_in_place(*(each(x) for each, x in zip(arrangers, arrays, strict=True)))

    @pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
    def test_any_arrangement_on_threads(self, rng, arrange):
        to.set_num_threads(3)
        var, m, grad = random_array(rng, (3, 301, 701))
        self.step_in_place(arrange(var), m, arrange(grad))

    def test_broadcast_read_only_grad(self, rng):
        var, m, grad = random_array(rng, (3, 5, 37))
        self.step_in_place(var, m, np.broadcast_to(grad[0], var.shape))

    def test_memory_mapped_state(self, rng, tmp_path):
        state = np.memmap(tmp_path / "state", np.float32, "w+", shape=(2, 100))
        state[...] = random_array(rng, state.shape)
        self.step_in_place(*state, random_array(rng, 100))

    def test_interleaved_state_shares_no_memory(self, rng):
        self.step_in_place(*random_array(rng, (1000, 3)).T)

    @pytest.mark.parametrize("length", [37, 200_001])
    def test_grad_may_overlap_the_state(self, rng, length):
        memory = random_array(rng, 2 * length)
        var, m = memory[:length], memory[length:]
        for grad in [var, m, var[::-1], memory[1 : length + 1], memory[length - 1 : -1]]:
            self.step_in_place(var, m, grad)

    def test_nothing_is_written_beside_the_state(self, rng, target):
        for dtype, length in itertools.product(FLOATS, SMALL_SIZES):
            memory = np.ones((2, 200), dtype)
            inside = np.s_[64 : 64 + length]
            to.apply_power_sign(*memory[:, inside], *SCALARS, random_array(rng, length, dtype))
            assert (np.delete(memory, inside, axis=1) == 1).all()

    @pytest.mark.parametrize("convert", [np.float32, np.float16, np.array, BFLOAT16.type])
    def test_scalars_may_be_numpy_scalars_or_0d_arrays(self, rng, convert):
        arrays, scalars = random_array(rng, (3, 37)), (0.125, 1, 0.75, 0.5)
        assert_same_bits(stepped(*arrays, map(convert, scalars)), stepped(*arrays, scalars))

    def test_operation_takes_one_step_a_run(self):
        operands = POWER_SIGN.required() | {"lr": np.array(0.1)}
        operation = POWER_SIGN.complete(**operands).build()
        for step, replaced in enumerate([{}, {"grad": -operands["grad"]}, {"beta": 0.5}, {}]):
            operands["lr"][...] = 0.1 / (step + 1)
            var, m = reference.power_sign(**operands | replaced)
            assert operation.run(**replaced) is None
            assert_matches(operands["var"], var)
            assert_matches(operands["m"], m)


class TestRefuses:
    @staticmethod
    def assert_refused(error, name, operands):
        before = {key: np.array(operands[key]) for key in ("var", "m")}
        with raises(error, "power_sign", name):
            to.apply_power_sign(**operands)
        with raises(error, "power_sign", name):
            POWER_SIGN.complete(**operands).build()
        for key, array in before.items():
            assert_same_bits(np.array(operands[key]), array)

    @pytest.mark.parametrize(
        ("name", "value", "error"),
        [
            ("m", np.zeros(SHAPE, np.float64), TypeError),
            ("m", np.zeros(SHAPE[1:], np.float32), ValueError),
            ("grad", np.zeros(SHAPE, np.int32), TypeError),
            ("grad", np.zeros(SHAPE, np.complex64), TypeError),
            ("grad", np.zeros(SHAPE[-1], np.float32), ValueError),
            ("grad", np.zeros(SHAPE[::-1], np.float32), ValueError),
            ("grad", np.ma.zeros(SHAPE, np.float32), TypeError),
            *(
                (name, value, error)
                for name in ("lr", "logbase", "sign_decay", "beta")
                for value, error in [(np.ones(1), ValueError), (1j, TypeError), (None, TypeError)]
            ),
        ],
    )
    def test_operand(self, name, value, error):
        self.assert_refused(error, name, POWER_SIGN.required() | {name: value})

    @pytest.mark.parametrize("name", ["var", "m"])
    @pytest.mark.parametrize(("convert", "error"), UNWRITABLE.values(), ids=UNWRITABLE)
    def test_state_that_is_not_writable_memory(self, name, convert, error):
        operands = POWER_SIGN.required()
        self.assert_refused(error, name, operands | {name: convert(operands[name])})

    def test_integer_state(self):
        state = {name: np.zeros(SHAPE, np.int32) for name in ("var", "m")}
        self.assert_refused(TypeError, "var", POWER_SIGN.required() | state)

    @pytest.mark.parametrize("m_part", [np.s_[:4], np.s_[3:7], np.s_[3::-1], np.s_[::2]], ids=str)
    def test_state_that_shares_memory(self, m_part):
        memory = np.ones(8, np.float32)
        arrays = {"var": memory[:4], "m": memory[m_part], "grad": np.ones(4, np.float32)}
        self.assert_refused(ValueError, "m", POWER_SIGN.required() | arrays)

    def test_stated_type_that_is_wrong(self):
        with raises(TypeError, "power_sign", "T"):
            POWER_SIGN.complete(T=np.float64).build()
