"""`papessa install`: puts the game on a board and starts it."""

import argparse
import os

from papessa_tools.boards import required_board
from papessa_tools.commands.language_option import add_language_option, with_languages
from papessa_tools.installer.bundle import board_files
from papessa_tools.installer.drives import choose_drive, drive_format
from papessa_tools.installer.folder import Folder
from papessa_tools.installer.serial_board import SerialBoard
from papessa_tools.installer.transfer import transfer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board", help="required: a name from `papessa boards`, or your own board file"
    )
    parser.add_argument(
        "--port",
        type=os.path.expanduser,
        help="anything that mpremote can connect to, or a CircuitPython board's drive "
        "(default: the only one there is)",
    )
    add_language_option(parser)


def run(arguments: argparse.Namespace) -> None:
    board = with_languages(required_board(arguments.board), arguments)
    board_files(board)  # whatever is wrong with them shows before a board is touched
    if board.platform == "circuitpython":
        drive = choose_drive(arguments.port)
        files = board_files(board, code_format=drive_format(drive))
        transfer(files, Folder(drive, on_board=True))
        print(f"Installed {board.name} on {drive}. Eject the drive, then press reset.")
    else:
        target = SerialBoard(board, arguments.port)
        transfer(board_files(board, code_format=target.code_format), target)
        print(f"Installed {board.name} on {target.place}, and restarted it.")
