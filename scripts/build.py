"""Write the whole site, ready to be served from any path."""

import argparse
from pathlib import Path

from tooling import SITE
from tooling.site import build_site
from tooling.steps import run_script, say


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=SITE, metavar="DIR", help="default: dist/site")
    say(f"The site is in {build_site(parser.parse_args().out)}")
    return 0


if __name__ == "__main__":
    run_script(main)
