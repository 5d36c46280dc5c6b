"""All at once, round a screen that lies flat."""

from .mode import Mode


class Table(Mode):
    name = "table"
    order = 2
    icon = "table"
    is_race = True
    round_a_table = True
