"""Print a link that opens a puzzle of your own in the game."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from urllib.parse import urlsplit

from ..tiling.limits import quoted
from ..tiling.notation import to_code
from ..tiling.playable import check_playable
from .files import load_puzzle
from .options import add_puzzle
from .serve import DEFAULT_PORT, LOOPBACK


def configure(parser: ArgumentParser) -> None:
    add_puzzle(parser)
    parser.add_argument(
        "--site",
        type=_site,
        default=f"http://{LOOPBACK}:{DEFAULT_PORT}/",
        metavar="URL",
        help="where the game is served (default: %(default)s)",
    )


def run(arguments: Namespace) -> int:
    puzzle = load_puzzle(arguments.file, arguments.twist, arguments.grid)
    check_playable(puzzle)
    print(f"{arguments.site}?mode=solo&puzzle={to_code(puzzle)}")
    return 0


def _site(text: str) -> str:
    """Check the value of --site, and return it with a final slash unless it names an HTML file."""
    if not _is_web_address(text):
        raise ArgumentTypeError(f"{quoted(text)} is not an address such as https://example.org/")
    if "?" in text or "#" in text:
        raise ArgumentTypeError("give the game's address without '?' or '#' and what follows")
    # Without its slash, the address lies outside what the offline copy answers for.
    return text if text.endswith(("/", ".html")) else f"{text}/"


def _is_web_address(text: str) -> bool:
    """Return whether a text is an http or https URL with a host, and without spaces."""
    try:
        parts = urlsplit(text)
        has_host = bool(parts.hostname) and parts.port != 0
    except ValueError:  # a port that is no number, or a stray bracket
        return False
    return has_host and parts.scheme in ("http", "https") and text.isprintable() and " " not in text
