"""What scripts/publish.py runs and when it refuses. tests/browser/publishing runs it for real."""

import os

import pytest

import publish
from tooling import SITE, checks
from tooling.background import Background

WITHOUT_BROWSER = ["mypy", "ruff", "ruff format", "Biome", "tsc", "Vitest", "pytest"]


@pytest.fixture
def run_publish(monkeypatch):
    """Return a function that runs the script with stand-ins, and gives its status and checks."""

    def run(failing=None):
        ran = {}

        def passes(check):
            ran[check.name] = (check.command, os.environ["UBONGO_SITE"])
            return check.name != failing

        monkeypatch.setattr(checks, "passes", passes)
        monkeypatch.setattr(Background, "_passes", staticmethod(passes))
        return publish.main(), ran

    monkeypatch.setenv("UBONGO_SITE", "another site")
    monkeypatch.setattr("sys.argv", ["publish.py"])
    monkeypatch.setattr(publish, "set_up_tools", lambda: None)
    monkeypatch.setattr(publish, "set_up_chromium", lambda: None)
    monkeypatch.setattr(publish, "build_site", lambda out: out)
    return run


def test_the_only_browser_test_is_the_smoke_test_of_the_new_site(run_publish):
    status, ran = run_publish()
    assert status == 0
    assert set(ran) == {*WITHOUT_BROWSER, "smoke test"}
    assert "--ignore=tests/browser" in ran["pytest"][0]
    assert ran["smoke test"] == ([*checks.PYTEST, checks.SMOKE_TEST], str(SITE))


@pytest.mark.parametrize("name", [*WITHOUT_BROWSER, "smoke test"])
def test_any_failed_check_holds_the_site_back(run_publish, name, capsys):
    status, _ = run_publish(failing=name)
    assert status == 1
    assert capsys.readouterr().out == f"\nFailed: {name}\n"
