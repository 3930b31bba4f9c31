"""Writing files so that nothing is lost."""

import errno
import io
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import blake2b, file_digest
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, TextIO, cast

from calakit.support.diagnostics import LocatedError, Location
from calakit.support.signals import undisturbed


class FileChangedError(LocatedError):
    """Something else changed a file after it was read, so it has not been written over."""


class Snapshot(NamedTuple):
    """What a file held at one moment. Take it before reading a file that will be written over."""

    path: Path
    digest: bytes | None  # None if there was no such file

    @staticmethod
    def of(path: Path) -> "Snapshot":
        if not path.is_file():
            return Snapshot(path, None)
        with path.open("rb") as stream:
            return Snapshot.reading(path, stream)

    @staticmethod
    def reading(path: Path, copy: BinaryIO) -> "Snapshot":
        """Return the snapshot of a file from a copy of what it held."""
        return Snapshot(path, file_digest(cast(io.BufferedReader, copy), blake2b).digest())

    def check(self) -> None:
        """Raise FileChangedError unless the file still holds the same."""
        before = signature(self.path)  # a long file may also change while it is being compared
        if Snapshot.of(self.path) != self or signature(self.path) != before:
            message = "this file changed while calakit worked on it, and is left as it now is"
            at = Location(str(self.path))
            raise FileChangedError(at.report("file-changed", message, "run the command again"))


def signature(path: Path) -> tuple[int, int, int] | None:
    """Return a file's inode, size and time, which change when it is written; None if it is gone."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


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
    """Return whether a file is marked read-only, which would stop neither a rename nor root."""
    anyone = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
    return not path.stat().st_mode & anyone or not os.access(path, os.W_OK)


@contextmanager
def atomic_writer(path: Path, *, overwrite: bool | Snapshot) -> Iterator[TextIO]:
    """Yield a UTF-8 stream whose text replaces `path` whole, or not at all.

    This is the only way in which a file is written over. If the file no longer holds what it did
    at the snapshot, or else when this began, it is kept and FileChangedError is raised.
    """
    check_writable(path, overwrite=bool(overwrite))
    snapshot = Snapshot.of(path) if overwrite is True else overwrite
    target = Path(os.path.realpath(path))  # write through a link, and keep the link
    draft = target.with_name(f".calakit-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("x", encoding="utf-8", errors="backslashreplace", newline="\n") as stream:
            if target.exists():
                shutil.copymode(target, draft)  # a private file's text is never open to others
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if not snapshot:
            _publish_new(draft, target)
            return
        can_rename = not target.exists() or _can_stand_in(draft, target)
        snapshot.check()
        if can_rename:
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
    """Give the draft the target's owner and permissions, and return whether that worked.

    It cannot work if the target has other hard links.
    """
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


def write_text(path: Path, text: str, *, overwrite: bool | Snapshot) -> None:
    """Write a whole file through `atomic_writer`."""
    with atomic_writer(path, overwrite=overwrite) as stream:
        stream.write(text)


class _ScratchFile(io.FileIO):
    """A file without a name. A failed write names its folder, which is what is full."""

    folder = ""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            error.filename = self.folder
            raise


def scratch_bytes() -> BinaryIO:
    """Return a place on disk for any number of bytes. It vanishes when closed."""
    from tempfile import TemporaryFile, gettempdir  # slow to import, and seldom needed

    try:
        with TemporaryFile(buffering=0) as nameless:
            raw = _ScratchFile(os.dup(nameless.fileno()), "r+")
    except OSError as error:
        error.filename = error.filename or "the folder for temporary files"
        raise
    raw.folder = gettempdir()
    return cast(BinaryIO, io.BufferedRandom(raw))


def scratch_file() -> TextIO:
    """Return a place on disk for any amount of text. It vanishes when closed."""
    return io.TextIOWrapper(scratch_bytes(), "utf-8", newline="\n")
