"""What the handheld remembers between matches: its options, the last tables, and known names."""

from papessa.saves.envelope import FORMAT, pack_text
from papessa.saves.names import name_key
from papessa.saves.seating import ALONE, TOGETHER, read_player, read_seating
from popejoan.checks import require
from popejoan.rules import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.saves.envelope import SavedFile
    from papessa.saves.seating import Player, Seating

SETTINGS_FILE = "settings"
# Each option's name, how many values it has, and its default. The menu and the file have this
# order, so a new option goes at the end.
OPTIONS = (
    ("sound", 2, 1),
    ("pace", 4, 1),
    ("peek", 2, 1),
    ("hold", 3, 1),
    ("hints", 2, 1),
    ("brightness", 4, 2),
    ("flip", 2, 0),
)
_OPTIONS_OF_OLD_FORMATS = 7
FAST_PACE, CALL_PACE = 2, 3
NEVER_PLAYED = 3  # in place of a way of playing


class Settings:
    def __init__(self) -> None:
        self.language = ""  # until the first start has asked
        self.options = {name: default for name, _, default in OPTIONS}
        self.last_played = NEVER_PLAYED
        # Playing alone has its own table, so that it never replaces the family's names.
        # Tray only shares the family's table.
        self.seatings: dict[int, Seating] = {}
        self.known: list[Player] = []  # people who have typed a name, the latest first

    def seating_for(self, way: int) -> "Seating | None":
        if way == NEVER_PLAYED:
            return None
        return self.seatings.get(ALONE if way == ALONE else TOGETHER)

    def keep_seating(self, way: int, seating: "Seating") -> None:
        self.seatings[ALONE if way == ALONE else TOGETHER] = seating

    def known_as(self, name: str) -> "Player | None":
        key = name_key(name)
        for person in self.known:
            if name_key(person.name) == key:
                return person
        return None

    def remember(self, player: "Player") -> "Player":
        """Keep a portrait with its name, and return the record, which keeps its preferences.

        As many names are kept as one table holds, and those with preferences are kept longest.
        """
        earlier, record = self.known_as(player.name), player.copy()
        record.preferences = earlier.preferences if earlier else 0
        others = [person for person in self.known if person is not earlier]
        if len(others) >= MOST_SEATS:
            others.remove(([person for person in others if not person.preferences] or others)[-1])
        self.known = [record] + others
        return record

    def parts(self) -> "list[bytes]":
        options = [self.options[name] for name, _, _ in OPTIONS]
        parts = [pack_text(self.language), bytes([len(options)] + options + [self.last_played])]
        for way in (ALONE, TOGETHER):
            parts += [b"\1"] + self.seatings[way].parts() if way in self.seatings else [b"\0"]
        parts.append(bytes((len(self.known),)))
        return parts + [person.pack() for person in self.known]


def read_settings(file: "SavedFile") -> Settings:
    settings = Settings()
    settings.language = file.text()
    values = file.block() if file.format == FORMAT else file.take(_OPTIONS_OF_OLD_FORMATS)
    for (name, count, _), value in zip(OPTIONS, values):
        require(name, value, 0, count - 1)
        settings.options[name] = value
    settings.last_played = file.byte("the way of playing", 0, NEVER_PLAYED)
    for way in (ALONE, TOGETHER):
        if file.byte("a table's mark", 0, 1):
            settings.keep_seating(way, read_seating(file))
    if file.format > 1:
        settings.known = [read_player(file) for _ in range(file.byte("names", 0, MOST_SEATS))]
    file.require_end()
    return settings
