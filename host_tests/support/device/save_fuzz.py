"""Feeds the readers damaged payloads under a good checksum. In the MicroPython subset.

As a script: save_fuzz.py FOLDER COUNT prints how many files were loaded and how many refused.
"""

import struct
import sys
from binascii import crc32

from papessa.saves.files import Files
from papessa.saves.records import Records
from papessa.saves.seating import TRAY_ONLY
from papessa.saves.settings import read_settings
from papessa.table.game_file import game_parts, read_game
from popejoan.chance import Chance

_FILES = {"game": "game", "tray-game": "game", "settings": "settings", "records": "records"}


class _Store:
    emptied = False
    roomy = True

    def __init__(self, data=None):
        self.data = data

    def read(self, name, start, size):
        return self.data and self.data[start : start + size]

    def write(self, name, parts):
        self.data = b"".join(parts)


def mutate(payload, chance):
    data = bytearray(payload)
    for _ in range(1 + chance.below(3)):
        at, how = chance.below(len(data)), chance.below(8)
        if how < 2:
            data[at] ^= 1 << chance.below(8)
        elif how < 6:
            data[at] = (0, 255, chance.below(26), chance.below(256))[how - 2]
        elif how == 6:
            data = data[:at] + bytes((chance.below(52),)) + data[at:]
        else:
            data = data[: at + 1] + data[at + 1 + chance.below(40) :]
    return bytes(data)


def load(kind, data):
    """What was read, or None after a refusal with its notice."""
    files = Files(_Store(data))
    if kind == "records":
        saved = Records(files)
        saved.open()
    else:
        saved = files.load(kind, read_game if kind == "game" else read_settings)
    assert files.notices in ([], [(kind, "damaged")])
    return None if files.notices else saved


def written(kind, saved):
    """The file that the game would write."""
    if kind == "records":
        saved.add([])
        return saved._files.store.data
    files = Files(_Store())
    files.save(kind, game_parts(saved) if kind == "game" else saved.parts())
    return files.store.data


def _check_saves_again(kind, saved):
    data = written(kind, saved)
    assert written(kind, load(kind, data)) == data


def _play_out(game, chance):
    """Undo if it can be, then play this deal and the next and finish the match."""
    if game.can_undo() and chance.below(2):
        game.undo()
    fiches = sum(game.match.purses()) + sum(game.match.tray())
    last = min(game.match.number + 1, game.match.deals)
    tray_only = game.way == TRAY_ONLY
    while game.match.shares is None:
        deal = game.match.deal
        while deal.winner is None:
            choices = deal.choices() if tray_only else deal.legal_leads()
            (deal.answer if tray_only else deal.lead)(choices[chance.below(len(choices))])
        (game.finish if game.match.number == last else game.next_deal)()
        _check_saves_again("game", game)
    assert sum(game.match.purses()) == fiches
    records = Records(Files(_Store()))
    records.count(game.identity, game.result())
    _check_saves_again("records", records)


def fuzz(folder, count):
    """Half of the files are of the folder's format, and half are the same files saved again."""
    chance, loaded = Chance(1), 0
    for file_name in sorted(_FILES):
        kind = _FILES[file_name]
        with open(folder + "/" + file_name, "rb") as file:
            old = file.read()
        for data, head in ((old, 3), (written(kind, load(kind, old)), 4 + len(kind))):
            for _ in range(count // len(_FILES) // 2):
                changed = data[:head] + mutate(data[head:-4], chance)
                saved = load(kind, changed + struct.pack(">I", crc32(changed)))
                if saved:
                    loaded += 1
                    _check_saves_again(kind, saved)
                    if kind == "game":
                        _play_out(saved, chance)
    return loaded, count - loaded


if __name__ == "__main__":
    print(*fuzz(sys.argv[1], int(sys.argv[2])))
