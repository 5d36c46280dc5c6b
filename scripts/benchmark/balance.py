"""Measures what "Keep it fair" does to matches between bots, and whether losing on purpose pays.

To "throw" a round is to play it badly on purpose, in the hope of easier puzzles later.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from math import sqrt
from statistics import fmean, stdev
from typing import Literal, NamedTuple
from unittest.mock import patch

from playing import advance, parameters_of, solve
from ubongo.dealing import rounds as dealer
from ubongo.dealing.aimed import Aim, deal_aimed
from ubongo.dealing.boards import LEVELS, SYMBOLS, Board, Round
from ubongo.dealing.deal import deal_round
from ubongo.dealing.rng import stream
from ubongo.game.commands import Tick
from ubongo.game.host import Host, alarm
from ubongo.game.match.bots import plan
from ubongo.game.match.ranking import winners
from ubongo.game.match.state import Match
from ubongo.game.settings import Skill
from ubongo.game.solo.form import Parameters
from ubongo.storage.parameters import play_again_parameters, read_setup

SETTLED = 2  # so many rounds pass before the wins of rounds are counted
MATCHES = 100  # for each figure of honest play
PAIRS = 100  # of an honest and a thrown match
STOCK = 40  # how many boards are kept for each target difficulty, to deal those pairs from
IN_A_ROW = 3  # how many matches follow each other by "Play again"


class Throw(NamedTuple):
    way: Literal["fails", "dawdles"]  # lets the time run out, or solves at the last moment
    rounds: int  # how many are thrown, starting with the first


class Table(NamedTuple):
    """The set-up of a two-player match. The figures are about the first seat, which has `skill`."""

    level: str
    skill: Skill = "easy"
    rival: Skill = "hard"
    rounds: int = 9
    earlier: int = 0  # honest matches before this one, each followed by "Play again"
    balance: str = "auto"
    grid: str = "squares"


class Outcome(NamedTuple):
    """How a match went for the first seat."""

    solved: list[bool]  # for each round, whether it was solved within the first hourglass
    rounds_won: list[bool]
    lead: int  # in points
    won: bool
    again: Parameters  # of the match that "Play again" would start


PAIRINGS: tuple[tuple[Skill, Skill], ...] = (
    ("easy", "hard"),
    ("hard", "easy"),
    ("medium", "medium"),
)


@cache
def play(table: Table, throw: Throw | None, seed: int) -> Outcome:
    """Play a match to its end, after the earlier matches that the table asks for."""
    parameters = parameters_of(
        mode="table",
        players=f"{'Thrower' if throw else f'bot:{table.skill}'},bot:{table.rival}",
        level=table.level,
        rounds=table.rounds,
        balance=table.balance,
        grid=table.grid,
        seed=f"{seed} {table.earlier}",
    )
    if table.earlier:
        last = play(table._replace(earlier=table.earlier - 1), None, seed)
        parameters = last.again | parameters
    setup = read_setup(parameters)
    host = Host(setup.settings())
    while isinstance(match := advance(host), Match) and match.phase != "over":
        if throw and match.phase == "solving" and not match.attempts[0].solved:
            _take_turn(host, match, table.skill, throw)
        while (due := alarm(host.state)) is not None:
            host.submit(Tick(due))
    assert isinstance(match, Match)
    return Outcome(
        solved=[0 in each.finishers and not each.second_chance for each in match.history],
        rounds_won=[each.finishers[:1] == (0,) for each in match.history],
        lead=match.scores[0] - match.scores[1],
        won=winners(match) == (0,),
        again=play_again_parameters(setup, match),
    )


def _take_turn(host: Host, match: Match, skill: Skill, throw: Throw) -> None:
    """Play the first seat's puzzle exactly as fast as a bot of `skill`, unless it is thrown."""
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
def _stock_board(aim: Aim, number: int) -> Board:
    """Return board `number` of the stock for an aim, with the same tiles for every symbol."""
    dealt = deal_aimed(f"stock {number}", 1, (aim,), ())
    board = dealt.boards[0]
    return replace(board, sets=(board.puzzle(dealt.symbol).tiles,) * len(SYMBOLS))


def _deal_from_stock(seed: str, number: int, aims: tuple[Aim, ...], *_: object) -> Round:
    """Deal a round from ready-made boards.

    Real dealing takes most of a match's time, and small gains show only in many matches.
    """
    rng = stream(seed, "stock", number)
    return Round(SYMBOLS[0], tuple(_stock_board(aim, rng.below(STOCK)) for aim in aims))


def _with_error(values: Sequence[float], form: str = ".1%") -> str:
    """Return the mean of some values and its standard error, as text in the format `form`."""
    error = stdev(values) / sqrt(len(values))
    return f"{fmean(values):{form}} ± {error:{form.lstrip('+')}}"


def report_matches(table: Table, count: int = MATCHES) -> None:
    """Print how often the slow bot solves and wins rounds, and the fast bot wins the match."""
    games = [play(table, None, seed) for seed in range(count)]
    print(
        f"{table.level}, balance={table.balance}, {count} matches:"
        f" the slow bot solves {_with_error([fmean(game.solved) for game in games])};"
        " of rounds 3 to 9 it solves"
        f" {_with_error([fmean(game.solved[SETTLED:]) for game in games])}"
        f" and wins {_with_error([fmean(game.rounds_won[SETTLED:]) for game in games])};"
        f" the fast one wins {_with_error([not game.won for game in games])} of matches",
        flush=True,
    )


def play_in_a_row(level: str, count: int = MATCHES) -> None:
    """Print how often the slow bot wins a round, in each of several short matches in a row."""
    tables = (Table(level, rounds=3, earlier=earlier) for earlier in range(IN_A_ROW))
    shares = (
        _with_error([any(play(table, None, seed).rounds_won) for seed in range(count)])
        for table in tables
    )
    print(
        f"{level}, {count} rows of three-round matches: the slow bot wins a round in",
        ", then ".join(shares),
        flush=True,
    )


def try_throwing(table: Table, throw: Throw, count: int = PAIRS) -> None:
    """Print what throwing gains the first seat, against playing the same matches honestly."""
    pairs = [(play(table, None, seed), play(table, throw, seed)) for seed in range(count)]
    print(
        f"{table.level}, match {table.earlier + 1} of {table.rounds} rounds, {count} pairs:"
        f" bot:{table.skill} {throw.way} for {throw.rounds} against bot:{table.rival}:"
        f" lead {_with_error([thrown.lead - fair.lead for fair, thrown in pairs], '+.2f')} points,"
        f" matches won {_with_error([thrown.won - fair.won for fair, thrown in pairs], '+.1%')}",
        flush=True,
    )


def run() -> None:
    play_honestly()
    throw_rounds()


def play_honestly() -> None:
    """Print each level's figures for honest matches, with and without evening out."""
    for level in LEVELS:
        report_matches(Table(level))
        report_matches(Table(level, balance="off"), MATCHES // 4)
        play_in_a_row(level)


def throw_rounds() -> None:
    """Print what throwing rounds gains, for each level and each pair of bots."""
    play.cache_clear()  # both matches of a pair must be dealt from the stock
    quick = {"deal_round": cache(deal_round), "deal_aimed": _deal_from_stock}
    with patch.dict(vars(dealer), quick):
        for level, pairing in product(LEVELS, PAIRINGS):
            for table in (Table(level, *pairing), Table(level, *pairing, 3, IN_A_ROW - 1)):
                try_throwing(table, Throw("fails", 1))
                try_throwing(table, Throw("dawdles", 2))
