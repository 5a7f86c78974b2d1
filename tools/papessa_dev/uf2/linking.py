"""Freezes a manifest into the rig's finished build of MicroPython.

Only the frozen modules are compiled, by the commands that the build recorded, and linked with its
objects. The build itself is not changed, so any number of these can run at once.
"""

import json
import re
import shlex
import sys
import tempfile
from pathlib import Path

from papessa_dev.rig.cache import run_step
from papessa_dev.rig.pico_firmware import BUILT_IN, build_folder, tool_environment

_FROZEN = "frozen_content.c"
_OPTION_AND_PATH = re.compile(r"^(-[IL]|-[^=]*=|)(.*)")


def firmware_with(manifest: Path) -> bytes:
    """The bytes for the start of a Pico's flash."""
    folder = build_folder()
    with tempfile.TemporaryDirectory(prefix="papessa-") as name:
        work = Path(name)
        (work / "genhdr").symlink_to(folder / "build/genhdr")  # the names that it has already
        steps = {
            "freeze the game": _freeze(folder, manifest, work),
            "compile the frozen game": _compile(folder, work),
            "link the firmware": _link(folder, work),
            "extract the firmware": [
                *("arm-none-eabi-objcopy", "-Obinary"),
                *(str(work / "firmware.elf"), str(work / "firmware.bin")),
            ],
        }
        for goal, command in steps.items():
            run_step(goal, command, folder / "build", tool_environment(folder))
        return (work / "firmware.bin").read_bytes()


def _freeze(folder: Path, manifest: Path, work: Path) -> list[str]:
    source = folder / "source"
    return [
        *(sys.executable, str(source / "tools/makemanifest.py")),
        *("-v", f"MPY_DIR={source}", "-v", f"PORT_DIR={source / 'ports/rp2'}"),
        *("-v", f"MPY_LIB_DIR={source / 'lib/micropython-lib'}"),
        *("-b", str(work), "-o", str(work / _FROZEN), "-f-march=armv6m", str(manifest)),
    ]


def _compile(folder: Path, work: Path) -> list[str]:
    recorded = json.loads((folder / "build/compile_commands.json").read_bytes())
    line = next(entry["command"] for entry in recorded if entry["file"].endswith(_FROZEN))
    return _adapted(line, folder, work)


def _link(folder: Path, work: Path) -> list[str]:
    line = (folder / "build/CMakeFiles/firmware.dir/link.txt").read_text(encoding="utf-8")
    return _adapted(line, folder, work)


def _adapted(line: str, folder: Path, work: Path) -> list[str]:
    """A recorded command, for the build where it now is and with this game's files in `work`."""
    built_in = (folder / BUILT_IN).read_text(encoding="utf-8")
    words = []
    for word in shlex.split(line):
        option, path = _OPTION_AND_PATH.findall(word)[0]
        if Path(path).name.startswith((_FROZEN, "firmware.elf")):
            path = str(work / Path(path).name)
        elif path.startswith(built_in):
            path = str(folder) + path.removeprefix(built_in)
        words.append(option + path)
    return words
