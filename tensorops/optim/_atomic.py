"""What keeps a change whole in the face of threads, forks and Ctrl-C."""

import itertools
import operator
import os
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

# Guards share a fixed set of locks, so that freeing them after a fork takes no Python code, which
# Ctrl-C could cut short. Two guards seldom have the same one, and then merely wait for each other.
_FORK_LOCKS: list[Any] = [threading.RLock() for _ in range(64)]
_fork_locks = itertools.cycle(_FORK_LOCKS)


class Guard:
    """The two locks of an object that threads share. A fork never waits for a user's code."""

    def __init__(self) -> None:
        self._turns: dict[int, AbstractContextManager[bool]] = {}
        self._fork_lock = next(_fork_locks)

    def turn(self) -> AbstractContextManager[bool]:
        """Return a reentrant lock under which any code may run. A forked child gets a new one."""
        process = os.getpid()
        return self._turns.get(process) or self._turns.setdefault(process, threading.RLock())

    def commit(self, *calls: Callable[[], object]) -> None:
        """Call functions written in C, in order, with no fork or KeyboardInterrupt between them.

        Signal handlers run at calls and loops in Python code, and there is none under the lock.
        """
        results: list[object] = []
        pending = map(operator.call, calls)
        with self._fork_lock:
            results += pending


def _hold(lock: Any) -> None:
    """Wait on through Ctrl-C, since the fork goes ahead whatever is raised here."""
    try:
        lock.acquire()
    finally:
        if not lock._is_owned():
            _hold(lock)


for _lock in _FORK_LOCKS:
    os.register_at_fork(
        before=partial(_hold, _lock),
        after_in_parent=_lock.release,
        after_in_child=_lock._at_fork_reinit,
    )
