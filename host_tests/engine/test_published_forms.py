"""The settings of the Cassell, Peel and Parlett forms, each against exact figures."""

import pytest

from popejoan.bots import choose_lead
from popejoan.cards import POPE, card_name, new_pack, parse_card
from popejoan.chance import Chance
from popejoan.deal import STOPS, Deal
from popejoan.match import Match
from popejoan.order import card_after, card_at, card_before, pack_in_order, place_in_suit
from popejoan.rules import (
    ACE_HIGH,
    CASSELL,
    CLASSIC,
    DEALER_DRESSES,
    DEALER_SEES_HEEL,
    EVERY_RULE,
    LOWEST_LEAD,
    PEEL,
    SETTINGS,
    SHARED_DRESSING,
    SMALL_HEEL,
    TRUMP_HONOURS,
    TURNED_POPE_WINS,
    VICTORIAN,
    hand_size,
)
from popejoan.tally import TallyMatch
from popejoan.tray import POPE as POPES_COMPARTMENT


def cards(names):
    return [parse_card(name) for name in names.split()]


def names(cards):
    return " ".join(map(card_name, cards))


def deal_with(hand, rules, heel="", turn_up=None):
    """Eight seats of five cards. Seat 0 leads, and the cards named for the heel are not dealt."""
    rest = [card for card in new_pack() if card not in cards(f"{hand} {heel}") + [turn_up]]
    hands = [cards(hand)] + [rest[first : first + 5] for first in range(0, 35, 5)]
    return Deal(hands, 7, rules, turn_up)


def test_the_table_of_settings_gives_each_value_a_name_and_a_flag_of_its_own():
    every_flag = [flag for _, _, flags, _ in SETTINGS for flag in flags[1:]]
    # The engine checks rules as a range of numbers, and a save has room for sixteen flags.
    assert sorted(every_flag) == [1 << bit for bit in range(len(every_flag))]
    assert len(every_flag) <= 16
    for _, values, flags, _ in SETTINGS:
        assert len(set(values.split())) == len(flags) and flags[0] == CLASSIC


@pytest.mark.parametrize(
    ("rules", "ranks"), [(CLASSIC, "A23456789TJQK"), (ACE_HIGH, "23456789TJQKA")]
)
def test_the_order_of_a_suit(rules, ranks):
    suits = [[parse_card(rank + suit) for rank in ranks] for suit in "DHCS"]
    assert list(pack_in_order(rules)) == sum(suits, [])
    for number, suit in enumerate(suits):
        assert [card_after(card, rules) for card in suit] == [*suit[1:], None]
        assert [card_before(card, rules) for card in suit] == [None, *suit[:-1]]
        assert [place_in_suit(card, rules) for card in suit] == list(range(13))
        assert [card_at(number, place, rules) for place in range(13)] == suit


def test_with_the_ace_high_a_hand_its_leads_and_its_stops_follow_that_order():
    deal = deal_with("AH KH 2H AS KC", ACE_HIGH | LOWEST_LEAD)
    view = deal.view(0)
    assert (names(view.hand), names(view.leads)) == ("2H KH AH KC AS", "2H KC AS")
    assert [names(sequence) for sequence in view.sequences()] == ["2H", "KH AH", "KC", "AS"]
    assert names(filter(view.is_stop, view.hand)) == "AH AS"
    assert names(filter(view.must_be_led, view.hand)) == "2H"
    assert card_name(choose_lead("medium", view, Chance())) == "AS"
    assert STOPS[deal.lead(parse_card("AS"))[-1].subject] == "ace"


@pytest.mark.parametrize(
    ("seats", "dealer_pays", "others_pay", "game"),
    [(2, 10, 5, 1), (3, 8, 4, 2), (4, 6, 3, 1), (6, 6, 3, 7), (13, 4, 2, 14), (24, 2, 1, 11)],
)
@pytest.mark.parametrize("rules", [SHARED_DRESSING, SHARED_DRESSING | DEALER_DRESSES])
@pytest.mark.parametrize("kind", [Match, TallyMatch])
def test_a_shared_dressing(kind, rules, seats, dealer_pays, others_pay, game):
    match = kind(seats, 1, rules)
    deal = match.deal
    paid = [dealer_pays if seat == deal.dealer else others_pay for seat in range(seats)]
    assert [-gain for gain in deal.net()] == paid
    assert deal.tray == [6, 2, 2, 1, 1, 1, 1, game]
    assert match.purse == 50


def test_a_small_heel_gives_bigger_hands_and_leaves_six_cards_or_more():
    assert [hand_size(seats, SMALL_HEEL) for seats in range(2, 9)] == [22, 15, 11, 9, 7, 6, 5]
    assert [hand_size(seats) for seats in range(2, 9)] == [17, 12, 10, 8, 7, 6, 5]
    assert hand_size(24, SMALL_HEEL) == 2
    deal = Match(2, 1, SMALL_HEEL).deal
    assert (deal.sizes, len(deal.heel())) == ([22, 22], 7)


@pytest.mark.parametrize(
    ("rules", "gain", "left"),
    [(CASSELL, -15 + 6 + 1 + 35, 8), (TRUMP_HONOURS | TURNED_POPE_WINS, -15 + 120 + 35, 0)],
)
def test_a_turned_up_pope_wins_before_any_lead(rules, gain, left):
    deal = deal_with("AH KH 2H AS KC", rules, turn_up=POPE)
    assert (deal.winner, deal.leader, deal.legal_leads()) == (7, None, [])
    assert (deal.net()[7], sum(deal.tray)) == (gain, left)
    with pytest.raises(ValueError, match="not a legal lead"):
        deal.lead(parse_card("AH"))
    assert deal_with("AH KH 2H AS KC", rules & ~TURNED_POPE_WINS, turn_up=POPE).leader == 0


def test_a_tally_ends_on_the_turned_up_pope_as_a_deal_does_and_can_take_her_back():
    match = TallyMatch(8, 1, CASSELL)
    match.choose_first_dealer(7)
    match.deal.answer(POPES_COMPARTMENT)
    assert match.deal.events == deal_with("AH KH 2H AS KC", CASSELL, turn_up=POPE).events
    assert (match.deal.question, match.deal.choices()) == ("", [])
    match = TallyMatch.restore(match.save())
    assert match.deal.winner == 7
    match.undo()
    assert (match.deal.winner, match.deal.question) == (None, "ask_trump")


def test_a_dealer_who_sees_the_heel_knows_its_stops():
    deal = deal_with("AH KH 2H AS KC", DEALER_SEES_HEEL, heel="5D")
    four = parse_card("4D")
    assert [seat for seat in range(8) if deal.view(seat).is_stop(four)] == [7]


@pytest.mark.parametrize("rules", [VICTORIAN, PEEL, CASSELL, EVERY_RULE])
@pytest.mark.parametrize("joined", [False, True])
def test_a_save_takes_a_second_byte_only_for_rules_that_need_it(rules, joined):
    match = Match(3, 1, rules)
    while match.deal.leader is not None:
        match.deal.lead(match.deal.legal_leads()[0])
    if joined:
        match.join(0)
    assert match.save()[0] == 1 + joined + 2 * (rules > 255)
    restored = Match.restore(match.save())
    assert (restored.deal.rules, restored.purses()) == (rules, match.purses())
