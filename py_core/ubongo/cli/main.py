"""Picks the subcommand, and turns every expected failure into a message and an exit status."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence

from ..printing.faults import PrintError
from ..tiling.budget import SearchLimit
from ..tiling.puzzle import PuzzleError
from . import deal, link, printout, serve, sets, solve
from .files import CannotWrite

# Each has a docstring for the help, `configure(parser)` and `run(arguments) -> int`.
COMMANDS = {
    "solve": solve,
    "sets": sets,
    "link": link,
    "deal": deal,
    "print": printout,
    "serve": serve,
}

BAD_INPUT, OUT_OF_TIME, INTERRUPTED, PIPE_CLOSED = 2, 3, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run the `ubongo` command with these arguments, and return its exit status."""
    if sys.stdout is None:
        return _fail("cannot write the output: standard output is closed", BAD_INPUT)
    try:
        arguments = _parser().parse_args(argv)
    except SystemExit as stop:  # argparse has printed the help, or what was wrong
        return BAD_INPUT if stop.code else 0
    try:
        status: int = COMMANDS[arguments.command].run(arguments)
        sys.stdout.flush()
    except (PuzzleError, PrintError, CannotWrite, serve.CannotServe) as error:
        return _fail(error, BAD_INPUT)
    except SearchLimit as limit:
        return _fail(limit, OUT_OF_TIME)
    except KeyboardInterrupt:
        return _fail("interrupted", INTERRUPTED)
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except OSError as error:  # the commands report on their own files, so this is standard output
        _discard_output()
        return _fail(f"cannot write the output: {error.strerror}", BAD_INPUT)
    return status


def _discard_output() -> None:
    """Point standard output at the null device, after writing to it has failed.

    Python flushes the output again on its way out, and would otherwise complain a second time.
    """
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="ubongo", description="Ubongo, the tile puzzle race.")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, module in COMMANDS.items():
        module.configure(commands.add_parser(name, help=module.__doc__, description=module.__doc__))
    return parser


def _fail(cause: object, status: int) -> int:
    """Print the cause to standard error, and return `status`."""
    print(f"ubongo: {cause}", file=sys.stderr)
    return status
