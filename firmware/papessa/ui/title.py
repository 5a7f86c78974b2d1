"""From power-on to the title screen, which offers the rows that the modes give it."""

from papessa.ui.entries import AT_POWER_ON, TITLE_MENU
from papessa.ui.screens.check import Check
from papessa.ui.screens.menu import Title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.context import Context, Flow


def power_on(context: "Context", reason: str) -> "Flow[None]":
    """The whole life of the handheld. The reason is "check", "error", or "" for a usual start."""
    text = context.text
    yield from context.run_entries(AT_POWER_ON, context)
    if reason == "check":
        yield Check(text)
    elif reason == "error":
        yield context.page(text("error"), text("error_page"), "keys_next")
    yield from context.tell_notices()
    if not context.saves.settings.language:
        yield from context.choose_language((yield Title(text.language_names, 0)))
    cursor = 0
    while True:
        rows = context.rows(TITLE_MENU, context)  # a mode may find here that its file is damaged
        yield from context.flush()
        cursor = yield Title([row.label for row in rows], min(cursor, len(rows) - 1))
        if (yield from rows[cursor].run()):
            cursor = 0
