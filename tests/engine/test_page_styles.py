"""A class is styled in one file, its home, and some template uses it.

A file above that home may place, size, space, show or move the class inside a class of its own,
as in `.podium .figure`, and give it a text colour. Its paint, padding and inner layout are up to
the home, which may offer a custom property or a modifier.
A later class in a compound, as in `.pair.now`, is a state of the first.
"""

import re
from collections import defaultdict
from typing import NamedTuple

import pytest

from tooling import WEB

SOURCE = WEB / "src"
COLOURS, PREFERENCES = "app/colours.css", "app/preferences.css"
LAYERS = ["base", "widgets", "board", "play", "shell", "features", "preferences"]
PLACING = re.compile(
    r"--.*|color|font-size|(min-|max-|stroke-)?width|(min-|max-|line-)?height|aspect-ratio"
    r"|margin.*|.*gap"
    r"|position|top|right|bottom|left|z-index|grid-(area|row|column)|flex(-basis)?|.*-self"
    r"|display|opacity|translate|rotate|scale|transform-origin|animation.*|transition"
)
OTHER_MEDIA = re.compile(r"@media (print|\(forced-colors)")  # these repaint everything
CLASS = re.compile(r"\.([a-z][\w-]*)")
FIRST_CLASS = re.compile(r"(?<![\w\])-])[a-z-]*\.([a-z][\w-]*)")


class Rule(NamedTuple):
    file: str
    selector: str
    properties: list[str]
    repaints: bool


def layer_of(file):
    folder = file.split("/")[0]
    if folder == "app":
        return "preferences" if file == PREFERENCES else "base"
    return "board" if folder == "blocks" else folder


def feature_of(file):
    return file.split("/")[1] if file.startswith("features/") else None


def split(selector, at):
    """Splits outside brackets only."""
    return re.split(rf"{at}(?![^()]*(?:\([^()]*\)[^()]*)*\))", selector)


def rules(sheets):
    for file, text in sheets.items():
        around = []
        for words, brace in re.findall(r"([^{}]*)([{}])", re.sub(r"(?s)/\*.*?\*/", "", text)):
            if brace == "{":
                around.append(" ".join(words.split(";")[-1].split()))
            elif not (selectors := around.pop()).startswith("@"):
                properties = re.findall(r"([\w-]+):[^;]*", words)
                repaints = any(map(OTHER_MEDIA.match, around))
                home = (
                    "board/board.css" if layer_of(file) == "board" else file
                )  # a seat is one widget
                yield from (Rule(home, it, properties, repaints) for it in split(selectors, ", "))


def homes(all_rules):
    """For each class the lowest file that names it, or there the one that names it most plainly."""
    claims = defaultdict(list)
    for file, selector, *_ in all_rules:
        for place, name in enumerate(FIRST_CLASS.findall(selector)):
            claims[name].append((LAYERS.index(layer_of(file)), selector != f".{name}", place, file))
    return {name: min(each)[-1] for name, each in claims.items()}


def trespasses(sheets):
    all_rules = list(rules(sheets))
    home = homes(all_rules)
    for file, selector, properties, repaints in all_rules:
        named = {home[name] for name in FIRST_CLASS.findall(selector)}
        last = re.sub(r":(has|not)\(.*\)", "", split(selector, " ")[-1])
        styled = {home[name] for name in FIRST_CLASS.findall(last)}
        if {feature_of(each) for each in named} - {None, feature_of(file)}:
            yield f"{file}: {selector} names another feature's class"
        elif repaints:
            continue
        elif named and file not in named:
            yield f"{file}: {selector} belongs in {' or '.join(sorted(named))}"
        elif styled - {file} and (looks := [it for it in properties if not PLACING.fullmatch(it)]):
            yield f"{file}: {selector} sets {', '.join(looks)}"


def words_in(template):
    """Class attributes, and strings that could be passed on to one. `land-${…}` gives `land-`."""
    attributes = re.findall(r'class="((?:\$\{[^}]*\}|[^"])*)"', template)
    strings = re.findall(r'(?<!\bt\()["`]([a-z][a-z\d -]*)(?=["`]|\$\{)', template)
    return set(re.findall(r"[a-z][\w-]*", " ".join(attributes + strings)))


def strays(sheets, templates):
    """Classes that nothing uses, or that lie in a shared file for the sake of one feature."""
    words = {file: words_in(text) for file, text in templates.items()}
    styled = {(rule.file, name) for rule in rules(sheets) for name in CLASS.findall(rule.selector)}
    for file, name in sorted(styled):
        forms = {name, name[: name.rfind("-") + 1]}
        users = {feature_of(user) for user in words if forms & words[user]}
        if not users or (feature_of(file) and not users & {None, feature_of(file)}):
            yield f"{file}: .{name} is in no template"
        elif not feature_of(file) and len(users) == 1 and None not in users:
            yield f"{file}: .{name} belongs to {users.pop()}"


def repeats(sheets):
    """Named colours that are spelt out again, and break points that several files spell out."""
    for colour in re.findall(r"--[\w-]+: (#\w+);", sheets.get(COLOURS, "")):
        if len(re.findall(rf"{colour}\b", "".join(sheets.values()))) > 1:
            yield f"{colour} has a name"
    files = defaultdict(set)
    for file, text in sheets.items():
        for query in re.findall(r"@(?:custom-)?media[^{;]*", text):
            for point in re.findall(r"\([\w-]+: \d+px\)", query):
                files[point].add(file)
    yield from (f"{point} is in {sorted(each)}" for point, each in files.items() if len(each) > 1)


def read(pattern):
    return {
        path.relative_to(SOURCE).as_posix(): path.read_text(encoding="utf-8")
        for path in SOURCE.rglob(pattern)
    }


def test_a_class_is_styled_in_one_file():
    assert list(trespasses(read("*.css"))) == []


def test_a_class_lies_with_the_templates_that_use_it():
    assert list(strays(read("*.css"), read("*.ts") | read("*.svg"))) == []


def test_colours_and_break_points_are_named_once():
    assert list(repeats(read("*.css"))) == []


def test_each_file_is_imported_into_the_layer_of_its_folder():
    sheets = read("*.css")
    assert f"@layer {', '.join(LAYERS)};" in sheets["app/early.css"]
    imported = {
        (SOURCE / file).parent.joinpath(path).resolve(): layer
        for file, text in sheets.items()
        for path, layer in re.findall(r'@import "(.*)"(?: layer\((\w+)\))?;', text)
    }
    for file in (file for file, text in sheets.items() if "{" in text):
        for_paper = "@page" in sheets[file]  # wins over every layer
        assert imported.get((SOURCE / file).resolve()) == ("" if for_paper else layer_of(file)), (
            file
        )


SHARED = {"widgets/a.css": ".gem { fill: red; }", "features/a/a.css": ".stop { color: red; }"}


@pytest.mark.parametrize(
    ("rule", "is_allowed"),
    [
        (".map .gem { width: 1px; --fill: blue; }", True),
        (".map:has(.gem), .map.stop { color: blue; }", True),
        ("@media print { .map .gem { fill: blue; } }", True),
        (".gem { width: 1px; }", False),
        (".gem.big { width: 1px; }", False),
        (".map .gem { width: 1px; fill: blue; }", False),
        ("@media (--narrow) { .map > :is(.pin, .gem):not(.a, .b) { fill: blue; } }", False),
        (".map .stop { width: 1px; }", False),
    ],
)
def test_a_trespass_is_noticed(rule, is_allowed):
    assert any(trespasses({**SHARED, "features/b/b.css": rule})) != is_allowed


def test_the_preferences_may_not_name_a_feature():
    assert any(trespasses({**SHARED, PREFERENCES: "@media print { .stop { color: blue; } }"}))


@pytest.mark.parametrize(
    ("templates", "stray"),
    [
        ({"widgets/a.ts": '<a class="gem">stop</a>'}, ".stop is in no template"),
        ({"widgets/a.ts": '"gem"', "features/b/b.ts": '"stop"'}, ".stop is in no template"),
        ({"features/a/a.ts": '<a class="stop gem">'}, ".gem belongs to a"),
    ],
)
def test_a_stray_class_is_noticed(templates, stray):
    assert [each.split(": ")[1] for each in strays(SHARED, templates)] == [stray]


def test_a_repeat_is_noticed():
    narrow = "@media (max-width: 9px) { a { color: #123; } }"
    sheets = {COLOURS: ":root { --ink: #123; }", "play/a.css": narrow, "play/b.css": narrow}
    assert len(list(repeats(sheets))) == 2
