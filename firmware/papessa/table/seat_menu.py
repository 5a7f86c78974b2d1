"""The list of seats and the menu of one seat, which are used both before and during a match."""

from papessa.saves.names import name_key
from papessa.saves.seating import HARD, PERSON, TRAY_ONLY
from papessa.ui.entries import AFTER_NAMING, SEAT_LIMIT, SEAT_MENU, service
from papessa.ui.rows import Row, menu_of
from papessa.ui.screens.letters import Letters
from papessa.ui.screens.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from papessa.saves.seating import Player
    from papessa.ui.context import Context, Flow

SMALL_TABLE = 10  # the most seats, on a board that leaves out the mode for large tables


def most_seats(context: "Context") -> int:
    """The limit on adding players. A larger table that is already saved keeps its seats."""
    limit: int = service(context.entries, SEAT_LIMIT, context, lambda: SMALL_TABLE)()
    return limit


def seat_rows(
    context: "Context",
    players: "list[Player]",
    way: int,
    edit: "Callable[[int], Any]",
    add: "Callable[[], Any]",
) -> "list[Row]":
    """A row that edits each seat, then one that adds a seat."""
    text = context.text
    levels = text.items("levels")
    rows = []
    for seat, player in enumerate(players):
        level = levels[PERSON if way == TRAY_ONLY else player.level]
        label = "%d %s" % (seat + 1, player.name)
        rows.append(Row(label, edit, seat, value=level, portrait=player.portrait))
    _, label, full, *_ = text.items("setup_rows")
    return rows + [Row(label, add, value=full if len(players) >= most_seats(context) else "")]


class SeatMenu:
    """A subclass adds rows and saves each change. An action returns True to close the menu."""

    keeps_names = True  # whether a seat that still has a stock name keeps it, whatever changes

    def __init__(self, context: "Context", players: "list[Player]", seat: int, way: int) -> None:
        self.context = context
        self.players = players
        self.player = players[seat]
        self.seat = seat
        self.way = way
        self.named = False  # whether the seat has been given a name

    def own_rows(self) -> "list[Row]":
        raise NotImplementedError

    def apply(self, row: Row) -> "Flow[bool]":
        """Run a row, save what it changed, and return its result."""
        raise NotImplementedError

    def run(self) -> "Flow[None]":
        text, player = self.context.text, self.player
        cursor = 0
        while True:
            rows = [Row(text("rename"), self._rename)]
            if self.way != TRAY_ONLY:
                level = text.items("levels")[player.level]
                rows.append(Row(text("plays_as"), self.change_level, value=level))
            rows += self.context.rows(SEAT_MENU, self) + self.own_rows()
            cursor = yield menu_of(text("seat", self.seat + 1, player.name), rows, cursor)
            if cursor == BACK or (yield from self.apply(rows[cursor])):
                return

    def others(self) -> "list[Player]":
        return [other for other in self.players if other is not self.player]

    def change_level(self) -> "Flow[bool]":
        self.player.level = (self.player.level + 1) % (HARD + 1)
        yield from ()  # it shows no screen
        return False

    def _rename(self) -> "Flow[bool]":
        text = self.context.text
        taken = [name_key(other.name) for other in self.others()]
        letters = Letters(text)
        while (yield letters) != BACK:
            name = letters.typed.strip()
            if name and name_key(name) not in taken:
                return (yield from self.give_name(name))
            yield self.context.page(text("name_title", name), text("bad_name"), "keys_next")
        return False

    def give_name(self, name: str) -> "Flow[bool]":
        self.player.name, self.named = name, True
        yield from self.context.run_entries(AFTER_NAMING, self)
        return True
