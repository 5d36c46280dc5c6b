"""Every finisher draws from the bag, and the first two also take from the track."""

from .scoring import Award, Scoring

DRAW = Award("bag")


class Classic(Scoring):
    name = "classic"
    order = 1
    icon = "bag"
    awards = (
        (Award("track", "sapphire"), DRAW),
        (Award("track", "amber"), DRAW),
        (DRAW,),
        (DRAW,),
    )
