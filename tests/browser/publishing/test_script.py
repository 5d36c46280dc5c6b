"""Runs scripts/publish.py. Of the browser tests it runs only test_smoke.py, so never this file."""

import os
import shutil
import subprocess
import sys

import pytest

import publish
from tooling import ROOT

ADDRESS = "https://owner.example/ubongo"
ON_A_RUNNER = {"CI": "true", "GITHUB_ACTIONS": "true", "VITE_SITE_URL": ADDRESS}


def test_the_script_runs_the_smoke_test_on_the_site(site, tmp_path, monkeypatch, capfd):
    """Leave out what check.py has already done: the build, and the checks without a browser."""
    out = tmp_path / "site"
    for name, value in (ON_A_RUNNER | {"UBONGO_SITE": "another site"}).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("sys.argv", ["publish.py", "--smoke-only", "--out", str(out)])
    monkeypatch.setattr(publish, "build_site", lambda folder: shutil.copytree(site, folder))
    assert publish.main() == 0
    assert "== smoke test passed" in capfd.readouterr().out


@pytest.mark.wide
def test_the_whole_script_leaves_a_site_that_passed_the_smoke_test(tmp_path):
    command = [sys.executable, ROOT / "scripts" / "publish.py", "--out", tmp_path]
    done = subprocess.run(
        command, env=os.environ | ON_A_RUNNER, capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "== smoke test passed" in done.stdout
    assert ADDRESS in (tmp_path / "index.html").read_text(encoding="utf-8")
