"""What a measurement puts on a board: the installed files, a saved game and its own scripts."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import mpy_cross

from papessa.drivers.badge_store import BadgeStore
from papessa.saves.envelope import seal
from papessa.saves.saves import match_file
from papessa.saves.seating import ALONE, HARD, PERSON, TOGETHER, Player, Seating
from papessa.saves.settings import Settings
from papessa.table.game import new_game
from papessa.table.game_file import game_parts
from papessa_dev.rig import fakes
from papessa_dev.rig.fakes.badge_storage import Drive, Nvm
from papessa_dev.rig.pico import Pico
from papessa_dev.uf2.image import uf2_for
from papessa_tools.boards import Board, find_board
from papessa_tools.commands.heap_option import with_heap
from papessa_tools.installer.bundle import board_files
from papessa_tools.installer.compiler import CodeFormat

OLED = "pico-oled"
COLOUR = "waveshare-lcd-1.3"
T_DISPLAY = "t-display"
PYBADGE = "pybadge"
# It takes all that is free but `heap`, less the collector's tables: 3 bytes for each 128.
_BALLAST = """import gc
gc.collect()
ballast = bytearray(gc.mem_free() - {heap} * 128 // 131)
"""


@cache
def installed(name: str, heap: int = 0, architecture: str = "") -> dict[str, bytes]:
    """The files that `papessa install` gives a board with this much free heap, or the usual.

    With an `architecture`, the viper code is compiled for that in place of the board's processor.
    """
    board = with_heap(find_board(name), heap or None)
    code_format = CodeFormat("micropython", architecture) if architecture else None
    return board_files(board, code_format=code_format)


@cache
def uf2(board: str) -> bytes:
    return uf2_for(find_board(board))


def ballast(heap: int) -> dict[str, bytes]:
    """The file that leaves a Pico only so much heap."""
    return {"boot.py": _BALLAST.format(heap=heap).encode()}


def pico_with(board: str, files: dict[str, bytes], *, frozen: bool, heap: int = 0) -> Pico:
    """A Pico with these files and the game: from its UF2 if `frozen`, or as mpremote leaves it.

    With a `heap`, the game has only that much, and an install has only the modes that fit in it.
    The heap is taken after the first line of any boot.py, which may import a measuring script.
    """
    if heap:
        first_line, _, rest = files.get("boot.py", b"").partition(b"\n")
        files = files | {"boot.py": first_line + b"\n" + ballast(heap)["boot.py"] + rest}
    return Pico(files, uf2=uf2(board)) if frozen else Pico(installed(board, heap) | files)


def key_pin(board: Board, key: str) -> int:
    pins = board.keys[key]
    return pins if isinstance(pins, int) else pins[0]


def saved_match(
    seats: int, people: int, *, deals: int = 0, rules: int = 0, seed: int = 1
) -> dict[str, bytes]:
    """The saves of a match just dealt, with hard bots in the other seats and the longest names."""
    seated = [
        Player(f"Player{seat + 1:02}", PERSON if seat < people else HARD, seat)
        for seat in range(seats)
    ]
    seating, way = Seating(seated, rules, deals), ALONE if people == 1 else TOGETHER
    settings = Settings()
    settings.language, settings.last_played = "en", way
    settings.keep_seating(way, seating)
    name, game = match_file(way), new_game(seating, way, b"measured", seed)
    return {
        "papessa-saves/settings": b"".join(seal("settings", settings.parts())),
        f"papessa-saves/{name}": b"".join(seal(name, game_parts(game))),
    }


@cache
def scripts(*names: str) -> dict[str, bytes]:
    """This package's device_ modules as bytecode, so that the board need not compile them."""
    return {f"{name}.mpy": _compiled(Path(__file__).with_name(f"{name}.py")) for name in names}


@cache
def badge_stand_ins() -> dict[str, bytes]:
    """The fakes of a PyBadge's own modules, and its player."""
    folder = Path(fakes.__file__).parent
    names = ("__init__", "badge", "badge_storage", "clock", "lean_displayio", "loading")
    files = {f"fakes/{name}.mpy": _compiled(folder / f"{name}.py") for name in names}
    return files | scripts("device_badge")


def badge_drive() -> dict[str, bytes]:
    """A PyBadge's files, with the first letter that MicroPython wants of bytecode."""
    return {
        path: b"M" + data[1:] if path.endswith(".mpy") else data
        for path, data in installed(PYBADGE).items()
    }


def badge_nvm(saves: dict[str, bytes]) -> bytes:
    """The same saves, as a PyBadge holds them."""
    nvm = Nvm()
    store = BadgeStore(nvm, Drive())
    for path, data in saves.items():
        store.write(Path(path).name, (data,))
    store.flush()
    return bytes(nvm.flash)


def _compiled(source: Path) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        target = Path(folder, "module.mpy")
        process = mpy_cross.run("-O3", "-s", source.stem, "-o", str(target), str(source))
        if process.wait():
            raise subprocess.CalledProcessError(process.returncode, process.args)
        return target.read_bytes()
