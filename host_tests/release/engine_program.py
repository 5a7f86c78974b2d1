"""A program written against bcc9725, with every name in its docs/engine.md."""

from popejoan.bots import choose_lead
from popejoan.cards import POPE, card_name, parse_card
from popejoan.chance import Chance
from popejoan.deal import STOPS, Deal
from popejoan.match import Match
from popejoan.rules import (
    CLASSIC,
    DEALER_DRESSES,
    GAME_ONLY,
    LOWEST_LEAD,
    TRUMP_HONOURS,
    VICTORIAN,
)
from popejoan.stakes import COMPARTMENTS
from popejoan.view import View

# A match of three, two leads into its second deal.
SAVED_MATCH = bytes.fromhex(
    "01030703020100003213020446f55500420006000000020001000000"
    "0000000000000000320000002e0000002d2c33"
)


def names(cards):
    return " ".join([card_name(card) for card in cards])


def show_events(events):
    for event in events:
        kind, seat, subject, fiches = event
        same = event == (kind, seat, subject, fiches) and event[0] == kind and len(event) == 4
        print(" ", kind, seat, subject, fiches, same and isinstance(event, tuple))


def show_table(table):
    """What a deal and a view have in common."""
    print("rules", table.rules, "dealer", table.dealer, "turn-up", table.turn_up)
    print(list(table.tray), list(table.purses), list(table.sizes), len(table.events))


def show_refusal(what, attempt):
    try:
        attempt()
    except ValueError:
        print("refused:", what)


def constants():
    print(POPE, card_name(POPE), parse_card("TS"), names(range(8, 52)))
    print(CLASSIC, DEALER_DRESSES, TRUMP_HONOURS, GAME_ONLY, LOWEST_LEAD, VICTORIAN)
    print(list(COMPARTMENTS), list(STOPS))
    for seed in (0, 7, -7, 10**40):
        chance = Chance(seed)
        print(seed, [chance.below(limit) for limit in (1, 2, 51, 1000, 65536)])


def a_deal_on_given_cards():
    hands = [
        "5D 7D TD AH 2H 3H 4H AC 2C AS JS KS",
        "9D JD QD KD 5H 6H 7H 3C 4C 5C 2S QS",
        "AD 2D 6D 8H 9H TH JH 6C 7C 8C 3S 4S",
    ]
    hands = [[parse_card(name) for name in hand.split()] for hand in hands]
    deal = Deal(hands, 2, CLASSIC, None, [6, 0, 0, 0, 0, 0, 0, 0], [40, 50, 60])
    show_events(deal.events)
    show_refusal("another's card", lambda: deal.lead(POPE))
    for name in "5D TD 9D 2S AD 8H 6C".split():
        print(deal.leader, deal.winner, names(deal.legal_leads()))
        show_events(deal.lead(parse_card(name)))
    print(deal.leader, deal.winner, list(deal.legal_leads()), deal.net(), names(deal.hand(0)))
    show_table(deal)
    show_refusal("a lead after the end", lambda: deal.lead(parse_card("AH")))

    rules = VICTORIAN | LOWEST_LEAD
    turn_up = parse_card("KH")
    deal = Deal(hands=hands, dealer=0, rules=rules, turn_up=turn_up, tray=bytes(8), purses=None)
    show_events(deal.events)
    for seat in range(3):
        view = deal.view(seat)
        print(isinstance(view, View), view.seat, names(view.hand), "|", names(view.leads))
        show_table(view)
    show_refusal("trumps with no turn-up", lambda: Deal(hands, 0, TRUMP_HONOURS))


def play_deal(deal):
    while deal.leader is not None:
        deal.lead(deal.legal_leads()[0])


def a_match(match):
    print("match of", match.deals, match.purses(), match.tray())
    while True:
        deal = match.deal
        print(match.number, deal.dealer, deal.turn_up)
        print(" / ".join([names(deal.hand(seat)) for seat in range(len(deal.sizes))]))
        play_deal(deal)
        print(deal.winner, deal.net(), sorted({event[0] for event in deal.events}))
        match = Match.restore(match.save())
        if match.number == match.deals:
            break
        match.next_deal()
    show_events(match.finish())
    print(match.purses(), match.tray(), match.places())


def bots():
    """A bot may grow wiser, so only its lead's legality is promised."""
    deal = Match(4, 3).deal
    view = deal.view(deal.leader)
    for level in ("easy", "medium", "hard"):
        print(level, choose_lead(level, view, Chance(1)) in view.leads)


constants()
a_deal_on_given_cards()
a_match(Match(2, 0))
a_match(Match(seats=3, seed=7, rules=VICTORIAN, deals=4, purse=30))
a_match(Match(5, -7, GAME_ONLY | LOWEST_LEAD, 3))
a_match(Match(8, 10**40, DEALER_DRESSES))
a_match(Match(24, 2**64 - 1, TRUMP_HONOURS, deals=1))
a_match(Match.restore(SAVED_MATCH))
bots()
show_refusal("one seat", lambda: Match(1, 0))
show_refusal("25 seats", lambda: Match(25, 0))
show_refusal("100 deals", lambda: Match(3, 0, deals=100))
show_refusal("a purse of 29", lambda: Match(3, 0, purse=29))
show_refusal("dealing too soon", Match(3, 0).next_deal)
show_refusal("finishing too soon", Match(3, 0).finish)
show_refusal("a cut save", lambda: Match.restore(SAVED_MATCH[:20]))
