"""Runs mpy-cross, MicroPython's compiler."""

import subprocess
import tempfile
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from papessa_tools.errors import UserError


def _mpy_cross() -> Any:
    try:
        import mpy_cross  # only here, since some computers cannot have it
    except ImportError:
        raise UserError(
            "Compiling for a board needs mpy-cross. Run: pip install mpy-cross\n"
            "It has no build for Windows on Arm: there, install it and Papessa into an x64 Python."
        ) from None
    return mpy_cross


def compiler_version() -> str:
    return version(_mpy_cross().__name__)


@cache
def bytecode(text: str, name: str, options: tuple[str, ...]) -> tuple[bytes, str]:
    """The compiled module, or else what mpy-cross said."""
    with tempfile.TemporaryDirectory(prefix="papessa-") as folder:
        Path(folder, "module.py").write_bytes(text.encode())
        words = (*options, "-s", name, "-o", "module.mpy", "module.py")
        process = _mpy_cross().run(
            *words, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        complaint = process.communicate()[0].decode(errors="replace").strip()
        if process.returncode:
            return b"", complaint or f"mpy-cross ended with status {process.returncode}"
        return Path(folder, "module.mpy").read_bytes(), ""
