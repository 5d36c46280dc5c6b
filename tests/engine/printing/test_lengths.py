import pytest

from ubongo.printing.faults import PrintError
from ubongo.printing.lengths import read_length

TYPED = {
    72: [
        *("72mm", "72 MM", "7,2 cm", "7.2cm", "7, 2 cm", "7 cm 2 mm", "0,072 m", "72 mm."),
        *("72 millimetres", "7,2 Zentimeter", "72 мм", "7,2 СМ", "7,2 сантиметр", "7см 2мм"),
        *(" 72\u00a0mm\n", "72\u202fmm", "\u200e72\u200b mm", "\uff17\uff12\u339c"),
    ],
    71.12: ["2.8 in", "2.8in.", '2.8"', "2.8\u201d", "2,8\u201c", "2.8\u2033", "2.8''", "2,8 Zoll"],
    69.85: ["2 3/4 in", '2-3/4"', "2¾ in", "2 ¾ inches", "11/4 инч", "2 3\u20444 ямх"],
    17.78: ["0.7in", ".7 inch", ",7 in"],
    -3: ["-3mm", "\u2212 3 mm"],
}


@pytest.mark.parametrize(("length", "texts"), TYPED.items())
def test_a_length_is_read_as_people_type_it(length, texts):
    assert {text: round(read_length(text), 6) for text in texts} == dict.fromkeys(texts, length)


@pytest.mark.parametrize(
    ("fault", "texts"),
    [
        ("no-unit", ["72", "7,2", "2 3/4", "2¾", "0"]),
        ("no-length", ["", "mm", "nan mm", "inf", "1e3mm", "seven cm", "72 px", "1/0 in", "--3mm"]),
        ("no-length", ["7 2 cm", "7.2.1 cm", "72 x 18 mm", "7 cm 2", "2 mm 7 cm", "9" * 999 + "m"]),
    ],
)
def test_other_text_is_refused(fault, texts):
    for text in texts:
        with pytest.raises(PrintError) as refused:
            read_length(text)
        assert (text, refused.value.fault) == (text, fault)


def test_the_usual_unit_applies_only_to_a_bare_number():
    assert (read_length("7,2", "cm"), read_length("72 mm", "in")) == (72, 72)
