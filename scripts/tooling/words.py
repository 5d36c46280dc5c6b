"""Writes the `index.ts` of each folder of words.

Importing that file loads the folder's translations, and makes its English keys known to the type
checker. So a feature's words arrive with the feature, and its code can use no other feature's keys.
"""

from pathlib import Path

INDEX = """\
// Written by scripts/generate.py, from the template in scripts/tooling/words.py.
import {{ addWords }} from "{text_module}";
import type english from "./en.json";

declare module "{text_module}" {{
  interface Words extends Keys<typeof english> {{}}
}}

addWords(import.meta.glob("./*.json", {{ eager: true, import: "default" }}));
"""

# For each kind of folder below web/src, the import path from there to text/text.ts.
FOLDERS = {
    "features/*/words": "../../../text/text",
    "text/beyond-home": "../text",
    "text/blocks": "../text",
}


def word_indexes(source: Path) -> dict[Path, str]:
    """Return the path and text of an `index.ts` for each folder of words below `source`."""
    return {
        english.with_name("index.ts"): INDEX.format(text_module=text_module)
        for pattern, text_module in FOLDERS.items()
        for english in source.glob(f"{pattern}/en.json")
    }


def remove_unused_indexes(source: Path) -> None:
    """Delete each `index.ts` whose words are gone. Git leaves it behind, since it is ignored."""
    for index in list(source.glob("features/*/words/index.ts")):
        if not index.with_name("en.json").exists():
            index.unlink()
