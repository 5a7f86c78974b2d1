"""Runs scripts on a board through mpremote, and turns its failures into advice."""

import ast
import queue
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from papessa_tools.errors import UserError
from papessa_tools.installer.ports import unopened_port

Report = tuple[Any, ...]

_TAG = "papessa> "
_SILENCE_SECONDS = 90  # mpremote itself would wait for ever on a board that has hung
_AGAIN = "run the install again"


def _mpremote(words: Sequence[str], folder: Path, on_line: Callable[[str], None]) -> None:
    """Run mpremote in `folder`, passing on each line as it is printed."""
    lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    with subprocess.Popen(
        [sys.executable, "-m", "mpremote", *words],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:

        def pump() -> None:
            for line in process.stdout or ():
                lines.put(line)
            lines.put(b"")

        reader = threading.Thread(target=pump, daemon=True)
        reader.start()
        try:
            while line := lines.get(timeout=_SILENCE_SECONDS):
                on_line(line.decode(errors="replace").strip())
            process.wait()
        except queue.Empty:
            on_line(f"no answer for {_SILENCE_SECONDS} seconds")
        finally:
            process.kill()  # after Ctrl-C or silence; nothing, if it has ended
            reader.join()


def _failure(port: str, output: list[str]) -> UserError:
    text = "\n".join(output)
    last = output[-1] if output else "mpremote gave no reason"
    if "failed to access" in text:
        return unopened_port(port)
    if "No module named mpremote" in text:
        return UserError("mpremote is missing. Run: pip install mpremote")
    if "could not enter raw repl" in text:
        return UserError(
            f"{port} does not answer as MicroPython (no raw REPL, twice).\n"
            "Close other programs that use it, replug the board and retry; "
            "if that fails, put MicroPython on it again."
        )
    if last.endswith(("OSError: 28", "ENOSPC")):
        return UserError(f"The board's flash is full. Delete some of your files and {_AGAIN}.")
    if last.endswith(("OSError: 30", "EROFS")):
        return UserError(f"The board's flash is read-only. Check its boot.py and {_AGAIN}.")
    if "damaged copy" in last:
        path = last.rpartition(": ")[2]
        return UserError(f"{path} did not read back as written. Change the cable and {_AGAIN}.")
    if last.startswith("MemoryError"):
        return UserError(f"The board ran out of memory. Empty its boot.py and {_AGAIN}.")
    return UserError(f"The install broke off ({last}). Replug the board and {_AGAIN}.")


def run_scripts(
    port: str, scripts: Sequence[str], on_report: Callable[[Report], None], *, restart: bool
) -> None:
    """Run scripts one after another in one session. What they report() goes to `on_report`."""
    output: list[str] = []
    reports: list[Report] = []

    def on_line(line: str) -> None:
        try:
            report = ast.literal_eval(line.removeprefix(_TAG)) if line.startswith(_TAG) else None
        except (SyntaxError, ValueError):
            report = None  # cut short or garbled, which fails the run below
        if isinstance(report, tuple):
            reports.append(report)
            on_report(report)
        elif line:
            output.append(line)

    with tempfile.TemporaryDirectory(prefix="papessa-") as folder:
        words = ["connect", port]
        for number, script in enumerate([*scripts, "report('finished')"]):
            Path(folder, f"{number}.py").write_bytes(script.encode())
            words += ["run", f"{number}.py", "+"]
        words += ["reset"] if restart else []
        _mpremote(words, Path(folder), on_line)
        # A board that is still starting, as an ESP32 is when its port opens, misses the first try.
        if not reports and any("could not enter raw repl" in line for line in output):
            output.clear()
            _mpremote(words, Path(folder), on_line)
    # Not the exit status: a board that restarts takes its USB port away from under mpremote.
    if ("finished",) not in reports or any(line.startswith(_TAG) for line in output):
        raise _failure(port, output)
