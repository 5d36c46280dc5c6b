"""Seats that are played on other devices: who is there, and what they may do."""

from dataclasses import replace
from typing import get_args

from ...dealing.rng import stream
from ..commands import Command, Draw, Join, Lay, Leave, Presence, RunOut, SeatCommand, Tick
from ..events import Event, Events
from ..refusal import Refusal
from ..settings import MAX_NAME, Animal, Player, Skill, one_line
from .state import Match
from .turns import settled

STAND_IN: Skill = "medium"
MAX_REACH = 100  # cells from the outline's corner; no screen is as wide


def change_presence(match: Match, command: Presence) -> tuple[Match, Events]:
    seat, settings = command.seat, match.settings
    if isinstance(command, Join) and settings.mode.has_guests:
        if seat not in (*settings.guests, settings.host):
            raise Refusal("not-your-turn", "seat", seat)
        events = (Event("joined", seat),) if seat in match.away else ()
        match = _with_player(match, seat, _joining(match, command))
        return replace(match, away=match.away - {seat}), events
    if isinstance(command, Leave) and seat in settings.guests and seat not in match.away:
        return settled(replace(match, away=match.away | {seat})), (Event("left", seat),)
    if isinstance(command, Join | Leave) or seat not in match.away:
        raise Refusal("not-now")
    bot = replace(settings.players[seat], name="", animal=None, bot=STAND_IN)
    # Or it would play this puzzle in times that are already past.
    attempts = (
        replace(attempt, given_up=True) if each == seat and not attempt.solved else attempt
        for each, attempt in enumerate(match.attempts)
    )
    match = _with_player(match, seat, bot)
    return replace(match, away=match.away - {seat}, attempts=tuple(attempts)), ()


def tag(match: Match) -> int:
    """Tells one match from all others, and gives nothing of the seed away."""
    return stream(match.settings.game, "tag").below(10**9)


def go_of(match: Match) -> int:
    """Tells one go at a puzzle from all others: a second chance is another."""
    return stream(match.settings.game, "go", match.round, match.second_chance).below(10**9)


def from_guest(match: Match, seat: int, command: Command, during: int) -> Command:
    """What a guest's command comes to. Its time is on trust, as no other device can know it."""
    if seat not in match.settings.guests or seat in match.away or during != go_of(match):
        raise Refusal("not-now")
    if isinstance(command, Draw) and match.drawer == seat:
        return command
    if not isinstance(command, Tick | SeatCommand):
        raise Refusal("not-your-turn", "seat", seat)
    if isinstance(command, Tick):
        return RunOut(command.at, seat)
    if command.seat != seat:
        raise Refusal("not-your-turn", "seat", command.seat)
    if isinstance(command, Lay) and max(abs(command.row), abs(command.column)) > MAX_REACH:
        raise Refusal("bad-command", "row", command.row)
    return command


def _joining(match: Match, command: Join) -> Player:
    """Somebody whose animal is taken gets a free one."""
    players = match.settings.players
    taken = {player.animal for seat, player in enumerate(players) if seat != command.seat}
    wishes = (command.animal, players[command.seat].animal, *get_args(Animal))
    name = one_line(command.name)[:MAX_NAME]
    is_renaming = command.seat in match.settings.guests and command.seat not in match.away
    return replace(
        players[command.seat],
        name=name if name or is_renaming else players[command.seat].name,
        animal=next(animal for animal in wishes if animal and animal not in taken),
    )


def _with_player(match: Match, seat: int, player: Player) -> Match:
    players = match.settings.players
    changed = (*players[:seat], player, *players[seat + 1 :])
    return replace(match, settings=replace(match.settings, players=changed))
