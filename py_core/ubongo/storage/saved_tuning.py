"""Stores a game's tuning as its differences from a baseline, which never changes.

The tuning is the numbers that a release may adjust, such as the bots' pace. The baseline has the
values under which the saves of formats 1, 3 and 8 were played. When another number becomes tunable,
add it to the baseline with the value that games had until then.
"""

from typing import Any

from ..game.refusal import Refusal
from ..game.tuning import Tuning
from .codec import MAX_NUMBER, Members, dumps

BASELINE = Tuning(
    rush_first_sand=(50_000, 50_000, 50_000, 60_000),
    rush_most_sand=90_000,
    rush_solve_reward=23_000,
    rush_placement_reward=2_500,
    rush_rewards_end=260_000,
    rush_least_reward=3_000,
    rush_skip_cost=10_000,
    rush_efforts=(
        (2.0, 2, 2.5, 3, 3, 3.6, 4.3, 4.3, 5.2, 6.2, 6.2, 7.4, 8.9),
        (2.5, 2.5, 3, 3.6, 3.6, 4.3, 5.2, 5.2, 6.2, 7.4, 7.4, 8.9, 10.7, 10.7, 12.8, 15.4, 15.4,
         18.5),
        (4.3, 4.3, 5.2, 6.2, 6.2, 7.4, 8.9, 8.9, 10.7, 12.8, 12.8, 15.4, 18.5, 18.5, 22, 27, 27,
         32, 38),
        (6.2, 6.2, 7.4, 8.9, 8.9, 10.7, 12.8, 12.8, 15.4, 18.5, 18.5, 22, 27, 27, 32, 38),
    ),
    duel_goal=5,
    team_hints=3,
    team_sand_step=5,
    empty_board_hint_step=1,
    kids_hint_step=1,
    kids_hint_wait=60_000,
    bot_paces=(8500, 5200, 3000),
    bot_take_back=20,
)  # fmt: skip


def write_tuning(tuning: Tuning) -> Members:
    """Return the numbers that differ from the baseline, by name."""
    numbers = zip(Tuning._fields, tuning, BASELINE, strict=True)
    return {name: value for name, value, baseline in numbers if value != baseline}


def read_tuning(differences: Members) -> Tuning:
    """Return the baseline with these differences. Raise Refusal if any of them is damaged."""
    baseline = BASELINE._asdict()
    for name, value in differences.items():
        if name not in baseline or not _has_the_shape_of(baseline[name], value):
            raise Refusal("bad-command", name, dumps(value))
    return BASELINE._replace(**{name: _frozen(value) for name, value in differences.items()})


def _has_the_shape_of(usual: Any, value: Any) -> bool:
    """Return whether a JSON value can replace `usual`: a number, or a list nested alike."""
    if not isinstance(usual, tuple):
        return type(value) in (int, type(usual)) and 0 <= value <= MAX_NUMBER
    if not isinstance(value, list) or not value:
        return False
    may_have_any_length = isinstance(usual[0], float)  # as a list of Rush's efforts may
    is_length_right = may_have_any_length or len(value) == len(usual)
    return is_length_right and all(_has_the_shape_of(usual[0], each) for each in value)


def _frozen(value: Any) -> Any:
    """Return the value with every list in it turned into a tuple."""
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
