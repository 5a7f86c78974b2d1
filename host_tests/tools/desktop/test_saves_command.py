import json
import shutil
import struct
import zlib

import pytest

from papessa.modes.coaching.par_ledger import ParTotal, par_ledger
from papessa.saves.records import Record
from papessa.saves.saves import Saves
from papessa.saves.seating import ALONE, TRAY_ONLY
from papessa.table.game import new_game
from popejoan.cards import parse_card
from popejoan.rules import CASSELL, SMALL_HEEL
from support.installing import papessa
from support.paths import RELEASE
from support.player import file_of, store_with, table_of
from support.road import with_stars

FAMILY = RELEASE / "saves" / "family"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FAMILY, tmp_path / "my saves")


def rewrite(path, change):
    data = change(path.read_bytes()[:-4])
    path.write_bytes(data + struct.pack(">I", zlib.crc32(data)))


def state(folder):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.iterdir()}


def test_the_report_names_the_match_and_the_records_and_changes_nothing(folder, capsys):
    before = state(folder)
    status, output, errors = papessa(capsys, "saves", folder)
    lines = [" ".join(line.split()) for line in output.splitlines()]
    assert lines[1:10] == [
        "Language: Italiano",
        "",
        "Playing together, in deal 2 of 3",
        "Nonna 18 fiches",
        "Niccolò 42 fiches",
        "Zoè 31 fiches",
        "D'Arcy 60 fiches",
        "Played by victorian rules",
        "Leads so far: A♦ 9♦ 5♦ 3♥",
    ]
    assert lines[11] == "Records Matches Wins Popes Best deal" and len(lines) == 16
    assert (status, errors, state(folder)) == (0, "", before)


@pytest.fixture
def report(tmp_path, capsys):
    """The lines that a person is given for a store, less their padding."""

    def report(store, game=None):
        if game:
            store.files |= file_of(game)
        for name, data in store.files.items():
            (tmp_path / name).write_bytes(data)
        status, output, errors = papessa(capsys, "saves", tmp_path)
        assert (status, errors) == (0, "")
        return [" ".join(line.split()) for line in output.splitlines()]

    return report


def test_a_finished_deal_is_not_worded_as_in_play(report, tmp_path, capsys):
    game = new_game(table_of("pm"), ALONE, b"identity", 1)
    deal = game.match.deal
    deal.lead(parse_card("TC"))
    lines = report(store_with(), game)
    assert (lines[3], lines[6]) == ("Playing alone, in deal 1 of 2", "Leads so far: 10♣")
    while deal.winner is None:
        deal.lead(deal.legal_leads()[0])
    lines = report(store_with(), game)
    assert (lines[3], lines[6]) == ("Playing alone, after deal 1 of 2", "")
    [match] = json.loads(papessa(capsys, "saves", tmp_path, "--json")[1])["matches"]
    assert (match["deal"], match["leads"][0], len(match["leads"])) == (1, "TC", len(deal.moves))


def test_the_rules_of_a_match_are_named_as_in_a_deal_record(report, tmp_path, capsys):
    lines = report(store_with(table_of("pp", CASSELL | SMALL_HEEL), game_seed=1))
    assert lines[6] == "Played by cassell rules (heel: small)"
    [match] = json.loads(papessa(capsys, "saves", tmp_path, "--json")[1])["matches"]
    assert (match["rules"], match["options"]) == ("cassell", {"heel": "small"})


def test_a_tally_is_in_play_until_its_last_answer(report):
    game = new_game(table_of("ppp"), TRAY_ONLY, b"identity", 1)
    tally = game.match.deal
    while tally.question:
        assert report(store_with(), game)[3] == "Tray only, in deal 1 of 3"
        tally.answer(tally.choices()[0])
    assert report(store_with(), game)[3] == "Tray only, after deal 1 of 3"


@pytest.mark.parametrize(("fiches", "purse"), [(1, "1 fiche"), (-14, "14 fiches in debt")])
def test_a_purse_is_counted_in_words(report, monkeypatch, fiches, purse):
    monkeypatch.setattr("popejoan.match.Match.purses", lambda _: [fiches, 40])
    assert report(store_with(table_of("pp"), game_seed=1))[4:6] == [f"P0 {purse}", "P1 40 fiches"]


@pytest.mark.parametrize(
    ("code", "name"),
    [("en", "English"), ("fr", "your own translation, fr.txt"), ("", "not chosen")],
)
def test_the_language_is_named(report, code, name):
    assert report(store_with(language=code))[1] == f"Language: {name}"


def test_stars_par_and_a_best_deal_that_is_a_loss_or_unknown(report, tmp_path, capsys):
    store = with_stars(store_with(), {"gate": 3})
    saves = Saves(store)
    bests = {"Ada": None, "Bo": 12, "Cy": -1, "Di": 0}
    saves.records.count(b"identity", [Record(name, 1, 0, 0, best) for name, best in bests.items()])
    par_ledger(saves).add([(b"identity", [ParTotal(2, -7)])])
    lines = report(store)
    assert (lines[5], lines[7]) == (
        "Joan's road: 1 stage won, with 3 stars",
        "Against par: -7 in 2 deals",
    )
    assert sorted(lines[-4:]) == ["Ada 1 0 0 -", "Bo 1 0 0 +12", "Cy 1 0 0 -1", "Di 1 0 0 +0"]
    printed = json.loads(papessa(capsys, "saves", tmp_path, "--json")[1])
    assert {name: record["best"] for name, record in printed["records"].items()} == bests
    assert (printed["stars"], printed["par"]) == ({"gate": 3}, {"deals": 2, "fiches": -7})


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-1]), "is damaged"),
        (lambda path: rewrite(path, lambda data: b"PJ\x63" + data[3:]), "was written by a newer"),
        (lambda path: path.unlink() or path.mkdir(), "cannot be read"),
    ],
)
def test_a_bad_file_is_named_and_the_others_are_reported(spoil, complaint, folder, capsys):
    spoil(folder / "game")
    status, output, errors = papessa(capsys, "saves", folder, "--json")
    report = json.loads(output)
    assert (status, report["language"], report["matches"]) == (1, "it", [])
    assert "Nonna" in report["records"]
    assert f"{folder / 'game'} {complaint}" in errors
    assert {path.name for path in folder.iterdir()} == {"game", "records", "settings"}


def test_an_empty_folder_holds_nothing(tmp_path, capsys):
    status, output, _ = papessa(capsys, "saves", tmp_path, "--json")
    assert status == 0
    assert json.loads(output) == {
        "language": None,
        "matches": [],
        "records": {},
        "stars": {},
        "stage": None,
        "par": {"deals": 0, "fiches": 0},
    }


@pytest.mark.parametrize(("name", "complaint"), [("gone", "does not exist"), ("game", "is not a")])
def test_what_is_no_folder_is_named_and_not_made(name, complaint, folder, capsys):
    status, output, errors = papessa(capsys, "saves", folder / name)
    assert (status, output) == (1, "") and f"{folder / name} {complaint}" in errors
    assert not (folder / "gone").exists()


def test_the_default_is_the_folder_that_play_uses(folder, monkeypatch, capsys):
    monkeypatch.setattr(
        "papessa_tools.desktop.data_folder.user_data_path", lambda *_, **__: folder
    )
    assert "Niccolò" in papessa(capsys, "saves")[1]


def test_a_name_cannot_command_the_terminal(folder, capsys):
    rewrite(folder / "records", lambda data: data.replace(b"Nonna", "\x9b2Ja".encode()))
    output = papessa(capsys, "saves", folder)[1]
    assert r"\x9b2Ja" in output and "\x9b" not in output
