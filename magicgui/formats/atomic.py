"""Writing a file so that it is either all new or still all old."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from magicgui.core.errors import InputError

_REASONS = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "your share of the disk is full",
    errno.EFBIG: "the file is too large for this disk",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "the folder is read-only, or another program has the file open",
    errno.EPERM: "you do not have permission",
    errno.ENOENT: "the folder does not exist",
    errno.ENOTDIR: "the folder does not exist",
    errno.EISDIR: "that is a folder, not a file",
    errno.ENAMETOOLONG: "the name is too long",
    errno.EPIPE: "the program that was reading it has stopped",
}


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write, which takes the place of `path` only if the block ends well."""
    try:
        try:
            mode = path.stat().st_mode
        except FileNotFoundError:
            mode = None
        if mode is not None and stat.S_ISDIR(mode):
            raise _failure(path, _REASONS[errno.EISDIR])
        if mode is not None and (not stat.S_ISREG(mode) or _is_open_stream(path)):
            # Renaming would replace the device or the pipe itself. Appending honours ">>".
            with path.open("ab") as stream:
                yield stream
            return
        if mode is not None and not (mode & 0o222 and os.access(path, os.W_OK)):
            raise _failure(path, "the file is read-only")
        with _beside(Path(os.path.realpath(path)), mode) as file:
            yield file
    except OSError as error:
        reason = _REASONS.get(error.errno or 0) or error.strerror or str(error)
        raise _failure(path, reason) from error


def _is_open_stream(path: Path) -> bool:
    """Whether the path is one such as /dev/stdout, which may lead to a file that a shell opened."""
    return path.absolute().parent in (Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd"))


@contextmanager
def _beside(target: Path, mode: int | None) -> Iterator[BinaryIO]:
    # Not tempfile, whose files are private: a new file should get the usual permissions.
    draft = target.with_name(f".{os.urandom(8).hex()}.part")
    file = draft.open("xb")
    try:
        with file:
            if mode is not None:
                with suppress(OSError):  # a memory stick may have no permissions to set
                    draft.chmod(stat.S_IMODE(mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _failure(path: Path, reason: str) -> InputError:
    name = "".join(char if char.isprintable() else " " for char in path.name or str(path))
    return InputError(f'Could not save "{name}": {reason}.')
