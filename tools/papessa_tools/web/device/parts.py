"""What the page offers, as the parts that `papessa.interfaces` describes."""

import json

from uctypes import addressof

from papessa.loop.pacer import Pacer
from papessa.saves.files import NO_SPACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Protocol

    from papessa.graphics.vector.art import VectorArt
    from papessa.graphics.vector.scene import Item

    class Page(Protocol):
        """The JavaScript side. Only numbers and strings cross, so bytes go as hexadecimal."""

        def show(self, address: int, x: int, y: int, width: int, height: int) -> None: ...
        def paint(self, frame: str) -> None: ...
        def light(self, percent: int) -> None: ...
        def flip(self, flipped: bool) -> None: ...
        def tone(self, hertz: int) -> None: ...
        def entropy(self, count: int) -> str: ...
        def names(self) -> str: ...
        def read(self, name: str, start: int = 0, size: int = ...) -> str | None: ...
        def write(self, name: str, data: str | None) -> bool: ...
        def report(self, status: str) -> None: ...


_FRAME_GAP = 8  # milliseconds
_QUEUE_LENGTH = 8
_TICKS_PERIOD = 1 << 29


class Panel:
    def __init__(self, page: "Page", width: int, height: int, colour: bool) -> None:
        self.width = width
        self.height = height
        self.colour = colour
        self._page = page

    def start(self) -> None:
        self._page.light(0)

    def set_brightness(self, percent: int) -> None:
        self._page.light(percent)

    def set_flipped(self, flag: bool) -> None:
        self._page.flip(flag)

    def show(self, buffer: memoryview, x: int, y: int, width: int, height: int) -> None:
        self._page.show(addressof(buffer), x, y, width, height)


class VectorDisplay:
    """Sends each vector scene to the page, which paints it. A group's items are sent only once."""

    def __init__(self, page: "Page", art: "VectorArt") -> None:
        self._page = page
        self._art = art
        self._groups_sent = 0

    def start(self) -> None:
        self._page.light(0)

    def set_brightness(self, percent: int) -> None:
        self._page.light(percent)

    def set_flipped(self, flag: bool) -> None:
        self._page.flip(flag)

    def paint(self, items: "list[Item]") -> None:
        """The page gets a `Frame`, which page/types.d.ts describes."""
        groups, made = self._art.groups, self._art.groups_made
        oldest = made + 1 - len(groups)
        new = [
            (each, groups[each]) for each in range(max(oldest, self._groups_sent + 1), made + 1)
        ]
        self._groups_sent = made
        self._page.paint(json.dumps({"items": items, "groups": new, "oldestGroup": oldest}))


class DisplayPacer(Pacer):
    """Lets an animation have a frame for each of the screen's, up to 120 a second."""

    def frame_is_due(self) -> bool:
        return self._since_paint >= _FRAME_GAP


class Buttons:
    """A press may be of a key that the board lacks, as a keyboard has them all."""

    def __init__(self, keys: "Sequence[str]") -> None:
        self.keys = keys
        self.down: set[str] = set()
        self._presses: list[str] = []

    def click(self, key: str) -> None:
        """A press with no length, which therefore never opens a cover."""
        if len(self._presses) < _QUEUE_LENGTH:
            self._presses.append(key)

    def let_go(self) -> None:
        self.down.clear()
        self._presses.clear()

    def next_press(self) -> "str | None":
        return self._presses.pop(0) if self._presses else None

    def is_down(self, key: str) -> bool:
        return key in self.down


class Sensor:
    """The page puts a finger at `point`, or lifts it with None."""

    point: "tuple[int, int] | None" = None

    def position(self) -> "tuple[int, int] | None":
        return self.point


class Clock:
    """The page moves it on, so the game stands still while nobody can see it."""

    def __init__(self) -> None:
        self._ticks = 0

    def ticks_ms(self) -> int:
        return self._ticks

    def sleep_ms(self, milliseconds: int) -> None:
        self._ticks = (self._ticks + milliseconds) % _TICKS_PERIOD


class Store:
    emptied = False
    roomy = True

    def __init__(self, page: "Page") -> None:
        self._page = page

    def names(self) -> "list[str]":
        return self._page.names().split("/")

    def read(self, name: str, start: int, size: int) -> "bytes | None":
        data = self._page.read(name, start, size)
        return None if data is None else bytes.fromhex(data)

    def write(self, name: str, parts: "Iterable[bytes]") -> None:
        self._put(name, b"".join(parts).hex())

    def remove(self, name: str) -> None:
        self._put(name, None)

    def flush(self) -> None:
        """Nothing is held back."""

    def set_aside(self, name: str) -> None:
        number = 1
        while self._page.read("%s.kept%d" % (name, number)) is not None:
            number += 1
        self._put("%s.kept%d" % (name, number), self._page.read(name))
        self._put(name, None)

    def _put(self, name: str, data: "str | None") -> None:
        if not self._page.write(name, data):
            raise OSError(NO_SPACE, "the browser's storage is full or refused")
