"""How a mode joins the game: it is a tuple of entries, each for one of the places below."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

# Each comment says what an entry's action is given. That is the Context (ui/context.py), or else
# something that has it as `.context`: a Sitting, which is a match being played (table/sitting.py),
# or a SeatMenu (table/seat_menu.py).

# Menus. An entry is a row, and its action is a flow.
TITLE_MENU = 0  # the context. It returns True if the title's rows may have changed.
CONTINUE_MENU = 1  # the context
LEARN_MENU = 2  # the context
PAUSE_MENU = 3  # the sitting
STANDINGS_MENU = 4  # the sitting
SEAT_MENU = 5  # the SeatMenu. It returns True to close that menu.
SETTINGS_MENU = 6  # the context

# Moments. Every entry's flow is run in turn.
AT_POWER_ON = 7  # the context. It also comes after an error.
AFTER_A_DEAL = 8  # the sitting
AFTER_NAMING = 9  # the SeatMenu
AFTER_CLEARING_RECORDS = 10  # the context

# Services. The action is not a flow.
SITTING = 11  # a class of Sitting, for the way of playing that the entry's key names
HINT = 12  # a function from the text and a seat's view to a card and the reason to lead it


class Entry:
    """`key` names the words of a row. The condition is given the same argument as the action."""

    def __init__(
        self,
        place: int,
        key: str,
        action: "Callable[..., Any]",
        condition: "Callable[..., object] | None" = None,
    ) -> None:
        self.place = place
        self.key = key
        self.action = action
        self.condition = condition


def offered(entries: "Sequence[Entry]", place: int, subject: object) -> "list[Entry]":
    """The entries for a place whose conditions hold."""
    return [
        entry
        for entry in entries
        if entry.place == place and (not entry.condition or entry.condition(subject))
    ]
