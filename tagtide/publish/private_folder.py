"""Temporary folders that need no clean-up, even after `kill -9`."""

import fcntl
import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tagtide.errors import TagtideError


@contextmanager
def private_folder(output: Path, purpose: str, *, wait: bool) -> Iterator[Path]:
    """An empty, locked folder beside `output`, removed on leaving.

    Its name is fixed, so the next build reclaims whatever a killed one left in it.
    """
    digest = hashlib.sha256(os.fsencode(output.name)).hexdigest()[:12]
    folder = output.with_name(f".tagtide-{purpose}-{digest}")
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
            held.callback(shutil.rmtree, folder, ignore_errors=True)
            files = folder / "files"
            shutil.rmtree(files, ignore_errors=True)
            files.mkdir()
            yield files
            return
