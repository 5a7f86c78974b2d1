"""A deal told for people: the runs, why each stopped, the prizes and the bill."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rich.cells import cell_len

from papessa_tools.card_text import card_text, cards_text
from papessa_tools.deal_records.reader import Record
from papessa_tools.deal_records.result import Run, runs_of
from papessa_tools.house_rules import describe_rules
from popejoan.order import card_after
from popejoan.rules import DEALER_DRESSES, SHARED_DRESSING
from popejoan.tray import COMPARTMENTS

_SUIT_NAMES = ("diamonds", "hearts", "clubs", "spades")
_STOP_REASONS = {
    "king": "nothing follows a King",
    "ace": "nothing follows an Ace",
    "eight": "the {next} is not in the pack",
    "played": "the {next} was played earlier",
    "turn_up": "the {next} is the turn-up",
    "heel": "the {next} is in the heel",
}
# The columns of the bill, and the kinds of event that each adds up.
_COLUMNS = {
    "Dressing": ("dressing",),
    "Prizes": ("prize",),
    "Going out": ("sweep",),
    "Cards left": ("penalty", "collect"),
}


def account_of(record: Record, suits: str) -> str:
    """Several lines, ending with a blank one. `suits` holds the sign for each suit."""
    runs = runs_of(record.deal)
    sections = (
        _opening(record, suits),
        [line for count, run in enumerate(runs, 1) for line in _run(record, count, run, suits)],
        _ending(record, suits),
        _bill(record),
    )
    return "".join(f"{text}\n\n" for text in map("\n".join, sections) if text)


def _amounts(amounts: Iterable[tuple[int, int]]) -> str:
    """Such as "Pope 12, Game 2", from compartments and their fiches."""
    return ", ".join(f"{COMPARTMENTS[at].title()} {fiches}" for at, fiches in amounts if fiches)


def _fiches(count: int) -> str:
    return "1 fiche" if count == 1 else f"{count} fiches"


def _prize(name: str, compartment: int, fiches: int) -> str:
    return f"{name} takes {COMPARTMENTS[compartment].title()}: {_fiches(fiches)}."


def _opening(record: Record, suits: str) -> Iterator[str]:
    deal = record.deal
    dealer = record.names[deal.dealer]
    yield f"Record {record.number}: {len(record.names)} players, {describe_rules(deal.rules)}"
    if any(deal.carried):
        yield f"Left from earlier deals: {_amounts(enumerate(deal.carried))}."
    if deal.rules & SHARED_DRESSING:
        paid = {seat: -fiches for kind, seat, _, fiches in deal.events if kind == "dressing"}
        shares = f"the dealer pays {paid[deal.dealer]} and each other player {min(paid.values())}"
        yield f"{dealer} deals and the dressing is shared: {shares}."
    else:
        who = "" if deal.rules & DEALER_DRESSES else "everyone "
        yield f"{dealer} deals and {who}dresses the tray."
    if deal.turn_up is not None:
        honours = _SUIT_NAMES[deal.honour_suit]
        yield f"The turn-up is the {card_text(deal.turn_up, suits)}, so the honours are {honours}."
    for kind, _, compartment, fiches in deal.events:
        if kind == "card":
            break
        if kind == "prize":
            yield _prize(dealer, compartment, fiches)


def _run(record: Record, count: int, run: Run, suits: str) -> Iterator[str]:
    turns = [
        f"{record.names[seat]} {'plays' if turn else 'leads'} "
        + cards_text((card for _, card in played), suits)
        for turn, (seat, played) in enumerate(
            groupby(zip(run.seats, run.cards, strict=True), key=lambda play: play[0])
        )
    ]
    yield f"{count:3}. {', '.join(turns)}."
    for seat, compartment, fiches in run.prizes:
        yield f"     * {_prize(record.names[seat], compartment, fiches)}"
    if run.stop != "out":
        card = card_after(run.cards[-1], record.deal.rules)
        following = "" if card is None else card_text(card, suits)
        yield f"     Stop: {_STOP_REASONS[run.stop].format(next=following)}."


def _ending(record: Record, suits: str) -> Iterator[str]:
    deal = record.deal
    if deal.leader is not None:
        hand = cards_text(deal.hand(deal.leader), suits)
        yield f"The deal is not over: {record.names[deal.leader]} is to lead, holding {hand}."
    elif deal.winner is not None:
        swept = _amounts((at, fiches) for kind, _, at, fiches in deal.events if kind == "sweep")
        how = "turns up the Pope" if deal.won_by_turn_up else "goes out"
        yield f"{record.names[deal.winner]} {how} and wins the deal, taking {swept}."
    for kind, seat, _, fiches in deal.events:
        if kind in ("penalty", "excused"):
            cost = f"pays {_fiches(-fiches)}" if fiches else "has the Pope, so pays nothing"
            hand = cards_text(deal.hand(seat), suits)
            yield f"{record.names[seat]} still holds {hand} and {cost}."
    left = _amounts(enumerate(deal.tray))
    yield f"In the tray: {left}." if left else "The tray is empty."


def _bill(record: Record) -> Iterator[str]:
    deal = record.deal
    totals: dict[tuple[int, str], int] = {}
    for kind, seat, _, fiches in deal.events:
        totals[seat, kind] = totals.get((seat, kind), 0) + fiches
    rows = [["", *_COLUMNS, "Net"]]
    for seat, net in enumerate(deal.net()):
        sums = [sum(totals.get((seat, kind), 0) for kind in kinds) for kinds in _COLUMNS.values()]
        rows.append([record.names[seat], *(f"{n:+}" if n else "0" for n in (*sums, net))])
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        amounts = (cell.rjust(width + 2) for cell, width in zip(cells, widths[1:], strict=True))
        yield name + " " * (widths[0] - cell_len(name)) + "".join(amounts)
