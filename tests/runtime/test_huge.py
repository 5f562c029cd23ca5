"""Arrays of more than 2**31 elements, and files. Set TENSOROPS_TEST_HUGE=1 to run the former."""

import os
from random import Random

import numpy as np
import pytest

import tensorops as to
from families.elementwise import reference as elementwise_reference
from families.pool import reference as pool_reference
from families.softmax import reference as softmax_reference
from families.steps import reference as steps_reference
from support.catalog import PROBLEMS, VARIANTS
from support.helpers import assert_matches, assert_same_bits, random_array
from support.problems import Problem, assert_solved

opt_in = pytest.mark.skipif(
    not os.environ.get("TENSOROPS_TEST_HUGE"), reason="needs 9 GB; set TENSOROPS_TEST_HUGE=1"
)

COUNT = 2**21 + 1  # of 1024 elements each, so the last starts at element 2**31
CHECKED = [0, 2**20, -2, -1]


def batch(dtype, shape=(1024,), seed=0):
    """Return zeros, which take no memory until written, with random numbers in CHECKED."""
    x = np.zeros((COUNT, *shape), dtype)
    x[CHECKED] = random_array(np.random.default_rng(seed), x[CHECKED].shape, dtype)
    return x


def assert_batch_is_right(problem):
    expected = problem.with_arrays(lambda x: x[CHECKED]).expected()
    assert_solved([result[CHECKED] for result in problem.solve()], expected)


@opt_in
class TestHuge:
    @pytest.mark.parametrize(
        "variant", [each for each in VARIANTS if each.options.get("axis") != 0], ids=str
    )
    def test_batch(self, variant):
        x = batch(min(variant.dtypes, key=lambda dtype: dtype.itemsize), (4, 4, 64))
        results = variant.problem(x).solve()
        assert_solved([each[CHECKED] for each in results], variant.problem(x[CHECKED]).expected())

    def test_step(self):
        args = batch("f2"), batch("f2", seed=1), 0.1, 1, 1, 0.5, batch("f2", seed=2)
        assert_batch_is_right(Problem("apply_power_sign", steps_reference.power_sign, args))

    def test_through_copies(self):
        assert_batch_is_right(
            Problem("clamp", elementwise_reference.clamp, (batch("i1")[:, ::-1], 1, 50))
        )

    def test_one_row(self):
        x = np.zeros(2**31 + 5, np.float16)
        x[-2] = 22
        total = np.exp(22) + x.size - 1
        assert to.logsumexp(x) == np.float16(np.log(total))
        assert_same_bits(to.softmax(x)[-3:], (np.exp([0, 22, 0]) / total).astype(np.float16))

    def test_causal_mask(self, rng):
        x = np.zeros((46_341, 46_341), np.float16)
        x[-3:] = random_array(rng, x[-3:].shape, x.dtype)
        assert_matches(
            to.softmax(x, causal=True)[-3:], softmax_reference.softmax(x[-3:], causal=True)
        )

    @pytest.mark.parametrize("name", ["avg_pool2d", "max_pool2d"])
    def test_one_row_of_an_image(self, rng, name):
        x, window = np.zeros((1, 1, 2**31 + 100, 1), np.int8), ((1, 3), (1, 1), (0, 0, 0, 1))
        x[0, 0, -200:] = random_array(rng, (200, 1), x.dtype)
        expected = getattr(pool_reference, name)(x[:, :, -200:], *window)
        assert_matches(getattr(to, name)(x, *window)[:, :, -199:], expected)

    def test_file(self, rng, tmp_path):
        x = np.memmap(tmp_path / "sparse", np.int8, "w+", shape=(COUNT, 1024))
        (tmp_path / "sparse").unlink()
        x[CHECKED] = random_array(rng, (len(CHECKED), 1024), x.dtype)
        assert_batch_is_right(Problem("clamp", elementwise_reference.clamp, (x, 1, 50)))


@pytest.mark.parametrize("name", PROBLEMS)
def test_memory_mapped_operands(name, tmp_path):
    problem = PROBLEMS[name](Random(0), 100_000)
    expected = problem.expected()

    def mapped(x):
        np.save(tmp_path / f"{id(x)}.npy", x.view(f"u{x.itemsize}"))
        mode = "r" if any(x is each for each in problem.inputs) else "r+"
        return np.load(tmp_path / f"{id(x)}.npy", mode).view(x.dtype)

    out = {"out": mapped(np.zeros_like(problem.call()))} if problem.takes_out else {}
    assert_solved(problem.with_arrays(mapped).solve(**out), expected)
