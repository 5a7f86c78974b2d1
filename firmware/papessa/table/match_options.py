"""The rows of setting up that are not seats: the house rules, the length and the purse."""

from papessa.table.rules_menu import edit_rules, preset_words
from papessa.ui.entries import SETUP_ROW, offered
from papessa.ui.rows import Row, menu_of
from papessa.ui.screens.number import Number
from papessa.ui.screens.screen import BACK
from popejoan.rules import LEAST_PURSE, MOST_DEALS, MOST_PURSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.saves.seating import Seating
    from papessa.ui.context import Context, Flow

_CIRCUIT = 0  # in place of a number of deals


def option_rows(context: "Context", seating: "Seating") -> "list[Row]":
    text = context.text
    *_, rules, length, purse = text.items("setup_rows")
    rows = [
        Row(rules, edit_rules, context, seating, value=preset_words(text, seating.rules)[0]),
        Row(length, _edit_length, context, seating, value=text("deals", seating.deals())),
        Row(purse, _edit_purse, context, seating, value=str(seating.purse())),
    ]
    for entry in offered(context.entries, SETUP_ROW, context):
        rows.append(entry.action(context))
    return rows


def _edit_length(context: "Context", seating: "Seating") -> "Flow[None]":
    title, explanation = context.text.items("length")

    def change_to(deals: int) -> "Flow[bool]":
        seating.chosen_deals = deals
        return context.save_settings()

    def enter_a_number() -> "Flow[None]":
        deals = yield Number(title, explanation, seating.deals(), 1, MOST_DEALS)
        if deals != BACK:
            yield from change_to(deals)

    circuit, one_deal, another = context.text.items("lengths", len(seating.players))
    rows = [Row(circuit, change_to, _CIRCUIT), Row(one_deal, change_to, 1)]
    rows.append(Row(another, enter_a_number))
    for row, help in zip(rows, context.text.items("length_helps")):
        row.help = help
    choice = yield menu_of(title, rows, seating.chosen_deals)
    if choice != BACK:
        yield from rows[choice].run()


def _edit_purse(context: "Context", seating: "Seating") -> "Flow[None]":
    title, explanation = context.text.items("purse", seating.usual_purse())
    purse = yield Number(title, explanation, seating.purse(), LEAST_PURSE, MOST_PURSE)
    if purse != BACK:
        seating.chosen_purse = 0 if purse == seating.usual_purse() else purse
        yield from context.save_settings()
