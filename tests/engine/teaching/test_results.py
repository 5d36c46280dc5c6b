import csv
import io
import re
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from classes import class_run, result_code
from seeded import seeded
from ubongo.game.refusal import Refusal
from ubongo.game.solo.forms.classroom import KINDS, Classroom
from ubongo.game.typed_codes import ALPHABET, BASE, PRIMES, has_valid_check_digits, significant
from ubongo.teaching.pasting import MAX_LINES
from ubongo.teaching.results import MAX_CODE, read_result, write_result
from ubongo.teaching.spreadsheet import Headings, to_csv
from ubongo.teaching.tally import (
    MAX_RESULTS,
    hardest,
    is_new,
    news_of,
    read_tally,
    take_lines,
)

GAME = Classroom.chosen("kids", 3, "test")
RUN = class_run(GAME.text, "shx", seconds=25)
HEADINGS = Headings("Name", "Solved", "Seconds", "Hints", "Puzzle")
ODD_NAMES = ["http://anna", "A-Z", "?", '"Cem"', "1. Dora", "(Eli)", "Fay:", "TOM"]
PERSIAN, FAMILY = "علی\u200cرضا نوری", "👨\u200d👩\u200d👧"
ON_CYRILLIC_KEYS = str.maketrans("ABEKMHPCTYX3", "АВЕКМНРСТУХЗ")
SEEDED = seeded(25)


def slips(code, wrong_marks):
    """Every way to get one character wrong, or to swap any two."""
    for at, mark in enumerate(code):
        yield from (code[:at] + wrong + code[at + 1 :] for wrong in wrong_marks if wrong != mark)
    for a, b in combinations(range(len(code)), 2):
        if code[a] != code[b]:
            yield code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :]


def refusal_of(action, *arguments):
    with pytest.raises(Refusal) as refusal:
        action(*arguments)
    return refusal.value.code


@SEEDED
@given(
    st.text("AnneÖzilOI Өлзий=1+,\"'🦊李", max_size=12),
    st.integers(1, 900),
    st.text("shx", min_size=3, max_size=3),
)
def test_any_wrong_character_and_any_swap_in_a_result_is_caught(name, seconds, moves):
    code = significant(result_code(GAME.text, name, moves, seconds))
    read_result(GAME, code)
    for slip in slips(code, ALPHABET + "01IO=ÖӨ李"):
        assert refusal_of(read_result, GAME, slip) == "mistyped-result"


@SEEDED
@given(st.sampled_from(KINDS), st.text(max_size=8))
def test_any_wrong_character_and_any_swap_in_a_class_code_is_caught(kind, chance):
    game = Classroom.chosen(*kind, chance)
    assert (Classroom.read(game.text).dealt_level, game.goal) == kind
    for slip in slips(game.text, ALPHABET + "01IO"):
        assert refusal_of(Classroom.read, slip) == "bad-class-code"


def test_a_code_without_its_final_zero_is_mistyped_and_not_of_another_game():
    codes = (write_result(RUN, f"Anna {number}") for number in range(500))
    code = next(code for code in codes if code.endswith(ALPHABET[0]))
    assert refusal_of(read_result, GAME, code[:-1]) == "mistyped-result"


def test_no_two_places_in_a_code_weigh_the_same():
    for length, places in ((2, 6), (4, MAX_CODE)):
        prime = PRIMES[length]
        assert prime < BASE**length
        assert all(prime % factor for factor in range(2, 1025) if factor < prime)
        assert len({pow(BASE, place, prime) for place in range(places)}) == places


@pytest.mark.parametrize("name", ["Anna", "Anna-Lena B.", "=1+1", "Өлзий", "Strauß", "🦊", "2", ""])
def test_a_result_reads_back(name):
    result = read_result(GAME, write_result(RUN, name))
    assert (result.name, result.solved, result.seconds, result.hints) == (name, 2, 75, 1)
    assert result.marks == ((True, False, 2), (True, True, 2), (False, False, 2))


@pytest.mark.parametrize("name", [*ODD_NAMES, PERSIAN, FAMILY])
def test_a_name_comes_back_as_it_was_written(name):
    result = read_result(GAME, write_result(RUN, name))
    assert result.name == name
    assert read_result(GAME, result.code) == result


def test_digits_after_a_right_to_left_name_are_kept_apart_from_it():
    code = write_result(RUN, PERSIAN)
    assert code.startswith(f"{PERSIAN}\u200e ")
    assert read_result(GAME, code).key == read_result(GAME, re.sub("[\u200c\u200e]", "", code)).key
    assert write_result(RUN, "Anna").isascii()


@pytest.mark.parametrize(
    "line",
    [
        "{} {}.",
        "„{} {}“,",
        "({} {}).",
        "<{} {}>",
        "• {} {}",
        "12. {} {}",
        "{}: {}",
        "{}-{}",
        '"{}";"{}"',
    ],
)
@pytest.mark.parametrize("name", ["Anna B.", "Өлзий"])
def test_what_a_message_puts_round_a_result_is_not_part_of_it(line, name):
    code = write_result(RUN, name)
    assert read_result(GAME, line.format(*code.rsplit(" ", 1))).code == code


@pytest.mark.parametrize("name", ["Өлзий", "ТАМАРА", "TAMAPA", ""])
def test_digits_may_be_typed_in_cyrillic_while_a_name_stays_what_it_is(name):
    code = write_result(RUN, name)
    digits = code.removeprefix(name).translate(ON_CYRILLIC_KEYS)
    assert not digits.isascii()
    assert read_result(GAME, name + digits.lower()) == read_result(GAME, code)
    assert refusal_of(read_result, Classroom.read("765D8U"), name + digits) == "other-game"


@pytest.mark.parametrize(
    "line",
    [
        "{name} {code} thanks!",
        "{name} {code} 😀",
        "[27/12, 09:14] Mum: {name} {code}",
        "{name},{code},27/12/2026",
    ],
)
def test_a_result_is_found_among_the_words_of_a_chat_or_a_spreadsheet(line):
    whole = write_result(RUN, "Ben Öz")
    name, _, code = whole.rpartition(" ")
    assert read_result(GAME, line.format(name=name, code=code)).code == whole
    with pytest.raises(Refusal, match="mistyped-result"):
        read_result(GAME, line.format(name="Ben Oz", code=code))


def test_a_released_code_with_a_cyrillic_name_keeps_its_meaning():
    result = read_result(Classroom.read("765D8U"), "Өлзий J2SJ-J225-GMDT-H2QZ")
    assert (result.name, result.solved, result.seconds, result.hints) == ("Өлзий", 4, 3, 1)


def test_of_a_pasted_list_the_good_lines_are_taken_and_the_others_named():
    anna, ben, cem, dora = (
        result_code(GAME.text, name, "sss", len(name))
        for name in ("Anna", "Ben", "Cem", "Dorothea")
    )
    mistyped, stray = cem.replace("Cem", "Cam"), "Anna Lena J2SJ-J225-GMDT-EV47"
    text = f"Class 4b\r\n{anna}\n\n {mistyped}\n{ben}\n{stray}\n---\n{ben.lower()}\n{dora}"
    taken, refused = take_lines(GAME, read_tally(GAME, [anna]), text)
    assert [(result.name, news) for result, news in taken] == [
        ("Anna", "again"),
        ("Ben", "added"),
        ("ben", "again"),
        ("Dorothea", "added"),
    ]
    assert [(line, why.code) for line, why in refused] == [
        ("Class 4b", "not-a-result"),
        (mistyped, "mistyped-result"),
        (stray, "other-game"),
    ]
    assert refusal_of(take_lines, GAME, [], "x\n" * (MAX_LINES + 1)) == "too-long"


def test_a_list_fills_a_table_and_no_more():
    codes = [write_result(RUN, f"P{n}") for n in range(MAX_RESULTS + 1)]
    taken, refused = take_lines(GAME, [], "\n".join(codes))
    assert len(taken) == MAX_RESULTS
    assert [(line, why.code) for line, why in refused] == [(codes[-1], "table-full")]


def test_a_code_counts_once_however_it_is_typed():
    code = write_result(RUN, "Jürgen O")
    typed = [code.lower(), code.replace("-", " "), code.replace("-", "–"), f" \u200b{code}\n"]
    typed += [code.replace("ü", "u\u0308"), code.replace("-", "").replace(" ", "")]
    table = read_tally(GAME, [code, *typed, "damaged"])
    assert [each.code for each in table] == [code]
    assert not any(is_new(read_result(GAME, each), table) for each in typed)


def test_equal_results_of_two_games_are_told_apart():
    codes = {write_result(class_run(GAME.text, "sss", game=game), "Cat") for game in "abc"}
    assert len(read_tally(GAME, codes)) == 3


def test_the_teacher_is_told_of_a_twin_and_a_namesake():
    table = read_tally(GAME, [write_result(RUN, "Cat")])
    codes = [write_result(RUN, "Anna"), *(result_code(GAME.text, n, "sss") for n in ("cat", "Ben"))]
    news = [news_of(read_result(GAME, code), table) for code in codes]
    assert news == ["twin", "namesake", "added"]


def test_a_refusal_names_its_cause():
    code = write_result(RUN, "Anna")
    for other in (Classroom.chosen("kids", 3, "other"), Classroom.chosen("kids", 10, "test")):
        assert refusal_of(read_result, other, code) == "other-game"
    for text in ("", GAME.text, "https://example.org/?mode=solo", "A" * 100_000):
        assert refusal_of(read_result, GAME, text) == "not-a-result"
    assert refusal_of(read_result, GAME, code[5:]) == "mistyped-result"
    assert not has_valid_check_digits(f"2{code}", 4)


def test_a_full_table_takes_no_more():
    table = read_tally(GAME, (write_result(RUN, f"P{n}") for n in range(MAX_RESULTS)))
    assert not is_new(table[0], table)
    assert refusal_of(is_new, read_result(GAME, write_result(RUN, "Late")), table) == "table-full"


def test_the_hardest_are_the_skipped_and_hinted_and_never_the_easiest():
    def numbers(*all_moves):
        codes = [result_code(GAME.text, f"P{n}", moves) for n, moves in enumerate(all_moves)]
        return [
            (each.number, each.skipped, each.hinted) for each in hardest(read_tally(GAME, codes))
        ]

    assert numbers("shx", "ssx", "ssh") == [(3, 2, 1), (2, 0, 1)]
    assert numbers("hsx") == [(3, 1, 0), (1, 0, 1)]
    assert numbers("sss") == numbers() == []


@pytest.mark.parametrize("separator", ",;")
def test_a_spreadsheet_gets_names_as_text_and_whole_numbers(separator):
    guarded = ["Mai 3", "Jan 2", "Wahr", "+49", "3.4.", "=1+1", "@x"]
    plain = ['Ann "A"; B, C', "Өлзий", "Jan"]
    names = guarded + plain
    table = read_tally(GAME, [write_result(RUN, name) for name in names])
    text = to_csv(table, 3, separator, HEADINGS).encode().decode("utf-8-sig")
    head, *rows = csv.reader(io.StringIO(text), delimiter=separator)
    assert head == ["Name", "Solved", "Seconds", "Hints", "Puzzle 1", "Puzzle 2", "Puzzle 3"]
    assert [row[0] for row in rows] == [f"'{name}" for name in guarded] + plain
    assert {tuple(row[1:]) for row in rows} == {("2", "75", "1", "1", "1", "0")}
