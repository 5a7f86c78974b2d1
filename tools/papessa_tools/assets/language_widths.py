"""Tells a translator which entries are too wide for a panel.

language_rooms.tsv has the room, in pixels, that each entry has on each panel. It is measured on
the tests' tour of every screen, by host_tests/support/word_rooms.py. Pages of text are not in it,
because a long one only takes another page. Nor are the few entries that are joined to other words.
"""

import csv
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from papessa.graphics.art import Font
from papessa_tools.assets import colour_art, mono_font
from papessa_tools.assets.characters import DRAWN
from papessa_tools.assets.languages import Language
from papessa_tools.assets.plurals import LISTS_OF_FORMS, longest_forms
from papessa_tools.deal_records.values import harmless

ROOMS = Path(__file__).with_name("language_rooms.tsv")
# How an entry is set. A line or a footer may share its room with the entry that is `beside` it.
ONE_LINE, TWO_LINES, FOOTER = "line", "two lines", "footer"
_MONO_PANELS = ("128x64", "160x128")
_TYPICAL_VALUE = "Anna"
_MOST_SHOWN = 30  # characters of an entry, in a message


class _Ruler(Font):
    """Measures and wraps as a font does, without waiting for a look's pictures to be packed."""

    def __init__(self, widths: dict[str, int]) -> None:
        codes = map(chr, range(ord(max(DRAWN)) + 1))
        self.widths = memoryview(bytes(widths.get(char, widths[" "]) for char in codes))

    def encode(self, string: str) -> Sequence[int]:
        return list(map(ord, string))


@cache
def _rulers(panel: str) -> tuple[Font, Font]:
    """The panel's usual font, and the smallest, which a line takes before it is cut."""
    if panel in _MONO_PANELS:
        small = _Ruler({char: len(grid[0]) for char, grid in mono_font.fonts()["small"].items()})
        return small, small
    fonts = colour_art.fonts(int(panel.partition("x")[2]))
    small, tiny = (
        _Ruler({char: glyph.width for char, glyph in fonts[name].items()})
        for name in ("small", "tiny")
    )
    return small, tiny


def with_values(item: str, value: str) -> str:
    """An item with its longest plural forms, and this in each placeholder."""
    return re.sub(r"{\d?(?:[:!][^{}]*)?}", value, longest_forms(item))


def _item(language: Language, key: str, place: str) -> str:
    items = language.entries.get(key, [])
    if key in LISTS_OF_FORMS:
        return max(items, key=len)
    return "".join(items[int(place) :][:1])


def _fits(item: str, setting: str, room: int, panel: str, neighbour: str) -> bool:
    """The room of a single line already allows for the values that go into it."""
    small, tiny = _rulers(panel)
    if setting == TWO_LINES:
        first, *rest = small.wrap(with_values(item, _TYPICAL_VALUE), room)
        return max(tiny.measure(first), tiny.measure(" ".join(rest))) <= int(panel.split("x")[0])
    room -= small.measure(neighbour)
    return (small if setting == FOOTER else tiny).measure(with_values(item, "")) <= room


def cut_entries(language: Language) -> Iterator[tuple[str, str, list[str]]]:
    """The key and the words of each item that is too wide, with the panels on which it is."""
    with ROOMS.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    cut: dict[tuple[str, str], set[str]] = {}
    for row in rows:
        key, place, setting, beside = map(row.pop, ("key", "item", "setting", "beside"))
        if key not in language.lines:
            continue
        item = _item(language, key, place)
        neighbour = with_values(_item(language, *beside.split()), "00") if beside else ""
        for panel, room in row.items():
            if room and not _fits(item, setting, int(room), panel, neighbour):
                cut.setdefault((key, item), set()).add(panel)
    for (key, item), panels in cut.items():
        yield key, item, sorted(panels)


def notes_on_cuts(language: Language) -> Iterator[str]:
    cuts = sorted(cut_entries(language), key=lambda cut: language.lines[cut[0]])
    for key, item, panels in cuts:
        shown = item if len(item) <= _MOST_SHOWN else item[: _MOST_SHOWN - 3] + "..."
        where = f"{language.path}, line {language.lines[key]}"
        yield harmless(f'{where}: `{key}` ("{shown}") is cut short on {", ".join(panels)}.')
