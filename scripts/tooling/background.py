"""Runs checks in the background, if need be in the CPU time that other programs leave idle.

Linux shares the CPU equally between sessions, and `nice` counts only within a session. Each browser
starts a session of its own. So each background check does the same, and we set the priority of
that session.
"""

import os
import signal
import subprocess
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Self

from .checks import Check, Verdicts, verdict_line
from .steps import say

CHECKS_AT_ONCE = 3


class Background:
    """A queue of checks that run in the background, until the `with` block ends."""

    def __init__(self, niceness: int = 0) -> None:
        self._niceness = niceness
        self._pool = ThreadPoolExecutor(CHECKS_AT_ONCE)
        self._pending: dict[str, Future[bool]] = {}
        self._processes: list[subprocess.Popen[str]] = []
        self._starting = Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """End the unfinished checks, since Ctrl+C does not reach other sessions."""
        self._pool.shutdown(wait=False, cancel_futures=True)
        with self._starting:
            for process in self._processes:
                if process.poll() is None:
                    _end(process)
        self._pool.shutdown()

    def start(self, checks: list[Check]) -> None:
        """Add checks to the queue."""
        self._pending |= {check.name: self._pool.submit(self._passes, check) for check in checks}

    def verdicts(self) -> Verdicts:
        """Wait for all the checks, and return their verdicts."""
        return {name: future.result() for name, future in self._pending.items()}

    def _passes(self, check: Check) -> bool:
        """Run a check, print its output in one piece, and return whether it passed."""
        began = time.monotonic()
        with self._starting:
            process = subprocess.Popen(
                check.command,
                cwd=check.folder,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                start_new_session=True,
            )
            self._processes.append(process)
        _lower_priority(process, self._niceness)
        output, _ = process.communicate()
        say(f"\n== {check.name}\n{output}{verdict_line(check, process.returncode, began)}")
        return not process.returncode


def _lower_priority(leader: subprocess.Popen[str], niceness: int) -> None:
    """Lower the priority of a session's first process and of the session, as far as we can."""
    if os.name == "nt":
        return
    with suppress(OSError):  # The check may be over already, and only Linux has this file.
        os.setpriority(os.PRIO_PROCESS, leader.pid, niceness)
        Path(f"/proc/{leader.pid}/autogroup").write_text(str(niceness))


def _end(leader: subprocess.Popen[str]) -> None:
    """End a session's first process, with the processes that it has started."""
    if os.name == "nt":
        leader.terminate()
        return
    with suppress(ProcessLookupError):
        os.killpg(leader.pid, signal.SIGTERM)
