"""Turns what a keyboard or mouse reports into buttons going down and coming up."""

import unicodedata
from collections import deque
from collections.abc import Hashable

from papessa_tools.desktop.script import HOLD_MS
from papessa_tools.desktop.virtual import TICKS_PERIOD, Clock, Device

_TAP_MS = 30
_BACK_MS = 750  # a little more than the firmware takes for a long `next`
_QUEUE_LENGTH = 32
_STAND_INS = {"up": "prev", "down": "next"}  # lists run downwards on boards with no stick too


class Fingers:
    """Presses of two kinds: real ones that end when their source lets go, and timed ones."""

    def __init__(self, device: Device, clock: Clock) -> None:
        self._device = device
        self._clock = clock
        self._sources: dict[Hashable, str] = {}
        self._waiting: deque[tuple[str, int]] = deque()
        self._timed: tuple[str, int] | None = None
        self._since = 0
        self._screen: object = None

    @property
    def active(self) -> bool:
        return bool(self._sources or self._waiting or self._timed or self._device.sensor.point)

    def press(self, source: Hashable, key: str) -> None:
        """Put a button down until `lift(source)`.

        A second source on the same button makes a new press, so that drumming is never a hold.
        """
        button = self._button(key)
        if button is None:
            self.tap(key)
        elif source not in self._sources:
            self._sources[source] = button
            self._device.buttons.release(button)
            self._device.buttons.push(button)

    def lift(self, source: Hashable) -> None:
        button = self._sources.pop(source, None)
        if button and button not in self._sources.values():
            self._device.buttons.release(button)

    def lift_all(self) -> None:
        self._waiting.clear()
        self._timed = None
        self._device.touch.cancel()
        self._device.sensor.point = None
        for source in list(self._sources):
            self.lift(source)

    def tap(self, key: str) -> None:
        """A short press, after those still waiting. With no `back` button, it is a long `next`."""
        button = self._button(key)
        if button:
            self._queue(button, _TAP_MS)
        elif key == "back" and self._button("next"):
            self._queue("next", _BACK_MS)

    @property
    def can_type(self) -> bool:
        """Whether the screen is asking for a name."""
        return self._device.handheld.screen.typed is not None

    def type(self, letters: str) -> None:
        if self.can_type:
            name = unicodedata.normalize("NFC", f"{self._device.handheld.screen.typed}{letters}")
            name = name.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")  # as the browser does
            self._device.handheld.act(lambda screen: screen.type(name))

    def erase(self) -> bool:
        """Take back the last letter of a name, and say whether there was one."""
        name = self._device.handheld.screen.typed
        if name:
            self._device.handheld.act(lambda screen: screen.type(name[:-1]))
        return bool(name)

    def hold_ok(self) -> None:
        self._queue("ok", HOLD_MS)

    def step(self) -> None:
        """Move the timed presses on, then turn the loop once."""
        handheld = self._device.handheld
        if self._timed:
            button, ms = self._timed
            elapsed = (self._clock.ticks_ms() - self._since) % TICKS_PERIOD
            # A person lets go of `ok` as soon as the cover opens.
            if elapsed >= ms or (button == "ok" and handheld.screen is not self._screen):
                self._timed = None
                self.lift(self)
        elif self._waiting:
            self._timed = self._waiting.popleft()
            self._since = self._clock.ticks_ms()
            self._screen = handheld.screen
            self.press(self, self._timed[0])
        self._device.step()

    def _queue(self, button: str, ms: int) -> None:
        if len(self._waiting) < _QUEUE_LENGTH:
            self._waiting.append((button, ms))

    def _button(self, key: str) -> str | None:
        keys = self._device.buttons.keys
        return next((name for name in (key, _STAND_INS.get(key)) if name in keys), None)
