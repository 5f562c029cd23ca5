"""Living in someone else's process: fork, signals, exit and the floating-point mode."""

import os
import threading
from contextlib import suppress

import numpy as np
import pytest

import tensorops as to
from support.helpers import output_of
from tensorops import _core

SET_UP = """
    import os, signal, threading, time
    import numpy as np
    import tensorops as to

    to.set_num_threads(3)
    x = np.random.default_rng(0).normal(size=(1000, 1000)).astype(np.float32)
    expected = to.softmax(x)
    var, m, grad = np.zeros_like(x), np.zeros_like(x), np.ones_like(x)

    def step():
        to.apply_power_sign(var, m, 1, 0, 1, 0.5, grad)  # subtracts 1 from var

    source = to.placeholder(x.shape, x.dtype)
    graph = to.Graph([source], [to.softmax(source)])
    optimizer = to.optim.SGD([var], 1)

    def works_in_a_child():
        if os.fork() == 0:
            signal.alarm(30)
            step()
            optimizer.step([grad])
            os._exit(not np.array_equal([to.softmax(x), graph(x)], [expected] * 2))
        return os.wait()[1] == 0
"""


def test_fork_after_a_threaded_call():
    script = """
    print(works_in_a_child(), np.array_equal(to.softmax(x), expected))
    """
    assert output_of(SET_UP + script) == "True True"


def test_a_child_takes_no_chunk_of_its_parents_job():
    """A worker must start within moments of the child's first call, so this takes many forks."""
    script = """
    def work():
        while not done.is_set():
            to.softmax(x)

    def softmax_works_in_a_child():
        if os.fork() == 0:
            signal.alarm(30)
            os._exit(not np.array_equal(to.softmax(x), expected))
        return os.wait()[1] == 0

    done = threading.Event()
    thread = threading.Thread(target=work)
    thread.start()
    print(all(softmax_works_in_a_child() for _ in range(300)))
    done.set()
    thread.join()
    """
    assert output_of(SET_UP + script) == "True"


each_call = pytest.mark.parametrize(
    "call", ["to.softmax(x)", "graph(x)", "step()", "optimizer.step([grad])"]
)


@each_call
def test_fork_during_another_threads_call(call):
    script = f"""
    def work():
        while not done.is_set():
            {call}

    done = threading.Event()
    thread = threading.Thread(target=work)
    thread.start()
    print(all(works_in_a_child() for _ in range(10)))
    done.set()
    thread.join()
    """
    assert output_of(SET_UP + script) == "True"


def test_interrupt_comes_between_whole_steps():
    script = """
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT)).start()
        while True:
            step()
    except KeyboardInterrupt:
        steps = -var[0, 0]
    print((var == -steps).all(), (m == m[0, 0]).all())
    step()
    print((var == -steps - 1).all())
    """
    assert output_of(SET_UP + script).split() == ["True"] * 3


def test_interrupt_stops_a_long_graph_between_operations():
    script = """
    ones = to.constant(grad)
    steps = [to.apply_gradient_descent(var, 1, ones) for _ in range(2000)]
    long_graph = to.Graph([], steps)

    def interrupt_once_begun():
        while not var[0, 0]:
            time.sleep(0.001)
        os.kill(os.getpid(), signal.SIGINT)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt_once_begun).start()
    try:
        long_graph()
    except KeyboardInterrupt:
        done = -var[0, 0]
    print(0 < done < len(steps), (var == -done).all())
    steps[0].run()
    print((var == -done - 1).all())
    """
    assert output_of(SET_UP + script).split() == ["True"] * 3


@each_call
def test_exit_while_daemon_threads_are_in_calls(call):
    script = f"""
    def work():
        while True:
            {call}
            busy.set()

    busy = threading.Event()
    for _ in range(3):
        threading.Thread(target=work, daemon=True).start()
    busy.wait()
    print("leaving")
    """
    assert output_of(SET_UP + script) == "leaving"


def test_import_leaves_subnormals_alone():
    script = "import tensorops, numpy as np; print(np.float32(1e-38) * np.float32(0.5) != 0)"
    assert output_of(script) == "True"


@pytest.mark.parametrize("size", [2, 500])
def test_calls_leave_subnormals_alone(size, function, target):
    var, m, grad = np.ones((3, 2, size, size, 2), np.float32)
    function.call(grad)
    to.apply_power_sign(var, m, 0.1, 1, 1, 0.9, grad)
    assert (np.float32(1e-38) * np.float32(0.5)).view(np.uint32) != 0


def test_interrupt_stops_a_graph_of_slow_steps_on_small_arrays():
    script = """
        import signal, numpy as np, tensorops as to

        count, image = np.zeros(1), np.ones((16, 16, 8), np.float32)
        outputs = []
        for _ in range(20):
            outputs.append(to.max_pool2d(to.constant(image), 999, 1, 998, layout="HWC"))
            outputs.append(to.apply_gradient_descent(count, 1, to.constant([-1.0])))
        graph = to.Graph([], outputs)
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.02)
        try:
            graph()
        except KeyboardInterrupt:
            print(count[0] < 20)
    """
    assert output_of(script) == "True"


def test_everything_runs_on_the_smallest_stack():
    script = """
        import sys, threading
        import pytest
        from support import uses
        from tensorops import _core

        def use_all():
            for use in everything:
                if use.error:
                    pytest.raises(use.error, use.act)
                else:
                    use.act()
            print("done")

        everything = [*uses.bookkeeping(), *uses.computations(50), *uses.computations(200_000)]
        use_all()  # Python's imports need more stack than a call does
        threading.stack_size(SMALLEST_STACK)
        for target in _core.targets():
            _core.select_target(target)
            thread = threading.Thread(target=use_all)
            thread.start()
            thread.join()
    """
    printed = output_of(script.replace("SMALLEST_STACK", str(smallest_stack())))
    assert printed.split() == ["done"] * (1 + len(_core.targets()))


def smallest_stack():
    """32 KB, unless the system or a later Python asks for more."""
    if "asan" in os.environ.get("LD_PRELOAD", ""):
        return 2**20  # its frames are many times larger
    for size in (2**power for power in range(15, 21)):
        with suppress(ValueError):
            threading.stack_size(threading.stack_size(size))
            return size
    raise AssertionError("no size of stack is allowed")
