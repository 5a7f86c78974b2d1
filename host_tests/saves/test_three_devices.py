"""Three devices play, export and import in a random order, and nothing is lost or doubled."""

import random
from collections import Counter

import pytest

from papessa.modes.coaching.par_ledger import par_ledger
from papessa.modes.road.progress import ROAD_FILE, load_progress
from papessa.saves.saves import Saves
from papessa.saves.seating import ALONE, TOGETHER
from papessa.table.game import new_game
from papessa.table.saved_matches import (
    count_match,
    free_match_file,
    open_match,
    remove_match,
    save_match,
    saved_matches,
)
from support.merging import import_into
from support.player import MemoryStore, table_of

NAMES = ["Ada", "Bo", "Cy", "Di", "Zoè"]


class Household:
    """Plays on the devices, and keeps its own account of what has happened on any of them.

    A match goes the same way wherever it is played, so it has one right result.
    """

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.devices = [MemoryStore() for _ in range(3)]
        self.exports = []
        self.furthest = {}  # each match's identity, and its deal and number of leads
        self.results = {}
        self.par = {}
        self.stars = {}

    def start(self, device):
        if len(self.furthest) - len(self.results) < 5:
            way = self.random.choice([ALONE, TOGETHER])
            names = self.random.sample(NAMES, 2)
            table = table_of("ph" if way == ALONE else "pp", deals=2, names=names)
            game = new_game(table, way, self.random.randbytes(8), self.random.randrange(999))
            saves = Saves(device)
            game.file = free_match_file(saves, way)
            self._save(saves, game)

    def play(self, device):
        saves = Saves(device)
        if not (offered := saved_matches(saves)):
            return
        game = open_match(saves, self.random.choice(offered))
        match = game.match
        if match.shares is not None:
            count_match(saves, game)
            return remove_match(saves, game)
        for _ in range(self.random.randrange(1, 25)):
            if match.deal.winner is None:
                match.deal.lead(match.deal.legal_leads()[0])
                continue
            if game.way == ALONE:
                self.par[game.identity, match.number] = match.deal.net()[0]
                par_ledger(saves).count(game, match.deal.net()[0])
            if match.number == match.deals:
                return self._finish(saves, game)
            game.next_deal()
        self._save(saves, game)

    def _finish(self, saves, game):
        game.finish()
        self.results[game.identity] = game.result()
        self._save(saves, game)
        count_match(saves, game)
        if self.random.random() < 0.8:  # or else the power goes before the match is removed
            remove_match(saves, game)

    def _save(self, saves, game):
        save_match(saves, game)
        reached = game.match.number, len(game.match.deal.moves)
        self.furthest[game.identity] = max(reached, self.furthest.get(game.identity, reached))

    def win_stars(self, device):
        stage, stars = self.random.choice("abcdef"), self.random.randint(1, 3)
        saves = Saves(device)
        progress = load_progress(saves)
        for best in (progress.stars, self.stars):
            best[stage] = max(stars, best.get(stage, 0))
        saves.save(ROAD_FILE, progress.parts())

    def export(self, device):
        self.exports.append(dict(device.files))

    def import_any(self, device):
        """The export may be stale, or the device's own, and the import may be cut short."""
        if self.exports:
            files = self.random.choice(self.exports)
            stop_after = self.random.choice([None, None, 1, 2])
            assert import_into(device, files, stop_after).faults == []
            if stop_after is None:
                assert import_into(device, files).changes == []

    def check(self, device):
        saves = Saves(device)
        expected, found = Counter(), Counter()
        results = [row for rows in self.results.values() for row in rows]
        totals = list(saves.records.totals())
        for counter, rows in ((expected, results), (found, totals)):
            for row in rows:
                for figure in ("matches", "wins", "popes"):
                    counter[row.name, figure] += getattr(row, figure)
        assert found == expected
        for total in totals:
            assert total.best == max(row.best for row in results if row.name == total.name)
        par = par_ledger(saves).total()
        assert (par.deals, par.fiches) == (len(self.par), sum(self.par.values()))
        assert load_progress(saves).stars == self.stars
        offered = [
            (each.identity, (each.number, each.progress[3])) for each in saved_matches(saves)
        ]
        unfinished = [item for item in self.furthest.items() if item[0] not in self.results]
        assert sorted(offered) == sorted(unfinished)
        assert saves.unreadable == {}


@pytest.mark.parametrize("seed", range(10))
def test_every_device_ends_with_all_that_was_played_counted_once(seed):
    home = Household(seed)
    deeds = [home.start, home.play, home.play, home.win_stars, home.export, home.import_any]
    for _ in range(150):
        home.random.choice(deeds)(home.random.choice(home.devices))
    assert home.results

    first, second, third = home.random.sample(home.devices, 3)
    for source, target in ((first, second), (second, third), (third, first), (first, second)):
        import_into(target, source.files)
    for device in home.devices:
        home.check(device)
        assert all(import_into(device, files).changes == [] for files in home.exports)
