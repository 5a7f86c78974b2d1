"""Purses, debt, the sharing out and the places; and what a match or a deal refuses."""

import pytest

from popejoan.cards import card_name, new_pack, parse_card
from popejoan.chance import Chance
from popejoan.deal import Deal
from popejoan.match import Match
from popejoan.rules import CLASSIC, DEALER_DRESSES, EVERY_RULE, VICTORIAN
from popejoan.stakes import COMPARTMENTS, share_out
from support.device.random_play import state, step

HANDS = [list(range(13, 30)), list(range(30, 47))]


def play_deal(match):
    chance = Chance()
    while match.deal.winner is None:
        step(match, chance)
    return match


@pytest.mark.parametrize(
    ("seats", "rules", "deals", "purse"),
    [
        (4, CLASSIC, None, 80),
        (4, CLASSIC, 1, 30),
        (2, CLASSIC, 99, 1980),
        (4, VICTORIAN, None, 50),
        (4, DEALER_DRESSES, 1, 50),
        (4, VICTORIAN, 5, 100),
        (4, VICTORIAN, 8, 100),
    ],
)
def test_the_default_purse_follows_the_length_and_who_dresses(seats, rules, deals, purse):
    match = Match(seats, 0, rules, deals)
    assert (match.deals, match.purse) == (deals or seats, purse)


def test_hands_and_heel_have_their_sizes():
    deals = [Match(seats, 0).deal for seats in (2, 3, 4, 5, 6, 7, 8, 24)]
    assert [len(deal.hand(0)) for deal in deals] == [17, 12, 10, 8, 7, 6, 5, 2]
    assert [len(deal.heel()) for deal in deals] == [17, 15, 11, 11, 9, 9, 11, 3]


@pytest.mark.parametrize("rules", [CLASSIC, DEALER_DRESSES])
@pytest.mark.parametrize("purse", [-20, 0, 14, 15])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_short_purse_pays_in_full_and_plays_on(rules, purse, seat):
    purses = [purse, 30] if seat == 0 else [30, purse]
    deal = Deal(HANDS, 0, rules, purses=purses)
    assert deal.purses == [purses[0] - 15, purses[1] - (0 if rules else 15)]
    while deal.legal_leads():
        deal.lead(deal.legal_leads()[0])
    assert deal.winner is not None
    assert sum(deal.purses) + sum(deal.tray) == purse + 30


def test_the_deal_passes_left_and_the_tray_carries_over():
    match = play_deal(Match(3, 2, VICTORIAN))
    last = match.deal
    match.next_deal()
    assert match.deal.dealer == (last.dealer + 1) % 3
    assert list(match.deal.carried) == last.tray != [0] * 8
    assert match.deal.heel() != last.heel()


def shares(first_cards, tray):
    """Three seats, of which the last dealt, so the cards fall to 0, 1, 2, 0..."""
    first = [parse_card(name) for name in first_cards.split()]
    pack = bytearray(first + [card for card in new_pack() if card not in first])
    events = share_out(tray, 2, 3, pack)
    return sorted((COMPARTMENTS[subject], seat, fiches) for _, seat, subject, fiches in events)


def test_sharing_out_halves_the_pairs_with_the_odd_fiche_to_the_queen():
    assert shares("KD QD JD 9D AD", [12, 5, 7, 1, 2, 3, 4, 0]) == [
        ("ace", 1, 1),
        ("intrigue", 1, 4),
        ("intrigue", 2, 3),
        ("jack", 2, 4),
        ("king", 0, 2),
        ("matrimony", 0, 2),
        ("matrimony", 1, 3),
        ("pope", 0, 12),
        ("queen", 1, 3),
    ]


def test_sharing_out_gives_a_whole_pair_to_one_holder_of_both():
    assert shares("KD JD 2C QD", [0, 5, 1, 0, 0, 0, 0, 0]) == [
        ("intrigue", 0, 1),
        ("matrimony", 0, 5),
    ]


def test_a_table_can_finish_early_and_the_tray_ends_empty():
    match = play_deal(Match(4, 3, VICTORIAN))
    left = sum(match.tray())
    assert sum(fiches for *_, fiches in match.finish()) == left > 0
    assert match.tray() == [0] * 8 and sum(match.purses()) == 200


def test_equal_purses_share_a_place():
    match = play_deal(Match(4, 0))
    match.deal.purses = [20, 150, 0, 150]
    assert match.places() == [3, 1, 4, 1]


def test_a_match_of_one_deal_is_won_by_going_out_and_a_longer_one_by_the_purse():
    upsets = 0
    for seed in range(20):
        single, longer = (play_deal(Match(4, seed, VICTORIAN, deals)) for deals in (1, 2))
        single.finish()
        longer.finish()
        winner, purses = single.deal.winner, longer.purses()
        assert [seat for seat in range(4) if single.places()[seat] == 1] == [winner]
        assert longer.places()[purses.index(max(purses))] == 1
        upsets += purses[winner] < max(purses)
    assert upsets


@pytest.mark.parametrize(
    "change",
    [{"seats": 1}, {"seats": 25}, {"rules": EVERY_RULE + 1}, {"deals": 0}, {"deals": 100}]
    + [{"purse": 29}, {"purse": 10_000}],
    ids=str,
)
def test_an_impossible_match_is_refused(change):
    with pytest.raises(ValueError, match="must be"):
        Match(**{"seats": 3, "seed": 0} | change)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hands": [HANDS[0], HANDS[0]]}, "AH is dealt twice"),
        ({"hands": [HANDS[0], HANDS[1][1:]]}, "16 cards, not 17"),
        ({"hands": [HANDS[0], [7, *HANDS[1][1:]]]}, "8D is not in the pack"),
        ({"hands": [HANDS[0], [-1, *HANDS[1][1:]]]}, "a card must be"),
        ({"dealer": 2}, "the dealer must be"),
        ({"turn_up": 0}, "turn-up"),
        ({"rules": VICTORIAN}, "turn-up"),
        ({"tray": [-1] * 8}, "a tray is"),
        ({"purses": [30] * 3}, "purses"),
    ],
)
def test_an_impossible_deal_is_refused(change, cause):
    with pytest.raises(ValueError, match=cause):
        Deal(**{"hands": HANDS, "dealer": 0} | change)


def test_a_move_out_of_turn_is_refused_and_changes_nothing():
    match = Match(3, 0, deals=1)

    def refuses(*moves):
        before = state(match), match.save()
        for move in moves:
            with pytest.raises(ValueError):
                move()
        assert (state(match), match.save()) == before

    def lead_from_the_heel():
        match.deal.lead(match.deal.heel()[0])

    refuses(match.next_deal, match.finish, lead_from_the_heel, lambda: match.deal.lead(52))
    play_deal(match)
    refuses(match.next_deal, lead_from_the_heel)
    match.finish()
    refuses(match.next_deal, match.finish)


def test_card_names_go_both_ways():
    assert [card_name(card) for card in (0, 8, 22, 51)] == ["AD", "9D", "TH", "KS"]
    assert [parse_card(card_name(card)) for card in range(52)] == list(range(52))
    for name in ("", "9", "1D", "9X", "9DD"):
        with pytest.raises(ValueError, match="not a card"):
            parse_card(name)
