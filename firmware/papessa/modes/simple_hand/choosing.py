"""Who has a simple hand.

The choice is kept with a person's name, among the names that the handheld knows, so it holds at
every table and in every saved match. A seat that nobody has named keeps the choice itself.
"""

from papessa.modes.simple_hand.screen import SimpleHand
from papessa.saves.seating import PERSON, TRAY_ONLY
from papessa.table.players import stock_names
from papessa.table.screens.hand import Hand
from papessa.ui.screens.menu import Menu
from papessa.ui.screens.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.saves.seating import Player
    from papessa.table.seat_menu import SeatMenu
    from papessa.ui.context import Context, Flow

_SIMPLE = 1  # a flag of Player.preferences


def _is_unnamed(context: "Context", player: "Player") -> bool:
    return player.name in stock_names(context.text) or player.name == context.text("you")


def _has_simple_hand(context: "Context", player: "Player") -> int:
    """Look in both places, because a stock name in one language is a given name in another."""
    known = context.saves.settings.known_as(player.name) or player
    return (player.preferences | known.preferences) & _SIMPLE


def screen_for(context: "Context", player: "Player") -> "type[Hand]":
    return SimpleHand if _has_simple_hand(context, player) else Hand


def _holds_cards(menu: "SeatMenu") -> bool:
    return menu.player.level == PERSON and menu.way != TRAY_ONLY


def is_on(menu: "SeatMenu") -> int:
    return _holds_cards(menu) and _has_simple_hand(menu.context, menu.player)


def is_off(menu: "SeatMenu") -> bool:
    return _holds_cards(menu) and not is_on(menu)


def choose_hand(menu: "SeatMenu") -> "Flow[None]":
    context, player, settings = menu.context, menu.player, menu.context.saves.settings
    title, usual, simple, *helps = context.text.items("hand_choice", player.name)
    had = _has_simple_hand(context, player)
    if (yield Menu(title, (usual, simple), had, helps)) not in (had, BACK):
        if had:
            player.preferences &= ~_SIMPLE
            (settings.known_as(player.name) or player).preferences &= ~_SIMPLE
        else:
            keeper = player if _is_unnamed(context, player) else settings.remember(player)
            keeper.preferences |= _SIMPLE
        yield from context.save_settings()


def keep_with_name(menu: "SeatMenu") -> "Flow[None]":
    """What was chosen for a seat passes to its first name, unless that name is already known."""
    context, player, settings = menu.context, menu.player, menu.context.saves.settings
    if player.preferences and not _is_unnamed(context, player):
        if not settings.known_as(player.name):
            settings.remember(player).preferences = player.preferences
        player.preferences = 0
        yield from context.save_settings()
