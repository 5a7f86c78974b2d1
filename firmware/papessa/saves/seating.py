"""Who is playing, and under which rules: everything that is chosen before a match starts."""

import struct

from papessa.saves.envelope import FORMAT, pack_text
from popejoan.checks import require
from popejoan.rules import (
    CLASSIC,
    EVERY_RULE,
    FEWEST_SEATS,
    LEAST_PURSE,
    MOST_DEALS,
    MOST_PURSE,
    MOST_SEATS,
    default_purse,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from papessa.saves.envelope import SavedFile

PERSON, EASY, MEDIUM, HARD = range(4)  # the levels: who plays a seat
ANIMALS = 24  # the portraits that a person may pick; the portraits of the bots follow them
RIVALS_OF_A_LEVEL = 3
PORTRAITS = 33
NO_PORTRAIT = 255

# The ways of playing. Each has a saved match of its own.
ALONE, TOGETHER, TRAY_ONLY = range(3)
WAYS = ("alone", "together", "tray")


class Player:
    def __init__(self, name: str, level: int = PERSON, portrait: int = NO_PORTRAIT) -> None:
        self.name = name
        self.level = level
        self.portrait = portrait
        self.animal = NO_PORTRAIT  # the seat's portrait before it became a bot
        self.preferences = 0  # flags that belong to the person, and stay with their name

    def copy(self) -> "Player":
        copy = Player(self.name, self.level, self.portrait)
        copy.animal, copy.preferences = self.animal, self.preferences
        return copy

    def pack(self) -> bytes:
        fields = (self.portrait, self.level, self.animal, self.preferences)
        return pack_text(self.name) + bytes(fields)


def read_player(file: "SavedFile", level: int = PERSON) -> Player:
    """The older formats keep the level elsewhere. Format 1 has no portraits."""
    player = Player(file.name(), level)
    if file.format > 1:
        player.portrait = _read_portrait(file, PORTRAITS)
    if file.format == FORMAT:
        player.level = file.byte("a level")
        player.animal = _read_portrait(file, ANIMALS)
        player.preferences = file.byte("preferences")
    require("a level", player.level, PERSON, HARD)
    return player


def _read_portrait(file: "SavedFile", count: int) -> int:
    """A player whose portrait this release lacks is given another later."""
    portrait = file.byte("a portrait")
    return portrait if portrait < count else NO_PORTRAIT


class Seating:
    def __init__(
        self,
        players: "Iterable[Player]",
        rules: int = CLASSIC,
        chosen_deals: int = 0,
        chosen_purse: int = 0,
    ) -> None:
        self.players = list(players)
        self.rules = rules
        self.chosen_deals = chosen_deals  # 0 is a circuit, in which everyone deals once
        self.chosen_purse = chosen_purse  # 0 is the usual purse for the length and the rules

    def copy(self) -> "Seating":
        players = [player.copy() for player in self.players]
        return Seating(players, self.rules, self.chosen_deals, self.chosen_purse)

    def names(self) -> "list[str]":
        return [player.name for player in self.players]

    def deals(self) -> int:
        return self.chosen_deals or len(self.players)

    def usual_purse(self) -> int:
        return default_purse(self.rules, len(self.players), self.deals())

    def purse(self) -> int:
        return self.chosen_purse or self.usual_purse()

    def parts(self) -> "list[bytes]":
        seats = len(self.players)
        head = struct.pack(">BHBH", seats, self.rules, self.chosen_deals, self.chosen_purse)
        return [head] + [player.pack() for player in self.players]


def read_seating(file: "SavedFile") -> Seating:
    seats, rules, deals, purse = file.numbers(">BHBH" if file.format == FORMAT else ">BBBH")
    require("seats", seats, FEWEST_SEATS, MOST_SEATS)
    require("rules", rules, 0, EVERY_RULE)
    require("deals", deals, 0, MOST_DEALS)
    require("the purse", purse or LEAST_PURSE, LEAST_PURSE, MOST_PURSE)
    old_levels = bytes(seats) if file.format == FORMAT else file.take(seats)
    return Seating([read_player(file, level) for level in old_levels], rules, deals, purse)
