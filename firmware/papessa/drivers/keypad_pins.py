"""Buttons that each have a pin of their own, on CircuitPython."""

from keypad import Keys
from supervisor import ticks_ms

from papessa.drivers.circuitpython_parts import KeypadButtons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_TICKS_MASK = (1 << 29) - 1


class KeypadPins(KeypadButtons):
    """`low` has the pins that a press takes low, and `high` those that it takes high.

    `keys` maps each key's name to a place among them, or to a tuple of places. They count from 0,
    through `low` and then `high`. Set `pull` to False where the board has resistors of its own
    and the chip has none.
    """

    def __init__(
        self,
        keys: "dict[str, Any]",
        low: "Sequence[Any]" = (),
        high: "Sequence[Any]" = (),
        pull: bool = True,
    ) -> None:
        _check_places(keys, len(low) + len(high))
        # A scanner debounces and queues in the background, but reads only one polarity.
        self._scanners = []
        if low:
            self._scanners.append((0, Keys(low, value_when_pressed=False, pull=pull)))
        if high:
            self._scanners.append((len(low), Keys(high, value_when_pressed=True, pull=pull)))
        super().__init__(None, keys)

    def _collect(self) -> None:
        for _, scanner in self._scanners:
            if len(scanner.events):  # so that nothing is allocated while no button moves
                for _, place, pressed in self._take_events():
                    self._note(place, pressed)

    def _take_events(self) -> "list[tuple[int, int, bool]]":
        """Each event's age, place and state, with the oldest of either scanner first."""
        events = []
        for first, scanner in self._scanners:
            while event := scanner.events.get():
                events.append((event.timestamp, first + event.key_number, event.pressed))
        now = ticks_ms()
        aged = [((now - time) & _TICKS_MASK, place, pressed) for time, place, pressed in events]
        return sorted(aged, reverse=True)


def _check_places(keys: "dict[str, Any]", count: int) -> None:
    for key, places in keys.items():
        for place in (places,) if isinstance(places, int) else places:
            if not 0 <= place < count:
                raise ValueError(
                    "The %s key is button %d, but there are %d pins, which count from 0. "
                    "Correct KEYS, or add the pin." % (key, place, count)
                )
