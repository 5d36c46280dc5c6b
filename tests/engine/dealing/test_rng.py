from collections import Counter

import pytest

from ubongo.dealing.rng import Random, stream


def test_it_is_splitmix64():
    rng = Random(0)
    assert [rng.word(), rng.word()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_each_seed_and_purpose_has_its_own_stream():
    keys = [("",), ("", ""), ("ab",), ("a", "b"), ("a", 1, 12), ("a", 11, 2), ("\ud800",), ("A",)]
    assert len({stream(*key).word() for key in keys}) == len(keys)


def test_an_accent_is_the_same_however_it_was_typed():
    assert stream("caf\u00e9").word() == stream("cafe\u0301").word()


def test_every_order_is_equally_likely():
    rng = stream("shuffle")
    counts = Counter("".join(rng.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


def test_there_is_no_choice_from_nothing():
    with pytest.raises(ValueError, match="no whole number"):
        stream("empty").choice([])
