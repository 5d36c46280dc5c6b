"""Each place has its own gem. The bag is only the supply, and the track counts the rounds."""

from .scoring import Award, Scoring


class NoLuck(Scoring):
    name = "no-luck"
    order = 2
    icon = "podium"
    awards = (
        (Award("bag", "ruby"),),
        (Award("bag", "sapphire"),),
        (Award("bag", "emerald"),),
        (Award("bag", "amber"),),
    )
