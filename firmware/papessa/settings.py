"""What the handheld remembers between matches: its options and the last tables."""

from papessa.packing import Reader, block
from papessa.table import Table, read_table
from popejoan.rules import require

ALONE, TOGETHER, TRAY_ONLY, NEVER_PLAYED = range(4)
CALL_PACE = 3

# Name, number of values, default. Each language words the values under the option's name.
OPTIONS = (
    ("sound", 2, 1),
    ("pace", 4, 1),
    ("peek", 2, 1),
    ("hold", 3, 1),
    ("hints", 2, 1),
    ("brightness", 4, 2),
    ("flip", 2, 0),
)


class Settings:
    def __init__(self, reader: "Reader | None" = None) -> None:
        self.language = ""  # until the first start has asked
        self.options = {name: default for name, _, default in OPTIONS}
        self.last_played = NEVER_PLAYED
        # Playing alone must not cost the family its names, so each way has its own table.
        self.tables: list[Table | None] = [None, None]
        if reader:
            self.language = reader.block().decode()
            for name, values, _ in OPTIONS:
                self.options[name] = reader.take(1)[0]
                require(name, self.options[name], 0, values - 1)
            self.last_played = reader.take(1)[0]
            require("the way of playing", self.last_played, ALONE, NEVER_PLAYED)
            self.tables = [read_table(reader) if reader.take(1)[0] else None for _ in range(2)]

    def table_for(self, way: int) -> "Table | None":
        return None if way == NEVER_PLAYED else self.tables[min(way, TOGETHER)]

    def pack(self) -> bytes:
        data = block(self.language.encode())
        data += bytes([self.options[option[0]] for option in OPTIONS] + [self.last_played])
        for table in self.tables:
            data += b"\1" + table.pack() if table else b"\0"
        return data
