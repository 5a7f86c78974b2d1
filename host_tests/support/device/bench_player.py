"""Plays a board on the bench by closing its contacts. In the MicroPython subset.

It imports none of the game, so that the game's share of the heap can be measured.
"""

_WAYS_OUT = ("quit", "leave", "to_title", "road_leave", "leave_retry")


class BenchPlayer:
    """`below(n)` makes its random choices. `on_step` is called after each turn of the loop."""

    def __init__(self, bench, handheld, below=lambda limit: 0, on_step=None):
        self.bench = bench
        self.handheld = handheld
        self.below = below
        self.on_step = on_step
        self.keys = sorted(bench.board.KEYS)
        self.presses = 0
        self.step(0)

    @property
    def screen(self):
        return self.handheld.screen

    @property
    def kind(self):
        return type(self.handheld.screen).__name__

    @property
    def saves(self):
        return self.handheld.context.saves

    @property
    def labels(self):
        return [row[0] for row in self.screen.rows] if self.kind in ("Menu", "Title") else []

    def word(self, key):
        return self.handheld.context.text(key)

    def on_title(self):
        return self.kind == "Title"

    def step(self, milliseconds):
        self.bench.advance(milliseconds)
        self.handheld.step()
        if self.on_step:
            self.on_step(self)

    def wait(self, milliseconds, step=50):
        for _ in range(milliseconds // step):
            self.step(step)

    def push(self, key, milliseconds=0):
        """Press a button, keep it down for a while and let it go."""
        self.presses += 1
        self.bench.press(key)
        self.step(1)
        self.wait(milliseconds, 350)
        self.bench.advance(30)
        self.bench.release(key)
        self.step(30)

    def tap(self, *keys):
        for key in keys:
            if key == "ok" and self.screen.guarded and self.handheld.busy:
                self.step(700)  # let it rest, as someone who means the press does
            if key == "back" and key not in self.keys:
                self.push("next", 700)
            else:
                self.push(key)

    def choose(self, row):
        for _ in self.screen.rows:
            if self.screen.cursor != row:
                self.tap("prev" if self.kind == "RoadMap" and row < self.screen.cursor else "next")
        self.tap("ok")

    def pick(self, *keys):
        for key in keys:
            self.choose(self.labels.index(self.word(key)))
            if key == "continue":
                self.choose(0)

    def uncover(self):
        self.step(500)
        self.push("ok", 1050)

    def go_on(self):
        """Take the match a step further, with any legal lead or any answer about real cards."""
        game, kind = self.saves.game, self.kind
        if kind == "Cover":
            self.uncover()
        elif kind == "Hand":
            self.tap(*["next"] * self.below(3))
            self.tap("ok")
        elif kind in ("Menu", "Title", "WaitingTray", "RoadMap", "PortraitGrid"):
            asked = game and getattr(game.match.deal, "question", "")
            self.choose(self.below(len(self.screen.rows)) if asked else 0)
        else:
            self.tap("ok")

    def until(self, reached, limit=3000):
        for _ in range(limit):
            if reached():
                return
            self.go_on()
        raise AssertionError("never got there; now on a " + self.kind)

    def leave(self):
        """Get to the title from anywhere, by going back or by a menu's own way out."""
        for _ in range(60):
            if self.on_title():
                return
            labels = self.labels
            ways = [key for key in _WAYS_OUT if self.word(key) in labels] if labels else []
            if ways:
                self.pick(ways[0])
            elif self.kind == "Letters":
                self.tap(*["back"] * 10)
            elif self.kind == "Check":
                self.step(10_000)
            else:
                self.tap("back")
        raise AssertionError("no way out of a %s: %s" % (self.kind, self.labels))
