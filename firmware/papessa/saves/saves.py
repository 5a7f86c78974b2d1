"""The handheld's saves: the settings, the records, and the names of the saved matches."""

from papessa.saves.envelope import PART_SIZE
from papessa.saves.files import Files
from papessa.saves.records import RECORDS_FILE, Records
from papessa.saves.seating import WAYS
from papessa.saves.settings import SETTINGS_FILE, Settings, read_settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from papessa.interfaces import Store

FORMAT_1_MATCH_FILE = "game"  # that format kept one match, of any way of playing
_CHECKED_AT_START = 4 * PART_SIZE  # bytes; a longer records file is checked when it is first used


def match_file(way: int) -> str:
    """The usual file of a way of playing. A further match has -2, -3 and so on after it."""
    return "game-" + WAYS[way]


def is_match_file(name: str) -> bool:
    stem, _, ending = name.rpartition("-")
    usual = list(map(match_file, range(len(WAYS))))
    return name == FORMAT_1_MATCH_FILE or (stem if ending.isdigit() else name) in usual


class Saves(Files):
    """Only the settings and the match in play are held in memory."""

    def __init__(self, store: "Store") -> None:
        super().__init__(store)
        self.records = Records(self)
        self.reload()
        try:
            if not store.read(RECORDS_FILE, _CHECKED_AT_START, 1):
                self.records.open()
        except OSError:
            self.refuse(RECORDS_FILE, "damaged")
        for name in self.match_files():
            self.load(name, lambda file: None)  # the player hears of a damaged match at once

    def reload(self) -> None:
        """Forget whatever was changed and not saved. Pending changes stay."""
        self.settings = self.load(SETTINGS_FILE, read_settings) or Settings()
        self.game: Any = None  # the table's Game, while one is being played

    def save_settings(self) -> None:
        self.save(SETTINGS_FILE, self.settings.parts())

    def match_files(self) -> "list[str]":
        return list(filter(is_match_file, self.names()))
