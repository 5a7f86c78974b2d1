from microcontroller import Pin

class Event:
    key_number: int
    pressed: bool

class ShiftRegisterKeys:
    def __init__(
        self, *, clock: Pin, data: Pin, latch: Pin, key_count: int, value_when_pressed: bool
    ) -> None: ...
