"""Vite refuses to build a page twice at once, so builds of one page must take turns."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tooling import ROOT
from tooling.site import build_site

SMALL_PAGE = ROOT / "tests" / "browser" / "engine" / "page"


@pytest.mark.builds
def test_two_builds_of_one_page_can_start_together(tmp_path):
    with ThreadPoolExecutor() as pool:
        builds = [pool.submit(build_site, tmp_path / name, SMALL_PAGE) for name in ("a", "b")]
    assert [(build.result() / "index.html").is_file() for build in builds] == [True, True]
