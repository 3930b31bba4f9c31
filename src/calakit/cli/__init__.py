"""The command line. A command imports what it needs when it runs, so that start-up stays quick."""

import gc
import io
import os
import signal
import sys
from pathlib import Path

from calakit.support.signals import Terminated, unwind_before_ending


def main() -> None:
    """Run the command line, and exit with its status."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # closed by the caller
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
            if not stream.isatty():  # a file or a pipe gets the same bytes on every system
                stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    # Importing and playing make millions of objects and few cycles, so collections seldom pay.
    gc.set_threshold(200_000)
    # Otherwise pydantic reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")

    # CPython keeps frames in 16 KiB chunks, and asks the system for one each time a recursion
    # crosses an edge: up to half of a search's time. One large frame makes a chunk for them all.
    _run.__code__ = _run.__code__.replace(co_stacksize=1 << 15)
    unwind_before_ending()
    try:
        _run()
    except Terminated as ended:
        signal.signal(ended.args[0], signal.SIG_DFL)
        signal.raise_signal(ended.args[0])
        sys.exit(128 + ended.args[0])
    except KeyboardInterrupt:  # while still importing
        sys.exit(130)
    finally:
        gc.freeze()  # spares the interpreter a last collection


def _run() -> None:
    from calakit.cli.app import build_app
    from calakit.cli.terminal import output_failed

    try:
        try:
            build_app(*sys.argv[1:2])(prog_name="calakit")
        finally:
            sys.stdout.flush()
    except OSError as error:  # in --help or --version: commands see to their own
        sys.exit(output_failed(error))
