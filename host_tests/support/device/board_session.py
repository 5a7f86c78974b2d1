"""Boots a board file on the bench and presses keys, in the MicroPython subset.

As a script: board_session.py BOARD_FILE ASSETS SAVES prints the panel's checksum after each press.
"""

import sys

if sys.implementation.name == "micropython":
    from fakes.bench import Bench, load
else:
    from papessa_dev.rig.fakes.bench import Bench, load

KEYS = "ok next ok next next ok ok".split()
PLACES = {"ok": (300, 230), "next": (160, 150)}  # where a board with no buttons is tapped instead


def run(bench, handheld, milliseconds):
    for _ in range(milliseconds // 20):
        handheld.step()
        bench.advance(20)


def checksums(board_file, assets, saves):
    bench = Bench(load(board_file), warm=True, version=(1, 23))
    bench.chip.bus_takes_time = False
    handheld = bench.assemble(assets, saves, seed=1)
    run(bench, handheld, 100)
    seen = [bench.panel.checksum()]
    for key in KEYS:
        if hasattr(bench.board, "KEYS"):
            bench.tap(key, bounces=5)
        else:
            bench.put_finger(*PLACES[key], after_ms=500)
            bench.lift_finger(after_ms=580)
            run(bench, handheld, 400)
        run(bench, handheld, 300)
        seen.append(bench.panel.checksum())
    return seen


if __name__ == "__main__":
    print(checksums(*sys.argv[1:]))
