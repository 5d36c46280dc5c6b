"""The engine's own tests, on an interpreter that is restored from a snapshot."""

import gzip
import io
import zipfile

import pytest

from harness.server import PagesServer
from harness.snapshots import make_snapshot
from tooling import ROOT
from tooling.programs import CHROMIUM_FLAGS, leanest_chromium
from tooling.pyodide_pytest import pytest_for_pyodide
from tooling.runtime import PYODIDE

# The command line is not in the browser's wheel.
WHOLE = sorted(
    {path.parent.name for path in ROOT.glob("tests/engine/*/test_*.py")} - {"cli"},
)
QUICK = ["storage/test_saves.py", "bridge/test_entry.py"]

RESTORE = """async ([glue, loader, program, options]) => {
  for (const name of ["Suspending", "promising"]) delete WebAssembly[name];
  const bytes = async (name) => (await fetch(`../${name}`)).bytes();
  await import(`../${glue}`);
  const pyodide = await (await import(`../${loader}`)).loadPyodide({
    indexURL: new URL("..", location).href,
    _loadSnapshot: bytes("memory"),
  });
  for (const name of ["tools", "project"]) pyodide.FS.writeFile(`/${name}.zip`, await bytes(name));
  return pyodide.runPython(program)(...options).toJs();
}"""
PYTEST = """
import contextlib, io, os, sys, zipfile
from importlib.machinery import PathFinder

class RestOfTheLibrary:
    def find_spec(name, path, target=None):
        return PathFinder.find_spec(name, ["/".join(["/tools/library", *name.split(".")[:-1]])])

def run(*options):
    assert "ubongo.bridge.entry" in sys.modules
    for name in ("tools", "project"):
        zipfile.ZipFile(f"/{name}.zip").extractall(f"/{name}")
    sys.path.append("/tools")
    sys.meta_path.append(RestOfTheLibrary)
    os.chdir("/project")
    import pytest
    with contextlib.redirect_stdout(io.StringIO()) as report:
        return int(pytest.main(list(options))), report.getvalue()

run
"""


@pytest.fixture(scope="module")
def browser(browser_type):
    """Start a browser that optimises WebAssembly, which makes a long run three times as fast."""
    with browser_type.launch(executable_path=leanest_chromium(), args=CHROMIUM_FLAGS) as running:
        yield running


@pytest.fixture(scope="module")
def snapshot(browser, site):
    with PagesServer(site) as server, browser.new_page() as page:
        return make_snapshot(page, server)


def packed_tests():
    """Return a zip of the tests and their helpers. The engine itself is in the snapshot."""
    files = [ROOT / "pyproject.toml", *ROOT.glob("tests/*.py"), *ROOT.glob("tests/engine/**/*.py")]
    files += [*ROOT.glob("tests/fixtures/*.*")]
    files += ROOT.glob("scripts/**/*.py")
    with io.BytesIO() as packed:
        with zipfile.ZipFile(packed, "w") as archive:
            for file in files:
                archive.write(file, file.relative_to(ROOT))
        return packed.getvalue()


@pytest.mark.parametrize(
    "chosen",
    [
        pytest.param(QUICK, id="quick"),
        *(pytest.param([name], id=name, marks=pytest.mark.wide) for name in WHOLE),
    ],
)
def test_the_engines_tests_pass_on_a_restored_interpreter(snapshot, site, server, page, chosen):
    def built(pattern):
        return next(site.glob(pattern))

    server.extras = {
        "memory": snapshot,
        "pyodide.asm.wasm": built("runtime/*/*.wasm").read_bytes(),
        "python_stdlib.zip": gzip.decompress(built("runtime/*/stdlib-*").read_bytes()),
        "tools": pytest_for_pyodide().read_bytes(),
        "project": packed_tests(),
        "pyodide-lock.json": (PYODIDE / "pyodide-lock.json").read_bytes(),
    }
    options = ["-q", "--capture=sys", "-p", "no:cacheprovider", "-p", "no:faulthandler"]
    options += ["-m", "not checkout", *(f"tests/engine/{name}" for name in chosen)]
    scripts = [built(f"runtime/*/pyodide.{end}").relative_to(site) for end in ("asm.js", "mjs")]
    page.goto(f"{server.url}assets/{built('assets/worker-*.js').name}")  # it has no policy
    status, report = page.evaluate(
        RESTORE, [*(each.as_posix() for each in scripts), PYTEST, options]
    )
    print(report)
    assert status == 0
