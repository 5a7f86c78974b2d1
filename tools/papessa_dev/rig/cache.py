"""Where the rig keeps what it fetches and builds, and how an entry gets there whole."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import platformdirs

from papessa_dev.rig import RigUnavailable

if sys.platform != "win32":
    import fcntl

_LINES_OF_A_FAILURE = 15


def cache_folder() -> Path:
    """The rig's part of the user's cache, or of $PAPESSA_CACHE."""
    root = os.environ.get("PAPESSA_CACHE") or platformdirs.user_cache_dir("papessa")
    return Path(root).expanduser().resolve() / "rig"


def cached(name: str, description: str, make: Callable[[Path, Path], None]) -> Path:
    """The folder of entry `name`, filled by `make(result, scratch)` if it is not there yet.

    One caller makes it while the others wait. It appears by a rename, so an interrupted run
    leaves nothing that looks finished. Put the version in `name`: entries are never updated.
    """
    entry = cache_folder() / name
    ready = entry / "ready"
    if ready.is_dir():
        return ready
    try:
        entry.mkdir(parents=True, exist_ok=True)
        handle = os.open(entry, os.O_RDONLY)
        try:
            fcntl.flock(handle, fcntl.LOCK_EX)  # the system releases it if the holder dies
            if not ready.is_dir():
                print(f"rig: {description}", file=sys.stderr, flush=True)
                _make_entry(entry / "unfinished", ready, make)
        finally:
            os.close(handle)
    except OSError as error:
        raise RigUnavailable(
            f"cannot make {entry}: {error}. Set PAPESSA_CACHE to a writable folder with 2 GB free."
        ) from error
    return ready


def _make_entry(unfinished: Path, ready: Path, make: Callable[[Path, Path], None]) -> None:
    shutil.rmtree(unfinished, ignore_errors=True)
    result, scratch = unfinished / "result", unfinished / "scratch"
    try:
        result.mkdir(parents=True)
        scratch.mkdir()
        make(result, scratch)
        result.rename(ready)
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)


def run_step(
    goal: str,
    command: Sequence[str | Path],
    folder: Path | None = None,
    environment: Mapping[str, str] | None = None,
) -> str:
    """Run one set-up command quietly and return its output; `goal` completes "could not ..."."""
    try:
        finished = subprocess.run(
            command,
            cwd=folder,
            env={**os.environ, "LC_ALL": "C.UTF-8", **(environment or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
    except OSError as error:
        raise RigUnavailable(f"could not {goal}: {error}.") from error
    if finished.returncode:
        lines = (finished.stderr.strip() or finished.stdout).splitlines()[-_LINES_OF_A_FAILURE:]
        raise RigUnavailable(
            f"could not {goal}. Mend what {Path(command[0]).name} reports, then run "
            "`python -m papessa_dev.rig`:\n" + "\n".join(lines)
        )
    return finished.stdout
