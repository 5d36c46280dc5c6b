"""What publishing to GitHub Pages relies on. actionlint checks the workflow's syntax."""

import pytest
import yaml

from tooling import ROOT, SITE

WORKFLOWS = ROOT / ".github" / "workflows"
WORKFLOW = yaml.safe_load((WORKFLOWS / "checks.yml").read_text(encoding="utf-8"))
CHECK, PUBLISH = WORKFLOW["jobs"]["check"], WORKFLOW["jobs"]["publish"]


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
    assert check["run"] == "python scripts/check.py"
    assert upload["uses"] == "actions/upload-pages-artifact@v5"
    assert ROOT / upload["with"]["path"] == SITE


def test_the_runner_lets_the_device_tests_have_their_network():
    *_, allow, _, _ = CHECK["steps"]
    assert "apparmor_restrict_unprivileged_userns=0" in allow["run"]


def test_only_the_job_that_runs_none_of_our_code_may_write():
    assert CHECK.get("permissions", WORKFLOW["permissions"]) == {"contents": "read"}
    assert PUBLISH["permissions"] == {"contents": "read", "pages": "write", "id-token": "write"}
    actions = [step["uses"] for step in PUBLISH["steps"]]
    assert actions == ["actions/configure-pages@v6", "actions/deploy-pages@v5"]


@pytest.mark.builds
def test_the_site_has_no_dotfile_for_the_upload_to_drop(site):
    assert (site / "index.html").is_file()
    assert list(site.rglob(".*")) == []
