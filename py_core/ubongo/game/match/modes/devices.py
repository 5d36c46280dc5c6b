"""All players solve at once, each on their own device."""

from .mode import Mode


class Devices(Mode):
    name = "devices"
    order = 3
    icon = "devices"
    is_race = True
    has_guests = True
