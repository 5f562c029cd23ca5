"""A step stays whole in the face of other threads, forks and Ctrl-C."""

import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from support.helpers import output_of
from support.optimizers import assert_same_arrays, snapshot
from tensorops import optim


def test_threads_take_turns():
    # Adam's steps depend on the count, so two threads that read the same count would show.
    def make():
        return optim.Adam([np.zeros(100_000, np.float32) for _ in range(3)])

    shared, serial, grads = make(), make(), [np.ones(100_000, np.float32)] * 3
    with ThreadPoolExecutor(4) as executor:
        list(executor.map(shared.step, [grads] * 100))
    for _ in range(100):
        serial.step(grads)
    assert_same_arrays(snapshot(shared), snapshot(serial))


def test_each_step_gets_its_own_value_of_a_schedule():
    param, seen = np.zeros(()), []
    optimizer = optim.SGD([param], lambda step: seen.append(step) or time.sleep(1e-4) or step)
    with ThreadPoolExecutor(4) as executor:
        list(executor.map(optimizer.step, [[1.0]] * 100))
    assert (seen, param) == (list(range(100)), -4950)


def test_state_saved_by_another_thread_is_between_steps():
    optimizer = optim.Adagrad(list(np.zeros((3, 100_000))), 1, initial_accumulator_value=1)
    with ThreadPoolExecutor(1) as executor:
        steps = [executor.submit(optimizer.step, list(np.ones((3, 100_000)))) for _ in range(20)]
        for step in steps:
            state = optimizer.state_dict()
            assert all((state[f"accum[{index}]"] == 1 + state["steps"]).all() for index in range(3))
            step.result()


def test_schedule_may_look_at_its_optimizer():
    param = np.zeros(())
    optimizer = optim.SGD([param], lambda step: 1 + optimizer.state_dict()["steps"])
    for _ in range(3):
        optimizer.step([1.0])
    assert param == -6


def test_interrupt_leaves_parameters_and_count_in_step():
    script = """
        import signal
        import numpy as np
        from tensorops import optim

        memory = np.zeros((8, 50_000))
        optimizer, grads = optim.SGD(list(memory), 1), list(np.ones_like(memory))
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        for attempt in range(100):
            try:
                signal.setitimer(signal.ITIMER_REAL, 0.001 + attempt * 1e-5)
                while True:
                    optimizer.step(grads)
            except KeyboardInterrupt:
                assert (memory == -optimizer.steps).all()
        print(optimizer.steps > 0)
    """
    assert output_of(script) == "True"


FORKING = """
        import os, signal, threading, time, warnings
        import numpy as np
        from tensorops import optim

        warnings.simplefilter("ignore", DeprecationWarning)  # of a fork among threads
        signal.alarm(60)

        def in_a_thread(function, *arguments):
            thread = threading.Thread(target=function, args=arguments, daemon=True)
            thread.start()
            return thread

        def holds_in_a_child(check):
            if not (child := os.fork()):
                signal.alarm(30)
                os._exit(not check())
            return os.waitpid(child, 0)[1] == 0
"""


@pytest.mark.parametrize("interrupted", [False, True])
def test_child_gets_whole_steps_and_can_go_on(interrupted):
    script = f"""
        memory = np.zeros((8, 200_000))
        optimizer, grads = optim.SGD(list(memory), 1), list(np.ones_like(memory))
        main = threading.get_ident()

        def interrupt_the_wait(number, frame):
            if frame.f_code.co_name == "_hold" and frame.f_lineno > frame.f_code.co_firstlineno:
                raise KeyboardInterrupt

        def train():
            while True:
                optimizer.step(grads)

        def press_ctrl_c():
            while {interrupted}:
                signal.pthread_kill(main, signal.SIGINT)
                time.sleep(2e-4)

        def goes_on():
            steps = optimizer.steps
            in_a_thread(optimizer.step, grads).join()
            return optimizer.steps == steps + 1 and (memory == -optimizer.steps).all()

        signal.signal(signal.SIGINT, interrupt_the_wait)
        in_a_thread(train), in_a_thread(press_ctrl_c)
        print(all(holds_in_a_child(goes_on) for _ in range(20)), flush=True)
        in_a_thread(optimizer.step, grads).join()
        os._exit(0)
    """
    assert output_of(FORKING + script) == "True"


@pytest.mark.parametrize(
    "action",
    [
        "optimizer.lr = lambda step: pause() or 1; optimizer.step(grads)",
        "optimizer.step([Tensor(), 1.0])",
        "optimizer.step([Convertible(), 1.0])",
        "optimizer = on_a_tensor; optimizer.step(grads)",
        "optimizer.step(Dying() for _ in grads)",
        "optimizer.load_state_dict(State(saved))",
    ],
)
def test_fork_does_not_wait_for_a_users_code(action):
    script = f"""
        armed, paused, resumed = (threading.Event() for _ in range(3))

        def pause():
            if armed.is_set():
                armed.clear()
                paused.set()
                resumed.wait()

        from support.dlpack_producer import Producer  # NumPy 1 cannot export a writable tensor

        class Tensor(Producer):
            def __init__(self):
                super().__init__(np.ones(()))

            def __dlpack__(self, **options):
                pause()
                return super().__dlpack__(**options)

        class Convertible:
            def __array__(self, dtype=None, copy=None):
                pause()
                return np.ones(())

        class Dying:
            def __array__(self, dtype=None, copy=None):
                return np.ones(()).view(Mortal)

        class Mortal(np.ndarray):
            def __del__(self):
                pause()

        class State(dict):
            def __getitem__(self, key):
                if key == "accum[1]":
                    pause()
                return super().__getitem__(key)

        param, grads = np.zeros(()), [1.0, 1.0]
        optimizer = optim.SGD([param, np.zeros(())], 1, momentum=0.5)
        on_a_tensor = optim.SGD([param, Tensor()], 1)
        saved = optimizer.state_dict()

        def act():
            global optimizer
            {action}

        def goes_on():
            steps = optimizer.steps
            in_a_thread(optimizer.step, grads).join()
            return optimizer.steps == steps + 1

        armed.set()
        thread = in_a_thread(act)
        paused.wait()
        print(holds_in_a_child(goes_on))
        resumed.set()
        thread.join()
    """
    assert output_of(FORKING + script) == "True"
