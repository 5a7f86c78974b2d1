"""A board without the mode for large tables offers ten seats, and keeps any table that it has."""

import pytest

from papessa.saves.seating import TOGETHER
from support.player import Player, store_with, table_of

WITHOUT = ("large_tables",)


@pytest.mark.parametrize(("without", "most"), [((), 24), (WITHOUT, 10)])
def test_a_first_table_is_offered_every_size_up_to_the_limit(without, most):
    player = Player(store_with(), without=without)
    player.pick("together")
    assert player.labels == [f"{size} players" for size in range(2, most + 1)]


@pytest.mark.parametrize(("before", "after"), [(9, 10), (10, 10), (12, 12)])
def test_setting_up_adds_no_player_beyond_ten_and_removes_none(before, after):
    player = Player(store_with(table_of("p" * before)), without=WITHOUT)
    player.pick("together")
    player.choose("Add a player", "Add a player")
    assert player.screen.rows[player.screen.cursor][:2] == ("Add a player", "full")
    assert len(player.restarted().saves.settings.seating_for(TOGETHER).players) == after


@pytest.mark.parametrize("seats", [10, 12])
def test_a_saved_table_plays_on_but_nobody_joins_it_beyond_ten(seats):
    table = table_of("p" + "m" * (seats - 1), deals=2)
    player = Player(store_with(table, game_seed=1), step_ms=900, without=WITHOUT)
    player.pick("continue")
    player.until(player.on_standings)
    player.pick("change_players")
    player.choose("Add a player")
    assert "Add a player" in player.labels and len(player.game.players) == seats
