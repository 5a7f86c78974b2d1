"""The history on flash: its size, full disks, damage, merging, and `papessa saves --deals`."""

import json
import random

import pytest

from papessa.modes.history.scores import RESULT, outline, pack_score
from papessa.saves.saves import Saves
from papessa.table.saved_matches import read_match, save_match
from papessa.ui.screens.pages import Pages
from papessa_dev.past_matches import play_deal, play_match, start_match
from papessa_tools.deal_records.result import result_of
from popejoan.rules import EVERY_RULE
from support.history import past_seeds, read_sections
from support.installing import papessa
from support.merging import import_into, with_checksum
from support.player import MemoryStore, Player, store_with, table_of, whole_file
from support.save_files import outcome

SHORT = table_of("pp", deals=1)


class SmallDisk(MemoryStore):
    """As on a real disk, a new file is written before the old one is given up."""

    room = 10**9

    def used(self):
        return sum(map(len, self.files.values()))

    def write(self, name, parts):
        data = b"".join(parts)
        if self.used() + len(data) > self.room:
            raise OSError(28, "No space left on device")
        super().write(name, (data,))


def with_matches(seeds, store=None):
    store = store or MemoryStore()
    for seed in seeds:
        play_match(store, seed, SHORT)
    return store


def deals_on_sheets(store):
    return [score.packed() for score in outline(Saves(store), "sheets")]


def test_twenty_matches_of_five_players_take_under_20_kilobytes():
    store = MemoryStore()
    for seed in range(22):
        play_match(
            store, seed, table_of("ppppp", names=["Anna", "Bruno", "Cleo", "Nonna", "Wilf"])
        )
    assert past_seeds(store) == list(range(21, 1, -1))
    assert len(store.files["history"]) + len(store.files["sheets"]) < 20 * 1024


def test_older_matches_are_left_out_of_a_file_that_has_reached_its_size():
    def with_huge_matches(seeds):
        games = [start_match(Saves(MemoryStore()), seed, SHORT) for seed in seeds]
        scores = [pack_score(game, RESULT, [], bytes(60_000)) for game in games]
        return MemoryStore({"history": whole_file("history", scores)})

    store = with_matches([10], with_huge_matches(range(10)))
    assert past_seeds(store) == [10, *range(7)]
    import_into(store, with_huge_matches(range(20, 30)).files)
    assert past_seeds(store) == [10, *range(7)]


def test_starting_reads_none_of_the_history():
    store, read = with_matches(range(3), store_with(SHORT)), []
    store.read = lambda name, *span: read.append(name) or MemoryStore.read(store, name, *span)
    assert Player(store).on_title()
    assert "settings" in read and not {"history", "sheets"} & set(read)


def test_the_history_gives_way_to_a_save_and_the_players_are_told():
    store = with_matches(range(5), SmallDisk(store_with(SHORT).files))
    store.room = store.used()
    player = Player(store)
    player.pick("again")
    assert "Past matches" in player.texts and "erased to make room" in " ".join(player.read())
    assert "game-together" in store.files and "history" not in store.files
    assert not player.saves.failing


def test_a_failure_that_is_not_for_want_of_room_costs_no_history():
    store = with_matches(range(2), store_with(SHORT))

    def refuse(name, parts):
        raise OSError(13, "Permission denied")

    store.write = refuse
    Player(store).pick("again")
    assert past_seeds(store) == [1, 0]


def test_wherever_the_disk_fills_every_save_that_fits_without_the_history_is_made():
    start = with_matches(range(8), SmallDisk())
    reference = with_matches([8, 9], MemoryStore(start.files))
    kept = set()
    for spare in range(0, 2200, 50):
        store = SmallDisk(start.files)
        store.room = store.used() + spare
        with_matches([8, 9], store)
        assert outcome(store.files) == outcome(reference.files)
        seeds = past_seeds(store)
        assert seeds == sorted(set(seeds), reverse=True)
        kept.add(len(seeds))
    assert min(kept) < 3 and max(kept) == 10


def test_a_damaged_history_is_kept_aside_and_a_new_one_begun():
    store = with_matches([1], store_with(SHORT))
    damaged = store.files["history"] = store.files["history"][:-1]
    player = Player(store)
    player.pick("records", "history")
    assert "damaged" in " ".join(player.read())
    assert past_seeds(with_matches([2], store)) == [2] and store.files["history.kept"] == damaged


def test_impossible_contents_under_a_good_checksum_never_stop_the_game():
    store, chance = with_matches([1], store_with(SHORT)), random.Random(1)
    whole = store.files["history"][:-4]
    for _ in range(60):
        changed = bytearray(whole)
        changed[chance.randrange(11, 100)] = chance.choice([0, 1, 2, 3, 200, 255])
        store.files["history"] = with_checksum(bytes(changed))
        player = Player(store)
        player.pick("records", "history")
        player.tap("ok")
        player.until(lambda player=player: not player.at(Pages))
        here = with_matches([2])
        import_into(here, {"history": store.files["history"]})
        assert outline(Saves(here), "history"), "an import has spoiled this device's history"


def test_an_import_brings_the_past_matches_once():
    here, there = with_matches([1, 2]), with_matches([3, 4])
    assert ("import_history", "2") in import_into(here, there.files).news
    assert past_seeds(here) == [4, 3, 2, 1]
    assert import_into(here, there.files).changes == []
    import_into(there, here.files)
    assert past_seeds(there) == [2, 1, 4, 3]
    player = Player(MemoryStore(store_with().files | here.files))
    player.pick("records", "history")
    player.choose(0)
    assert list(read_sections(player)) == ["Final results", "Deal 1"]


def test_two_full_histories_both_survive_an_import_however_it_is_cut_short():
    start, there = with_matches(range(22)), with_matches(range(100, 122))
    for stop_after in (0, 1, None):
        here = MemoryStore(start.files)
        import_into(here, there.files, stop_after)
        import_into(here, there.files)
        assert past_seeds(here) == [*range(121, 101, -1), *range(21, 1, -1)]
    assert past_seeds(with_matches([200], here)) == [200, *range(121, 101, -1), *range(21, 2, -1)]
    assert import_into(here, there.files).changes == import_into(here, start.files).changes == []

    third = with_matches(range(300, 305))
    import_into(third, here.files)
    assert len(past_seeds(third)) == 40 and set(range(300, 305)) < set(past_seeds(third))
    assert import_into(third, here.files).changes == []


def test_a_match_in_progress_takes_the_sheet_of_the_copy_that_is_further_on():
    here = MemoryStore()
    game = start_match(Saves(here), 1, table_of("ppp"))
    there = MemoryStore(here.files)
    play_deal(Saves(here), game, min)
    stale = dict(here.files)
    game = read_match(Saves(there), "game-together")
    play_deal(Saves(there), game, max)
    game.next_deal()
    play_deal(Saves(there), game)
    assert deals_on_sheets(here)[0] != deals_on_sheets(there)[0]
    import_into(here, there.files)
    assert deals_on_sheets(here) == deals_on_sheets(there)
    assert import_into(here, there.files).changes == import_into(here, stale).changes == []


@pytest.fixture
def printed(tmp_path, capsys):
    def printed(store, *flags):
        for name, data in store.files.items():
            (tmp_path / name).write_bytes(data)
        return papessa(capsys, "saves", tmp_path, "--deals", *flags)

    return printed


def test_the_printed_deals_replay_to_the_same_results_under_every_house_rule(
    printed, tmp_path, capsys
):
    store, deals = MemoryStore(), []
    chance = random.Random(2)
    single_rules = [1 << bit for bit in range(EVERY_RULE.bit_length())]
    for seed, rules in enumerate(single_rules + chance.sample(range(EVERY_RULE + 1), 11)):
        deals += play_match(store, seed, table_of("p" * chance.choice([2, 3, 5, 24]), rules, 4))
    saves = Saves(store)
    game = start_match(saves, 50, table_of("pp", EVERY_RULE, 99, names=["Zoè", 'Ж"\\']))
    while not deals or deals[-1].moves:  # until a turned-up Pope has won a deal
        deals.append(play_deal(saves, game))
        game.next_deal()
    status, output, errors = printed(store)
    assert (status, errors) == (0, "")
    assert json.loads(output.splitlines()[-1])["names"] == ["Zoè", 'Ж"\\']
    (tmp_path / "deals.jsonl").write_text(output)
    _, results, _ = papessa(capsys, "replay", tmp_path / "deals.jsonl", "--json")
    assert list(map(json.loads, results.splitlines())) == list(map(result_of, deals))


def test_a_deal_is_printed_once_it_is_over_and_only_with_what_the_table_saw(printed):
    store = MemoryStore()
    saves = Saves(store)
    game = start_match(saves, 1, table_of("ppp"))
    deal, just_dealt = game.match.deal, store.files["game-together"]
    while deal.winner is None:
        status, output, errors = printed(store)
        assert (status, output) == (0, "") and "no finished deal" in errors
        deal.lead(deal.legal_leads()[0])
        save_match(saves, game)
    at_the_bill = printed(store)[1]
    assert set(json.loads(at_the_bill)) == {"names", "rules", "dealer", "hands", "leads"}
    play_deal(saves, game)
    game.next_deal()
    save_match(saves, game)
    assert printed(store)[1] == at_the_bill

    store.files["game-together"] = just_dealt  # an older copy is put back, so it is in play again
    assert printed(store)[1] == ""


def test_a_damaged_history_is_named_and_the_other_deals_are_printed(printed):
    store = with_matches([1])
    play_deal(Saves(store), start_match(Saves(store), 2, SHORT))
    store.files["history"] = store.files["history"][:-1]
    status, output, errors = printed(store)
    assert status == 1 and len(output.splitlines()) == 1 and "history is damaged" in errors
