"""Records that an earlier release put aside go back to their owner."""

import json

import pytest

from imports import released_storage
from ubongo.storage.records import read_records

COPY, BEAR, MIA = "damaged-records:1798452336713", "starter1", "p1c7x7cyy63xn9"


@pytest.fixture
def stored():
    """Release 918beff has put the bear's records aside for a run dated 30 February."""
    return released_storage("918beff")


def recover(ask, stored, answers=None):
    return ask({"op": "recover", "stored": stored, "answers": answers or {}})


def test_the_one_player_whose_records_were_emptied_gets_them_back(ask, stored):
    reply = recover(ask, stored)
    assert (reply["owners"], reply["unclaimed"]) == ({COPY: BEAR}, [])
    (text,) = reply["changes"].values()
    assert (list(read_records(text).journey), "2026-02-30" in text) == ([2], True)


def test_without_a_clue_the_family_is_asked_and_newer_results_stay(ask, stored):
    stored[f"records:{BEAR}"] = json.dumps({"format": 7, "journey": "1e9000:000211", "stop": 1})
    found = {"key": COPY, "stops": 1, "days": 0, "bests": 0, "matches": 0}
    assert recover(ask, stored) == {"changes": {}, "owners": {}, "unclaimed": [found]}
    changes = recover(ask, stored, {COPY: BEAR})["changes"]
    assert sorted(read_records(changes[f"records:{BEAR}"]).journey) == [1, 2]


def test_a_saved_game_that_the_copy_knows_tells_its_owner(ask, stored):
    stored[COPY], stored[f"records:{MIA}"] = stored[f"records:{MIA}"], '{"format":7}'
    assert recover(ask, stored)["owners"] == {COPY: MIA}


def test_an_import_named_the_owner_in_the_key(ask, stored):
    stored["damaged-records:x7first"] = stored.pop(COPY)
    assert recover(ask, stored)["owners"] == {"damaged-records:x7first": "first"}


def test_a_copy_with_nothing_readable_is_left_alone_and_newer_records_too(ask, stored):
    assert recover(ask, stored | {COPY: "{oops"}) == {"changes": {}, "owners": {}, "unclaimed": []}
    newer = stored | {f"records:{BEAR}": '{"format":99}'}
    assert recover(ask, newer, {COPY: BEAR})["changes"] == {}
