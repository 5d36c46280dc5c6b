"""Puts a teacher's work into a backup, and adds a backup's work to what is stored."""

from collections import Counter
from typing import Any, NamedTuple

from ..game.refusal import Code, Refusal
from ..game.solo.forms.classroom import Classroom
from ..game.solo.forms.puzzle_set import MAX_PUZZLES
from ..game.typed_codes import significant
from ..teaching.tally import MAX_RESULTS
from .backups import TeachingNews
from .codec import Members, dumps, field, is_newer, members_of, number
from .keys import CLASS, DRAFT, RESULTS, Stored
from .layout import Layout, checked, fitted
from .teaching_layouts import (
    CLASS_FORMAT,
    CLASS_LAYOUT,
    DRAFT_FORMAT,
    DRAFT_LAYOUT,
    MOST_SHOWN,
    RESULTS_LAYOUT,
)

MOST_CODES = 10 * MAX_RESULTS  # in one table of a file; imports may have merged several tables

Teaching = dict[str, Members]  # by key in storage


class Kind(NamedTuple):
    """Holds today's format number and the layout for one kind of a teacher's stored work."""

    format: int
    layout: Layout


def exported_teaching(stored: Stored) -> Teaching:
    """Return the teacher's work for a backup. Work from a newer release goes in as it is."""
    work = {}
    for key, text in stored.items():
        if (kind := _kind_of(key)) and (members := members_of(text)):
            work[key] = members if is_newer(members, kind.format) else _usable(kind, members)
    return work


def checked_teaching(listed: Members) -> Teaching:
    """Return the teacher's work in a backup file. Raise Refusal if any of it is unusable."""
    work = {}
    for key in listed:
        if not (members := field(listed, key, dict)):
            continue  # earlier releases exported a key that they could not read as empty
        if not (kind := _kind_of(key)):
            raise Refusal("bad-command", "teaching", key)
        version = number(members, "format", least=1)
        _refuse_newer("newer-backup", key, kind, members)
        work[key] = {"format": version, **checked(kind.layout, members)}
        if len(codes := work[key].get("codes", ())) > MOST_CODES:
            raise Refusal("too-long", "codes", len(codes))
    return work


def merged_teaching(stored: Stored, theirs: Teaching) -> tuple[Teaching, TeachingNews]:
    """Merge a backup's work for teachers, `theirs`, with what is stored on this device.

    Return the new value of each key that changes, and a summary of what the import adds.
    """
    ours = {key: _stored_work(stored, key) for key in theirs}
    after: Teaching = {}
    news = TeachingNews(puzzles=0, without_room=0, tables=0, results=0, class_game=False)
    for key, members in theirs.items():
        here = ours[key]
        if key == DRAFT:
            after[key], news["puzzles"], news["without_room"] = _merged_draft(here, members)
        elif key == CLASS:
            has_results = CLASS in stored and any(each.startswith(RESULTS) for each in stored)
            after[key] = _merged_class(here, members, has_results)
            # A longer list of the games shown earlier is no news by itself.
            news["class_game"] = {**after[key], "shown": []} != {**here, "shown": []}
        elif codes := _new_codes(here, members):
            latest = max(members["day"], here["day"])
            after[key] = {**here, "day": latest, "codes": here["codes"] + codes}
            news["tables"] += 1
            news["results"] += len(codes)
    return {key: members for key, members in after.items() if members != ours[key]}, news


def _kind_of(key: str) -> Kind | None:
    """Return the kind of work that is stored under a key, or None if the key is not a teacher's."""
    if key == DRAFT:
        return Kind(DRAFT_FORMAT, DRAFT_LAYOUT)
    if key == CLASS:
        return Kind(CLASS_FORMAT, CLASS_LAYOUT)
    is_table = key.startswith(RESULTS) and 0 < len(key) - len(RESULTS) <= Classroom.max_value_length
    return Kind(CLASS_FORMAT, RESULTS_LAYOUT) if is_table else None


def _usable(kind: Kind, members: Members) -> Members:
    """Return stored work in today's format, with defaults in place of what is unusable."""
    return {"format": kind.format, **fitted(kind.layout, members)}


def _stored_work(stored: Stored, key: str) -> Members:
    """Return the usable work under a teacher's key. Raise Refusal if a later release wrote it."""
    kind, members = _kind_of(key), members_of(stored.get(key, ""))
    assert kind
    _refuse_newer("newer-teaching", key, kind, members)
    return _usable(kind, members)


def _refuse_newer(code: Code, key: str, kind: Kind, members: Members) -> None:
    """Raise a Refusal with this code if a later release wrote the work."""
    if is_newer(members, kind.format):
        raise Refusal(code, key, members["format"])


def _merged_draft(ours: Members, theirs: Members) -> tuple[Members, int, int]:
    """Add the sketches of their draft that our draft lacks, as far as the puzzle maker has room.

    Return the merged draft, the number of sketches added, and the number left out.
    """
    here = _drawn_sketches(ours)
    unmatched = Counter(map(dumps, here))  # each of our sketches cancels one equal sketch
    new = []
    for sketch in _drawn_sketches(theirs):
        if unmatched[dumps(sketch)]:
            unmatched[dumps(sketch)] -= 1
        else:
            new.append(sketch)
    added = new[: max(MAX_PUZZLES - len(here), 0)]
    if not added:
        return ours, 0, len(new)
    draft = {**ours, "sketches": here + added, "current": 0} if here else theirs
    return draft, len(added), len(new) - len(added)


def _merged_class(ours: Members, theirs: Members, has_results: bool) -> Members:
    """Return the class game to show after an import, with both sides' games in its list `shown`.

    Our game stays if it is in use: this device has results, or the teacher has chosen a game. If
    the class page was only looked at, the backup's game replaces ours.
    """
    shown = ours["shown"]
    is_ours_in_use = has_results or ours["given"] or len(shown) > 1
    their_games = dict.fromkeys([*theirs["shown"], _game_of(theirs)])
    games = [game for game in their_games if game not in shown] + shown
    return {**(ours if is_ours_in_use else theirs), "shown": games[-MOST_SHOWN:]}


def _game_of(choice: Members) -> str:
    """Return the `classroom` parameter of the game that a stored class choice stands for."""
    dealt = Classroom.chosen(choice["level"], choice["count"], choice["chance"])
    return str(choice["given"] or dealt.text)


def _new_codes(ours: Members, theirs: Members) -> list[str]:
    """Return the result codes in their table that ours lacks, however each code was typed."""
    known = set(map(significant, ours["codes"]))
    codes = {significant(code): code for code in theirs["codes"]}
    return [code for key, code in codes.items() if key not in known]


def _drawn_sketches(draft: Members) -> list[Any]:
    """Return the sketches of a draft that are not blank."""
    return [sketch for sketch in draft["sketches"] if sketch["painted"] or sketch["tiles"]]
