"""The part of MicroPython's `machine` that a handheld needs, as strict as rp2 and ESP32 are."""

from . import HardwareFault
from .chip import FALLING, PROCESSOR_HERTZ, RISING, USB_HERTZ, Chip, Pad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

_EIO = 5
_RADIO_PINS = (23, 24, 25)
_RADIO_CLOCK = 29
_MEASURING_PINS = {"rp2": range(26, 30), "esp32": range(32, 40)}
_DEFAULT_MISO = {("rp2", 0): 16, ("rp2", 1): 8, ("esp32", 1): 12, ("esp32", 2): 19}


def _claim(pad: Pad, function: str) -> None:
    if pad.input_only and function not in ("in", "miso", "adc"):
        raise ValueError("pin can only be input")
    pad.function = function


def freq(processor: int = 0, *peripherals: int) -> int:
    """The processor keeps its speed here. Only a Pico's peripherals heed the call."""
    chip = Chip.current
    if peripherals and chip.version < (1, 24):
        raise TypeError("function expected at most 1 arguments, got 2")
    if processor:
        if processor != PROCESSOR_HERTZ or peripherals not in ((), (USB_HERTZ,), (processor,)):
            raise ValueError("peripheral freq must be 48_000_000 or the same as the MCU freq")
        chip.peripheral_hertz = peripherals[0] if peripherals else USB_HERTZ
    return PROCESSOR_HERTZ


class _BoardPins:
    def __getattr__(self, name: str) -> "Pin":
        if name != "WL_GPIO2" or not Chip.current.radio_usb:
            raise AttributeError(name)
        return Pin(name)


class Pin:
    board = _BoardPins()
    IN, OUT = 0, 1
    PULL_UP, PULL_DOWN = 1, 2
    IRQ_FALLING, IRQ_RISING = FALLING, RISING

    def __init__(
        self, number: "int | str", mode: int = -1, pull: int = -1, *, value: "int | None" = None
    ) -> None:
        self._chip = Chip.current
        if isinstance(number, str):
            if number != "WL_GPIO2" or not self._chip.radio_usb:
                raise ValueError(f'unknown named pin "{number}"')
            self._pad = self._chip.radio_usb
            return
        if self._chip.radio_usb and number in _RADIO_PINS:
            raise HardwareFault(f"GPIO {number} belongs to the radio")
        self._pad = pad = self._chip.pad(number)
        if value is not None:
            pad.output = 1 if value else 0
        if mode != -1:
            _claim(pad, "out" if mode == Pin.OUT else "in")
            # The ESP32 accepts a pull on an input-only pin, and does nothing.
            pad.pulled_up = pull == Pin.PULL_UP and not pad.input_only
            pad.pulled_down = pull == Pin.PULL_DOWN and not pad.input_only
            pad.changed()

    def value(self, level: "int | None" = None) -> "int | None":
        if level is None:
            if self._pad is self._chip.radio_usb:
                self._chip.pad(_RADIO_CLOCK).function = "radio"
            return self._pad.level()
        self._pad.output = 1 if level else 0
        self._pad.changed()
        return None

    __call__ = value

    def irq(
        self,
        handler: "Callable[[Pin], None] | None" = None,
        trigger: int = FALLING | RISING,
        hard: "bool | None" = None,
    ) -> None:
        if hard is not None and self._chip.platform == "esp32":
            raise TypeError("extra keyword arguments given")
        self._pad.handler = (lambda: handler(self)) if handler else None
        self._pad.trigger, self._pad.hard = trigger, bool(hard)


class ADC:
    """Its first readings, and the first after each pause, run low.

    An ESP32's measures only up to 950 mV until it is attenuated, and then up to 3100 mV.
    """

    def __init__(self, pin: "int | Pin") -> None:
        self._chip = chip = Chip.current
        self._pad = chip.pad(pin) if isinstance(pin, int) else pin._pad
        if self._pad.number not in _MEASURING_PINS[chip.platform]:
            raise ValueError("Pin doesn't have ADC capabilities")
        _claim(self._pad, "adc")
        self._read_at = self._in_a_row = 0
        self._full_scale = 3300
        if chip.platform == "esp32":
            self._full_scale = 950
            self.ATTN_11DB = 3

    def atten(self, attenuation: int) -> None:
        if attenuation != self.ATTN_11DB:
            raise HardwareFault("only the widest range is modelled")
        self._full_scale = 3100

    def read_u16(self) -> int:
        pad, now = self._pad, self._chip.clock.ticks
        if pad.function != "adc" or pad.millivolts is None:
            raise HardwareFault(f"GPIO {pad.number} was measured while floating or in other use")
        self._in_a_row = self._in_a_row + 1 if now == self._read_at else 1
        self._read_at = now
        millivolts = pad.millivolts + (pad.noise() if pad.noise else 0)
        reading = max(0, min(millivolts, self._full_scale)) * 0xFFFF // self._full_scale
        return reading if self._in_a_row > 3 else reading // 2


def lightsleep(milliseconds: "int | None" = None) -> None:
    if milliseconds is None:
        raise HardwareFault("nothing would end a light sleep that has no time")
    Chip.current.light_sleep(milliseconds)


class PWM:
    def __init__(self, pin: Pin, *, freq: int, duty_u16: int) -> None:
        self._pad = pin._pad
        _claim(self._pad, "pwm")
        self._pad.duty = 0
        self.freq(freq)
        self.duty_u16(duty_u16)

    def freq(self, hertz: int) -> None:
        if hertz < 8:
            raise ValueError("freq too small")
        self._pad.hertz = hertz
        self._pad.changed()

    def duty_u16(self, duty: int) -> None:
        if not 0 <= duty <= 0xFFFF:
            raise ValueError("duty_u16 must be from 0 to 65535")
        self._pad.duty = duty
        self._pad.changed()


class I2C:
    def __init__(self, bus: int, *, scl: Pin, sda: Pin, freq: int = 400_000) -> None:
        self._chip = chip = Chip.current
        self._hertz = freq
        if bus not in (0, 1):
            raise ValueError(f"I2C({bus}) doesn't exist")
        for signal, pin, remainder in (("scl", scl, 1), ("sda", sda, 0)):
            if chip.platform == "rp2" and pin._pad.number % 4 != 2 * bus + remainder:
                raise ValueError(f"bad {signal.upper()} pin")
            _claim(pin._pad, signal)

    def scan(self) -> "list[int]":
        chip = self._chip
        if not (chip.reaches("sda") and chip.reaches("scl")):
            return []
        oled = chip.i2c_panel
        return sorted(
            chip.other_i2c_addresses + ((oled.address,) if oled and oled.answers else ())
        )

    def writeto(self, address: int, data: bytes) -> int:
        chip, oled = self._chip, self._chip.i2c_panel
        if address not in self.scan():
            raise OSError(chip.no_answer_errno)
        if oled is None or address != oled.address:
            raise HardwareFault(f"another device, at {address:02X}, was written to")
        count = chip.carry(len(data))
        oled.i2c_write(address, bytes(data[:count]), self._hertz)
        chip.wait_for_bus((count + 1) * 9000 // (self._hertz // 1000))
        if count < len(data):
            oled.interrupt()
            raise OSError(chip.no_answer_errno)
        return count

    def writevto(self, address: int, vector: "Sequence[bytes]") -> int:
        return self.writeto(address, b"".join(bytes(part) for part in vector))


class SPI:
    """`miso=False` stands for leaving that argument out."""

    def __init__(
        self,
        bus: int,
        baudrate: int,
        *,
        sck: Pin,
        mosi: Pin,
        miso: "Pin | bool | None" = False,
        polarity: int = 0,
        phase: int = 0,
    ) -> None:
        self._chip = chip = Chip.current
        rp2 = chip.platform == "rp2"
        if (chip.platform, bus) not in _DEFAULT_MISO:
            raise ValueError(f"SPI({bus}) doesn't exist")
        if polarity != phase:
            raise HardwareFault("the panel samples on the rising clock edge")
        if miso is False or (miso is None and rp2 and chip.version < (1, 25)):
            miso = Pin(_DEFAULT_MISO[chip.platform, bus])
        for signal, pin, remainder in (("sck", sck, 2), ("mosi", mosi, 3), ("miso", miso, 0)):
            if isinstance(pin, Pin):
                number = pin._pad.number
                if rp2 and (number % 4 != remainder or number >> 3 & 1 != bus):
                    raise ValueError(f"bad {signal.upper()} pin")
                _claim(pin._pad, signal)
                pin._pad.bus = bus
        self._bus = bus
        chip.spi_modes[bus] = 3 * polarity
        self.init(baudrate=baudrate)

    def init(self, *, baudrate: int) -> None:
        """The port divides its fastest rate by a whole number, rounding the speed down."""
        self._chip.spi_divisors[self._bus] = (self._fastest() + baudrate - 1) // baudrate

    def _fastest(self) -> int:
        return self._chip.peripheral_hertz // 2 if self._chip.platform == "rp2" else 80_000_000

    @property
    def _hertz(self) -> int:
        return self._fastest() // self._chip.spi_divisors[self._bus]

    def readinto(self, buffer: bytearray) -> None:
        if not self._is_for_touch():
            raise HardwareFault("nothing that answers was selected while the bus was read")
        buffer[:] = self._exchange_with_touch(bytes(len(buffer)))

    def _is_for_touch(self) -> bool:
        chip = self._chip
        if chip.touch_wires.get("bus") != self._bus:
            return False
        cs = chip.pad(chip.touch_wires["cs"])
        return cs.function == "out" and not cs.output

    def _exchange_with_touch(self, data: bytes) -> bytes:
        """With the controller unplugged, every bit that comes back is 1."""
        chip, touch, wires = self._chip, self._chip.touch, self._chip.touch_wires
        for signal in ("sck", "mosi", "miso"):
            pad = chip.pad(wires[signal])
            if (pad.function, pad.bus) != (signal, self._bus):
                raise HardwareFault(f"touch's {signal} (GPIO {pad.number}) is not on the bus")
        if wires["sck"] == chip.wires.get("sck"):
            if "cs" not in chip.wires or not chip.pad(chip.wires["cs"]).driven_level("CS"):
                raise HardwareFault("the panel and the touch controller were both selected")
        if chip.carry(len(data)) < len(data):
            if touch:
                touch.interrupt()
            raise OSError(_EIO)
        hertz, mode = self._hertz, chip.spi_modes[self._bus]
        reply = bytes([touch.exchange(byte, hertz, mode) if touch else 0xFF for byte in data])
        chip.wait_for_bus(len(data) * 800 // (hertz // 10_000))
        return reply

    def write(self, data: bytes) -> None:
        chip, panel = self._chip, self._chip.spi_panel
        if self._is_for_touch():
            self._exchange_with_touch(data)
            return
        count = chip.carry(len(data))
        if panel:
            on_this_bus = chip.reaches("sck") and chip.pad(chip.wires["sck"]).bus == self._bus
            if not (on_this_bus and chip.reaches("mosi")):
                raise HardwareFault("the panel's SCK or MOSI is not on the bus")
            dc = chip.pad(chip.wires["dc"]).driven_level("DC")
            cs = chip.pad(chip.wires["cs"]).driven_level("CS") if "cs" in chip.wires else 0
            if "reset" in chip.wires:
                chip.pad(chip.wires["reset"]).driven_level("RST")
            if count:
                panel.spi_write(bytes(data[:count]), dc, cs, chip.clock.micros, self._hertz)
        chip.wait_for_bus(count * 800 // (self._hertz // 10_000))
        if count < len(data):
            if panel:
                panel.interrupt()
            raise OSError(_EIO)
