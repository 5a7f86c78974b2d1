"""The Settings menu: the language, the options and the hardware check."""

from papessa.saves.settings import OPTIONS
from papessa.ui.entries import PAUSE_MENU, SETTINGS_MENU, TITLE_MENU, Entry
from papessa.ui.rows import Row, menu_of
from papessa.ui.screens.check import Check
from papessa.ui.screens.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.context import Context, Flow


def _edit_settings(context: "Context") -> "Flow[None]":
    cursor = 0
    while True:
        rows = _rows(context)
        cursor = yield menu_of(context.text("settings"), rows, cursor, "keys_edit")
        if cursor == BACK:
            return
        yield from rows[cursor].run()


def _rows(context: "Context") -> "list[Row]":
    text = context.text
    label, help = text.items("language")
    language = text.language_names[text.language]
    next_language = (text.language + 1) % len(text.language_names)
    rows = [Row(label, context.choose_language, next_language, value=language, help=help)]
    for name, count, _ in OPTIONS:
        label, help, *values = text.items(name)
        value = values[context.options[name]]
        rows.append(Row(label, _next_value, context, name, count, value=value, help=help))
    rows += context.rows(SETTINGS_MENU, context)
    return rows + [Row(text("check"), _check_hardware, context, help=text("check_help"))]


def _next_value(context: "Context", option: str, count: int) -> "Flow[bool]":
    context.options[option] = (context.options[option] + 1) % count
    return context.save_settings()


def _check_hardware(context: "Context") -> "Flow[None]":
    yield Check(context.text)


SETTINGS = (
    Entry(TITLE_MENU, "settings", _edit_settings),
    Entry(PAUSE_MENU, "settings", lambda sitting: _edit_settings(sitting.context)),
)
