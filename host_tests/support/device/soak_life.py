"""One life of a board, from power-on to a power cut, on MicroPython. See soaking.py.

It reads its plan as JSON from standard input. The current folder is the installed board. It prints
"power off" when the life ends, and a report in JSON as its last line.
"""

import gc
import json
import random
import sys
from binascii import crc32, unhexlify

from fakes.bench import Bench, load
from fakes.loading import Namespace

from support.device.bench_player import BenchPlayer
from support.device.cut_flash import FOLDER, Flash, PowerCut

_SAVE_SIZED = 1024
_PAUSES = (200, 500, 900, 3500, 31_000, 61_000, 121_000)


_FILES = ("records", "game-alone", "game-together", "game-tray")


class _Player(BenchPlayer):
    def push(self, key, milliseconds=0):
        self.handheld.on_rest()  # as Handheld.run() does in the pause before a press
        super().push(key, milliseconds)


class Life:
    def __init__(self, plan):
        self.plan = plan
        self.flash = Flash(open(plan["flash"], "r+b"))
        self.flash.mount(fresh=bool(plan["files"]))
        # The buses carry every byte, but to no model: an ST7789's is larger than the game's heap.
        board = dict(plan["board"], PANEL="ssd1306", WIDTH=128, HEIGHT=64)
        self.bench = Bench(Namespace(board), plan["ticks"])
        self.bench.panel.i2c_write = lambda address, data, hertz: None
        self.bench.chip.spi_panel = None
        self.levels = [0] * 40
        self.random_presses = self.deals = self.exits = 0
        self.least_free = plan["budget"]
        self.saving = self.loaded = self.seating = self.identity = self.fiches = None
        self.counts = {"joins": 0, "leaves": 0}
        gc.collect()
        self.fakes = gc.mem_alloc()

    def power_on(self):
        self.ballast = bytearray(gc.mem_free() - self.plan["budget"])
        # The driver chooses when to collect garbage by the platform's name.
        names = {
            "platform": self.plan["board"]["PLATFORM"],
            "print_exception": sys.print_exception,
        }
        sys.modules["sys"] = Namespace(names)
        self.bench.board = load("papessa.wiring")
        del sys.modules["sys"]
        files = self.plan.pop("files")
        while files:
            name, data = files.popitem()
            sys.modules["papessa.drivers.file_store"].FileStore(FOLDER).write(
                name, [unhexlify(data)]
            )
        handheld = self.bench.assemble("papessa-assets", FOLDER, self.plan["seed"])
        self.player = _Player(self.bench, handheld, random.randrange)
        self.saves = saves = handheld.context.saves
        assert self.player.on_title(), "the saves did not load"
        self.loaded = self.stored = self.digests()
        self.settings = saves.settings
        self._watch(type(saves.store), sys.modules["papessa.game"].Game)
        if self.plan["cut_after"] is not None:
            self.flash.cut_after = self.flash.writes + self.plan["cut_after"]
            self.flash.done = random.randrange(17)

    def digests(self):
        """The checksum that each file ends with, which the game has verified."""
        store, digests = self.saves.store, {}
        for name in _FILES:
            start, ending = 0, b""
            while part := store.read(name, start, 256):
                start, ending = start + len(part), (ending + part)[-4:]
            digests[name] = crc32(ending)
        return digests

    def _watch(self, store_class, game_class):
        write, remove = store_class.write, store_class.remove
        next_deal, finish = game_class.next_deal, game_class.finish
        # A board without the players mode has no use for these, so the linker drops them.
        join, leave = getattr(game_class, "join", None), getattr(game_class, "leave", None)

        def watched_parts(name, parts):
            for part in parts:
                yield part
            if name in _FILES:
                self.next_stored[name] = crc32(part[-4:])  # a file ends with its checksum

        def watched_write(store, name, parts):
            self.saving, self.next_stored = True, dict(self.stored)
            write(store, name, watched_parts(name, parts))
            self.saving, self.stored = False, self.next_stored
            if name.startswith("game-"):
                self.counts[name] = 1

        def watched_remove(store, name):
            self.saving, self.next_stored = True, dict(self.stored)
            if name in _FILES:
                self.next_stored[name] = crc32(b"")
            remove(store, name)
            self.saving, self.stored = False, self.next_stored

        def counted(close_deal):
            def counted_close(game):
                self.deals += 1
                close_deal(game)
                self.check()

            return counted_close

        def counted_join(game, seat, player):
            self.counts["joins"] += 1
            self.fiches += game.match.purse
            join(game, seat, player)

        def counted_leave(game, seat):
            self.counts["leaves"] += 1
            self.fiches -= game.match.purses()[seat]
            leave(game, seat)

        store_class.write, store_class.remove = watched_write, watched_remove
        game_class.next_deal, game_class.finish = counted(next_deal), counted(finish)
        game_class.join, game_class.leave = counted_join, counted_leave

    def check(self):
        assert self.saves.settings is self.settings, "an error was logged"
        assert not self.saves.failing, "a save failed"
        assert not self.saves.unreadable, self.saves.unreadable
        game = self.saves.game
        if game:
            fiches = sum(game.match.purses()) + sum(game.match.tray())
            if game.seating is not self.seating or game.identity != self.identity:
                self.seating, self.identity, self.fiches = game.seating, game.identity, fiches
            assert fiches == self.fiches, "fiches lost"

    def check_memory(self):
        gc.collect()
        self.least_free = min(self.least_free, gc.mem_free())
        bytearray(_SAVE_SIZED)

    def press_at_random(self, count):
        player = self.player
        keys = player.keys + ["ok"] * (len(player.keys) // 2) + ["next"]
        for _ in range(count):
            luck = random.randrange(100)
            if luck < 3:
                player.step(random.choice(_PAUSES))
            if luck < 50 and player.kind == "Cover":
                player.uncover()
            elif luck == 99:
                self.bench.tap(random.choice(keys), bounces=4)  # together with the next one
                self.random_presses += 1
                player.push(random.choice(keys))
                player.wait(100)
            elif player.kind == "Check" and luck > 80:
                player.step(10_000)
                player.push("ok")
            else:
                player.push(random.choice(keys), 700 if luck > 94 else 0)
            self.random_presses += 1
            self.check()

    def find_the_way_out(self):
        self.check_memory()
        self.player.step(1)
        self.player.leave()
        self.exits += 1
        self.check()

    def free_at_the_title(self):
        self.seating = None
        gc.collect()
        return gc.mem_free()

    def play_a_deal(self):
        """In any way of playing, with someone coming or going if there is a deal to follow."""
        player, deals = self.player, self.deals
        if self.saves.match_files() and random.randrange(3):
            player.choose(0)
            player.choose(random.randrange(len(player.labels)))
        else:
            player.pick(random.choice(("alone", "together", "tray_only")))
            while not self.saves.game:  # the second row agrees to replace a saved match
                player.choose(0 if len(player.labels) > 2 else 1)
        row = player.word("change_players")
        player.until(lambda: self.check() or self.deals > deals or row in player.labels)
        if self.deals == deals:  # only a board with the extras has that row
            self.change_players()
            player.until(lambda: self.check() or self.deals > deals)

    def change_players(self):
        player, seats = self.player, len(self.saves.game.players)
        player.pick("change_players")
        if seats == 2 or seats < 24 and random.randrange(2):
            player.choose(seats)
            player.choose(random.randrange(seats))
            player.tap("back")
        else:
            player.choose(random.randrange(seats))
            player.pick("leave_table")
            player.choose(1)
        player.tap("back")

    def live(self):
        """Each round is a deal played with purpose, then bursts of presses from where it ended."""
        plan = self.plan
        for number in range(plan["rounds"]):
            self.play_a_deal()
            target = plan["presses"] * (number + 1) // plan["rounds"]
            while True:
                self.press_at_random(min(random.randrange(300), target - self.random_presses))
                self.find_the_way_out()
                if self.random_presses >= target:
                    break
                if random.randrange(2):
                    self.player.choose(0)
            self.levels[number] = self.free_at_the_title()
        self.player.choose(0)
        self.press_at_random(random.randrange(30))

    def report(self):
        figures = ("loaded", "random_presses", "deals", "exits", "least_free", "saving", "counts")
        report = {name: getattr(self, name) for name in figures}
        report["levels"] = [level for level in self.levels if level]
        report["presses"] = self.player.presses
        report["may_load"] = [self.stored] + ([self.next_stored] if self.saving else [])
        return report


def main():
    life = Life(json.load(sys.stdin))
    if not life.plan["budget"]:
        print("power off")
        print(life.fakes)
        return
    random.seed(life.plan["seed"])
    life.power_on()
    try:
        life.live()
    except PowerCut:
        pass
    print("power off")
    # The collector tries to close any file that a cut left open, and prints the error that the
    # dead flash gives it. A board without power never gets that far.
    gc.collect()
    print(json.dumps(life.report()))


main()
