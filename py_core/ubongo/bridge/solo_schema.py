"""The shape of a solo run, as the page is sent it. Times are in milliseconds."""

from typing import Literal, TypedDict

from ..dealing.boards import Level
from ..game.solo.form import Measure, Parameters
from ..game.solo.run import Verdict
from ..game.solo.searching import Solvability
from ..game.solo.so_far import Result
from .board_schema import FitView
from .game_schema import BadgeView, GameView
from .hint_schema import HintView


class OutcomeView(TypedDict):
    """How one puzzle of a finished run went."""

    result: Result
    milliseconds: int
    hinted: bool
    slow: bool  # the solve took much longer than the run's others
    board: FitView
    replay: Parameters  # a game of only this puzzle, with no time to beat
    challenge: Parameters  # a game of only this puzzle, to send to a friend


class ChallengeView(TypedDict):
    """A link to the same puzzles for a friend, and a scorecard to send with the link."""

    parameters: Parameters
    heading: str | None  # the scorecard's heading
    marks: str | None  # the scorecard's row of marks


class RungView(TypedDict):
    """One step on practice's ladder of difficulty."""

    level: Level
    number: int  # which step of its level this is
    of: int  # how many steps the level has
    height: int  # which step of the whole ladder this is


class FormExample(TypedDict):
    """A tiny puzzle that explains the rules of a kind of run."""

    board: FitView
    words: str  # the key of the text that goes with the puzzle


class PlaceView(TypedDict):
    """Where a puzzle lies on the journey's map: at a stop of the path, or on a detour beside it."""

    land: int
    stop: int
    detour: int | None
    ends_land: bool  # the stop is solved, and the next stop is in another land
    hops: list[int]  # the stops that a solve takes the player along, up to the next one to play
    is_summit: bool  # this is the journey's last stop
    animal: str | None  # the animal that the puzzle is a picture of


class SoloView(GameView):
    kind: Literal["run"]
    title: BadgeView
    example: FormExample | None
    caution: BadgeView | None  # a warning to read before the run begins
    cost_of_a_hint: BadgeView | None  # what the first hint would cost, until it is asked for
    cost_of_a_skip: str | None  # the key of the text that asks before a skip
    rung: RungView | None
    place: PlaceView | None
    sand: int | None  # the most time that the hourglass holds, in a run where solves buy time
    bought: int | None  # the time that the solve on show has bought; negative for a skip
    goal: int | None  # how many puzzles are to be solved
    measure: Measure
    rolls: bool  # whether the die is shown
    hands_in: bool  # whether the run ends with a result code for a teacher
    size: int | None  # the number of tiles reached, once a run that counts tiles is over
    time: int  # how long the result took; Grow leaves out the puzzle at which it was stopped
    hint: HintView | None
    solvability: Solvability | None  # what is known of a large puzzle from a link
    is_searching: bool  # the page must send `search` requests
    skipped: FitView | None  # the solution of a skipped puzzle, while it is on show
    merits: list[BadgeView]  # the gems that a finished run could earn
    retry: Parameters | None  # the same puzzle once more, where `again` leads to the next
    result: int | None  # a time or a count, as `measure` says
    verdict: Verdict | None  # how the result compares with `beat`
    review: list[OutcomeView]  # by puzzle, once the run is over
    challenge: ChallengeView | None
