"""Write the engine's reply types out as TypeScript: `python scripts/view_types.py`."""

import importlib
import sys
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / "web" / "src" / "engine" / "view.ts"
HEADER = (
    "// biome-ignore-all format: written by scripts/view_types.py from the engine's schema.py\n"
)
PLAIN = {str: "string", int: "number", bool: "boolean", NoneType: "null"}


def typescript() -> str:
    schema = importlib.import_module("ubongo.bridge.schema")
    members = {name: value for name, value in vars(schema).items() if name[0].isupper()}
    aliases = {value: name for name, value in members.items() if get_origin(value)}
    parts = [
        f"export type {name} = {spell(value, {k: v for k, v in aliases.items() if v != name})};\n"
        for value, name in aliases.items()
    ]
    for name, value in members.items():
        if is_typeddict(value):
            lines = (
                f"  {key}{'?' * (key in value.__optional_keys__)}: {spell(kind, aliases)};\n"
                for key, kind in get_type_hints(value).items()
            )
            parts.append(f"export interface {name} {{\n{''.join(lines)}}}\n")
    return "\n".join([HEADER, *parts])


def spell(kind: Any, aliases: dict[Any, str]) -> str:
    if name := aliases.get(kind) or PLAIN.get(kind):
        return name
    origin = get_origin(kind)
    if origin is Literal:
        return " | ".join(f'"{option}"' for option in get_args(kind))
    parts = [spell(part, aliases) for part in get_args(kind)]
    if origin in (Union, UnionType):
        return " | ".join(parts)
    templates: dict[object, str] = {list: "{}[]", tuple: "[{}]", dict: "Record<{}>"}
    return templates[origin].format(", ".join(parts)) if origin else str(kind.__name__)


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT / "py_core"))
    TARGET.write_text(typescript(), encoding="utf-8", newline="\n")
