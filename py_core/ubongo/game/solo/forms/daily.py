"""Puzzles of rising level, in three sizes, and the same for everybody on one day."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Self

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
from ..form import Form, MenuContext, Parameters, Scorecard
from ..so_far import Past, RunSoFar

TIERS: dict[Tier, tuple[Level, ...]] = {
    "small": ("kids", "kids", "easy"),
    "usual": ("kids", "easy", "hard", "hard", "expert"),
    "big": ("hard", "hard", "hard", "expert", "expert"),
}
TIER_FOR: dict[Level, Tier] = {"kids": "small", "easy": "usual", "hard": "usual", "expert": "big"}
# Of a day's median efforts.
USUAL_PAR = sum(par(RECIPES[level].efforts[3]) for level in TIERS["usual"])
# For the big tier. A change would alter what its days deal.
ITS_GRIDS, ITS_TWISTS = ("hexagons", "triangles"), ("spare", "islands", "one-side")
COUNTED, TO_COME = Badge("check", "daily.counted"), Badge("calendar", "daily.future")
TOO_LATE = Badge("calendar", "daily.too-late")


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
    def menu_value(cls, own: MenuContext) -> str:
        return str(own.today)

    def with_options(self, parameters: Parameters) -> Self:
        return replace(self, tier=choice("tier", parameters.get("tier", self.tier), list(TIERS)))

    @property
    def fixed_twists(self) -> set[str]:
        return {order.twist for order in self._orders} - {PLAIN}

    @property
    def fixed_seed(self) -> str:
        return " ".join(["daily", *self._size.values(), str(self.day)])

    @property
    def title(self) -> Badge:
        return Badge(self.icon, f"daily.title.{self.tier}", day=self.day)

    def level(self, run: RunSoFar) -> Level:
        return TIERS[self.tier][min(len(run.outcomes), self.goal - 1)]

    def fixed_order(self, run: RunSoFar) -> Order | None:
        return self._orders[min(len(run.twists), self.goal - 1)] if self._orders else None

    @property
    def goal(self) -> int:
        return len(TIERS[self.tier])

    def deal_name(self, _run: RunSoFar) -> str:
        return self.fixed_seed

    def past(self, run: RunSoFar, records: Records, *, is_seen: bool) -> Past | None:
        stored = records.daily.get(self.day)
        if stored is None:
            return "seen" if is_seen else None
        if stored.late and is_in_time(self.day, run.settings.begun or self.day):
            return "late"
        return "done" if is_seen or stored.tier == self.tier else "counted"

    def caution(self, run: RunSoFar) -> Badge | None:
        past, begun = run.settings.past, run.settings.begun or self.day
        if past in ("done", "counted"):
            return COUNTED
        if not is_in_time(self.day, begun):
            return TO_COME if begun < self.day else TOO_LATE
        if past == "late":
            return Badge("flame", "daily.for-the-streak")
        return Badge("eye", "daily.seen") if past else None

    def cost_of_a_skip(self, run: RunSoFar) -> str | None:
        return None if self.caution(run) in (COUNTED, TO_COME) else "daily.skipped"

    def record(
        self, run: RunSoFar, records: Records, today: date, unseen: bool
    ) -> tuple[Records, Badges]:
        """Store the day's first result. With hints, or at a second go, the result has no time.

        The day counts for the streak if it was either begun or finished in time, so that a clock
        which is wrong at one of those moments costs nothing.
        """
        if run.phase != "over":
            return records, ()
        dates = (run.settings.begun or today, today)
        is_late = not any(is_in_time(self.day, each) for each in dates)
        stored = records.daily.get(self.day)
        mends_the_streak = stored is not None and stored.late and not is_late
        time = run.unaided_time if unseen else None
        day = Day(merit(time, _par(run)), time, is_late, self.tier)
        is_solved = run.solved == self.goal

        if stored and not mends_the_streak:
            is_this_result = unseen and is_solved and stored == day
            return records, self._news(run, records, today) if is_this_result else (COUNTED,)
        if not is_solved:
            return records, (Badge("skip", "daily.skipped"),)
        if is_late and max(dates) < self.day:
            return records, (TO_COME,)
        if stored:
            records = _with_day(records, self.day, stored._replace(late=False))
            return records, (_flame(records, today, self.day),)
        records = _with_day(records, self.day, day)
        return records, self._news(run, records, today)

    def _news(self, run: RunSoFar, records: Records, today: date) -> Badges:
        """Return the gem and the streak that the run has earned, and why its gem is no ruby."""
        day, days_par = records.daily[self.day], _par(run)
        gem = MERITS[day.merit - 1]
        news = [
            Badge(gem, f"merit.{gem}", milliseconds=days_par, bright=True),
            Badge("calendar", "daily.late") if day.late else _flame(records, today, self.day),
        ]
        if run.hinted:
            news.append(Badge("hint", "no-record.hints"))
        elif day.milliseconds is None:
            news.append(Badge("eye", "no-record.seen"))
        elif gem != MERITS[-1]:
            news.append(Badge("hourglass", "daily.par", milliseconds=days_par))
        return tuple(news)

    @classmethod
    def standing(cls, records: Records, today: date) -> Badges:
        return (_flame(records, today),)

    def share_parameters(self, run: RunSoFar) -> Parameters:
        return {self.name: str(self.day), **self._size, "generator": str(run.settings.generator)}

    def scorecard(self, run: RunSoFar) -> Scorecard:
        marks = (
            "❌" if each.result != "solved" else "💡" if each.hinted else "✅"
            for each in run.outcomes
        )
        return Scorecard(str(self.day), "".join(marks))

    @property
    def _size(self) -> Parameters:
        """Return the size as a parameter. The usual size is left out of links and seeds."""
        return {} if self.tier == Daily.tier else {"tier": self.tier}

    @property
    def _orders(self) -> list[Order]:
        if self.tier != "big":
            return []
        rng = stream(self.fixed_seed, "orders")
        grid, other_grid = (Order(PLAIN, grid=GRIDS[name]) for name in rng.shuffled(ITS_GRIDS))
        twist, other_twist, _ = map(Order, rng.shuffled(ITS_TWISTS))
        plain = Order(PLAIN)
        return [plain, *rng.shuffled([grid, twist]), plain, rng.choice([other_grid, other_twist])]


def _par(run: RunSoFar) -> int:
    return sum(par(effort(outcome.puzzle)) for outcome in run.outcomes)


def _with_day(records: Records, when: date, day: Day) -> Records:
    return replace(records, daily={**records.daily, when: day})


def _flame(records: Records, *dates: date) -> Badge:
    """Return the badge for the longest streak that stands on any of these dates."""
    days = max(streak(records.daily, each) for each in dates)
    return Badge("flame", "daily.streak", days, bright=days > 0)
