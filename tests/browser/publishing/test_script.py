"""Runs scripts/publish.py. Of the browser tests it runs only test_smoke.py, so never this file."""

import os
import subprocess
import sys

from tooling import ROOT

ADDRESS = "https://owner.example/ubongo"


def test_the_script_leaves_a_site_that_passed_the_smoke_test(tmp_path, is_wide):
    # The default run leaves out the checks without a browser, which check.py runs by itself.
    options = [] if is_wide else ["--smoke-only"]
    command = [sys.executable, ROOT / "scripts" / "publish.py", "--out", tmp_path, *options]
    runner = {"CI": "true", "GITHUB_ACTIONS": "true", "VITE_SITE_URL": ADDRESS}
    done = subprocess.run(
        command, env=os.environ | runner, capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "== smoke test passed" in done.stdout
    assert ADDRESS in (tmp_path / "index.html").read_text(encoding="utf-8")
