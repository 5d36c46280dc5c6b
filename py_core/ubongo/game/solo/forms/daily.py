"""The daily puzzles rise in level, and are the same for everybody on one day.

They come in three sizes, called tiers. Par is the time to beat for a ruby.
"""

from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple, Self

from ....dealing.boards import Level
from ....dealing.effort import effort
from ....dealing.journey import par
from ....dealing.rng import stream
from ....dealing.twisted import Order
from ....tiling.grids import GRIDS
from ....tiling.grids.squares import RECIPES
from ....tiling.twists import PLAIN
from ...badge import Badge, Badges
from ...players.days import Day, Tier, is_in_time, streak
from ...players.merit import MERITS, merit
from ...players.records import Records
from ...refusal import choice, read_day
from ..form import Form, MenuContext, Parameters
from ..so_far import Outcome, Past, RunSoFar

# The level of each puzzle in each tier.
TIERS: dict[Tier, tuple[Level, ...]] = {
    "small": ("kids", "kids", "easy"),
    "usual": ("kids", "easy", "hard", "hard", "expert"),
    "big": ("hard", "hard", "hard", "expert", "expert"),
}
TIER_FOR: dict[Level, Tier] = {"kids": "small", "easy": "usual", "hard": "usual", "expert": "big"}
# The par time of a day in the usual tier whose puzzles all have their level's median effort.
USUAL_PAR = sum(par(RECIPES[level].efforts[3]) for level in TIERS["usual"])
# The big tier picks from these grids and twists. A change would alter what its days deal.
BIG_GRIDS, BIG_TWISTS = ("hexagons", "triangles"), ("spare", "islands", "one-side")
COUNTED, TO_COME = Badge("check", "daily.counted"), Badge("calendar", "daily.future")
TOO_LATE = Badge("calendar", "daily.too-late")


class Scorecard(NamedTuple):
    """Holds the text that goes with a shared link. It gives no solution away."""

    heading: str
    marks: str  # One emoji for each puzzle.


@dataclass(frozen=True)
class Daily(Form):
    day: date
    tier: Tier = "usual"

    name = "daily"
    order = 3
    icon = "calendar"
    in_menu = False
    takes_day = True

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(read_day("bad-setting", cls.name, text))

    @classmethod
    def menu_value(cls, context: MenuContext) -> str:
        return str(context.today)

    def with_options(self, parameters: Parameters) -> Self:
        return replace(self, tier=choice("tier", parameters.get("tier", self.tier), list(TIERS)))

    @property
    def fixed_twists(self) -> set[str]:
        return {order.twist for order in self._orders} - {PLAIN}

    @property
    def fixed_seed(self) -> str:
        return " ".join(["daily", *self._tier_parameter.values(), str(self.day)])

    @property
    def title(self) -> Badge:
        return Badge(self.icon, f"daily.title.{self.tier}", day=self.day)

    def level(self, run: RunSoFar) -> Level:
        """Return the level of the day's present puzzle, or of its last once the run is over."""
        return TIERS[self.tier][min(len(run.outcomes), self.goal - 1)]

    def fixed_order(self, run: RunSoFar) -> Order | None:
        """Return the next puzzle's twist and grid in the big tier, or None in the other tiers."""
        return self._orders[min(len(run.twists), self.goal - 1)] if self._orders else None

    @property
    def goal(self) -> int:
        return len(TIERS[self.tier])

    def deal_name(self, _run: RunSoFar) -> str:
        return self.fixed_seed

    def past(self, run: RunSoFar, records: Records, *, is_seen: bool) -> Past | None:
        """Return how the player has played this day before, or None if they have not."""
        stored = records.daily.get(self.day)
        if stored is None:
            return "seen" if is_seen else None
        if stored.late and is_in_time(self.day, run.settings.begun or self.day):
            return "late"
        return "done" if is_seen or stored.tier == self.tier else "counted"

    def caution(self, run: RunSoFar) -> Badge | None:
        """Return a warning if the day has counted already, is out of date, or has been seen."""
        past, begun = run.settings.past, run.settings.begun or self.day
        if past in ("done", "counted"):
            return COUNTED
        if not is_in_time(self.day, begun):
            return TO_COME if begun < self.day else TOO_LATE
        if past == "late":
            return Badge("flame", "daily.for-the-streak")
        return Badge("eye", "daily.seen") if past else None

    def cost_of_a_skip(self, run: RunSoFar) -> str | None:
        """Warn that a skip leaves the day unsolved, unless this run cannot count anyway."""
        return None if self.caution(run) in (COUNTED, TO_COME) else "daily.skipped"

    def cost_of_a_hint(self, run: RunSoFar) -> Badge | None:
        """Warn that a hint costs the day's time and its better gems, if the run can win those."""
        can_set_a_time = run.settings.past is None and self.caution(run) != TO_COME
        return Badge(MERITS[-1], "hint.costs.day") if can_set_a_time else None

    def record(
        self, run: RunSoFar, records: Records, today: date, is_first: bool
    ) -> tuple[Records, Badges]:
        """Store the day's first result. With hints, or at a second try, the result has no time.

        The day counts for the streak if it was either begun or finished in time, so that a clock
        which is wrong at one of those moments costs nothing.
        """
        if run.phase != "over":
            return records, ()
        dates = (run.settings.begun or today, today)
        is_late = not any(is_in_time(self.day, each) for each in dates)
        stored = records.daily.get(self.day)
        mends_the_streak = stored is not None and stored.late and not is_late
        time = run.unaided_time if is_first else None
        day = Day(merit(time, _par(run)), time, is_late, self.tier)
        is_solved = run.solved == self.goal

        if stored and not mends_the_streak:
            is_this_result = is_first and is_solved and stored == day
            news = self._news(run, records, today) if is_this_result else (COUNTED,)
            return records, news
        if not is_solved:
            return records, (Badge("skip", "daily.skipped"),)
        if is_late and max(dates) < self.day:
            return records, (TO_COME,)
        if stored:
            records = _with_day(records, self.day, stored._replace(late=False))
            return records, (_streak_badge(records, today, self.day),)
        records = _with_day(records, self.day, day)
        return records, self._news(run, records, today)

    def _news(self, run: RunSoFar, records: Records, today: date) -> Badges:
        """Return the gem and the streak that the run has earned, and why its gem is no ruby."""
        day, days_par = records.daily[self.day], _par(run)
        gem = MERITS[day.merit - 1]
        news = [Badge(gem, f"merit.{gem}", milliseconds=days_par, bright=True)]
        if day.late:
            news.append(Badge("calendar", "daily.late"))
        else:
            news.append(_streak_badge(records, today, self.day))
        if run.hinted:
            news.append(Badge("hint", "no-record.hints"))
        elif day.milliseconds is None:
            news.append(Badge("eye", "no-record.seen"))
        elif gem != MERITS[-1]:
            news.append(Badge("hourglass", "daily.par", milliseconds=days_par))
        return tuple(news)

    @classmethod
    def standing(cls, records: Records, today: date) -> Badges:
        return (_streak_badge(records, today),)

    def share_parameters(self, run: RunSoFar) -> Parameters:
        return {
            self.name: str(self.day),
            **self._tier_parameter,
            "generator": str(run.settings.generator),
        }

    def scorecard(self, run: RunSoFar) -> Scorecard:
        return Scorecard(str(self.day), "".join(map(_emoji_for, run.outcomes)))

    @property
    def _tier_parameter(self) -> Parameters:
        """Return the tier as a parameter. The usual tier is left out of links and seeds."""
        return {} if self.tier == Daily.tier else {"tier": self.tier}

    @property
    def _orders(self) -> list[Order]:
        """Return the twist and grid of each of the day's five puzzles, or [] below the big tier.

        The first and fourth puzzles are plain. Each of the others has a twist or another grid.
        """
        if self.tier != "big":
            return []
        rng = stream(self.fixed_seed, "orders")
        grid, other_grid = (Order(PLAIN, grid=GRIDS[name]) for name in rng.shuffled(BIG_GRIDS))
        twist, other_twist, _ = map(Order, rng.shuffled(BIG_TWISTS))
        plain = Order(PLAIN)
        return [plain, *rng.shuffled([grid, twist]), plain, rng.choice([other_grid, other_twist])]


def _emoji_for(outcome: Outcome) -> str:
    """Return a puzzle's mark on the scorecard: unsolved, solved with hints, or solved without."""
    if outcome.result != "solved":
        return "❌"
    return "💡" if outcome.hinted else "✅"


def _par(run: RunSoFar) -> int:
    """Return the time to beat for a ruby, which is the sum of the par times of the puzzles."""
    return sum(par(effort(outcome.puzzle)) for outcome in run.outcomes)


def _with_day(records: Records, when: date, day: Day) -> Records:
    return replace(records, daily={**records.daily, when: day})


def _streak_badge(records: Records, *dates: date) -> Badge:
    """Return the badge for the longest streak that stands on any of these dates."""
    days = max(streak(records.daily, each) for each in dates)
    return Badge("flame", "daily.streak", days, bright=days > 0)
