"""The rows of setting up that are not seats: the house rules, the length and the purse."""

from papessa.ui.rows import Row, menu_of
from papessa.ui.screens.number import Number
from papessa.ui.screens.screen import BACK
from popejoan.rules import (
    CLASSIC,
    DEALER_DRESSES,
    GAME_ONLY,
    LEAST_PURSE,
    LOWEST_LEAD,
    MOST_DEALS,
    MOST_PURSE,
    TRUMP_HONOURS,
    VICTORIAN,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.saves.seating import Seating
    from papessa.ui.context import Context, Flow
    from papessa.ui.text import Text

# The key of each house rule's words, and its flag.
_HOUSE_RULES = (
    ("dressing", DEALER_DRESSES),
    ("honours", TRUMP_HONOURS),
    ("winnings", GAME_ONLY),
    ("lead", LOWEST_LEAD),
)
_CIRCUIT = 0  # in place of a number of deals


def _preset_name(text: "Text", rules: int) -> str:
    classic, victorian, house = text.items("presets")
    return {CLASSIC: classic, VICTORIAN: victorian}.get(rules, house)


def option_rows(context: "Context", seating: "Seating") -> "list[Row]":
    text = context.text
    *_, rules, length, purse = text.items("setup_rows")
    return [
        Row(rules, _edit_rules, context, seating, value=_preset_name(text, seating.rules)),
        Row(length, _edit_length, context, seating, value=text("deals", seating.deals())),
        Row(purse, _edit_purse, context, seating, value=str(seating.purse())),
    ]


def _edit_rules(context: "Context", seating: "Seating") -> "Flow[None]":
    def change_to(rules: int) -> "Flow[bool]":
        seating.rules = rules
        return context.save_settings()

    text, cursor = context.text, 0
    while True:
        rules = seating.rules
        label, help = text.items("preset")
        next_preset = VICTORIAN if rules == CLASSIC else CLASSIC
        rows = [Row(label, change_to, next_preset, value=_preset_name(text, rules), help=help)]
        for key, flag in _HOUSE_RULES:
            label, off, on, off_help, on_help = text.items(key)
            value, help = (on, on_help) if rules & flag else (off, off_help)
            rows.append(Row(label, change_to, rules ^ flag, value=value, help=help))
        cursor = yield menu_of(text("rules_menu"), rows, cursor, "keys_edit")
        if cursor == BACK:
            return
        yield from rows[cursor].run()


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
