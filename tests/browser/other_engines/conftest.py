import pytest

from other_engines.launch import debians_firefox, debians_webkit, noting_errors, through_playwright
from tooling.programs import OTHER_ENGINES, system_chromium, system_engine

LAUNCHERS = {"firefox": debians_firefox, "webkit": debians_webkit}
# Chromium keeps the path through Playwright tested on computers that have Debian's other engines.
ENGINES = ["chromium", *(pytest.param(name, marks=pytest.mark.wide) for name in OTHER_ENGINES)]


@pytest.fixture(params=ENGINES)
def session(request, server, tmp_path):
    engine = request.param
    if engine == "chromium":
        # Use the other tests' flags in a whole Chromium, as a computer without the shell does.
        options = request.getfixturevalue("browser_type_launch_args")
        options = options | {"executable_path": system_chromium()}
        chromium = request.getfixturevalue("playwright").chromium
        launch = through_playwright(chromium, tmp_path, **options)
    elif program := system_engine(engine):
        launch = LAUNCHERS[engine](program, tmp_path)
        if engine == "webkit":
            server.folder = noting_errors(server.folder, tmp_path / "site")
    else:
        launch = through_playwright(request.getfixturevalue("playwright")[engine], tmp_path)
    with launch as running:
        yield running
