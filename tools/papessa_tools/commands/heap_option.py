"""`--heap SIZE`, for every command that assembles the game, and a report of what is left out."""

import argparse
import re
import sys
from dataclasses import replace

from papessa_tools.boards import Board
from papessa_tools.boards.heap import (
    AMPLE,
    ESSENTIAL,
    KB,
    USUAL_HEAPS,
    has_room_for_lines,
    heap_needed,
    modes_that_fit,
)
from papessa_tools.errors import UserError
from papessa_tools.mode_lists import description_of, every_mode

_SIZE = re.compile(r"(\d{1,9}(?:\.\d{1,3})?) *(|b|bytes|k|kb|kib|m|mb|mib)", re.ASCII)
_UNITS = {"b": 1, "k": KB, "m": KB * KB}
_LEAST_FOR_LAYERS = 1_000_000  # half as much ran out on CircuitPython 9
_LEAST_IN_BYTES = 10_000  # a smaller number with no unit counts kilobytes


def add_heap_option(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument(
        "--heap",
        metavar="SIZE",
        type=_size,
        help="the board's free heap, which decides the modes that it gets: 184K, 2M, or the bytes "
        f"that gc.mem_free() gives (default: {default})",
    )


def _size(text: str) -> int:
    match = _SIZE.fullmatch(re.sub(r"[,_](?=\d{3}\b)", "", text.strip().lower()))
    if not match or not float(match[1]):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size. Write it like 184K or 2M.")
    number = float(match[1])
    unit = match[2][:1] or ("k" if number < _LEAST_IN_BYTES else "b")
    return int(number * _UNITS[unit])


def with_heap(board: Board, heap: int | None) -> Board:
    """The board with the modes that fit this heap, or else its platform's usual heap."""
    if heap is None:
        return board
    if board.has_layers:
        if heap < _LEAST_FOR_LAYERS:
            raise UserError(
                f"{board.name} runs the whole game from source, which needs a heap of 1 MB, not "
                f"{heap // KB} KB. Leave out --heap if the board has PSRAM."
            )
        return board
    board = board.with_modes(modes_that_fit(board, heap))
    return replace(board, keeps_lines=has_room_for_lines(board, heap))


def with_simulated_heap(board: Board, arguments: argparse.Namespace) -> Board:
    """For a computer or a browser, which has every mode unless it stands in for a named board."""
    return with_heap(board, arguments.heap or (AMPLE if arguments.board is None else None))


def refuse_touch_without_room(
    board: Board, stated: int | None, measured: int | None = None
) -> None:
    """Touch takes so much heap that a small board would not get through a deal."""
    heap = stated or measured or USUAL_HEAPS[board.platform]
    needed = heap_needed(board, ESSENTIAL) if board.has_touch else 0
    if needed > heap:
        origin = _origin(stated, measured)
        raise UserError(
            f"{board.name} does not fit in a heap of {heap // KB} KB ({origin}): "
            f"with touch, and only matches and settings, it needs {-(-needed // KB)} KB. Build "
            "firmware with the game inside, from `papessa build --freeze`, which has every mode. "
            "If the board has more heap, say how much with --heap."
        )


def _origin(stated: int | None, measured: int | None) -> str:
    return "as --heap says" if stated else "as measured" if measured else "the usual size"


def report_modes(board: Board, stated: int | None, measured: int | None = None) -> None:
    """Say which modes were left out, and how to get them."""
    heap = stated or measured or USUAL_HEAPS[board.platform]
    left_out = [mode for mode in every_mode() if mode not in board.modes]
    if not left_out:
        return
    origin = _origin(stated, measured)
    print(f"These modes do not fit in a heap of {heap // KB} KB ({origin}), and are left out:")
    for mode in left_out:
        print(f"  {mode}: {description_of(mode)}")
    advice = f"The whole game needs {-(-heap_needed(board, every_mode()) // KB)} KB. "
    if not stated and not measured:
        advice += "If your board has more heap, say how much with --heap. "
    if board.platform == "rp2":
        advice += "On an RP2040, a UF2 has every mode: see docs/uf2.md."
    else:
        advice += "A board with PSRAM, or a Pico, has room for every mode."
    print(advice)
    if (needed := heap_needed(board, board.modes)) > heap:
        print(
            f"papessa: warning: even so, eight seats need about {-(-needed // KB)} KB, so the "
            "game may run out of memory. Empty boot.py, and use the standard firmware.",
            file=sys.stderr,
        )
