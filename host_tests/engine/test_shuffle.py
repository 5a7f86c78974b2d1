"""The shuffle is unbiased, and a seed gives the same deal for good."""

from collections import Counter
from itertools import pairwise, permutations, product

import pytest

from popejoan.cards import card_name, new_pack
from popejoan.chance import Chance
from popejoan.match import Match


def test_all_choices_for_four_cards_give_each_order_exactly_once():
    chance = Chance()
    limits = []
    chance.below = lambda limit: limits.append(limit) or 0
    chance.shuffle(bytearray(range(4)))
    orders = []
    for choices in product(*map(range, limits)):
        chance.below = dict(zip(limits, choices, strict=True)).__getitem__
        orders.append(tuple(chance.shuffle(bytearray(range(4)))))
    assert sorted(orders) == list(permutations(range(4)))


@pytest.mark.parametrize("limit", [1, 3, 51, 40_000, 65_536])
def test_every_possible_word_in_turn_favours_no_number(limit):
    chance = Chance()
    words = iter(range(65_535, -1, -1))
    chance._word = words.__next__
    each = 65_536 // limit
    counts = Counter(chance.below(limit) for _ in range(each * limit))
    assert counts == dict.fromkeys(range(limit), each)
    assert next(words, None) is None


@pytest.mark.parametrize("limit", [-1, 0, 65_537])
def test_a_limit_that_one_word_cannot_serve_is_refused(limit):
    chance = Chance()
    chance._word = iter(range(9)).__next__  # so that a failure does not hang
    with pytest.raises(ValueError, match="must be 1 to 65536"):
        chance.below(limit)


@pytest.mark.parametrize("stride", [1, -1, 1 << 16, 1 << 48])
def test_neighbouring_seeds_give_unrelated_packs(stride):
    packs = [bytes(Chance(count * stride).shuffle(new_pack())) for count in range(510)]
    assert len(set(packs)) == len(packs)
    # Unrelated packs agree in one place on average, with a variance of one.
    agreements = [sum(map(int.__eq__, one, other)) for one, other in pairwise(packs)]
    assert 0.82 < sum(agreements) / len(agreements) < 1.18
    assert max(agreements) < 9
    # The last card comes of the first draw, where a weak seeding would show.
    counts = Counter(pack[-1] for pack in packs)
    chi_square = sum((counts[card] - 10) ** 2 / 10 for card in new_pack())
    assert 22 < chi_square < 95  # 50 degrees of freedom


def test_a_seed_differs_from_its_negative_and_its_shifts():
    seeds = (0, 1, -1, 1 << 16, 1 << 32, 1 << 64, 1 << 80)
    assert len({bytes(Chance(seed).shuffle(new_pack())) for seed in seeds}) == len(seeds)


def test_any_seat_can_deal_first():
    counts = Counter(Match(4, seed).deal.dealer for seed in range(200))
    assert all(28 < counts[seat] < 72 for seat in range(4))


@pytest.mark.parametrize(
    ("seed", "dealer", "hand"),
    [
        (0, 3, "AD 6D JD 2H 6H KH 3S 7S JS QS"),
        (1, 3, "6D 9D 3H 7H KH 4C 7C KC 5S TS"),
        (-7, 1, "9D TD 5H 8H JH JC QC KC 7S TS"),
        (2**64 + 1, 2, "3D 4D AH AC 5C TC QC 3S 7S TS"),
    ],
)
def test_a_seed_deals_what_it_always_has(seed, dealer, hand):
    deal = Match(4, seed).deal
    assert (deal.dealer, " ".join(map(card_name, deal.hand(0)))) == (dealer, hand)
