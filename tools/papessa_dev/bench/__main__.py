"""`python -m papessa_dev.bench [SECTION ...]` prints the measurements as Markdown."""

import argparse
import os
import platform
import re
import sys
import time
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path

from papessa_dev.bench import browser, chores, frozen, history, memory, speed
from papessa_dev.bench.heap import CAPS, ScriptError
from papessa_dev.bench.planting import COLOUR, OLED
from papessa_dev.rig import RigUnavailable
from papessa_dev.rig.interpreter import micropython_command
from papessa_dev.rig.pico import PicoError, prepare

_BOARDS = (OLED, COLOUR)

# A section hands its jobs to the pool, and returns a function that waits for its Markdown.
_Section = Callable[[Executor], Callable[[], str]]


def _one_job(job: Callable[[], str]) -> _Section:
    return lambda pool: pool.submit(job).result


def _speed(pool: Executor, from_uf2: bool = False) -> Callable[[], str]:
    matches = {board: pool.submit(speed.match, board, from_uf2) for board in _BOARDS}

    def markdown() -> str:
        played = {board: job.result() for board, job in matches.items()}
        tables = [speed.summary(board, session) for board, session in played.items()]
        if not from_uf2:
            tables.append(
                "Where the milliseconds go (medians; the last column is median / worst):"
            )
            tables += [speed.profile(board, session) for board, session in played.items()]
        return "\n\n".join(tables)

    return markdown


def _heap(pool: Executor) -> Callable[[], str]:
    jobs = [pool.submit(memory.smallest_heap, subject) for subject in CAPS]
    return lambda: memory.smallest_heaps(*(job.result() for job in jobs))


def _chip_heap(pool: Executor) -> Callable[[], str]:
    jobs = [pool.submit(memory.chip_heap, board) for board in _BOARDS]
    return lambda: memory.chip_heaps(*(job.result() for job in jobs))


def _uf2_heap(pool: Executor) -> Callable[[], str]:
    jobs = {board: pool.submit(frozen.smallest_heap, board) for board in _BOARDS}
    return lambda: frozen.heaps({board: job.result() for board, job in jobs.items()})


def _history(pool: Executor) -> Callable[[], str]:
    jobs = [pool.submit(history.measure, deals) for deals in history.DEALS]
    return lambda: history.summary(*(job.result() for job in jobs))


def _host() -> str:
    cpu = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpu.read_text()) if cpu.exists() else None
    return (
        f"Host: {model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
        f"{platform.system()}, CPython {platform.python_version()}."
    )


# The longest come first, so that the cores finish together.
_SECTIONS: dict[str, _Section] = {
    "uf2-heap": _uf2_heap,
    "speed": _speed,
    "uf2-speed": partial(_speed, from_uf2=True),
    "heap": _heap,
    "small-heaps": _one_job(speed.in_small_heaps),
    "history": _history,
    "replay": _one_job(chores.replaying),
    "chip-heap": _chip_heap,
    "install": _one_job(chores.installing),
    "growth": _one_job(memory.growth),
    "leads": _one_job(chores.hard_leads),
    "engine": _one_job(chores.engine),
    "power-on": _one_job(speed.power_on),
    "uf2-power-on": _one_job(frozen.power_on),
    "idle": _one_job(memory.idling),
    "modules": _one_job(memory.modules),
    "host": _one_job(_host),
    # It is timed by the computer's own clock, so it runs by itself once the pool has finished.
    "browser": lambda pool: browser.figures,
}


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m papessa_dev.bench")
    parser.add_argument(
        "sections", nargs="*", help=f"any of {', '.join(_SECTIONS)} (default: all)"
    )
    arguments = parser.parse_args()
    for name in arguments.sections:
        if name not in _SECTIONS:
            parser.error(f"{name!r} is not a section. Use {', '.join(_SECTIONS)}.")
    return arguments


def main() -> int:
    arguments = _arguments()
    try:
        micropython_command()
        prepare()
    except RigUnavailable as reason:
        sys.exit(str(reason))
    start, failures = time.monotonic(), 0
    with ProcessPoolExecutor() as pool:
        results = {name: _SECTIONS[name](pool) for name in arguments.sections or _SECTIONS}
        print("Measuring. All the sections together take some minutes.", file=sys.stderr)
        for name, result in results.items():
            try:
                markdown = result()
            except (ScriptError, PicoError, RigUnavailable) as error:
                print(f"The section {name!r} failed: {error}", file=sys.stderr)
                failures += 1
                continue
            print(f"## {name}\n\n{markdown}\n", flush=True)
    print(f"That took {time.monotonic() - start:.0f} s.", file=sys.stderr)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
