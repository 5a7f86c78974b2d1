"""A model of the ST7789 behind 240x135, 240x240 or 320x240 glass on SPI."""

from array import array

from . import HardwareFault
from .controller import Controller, noise

_MY, _MX, _MV, _BGR = 0x80, 0x40, 0x20, 0x08
_WRITE = 0x2C
# The datasheet says 15 MHz, but makers ship these panels at up to this.
_FASTEST = 62_500_000

# Each command with its argument count. The last two lines only tune the glass.
_ARGUMENTS = {0x00: 0, 0x01: 0, 0x10: 0, 0x11: 0, 0x13: 0, 0x20: 0, 0x21: 0, 0x28: 0, 0x29: 0}
_ARGUMENTS.update({0x2A: 4, 0x2B: 4, _WRITE: 0, 0x36: 1, 0x3A: 1, 0xC0: 1})
_ARGUMENTS.update({0x26: 1, 0x35: 1, 0xB0: 2, 0xB2: 5, 0xB7: 1, 0xBB: 1, 0xC2: 1, 0xC3: 1})
_ARGUMENTS.update({0xC4: 1, 0xC6: 1, 0xD0: 2, 0xE0: 14, 0xE1: 14})

# RAM is kept as MADCTL 60 addresses it, in 240 lines of 320 pixels, so that an upright
# picture is copied by slices. This is where each glass starts in it.
_GLASS = {(240, 135): (40, 53), (240, 240): (0, 0), (320, 240): (0, 0)}


class ST7789(Controller):
    """Feed it with `spi_write`, `set_reset` and `set_backlight`. Times are in microseconds.

    `bgr` and `inverted` describe the glass: whether it needs the BGR bit, and inversion on.
    A `warm` one was left lit, in portrait and in mid-pixel by an earlier program.
    """

    colour = True

    def __init__(
        self, width: int, height: int, warm: bool = False, bgr: bool = False, inverted: bool = True
    ) -> None:
        super().__init__(width, height)
        self._glass_bgr, self._glass_inverted = bgr, inverted
        self._left, self._top = _GLASS[width, height]
        self._ram = noise(240 * 640)
        self._unwritten = [0] * 240
        for line in range(self._top, self._top + height):
            self._unwritten[line] = ((1 << width) - 1) << self._left
        self._madctl, self._format = 0, 6
        self._backlight = 0
        self._in_reset = False
        self._reset_at = self._ready_at = self._may_wake_at = self._may_sleep_at = 0
        self._received = self._half_pixel = b""
        self._written = 0
        self._restore_defaults()
        if warm:
            self.lit = self._awake = self._output = True
            self._madctl, self._format, self._backlight = 0xC8, 5, 100
            self._command, self._half_pixel = _WRITE, b"\x55"
            self.interrupt()

    @property
    def brightness(self) -> int:
        """The backlight's duty as a percentage; 0 only while it is dark."""
        return self._backlight if self.lit else 0

    def interrupt(self) -> None:
        """The sender was cut off, so the next command may abandon the current one."""
        self._interrupted = True

    def set_backlight(self, percent: int) -> None:
        self._backlight = percent
        self._update_light()

    def set_reset(self, level: int, at: int) -> None:
        if not level and not self._in_reset:
            self._in_reset, self._reset_at = True, at
            self._madctl, self._format = 0, 6
            self._restore_defaults()
        elif level and self._in_reset:
            if at - self._reset_at < 10:
                raise HardwareFault("RST must stay low for 10 us")
            self._in_reset = False
            self._ready_at, self._may_wake_at = at + 5000, at + 120_000

    def spi_write(self, data: bytes, dc: int, cs: int, at: int, hertz: int = 24_000_000) -> None:
        """Take bytes that began at time `at`, with DC and CS at these levels."""
        if cs or self._in_reset:
            raise HardwareFault("bytes were sent with CS high or RST low")
        if hertz > _FASTEST:
            raise HardwareFault(f"SPI at {hertz} Hz is too fast for the ST7789")
        if not dc:
            for command in data:
                self._begin(command, at)
        elif self._command == _WRITE:
            self._write_pixels(data)
        else:
            self._received += data
            if len(self._received) > _ARGUMENTS[self._command]:
                raise HardwareFault(f"too much data follows {self._command:02X}")
            if len(self._received) == _ARGUMENTS[self._command]:
                self._apply_arguments(self._command, self._received)

    def _restore_defaults(self) -> None:
        self.lit = self._awake = self._output = self._inversion = self._interrupted = False
        self._columns, self._rows = (0, 239), (0, 319)
        self._command, self._received, self._half_pixel = 0, b"", b""
        self._xor_bgr = False

    def _update_light(self) -> None:
        self._set_lit(self._awake and self._output and self._backlight > 0)

    def _begin(self, command: int, at: int) -> None:
        if not self._interrupted:
            if self._half_pixel:
                raise HardwareFault(f"{command:02X} arrived after half a pixel")
            if len(self._received) < _ARGUMENTS[self._command]:
                raise HardwareFault(f"{self._command:02X} lacks arguments, or had them on DC low")
        if command not in _ARGUMENTS:
            raise HardwareFault(f"the ST7789 has no command {command:02X}")
        earliest = {0x11: self._may_wake_at, 0x10: self._may_sleep_at}.get(command, 0)
        early = max(earliest, self._ready_at) - at
        if early > 0:
            raise HardwareFault(f"{command:02X} came {early} us before the end of a wait")
        self._command, self._received, self._half_pixel = command, b"", b""
        self._interrupted = False
        if command == _WRITE:
            self._open_window()
        elif not _ARGUMENTS[command]:
            self._switch(command, at)

    def _switch(self, command: int, at: int) -> None:
        if command == 0x01:
            self._restore_defaults()
            self._ready_at, self._may_wake_at = at + 5000, at + 120_000
        elif command in (0x10, 0x11):
            self._awake = command == 0x11
            self._ready_at, self._may_sleep_at = at + 5000, at + 120_000 * self._awake
        elif command in (0x20, 0x21):
            self._inversion = command == 0x21
        elif command in (0x28, 0x29):
            self._output = command == 0x29
        self._update_light()

    def _apply_arguments(self, command: int, values: bytes) -> None:
        if command in (0x2A, 0x2B):
            span = (values[0] << 8 | values[1], values[2] << 8 | values[3])
            if span[0] > span[1]:
                raise HardwareFault(f"the range of {command:02X} is reversed")
            if command == 0x2A:
                self._columns = span
            else:
                self._rows = span
        elif command == 0x36:
            if values[0] & 3:
                raise HardwareFault("MADCTL's two lowest bits are reserved")
            self._madctl = values[0]
        elif command == 0x3A:
            self._format = values[0] & 7
            if self._format not in (3, 5, 6):
                raise HardwareFault(f"{values[0]:02X} is not a pixel format")
        elif command == 0xC0:
            if values[0] not in (0x0C, 0x2C):
                raise HardwareFault("of C0's bits, only the colour order is modelled")
            self._xor_bgr = values[0] == 0x0C

    def _open_window(self) -> None:
        columns, rows = (320, 240) if self._madctl & _MV else (240, 320)
        if self._columns[1] >= columns or self._rows[1] >= rows:
            raise HardwareFault(f"the window {self._columns}, {self._rows} is out of range")
        if self._format != 5:
            raise HardwareFault("pixels were sent before the 16-bit format was chosen")
        self._written = 0

    def _write_pixels(self, data: bytes) -> None:
        self.pixel_bytes += len(data)
        if self._half_pixel:
            data = self._half_pixel + data
        self._half_pixel = bytes(data[-1:]) if len(data) & 1 else b""
        (left, right), (top, bottom) = self._columns, self._rows
        width, remaining = right - left + 1, len(data) >> 1
        row, column = divmod(self._written, width)
        self._written += remaining
        if self._written > width * (bottom - top + 1):
            raise HardwareFault("more pixels were sent than the window holds")
        view, position = memoryview(data), 0
        while remaining:
            count = min(remaining, width - column)
            self._store(left + column, top + row, view[position : position + 2 * count])
            position += 2 * count
            remaining -= count
            row, column = row + 1, 0

    def _store(self, column: int, row: int, pixels: memoryview) -> None:
        madctl = self._madctl
        if not madctl & _MV:
            for index in range(0, len(pixels), 2):
                line = column + index // 2 if madctl & _MX else 239 - column - index // 2
                self._copy(319 - row if madctl & _MY else row, line, pixels[index : index + 2])
            return
        if madctl & _MY:
            column = 320 - column - len(pixels) // 2
            pixels = memoryview(bytes(array("H", reversed(array("H", bytes(pixels))))))
        self._copy(column, row if madctl & _MX else 239 - row, pixels)

    def _copy(self, column: int, line: int, pixels: memoryview) -> None:
        start = line * 640 + 2 * column
        self._ram[start : start + len(pixels)] = pixels
        if self._unwritten[line]:
            self._unwritten[line] &= ~(((1 << len(pixels) // 2) - 1) << column)

    def _shows_unwritten_ram(self) -> bool:
        return any(self._unwritten)

    def _visible(self) -> bytes:
        ram, stride = memoryview(self._ram), 2 * self.width
        picture = bytearray(stride * self.height)
        for y in range(self.height):
            start = (self._top + y) * 640 + 2 * self._left
            picture[y * stride : (y + 1) * stride] = ram[start : start + stride]
        negative = 0xFFFF if self._inversion != self._glass_inverted else 0
        swapped = (bool(self._madctl & _BGR) != self._xor_bgr) != self._glass_bgr
        if negative or swapped:
            for index in range(0, len(picture), 2):
                value = (picture[index] << 8 | picture[index + 1]) ^ negative
                if swapped:
                    value = (value & 31) << 11 | value & 0x07E0 | value >> 11
                picture[index], picture[index + 1] = value >> 8, value & 0xFF
        return bytes(picture)
