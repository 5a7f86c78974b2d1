"""Makes and opens saved files by hand, apart from the firmware's own code for them."""

import struct
import zlib

from papessa.modes.coaching.par_ledger import par_ledger
from papessa.modes.road.progress import load_progress
from papessa.saves.saves import Saves
from papessa.table.saved_matches import read_match, saved_matches
from support.player import MemoryStore


def sealed(payload, number):
    """A file of that format. From format 3 on, the payload begins with the file's kind."""
    data = b"PJ" + bytes((number,)) + payload
    return data + struct.pack(">I", zlib.crc32(data))


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def records_file(rows):
    """Records that hold these rows, as the result of one match."""
    saves = Saves(MemoryStore())
    saves.records.count(b"fixtures", rows)
    return saves.store.files["records"]


def outcome(files):
    """All that a restart would find, but for the random identities."""
    saves = Saves(MemoryStore(files))
    games = [read_match(saves, saved.file).match.save() for saved in saved_matches(saves)]
    records = [vars(row) for row in saves.records.totals()]
    par, road = vars(par_ledger(saves).total()), vars(load_progress(saves))
    return saves.settings.parts(), games, records, par, road, saves.notices
