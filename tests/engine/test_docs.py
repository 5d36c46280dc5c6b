import doctest
import re
from pathlib import Path

import ubongo

API = Path(__file__).parents[2] / "docs" / "python.md"


def test_the_examples_give_what_they_show():
    failed, attempted = doctest.testfile(str(API), module_relative=False, encoding="utf-8")
    assert attempted > 0
    assert failed == 0


def test_every_public_name_is_described():
    described = re.findall(r"`(\w+)", API.read_text(encoding="utf-8"))
    assert set(ubongo.__all__) <= set(described)
