"""Writing files so that nothing is lost."""

import errno
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TextIO

from calakit.support.signals import undisturbed


def check_writable(path: Path, *, overwrite: bool) -> None:
    """Raise now the OSError that writing `path` would raise after a long computation."""
    if path.is_dir():
        code = errno.EISDIR
    elif os.path.lexists(path) and not overwrite:
        code = errno.EEXIST
    elif path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "not a regular file", str(path))
    elif path.exists() and _is_read_only(path):
        raise OSError(errno.EACCES, "the file is read-only", str(path))
    elif not path.parent.is_dir():
        code = errno.ENOENT
    else:
        return
    raise OSError(code, os.strerror(code), str(path))


def _is_read_only(path: Path) -> bool:
    """Renaming over a file needs no right to it, and root has every right."""
    anyone = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
    return not path.stat().st_mode & anyone or not os.access(path, os.W_OK)


@contextmanager
def atomic_writer(path: Path, *, overwrite: bool) -> Iterator[TextIO]:
    """Yield a UTF-8 stream whose text replaces `path` whole, or not at all."""
    check_writable(path, overwrite=overwrite)
    target = Path(os.path.realpath(path))  # write through a link, and keep the link
    draft = target.with_name(f".calakit-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("x", encoding="utf-8", errors="backslashreplace", newline="\n") as stream:
            if target.exists():
                shutil.copymode(target, draft)  # a private file's text is never open to others
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if not overwrite:
            _publish_new(draft, target)
        elif not target.exists() or _can_stand_in(draft, target):
            draft.replace(target)
        else:
            _copy_over(draft, target)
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


def _can_stand_in(draft: Path, target: Path) -> bool:
    """Give the draft the target's owner and permissions, unless the target has other names."""
    old, new = target.stat(), draft.stat()
    if old.st_nlink > 1:
        return False
    if (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
        try:
            os.chown(draft, old.st_uid, old.st_gid)
        except PermissionError:
            return False
    with suppress(OSError):  # some file systems have no permissions to copy
        shutil.copystat(target, draft)
    draft.touch()
    return True


def _copy_over(draft: Path, target: Path) -> None:
    """Write into the file itself. What can fail, growing it, is done before anything is changed."""
    with undisturbed(), draft.open("rb") as source, target.open("r+b", buffering=0) as stream:
        old_size = stream.seek(0, os.SEEK_END)
        try:
            source.seek(old_size)
            _write_all(source, stream)
        except OSError:
            stream.truncate(old_size)
            raise
        source.seek(0)
        stream.seek(0)
        _write_all(source, stream)
        stream.truncate()
        os.fsync(stream.fileno())


def _write_all(source: BinaryIO, stream: BinaryIO) -> None:
    while chunk := source.read(1 << 16):
        while chunk:  # an unbuffered write may take only a part
            chunk = chunk[stream.write(chunk) :]


def write_text(path: Path, text: str, *, overwrite: bool) -> None:
    with atomic_writer(path, overwrite=overwrite) as stream:
        stream.write(text)


def scratch_file() -> TextIO:
    """A place on disk for text of any size. It vanishes when closed."""
    from tempfile import TemporaryFile  # slow to import, and most commands never need it

    return TemporaryFile("w+", encoding="utf-8", newline="\n")
