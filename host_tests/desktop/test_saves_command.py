import json
import shutil
import struct
import zlib
from pathlib import Path

import pytest

from support.installing import papessa

FAMILY = Path(__file__).parents[1] / "release" / "saves" / "family"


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
    assert lines[1:9] == [
        "Language: it",
        "",
        "Playing together, deal 2 of 3",
        "Nonna 18 fiches",
        "Niccolò 42 fiches",
        "Zoè 31 fiches",
        "D'Arcy 60 fiches",
        "Leads in this deal: AD 9D 5D 3H",
    ]
    assert lines[10] == "Records Matches Wins Popes Best deal" and len(lines) == 15
    assert (status, errors, state(folder)) == (0, "", before)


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
    assert (status, json.loads(output)) == (0, {"language": None, "matches": [], "records": {}})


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
