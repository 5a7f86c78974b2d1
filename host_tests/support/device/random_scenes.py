"""Seeded scenes that change a little at a time, and a panel to paint them on.

Both interpreters import this, so it keeps to MicroPython and has its own generator.
"""

_WORDS = (
    "Papessa",
    "10♦ K♠",
    "Perché?",
    "jgpq",
    "W",
    "☃😀→ ЖяŁšẁ",
    "Nobody knew her secret at all",
)


class Panel:
    """Keeps what it is sent: a row of bytes for each line of pixels, or for each OLED page."""

    def __init__(self, width, height, colour):
        self.width = width
        self.height = height
        self.colour = colour
        self.windows = []
        self.failing = False
        self.start()

    def start(self):
        size, count = (
            (2 * self.width, self.height) if self.colour else (self.width, self.height // 8)
        )
        self.rows = [bytearray(b"\x5a" * size) for _ in range(count)]

    def set_flipped(self, flag):
        self.start()

    def show(self, buffer, x, y, width, height):
        assert 0 <= x < x + width <= self.width and 0 <= y < y + height <= self.height
        self.windows.append((x, y, width, height))
        if self.colour:
            x, width = 2 * x, 2 * width
        else:
            assert y % 8 == height % 8 == 0
            y, height = y // 8, height // 8
        assert len(buffer) == width * height
        for row in range(height):
            self.rows[y + row][x : x + width] = buffer[row * width : (row + 1) * width]
        if self.failing:
            raise OSError(5)


class _Dice:
    def __init__(self, seed):
        self._state = seed

    def below(self, limit):
        self._state = (self._state * 1103515245 + 12345) % 2147483648
        return (self._state >> 8) % limit

    def pick(self, choices):
        return choices[self.below(len(choices))]


def _random_call(scene, dice):
    """A method of the scene, and its arguments."""
    art = scene.art
    roles = sorted(art.roles)
    x, y = dice.below(scene.width + 40) - 30, dice.below(scene.height + 30) - 20
    kind, role = dice.below(3), dice.pick(roles)
    if kind == 0:
        return "rect", (x, y, dice.below(70), dice.below(40), role, dice.pick((0, 0, 2, 3, 4, 5)))
    if kind == 1:
        font = dice.pick((scene.small, scene.large))
        return "text", (dice.pick(_WORDS), x, y, role, dice.below(3), font, dice.pick(roles))
    name = dice.pick(sorted(art.pictures))
    return "picture", (name, x, y, role if name.startswith("stencil") else "")


def scenes(art, width, height, seed, count):
    """Each is the one before with calls added, removed, doubled or restacked.

    Each call is a part, and so is the run of the first four, so that parts nest and move.
    """
    dice = _Dice(seed)
    scene = art.new_scene(width, height)
    calls = []

    def draw(method, arguments):
        getattr(scene, method)(*arguments)

    def draw_all(some):
        for call in some:
            scene.part("call", draw, *call)

    for _ in range(count):
        for _ in range(1 + dice.below(3)):
            change = dice.below(5) if len(calls) > 12 else 0
            if change == 0:
                calls.append(_random_call(scene, dice))
                continue
            call = dice.pick(calls)
            if change > 1:
                calls.remove(call)
            if change < 4:
                calls.insert(dice.below(len(calls) + 1), call)
        scene.begin()
        scene.part("first", draw_all, tuple(calls[:4]))
        draw_all(calls[4:])
        scene.end()
        yield scene.items
