"""`papessa build`: writes a board's files to a folder, for people who copy them by hand."""

import argparse
from pathlib import Path

from papessa_tools.boards import required_board
from papessa_tools.commands.language_option import add_language_option, with_languages
from papessa_tools.commands.output_folder import Output, add_folder_argument, check_folder
from papessa_tools.freezing import MANIFEST, frozen_files, write_frozen
from papessa_tools.installer.bundle import board_files
from papessa_tools.installer.compiler import KNOWN_CIRCUITPYTHONS, usual_format
from papessa_tools.installer.drives import drive_format
from papessa_tools.installer.folder import BOOT_REPORT, Folder, refuse_source_folder
from papessa_tools.installer.transfer import transfer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board", help="required: a name from `papessa boards`, or your own board file"
    )
    add_folder_argument(parser)
    parser.add_argument(
        "--freeze",
        action="store_true",
        help="write sources and a manifest.py instead, for building your own firmware",
    )
    add_language_option(parser)


def run(arguments: argparse.Namespace) -> None:
    board = with_languages(required_board(arguments.board), arguments)
    folder: Path = arguments.folder
    check_folder(folder, Output.FROZEN if arguments.freeze else Output.BOARD)
    refuse_source_folder(folder)
    if arguments.freeze:
        write_frozen(frozen_files(board), folder)
        manifest = (folder / MANIFEST).resolve()
        print(f"Wrote {board.name} to {folder}. Build MicroPython with FROZEN_MANIFEST={manifest}")
        return
    code_format = usual_format(board.platform)
    if board.platform == "circuitpython" and (folder / BOOT_REPORT).is_file():
        code_format = drive_format(folder)
    files = board_files(board, code_format=code_format)
    folder.mkdir(parents=True, exist_ok=True)
    transfer(files, Folder(folder, on_board=False))
    print(f"Built {board.name} in {folder}. Copy what is in it to the root of the board.")
    if code_format.kind == "circuitpython":
        print(f"It is compiled for CircuitPython {KNOWN_CIRCUITPYTHONS}.")
