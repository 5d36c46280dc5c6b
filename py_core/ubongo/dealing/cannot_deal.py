"""Explains why some given tiles make no puzzle of a level, and finds out what would work."""

from collections.abc import Iterator, Sequence

from ..tiling.limits import PuzzleError
from ..tiling.tiles import different_shapes, known_tiles
from ..tiling.twists import PLAIN
from .boards import LEVELS, Level
from .stock import LAYERS, QUICK, Request, Stock


class CannotDeal(PuzzleError):
    """The given tiles make no puzzle of a level. The message says what would work."""

    def __init__(self, message: str, levels: tuple[Level, ...]) -> None:
        super().__init__(message)
        self.levels = levels  # other levels that the same tiles and options can deal


def refusal_for(request: Request) -> CannotDeal:
    """Return the error for a request whose stock is empty."""
    others = (level for level in LEVELS if level != request.level)
    levels = tuple(level for level in others if _works(request._replace(level=level)))
    changes = [f"use the level {_either(levels)}"] if levels else []
    changes += _changes_of_options(request)
    advice = ", or ".join(changes) or _advice_to_add_tiles(request)
    message = f"these tiles make no {_description(request)}: {_cause(request)}. Instead, {advice}"
    return CannotDeal(message, levels)


def _works(request: Request) -> bool:
    """Return whether a quick search finds an outline. Advice must not keep the owner waiting."""
    return not Stock(request, QUICK).is_empty()


def _description(request: Request) -> str:
    description = f"{request.level} puzzle"
    if request.order.twist != PLAIN:
        description += f" with the twist {request.order.twist}"
    if request.order.no_guess:
        description += " that needs no guess"
    return description


def _cause(request: Request) -> str:
    if len(request.tiles) < request.tiles_needed:
        return f"it takes {request.tiles_needed} different tiles, not {len(request.tiles)}"
    if not request.most_sets_by_size():
        return f"no set has the right number of cubes for {request.layers} layers"
    return "no outline was found for them"


def _changes_of_options(request: Request) -> Iterator[str]:
    """Yield advice for each change of one option that makes the request work."""
    order = request.order
    if order.twist != PLAIN and _works(request._replace(order=order._replace(twist=PLAIN))):
        yield "leave out the twist"
    if order.no_guess and _works(request._replace(order=order._replace(no_guess=False))):
        yield "leave out no-guess"
    if not order.grid.is_flat:
        for layers in LAYERS:
            if layers != request.layers and _works(request._replace(layers=layers)):
                yield f"use {layers} layers"


def _advice_to_add_tiles(request: Request) -> str:
    """Return advice to add tiles, which names a tile if that one is enough."""
    missing = request.tiles_needed - len(request.tiles)
    if missing > 1:
        return f"add at least {missing} tiles"
    for tile in known_tiles(request.order.grid).values():
        more = different_shapes([*request.tiles, tile])
        if len(more) > len(request.tiles) and _works(request._replace(tiles=more)):
            return f"add a tile such as {tile.name}"
    return "add more tiles"


def _either(choices: Sequence[str]) -> str:
    """Return the choices as in a sentence, such as "kids, easy or hard"."""
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last
