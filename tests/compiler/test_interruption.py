"""Ctrl-C may come at any step of a long call's watching."""

import subprocess
import sys

from helpers import heed_signals

AT_EVERY_STEP = """
import signal, sys, time
from calakit.compiler import machines

machines._GLANCE = 0.0001
for step in range(1, 400):
    signals, seen = [0, 0], []

    def work():
        while not signals[machines.STOP_ASKED]:
            time.sleep(0.0001)

    def trace(frame, event, _):
        seen.append(event)
        if len(seen) == step:
            signal.raise_signal(signal.SIGINT)
        return trace

    try:
        sys.settrace(trace)
        machines._watched(work, signals, lambda done: None)
    except KeyboardInterrupt:
        sys.settrace(None)
        print(step)
"""


def test_ctrl_c_at_any_step_ends_the_call_with_no_hang_or_other_error():
    command = [sys.executable, "-c", AT_EVERY_STEP]
    done = subprocess.run(command, capture_output=True, timeout=60, preexec_fn=heed_signals)
    assert (done.stderr, len(done.stdout.split())) == (b"", 399)
