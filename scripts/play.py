"""Build the game if needed, serve it and open it."""

import argparse

from tooling.site import current_site
from tooling.steps import StepFailed, run_script, say
from ubongo.cli.serve import EVERY_NETWORK, LOOPBACK, CannotServe, configure, serve

TABLET_HINT = f"To play on a tablet on the same network, add --host {EVERY_NETWORK}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog=TABLET_HINT)
    configure(parser)
    parser.add_argument("--host", default=LOOPBACK, help="default: this computer only")
    options = parser.parse_args()

    site = current_site()
    if options.host == LOOPBACK:
        say(TABLET_HINT)
    try:
        serve(site, options.host, options.port, open_browser=not options.no_open)
    except CannotServe as problem:
        raise StepFailed(problem) from problem
    return 0


if __name__ == "__main__":
    run_script(main)
