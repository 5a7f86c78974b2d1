"""The tables for bots, installing, the engine on CPython and replaying."""

import subprocess
import sys
import time
from statistics import median

from papessa_dev.bench import replay
from papessa_dev.bench.planting import COLOUR, OLED, installed, scripts
from papessa_dev.bench.tables import table
from papessa_dev.rig.pico import Pico, PicoError
from popejoan.bots import choose_lead
from popejoan.chance import Chance
from popejoan.match import Match
from popejoan.rules import PRESETS, SMALL_HEEL, hand_size

_RULES = [rules for _, rules in PRESETS]
_TIMED_DEALS = 15
_ENGINE_DEALS = 2000


def hard_leads() -> str:
    engine = {name: data for name, data in installed(OLED).items() if name.startswith("popejoan/")}
    rows = []
    with Pico(engine | scripts("device_leads")) as pico:
        pico.execute("from device_leads import time_leads")
        for seats, heel in ((2, SMALL_HEEL), (2, 0), (4, 0), (8, 0)):
            times = [
                micros / 1000
                for seed in range(_TIMED_DEALS)
                for micros in pico.evaluate(
                    f"time_leads({seats}, {_RULES[seed % len(_RULES)] | heel}, {seed})"
                )
            ]
            figures = [f"{ms:.0f} ms" for ms in (median(times), max(times))]
            rows.append((f"{seats} seats, {hand_size(seats, heel)} cards", *figures))
    return table(("A `hard` lead", "Median", "Slowest"), rows)


def _install(pico: Pico, board: str) -> str:
    command = [sys.executable, "-m", "papessa_tools", "install", "--board", board]
    start, emulated = time.perf_counter(), pico.now - pico.slept
    process = subprocess.run([*command, "--port", pico.port], capture_output=True, text=True)
    if process.returncode:
        raise PicoError(f"The install failed: {process.stderr}")
    seconds = time.perf_counter() - start
    return f"{seconds:.1f} s (chip busy {(pico.now - pico.slept - emulated) / 1000:.1f} s)"


def installing() -> str:
    rows = []
    for board in (OLED, COLOUR):
        with Pico() as pico:
            first = _install(pico, board)
            pico.run_until_quiet(1500)  # until the game is running
            second = _install(pico, board)
            files = pico.read_files()
        code = sum(len(data) for name, data in files.items() if name.endswith((".mpy", ".py")))
        total = sum(map(len, files.values()))
        rows.append((f"`{board}`", first, second, len(files), f"{code:,}", f"{total:,}"))
    heads = ("Install", "Reinstall", "Files", "Bytes of code", "Bytes in all")
    return table(("Board", *heads), rows)


def _deals_per_second(seats: int, level: str) -> float:
    chance = Chance(0)
    start = time.process_time()
    for seed in range(_ENGINE_DEALS):
        deal = Match(seats, seed).deal
        while deal.leader is not None:
            if level:
                deal.lead(choose_lead(level, deal.view(deal.leader), chance))
            else:
                deal.lead(deal.legal_leads()[0])
    return _ENGINE_DEALS / (time.process_time() - start)


def engine() -> str:
    rows = [
        (
            f"{seats} seats",
            *(f"{_deals_per_second(seats, x):,.0f}" for x in ("", "medium", "hard")),
        )
        for seats in (2, 4, 8)
    ]
    return table(("Deals a second", "Engine alone", "`medium` bots", "`hard` bots"), rows)


def replaying() -> str:
    rows = [
        (
            row.form,
            f"{row.records:,}",
            f"{row.file_bytes / 1e6:.1f} MB",
            f"{row.cpu_seconds:.1f} s",
            f"{row.peak_bytes / 1e6:.1f} MB" if row.peak_bytes else "not measured",
        )
        for row in replay.measure()
    ]
    return table(("Form of file", "Records", "Size", "CPU time", "Peak memory"), rows)
