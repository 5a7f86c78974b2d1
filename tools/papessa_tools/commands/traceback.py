"""`papessa traceback`: a board's traceback, with the files, functions and lines of the source."""

import argparse
import io
import sys
from pathlib import Path
from typing import cast

from papessa_tools.arguments import user_path
from papessa_tools.boards import required_board
from papessa_tools.errors import UserError
from papessa_tools.tracebacks import Decoder
from papessa_tools.user_text import read_text, text_chunks

_MOST_BYTES = 1_000_000
_WANTED = "a copy of papessa-saves/errors, or of the board's console"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board", help="required: the name or the board file that the game was installed with"
    )
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        type=user_path,
        default=Path("-"),
        help=f"{_WANTED} (default: standard input)",
    )


def run(arguments: argparse.Namespace) -> None:
    board = required_board(arguments.board)
    if board.has_layers:
        raise UserError(
            f"{board.name} runs the game from source, so its tracebacks already name the real "
            "files and lines. Read them as they are."
        )
    path: Path = arguments.file
    text = _pasted() if str(path) == "-" else read_text(path, _WANTED, _MOST_BYTES)
    decoder = Decoder(board)
    decoded = decoder.decode(text)
    if not decoder.decoded and not decoder.foreign:
        raise UserError(
            f'No line such as `File "game@0-9c1e2a", line 3, in draw` was found. Give {_WANTED}.'
        )
    print(decoded.rstrip("\n"))
    if decoder.lacks_lines:
        print(
            "\nThis board had no room for line numbers, so each is the first line of its function."
            "\nSmall functions are merged into their callers, so the error may be in one of those."
        )
    if decoder.foreign:
        raise UserError(
            f"The marked lines are not from this Papessa's build for {board.name}, so they are "
            "unchanged. Use the version and the board file that the board was installed with, or "
            "install again and repeat the error. Firmware from `build --freeze` needs no decoding."
        )


def _pasted() -> str:
    if sys.stdin is None:
        raise UserError(f"Standard input is closed. Name {_WANTED}.")
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        print(f"Paste the traceback, then press {end} on an empty line.", file=sys.stderr)
    text = ""
    for chunk in text_chunks(cast(io.BufferedIOBase, sys.stdin.buffer)):
        text += chunk
        if len(text) > _MOST_BYTES:
            raise UserError(f"The input is over {_MOST_BYTES // 1000} KB. Give {_WANTED}.")
    return text
