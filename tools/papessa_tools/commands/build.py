"""`papessa build`: writes a board's files to a folder, for people who copy them by hand."""

import argparse
from pathlib import Path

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
from papessa_tools.commands.output_folder import Output, add_folder_argument, check_folder
from papessa_tools.freezing import MANIFEST, frozen_files, write_frozen
from papessa_tools.installer.bundle import board_files
from papessa_tools.installer.compiler import KNOWN_CIRCUITPYTHONS, usual_format
from papessa_tools.installer.drive_setup import BY_HAND_ADVICE, BY_HAND_FILES
from papessa_tools.installer.drives import drive_format
from papessa_tools.installer.folder import BOOT_REPORT, Folder, refuse_source_folder
from papessa_tools.installer.manifest import is_translation
from papessa_tools.installer.released_packs import frozen_packs
from papessa_tools.installer.transfer import transfer
from papessa_tools.installer.translations import files_in_folder, keep_translations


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
    add_removal_option(parser)
    add_heap_option(parser, "the usual for its platform; with --freeze, every mode fits")


def run(arguments: argparse.Namespace) -> None:
    board = with_languages(required_board(arguments.board), arguments)
    folder: Path = arguments.folder
    check_folder(folder, Output.FROZEN if arguments.freeze else Output.BOARD)
    refuse_source_folder(folder)
    if arguments.freeze:
        held = files_in_folder(folder) | frozen_packs(folder)
        board, sources = keep_translations(board, held, str(folder), arguments.remove_language)
        write_frozen(sources | frozen_files(board), folder)
        for path in filter(is_translation, held.keys() - sources.keys()):
            (folder / path).unlink()
        manifest = (folder / MANIFEST).resolve()
        print(f"Wrote {board.name} to {folder}. Build MicroPython with FROZEN_MANIFEST={manifest}")
        return
    refuse_touch_without_room(board, arguments.heap)
    board = with_heap(board, arguments.heap)
    code_format = usual_format(board.platform)
    if board.platform == "circuitpython" and (folder / BOOT_REPORT).is_file():
        code_format = drive_format(folder, wants_source=board.has_layers)
    held = files_in_folder(folder)
    board, sources = keep_translations(board, held, str(folder), arguments.remove_language)
    files = board_files(board, code_format=code_format, translations=sources)
    if board.platform == "circuitpython":
        files |= BY_HAND_FILES
    folder.mkdir(parents=True, exist_ok=True)
    transfer(files, Folder(folder, on_board=False))
    print(f"Built {board.name} in {folder}. Copy what is in it to the root of the board.")
    if board.platform == "circuitpython":
        print(BY_HAND_ADVICE)
    if code_format.kind == "circuitpython" and not board.has_layers:
        print(f"It is compiled for CircuitPython {KNOWN_CIRCUITPYTHONS}.")
    report_modes(board, arguments.heap)
    if board.platform == "rp2" and arguments.heap is None:
        print("A Pico W has less heap than a Pico. For one of those, add --heap 184K.")
