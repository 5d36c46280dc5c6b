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
from ...players.days import Day, Tier, streak
from ...players.merit import MERITS, merit
from ...players.records import Records
from ...refusal import choice, read_day
from ..form import Form, Own, Parameters, Scorecard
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
    def own_value(cls, own: Own) -> str:
        return str(own.today)

    def with_options(self, parameters: Parameters) -> Self:
        return replace(self, tier=choice("tier", parameters.get("tier", self.tier), list(TIERS)))

    @property
    def own_twists(self) -> set[str]:
        return {order.twist for order in self._orders} - {PLAIN}

    @property
    def seed(self) -> str:
        return " ".join(["daily", *self._size.values(), str(self.day)])

    @property
    def title(self) -> Badge:
        return Badge(self.icon, f"daily.title.{self.tier}", day=self.day)

    def level(self, run: RunSoFar) -> Level:
        return TIERS[self.tier][min(len(run.outcomes), self.goal - 1)]

    def own_order(self, run: RunSoFar) -> Order | None:
        return self._orders[min(len(run.twists), self.goal - 1)] if self._orders else None

    @property
    def goal(self) -> int:
        return len(TIERS[self.tier])

    def deal_name(self, _run: RunSoFar) -> str:
        return self.seed

    def past(self, _run: RunSoFar, records: Records, *, is_seen: bool) -> Past | None:
        if self.day not in records.daily:
            return "seen" if is_seen else None
        return "done" if is_seen or records.daily[self.day].tier == self.tier else "counted"

    def is_rehearsed(self, run: RunSoFar) -> bool:
        return run.settings.past in ("seen", "done")

    def caution(self, run: RunSoFar) -> Badge | None:
        if run.settings.past in ("done", "counted"):
            return COUNTED
        if self._is_to_come(run.settings.begun or self.day):
            return TO_COME
        return Badge("eye", "daily.seen") if run.settings.past else None

    def cost_of_a_skip(self, run: RunSoFar) -> str | None:
        return None if self.caution(run) in (COUNTED, TO_COME) else "daily.skipped"

    def record(
        self, run: RunSoFar, records: Records, today: date, unseen: bool
    ) -> tuple[Records, Badges]:
        """With hints, or at a second go, it keeps the streak but gets no time."""
        if run.phase != "over":
            return records, ()
        if self.day in records.daily:
            return records, (COUNTED,)
        if run.solved < self.goal:
            return records, (Badge("skip", "daily.skipped"),)
        if self._is_to_come(today):
            return records, (TO_COME,)
        # One day behind may have run past midnight.
        is_late = (today - self.day).days > 1 or (run.settings.begun or self.day) > self.day
        time, days_par = run.unaided_time if unseen else None, _par(run)
        day = Day(merit(time, days_par), time, is_late, self.tier)
        records = replace(records, daily={**records.daily, self.day: day})
        gem = MERITS[day.merit - 1]
        why_not = Badge("hint", "no-record.hints") if run.hinted else Badge("eye", "no-record.seen")
        to_beat = Badge("hourglass", "daily.par", milliseconds=days_par)
        return records, (
            Badge(gem, f"merit.{gem}", milliseconds=days_par, bright=True),
            Badge("calendar", "daily.late") if is_late else _flame(records, today),
            *([why_not] if time is None else [to_beat] if gem != MERITS[-1] else []),
        )

    @classmethod
    def standing(cls, records: Records, today: date) -> Badges:
        return (_flame(records, today),)

    def same_puzzles(self, run: RunSoFar) -> Parameters:
        return {self.name: str(self.day), **self._size, "generator": str(run.settings.generator)}

    def scorecard(self, run: RunSoFar) -> Scorecard:
        marks = (
            "❌" if each.result != "solved" else "💡" if each.hinted else "✅"
            for each in run.outcomes
        )
        return Scorecard(str(self.day), "".join(marks))

    @property
    def _size(self) -> Parameters:
        """Nothing for the usual one, whose links and seeds are as they always were."""
        return {} if self.tier == Daily.tier else {"tier": self.tier}

    @property
    def _orders(self) -> list[Order]:
        if self.tier != "big":
            return []
        rng = stream(self.seed, "orders")
        grid, other_grid = (Order(PLAIN, grid=GRIDS[name]) for name in rng.shuffled(ITS_GRIDS))
        twist, other_twist, _ = map(Order, rng.shuffled(ITS_TWISTS))
        plain = Order(PLAIN)
        return [plain, *rng.shuffled([grid, twist]), plain, rng.choice([other_grid, other_twist])]

    def _is_to_come(self, today: date) -> bool:
        """One day ahead is a friend's in another time zone."""
        return (self.day - today).days > 1


def _par(run: RunSoFar) -> int:
    return sum(par(effort(outcome.puzzle)) for outcome in run.outcomes)


def _flame(records: Records, today: date) -> Badge:
    days = streak(records.daily, today)
    return Badge("flame", "daily.streak", days, bright=days > 0)
