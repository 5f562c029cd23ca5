"""The thread pool, and calls from several Python threads."""

import itertools
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

import numpy as np
import pytest

import tensorops as to
from support.catalog import AVG_POOL2D, POWER_SIGN, PROBLEMS
from support.entries import sample_array
from support.helpers import assert_same_bits, output_of, random_array
from support.problems import assert_same_results
from tensorops import _core

LARGE_SHAPE = (4, 64, 67, 61)

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def in_threads(function, arguments):
    with ThreadPoolExecutor(len(arguments)) as executor:
        return list(executor.map(function, arguments))


class TestThreadCount:
    REPORT = "import tensorops; print(tensorops.get_num_threads())"

    @pytest.mark.parametrize("count", [1, 2, 7])
    def test_reads_back(self, count):
        to.set_num_threads(count)
        assert to.get_num_threads() == count

    @pytest.mark.parametrize(
        ("count", "error"), [(0, ValueError), (-1, ValueError), (2.0, TypeError), ("2", TypeError)]
    )
    def test_refuses(self, count, error):
        before = to.get_num_threads()
        with pytest.raises(error):
            to.set_num_threads(count)
        assert to.get_num_threads() == before

    def test_default_from_the_environment(self):
        assert output_of(self.REPORT, TENSOROPS_NUM_THREADS="3", OMP_NUM_THREADS="5") == "3"
        assert output_of(self.REPORT, OMP_NUM_THREADS="5") == "5"

    @linux_only
    def test_default_from_the_affinity_mask_and_quota(self):
        cpus = os.sched_getaffinity(0)
        quota = _core.cgroup_cpu_limit("/") or len(cpus)
        assert int(output_of(self.REPORT)) == min(len(cpus), quota)
        assert output_of(f"import os; os.sched_setaffinity(0, [{min(cpus)}]); {self.REPORT}") == "1"

    @pytest.mark.parametrize(
        ("cgroup", "files", "limit"),
        [
            (None, {}, 0),
            ("0::/", {}, 0),
            ("0::/", {"cpu.max": "max 100000"}, 0),
            ("0::/", {"cpu.max": "200000 100000"}, 2),
            ("0::/", {"cpu.max": "250000 100000"}, 3),
            ("0::/", {"cpu.max": "1000 100000"}, 1),
            ("0::/", {"cpu.max": "nonsense"}, 0),
            ("0::/", {"cpu.max": "200000 0"}, 0),
            ("0::/a/b", {"a/b/cpu.max": "300000 100000", "a/cpu.max": "800000 100000"}, 3),
            ("0::/a/b", {"a/b/cpu.max": "800000 100000", "a/cpu.max": "300000 100000"}, 3),
            ("0::/a/b", {"a/b/cpu.max": "max 100000", "cpu.max": "400000 100000"}, 4),
            ("0::/a", {"other/cpu.max": "100000 100000"}, 0),
            ("0::/not/mounted", {"cpu.max": "200000 100000"}, 2),
            ("4:cpu:/", {"cpu/cpu.cfs_quota_us": "150000", "cpu/cpu.cfs_period_us": "100000"}, 2),
            ("4:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 0),
        ],
    )
    def test_cgroup_quota(self, tmp_path, cgroup, files, limit):
        tree = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
        if cgroup:
            tree["proc/self/cgroup"] = cgroup
        for name, text in tree.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{text}\n")
        assert _core.cgroup_cpu_limit(str(tmp_path)) == limit


class TestPool:
    @pytest.mark.parametrize("name", PROBLEMS)
    def test_any_count_gives_the_same_bits(self, name, target):
        for seed in range(3):
            problem = PROBLEMS[name](Random(f"{target} {seed}"), 400_000)
            to.set_num_threads(1)
            serial = problem.with_arrays(np.copy).solve()
            for count in [2, 16, 5]:
                to.set_num_threads(count)
                assert_same_results(problem.with_arrays(np.copy).solve(), serial)

    @linux_only
    def test_workers_start_on_demand_and_sleep_when_idle(self):
        script = """
            import os, pathlib, time
            import numpy as np

            def threads():
                return set(os.listdir("/proc/self/task"))

            def state(thread):
                return pathlib.Path(f"/proc/self/task/{thread}/stat").read_text().split(") ")[1][0]

            others = threads()
            import tensorops as to
            to.softmax(np.ones(10))
            print(len(threads() - others))
            to.softmax(np.ones((2000, 2000)))
            workers = threads() - others
            while any(state(worker) != "S" for worker in workers):
                time.sleep(0.01)
            print(len(workers))
        """
        assert output_of(script, TENSOROPS_NUM_THREADS="3").split() == ["0", "2"]


class TestPythonThreads:
    def test_concurrent_callers_get_the_serial_results(self, rng, function):
        to.set_num_threads(3)
        inputs = list(random_array(rng, (4, 2, 40, 50, 60)))
        expected = [function.call(x) for x in inputs]
        for _ in range(5):
            for result, serial in zip(in_threads(function.call, inputs), expected, strict=True):
                assert_same_bits(result, serial)

    def test_operation_is_shared(self, rng):
        operation = AVG_POOL2D.complete().build()
        inputs = [random_array(rng, (1, 100 * size, 100, 16)) for size in range(1, 5)]
        results = in_threads(lambda x: [operation.run(input=x) for _ in range(10)], inputs)
        for x, repeats in zip(inputs, results, strict=True):
            for result in repeats:
                assert_same_bits(result, to.avg_pool2d(x, 2))

    def test_builder_is_shared(self):
        x = sample_array()
        builder = to.TensorClampBuilder(x).min(-1)
        for high, result in enumerate(in_threads(lambda high: builder.max(high).call(), range(8))):
            assert_same_bits(result, to.clamp(x, -1, high))

    @pytest.mark.parametrize("use_locking", [False, True])
    def test_steps_on_the_same_memory_take_turns(self, use_locking):
        # Each step subtracts exactly 1. The views all differ, and only var's memory is shared.
        var, steps = np.zeros(200_000, np.float32), 40
        parts = [np.s_[:], np.s_[::-1], np.s_[1000:], np.s_[::2], np.s_[:10]]

        def descend(part):
            view = var[part]
            operands = {"var": view, "m": np.zeros_like(view), "grad": np.ones_like(view)}
            builder = POWER_SIGN.complete(**operands, lr=1, logbase=0, use_locking=use_locking)
            for _ in range(steps):
                builder.call()

        in_threads(descend, parts)
        expected = np.zeros_like(var)
        for part in parts:
            expected[part] -= steps
        assert_same_bits(var, expected)

    def test_eight_threads_share_everything_while_the_settings_change(self, rng):
        inputs = [random_array(rng, (rows, 300)) for rows in (1, 40, 400, 700)]
        source = to.placeholder((None, 300), np.float32)
        graph = to.Graph([source], [to.clamp(to.softmax(source), 0.001)])
        template = to.TensorClampBuilder(inputs[-1]).min(0)
        expected, clamped = [graph(x) for x in inputs], template.max(1).call()
        var, ones = np.zeros(100_000, np.float32), np.ones(100_000, np.float32)
        step = to.Graph([], [to.apply_gradient_descent(var, 1, to.constant(ones))])
        optimizer = to.optim.SGD([var], 1)
        rounds, done = 30, threading.Event()

        def meddle():
            for count in itertools.cycle([1, 5, 2, 9, 3]):
                to.set_num_threads(count)
                to.empty_cache()
                if done.wait(0.0005):
                    return

        def work(number):
            for index in range(number, number + rounds):
                assert_same_bits(graph(inputs[index % 4]), expected[index % 4])
                assert_same_bits(template.max(1).call(), clamped)
                step()
                optimizer.step([ones])

        meddler = threading.Thread(target=meddle)
        meddler.start()
        try:
            in_threads(work, range(8))
        finally:
            done.set()
            meddler.join()
        assert (var == -2 * 8 * rounds).all()

    @staticmethod
    def lets_another_thread_run(call):
        # With so long a switch interval, the other thread runs only if call gives up the GIL.
        go, ran = threading.Event(), threading.Event()
        thread = threading.Thread(target=lambda: go.wait() and ran.set())
        interval = sys.getswitchinterval()
        sys.setswitchinterval(1000)
        try:
            thread.start()
            go.set()
            for _ in range(1000):
                call()
                if ran.is_set():
                    return True
            return False
        finally:
            sys.setswitchinterval(interval)
            thread.join()

    def test_large_call_releases_the_gil(self, function):
        assert self.lets_another_thread_run(partial(function.call, np.ones(LARGE_SHAPE)))

    def test_large_step_releases_the_gil(self):
        var, m, grad = np.ones((3, *LARGE_SHAPE))
        step = partial(to.apply_power_sign, var, m, 0.1, 1, 1, 0.9, grad)
        assert self.lets_another_thread_run(step)

    def test_slow_call_on_a_small_array_releases_the_gil(self):
        x = np.ones((120, 120), np.float32)
        assert self.lets_another_thread_run(partial(to.max_pool2d, x, 101, 1, "same"))

    def test_graph_of_many_short_steps_releases_the_gil(self):
        y = x = to.placeholder((1000,), np.float32)
        for _ in range(2000):
            y = to.softmax(y)
        assert self.lets_another_thread_run(partial(to.Graph([x], [y]), np.ones(1000, "f4")))
