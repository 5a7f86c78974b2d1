"""What a measurement puts on a board: the installed files, a saved game and its own scripts."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import mpy_cross

from papessa.state.game import Game
from papessa.state.seating import PERSON, Seating
from papessa.state.settings import TOGETHER, Settings
from papessa.storage.envelope import seal
from papessa_tools.boards import Board, find_board
from papessa_tools.installer.bundle import board_files

OLED = "pico-oled"
COLOUR = "waveshare-lcd-1.3"
T_DISPLAY = "t-display"
_HARD = 3


@cache
def installed(board: str) -> dict[str, bytes]:
    return board_files(find_board(board))


def key_pin(board: Board, key: str) -> int:
    pins = board.keys[key]
    return pins if isinstance(pins, int) else pins[0]


def saved_match(
    seats: int, people: int, *, deals: int = 0, rules: int = 0, seed: int = 1
) -> dict[str, bytes]:
    """The saves of a match just dealt, with hard bots in the other seats and the longest names."""
    names = [f"Player{seat + 1:02}" for seat in range(seats)]
    table = Seating(names, [PERSON] * people + [_HARD] * (seats - people))
    table.rules, table.chosen_deals = rules, deals
    settings = Settings()
    settings.language = "en"
    settings.tables[TOGETHER], settings.last_played = table, TOGETHER
    return {
        "papessa-saves/settings": seal(settings.pack()),
        "papessa-saves/game": seal(Game(table, False, 1, seed).pack()),
    }


@cache
def scripts(*names: str) -> dict[str, bytes]:
    """This package's device_ modules as bytecode, so that the board need not compile them."""
    files = {}
    with tempfile.TemporaryDirectory() as folder:
        for name in names:
            target = Path(folder, f"{name}.mpy")
            source = Path(__file__).with_name(f"{name}.py")
            process = mpy_cross.run("-O3", "-s", name, "-o", str(target), str(source))
            if process.wait():
                raise subprocess.CalledProcessError(process.returncode, process.args)
            files[target.name] = target.read_bytes()
    return files
