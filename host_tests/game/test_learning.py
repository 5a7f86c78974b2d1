"""The guided deal, the rule pages and the legend."""

import pytest

from papessa.ui.screens.menu import Menu
from papessa.ui.screens.pages import Pages
from papessa.ui.screens.slide import Cover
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
from support.player import Player, store_with, table_of

WORDS_A_SECOND = 3  # an unhurried reader
MILLISECONDS_A_PRESS = 700


def read_through(player):
    pages = []
    while player.at(Pages):
        pages.append(player.words)
        player.tap("ok")
    return " ".join(pages)


def test_the_lesson_shows_every_stop_the_pope_matrimony_and_going_out():
    player = Player(store_with(table_of("pp"), game_seed=1), "waveshare-lcd-1.3")
    files, seen = dict(player.store.files), set()
    player.pick("learn", "lesson")
    player.on_step = lambda _: seen.add(player.words)
    player.until(lambda: player.at(Menu))
    lessons = {
        "There is no 8♦",
        "5♠ is in the heel",
        "3♠ was already played",
        "The Pope!",
        "Matrimony",
        "Out of cards!",
    }
    assert {lesson for lesson in lessons if lesson not in " ".join(seen)} == set()
    assert player.store.files == files
    assert not [words for words in seen if "turn" in words]


def test_the_lesson_teaches_the_cover_and_the_grid_and_praises_at_once():
    player = Player(store_with(), "waveshare-lcd-1.3")
    player.pick("learn", "lesson")
    seen = {}
    player.on_step = lambda _: seen.update({player.screen: player.words})
    player.until(lambda: player.at(Menu))
    screens, words = list(seen), list(seen.values())
    cover = next(at for at, screen in enumerate(screens) if isinstance(screen, Cover))
    assert "Hold the button" in words[cover - 1] and "a row for each suit" in words[cover + 1]
    for deed, praise in (("+30", "Q♦"), ("+10", "3♠"), ("The tray +", "You went out!")):
        slides = [at for at, screen in enumerate(screens) if screen.hurried]
        last = max(at for at in slides if deed in words[at])
        assert isinstance(screens[last + 1], Pages) and praise in words[last + 1]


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
