"""`papessa saves`: what a folder of saves holds. It changes nothing, and shows no hand."""

import argparse
import json
from dataclasses import asdict, dataclass
from pathlib import Path

from papessa.state.seating import TRAY_ONLY, WAYS
from papessa.storage.file_store import FileStore
from papessa.storage.par_file import PAR_FILE, read_par
from papessa.storage.road_files import ROAD_FILE, read_stars
from papessa.storage.saves import Saves
from papessa_tools.deal_records.values import harmless
from papessa_tools.desktop.data_folder import data_folder
from papessa_tools.errors import UserError
from popejoan.cards import card_name

_KINDS = {"together": "Playing together", "alone": "Playing alone", "tray": "Tray only"}
_TROUBLES = {
    "damaged": "is damaged. Put back a copy if you have one; the game plays on without it.",
    "newer": "was written by a newer Papessa. Install that release to open it.",
}


# The fields of these three are the keys of --json, which docs/desktop.md promises.
@dataclass
class _Match:
    kind: str
    names: list[str]
    purses: list[int]
    deal: int
    deals: int
    leads: list[str]


@dataclass
class _Record:
    matches: int
    wins: int
    popes: int
    best: int


@dataclass
class _Contents:
    language: str | None
    matches: list[_Match]
    records: dict[str, _Record]


class _Folder(FileStore):
    """Remembers why a file could not be opened, which the handheld only calls damaged."""

    def __init__(self, folder: Path) -> None:
        super().__init__(str(folder))
        self.failures: dict[str, str] = {}

    def read(self, name: str) -> bytes | None:
        try:
            return super().read(name)
        except OSError as error:
            self.failures[name] = f"cannot be read: {error.strerror}. Check it and retry."
            raise


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        metavar="DIR",
        nargs="?",
        help="such as papessa-saves, copied off a board (default: your data folder)",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> None:
    if arguments.folder == "":
        raise UserError("DIR is empty. Name a folder of saves, or leave it out for your own.")
    folder = data_folder(arguments.folder)
    if not folder.is_dir():
        trouble = "is not a folder" if folder.exists() else "does not exist"
        raise UserError(f"{folder} {trouble}. Name a folder of saves, or play a game to make one.")
    store = _Folder(folder)
    saves = Saves(store)  # loading never writes, not even to bring an old format up to date
    saves.load(ROAD_FILE, read_stars)  # the handheld leaves these two until they are wanted
    saves.load(PAR_FILE, read_par)
    contents = _contents(saves)
    print(json.dumps(asdict(contents)) if arguments.json else _describe(folder, contents))
    if saves.unreadable:
        raise UserError(
            "\n".join(
                f"{folder / name} {store.failures.get(name) or _TROUBLES[trouble]}"
                for name, trouble in saves.unreadable.items()
            )
        )


def _contents(saves: Saves) -> _Contents:
    """All that this command knows of the firmware's state."""
    matches = []
    for way in sorted(saves.matches):
        if game := saves.load_game(way):
            match, names = game.match, game.seating.names()
            leads = [] if way == TRAY_ONLY else [card_name(card) for card in match.deal.moves]
            matches.append(
                _Match(WAYS[way], names, match.purses(), match.number, match.deals, leads)
            )
    records = {
        row.name: _Record(row.matches, row.wins, row.popes, row.best) for row in saves.records.rows
    }
    return _Contents(saves.settings.language or None, matches, records)


def _describe(folder: Path, contents: _Contents) -> str:
    lines = [f"Saves in {folder}", f"Language: {contents.language or 'not chosen'}"]
    for match in contents.matches:
        lines += ["", f"{_KINDS[match.kind]}, deal {match.deal} of {match.deals}"]
        for name, purse in zip(match.names, match.purses, strict=True):
            lines.append(f"  {name:8}{purse:7} fiches")
        if match.leads:
            lines.append(f"  Leads in this deal: {' '.join(match.leads)}")
    if not contents.matches:
        lines += ["", "No match to continue."]
    lines += [
        "",
        "Records     Matches  Wins  Popes  Best deal" if contents.records else "No records.",
    ]
    for name, record in contents.records.items():
        lines.append(
            f"  {name:8}{record.matches:9}{record.wins:6}{record.popes:7}{record.best:+11}"
        )
    return "\n".join(map(harmless, lines))
