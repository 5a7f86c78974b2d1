"""What only the real interpreter can show: its littlefs, its heap, and that it plays alike."""

import shutil

import pytest

from support.device import seeded_match
from support.device.places import PLACES
from support.paths import DATA, RELEASE
from support.player import store_with, table_of
from support.workbench import board_paths, run_script, three_people, write_saves

pytestmark = pytest.mark.interpreter
# The last two have letters that these boards lack, and one is too long for a seat.
NAMES = ["Niccolò", "Ève", "Александрина", "Łucja"]


def test_a_power_cut_at_any_flash_write_leaves_the_old_file_or_the_new(micropython):
    saves, old, new = map(int, run_script(micropython, "littlefs_cuts.py").split())
    print(f"{saves} saves, {old + new} cuts: {old} left the old file and {new} the new")
    assert old > saves and new >= saves > 20


def test_the_history_survives_any_power_cut_and_gives_way_on_a_full_flash(micropython):
    cuts, notices = run_script(micropython, "littlefs_history.py").splitlines()
    assert int(cuts) > 30 and notices == "[('history', 'gave_way')]"


def test_a_resealed_payload_plays_or_is_refused_on_micropython(micropython):
    loaded, refused = run_script(micropython, "save_fuzz.py", DATA / "format-1", 6000).split()
    print(f"{loaded} loaded, {refused} refused")
    assert int(loaded) > 300 and int(refused) > 300


@pytest.mark.parametrize("board", ["pico-oled", "t-display", "picosystem"])
def test_an_idle_screen_allocates_sends_and_writes_nothing(micropython, board, tmp_path):
    output = run_script(
        micropython, "idle_screens.py", *board_paths(board), three_people(tmp_path)
    )
    idle = [line.removeprefix("idle: ") for line in output.splitlines() if "idle: " in line]
    assert idle == sorted(PLACES)


@pytest.mark.parametrize(
    ("board", "language", "levels", "rules", "deals", "tray_only"),
    [
        ("pico-oled", "en", "pphe", 0, 2, False),
        ("pico-oled", "it", "pmh", 15, 2, False),
        ("pico-oled-sh1106", "it", "pppp", 7, 2, True),
        ("waveshare-lcd-1.3", "en", "phem", 8, 1, False),
        ("waveshare-lcd-1.3", "it", "pphe", 7, 1, False),
    ],
)
def test_a_match_has_the_same_events_and_pixels_as_on_cpython(
    micropython, tmp_path, board, language, levels, rules, deals, tray_only
):
    table = table_of(levels, rules, deals, names=NAMES[: len(levels)])
    store = store_with(table, game_seed=11, tray_only=tray_only, language=language)
    here, there = (str(write_saves(tmp_path / name, store)) for name in ("here", "there"))
    expected = seeded_match.transcript(*board_paths(board), here)
    output = run_script(micropython, "seeded_match.py", *board_paths(board), there)
    assert output.splitlines() == expected and len(set(expected)) > 25


def test_a_released_save_gets_the_same_portraits_as_on_cpython(micropython, tmp_path):
    """It has none of its own, and MicroPython's sort does not keep equals in their order."""
    family = RELEASE / "saves" / "family"
    here, there = (str(shutil.copytree(family, tmp_path / name)) for name in ("here", "there"))
    expected = seeded_match.transcript(*board_paths("pico-oled"), here)
    output = run_script(micropython, "seeded_match.py", *board_paths("pico-oled"), there)
    assert output.splitlines() == expected
