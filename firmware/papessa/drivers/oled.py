"""128x64 OLED modules on I2C, with an SSD1306 or an SH1106 controller."""

from machine import I2C, Pin


class SSD1306:
    """`pins` gives "sda" and "scl". The module may be at either of its two addresses."""

    width = 128
    height = 64
    colour = False
    _first_column = 0
    # Page addressing, charge pump on, oscillator, pre-charge, deselect voltage.
    _own_setup = b"\x20\x02\x8d\x14\xd5\x80\xd9\xf1\xdb\x30"

    def __init__(self, bus: int, pins: "dict[str, int]") -> None:
        self._i2c = I2C(bus, sda=Pin(pins["sda"]), scl=Pin(pins["scl"]), freq=400_000)
        self._pins = pins
        self._address = 0x3C
        self._flipped = False
        # Three single commands (page, low column, high column), then data to the end.
        self._header = bytearray(b"\x80\x00\x80\x00\x80\x00\x40")

    def start(self) -> None:
        self._find()
        # 64 rows, no shift, first line 0, row wiring, show RAM, not inverse.
        self._command(b"\xa8\x3f\xd3\x00\x40\xda\x12\xa4\xa6" + self._own_setup)
        self.set_flipped(self._flipped)

    def show(self, buffer: memoryview, x: int, y: int, width: int, height: int) -> None:
        header, view = self._header, memoryview(buffer)
        x += self._first_column
        header[3] = x & 0x0F
        header[5] = 0x10 | x >> 4
        for page in range(height >> 3):
            header[1] = 0xB0 + (y >> 3) + page
            self._i2c.writevto(self._address, (header, view[page * width : (page + 1) * width]))

    def set_brightness(self, percent: int) -> None:
        # Contrast and panel on, or panel off.
        self._command(bytes((0x81, percent * 255 // 100, 0xAF)) if percent else b"\xae")

    def set_flipped(self, flipped: bool) -> None:
        self._flipped = flipped
        self._command(b"\xa0\xc0" if flipped else b"\xa1\xc8")

    def _command(self, commands: bytes) -> None:
        self._i2c.writevto(self._address, (b"\x00", commands))

    def _find(self) -> None:
        for address in (0x3C, 0x3D):
            self._address = address
            try:
                # Two no-ops finish any command that a reset or a glitch cut short; then panel off.
                self._command(b"\xe3\xe3\xae")
                return
            except OSError:
                pass
        found = ", ".join(map(hex, self._i2c.scan())) or "nothing"
        sda, scl = self._pins["sda"], self._pins["scl"]
        raise OSError(
            f"No display answers at 0x3c or 0x3d with SDA on GPIO {sda} and SCL on GPIO {scl}; "
            + f"a scan found {found}. Check those two wires, 3V3 and GND."
        )


class SH1106(SSD1306):
    # Its RAM is 132 columns wide, with the glass in the middle.
    _first_column = 2
    # Voltage converter on. It has page addressing only, and no command to choose it.
    _own_setup = b"\xad\x8b"
