from itertools import count
from textwrap import dedent

import pytest


@pytest.fixture
def load(tmp_path):
    """Run some source as a file of its own, and return its names."""
    serials = count()

    def load(source):
        path = tmp_path / f"source{next(serials)}.py"
        path.write_text(dedent(source))
        names = {"__name__": path.stem}
        exec(compile(path.read_text(), str(path), "exec"), names)
        return names

    return load
