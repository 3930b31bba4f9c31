"""The command line. A command imports what it needs when it runs, so that start-up stays quick."""

import gc
import io
import os
import sys


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Importing and playing make millions of objects and few cycles, so collections seldom pay.
    gc.set_threshold(200_000)
    # Otherwise pydantic reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")

    from calakit.cli.app import build_app

    try:
        build_app(*sys.argv[1:2])(prog_name="calakit")
    finally:
        gc.freeze()  # spares the interpreter a last collection
