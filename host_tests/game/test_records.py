"""What the records count, and whom they keep."""

import pytest

from papessa.saves.records import Record
from papessa.saves.saves import Saves
from papessa.saves.seating import TOGETHER, TRAY_ONLY
from papessa.table.game import new_game
from popejoan.cards import POPE
from popejoan.rules import VICTORIAN
from popejoan.tally import NONE
from popejoan.tray import POPE as POPES_COMPARTMENT
from support.player import MemoryStore, Player, file_of, playing, store_with, table_of
from support.save_files import sealed


def with_old_names(store, count=24, roomy=True):
    """Old0 played longest ago."""
    store.roomy = roomy
    rows = [Record(f"Old{number}", 5, number % 5, 1, 40) for number in range(count)]
    Saves(store).records.count(b"old ones", rows)
    return store


def finish(player):
    player.pick("continue")
    player.until(lambda: not player.saves.match_files())
    return player.restarted()


def test_records_count_people_by_name_and_can_be_cleared():
    player = playing("pmp", deals=2)
    match = player.game.match
    deals = []
    for _ in range(2):
        player.until(player.on_standings)
        deals.append(match.deal)
        player.tap("ok")
    player = player.restarted()
    assert player.records == {
        f"P{seat}": (
            1,
            match.places()[seat] == 1,
            sum(deal.takers[POPES_COMPARTMENT] == seat for deal in deals),
            max(deal.net()[seat] for deal in deals),
        )
        for seat in (0, 2)
    }
    player.choose("Records", "Clear the records", "Yes, clear them")
    assert player.restarted().records == {}


def test_someone_who_only_lost_has_a_negative_best_deal():
    player = Player(store_with(table_of("pp", deals=1), game_seed=1), "pico-display-2")
    player.pick("continue")
    player.until(player.on_standings)
    loss, loser = min(zip(player.deal.net(), ("P0", "P1"), strict=True))
    player.tap("ok")
    player = player.restarted()
    player.choose("Records", loser)
    assert loss < 0 and f"Best deal {loss}" in " ".join(player.screen.section(0)[1].split())


def old_records(*rows):
    payload = bytes(6) + bytes((len(rows),))
    for name, *figures in rows:
        payload += bytes((len(name.encode()),)) + name.encode()
        payload += b"".join(figure.to_bytes(2) for figure in figures)
    return sealed(payload, 2)


def test_an_old_best_deal_of_0_is_shown_as_a_dash():
    store = store_with()
    store.files["records"] = old_records(("Anna", 2, 0, 0, 0))
    player = Player(store)
    player.choose("Records", "Anna")
    assert player.screen.section(0)[1].endswith("Best deal\t-")


@pytest.mark.parametrize(
    ("earlier", "later", "best"),
    [(None, -3, None), (None, 0, 0), (None, 4, 4), (None, None, None), (-5, -3, -3), (2, -3, 2)],
)
def test_an_unknown_best_deal_stays_unknown_until_it_is_surely_beaten(earlier, later, best):
    one, other = Record("A", 1, 0, 0, earlier), Record("A", 1, 0, 0, later)
    assert one.plus(other).best == other.plus(one).best == best


def test_old_records_whose_names_differ_only_in_case_are_merged():
    store = store_with(table_of("pp", deals=1, names=["ÈVA", "Bo"]), game_seed=1)
    store.files["records"] = old_records(("Èva", 2, 1, 3, 999), ("èva", 4, 2, 1, 7))
    assert Player(store).records == {"Èva": (6, 3, 4, 999)}
    assert finish(Player(store)).records["ÈVA"][::3] == (7, 999)


def test_a_board_with_files_keeps_250_names_and_lists_them_all_by_wins():
    store = with_old_names(store_with(table_of("pp", deals=1), game_seed=1), 250)
    player = finish(Player(store, step_ms=600))
    records, listed = player.records, []
    assert len(records) == 252
    player.pick("records")
    while "More names" in player.labels:
        listed += player.labels[:-2]
        player.choose("More names")
    listed += player.labels[:-1]
    listed = [label for label in listed if label != "Past matches"]
    assert listed == sorted(records, key=lambda name: (-records[name][1], name))


@pytest.mark.parametrize("newcomers", [1, 12, 23])
def test_a_small_store_drops_only_those_who_did_not_play_in_the_match(newcomers):
    records = Saves(with_old_names(MemoryStore(), roomy=False)).records
    oldest = [f"Old{number}" for number in range(24 - newcomers)]
    names = [f"New{number}" for number in range(newcomers)] + oldest
    dropped = records.count(b"the next", [Record(name, 1, 0, 0, 0) for name in names])
    assert dropped == [f"Old{number}" for number in range(24 - newcomers, 24)]
    matches = {row.name: row.matches for row in records.totals()}
    assert matches == {name: 6 if name in oldest else 1 for name in names}


def test_the_table_is_told_whose_record_made_room_in_a_small_store():
    store = store_with(table_of("pp", deals=1, names=["New", "Old0"]), game_seed=1)
    player = Player(with_old_names(store, roomy=False))
    player.pick("continue")
    player.until(player.on_standings)
    player.tap("ok")
    assert "were dropped: Old1" in player.words


def test_the_first_matches_of_two_devices_are_both_counted_even_with_one_seed():
    here, there = (Player(store_with(table_of("pp", deals=1)), step_ms=600) for _ in range(2))
    for player in (here, there):
        player.pick("again")
    here = finish(here.restarted())
    here.store.files["game-together"] = there.store.files["game-together"]
    assert [row[0] for row in finish(here.restarted()).records.values()] == [2, 2]


def test_a_finished_match_that_a_new_one_replaces_is_counted_first():
    player = playing("pp", deals=1)
    player.until(player.on_standings)
    player.game.finish()
    player = Player(MemoryStore(player.store.files | file_of(player.game)))
    player.pick("again")
    player.choose(1)
    assert [row[0] for row in player.restarted().records.values()] == [1, 1]
    assert player.saves.match_files() == ["game-together"]


@pytest.mark.parametrize("way", [TOGETHER, TRAY_ONLY])
def test_a_dealer_who_turns_up_the_pope_has_her_counted(way):
    games = (new_game(table_of("pp", VICTORIAN), way, b"identity", seed) for seed in range(999))
    game = next(game for game in games if way == TRAY_ONLY or game.match.deal.turn_up == POPE)
    deal = game.match.deal
    for answer in (POPES_COMPARTMENT, NONE, 0, 1) if way == TRAY_ONLY else ():
        deal.answer(answer)
    while deal.winner is None:
        deal.lead(deal.legal_leads()[0])
    game.finish()
    assert [row.popes for row in game.result()] == [seat == deal.dealer for seat in range(2)]
