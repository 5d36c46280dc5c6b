"""The two players with whom a test's device starts, unless the test is marked `empty_device`.

A test that wants other players passes them to `Player.store` before it opens the game.
"""

import json

from ubongo.game.players.person import DEFAULT_PLAYERS, Person
from ubongo.storage.people import write_person

_ENTRIES = json.dumps(
    [
        [f"person:{person_id}", write_person(Person(animal, "", f"t-{person_id}", order))]
        for order, (person_id, animal) in enumerate(DEFAULT_PLAYERS.items())
    ]
)

# Stores the players before the game's own script runs. Settings of format 1 bring their own.
STORE_CAT_AND_BEAR = f"""try {{
  const prefix = `ubongo:${{new URL(".", location.href).pathname}}:`;
  const hasPlayers = Object.keys(localStorage).some((key) => key.startsWith(`${{prefix}}person:`));
  const hasOldMenu = localStorage[`${{prefix}}settings`]?.includes('"menu"');
  if (!hasPlayers && !hasOldMenu && !location.pathname.endsWith(".svg"))
    for (const [key, text] of {_ENTRIES}) localStorage.setItem(prefix + key, text);
}} catch {{}} // a blank page has no storage, and a frame may be denied it"""

# Removes the two players again, unless the test has changed them.
REMOVE_CAT_AND_BEAR = f"""() => {{
  for (const [key, text] of {_ENTRIES})
    if (localStorage[`ubongo:/ubongo/:${{key}}`] === text)
      localStorage.removeItem(`ubongo:/ubongo/:${{key}}`);
}}"""
