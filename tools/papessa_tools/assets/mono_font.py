"""The one-bit look's two fonts. Most accented letters are put together from their parts."""

import unicodedata

from papessa_tools.assets.characters import DRAWN
from papessa_tools.assets.mono_grids import FOLDER, Grid, doubled, read_grids

_SPACES = {"space": " ", "no-break-space": "\xa0"}
# Greek and Cyrillic letters, each above a letter of another alphabet that has the same shape.
_TWINS = dict(
    zip(
        "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧΪΫκοϋАВГЕЁЀКМНОПРСТФХЅІЇЈаеёѐкорсухѕіїјћ",
        "ABEZHIKMNOPTYXÏŸĸoüABΓEËÈKMHOΠPCTΦXSIÏJaeëèĸopcyxsiïjħ",
        strict=True,
    )
)
_OGONEK, _CEDILLA, _COMMA_BELOW = "\u0328", "\u0327", "\u0326"
_ACCENT_ROWS = 2
_GREEK_ACCENTED_CAPITALS = "ΆΈΉΊΌΎΏ"
_LARGE_GRAVE = (".###....", "..###...", "...###..")


def fonts() -> dict[str, dict[str, Grid]]:
    """The small and the large font, with a blank column after each glyph."""
    drawn = {_SPACES.get(name, name): grid for name, grid in read_grids(FOLDER / "font.txt")}
    parts = dict(read_grids(FOLDER / "font_parts.txt"))
    small = {char: [row + "." for row in _glyph(char, drawn, parts)] for char in DRAWN}
    return {"small": small, "large": {char: _large_glyph(char, small) for char in small}}


def _glyph(char: str, drawn: dict[str, Grid], parts: dict[str, Grid]) -> Grid:
    char = _TWINS.get(char, char)
    if char in drawn:
        return drawn[char]
    letter, mark = list(unicodedata.normalize("NFD", char))
    letter = _TWINS.get(letter, letter)
    if char in _GREEK_ACCENTED_CAPITALS:  # the accent stands before the letter
        return [("#." if y < _ACCENT_ROWS else "..") + row for y, row in enumerate(drawn[letter])]
    if mark in (_OGONEK, _CEDILLA, _COMMA_BELOW):
        return _with_mark_below(drawn[letter], mark)
    name = unicodedata.name(mark).removeprefix("COMBINING ").removesuffix(" ACCENT")
    if letter.isupper():
        body = [*parts[letter], "." * len(parts[letter][0])]
    else:
        body = drawn[letter][_ACCENT_ROWS:]
        name = name.replace("ACUTE", "SMALL ACUTE")
    rows = parts[name.lower().replace(" ", "-")] + body
    width = max(map(len, rows))
    return [("." * ((width - len(row) + 1) // 2) + row).ljust(width, ".") for row in rows]


def _with_mark_below(letter: Grid, mark: str) -> Grid:
    """There is one row below the baseline, so the marks differ only in their place and length."""
    width = max(len(letter[0]), 2)
    if mark == _OGONEK:
        below = "##"[: width // 2].rjust(width, ".")
    else:
        below = "." * ((width - 1) // 2 - (mark == _CEDILLA)) + ("##" if mark == _CEDILLA else "#")
    return [row.ljust(width, ".") for row in [*letter[:-1], below]]


def _large_glyph(char: str, small: dict[str, Grid]) -> Grid:
    """A small letter's grave or acute is drawn afresh: doubled, it would be a flat bar."""
    glyph = doubled(small[char])
    if char in _SPACES.values():
        return [row[1:] for row in glyph]  # a doubled space is wider than it needs to be
    if char in "àèòùѐáéóúýćńśźάέήόύώќẃ":
        glyph = doubled(small[unicodedata.normalize("NFD", char)[0]])
        for row, stroke in enumerate(_LARGE_GRAVE):
            glyph[row] = (stroke if char in "àèòùѐ" else stroke[::-1]).ljust(len(glyph[row]), ".")
    return glyph
