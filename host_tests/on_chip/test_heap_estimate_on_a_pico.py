"""The installer's estimate never lets a Pico take more than fits."""

import pytest

from papessa_dev.bench.planting import COLOUR, OLED
from papessa_dev.heap_estimate import MODE_SETS, complaint_in
from papessa_tools.boards import find_board
from papessa_tools.boards.heap import heap_needed

# `make test` plays in the heaps of a Pico and a Pico W, in test_installed_heap.py.
pytestmark = [pytest.mark.soak, pytest.mark.usefixtures("pico_ready")]


@pytest.mark.parametrize(("name", "modes"), [(COLOUR, "some"), (COLOUR, "all"), (OLED, "all")])
def test_eight_seats_play_in_the_estimated_heap(name, modes):
    board = find_board(name).with_modes(MODE_SETS[modes])
    # If this fails, papessa_dev.heap_estimate measures new bases.
    assert complaint_in(heap_needed(board, board.modes), board) == ""
