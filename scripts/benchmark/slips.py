"""Plants slips in dealt cards, and counts how often My box names the true slip.

A guess counts as true if one of its mended cards is the card that was dealt.
"""

from collections import Counter
from collections.abc import Callable, Sequence

from ubongo.box.boxes import MIRROR_IMAGES
from ubongo.box.mending import guesses_about
from ubongo.box.painted import PaintedCard, verdict_on
from ubongo.box.slips import unlike_cells
from ubongo.dealing.boards import SYMBOLS
from ubongo.dealing.rng import stream
from ubongo.dealing.rounds import deal_rounds
from ubongo.tiling.grids import BLOCKS, SQUARES, Grid
from ubongo.tiling.shapes import Cell, Shape, shifted
from ubongo.tiling.tiles import Tile, named_tiles, tiles_of

ROUNDS = 5
EACH_CARD = 4  # how many slips of each kind are planted in a card, at most

Planter = Callable[[PaintedCard], list[PaintedCard]]  # returns each way to make one kind of slip


def run() -> None:
    for grid in (SQUARES, BLOCKS):
        cards = [
            PaintedCard(grid, grid.floor_plan(board.outline), tiles)
            for dealt in deal_rounds("benchmark", ("easy", "hard"), ROUNDS, grid=grid)
            for board in dealt.boards
            for tiles in board.sets[: len(SYMBOLS) // 2]
        ]
        report(grid, cards)


def report(grid: Grid, cards: Sequence[PaintedCard]) -> None:
    """Print what becomes of each kind of slip, of all single slips, and of two slips at once."""
    print(f"{grid.name}: {len(cards)} cards")
    total: Counter[str] = Counter()
    for name, planter in PLANTERS.items():
        counts = _outcomes(cards, planter)
        total += counts
        if counts:
            _print_row(name, counts)
    _print_row("any one slip", total)
    _print_row("two slips", _outcomes(cards, _two_slips))


def _outcomes(cards: Sequence[PaintedCard], planter: Planter) -> Counter[str]:
    """Count what the verdict and the mending say about some slips in each card."""
    counts: Counter[str] = Counter()
    for number, card in enumerate(cards):
        for copy in stream("slips", number).shuffled(planter(card))[:EACH_CARD]:
            counts["planted"] += 1
            if verdict_on(copy).status == "solvable":
                continue
            guesses = guesses_about(copy, tuple(tiles_of(card.grid).values()))
            are_true = [any(_is_same(slip.mended, card) for slip in slips) for slips, _ in guesses]
            is_likely = any(guess.is_likely for guess in guesses)
            counts["noticed"] += 1
            counts["first"] += any(are_true[:1])
            counts["shown"] += any(are_true)
            counts["likely"] += is_likely
            counts["rightly likely"] += is_likely and are_true[0]
    return counts


def _print_row(name: str, counts: Counter[str]) -> None:
    noticed = max(counts["noticed"], 1)
    print(
        f"  {name:<16}{counts['noticed']:>4} of {counts['planted']:>4} unsolvable;"
        f" first {counts['first'] / noticed:4.0%}, shown {counts['shown'] / noticed:4.0%};"
        f" called likely {counts['likely']:>3}, rightly {counts['rightly likely']:>3}"
    )


def _is_same(first: PaintedCard, second: PaintedCard) -> bool:
    return first.outline == second.outline and Counter(first.tiles) == Counter(second.tiles)


def _rim(plan: Shape) -> list[Cell]:
    return sorted({near for cell in plan for near in SQUARES.neighbours(cell)} - plan)


def _unused(card: PaintedCard) -> list[Tile]:
    return [tile for tile in tiles_of(card.grid).values() if tile not in card.tiles]


def _swapped(card: PaintedCard, right: Tile, *wrong: Tile) -> PaintedCard:
    return card._replace(tiles=(*(tile for tile in card.tiles if tile != right), *wrong))


def _extra_cell(card: PaintedCard) -> list[PaintedCard]:
    return [card._replace(plan=card.plan | {cell}) for cell in _rim(card.plan)]


def _missing_cell(card: PaintedCard) -> list[PaintedCard]:
    return [card._replace(plan=card.plan - {cell}) for cell in sorted(card.plan)]


def _moved_cell(card: PaintedCard) -> list[PaintedCard]:
    return [
        card._replace(plan=card.plan ^ {right, wrong})
        for right in sorted(card.plan)
        for wrong in _rim(card.plan - {right})
        if wrong != right and abs(wrong[0] - right[0]) <= 1 and abs(wrong[1] - right[1]) <= 1
    ]


def _slid_row(card: PaintedCard) -> list[PaintedCard]:
    numbers = sorted({cell[0] for cell in card.plan})
    rows = [frozenset(cell for cell in card.plan if cell[0] == number) for number in numbers]
    return [
        card._replace(plan=card.plan - row | shifted(row, (0, step)))
        for row in rows
        for step in (-1, 1)
    ]


def _extra_tile(card: PaintedCard) -> list[PaintedCard]:
    return [card._replace(tiles=(*card.tiles, tile)) for tile in _unused(card)]


def _missing_tile(card: PaintedCard) -> list[PaintedCard]:
    return [_swapped(card, tile) for tile in card.tiles]


def _similar_tile(card: PaintedCard) -> list[PaintedCard]:
    return [
        _swapped(card, right, wrong)
        for right in card.tiles
        for wrong in _unused(card)
        if unlike_cells(right, wrong) == 1 and MIRROR_IMAGES.get(right.name) != wrong.name
    ]


def _mirror_block(card: PaintedCard) -> list[PaintedCard]:
    return [
        _swapped(card, right, wrong)
        for right in card.tiles
        if right.name in MIRROR_IMAGES
        for wrong in named_tiles(card.grid, [MIRROR_IMAGES[right.name]])
        if wrong not in card.tiles
    ]


def _two_slips(card: PaintedCard) -> list[PaintedCard]:
    return [twice for once in _similar_tile(card) for twice in _moved_cell(once)]


PLANTERS: dict[str, Planter] = {
    "extra cell": _extra_cell,
    "missing cell": _missing_cell,
    "moved cell": _moved_cell,
    "slid row": _slid_row,
    "extra tile": _extra_tile,
    "missing tile": _missing_tile,
    "similar tile": _similar_tile,
    "mirror block": _mirror_block,
}
