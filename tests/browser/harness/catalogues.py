"""The page's text catalogues, by language."""

import json

from tooling import WEB

CATALOGUES = {
    path.stem: json.loads(path.read_text(encoding="utf-8"))
    for path in sorted((WEB / "src" / "text" / "languages").glob("*.json"))
}
