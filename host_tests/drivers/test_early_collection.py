"""When a MicroPython board collects garbage before its heap is full."""

import pytest

from papessa.saves.seating import TOGETHER
from papessa.table.game import new_game
from papessa_dev.rig.fakes.bench import Bench, load
from papessa_tools.assets.packs import asset_folder
from papessa_tools.boards import find_board
from support.player import table_of

AMPLE, NEARLY_FULL = 40_000, 10_000


@pytest.mark.parametrize(
    ("free", "remembered_seats", "seats_in_play", "early"),
    [
        (AMPLE, 10, 0, False),
        (AMPLE, 10, 10, False),
        (NEARLY_FULL, 4, 4, True),
        (AMPLE, 11, 0, True),
        (AMPLE, 4, 11, True),
        (AMPLE, 24, 4, False),
    ],
)
def test_a_nearly_full_heap_or_a_large_table_is_collected_early(
    free, remembered_seats, seats_in_play, early, tmp_path, monkeypatch
):
    board = find_board("pico-oled")
    assets = asset_folder(board.look, board.width, board.height)
    handheld = Bench(load(str(board.path))).assemble(str(assets), str(tmp_path), seed=1)
    saves = handheld.context.saves
    saves.settings.keep_seating(TOGETHER, table_of("p" * remembered_seats))
    if seats_in_play:
        saves.game = new_game(table_of("p" * seats_in_play), TOGETHER, b"identity", 1)

    driver, thresholds = load("papessa.drivers.micro"), []
    monkeypatch.setattr(driver, "mem_free", lambda: free)
    monkeypatch.setattr(driver, "threshold", thresholds.append)
    handheld.on_rest()
    if early:
        assert 0 < thresholds[-1] <= free // 4
    else:
        assert thresholds[-1] == -1
