"""Real installs of a copy of the working tree, each into an empty environment."""

import io
import os
import shutil
import subprocess
import venv
import zipfile
from urllib.request import ProxyHandler, build_opener

import pytest

from tooling import CACHE, ROOT
from tooling.environment import NODE_MODULES, PIP, PYTHON, set_up_node
from tooling.steps import run

pytestmark = [
    pytest.mark.builds,
    pytest.mark.skipif(not (ROOT / ".git").exists(), reason="git lists what to copy"),
]

NO_PROGRAMS = {"PATH": ""}
VITE_TEMPORARIES = shutil.ignore_patterns(".vite*")  # of the checks that run meanwhile
fetch = build_opener(ProxyHandler({})).open


@pytest.fixture(autouse=True)
def _outside_the_checkout(monkeypatch):
    for name in [name for name in os.environ if name.startswith(("PYTHONPATH", "GIT_"))]:
        monkeypatch.delenv(name)


def copy_source(copy):
    """What a commit of the whole working tree would hold."""
    listed = run("list the files", "git", "ls-files", "-z", "-co", "--exclude-standard")
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    return copy


@pytest.fixture
def source(tmp_path):
    return copy_source(tmp_path / "source")


@pytest.fixture(scope="module")
def source_with_tools(tmp_path_factory):
    """Shared, so that only one build has to make a .venv."""
    source = copy_source(tmp_path_factory.mktemp("source"))
    lend_tools(source)
    return source


@pytest.fixture
def home(tmp_path):
    venv.create(tmp_path / "home", symlinks=os.name != "nt")
    return tmp_path / "home"


def install(home, *what, env=None):
    run(
        "install", *PIP, "--python", home, "install", "--no-compile", *what, cwd=home, env=env or {}
    )


def command_in(home):
    return home / PYTHON.parent.name / "ubongo"


def hatchling(folder, target):
    return [PYTHON, "-m", "hatchling", "build", "--target", target, "--directory", folder]


def lend_tools(source):
    """Saves downloading them again. The install from git starts with nothing."""
    set_up_node()
    # Where npm made links, they stay links. On Windows it makes none.
    copy = source / NODE_MODULES.relative_to(ROOT)
    shutil.copytree(NODE_MODULES, copy, symlinks=True, ignore=VITE_TEMPORARIES)
    (source / CACHE.name).mkdir()
    for file in [*CACHE.glob("*.bin"), *CACHE.glob("*.whl")]:
        shutil.copy(file, source / CACHE.name)


def assert_serves_the_game(home):
    site = next(home.glob("**/ubongo/cli/site"))
    files = [path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()]
    command = [command_in(home), "serve", "--port", "0", "--no-open"]
    env = {**os.environ, **NO_PROGRAMS}
    with subprocess.Popen(command, cwd=home, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[3]
            assert address.startswith("http://127.0.0.1:")
            served = {name: fetch(address + name, timeout=300).read() for name in ["", *files]}
        finally:
            server.terminate()

    assert served[""] == served["index.html"]
    assert any(name.endswith(".js") and name.encode() in served[""] for name in files)
    assert b"Mozilla Public License Version 2.0" in served["licences.txt"]
    assert any(body.startswith(b"\0asm") for body in served.values())
    (engine,) = (body for name, body in served.items() if name.endswith(".whl"))
    names = zipfile.ZipFile(io.BytesIO(engine)).namelist()
    assert "ubongo/bridge/entry.py" in names
    assert [name for name in names if name.startswith("ubongo/cli/")] == []


def test_pip_builds_the_site_from_source(source_with_tools, home):
    install(home, source_with_tools)
    assert_serves_the_game(home)


def test_an_sdist_and_its_wheel_need_no_node(source_with_tools, home, tmp_path):
    source = source_with_tools
    run("build the sdist", *hatchling(tmp_path, "sdist"), cwd=source)
    (sdist,) = tmp_path.glob("*.tar.gz")
    options = ["--no-build-isolation", "--no-index", "--no-cache-dir"]
    run("build the wheel", *PIP, "wheel", *options, sdist, cwd=tmp_path, env=NO_PROGRAMS)
    (wheel,) = tmp_path.glob("*.whl")
    install(home, "--no-index", wheel, env=NO_PROGRAMS)

    assert_serves_the_game(home)
    metadata = next(home.glob("**/ubongo-*.dist-info/METADATA")).read_text(encoding="utf-8")
    assert (source / "README.md").read_text(encoding="utf-8") in metadata


@pytest.mark.wide
def test_a_git_url_builds_the_site_from_nothing(source, home):
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--no-verify", "-m", "Copy"]):
        run("commit the copy", *git, *step, cwd=source)
    install(home, f"git+{source.as_uri()}")
    assert_serves_the_game(home)


def test_building_without_node_says_what_is_missing(source, tmp_path):
    env = {**os.environ, **NO_PROGRAMS}
    command = hatchling(tmp_path, "wheel")
    done = subprocess.run(command, cwd=source, env=env, capture_output=True, text=True, check=False)
    assert done.returncode != 0
    assert "Install Node 20.19 or a later 20, " in done.stderr
    assert "Traceback" not in done.stderr


def test_an_editable_install_without_node_says_how_to_build_the_site(source, home):
    install(home, "--editable", source, env=NO_PROGRAMS)
    command = [command_in(home), "serve", "--port", "0", "--no-open"]
    done = subprocess.run(command, capture_output=True, text=True, check=False, timeout=300)
    assert done.returncode == 2
    assert "python scripts/build.py" in done.stderr
