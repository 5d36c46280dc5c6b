import io
import sys

import pytest

from ubongo.cli.main import main


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs the command with `text` as its input, and gives its status, output and errors."""

    def run(*arguments, text=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return main(arguments), *capsys.readouterr()

    return run
