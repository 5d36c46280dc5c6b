"""Write the journey's tables of stops and detours, and the plot of the stops' effort."""

import argparse
import sys

from tooling import PY_CORE, ROOT  # first, as it puts the engine on the path

# isort: split
from journey_maker.detour_search import make_detours
from journey_maker.detour_table import detour_module
from journey_maker.plot import effort_plot
from journey_maker.search import make_land
from journey_maker.table import table_module
from ubongo.dealing.detours import Detour
from ubongo.dealing.journey import LANDS, Stop

TABLE = PY_CORE / "ubongo" / "dealing" / "journey_stops.py"
DETOUR_TABLE = TABLE.with_name("journey_detours.py")
PLOT = ROOT / "docs" / "images" / "journey-effort.svg"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only say whether the files match")
    check = parser.parse_args().check

    stops: list[Stop] = []
    detours: list[Detour] = []
    for land in range(len(LANDS)):
        made = make_land(land, stops)
        print(f"Land {land + 1}: effort {made[0].effort} to {made[-1].effort}", flush=True)
        stops += made
        detours += make_detours(land, detours)
    texts = {
        TABLE: table_module(stops),
        DETOUR_TABLE: detour_module(detours),
        PLOT: effort_plot(stops),
    }
    for path, text in texts.items():
        if not check:
            path.write_text(text, encoding="utf-8", newline="\n")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path.name} is not what the maker makes.")


if __name__ == "__main__":
    main()
