"""The characters that the fonts of words have, and what is drawn for one that a board lacks."""

import unicodedata
from collections.abc import Container


def _span(first: str, last: str) -> str:
    characters = map(chr, range(ord(first), ord(last) + 1))
    return "".join(char for char in characters if unicodedata.name(char, ""))


def _pairs(characters: str, partners: str) -> dict[str, str]:
    return dict(zip(characters, partners, strict=True))


_ASCII = _span(" ", "~")
_SOFT_HYPHEN = "\xad"  # a hint to a word processor, with no shape of its own
_LATIN_1 = _span("\xa0", "ÿ").replace(_SOFT_HYPHEN, "")
_SIGNS = "…♦♥♣♠✓✗←→↑↓★"
_EXTENDED_LATIN = _span("Ā", "ſ") + "ȘșȚțẀẁẂẃẄẅỲỳ"
_GREEK = "Ά" + _span("Έ", "ώ")
_CYRILLIC = _span("Ѐ", "џ") + "Ґґ"

# The desktop and the browser have all of these.
DRAWN = _ASCII + _LATIN_1 + _SIGNS + _EXTENDED_LATIN + _GREEK + _CYRILLIC
# A board has these, and those that its languages and the labels of its buttons use.
ON_EVERY_BOARD = frozenset(_ASCII + _span("À", "ÿ") + "\xa0·«»Œœ" + _SIGNS)
# Other signs that are printed on buttons, each with the glyph that stands for it.
LOOKALIKES = _pairs("✔√✕✖✘◀◄⬅▶►➡▲⬆▼⬇", "✓✓✗✗✗←←←→→→↑↑↓↓")
# These come first in the code book and in each font, where they are the quickest to find.
COMMON = frozenset(f"{_ASCII}àèéìòù…♦♥♣♠") - frozenset('"#$%&*<=>@[\\]^`{|}~')

# The Latin letter nearest in sound, for small letters that are more than a letter and an accent.
_NEAREST_LATIN = (
    _pairs("đħıĳĸŀłŉŋſŧə", "dhiykllnnste")
    | _pairs("αβγδεζηθικλμνξοπρςστυφχψω", "avgdezitiklmnxoprsstyfhpo")
    | _pairs("абвгдежзийклмнопрстуфхцчшщъыьэюя", "abvgdezzijklmnoprstufhccss'y'eua")
    | _pairs("ђєѕіїјљњћџґ", "deziïjlncdg")
)


def nearest(character: str, held: Container[str]) -> str:
    """What to draw with a font that holds only these: a letter like it, or a question mark."""
    unaccented = unicodedata.normalize("NFD", character)[0]
    for candidate in (character, unaccented):
        if candidate in held:
            return candidate
        if latin := _NEAREST_LATIN.get(candidate.lower()):
            return latin.upper() if candidate.isupper() else latin
    return "?"


def in_both_cases(words: str) -> frozenset[str]:
    """The characters that the fonts have, of these words in capitals and in small letters."""
    return frozenset(words + words.upper() + words.lower()) & frozenset(DRAWN)
