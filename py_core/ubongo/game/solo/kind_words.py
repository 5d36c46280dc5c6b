"""Hides or rewords the labels that would make asking for help sound like failure to a child.

Only the words change. A child's gems and records follow the same rules as anybody's.
"""

from collections.abc import Iterable

from ..badge import Badge, Badges
from ..settings import Player

# The keys of the texts that a child is not shown.
LEFT_OUT = {"no-record.hints", "journey.shown", "grow.unaided"}
# The texts that a child is shown in other words.
REWORDED = {
    "merit.sapphire": "merit.sapphire.kids",
    "merit.ruby": "merit.ruby.kids",
    "records.unaided": "records.unaided.kids",
}


def worded_for(player: Player, badges: Iterable[Badge]) -> Badges:
    """Return the badges as this player should read them."""
    if not player.is_child:
        return tuple(badges)
    return tuple(
        badge._replace(words=REWORDED.get(badge.words, badge.words))
        for badge in badges
        if badge.words not in LEFT_OUT
    )
