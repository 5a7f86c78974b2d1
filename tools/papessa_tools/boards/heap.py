"""Estimates the heap that an eight-seat match needs on a board, and chooses the modes that fit.

All the code of an install sits in the heap, so the need grows in step with the compiled size. To
measure the factor and the bases again, run papessa_dev.heap_estimate.
"""

from collections.abc import Collection
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Protocol

from papessa_tools.assets.cache import cached, files_hash
from papessa_tools.boards.code_size import code_size
from papessa_tools.device_sources import (
    PACKAGES,
    package_folder,
)
from papessa_tools.mode_lists import every_mode

KB = 1024
AMPLE = 1024 * KB  # several times what the whole game needs
# For when there is no board to ask: a Pico on MicroPython 1.29, a T-Display and a PyBadge.
USUAL_HEAPS = {"rp2": 214 * KB, "esp32": 152 * KB, "circuitpython": 148 * KB}

ESSENTIAL = ("match", "settings")
# These open what a player may already have stored, so a board has them if eight seats can play.
FOR_SAVES = ("records", "tray_only")
STANDARD = (*FOR_SAVES, "learn", "lesson", "legend")
# The most missed comes first. A mode that is in no list comes after all of these.
OPTIONAL = (
    *STANDARD,
    *("large_tables", "players", "questions", "my_hand", "purses", "coaching", "road"),
    *("simple_hand", "history", "scorer"),
)
# Each of these modes has rows in a menu of the other.
_NEEDS = {"lesson": "learn", "legend": "learn", "history": "records", "scorer": "tray_only"}

_SPARE_FOR_LINES = 16 * KB  # they take about a third of that
# Any mode beyond FOR_SAVES must leave room for a larger table, and for an RP2040 to paint
# quickly, which it cannot in a nearly full heap. The whole game is worth some of that room.
_MARGINS = {"rp2": 12 * KB, "esp32": 7 * KB, "circuitpython": 7 * KB}
_MARGIN_FOR_24_SEATS = 12 * KB
_MARGIN_FOR_EVERY_MODE = 4 * KB
HEAP_PER_CODE_BYTE = {"rp2": 1.1, "esp32": 1.25, "circuitpython": 1.25}
# In KB: buffers, fonts, the match itself and room for garbage, by platform and whether in colour.
_BASES = {
    ("rp2", True): 45.5,
    ("rp2", False): 43,
    ("esp32", True): 20.3,
    ("esp32", False): 20.3,  # not measured, so it is charged as much as a colour panel
    ("circuitpython", True): 25,
}
_FOR_TOUCH = 4 * KB  # a screen's targets, which a board makes for each touch


class Board(Protocol):
    """What the estimate needs to know of a board."""

    @property
    def platform(self) -> str: ...
    @property
    def has_colour(self) -> bool: ...
    @property
    def has_touch(self) -> bool: ...
    @property
    def path(self) -> Path: ...


@cache
def modes_that_fit(board: Board, heap: int) -> tuple[str, ...]:
    """As many modes as fit, in the order of mode_list.py. The essential ones are always there."""
    # A computer without mpy-cross can only play, and has the memory for everything.
    if heap >= AMPLE or find_spec("mpy_cross") is None:
        return every_mode()
    name = f"modes-{board.platform}-{board.has_colour}-{heap}-{_sources_hash(board.path)}"
    return tuple(cached(name, lambda: " ".join(_choose(board, heap)).encode()).decode().split())


def _choose(board: Board, heap: int) -> list[str]:
    modes = every_mode()
    if heap_needed(board, modes) <= heap:
        return list(modes)
    kept = [mode for mode in modes if mode in ESSENTIAL]
    candidates = [mode for mode in OPTIONAL if mode in modes]
    candidates += [mode for mode in modes if mode not in (*ESSENTIAL, *OPTIONAL)]
    for mode in candidates:
        reachable = mode not in _NEEDS or _NEEDS[mode] in kept
        if reachable and heap_needed(board, [*kept, mode]) <= heap:
            kept.append(mode)
    return [mode for mode in modes if mode in kept]


def has_room_for_lines(board: Board, heap: int) -> bool:
    """Whether tracebacks can have line numbers without costing a mode, or slowing the game."""
    if heap >= AMPLE or find_spec("mpy_cross") is None:
        return True
    usual = USUAL_HEAPS[board.platform]
    if usual < heap < usual + _SPARE_FOR_LINES:
        heap = usual  # so that an install on a usual board has the same files as `papessa build`
    return heap >= heap_needed(board, every_mode()) + _SPARE_FOR_LINES


def heap_needed(board: Board, modes: Collection[str]) -> int:
    """The bytes of heap that the installer wants on this board for these modes."""
    if {*ESSENTIAL, *FOR_SAVES}.issuperset(modes):
        return least_heap(board, modes)
    if set(modes) == set(every_mode()):
        return least_heap(board, modes) + _MARGIN_FOR_EVERY_MODE
    margin = _MARGIN_FOR_24_SEATS if "large_tables" in modes else _MARGINS[board.platform]
    return least_heap(board, modes) + margin


def least_heap(board: Board, modes: Collection[str]) -> int:
    """The bytes of heap in which this board plays an eight-seat match, with these modes."""
    base = KB * _BASES[board.platform, board.has_colour] + _FOR_TOUCH * board.has_touch
    size = code_size(board.path, board.platform, modes)
    return round(base + HEAP_PER_CODE_BYTE[board.platform] * size)


def _sources_hash(board_file: Path) -> str:
    """Covers all the device code, the board file and the figures above."""
    sources = [path for name in PACKAGES for path in sorted(package_folder(name).rglob("*.py"))]
    estimate = (Path(__file__), Path(__file__).with_name("code_size.py"))
    return files_hash((*sources, board_file, *estimate))
