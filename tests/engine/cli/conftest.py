import io
import sys
from itertools import count

import pytest

from ubongo.cli import solve
from ubongo.cli.main import main
from ubongo.cli.stopwatch import Stopwatch


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs the command with `text` as its input, and gives its status, output and errors.

    A search's clock moves by `tick` seconds each time it is read, however slow the machine is.
    """

    def run(*arguments, text="", tick=0):
        clock = count(step=tick).__next__
        monkeypatch.setattr(solve, "Stopwatch", lambda limit: Stopwatch(limit, clock))
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return main(arguments), *capsys.readouterr()

    return run
