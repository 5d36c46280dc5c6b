"""Runs tsc on a part of the page, or on a changed copy of it."""

import json
import os
import subprocess
from pathlib import Path

from tooling import WEB
from tooling.environment import NODE_MODULES, node_tool


def type_errors(folder: Path, *files: Path) -> str:
    """Return the errors that tsc finds in these files and their imports, or "" if there are none.

    Only the words that those files import are known. `folder` receives a tsconfig.json.
    """
    options = {
        "typeRoots": [str(NODE_MODULES), str(NODE_MODULES / "@types")],
        "paths": {"*": [str(NODE_MODULES / "*")]},
        "noErrorTruncation": True,
    }
    checked = [str(file) for file in (*files, *WEB.glob("tools/*.d.ts"))]
    config = {"extends": str(WEB / "tsconfig.json"), "include": [], "files": checked}
    (folder / "tsconfig.json").write_text(json.dumps({**config, "compilerOptions": options}))
    # One thread, and no collecting of garbage in so short a run, halve tsc's work.
    command, env = [node_tool("tsc"), "--singleThreaded"], os.environ | {"GOGC": "off"}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, check=False)
    return done.stdout if done.returncode else ""
