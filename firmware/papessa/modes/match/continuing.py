"""The Continue menu: every saved match, and whatever else a mode can continue."""

from papessa.table.matches import describe, name_list, resume, sitting_class
from papessa.table.saved_matches import saved_matches
from papessa.ui.entries import CONTINUE_MENU
from papessa.ui.rows import Row, menu_of
from papessa.ui.screens.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.context import Context, Flow


def has_saved_match(context: "Context") -> bool:
    return bool(context.saves.match_files() or context.rows(CONTINUE_MENU, context))


def choose_saved_match(context: "Context") -> "Flow[bool]":
    flow = yield from _choose(context)
    yield from flow
    return True


def _choose(context: "Context") -> "Flow[Flow[None] | tuple[()]]":
    """Return the flow that continues the choice, so that the menu is freed before it runs."""
    text = context.text
    rows = _match_rows(context) + context.rows(CONTINUE_MENU, context)
    yield from context.tell_notices()
    if not rows and context.saves.match_files():
        yield context.page(text("continue"), text("mode_left_out"))
    choice = (yield menu_of(text("continue"), rows)) if rows else BACK
    return () if choice == BACK else rows[choice].run()


def _match_rows(context: "Context") -> "list[Row]":
    """A row names its way of playing, or its players if there are several matches of that way."""
    text, rows = context.text, []
    matches = saved_matches(context.saves)
    ways = [saved.way for saved in matches]
    for saved in matches:
        label, help = text.items("saved_rows")[saved.way], name_list(text, saved.names)
        value = text("saved_deal", saved.number, saved.deals)
        if ways.count(saved.way) > 1:
            label, value, help = help, "", describe(context, saved)
        if sitting_class(context, saved.way):
            rows.append(Row(label, resume, context, saved, value=value, help=help))
    return rows
