"""What the handheld remembers between matches: its options and the last tables."""

from papessa.state.seating import Seating, read_seating
from papessa.storage.envelope import Reader, block

ALONE, TOGETHER, TRAY_ONLY, NEVER_PLAYED = range(4)
CALL_PACE = 3

# Each language words an option's values under its name.
OPTIONS = ["sound", "pace", "peek", "hold", "hints", "brightness", "flip"]
VALUE_COUNTS = (2, 4, 2, 3, 2, 4, 2)
_DEFAULTS = (1, 1, 1, 1, 1, 2, 0)


class Settings:
    def __init__(self, reader: "Reader | None" = None) -> None:
        self.language = ""  # until the first start has asked
        self.options = dict(zip(OPTIONS, _DEFAULTS))
        self.last_played = NEVER_PLAYED
        # Playing alone must not cost the family its names, so each way has its own table.
        self.tables: list[Seating | None] = [None, None]
        if reader:
            self.language = reader.block().decode()
            for name, count in zip(OPTIONS, VALUE_COUNTS):
                self.options[name] = reader.byte(count - 1)
            self.last_played = reader.byte(NEVER_PLAYED)
            for way in (ALONE, TOGETHER):
                if reader.byte():
                    self.tables[way] = read_seating(reader)

    def table_for(self, way: int) -> "Seating | None":
        return None if way == NEVER_PLAYED else self.tables[min(way, TOGETHER)]

    def pack(self) -> bytes:
        data = bytearray(block(self.language.encode()))
        for name in OPTIONS:
            data.append(self.options[name])
        data.append(self.last_played)
        for table in self.tables:
            data.append(bool(table))
            if table:
                data += table.pack()
        return bytes(data)
