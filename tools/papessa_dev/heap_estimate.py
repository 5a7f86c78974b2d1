"""`python -m papessa_dev.heap_estimate [BOARD ...]` measures the installer's heap estimate.

For each board, with the fewest modes, some and all, it prints the smallest heap that plays eight
seats, and the base in papessa_tools/boards/heap.py that would give exactly that heap. Bases
that differ mean a wrong factor, or a new pool of names. An RP2040 board runs on the emulated
Pico, which takes several minutes, and any other on 32-bit MicroPython.
"""

import argparse
from dataclasses import replace

from papessa_dev.bench import frozen, heap
from papessa_dev.bench.planting import COLOUR, OLED, PYBADGE, T_DISPLAY
from papessa_tools.boards import Board, find_board
from papessa_tools.boards.code_size import code_size
from papessa_tools.boards.heap import (
    ESSENTIAL,
    HEAP_PER_CODE_BYTE,
    KB,
    STANDARD,
    has_room_for_lines,
    least_heap,
)
from papessa_tools.installer.bundle import board_files
from papessa_tools.installer.compiler import CodeFormat
from papessa_tools.mode_lists import every_mode

BOARDS = (OLED, COLOUR, T_DISPLAY, PYBADGE)
MODE_SETS = {"fewest": ESSENTIAL, "some": ESSENTIAL + STANDARD, "all": every_mode()}
_STEP = 2 * KB


def complaint_in(size: int, board: Board) -> str:
    """What goes wrong in the bench's eight-seat matches with this board's modes, if anything."""
    if board.platform == "rp2":
        files = board_files(replace(board, keeps_lines=has_room_for_lines(board, size)))
        for saves in frozen.matches(8, deals=1):
            if complaint := frozen.complaint_in(size, board.name, files | saves, frozen=False):
                return complaint
        return ""
    try:
        for match in interpreter_matches(board):
            match.run(size)
    except heap.ScriptError as error:
        return str(error) or "The interpreter stopped without a word."
    return ""


def interpreter_matches(board: Board) -> list[heap.Trial]:
    native = None if board.platform == "circuitpython" else CodeFormat("micropython", "x86")
    files = {  # CircuitPython's bytecode differs from MicroPython's only in its first letter
        path: b"M" + data[1:] if path.endswith(".mpy") else data
        for path, data in board_files(board, code_format=native).items()
    }
    return [replace(match, files={**match.files, **files}) for match in heap.trials(board.name)]


def smallest_heap(board: Board) -> int:
    """It steps from a little below the estimate, since a failure is quicker than a whole match."""
    size = least_heap(board, board.modes) // KB * KB - 2 * _STEP
    if not complaint_in(size, board):
        while not complaint_in(size - _STEP, board):
            size -= _STEP
        return size
    while complaint := complaint_in(size := size + _STEP, board):
        if size > least_heap(board, board.modes) + 32 * KB:
            raise heap.ScriptError(complaint)  # more heap will not mend this
    return size


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m papessa_dev.heap_estimate")
    parser.add_argument("boards", metavar="BOARD", nargs="*", default=BOARDS)
    for name in parser.parse_args().boards:
        for label, modes in MODE_SETS.items():
            board = find_board(name).with_modes(modes)
            size = smallest_heap(board)
            factor = HEAP_PER_CODE_BYTE[board.platform]
            base = size - factor * code_size(board.path, board.platform, modes)
            print(
                f"{name}, {label} modes: plays in {size // KB} KB, estimated at "
                f"{least_heap(board, modes) / KB:.1f} KB; base {base / KB:.1f} KB",
                flush=True,
            )


if __name__ == "__main__":
    main()
