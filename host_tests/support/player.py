"""Plays the handheld by its buttons, as a person would, on the desktop's virtual hardware."""

import re
from copy import copy
from functools import cache

from papessa.modes.road.road_map import RoadMap
from papessa.modes.tray_only.waiting_tray import WaitingTray
from papessa.saves import seating
from papessa.saves.envelope import seal
from papessa.saves.saves import match_file
from papessa.saves.settings import Settings
from papessa.table.game import new_game
from papessa.table.game_file import game_parts
from papessa.table.saved_matches import read_match, saved_matches
from papessa.table.screens.hand import Hand
from papessa.ui.screens.letters import FINISH, MORE, WHOLE_ROW
from papessa.ui.screens.menu import Menu, Title
from papessa.ui.screens.slide import Cover
from papessa_tools.boards import find_board
from papessa_tools.desktop.script import Simulation
from papessa_tools.mode_lists import every_mode
from papessa_tools.web.large_board import large_board
from popejoan.bots import choose_lead
from popejoan.chance import Chance
from support.legibility import texts


@cache
def board_without(name, without):
    """With every mode but those named, so that no test depends on what fits a board's heap."""
    size = re.fullmatch(r"large-(\d+)x(\d+)", name)
    board = large_board(*map(int, size.groups())) if size else find_board(name)
    return board.with_modes([mode for mode in every_mode() if mode not in without])


class MemoryStore:
    emptied = False
    roomy = True

    def __init__(self, files=()):
        self.files = dict(files)
        self.writes = []
        self.full = False

    def names(self):
        return list(self.files)

    def read(self, name, start, size):
        return self.files[name][start : start + size] if name in self.files else None

    def write(self, name, parts):
        data = b"".join(parts)
        if self.full:
            raise OSError(28)
        self.writes.append(name)
        self.files[name] = data

    def remove(self, name):
        self.files.pop(name, None)

    def flush(self):
        pass

    def set_aside(self, name):
        self.files[name + ".kept"] = self.files.pop(name)


def table_of(levels, rules=0, deals=0, purse=0, names=None):
    """A table from a string such as "pphm": person, easy, medium or hard in each seat."""
    names = names or [f"P{seat}" for seat in range(len(levels))]
    players = [
        seating.Player(name, "pemh".index(level), seat)
        for seat, (name, level) in enumerate(zip(names, levels, strict=True))
    ]
    return seating.Seating(players, rules, deals, purse)


def described(table):
    levels = [player.level for player in table.players]
    return table.names(), levels, table.rules, table.chosen_deals, table.chosen_purse


def whole_file(kind, parts):
    return b"".join(seal(kind, parts))


def file_of(game):
    """A game's usual file, as a dict to add to a store's files."""
    name = match_file(game.way)
    return {name: whole_file(name, game_parts(game))}


def store_with(
    table=None, *, game_seed=None, tray_only=False, alone=False, language="en", **options
):
    """A store after the first start, which remembers this table and perhaps a game just dealt."""
    settings = Settings()
    settings.language = language
    settings.options.update(options)
    way = seating.TRAY_ONLY if tray_only else seating.ALONE if alone else seating.TOGETHER
    if table:
        settings.keep_seating(way, table)
        settings.last_played = way
    files = {"settings": whole_file("settings", settings.parts())}
    if game_seed is not None:
        files |= file_of(new_game(table, way, b"seed%04d" % (game_seed % 10000), game_seed))
    return MemoryStore(files)


def _way_to(letters, cell, buttons):
    """The fewest keys that choose a cell of this page, found by trying them on copies."""
    moves = [key for key in buttons if key not in ("ok", "back")]
    waiting, seen = [(letters, [])], set()
    for screen, keys in waiting:
        on_a_row = screen.column == WHOLE_ROW
        if not on_a_row and screen.rows[screen.row][screen.column] == cell:
            return [*keys, "ok"]
        for key in [*moves, "ok"] if on_a_row else moves:
            moved = copy(screen)
            moved.press(key)
            if (moved.row, moved.column) not in seen:
                seen.add((moved.row, moved.column))
                waiting.append((moved, [*keys, key]))
    return None


def _way_to_row(handheld, row, buttons):
    """The fewest keys to a row, on a screen whose cursor does not simply go through its rows."""
    screen, view = handheld.screen, handheld.view
    start = screen.cursor
    ways = {start: []}
    waiting = [start]
    for cursor in waiting:
        for key in [key for key in buttons if key not in ("ok", "back")]:
            screen.cursor = cursor
            view.press(key)
            if screen.cursor not in ways:
                ways[screen.cursor] = [*ways[cursor], key]
                waiting.append(screen.cursor)
    screen.cursor = start
    view.place(handheld.look)
    return ways[row]


class Player(Simulation):
    def __init__(self, store=None, board="pico-oled", seed=1, step_ms=200, without=(), **options):
        self.presses = self.holds = 0
        self.errors_expected = False
        board = board_without(board, without)
        super().__init__(board, store or MemoryStore(), seed, step_ms=step_ms, **options)

    def step(self, ms=None):
        super().step(ms)
        errors = self.store.read("errors", 0, 1000)
        assert self.errors_expected or not errors, errors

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
    def game(self):
        """The game in play, or else the only one saved."""
        if self.saves.game:
            return self.saves.game
        [saved] = saved_matches(self.saves)
        return read_match(self.saves, saved.file)

    @property
    def records(self):
        """Each name's matches, wins, Popes and best deal."""
        rows = self.saves.records.totals()
        return {row.name: (row.matches, row.wins, row.popes, row.best) for row in rows}

    @property
    def deal(self):
        return self.game.match.deal

    def continue_on(self, deal):
        """Continue the saved match, but on these cards."""
        game = self.game
        game.match.deal = deal
        load = self.saves.load
        self.saves.load = lambda name, read: game if name == game.file else load(name, read)
        self.pick("continue")
        del self.saves.load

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
        return self.at(Title)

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
            is_large_menu = self.at(Menu) and self.handheld.view is not self.screen
            if is_large_menu or self.at((WaitingTray, RoadMap)):
                self.run(" ".join(_way_to_row(self.handheld, target, self.buttons.keys)))
            else:
                self._steer(self.screen.cursor, target, len(self.screen.rows))
            self.tap("ok", settle=settle)

    def pick(self, *keys, settle=True):
        """The same by text key, which serves in any language. Continue takes the latest match."""
        for key in keys:
            self.choose(self.word(key), settle=settle)
            if key == "continue":
                self.choose(0, settle=settle)

    def spell(self, name):
        """Enter letters on the grid, and finish, each in the fewest presses."""
        for cell in [*name.replace(" ", "_"), FINISH]:
            while not (keys := _way_to(self.screen, cell, self.buttons.keys)):
                self.run(" ".join(_way_to(self.screen, MORE, self.buttons.keys)))
            self.run(" ".join(keys))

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

    def until(self, reached, move=None):
        for _ in range(3000):
            if reached():
                return
            (move or self.go_on)()
        raise AssertionError(f"stuck at {self.words!r}")

    def to_lead(self):
        self.until(lambda: self.at(Hand) and self.screen.view.leads)
        self.settle()

    def to_par(self, like_the_bot=False):
        """Play a deal alone, with the hard bot's leads or the first on offer, to its review."""

        def move():
            if like_the_bot and self.at(Hand) and self.screen.view.leads:
                self.lead(choose_lead("hard", self.screen.view, Chance()))
            else:
                self.go_on()

        self.until(lambda: self.at(Menu) and self.screen.title == self.word("par_rows"), move)

    def restarted(self, **options):
        """The same handheld after a power cut."""
        return Player(MemoryStore(self.store.files), self.board.name, **options)


def playing(levels="ppp", seed=1, board="pico-oled", *, rules=0, deals=0, **options):
    """A player who has just chosen Continue on a fresh match."""
    player = Player(store_with(table_of(levels, rules, deals), game_seed=seed, **options), board)
    player.pick("continue")
    return player
