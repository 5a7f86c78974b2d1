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
FINALE_MENU = 5  # the sitting, after the podium
RECORDS_MENU = 6  # the context
SEAT_MENU = 7  # the SeatMenu. It returns True to close that menu.
SETTINGS_MENU = 8  # the context

# Moments. Every entry's flow is run in turn.
AT_POWER_ON = 9  # the context. It also comes after an error.
AFTER_A_DEAL = 10  # the sitting
AT_THE_STANDINGS = 11  # the sitting, each time before they are shown
BEFORE_SHARING_OUT = 12  # the sitting
AFTER_A_MATCH = 13  # the sitting, before the match's file is removed. A restart may repeat it.
AFTER_NAMING = 14  # the SeatMenu
AFTER_CLEARING_RECORDS = 15  # the context

# Services. The action is not a flow.
SITTING = 16  # a class of Sitting, for the way of playing that the entry's key names
STORY = 17  # a function from the sitting to a line about its last deal, for under the standings
HINT = 18  # a function from the text and a seat's view to a card and the reason to lead it
RUN_STEP = 19  # a function to use in place of `show_step` (table/runs.py)
SETUP_ROW = 20  # a function from the context to a Row for the end of a new table's menu
MOMENT = 21  # a class to use in place of Moment (table/screens/moment.py)
HAND = 22  # a function from the context and a player to the class of screen for their hand
SEAT_LIMIT = 23  # a function that returns how many players a table may have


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


def service(entries: "Sequence[Entry]", place: int, subject: object, usual: "Any") -> "Any":
    """The action of the first entry that is offered for a service, or else the usual one."""
    for entry in offered(entries, place, subject):
        return entry.action
    return usual


def offered(entries: "Sequence[Entry]", place: int, subject: object) -> "list[Entry]":
    """The entries for a place whose conditions hold."""
    return [
        entry
        for entry in entries
        if entry.place == place and (not entry.condition or entry.condition(subject))
    ]
