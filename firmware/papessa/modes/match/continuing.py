"""The Continue menu: every saved match, and whatever else a mode can continue."""

from papessa.table.matches import describe, resume, sitting_class
from papessa.table.saved_matches import saved_matches
from papessa.ui.entries import CONTINUE_MENU
from papessa.ui.rows import Row, menu_of
from papessa.ui.screens.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.context import Context, Flow
    from papessa.ui.text import Text

_NAMES_ROOM = 18  # letters, which any two names fit


def has_saved_match(context: "Context") -> bool:
    return bool(context.saves.match_files() or context.rows(CONTINUE_MENU, context))


def choose_saved_match(context: "Context") -> "Flow[bool]":
    flow = yield from _choose(context)
    yield from flow
    return True


def _choose(context: "Context") -> "Flow[Flow[None] | tuple[()]]":
    """Return the flow that continues what was chosen. The menu is not kept while that runs."""
    text = context.text
    rows = [
        Row(_whose(text, saved.names), resume, context, saved, help=describe(context, saved))
        for saved in saved_matches(context.saves)
        if sitting_class(context, saved.way)
    ]
    rows += context.rows(CONTINUE_MENU, context)
    yield from context.tell_notices()
    if not rows and context.saves.match_files():
        yield context.page(text("continue"), text("mode_left_out"))
    choice = (yield menu_of(text("continue"), rows)) if rows else BACK
    return () if choice == BACK else rows[choice].run()


def _whose(text: "Text", names: "list[str]") -> str:
    everyone = ", ".join(names)
    if len(everyone) <= _NAMES_ROOM:
        return everyone
    return text("and_others", names[0], len(names) - 1)
