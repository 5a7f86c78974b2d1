"""A translator is told which entries are cut short, and on which panels."""

import csv
import dataclasses

import pytest

from papessa_tools.assets.language_widths import ROOMS, cut_entries, notes_on_cuts
from papessa_tools.assets.languages import load_language, offered_languages
from papessa_tools.cli import main
from support.player import Player, board_without, store_with
from support.word_rooms import BOARDS, measure


@pytest.fixture
def translation(tmp_path):
    def translation(*lines):
        (tmp_path / "pl.txt").write_text("\n".join(["name = Polski", *lines]), "utf-8")
        return load_language(tmp_path / "pl.txt")

    return translation


def test_the_table_of_rooms_is_up_to_date():
    with ROOMS.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["128x64"]]
    kept = {
        (row["key"], int(row["item"]), row["setting"], row["beside"]): int(row["128x64"])
        for row in rows
    }
    remedy = "Run: PYTHONPATH=host_tests:tools .venv/bin/python -m support.word_rooms"
    assert kept == measure("pico-oled"), remedy


@pytest.mark.parametrize("language", offered_languages(), ids=lambda language: language.code)
def test_nothing_is_cut_in_the_game_s_own_languages(language):
    assert list(notes_on_cuts(language)) == []


@pytest.mark.parametrize(
    ("key", "length"), [*(("how_many", length) for length in (20, 32, 44, 60)), ("together", 32)]
)
def test_the_panels_that_are_named_are_those_that_cut_the_words(
    translation, monkeypatch, key, length
):
    language = translation(f"{key} = " + ("Ile osób będzie grało " * 3)[:length] + "?")
    monkeypatch.setattr(
        "support.player.board_without",
        lambda *choice: dataclasses.replace(board_without(*choice), languages=(language,)),
    )
    cutting = []
    for panel, board in BOARDS.items():
        player = Player(store_with(language="pl"), board)
        if key == "how_many":  # the other key is a row of the title
            player.pick("together")
        if any(words.startswith("Ile") and words.endswith("…") for words in player.texts):
            cutting.append(panel)
    assert [panel for *_, panels in cut_entries(language) for panel in panels] == cutting
    assert bool(cutting) == (length > 20)


def test_a_row_a_footer_and_help_are_measured_as_they_are_shown(translation):
    language = translation(
        "keys_list = Wybierz pozycję | Wróć do menu",
        "sound = Dźwięk i muzyka | Dźwięki. | jest wyłączony | włączony",
        "check_help = " + "Sprawdź ekran i przyciski. " * 3,
        "rule_0 = Cel | " + "A page only takes another page. " * 9,
    )
    on_the_oled = {key for key, _, panels in cut_entries(language) if "128x64" in panels}
    assert on_the_oled == {"keys_list", "sound", "check_help"}


def test_a_command_tells_them_with_their_lines(translation, tmp_path, capsys):
    path = translation("how_many = Ile osób będzie dziś z nami grało?").path
    data = ["--data", str(tmp_path / "saves")]
    assert (
        main(["play", "--board", "pico-oled", "--language", str(path), "--keys", "ok", *data]) == 0
    )
    told = 'pl.txt, line 2: `how_many` ("Ile osób będzie dziś z nami...") is cut short on 128x64'
    assert told in capsys.readouterr().err
