"""`papessa install`: puts the game on a board and starts it."""

import argparse
import os

from papessa_tools.boards import required_board
from papessa_tools.commands.heap_option import (
    add_heap_option,
    refuse_touch_without_room,
    report_modes,
    with_heap,
)
from papessa_tools.commands.language_option import (
    add_language_option,
    add_removal_option,
    with_languages,
)
from papessa_tools.installer.bundle import board_files
from papessa_tools.installer.drive_setup import DriveSetup
from papessa_tools.installer.drives import choose_drive, drive_format, refuse_another_board
from papessa_tools.installer.folder import Folder
from papessa_tools.installer.serial_board import SerialBoard
from papessa_tools.installer.transfer import transfer
from papessa_tools.installer.translations import files_in_folder, keep_translations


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
    add_removal_option(parser)
    add_heap_option(parser, "what the board says; on a drive, the usual for its platform")


def run(arguments: argparse.Namespace) -> None:
    board = with_languages(required_board(arguments.board), arguments)
    board = with_heap(board, arguments.heap)
    board_files(board)  # whatever is wrong with them shows before a board is touched
    unwanted = arguments.remove_language
    if board.platform == "circuitpython":
        drive = choose_drive(arguments.port)
        refuse_another_board(drive, board.name)
        code_format = drive_format(drive, wants_source=board.has_layers)
        board, sources = keep_translations(board, files_in_folder(drive), str(drive), unwanted)
        files = board_files(board, code_format=code_format, translations=sources)
        setup, folder = DriveSetup(drive), Folder(drive, on_board=True)
        folder.free_bytes = max(0, folder.free_bytes - setup.bytes_needed(folder.block_size))
        transfer(files, folder)
        setup.apply(folder)
        print(f"Installed {board.name} on {drive}. Eject the drive, then press reset.")
        report_modes(board, arguments.heap)
    else:
        target = SerialBoard(board, arguments.port)
        refuse_touch_without_room(board, arguments.heap, target.heap)
        board = with_heap(board, arguments.heap or target.heap)
        board, sources = keep_translations(
            board, target.translation_files(), target.place, unwanted
        )
        transfer(board_files(board, code_format=target.code_format, translations=sources), target)
        print(f"Installed {board.name} on {target.place}, and restarted it.")
        report_modes(board, arguments.heap, target.heap)
