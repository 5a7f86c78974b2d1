"""What holds in every match, for 2 to 24 seats and every combination of the settings."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from popejoan.bots import LEVELS, choose_lead
from popejoan.cards import new_pack
from popejoan.chance import Chance
from popejoan.deal import STOPS, Deal
from popejoan.match import Match
from popejoan.order import card_after, place_in_suit
from popejoan.rules import DEALER_SEES_HEEL, EVERY_RULE, LOWEST_LEAD
from popejoan.view import OUT_OF_PLAY, UNKNOWN
from support.device.random_play import RULE_SETS, seen, state, step, verdicts


def over_tables(count):
    """Half of the tables are small, where hands are long and most can happen."""
    tables = given(
        seats=st.integers(2, 6) | st.integers(2, 24),
        rules=st.sampled_from(RULE_SETS),
        seed=st.integers(0, 2**64),
    )
    seeded = settings(derandomize=True, database=None, deadline=None, max_examples=count)
    return lambda test: seeded(example(seats=24, rules=EVERY_RULE, seed=0)(tables(test)))


def hands_of(deal):
    return [deal.hand(seat) for seat in range(len(deal.sizes))]


def check_match(match, chance):
    seats = len(match.purses())
    for _ in range(match.deals * 46):  # two hands of 22 are the longest deal
        deal = match.deal
        assert sum(match.purses()) + sum(match.tray()) == seats * match.purse
        assert min(match.tray()) >= 0
        assert bool(deal.legal_leads()) == (deal.winner is None)
        assert all(deal.sizes) == (deal.winner is None or deal.won_by_turn_up)
        assert (deal.leader is None) != (deal.winner is None)
        if deal.winner is not None:
            paid = Counter()
            for _, seat, _, fiches in deal.events:
                paid[seat] += fiches
            assert [paid[seat] for seat in range(seats)] == deal.net()
            played = [card for kind, _, card, _ in deal.events if kind == "card"]
            assert sorted(sum(hands_of(deal), played + deal.heel())) == list(new_pack())
        if not step(match, chance):
            break
    assert match.shares is not None and match.number == match.deals
    assert sum(match.purses()) == seats * match.purse


@over_tables(50)
def test_fiches_and_cards_are_conserved_and_every_deal_ends_even_in_debt(seats, rules, seed):
    check_match(Match(seats, seed, rules, deals=4, purse=30), Chance(seed))


def test_fiches_and_cards_are_conserved_under_every_rule_set():
    for number, rules in enumerate(RULE_SETS):
        for seats in (2 + number % 5, 2 + number % 23):
            check_match(Match(seats, number, rules, deals=1), Chance(rules))


@over_tables(25)
def test_saving_and_restoring_at_any_point_changes_nothing(seats, rules, seed):
    steady, restored = (Match(seats, seed, rules, deals=2) for _ in range(2))
    steady_chance, restored_chance = Chance(seed), Chance(seed)
    while True:
        restored = Match.restore(restored.save())
        assert state(restored) == state(steady)
        step(restored, restored_chance)
        if not step(steady, steady_chance):
            break


def with_hidden_cards_swapped(deal, dealt, seat, random):
    """The same leads, played on a deal in which the cards that this seat cannot see have moved."""
    cards, rules = deal.view(seat).cards, deal.rules
    hidden = [card for card in range(52) if cards[card] == UNKNOWN]
    if rules & LOWEST_LEAD:
        # A lead tells everyone that the leader holds nothing lower in its suit.
        hidden = [
            card
            for card in hidden
            if not any(
                lead // 13 == card // 13
                and place_in_suit(lead, rules) > place_in_suit(card, rules)
                for lead in deal.moves
            )
        ]
    swap = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
    hands = [[swap.get(card, card) for card in hand] for hand in dealt]
    other = Deal(hands, deal.dealer, rules, deal.turn_up, deal.carried, deal.opening)
    for card in deal.moves:
        other.lead(card)
    return other


def every_position():
    """A deal before each of its leads, and its hands as they were dealt, under each rule set."""
    for number, rules in enumerate(RULE_SETS):
        deal = Match((2, 3, 4, 5, 6, 8, 13)[number % 7], number, rules).deal
        dealt, random = hands_of(deal), Random(number)
        while deal.leader is not None:
            yield deal, dealt
            deal.lead(random.choice(deal.legal_leads()))


def test_swapping_hidden_cards_changes_no_view():
    random, moved = Random(1), 0
    for deal, dealt in every_position():
        seat = random.choice((deal.dealer, random.randrange(len(dealt))))
        other = with_hidden_cards_swapped(deal, dealt, seat, random)
        assert seen(other.view(seat)) == seen(deal.view(seat))
        moved += hands_of(other) != hands_of(deal)
    assert moved > 5 * len(RULE_SETS)


def test_every_bots_lead_is_legal_and_the_same_when_hidden_cards_are_swapped():
    random = Random(1)
    for number, (deal, dealt) in enumerate(every_position()):
        if not deal.moves or number % 3 == 0:
            other = with_hidden_cards_swapped(deal, dealt, deal.leader, random)
            for level in LEVELS:
                card = choose_lead(level, deal.view(deal.leader), Chance(number))
                assert card in deal.legal_leads()
                assert card == choose_lead(level, other.view(other.leader), Chance(number))


def test_only_the_dealers_view_ever_holds_the_heel():
    for deal, dealt in every_position():
        played = {subject for kind, _, subject, _ in deal.events if kind == "card"}
        # Everyone learns that a card is in the heel when a run stops just before it.
        public = {7, deal.turn_up} | {
            card_after(last.subject, deal.rules)
            for last, following in pairwise(e for e in deal.events if e.kind in ("card", "stop"))
            if following.kind == "stop" and STOPS[following.subject] == "heel"
        }
        undealt = set(range(52)) - played - set(sum(dealt, []))
        for seat in {deal.dealer, deal.leader, deal.dealer - 1 if deal.dealer else 1}:
            cards = deal.view(seat).cards
            looks = seat == deal.dealer and deal.rules & DEALER_SEES_HEEL
            marked = {card for card in range(52) if cards[card] == OUT_OF_PLAY}
            assert marked == (undealt if looks else public - {None})


def test_a_view_is_a_plain_copy():
    match = Match(4, 1)
    step(match, Chance())
    before = repr((state(match), seen(match.deal.view(0))))
    for _, value in seen(match.deal.view(0)):
        assert isinstance(value, int | list | bytearray | None)
        if not isinstance(value, int | None):
            assert all(isinstance(item, int | tuple | None) for item in value)
            value.clear()
    assert repr((state(match), seen(match.deal.view(0)))) == before


@over_tables(100)
def test_what_a_view_promises_then_happens(seats, rules, seed):
    random = Random(seed)
    deal = Match(seats, seed, rules).deal
    unreachable = set()
    while deal.leader is not None:
        view = deal.view(deal.leader)
        unreachable.update(card for card in view.hand if view.must_be_led(card))
        card = random.choice(view.leads)
        events = deal.lead(card)
        plays = [(seat, played) for kind, seat, played, _ in events if kind == "card"]
        assert not unreachable & {played for _, played in plays[1:]}
        own = plays[: next((n for n, play in enumerate(plays) if play[0] != view.seat), 52)]
        if view.keeps_lead(card):
            assert plays == own and view.seat in (deal.leader, deal.winner)
        elif plays == own and deal.winner is None:
            assert view.cards[view.card_after(plays[-1][1])] == UNKNOWN
        won = []
        for kind, seat, subject, _ in events:
            if kind == "card" and seat != view.seat:
                break
            won += [subject] * (kind == "prize")
        assert view.sure_prizes(card) == won


def test_a_card_must_be_led_if_it_is_an_ace_or_follows_a_known_gap():
    deal = Deal([[0, 2, 8, *range(13, 27)], [1, 3, *range(27, 42)]], dealer=1)
    view = deal.view(0)
    assert [card for card in view.hand if view.must_be_led(card)] == [0, 8, 13, 26]


def test_a_damaged_save_gives_a_valid_match_or_a_refusal():
    outcomes = Counter(line.partition(":")[0] for line in verdicts(400))
    assert outcomes["refused"] > 200 and outcomes["played"] > 20


@pytest.mark.parametrize(
    ("tray", "purses", "cause"), [(60, (0, 0), "fiches carried"), (0, (1060, -1000), "debt")]
)
def test_a_save_that_adds_up_but_that_no_match_could_reach_is_refused(tray, purses, cause):
    match = Match(2, 0, purse=30)
    match.deal.carried, match.deal.opening = (tray,) + (0,) * 7, purses
    with pytest.raises(ValueError, match=cause):
        Match.restore(match.save())


@pytest.mark.parametrize("rules", [0, 6, 7])
def test_the_longest_match_at_the_largest_table_still_saves(rules):
    match = Match(24, 5, rules, deals=99, purse=9999)
    chance = Chance()
    while step(match, chance):
        pass
    assert state(Match.restore(match.save())) == state(match)
