"""Gives the property tests their settings."""

from hypothesis import HealthCheck, settings

from breadth import tries


def seeded(with_all: int) -> settings:
    """Return settings that try the same examples in every run, however slow the computer is."""
    return settings(
        max_examples=tries(with_all),
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )
