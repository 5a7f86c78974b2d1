"""The tables for the UF2, from its own bytes on the emulated Pico.

To find the smallest heap, a boot.py takes all the free memory but a given amount, and presses of
`ok` then play two eight-seat deals. The 4 KB that MicroPython holds before that are not counted.
"""

from papessa_dev.bench.heap import KB, ScriptError
from papessa_dev.bench.planting import COLOUR, OLED, key_pin, pico_with, saved_match, uf2
from papessa_dev.bench.tables import kilobytes, table
from papessa_dev.rig import flash
from papessa_dev.rig.events import Transfer
from papessa_dev.rig.panel import Panel
from papessa_dev.rig.pico import Pico
from papessa_tools.boards import find_board
from popejoan.rules import CLASSIC, VICTORIAN

CAPS = {OLED: 90 * KB, COLOUR: 90 * KB}  # the heaps that the tests play in
_RECORDS = "papessa-saves/records"  # written when a match ends
_MOST_PRESSES = 6000  # in a nearly full heap every screen is slow, and most presses come too soon
_PRESSES_TO_A_HOLD = 4
_LONGEST_START_MS = 5000


def matches(seats: int, deals: int) -> list[dict[str, bytes]]:
    """One person alone sees other screens than people who share the handheld."""
    return [
        saved_match(seats, people, deals=deals, rules=rules, seed=people)
        for people, rules in ((1, CLASSIC), (3, VICTORIAN))
    ]


def complaint_in(heap: int, board: str, saves: dict[str, bytes], frozen: bool = True) -> str:
    """What the game prints as `ok` takes it through a saved match in that heap: "" if it fits."""
    ok = key_pin(find_board(board), "ok")
    with pico_with(board, saves, frozen=frozen, heap=heap) as pico:
        pico.run_for(_LONGEST_START_MS)  # `ok` during the start would ask for the button check
        for press in range(_MOST_PRESSES):
            holding = press % _PRESSES_TO_A_HOLD == 0  # a cover or a result needs a rest first
            rest, held = (800, 700) if holding else (60, 30)
            pico.run_for(rest)
            pico.tap(ok, held)
            pico.run_for(held)
            if pico.console or holding and _RECORDS in pico.read_files():
                return pico.console
    raise ScriptError(f"The match did not end in {_MOST_PRESSES} presses.")


def smallest_heap(board: str) -> int:
    """Bisected to a kilobyte. The edge is ragged, and this is one point on it."""
    saved = matches(8, deals=1)
    low, high = CAPS[board] - 32 * KB, CAPS[board]
    while high - low > KB:
        middle = (low + high) // 2
        failed = any(complaint_in(middle, board, saves) for saves in saved)
        low, high = (middle, high) if failed else (low, middle)
    if high == CAPS[board] and any(complaint_in(high, board, saves) for saves in saved):
        raise ScriptError(f"The match does not fit in {kilobytes(high)}.")
    return high


def heaps(sizes: dict[str, int]) -> str:
    rows = [(f"`{name}`", f"{sizes[name] // KB} KB", f"{CAPS[name] // KB} KB") for name in CAPS]
    return table(("Smallest heap, from a UF2", "8 seats", "Cap"), rows)


def power_on() -> str:
    rows = []
    for name in CAPS:
        with pico_with(name, saved_match(8, 1), frozen=True) as pico:
            first = _ms_to_the_title(pico, name)
            later = _ms_to_the_title(pico, name)
        size = sum(map(len, flash.uf2_sectors(uf2(name)).values()))
        times = (f"{later:.0f} ms", f"{first:.0f} ms")
        rows.append((f"`{name}`", *times, f"{size // KB} of {flash.FILESYSTEM_OFFSET // KB} KB"))
    return table(("Power-on, from a UF2", "Title lit", "First start", "Flash"), rows)


def _ms_to_the_title(pico: Pico, name: str) -> float:
    pico.cut_power()
    start, panel = pico.now, Panel(pico, find_board(name))
    while panel.picture() is None:
        if pico.now - start > _LONGEST_START_MS:
            raise ScriptError(f"The panel was never lit. The console: {pico.console}")
        pico.run_for(5)
    return max(event.end for event in pico.events(start) if isinstance(event, Transfer)) - start
