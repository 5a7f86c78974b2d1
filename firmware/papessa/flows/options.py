"""Settings and Records."""

from papessa.screens.check import Check
from papessa.screens.lists import Menu
from papessa.screens.screen import BACK
from papessa.settings import OPTIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.flows.context import Context, Flow


def _use_language(context: "Context", index: int) -> None:
    languages = context.text.languages
    context.saves.settings.language = languages[index % len(languages)][0]
    context.text.use(context.saves.settings.language)


def choose_language(context: "Context") -> "Flow[None]":
    menu = Menu("", [(name, "") for _, name in context.text.languages], hints="keys_title")
    while (yield menu) == BACK:
        pass
    _use_language(context, menu.cursor)
    yield from context.save("settings")


def edit_settings(context: "Context") -> "Flow[None]":
    text, options = context.text, context.options
    cursor = 0
    while True:
        # Each entry is a label, a line of help, then the words for its values.
        entries = [text.items("language")]
        rows = [(entries[0][0], text.languages[text.language][1])]
        for name, _, _ in OPTIONS:
            entries.append(text.items(name))
            rows.append((entries[-1][0], entries[-1][2 + options[name]]))
        rows.append((text("check"), ""))
        helps = [entry[1] for entry in entries] + [text("check_help")]
        cursor = yield Menu(text("settings"), rows, cursor, helps, "keys_change")
        if cursor == BACK:
            return
        if cursor > len(OPTIONS):
            yield Check(text)
            continue
        if cursor:
            name, values, _ = OPTIONS[cursor - 1]
            options[name] = (options[name] + 1) % values
        else:
            _use_language(context, text.language + 1)
        yield from context.save("settings")


def show_records(context: "Context") -> "Flow[None]":
    text, records = context.text, context.saves.records
    cursor = 0
    while records.rows:
        people = sorted(records.rows, key=lambda row: (-row[1][1], row[0]))
        rows = [(name, text("won_of", figures[1], figures[0])) for name, figures in people]
        cursor = yield Menu(text("records"), rows + [(text("clear"), "")], cursor)
        if cursor == BACK:
            return
        if cursor < len(people):
            name, figures = people[cursor]
            yield context.page(name, text("record", *figures))
        elif (yield from context.confirm("clear_records")):
            records.rows = []
            yield from context.save("records")
    yield context.page(text("records"), text("no_records"))
