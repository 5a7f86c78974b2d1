"""Names that the handheld knows, and the portrait that stays with each at any table."""

from papessa.modes.players.portrait_grid import PortraitGrid
from papessa.saves.names import name_key
from papessa.saves.seating import ANIMALS, PERSON
from papessa.table.players import stock_names
from papessa.ui.screens.menu import Menu
from papessa.ui.screens.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.saves.seating import Player
    from papessa.table.seat_menu import SeatMenu
    from papessa.ui.context import Flow

_NAMES_FROM_RECORDS = 24  # those who played most recently


def absent_names(menu: "SeatMenu") -> "list[str]":
    """The names that the handheld knows, and that are not at this table."""
    saves, text = menu.context.saves, menu.context.text
    names: list[str] = []
    for record in saves.records.totals():
        names = names[1 - _NAMES_FROM_RECORDS :] + [record.name]
    for seating in saves.settings.seatings.values():
        names += [player.name for player in seating.players if player.level == PERSON]
    names += [person.name for person in saves.settings.known]
    spellings = {name_key(name): name for name in names}
    for name in [player.name for player in menu.players] + stock_names(text) + [text("you")]:
        spellings.pop(name_key(name), None)
    return sorted(spellings.values())


def pick_known_name(menu: "SeatMenu") -> "Flow[bool]":
    names = absent_names(menu)
    choice = yield Menu(menu.context.text("known_names"), names)
    return choice != BACK and (yield from menu.give_name(names[choice]))


def portrait_for_name(menu: "SeatMenu") -> "Flow[None]":
    """Give a known name its earlier portrait if that is on offer, or else ask for one."""
    known = menu.context.saves.settings.known_as(menu.player.name)
    if known and known.portrait in _portraits_on_offer(menu):
        yield from _take_portrait(menu, known.portrait)
    else:
        yield from pick_portrait(menu)


def _has_animal_name(menu: "SeatMenu", player: "Player") -> bool:
    animals = menu.context.text.items("names")
    return player.portrait < ANIMALS and player.name == animals[player.portrait]


def _follows_portrait(menu: "SeatMenu", player: "Player") -> bool:
    """Before a match, a seat that nobody has named is called after whichever animal it shows."""
    return not menu.keeps_names and _has_animal_name(menu, player)


def _portraits_on_offer(menu: "SeatMenu") -> "list[int]":
    """A portrait can be taken from a seat that nobody has named, but not from a named player."""
    kept = [other.portrait for other in menu.others() if not _follows_portrait(menu, other)]
    return [animal for animal in range(ANIMALS) if animal not in kept]


def pick_portrait(menu: "SeatMenu") -> "Flow[None]":
    offered, player = _portraits_on_offer(menu), menu.player
    title = menu.context.text("pick_portrait", player.name)
    first = offered.index(player.portrait) if player.portrait in offered else 0
    choice = yield PortraitGrid(title, offered, first)
    yield from _take_portrait(menu, offered[first if choice == BACK else choice])


def _take_portrait(menu: "SeatMenu", portrait: int) -> "Flow[None]":
    """Swap portraits with any seat that has this one, and rename the seats without names."""
    context, player = menu.context, menu.player
    is_named = not _has_animal_name(menu, player)
    unnamed = [each for each in menu.players if _follows_portrait(menu, each)]
    own_names = [name_key(each.name) for each in menu.players if each not in unnamed]
    for other in menu.players:
        if other.portrait == portrait:
            other.portrait = player.portrait
    player.portrait = portrait
    animals = context.text.items("names")
    for each in unnamed:
        if each.portrait < ANIMALS and name_key(animals[each.portrait]) not in own_names:
            each.name = animals[each.portrait]
    if is_named:
        context.saves.settings.remember(player)
        yield from context.save_settings()
