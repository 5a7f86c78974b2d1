"""Who sits in a seat: a name, a portrait, and whether a bot plays it.

A seat starts as an animal, named after its portrait. A person's own name keeps the portrait that
they pick, at any table.
"""

from papessa.looks.grids import draw_portraits
from papessa.state.seating import ANIMALS, HARD, NO_PORTRAIT, PERSON, TRAY_ONLY, Player
from papessa.ui.screens.letters import Letters
from papessa.ui.screens.lists import Choice, Menu
from papessa.ui.screens.screen import BACK
from popejoan.rules import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from papessa.ui.flows.context import Context, Flow
    from papessa.ui.text import Text


def _free_animal(text: "Text", players: "list[Player]") -> int:
    """The first whose name nobody here has, and if possible whose portrait nobody has."""
    names = [player.name for player in players]
    portraits = [player.portrait for player in players]
    animals = text.items("names")
    return min(range(ANIMALS), key=lambda at: (animals[at] in names, at in portraits, at))


def newcomer(context: "Context", players: "list[Player]", level: int) -> Player:
    animal = _free_animal(context.text, players)
    player = Player(context.text.items("names")[animal], level)
    give_portraits(context, players + [player])
    return player


def give_portraits(context: "Context", players: "list[Player]") -> None:
    """Those who have none get their name's own if it is free, or else the last that is."""
    animals = context.text.items("names")
    own = {name: animal for animal, name in enumerate(animals[:ANIMALS])}
    own.update(dict(context.saves.settings.known))
    taken = [player.portrait for player in players]
    free = [animal for animal in range(ANIMALS) if animal not in taken]
    for player in sorted(players, key=lambda player: player.name not in own):
        if player.portrait == NO_PORTRAIT:
            player.portrait = own[player.name] if own.get(player.name) in free else free[-1]
            free.remove(player.portrait)


def seat_rows(text: "Text", players: "list[Player]", way: int) -> "list[tuple[str, str]]":
    """A row for each seat, then one that adds a seat."""
    levels = text.items("levels")
    rows = []
    for seat, player in enumerate(players):
        level = PERSON if way == TRAY_ONLY else player.level
        rows.append(("%d %s" % (seat + 1, player.name), levels[level]))
    _, add, full, *_ = text.items("setup_rows")
    return rows + [(add, full if len(players) == MOST_SEATS else "")]


def edit_seat(
    context: "Context",
    players: "list[Player]",
    seat: int,
    way: int,
    more_actions: "list[str]",
    save: "Callable[[], Flow[bool]]",
    cursor_on: str = "rename",
) -> "Flow[str]":
    """Return "named" once the seat has a new name, one of `more_actions`, or "" for going back."""
    text, player = context.text, players[seat]
    actions = ["rename"]
    if _absent_names(context, players):
        actions.append("known_names")
    if way != TRAY_ONLY:
        actions.append("plays_as")
    actions += ["portrait"] + more_actions
    cursor = actions.index(cursor_on)
    while True:
        level = text.items("levels")[player.level]
        rows = [(text(action), level if action == "plays_as" else "") for action in actions]
        cursor = yield Menu(text("seat", seat + 1, player.name), rows, cursor)
        if cursor == BACK:
            return ""
        action = actions[cursor]
        if action in more_actions:
            return action
        if action == "plays_as":
            player.level = PERSON if player.level == HARD else player.level + 1
        elif action == "portrait":
            yield from _pick_portrait(context, players, player)
        else:
            ask = _spell_name if action == "rename" else _pick_known_name
            name = yield from ask(context, players, player)
            if name:
                yield from _take_name(context, players, player, name)
                yield from save()
                return "named"
        yield from save()


def _absent_names(context: "Context", players: "list[Player]") -> "list[str]":
    """Those that the handheld knows, and that are not at this table."""
    saves = context.saves
    names = {name for name, _ in saves.settings.known}
    names.update([record.name for record in saves.records.rows])
    for seating in saves.settings.seatings.values():
        names.update([player.name for player in seating.players if player.level == PERSON])
    names.difference_update([player.name for player in players])
    names.difference_update(context.text.items("names") + [context.text("you")])
    return sorted(names)


def _pick_known_name(context: "Context", players: "list[Player]", _: Player) -> "Flow[str]":
    names = _absent_names(context, players)
    choice = yield Menu(context.text("known_names"), names)
    return "" if choice == BACK else names[choice]


def _spell_name(context: "Context", players: "list[Player]", player: Player) -> "Flow[str]":
    text = context.text
    others = [other.name for other in players if other is not player]
    letters = Letters(text)
    while (yield letters) != BACK:
        name = letters.typed.strip()
        if name and name not in others:
            return name
        yield context.page(text("name_title", name), text("bad_name"), "keys_next")
    return ""


def _take_name(
    context: "Context", players: "list[Player]", player: Player, name: str
) -> "Flow[None]":
    player.name = name
    portrait = dict(context.saves.settings.known).get(name)
    if portrait in _portraits_on_offer(context, players, player):
        yield from _take_portrait(context, players, player, portrait)
    else:
        yield from _pick_portrait(context, players, player)


def _is_animal(text: "Text", player: Player) -> bool:
    """Whether a seat still goes by its portrait's name."""
    return player.portrait < ANIMALS and player.name == text.items("names")[player.portrait]


def _portraits_on_offer(
    context: "Context", players: "list[Player]", player: Player
) -> "list[int]":
    """An animal's can be had, since it can be another animal. A person's cannot."""
    kept = [
        other.portrait
        for other in players
        if other is not player and not _is_animal(context.text, other)
    ]
    return [animal for animal in range(ANIMALS) if animal not in kept]


def _pick_portrait(context: "Context", players: "list[Player]", player: Player) -> "Flow[None]":
    offered = _portraits_on_offer(context, players, player)
    title = context.text("pick_portrait", player.name)
    first = offered.index(player.portrait) if player.portrait in offered else 0
    choice = yield Choice(
        offered, lambda look, at, hints: draw_portraits(look, title, offered, at, hints), first
    )
    yield from _take_portrait(
        context, players, player, offered[first if choice == BACK else choice]
    )


def _take_portrait(
    context: "Context", players: "list[Player]", player: Player, portrait: int
) -> "Flow[None]":
    text = context.text
    animals = [other for other in players if _is_animal(text, other)]
    own_names = [other.name for other in players if other not in animals]
    for other in players:
        if other.portrait == portrait:
            other.portrait = player.portrait
    player.portrait = portrait
    for other in animals:
        if other.portrait < ANIMALS and text.items("names")[other.portrait] not in own_names:
            other.name = text.items("names")[other.portrait]
    if player not in animals:
        context.saves.settings.remember(player)
        yield from context.save_settings()
