"""A step stays whole in the face of other threads, forks and Ctrl-C."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from helpers import output_of
from optimizers import assert_same_arrays, snapshot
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


def test_fork_waits_for_another_threads_step():
    script = """
        import os, signal, threading, time
        import numpy as np
        from tensorops import optim

        def slow_lr(step):
            in_step.set()
            time.sleep(0.2 if step == 0 else 0)
            return 1

        in_step, memory = threading.Event(), np.zeros((8, 50_000))
        optimizer, grads = optim.SGD(list(memory), slow_lr), list(np.ones_like(memory))
        threading.Thread(target=optimizer.step, args=[grads]).start()
        in_step.wait()
        child = os.fork()
        signal.alarm(60)
        second = threading.Thread(target=optimizer.step, args=[grads])
        second.start()
        second.join()
        assert optimizer.steps == 2 and (memory == -2).all()
        if child:
            print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    """
    assert output_of(script) == "0"
