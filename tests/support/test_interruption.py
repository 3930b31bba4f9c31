"""Ctrl-C may come at any step of the waiting for a thread or for other processes."""

import subprocess
import sys

import pytest
from helpers import heed_signals

AT_EVERY_STEP = """
import signal, sys, time
from calakit.compiler import machines
from calakit.support.parallel import ordered_map

def a_long_call(begin):
    machines._GLANCE, signals = 0.0001, [0, 0]

    def work():
        while not signals[machines.STOP_ASKED]:
            time.sleep(0.0001)

    begin()
    machines._watched(work, signals, lambda done: None)

def shared_work(begin):
    results = ordered_map(abs, range(10**6), 2)
    next(results)
    begin()
    sum(results)

for step in range(1, int(sys.argv[2]) + 1):
    seen = []

    def trace(frame, event, _):
        seen.append(event)
        if len(seen) == step:
            signal.raise_signal(signal.SIGINT)
        return trace

    try:
        globals()[sys.argv[1]](lambda: sys.settrace(trace))
    except KeyboardInterrupt:
        sys.settrace(None)
        print(step, flush=True)
"""


@pytest.mark.parametrize(
    ("work", "steps"),
    [("a_long_call", 400), pytest.param("shared_work", 400, marks=pytest.mark.sweep)],
)
def test_ctrl_c_at_any_step_ends_the_work_with_no_hang_or_other_error(work, steps):
    command = [sys.executable, "-c", AT_EVERY_STEP, work, str(steps)]
    done = subprocess.run(command, capture_output=True, timeout=120, preexec_fn=heed_signals)
    assert (done.stderr, len(done.stdout.split())) == (b"", steps)
