"""The menu of house rules, which is made from the engine's tables of presets and settings."""

from papessa.ui.screens.menu import Menu
from papessa.ui.screens.screen import BACK
from popejoan.rules import CLASSIC, PRESETS, SETTINGS, VICTORIAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from papessa.saves.seating import Seating
    from papessa.ui.context import Context, Flow
    from papessa.ui.text import Text

    # A row's label, value and help, and the rules that choosing it leads to.
    RulesRow = tuple[str, str, str, int]


def preset_words(text: "Text", rules: int) -> "Sequence[str]":
    """The name of these rules, and their help. Rules that are no preset are "house" rules."""
    for name, preset in PRESETS[2:]:
        if rules == preset:
            return text.items("preset_" + name)
    classic, victorian, house = text.items("presets")
    return {CLASSIC: classic, VICTORIAN: victorian}.get(rules, house), text.items("preset")[1]


def _preset_row(text: "Text", rules: int) -> "RulesRow":
    name, help = preset_words(text, rules)
    presets = [preset for _, preset in PRESETS]
    following = presets.index(rules) + 1 if rules in presets else 0
    return text("preset"), name, help, presets[following % len(presets)]


def _setting_row(text: "Text", rules: int, flags: "Sequence[int]", key: str) -> "RulesRow":
    chosen = 0
    for index, flag in enumerate(flags):
        if rules & flag:
            chosen = index
    label, *words = text.items(key)  # the first two values, and then the help for each
    value, help = words[chosen::2] if chosen < 2 else text.items("%s_%d" % (key, chosen))
    return label, value, help, rules & ~sum(flags) | flags[(chosen + 1) % len(flags)]


def edit_rules(context: "Context", seating: "Seating") -> "Flow[None]":
    """Choosing a row steps it to its next value."""
    text, cursor = context.text, 0
    while True:
        rows = [_preset_row(text, seating.rules)]
        for _, _, flags, key in SETTINGS:
            rows.append(_setting_row(text, seating.rules, flags, key))
        labels, values, helps, next_rules = zip(*rows)
        cursor = yield Menu(text("rules_menu"), zip(labels, values), cursor, helps, "keys_edit")
        if cursor == BACK:
            return
        seating.rules = next_rules[cursor]
        yield from context.save_settings()
