"""Puts saved games into a backup, and gives a backup's games to the people here.

A game's label is the page's. Only its parameters, owners and progress are looked at here.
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
    label: Members
    header: Members
    log: str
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
    """Read a game without replaying it. Raises Refusal if its header is damaged or too new."""
    save = field(data, "save", str)
    if len(save) > saves.MAX_SAVE:
        raise Refusal("too-long", "save", len(save))
    first, _, log = save.rstrip("\n").partition("\n")
    header = field({"save": loads(first)}, "save", dict)
    if (version := number(header, "format", least=1)) > saves.FORMAT:
        raise Refusal("newer-backup", "save", version)
    texts(header, "address")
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
    return {"label": game.label, "save": game.save, "pupil": game.pupil}


def arriving_games(
    theirs: Iterable[StoredGame], ours: Mapping[str, StoredGame], ids: Mapping[str, str], nonce: str
) -> Iterator[tuple[str, StoredGame]]:
    """Yield each game of a backup that adds something here, with the id to store it under.

    `ids` gives the id here of each person who is imported. A game that continues a copy here
    replaces that copy. If both have been played on since they parted, both are kept.
    """
    copies_here: dict[str, dict[str, StoredGame]] = {}
    for game_id, game in ours.items():
        copies_here.setdefault(game.identity, {})[game_id] = game
    for index, game in enumerate(theirs):
        copies = copies_here.get(game.identity, {})
        is_known = any(_is_as_far(copy, game) for copy in copies.values())
        if is_known or not any(owner in ids for owner in game.owners):
            continue
        earlier = (key for key, copy in copies.items() if game.log.startswith(_moves(copy)))
        yield next(earlier, f"{nonce}{index}"), _with_ids(game, ids)


def _is_as_far(ours: StoredGame, theirs: StoredGame) -> bool:
    is_over = ours.label.get("over") is True
    return is_over or ours.log.startswith(_moves(theirs)) or _stage(ours) > _stage(theirs)


def _stage(game: StoredGame) -> int:
    stage = game.label.get("stage")
    return stage if isinstance(stage, int) else 0


def _moves(game: StoredGame) -> str:
    """Return the log without a pause at its end, which merely opening a game can add."""
    earlier, _, last = game.log.rpartition("\n")
    return earlier if members_of(last).get("do") == "pause" else game.log


def _with_ids(game: StoredGame, ids: Mapping[str, str]) -> StoredGame:
    """Give the seats to the same people here. Somebody who was left out plays on as a guest."""
    parameters = game.parameters
    people = [ids.get(each, GUEST) for each in parameters.get(PEOPLE, FIRST).split(",")]
    parameters[PEOPLE] = ",".join(people)
    if (owner := parameters.pop(OWNER, "")) in ids:
        parameters[OWNER] = ids[owner]
    label = {**game.label, "parameters": parameters, "owners": owners_of(parameters)}
    header = {**game.header, "address": parameters}
    return game._replace(label=label, header=header)
