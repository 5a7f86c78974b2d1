"""Exactly what may come of a lead, over every way in which the unseen cards could lie.

It reads only a view's documented members, and shares no code with the bots.
"""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction

from popejoan.deal import STOPS
from popejoan.rules import ACE_HIGH, DEALER_SEES_HEEL


def suit_in_order(view, card):
    ranks = [*range(1, 13), 0] if view.rules & ACE_HIGH else range(13)
    return [card // 13 * 13 + rank for rank in ranks]


def from_card_up(view, card):
    suit = suit_in_order(view, card)
    return suit[suit.index(card) :]


def below_card(view, card):
    """The lower cards of its suit, the nearest first."""
    suit = suit_in_order(view, card)
    return suit[: suit.index(card)][::-1]


def gone_cards(view):
    gone = {7, view.turn_up} - {None}
    if view.rules & DEALER_SEES_HEEL and view.seat == view.dealer:
        gone |= {card for card in range(52) if view.is_gone(card)}
    for event in view.events:
        if event.kind == "card":
            gone.add(last := event.subject)
        elif event.kind == "stop" and STOPS[event.subject] == "heel":
            gone.add(from_card_up(view, last)[1])
    return gone


def rival_sizes(view):
    return tuple(sorted(size for seat, size in enumerate(view.sizes) if seat != view.seat))


@dataclass
class Outlook:
    keeps: Fraction = Fraction(0)  # the chance that the run ends on a card of this hand
    passed: Fraction = Fraction(0)  # how many cards the rivals play, on average
    plays: Counter = field(default_factory=Counter)  # the chance of playing each of this hand's
    returns: list = field(default_factory=list)  # those that may come straight after a rival's


def outlook(view, card):
    gone = gone_cards(view)
    unseen = 52 - len(gone) - len(view.hand)
    result = Outlook()
    running = {rival_sizes(view): Fraction(1)}  # the chance of going on, by the rivals' hands
    mine = False
    for following in from_card_up(view, card):
        if following in gone or not running or len(result.plays) == len(view.hand):
            break
        if following in view.hand:
            result.plays[following] = sum(running.values())
            if following != card and not mine:
                result.returns.append(following)
        else:
            after = Counter()
            for sizes, chance in running.items():
                if mine:
                    result.keeps += chance * Fraction(unseen - sum(sizes), unseen)
                for size, rivals in Counter(sizes).items():
                    played = chance * Fraction(size * rivals, unseen)
                    result.passed += played
                    if size > 1:
                        at = sizes.index(size)
                        after[(*sizes[:at], size - 1, *sizes[at + 1 :])] += played
            running, unseen = after, unseen - 1
        mine = following in view.hand
    if mine:
        result.keeps += sum(running.values())
    return result


def ways_back(view, card):
    """Of the leads that rivals hold, how many on average would run to card and stop with us."""
    gone = gone_cards(view)
    unseen, held = 52 - len(gone) - len(view.hand), sum(rival_sizes(view))
    chance, ways = Fraction(1), 0
    for below in below_card(view, card):
        if below in gone or below in view.hand or not held:
            break
        chance *= Fraction(held, unseen)
        ways += chance
        held, unseen = held - 1, unseen - 1
    return ways * outlook(view, card).keeps
