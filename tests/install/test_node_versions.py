"""The check of Node's version agrees with the tools that it stands in front of."""

import json

import pytest

from tooling import WEB, environment
from tooling.node_versions import satisfies
from tooling.steps import StepFailed


@pytest.mark.parametrize("version", ["v20.19.0", "v20.20.2", "v22.12.0", "v24.0.0", "v25.1.0"])
def test_accepted(version):
    assert satisfies(version)


@pytest.mark.parametrize("version", ["v18.20.8", "v20.18.3", "v21.7.3", "v22.11.0", "v23.11.0"])
def test_refused_with_the_versions_to_choose_from(monkeypatch, version):
    monkeypatch.setattr(environment, "run", lambda *_: f"{version}\n")
    choice = "20.19 or a later 20, 22.12 or a later 22, or 24.0 or newer"
    with pytest.raises(StepFailed, match=f"This is Node {version}. Install Node {choice}."):
        environment.set_up_node()


def test_it_accepts_exactly_what_both_vite_and_vitest_do():
    packages = json.loads((WEB / "package-lock.json").read_text(encoding="utf-8"))["packages"]
    theirs = [packages[f"node_modules/{name}"]["engines"]["node"] for name in ("vite", "vitest")]
    for version in (f"{major}.{minor}.0" for major in range(16, 40) for minor in range(30)):
        assert satisfies(version) == all(satisfies(version, each) for each in theirs), version
