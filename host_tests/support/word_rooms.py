"""Measures the room that each entry of the language files has, on the tour of every screen.

To write the table again after a screen has changed:

    PYTHONPATH=host_tests:tools .venv/bin/python -m support.word_rooms
"""

from contextlib import ExitStack
from unittest.mock import patch

from papessa.graphics.art import Font
from papessa.graphics.plain.painter import Painter
from papessa.graphics.scene import Scene
from papessa.ui.screens.frame import Frame
from papessa.ui.text import Text
from papessa_tools.assets.language_widths import FOOTER, ONE_LINE, ROOMS, TWO_LINES, with_values
from papessa_tools.assets.languages import offered_languages
from support.player import Player
from support.tour import tour

BOARDS = {
    "128x64": "pico-oled",
    "160x128": "pybadge",
    "240x135": "t-display",
    "240x240": "waveshare-lcd-1.3",
    "320x170": "t-display-s3",
    "320x240": "pico-display-2",
}
_NAMES = ("you", "names", "rivals")


class _Words(str):
    """An item of an entry, which remembers where it came from until it is joined to other text."""

    def of(self, key, place):
        self.key, self.place = key, place
        return self


class _Recorder:
    """Each method stands in for one of the game's, and is given that one first."""

    def __init__(self):
        self.rooms = {}
        self._english = offered_languages()[0].entries

    def _note(self, words, setting, room, beside=None):
        # The tour's widest names leave no room for words, and a name's place often grows to fit.
        if "WWW" not in words and words.key not in _NAMES:
            row = (
                words.key,
                words.place,
                setting,
                f"{beside.key} {beside.place}" if beside else "",
            )
            self.rooms[row] = min(room, self.rooms.get(row, room))

    def call(self, real, text, key, *values):
        return _Words(real(text, key, *values)).of(key, 0)

    def items(self, real, text, key, *values):
        return [_Words(item).of(key, at) for at, item in enumerate(real(text, key, *values))]

    def text(self, real, scene, string, *placing, **options):
        if isinstance(string, _Words) and string:
            room = options.get("room", placing[6] if len(placing) > 6 else 0) or scene.width
            written = with_values(self._english[string.key][string.place], "")
            for_values = scene.tiny.measure(string) - scene.tiny.measure(written)
            self._note(string, ONE_LINE, room - max(for_values, 0))
        return real(scene, string, *placing, **options)

    def row(self, real, frame, label, value, x, y, width, selected):
        if isinstance(label, _Words) and isinstance(value, _Words) and value:
            self._note(label, ONE_LINE, width - 3 * (frame.drop + 1) + 1, value)
            label = str(label)
        return real(frame, label, value, x, y, width, selected)

    def wrap(self, real, font, string, room):
        return real(font, str(string), room)

    def two_lines(self, real, frame, words, room):
        if isinstance(words, _Words) and words:
            self._note(words, TWO_LINES, room)
        return real(frame, words, room)

    def footer(self, real, frame, hints):
        shown = {key: words for key, words in (("ok", hints.ok), ("back", hints.back)) if words}
        if len(shown) == 2 and all(isinstance(words, _Words) for words in shown.values()):
            caps = sum(frame._hint_width(key, "") for key in shown)
            self._note(
                hints.ok, FOOTER, frame.scene.width - 2 * frame.margin + 2 - caps, hints.back
            )
        return real(frame, hints._replace(**{key: str(words) for key, words in shown.items()}))


def measure(board):
    """Map each row of the table to the least room that its entry has on this board."""
    recorder = _Recorder()
    with ExitStack() as patches:
        for owner, name, watcher in (
            (Text, "__call__", recorder.call),
            (Text, "items", recorder.items),
            (Scene, "text", recorder.text),
            (Font, "wrap", recorder.wrap),
            (Frame, "two_lines", recorder.two_lines),
            (Frame, "row", recorder.row),
            (Frame, "_footer", recorder.footer),
        ):
            patches.enter_context(patch.object(owner, name, _watched(owner, name, watcher)))
        for name in ("paint", "set_brightness"):
            patches.enter_context(patch.object(Painter, name, lambda *_: None))
        tour(board, "en", lambda player: None)
    if seat_width := Player(board=board).look.frame.metrics.side_width:
        for key in _NAMES:
            for place in range(len(offered_languages()[0].entries[key])):
                recorder.rooms[key, place, ONE_LINE, ""] = seat_width
    return recorder.rooms


def _watched(owner, name, watcher):
    real = getattr(owner, name)
    return lambda *arguments, **options: watcher(real, *arguments, **options)


if __name__ == "__main__":
    measured = [measure(board) for board in BOARDS.values()]
    rows = [("key", "item", "setting", "beside", *BOARDS)]
    rows += [
        (*row, *(each.get(row, "") for each in measured))
        for row in sorted({*sum(map(list, measured), [])})
    ]
    ROOMS.write_text("".join("\t".join(map(str, row)) + "\n" for row in rows), "utf-8")
