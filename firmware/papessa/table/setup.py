"""The menus in which the seats and the options of a new match are chosen."""

from papessa.saves.seating import ALONE, ANIMALS, MEDIUM, PERSON, Player, Seating
from papessa.table.match_options import option_rows
from papessa.table.players import give_portraits, newcomer, stock_names
from papessa.table.seat_menu import SeatMenu, most_seats, seat_rows
from papessa.ui.rows import Row, menu_of
from papessa.ui.screens.menu import Menu
from papessa.ui.screens.screen import BACK
from popejoan.rules import FEWEST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.context import Context, Flow

_FIRST_SEAT_ROW = 1  # the row that starts the match is above the seats


def set_up(context: "Context", way: int) -> "Flow[bool]":
    """Edit the remembered table for this way of playing. Return whether to start."""
    seating = context.saves.settings.seating_for(way) or (yield from _first_table(context, way))
    if not seating:
        return False
    give_portraits(context, seating.players)
    return (yield from _SetupMenu(context, seating, way).run())


def _first_table(context: "Context", way: int) -> "Flow[Seating | None]":
    text = context.text
    if way == ALONE:
        seated, levels = [Player(text("you"))], [MEDIUM] * 3
    else:
        sizes = range(FEWEST_SEATS, most_seats(context) + 1)
        choice = yield Menu(text("how_many"), [text("players", size) for size in sizes], 1)
        if choice == BACK:
            return None
        seated, levels = [], [PERSON] * sizes[choice]
    for level in levels:
        seated.append(newcomer(context, seated, level))
    seating = Seating(seated)
    context.saves.settings.keep_seating(way, seating)
    yield from context.save_settings()
    return seating


class _SetupMenu:
    def __init__(self, context: "Context", seating: Seating, way: int) -> None:
        self._context = context
        self._seating = seating
        self._way = way
        self._cursor = 0

    def run(self) -> "Flow[bool]":
        context, text, players = self._context, self._context.text, self._seating.players
        while True:
            start = Row(text("setup_rows"))
            rows = [start]
            rows += seat_rows(context, players, self._way, self._edit_seat, self._add_seat)
            rows += option_rows(context, self._seating)
            self._cursor = yield menu_of(text("setup"), rows, self._cursor)
            if self._cursor == BACK or rows[self._cursor] is start:
                return self._cursor != BACK
            yield from rows[self._cursor].run()

    def _add_seat(self) -> "Flow[None]":
        players, level = self._seating.players, MEDIUM if self._way == ALONE else PERSON
        if len(players) < most_seats(self._context):
            players.append(newcomer(self._context, players, level))
            self._cursor += 1
            yield from self._context.save_settings()

    def _edit_seat(self, seat: int) -> "Flow[None]":
        players = self._seating.players
        menu = _SetupSeatMenu(self._context, players, seat, self._way)
        yield from menu.run()
        self._cursor = _FIRST_SEAT_ROW + min(menu.seat, len(players) - 1)
        if menu.named:  # a table is usually named one seat after another, and then started
            self._cursor = (self._cursor + 1) % (_FIRST_SEAT_ROW + len(players))


class _SetupSeatMenu(SeatMenu):
    keeps_names = False

    def own_rows(self) -> "list[Row]":
        text = self.context.text
        rows = [Row(text("move_up"), self._move, -1), Row(text("move_down"), self._move, 1)]
        if len(self.players) > FEWEST_SEATS:
            rows.append(Row(text("remove"), self._remove))
        return rows

    def apply(self, row: Row) -> "Flow[bool]":
        closes: bool = yield from row.run()
        yield from self.context.save_settings()
        return closes

    def change_level(self) -> "Flow[bool]":
        """An unnamed seat takes a rival's name while it is a bot, and its animal's afterwards."""
        player = self.player
        unnamed = player.name == stock_names(self.context.text)[player.portrait]
        if unnamed and player.level == PERSON and player.portrait < ANIMALS:
            player.animal = player.portrait
        yield from super().change_level()
        if unnamed:
            fresh = newcomer(self.context, self.others(), player.level, player.animal)
            player.name, player.portrait = fresh.name, fresh.portrait
        return False

    def _move(self, step: int) -> "Flow[bool]":
        self.players.remove(self.player)
        self.seat = (self.seat + step) % (len(self.players) + 1)
        self.players.insert(self.seat, self.player)
        yield from ()  # it shows no screen
        return False

    def _remove(self) -> "Flow[bool]":
        self.players.remove(self.player)
        yield from ()  # it shows no screen
        return True
