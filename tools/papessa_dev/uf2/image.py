"""From a board to its UF2, by way of the manifest that `papessa build --freeze` writes."""

import ast
import tempfile
from pathlib import Path

from papessa_dev.rig.pico_firmware import build_folder
from papessa_dev.uf2.blocks import as_uf2
from papessa_dev.uf2.linking import firmware_with
from papessa_tools.boards import Board, all_boards
from papessa_tools.device_sources import (
    SourceError,
    imported_names,
    package_folder,
    parse_source,
)
from papessa_tools.errors import UserError
from papessa_tools.freezing import MANIFEST, frozen_files, write_frozen

_RP2040_PINS = range(30)
# A board file may import these, because some stock firmware has them.
_LEFT_OUT = "asyncio bluetooth dht ds18x20 neopixel network onewire socket".split()
_LICENCES = {
    "MicroPython": "source/LICENSE",
    "The Raspberry Pi Pico SDK": "root/usr/share/doc/pico-sdk-source/copyright",
    "TinyUSB": "root/usr/share/doc/tinyusb-source/copyright",
    "newlib": "root/usr/share/doc/libnewlib-dev/copyright",
}


def is_rp2040(board: Board) -> bool:
    """A board file does not say which rp2 chip it is for, but a larger one's pins show it."""
    pins = [*board.pins.values(), *board.touch.values()]
    for key in board.keys.values():
        pins += key if isinstance(key, tuple) else [key]
    return board.platform == "rp2" and all(pin in _RP2040_PINS for pin in pins)


def rp2040_boards() -> list[Board]:
    return [board for board in all_boards() if is_rp2040(board)]


def uf2_for(board: Board) -> bytes:
    _check_chip(board)
    _check_imports(board)
    files = frozen_files(board, linked=True)
    with tempfile.TemporaryDirectory(prefix="papessa-") as folder:
        write_frozen(files, Path(folder))
        return as_uf2(firmware_with(Path(folder, MANIFEST)))


def licences() -> str:
    """The notices that must travel with a UF2."""
    folder = build_folder()
    files = {name: folder / path for name, path in _LICENCES.items()}
    files["The colour look's fonts"] = package_folder("papessa") / "art/colour/fonts/LICENSE.txt"
    return "\n\n".join(
        f"{name}\n{'=' * len(name)}\n\n{file.read_text(encoding='utf-8')}"
        for name, file in files.items()
    )


def _check_chip(board: Board) -> None:
    if is_rp2040(board):
        return
    advice = "Use `papessa install`"
    if board.platform != "circuitpython":
        advice += ", or build your own firmware from `papessa build --freeze`"
    raise UserError(f"{board.name} is not an RP2040 board, and a UF2 is only for those. {advice}.")


def _check_imports(board: Board) -> None:
    for statement in parse_source(board.path).body:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            for name in imported_names(statement, "papessa"):
                if name in _LEFT_OUT:
                    problem = (
                        f"the UF2 has no {name}. If you copy it to the board yourself, import it "
                        "inside `try`. Otherwise use `papessa install`."
                    )
                    raise SourceError(board.path, statement.lineno, problem)
