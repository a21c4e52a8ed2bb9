"""Reading a file, and writing one so that it is either all new or still all old."""

import errno
import os
import re
import stat
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from magicgui.core.errors import InputError, one_line
from magicgui.core.text import Message, tr
from magicgui.formats.limits import MAX_BYTES

SET_ASIDE = ".set-aside-"

_DRAFT = re.compile(r"\.[0-9a-f]{16}\.part")
_RUN = os.urandom(2).hex()  # tells this run's drafts from those that a killed one left
_STALE = 3600  # seconds without a write, after which no save is still using a draft

_REASONS = {
    errno.ENOSPC: Message("the disk is full"),
    errno.EDQUOT: Message("your share of the disk is full"),
    errno.EFBIG: Message("the file is too large for this disk"),
    errno.EROFS: Message("the disk is read-only"),
    errno.EACCES: Message("the folder is read-only, or another program has the file open"),
    errno.EPERM: Message("you do not have permission"),
    errno.ENOENT: Message("the folder does not exist"),
    errno.ENOTDIR: Message("the folder does not exist"),
    errno.EISDIR: Message("that is a folder, not a file"),
    errno.ENAMETOOLONG: Message("the name is too long"),
    errno.EPIPE: Message("the program that was reading it has stopped"),
}


def file_bytes(path: Path) -> bytes:
    """Up to one byte past the limit: a device or a pipe has no size to ask for."""
    name = name_of(path)
    try:
        if path.is_dir():
            raise InputError(tr('"{name}" is a folder, not a file.', name=name))
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        problem = tr('The file "{name}" does not exist.', name=name)
    except PermissionError:
        problem = tr('You do not have permission to read "{name}".', name=name)
    except OSError as error:
        problem = tr('Could not read "{name}": {why}.', name=name, why=error.strerror or error)
    raise InputError(problem)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write, which takes the place of `path` only if the block ends well."""
    try:
        target = Path(os.path.realpath(path))
        mode = path.stat().st_mode if path.exists() else None
        if path.is_dir():
            raise _failure(path, _REASONS[errno.EISDIR])
        if mode is not None and not (mode & 0o222 and os.access(path, os.W_OK)):
            raise _failure(path, Message("the file is read-only"))
        # A device or a pipe is written to: renaming would replace the thing itself.
        is_file = mode is None or target.is_file()
        with _beside(target, mode) if is_file else path.open("wb") as file:
            yield file
    except OSError as error:
        raise _failure(path, _REASONS.get(error.errno or 0) or error.strerror or error) from error


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise _failure(path, Message("that is a file, not a folder")) from None
    except OSError as error:
        raise _failure(path, _REASONS.get(error.errno or 0) or error.strerror or error) from error


@contextmanager
def _beside(target: Path, mode: int | None) -> Iterator[BinaryIO]:
    # Not tempfile, whose files are private: a new file should get the usual permissions.
    start = f".{zlib.crc32(os.fsencode(target.name)):08x}"
    clear_drafts(target.parent, start)
    draft = target.with_name(f"{start}{_RUN}{os.urandom(2).hex()}.part")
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


def clear_drafts(folder: Path, start: str = "") -> None:
    """Remove what killed saves left: old drafts, and another run's whose names have this start."""
    with suppress(OSError):
        for draft in folder.glob(".*.part"):
            with suppress(OSError):
                left = draft.name.startswith(start) and draft.name[9:13] != _RUN
                is_stale = time.time() - draft.stat().st_mtime > _STALE
                if _DRAFT.fullmatch(draft.name) and (left or is_stale):
                    draft.unlink()


def set_aside(path: Path) -> Path:
    """Move an unusable file to a name that nothing else has."""
    names = (path.with_name(f"{path.name}{SET_ASIDE}{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def _failure(path: Path, reason: object) -> InputError:
    return InputError(tr('Could not save "{name}": {reason}.', name=name_of(path), reason=reason))


def name_of(path: Path) -> str:
    """A file's name, fit for a one-line message."""
    return one_line(path.name or str(path))
