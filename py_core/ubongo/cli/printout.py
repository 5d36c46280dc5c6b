"""Write boards, tiles to cut out and answers to an HTML file, ready to print."""

import secrets
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from ..dealing.boards import LEVELS
from ..printing.faults import PrintError
from ..printing.layout import PAPERS, Paper
from ..printing.lengths import read_length
from ..printing.sheets import MAX_BOARDS, Sheets, sheets
from ..printing.words import Words
from ..tiling.grids import GRIDS, SQUARES
from ..tiling.limits import quoted
from .files import save_text
from .options import add_dealing, chosen_tiles

# Where a browser insists on wider margins, all sheets shrink alike. Sheets for real tiles are
# clipped instead, because a browser shrinks the whole document if anything is too wide.
DOCUMENT = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Ubongo</title>
<style>
@page {{ size: {width}mm {height}mm; margin: 14mm }}
html, body {{ height: 100%; margin: 0 }}
div {{ display: flex; align-items: start; justify-content: center; break-inside: avoid }}
div + div {{ break-before: page }}
svg {{ flex: none }}
@media print {{
  div {{ height: 99% }}
  .shrinkable svg {{ max-width: 100%; max-height: 100% }}
  .true-size div {{ align-items: center; overflow: hidden }}
}}
@media screen {{
  body {{ background: #ddd }}
  svg {{ margin: 4mm auto; padding: 14mm; background: white }}
}}
</style>
<body class="{sizing}">
{pages}
</body>
</html>
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", help="any text (default: a random one, shown on each page)")
    parser.add_argument(
        "--level", type=str.lower, choices=LEVELS, default="easy", help="default: %(default)s"
    )
    parser.add_argument(
        "--boards",
        type=_count,
        default=6,
        metavar="N",
        help=f"1 to {MAX_BOARDS} (default: %(default)s)",
    )
    parser.add_argument(
        "--paper", type=str.lower, choices=PAPERS, default="a4", help="default: %(default)s"
    )
    parser.add_argument(
        "--cell",
        nargs="+",  # so that `--cell 1.8 cm` needs no quotation marks
        metavar="LENGTH",
        help="the side of a cell, such as 18mm, 1.8cm or 0.7in (default: cells are 18mm wide)",
    )
    parser.add_argument(
        "--output",
        metavar="FILE",
        help="the file to write or replace, or - for standard output "
        "(default: ubongo.html, unless it exists)",
    )
    add_dealing(parser)


def run(arguments: Namespace) -> int:
    """Write the pages to the chosen file or to standard output, and return the exit status."""
    seed = secrets.token_hex(3) if arguments.seed is None else arguments.seed
    try:
        pages, card_count = _sheets(arguments, seed)
    except PrintError as error:
        if error.fault != "does-not-fit" or arguments.seed is not None:
            raise
        # The next run would deal other boards, with another largest size.
        raise PrintError(error.fault, f"{error}, for the boards of --seed {seed}") from error
    if card_count < arguments.boards:
        note = f"These tiles make only {card_count} of {arguments.boards} boards without a repeat."
        print(note, file=sys.stderr)
    document = _document(pages, arguments.paper, is_true_size=bool(arguments.cell))
    if arguments.output == "-":
        sys.stdout.buffer.write(document.encode())
        return 0
    named = arguments.output is not None
    name = arguments.output if named else "ubongo.html"
    save_text(name, document, replace=named)
    print(f"Wrote {len(pages)} pages. Open {name!r} in a browser, and print it at 100%.")
    return 0


def _sheets(arguments: Namespace, seed: str) -> Sheets:
    grid = GRIDS.get(arguments.grid, SQUARES)
    return sheets(
        seed,
        arguments.level,
        arguments.boards,
        arguments.paper,
        Words(),
        arguments.twist,
        no_guess=arguments.no_guess,
        grid=grid,
        tiles=chosen_tiles(arguments, grid),
        layers=arguments.layers,
        side=read_length(" ".join(arguments.cell)) if arguments.cell else None,
    )


def _document(pages: list[str], paper: Paper, *, is_true_size: bool) -> str:
    """Return an HTML document that prints each SVG page on a sheet of its own."""
    width, height = PAPERS[paper]
    sizing = "true-size" if is_true_size else "shrinkable"
    body = "\n".join(f"<div>{page}</div>" for page in pages)
    return DOCUMENT.format(width=width, height=height, sizing=sizing, pages=body)


def _count(text: str) -> int:
    """Parse the value of --boards."""
    if text not in map(str, range(1, MAX_BOARDS + 1)):
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number from 1 to {MAX_BOARDS}")
    return int(text)
