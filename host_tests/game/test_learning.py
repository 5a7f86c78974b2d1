"""The guided deal, the rule pages and the legend."""

import pytest

from papessa.modes.lesson import lesson
from papessa.modes.lesson.marked_hand import MarkedHand
from papessa.table.screens.hand import Hand
from papessa.table.screens.symbols import short_cards
from papessa.ui.screens.menu import Menu
from papessa.ui.screens.pages import Pages
from popejoan.deal import Deal
from popejoan.rules import (
    CASSELL,
    LOWEST_LEAD,
    PARLETT,
    PEEL,
    SHARED_DRESSING,
    SMALL_HEEL,
    TURNED_POPE_WINS,
    VICTORIAN,
)
from popejoan.view import OUT_OF_PLAY, PLAYED, UNKNOWN
from support.known_deal import cards, screens_during
from support.player import Player, store_with, table_of

WORDS_A_SECOND = 3  # an unhurried reader
MILLISECONDS_A_PRESS = 700


def read_through(player):
    pages = []
    while player.at(Pages):
        pages.append(player.words)
        player.tap("ok")
    return " ".join(pages)


def take_lesson(leads="", board="waveshare-lcd-1.3"):
    """Lead these cards and then the first on offer. Return each screen and its words."""
    player = Player(store_with(table_of("pp"), game_seed=1), board, step_ms=500)
    files, seen, leads = dict(player.store.files), {}, cards(leads)
    player.pick("learn", "lesson")
    while not player.at(Menu):
        seen[player.screen] = f"{seen.get(player.screen, '')} {player.words}"
        if player.at(Hand) and player.screen.view.leads:
            assert player.screen.view.leads == player.screen.view.hand
            player.lead(leads.pop(0) if leads else None)
        else:
            player.go_on()
    assert player.store.files == files
    return seen


@pytest.mark.parametrize("first", lesson._HANDS[0].split())
def test_whichever_card_is_led_first_the_whole_lesson_is_taught_and_won(first):
    words = " ".join(take_lesson(first, "pico-oled").values())
    topics = ("Fiches are counters", "hold the button", "any card you like", "That was a run")
    topics += ("the heel", "wins a prize", "choose Hint", "You went out!")
    assert [topic for topic in topics if topic not in words] == []


def test_a_learner_who_throws_the_lead_away_loses_and_is_told_how_to_do_better():
    *_, last = take_lesson("JS QD 3H").values()
    assert "went out first" in last and "let you lead again" in last


def test_every_way_through_the_lesson_has_three_choices_and_most_of_them_win():
    hands = [cards(hand) for hand in lesson._HANDS]

    def chance_to_win(moves, choices):
        deal = Deal(hands, len(hands) - 1)
        for card in moves:
            deal.lead(card)
        while deal.leader:
            deal.lead(deal.legal_leads()[-1])
        if deal.leader is None:
            assert choices >= 3
            return deal.winner == 0
        return chance_from(tuple(deal.moves), deal, choices)

    known = {}

    def chance_from(moves, deal, choices):
        leads, position = deal.legal_leads(), (bytes(deal.view(0).cards), choices)
        if position not in known:
            chances = [chance_to_win((*moves, card), choices + (len(leads) > 1)) for card in leads]
            known[position] = sum(chances) / len(leads)
        return known[position]

    assert chance_to_win((), 0) > 0.8


@pytest.mark.parametrize("first", ["5D", "3H", "QS"])
def test_the_lesson_points_at_each_mark_and_says_what_it_means(first):
    marks = [screen for screen in take_lesson(first) if isinstance(screen, MarkedHand)]
    card = short_cards(cards(first))
    assert [(hand.states[hand.marked], hand.advice[0]) for hand in marks] == [
        (UNKNOWN, "A rival may have the 2♦"),
        (PLAYED, f"The {card} has been played"),
        (OUT_OF_PLAY, "Nobody has the 8♦"),
        (UNKNOWN, "The A♦ wins a prize"),
    ]
    assert [hand.marked in hand.facts.paying for hand in marks] == [False, False, False, True]


def test_the_lesson_sends_nobody_to_a_hint_that_is_switched_off():
    player = Player(store_with(hints=0), step_ms=500)
    player.pick("learn", "lesson")
    seen = screens_during(player, lambda: player.until(lambda: player.at(Menu)))
    assert len(seen) > 20 and "Hint" not in " ".join(seen.values())


def test_the_hint_that_the_lesson_speaks_of_is_there():
    player = Player(store_with())
    player.pick("learn", "lesson")
    player.until(lambda: "Hint" in player.words)
    player.to_lead()
    player.tap("back")
    player.pick("hint")
    assert player.screen.advice[0].startswith(f"Lead {short_cards([player.screen.cursor])}. ")


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_lesson_takes_under_three_minutes_with_time_to_read(language):
    player = Player(store_with(language=language), step_ms=50)
    player.pick("learn", "lesson")
    start, presses, words = player.clock.elapsed_ms, player.presses, 0
    while not player.at(Menu):
        words += len(player.words.split()) if player.at(Pages) else 0
        player.go_on()
    thinking = (player.presses - presses) * MILLISECONDS_A_PRESS + words * 1000 // WORDS_A_SECOND
    assert player.clock.elapsed_ms - start + thinking < 180_000


def test_the_lesson_can_be_left():
    player = Player(store_with())
    player.pick("learn", "lesson")
    player.to_lead()
    player.tap("back")
    player.pick("leave")
    assert player.labels == ["Your first deal", "Rules", "The legend"]


@pytest.mark.parametrize(
    ("rules", "phrases"),
    [
        (0, ["everyone puts 15", "Lead any card", "takes the tray", "Pope gets 6", "two green"]),
        (VICTORIAN | LOWEST_LEAD, ["dealer puts 15", "lowest card", "turned-up", "takes Game"]),
        (CASSELL, ["the Cassell rules", "dealer alone may look", "wins the deal at once"]),
        (PEEL, ["the Peel rules", "players share the cost"]),
        (PARLETT, ["the Parlett rules", "Ace is high", "stops at an Ace"]),
        (SMALL_HEEL, ["the house rules", "six or seven cards"]),
    ],
)
def test_the_rule_pages_follow_the_rules_in_force(rules, phrases):
    player = Player(store_with(table_of("pp", rules)), "waveshare-lcd-1.3")
    player.pick("learn", "rules")
    pages = read_through(player)
    assert [phrase for phrase in phrases if phrase not in pages] == []


@pytest.mark.parametrize(
    ("rules", "phrases"),
    [
        (0, ["Ace is high", "at an Ace", "pays double", "may look", "at once", "six or seven"]),
        (PARLETT | SHARED_DRESSING, ["Ace is low", "at a King", "puts 15"]),
        (TURNED_POPE_WINS, ["at once"]),  # without trumps, no card is turned up
    ],
)
def test_the_rule_pages_say_nothing_of_rules_that_are_not_in_force(rules, phrases):
    player = Player(store_with(table_of("pp", rules)), "waveshare-lcd-1.3")
    player.pick("learn", "rules")
    pages = read_through(player)
    assert [phrase for phrase in phrases if phrase in pages] == []


def test_pages_turn_both_ways():
    player = Player(store_with())
    player.pick("learn", "legend")
    first = player.words
    player.run("next next prev prev prev")
    assert player.words == first
    assert "1860" in read_through(player)
