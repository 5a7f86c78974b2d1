"""The table may deal its own pack to share out the tray, and say who got each paying card."""

from papessa.saves.seating import TRAY_ONLY
from papessa.ui.screens.menu import Menu
from papessa.ui.screens.screen import BACK
from popejoan.tray import WON_BY_ONE_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.modes.tray_only.sitting import TraySitting
    from papessa.table.sitting import Sitting
    from papessa.ui.context import Flow


def has_real_cards_to_share(sitting: "Sitting") -> bool:
    return sitting.game.way == TRAY_ONLY and any(sitting.game.match.tray())


def offer_own_sharing_out(sitting: "TraySitting") -> "Flow[None]":
    """Back returns to the question before. Nothing is entered until the last is answered."""
    text = sitting.text
    title, by_handheld, by_table, handheld_help, table_help = text.items("who_shares")
    menu = Menu(title, (by_handheld, by_table), 0, (handheld_help, table_help), "keys_pick")
    while (yield from sitting.show(menu)):
        seats: list[int] = []
        while len(seats) < len(WON_BY_ONE_CARD):
            card = text.items("the_cards")[WON_BY_ONE_CARD[len(seats)]]
            seat = yield Menu(text("ask_dealt", card), sitting.game.seating.names())
            if seat != BACK:
                seats.append(seat)
            elif seats:
                seats.pop()
            else:
                break
        else:
            sitting.match().enter_sharing_out(bytes(seats))
            return
