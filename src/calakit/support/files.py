"""Writing files so that nothing is lost."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO


def check_writable(path: Path, *, overwrite: bool) -> None:
    """Raise now the OSError that writing `path` would raise after a long computation."""
    if path.is_dir():
        code = errno.EISDIR
    elif os.path.lexists(path) and not overwrite:
        code = errno.EEXIST
    elif path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "not a regular file", str(path))
    elif not path.parent.is_dir():
        code = errno.ENOENT
    else:
        return
    raise OSError(code, os.strerror(code), str(path))


@contextmanager
def atomic_writer(path: Path, *, overwrite: bool) -> Iterator[TextIO]:
    """Yield a UTF-8 stream whose text replaces `path` whole, or not at all."""
    check_writable(path, overwrite=overwrite)
    target = Path(os.path.realpath(path))  # write through a link, and keep the link
    draft = target.with_name(f".calakit-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("x", encoding="utf-8", errors="backslashreplace", newline="\n") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if not overwrite:
            _publish_new(draft, target)
            return
        if target.exists():
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    except OSError as error:
        if error.filename in (None, str(draft)):
            error.filename = str(path)
        raise
    finally:
        draft.unlink(missing_ok=True)


def _publish_new(draft: Path, target: Path) -> None:
    try:
        os.link(draft, target)  # unlike a rename, fails if the target has appeared meanwhile
    except OSError:
        check_writable(target, overwrite=False)
        draft.replace(target)  # this file system has no hard links


def write_text(path: Path, text: str, *, overwrite: bool) -> None:
    with atomic_writer(path, overwrite=overwrite) as stream:
        stream.write(text)


def scratch_file() -> TextIO:
    """A place on disk for text of any size. It vanishes when closed."""
    from tempfile import TemporaryFile  # slow to import, and most commands never need it

    return TemporaryFile("w+", encoding="utf-8", newline="\n")
