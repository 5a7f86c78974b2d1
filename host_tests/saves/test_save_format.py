"""The saved files: their sizes, those of earlier releases, and payloads that make no sense."""

import tomllib
import tracemalloc
from itertools import permutations

import pytest

from papessa.drivers.badge_store import BadgeStore
from papessa.drivers.file_store import FileStore
from papessa.modes.coaching.par_ledger import ParTotal, par_ledger
from papessa.modes.road.progress import Progress, load_progress
from papessa.saves.records import Record
from papessa.saves.saves import Saves, match_file
from papessa.saves.seating import ALONE, TOGETHER, TRAY_ONLY
from papessa.saves.settings import Settings
from papessa.table.game import new_game
from papessa.table.game_file import game_parts
from papessa.table.saved_matches import read_match, save_match, saved_matches
from papessa_dev.rig.fakes.badge_storage import Drive, Nvm
from popejoan.tally import NONE
from support.device.save_fuzz import fuzz, load
from support.paths import DATA, ROOT
from support.player import MemoryStore, Player, described, file_of, table_of, whole_file
from support.save_files import files_in, records_file

FORMAT_1 = DATA / "format-1"


# Ten letters, of which two have accents or all are Cyrillic. Two accented letters are added.
LATIN, CYRILLIC = "Éléonorine", "Александра"


def longest_table(seats, start=LATIN):
    names = [start + "ÁÍÓÚÄ"[seat // 5] + "áíóúä"[seat % 5] for seat in range(seats)]
    return table_of("p" * seats, 7, 99, 9999, names)


def largest_game(seats, tray_only, start=LATIN):
    """In a tally's second deal the first is kept too. A deal has fewer leads than cards."""
    game = new_game(
        longest_table(seats, start), TRAY_ONLY if tray_only else TOGETHER, b"identity", 1
    )
    game.credits = [Record(name, 0, 0, 0, -9) for name in game.seating.names()]
    if not tray_only:
        return whole_file(match_file(game.way), game_parts(game)) + bytes(51)
    for number in (1, 2):
        tally = game.match.deal
        tally.answer(NONE)
        for seat in range(1, 5):  # every paying card but the Pope, so that she is asked about
            tally.answer(tally.choices()[-1])
            tally.answer(seat)
        while tally.question:
            tally.answer(tally.choices()[0])
        if number == 1:
            game.next_deal()
    return whole_file(match_file(game.way), game_parts(game))


@pytest.mark.parametrize("tray_only", [False, True])
def test_a_game_of_eight_with_long_latin_names_fits_512_bytes(tray_only):
    size = len(largest_game(8, tray_only))
    print(size)
    assert 250 < size <= 512


@pytest.mark.parametrize("start", [LATIN, CYRILLIC], ids=["latin", "cyrillic"])
def test_the_largest_files_of_every_mode_fit_a_circuitpython_boards_store(start):
    settings, table = Settings(), longest_table(24, start)
    settings.language, settings.seatings = "en", {ALONE: table, TOGETHER: table}
    settings.known = table.players
    files = {"settings": whole_file("settings", settings.parts()), "errors": bytes(1000)}
    files |= {match_file(way): largest_game(24, way == TRAY_ONLY, start) for way in range(3)}
    road = Progress()
    stages = tomllib.loads((ROOT / "firmware/papessa/modes/road/stages.toml").read_text())
    road.stars = dict.fromkeys(stages, 3)
    road.stage, road.leads = max(stages, key=len), bytes(51)
    files["road"] = whole_file("road", road.parts())
    nvm, drive = Nvm(), Drive()
    saves = Saves(BadgeStore(nvm, drive))
    for name, data in files.items():
        saves.store.write(name, [data])
    for match in range(40):
        rows = [Record(name[:-2] + f"{match:02}", 1, 1, 1, 1) for name in table.names()[:1]]
        rows += [Record(name, 1, 1, 1, 1) for name in table.names()[1:]]
        saves.records.count(b"match %02d" % match, rows)
        par_ledger(saves).add([(b"match %02d" % match, [ParTotal(1, 2)])])
    saves.flush()
    print({name: len(BadgeStore(nvm, drive).read(name, 0, 9999)) for name in saves.names()})
    assert not saves.failing and par_ledger(Saves(BadgeStore(nvm, drive))).total().deals == 40
    if start == CYRILLIC:  # the error log gives way to the saves
        del files["errors"]
    assert {name: BadgeStore(nvm, drive).read(name, 0, 9999) for name in files} == files
    assert [row.matches for row in Saves(BadgeStore(nvm, drive)).records.totals()] == [1] + [
        40
    ] * 23


def from_format_1(name):
    return load(name.removeprefix("tray-"), (FORMAT_1 / name).read_bytes())


def credits_of(game):
    return [credit and (credit.popes, credit.best) for credit in game.credits]


FAMILY = (["Anna", "Niccolò", "Owl", "Fox"], [0, 0, 3, 1], 7, 3, 40)


def test_a_game_of_format_1_loads():
    game = from_format_1("game")
    match, deal = game.match, game.match.deal
    assert (described(game.seating), game.way) == (FAMILY, TOGETHER)
    assert credits_of(game) == [(0, 7), (0, None), None, None]
    assert (match.number, deal.dealer, deal.leader, deal.turn_up) == (2, 0, 3, 34)
    assert (list(deal.moves), deal.hand(1)) == ([0, 2, 5], [14, 19, 27, 35, 39, 40, 50])
    assert (match.purses(), match.tray()) == ([32, 37, 40, 30], [6, 4, 4, 2, 1, 1, 2, 1])


def test_a_tray_only_game_of_format_1_loads_and_undoes_into_the_deal_before():
    game = from_format_1("tray-game")
    assert described(game.seating) == (["Nonna", "Zoè", "Bo"], [0, 0, 0], 0, 0, 0)
    credited = from_format_1("tray-game")
    credited._credit_previous()
    assert game.way == TRAY_ONLY
    assert [(popes, max(best, 0)) for popes, best in credits_of(credited)] == [
        (0, 0),
        (1, 0),
        (0, 19),
    ]
    assert (game.match.purses(), game.match.tray()) == ([29, 45, 64], [18, 6, 6, 3, 3, 0, 3, 3])
    for _ in range(3):
        game.undo()
    assert (game.match.number, list(game.match.deal.moves)) == (1, [0, 1, NONE, 2, 4])


def test_settings_of_format_1_load():
    settings = from_format_1("settings")
    assert (settings.language, settings.last_played) == ("it", TOGETHER)
    assert settings.options == dict(sound=0, pace=3, peek=1, hold=2, hints=1, brightness=3, flip=1)
    tables = [described(settings.seating_for(way)) for way in (ALONE, TOGETHER)]
    assert tables == [(["Tu", "Volpe"], [0, 2], 8, 1, 0), FAMILY]


def test_records_of_format_1_load():
    records = from_format_1("records")
    rows = [list(vars(row).values()) for row in records.totals()]
    assert rows == [["Anna", 4, 3, 0, 58], ["Niccolò", 5, 2, 3, 310]]


def test_every_truncation_and_every_flipped_bit_is_refused():
    tried = 0
    for path in FORMAT_1.iterdir():
        name, data = path.name.removeprefix("tray-"), path.read_bytes()
        number = int.from_bytes(data)
        damaged = [data[:size] for size in range(len(data))]
        damaged += [(number ^ 1 << bit).to_bytes(len(data)) for bit in range(8 * len(data))]
        for contents in damaged:
            assert Saves(MemoryStore({name: contents})).notices == [(name, "damaged")]
        tried += len(damaged)
    print(tried)
    assert tried > 3000


def test_long_records_are_read_and_added_to_without_being_held_in_memory(tmp_path):
    saves = Saves(FileStore(tmp_path))
    rows = [
        [Record(f"Name{(match + seat) % 250}", 1, 0, 0, 0) for seat in range(4)]
        for match in range(2000)
    ]
    saves.records.add([(b"%08d" % match, rows[match]) for match in range(2000)])
    size = (tmp_path / "records").stat().st_size
    tracemalloc.start()
    saves.records.count(b"the last", rows[0])
    matches = sum(row.matches for row in saves.records.totals())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert matches == 4 * 2001 and peak < size // 6
    assert all(saves.records.has(b"%08d" % match) for match in range(0, 2000, 37))


def load_everything(files):
    saves = Saves(MemoryStore(files))
    saved_matches(saves), load_progress(saves), par_ledger(saves).total(), saves.records.open()
    return saves


def in_format_3(files):
    saves = load_everything(files)
    saves.save_settings(), saves.records.add([]), par_ledger(saves).add([])
    saves.save("road", load_progress(saves).parts())
    for name in saves.match_files():
        save_match(saves, read_match(saves, name))
    return saves.store.files


@pytest.mark.parametrize("number", [2, 3])
def test_any_file_copied_over_another_is_refused_by_name(number):
    files = files_in(DATA / "format-2")
    files = in_format_3(files) if number == 3 else files
    assert len(files) == 7 and {data[2] for data in files.values()} == {number}
    for source, target in permutations(files, 2):
        saves = load_everything(files | {target: files[source]})
        assert list(saves.unreadable) == [target], source
        assert number == 2 or saves.notices[0][1:] == ("misplaced", target, source)


def test_the_player_is_told_what_a_misplaced_file_is():
    player = Player(MemoryStore({"settings": records_file([])}), "pico-display-2")
    assert "called settings is really a copy of records" in player.words


def test_the_format_has_room_for_long_names_and_each_persons_preferences():
    game = new_game(
        table_of("pp", names=["Alessandra B", "Владислава Ж"]), TOGETHER, b"identity", 1
    )
    game.players[1].preferences = 1
    players = read_match(Saves(MemoryStore(file_of(game))), "game-together").players
    assert list(map(vars, players)) == list(map(vars, game.players))


def test_a_resealed_payload_plays_to_its_end_or_is_refused():
    loaded, refused = fuzz(str(FORMAT_1), 2000)
    print(f"{loaded} loaded, {refused} refused")
    assert loaded > 100 and refused > 100


def test_a_game_with_a_pope_for_a_deal_still_in_play_is_refused():
    game = new_game(table_of("pp"), TOGETHER, b"identity", 1)
    assert load("game", whole_file("game", game_parts(game)))
    game.credits[0] = Record("P0", 0, 0, 1, 0)
    assert load("game", whole_file("game", game_parts(game))) is None
