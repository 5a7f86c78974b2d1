"""Every row of the pause menu opens and closes again, on every screen of every way of playing."""

import pytest

from papessa.ui.screens.menu import Menu
from papessa.ui.screens.slide import Cover
from popejoan.rules import CASSELL, PARLETT
from support.player import Player, store_with, table_of

# These rows leave the screen that was paused, or only open a menu that is tested elsewhere.
SKIPPED = ("resume", "skip_peeks", "hint", "undo", "settings", "rules", "quit", "abandon")
SKIPPED += ("leave", "leave_retry", "road_retry", "road_leave")


def is_paused(player):
    return player.at(Menu) and player.screen.title == player.word("paused")


def open_each_row(player):
    """From the pause menu, and back to the game. Return the rows' labels."""
    labels = [label for label in player.labels if label not in map(player.word, SKIPPED)]
    for label in labels:
        player.choose(label)
        if player.at(Menu):
            player.choose(0)
        if player.at(Cover):
            player.uncover()
        for _ in range(3):
            if not is_paused(player):
                player.tap("back")
        assert is_paused(player), label
    player.pick("resume", settle=False)
    return labels


def pause_on_each_screen(player, count):
    """Return the labels of all the rows that were opened on the next `count` screens."""
    opened = set()
    for _ in range(count):
        player.tap("back")
        opened.update(open_each_row(player))
        screen = player.screen
        for _ in range(20):
            if player.screen is screen and player.at(Cover):
                player.uncover()
            elif player.screen is screen:
                player.tap("ok", settle=False)
                player.step()
        assert player.screen is not screen
    return opened


def test_in_the_lesson_from_its_first_page():
    player = Player(store_with(), step_ms=500)
    player.pick("learn", "lesson")
    assert "My hand" in pause_on_each_screen(player, 10)


def test_on_the_road():
    player = Player(store_with(), step_ms=500)
    player.pick("road")
    player.to_lead()
    assert {"My hand", "Tray"} <= pause_on_each_screen(player, 3)


@pytest.mark.parametrize("rules", [CASSELL, PARLETT])
def test_at_a_table_of_people_and_bots(rules):
    player = Player(store_with(table_of("pmp", rules), game_seed=3), step_ms=500)
    player.choose(player.word("continue"))
    player.choose(0, settle=False)
    assert "My hand" in pause_on_each_screen(player, 14)
