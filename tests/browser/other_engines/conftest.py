import os

import pytest

from other_engines.launch import (
    Unavailable,
    debians_firefox,
    debians_webkit,
    noting_errors,
    playwrights_build,
)
from tooling.programs import OTHER_ENGINES, system_engine

LAUNCHERS = {"firefox": debians_firefox, "webkit": debians_webkit}


@pytest.fixture(params=OTHER_ENGINES)
def session(request, server, tmp_path):
    engine = request.param
    if program := system_engine(engine):
        launch = LAUNCHERS[engine](program, tmp_path)
        if engine == "webkit":
            server.folder = noting_errors(server.folder, tmp_path / "site")
    else:
        launch = playwrights_build(request.getfixturevalue("playwright")[engine])
    try:
        with launch as running:
            yield running
    except Unavailable as reason:
        if os.environ.get("CI") == "true":
            raise
        pytest.skip(str(reason))
