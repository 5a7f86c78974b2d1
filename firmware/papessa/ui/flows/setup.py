"""Setup: the seats, their names, the house rules, the length and the purse."""

from papessa.state.seating import PERSON, Seating
from papessa.state.settings import ALONE, TOGETHER, TRAY_ONLY
from papessa.ui.screens.lists import Menu, Number
from papessa.ui.screens.screen import BACK
from popejoan.rules import CLASSIC, VICTORIAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.flows.context import Context, Flow
    from papessa.ui.text import Text

_MEDIUM = 2
_HOUSE_RULES = ["dressing", "honours", "winnings", "lead"]  # in the order of their flags


def _preset_name(text: "Text", rules: int) -> str:
    return text.items("presets")[0 if rules == CLASSIC else 1 if rules == VICTORIAN else 2]


def set_up(context: "Context", way: int) -> "Flow[bool]":
    """Edit the remembered table for this way of playing. Return whether to start."""
    text, settings = context.text, context.saves.settings
    table = settings.table_for(way)
    if not table:
        names = text.items("names")
        if way == ALONE:
            table = Seating([text("you")] + names[:3], [PERSON] + [_MEDIUM] * 3)
        else:
            rows = [text("players", seats) for seats in range(2, 25)]
            choice = yield Menu(text("how_many"), rows, 1)
            if choice == BACK:
                return False
            table = Seating(names[: choice + 2], [PERSON] * (choice + 2))
        settings.tables[min(way, TOGETHER)] = table
        yield from context.save("settings")
    cursor = 0
    while True:
        before = table.pack()
        cursor = yield Menu(text("setup"), _rows(text, table, way), cursor)
        if cursor <= 0:
            return cursor == 0
        below = cursor - len(table.names)
        if below <= 0:
            cursor = 1 + (yield from _edit_seat(context, table, cursor - 1, way))
        elif below == 1:
            cursor += _add_seat(text, table, _MEDIUM if way == ALONE else PERSON)
        else:
            yield from (_edit_rules, _edit_length, _edit_purse)[below - 2](text, table)
        if table.pack() != before:
            yield from context.save("settings")


def _rows(text: "Text", table: Seating, way: int) -> "list[tuple[str, str]]":
    levels = text.items("levels")
    start, add, full, rules, length, purse = text.items("setup_rows")
    rows = [(start, "")]
    for seat, name in enumerate(table.names):
        rows.append(("%d %s" % (seat + 1, name), levels[table.levels[seat] * (way != TRAY_ONLY)]))
    return rows + [
        (add, full if len(table.names) == 24 else ""),
        (rules, _preset_name(text, table.rules)),
        (length, text.items("deals", table.deals())[table.deals() > 1]),
        (purse, str(table.purse())),
    ]


def _add_seat(text: "Text", table: Seating, level: int) -> bool:
    if len(table.names) == 24:
        return False
    for name in text.items("names"):
        if name not in table.names:
            break
    table.names.append(name)
    table.levels.append(level)
    return True


def _edit_seat(context: "Context", table: Seating, seat: int, way: int) -> "Flow[int]":
    """Returns where the seat ends up."""
    text, names, levels = context.text, table.names, table.levels
    actions = ["rename", "plays_as", "move_up", "move_down", "remove"]
    if way == TRAY_ONLY:
        actions.remove("plays_as")
    if len(names) == 2:
        actions.remove("remove")
    cursor = 0
    while True:
        level = text.items("levels")[levels[seat]]
        rows = []
        for action in actions:
            rows.append((text(action), level if action == "plays_as" else ""))
        cursor = yield Menu(text("seat", seat + 1, names[seat]), rows, cursor)
        if cursor == BACK:
            return seat
        action = actions[cursor]
        if action == "rename":
            names[seat] = yield from _edit_name(context, names, seat)
        elif action == "plays_as":
            levels[seat] = (levels[seat] + 1) % 4
        elif action == "remove":
            del names[seat], levels[seat]
            return min(seat, len(names) - 1)
        else:
            target = (seat + (1 if action == "move_down" else -1)) % len(names)
            names.insert(target, names.pop(seat))
            levels.insert(target, levels.pop(seat))
            seat = target
        yield from context.save("settings")


def _edit_name(context: "Context", names: "list[str]", seat: int) -> "Flow[str]":
    """Letters are chosen by group. Going back keeps what was spelt, if it can be a name."""
    text, name = context.text, names[seat]
    cursor = 2
    while True:
        capital = not name or name[-1] in " -."
        groups = text.items("capitals" if capital else "letters") if len(name) < 8 else []
        rows = text.items("name_rows") + list(map(" ".join, groups))
        title = text("name_title", name + "_" if groups else name)
        cursor = yield Menu(title, rows, cursor if cursor < len(rows) else 0)
        if cursor <= 0:
            name = name.strip()
            if name and name not in names[:seat] + names[seat + 1 :]:
                return name
            if cursor == BACK:
                return names[seat]
            yield context.page(title, text("bad_name"), "keys_next")
        elif cursor == 1:
            name = name[:-1]
        elif cursor == 2:
            name, cursor = "", 3
        else:
            group = groups[cursor - 3]
            rows = [text("space") if letter == "_" else letter for letter in group]
            letter = yield Menu(title, rows)
            if letter != BACK:
                name += group[letter].replace("_", " ")


def _edit_rules(text: "Text", table: Seating) -> "Flow[None]":
    cursor = 0
    while True:
        label, explanation = text.items("preset")
        rows, helps = [(label, _preset_name(text, table.rules))], [explanation]
        for bit, name in enumerate(_HOUSE_RULES):
            entry = text.items(name)  # a label, two values, and a line on each
            rows.append((entry[0], entry[1 + (table.rules >> bit & 1)]))
            helps.append(entry[3 + (table.rules >> bit & 1)])
        cursor = yield Menu(text("rules_menu"), rows, cursor, helps, "keys_edit")
        if cursor == BACK:
            return
        if cursor:
            table.rules ^= 1 << cursor - 1
        else:
            table.rules = VICTORIAN if table.rules == CLASSIC else CLASSIC


def _edit_length(text: "Text", table: Seating) -> "Flow[None]":
    title, explanation = text.items("length")
    rows = text.items("lengths", len(table.names))
    deals = yield Menu(title, rows, min(table.chosen_deals, 2), text.items("length_helps"))
    if deals == 2:  # the rows before it are a circuit and one deal, which are stored as 0 and 1
        deals = yield Number(title, explanation, table.deals(), 1, 99)
    if deals != BACK:
        table.chosen_deals = deals


def _edit_purse(text: "Text", table: Seating) -> "Flow[None]":
    title, explanation = text.items("purse", table.usual_purse())
    purse = yield Number(title, explanation, table.purse(), 30, 9999)
    if purse != BACK:
        table.chosen_purse = 0 if purse == table.usual_purse() else purse
