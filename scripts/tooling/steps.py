"""Runs other programs, and remembers which work is already done."""

import hashlib
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from . import CACHE, ROOT

Word = str | Path  # of a command line


class StepFailed(Exception):
    """A failure whose message tells the user what is missing or what went wrong."""


def run_script(main: Callable[[], int]) -> NoReturn:
    """Exit with the status that `main` returns. A StepFailed is shown without a traceback."""
    try:
        sys.exit(main())
    except StepFailed as failure:
        sys.exit(str(failure))
    except KeyboardInterrupt:
        sys.exit(130)


def say(text: str) -> None:
    """Print a line at once, so that it comes before the output of any program started next."""
    print(text, flush=True)


def run(purpose: str, *command: Word, cwd: Path = ROOT, env: Mapping[str, str] = {}) -> str:
    """Run a program quietly and return its output.

    If the program fails, raise StepFailed with its output and "Could not `purpose`".
    """
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env={**os.environ, **env},
            stdin=subprocess.DEVNULL,  # a question would never be seen
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    except OSError as error:
        raise StepFailed(f"Could not {purpose}: {error}") from error
    if done.returncode:
        raise StepFailed(f"{done.stdout}{done.stderr}\nCould not {purpose}; the cause is above.")
    return done.stdout


def fingerprint(*parts: Word) -> str:
    """Return a short hash of some texts and of the contents of some files."""
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part.read_bytes() if isinstance(part, Path) else part.encode())
        digest.update(b"\0")
    return digest.hexdigest()[:16]


def fingerprint_of_files(roots: list[Path], below: Path = ROOT) -> str:
    """Return a hash of the names and contents of these files and of the files in these folders.

    Names count from the folder `below`, so a copy of that folder has the same hash.
    """
    paths = sorted(path for root in roots for path in (root, *root.rglob("*")))
    files = [path for path in paths if path.is_file() and "__pycache__" not in path.parts]
    return fingerprint(*(os.path.relpath(file, below) for file in files), *files)


def is_stamped(stamp: Path, value: str) -> bool:
    """Return whether the file `stamp` exists and holds `value`."""
    return stamp.exists() and stamp.read_text() == value


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Yield a temporary folder inside the cache, from where a file can be moved in one step."""
    CACHE.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        yield Path(folder)


@contextmanager
def one_at_a_time(name: str) -> Iterator[None]:
    """Wait until no other process is inside a block with this name. On Windows, nothing waits."""
    CACHE.mkdir(exist_ok=True)
    with (CACHE / f"{name}.lock").open("w") as lock:
        if sys.platform != "win32":
            import fcntl  # noqa: PLC0415 (Windows has no such module)

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """Return the path of a file in the cache, after calling `make(path)` if the file is absent.

    The file appears only when it is complete, so builds can run side by side.
    """
    path = CACHE / name
    if not path.exists():
        with scratch_folder() as scratch:
            make(scratch / name)
            (scratch / name).replace(path)
    return path
