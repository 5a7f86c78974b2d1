"""A translation is either refused with its line, or can be shown on every screen."""

import ast
import dataclasses
import random
import re
from functools import partial

import pytest

from papessa_tools.assets.language_checks import placeholders_of
from papessa_tools.assets.languages import SOURCES, load_language, read_language
from papessa_tools.errors import UserError
from support.paths import ROOT
from support.player import Player, board_without
from support.tour import tour

ENGLISH = read_language(SOURCES / "en.txt")
ITALIAN = read_language(SOURCES / "it.txt")
BOARDS = ["pico-oled", "pico-display"]
# The tour finds a row by its words, so it needs these lists' first items to stay different.
LABEL_LISTS = ("setup_rows", "par_rows", "par_meaning", "language")
INSERTS = (
    *("{0}", "{1}", "{2}", "{}", "{0}{0}", "{0:>12}", "{1:_^9}", "{0:d}", "{0:s}", "{0:+}"),
    *("{0!s}", "{0!r}", "{0:03}", "{{", "}}", "{", "}", "%s", "%", "\\", "|", "||"),
    *("\t", "\t\t", "\n", "\n\n\n", "\n-\n", "\t\n\t", "   ", "\xa0!", "…", "★", "✓", "→", "♦"),
    *("W" * 60, "Œ " * 90, "\x1b[2J", "ж", "中", "{0:a/b}", "{1:/}", "{0:a/b/c}"),
)
WHOLE_ITEMS = ("", "-", "i", "_", "\n", "\t", "{0}", "{0:1}", "W" * 8, "W" * 200)


def damaged(key, words, chance):
    """An entry with one change of the kinds that a translator might make, or a slip."""
    items = words.split("|")
    place = chance.randrange(len(items))
    item, kind = items[place], chance.randrange(10)
    is_label = len(items) == 1 or key in LABEL_LISTS and place == 0
    if kind < 5 or is_label:
        at = chance.choice((0, len(item), chance.randint(0, len(item))))
        items[place] = item[:at] + chance.choice(INSERTS) + item[at:]
    elif kind < 7:
        items[place] = chance.choice(WHOLE_ITEMS)
    elif kind == 7:
        items[place] = chance.choice(items).swapcase()
    elif kind == 8 and key not in LABEL_LISTS:
        items = [each[:1] for each in items]
    else:
        items.insert(place, "")
    return "|".join(items)


def written(entries, path):
    lines = (f"{key} = {words}" for key, words in entries.items())
    escaped = (line.replace("\n", "\\n").replace("\t", "\\t") for line in lines)
    path.write_text("\n".join(escaped), "utf-8")
    return path


def keys_refused(entries, path):
    """The keys on the lines that a refusal names. Each of its faults must name a line."""
    try:
        load_language(written(entries, path))
    except UserError as refusal:
        keys = set()
        for fault in str(refusal).split("\n"):
            assert fault.isprintable() or "\xa0" in fault
            numbers = re.match(rf"{re.escape(str(path))}, lines? ([\d, ]+)", fault)[1]
            keys |= {list(entries)[int(number) - 1] for number in re.findall(r"\d+", numbers)}
        return keys
    return set()


def accepted_changes(entries, change, path):
    """Changes every entry, then takes back each change whose line is refused."""
    changed = {key: change(key, words) for key, words in entries.items()}
    while refused := keys_refused(changed, path):
        if "you" in refused:  # its line is named for a clash with either list
            refused |= {"names", "rivals"}
        assert any(changed[key] != entries[key] for key in refused)
        changed |= {key: entries[key] for key in refused}
    assert sum(changed[key] != entries[key] for key in entries) > 50
    return changed


def try_the_keyboard_and_type(player, name):
    """Replaces `Player.spell`, since a translation's keyboard may lack a name's letters."""
    letters = player.screen
    for start in ("", "B", "Ba"):  # each is followed by its own likely letters
        for steps in range(14):
            player.handheld.act(lambda screen, start=start: screen.type(start))
            player.run("next " * (steps + 1))
            for _ in range(2):
                if (letters.row, letters.column) != (0, 0):  # that key would finish the name
                    player.tap("ok")
    player.handheld.act(lambda screen: screen.type(name))
    player.tap("ok")


def tour_in(entries, board, path, monkeypatch):
    """The tour fails if any screen raises an error as it is laid out, drawn or read aloud."""
    language = load_language(written(entries, path))
    monkeypatch.setattr(
        "support.player.board_without",
        lambda *choice: dataclasses.replace(board_without(*choice), languages=(language,)),
    )
    monkeypatch.setattr("papessa.graphics.plain.painter.Painter.paint", lambda *_: None)
    monkeypatch.setattr("papessa.graphics.plain.painter.Painter.set_brightness", lambda *_: None)
    monkeypatch.setattr(Player, "spell", try_the_keyboard_and_type)
    last_screen, screens_in_it = None, 0

    def read(player):
        nonlocal last_screen, screens_in_it
        if player.screen is not last_screen:
            last_screen, text = player.screen, player.handheld.context.text
            screens_in_it += text.language_codes[text.language] == language.code
            player.read()

    tour(board, language.code, read)
    assert screens_in_it > 500


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(2, 30))]
)
def test_a_damaged_translation_is_refused_by_line_or_shown(seed, board, tmp_path, monkeypatch):
    chance, path = random.Random(f"{board} {seed}"), tmp_path / "xx.txt"
    entries = chance.choice((ENGLISH, ITALIAN))
    for _ in range(3):
        entries = accepted_changes(entries, partial(damaged, chance=chance), path)
    tour_in(entries, board, path, monkeypatch)


def every_placeholder_and_long_lines(key, words):
    if key in ("capitals", "letters", "likely_letters"):
        return "|".join(group[0] for group in words.split("|")[:3])
    values = "".join(f"{{{number}:>3}}" for number in placeholders_of(key, [words]))
    return "|".join(f"{item}{values}\n\nŒ{'W' * 24}" for item in words.split("|"))


def a_tab_in_every_item(key, words):
    """Two tabs then meet in a line wherever one entry is filled into another."""
    return "|".join(item.replace("\t", " ") + "\t-" for item in words.split("|"))


def only_the_first_item(key, words):
    return words.split("|")[0] + "|" * words.count("|")


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(
    "change", [every_placeholder_and_long_lines, a_tab_in_every_item, only_the_first_item]
)
def test_the_same_change_to_every_entry_is_refused_or_shown(change, board, tmp_path, monkeypatch):
    path = tmp_path / "xx.txt"
    tour_in(accepted_changes(ENGLISH, change, path), board, path, monkeypatch)


def calls_with_a_written_key():
    for path in (ROOT / "firmware").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
                is_text = re.search(r"(?<!scene\.)\b_?text(\.items)?$", ast.unparse(node.func))
                if is_text and not any(isinstance(each, ast.Starred) for each in node.args):
                    yield node


def test_the_game_passes_the_values_that_english_uses_and_no_others():
    """This covers the calls that the tour does not reach."""

    def values_needed(key):
        return max(map(int, placeholders_of(key, [ENGLISH[key]])), default=-1) + 1

    calls = list(calls_with_a_written_key())
    assert len(calls) > 100
    wrong = [call for call in calls if len(call.args) - 1 != values_needed(call.args[0].value)]
    assert list(map(ast.unparse, wrong)) == []
