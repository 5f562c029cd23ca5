"""TensorFlow's sibling steps, and the rounded copy of var that every step can keep."""

import itertools
from dataclasses import dataclass, field

import numpy as np
import pytest
from ml_dtypes import finfo

import tensorops as to
from families.steps import reference
from support.catalog import sample_of
from support.expected import Expected
from support.helpers import (
    ARRANGEMENTS,
    BFLOAT16,
    FLOATS,
    FULL_FLOATS,
    HALVES,
    SMALL_SIZES,
    UNWRITABLE,
    assert_conforms,
    assert_same_bits,
    assert_values,
    raises,
    random_array,
)

SUMS_OF_SQUARES = {("adam", "v"), ("rms_prop", "ms"), ("adagrad", "accum")}

every_float = pytest.mark.parametrize("dtype", FLOATS)


@dataclass(frozen=True)
class Step:
    name: str
    options: dict = field(default_factory=dict)

    @property
    def sample(self):
        return sample_of(f"apply_{self.name}")

    @property
    def arrays(self):
        """The names of var, the other state, and last the gradient."""
        return [name for name, value in self.sample.required().items() if np.ndim(value)]

    def operands(self, rng, shape, dtype=np.float32):
        arrays = {name: random_array(rng, shape, dtype) for name in self.arrays}
        for name, array in arrays.items():
            if (self.name, name) in SUMS_OF_SQUARES:
                np.abs(array, out=array)
        return self.sample.required() | arrays

    def apply(self, operands):
        """Step in place, and return the state stacked."""
        assert getattr(to, f"apply_{self.name}")(*operands.values(), **self.options) is None
        return np.stack([operands[name] for name in self.arrays[:-1]])

    def stepped(self, **operands):
        state = self.apply(operands | {name: operands[name].copy() for name in self.arrays[:-1]})
        # Which of two NaN operands an instruction passes on is the compiler's choice.
        state[np.isnan(state)] = np.nan
        return state

    def check(self, operands):
        state = getattr(reference, self.name)(*operands.values(), **self.options)
        dtypes, values, tolerances = zip(*state, strict=True)
        expected = Expected(dtypes[0], np.stack(values), np.stack(tolerances))
        assert_conforms(expected, self.stepped, **operands)


STEPS = [
    Step("add_sign"),
    Step("gradient_descent"),
    Step("momentum"),
    Step("momentum", {"use_nesterov": True}),
    Step("adam"),
    Step("adam", {"use_nesterov": True}),
    Step("rms_prop"),
    Step("adagrad"),
    Step("adagrad", {"update_slots": False}),
]


def every_step(*others):
    return pytest.mark.parametrize(
        "step", [*STEPS, *others], ids=lambda step: "-".join([step.name, *step.options])
    )


@every_step()
@every_float
class TestArithmetic:
    def test_shapes(self, rng, step, dtype):
        for shape in [(), 0, *SMALL_SIZES, (3, 4, 5), 100_001]:
            step.check(step.operands(rng, shape, dtype))

    def test_grad_of_any_float_dtype(self, rng, step, dtype):
        for grad_dtype in FLOATS:
            grad = {step.arrays[-1]: random_array(rng, 137, grad_dtype)}
            step.check(step.operands(rng, 137, dtype) | grad)

    def test_special_values(self, step, dtype):
        values = np.array([0.0, -0.0, 1, 7, np.inf, np.nan], dtype)
        *state, grad = np.meshgrid(*[values] * len(step.arrays))
        for signed in [grad, -grad]:
            arrays = dict(zip(step.arrays, [*state, signed], strict=True))
            step.check(step.sample.required() | arrays)

    def test_nothing_is_written_beside_the_state(self, rng, step, dtype, target):
        for length in SMALL_SIZES[::3]:
            memory, inside = np.ones((len(step.arrays), 200), dtype), np.s_[64 : 64 + length]
            arrays = dict(zip(step.arrays, memory[:, inside], strict=True))
            step.apply(step.sample.required() | arrays)
            assert (np.delete(memory, inside, axis=1) == 1).all()
            assert (memory[-1] == 1).all()


@every_step()
class TestOperands:
    @pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
    def test_any_arrangement(self, rng, step, arrange):
        for arranged in [*([name] for name in step.arrays), step.arrays]:
            operands = step.operands(rng, (4, 5, 37))
            expected = step.stepped(**operands)
            operands |= {name: arrange(operands[name]) for name in arranged}
            assert_same_bits(step.apply(operands).astype(np.float32), expected)

    def test_grad_may_be_var_reversed(self, rng, step):
        operands = step.operands(rng, 1000)
        operands[step.arrays[-1]] = operands["var"][::-1]
        expected = step.stepped(**operands)
        assert_same_bits(step.apply(operands), expected)

    def test_builder_and_keywords_give_the_same(self, rng, step):
        operands = step.operands(rng, 37)
        expected = step.stepped(**operands)
        by_keyword = {name: np.copy(value) for name, value in operands.items()}
        getattr(to, f"apply_{step.name}")(**by_keyword, **step.options)
        step.sample.complete(**operands, **step.options).call()
        for result in [operands, by_keyword]:
            assert_same_bits(np.stack([result[name] for name in step.arrays[:-1]]), expected)

    @pytest.mark.parametrize("dtype", FULL_FLOATS)
    def test_subnormal_var_is_flushed(self, step, dtype, target):
        operands = step.sample.required() | {name: np.zeros(37, dtype) for name in step.arrays}
        operands["var"][...] = finfo(dtype).tiny / 4
        assert not step.apply(operands).any()

    def test_refused_operand_changes_nothing(self, rng, step):
        operands = step.operands(rng, (3, 4))
        before = {name: operands[name].copy() for name in step.arrays}
        *state, grad = step.arrays
        faults = [(grad, np.zeros((3, 4), int), TypeError), (grad, np.zeros(4), ValueError)]
        for name in state:
            faults += [(name, make(operands[name]), error) for make, error in UNWRITABLE.values()]
        for first, second in itertools.combinations(state, 2):
            faults += [
                (second, operands[first], ValueError),
                (second, np.zeros((3, 4), np.float64), TypeError),
                (second, np.zeros((4, 3), np.float32), ValueError),
            ]
        for name in operands.keys() - step.arrays:
            faults += [(name, np.ones(2), ValueError), (name, None, TypeError)]
        for name, value, error in faults:
            with raises(error, step.sample.name, name):
                step.apply(operands | {name: value})
        for name, array in before.items():
            assert_same_bits(operands[name], array)


def test_float16_adam_keeps_its_epsilon(target):
    var, m, v, grad = np.array([[1], [0], [0], [0]], np.float16)
    to.apply_adam(var, m, v, 0.9, 0.999, 0.001, 0.9, 0.999, 1e-8, grad)
    assert_values(var, [1], np.float16)


@every_step(Step("power_sign"))
class TestRoundedVar:
    @staticmethod
    def check(step, operands, rounded):
        expected = step.stepped(**operands)[0]
        step.sample.complete(**operands, **step.options, rounded_var=rounded).call()
        assert_same_bits(operands["var"], expected)
        assert_same_bits(rounded, expected.astype(rounded.dtype))

    @pytest.mark.parametrize("dtype", HALVES)
    def test_receives_the_new_var(self, rng, step, dtype, target):
        to.set_num_threads(3)
        for length, grad_dtype in itertools.product([0, 1, 37, 100_001], [dtype, np.float32]):
            operands = step.operands(rng, length)
            operands[step.arrays[-1]] = random_array(rng, length, grad_dtype)
            self.check(step, operands, operands["var"].astype(dtype))

    def test_any_arrangement(self, rng, step):
        for arrange in ARRANGEMENTS.values():
            operands = step.operands(rng, (4, 5, 37))
            self.check(step, operands, arrange(operands["var"].astype(np.float16)))

    @pytest.mark.parametrize(
        ("var_dtype", "rounded", "error"),
        [
            (np.float32, np.zeros(4, np.float32), TypeError),
            (np.float32, np.zeros(4, np.int16), TypeError),
            (np.float32, np.zeros(5, BFLOAT16), ValueError),
            (np.float32, np.broadcast_to(np.float16(0), 4), ValueError),
            (np.float16, np.zeros(4, np.float16), TypeError),
        ],
    )
    def test_refuses(self, rng, step, var_dtype, rounded, error):
        with raises(error, step.sample.name, "rounded_var"):
            step.sample.complete(**step.operands(rng, 4, var_dtype), rounded_var=rounded).call()
