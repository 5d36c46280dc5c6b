"""What the scripts share. Importing it checks Python's version and puts the engine on the path."""

import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (an older Python must get this far)
    sys.exit(f"Python 3.11 or newer is needed, and this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parents[2]
PY_CORE = ROOT / "py_core"
WEB = ROOT / "web"
CACHE = ROOT / "build"
SITE = ROOT / "dist" / "site"

if str(PY_CORE) not in sys.path:
    sys.path.append(str(PY_CORE))
