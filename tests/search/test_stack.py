"""A deep search does not depend on the size of the system's stacks or of its address space."""

import subprocess
import sys

import pytest
from helpers import ROOT, in_the_sweep, spawn, write

WIDE = "name: v\nextends: kalah\nboard: {pits: 50}\nsetup: {pit: 100}"
FROM_A_THREAD = """
import threading, calakit
threading.stack_size(256 * 1024)
start = calakit.Game("v.yaml").start
thread = threading.Thread(target=lambda: print(calakit.solve(start, max_positions=3000).stopped_by))
thread.start()
thread.join()
print(threading.stack_size())
"""


def test_solve_under_a_small_stack_limit():
    resource = pytest.importorskip("resource", reason="this limit is set the POSIX way")

    def limit():
        resource.setrlimit(resource.RLIMIT_STACK, (1 << 20, 1 << 20))

    result = spawn("solve", write("v.yaml", WIDE), "--max-positions", 3000, preexec_fn=limit)
    assert result.returncode == 0
    assert b"Searched 3,000 positions" in result.stdout


def test_solve_in_a_program_whose_threads_have_small_stacks():
    write("v.yaml", WIDE)
    command = [sys.executable, "-c", FROM_A_THREAD]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert result.stdout.split() == ["budget", str(256 * 1024)]


@pytest.mark.parametrize(
    "command",
    [
        ("solve", "oware", "--max-positions", 1000),
        *in_the_sweep([("annotate", ROOT / "records" / "oware.bcr", "--effort", 1)]),
    ],
    ids=["solve", "annotate"],
)
def test_a_search_fits_in_a_gigabyte_of_addresses(command):
    resource = pytest.importorskip("resource", reason="this limit is set the POSIX way")

    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))

    result = spawn(*command, preexec_fn=limit)
    assert result.returncode == 0, result.stderr
