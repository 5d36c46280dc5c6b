"""The page's text catalogues, by language, with the words of every feature."""

import json

from tooling import WEB

CATALOGUES: dict[str, dict[str, object]] = {}
for path in sorted((WEB / "src").rglob("*.json")):
    CATALOGUES.setdefault(path.stem, {}).update(json.loads(path.read_text(encoding="utf-8")))
