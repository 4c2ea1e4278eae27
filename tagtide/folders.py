"""Folders that one process at a time works in. A lock ends with its process, even after `kill -9`."""

import fcntl
import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import mkdtemp

from tagtide.errors import TagtideError


def short_hash(name: str | Path) -> str:
    return hashlib.sha256(os.fsencode(name)).hexdigest()[:12]


@contextmanager
def locked(folder: Path, output: Path, *, wait: bool) -> Iterator[None]:
    """Makes `folder`, for its owner alone, and holds it for the build of `output`."""
    while True:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with ExitStack() as held:
            try:
                descriptor = os.open(folder, os.O_RDONLY | os.O_NOFOLLOW)
                held.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB)
                if not os.path.samestat(os.fstat(descriptor), folder.stat()):
                    continue
            except FileNotFoundError:  # The build ahead of us removed it on finishing.
                continue
            except BlockingIOError:
                raise TagtideError(f"Another build of {output} is running. Wait for it to end.") from None
            yield
            return


@contextmanager
def private_folder(output: Path, purpose: str, *, wait: bool) -> Iterator[Path]:
    """An empty folder beside `output`, removed on leaving.

    Its parent's name is fixed, so the next build reclaims whatever a killed one left.
    """
    parent = output.with_name(f".tagtide-{purpose}-{short_hash(output.name)}")
    with locked(parent, output, wait=wait):
        try:
            empty(parent)
            yield Path(mkdtemp(dir=parent))
        finally:
            shutil.rmtree(parent, ignore_errors=True)


def empty(folder: Path, but: Path | None = None) -> None:
    for entry in set(folder.iterdir()) - {but}:
        shutil.rmtree(entry) if entry.is_dir() else entry.unlink()


def let_others_pass(*folders: Path) -> None:
    """Other users can then open what is inside, if they know its name, but cannot list it."""
    for folder in folders:
        folder.chmod(0o711)
