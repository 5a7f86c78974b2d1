"""A board gets the modes that fit its heap, and its owner is told of the others."""

import ast

import pytest

from papessa_tools import mode_lists
from papessa_tools.boards import find_board, heap
from papessa_tools.boards.heap import KB, heap_needed, modes_that_fit
from papessa_tools.installer.bundle import board_files
from papessa_tools.installer.compiler import CodeFormat
from papessa_tools.mode_lists import every_mode
from support.fake_mpremote import tree
from support.installing import papessa

ESSENTIAL = {"match", "settings"}
COSTS = {
    "records": 0,
    "tray_only": 0,
    "learn": 3,
    "lesson": 4,
    "legend": 1,
    "players": 5,
    "coaching": 8,
    "road": 9,
    "new": 2,
}


@pytest.mark.parametrize(
    ("room", "left_out"),
    [
        (32, ""),
        (31, "new"),
        (29, "road"),
        (22, "road new"),
        (13, "coaching road new"),
        (6, "lesson players coaching road"),
        (2, "learn lesson legend players coaching road"),  # the legend is in learn's menu
        (-1, " ".join(COSTS)),
    ],
)
def test_the_least_missed_modes_go_first_and_what_fits_stays(room, left_out, monkeypatch):
    modes = ("new", *sorted(ESSENTIAL), *list(COSTS)[:-1])
    monkeypatch.setattr(heap, "every_mode", lambda: modes)
    monkeypatch.setattr(heap, "heap_needed", lambda _, kept: sum(COSTS.get(m, 0) for m in kept))
    assert set(modes) - set(heap._choose(None, room)) == set(left_out.split())


@pytest.mark.parametrize("name", ["pico-oled", "picopad"])
def test_a_pico_gets_every_mode(name):
    assert modes_that_fit(find_board(name), 205 * KB) == every_mode()


@pytest.mark.parametrize("name", ["t-display", "pybadge"])
def test_the_heap_that_the_manual_suggests_keeps_the_rule_pages_lesson_and_legend(name):
    modes = (*heap.ESSENTIAL, *heap.FOR_SAVES, "learn", "lesson", "legend")
    assert heap_needed(find_board(name), modes) <= 160 * KB


def test_the_written_list_is_the_games_own_when_nothing_is_left_out():
    own = ast.parse(mode_lists.module_path(mode_lists.MODE_LIST).read_text("utf-8")).body[1:]
    written = ast.parse(mode_lists.mode_list_source(every_mode())).body
    assert sorted(map(ast.dump, written)) == sorted(map(ast.dump, own))


def test_a_mode_that_is_left_out_leaves_no_code_and_no_pack():
    board = find_board("pybadge").with_modes(ESSENTIAL | {"learn"})
    files = board_files(board, code_format=CodeFormat("source"))
    folders = {path.split("/")[2] for path in files if path.startswith("papessa/modes/")}
    assert folders == ESSENTIAL | {"learn", "__init__.py"}
    assert b"ROAD" not in files["papessa/mode_list.py"] and "papessa-assets/road.pack" not in files


def test_the_installer_goes_by_the_heap_that_the_board_reports(board, capsys):
    board.platform, board.free_heap = "esp32", 4_000_000
    status, output, _ = papessa(capsys, "install", "--board", "t-display")
    assert status == 0 and "left out" not in output
    assert "papessa-assets/road.pack" in tree(board.root)

    board.free_heap = 156 * KB
    output = papessa(capsys, "install", "--board", "t-display")[1]
    assert "152 KB (as measured)" in output and "\n  road: " in output and "PSRAM" in output
    assert "papessa-assets/road.pack" not in tree(board.root)


def test_a_touch_board_that_cannot_fit_is_refused_by_name_and_nothing_is_written(
    board, capsys, tmp_path
):
    name = "cheap-yellow-display"
    board.platform, board.free_heap = "esp32", 156 * KB
    before = tree(board.root)
    for words in (["install"], ["build", str(tmp_path / "out")]):
        status, _, errors = papessa(capsys, *words, "--board", name)
        assert status == 1 and f"{name} does not fit in a heap of 152 KB" in errors
        assert "--freeze" in errors
    assert tree(board.root) == before and not (tmp_path / "out").exists()


@pytest.mark.parametrize("size", ["100", "100K", " 100 kb", "102400", "102,400", "0.098M"])
def test_a_stated_heap_overrules_the_board_and_too_small_a_one_is_warned_of(install, board, size):
    status, output, errors = install("--heap", size)
    assert status == 0 and "100 KB (as --heap says)" in output and "\n  learn: " in output
    assert "may run out of memory" in errors
    assert f"needs {-(-heap_needed(find_board('pico-oled'), every_mode()) // KB)} KB" in output


@pytest.mark.parametrize("size", ["", "0", "lots", "1,5M", "9" * 400, "nan"])
def test_a_heap_that_is_no_size_is_refused(install, board, size, capsys):
    with pytest.raises(SystemExit):
        install("--heap", size)
    assert "like 184K" in capsys.readouterr().err and board.calls == []


def test_the_desktop_plays_the_modes_of_its_board(capsys):
    def title(*words):
        return papessa(capsys, "play", "--keys", "ok", "--words", *words)[1]

    assert "road" in title() and "road" in title("--board", "t-display", "--heap", "2M")
    assert "road" not in title("--board", "t-display")
