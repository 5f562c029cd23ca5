"""A child process that runs functions on request and is frozen the rest of the time.

Thread pools spin after their last job. Freezing is the one way to be sure that no library takes
a core from the one being timed.
"""

import os
import signal
import subprocess
import sys
from collections.abc import Callable
from multiprocessing.connection import Connection, Pipe
from typing import Any, ParamSpec, TypeVar, cast

Params = ParamSpec("Params")
Result = TypeVar("Result")

# Read once, when a library loads, so they are set before the process starts.
_THREAD_VARIABLES = (
    "TENSOROPS_NUM_THREADS",
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "PJRT_NPROC",  # JAX
    "TF_NUM_INTRAOP_THREADS",
)
_PATIENCE_SECONDS = 300  # enough to import a framework on a busy machine


class WorkerDiedError(Exception):
    """The process ended in the middle of a request, or was killed for not answering."""


class Worker:
    def __init__(self, threads: int) -> None:
        self._connection, theirs = Pipe()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-m", __name__, str(theirs.fileno())],
                env=os.environ | dict.fromkeys(_THREAD_VARIABLES, str(threads)),
                pass_fds=[theirs.fileno()],
                # If the parent is killed, the kernel hangs up on a stopped group that it orphans.
                process_group=0,
            )

    def call(
        self, function: Callable[Params, Result], *args: Params.args, **kwargs: Params.kwargs
    ) -> Result:
        """Run a module-level function in the child. An exception there ends the child."""
        self._process.send_signal(signal.SIGCONT)
        try:
            self._connection.send((function, args, kwargs))
            if not self._connection.poll(_PATIENCE_SECONDS):
                self._process.kill()
            result = self._connection.recv()
        except (EOFError, ConnectionError):
            raise WorkerDiedError(f"worker ended with status {self._process.wait()}") from None
        self._process.send_signal(signal.SIGSTOP)
        os.waitpid(self._process.pid, os.WUNTRACED)
        return cast(Result, result)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._connection.close()


def call_in_new_process(
    threads: int, function: Callable[Params, Result], *args: Params.args, **kwargs: Params.kwargs
) -> Result:
    worker = Worker(threads)
    try:
        return worker.call(function, *args, **kwargs)
    finally:
        worker.close()


def _serve(connection: "Connection[Any, Any]") -> None:
    while True:
        function, args, kwargs = connection.recv()
        connection.send(function(*args, **kwargs))


if __name__ == "__main__":
    _serve(Connection(int(sys.argv[1])))
