"""The hard bot's lead, with its reason in words."""

from papessa.table.screens.symbols import short_cards
from popejoan.advice import advise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.text import Text
    from popejoan.advice import Advice
    from popejoan.view import View

# The reasons of popejoan.advice, in the order of their words.
_REASONS = (
    "prize keeps likelier longer stranded splits shorter waits returns spares hunch tie only"
)
_NO_CLEAR_REASON = ("hunch", "tie", "only")


def explained_hint(text: "Text", view: "View") -> "tuple[int, str]":
    """Return the card and the reason. With no clear reason, the hand's own line is shown."""
    advice = advise(view)
    return advice.card, "" if advice.reason in _NO_CLEAR_REASON else reason_in_words(text, advice)


def reason_in_words(text: "Text", advice: "Advice") -> str:
    figure = advice.figure or 0
    subject = figure if advice.reason in ("prize", "longer") else short_cards([figure])
    reasons = text.items("reasons", subject, short_cards([advice.runner_up or 0]))
    return reasons[_REASONS.split().index(advice.reason)]
