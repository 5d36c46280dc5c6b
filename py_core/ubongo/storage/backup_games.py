"""Puts saved games into a backup, and gives a backup's games to the people on this device.

The page defines a game's label. This module uses only its parameters, owners and progress.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from ..game.players.person import FIRST
from ..game.players.seating import GUEST
from ..game.refusal import Refusal
from ..game.solo.form import Parameters
from . import saves
from .codec import Members, dumps, field, loads, members_of, number, texts
from .keys import LABEL, PUPIL, SAVE, Stored, ids_after
from .owners import owners_of
from .parameters import GAME, OWNER, PEOPLE


class StoredGame(NamedTuple):
    """Holds a saved game as it is stored, without its moves having been replayed."""

    label: Members
    header: Members
    log: str  # the lines of the save after its header
    pupil: str  # the name under which a class game is handed in, if one was typed

    @property
    def parameters(self) -> Parameters:
        return dict(self.header["address"])

    @property
    def save(self) -> str:
        return "\n".join(filter(None, [dumps(self.header), self.log]))

    @property
    def owners(self) -> list[str]:
        """Return the ids of the people who find this game among their games."""
        return owners_of(self.parameters)

    @property
    def identity(self) -> str:
        """Return a text that is equal for copies of one game, on any device."""
        others = {name: value for name, value in self.parameters.items() if name != PEOPLE}
        return self.parameters.get(GAME) or dumps(others)  # saves of format 1 have no `game`


def game_from(data: object) -> StoredGame:
    """Read a game's label, save and pupil. Raise Refusal if the header is damaged or too new."""
    save = field(data, "save", str)
    if len(save) > saves.MAX_SAVE:
        raise Refusal("too-long", "save", len(save))
    header_line, _, log = save.rstrip("\n").partition("\n")
    header = field({"save": loads(header_line)}, "save", dict)
    if (version := number(header, "format", least=1)) > saves.FORMAT:
        raise Refusal("newer-backup", "save", version)
    texts(header, "address")  # only to check the parameters
    return StoredGame(field(data, "label", dict), header, log, field(data, "pupil", str))


def stored_games(stored: Stored) -> dict[str, StoredGame]:
    """Return the games in storage by their ids, leaving out any whose header cannot be read."""
    games = {}
    for game in ids_after(LABEL, stored):
        label = members_of(stored[LABEL + game])
        save, pupil = stored.get(SAVE + game, ""), stored.get(PUPIL + game, "")
        with suppress(Refusal):
            games[game] = game_from({"label": label, "save": save, "pupil": pupil})
    return games


def exported_game(game: StoredGame) -> Members:
    """Return a game as an item of a backup's list of games."""
    return {"label": game.label, "save": game.save, "pupil": game.pupil}


def arriving_games(
    theirs: Iterable[StoredGame], ours: Mapping[str, StoredGame], ids: Mapping[str, str], nonce: str
) -> Iterator[tuple[str, StoredGame]]:
    """Yield each game of a backup that is new to this device, with the id to store it under.

    `theirs` are the backup's games, and `ours` this device's. `ids` maps each imported person's id
    in the backup to their id on this device. A game that continues a local copy replaces that copy.
    If both have been played on, both are kept. New ids are made from the random `nonce`.
    """
    copies_here: dict[str, dict[str, StoredGame]] = {}
    for game_id, game in ours.items():
        copies_here.setdefault(game.identity, {})[game_id] = game
    for index, game in enumerate(theirs):
        copies = copies_here.get(game.identity, {})
        is_known = any(_is_as_far(copy, game) for copy in copies.values())
        if is_known or not any(owner in ids for owner in game.owners):
            continue
        continued = [key for key, copy in copies.items() if game.log.startswith(_moves(copy))]
        game_id = continued[0] if continued else f"{nonce}{index}"
        yield game_id, _with_ids(game, ids)


def _is_as_far(ours: StoredGame, theirs: StoredGame) -> bool:
    """Return whether our copy of a game is over, has all their copy's moves, or is further on."""
    is_over = ours.label.get("over") is True
    return is_over or ours.log.startswith(_moves(theirs)) or _stage(ours) > _stage(theirs)


def _stage(game: StoredGame) -> int:
    """Return the round or puzzle that the game has reached, or 0 if its label does not say."""
    stage = game.label.get("stage")
    return stage if isinstance(stage, int) else 0


def _moves(game: StoredGame) -> str:
    """Return the log without a pause at its end, which merely opening a game can add."""
    earlier, _, last = game.log.rpartition("\n")
    return earlier if members_of(last).get("do") == "pause" else game.log


def _with_ids(game: StoredGame, ids: Mapping[str, str]) -> StoredGame:
    """Return the game with its people's ids mapped by `ids`, from a backup's to this device's.

    Somebody who is not in `ids` was left out of the import, and plays on as a guest.
    """
    parameters = game.parameters
    people = [ids.get(each, GUEST) for each in parameters.get(PEOPLE, FIRST).split(",")]
    parameters[PEOPLE] = ",".join(people)
    owner = parameters.pop(OWNER, "")
    if owner in ids:
        parameters[OWNER] = ids[owner]
    label = {**game.label, "parameters": parameters, "owners": owners_of(parameters)}
    header = {**game.header, "address": parameters}
    return game._replace(label=label, header=header)
