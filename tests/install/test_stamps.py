"""Work that failed, or was undone, is done again. The installers here are stand-ins."""

import shutil

import pytest

from tooling import WEB, environment, site
from tooling.environment import node_tool, set_up_node, set_up_python
from tooling.steps import StepFailed


class Computer:
    """Stands in for `run`. `failing` and `idle` name the steps that fail and that do nothing."""

    def __init__(self):
        self.failing = self.idle = "nothing"
        self.installs = 0
        self.in_venv = set()

    def run(self, purpose, *command, **_options):
        lacks_python = purpose == "list .venv" and not environment.PYTHON.exists()
        if purpose.startswith(self.failing) or lacks_python:
            raise StepFailed(purpose)
        self.installs += purpose.startswith("install")
        if purpose.startswith(self.idle):
            return ""
        if purpose.startswith("create .venv"):
            self.in_venv.clear()
            touch(environment.PYTHON, environment.VENV_PROGRAMS / f"pip{environment.PYTHON.suffix}")
        elif purpose == "install the Python tools":
            self.in_venv |= set(command[command.index("install") + 1 :])
        elif purpose == "install the web tools":
            names = map(environment.node_packages, ("dependencies", "devDependencies"))
            touch(*(environment.NODE_MODULES / n / "package.json" for ns in names for n in ns))
            touch(*map(node_tool, environment.NODE_TOOLS))
        return {"start Node": "v22.12.0", "list .venv": "\n".join(self.in_venv)}.get(purpose, "")


def touch(*paths):
    for path in paths:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o755)


@pytest.fixture
def computer(monkeypatch, tmp_path):
    for name in ("VENV", "VENV_PROGRAMS", "PYTHON", "WEB", "NODE_MODULES"):
        inside = getattr(environment, name).relative_to(environment.ROOT)
        monkeypatch.setattr(environment, name, tmp_path / inside)
    environment.WEB.mkdir()
    for name in ("package.json", "package-lock.json"):
        shutil.copy(WEB / name, environment.WEB)
    computer = Computer()
    monkeypatch.setattr(environment, "run", computer.run)
    return computer


def stamps(folder):
    return sorted(path.name for path in folder.rglob("*.stamp"))


def test_what_is_installed_is_not_installed_again(computer):
    for _ in range(2):
        set_up_node()
        set_up_python("build")
        set_up_python("dev")
    assert computer.installs == 3


def test_a_group_that_another_includes_is_not_installed_again(computer):
    set_up_python("dev")
    set_up_python("build")
    assert computer.installs == 1


def test_a_failed_pip_takes_every_groups_stamp_with_it(computer, tmp_path):
    set_up_python("build")
    computer.failing = "install"
    with pytest.raises(StepFailed):
        set_up_python("dev")
    assert stamps(tmp_path) == []


def test_a_failed_npm_takes_the_old_stamp_with_it(computer, tmp_path):
    set_up_node()
    (environment.WEB / "package-lock.json").write_text("{}")
    computer.failing = "install"
    with pytest.raises(StepFailed):
        set_up_node()
    assert stamps(tmp_path) == []


@pytest.mark.parametrize(
    ("set_up", "lack"), [(set_up_node, "lit-html"), (lambda: set_up_python("build"), "hatchling")]
)
def test_an_installer_that_ends_well_but_installs_nothing_fails(computer, tmp_path, set_up, lack):
    computer.idle = "install"
    with pytest.raises(StepFailed, match=f"lacks .*{lack}"):
        set_up()
    assert stamps(tmp_path) == []


@pytest.mark.parametrize("step", ["load Vite", "start biome", "start tsc"])
def test_a_tool_without_its_native_part_fails(computer, tmp_path, step):
    computer.failing = step
    with pytest.raises(StepFailed, match=step):
        set_up_node()
    assert stamps(tmp_path) == []


def test_a_new_venv_keeps_no_stamp_of_the_old_one(computer, tmp_path):
    set_up_python("dev")
    environment.PYTHON.unlink()
    set_up_python("build")
    assert (stamps(tmp_path), computer.installs) == (["build.stamp"], 2)


def test_tools_that_vanish_under_their_stamp_come_back(computer):
    set_up_node()
    set_up_python("build")
    node_tool("vite").unlink()
    computer.in_venv.clear()
    set_up_node()
    set_up_python("build")
    assert computer.installs == 4


def test_a_site_that_lost_a_file_is_built_again(monkeypatch, tmp_path):
    files = [tmp_path / "site" / name for name in ("index.html", "sw.js")]
    builds = []
    monkeypatch.setattr(site, "CACHE", tmp_path)
    monkeypatch.setattr(site, "SITE", tmp_path / "site")
    monkeypatch.setattr(site, "generate_typescript", lambda: None)
    monkeypatch.setattr(site, "build_site", lambda: builds.append(touch(*files)))
    site.current_site()
    site.current_site()
    assert len(builds) == 1
    files[1].unlink()
    site.current_site()
    assert len(builds) == 2
