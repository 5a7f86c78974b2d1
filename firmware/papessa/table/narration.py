"""Puts a deal's events into words. Events are public, so all of this may be shown to anyone."""

from papessa.table.screens.symbols import short_cards
from popejoan.cards import POPE as POPE_CARD
from popejoan.cards import rank_of, suit_of
from popejoan.deal import STOPS
from popejoan.order import card_after
from popejoan.tray import POPE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from papessa.ui.text import Text
    from popejoan.events import Event
    from popejoan.stakes import Stakes


def runs_of(deal: "Stakes", unseen: int = 0) -> "list[list[Event]]":
    """The events of each run, from its lead to its stop. The latest run comes first.

    The last `unseen` events of the deal are left out, so the latest run may have no stop yet.
    """
    runs: list[list[Event]] = []
    running = False
    for event in deal.log[: len(deal.log) - unseen]:
        if event.kind == "card" and not running:
            runs.insert(0, [event])
            running = True
        elif running:
            runs[0].append(event)
            running = event.kind != "stop"
    return runs


def cards_of(events: "Sequence[Event]") -> "list[int]":
    return [event.subject for event in events if event.kind == "card"]


def card_name(text: "Text", card: int) -> str:
    if card == POPE_CARD:
        return text("the_pope")
    return text(
        "card_name", text.items("ranks")[rank_of(card)], text.items("suits")[suit_of(card)]
    )


def stop_of(run: "list[Event]") -> str:
    """Return why a run stopped, as one of STOPS."""
    return STOPS[run[-1].subject]


def stop_line(text: "Text", run: "list[Event]", rules: int) -> str:
    following = card_after(cards_of(run)[-1], rules)
    return text("stop_" + stop_of(run), "" if following is None else short_cards([following]))


def run_lines(text: "Text", names: "list[str]", run: "list[Event]", rules: int) -> "list[str]":
    """Who played each card of a run, what it won, and why it stopped."""
    lines = []
    for kind, seat, subject, fiches in run:
        if kind == "card":
            lines.append("%s\t%s" % (names[seat], short_cards([subject])))
        elif kind == "prize":
            lines.append("  %s\t%+d" % (text.items("tray_names")[subject], fiches))
        else:
            lines.append(stop_line(text, run, rules))
    return lines


def recap(text: "Text", deal: "Stakes", seat: int) -> str:
    """Say what a seat has played and won since the start of the last run that it led."""
    cards: list[int] = []
    fiches = 0
    for run in runs_of(deal):
        for kind, player, subject, amount in reversed(run):
            if player == seat:
                fiches += amount
                if kind == "card":
                    cards.insert(0, subject)
        if run[0].seat == seat:
            break
    if not cards:
        return ""
    played = short_cards(cards) if len(cards) <= 2 else text("cards", len(cards))
    return text("recap_won" if fiches else "recap", played, fiches)


def bill(text: "Text", deal: "Stakes", seat: int) -> str:
    """List a seat's payments. Consecutive payments of one kind are added up on one line."""
    lines, last_kind = [], ""
    for kind, payee, subject, fiches in deal.log:
        if payee == seat and kind not in ("card", "stop"):
            if kind != last_kind:
                last_kind, total = kind, 0
                lines.append("")
            total += fiches
            lines[-1] = "%s\t%s" % (text("bill_" + kind, subject), signed(total))
    return "\n".join(lines + ["-", "%s\t%s" % (text("bill_total"), signed(deal.net()[seat]))])


def bill_figures(text: "Text", deal: "Stakes", seat: int) -> "list[str]":
    """Return a seat's row of the bill.

    The five figures are its dressing, its prizes, the sum of those two, what the end of the deal
    won or cost it, and its total.
    """
    paid = won = 0
    total, excuse = deal.net()[seat], ""
    for kind, payee, _, fiches in deal.log:
        if payee == seat:
            if kind == "dressing":
                paid += fiches
            elif kind == "prize":
                won += fiches
            elif kind == "excused":
                excuse = text.items("tray_names")[POPE]
    going_out = excuse or signed(total - paid - won)
    return [signed(paid), signed(won), signed(paid + won), going_out, signed(total)]


def signed(fiches: int) -> str:
    return "%+d" % fiches if fiches else "0"


def purse_words(text: "Text", purse: int) -> str:
    return text("owes", -purse) if purse < 0 else str(purse)
