"""A teacher's work as the page stores it, and how a backup's is added to it."""

from collections import Counter
from contextlib import suppress
from typing import Any

from ..dealing.boards import LEVELS
from ..game.refusal import Code, Refusal
from ..game.solo.forms.classroom import COUNTS, Classroom
from ..game.solo.forms.puzzle_set import MAX_PUZZLES
from ..game.typed_codes import significant
from ..teaching.easel import easel_cells
from ..teaching.tally import MAX_RESULTS
from ..tiling.grids import GRIDS, SQUARES
from ..tiling.playable import MAX_TILES
from ..tiling.twists import TWISTS
from .backups import TeachingNews
from .codec import day, dumps, field, lines, loads, number, one_of

FORMAT = 1
DRAFT_FORMAT = 3
DRAFT, CLASS, RESULTS = "draft", "class", "results:"
MOST_SHOWN = 30
MOST_CODES = 10 * MAX_RESULTS  # in a table of a file, which may itself be several put together

Members = dict[str, Any]
Teaching = dict[str, Members]  # by its key in storage


def checked_teaching(listed: Members) -> Teaching:
    """Of a file. A key that was unreadable where it came from is exported empty."""
    work = {key: members for key in listed if (members := field(listed, key, dict))}
    for key, members in work.items():
        number(members, "format", least=1)
        _refuse_newer("newer-backup", key, members)
        if key == DRAFT:
            _check_draft(members)
        elif key == CLASS:
            _check_class(members)
        else:
            _check_table(key, members)
    return work


def merged_teaching(stored: dict[str, str], theirs: Teaching) -> tuple[Teaching, TeachingNews]:
    """The keys that change, and what comes along."""
    ours = {key: _members(stored.get(key, "{}")) for key in theirs}
    for key, members in ours.items():
        _refuse_newer("newer-teaching", key, members)
    after: Teaching = {}
    news = TeachingNews(puzzles=0, without_room=0, tables=0, results=0, class_game=False)
    for key, members in theirs.items():
        own = ours[key]
        if key == DRAFT:
            after[key], news["puzzles"], news["without_room"] = _merged_draft(own, members)
        elif key == CLASS:
            has_results = bool(own) and any(each.startswith(RESULTS) for each in stored)
            after[key] = _merged_class(own, members, has_results)
            news["class_game"] = {**after[key], "shown": []} != {**own, "shown": []}
        elif codes := _new_codes(own, members):
            latest = max(members["day"], str(own.get("day", "")))
            after[key] = {"format": FORMAT, "day": latest, "codes": _list(own, "codes") + codes}
            news["tables"] += 1
            news["results"] += len(codes)
    return {key: members for key, members in after.items() if members != ours[key]}, news


def _merged_draft(ours: Members, theirs: Members) -> tuple[Members, int, int]:
    """With how many puzzles are added, and how many stay in the file as the maker is full."""
    own = _drawn(ours)
    known, new = Counter(map(dumps, own)), []
    for sketch in _drawn(theirs):
        known[dumps(sketch)] -= 1
        if known[dumps(sketch)] < 0:
            new.append(sketch)
    added = new[: max(MAX_PUZZLES - len(own), 0)]
    if not added:
        return ours, 0, len(new)
    draft = {"format": DRAFT_FORMAT, "sketches": own + added, "current": 0} if own else theirs
    return draft, len(added), len(new) - len(added)


def _merged_class(ours: Members, theirs: Members, has_results: bool) -> Members:
    """The game on show here stays, unless the page has only been looked at."""
    shown = _list(ours, "shown")
    is_kept = has_results or ours.get("given") or len(shown) > 1
    other = dict.fromkeys([*theirs.get("shown", []), _game_of(theirs)])
    games = [game for game in other if game not in shown] + shown
    return {**(ours if is_kept else theirs), "shown": games[-MOST_SHOWN:]}


def _game_of(choice: Members) -> str:
    dealt = Classroom.chosen(choice["level"], choice["count"], choice["chance"])
    return str(choice["given"] or dealt.text)


def _new_codes(ours: Members, theirs: Members) -> list[str]:
    known = {significant(str(code)) for code in _list(ours, "codes")}
    codes = {significant(code): code for code in theirs["codes"]}
    return [code for marks, code in codes.items() if marks not in known]


def _drawn(draft: Members) -> list[Members]:
    sketches = (each for each in _list(draft, "sketches") if isinstance(each, dict))
    return [each for each in sketches if each.get("painted") or each.get("tiles")]


def _members(text: str) -> Members:
    """As the page reads it: what is unusable is not there."""
    with suppress(Refusal):
        if isinstance(data := loads(text), dict):
            return data
    return {}


def _list(members: Members, name: str) -> list[Any]:
    return value if isinstance(value := members.get(name), list) else []


def _refuse_newer(code: Code, key: str, members: Members) -> None:
    newest = DRAFT_FORMAT if key == DRAFT else FORMAT
    if isinstance(version := members.get("format"), int) and version > newest:
        raise Refusal(code, key, version)


def _check_draft(draft: Members) -> None:
    for sketch in _at_most(MAX_PUZZLES, draft, "sketches"):
        has_grid = isinstance(sketch, dict) and "grid" in sketch
        grid = GRIDS[one_of(sketch, "grid", list(GRIDS))] if has_grid else SQUARES
        cells = list(_at_most(len(easel_cells(grid)), sketch, "painted"))
        for tile in _at_most(MAX_TILES, sketch, "tiles"):
            field(tile, "name", str)
            one_of(tile, "pose", grid.poses())
            cells += [] if tile.get("spot") is None else [tile["spot"]]
        if "twist" in sketch:
            one_of(sketch, "twist", list(TWISTS))
        for cell in cells:
            if not isinstance(cell, list) or list(map(type, cell)) != [int, int]:
                raise Refusal("bad-command", DRAFT, dumps(cell))


def _check_class(choice: Members) -> None:
    one_of(choice, "level", LEVELS)
    one_of(choice, "count", COUNTS)
    games = lines(choice, "shown") if "shown" in choice else []
    texts = [field(choice, "chance", str), field(choice, "given", str), *games]
    if max(map(len, texts)) > Classroom.longest:
        raise Refusal("too-long", CLASS)


def _check_table(key: str, table: Members) -> None:
    if not key.startswith(RESULTS) or not 0 < len(key) - len(RESULTS) <= Classroom.longest:
        raise Refusal("bad-command", "teaching", key)
    day(table, "day")
    _at_most(MOST_CODES, table, "codes")
    lines(table, "codes")


def _at_most(most: int, data: object, name: str) -> list[Any]:
    if len(listed := field(data, name, list)) > most:
        raise Refusal("too-long", name, len(listed))
    return listed
