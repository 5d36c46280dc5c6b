"""Builds the site: the page by Vite, with Python's runtime beside it."""

import json
import sys
from pathlib import Path

from . import CACHE, PY_CORE, ROOT, SITE, WEB
from .environment import NODE_MODULES, node_tool, set_up_node, set_up_python
from .licences import write_licences
from .runtime import runtime_files
from .steps import (
    StepFailed,
    fingerprint,
    fingerprint_of_files,
    is_stamped,
    one_at_a_time,
    run,
    say,
    scratch_folder,
)


def generate_typescript(page: Path = WEB, engine: Path = PY_CORE) -> None:
    """Write the types and constants that the page takes from the engine."""
    script = ROOT / "scripts" / "generate.py"
    run(
        "generate the page's TypeScript", sys.executable, script, "--engine", engine, "--page", page
    )


def build_site(out: Path = SITE, page: Path = WEB, engine: Path = PY_CORE) -> Path:
    """Build the index.html in `page` with the package in `engine`, replacing a site in `out`."""
    out = out.resolve()
    if not _is_replaceable(out):
        raise StepFailed(f"{out} holds something other than a built site. Choose another folder.")
    set_up_node()
    set_up_python("build")
    if (page / "src" / "engine").is_dir():
        generate_typescript(page, engine)
    with scratch_folder() as scratch:
        parts = {
            "UBONGO_RUNTIME": json.dumps(runtime_files(scratch, engine), default=str),
            "UBONGO_LICENCES": str(write_licences(scratch)),
        }
        options = ["--config", str(WEB / "vite.config.ts"), "--outDir", str(out)]
        # Vite refuses to build a page while another process is building the same page.
        with one_at_a_time(f"vite-{fingerprint(str(page.resolve()))}"):
            run("build the page", node_tool("vite"), "build", page, *options, cwd=WEB, env=parts)
    return out


def current_site() -> Path:
    """Return dist/site, after building it if any source has changed since the last build."""
    generate_typescript()
    stamp = CACHE / "site.stamp"
    sources = _sources_fingerprint()
    # The stamp covers every built file, so that it fits nothing that a failed build leaves.
    if not is_stamped(stamp, sources + fingerprint_of_files([SITE])):
        say("Building the game ...")
        build_site()
        stamp.write_text(sources + fingerprint_of_files([SITE]))
    return SITE


def _is_replaceable(out: Path) -> bool:
    """Return whether a build may empty this folder: it is absent, empty, or holds a built site."""
    if not out.exists() or out == SITE:
        return True
    return out.is_dir() and (not any(out.iterdir()) or any(out.glob("runtime/*/ubongo-*.whl")))


def _sources_fingerprint() -> str:
    """Return a hash of every file that the site is built from."""
    roots = [PY_CORE, ROOT / "scripts" / "tooling", ROOT / "pyproject.toml"]
    roots += [path for path in WEB.iterdir() if path not in (NODE_MODULES, WEB / "tests")]
    return fingerprint_of_files([*roots, ROOT / "LICENSE"])
