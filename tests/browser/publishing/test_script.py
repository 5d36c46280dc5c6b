"""Runs scripts/publish.py. Of the browser tests it runs only test_smoke.py, so never this file."""

import shutil

import pytest

import publish
from tooling.checks import web_checks

ADDRESS = "https://owner.example/ubongo"
ON_A_RUNNER = {"CI": "true", "GITHUB_ACTIONS": "true", "VITE_SITE_URL": ADDRESS}


@pytest.fixture(autouse=True)
def _on_a_runner(monkeypatch):
    for name, value in (ON_A_RUNNER | {"UBONGO_SITE": "another site"}).items():
        monkeypatch.setenv(name, value)


def test_the_script_runs_the_smoke_test_on_the_site(site, tmp_path, monkeypatch, capfd):
    """Leave out what check.py has already done: the build, and the checks without a browser."""
    out = tmp_path / "site"
    monkeypatch.setattr("sys.argv", ["publish.py", "--smoke-only", "--out", str(out)])
    monkeypatch.setattr(publish, "build_site", lambda folder: shutil.copytree(site, folder))
    assert publish.main() == 0
    assert "== smoke test passed" in capfd.readouterr().out


@pytest.mark.wide
def test_the_whole_script_leaves_a_site_that_passed_the_smoke_test(tmp_path, monkeypatch, capfd):
    """Leave out the engine's tests and Vitest, which check.py runs too and which use no site."""
    without_vitest = [check for check in web_checks() if check.name != "Vitest"]
    monkeypatch.setattr(publish, "web_checks", lambda: without_vitest)
    monkeypatch.setenv("PYTEST_ADDOPTS", "--ignore=tests/engine")
    monkeypatch.setattr("sys.argv", ["publish.py", "--out", str(tmp_path)])
    assert publish.main() == 0
    assert "== smoke test passed" in capfd.readouterr().out
    assert ADDRESS in (tmp_path / "index.html").read_text(encoding="utf-8")
