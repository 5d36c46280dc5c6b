import os
import shutil
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

import ubongo

SERVE = [sys.executable, "-S", "-m", "ubongo", "serve", "--no-open", "--port"]


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    shutil.copytree(Path(ubongo.__file__).parent, tmp_path / "py_core" / "ubongo")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "py_core"))
    return tmp_path


@pytest.fixture
def built(checkout):
    (checkout / "dist" / "site").mkdir(parents=True)
    (checkout / "dist" / "site" / "index.html").write_text("the game")


def refusal(port):
    done = subprocess.run([*SERVE, port], capture_output=True, text=True, check=False, timeout=300)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGINT to send")
@pytest.mark.usefixtures("built")
def test_a_checkout_serves_its_built_site_until_ctrl_c():
    # A shell's background job would otherwise pass on that it ignores Ctrl+C.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen([*SERVE, "0"], stdout=subprocess.PIPE, text=True) as server:
        signal.signal(signal.SIGINT, before)
        try:
            address = urlsplit(server.stdout.readline().split()[3])
            assert (address.hostname, address.path) == ("127.0.0.1", "/")
            connection = HTTPConnection(address.netloc, timeout=300)
            connection.request("GET", "/")
            assert connection.getresponse().read() == b"the game"
            server.send_signal(signal.SIGINT)
            assert server.wait(timeout=300) == 0
        finally:
            server.kill()


@pytest.mark.usefixtures("checkout")
def test_an_unbuilt_checkout_says_how_to_build():
    assert "python scripts/build.py" in refusal("0")


@pytest.mark.usefixtures("built")
def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert refusal(port) == f"ubongo: Port {port} is in use. Choose another with --port.\n"


@pytest.mark.usefixtures("built")
@pytest.mark.parametrize("port", ["-1", "65536", "eighty"])
def test_a_bad_port_is_named(port):
    assert port in refusal(port)
