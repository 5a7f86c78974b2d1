"""Shows a match's score sheet, a deal to a page, and the list of past matches."""

import struct

from papessa.modes.history.scores import RESULT, outline, scores_from
from papessa.saves.files import HISTORY_FILE, SHEETS_FILE
from papessa.saves.seating import TRAY_ONLY
from papessa.table.matches import name_list
from papessa.table.narration import purse_words, signed
from papessa.ui.screens.menu import Menu
from papessa.ui.screens.pages import Pages
from papessa.ui.screens.screen import BACK
from popejoan.tally import CORRECTION_LAYOUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from papessa.modes.history.scores import Score
    from papessa.table.sitting import Sitting
    from papessa.ui.context import Context, Flow
    from papessa.ui.screens.pages import Section
    from papessa.ui.text import Text

_CORRECTION_SIZE = struct.calcsize(CORRECTION_LAYOUT)


def keeps_history(sitting: "Sitting") -> bool:
    """A CircuitPython board keeps no history, since its few kilobytes are all for saves."""
    return sitting.context.saves.store.roomy


def has_past_matches(context: "Context") -> bool:
    return HISTORY_FILE in context.saves.names()


def show_score_sheet(sitting: "Sitting") -> "Flow[None]":
    """The sheet of the match in play, or of the match that has just finished."""
    context, game = sitting.context, sitting.game
    scores = outline(context.saves, SHEETS_FILE if game.match.shares is None else HISTORY_FILE)
    yield from context.tell_notices()
    for score in scores:
        if score.identity == game.identity:
            yield _sheet(context, score)
            return
    yield context.page(context.text("sheets"), context.text("not_recorded"))


def show_past_matches(context: "Context") -> "Flow[None]":
    text, results = context.text, list(outline(context.saves, HISTORY_FILE))
    yield from context.tell_notices()
    labels, helps = [], []
    for result in results:
        rows, details = result.read()  # each row's place, and then the number of deals
        names = [name for name, _, _ in rows]
        winners = [name for name, place in zip(names, details) if place == 1]
        outcome = text("won_by", winners[0]) if len(winners) == 1 else text("tied")
        labels.append((outcome, text("deals", details[-1]) if details else ""))
        helps.append(text.items("past_ways", name_list(text, names))[result.way])
    cursor = 0
    while results:
        cursor = yield Menu(text("history"), labels, cursor, helps)
        if cursor == BACK:
            return
        yield _sheet(context, results[cursor])


def _scores_of_match(first: "Score") -> "Iterator[Score]":
    for score in scores_from(first.file, first.start):
        if score.identity == first.identity:
            yield score
        elif score.number == RESULT:
            return  # the next of the finished matches begins here


def _sheet(context: "Context", first: "Score") -> Pages:
    """A finished match has its places, then its deals, and then any sharing out."""
    text = context.text
    try:
        count = sum(1 for _ in _scores_of_match(first))
    except ValueError:
        return context.page(text("sheets"), text("damaged"))
    shared_out = first.number == RESULT and any([gain for _, gain, _ in first.read()[0]])

    def section(index: int) -> "Section":
        for position, score in enumerate(_scores_of_match(first)):
            if position == index:
                if score.number == RESULT:
                    return text("results"), _places(text, score), ""
                return text("sheet_deal", score.number), _purses(text, score), ""
        return text("sharing"), _purses(text, first), ""

    return Pages(section, count + shared_out)


def _places(text: "Text", result: "Score") -> str:
    lines = [
        "%d %s\t%s" % (place, name, purse_words(text, purse))
        for (name, _, purse), place in zip(*result.read())
    ]
    return "\n".join(lines)


def _purses(text: "Text", score: "Score") -> str:
    """Each player's gain and purse, as the standings give them, and then any corrections."""
    rows, details = score.read()
    lines = [
        "%s\t(%s) %s" % (name, signed(gain), purse_words(text, purse))
        for name, gain, purse in rows
    ]
    if score.way == TRAY_ONLY and score.number != RESULT:
        for start in range(0, len(details) - _CORRECTION_SIZE + 1, _CORRECTION_SIZE):
            payer, payee, fiches = struct.unpack_from(CORRECTION_LAYOUT, details, start)
            if max(payer, payee) < len(rows):
                lines.append(text("corrected", rows[payer][0], rows[payee][0], fiches))
    return "\n".join(lines)
