"""What the history costs on the emulated Pico: with none, at its usual size, and at ten times."""

import tempfile
from pathlib import Path

from papessa.drivers.file_store import FileStore
from papessa.modes.history.recording import KEPT_MATCHES
from papessa.saves.files import HISTORY_FILE, SHEETS_FILE
from papessa.saves.seating import PERSON, Player, Seating
from papessa_dev.bench import frames
from papessa_dev.bench.planting import OLED, key_pin, saved_match
from papessa_dev.bench.tables import kilobytes, table
from papessa_dev.past_matches import play_match
from papessa_dev.rig.pico import Pico
from papessa_tools.boards import find_board

_NAMES = ("Anna", "Bruno", "Cleo", "Nonna", "Wilfred")
# The deals in each past match. The number of matches is limited, so it is they that grow longer.
DEALS = (0, 5, 58)
_HEADS = (
    "History",
    "Title lit",
    "Heap at the title",
    "Peak heap, reading",
    "Peak heap, playing",
    "Opening Past matches",
    "Slowest page",
    "Slowest press of a match",
)


def _saves(deals: int) -> dict[str, bytes]:
    """Twenty past matches of five people, and a match to continue. With 0, only their records."""
    players = [Player(name, PERSON, seat) for seat, name in enumerate(_NAMES)]
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(KEPT_MATCHES):
            play_match(FileStore(folder), seed, Seating(players, chosen_deals=deals or 1))
        left_out = () if deals else (HISTORY_FILE, SHEETS_FILE)
        paths = [path for path in Path(folder).iterdir() if path.name not in left_out]
        past = {f"papessa-saves/{path.name}": path.read_bytes() for path in paths}
    return past | saved_match(len(_NAMES), 1, deals=1)


def _tap(pico: Pico, key: str) -> None:
    pico.tap(key_pin(find_board(OLED), key))
    pico.run_for(300)


def _wait_for(pico: Pico, key: str) -> float:
    """The milliseconds from a press until the panel has been drawn again."""
    pressed, pin = pico.now, key_pin(find_board(OLED), key)
    pico.press(pin)
    pico.release(pin, at=pressed + 30)
    while not (drawn := frames.last_transfer(pico, pressed)):
        pico.run_for(50)
    pico.run_for(300)
    return drawn - pressed


def measure(deals: int) -> tuple[str, ...]:
    saves = _saves(deals)
    with frames.probed_pico(OLED, saves, "heap") as pico:
        lit, opening, pages = frames.last_transfer(pico, 0), 0.0, [0.0]
        for key in ("prev", "prev", "ok"):  # Records is the last row but one of the title
            _tap(pico, key)
        if deals:
            opening = _wait_for(pico, "ok")
            _tap(pico, "prev")  # to the oldest match, and then through all of its sheet
            pages = [_wait_for(pico, "ok") for _ in range(1 + deals)]
        reading = [screen.heap for screen in frames.screens_so_far(pico)]
    playing = frames.play(OLED, saves, "heap")
    slowest = max(frame.painted - frame.pressed for frame in playing.frames if frame.key == "ok")
    size = len(saves.get(f"papessa-saves/{HISTORY_FILE}", b""))
    heaps = (reading[0], max(reading), max(screen.heap for screen in playing.screens))
    return (
        f"{KEPT_MATCHES} matches of {deals} deals: {kilobytes(size)}" if deals else "None",
        f"{lit:.0f} ms",
        *map(kilobytes, heaps),
        *(f"{ms:.0f} ms" if ms else "-" for ms in (opening, max(pages), slowest)),
    )


def summary(*rows: tuple[str, ...]) -> str:
    return table(_HEADS, rows)
