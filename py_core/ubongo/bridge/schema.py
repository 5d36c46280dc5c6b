"""The shape of all that the page is sent. `scripts/generate.py` writes it out as TypeScript."""

from typing import Literal, TypedDict

from ..dealing.boards import Level, Symbol
from ..dealing.journey import Character
from ..game.coaching import Motion
from ..game.events import Kind
from ..game.gems import Gem, Source
from ..game.hints import Advice, ReasonKind
from ..game.match.moods import Mood
from ..game.players.days import Tier
from ..game.refusal import Code
from ..game.settings import Animal, Skill
from ..game.solo.form import Measure, Parameters
from ..game.solo.run import Verdict
from ..game.solo.searching import Solvability
from ..game.solo.so_far import Result
from ..game.state import Action, Phase
from ..game.worth import Worth
from ..tiling.dead_ends import FlawKind
from ..tiling.shapes import Cell
from .board_schema import FitView, Picture, PuzzleTwist, SeatView, TwistSign


class PlayerView(TypedDict):
    name: str
    person: str  # their id; empty for a guest or a bot
    bot: Skill | None
    animal: Animal | None  # in place of that person's
    vacant: bool  # a seat for another device, which nobody has had yet
    level: Level
    gems: list[Gem]
    score: int
    place: int | None  # in this round; in the whole game once it is over
    time: int | None
    mood: Mood


class PrizeView(TypedDict):
    seat: int
    gem: Gem
    source: Source
    points: int
    undrawn: bool  # it is counted in the score, but is not to be seen yet


class TrackStep(TypedDict):
    gems: list[Gem]
    taken: bool


class BadgeView(TypedDict):
    icon: str
    words: str
    count: int | None
    milliseconds: int | None
    day: str | None
    level: Level | None
    bright: bool


class LaneView(TypedDict):
    """How far a seat has got, for those who cannot see its board."""

    placed: int
    tiles: int  # 0 if it has no puzzle now
    is_guest: bool
    is_away: bool
    is_out: bool  # their time is up while others play on


class DeviceView(TypedDict):
    own: int | None  # the seat that is played here
    is_host: bool
    match: int  # by which a guest knows it again
    go: int  # at a puzzle; a guest sends it with each command
    lanes: list[LaneView]
    solutions: list[str]  # for a guest to know one offline: the tile on each cell of the outline
    has_won: bool | None  # for a guest's own records; None until the result is settled


class TwistView(PuzzleTwist):
    is_new: bool  # to somebody here, so it is to explain itself
    may_flip: bool
    example: FitView


class GameView(TypedDict):
    mode: str  # as in a link
    device: DeviceView | None  # in a match on several
    phase: Phase
    paused: bool
    running: bool
    actions: list[Action]  # what can be asked for now
    again: Parameters | None  # once it is over, the game that "Play again" starts
    stage: int  # the round or puzzle that it has got to; 0 before the first roll
    symbol: Symbol | None
    twist: TwistView | None
    clock: int
    limit: int | None
    alarm: int | None  # when to send a tick
    beat: int | None  # a friend's result, or the leader's time in a tie-break
    milestone: str | None  # changes when there is something to record
    worth: Worth
    players: list[PlayerView]
    seats: list[SeatView]  # only the boards that may be seen now


class GestureView(TypedDict):
    motion: Motion
    square: int
    spot: Cell | None


class WayView(TypedDict):
    """A wrong way to lay a tile, and what is plainly wrong then."""

    tile: Picture  # as it would lie
    flaw: FlawKind
    cells: list[Cell]
    misfit: Picture | None


class ReasonView(TypedDict):
    kind: ReasonKind
    cells: list[Cell]  # it is about these
    tile: int | None  # or about this
    free: list[Cell]
    left: list[Picture]  # the tiles that are not placed
    wrong: list[WayView]


class HintView(TypedDict):
    reason: ReasonView | None
    advice: Advice
    asked: int  # how often, in this position
    tile: int | None
    cells: list[Cell]
    gesture: GestureView | None


class SideView(TypedDict):
    seats: list[int]  # none for the rival
    taken: int  # rounds
    has_won: bool  # the round that has just ended, or the match that is over


class HelperView(TypedDict):
    """Somebody who is done, and can send hints."""

    seat: int
    left: int
    to: list[int]


class SentHint(TypedDict):
    by: int
    to: int
    hint: HintView | None


class MatchView(GameView):
    kind: Literal["match"]
    is_race: bool
    round_a_table: bool
    round: int
    rounds: int | None  # None where it goes on until a side has reached the goal
    sides: list[SideView]  # none where all play for gems
    goal: int  # rounds that a side needs
    rematch: Literal["harder", "easier"] | None  # once it is over
    helpers: list[HelperView]
    hints: list[SentHint]  # the latest for each board on show
    is_lost_by_all: bool  # a team's turn has ended, and a person's board has cost it the round
    can_rescue: bool  # the coming player wins the team a second chance by solving
    slow_bots: list[int]  # at a round's end: the bots that alone have cost a team the round
    tie_break: bool
    second_chance: bool
    turn: list[int]  # the people who solve now or next
    solving: list[int]  # those of them who are still at work
    track: list[TrackStep]
    bag: int
    prizes: list[PrizeView]
    boards: list[FitView | None]  # by seat: all at a round's end, and a tie-break's unsolved ones
    shifts: list[int]  # at a round's end: -1 if that seat's next puzzle is easier, 1 if harder
    awards: list[BadgeView]  # once it is over, one for each seat


class OutcomeView(TypedDict):
    result: Result
    milliseconds: int
    hinted: bool
    slow: bool
    board: FitView
    replay: Parameters  # of this one puzzle, with no time to beat
    challenge: Parameters  # of this one puzzle


class ChallengeView(TypedDict):
    parameters: Parameters
    heading: str | None  # of a scorecard to go with the link
    marks: str | None


class RungView(TypedDict):
    level: Level
    number: int
    of: int
    height: int


class FormExample(TypedDict):
    board: FitView
    words: str


class PlaceView(TypedDict):
    """On the journey."""

    land: int
    stop: int
    detour: int | None
    ends_land: bool  # once it is solved: the next stop is in another
    is_summit: bool
    animal: str | None  # that it is the picture of


class SoloView(GameView):
    kind: Literal["run"]
    title: BadgeView
    example: FormExample | None
    caution: BadgeView | None  # to be read before it begins
    cost_of_a_skip: str | None  # the words to ask with
    rung: RungView | None
    place: PlaceView | None
    ruby_until: int | None  # on the clock
    sand: int | None  # what the hourglass holds, where that is not the whole run
    bought: int | None  # sand, by the solve or the skip that is on show
    goal: int | None  # puzzles to solve
    measure: Measure
    rolls: bool
    timed: bool
    coached: bool
    hands_in: bool
    size: int | None  # once it is over, the tiles that it got to, where that is what counts
    time: int  # that the result took; Grow leaves out the puzzle at which it was stopped
    hint: HintView | None
    solvability: Solvability | None  # of a large puzzle from a link
    is_searching: bool  # the page is to send `search` requests
    skipped: FitView | None  # while that is on show
    merits: list[BadgeView]
    retry: Parameters | None  # the same puzzle once more, where `again` leads on
    result: int | None
    verdict: Verdict | None
    review: list[OutcomeView]
    challenge: ChallengeView | None


View = MatchView | SoloView


class RecordTable(TypedDict):
    form: str
    length: int
    level: Level
    title: BadgeView
    twist: TwistSign | None
    grid: str
    measure: Measure
    size: int | None  # the most tiles that were reached, where that counts first
    best: int
    history: list[int]


class DayView(TypedDict):
    day: str
    gem: Gem | None
    milliseconds: int | None
    late: bool  # solved, but no part of a streak
    tier: Tier | None
    open: bool


class MonthView(TypedDict):
    days: list[DayView]
    earlier: str | None  # a day of the month before
    later: str | None


class StopView(TypedDict):
    number: int
    open: bool
    gems: list[Gem]
    solution: list[Picture]  # the player's own


class DetourView(StopView):
    kind: str  # a twist's or a grid's name, "grow" or "picture"
    fork: int  # the stop that it lies beside
    grid: str
    outline: list[Cell]


class AnimalView(TypedDict):
    """A land's picture, in the tiles that the player laid."""

    land: int
    name: str
    grid: str
    tiles: list[Picture]


class LandView(TypedDict):
    index: int
    tiles: int
    character: Character
    stops: list[StopView]
    colours: list[str]
    detours: list[DetourView]
    picture: DetourView
    points: int
    picture_points: int  # that open it


class LandSummary(TypedDict):
    first: int  # of its stops
    tiles: int
    share: float  # of them that is solved


class JourneyView(TypedDict):
    next: int
    stops: int
    solved: int
    gems: int
    lands: list[LandSummary]
    animals: list[AnimalView]


class RecordsView(TypedDict):
    today: str  # the day of which the standings are true
    unread: int  # stored entries that cannot be used
    has_a_week: bool  # of progress, which is worth keeping safe
    standings: dict[str, list[BadgeView]]  # by form
    tables: list[RecordTable]
    days: int  # on which the daily puzzles were solved
    make_up: str | None  # a missed day that can still save the streak
    week: list[DayView]
    month: MonthView
    journey: JourneyView
    matches: int
    wins: int


class EventView(TypedDict):
    kind: Kind
    seat: int | None
    tile: int | None
    milliseconds: int | None


class GuestNews(TypedDict):
    """All that one guest is sent."""

    seat: int
    view: MatchView
    events: list[EventView]


class Problem(TypedDict):
    code: Code
    name: str
    value: str
