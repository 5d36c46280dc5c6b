import os
from pathlib import Path

import pytest

from tooling.site import build_site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return Path(os.environ.get("UBONGO_SITE") or build_site(tmp_path_factory.mktemp("site")))
