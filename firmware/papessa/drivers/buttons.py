"""Buttons between a GPIO and ground or 3.3 V, debounced in pin interrupts."""

from collections import deque
from time import ticks_add, ticks_diff, ticks_ms  # type: ignore[attr-defined]

from machine import Pin
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A contact has settled once it has made no edge for this long.
_SETTLE_MS = const(15)
_QUEUE_LENGTH = const(8)


class _Contact:
    """One button: when it last made an edge, and whether that left it down."""

    def __init__(self, buttons: "PinButtons", key: str, number: int, active_high: bool) -> None:
        self.key = key
        self.pin = Pin(number, Pin.IN, Pin.PULL_DOWN if active_high else Pin.PULL_UP)
        self.closed_level = 1 if active_high else 0
        self.edge_at: int = ticks_add(buttons._polled_at, -_SETTLE_MS)
        self._buttons = buttons
        self.down = self.pin() == self.closed_level
        edges = Pin.IRQ_FALLING | Pin.IRQ_RISING
        try:
            self.pin.irq(self._on_edge, edges, hard=True)
        except TypeError:  # the ESP32 has only scheduled handlers
            self.pin.irq(self._on_edge, edges)

    def _on_edge(self, pin: Pin) -> None:
        # This runs in a hard interrupt, so it must not allocate.
        now = ticks_ms()
        down = pin() == self.closed_level
        quiet = ticks_diff(now, self.edge_at)  # negative after six days without an edge
        if not self.down and not 0 <= quiet < _SETTLE_MS:
            # Interrupts wait for a flash write, so a whole tap can arrive as one edge with the
            # button up again. So can the last bounce of a release, which is ruled out only if
            # the loop was still running when that release had settled.
            buttons = self._buttons
            if down or quiet < 0 or ticks_diff(buttons._polled_at, self.edge_at) >= _SETTLE_MS:
                if len(buttons._presses) < _QUEUE_LENGTH:
                    buttons._presses.append(self.key)
        self.edge_at = now
        self.down = down


class PinButtons:
    """`keys` maps each key's name to its GPIO, or to a tuple of them.

    Set `active_high` if the buttons' other legs go to 3.3 V and not to ground.
    """

    def __init__(self, keys: "dict[str, Any]", *, active_high: bool = False) -> None:
        self.keys = tuple(sorted(keys))
        self._presses: deque[str] = deque((), _QUEUE_LENGTH)
        self._polled_at: int = ticks_ms()
        self._contacts = []
        for key, pins in keys.items():
            for number in (pins,) if isinstance(pins, int) else pins:
                self._contacts.append(_Contact(self, key, number, active_high))

    def next_press(self) -> "str | None":
        """The oldest press not yet taken. One that finds eight already waiting is dropped."""
        self._polled_at = now = ticks_ms()
        for contact in self._contacts:
            if contact.down and contact.pin() != contact.closed_level:
                # The ESP32 drops edges when its scheduler is full. The time is set first, so
                # that a handler running between these lines takes its edge for a bounce.
                contact.edge_at = now
                contact.down = contact.pin() == contact.closed_level
        return self._presses.popleft() if self._presses else None

    def is_down(self, key: str) -> bool:
        """A button that is still bouncing counts as down, so chatter cannot break a hold."""
        for contact in self._contacts:
            if contact.key == key:
                edge_at = contact.edge_at  # read before the clock, as a handler may move it on
                if contact.down or 0 <= ticks_diff(ticks_ms(), edge_at) < _SETTLE_MS:
                    return True
        return False
