"""The installer's estimate never lets a board take more than fits."""

import pytest

from papessa_dev.bench.planting import PYBADGE, T_DISPLAY
from papessa_dev.heap_estimate import MODE_SETS, complaint_in
from papessa_tools.boards import find_board
from papessa_tools.boards.heap import KB, least_heap

pytestmark = [pytest.mark.interpreter, pytest.mark.usefixtures("micropython")]


@pytest.mark.parametrize(
    "modes", ["some", *(pytest.param(it, marks=pytest.mark.soak) for it in ("fewest", "all"))]
)
@pytest.mark.parametrize("name", [T_DISPLAY, PYBADGE])
def test_eight_seats_play_in_the_estimated_heap_and_not_in_much_less(name, modes):
    board = find_board(name).with_modes(MODE_SETS[modes])
    estimate = least_heap(board, board.modes)
    assert complaint_in(estimate, board) == ""  # papessa_dev.heap_estimate measures new bases
    assert "memory" in complaint_in(estimate - 12 * KB, board).lower()


def test_the_cheap_yellow_display_plays_by_touch_in_its_estimate_but_not_in_an_esp32s_heap():
    board = find_board("cheap-yellow-display").with_modes(MODE_SETS["fewest"])
    assert complaint_in(least_heap(board, board.modes), board) == ""
    assert "memory" in complaint_in(152 * KB, board).lower()  # if it fits, stop refusing it
