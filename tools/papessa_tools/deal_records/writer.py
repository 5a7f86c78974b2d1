"""Writes a deal as a record, which the reader turns back into the same deal."""

import json
from collections.abc import Iterable, Sequence

from papessa_tools.house_rules import names_from_rules
from popejoan.cards import card_name
from popejoan.deal import Deal
from popejoan.order import pack_in_order
from popejoan.tray import COMPARTMENTS


def record_line(deal: Deal, names: Sequence[str] = ()) -> str:
    """One line of JSON, with the hands as they were dealt and the leads made so far."""
    hands = [deal.hand(seat) for seat in range(len(deal.sizes))]
    for event in deal.events:
        if event.kind == "card":
            hands[event.seat].append(event.subject)
    preset, options = names_from_rules(deal.rules)
    carried = dict(zip(COMPARTMENTS, deal.carried, strict=True))
    fields = {
        "names": list(names),
        "rules": preset,
        "options": options,
        "dealer": deal.dealer,
        "turn_up": "" if deal.turn_up is None else card_name(deal.turn_up),
        "tray": {compartment: amount for compartment, amount in carried.items() if amount},
        "hands": [_cards(sorted(hand, key=pack_in_order(deal.rules).index)) for hand in hands],
        "leads": _cards(deal.moves),
    }
    return json.dumps({key: value for key, value in fields.items() if value not in ([], {}, "")})


def _cards(cards: Iterable[int]) -> str:
    return " ".join(map(card_name, cards))
