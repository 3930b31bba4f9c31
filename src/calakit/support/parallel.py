"""Work shared between processes, with results in the order of the work."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable
from typing import TypeVar

from calakit.support.diagnostics import InputError
from calakit.support.messages import language, speak
from calakit.support.signals import undisturbed

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_ON_WINDOWS = 61  # concurrent.futures refuses more
_AHEAD = 8  # tasks queued for each process: enough to keep it busy, few enough to bound memory


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def ordered_map(
    function: Callable[[Item], Result], items: Iterable[Item], jobs: int
) -> Generator[Result, None, None]:
    """Yield the function's result for each item in order, using `jobs` processes.

    Closing the generator, as Ctrl-C does, stops the processes at once. Raises InputError if a
    process is killed.
    """
    if jobs == 1:
        yield from map(function, items)
        return
    # Importing these takes as long as scoring a game, and most runs never need them.
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
    from multiprocessing import active_children
    from queue import SimpleQueue

    if sys.platform == "win32":
        jobs = min(jobs, _MOST_ON_WINDOWS)
    others = set(active_children())
    with ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(language(),)) as pool:
        # Ctrl-C could leave a lock of the pool's held for ever. So it is held back while a task
        # is handed in, and each is awaited in a SimpleQueue.
        pending: deque[SimpleQueue[Future[Result]]] = deque()
        try:
            for item in items:
                pending.append(SimpleQueue())
                with undisturbed():
                    pool.submit(function, item).add_done_callback(pending[-1].put)
                if len(pending) >= jobs * _AHEAD:
                    yield pending.popleft().get().result()
            while pending:
                yield pending.popleft().get().result()
        except BrokenExecutor:
            message = "a worker process was killed, perhaps for lack of memory"
            raise InputError("limit", message, "try --jobs 1") from None
        except BaseException:
            for process in set(active_children()) - others:
                process.kill()
            # The pool would wait for ever for the rest of a result that a worker was sending.
            pool._result_queue._writer.close()  # type: ignore[attr-defined]
            raise


def _start_worker(spoken: str) -> None:
    from multiprocessing import parent_process
    from threading import Thread

    def exit_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    speak(spoken)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent reports Ctrl-C, once
    for number in signal.valid_signals():  # a fork inherits the parent's handlers
        if callable(signal.getsignal(number)):
            signal.signal(number, signal.SIG_DFL)
    if hasattr(signal, "pthread_sigmask"):  # it was started with the signals held back
        signal.pthread_sigmask(signal.SIG_SETMASK, ())
    Thread(target=exit_with_parent, daemon=True).start()
