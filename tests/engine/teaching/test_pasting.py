"""Result codes as teachers paste them."""

import pytest

from classes import class_run
from ubongo.game.refusal import Refusal
from ubongo.game.solo.forms.classroom import Classroom
from ubongo.teaching import results
from ubongo.teaching.pasting import MAX_CHARACTERS, MAX_LINES
from ubongo.teaching.results import write_result
from ubongo.teaching.tally import read_tally, take_lines

GAME = Classroom.chosen("kids", 3, "test")
NAMES = ["Nele", "Ole B.", "Anna-Lena Öz", "Өлзий"]
RUNS = [class_run(GAME.text, "shx", seconds=seconds) for seconds in (5, 15, 25, 35)]
WHOLE = [write_result(run, name) for run, name in zip(RUNS, NAMES, strict=True)]
CODES = [whole.rpartition(" ")[2] for whole in WHOLE]

ENTRIES = [
    "{name} {code}",
    "{name} - {code}",
    "{name} – {code}",
    "{name}: {code}",
    "{name} = {code}",
    "{name} -> {code}",
    "{name} ({code})",
    "{name}\t{code}",
    "{code} {name}",
    "{code} - {name}",
    "{code}\t{name}",
    "{code} ({name})",
    "- {name} {code}",
    "• *{name}* `{code}`",
    "{number}. {name} {code}",
    "{number}) {name} - {code}",
    "| {number} | {name} | {code} |",
    '"{name}","{code}"',
    "{name};4b;{code};30.12.2026",
    "2026-12-30T09:14:00,mum12345@example.org,{code},4b,{name}",
    "[30/12/2026, 09:14:22] Mum: \u200e{name} {code}",
    "30.12.26, 09:14 - +49 1701 2345 6789: {name} {code} 😀",
    "12/30/26, 9:14\u202fAM - {name}: {code}",
    "Hello, this is {name} and my code is {code}. Thanks!",
    "{name}\n{code}",
    "{code}\n{name}",
]
SPELLINGS = {
    "dashes": lambda code: code,
    "spaces": lambda code: code.replace("-", " "),
    "bare": lambda code: code.replace("-", "").lower(),
    "long dashes": lambda code: code.replace("-", " – "),
}
JOINTS = ["\n", "\r\n", "\r", ", ", "; ", "\t", " "]


def pasted(entry, codes, joint):
    people = enumerate(zip(NAMES, codes, strict=True), start=1)
    return joint.join(entry.format(number=n, name=name, code=code) for n, (name, code) in people)


def outcome(text):
    taken, refused = take_lines(GAME, [], text)
    return [result.code for result, _ in taken], [(line, why.code) for line, why in refused]


def mistyped(code, at):
    return code[:at] + ("X" if code[at] != "X" else "Y") + code[at + 1 :]


@pytest.mark.parametrize("entry", ENTRIES)
def test_every_code_is_taken_with_a_clean_name(entry):
    for spelled in SPELLINGS.values():
        for joint in JOINTS:
            text = pasted(entry, map(spelled, CODES), joint)
            assert outcome(text) == (WHOLE, []), text


@pytest.mark.parametrize("entry", ENTRIES)
def test_a_mistyped_code_among_good_ones_is_listed(entry):
    code = CODES[1]
    slips = [mistyped(code, 1), mistyped(code, 10), code[:11] + code[12:], code[:9]]
    for spelled in SPELLINGS.values():
        for slip in map(spelled, slips):
            for joint in ("\n", ", "):
                text = pasted(entry, [CODES[0], slip, *CODES[2:]], joint)
                taken, refused = outcome(text)
                assert taken == [WHOLE[0], *WHOLE[2:]], text
                assert sum(slip in line for line, _ in refused) == 1, text


@pytest.mark.parametrize("entry", ["{name} {code}", "{code} {name}"])
def test_refused_codes_on_one_line_are_listed_apart_with_their_names_and_reasons(entry):
    stray = "J2SJ-J225-GMDT-H2QZ"
    codes = [CODES[0], mistyped(CODES[1], 2), mistyped(CODES[2], 11), stray]
    lines = pasted(entry, codes, "\n").splitlines()
    reasons = ["mistyped-result", "mistyped-result", "other-game"]
    assert outcome(", ".join(lines)) == (WHOLE[:1], list(zip(lines[1:], reasons, strict=True)))


def test_a_code_that_an_email_has_wrapped_is_taken():
    assert outcome(WHOLE[0].replace("-", "-\n", 1)) == (WHOLE[:1], [])


def test_a_code_under_another_pupils_name_is_refused():
    line = f"Sam {CODES[0]}"
    assert outcome(line) == ([], [(line, "mistyped-result")])


def test_a_name_that_was_stored_with_a_dash_is_shown_clean_and_can_still_be_removed():
    stored = f"Nele - {CODES[0]}"
    assert [(each.name, each.code) for each in read_tally(GAME, [stored])] == [("Nele", stored)]
    assert write_result(RUNS[0], "- Nele -") == WHOLE[0]


@pytest.mark.parametrize(
    "text",
    [
        "x" * (MAX_CHARACTERS + 1),
        f"{WHOLE[0]}, " * (MAX_LINES + 1),
        "Sam J2SJ-J225-GMDT-H2QZ, " * (MAX_LINES + 1),
    ],
    ids=["characters", "results", "lookalikes"],
)
def test_a_huge_text_is_refused_before_any_name_is_searched_for(text, monkeypatch):
    monkeypatch.delattr(results, "guess_names")
    with pytest.raises(Refusal, match="too-long lines"):
        take_lines(GAME, [], text)
