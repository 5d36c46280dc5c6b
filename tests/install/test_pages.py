"""What publishing to GitHub Pages relies on. actionlint checks the workflow's syntax."""

import os
import re
import shutil
import subprocess
from base64 import b64encode
from hashlib import sha256

import pytest
import yaml
from PIL import Image

from tooling import ROOT, SITE
from tooling.site import build_site

WORKFLOWS = ROOT / ".github" / "workflows"
WORKFLOW = yaml.safe_load((WORKFLOWS / "checks.yml").read_text(encoding="utf-8"))
CHECK, PUBLISH = WORKFLOW["jobs"]["check"], WORKFLOW["jobs"]["publish"]
ADDRESS = "https://owner.example/ubongo"


def test_only_main_is_published_and_only_after_its_checks():
    triggers = WORKFLOW[True]  # YAML reads the key `on` as true
    assert triggers["push"] == {"branches": ["main"]}
    assert PUBLISH["if"] == "github.ref == 'refs/heads/main'"
    assert PUBLISH["needs"] == "check"


def test_the_checks_run_once():
    texts = [path.read_text(encoding="utf-8") for path in WORKFLOWS.iterdir()]
    assert "".join(texts).count("scripts/check.py") == 1


def test_the_site_that_was_checked_is_uploaded():
    first, *_, check, upload = CHECK["steps"]
    assert first["uses"] == "actions/checkout@v7"
    assert check["run"] == "python scripts/check.py --all"
    assert upload["uses"] == "actions/upload-pages-artifact@v5"
    assert ROOT / upload["with"]["path"] == SITE


def test_the_runner_lets_the_device_tests_have_their_network():
    *_, allow, _, _ = CHECK["steps"]
    assert "apparmor_restrict_unprivileged_userns=0" in allow["run"]


def test_only_the_job_that_runs_none_of_our_code_may_write():
    assert WORKFLOW["permissions"] == {"contents": "read"}
    assert CHECK["permissions"] == {"contents": "read", "pages": "read"}
    assert PUBLISH["permissions"] == {"contents": "read", "pages": "write", "id-token": "write"}
    assert [step.get("uses") or step["run"] for step in PUBLISH["steps"]] == [
        "actions/configure-pages@v6",
        "actions/deploy-pages@v5",
        'echo "Play at $ADDRESS" | tee -a "$GITHUB_STEP_SUMMARY"',
    ]


@pytest.mark.skipif(os.name == "nt" or not shutil.which("bash"), reason="needs the runner's shell")
def test_the_summary_says_where_to_play(tmp_path):
    *_, deploy, say = PUBLISH["steps"]
    assert say["env"] == {"ADDRESS": "${{ steps." + deploy["id"] + ".outputs.page_url }}"}
    summary = tmp_path / "summary"
    given = {"ADDRESS": f"{ADDRESS}/", "GITHUB_STEP_SUMMARY": str(summary)}
    log = subprocess.check_output(["bash", "-ec", say["run"]], env=os.environ | given, text=True)
    assert log == summary.read_text() == f"Play at {ADDRESS}/\n"


def test_the_build_is_told_the_address_if_there_is_one():
    *before, check, _ = CHECK["steps"]
    (ask,) = (step for step in before if step.get("id") == "pages")
    assert (ask["uses"], ask["continue-on-error"]) == ("actions/configure-pages@v6", True)
    assert check["env"] == {"VITE_SITE_URL": "${{ steps.pages.outputs.base_url }}"}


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
