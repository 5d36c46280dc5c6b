"""Lets the engine play the dull part of a game, so that a test touches only the move that matters.

The engine adds moves to the page's own save. The page then reloads, and opens that save as it
would any other.
"""

import json
from itertools import count

from playing import next_commands
from ubongo.game.commands import Lay, Next, Stow
from ubongo.storage import saves
from ubongo.storage.codec import write_command

from .player import ENGINE_HAS_ANSWERED, Player

# Returns the storage key and the text of the save that was last played in.
LATEST_SAVE = """() => {
  const labels = Object.entries(localStorage).filter(([key]) => key.includes(":game:"));
  const updated = ([, label]) => JSON.parse(label).updated;
  const [[labelKey]] = labels.sort((a, b) => updated(b) - updated(a));
  const key = labelKey.replace(":game:", ":save:");
  return [key, localStorage[key]];
}"""
# Runs before the page's own script, but only on the next load. Storing any earlier would be a race
# with the old page, which saves its game as it unloads.
STORE_AT_NEXT_LOAD = """([flag, key, text]) => {
  if (location.protocol !== "http:" || sessionStorage[flag]) return;
  sessionStorage[flag] = "done";
  localStorage[key] = text;
}"""
_flags = (f"save-{number}-is-stored" for number in count())


def played_to_the_last_move(save: str) -> str:
    """Return a save in which everybody has solved every puzzle, but for the game's last tile.

    That tile waits in the tray, already turned the right way.
    """
    restored = saves.restore(save)
    host = restored.host
    lines, before_the_last_move = [restored.save], []
    while (state := host.state).phase != "over":
        for command in [Next()] if state.paused else next_commands(state):
            if host.state.phase != state.phase:
                break
            if isinstance(command, Lay):
                turn_in_the_tray = Stow(command.at, command.seat, command.tile, command.pose)
                before_the_last_move = [*lines, write_command(turn_in_the_tray)]
            logged, _ = host.submit(command)
            lines += map(write_command, logged)
    return "\n".join(before_the_last_move)


def skip_to_the_last_move(player: Player) -> None:
    """Have the engine play the open game until one tile is missing, and show that puzzle."""
    page = player.page
    player.wait_for("waiting", "solving")
    page.evaluate(ENGINE_HAS_ANSWERED)
    key, save = page.evaluate(LATEST_SAVE)
    entry = [next(_flags), key, played_to_the_last_move(save)]
    page.add_init_script(f"({STORE_AT_NEXT_LOAD})({json.dumps(entry)})")
    page.reload()
    assert player.advance() == "solving"


def finish_from_a_save(player: Player) -> None:
    """Skip to the open game's last move, make that move by touch, and go on to the final screen."""
    skip_to_the_last_move(player)
    player.solve_the_rest()
    assert player.advance() == "over"
