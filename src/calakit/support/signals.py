"""SIGTERM and SIGHUP end the process, but not before it has put its files in order."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

_ENDING = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Terminated(BaseException):
    """Unwinds the stack, so that drafts are removed and workers stopped. Holds the signal."""


def _unwind(number: int, _: object) -> None:
    for each in _ENDING:
        signal.signal(each, signal.SIG_IGN)  # `timeout` sends its signal twice
    raise Terminated(number)


def unwind_before_ending() -> None:
    """Make SIGTERM and SIGHUP raise `Terminated`, so that clean-up code runs."""
    for number in _ENDING:
        if signal.getsignal(number) == signal.SIG_DFL:  # `nohup` has asked to ignore one
            signal.signal(number, _unwind)


def end_at_once() -> None:
    """Undo `unwind_before_ending`, before a wait at the keyboard.

    Python would handle a signal that comes just ahead of the wait only after the next key.
    """
    for number in _ENDING:
        if signal.getsignal(number) is _unwind:
            signal.signal(number, signal.SIG_DFL)


@contextmanager
def undisturbed() -> Iterator[None]:
    """Hold back the signals that would stop the process."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, ())
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, *_ENDING})
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
