"""Asks "Who has the 6♥?" before each card of a run, and offers the pace that waits there."""

from papessa.saves.settings import CALL_PACE, FAST_PACE
from papessa.table.announcements import moment_at
from papessa.table.narration import card_name, cards_of, stop_of
from papessa.table.runs import STOP_TIME, card_moment, show_step, stop_moment
from papessa.table.screens.moment import NOBODY
from papessa.table.screens.symbols import short_cards
from papessa.ui.entries import RUN_STEP, SETUP_ROW, Entry
from papessa.ui.rows import Row
from papessa.ui.screens.menu import Menu
from papessa.ui.screens.screen import BACK
from papessa.ui.sound import STOP_TUNE, card_tune
from popejoan.order import card_after

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.table.sitting import Sitting
    from papessa.ui.context import Context, Flow
    from popejoan.events import Event

# Milliseconds at the normal pace. An answer is brief, because its question has named the card.
_QUESTION_TIME, _ANSWER_TIME = 600, 550


def _has_questions(sitting: "Sitting") -> bool:
    return len(sitting.game.people()) > 1 and sitting.context.options["pace"] != FAST_PACE


def _ask_then_tell(sitting: "Sitting", run: "list[Event]", after: "Event | None") -> "Flow[None]":
    """Show the last event of the run so far, after a question if the table cannot foresee it.

    The question is made only from what came before that event, so it is the same whoever holds
    the card.
    """
    text, answer, cards = sitting.text, run[-1], cards_of(run[:-1])
    card = card_after(cards[-1], sitting.game.match.deal.rules) if cards else None
    if card is None or (answer.kind == "stop" and stop_of(run) != "heel"):
        yield from show_step(sitting, run, after, waits=False)
        return
    title, name, question, nobody = text.items("who_has", short_cards([card]))
    _, _, aloud, _ = text.items("who_has", card_name(text, card))
    moment = moment_at(sitting, answer, NOBODY, title)
    moment.name, moment.cards = name, tuple(cards + [card])
    moment.asked, moment.asking = card, True
    waits = sitting.context.options["pace"] == CALL_PACE
    yield from sitting.timed(moment, 0 if waits else _QUESTION_TIME, call=aloud)
    if answer.kind == "card":
        moment = card_moment(sitting, run, after)
        moment.asked = card
        tune = card_tune(len(cards))
        yield from sitting.timed(moment, _ANSWER_TIME, 240, tune, call=moment.name)
    else:
        moment = stop_moment(sitting, run, after)
        moment.seat, moment.title, moment.name, moment.asked = NOBODY, question, nobody, card
        yield from sitting.timed(moment, STOP_TIME, tune=STOP_TUNE, call=nobody)


def _pace_row(context: "Context") -> Row:
    label, _, *paces = context.text.items("pace")
    return Row(label, _choose_pace, context, label, paces, value=paces[context.options["pace"]])


def _choose_pace(context: "Context", title: str, paces: "list[str]") -> "Flow[None]":
    pace = yield Menu(title, paces, context.options["pace"], context.text.items("pace_helps"))
    if pace != BACK:
        context.options["pace"] = pace
        yield from context.save_settings()


QUESTIONS = (
    Entry(RUN_STEP, "who_has", _ask_then_tell, _has_questions),
    Entry(SETUP_ROW, "pace", _pace_row),
)
