"""The guided deal, the rule pages and the legend."""

import pytest

from papessa.ui.screens.lists import Menu, Pages
from popejoan.rules import LOWEST_LEAD, VICTORIAN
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
    player = Player(store_with(table_of("pp"), game_seed=1))
    files, seen = dict(player.store.files), set()
    player.pick("learn", "lesson")
    player.on_step = lambda _: seen.update(player.texts)
    player.until(lambda: player.at(Menu))
    assert seen >= {
        "There is no 8♦",
        "10♦ is the turn-up",
        "A King ends the run",
        "5♠ is in the heel",
        "3♠ was already played",
        "The Pope!",
        "Matrimony",
        "Out of cards!",
    }
    assert player.store.files == files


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
        (0, ["everyone puts 15", "Lead any card", "Jack of ♦", "takes the tray"]),
        (VICTORIAN | LOWEST_LEAD, ["dealer puts 15", "lowest card", "turned-up", "takes Game"]),
    ],
)
def test_the_rule_pages_follow_the_rules_in_force(rules, phrases):
    player = Player(store_with(table_of("pp", rules)))
    player.pick("learn", "rules")
    pages = read_through(player)
    assert [phrase for phrase in phrases if phrase not in pages] == []


def test_pages_turn_both_ways():
    player = Player(store_with())
    player.pick("learn", "legend")
    first = player.words
    player.run("next next prev prev prev")
    assert player.words == first
    assert "1860" in read_through(player)
