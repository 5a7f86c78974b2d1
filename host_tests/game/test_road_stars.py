"""The file that keeps the stars won on Joan's road."""

import pytest

from papessa.modes.road.progress import Progress
from papessa_tools.cli import main
from support.player import Player, store_with
from support.road import (
    NAMES,
    STAGES,
    lose_stage,
    on_map,
    on_the_road,
    play_stage,
    saved_stars,
)
from support.save_files import sealed


def test_a_worse_try_takes_no_star_away():
    player = on_the_road({NAMES[0]: 3})
    player.tap("prev")
    lose_stage(player, STAGES[0])
    assert saved_stars(player.store) == {NAMES[0]: 3}


def test_stars_are_saved_before_the_winning_run_is_shown():
    player = on_the_road({NAMES[1]: 1})
    for card in STAGES[2]["leads"]:
        player.to_lead()
        player.lead(card, settle=False)
    assert saved_stars(player.store) == {NAMES[1]: 1, NAMES[2]: 3}


def test_stars_follow_their_stages_and_those_of_a_stage_that_is_gone_are_kept():
    player = on_the_road({NAMES[2]: 2, "gone": 1})
    assert (player.screen.cursor, len(player.screen.rows)) == (3, 4)
    assert "4/24 ★2" in player.texts
    play_stage(player, STAGES[3]["leads"])
    assert saved_stars(player.store) == {NAMES[2]: 2, NAMES[3]: 3, "gone": 1}


def test_the_files_layout():
    progress = Progress()
    progress.stars, progress.stage, progress.leads = {"pope": 3, "ace": 1}, "inn", b"\x08"
    assert b"".join(progress.parts()) == b"\x03inn\x00\x01\x08" + b"\x01\x03ace\x03\x04pope"


FAULTY = {
    "checksum": (sealed(b"\x01\x03ace", 2)[:-1] + b"?", "damaged"),
    "cut short": (sealed(b"\x01\x09ace", 2), "damaged"),
    "four stars": (sealed(b"\x04\x03ace", 2), "damaged"),
    "not text": (sealed(b"\x01\x01\xff", 2), "damaged"),
    "newer": (sealed(b"", 200), "newer"),
}


@pytest.mark.parametrize(("data", "fault"), FAULTY.values(), ids=FAULTY)
def test_a_faulty_file_is_told_of_and_kept(data, fault, tmp_path, capsys):
    store = store_with()
    store.files["road"] = data
    player = Player(store, step_ms=400)
    assert player.word(fault)[:15] in player.words
    player.until(player.on_title)
    player.pick("road")
    play_stage(player, STAGES[0]["leads"])
    assert store.files["road.kept"] == data
    assert saved_stars(store) == {NAMES[0]: 3}

    (tmp_path / "road").write_bytes(data)
    assert main(["saves", str(tmp_path)]) != 0
    complaint = capsys.readouterr().err
    assert str(tmp_path / "road") in complaint
    assert fault in complaint


def test_stars_that_cannot_be_written_last_and_are_written_when_there_is_room():
    player = on_the_road()
    player.store.full = True
    play_stage(player, STAGES[0]["leads"])
    player.until(lambda: on_map(player))
    assert player.saves.failing
    assert (player.screen.cursor, "2/24 ★3" in player.texts) == (1, True)
    player.tap("back")
    player.pick("road")
    assert (player.screen.cursor, "2/24 ★3" in player.texts) == (1, True)
    player.store.full = False
    player.tap("back")
    assert saved_stars(player.store) == {NAMES[0]: 3} and not player.saves.failing
