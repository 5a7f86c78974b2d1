"""The wires from an SPI bus to a panel: the one place where bytes go out to it."""

from machine import SPI, Pin


class SpiLink:
    """`pins` gives "sck", "mosi" and "dc", and "cs" if it is wired.

    Make it before any other pin: on older firmware the bus takes over its default MISO pin,
    whatever that is wired to.
    """

    def __init__(self, bus: int, pins: "dict[str, int]", hertz: int) -> None:
        cs = pins.get("cs")
        mode = 1 if cs is None else 0  # with CS tied low, the clock has to idle high
        sck, mosi = Pin(pins["sck"]), Pin(pins["mosi"])
        self._spi = SPI(bus, hertz, polarity=mode, phase=mode, sck=sck, mosi=mosi, miso=None)
        self._cs = (lambda level: None) if cs is None else Pin(cs, Pin.OUT, value=1)
        self._dc = Pin(pins["dc"], Pin.OUT, value=1)

    def send(self, command: "bytes | bytearray", data: "bytes | bytearray | memoryview") -> None:
        """Send `command` with DC low, then any `data` with DC high."""
        # Raising CS first drops any stray bits of a transfer that failed.
        self._cs(1)
        self._dc(0)
        self._cs(0)
        self._spi.write(command)
        if data:
            self._dc(1)
            self._spi.write(data)
        self._cs(1)
