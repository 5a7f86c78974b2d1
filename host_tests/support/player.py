"""Plays the handheld by its buttons, as a person would, on the desktop's virtual hardware."""

from functools import cache

from papessa.state.game import Game
from papessa.state.seating import Seating
from papessa.state.settings import TOGETHER, TRAY_ONLY, Settings
from papessa.storage.envelope import seal
from papessa.ui.screens.hand import Hand
from papessa.ui.screens.lists import Menu
from papessa.ui.screens.screen import Cover
from papessa_tools.boards import find_board
from papessa_tools.desktop.script import Simulation
from support.legibility import texts

_board = cache(find_board)


class MemoryStore:
    emptied = False

    def __init__(self, files=()):
        self.files = dict(files)
        self.writes = []
        self.full = False

    def read(self, name):
        return self.files.get(name)

    def write(self, name, data):
        if self.full:
            raise OSError(28)
        self.writes.append(name)
        self.files[name] = bytes(data)

    def remove(self, name):
        self.files.pop(name, None)

    def set_aside(self, name):
        self.files[name + ".kept"] = self.files.pop(name)


def table_of(levels, rules=0, deals=0, purse=0, names=None):
    """A table from a string such as "pphm": person, easy, medium or hard in each seat."""
    names = names or [f"P{seat}" for seat in range(len(levels))]
    table = Seating(list(names), ["pemh".index(level) for level in levels])
    table.rules, table.chosen_deals, table.chosen_purse = rules, deals, purse
    return table


def store_with(table=None, *, game_seed=None, tray_only=False, language="en", **options):
    """A store after the first start, which remembers this table and perhaps a game just dealt."""
    settings = Settings()
    settings.language = language
    settings.options.update(options)
    if table:
        settings.tables[TOGETHER] = table
        settings.last_played = TRAY_ONLY if tray_only else TOGETHER
    files = {"settings": seal(settings.pack())}
    if game_seed is not None:
        files["game"] = seal(Game(table, tray_only, 1, game_seed).pack())
    return MemoryStore(files)


class Player(Simulation):
    def __init__(self, store=None, board="pico-oled", seed=1, step_ms=200, **options):
        self.presses = self.holds = 0
        self.errors_expected = False
        super().__init__(_board(board), store or MemoryStore(), seed, step_ms=step_ms, **options)

    def step(self, ms=None):
        super().step(ms)
        assert self.errors_expected or not self.store.read("errors"), self.store.read("errors")

    def tap(self, key, *, settle=True):
        self.presses += 1
        super().tap(key, settle=settle)

    @property
    def screen(self):
        return self.handheld.screen

    @property
    def saves(self):
        return self.handheld.context.saves

    @property
    def deal(self):
        return self.saves.game.match.deal

    @property
    def texts(self):
        return texts(self.look)

    @property
    def words(self):
        return " ".join(self.texts)

    @property
    def labels(self):
        return [row[0] for row in self.screen.rows]

    def word(self, key, *values):
        return self.handheld.context.text(key, *values)

    def at(self, kind):
        return isinstance(self.screen, kind)

    def on_title(self):
        return self.at(Menu) and not self.screen.title

    def on_standings(self):
        first = self.at(Menu) and self.labels[0]
        return first in (self.word("next_deal"), self.word("results"))

    def _steer(self, position, target, count):
        forward = (target - position) % count
        backward = "prev" in self.buttons.keys and count - forward < forward
        for _ in range(count - forward if backward else forward):
            self.tap("prev" if backward else "next")

    def choose(self, *rows, settle=True):
        """Pick rows of one menu after another, by label or index, in the fewest presses."""
        for row in rows:
            target = self.labels.index(row) if isinstance(row, str) else row
            self._steer(self.screen.cursor, target, len(self.labels))
            self.tap("ok", settle=settle)

    def pick(self, *keys, settle=True):
        """The same by text key, which serves in any language."""
        for key in keys:
            self.choose(self.word(key), settle=settle)

    def uncover(self):
        assert self.at(Cover)
        self.holds += 1
        self.hold("ok")

    def lead(self, card=None, *, settle=True):
        leads = self.screen.view.leads
        if card is not None:
            self._steer(leads.index(self.screen.cursor), leads.index(card), len(leads))
        self.tap("ok")
        self.tap("ok", settle=settle)

    def go_on(self):
        """Do the obvious thing on this screen."""
        if self.at(Cover):
            self.uncover()
        elif self.at(Hand) and self.screen.view.leads:
            self.lead()
        else:
            self.tap("ok")

    def until(self, reached):
        for _ in range(3000):
            if reached():
                return
            self.go_on()
        raise AssertionError(f"stuck at {self.words!r}")

    def to_lead(self):
        self.until(lambda: self.at(Hand) and self.screen.view.leads)

    def restarted(self, **options):
        """The same handheld after a power cut."""
        return Player(MemoryStore(self.store.files), self.board.name, **options)


def playing(levels="ppp", seed=1, board="pico-oled", *, rules=0, deals=0, **options):
    """A player who has just chosen Continue on a fresh match."""
    player = Player(store_with(table_of(levels, rules, deals), game_seed=seed, **options), board)
    player.pick("continue")
    return player
