"""How a match starts and how it ends."""

import pytest

from papessa.table.game import PRACTICE
from papessa.table.screens.hand import Hand
from papessa.table.screens.podium import Podium
from papessa.ui.screens.menu import Menu
from popejoan.match import Match
from popejoan.rules import VICTORIAN
from support.player import Player, playing


def test_ok_alone_reaches_the_first_deal_against_three_bots():
    player = Player()
    assert player.labels == ["English", "Italiano"]
    player.tap("ok")
    assert player.labels[:3] == ["Play alone", "Play together", "Learn to play"]
    player.run("ok ok")
    assert player.at(Hand)
    assert [seated.level for seated in player.game.players] == [0, 2, 2, 2]


def test_a_first_start_has_the_same_title_as_any_other():
    player = Player()
    player.run("ok back")
    assert "Settings" in player.labels
    assert player.picture() == player.restarted().picture()


def test_a_seed_gives_the_engines_deal():
    player = Player(seed=41)
    player.run("ok ok ok")
    assert player.screen.view.hand == Match(4, 41).deal.hand(0)


@pytest.mark.parametrize("board", ["pico-oled", "t-display"])
def test_three_people_finish_a_match_and_take_a_rematch(board):
    player = playing("ppp", board=board, rules=VICTORIAN)
    match = player.game.match
    player.until(lambda: player.at(Menu) and "Rematch" in player.labels)
    assert (match.number, sum(match.purses()), match.tray()) == (3, 150, [0] * 8)
    assert player.store.files.get("game-together") is None
    player.pick("rematch")
    assert player.game.match.purses() != match.purses()
    assert player.game.match.number == 1


def test_the_table_can_finish_after_any_deal():
    player = playing("pmmm")
    match = player.game.match
    player.until(player.on_standings)
    player.pick("finish")
    player.choose("No, play on")
    assert match.shares is None
    player.pick("finish")
    player.choose("Yes, finish")
    assert f"P{match.places().index(1)}" in player.texts and match.number == 1


@pytest.mark.parametrize("board", ["pico-oled", "waveshare-lcd-1.3"])
@pytest.mark.parametrize("winners", [1, 2, 3, 4, 7])
def test_everyone_who_ties_for_first_is_shown_as_a_winner(board, winners):
    player = playing("m" * 8, board=board, deals=2)
    player.until(player.on_standings)
    player.deal.purses[:] = [200] * winners + list(range(8 - winners))
    player.deal.tray[:] = [0] * 8
    player.saves.game.identity = PRACTICE  # such purses could not be saved
    player.pick("finish")
    player.choose("Yes, finish")
    player.until(lambda: player.at(Podium))
    shown = []
    while player.at(Podium):
        assert player.screen.title.startswith(
            "The winners are" if winners > 1 else "The winner is"
        )
        firsts = [row.name for row in player.screen.places if row.place == 1]
        assert len(firsts) >= min(winners, 2) and all(name in player.words for name in firsts)
        shown += firsts
        player.tap("ok")
    assert sorted(shown) == [f"P{seat}" for seat in range(winners)]


def test_a_table_of_bots_plays_by_itself():
    player = playing("emh")
    assert player.deal.winner is not None


def test_abandoning_asks_first_and_leaves_no_save_or_record():
    player = playing()
    player.tap("back")
    player.pick("abandon")
    player.tap("ok")
    assert player.store.files.get("game-together")
    player.pick("abandon")
    player.choose("Yes, abandon it")
    assert player.on_title() and "Continue" not in player.labels
    assert set(player.store.files) == {"settings"}
