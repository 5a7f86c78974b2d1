"""The fonts have the alphabets and the signs, and measure and wrap words rightly."""

import ast
import dataclasses
import string
import unicodedata
from collections import Counter, defaultdict

import pytest
from babel import Locale
from hypothesis import given, settings
from hypothesis import strategies as st

from papessa.graphics.art import SOURCE_UNIT
from papessa.table.screens.symbols import short_cards
from papessa_tools.assets import colour_art, mono_art
from papessa_tools.assets.characters import DRAWN, ON_EVERY_BOARD
from papessa_tools.assets.languages import load_language
from papessa_tools.assets.packs import asset_folder
from papessa_tools.assets.pixels import unpack_rows
from popejoan.cards import parse_card
from support.art import art_for, art_in
from support.legibility import faults
from support.paths import DATA, ROOT
from support.player import Player, board_without, store_with, table_of

PANELS = [("mono", 128, 64), ("colour", 240, 135), ("colour", 240, 240)]
EUROPE = (
    "bg be bs ca cs cy da de el en es et eu fi fo fr ga gd hr hu is it lb lt lv mk mt nb nl pl pt "
    "ro ru se sk sl sq sr sv tr uk"
)
NAMES = "Łukasz Даша Ștefan Işık Νίκος Їжак Zoë 明"


def full_art(look, width, height):
    """The art as the desktop and the browser have it."""
    return art_in(asset_folder(look, width, height, (), DRAWN))


def test_the_fonts_have_the_letters_that_europe_s_languages_name_things_with():
    for code in EUROPE.split():
        locale = Locale(code)
        words = "".join([*locale.languages.values(), *locale.months["format"]["wide"].values()])
        capitals = Counter(filter(str.isupper, words.upper()))
        # A letter that comes only a few times belongs to the name of a foreign language.
        usual = "".join(char for char, count in capitals.items() if count > 6)
        assert len(usual) > 15 and {*usual, *usual.replace("İ", "I").lower()} <= set(DRAWN), code


@pytest.mark.parametrize(("look", "width", "height"), PANELS)
def test_each_character_s_code_leads_to_its_own_glyph(look, width, height):
    drawn = mono_art.artwork(height).fonts if look == "mono" else colour_art.fonts(height)
    art = full_art(look, width, height)
    assert len(art.fonts) == len(drawn)
    for font, name in zip(art.fonts, ("large", "small", "tiny"), strict=False):
        glyphs = drawn[name]
        assert [char for char in DRAWN if not glyphs[char].getbbox()] == [" ", "\xa0"]
        for char, code in zip(DRAWN, font.encode(DRAWN), strict=True):
            wide = font.widths[code]
            top, rows = (font.tops[code], font.rows[code]) if font.tops else (0, font.height)
            data = art.read(font.sources[code] * SOURCE_UNIT, rows * -(-wide * font.depth // 8))
            levels = glyphs[char].crop((0, top, glyphs[char].width, top + rows)).tobytes()
            step = 255 // ((1 << font.depth) - 1)
            assert unpack_rows(data, wide, font.depth) == bytes(each // step for each in levels)


@pytest.mark.parametrize("alphabet", ["LATIN", "GREEK", "CYRILLIC"])
def test_no_two_letters_of_an_alphabet_look_alike_on_the_oled(alphabet):
    alike = defaultdict(str)
    for char, glyph in mono_art.artwork(64).fonts["small"].items():
        if unicodedata.name(char).startswith(alphabet):
            alike[glyph.size, glyph.tobytes()] += char
    assert {chars for chars in alike.values() if len(chars) > 1} <= {"ÐĐ"}  # as in any font


def test_a_board_draws_the_nearest_letter_or_a_mark_for_one_that_it_lacks():
    for font in art_for(*PANELS[0]).fonts:
        assert font.encode(NAMES) == font.encode("Lukasz Dasa Stefan Isik Nikos Ïzak Zoë ?")
        letters = [char for char in DRAWN if char.isalpha() and char > "ÿ"]
        assert [char for char in letters if font.encode(char)[0] == ord("?")] == list("ẀẁẂẃẄẅỲỳ")


def test_a_board_holds_the_letters_of_its_languages_in_both_cases_and_no_others(tmp_path):
    path = tmp_path / "pl.txt"
    path.write_text("name = Polski\nsettings = Następne łąki\nweb_ok = Ж", "utf-8")
    usual = art_for(*PANELS[0]).fonts[1]
    polish = art_in(asset_folder(*PANELS[0], (load_language(path),))).fonts[1]
    added = [
        char
        for char in DRAWN
        if char.encode() in polish.code_book and char.encode() not in usual.code_book
    ]
    assert "".join(added) == "ĄąĘęŁł"
    assert len(polish.widths) == len(usual.widths) + 6


def test_every_board_has_the_signs_that_the_code_draws():
    """The desktop has every letter, so playing there would not show that one is missing."""
    written = set()
    for folder in ("ui", "table", "modes", "looks/mono", "looks/colour"):
        for path in (ROOT / "firmware/papessa" / folder).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(node, ast.Constant) and isinstance(node.value, str):
                    written.update(filter(str.isprintable, node.value))
    assert set("…♦✓") <= written <= ON_EVERY_BOARD


@settings(derandomize=True, deadline=None)
@given(st.text(DRAWN + "中😀\xad\x85", max_size=40))
def test_a_string_encodes_as_its_characters_do(words):
    font = full_art(*PANELS[0]).fonts[1]
    alone = [font.encode(char)[0] if char in DRAWN else ord("?") for char in words]
    assert list(font.encode(words)) == alone


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text(string.ascii_letters + "éœ♦\xa0", min_size=1, max_size=9), min_size=1))
def test_wrapping_fills_each_line_and_loses_nothing(words):
    font = art_for(*PANELS[0]).fonts[1]
    lines = font.wrap(" ".join(words), 80)
    assert " ".join(lines).split(" ") == words
    assert all(font.measure(line) <= 80 for line in lines)
    for line, following in zip(lines, lines[1:], strict=False):
        assert font.measure(f"{line} {following.split(' ')[0]}") > 80


def test_wrapping_keeps_newlines_and_lines_with_tabs():
    font = art_for(*PANELS[0]).fonts[1]
    assert font.wrap("one two\n\nsix ten\t4", 20) == ["one", "two", "", "six ten\t4"]


def test_cards_are_written_as_their_indices():
    assert short_cards(list(map(parse_card, ["AD", "TH", "2C", "KS"]))) == "A♦ 10♥ 2♣ K♠"


@pytest.mark.parametrize("board", ["pico-oled", "waveshare-lcd-1.3"])
@pytest.mark.parametrize(("code", "name"), [("pl", "Łukasz"), ("ru", "Даша"), ("el", "Ευάγγελος")])
def test_a_translation_is_drawn_and_its_grid_spells_its_names(board, code, name, monkeypatch):
    language = load_language(DATA / "translations" / f"{code}.txt")
    monkeypatch.setattr(
        "support.player.board_without",
        lambda *choice: dataclasses.replace(board_without(*choice), languages=(language,)),
    )
    player = Player(store_with(table_of("pp"), language=code), board)
    assert language.entries["together"][0] in player.texts and not faults(player.look)
    player.pick("together")
    player.choose(1)
    player.pick("rename")
    player.spell(name)
    assert name in player.words and not faults(player.look)
