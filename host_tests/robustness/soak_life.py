"""One life of a board, from power-on to a power cut, on MicroPython. See soaking.py.

It reads its plan as JSON from standard input. The current folder is the installed board. It prints
one line of JSON; anything else that is printed is a failure.
"""

import gc
import json
import random
import sys
from binascii import crc32, unhexlify

from bench_player import BenchPlayer
from cut_flash import FOLDER, Flash, PowerCut
from fakes.bench import Bench, load
from fakes.loading import Namespace

_SAVE_SIZED = 1024
_PAUSES = (200, 500, 900, 3500, 31_000, 61_000, 121_000)


def _digest(saved):
    return crc32(saved.pack()) if saved else 0


class _Player(BenchPlayer):
    def push(self, key, milliseconds=0):
        gc.collect()  # as Handheld.run() does in the pause before a press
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
        self.saving = self.loaded = None
        gc.collect()
        self.fakes = gc.mem_alloc()

    def power_on(self):
        self.ballast = bytearray(gc.mem_free() - self.plan["budget"])
        # These go first, as each nested import takes 4 KB of the Unix port's stack.
        load("popejoan.match")
        load("papessa.assembly")
        self.bench.board = load("papessa.wiring")
        files = self.plan.pop("files")
        while files:
            name, data = files.popitem()
            sys.modules["papessa.storage.file_store"].FileStore(FOLDER).write(
                name, unhexlify(data)
            )
        handheld = self.bench.assemble("papessa-assets", FOLDER, self.plan["seed"])
        self.player = _Player(self.bench, handheld, random.randrange)
        self.saves = saves = handheld.context.saves
        assert self.player.on_title(), "the saves did not load"
        self.loaded = self.stored = self.digests()
        self._watch(type(saves), sys.modules["papessa.state.game"].Game)
        if self.plan["cut_after"] is not None:
            self.flash.cut_after = self.flash.writes + self.plan["cut_after"]
            self.flash.done = random.randrange(17)

    def digests(self):
        return {name: _digest(getattr(self.saves, name)) for name in ("game", "records")}

    def _watch(self, saves_class, game_class):
        save, close_deal = saves_class.save, game_class.close_deal

        def watched_save(saves, name):
            self.saving = True
            save(saves, name)
            assert not saves.notices, saves.notices
            self.saving = False
            self.stored = dict(self.stored)
            self.stored[name] = _digest(getattr(saves, name))

        def counted_close(game, finish):
            self.deals += 1
            close_deal(game, finish)
            self.check()

        saves_class.save, game_class.close_deal = watched_save, counted_close

    def check(self):
        assert self.player.saves is self.saves, "an error was logged"
        if self.saves.game:
            match = self.saves.game.match
            purses = match.purses()
            assert sum(purses) + sum(match.tray()) == len(purses) * match.purse, "fiches lost"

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

    def free_without_the_game(self):
        """A match's size varies with its table and its moves, so it is taken out to compare."""
        saves = self.saves
        data = saves.game.pack() if saves.game else b""
        saves.game = None
        gc.collect()
        free = gc.mem_free() + len(data)
        if data:
            reader = sys.modules["papessa.storage.envelope"].Reader(data)
            saves.game = sys.modules["papessa.state.game"].read_game(reader)
        return free

    def play_a_deal(self):
        deals = self.deals
        self.player.choose(0)  # Continue, or Play again
        self.player.until(lambda: self.check() or self.deals > deals)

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
            self.levels[number] = self.free_without_the_game()
        self.player.choose(0)
        self.press_at_random(random.randrange(30))

    def report(self):
        figures = ("loaded", "random_presses", "deals", "exits", "least_free", "saving")
        report = {name: getattr(self, name) for name in figures}
        report["levels"] = [level for level in self.levels if level]
        report["presses"] = self.player.presses
        report["may_load"] = [self.digests()] + ([self.stored] if self.saving else [])
        return report


def main():
    life = Life(json.load(sys.stdin))
    if not life.plan["budget"]:
        print(life.fakes)
        return
    random.seed(life.plan["seed"])
    life.power_on()
    try:
        life.live()
    except PowerCut:
        pass
    print(json.dumps(life.report()))


main()
