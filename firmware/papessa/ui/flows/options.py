"""Settings and Records."""

from papessa.state.settings import OPTIONS, VALUE_COUNTS
from papessa.ui.screens.check import Check
from papessa.ui.screens.lists import Menu
from papessa.ui.screens.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.flows.context import Context, Flow


def _use_language(context: "Context", index: int) -> None:
    codes = context.text.language_codes
    context.saves.settings.language = codes[index % len(codes)]
    context.text.use(context.saves.settings.language)


def choose_language(context: "Context") -> "Flow[None]":
    _use_language(context, (yield Menu("", context.text.language_names, 0, None, "keys_title")))
    yield from context.save("settings")


def edit_settings(context: "Context") -> "Flow[None]":
    text, options = context.text, context.options
    cursor = 0
    while True:
        # Each entry is a label, a line of help, then the words for its values.
        entry = text.items("language")
        rows, helps = [(entry[0], text.language_names[text.language])], [entry[1]]
        for name in OPTIONS:
            entry = text.items(name)
            rows.append((entry[0], entry[2 + options[name]]))
            helps.append(entry[1])
        rows.append((text("check"), ""))
        helps.append(text("check_help"))
        cursor = yield Menu(text("settings"), rows, cursor, helps, "keys_edit")
        if cursor == BACK:
            return
        if cursor > len(OPTIONS):
            yield Check(text)
            continue
        if cursor:
            name = OPTIONS[cursor - 1]
            options[name] = (options[name] + 1) % VALUE_COUNTS[cursor - 1]
        else:
            _use_language(context, text.language + 1)
        yield from context.save("settings")


def show_records(context: "Context") -> "Flow[None]":
    text, records = context.text, context.saves.records
    cursor = 0
    while records.rows:
        people = sorted(records.rows, key=lambda row: (-row[1][1], row[0]))
        rows = []
        for name, figures in people:
            rows.append((name, text("won_of", figures[1], figures[0])))
        cursor = yield Menu(text("records"), rows + [text("clear")], cursor)
        if cursor == BACK:
            return
        if cursor < len(people):
            name, figures = people[cursor]
            yield context.page(name, text("record", *figures))
        elif (yield from context.confirm("clear_all")):
            records.rows = []
            yield from context.save("records")
    yield context.page(text("records"), text("no_records"))
