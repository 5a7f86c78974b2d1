"""A passive piezo between a GPIO and ground."""

from machine import PWM, Pin


class Piezo:
    def __init__(self, pin: int) -> None:
        self._pwm = PWM(Pin(pin), freq=1000, duty_u16=0)

    def tone(self, hertz: int) -> None:
        """Sound a pitch until the next call; 0 is silence."""
        if hertz:
            self._pwm.freq(hertz)
        self._pwm.duty_u16(0x8000 if hertz else 0)
