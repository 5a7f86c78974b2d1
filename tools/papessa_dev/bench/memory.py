"""The tables of memory.

The smallest heap is found by bisection, with the installed files on 32-bit MicroPython. The whole
game continues a match of eight deals to its final menu: once with one person under classic rules,
and once with three under Victorian rules. The PyBadge takes seeded random presses instead. The
stand-ins for the hardware and the scripted player share the heap but are not the game, so what
importing them adds is subtracted. Fragmentation makes the edge ragged, so a slightly larger heap
can fail where a smaller one passed.

The other tables give gc.mem_alloc() after a collection. MicroPython keeps names in pools that grow
in steps of several KB, so the module that fills a pool is charged for the next one.
"""

from papessa_dev.bench import frames, heap
from papessa_dev.bench.planting import COLOUR, OLED, PYBADGE, T_DISPLAY, installed, saved_match
from papessa_dev.bench.tables import kilobytes, table
from papessa_dev.rig.pico import Pico

_SUBJECTS = {
    "engine": "Engine and bots alone",
    OLED: "Whole game, OLED",
    COLOUR: "Whole game, colour",
    T_DISPLAY: "Whole game, T-Display",
    PYBADGE: "Whole game, PyBadge, under random presses",
}
_TENANTS = {
    "papessa.game": "The engine, the loop, the screens, the look, the saves and the modes",
    "papessa.drivers.micro": "The renderer and the store, without machine code",
    "papessa.wiring": "The other drivers and the board file",
    "assembled": "Buffers, fonts, texts and the saved game",
    "title": "The title screen",
}
_MANY_DEALS = 60
_TO_THE_TITLE = b"""import gc
from papessa import wiring
handheld = wiring.assemble()
handheld.step()
gc.collect()
print(gc.mem_alloc())
"""


def smallest_heap(subject: str) -> tuple[str, ...]:
    cap = heap.CAPS[subject]
    eight = heap.smallest_heap(heap.trials(subject), cap)
    most = heap.smallest_heap(heap.trials(subject, 24), eight + 8 * heap.KB)
    return (_SUBJECTS[subject], *(f"{size // heap.KB} KB" for size in (eight, most, cap)))


def smallest_heaps(*rows: tuple[str, ...]) -> str:
    note = (
        f"Subtracted from each whole game for the stand-ins: {heap.stand_in_cost():,} bytes, "
        f"or {heap.badge_stand_in_cost():,} for the PyBadge's."
    )
    return table(("Smallest heap", "8 seats", "24 seats", "Cap"), rows) + "\n\n" + note


def chip_heap(board: str) -> tuple[str, ...]:
    saves = saved_match(8, 1, deals=1)
    chip = [screen.heap for screen in frames.play(board, saves, "heap").screens]
    interpreter = [used for *_, used in heap.game_trial(board, saves, "deals").run()]
    with Pico(installed(board) | saves | {"main.py": _TO_THE_TITLE}) as pico:
        pico.run_until_printed("\n")
        alone = int(pico.console.split()[0])
    figures = (alone, chip[0], max(chip), interpreter[0], max(interpreter))
    return (_SUBJECTS[board], *map(kilobytes, figures))


def chip_heaps(*rows: tuple[str, ...]) -> str:
    heads = (
        "Pico, game alone",
        "Pico, title",
        "Pico, peak",
        "Interpreter, title",
        "Interpreter, peak",
    )
    return table(("Heap in use", *heads), rows)


def modules() -> str:
    costs = [heap.module_costs(board) for board in (OLED, COLOUR)]
    rows = [(label, *(f"{cost[key]:,}" for cost in costs)) for key, label in _TENANTS.items()]
    rows.append(("Total", *(f"{sum(cost[key] for key in _TENANTS):,}" for cost in costs)))
    return table(("Bytes of heap", "OLED", "Colour"), rows)


def growth() -> str:
    rows = []
    for board, seats in ((OLED, 8), (OLED, 24), (COLOUR, 8)):
        used = heap.use_by_deal(board, seats, _MANY_DEALS)
        figures = (f"{max(used[:5]):,}", f"{max(used[-5:]):,}")
        rows.append((f"{_SUBJECTS[board]}, {seats} seats", *figures))
    heads = ("Deals 1 to 5", f"Deals {_MANY_DEALS - 4} to {_MANY_DEALS}")
    return table(("Peak bytes in use", *heads), rows)


def idling() -> str:
    rows = []
    for board in (OLED, COLOUR):
        screens = heap.game_trial(board, saved_match(4, 2, deals=2), "idling").run()
        totals = [sum(screen[column] for screen in screens) for column in (1, 2, 3)]
        rows.append((_SUBJECTS[board], len(screens), *totals))
    heads = ("Screens", "Bytes allocated", "Bus transfers", "Saves")
    return table(("Two idle seconds", *heads), rows)
