"""Words that a class code must not spell, in English, German or Mongolian.

Only what the codes' alphabet can spell is here: it has no I, O, 0 or 1.
"""

_HATEFUL = """KKK 88 HH SS KZ NAZ NSDAP NSU WPWW HTLR FAG FGT NGR NGGR NGGA NEGR NEGER JEW JUDE JAP
    GAY DYKE TRANY SPAZ SPAST TARD KANAK KYS RAPE HUJAA"""
_RUDE = """69 666 XXX FUC FUK FUQ FCK FKU FKN FVCK WTF STFU CUNT KUNT CNT TWAT WANK SLUT SHT SHAG
    CRAP TURD ASS ARS ANAL ANUS BUTT BTCH DCK SEX CUM PRN PUSY SUCK PENS HURE NUTTE KACK FURZ SAU
    DEPP BAAS SHAA PZDA SDA GCH TENEG"""
WORDS = (*_HATEFUL.split(), *_RUDE.split())

_AS_LETTERS = str.maketrans("23456789", "ZEASGTBG")


def is_rude(code: str) -> bool:
    """Return whether a code contains a rude word, even with its digits read as letters."""
    readings = f"{code} {code.translate(_AS_LETTERS)}"
    return any(word in readings for word in WORDS)
