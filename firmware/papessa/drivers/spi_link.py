"""The wires from an SPI bus to a panel: its clock, and its commands and data."""

from machine import SPI, Pin, freq


class SpiLink:
    """`pins` gives "sck", "mosi" and "dc", and "cs" if it is wired.

    Make it before any other pin: on older firmware the bus takes over its default MISO pin,
    whatever that is wired to.
    """

    def __init__(self, bus: int, pins: "dict[str, int]", hertz: int) -> None:
        cs = pins.get("cs")
        mode = 1 if cs is None else 0  # with CS tied low, the clock has to idle high
        sck, mosi = Pin(pins["sck"]), Pin(pins["mosi"])
        self.spi = SPI(bus, hertz, polarity=mode, phase=mode, sck=sck, mosi=mosi, miso=None)
        self.cs = (lambda level: None) if cs is None else Pin(cs, Pin.OUT, value=1)
        self.dc = Pin(pins["dc"], Pin.OUT, value=1)
        self.bus = bus
        self.hertz = hertz
        self.set_clock()

    def set_clock(self) -> None:
        """Call it again after a sleep, which resets a Pico's clocks."""
        if self.hertz >= 31_250_000:  # a Pico's bus passes 24 MHz only on the processor's clock
            try:
                freq(freq(), freq())
            except TypeError:  # MicroPython 1.23, which starts that way
                pass
        self.spi.init(baudrate=self.hertz)

    def send(self, command: "bytes | bytearray", data: "bytes | bytearray | memoryview") -> None:
        """Send `command` with DC low, then any `data` with DC high."""
        # Raising CS first drops any stray bits of a transfer that failed.
        self.cs(1)
        self.dc(0)
        self.cs(0)
        self.spi.write(command)
        if data:
            self.dc(1)
            self.spi.write(data)
        self.cs(1)
