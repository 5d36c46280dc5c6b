"""Reads and writes one person's records as stored JSON.

There are many days and stops, so each is packed into a word of a few characters.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from functools import lru_cache, partial
from itertools import groupby

from ..dealing.boards import LEVELS
from ..dealing.detours import DETOURS
from ..dealing.journey import STOPS
from ..dealing.ladder import STARTS
from ..dealing.twisted import choices_on
from ..game.match.contests.contest import Contest
from ..game.players.days import Day, Tier
from ..game.players.merit import merit
from ..game.players.person import ANIMALS, MAX_PEOPLE
from ..game.players.records import LONGEST, RUNGS, Claim, Entry, Kind, Records
from ..game.players.shared_matches import Guest, SharedMatch
from ..game.players.travels import LEAP, SolvedStop, SolvedStops
from ..game.refusal import Refusal, choice, faults_as, read_day
from ..game.settings import MAX_NAME
from ..game.solo.forms import FORMS
from ..game.solo.forms.daily import USUAL_PAR
from ..game.solo.ranked import Ranked
from ..tiling.grids import GRIDS, SQUARES
from ..tiling.twists import PLAIN
from .codec import Members, day, dumps, field, members_of, number, one_of
from .unread import EntryReader, with_unread_in_place

FORMAT = 8
MAX_TEXT = 2_000_000  # characters; records that are full take about 400,000
DAMAGED_TEXT = "damaged_text"  # the member that keeps earlier records which were not even JSON
# The solo forms whose runs go into the records.
RANKED = {name: form for name, form in FORMS.items() if issubclass(form, Ranked)}
MOST_SEATS = max(Contest.sizes)
GEM_LETTERS = " esr"  # emerald, sapphire and ruby, at the index of their merit
TIER_LETTERS: dict[str, Tier] = {"s": "small", "": "usual", "b": "big"}
# A day of the month, its gem, any milliseconds, "*" if late, and its size: "05r140310", "04e*s".
DAY = re.compile(r"([0-9]{2})([esr])([0-9]{0,13})(\*?)([sb]?)")
FINISHED_CLAIM = re.compile(r"(.+) (0|[1-9][0-9]{0,29}) (0|[1-9][0-9]{0,29})")
# A stop's number, gem and milliseconds, then three digits for each tile: "1r12050:000312".
STOP = re.compile(r"([0-9]{1,3})([esr])([0-9]{1,13}):((?:[0-9ab][0-9a-z]{2}){1,12})")


class Checks:
    """Checks each result as it is read. These methods accept all; a subclass may raise Refusal."""

    def run(self, entry: Entry) -> None: ...
    def day(self, when: date, result: Day) -> None: ...
    def stop(self, number: int, best: SolvedStop) -> None: ...
    def detour(self, number: int, best: SolvedStop) -> None: ...


@lru_cache(maxsize=MAX_PEOPLE)
def read_records(text: str) -> Records:
    """Return all that can be used of a stored text. The rest is kept in `Records.unread`."""
    return records_from(EntryReader(stored_members(text)), Checks())


def readable_records(text: str) -> Records:
    """Return the records in a stored text, or empty records if the text cannot be read."""
    try:
        return read_records(text)
    except Refusal:  # the request for the records reports their faults
        return Records()


def stored_members(text: str) -> Members:
    """Return the JSON object in a text of records. Raise Refusal if the text is too long.

    A text that is no JSON object is kept whole, as the one member `DAMAGED_TEXT`.
    """
    if len(text) > MAX_TEXT:
        raise Refusal("damaged-records", "length", len(text))
    members = members_of(text)
    is_empty = text.strip() in ("", "{}")
    return members if members or is_empty else {DAMAGED_TEXT: text}


def records_from(reader: EntryReader, checks: Checks) -> Records:
    """Read records of any released format, with defaults for the members that are missing.

    An entry that is damaged, or that `checks` refuses, goes into `Records.unread`. Raise Refusal
    only if the format is too new.
    """
    version = reader.value("format", partial(number, least=1), FORMAT)
    if version > FORMAT:
        raise Refusal("newer-records", "format", version)
    days = reader.items("daily", partial(_read_listed_day, checks))
    for month, text in reader.members("days", _text).items():
        days += reader.words(("days", month), text, partial(_read_day_word, checks, month))
    # Whether each match was won.
    matches = dict.fromkeys(reader.text("won").split(), True)
    matches |= dict.fromkeys(reader.text("lost").split(), False)
    records = Records(
        runs=tuple(reader.items("runs", partial(_read_run, checks))),
        daily=dict(days),
        practice=_read_rungs(reader),
        deals=reader.members("deals", _read_claim),
        journey=_read_stops(reader, "journey", STOPS, checks.stop),
        last_stop=reader.value("stop", partial(one_of, options=range(STOPS + 1)), 0),
        matches=matches,
        met=frozenset(reader.text("met").split()),
        leap=reader.value("leap", partial(one_of, options=range(1, LEAP + 1)), Records.leap),
        detours=_read_stops(reader, "detours", DETOURS, checks.detour),
        shown=reader.members("shown", day),
        starts=reader.members("starts", _read_start),
        shared=reader.members("shared", _read_shared_match),
    )
    return replace(records, unread=reader.unread())


def write_records(records: Records) -> str:
    """Return the text to store. Raise Refusal if it is too long to be read back."""
    text = dumps(with_unread_in_place(usable_members(records), records.unread))
    with faults_as("unstorable-records"):
        read_records(text)  # this also fills the cache, for the page's next request
    return text


def usable_members(records: Records) -> Members:
    """Return the records as JSON members, without their unread entries."""
    return {
        "format": FORMAT,
        "runs": [_run_members(entry) for entry in records.runs],
        "days": _day_words_by_month(records.daily),
        "practice": dict(sorted(records.practice.items())),
        "deals": {deal: _claim_text(claim) for deal, claim in records.deals.items()},
        "journey": _stop_words(records.journey),
        "stop": records.last_stop,
        "won": " ".join(sorted(game for game, is_won in records.matches.items() if is_won)),
        "lost": " ".join(sorted(game for game, is_won in records.matches.items() if not is_won)),
        "met": " ".join(sorted(records.met)),
        "leap": records.leap,
        "detours": _stop_words(records.detours),
        "shown": {place: str(when) for place, when in records.shown.items()},
        "starts": {key: ",".join(map(str, start)) for key, start in records.starts.items()},
        "shared": {key: _shared_match_members(match) for key, match in records.shared.items()},
    }


def _run_members(entry: Entry) -> Members:
    """Return a run as JSON members. The usual twist and grid are left out, to save room."""
    kind = entry.kind
    members: Members = {
        "form": kind.form,
        "length": kind.length,
        "level": kind.level,
        "day": str(entry.day),
        "solved": entry.solved,
        "milliseconds": min(entry.milliseconds, LONGEST),
    }
    if kind.twist != PLAIN:
        members["twist"] = kind.twist
    if kind.grid != SQUARES.name:
        members["grid"] = kind.grid
    if entry.game:
        members["game"] = entry.game
    return members


def _shared_match_members(match: SharedMatch) -> Members:
    """Return a shared match as JSON members, leaving out what is usual."""
    members: Members = {"day": str(match.day), "seat": match.seat, "people": match.people}
    if match.is_team:
        members["team"] = True
    if match.guests:
        members["guests"] = [
            {"name": each.name, "animal": each.animal or "", "won": each.has_won}
            for each in match.guests
        ]
    return members


def _day_words_by_month(daily: Mapping[date, Day]) -> dict[str, str]:
    """Return a text for each month, such as "2031-04", with a word for each day's result."""
    months = groupby(sorted(daily), key=lambda when: str(when)[:7])
    return {
        month: " ".join(_day_word(when, daily[when]) for when in dates) for month, dates in months
    }


def _text(data: Members, name: str) -> str:
    return field(data, name, str)


def _read_claim(deals: Members, deal: str) -> Claim:
    """Read a deal's claim, which is stored as "GAME", or "GAME SOLVED CLOCK" once it finished."""
    text = _text(deals, deal)
    if found := FINISHED_CLAIM.fullmatch(text):
        game, solved, clock = found.groups()
        return Claim(game, result=(int(solved), int(clock)))
    return Claim(text)


def _claim_text(claim: Claim) -> str:
    if claim.result is None:
        return claim.game
    solved, clock = claim.result
    return f"{claim.game} {solved} {clock}"


def _read_run(checks: Checks, data: Members) -> Entry:
    """Return the finished solo run in a JSON object. Raise Refusal if it is unusable."""
    form = RANKED[one_of(data, "form", list(RANKED))]
    grids = [name for name, each in GRIDS.items() if not form.refuses(each)]
    grid = one_of(data, "grid", grids) if "grid" in data else SQUARES.name
    twists = choices_on(GRIDS[grid]) if form.takes_twist else [PLAIN]
    twist = one_of(data, "twist", twists) if "twist" in data else PLAIN
    length, level = one_of(data, "length", form.lengths), one_of(data, "level", LEVELS)
    entry = Entry(
        Kind(form.name, length, level, twist, grid),
        day(data, "day"),
        number(data, "solved"),
        number(data, "milliseconds"),
        _text(data, "game") if "game" in data else "",
    )
    if not form.of_kind(entry.kind).could_end_with(entry.solved, entry.milliseconds):
        raise Refusal("impossible-run", "day", entry.day)
    checks.run(entry)
    return entry


def _read_rungs(reader: EntryReader) -> dict[str, int]:
    """Return the practice rung on each grid that has been practised on."""
    if not reader.has("practice", int):
        return reader.members("practice", _read_rung)
    # Formats 1 and 3 have one number, for squares, in which 0 means "never practised".
    rung = reader.value("practice", partial(one_of, options=RUNGS), 0)
    return {SQUARES.name: rung} if rung else {}


def _read_rung(rungs: Members, grid: str) -> int:
    if grid not in GRIDS:
        raise Refusal("bad-command", "grid", grid)
    return one_of(rungs, grid, RUNGS)


def _read_start(starts: Members, group: str) -> tuple[int, ...]:
    """Return where each player of a group starts their next evened-out match, from "3,-2".

    Each number counts the rungs of difficulty above the usual rung of that player's level.
    """
    return tuple(choice("starts", each, STARTS) for each in _text(starts, group).split(","))


def _read_shared_match(matches: Members, key: str) -> SharedMatch:
    data = {"team": False, "guests": [], **field(matches, key, dict)}
    guests = tuple(map(_read_guest, field(data, "guests", list)))
    people = one_of(data, "people", range(1, MOST_SEATS - len(guests) + 1))
    seat = one_of(data, "seat", range(MOST_SEATS))
    return SharedMatch(day(data, "day"), seat, people, field(data, "team", bool), guests)


def _read_guest(data: object) -> Guest:
    animal = one_of(data, "animal", ANIMALS) if field(data, "animal", str) else None
    return Guest(field(data, "name", str)[:MAX_NAME], animal, field(data, "won", bool))


def _read_listed_day(checks: Checks, data: Members) -> tuple[date, Day]:
    """Read a day of format 1, which had no gems. It gets its gem against a usual day's par."""
    when = day(data, "day")
    time = None if data.get("milliseconds") is None else number(data, "milliseconds")
    result = Day(merit(time, USUAL_PAR), time)
    checks.day(when, result)
    return when, result


def _day_word(when: date, result: Day) -> str:
    """Pack a day's result into a word that `DAY` matches."""
    time = "" if result.milliseconds is None else min(result.milliseconds, LONGEST)
    tier = next(letter for letter, each in TIER_LETTERS.items() if each == result.tier)
    return f"{when.day:02}{GEM_LETTERS[result.merit]}{time}{'*' * result.late}{tier}"


def _read_day_word(checks: Checks, month: str, word: str) -> tuple[date, Day]:
    """Unpack a word that `DAY` matches into its date and result. `month` is like "2031-04"."""
    day_of_month, gem, time, late, tier = _parts(DAY, "days", word)
    when = read_day("bad-command", "days", f"{month}-{day_of_month}")
    milliseconds = int(time) if time else None
    result = Day(GEM_LETTERS.index(gem), milliseconds, bool(late), TIER_LETTERS[tier])
    checks.day(when, result)
    return when, result


def _stop_words(stops: SolvedStops) -> str:
    """Pack each solved stop into a word that `STOP` matches, with spaces between the words."""
    return " ".join(
        f"{stop}{GEM_LETTERS[best.merit]}{min(best.milliseconds, LONGEST)}:{best.solution}"
        for stop, best in sorted(stops.items())
    )


def _read_stops(
    reader: EntryReader, name: str, most: int, check: Callable[[int, SolvedStop], None]
) -> SolvedStops:
    """Return the solved stops or detours that are packed into the text `name`, by their numbers.

    A word is skipped if it is damaged, if its number is above `most`, or if `check` refuses it.
    """

    def read(word: str) -> tuple[int, SolvedStop]:
        stop, gem, time, solution = _parts(STOP, name, word)
        if not 1 <= int(stop) <= most:
            raise Refusal("bad-command", name, stop)
        best = SolvedStop(GEM_LETTERS.index(gem), int(time), solution)
        check(int(stop), best)
        return int(stop), best

    return dict(reader.words((name,), reader.text(name), read))


def _parts(pattern: re.Pattern[str], name: str, word: str) -> tuple[str, ...]:
    """Return the pattern's groups in a word of the member `name`, or raise Refusal."""
    if not (found := pattern.fullmatch(word)):
        raise Refusal("bad-command", name, word)
    return found.groups()
