"""The queue in which check.py runs the checks that need no browser."""

import socket
import sys

from tooling.background import Background
from tooling.checks import Check

# Connects to the test, and ends when the test closes the connection.
WAIT_FOR_THE_TEST = """import socket
connection = socket.create_connection(("127.0.0.1", {port}))
connection.recv(1)"""


def python(name, code):
    return Check(name, [sys.executable, "-c", code])


def test_each_check_has_its_verdict_and_its_output(capsys):
    with Background() as background:
        background.start([python("good", "print('fine')")])
        background.start([python("bad", "raise SystemExit('broken')")])
        assert background.verdicts() == {"good": True, "bad": False}
    printed = capsys.readouterr().out
    assert "== good\nfine\n== good passed" in printed
    assert "== bad\nbroken\n== bad FAILED" in printed


def test_leaving_the_block_ends_a_running_check():
    with socket.create_server(("127.0.0.1", 0)) as server, Background() as background:
        code = WAIT_FOR_THE_TEST.format(port=server.getsockname()[1])
        background.start([python("endless", code)])
        connection, _ = server.accept()
    with connection:
        assert background.verdicts() == {"endless": False}
