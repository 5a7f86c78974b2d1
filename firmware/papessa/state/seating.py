"""Who is playing, and what: everything that Setup chooses."""

import struct

from papessa.storage.envelope import Reader, block
from popejoan.checks import require
from popejoan.rules import CLASSIC, default_purse

PERSON = 0  # a seat's level; 1 to 3 are the bots'


class Seating:
    def __init__(self, names: "list[str]", levels: "list[int]") -> None:
        self.names = names
        self.levels = levels
        self.rules = CLASSIC
        self.chosen_deals = 0  # 0 is a circuit
        self.chosen_purse = 0  # 0 is the usual one for the length and rules

    def deals(self) -> int:
        return self.chosen_deals or len(self.names)

    def usual_purse(self) -> int:
        return default_purse(self.rules, len(self.names), self.deals())

    def purse(self) -> int:
        return self.chosen_purse or self.usual_purse()

    def pack(self) -> bytes:
        data = struct.pack(
            ">BBBH", len(self.names), self.rules, self.chosen_deals, self.chosen_purse
        )
        data += bytes(self.levels)
        for name in self.names:
            data += block(name.encode())
        return data


def read_seating(reader: Reader) -> Seating:
    seats, rules, deals, purse = reader.numbers(">BBBH")
    require("seats", seats, 2, 24)
    require("rules", rules, 0, 15)
    require("deals", deals, 0, 99)
    require("the purse", purse or 30, 30, 9999)
    table = Seating([], [])
    for level in reader.take(seats):
        require("a level", level, PERSON, 3)
        table.levels.append(level)
        table.names.append(reader.name())
    table.rules, table.chosen_deals, table.chosen_purse = rules, deals, purse
    return table
