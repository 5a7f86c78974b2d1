"""Between deals: players join, leave, change their names, or hand a seat to a bot."""

from papessa.saves.seating import ALONE, MEDIUM, PERSON
from papessa.table.players import newcomer
from papessa.table.seat_menu import SeatMenu, most_seats, seat_rows
from papessa.ui.rows import Row, menu_of
from papessa.ui.screens.menu import Menu
from papessa.ui.screens.screen import BACK
from popejoan.rules import FEWEST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.table.sitting import Sitting
    from papessa.ui.context import Flow


def has_another_deal(sitting: "Sitting") -> bool:
    return sitting.game.match.number < sitting.game.match.deals


def change_players(sitting: "Sitting") -> "Flow[bool]":
    text, game = sitting.text, sitting.game

    def edit(seat: int) -> "Flow[int]":
        yield from _MatchSeatMenu(sitting, seat).run()
        return seat

    def add() -> "Flow[int]":
        seats = len(game.players)
        if seats >= most_seats(sitting.context):
            return seats
        neighbour = yield Menu(text("sits_after"), game.seating.names(), seats - 1)
        if neighbour == BACK:
            return seats
        level = MEDIUM if game.way == ALONE else PERSON
        game.join(neighbour + 1, newcomer(sitting.context, game.players, level))
        yield from _save_table(sitting)
        return (yield from edit(neighbour + 1))

    cursor = 0
    while True:
        rows = seat_rows(sitting.context, game.players, game.way, edit, add)
        cursor = yield menu_of(text("change_players"), rows, cursor)
        if cursor == BACK:
            return True
        cursor = yield from rows[cursor].run()  # each returns the row for the cursor to rest on


def _save_table(sitting: "Sitting") -> "Flow[bool]":
    """The table is remembered too, so that Play again seats these players."""
    context, game = sitting.context, sitting.game
    yield from sitting.save()
    context.saves.settings.keep_seating(game.way, game.seating.copy())
    return (yield from context.save_settings())


class _MatchSeatMenu(SeatMenu):
    def __init__(self, sitting: "Sitting", seat: int) -> None:
        super().__init__(sitting.context, sitting.game.players, seat, sitting.game.way)
        self._sitting = sitting

    def own_rows(self) -> "list[Row]":
        leave = Row(self.context.text("leave_table"), self._leave)
        return [leave] if len(self.players) > FEWEST_SEATS else []

    def apply(self, row: Row) -> "Flow[bool]":
        game = self._sitting.game
        game.settle()
        closes: bool = yield from row.run()
        if self.player in self.players:
            game.follow_name(self.seat)
        yield from _save_table(self._sitting)
        return closes

    def _leave(self) -> "Flow[bool]":
        if (yield from self.context.confirm("really_leave", "", self.player.name)):
            self._sitting.game.leave(self.seat)
        return True
