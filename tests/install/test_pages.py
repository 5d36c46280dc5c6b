"""What publishing to GitHub Pages relies on. actionlint checks the workflow's syntax."""

import os
import re
import shutil
import subprocess
from base64 import b64encode
from hashlib import sha256
from importlib.metadata import version

import pytest
import yaml
from PIL import Image

from harness.server import size_as_sent
from tooling import ROOT, SITE
from tooling.site import build_site

ADDRESS = "https://owner.example/ubongo"


def workflow(name):
    return yaml.safe_load((ROOT / ".github" / "workflows" / name).read_text(encoding="utf-8"))


PUBLISH, CHECKS = workflow("publish.yml"), workflow("checks.yml")
BUILD, DEPLOY, CHECK = PUBLISH["jobs"]["build"], PUBLISH["jobs"]["deploy"], CHECKS["jobs"]["check"]


def commands(job):
    return [line for step in job["steps"] for line in step.get("run", "").splitlines()]


def test_only_main_is_published_and_only_after_its_build():
    triggers = PUBLISH[True]  # YAML reads the key `on` as true
    assert triggers == {"push": {"branches": ["main"]}, "workflow_dispatch": None}
    assert BUILD["if"] == "github.ref == 'refs/heads/main'"
    assert DEPLOY["needs"] == "build"


def test_publishing_runs_one_script_which_the_readme_names():
    assert commands(BUILD) == ["python scripts/publish.py"]
    assert "python scripts/publish.py" in (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_full_checks_do_not_hold_the_site_back():
    assert commands(CHECK)[-1] == "python scripts/check.py --all"
    assert list(PUBLISH["jobs"]) == ["build", "deploy"]
    assert "needs" not in BUILD
    assert PUBLISH["concurrency"] != CHECKS["concurrency"]["group"]


def test_every_job_has_the_same_pinned_system():
    assert {job["runs-on"] for job in (BUILD, DEPLOY, CHECK)} == {"ubuntu-24.04"}


def test_the_site_that_was_checked_is_uploaded():
    upload = BUILD["steps"][-1]
    assert upload["uses"] == "actions/upload-pages-artifact@v5"
    assert ROOT / upload["with"]["path"] == SITE


def test_the_runner_lets_the_device_tests_have_their_network():
    assert "sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0" in commands(CHECK)


def test_the_runner_gets_the_libraries_for_our_version_of_playwright():
    assert f"python -m pip install playwright=={version('playwright')}" in commands(CHECK)


def test_only_the_job_that_runs_none_of_our_code_may_write():
    assert PUBLISH["permissions"] == CHECKS["permissions"] == {"contents": "read"}
    assert "permissions" not in CHECK
    assert BUILD["permissions"] == {"contents": "read", "pages": "read"}
    assert DEPLOY["permissions"] == {"pages": "write", "id-token": "write"}
    assert [step.get("uses") or step["run"] for step in DEPLOY["steps"]] == [
        "actions/deploy-pages@v5",
        'echo "Play at $ADDRESS" | tee -a "$GITHUB_STEP_SUMMARY"',
    ]


@pytest.mark.skipif(os.name == "nt" or not shutil.which("bash"), reason="needs the runner's shell")
def test_the_summary_says_where_to_play(tmp_path):
    deploy, say = DEPLOY["steps"]
    assert say["env"] == {"ADDRESS": "${{ steps." + deploy["id"] + ".outputs.page_url }}"}
    summary = tmp_path / "summary"
    given = {"ADDRESS": f"{ADDRESS}/", "GITHUB_STEP_SUMMARY": str(summary)}
    log = subprocess.check_output(["bash", "-ec", say["run"]], env=os.environ | given, text=True)
    assert log == summary.read_text() == f"Play at {ADDRESS}/\n"


def test_the_build_is_told_the_address():
    ask, *_, script, _ = BUILD["steps"]
    assert (ask["id"], ask["uses"]) == ("pages", "actions/configure-pages@v6")
    assert script["env"] == {"VITE_SITE_URL": "${{ steps.pages.outputs.base_url }}"}


def preview_of(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    return dict(re.findall(r'property="og:([\w:]+)"\s+content="([^"]+)"', page))


@pytest.mark.builds
def test_a_link_has_a_preview_whose_picture_no_player_downloads(site):
    preview = preview_of(site)
    assert {"title", "description", "image:alt"} <= set(preview)
    assert preview["image"] == f"{os.environ.get('VITE_SITE_URL') or '.'}/preview.png"
    with Image.open(site / "preview.png") as picture:
        assert picture.width / picture.height == pytest.approx(1.91, abs=0.01)
    assert '"preview.png"' not in (site / "sw.js").read_text(encoding="utf-8")


@pytest.mark.builds
def test_the_address_is_only_in_the_preview_and_the_offline_copy_accepts_it(tmp_path, monkeypatch):
    monkeypatch.setenv("VITE_SITE_URL", ADDRESS)
    site = build_site(tmp_path)
    assert preview_of(site)["image"] == f"{ADDRESS}/preview.png"
    files = [path.read_bytes() for path in site.rglob("*") if path.is_file()]
    assert sum(file.count(ADDRESS.encode()) for file in files) == 1
    page_hash = b64encode(sha256((site / "index.html").read_bytes()).digest())
    assert page_hash in (site / "sw.js").read_bytes()


@pytest.mark.builds
def test_the_site_has_no_dotfile_for_the_upload_to_drop(site):
    assert (site / "index.html").is_file()
    assert list(site.rglob(".*")) == []


@pytest.mark.builds
def test_a_first_visit_with_the_offline_copy_is_at_most_five_megabytes(site):
    # The offline copy fetches every file but the picture for link previews, and each only once.
    files = [path for path in site.rglob("*") if path.is_file() and path.name != "preview.png"]
    assert 1_000_000 < sum(map(size_as_sent, files)) <= 5_000_000
