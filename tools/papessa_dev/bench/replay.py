"""Time and peak memory of `papessa replay --json` as the file grows."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from papessa_tools.deal_records.writer import record_line
from popejoan.chance import Chance
from popejoan.match import Match

# What comes before, between and after the records. The array is all on one line.
_FORMS = {"one a line": ("", "\n", "\n"), "one array": ("[", ", ", "]")}

# getrusage() would count the parent's memory too, as its peak survives fork and exec.
_CHILD = """
import pathlib, sys, time
from papessa_tools.cli import main
if main(["replay", sys.argv[1], "--json"]):
    sys.exit(1)
status = pathlib.Path("/proc/self/status")
peak = status.read_text().split("VmHWM:")[1].split()[0] if status.exists() else 0
print(time.process_time(), peak, file=sys.stderr)
"""


class Row(NamedTuple):
    form: str
    records: int
    file_bytes: int
    seconds: float  # by the clock, start-up included
    cpu_seconds: float
    peak_bytes: int | None  # resident memory; None where the system is not Linux


def measure(counts: Sequence[int] = (10_000, 100_000)) -> list[Row]:
    """One row for each form of file and each count, each from a fresh process."""
    samples = list(_finished_deals())
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "records.json")
        for form, (before, between, after) in _FORMS.items():
            for count in counts:
                path.write_text(before + between.join(islice(cycle(samples), count)) + after)
                rows.append(_replay(form, count, path))
    return rows


def _finished_deals() -> Iterator[str]:
    """Randomly played deals for 2 to 8 seats, under all sixteen rule sets."""
    for seed in range(7 * 16):
        seats, rules = 2 + seed % 7, seed % 16
        deal = Match(seats, seed, rules).deal
        chance = Chance(seed)
        while legal := deal.legal_leads():
            deal.lead(legal[chance.below(len(legal))])
        yield record_line(deal)


def _replay(form: str, count: int, path: Path) -> Row:
    start = time.perf_counter()
    child = subprocess.run(
        [sys.executable, "-c", _CHILD, str(path)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        check=True,
    )
    seconds = time.perf_counter() - start
    cpu_seconds, peak = child.stderr.split()[-2:]
    size = path.stat().st_size
    return Row(form, count, size, seconds, float(cpu_seconds), int(peak) * 1024 or None)


if __name__ == "__main__":
    for row in measure():
        memory = f"{row.peak_bytes / 1e6:.1f} MB" if row.peak_bytes else "not measured"
        print(
            f"{row.form}, {row.records:,} records, {row.file_bytes / 1e6:.1f} MB:"
            f" {row.seconds:.1f} s ({row.cpu_seconds:.1f} s of CPU), peak memory {memory}"
        )
