"""`papessa install`: puts the game on a board and starts it."""

import argparse

from papessa_tools.boards import required_board
from papessa_tools.commands.language_option import add_language_option, with_languages
from papessa_tools.installer.bundle import board_files
from papessa_tools.installer.drives import choose_drive
from papessa_tools.installer.folder import Folder
from papessa_tools.installer.serial_board import SerialBoard
from papessa_tools.installer.transfer import transfer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board", help="required: a name from `papessa boards`, or your own board file"
    )
    parser.add_argument(
        "--port",
        help="anything that mpremote can connect to, or a CircuitPython board's drive "
        "(default: the only one there is)",
    )
    add_language_option(parser)


def run(arguments: argparse.Namespace) -> None:
    board = with_languages(required_board(arguments.board), arguments)
    files = board_files(board)
    if board.platform == "circuitpython":
        drive = choose_drive(arguments.port)
        transfer(files, Folder(drive, on_board=True))
        print(f"Installed {board.name} on {drive}. Eject the drive before you unplug the board.")
    else:
        target = SerialBoard(board, arguments.port)
        transfer(files, target)
        print(f"Installed {board.name} on {target.place}, and restarted it.")
