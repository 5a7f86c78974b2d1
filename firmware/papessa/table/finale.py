"""The end of a match: the records, the sharing out and the podium."""

from papessa.table.announcements import prizes
from papessa.table.narration import purse_words
from papessa.table.saved_matches import count_match, remove_match
from papessa.table.screens.podium import Podium, PodiumRow
from papessa.ui.entries import AFTER_A_MATCH, FINALE_MENU
from papessa.ui.rows import Row, menu_of
from papessa.ui.screens.frame import page_mark
from papessa.ui.screens.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.table.sitting import Sitting
    from papessa.ui.context import Flow

_ON_THE_PODIUM = 3
_REMATCH = 0  # the first row of the last menu


def finale(sitting: "Sitting") -> "Flow[bool]":
    """Count the match, show how it ended, and return whether the table wants a rematch."""
    context, text, game = sitting.context, sitting.text, sitting.game
    saves, match = context.saves, game.match
    dropped = count_match(saves, game)
    yield from context.run_entries(AFTER_A_MATCH, sitting)
    remembered = saves.settings.seating_for(game.way)
    if not remembered or remembered.parts() != game.seating.parts():
        saves.settings.keep_seating(game.way, game.seating.copy())  # for Play again
        saves.save_settings()
    yield from context.tell_notices()
    if dropped:
        yield context.page(text("records"), text("dropped", ", ".join(dropped)), "keys_next")
    if match.shares:
        yield context.page(text("sharing"), text("share_page"), "keys_next")
        yield from prizes(sitting, match.shares)
    remove_match(saves, game)
    saves.game = None
    yield from context.flush()
    yield from _show_results(sitting)
    answers = [Row(text("rematch")), Row(text("to_title"))] + context.rows(FINALE_MENU, sitting)
    while True:
        choice = yield menu_of(text("once_more"), answers)
        if choice == BACK or not answers[choice].action:
            return choice == _REMATCH
        yield from answers[choice].run()


def _show_results(sitting: "Sitting") -> "Flow[None]":
    """Show the podium, and then a list of all the places if some did not fit on it."""
    text, game = sitting.text, sitting.game
    purses = game.match.purses()
    rows, winners = [], 0
    for place, seat in game.ranking():
        player, purse = game.players[seat], purse_words(text, purses[seat])
        rows.append(PodiumRow(place, player.name, purse, player.portrait))
        if place == 1:
            winners += 1
    # Nobody has a place if everyone who played has left. A large tie takes several podiums.
    shown = max(winners, min(len(rows), _ON_THE_PODIUM))
    podiums = (shown + _ON_THE_PODIUM - 1) // _ON_THE_PODIUM
    for number in range(podiums):
        title = text("podium_tied" if winners > 1 else "podium") + " " + page_mark(number, podiums)
        yield from sitting.show(Podium(title.strip(), rows[number:shown:podiums]))
    if len(rows) > _ON_THE_PODIUM:
        lines = ["%d %s\t%s" % (row.place, row.name, row.purse) for row in rows]
        yield sitting.context.page(text("results"), "\n".join(lines), "keys_next")
