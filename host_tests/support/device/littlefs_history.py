"""The history on MicroPython's own littlefs: cut at every write of a match's end, and filled up.

Prints how many cuts there were, and then the notices that the full disk gave.
"""

import io

import vfs

from papessa.drivers.file_store import FileStore
from papessa.modes.history.recording import record_match
from papessa.saves.saves import Saves
from papessa.saves.seating import TOGETHER, Player, Seating
from papessa.table.game import new_game
from papessa.table.saved_matches import count_match, read_match, remove_match, save_match
from support.device.cut_flash import BLOCK_SIZE, BLOCKS, FOLDER, Flash, PowerCut

# A cut can leave files open, and collecting one of them would try to write it out.
_abandoned = []


class _Store(FileStore):
    def _open(self, path, mode):
        file = super()._open(path, mode)
        if mode == "wb":
            self.draft = file
        return file


class _Sitting:
    """Stands for the context too."""

    def __init__(self, saves, game):
        self.context, self.saves, self.game = self, saves, game

    def tell_notices(self):
        return ()


def _play(saves, seed):
    players = [Player("Àèéìòù%d" % seat, 0, seat) for seat in range(24)]
    game = new_game(Seating(players, 0, 1), TOGETHER, b"match %02d" % seed, seed)
    game.file, deal = "game-together", game.match.deal
    while deal.winner is None:
        deal.lead(deal.legal_leads()[0])
    game.finish()
    save_match(saves, game)


def _wind_up(saves):
    """What Continue does with a finished match, if it is still there."""
    game = read_match(saves, "game-together")
    if game:
        count_match(saves, game)
        list(record_match(_Sitting(saves, game)))
        remove_match(saves, game)
    assert not saves.notices
    return [saves.store.read(name, 0, 99999) for name in ("history", "records")]


def _mounted(medium, cut_after=None):
    vfs.umount("/flash")
    flash = Flash(medium, cut_after, 8)
    flash.mount()
    return flash


def _fill_the_disk():
    for count in range(BLOCKS):
        try:
            with open("/flash/filler%d" % count, "wb") as file:
                file.write(bytes(BLOCK_SIZE - 100))
        except OSError:
            return


def main():
    flash = Flash(io.BytesIO(b"\xff" * (BLOCKS * BLOCK_SIZE)))
    flash.mount(fresh=True)
    for seed in range(4):
        _wind_up(Saves(FileStore(FOLDER)))
        _play(Saves(FileStore(FOLDER)), seed)
    image = flash.medium.getvalue()
    flash = _mounted(io.BytesIO(image))
    expected, writes = _wind_up(Saves(FileStore(FOLDER))), flash.writes
    for cut_after in range(writes):
        flash, store = _mounted(io.BytesIO(image), cut_after), _Store(FOLDER)
        try:
            _wind_up(Saves(store))
        except PowerCut:
            _abandoned.append(store)
        medium, flash.medium = flash.medium, None
        _mounted(medium)
        assert _wind_up(Saves(FileStore(FOLDER))) == expected, cut_after
    print(len(_abandoned))

    _fill_the_disk()
    saves = Saves(FileStore(FOLDER))
    _play(saves, 9)
    assert read_match(Saves(FileStore(FOLDER)), "game-together").identity == b"match 09"
    print(saves.notices)


main()
