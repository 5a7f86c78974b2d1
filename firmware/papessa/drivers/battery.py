"""A battery on an RP2040 or an RP2350: its voltage, the USB lead, and the light sleep."""

from machine import ADC, Pin, lightsleep
from micropython import const

from papessa.power import Power

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Buttons, SleepingPanel

_PICO_USB_PIN = const(24)
_REFERENCE_MILLIVOLTS = const(3300)
_FULL_SCALE = const(65535)
_DISCARDED = const(3)  # the first readings run low
_SAMPLES = const(8)


class Battery:
    """`wiring` gives the GPIO to "sense", behind a "divider", and the millivolts before that
    divider when "empty" and "full". "usb", if it is wired, is a GPIO that USB power makes high.
    """

    def __init__(self, wiring: "dict[str, int]") -> None:
        self._wiring = wiring
        self._adc = ADC(wiring["sense"])
        usb = wiring.get("usb")
        self._by_radio = usb == _PICO_USB_PIN and hasattr(Pin.board, "WL_GPIO2")  # a Pico W
        self._usb = None if usb is None else Pin("WL_GPIO2" if self._by_radio else usb, Pin.IN)

    def power_for(self, panel: "SleepingPanel", buttons: "Buttons") -> Power:
        return Power(self, panel, buttons)

    def is_unplugged(self) -> bool:
        return self._usb is not None and not self._usb()

    def percent(self) -> "int | None":
        wiring = self._wiring
        if self._usb is not None and self._usb():
            return None
        if self._by_radio:
            # Asking the radio connected VSYS, but took GPIO 29 for its clock, as it will again.
            self._adc = ADC(wiring["sense"])
        for _ in range(_DISCARDED):
            self._adc.read_u16()
        total = 0
        for _ in range(_SAMPLES):
            total += self._adc.read_u16()
        millivolts = total // _SAMPLES * _REFERENCE_MILLIVOLTS // _FULL_SCALE * wiring["divider"]
        empty = wiring["empty"]
        if millivolts < empty // 2:  # nothing could run on that, so the pin has no battery
            return None
        return 100 * (millivolts - empty) // (wiring["full"] - empty)

    def doze(self, milliseconds: int) -> None:
        lightsleep(milliseconds)  # without a time, no button would end it
