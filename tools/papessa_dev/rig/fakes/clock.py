"""Simulated time, with MicroPython's wrapping ticks and events that fall due as it passes."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

TICKS_MAX = 0x3FFFFFFF


def ticks_add(ticks: int, delta: int) -> int:
    # In this order no step leaves the small ints, so nothing is allocated.
    return (ticks - TICKS_MAX - 1 + delta if delta > 0 else ticks + delta) & TICKS_MAX


class Clock:
    """`micros` is the time since power-on; `ticks` is what `time.ticks_ms()` gives."""

    def __init__(self, ticks: int = 0) -> None:
        self.micros = 0
        self.ticks = ticks
        self._fraction = 0
        self._events: list[tuple[int, Callable[[], None]]] = []

    def after(self, micros: int, action: "Callable[[], None]") -> None:
        """Run `action` later, even if that is in the middle of a sleep or a bus transfer."""
        due = self.micros + micros
        index = len(self._events)
        while index and self._events[index - 1][0] > due:
            index -= 1
        self._events.insert(index, (due, action))

    def advance(self, micros: int) -> None:
        while self._events and self._events[0][0] - self.micros <= micros:
            due, action = self._events.pop(0)
            step = due - self.micros
            self._pass(step)
            micros -= step
            action()
        self._pass(micros)

    def _pass(self, micros: int) -> None:
        self.micros += micros
        self._fraction += micros
        self.ticks = ticks_add(self.ticks, self._fraction // 1000)
        self._fraction %= 1000
