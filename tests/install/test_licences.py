"""The site carries the licences of what it carries. test_pip.py looks for them in the wheel."""

import gzip
import json
import zipfile

import pytest

from tooling.environment import NODE_MODULES, node_packages
from tooling.runtime import PYODIDE, micropip_wheel

pytestmark = pytest.mark.builds


@pytest.fixture
def text(site):
    return (site / "licences.txt").read_text(encoding="utf-8")


def test_each_bundled_package_has_its_whole_text(text):
    for name in set(node_packages("dependencies")) - {"pyodide"}:
        file = "LICENSE-MIT" if name == "qr" else "LICENSE"  # qr offers two, and we take this one
        assert (NODE_MODULES / name / file).read_text(encoding="utf-8").strip() in text, name


def test_micropip_and_all_that_it_vendors_are_covered(text):
    with zipfile.ZipFile(micropip_wheel()) as wheel:
        names = wheel.namelist()
        licences = [wheel.read(name).decode().strip() for name in names if "LICENSE" in name]
    vendored = {name.split("/")[2] for name in names if "/_vendored/" in name}
    assert len(licences) == 4
    assert all(licence in text for licence in licences)
    assert vendored == {"packaging", "mousebender"}
    assert "Brett Cannon" in text.partition("mousebender")[2]


def test_the_texts_that_pyodide_lacks_are_those_of_its_version(text):
    package, lock = (
        json.loads((PYODIDE / name).read_text(encoding="utf-8"))
        for name in ("package.json", "pyodide-lock.json")
    )
    assert package["license"] == "MPL-2.0"
    assert "Mozilla Public License Version 2.0" in text.partition("Pyodide")[2]
    assert lock["info"]["python"].startswith("3.13."), "renew licence_texts/python.txt"
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in text


def test_it_is_small_and_kept_offline_but_not_loaded_with_the_page(site, text):
    assert len(gzip.compress(text.encode())) < 20_000
    assert '"licences.txt"' in (site / "sw.js").read_text(encoding="utf-8")
    assert "licences" not in (site / "index.html").read_text(encoding="utf-8")
