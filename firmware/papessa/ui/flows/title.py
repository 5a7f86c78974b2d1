"""From power-on to the title screen, and from there into every match."""

from papessa.state.game import Game
from papessa.state.settings import ALONE, TRAY_ONLY
from papessa.ui.flows.cards import CardSitting
from papessa.ui.flows.learn import learn
from papessa.ui.flows.options import choose_language, edit_settings, show_records
from papessa.ui.flows.setup import set_up
from papessa.ui.flows.tray_only import TraySitting
from papessa.ui.screens.check import Check
from papessa.ui.screens.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.state.seating import Seating
    from papessa.ui.flows.context import Context, Flow


def power_on(context: "Context", reason: str) -> "Flow[None]":
    """The whole life of the handheld. The reason is "check", "error" or nothing special."""
    text = context.text
    if reason == "check":
        yield Check(text)
    elif reason == "error":
        yield context.page(text("error"), text("error_page"), "keys_next")
    yield from context.tell_notices()
    if not context.saves.settings.language:
        yield from choose_language(context)
        if not context.saves.game:
            yield from _new_game(context, ["alone", "together", "learn", "more"])
    while True:
        yield from _title(context)


def _title(context: "Context") -> "Flow[None]":
    """Returns once a match has been played, which changes what the title offers."""
    saves, settings = context.saves, context.saves.settings
    entries = ["continue"] if saves.game else []
    if settings.table_for(settings.last_played):
        entries.append("again")
    entries += ["new_game", "tray_only", "learn", "records", "settings"]
    cursor = 0
    played = False
    while not played:
        cursor = yield context.menu("", entries, cursor, "keys_title")
        entry = entries[cursor]
        if entry == "continue":
            played = yield from _play(context)
        elif entry == "again":
            played = yield from _start(context, settings.last_played)
        elif entry == "new_game":
            played = yield from _new_game(context, ["alone", "together"])
        elif entry == "tray_only":
            played = (yield from set_up(context, TRAY_ONLY)) and (
                yield from _start(context, TRAY_ONLY)
            )
        else:
            flows = {"learn": learn, "records": show_records, "settings": edit_settings}
            yield from flows[entry](context)


def _new_game(context: "Context", entries: "list[str]") -> "Flow[bool]":
    way = ALONE
    while True:
        way = yield context.menu("", entries, way)
        if way == BACK or entries[way] == "more":
            return False
        if entries[way] == "learn":
            yield from learn(context)
            way = ALONE
        elif (yield from set_up(context, way)):
            return (yield from _start(context, way))


def _start(context: "Context", way: int) -> "Flow[bool]":
    saves = context.saves
    if saves.game and not (yield from context.confirm("overwrite")):
        return False
    if saves.settings.last_played != way:
        saves.settings.last_played = way
        yield from context.save("settings")
    return (yield from _play(context, saves.settings.table_for(way), way == TRAY_ONLY))


def _play(
    context: "Context", table: "Seating | None" = None, tray_only: bool = False
) -> "Flow[bool]":
    """Play a new match at this table, or else the saved one; then any rematches."""
    saves = context.saves
    while True:
        if table:
            saves.game = Game(table, tray_only, saves.records.next_serial(), context.match_seed())
            yield from context.save("game")
        if not saves.game:
            return True
        table, tray_only = saves.game.table, saves.game.tray_only
        if not (
            yield from (TraySitting if tray_only else CardSitting)(context, saves.game).play()
        ):
            return True
