"""128x64 OLED modules on four-wire SPI, with an SSD1306, an SSD1309 or an SH1106 controller."""

from papessa.drivers import oled_commands
from papessa.drivers.spi_link import SpiLink


class SSD1306(oled_commands.Oled):
    """`pins` gives those of a SpiLink, and "reset" if it is wired. 2 MHz suits all three."""

    _controller = oled_commands.SSD1306_CONTROLLER

    def __init__(self, bus: int, pins: "dict[str, int]", *, hertz: int = 2_000_000) -> None:
        self.link = SpiLink(bus, pins, hertz)
        super().__init__(pins.get("reset"))

    def _command(self, commands: bytes) -> None:
        self.link.send(commands, b"")  # unlike a colour panel's, arguments go as commands

    def _write_page(self, page: int, low: int, high: int, pixels: memoryview) -> None:
        self.link.send(bytes((page, low, high)), pixels)


class SSD1309(SSD1306):
    _controller = oled_commands.SSD1309_CONTROLLER


class SH1106(SSD1306):
    _controller = oled_commands.SH1106_CONTROLLER
