"""What the page must know before Python has loaded. `scripts/generate.py` writes it out."""

from collections.abc import Mapping
from typing import Any, TypedDict, get_args

from ..dealing.boards import LEVELS, Level
from ..dealing.twisted import CHOICES, choices_on
from ..game.gems import POINTS, Gem, Source
from ..game.match.contests import CONTESTS
from ..game.match.modes import MODES
from ..game.match.presets import (
    PRESETS,
    QUICK,
    RIVAL_FOR,
    SHORT_MATCH,
    UNHURRIED_LEVELS,
    MatchOptions,
)
from ..game.match.state import ROUNDS
from ..game.players.days import Tier
from ..game.players.merit import MERITS
from ..game.players.person import AGE_FOR, ANIMALS, DEFAULT_PLAYERS, FIRST
from ..game.scoring import SCORINGS
from ..game.settings import MAX_NAME, Animal, Player, Skill
from ..game.setup import USUAL_FORM
from ..game.solo.form import Measure
from ..game.solo.forms import FORMS
from ..game.solo.forms.classroom import COUNTS
from ..game.solo.forms.daily import TIER_FOR, TIERS
from ..game.solo.forms.puzzle_set import MAX_PUZZLES
from ..storage import people, teaching_layouts
from ..storage.backups import MAX_BACKUP
from ..storage.layout import Layout
from ..storage.parameters import IN_LINKS, MAX_PLAYERS, SECONDS
from ..tiling.grids import GRIDS, Grid
from ..tiling.limits import MAX_TEXT
from ..tiling.playable import MAX_COLUMNS, MAX_ROWS, MAX_TILES
from ..tiling.twists.twist import Twist
from .board_schema import TwistSign
from .board_view import twist_sign

PLAIN_SIGN = TwistSign(name=Twist.name, icon=Twist.icon)
OFFERED_SECONDS = [30, 60, 90, 120, 0]
OFFERED_BOARDS = [2, 4, 8, 12]


class AwardEntry(TypedDict):
    source: Source
    gem: Gem | None


class ScoringEntry(TypedDict):
    name: str
    icon: str
    awards: list[list[AwardEntry]]  # by place


class ModeEntry(TypedDict):
    name: str
    icon: str
    round_a_table: bool
    has_guests: bool


class ContestEntry(TypedDict):
    name: str
    sizes: list[int]
    has_gems: bool
    is_sudden: bool
    is_open_ended: bool


class GridEntry(TypedDict):
    """A grid's geometry. The unit of length is the side of a square as easy to grab as a cell."""

    name: str
    seconds: int  # the hourglass of a player whose time is `USUAL_SECONDS`
    refused_twists: list[str]
    refused_forms: list[str]  # among those that take a grid
    colours: list[str]
    turns: int
    layers: int  # 0 for a flat grid. Blocks have the geometry of their floor.
    pitch: tuple[float, float]  # from column to column, and from row to row
    # The corners of each shape of cell, clockwise. The sum of a cell's row and column picks its
    # polygon, in rotation. An empty polygon means that the grid has no cell there.
    polygons: list[list[tuple[float, float]]]


class FormEntry(TypedDict):
    name: str
    icon: str
    in_menu: bool
    takes_day: bool
    takes_level: bool
    takes_twist: bool
    takes_grid: bool
    is_brief: bool
    lengths: list[int]
    unit: str
    measure: Measure


def _entries(entry: type, variants: Mapping[str, object]) -> list[dict[str, object]]:
    """Return a dictionary for each variant, with the attributes that the type `entry` names."""
    return [
        {key: getattr(each, key) for key in entry.__annotations__} for each in variants.values()
    ]


def _grid_entry(grid: Grid) -> GridEntry:
    """Return the geometry that the page needs to draw a grid."""
    floor = grid.floor
    across, down = floor.step
    return {
        "name": grid.name,
        "seconds": grid.seconds,
        "refused_twists": [name for name in CHOICES if name not in choices_on(grid)],
        "refused_forms": [name for name, form in FORMS.items() if form.refuses(grid)],
        "colours": list(grid.colours),
        "turns": grid.turns,
        "layers": grid.layers,
        "pitch": (across, down * floor.rise),
        "polygons": [[(x * across, y * down) for x, y in each] for each in floor.polygons],
    }


def catalogue() -> dict[str, tuple[Any, object]]:
    """Return the constants that the page is built with, each with its type and value."""
    scorings = [
        {
            "name": name,
            "icon": scoring.icon,
            "awards": [[award._asdict() for award in awards] for awards in scoring.awards],
        }
        for name, scoring in SCORINGS.items()
    ]
    contests = [
        {**entry, "sizes": list(contest.sizes)}
        for entry, contest in zip(_entries(ContestEntry, CONTESTS), CONTESTS.values(), strict=True)
    ]
    return {
        "PARAMETERS": (list[str], IN_LINKS),
        "MODES": (list[ModeEntry], _entries(ModeEntry, MODES)),
        "CONTESTS": (list[ContestEntry], contests),
        "PRESETS": (dict[str, MatchOptions], PRESETS),
        "USUAL_PRESET": (str, QUICK),
        "SHORT_MATCH": (int, SHORT_MATCH),
        "TWISTS": (list[TwistSign], [twist_sign(name) or PLAIN_SIGN for name in CHOICES]),
        "GRIDS": (list[GridEntry], list(map(_grid_entry, GRIDS.values()))),
        "TIERS": (dict[Tier, list[Level]], TIERS),
        "TIER_FOR": (dict[Level, Tier], TIER_FOR),
        "USUAL_FORM": (str, USUAL_FORM),
        "LEVELS": (list[Level], LEVELS),
        "USUAL_LEVEL": (Level, Player.level),
        "SKILLS": (list[Skill], get_args(Skill)),
        "RIVAL_FOR": (dict[Level, Skill], RIVAL_FOR),
        "SECONDS": (list[int], OFFERED_SECONDS),
        "SECONDS_LAYOUT": (Layout, people.SECONDS_LAYOUT),
        "USUAL_SECONDS": (int, Player.seconds),
        "MAX_SECONDS": (int, SECONDS[-1]),
        "UNHURRIED_LEVELS": (list[Level], UNHURRIED_LEVELS),
        "ROUNDS": (list[int], ROUNDS),
        "MAX_PLAYERS": (int, MAX_PLAYERS),
        "ANIMALS": (list[Animal], ANIMALS),
        "FIRST_PERSON": (str, FIRST),
        "DEFAULT_PLAYERS": (dict[str, Animal], DEFAULT_PLAYERS),
        "AGE_FOR": (dict[Level, int], AGE_FOR),
        "MERITS": (list[Gem], MERITS),
        "MAX_NAME": (int, MAX_NAME),
        "PERSON_FORMAT": (int, people.FORMAT),
        "PERSON_LAYOUT": (Layout, people.PERSON_LAYOUT),
        "SETTINGS_FORMAT": (int, people.SETTINGS_FORMAT),
        "MAX_BACKUP": (int, MAX_BACKUP),
        "PRINT_COUNTS": (list[int], OFFERED_BOARDS),
        "CLASS_COUNTS": (list[int], COUNTS),
        "MAX_PUZZLES": (int, MAX_PUZZLES),
        "MAX_ROWS": (int, MAX_ROWS),
        "MAX_COLUMNS": (int, MAX_COLUMNS),
        "MAX_TILES": (int, MAX_TILES),
        "MAX_TEXT": (int, MAX_TEXT),
        "GEM_VALUES": (dict[Gem, int], POINTS),
        "SCORINGS": (list[ScoringEntry], scorings),
        "FORMS": (list[FormEntry], _entries(FormEntry, FORMS)),
    }


def teaching_catalogue() -> dict[str, tuple[Any, object]]:
    """Return the constants that only a teacher's pages need, each with its type and value."""
    return {
        "DRAFT_FORMAT": (int, teaching_layouts.DRAFT_FORMAT),
        "DRAFT_LAYOUT": (Layout, teaching_layouts.DRAFT_LAYOUT),
        "CLASS_FORMAT": (int, teaching_layouts.CLASS_FORMAT),
        "CLASS_LAYOUT": (Layout, teaching_layouts.CLASS_LAYOUT),
        "RESULTS_LAYOUT": (Layout, teaching_layouts.RESULTS_LAYOUT),
        "MOST_SHOWN": (int, teaching_layouts.MOST_SHOWN),
    }
