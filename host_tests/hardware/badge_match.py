"""Plays a match on MicroPython from a PyBadge's drive, which is the current folder.

Usage: badge_match.py FREE_BYTES SEATS DEALS. All but FREE_BYTES of the heap is taken away once
the stand-ins are loaded and before any of the game is compiled.
"""

import gc
import sys

from fakes import lean_displayio
from fakes.badge import BadgeBench

sys.modules["displayio"] = sys.modules["vectorio"] = lean_displayio


def power_on(free):
    bench = BadgeBench(lean_displayio.Display())
    gc.collect()
    bench.ballast = bytearray(gc.mem_free() - free)
    return bench, bench.assemble("papessa.wiring", "papessa-assets", seed=1)


def play(bench, handheld, seats, deals):
    """One person against hard bots. Pressing or holding ok is enough to get through a match."""
    saves = handheld.context.saves
    names = ["Seat " + str(seat) for seat in range(seats)]
    table = sys.modules["papessa.state.seating"].Seating(names, [0] + [3] * (seats - 1))
    table.chosen_deals = deals
    saves.settings.tables[sys.modules["papessa.state.settings"].ALONE] = table
    leads, records = 0, saves.records.pack()
    while not leads or saves.game:
        kind = type(handheld.screen).__name__
        leads += kind == "Hand"
        for action in (bench.release, bench.press):
            action("ok")
            for _ in range(4 if kind == "Cover" else 1):
                bench.advance(300)
                handheld.step()
        if handheld.context.saves is not saves:
            raise SystemExit("the game met an error")
    if saves.records.pack() == records:
        raise SystemExit("the match was not recorded")
    print("finished")


play(*power_on(int(sys.argv[1])), seats=int(sys.argv[2]), deals=int(sys.argv[3]))
