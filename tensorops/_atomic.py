"""What keeps a change whole in the face of threads, forks and Ctrl-C."""

import operator
import os
import threading
import weakref
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack

_locks: weakref.WeakSet[AbstractContextManager[bool]] = weakref.WeakSet()
_locks_lock = threading.RLock()
_held_for_fork = ExitStack()


def fork_safe_lock() -> AbstractContextManager[bool]:
    """Return a reentrant lock that a fork waits for, so that no child sees a change half made."""
    lock = threading.RLock()
    with _locks_lock:
        _locks.add(lock)
    return lock


def _hold_every_lock() -> None:
    _held_for_fork.enter_context(_locks_lock)
    for lock in _locks:
        _held_for_fork.enter_context(lock)


def _release_every_lock() -> None:
    _held_for_fork.pop_all().close()


os.register_at_fork(
    before=_hold_every_lock, after_in_parent=_release_every_lock, after_in_child=_release_every_lock
)


def call_uninterrupted(*calls: Callable[[], object]) -> None:
    """Call functions written in C, in order, with no KeyboardInterrupt between them.

    Signal handlers run between bytecodes, and this loop has none.
    """
    list(map(operator.call, calls))
