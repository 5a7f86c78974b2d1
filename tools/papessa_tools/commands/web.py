"""`papessa web`: writes the game as a static site, and as one file that runs from disk."""

import argparse
from pathlib import Path

from papessa_tools.boards import required_board
from papessa_tools.commands.heap_option import add_heap_option, with_simulated_heap
from papessa_tools.commands.language_option import add_language_option, with_languages
from papessa_tools.commands.output_folder import Output, add_folder_argument, check_folder
from papessa_tools.errors import UserError
from papessa_tools.web.large_board import large_board
from papessa_tools.web.site import LONE_PAGE, MARK, holds_site, site_files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_folder_argument(parser)
    parser.add_argument(
        "--board",
        metavar="B",
        help="show this board in its case: a name from `papessa boards`, or your own board file "
        "(default: no board, and the game fills the screen)",
    )
    add_language_option(parser)
    add_heap_option(parser, "with --board, the usual for its platform; otherwise ample")


def run(arguments: argparse.Namespace) -> None:
    board = large_board() if arguments.board is None else required_board(arguments.board)
    board = with_simulated_heap(with_languages(board, arguments), arguments)
    folder: Path = arguments.folder
    check_folder(folder, Output.SITE)
    files = site_files(board)
    _refuse_another_site(folder, files)
    folder.mkdir(parents=True, exist_ok=True)
    for name, contents in files.items():
        draft = folder / f".{name}.draft"  # the folder may be being served
        try:
            draft.write_bytes(contents)
            draft.replace(folder / name)
        finally:
            draft.unlink(missing_ok=True)
    print(f"Built the site in {folder}. Serve that folder, or open {folder / LONE_PAGE}.")


def _refuse_another_site(folder: Path, files: dict[str, bytes]) -> None:
    if holds_site(folder):
        return
    for name, contents in files.items():
        path = folder / name
        if path.exists():
            found = path.read_bytes()
            if found != contents and MARK not in found:
                raise UserError(
                    f"{path} is not Papessa's, so nothing was written. Choose another folder."
                )
