"""Hatchling's hook that puts the built site into the pip package.

The browser's wheel has a configuration of its own, without this hook: see tooling/engine_wheel.py.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SITE = "dist/site"
PLACE_IN = {"sdist": SITE, "wheel": "ubongo/cli/site"}  # where each kind of package has the site

# With pip's build isolation passed on, .venv would take pip's temporary packages for its own.
ISOLATION_VARIABLES = ("PYTHONPATH", "PIP_BUILD_TRACKER")


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Build the site unless an sdist has brought it, and add it to the package."""
        root = Path(self.root)
        if version == "editable":  # such an install serves the checkout's site, if there is one
            if shutil.which("node"):
                _build_site(root)
            return
        from_sdist = (root / "PKG-INFO").exists() and (root / SITE / "index.html").exists()
        if not from_sdist:
            _build_site(root)
        build_data["force_include"][str(root / SITE)] = PLACE_IN[self.target_name]


def _build_site(root: Path) -> None:
    """Run scripts/build.py outside pip's build isolation, and exit if it fails."""
    env = {name: value for name, value in os.environ.items() if name not in ISOLATION_VARIABLES}
    command = [sys.executable, str(root / "scripts" / "build.py")]
    if subprocess.run(command, env=env, check=False).returncode:
        sys.exit("Could not build the game's page; the cause is above. A wheel needs no building.")
