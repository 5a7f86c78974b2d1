"""Tray only: correcting a purse, and the table's own sharing out."""

import random

import pytest

from papessa.saves.saves import Saves
from papessa.saves.seating import TRAY_ONLY
from papessa.saves.seating import Player as Seated
from papessa.table.game import new_game
from papessa.table.saved_matches import read_match, save_match
from papessa.ui.screens.menu import Menu
from popejoan.match_format import NEWCOMER
from popejoan.rules import EVERY_RULE, GAME_ONLY
from popejoan.tally import TallyMatch
from support.history import read_pages, read_sections
from support.player import MemoryStore, Player, file_of, store_with, table_of


def at_the_tray(rules=0, deals=3):
    table = table_of("ppp", rules, deals, 60)
    player = Player(store_with(table, game_seed=1, tray_only=True), step_ms=1000)
    player.pick("continue")
    player.choose(0)
    player.until(lambda: "Someone is out" in player.texts)
    return player


def finish_deal(player):
    """P0 goes out, and the others pay a fiche each."""
    player.choose("Someone is out", "P0", "Nobody", "1 card", "1 card")
    player.until(player.on_standings)


def correct(player, payer, payee, fiches):
    player.pick("correct")
    player.choose(payer, payee)
    for digit in str(fiches).zfill(len(player.screen.digits)):
        player.run("next " * int(digit) + "ok")


def test_a_mistake_in_the_first_deal_is_put_right_in_the_third_and_shows_on_the_sheet():
    player = at_the_tray()
    for _ in range(2):
        finish_deal(player)
        player.pick("next_deal")
    before = player.game.match.purses()
    player.tap("back")
    correct(player, "P0", "P2", 18)
    assert "Corrected: P0 gave 18 to P2." in " ".join(read_pages(player))
    player = player.restarted(step_ms=1000)
    player.pick("continue")
    assert player.game.match.purses() == [before[0] - 18, before[1], before[2] + 18]
    finish_deal(player)
    correct(player, "P1", "P0", 1)
    player.tap("ok")
    player.pick("sheets")
    assert " ".join(read_sections(player)["Deal 3"]) == (
        "P0 (+15) 139 P1 (-17) 11 P2 (+2) 30"
        " Corrected: P0 gave 18 to P2. Corrected: P1 gave 1 to P0."
    )
    player.pick("results")
    player.until(lambda: "Rematch" in player.texts)
    assert player.records["P2"] == (1, 0, 0, -16), "a correction is nobody's best deal"


def test_undo_takes_back_a_correction_and_the_sheet_forgets_it():
    player = at_the_tray()
    finish_deal(player)
    before = dict(player.store.files)
    correct(player, "P0", "P1", 5)
    player.run("ok back")
    player.pick("undo")
    assert read_pages(player) == ["Correction"]
    player.until(player.on_standings)
    assert player.store.files == before


def test_a_correction_after_somebody_has_left_moves_the_right_purses():
    player = at_the_tray()
    finish_deal(player)
    player.pick("change_players")
    player.choose(0)
    player.pick("leave_table")
    player.choose(1)
    player.tap("back")
    correct(player, "P2", "P1", 4)
    player.tap("ok")
    assert player.restarted().game.match.purses() == [48, 40]
    player.pick("sheets")
    assert read_pages(player)[:3] == ["P0 (+32) 92", "P1 (-12) 48", "P2 (-20) 40"]


def test_too_many_fiches_are_refused_and_none_changes_nothing():
    player = at_the_tray()
    before = dict(player.store.files)
    player.tap("back")
    correct(player, "P0", "P1", 96)
    assert "Enter 95 or fewer" in " ".join(read_pages(player))
    player.run("ok ok")
    assert player.screen.title == "Paused" and player.store.files == before


def test_the_table_enters_its_own_sharing_out():
    player = at_the_tray(GAME_ONLY, deals=1)
    finish_deal(player)
    assert player.game.match.purses() == [50, 44, 44]
    player.pick("results")
    player.choose("We do, with our pack", "P0")
    player.tap("back")
    assert player.screen.title == "Who got the Pope?"
    player.choose("P1", "P0", "P2", "P2", "P1")  # the Pope, the Ace, King, Queen and Jack
    expected = [50 + 3, 44 + 18 + 3 + 3, 44 + 3 + 3 + 6 + 3]
    assert player.game.match.purses() == player.restarted().game.match.purses() == expected


def test_nobody_is_asked_to_share_out_an_empty_tray():
    player = at_the_tray(deals=1)
    finish_deal(player)
    player.pick("results")
    assert not player.at(Menu)


@pytest.mark.parametrize(
    "entry", [b"\xfe\0\0\0\1", b"\xfe\0\3\0\1", b"\xfe\0\1\0\0", b"\xfe\0\1\xff\xff", b"\xfe\0"]
)
def test_an_impossible_correction_in_a_save_is_refused(entry):
    with pytest.raises(ValueError):
        TallyMatch.restore(TallyMatch(3, 1).save() + entry)


@pytest.mark.parametrize("seed", range(30))
def test_fiches_are_conserved_and_every_state_can_be_saved(seed):
    chance = random.Random(seed)
    table = table_of("p" * chance.randint(2, 7), chance.randint(0, EVERY_RULE), 6, 30)
    game = new_game(table, TRAY_ONLY, b"conserve", seed)
    fiches, corrections = 30 * len(game.players), 0
    while game.match.shares is None:
        match, deed = game.match, chance.random()
        playing = [seat for seat in match.seats if seat != NEWCOMER]
        if deed < 0.25 and len(playing) > 1:
            payer, payee = chance.sample(playing, 2)
            if (most := match.most_to_pay(payer)) > 0:
                expected, amount = list(match.deal.purses), chance.choice([1, most, most // 2 + 1])
                expected[payer] -= amount
                expected[payee] += amount
                match.correct(payer, payee, amount)
                assert match.deal.purses == expected
                corrections += 1
        elif deed < 0.35 and game.can_undo():
            game.undo()
        elif match.deal.question:
            match.deal.answer(chance.choice(match.deal.choices()))
        elif match.number == match.deals:
            if deed < 0.7:
                match.enter_sharing_out(bytes(chance.choices(range(len(match.seats)), k=5)))
            game.finish()
        elif deed < 0.5:
            game.join(chance.randint(0, len(match.seats)), Seated("New"))
            fiches += 30
        elif deed < 0.65 and len(match.seats) > 2:
            seat = chance.randrange(len(match.seats))
            fiches -= match.purses()[seat]
            game.leave(seat)
        else:
            game.next_deal()
        purses = game.match.purses()
        assert sum(purses) + sum(game.match.tray()) == fiches
        game = read_match(Saves(MemoryStore(file_of(game))), "game-tray")
        assert game.match.purses() == purses
    assert corrections and sum(purses) == fiches


def test_a_deal_that_was_undone_leaves_the_sheet_though_the_one_before_ends_as_it_did():
    player = at_the_tray()
    finish_deal(player)
    player.pick("next_deal")
    player.until(lambda: "Someone is out" in player.texts)
    finish_deal(player)
    while player.game.match.number > 1:
        player.game.undo()
    save_match(player.saves, player.game)
    player = player.restarted(step_ms=1000)
    player.pick("continue")
    player.choose("1 card")
    player.until(player.on_standings)
    player.pick("sheets")
    assert list(read_sections(player)) == ["Deal 1"]
