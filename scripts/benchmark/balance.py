"""What "Even it out" does to matches between bots, and whether throwing rounds pays."""

from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import cache, partial
from math import sqrt
from statistics import fmean, stdev
from typing import Literal, NamedTuple

from playing import advance, host_for, solve
from ubongo.game.commands import Tick
from ubongo.game.host import Host, alarm
from ubongo.game.match.bots import plan
from ubongo.game.match.ranking import winners
from ubongo.game.match.state import Match
from ubongo.game.settings import Skill

PROCESSES = 2
SETTLED = 2  # so many rounds pass before the wins of rounds are counted


class Throw(NamedTuple):
    way: Literal["fails", "dawdles"]  # lets the time run out, or solves at the last moment
    rounds: int  # from the first


class Table(NamedTuple):
    """The figures are about the first seat."""

    skill: Skill = "easy"
    rival: Skill = "hard"
    level: str = "easy"
    scoring: str = "classic"
    balance: str = "auto"


class Outcome(NamedTuple):
    solved: float  # the share of rounds, within the first hourglass
    rounds_won: float  # the share of the settled rounds
    lead: int  # in points
    won: bool


COMPARED = {
    Table(): 1000,
    Table(scoring="no-luck"): 100,
    Table(level="kids"): 100,
    Table(level="hard"): 50,
}
THROWS = (Throw("fails", 2), Throw("dawdles", 2), Throw("dawdles", 1))
THROWERS = {
    Table(): 150,
    Table("hard", "easy"): 150,
    Table("medium", "medium"): 150,
    Table("medium", "medium", scoring="no-luck"): 150,
}


def play(table: Table, throw: Throw | None, seed: int) -> Outcome:
    host = host_for(
        mode="table",
        players=f"{'Thrower' if throw else f'bot:{table.skill}'},bot:{table.rival}",
        level=table.level,
        scoring=table.scoring,
        balance=table.balance,
        seed=seed,
    )
    while isinstance(match := advance(host), Match) and match.phase != "over":
        if throw and match.phase == "solving" and not match.attempts[0].solved:
            _take_turn(host, match, table.skill, throw)
        while (due := alarm(host.state)) is not None:
            host.submit(Tick(due))
    assert isinstance(match, Match)
    return Outcome(
        solved=fmean(0 in each.finishers and not each.second_chance for each in match.history),
        rounds_won=fmean(each.finishers[:1] == (0,) for each in match.history[SETTLED:]),
        lead=match.scores[0] - match.scores[1],
        won=winners(match) == (0,),
    )


def _take_turn(host: Host, match: Match, skill: Skill, throw: Throw) -> None:
    """As a person who is exactly as fast as that bot, except in the thrown rounds."""
    hourglass = match.hourglass(0) or 0
    at = plan(match.attempts[0].puzzle, skill, match.settings.seed, match.round, 0)[-1].at
    if match.second_chance:
        at -= hourglass
    if match.round <= throw.rounds:
        if throw.way == "fails":
            return
        at = max(at, hourglass)
    if not match.is_late(0, at):
        host.submit(Tick(at))
        if host.state.phase == "solving":  # the rival may have ended a tie-break
            solve(host, 0, at)


@cache
def _outcomes(pool: Executor, table: Table, throw: Throw | None, count: int) -> list[Outcome]:
    return list(pool.map(partial(play, table, throw), range(count), chunksize=10))


def _with_error(values: Sequence[float], form: str) -> str:
    error = stdev(values) / sqrt(len(values))
    return f"{fmean(values):{form}} ± {error:{form.lstrip('+')}}"


def _compare(pool: Executor, table: Table, count: int) -> None:
    games = _outcomes(pool, table, None, count)
    print(
        f"{table.level}, {table.scoring}, balance={table.balance}, {count} matches:"
        f" the slow bot solves {_with_error([game.solved for game in games], '.1%')}"
        f" and wins {_with_error([game.rounds_won for game in games], '.1%')} of rounds 3 to 9;"
        f" the fast one wins {_with_error([not game.won for game in games], '.1%')} of matches",
        flush=True,
    )


def _try_throwing(pool: Executor, table: Table, throw: Throw, count: int) -> None:
    honest, thrown = _outcomes(pool, table, None, count), _outcomes(pool, table, throw, count)
    pairs = list(zip(honest, thrown, strict=True))
    print(
        f"bot:{table.skill} {throw.way} for {throw.rounds} against bot:{table.rival},"
        f" {table.scoring}, {count} pairs:"
        f" lead {_with_error([new.lead - old.lead for old, new in pairs], '+.2f')} points,"
        f" matches won {_with_error([new.won - old.won for old, new in pairs], '+.1%')}",
        flush=True,
    )


def run() -> None:
    with ProcessPoolExecutor(PROCESSES) as pool:
        for table, count in COMPARED.items():
            _compare(pool, table, count)
            _compare(pool, table._replace(balance="off"), count)
        for table, count in THROWERS.items():
            for throw in THROWS:
                _try_throwing(pool, table, throw, count)
