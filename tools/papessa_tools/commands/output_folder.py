"""`DIR`, for the commands that write the game to a folder."""

import argparse
import sys
from enum import Enum
from pathlib import Path

from papessa_tools import freezing
from papessa_tools.arguments import user_path
from papessa_tools.errors import UserError
from papessa_tools.installer.manifest import MANIFEST
from papessa_tools.web.site import holds_site


class Output(Enum):
    BOARD = "a board's files from `papessa build`"
    FROZEN = "firmware sources from `papessa build --freeze`"
    SITE = "a site from `papessa web`"


def add_folder_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=user_path, help="made if it is not there")


def check_folder(folder: Path, output: Output) -> None:
    """A folder is copied to a board or published whole, so it is kept to one kind of output."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Name a folder.")
    held = _outputs_in(folder)
    others = " and ".join(kind.value for kind in held if kind is not output)
    if others and output in held:  # its owner has put them together, and may bring each up to date
        print(f"papessa: {folder} also holds {others}, left unchanged.", file=sys.stderr)
    elif others:
        raise UserError(
            f"{folder} holds {others}, so nothing was written. "
            "Choose another folder, or empty this one."
        )


def _outputs_in(folder: Path) -> list[Output]:
    is_there = {
        Output.BOARD: (folder / MANIFEST).is_file(),
        Output.FROZEN: (folder / freezing.WRITTEN).is_file(),
        Output.SITE: holds_site(folder),
    }
    return [kind for kind in Output if is_there[kind]]
