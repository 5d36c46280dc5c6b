"""Generate the TypeScript that the page takes from the engine: its types and its options."""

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
CELL = tuple[int, ...]  # a row and a column, and for a cube also a layer
LAYOUT_IMPORT = 'import type { Layout } from "./catalogue";\n'
SCHEMA = re.compile(r"ubongo\.bridge\.(\w*schema|replies)")

Names = dict[Any, str]  # the TypeScript name of each Python type that has one


def generated(page: Path) -> dict[Path, str]:
    """Return the text that each generated file under the page's folder should have."""
    # These are imported late, because the command line says which engine to read.
    schema, catalogue, boxes, entry, lesson = (
        import_module(f"ubongo.bridge.{name}")
        for name in ("schema", "catalogue", "box_catalogue", "entry", "lesson_script")
    )
    lessons = import_module("ubongo.game.lesson")
    codec = import_module("ubongo.storage.codec")
    operations = entry.all_operations()  # this also imports the schemas of the rare requests
    members = schema_members()
    names = {value: name for name, value in members.items() if get_origin(value)}
    catalogue_types = interfaces(vars(catalogue), names)
    embed, engine = page / "public" / "embed.js", page / "src" / "engine"
    attributes = json.dumps([*catalogue.IN_LINKS, "lang"])
    news = json.dumps(shape(schema.GuestNews))
    return {
        **word_indexes(page / "src"),
        **icon_names(page / "src" / "widgets" / "icons.svg"),
        engine / "view.ts": "\n".join([HEADER, *aliases(names), *interfaces(members, names)]),
        engine / "requests.ts": requests_module(operations, codec, names),
        engine / "catalogue.ts": with_imports(
            "\n".join(catalogue_types + constants(catalogue.catalogue(), names)), names
        ),
        engine / "teaching-catalogue.ts": "\n".join(
            [HEADER, LAYOUT_IMPORT, *constants(catalogue.teaching_catalogue(), names)]
        ),
        engine / "box-catalogue.ts": "\n".join(
            [
                HEADER,
                LAYOUT_IMPORT,
                *interfaces(vars(boxes), {}),
                *constants(boxes.box_catalogue(), {}),
            ]
        ),
        engine / "lesson-script.ts": lesson_module(lesson.lesson_script(lessons.TILE_LESSON)),
        engine / "block-lesson-script.ts": lesson_module(
            lesson.lesson_script(lessons.BLOCK_LESSON)
        ),
        engine / "news-shape.ts": f"{HEADER}\nexport const NEWS_SHAPE = {news};\n",
        embed: re.sub(r"(?<=PARAMETERS = )\[.*\]", attributes, embed.read_text(encoding="utf-8")),
    }


def icon_names(sheet: Path) -> dict[Path, str]:
    """Return the file that declares a type for the icons in a sheet, if the sheet exists."""
    if not sheet.exists():
        return {}
    names = re.findall(r'\sid=("[^"]+")', sheet.read_text(encoding="utf-8"))
    header = "// biome-ignore-all format: written by scripts/generate.py from icons.svg\n"
    return {sheet.with_name("icon-names.ts"): f"{header}export type Icon = {' | '.join(names)};\n"}


def lesson_module(script: object) -> str:
    """Return a lesson's module. The script is large, and a browser reads JSON faster than code."""
    text = json.dumps(script, separators=(",", ":"))
    declaration = f"export const LESSON: LessonScript = JSON.parse('{text}');\n"
    return f'{HEADER}\nimport type {{ LessonScript }} from "./view";\n\n{declaration}'


def schema_members() -> dict[str, Any]:
    """Return everything with a capitalised name in the bridge's imported schema modules."""
    modules = [each for name, each in sorted(sys.modules.items()) if SCHEMA.fullmatch(name)]
    return {
        name: value for each in modules for name, value in vars(each).items() if name[0].isupper()
    }


def aliases(names: Names) -> list[str]:
    """Return a TypeScript `type` declaration for each named type."""
    declarations = []
    for kind, name in names.items():
        # Without its own name, or the type would be declared as itself.
        other_names = {other: each for other, each in names.items() if each != name}
        declarations.append(f"export type {name} = {typescript_for(kind, other_names)};\n")
    return declarations


def requests_module(operations: dict[str, dict[str, Any]], codec: Any, names: Names) -> str:
    """Return requests.ts, with the types of all commands and requests and of each one's reply.

    `operations` has each request's member types, and under "return" the type of its reply.
    """
    commands = {
        name: {field.name: field.type for field in fields(kind)}
        for name, kind in codec.PLAYER_COMMANDS.items()
    }
    requests = {op: dict(kinds) for op, kinds in operations.items()}
    replies = {op: kinds.pop("return") for op, kinds in requests.items()}
    reply_lines = (
        f"  {op}: {typescript_for(kind or object, names)};\n" for op, kind in replies.items()
    )
    declarations = [
        union("Command", "do", commands, names),
        union("Request", "op", requests, {**names, codec.Command: "Command"}),
        f"export interface Replies {{\n{''.join(reply_lines)}}}\n",
    ]
    reply_names = {kind: kind.__name__ for kind in replies.values() if kind}
    return with_imports("\n".join(declarations), names | reply_names)


def constants(catalogue: dict[str, tuple[Any, object]], names: Names) -> list[str]:
    """Return a TypeScript `const` declaration for each name, type and value of a catalogue."""
    return [
        f"export const {name}: {typescript_for(kind, names)} = {json.dumps(value)};\n"
        for name, (kind, value) in catalogue.items()
    ]


def with_imports(body: str, names: Names) -> str:
    """Return a generated file: the header, an import of the named types it uses, and `body`."""
    used = sorted(name for name in names.values() if re.search(rf"\b{name}\b", body))
    return f'{HEADER}\nimport type {{ {", ".join(used)} }} from "./view";\n\n{body}'


def interfaces(members: dict[str, Any], names: Names) -> list[str]:
    """Return a TypeScript `interface` for each TypedDict among a module's members."""
    found = []
    for name, value in members.items():
        if is_typeddict(value):
            lines = (
                f"  {key}{'?' * (key in value.__optional_keys__)}: {typescript_for(kind, names)};\n"
                for key, kind in get_type_hints(value).items()
            )
            found.append(f"export interface {name} {{\n{''.join(lines)}}}\n")
    return found


def union(name: str, tag: str, cases: dict[str, dict[str, Any]], names: Names) -> str:
    """Return a TypeScript union of object types, one for each case, told apart by `tag`."""
    lines = (
        f'\n  | {{ {tag}: "{case}"'
        + "".join(f"; {key}: {typescript_for(kind, names)}" for key, kind in members.items())
        + " }"
        for case, members in cases.items()
    )
    return f"export type {name} ={''.join(lines)};\n"


def typescript_for(kind: Any, names: Names) -> str:
    """Return the TypeScript for a Python type."""
    if name := names.get(kind) or PLAIN.get(kind):
        return name
    origin = get_origin(kind)
    if origin is Literal:
        return " | ".join(f'"{option}"' for option in get_args(kind))
    if kind == CELL:
        return "[number, number, number?]"
    parts = [typescript_for(part, names) for part in get_args(kind)]
    if origin in (Union, UnionType):
        return " | ".join(parts)
    if origin is list and get_origin(get_args(kind)[0]) is UnionType:
        return f"({parts[0]})[]"
    templates: dict[object, str] = {list: "{}[]", tuple: "[{}]", dict: "Record<{}>"}
    return templates[origin].format(", ".join(parts)) if origin else str(kind.__name__)


def shape(kind: Any) -> object:
    """Describe a type as JSON data, with which `conforms.ts` checks what another device sends."""
    if is_typeddict(kind):
        members = {key: shape(each) for key, each in get_type_hints(kind).items()}
        for key in kind.__optional_keys__:
            members[key] = {"either": [members[key], "undefined"]}
        return {"members": members}
    if kind == CELL:
        return shape(tuple[int, int] | tuple[int, int, int])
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
    """Return the new text of each generated file that is missing or differs from it."""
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
