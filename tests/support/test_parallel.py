"""Work shared between processes."""

import subprocess
import sys

STOPPING_EARLY = """
from calakit.support.parallel import ordered_map
for _ in range(10):
    results = ordered_map(bytes, [3_000_000] * 100, 2)
    print(len(next(results)))
    results.close()
"""


def test_stopping_a_worker_that_is_sending_its_result_does_not_hang():
    done = subprocess.run([sys.executable, "-c", STOPPING_EARLY], capture_output=True, timeout=120)
    assert (done.stdout.split(), done.stderr) == ([b"3000000"] * 10, b"")
