"""A phone or a tablet, described as a board, for the site and for simulations."""

from pathlib import Path

from papessa_tools.assets.vector_art import VECTOR_LOOK
from papessa_tools.boards.board import KEYS, Board
from papessa_tools.mode_lists import every_mode


def large_board(width: int = 390, height: int = 844) -> Board:
    """It has the large look, every mode, and a keyboard's keys. A page measures its own size."""
    return Board(
        name=f"large-{width}x{height}",
        description="A phone or a tablet",
        platform="rp2",  # whose figures --heap uses
        panel="page",
        width=width,
        height=height,
        keys=dict.fromkeys(KEYS, 0),
        labels={},
        pins={},
        bus=None,
        look=VECTOR_LOOK,
        path=Path(__file__).with_name("device") / "board.py",
        chosen_modes=every_mode(),
    )
