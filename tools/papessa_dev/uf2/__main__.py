"""`make uf2 BOARD=B`, which is `python -m papessa_dev.uf2 --board B`."""

import argparse
import re
import sys
from pathlib import Path

from papessa_dev.rig import RigUnavailable
from papessa_dev.uf2.image import licences, rp2040_boards, uf2_for
from papessa_tools.boards import Board, find_board
from papessa_tools.commands.language_option import add_language_option, with_languages
from papessa_tools.errors import UserError

_LICENCES = "firmware-licences.txt"
_HOW_TO_INSTALL = """\
Hold BOOTSEL, plug the board in, and drag its UF2 onto the RPI-RP2 drive.
Firmware other than MicroPython's RPI_PICO, such as a Pico W's, keeps its files where the UF2
cannot open them, and the game then asks before it erases them. Copy them off first."""


def _boards(choice: str | None) -> list[Board]:
    if not choice:
        names = ", ".join(board.name for board in rp2040_boards())
        raise UserError(f"Say which board: BOARD= takes {names}, your own file's path, or all.")
    return rp2040_boards() if choice == "all" else [find_board(choice)]


def _write(board: Board, folder: Path) -> None:
    uf2 = uf2_for(board)
    name = re.sub(r"[^\w.-]+", "-", board.name)  # an owner's name may have a space or a slash
    file = folder / f"papessa-{name}.uf2"
    folder.mkdir(parents=True, exist_ok=True)
    draft = file.with_suffix(".part")
    draft.write_bytes(uf2)
    draft.replace(file)
    print(f"Wrote {file}.", flush=True)


def main(words: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m papessa_dev.uf2")
    parser.add_argument("--board", help="an RP2040 board's name, your own board file, or all")
    parser.add_argument("--folder", type=Path, default=Path("dist"), help="default: dist")
    add_language_option(parser)
    arguments = parser.parse_args(words)
    try:
        for board in _boards(arguments.board):
            _write(with_languages(board, arguments), arguments.folder)
        (arguments.folder / _LICENCES).write_text(licences(), encoding="utf-8")
    except RigUnavailable as reason:
        print(f"Cannot make a UF2: {reason}", file=sys.stderr)
        print("docs/uf2.md says what building a UF2 needs.", file=sys.stderr)
        return 1
    except (UserError, OSError) as error:
        print(f"Cannot make a UF2: {error}", file=sys.stderr)
        return 1
    print(_HOW_TO_INSTALL)
    return 0


if __name__ == "__main__":
    sys.exit(main())
