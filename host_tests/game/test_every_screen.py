"""Every screen, in every language, on every panel."""

import ast
import re
from pathlib import Path

import pytest

import papessa
from papessa.graphics.assets import folder_opener
from papessa.graphics.scene import most_marks
from papessa.ui.text import Text
from papessa_tools.assets.languages import SOURCES, WEB_PREFIX, read_language
from papessa_tools.assets.packs import asset_folder
from papessa_tools.assets.plurals import LISTS_OF_FORMS, choices
from papessa_tools.boards import find_board
from support.legibility import faults, marks
from support.tour import tour

LANGUAGES = {path.stem: read_language(path) for path in SOURCES.glob("*.txt")}
PANELS = ["pico-oled", "pybadge", "waveshare-lcd-1.3", "pico-display", "pico-display-2"]


def packed(language):
    """The entries that go to a board, which leaves out those of the browser's page."""
    entries = LANGUAGES[language]
    return {key: words for key, words in entries.items() if not key.startswith(WEB_PREFIX)}


@pytest.mark.parametrize("language", sorted(LANGUAGES))
@pytest.mark.parametrize("board", [*PANELS, "t-display"])
def test_no_text_is_clipped_overlapped_or_missing_a_glyph(board, language, monkeypatch):
    found, used = set(), set()
    for name in ("__call__", "items"):
        read = getattr(Text, name)
        monkeypatch.setattr(Text, name, lambda *call, read=read: used.add(call[1]) or read(*call))
    # The scene is what is judged here, and the painter has tests of its own.
    monkeypatch.setattr("papessa.graphics.plain.painter.Painter.paint", lambda *_: None)
    monkeypatch.setattr("papessa.graphics.plain.painter.Painter.set_brightness", lambda *_: None)
    judged = [None]

    def judge(player):
        if player.look.items != judged[0]:
            judged[0] = list(player.look.items)
            found.update(f"{fault}, in {player.words!r}" for fault in faults(player.look))
            if marks(player.look.scene) > most_marks(player.look.scene.height):
                found.add(f"a packed scene would overflow, in {player.words!r}")

    tour(board, language, judge)
    assert found == set()
    # These are the name in the menu of languages, a stop that no screen waits on, a hint for
    # boards with two buttons, and a warning that the battery's own tests judge.
    unused = set(packed(language)) - used - {"name", "stop_out", "hold_for_back", "battery_low"}
    unused -= {key for key in unused if key.startswith("large_")}  # no panel has the large look
    assert unused == (set() if find_board(board).has_colour else {"colours"})


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_a_language_has_every_entry_in_the_same_shape(language):
    def shapes(entries):
        return {
            key: [sorted(re.findall(r"{\d}", item)) for item in words.split("|")]
            for key, words in entries.items()
        }

    assert shapes(LANGUAGES[language]) == shapes(LANGUAGES["en"])


@pytest.mark.parametrize("language", sorted(LANGUAGES))
def test_there_is_a_ready_made_name_for_every_seat(language):
    names = LANGUAGES[language]["names"].split("|")
    assert len(set(names)) == 24
    assert max(map(len, names)) <= 8


@pytest.mark.parametrize("language", sorted(LANGUAGES))
def test_a_pack_gives_back_every_entry(language):
    text = Text(folder_opener(str(asset_folder("mono", 128, 64))))
    text.use(language)
    plain = {
        key: words
        for key, words in packed(language).items()
        if key not in LISTS_OF_FORMS and not choices(words)  # test_plurals.py covers those
    }
    assert {key: "|".join(text.items(key)) for key in plain} == plain


def test_every_key_written_in_the_code_has_an_entry():
    keys = set()
    for path in Path(papessa.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and re.search(
                r"(^|context\.|self\._)text(\.items)?$", ast.unparse(node.func)
            ):
                if isinstance(node.args[0], ast.Constant):
                    keys.add(node.args[0].value)
    assert len(keys) > 50
    assert keys <= set(LANGUAGES["en"])
