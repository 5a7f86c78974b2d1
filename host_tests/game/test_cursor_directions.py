"""On a screen with more than one column, the cursor moves the way that the key points."""

from itertools import pairwise

import pytest

from papessa.modes.players.portrait_grid import PortraitGrid
from papessa.modes.tray_only.waiting_tray import WaitingTray
from papessa_tools.assets.stages import read_stages
from support.player import Player, store_with, table_of
from support.road import with_stars

WITH_FOUR_WAYS = ["pybadge", "waveshare-lcd-1.3", "picopad"]
WITHOUT = ["pico-oled", "pico-display", "pico-display-2", "t-display"]
OPEN_STAGES = 23


def on_the_map(board):
    stars = {stage["name"]: 1 for stage in read_stages()[: OPEN_STAGES - 1]}
    player = Player(with_stars(store_with(), stars), board)
    player.pick("road")
    return player


def at_the_tray(board):
    player = Player(store_with(table_of("ppp"), game_seed=1, tray_only=True), board)
    player.pick("continue")
    player.until(lambda: player.at(WaitingTray))
    return player


def at_the_portraits(board):
    """Three are taken, so the last row is short."""
    player = Player(store_with(table_of("pppp")), board)
    player.pick("together")
    player.choose(1)
    player.pick("portrait")
    assert player.at(PortraitGrid) and len(player.screen.rows) == 21
    return player


def position(player):
    """The cursor's middle, with each page counted as lying below the one before."""
    screen = player.screen
    [box] = [target.box for target in player.declared().targets if target.selected]
    page = screen.cursor // screen.rows_on_a_page()
    return box.x + box.width // 2, box.y + box.height // 2 + 1000 * page


def moves(player, key):
    """How far across and down the key moves the cursor, from each row in turn."""
    for row in range(len(player.screen.rows)):
        player.screen.select(row)
        x, y = position(player)
        player.screen.press(key)
        new_x, new_y = position(player)
        yield new_x - x, new_y - y


@pytest.mark.parametrize("board", WITH_FOUR_WAYS)
@pytest.mark.parametrize("start", [on_the_map, at_the_tray, at_the_portraits])
def test_up_goes_up_and_down_goes_down(start, board):
    player = start(board)
    for key, sign in (("up", -1), ("down", 1)):
        made = set(moves(player, key)) - {(0, 0)}
        assert made and all(down * sign > 0 for _, down in made)
        assert start is at_the_tray or {across for across, _ in made} == {0}


@pytest.mark.parametrize("board", [*WITH_FOUR_WAYS, "large-390x844", "large-844x390"])
def test_left_and_right_cross_the_tray_and_every_compartment_can_be_reached(board):
    player = at_the_tray(board)
    for key, sign in (("prev", -1), ("next", 1)):
        made = set(moves(player, key)) - {(0, 0)}
        assert made and all(across * sign > 0 for across, _ in made)
    for row in range(1, len(player.screen.rows)):
        player.choose(row)
        assert player.deal.question == "ask_taker"
        player.tap("back")


@pytest.mark.parametrize("board", WITHOUT)
def test_without_up_and_down_next_reads_the_tray_like_a_page(board):
    player = at_the_tray(board)
    visited = []
    for _ in player.screen.rows:
        visited.append(position(player)[::-1])
        player.tap("next")
    assert len(set(visited)) == len(player.screen.rows)
    assert sum(after < before for before, after in pairwise(visited + visited[:1])) == 1


@pytest.mark.parametrize("board", WITH_FOUR_WAYS + WITHOUT[:-1])
def test_next_reads_the_map_like_a_page_and_stops_at_the_last_open_stage(board):
    player = on_the_map(board)
    for key, sign in (("prev", -1), ("next", 1)):
        made = list(moves(player, key))
        assert made.pop(-1 if key == "next" else 0) == (0, 0)
        assert all((down * sign, across * sign) > (0, 0) for across, down in made)


def test_with_two_buttons_the_map_goes_round_to_the_first_stage():
    player = on_the_map("t-display")
    player.tap("next")
    assert player.screen.cursor == 0
