"""Bad files, a full disk and restarts, as the player meets them."""

import errno

import pytest

from papessa.drivers import file_store
from papessa.drivers.file_store import FileStore
from papessa.saves.envelope import FORMAT
from papessa.ui.screens.pages import Pages
from papessa.ui.screens.slide import Cover
from support.journal import Journal
from support.paths import DATA
from support.player import MemoryStore, Player, file_of, playing, store_with, table_of
from support.save_files import sealed

GOOD = {name: (DATA / "format-1" / name).read_bytes() for name in ("game", "settings", "records")}
GAME = "game-together"
DAMAGE = {
    "empty": lambda data: b"",
    "truncated": lambda data: data[:-9],
    "flipped": lambda data: data[:12] + bytes((data[12] ^ 4,)) + data[13:],
    "huge": lambda data: data * 1000,
    "format 0": lambda data: sealed(data[3:-4], 0),
    "newer": lambda data: sealed(data[3:-4], FORMAT + 1),
}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def start(folder, saved=()):
    for name, data in dict(saved).items():
        (folder / name).write_bytes(data)
    return Player(FileStore(folder))


def notice(player):
    return player.screen.section(0)[:2] if player.at(Pages) else None


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", GOOD)
def test_a_bad_file_is_explained_and_kept_and_costs_no_other(tmp_path, name, damage):
    saved = GOOD | {name: DAMAGE[damage](GOOD[name])}
    player = start(tmp_path, saved)
    if (name, damage) == ("records", "huge"):  # long records are not checked at the start
        player.pick("records")
    explanation = "newer" if damage == "newer" else "damaged"
    assert notice(player) == (player.word(name), player.word(explanation))
    player.until(player.on_title)
    assert contents(tmp_path) == saved
    saves = player.saves
    found = {"game": saves.match_files(), "settings": saves.settings.seatings}
    found["records"] = player.records
    assert {other for other in found if found[other]} == GOOD.keys() - {name}
    saves.settings.language = "en"
    saves.save_settings()
    saves.records.clear()
    player.handheld.screen.cursor = 0
    player.until(lambda: player.saves.game)
    assert contents(tmp_path)[name + ".kept1"] == saved[name]
    assert not start(tmp_path).saves.notices


def test_a_second_bad_game_does_not_replace_the_first_that_was_kept(tmp_path):
    for bad in (b"first", b"second"):
        player = start(tmp_path, {"settings": GOOD["settings"], GAME: bad})
        player.until(player.on_title)
        player.pick("again")
    kept = contents(tmp_path)
    assert (kept[GAME + ".kept1"], kept[GAME + ".kept2"]) == (b"first", b"second")
    assert start(tmp_path).game


def full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_bad_file_that_cannot_be_set_aside_is_not_overwritten(tmp_path, monkeypatch):
    player = start(tmp_path, GOOD | {GAME: b"bad"})
    monkeypatch.setattr(FileStore, "set_aside", full)
    player.until(player.on_title)
    player.pick("continue")
    assert notice(player)[1] == player.word("not_saved")
    assert contents(tmp_path)[GAME] == b"bad"


def test_a_file_that_cannot_be_opened_is_explained(tmp_path):
    (tmp_path / "game").mkdir()
    player = start(tmp_path, {"settings": GOOD["settings"]})
    assert notice(player) == (player.word("game"), player.word("damaged"))


class FillingFile:
    """Takes half of what is written, and admits it at the write or only when it is closed."""

    def __init__(self, path, stage):
        self.file, self.stage = open(path, "wb"), stage

    def __enter__(self):
        return self

    def write(self, data):
        self.file.write(data[: len(data) // 2])
        if self.stage == "write":
            full()

    def __exit__(self, *_):
        self.file.close()
        if self.stage == "close":
            full()


@pytest.mark.parametrize("stage", ["open", "write", "close", "rename"])
def test_a_full_disk_is_reported_once_and_play_goes_on_over_the_last_save(tmp_path, stage):
    def filling_open(path, mode):
        if mode == "rb" or stage == "rename":
            return open(path, mode)
        return full() if stage == "open" else FillingFile(path, stage)

    saved = store_with(table_of("ppp"), game_seed=1, peek=0).files
    player = start(tmp_path, saved)
    player.pick("continue")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(file_store, "open", filling_open, raising=False)
        if stage == "rename":
            patch.setattr(FileStore, "replace", full)
        notices = set()
        while len(player.deal.moves) < 3:
            player.go_on()
            if player.screen.hints == "keys_next":
                assert notice(player)[1] == player.word("not_saved")
                notices.add(player.screen)
    assert len(notices) == 1 and contents(tmp_path)[GAME] == saved[GAME]
    player.until(lambda: len(player.deal.moves) > 3)
    assert start(tmp_path).deal.moves == player.deal.moves


def finish(player):
    player.until(lambda: not player.saves.match_files())
    return [matches for matches, *_ in player.restarted().records.values()]


@pytest.mark.parametrize("tray_only", [False, True])
def test_a_match_is_counted_once_wherever_the_power_is_cut(tray_only):
    table = table_of("pp", rules=4, deals=1)
    store = Journal(store_with(table, game_seed=1, tray_only=tray_only, peek=0))
    assert finish(Player(store, step_ms=600)) == [1, 1]
    assert "records" not in store.states[-4]
    assert set(store.states[-1]) == {"settings", "records", "history", "sheets"}
    for state in store.states[-7:]:
        restarted = MemoryStore(state)
        assert finish(Player(restarted, step_ms=600)) == [1, 1]
        assert restarted.files["history"] == store.files["history"]


def test_a_counted_match_that_a_full_disk_brings_back_is_not_counted_again():
    store = store_with(table_of("pp", deals=1), game_seed=1, tray_only=True)
    first, player = store.files["game-tray"], Player(store, step_ms=600)
    finish(player)
    player.until(lambda: player.saves.game)  # the rematch
    assert finish(player) == [2, 2]
    store.files["game-tray"] = first
    assert finish(Player(store, step_ms=600)) == [2, 2]


def test_whatever_is_on_the_panel_has_been_saved_already():
    def check(player):
        if player.saves.game:
            assert player.store.files[GAME] == file_of(player.saves.game)[GAME]

    player = Player(store_with(table_of("pep", deals=2)), step_ms=600, on_step=check)
    player.pick("again")
    assert finish(player) == [1, 1]


def test_a_restart_keeps_every_hand_and_lead_and_comes_back_to_a_cover():
    def cards(player):
        return [player.deal.hand(seat) for seat in range(3)], player.deal.moves

    player = playing("ppp")
    for seed in range(2, 6):
        player.to_lead()
        again = player.restarted(seed=seed)
        again.pick("continue")
        assert again.at(Cover) and cards(again) == cards(player)
        player.lead(settle=False)
        assert cards(player.restarted(seed=seed)) == cards(player) != cards(again)


def test_a_store_that_a_power_cut_emptied_is_explained():
    store = MemoryStore()
    store.emptied = True
    player = Player(store)
    assert notice(player)[1] == player.word("emptied")
    player.until(player.on_title)
