"""`papessa saves`: what a folder of saves holds.

It shows no hand that is still in play, and only --import writes.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from papessa.drivers.file_store import FileStore
from papessa.modes.coaching.par_ledger import par_ledger
from papessa.modes.history.scores import outline
from papessa.modes.road.progress import load_progress
from papessa.saves.files import HISTORY_FILE, SHEETS_FILE
from papessa.saves.records import Record
from papessa.saves.saves import Saves
from papessa.saves.seating import TRAY_ONLY, WAYS
from papessa.table.game import Game
from papessa.table.saved_matches import read_match, saved_matches
from papessa_tools.assets.languages import offered_languages
from papessa_tools.card_text import cards_text, printable_suits
from papessa_tools.commands.saves_deals import finished_deals
from papessa_tools.commands.saves_import import import_saves
from papessa_tools.deal_records.values import harmless
from papessa_tools.desktop.data_folder import data_folder
from papessa_tools.errors import UserError
from papessa_tools.house_rules import describe_rules, names_from_rules
from popejoan.cards import card_name
from popejoan.rules import CLASSIC

_KINDS = {"together": "Playing together", "alone": "Playing alone", "tray": "Tray only"}
_TROUBLES = {
    "damaged": "is damaged. Put back a copy if you have one; the game plays on without it.",
    "newer": "was written by a newer Papessa. Install that release to open it.",
    "misplaced": "is really a copy of {1}. Put back the right file if you have it.",
}


class _Folder(FileStore):
    """Remembers why a file could not be opened, which the handheld only calls damaged."""

    def __init__(self, folder: Path) -> None:
        super().__init__(str(folder))
        self.failures: dict[str, str] = {}

    def read(self, name: str, start: int, size: int) -> bytes | None:
        try:
            return super().read(name, start, size)
        except OSError as error:
            self.failures[name] = f"cannot be read: {error.strerror}. Check it and retry."
            raise


class _Contents:
    """All that the saves hold. Loading never writes, not even to update an old format."""

    def __init__(self, saves: Saves) -> None:
        self.language = saves.settings.language
        found = sorted(saved_matches(saves), key=lambda saved: saved.way)
        self.games = [game for saved in found if (game := read_match(saves, saved.file))]
        self.records: list[Record] = list(saves.records.totals())[::-1]  # the latest first
        progress = load_progress(saves)
        self.stars, self.stage = progress.stars, progress.stage
        self.par = par_ledger(saves).total()
        self.past_matches = len(list(outline(saves, HISTORY_FILE)))
        outline(saves, SHEETS_FILE)  # so that damage to it is reported


def _unreadable_files(saves: Saves) -> dict[str, str]:
    """Each unreadable file has one notice, and they are in the same order."""
    return {
        name: _TROUBLES[fault].format(*values)
        for name, (_, fault, *values) in zip(saves.unreadable, saves.notices, strict=True)
    }


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [DIR] [--json | --deals] [--import SOURCE ...]"  # DIR comes first
    parser.add_argument(
        "folder",
        metavar="DIR",
        nargs="?",
        help="such as papessa-saves, copied off a board (default: your data folder)",
    )
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print one JSON object")
    output.add_argument(
        "--deals",
        action="store_true",
        help="print the finished deals, oldest first, as records for `papessa replay`",
    )
    parser.add_argument(
        "--import",
        dest="sources",
        metavar="SOURCE",
        nargs="+",
        action="extend",
        help="first merge other saves into DIR: a folder, an exported zip, or loose files",
    )


def run(arguments: argparse.Namespace) -> None:
    if arguments.folder == "":
        raise UserError("DIR is empty. Name a folder of saves, or leave it out for your own.")
    folder = data_folder(arguments.folder)
    changes: list[str] | None = None
    troubles: list[str] = []
    if arguments.sources:
        if "" in arguments.sources:
            raise UserError("SOURCE is empty. Name a folder of saves, its files or a zip.")
        changes, troubles = import_saves(folder, list(map(data_folder, arguments.sources)))
    if not folder.is_dir():
        trouble = "is not a folder" if folder.exists() else "does not exist"
        raise UserError(f"{folder} {trouble}. Name a folder of saves, or play a game to make one.")
    store = _Folder(folder)
    saves = Saves(store)
    contents = _Contents(saves)
    if arguments.deals:
        _print_deals(list(finished_deals(saves, contents.games)), changes)
    elif arguments.json:
        print(json.dumps(_report(contents) | ({} if changes is None else {"imported": changes})))
    else:
        lines = [*_describe_import(changes), *_describe(folder, contents)]
        print("\n".join(map(harmless, lines)))
    troubles += [
        f"{folder / name} {store.failures.get(name) or trouble}"
        for name, trouble in _unreadable_files(saves).items()
    ]
    if troubles:
        raise UserError("\n".join(map(harmless, troubles)))


def _print_deals(records: list[str], changes: list[str] | None) -> None:
    """Standard output has only the records, so that it can go straight to `papessa replay`."""
    notes = _describe_import(changes)
    if not records:
        notes.append("There is no finished deal here that was played with the handheld's cards.")
    for note in filter(None, notes):
        print(harmless(note), file=sys.stderr)
    for record in records:
        print(record)


def _leads(game: Game) -> list[int]:
    return [] if game.way == TRAY_ONLY else list(game.match.deal.moves)


def _report(contents: _Contents) -> dict[str, object]:
    """The object of --json, whose keys docs/scripting.md promises."""
    matches = [
        {
            "kind": WAYS[game.way],
            "names": game.seating.names(),
            "purses": game.match.purses(),
            "deal": game.match.number,
            "deals": game.match.deals,
            "leads": [card_name(card) for card in _leads(game)],
            "rules": names_from_rules(game.match.deal.rules)[0],
            "options": names_from_rules(game.match.deal.rules)[1],
        }
        for game in contents.games
    ]
    records = {
        row.name: {"matches": row.matches, "wins": row.wins, "popes": row.popes, "best": row.best}
        for row in contents.records
    }
    return {
        "language": contents.language or None,
        "matches": matches,
        "records": records,
        "stars": contents.stars,
        "stage": contents.stage or None,
        "par": {"deals": contents.par.deals, "fiches": contents.par.fiches},
    }


def _describe_import(changes: list[str] | None) -> list[str]:
    if changes is None:
        return []
    return [*(changes or ["There was nothing new to import."]), ""]


def _describe(folder: Path, contents: _Contents) -> Iterator[str]:
    yield f"Saves in {folder}"
    yield f"Language: {_language_name(contents.language)}"
    for game in contents.games:
        yield ""
        yield from _describe_game(game)
    if not contents.games:
        yield from ("", "No match to continue.")
    if contents.past_matches:
        yield from ("", f"Past matches: {contents.past_matches}")
    if stars := contents.stars:
        stages, total = _counted(len(stars), "stage"), _counted(sum(stars.values()), "star")
        yield from ("", f"Joan's road: {stages} won, with {total}")
    if contents.stage:
        yield from ("", f"Joan's road: the stage `{contents.stage}` is in progress")
    if contents.par.deals:
        deals = _counted(contents.par.deals, "deal")
        yield from ("", f"Against par: {contents.par.fiches:+} in {deals}")
    yield ""
    yield "Records         Matches  Wins  Popes  Best deal" if contents.records else "No records."
    for row in contents.records:
        best = "-" if row.best is None else f"{row.best:+}"
        yield f"  {row.name:12}{row.matches:9}{row.wins:6}{row.popes:7}{best:>11}"


def _language_name(code: str) -> str:
    for language in offered_languages():
        if language.code.lower() == code.lower():
            return language.entries["name"][0]
    return f"your own translation, {code}.txt" if code else "not chosen"


def _describe_game(game: Game) -> Iterator[str]:
    match, leads = game.match, _leads(game)
    is_over = match.deal.winner is not None
    when = "after" if is_over else "in"
    yield f"{_KINDS[WAYS[game.way]]}, {when} deal {match.number} of {match.deals}"
    for name, purse in zip(game.seating.names(), match.purses(), strict=True):
        amount = _counted(abs(purse), "fiche", width=7)
        yield f"  {name:12}{amount}{' in debt' if purse < 0 else ''}"
    if match.deal.rules != CLASSIC:
        yield f"  Played by {describe_rules(match.deal.rules)}"
    if leads and not is_over:
        yield f"  Leads so far: {cards_text(leads, printable_suits())}"


def _counted(count: int, noun: str, width: int = 1) -> str:
    return f"{count:{width}} {noun}{'' if count == 1 else 's'}"
