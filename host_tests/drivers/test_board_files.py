"""Each MicroPython board file, with the whole game, on the strict models."""

import re

import pytest

from papessa.drivers.file_store import FileStore
from papessa_dev.rig.fakes import time
from papessa_dev.rig.fakes.bench import Bench, load
from papessa_tools.assets.packs import asset_folder
from papessa_tools.boards import all_boards, find_board
from papessa_tools.desktop import virtual
from papessa_tools.mode_lists import every_mode
from support.device.board_session import run
from support.owners_boards import GUIDE, OWNERS, written
from support.paths import ROOT

BOARDS = [board for board in all_boards() if board.platform != "circuitpython"]
each_board = pytest.mark.parametrize("board", BOARDS, ids=lambda board: board.name)
WITH_KEYS = [board for board in BOARDS if board.keys]  # test_xpt2046.py taps the others


def assets(board):
    return str(asset_folder(board.look, board.width, board.height))


def boot(board, saves):
    bench = Bench(load(str(board.path)), **board.glass)
    handheld = bench.assemble(assets(board), str(saves), seed=1)
    run(bench, handheld, 100)
    return bench, handheld


def check_against_the_desktop(board, folder):
    bench, handheld = boot(board, folder / "board")
    board = board.with_modes(every_mode())  # the bench runs the source, which has them all
    desktop = virtual.assemble(board, FileStore(str(folder / "desktop")), time, seed=1)
    desktop.step()
    seen = set()
    for key in ("next", "ok", *board.keys):
        bench.tap(key, bounces=5)
        desktop.buttons.push(key)
        desktop.buttons.release(key)
        run(bench, handheld, 200)
        run(bench, desktop, 60)
        assert bench.panel.picture() == desktop.panel.memory, key
        seen.add(bench.panel.checksum())
    assert len(seen) > 1


@pytest.mark.parametrize("board", WITH_KEYS, ids=lambda board: board.name)
def test_a_board_shows_what_the_desktop_shows_after_each_of_its_keys(board, tmp_path):
    check_against_the_desktop(board, tmp_path)


@pytest.mark.parametrize("name", OWNERS)
def test_an_owners_parts_show_what_the_desktop_shows(name, tmp_path):
    check_against_the_desktop(find_board(written(name, tmp_path)), tmp_path)


@pytest.mark.parametrize("name", ["pico-display", "pico-display-2"])
def test_a_display_packs_led_is_put_out(name, tmp_path):
    bench, _ = boot(find_board(name), tmp_path)
    assert [bench.chip.pad(pin).driven_level("LED") for pin in (6, 7, 8)] == [1, 1, 1]


def test_the_example_in_the_guide_is_a_working_board(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1], "utf-8")
    check_against_the_desktop(find_board(path), tmp_path)


def test_the_guide_lists_every_board():
    page = (ROOT / "docs" / "boards.md").read_text("utf-8")
    assert [board.name for board in all_boards() if f"| `{board.name}` |" not in page] == []


@each_board
def test_importing_a_board_file_touches_no_pin(board):
    chip = Bench(load(str(board.path))).chip
    load(str(board.path))
    pads = [chip.pad(pin) for pin in board.pins.values()]
    assert {pad.function for pad in pads} == {"in"}


@pytest.mark.parametrize("name", ["pico-oled", "waveshare-lcd-1.3"])
def test_a_bus_failure_in_mid_frame_is_followed_by_the_whole_right_frame(name, tmp_path):
    pictures = []
    for failures in (0, 1):
        bench, handheld = boot(find_board(name), tmp_path / str(failures))
        bench.chip.fail_bus(after_bytes=101, times=failures)
        bench.tap("next")
        run(bench, handheld, 200)
        pictures.append(bench.panel.picture())
    assert pictures[0] == pictures[1] is not None
