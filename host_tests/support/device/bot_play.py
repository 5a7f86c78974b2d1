"""Seeded positions and bots' matches, in the Python that both interpreters run."""

import sys

from popejoan.advice import advise
from popejoan.bots import LEVELS, choose_lead, score_leads
from popejoan.cards import new_pack
from popejoan.chance import Chance
from popejoan.deal import Deal
from popejoan.rules import EVERY_RULE, TRUMP_HONOURS, hand_size

SEATS = (2, 3, 4, 5, 8, 13, 24)


def rules_for(number):
    """Counting up gives every combination of rules in time, and a good mixture at once."""
    return number * 107 % (EVERY_RULE + 1)


def deal_from(pack, seats, rules, tray=bytes(8)):
    size = hand_size(seats, rules)
    hands = [pack[seat * size : seat * size + size] for seat in range(seats)]
    return Deal(hands, seats - 1, rules, pack[-1] if rules & TRUMP_HONOURS else None, tray)


def positions(deals, table_sizes=SEATS):
    """The deal before each lead of random play, under all rules, with small and huge trays."""
    chance = Chance(deals)
    for number in range(deals):
        tray = [chance.below((1, 40, 14000)[number % 3]) for _ in range(8)]
        seats = table_sizes[number % len(table_sizes)]
        deal = deal_from(chance.shuffle(new_pack()), seats, rules_for(number), tray)
        while deal.leader is not None:
            yield deal
            leads = deal.legal_leads()
            deal.lead(leads[chance.below(len(leads))])


def transcript():
    chance = Chance(1)
    for deal in positions(48):
        view = deal.view(deal.leader)
        yield repr(([choose_lead(level, view, chance) for level in LEVELS], score_leads(view)))
        yield repr(tuple(advise(view)))


if __name__ == "__main__":
    for line in transcript():
        sys.stdout.write(line + "\n")
