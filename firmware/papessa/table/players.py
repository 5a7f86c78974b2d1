"""Who sits in a seat: a name, a portrait, and whether a bot plays it.

A new seat is an animal or, for a bot, one of the rivals. Each is named after its portrait.
"""

from papessa.saves.names import name_key
from papessa.saves.seating import (
    ANIMALS,
    EASY,
    NO_PORTRAIT,
    PERSON,
    RIVALS_OF_A_LEVEL,
    Player,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.context import Context
    from papessa.ui.text import Text


def stock_names(text: "Text") -> "list[str]":
    """One for each portrait: the animals, then the rivals from easy to hard."""
    return text.items("names")[:ANIMALS] + text.items("rivals")


def newcomer(
    context: "Context", players: "list[Player]", level: int, animal: int = NO_PORTRAIT
) -> Player:
    """Make a player whose name and portrait nobody at the table has.

    A bot is a rival of its level, if one is free. Anyone else is `animal`, or another animal.
    """
    stock = stock_names(context.text)
    names = [name_key(player.name) for player in players]
    taken = [player.portrait for player in players]
    choices = ([animal] if animal < ANIMALS else []) + list(range(ANIMALS))
    if level != PERSON:
        first = ANIMALS + (level - EASY) * RIVALS_OF_A_LEVEL
        choices = list(range(first, first + RIVALS_OF_A_LEVEL)) + choices
    choices = [portrait for portrait in choices if name_key(stock[portrait]) not in names]
    portrait = ([portrait for portrait in choices if portrait not in taken] or choices)[0]
    player = Player(stock[portrait], level, NO_PORTRAIT if portrait in taken else portrait)
    give_portraits(context, players + [player])
    return player


def give_portraits(context: "Context", players: "list[Player]") -> None:
    """Give each player who has no portrait the one that goes with their name, or any free one."""
    taken = [player.portrait for player in players]
    if NO_PORTRAIT not in taken:
        return
    own = dict(zip(context.text.items("names"), range(ANIMALS)))
    own.update([(person.name, person.portrait) for person in context.saves.settings.known])
    free = [animal for animal in range(ANIMALS) if animal not in taken]
    # Known names choose first. The seat is in the key because MicroPython's sort is not stable.
    for player in sorted(players, key=lambda each: (each.name not in own, players.index(each))):
        if player.portrait == NO_PORTRAIT:
            player.portrait = own[player.name] if own.get(player.name) in free else free[-1]
            free.remove(player.portrait)
