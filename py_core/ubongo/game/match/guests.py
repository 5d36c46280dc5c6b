"""The rules for guests, who are the players of a match that sit at other devices."""

from dataclasses import replace
from typing import get_args

from ...dealing.rng import stream
from ..commands import Command, Draw, Join, Lay, Leave, Presence, RunOut, SeatCommand, Tick
from ..events import Event, Events
from ..refusal import Refusal
from ..settings import MAX_NAME, Animal, Player, Skill, one_line
from .state import Match
from .turns import stop_if_all_done

STAND_IN: Skill = "medium"  # the skill of a bot that takes over an absent guest's seat
MAX_REACH = 100  # a guest's tile may lie this many cells from the outline; no screen is as wide


def change_presence(match: Match, command: Presence) -> tuple[Match, Events]:
    """Let a player join or leave a match on several devices, or let a bot take an empty seat."""
    if isinstance(command, Join):
        return _join(match, command)
    if isinstance(command, Leave):
        return _leave(match, command.seat)
    return _seat_a_bot(match, command.seat), ()


def _join(match: Match, command: Join) -> tuple[Match, Events]:
    """Seat a player under their name and animal. A player who is present only changes those."""
    seat, settings = command.seat, match.settings
    if not settings.mode.has_guests:
        raise Refusal("not-now")
    if seat not in (*settings.guests, settings.host):
        raise Refusal("not-your-turn", "seat", seat)
    events = (Event("joined", seat),) if seat in match.away else ()
    match = _with_player(match, seat, _joining_player(match, command))
    return replace(match, away=match.away - {seat}), events


def _leave(match: Match, seat: int) -> tuple[Match, Events]:
    """Mark a guest as away, and end the turn if nobody else is still solving."""
    if seat not in match.settings.guests or seat in match.away:
        raise Refusal("not-now")
    return stop_if_all_done(replace(match, away=match.away | {seat})), (Event("left", seat),)


def _seat_a_bot(match: Match, seat: int) -> Match:
    """Replace an absent guest with a bot, which starts playing in the next round."""
    if seat not in match.away:
        raise Refusal("not-now")
    bot = replace(match.settings.players[seat], name="", animal=None, bot=STAND_IN)
    # The bot gives up the current puzzle, because its moves would have times that are already past.
    attempts = tuple(
        replace(attempt, given_up=True) if each == seat and not attempt.solved else attempt
        for each, attempt in enumerate(match.attempts)
    )
    return replace(_with_player(match, seat, bot), away=match.away - {seat}, attempts=attempts)


def tag(match: Match) -> int:
    """Return a number by which guests recognise this match. It reveals nothing about the seed."""
    return stream(match.settings.game, "tag").below(10**9)


def go_of(match: Match) -> int:
    """Return a number that identifies the current go: this round's first or second chance.

    Guests send the number with each command, so that a late command cannot land on the next puzzle.
    """
    return stream(match.settings.game, "go", match.round, match.second_chance).below(10**9)


def from_guest(match: Match, seat: int, command: Command, during: int) -> Command:
    """Check a command from a guest's device, and return the command to apply for it.

    `during` is the `go_of` number that the guest sent. A guest may only draw their gem, move their
    own tiles, or send a Tick, which becomes a RunOut of their time. Anything else raises Refusal.
    The command's time is taken on trust, because no other device can know it.
    """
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


def _joining_player(match: Match, command: Join) -> Player:
    """Return the seat's player with the name and animal that a Join asks for.

    If the animal is taken, the player keeps their old animal or gets a free one. An empty name
    replaces the old name only for a guest who is already present.
    """
    players = match.settings.players
    player = players[command.seat]
    taken = {other.animal for seat, other in enumerate(players) if seat != command.seat}
    preferences = (command.animal, player.animal, *get_args(Animal))
    animal = next(each for each in preferences if each and each not in taken)
    name = one_line(command.name)[:MAX_NAME]
    is_renaming = command.seat in match.settings.guests and command.seat not in match.away
    if not name and not is_renaming:
        name = player.name
    return replace(player, name=name, animal=animal)


def _with_player(match: Match, seat: int, player: Player) -> Match:
    players = match.settings.players
    changed = (*players[:seat], player, *players[seat + 1 :])
    return replace(match, settings=replace(match.settings, players=changed))
