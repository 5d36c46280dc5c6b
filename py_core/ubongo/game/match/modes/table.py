"""All players solve at once, sitting around one screen that lies flat."""

from .mode import Mode


class Table(Mode):
    name = "table"
    order = 2
    icon = "table"
    is_race = True
    round_a_table = True
