"""Reads the files that a player brings in. Each is read by itself, with the game's own readers."""

import struct
from binascii import crc32

from papessa.modes.coaching.par_ledger import PAR_FILE, ParLedger
from papessa.modes.road.progress import ROAD_FILE, read_progress
from papessa.saves.envelope import FORMAT
from papessa.saves.files import HISTORY_FILE, SHEETS_FILE, Files
from papessa.saves.ledger import IDENTITY_SIZE, pack_rows, read_rows
from papessa.saves.records import RECORDS_FILE, Records, old_serial_identity
from papessa.saves.saves import Saves, is_match_file
from papessa.saves.settings import SETTINGS_FILE, read_settings
from papessa.table.saved_matches import read_match
from papessa_tools.merging.draft_store import DraftStore
from papessa_tools.merging.history import read_sheets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from papessa.modes.road.progress import Progress
    from papessa.saves.envelope import SavedFile
    from papessa.saves.ledger import Ledger, LedgerEntry
    from papessa.saves.settings import Settings
    from papessa.table.game import Game
    from papessa_tools.merging.history import Sheet

# The limits of one import, both as it was chosen and once its zips are unpacked.
MOST_FILES = 200
MOST_BYTES = 1_000_000

_SAVE_MARK = b"PJ"
_NEVER_IMPORTED = ("draft", "calibration")  # a calibration is right for one panel only
_OLD_SERIAL_PREFIX = old_serial_identity(0, 0)[:4]


class Incoming:
    """What the good files hold, and the faults of the others. They may be of several devices."""

    def __init__(self, files: "Iterable[tuple[str, bytes | None]]") -> None:
        """Each file is a path and its contents, or None if it could not be read or unpacked."""
        self.settings: list[Settings] = []
        self.results: list[LedgerEntry] = []
        self.par: list[LedgerEntry] = []
        self.roads: list[Progress] = []
        self.games: list[Game] = []
        self.histories: list[list[Sheet]] = []  # the past matches of each device
        self.sheets: list[Sheet] = []  # of matches in progress
        self.good_files = 0
        self.faults: list[tuple[str, str]] = []  # each is a fault and the file's path
        for path, data in files:
            fault = "damaged" if data is None else self._read(_save_name(path), data)
            if fault:
                self.faults.append((fault, path))

    def _read(self, name: str, data: bytes) -> str:
        """Return the file's fault, if it has one. What is plainly no save is passed over."""
        store = DraftStore()
        saves = Saves(store)
        store.write(name, (data,))
        if name == SETTINGS_FILE:
            self.settings += filter(None, [saves.load(name, read_settings)])
        elif name == RECORDS_FILE:
            self.results += read_entries(saves, Records(saves))
        elif name == PAR_FILE:
            self.par += read_entries(saves, ParLedger(saves))
        elif name == ROAD_FILE:
            self.roads += filter(None, [saves.load(name, read_progress)])
        elif name == HISTORY_FILE:
            self.histories.append(read_sheets(saves, name))
        elif name == SHEETS_FILE:
            self.sheets += read_sheets(saves, name)
        elif is_match_file(name):
            self.games += filter(None, [read_match(saves, name)])
        elif data.startswith(_SAVE_MARK) and name not in _NEVER_IMPORTED and ".kept" not in name:
            saves.load(name, lambda file: None)
            return "newer" if saves.unreadable.get(name) == "newer" else "misplaced"
        else:
            return ""
        self.good_files += name not in saves.unreadable
        return saves.unreadable.get(name, "")


def _save_name(path: str) -> str:
    """Copying or downloading turns `records` into `records (1).bin`, `records 2` and the like."""
    name = path.replace("\\", "/").split("/")[-1].lower()
    if name.endswith(".bin"):
        name = name[: -len(".bin")]
    return name if ".kept" in name else name.split(" ")[0].split("(")[0]


def read_entries(files: Files, ledger: "Ledger") -> "list[LedgerEntry]":
    """Every entry of a ledger's file. If it cannot be read, `files.unreadable` says why."""

    def read(file: "SavedFile") -> "list[LedgerEntry]":
        if file.format < FORMAT:
            return ledger.read_old_format(file)
        list(read_rows(file, ledger.row_class))  # the totals, which the entries add up to
        entries = []
        while file.remaining:
            identity = file.take(IDENTITY_SIZE)
            entries.append((identity, list(read_rows(file, ledger.row_class))))
        return entries

    return files.load(ledger.file_name, read) or []


def is_old_serial(identity: bytes) -> bool:
    """Formats 1 and 2 numbered the matches on each device, so two devices share these numbers."""
    return identity.startswith(_OLD_SERIAL_PREFIX)


def shared_identity(identity: bytes, result: "list[Any]") -> bytes:
    """An identity that means the same match on every device. A serial number takes its result."""
    if not is_old_serial(identity):
        return identity
    return b"\xfeold" + struct.pack(">I", crc32(identity + b"".join(pack_rows(result))))
