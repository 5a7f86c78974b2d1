"""Saves on CircuitPython, on models of its two kinds of nvm and of its drive."""

import random
import struct

import pytest

from papessa.drivers.badge_store import COPY_FILE, COPY_SIZE, BadgeStore
from papessa.saves.saves import Saves
from papessa.table.game_file import game_parts
from papessa.table.saved_matches import open_match, read_match, saved_matches
from papessa_dev.rig.fakes.badge_storage import Drive, EspNvm, Nvm, PowerCut
from papessa_tools.installer.drive_setup import empty_copy
from support.paths import DATA, RELEASE
from support.player import Player, store_with, table_of

NAMES = ("settings", "records", "game-together", "game-tray", "game-alone", "errors")
SAVES = {name: name.encode() * 5 for name in NAMES}
CHANGE = {"game-tray": b"new" * 30, "road": b"stars"}
FORMAT_1 = {
    name: (DATA / "format-1" / name).read_bytes() for name in ("settings", "records", "game")
}
on_both_chips = pytest.mark.parametrize("chip", [Nvm, EspNvm])


class Board:
    def __init__(self, chip=Nvm, files=None, installed=True):
        self.nvm, self.drive = chip(), Drive({COPY_FILE: empty_copy()} if installed else {})
        self.save(files or {})
        self.nvm.erases = self.drive.writes = 0

    def start(self):
        return BadgeStore(self.nvm, self.drive)

    def save(self, files):
        store = self.start()
        for name, data in files.items():
            store.write(name, [data])
        store.flush()

    def contents(self):
        store = self.start()
        return {name: store.read(name) for name in store.names()}

    def twin(self):
        twin = Board(type(self.nvm))
        twin.nvm.flash[:], twin.drive = self.nvm.flash, Drive(self.drive.files)
        twin.drive.computer_has_it = self.drive.computer_has_it
        return twin

    def after_cuts(self, place, files):
        """Twins that lost power at each byte of the write to one place, and after its end."""
        finished = self.twin()
        finished.save(files)
        [length] = struct.unpack_from("<H", finished.nvm.flash, 12)
        for cut in [*range(length + 2), 4095, 4096, 8191, 8192]:
            twin = self.twin()
            getattr(twin, place).cut_after = cut
            with pytest.raises(PowerCut):
                twin.save(files)
            twin.drive.readonly = True
            yield twin


def format_1_board(**options):
    """As the first release left it, with a game that it had set aside."""
    board = Board(**options)
    slots = {0: FORMAT_1["settings"], 2060: FORMAT_1["records"], 3608: FORMAT_1["game"]}
    board.nvm.flash[:] = b"\xff" * 8192
    for start, data in (slots | {4638: b"set aside", 5668: b"an error\n"}).items():
        slot = struct.pack("<HI", len(data), 255 * len(data) - sum(data)) + data
        board.nvm.flash[start : start + len(slot)] = slot
    board.nvm.flash[7728:7732] = b"PAP1"
    return board, FORMAT_1 | {"game.kept": b"set aside", "errors": b"an error\n"}


def format_2_board(**options):
    board, saves = Board(**options), RELEASE / "141f304/saves"
    board.nvm.flash[:] = (saves / "household.nvm").read_bytes()
    return board, {path.name: path.read_bytes() for path in (saves / "household").iterdir()}


def test_changes_wait_for_a_flush_which_writes_each_copy_once_and_in_place():
    board = Board(files=SAVES)
    store = board.start()
    store.write("settings", [SAVES["settings"]])
    store.flush()
    store.write("game-alone", [b"short"])
    store.remove("game-tray")
    assert (store.read("game-alone", 1, 3), store.read("game-tray")) == (b"hor", None)
    assert (board.contents(), board.nvm.erases, board.drive.writes) == (SAVES, 0, 0)
    store.flush()
    store.flush()
    assert (board.nvm.erases, board.drive.writes, board.drive.allocations) == (1, 1, 0)
    assert board.contents().keys() == SAVES.keys() - {"game-tray"} and board.drive.readonly
    assert [store.read("game-alone", start, 3) for start in (1, 4, 9)] == [b"hor", b"t", b""]


@on_both_chips
@pytest.mark.parametrize("installed", [True, False])
@pytest.mark.parametrize("leftovers", [b"", b"\1\0\7", random.Random(1).randbytes(8192)], ids=len)
def test_a_new_board_has_no_notice_and_writes_nothing(chip, installed, leftovers):
    board = Board(chip, installed=installed)
    board.nvm.flash[: len(leftovers)] = leftovers
    saves = Saves(board.start())
    saves.flush()
    assert (saves.notices, saves.names(), board.nvm.erases, board.drive.writes) == ([], [], 0, 0)


@on_both_chips
@pytest.mark.parametrize("place", ["drive", "nvm"])
@pytest.mark.parametrize("old", [{}, SAVES], ids=["first save", "later save"])
def test_a_cut_at_any_byte_takes_back_only_that_save_and_is_mended(chip, place, old):
    outcomes = []
    for board in Board(chip, old).after_cuts(place, CHANGE):
        found = board.contents()
        assert found in (old, old | CHANGE) and not board.start().emptied
        outcomes.append(found != old)
        board.start().flush()
        if found:
            without_nvm, without_drive = board.twin(), board.twin()
            without_nvm.nvm, without_drive.drive = chip(), Drive()
            assert without_nvm.contents() == without_drive.contents() == found
    # The drive is written first, so the save stands from the moment that its copy is whole.
    assert set(outcomes) == ({True} if place == "nvm" else {False, True})


@on_both_chips
def test_while_a_computer_has_the_drive_a_cut_goes_back_to_the_copy_on_it(chip):
    board = Board(chip, SAVES)
    board.drive.computer_has_it = True
    board.save({"par": b"since"})
    latest = SAVES | {"par": b"since"}
    assert (board.contents(), board.drive.writes) == (latest, 0)
    outcomes = [twin.contents() for twin in board.after_cuts("nvm", CHANGE)]
    assert all(found in (SAVES, latest | CHANGE) for found in outcomes)
    assert (outcomes[0], outcomes[-1]) == (SAVES, latest | CHANGE)
    store = board.start()
    store.flush()
    assert board.nvm.erases == 1
    board.drive.computer_has_it = False
    store.flush()
    board.nvm = chip()
    assert board.contents() == latest


@on_both_chips
@pytest.mark.parametrize("installed", [True, False])
def test_no_series_of_cuts_loses_a_save_that_reached_the_drive_or_mixes_two(chip, installed):
    chance, board = random.Random(7), Board(chip, SAVES, installed)
    safe = current = 0
    for number in range(1, 1500):
        board.drive.computer_has_it, board.drive.readonly = chance.random() < 0.3, True
        for place in (board.nvm, board.drive):
            place.cut_after = chance.choice([None, None, chance.randrange(500), 8192])
        try:
            board.save(dict.fromkeys(("par", "road"), b"%d" % number))
            allowed = {number}
        except PowerCut:
            allowed = {current, number} | ({safe} if board.drive.computer_has_it else set())
        except OSError:
            allowed = {current}
        found = board.contents()
        assert found.get("par") == found.get("road") and found.items() >= SAVES.items()
        current = int(found.get("par", 0))
        assert current in allowed
        safe = int(BadgeStore(chip(), board.drive).read("par") or 0)


@on_both_chips
@pytest.mark.parametrize("old_board", [format_1_board, format_2_board])
@pytest.mark.parametrize("place", ["drive", "nvm"])
def test_old_saves_come_through_a_cut_at_any_byte_of_their_move(chip, old_board, place):
    board, old = old_board(chip=chip, installed=chip is Nvm)
    assert board.contents() == old
    for twin in board.after_cuts(place, CHANGE):
        assert twin.contents() in (old, old | CHANGE) and not twin.start().emptied


@pytest.mark.parametrize("old_board", [format_1_board, format_2_board])
def test_old_saves_are_not_overwritten_until_the_drive_has_them(old_board):
    board, old = old_board()
    board.drive.computer_has_it = True
    saves = Saves(board.start())
    saves.flush()
    assert saves.notices == []
    saves.save("new", [b"save"])
    saves.flush()
    assert (saves.notices, board.nvm.erases) == ([("store", "not_saved")], 0)
    board.drive.computer_has_it = False
    saves.flush()
    assert not saves.failing and board.contents() == old | {"new": saves.store.read("new")}


def test_a_format_1_match_is_moved_to_its_new_file():
    board, old = format_1_board()
    saves = Saves(board.start())
    game = open_match(saves, *saved_matches(saves))
    saves.flush()
    assert (saves.notices, saves.settings.language, board.nvm.erases) == ([], "it", 1)
    assert game_parts(read_match(Saves(board.start()), "game-together")) == game_parts(game)
    del old["game"]
    assert board.contents().items() > old.items() and "game" not in board.contents()


@pytest.mark.parametrize("old_board", [format_1_board, format_2_board, None])
def test_the_remains_of_an_only_copy_that_was_cut_are_kept_and_the_loss_is_reported(old_board):
    board, old = old_board() if old_board else (Board(files=SAVES), SAVES)
    board.drive.files[COPY_FILE] = empty_copy()
    cut = board.nvm.flash.index(old["records"]) + 5
    board.nvm.flash[cut:] = b"\xff" * (8192 - cut)
    assert board.start().emptied and board.contents() == {"settings": old["settings"]}
    board.start().flush()
    assert not board.start().emptied and board.contents() == {"settings": old["settings"]}


def test_a_flipped_bit_in_either_copy_costs_nothing():
    board = Board(files=SAVES)
    for at in range(400):
        in_nvm, in_file = board.twin(), board.twin()
        in_nvm.nvm.flash[at] ^= 1 << at % 8
        in_file.drive.files[COPY_FILE] = bytes(in_nvm.nvm.flash)
        assert in_nvm.contents() == in_file.contents() == SAVES


def test_a_missing_file_is_made_once_and_a_drive_that_was_writable_stays_so():
    board = Board(installed=False)
    board.drive.readonly, board.drive.computer_has_it = False, True
    board.save(SAVES)
    board.save(CHANGE)
    assert (len(board.drive.files[COPY_FILE]), board.drive.allocations) == (COPY_SIZE, 1)
    assert (board.drive.writes, board.drive.readonly) == (2, False)


def test_a_save_that_does_not_fit_stays_pending_and_holds_up_no_other():
    board = Board()
    saves = Saves(board.start())
    for name in "abcd":
        saves.save(name, [bytes(2300)])
    saves.save("e", [b"small"])
    saves.save("f", [bytes(2400)])
    saves.flush()
    assert (sorted(saves.pending), saves.notices) == (["d", "f"], [("store", "not_saved")])
    assert sorted(board.contents()) == list("abce")
    saves.remove("a")
    saves.remove("f")
    saves.flush()
    assert sorted(board.contents()) == list("bcde") and not saves.failing


def test_damaged_files_kept_files_and_the_log_give_way_to_a_save():
    junk = dict.fromkeys(("game-alone", "game-tray", "par.kept"), bytes(2300))
    board = Board(files=junk | {"errors": bytes(1000)})
    saves = Saves(board.start())
    saves.save("a", [bytes(2300)])
    saves.flush()
    assert board.contents().keys() == {"a", "game-alone", "game-tray", "errors"}
    for name, size in (("b", 2300), ("c", 2300), ("d", 1100)):
        saves.save(name, [bytes(size)])
    saves.flush()
    assert sorted(board.contents()) == list("abcd") and ("store", "not_saved") not in saves.notices


def test_a_damaged_save_is_explained_and_kept_when_it_is_replaced():
    board, _ = format_1_board()
    board.nvm.flash[board.nvm.flash.index(FORMAT_1["records"]) + 8] ^= 1
    damaged = board.contents()["records"]
    saves = Saves(board.start())
    assert saves.notices == [("records", "damaged")]
    saves.records.clear()
    saves.flush()
    assert board.contents()["records.kept"] == damaged != FORMAT_1["records"]
    assert not Saves(board.start()).notices


def on_a_badge(deals):
    board = Board(files=store_with(table_of("ppmm", deals=deals)).files)
    player = Player(board.start(), "pybadge", step_ms=1000)
    player.pick("again")
    return player, board


def test_a_match_writes_each_copy_once_for_each_deal_and_once_at_each_end():
    player, board = on_a_badge(8)
    player.until(lambda: not player.saves.match_files())
    assert board.nvm.erases == board.drive.writes == 8 + 2
    assert [row.matches for row in Saves(board.start()).records.totals()] == [1, 1]


@pytest.mark.parametrize("rest", ["back", "wait:32000"])
def test_pausing_or_half_a_minute_idle_saves_the_leads_so_far(rest):
    player, board = on_a_badge(2)
    player.until(lambda: player.deal.moves)
    assert not read_match(Saves(board.start()), "game-together").match.deal.moves
    player.run(rest)
    assert read_match(Saves(board.start()), "game-together").match.deal.moves == player.deal.moves
