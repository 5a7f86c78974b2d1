"""Each rule by which another device's saves join this one's."""

import itertools
import struct

import pytest

from papessa.modes.coaching.par_ledger import par_ledger
from papessa.modes.road.progress import Progress, load_progress
from papessa.saves.envelope import pack_text
from papessa.saves.records import Record
from papessa.saves.saves import Saves
from papessa.saves.seating import ALONE, TOGETHER
from papessa.saves.seating import Player as Person
from papessa.table.game import new_game
from papessa.table.saved_matches import count_match, read_match, remove_match, saved_matches
from papessa_tools.merging.merge import MOST_MATCHES
from support.merging import NEWER, import_into, with_checksum
from support.paths import DATA, RELEASE
from support.player import MemoryStore, Player, file_of, store_with, table_of, whole_file

OLD_FOLDERS = [RELEASE / "saves" / "family", RELEASE / "saves" / "solo", DATA / "format-2"]


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def match(identity=b"identity", leads=0, names=("Ada", "Bo")):
    game = new_game(table_of("pp", deals=1, names=list(names)), TOGETHER, identity, 1)
    deal = game.match.deal
    while deal.winner is None and len(deal.moves) < leads:
        deal.lead(deal.legal_leads()[0])
    return game


def finished(**choices):
    game = match(leads=99, **choices)
    game.finish()
    return game


def having_counted(game):
    store = MemoryStore()
    count_match(Saves(store), game)
    return store


def matches_in(store):
    return {saved.identity: saved.progress for saved in saved_matches(Saves(store))}


def records_in(store):
    rows = Saves(store).records.totals()
    return {row.name.lower(): (row.matches, row.wins, row.popes, row.best) for row in rows}


def holdings(store):
    saves = Saves(store)
    par = par_ledger(saves).total()
    stars = load_progress(saves).stars
    return matches_in(store), records_in(store), stars, par.deals, par.fiches


def road(stars, stage="", leads=b""):
    progress = Progress()
    progress.stars, progress.stage, progress.leads = stars, stage, leads
    return {"road": whole_file("road", progress.parts())}


def old_records(serial, name="Ada"):
    """Format 2, with one name and the serial number of the last match played together."""
    row = pack_text(name) + struct.pack(">4H", 1, 1, 0, 9)
    return {"records": with_checksum(b"PJ\2" + struct.pack(">3HB", 0, serial, 0, 1) + row)}


def old_finished_match(serial, names):
    """Format 2, as a power cut leaves it between the end of a match and its removal."""
    table = struct.pack(">BBBHBB", 2, 0, 1, 0, 0, 0)
    table += b"".join(pack_text(name) + b"\0" for name in names)
    fields = struct.pack(">BHH2B2H", TOGETHER, serial, 0, 0, 0, 5, 0)
    return {"game-together": with_checksum(b"PJ\2" + table + fields + finished().match.save())}


def count_saved_matches(store):
    saves = Saves(store)
    for saved in saved_matches(saves):
        game = read_match(saves, saved.file)
        count_match(saves, game)
        remove_match(saves, game)


@pytest.mark.parametrize("folder", OLD_FOLDERS, ids=lambda folder: folder.name)
def test_an_old_release_comes_in_whole_and_only_once(folder):
    store, old = MemoryStore(), MemoryStore(files_in(folder))
    assert import_into(store, old.files).faults == []
    assert holdings(store) == holdings(old)
    assert Saves(store).settings.parts() == Saves(old).settings.parts()
    assert import_into(store, old.files).changes == []
    assert import_into(old, store.files).changes == []


def test_the_order_of_imports_makes_no_difference():
    outcomes = []
    for order in itertools.permutations(OLD_FOLDERS):
        store = MemoryStore()
        for folder in order:
            import_into(store, files_in(folder))
        outcomes.append(holdings(store))
    together = MemoryStore()
    everything = {str(path): path.read_bytes() for f in OLD_FOLDERS for path in f.iterdir()}
    import_into(together, everything)
    assert outcomes == [holdings(together)] * 6
    apart = [records_in(MemoryStore(files_in(folder))) for folder in OLD_FOLDERS]
    played = sum(figures[0] for records in apart for figures in records.values())
    assert sum(figures[0] for figures in records_in(together).values()) == played > 0


def test_results_add_up_by_person():
    store, other = MemoryStore(), MemoryStore()
    Saves(store).records.count(b"match  1", [Record("Anna", 1, 1, 2, -3)])
    Saves(other).records.count(b"match  1", [Record("Anna", 1, 1, 2, -3)])
    Saves(other).records.count(b"match  2", [Record("anna", 1, 0, 1, -1)])
    assert import_into(store, other.files).news == [("import_results", "anna")]
    assert records_in(store) == {"anna": (2, 1, 3, -1)}


def test_each_stage_keeps_its_best_stars_and_a_stage_in_progress_is_not_replaced():
    store = MemoryStore(road({"a": 3, "b": 1}))
    merge = import_into(store, road({"a": 1, "b": 2, "c": 1}, "d", b"\1"))
    assert merge.news == [("import_stars", "2"), ("import_stage", "")]
    assert store.files == road({"a": 3, "b": 2, "c": 1}, "d", b"\1")
    assert import_into(store, road({}, "e", b"\2")).changes == []


@pytest.mark.parametrize(("here", "there"), [(1, 3), (3, 1), (2, 2)])
def test_of_two_copies_of_a_match_the_further_is_kept(here, there):
    store = MemoryStore(file_of(match(leads=here)))
    import_into(store, file_of(match(leads=there)))
    assert store.files == file_of(match(leads=max(here, there)))


def test_a_further_copy_takes_over_from_the_file_of_format_1():
    store = MemoryStore(files_in(RELEASE / "saves" / "family"))
    game = read_match(Saves(store), "game")
    game.match.deal.lead(game.match.deal.legal_leads()[0])
    import_into(store, file_of(game))
    assert "game" not in store.files and file_of(game).items() <= store.files.items()


def test_a_different_match_is_kept_beside_this_one_and_both_can_be_continued():
    own = store_with().files | file_of(match())
    store = MemoryStore(own)
    import_into(store, file_of(match(b"another!", names=("Cy", "Di"))))
    assert own.items() <= store.files.items()
    for row, names in enumerate([["Ada", "Bo"], ["Cy", "Di"]]):
        player = Player(MemoryStore(store.files))
        player.choose(player.word("continue"), row)
        assert player.saves.game.seating.names() == names


def test_a_match_that_either_side_has_counted_is_not_offered():
    counted, playing = having_counted(finished()), MemoryStore(file_of(match(leads=1)))
    assert import_into(counted, playing.files).changes == []
    merge = import_into(playing, counted.files)
    assert [name for name, _ in merge.changes] == ["records", "game-together"]
    assert playing.files == counted.files


def test_an_old_serial_number_does_not_stop_another_devices_match_from_counting():
    store = MemoryStore(old_records(serial=1))
    import_into(store, old_finished_match(1, ["Cy", "Di"]))
    count_saved_matches(store)
    assert set(records_in(store)) == {"ada", "cy", "di"}

    other = MemoryStore(old_finished_match(1, ["Cy", "Di"]))
    import_into(other, old_records(serial=1))
    count_saved_matches(other)
    assert records_in(other) == records_in(store)
    assert import_into(other, store.files).changes == []


def test_an_old_match_that_its_own_device_has_counted_stays_out():
    store = MemoryStore()
    import_into(store, old_records(serial=1) | old_finished_match(1, ["Ada", "Bo"]))
    assert matches_in(store) == {} and records_in(store) == {"ada": (1, 1, 0, 9)}


@pytest.mark.parametrize(
    ("store", "takes_options"),
    [
        (MemoryStore(), True),
        (store_with(), True),
        (store_with(table_of("pp")), False),
        (MemoryStore(store_with().files | road({"a": 1})), False),
    ],
    ids=["no settings", "never played", "played a match", "played the road"],
)
def test_options_come_in_only_where_nobody_has_played(store, takes_options):
    import_into(store, store_with(table_of("ppp"), language="it", sound=0).files)
    settings = Saves(store).settings
    expected = ("it", 0) if takes_options else ("en", 1)
    assert (settings.language, settings.options["sound"]) == expected


def test_known_names_are_united_and_only_missing_tables_come_in():
    def knowing(names, table):
        store = store_with(table_of(table))
        saves = Saves(store)
        saves.settings.known = [Person(name, portrait=len(table)) for name in names]
        return store, saves

    (store, own), (other, theirs) = knowing(["Ada"], "pp"), knowing(["ada", "Bo"], "ppp")
    theirs.settings.keep_seating(ALONE, table_of("phhh"))
    own.save_settings()
    theirs.save_settings()
    import_into(store, other.files)
    settings = Saves(store).settings
    assert [(each.name, each.portrait) for each in settings.known] == [("Ada", 2), ("Bo", 3)]
    assert [len(settings.seating_for(way).players) for way in (TOGETHER, ALONE)] == [2, 4]


def test_good_files_come_in_and_each_other_one_is_named():
    game = file_of(match())["game-together"]
    store = MemoryStore()
    files = {
        "Saves\\Game-Together (1).BIN": game,
        "records": having_counted(finished()).files["records"][:-1],
        "road": None,
        "par": store_with().files["settings"],
        "game-tray": game,
        "my match": game,
        "settings": NEWER,
        "history": NEWER,
        "game-alone.kept1": game,
        "draft": game,
        "errors": b"Traceback",
        "._settings": b"\0\5\x16\7",
    }
    assert {path: fault for fault, path in import_into(store, files).faults} == {
        "records": "damaged",
        "road": "damaged",
        "par": "misplaced",
        "game-tray": "misplaced",
        "my match": "misplaced",
        "settings": "newer",
        "history": "newer",
    }
    assert store.files == {"game-together": game}


@pytest.mark.parametrize("unreadable", [b"spoilt", NEWER], ids=["damaged", "newer"])
def test_this_devices_unreadable_files_are_kept(unreadable):
    files = files_in(DATA / "format-2")
    store = MemoryStore(dict.fromkeys(files, unreadable))
    news = import_into(store, files).news
    assert holdings(store) == holdings(MemoryStore(files))
    for name in files:
        assert store.files[name + ".kept1"] == unreadable and ("import_set_aside", name) in news


def test_a_match_past_the_limit_is_named_and_left_out():
    games = [match(b"match %02d" % number) for number in range(MOST_MATCHES + 1)]
    store = MemoryStore()
    files = {f"game-together-{n}": file_of(game)["game-together"] for n, game in enumerate(games)}
    assert import_into(store, files).faults == [("too_many_matches", "Ada, Bo")]
    assert len(matches_in(store)) == MOST_MATCHES


def test_an_import_that_stops_at_any_change_loses_nothing_and_can_be_finished():
    own = file_of(match(leads=1)) | {"road": b"spoilt"}
    other = files_in(DATA / "format-2") | {
        "more/records": having_counted(finished()).files["records"]
    }
    whole = MemoryStore(own)
    for stop in range(len(import_into(whole, other).changes)):
        store = MemoryStore(own)
        import_into(store, other, stop_after=stop)
        assert b"spoilt" in store.files.values()
        assert b"identity" in matches_in(store) or Saves(store).records.has(b"identity")
        import_into(store, other)
        assert holdings(store) == holdings(whole)
        assert store.files["settings"] == whole.files["settings"]


def test_a_touch_panels_calibration_is_passed_over():
    files = store_with().files | {"calibration": whole_file("calibration", [bytes(9)])}
    store = MemoryStore()
    assert import_into(store, files).faults == []
    assert store.names() == ["settings"]
