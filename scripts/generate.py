"""Write out what the page takes from the engine: its types, and the catalogue of options."""

import argparse
import json
import re
import sys
from dataclasses import fields
from datetime import date
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from tooling.words import remove_unused_indexes, word_indexes

ROOT = Path(__file__).resolve().parent.parent
HEADER = "// biome-ignore-all format: written by scripts/generate.py from the engine's bridge/\n"
HEADER += "// biome-ignore-all assist: likewise\n"
PLAIN: dict[object, str] = {str: "string", date: "string", bool: "boolean", NoneType: "null"}
PLAIN |= {int: "number", float: "number", Any: "unknown"}
LAYOUT_IMPORT = 'import type { Layout } from "./catalogue";\n'
SCHEMA = re.compile(r"ubongo\.bridge\.(\w*schema|replies)")

Names = dict[Any, str]


def generated(page: Path) -> dict[Path, str]:
    """Each file, as it should be."""
    schema, catalogue, codec, requests = (
        import_module(f"ubongo.{name}")
        for name in ("bridge.schema", "bridge.catalogue", "storage.codec", "bridge.requests")
    )
    parts = [part for name, part in sorted(sys.modules.items()) if SCHEMA.fullmatch(name)]
    members = {key: each for part in parts for key, each in vars(part).items() if key[0].isupper()}
    names = {value: name for name, value in members.items() if get_origin(value)}
    aliases = [
        f"export type {name} = {spell(value, {k: v for k, v in names.items() if v != name})};\n"
        for value, name in names.items()
    ]
    commands = {
        name: {part.name: part.type for part in fields(kind)}
        for name, kind in codec.PLAYER_COMMANDS.items()
    }
    asking = union("Command", "do", commands, names)
    asked = {op: dict(kinds) for op, kinds in requests.OPERATIONS.items()}
    replies = {op: kinds.pop("return") for op, kinds in asked.items()}
    asking += "\n" + union("Request", "op", asked, {**names, codec.Command: "Command"})
    asking += "\nexport interface Replies {\n"
    asking += "".join(f"  {op}: {spell(kind or object, names)};\n" for op, kind in replies.items())
    asking += "}\n"
    entries = interfaces(vars(catalogue), names)
    embed, engine = page / "public" / "embed.js", page / "src" / "engine"
    attributes = json.dumps([*catalogue.IN_LINKS, "lang"])
    news = json.dumps(shape(schema.GuestNews))
    return {
        **word_indexes(page / "src"),
        engine / "view.ts": "\n".join([HEADER, *aliases, *interfaces(members, names)]),
        engine / "requests.ts": module(
            asking, names | {kind: kind.__name__ for kind in replies.values() if kind}
        ),
        engine / "catalogue.ts": module(
            "\n".join(entries + constants(catalogue.catalogue(), names)), names
        ),
        engine / "teaching-catalogue.ts": "\n".join(
            [HEADER, LAYOUT_IMPORT, *constants(catalogue.teaching_catalogue(), names)]
        ),
        engine / "news-shape.ts": f"{HEADER}\nexport const NEWS_SHAPE = {news};\n",
        embed: re.sub(r"(?<=PARAMETERS = )\[.*\]", attributes, embed.read_text(encoding="utf-8")),
    }


def constants(catalogue: dict[str, tuple[Any, object]], names: Names) -> list[str]:
    return [
        f"export const {name}: {spell(kind, names)} = {json.dumps(value)};\n"
        for name, (kind, value) in catalogue.items()
    ]


def module(body: str, names: Names) -> str:
    used = sorted(name for name in names.values() if re.search(rf"\b{name}\b", body))
    return f'{HEADER}\nimport type {{ {", ".join(used)} }} from "./view";\n\n{body}'


def interfaces(members: dict[str, Any], names: Names) -> list[str]:
    found = []
    for name, value in members.items():
        if is_typeddict(value):
            lines = (
                f"  {key}{'?' * (key in value.__optional_keys__)}: {spell(kind, names)};\n"
                for key, kind in get_type_hints(value).items()
            )
            found.append(f"export interface {name} {{\n{''.join(lines)}}}\n")
    return found


def union(name: str, tag: str, cases: dict[str, dict[str, Any]], names: Names) -> str:
    lines = (
        f'\n  | {{ {tag}: "{case}"'
        + "".join(f"; {key}: {spell(kind, names)}" for key, kind in members.items())
        + " }"
        for case, members in cases.items()
    )
    return f"export type {name} ={''.join(lines)};\n"


def spell(kind: Any, names: Names) -> str:
    if name := names.get(kind) or PLAIN.get(kind):
        return name
    origin = get_origin(kind)
    if origin is Literal:
        return " | ".join(f'"{option}"' for option in get_args(kind))
    parts = [spell(part, names) for part in get_args(kind)]
    if origin in (Union, UnionType):
        return " | ".join(parts)
    if origin is list and get_origin(get_args(kind)[0]) is UnionType:
        return f"({parts[0]})[]"
    templates: dict[object, str] = {list: "{}[]", tuple: "[{}]", dict: "Record<{}>"}
    return templates[origin].format(", ".join(parts)) if origin else str(kind.__name__)


def shape(kind: Any) -> object:
    """A type as data, for `play/conforms.ts` to check what another device has sent."""
    if is_typeddict(kind):
        return {"members": {key: shape(each) for key, each in get_type_hints(kind).items()}}
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return {"among": parts}
    if origin is list:
        return {"each": shape(parts[0])}
    if origin is dict:
        return {"members": {}}
    if origin:
        return {"row" if origin is tuple else "either": list(map(shape, parts))}
    return PLAIN[kind]


def outdated(page: Path) -> dict[Path, str]:
    return {
        path: text
        for path, text in generated(page).items()
        if not path.exists() or path.read_text(encoding="utf-8") != text
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", type=Path, default=ROOT / "py_core")
    parser.add_argument("--page", type=Path, default=ROOT / "web")
    arguments = parser.parse_args()
    sys.path.insert(0, str(arguments.engine))
    remove_unused_indexes(arguments.page / "src")
    for file, contents in outdated(arguments.page).items():
        file.write_text(contents, encoding="utf-8", newline="\n")
