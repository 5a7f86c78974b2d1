"""Models of the SSD1306, SSD1309 and SH1106 behind a 128x64 module, on I2C or SPI."""

from . import HardwareFault
from .controller import Controller, noise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

_EIO = 5
_ANY = range(256)
_PAGE_MODE = 2

# The legal values of each argument of each command that has some.
_COMMON: "dict[int, tuple[Collection[int], ...]]" = {
    0x81: (_ANY,),  # contrast
    0xA8: (range(0x0F, 0x40),),  # rows
    0xD3: (range(0x40),),  # vertical shift
    0xD5: (_ANY,),  # oscillator
    0xD9: ([value for value in _ANY if value & 0x0F and value & 0xF0],),  # pre-charge
    0xDA: ((0x02, 0x12, 0x22, 0x32),),  # row wiring
}


class Oled(Controller):
    """Feed it with `i2c_write` or `spi_write`.

    One that `needs_reset` has no reset circuit of its own, and is dead until RST is pulsed.
    A `warm` one was left lit, upside down and in mid-command by an earlier program.
    """

    _columns = 128
    _arguments: "dict[int, tuple[Collection[int], ...]]" = {}
    _harmless: "tuple[int, ...]" = ()
    # The charge pump's command, with its value for "on" and its value after a reset.
    _pump: "dict[int, tuple[int, int]]" = {}
    _fastest_spi = 10_000_000
    _pending: "list[int]"  # a command, and those of its arguments that have come

    def __init__(self, address: int = 0x3C, warm: bool = False, needs_reset: bool = False) -> None:
        super().__init__(128, 64)
        self.address = address
        self._dead = needs_reset and not warm
        # RAM is kept in the order of the glass, so an upright picture is a plain copy.
        self._ram = noise(self._columns * 8)
        self._unwritten = [((1 << 128) - 1) << (self._columns - 128) // 2] * 8
        self._enter_reset()
        if warm:
            for command, (on, _) in self._pump.items():
                self._settings[command] = on
            self.lit = self._inverse = True
            self._start_line, self._column, self._page = 9, 77, 3
            self._settings[0xD3] = 5
            if 0x21 in self._arguments:
                self._settings[0x20] = 1
            self._pending = [0x21 if 0x21 in self._arguments else 0x81]
            self.interrupt()

    def _enter_reset(self) -> None:
        self._settings = {0x81: 0x7F, 0xA8: 0x3F, 0xD3: 0, 0xDA: 0x12, 0x20: _PAGE_MODE}
        for command, (_, default) in self._pump.items():
            self._settings[command] = default
        self._spoilt: set[int] = set()
        self._pending = []
        self._interrupted = False
        self.lit = self._all_on = self._inverse = False
        self._columns_upright = self._rows_upright = False
        self._start_line = self._column = self._page = 0
        self._column_range, self._page_range = (0, 127), (0, 7)

    def _leave_reset(self, at: int) -> None:
        self._dead = False

    @property
    def answers(self) -> bool:
        """Whether it acknowledges its address."""
        return not (self._dead or self._in_reset)

    @property
    def brightness(self) -> int:
        """The contrast as a percentage, rounded up; 0 only while it is dark."""
        return max(1, (self._settings[0x81] * 100 + 254) // 255) if self.lit else 0

    def interrupt(self) -> None:
        """The sender was cut off: a half-sent command will swallow whatever comes next."""
        self._interrupted = bool(self._pending)

    def i2c_write(self, address: int, data: bytes, hertz: int = 400_000) -> None:
        """Take one transfer, without its address byte."""
        if address != self.address or not self.answers:
            raise OSError(_EIO)
        if hertz > 400_000:
            raise HardwareFault(f"I2C at {hertz} Hz is over the controller's 400 kHz")
        position = 0
        while position < len(data):
            control = data[position]
            if control & 0x3F:
                raise HardwareFault(f"{control:02X} is not a control byte")
            end = position + 2 if control & 0x80 else len(data)
            self._take(data[position + 1 : end], bool(control & 0x40))
            position = end

    def _take_spi(self, data: bytes, dc: int, at: int) -> None:
        if self._dead:
            raise HardwareFault("bytes were sent before RST was pulsed")
        self._take(data, bool(dc))

    def _take(self, data: bytes, pixels: bool) -> None:
        if pixels:
            self._write_ram(data)
        else:
            for byte in data:
                self._take_command_byte(byte)

    def _take_command_byte(self, byte: int) -> None:
        pending = self._pending
        if not pending and byte not in self._arguments:
            self._run_switch(byte)
            return
        pending.append(byte)
        if len(pending) > len(self._arguments[pending[0]]):
            self._pending = []
            if self._interrupted:
                self._interrupted = False
                self._spoilt.add(pending[0])
            else:
                self._run_setting(pending[0], pending[1:])

    def _run_setting(self, command: int, values: "list[int]") -> None:
        for index, legal in enumerate(self._arguments[command]):
            if values[index] not in legal:
                raise HardwareFault(f"{values[index]:02X} is no argument of {command:02X}")
        self._spoilt.discard(command)
        self._settings[command] = values[0]
        if command in (0x21, 0x22):
            if self._settings[0x20] == _PAGE_MODE:
                raise HardwareFault(f"{command:02X} is not for page mode")
            if values[0] > values[1]:
                raise HardwareFault(f"the range of {command:02X} is reversed")
            if command == 0x21:
                self._column, self._column_range = values[0], (values[0], values[1])
            else:
                self._page, self._page_range = values[0], (values[0], values[1])

    def _run_switch(self, command: int) -> None:
        if command < 0x20 or 0xB0 <= command <= 0xB7:
            self._move_pointer(command)
        elif 0x40 <= command <= 0x7F:
            self._start_line = command & 0x3F
        elif command in (0xA0, 0xA1):
            self._columns_upright = command == 0xA1
        elif command in (0xC0, 0xC8):
            self._rows_upright = command == 0xC8
        elif command in (0xA4, 0xA5):
            self._all_on = command == 0xA5
        elif command in (0xA6, 0xA7):
            self._inverse = command == 0xA7
        elif command in (0xAE, 0xAF):
            if command == 0xAF:
                self._check_settings()
            self._set_lit(command == 0xAF)
        elif command not in self._harmless:
            raise HardwareFault(f"the {type(self).__name__} has no command {command:02X}")

    def _move_pointer(self, command: int) -> None:
        if self._settings[0x20] != _PAGE_MODE:
            raise HardwareFault(f"{command:02X} is only for page mode")
        if command < 0x10:
            self._column = self._column & 0xF0 | command
        elif command < 0x20:
            self._column = self._column & 0x0F | (command & 0x0F) << 4
        else:
            self._page = command & 7

    def _check_settings(self) -> None:
        for command, (on, _) in self._pump.items():
            if self._settings[command] != on:
                raise HardwareFault("the panel was switched on with its charge pump off")
        if self._settings[0xA8] != 0x3F or self._settings[0xDA] != 0x12:
            raise HardwareFault("the row count or row wiring does not suit a 128x64 panel")
        for command in self._spoilt:
            if command not in (0x21, 0x22) or self._settings[0x20] != _PAGE_MODE:
                raise HardwareFault(f"{command:02X} was interrupted and never sent again")

    def _write_ram(self, data: bytes) -> None:
        if self._pending:
            raise HardwareFault(f"an argument of {self._pending[0]:02X} was sent as data")
        self.pixel_bytes += len(data)
        mode = self._settings[0x20]
        if mode == _PAGE_MODE:
            if self._column + len(data) > self._columns:
                raise HardwareFault(f"a write runs past column {self._columns - 1}")
            self._store(data)
            return
        (left, right), (top, bottom) = self._column_range, self._page_range
        for position in range(len(data)):
            self._store(data[position : position + 1])
            if mode == 1:
                self._page = top if self._page >= bottom else self._page + 1
                self._column -= self._page != top
            if self._column > right:
                self._column = left
                if mode == 0:
                    self._page = top if self._page >= bottom else self._page + 1

    def _store(self, data: bytes) -> None:
        column, count = self._column, len(data)
        self._column += count
        if not self._columns_upright:
            column, data = self._columns - column - count, bytes(reversed(data))
        start = self._page * self._columns + column
        self._ram[start : start + count] = data
        if self._unwritten[self._page]:
            self._unwritten[self._page] &= ~(((1 << count) - 1) << column)

    def _shows_unwritten_ram(self) -> bool:
        return any(self._unwritten)

    def _visible(self) -> bytes:
        if self._all_on:
            return b"\xff" * 1024
        margin = (self._columns - 128) // 2
        starts = range(margin, len(self._ram), self._columns)
        picture = b"".join(bytes(self._ram[start : start + 128]) for start in starts)
        shift = self._start_line + self._settings[0xD3]
        if shift or not self._rows_upright:
            picture = self._move_rows(picture, shift)
        return bytes(byte ^ 0xFF for byte in picture) if self._inverse else picture

    def _move_rows(self, picture: bytes, shift: int) -> bytes:
        moved = bytearray(1024)
        for y in range(64):
            line = ((y if self._rows_upright else 63 - y) + shift) & 63
            source, target = (line >> 3) * 128, (y >> 3) * 128
            for x in range(128):
                moved[target + x] |= (picture[source + x] >> (line & 7) & 1) << (y & 7)
        return bytes(moved)


class SSD1306(Oled):
    _arguments = {
        0x20: (range(3),),
        0x21: (range(128), range(128)),
        0x22: (range(8), range(8)),
        0x8D: ((0x10, 0x14),),
        0xAD: ((0x00, 0x10, 0x20, 0x30),),
        0xDB: ((0x00, 0x20, 0x30, 0x40),),
    }
    _arguments.update(_COMMON)
    _harmless = (0x2E, 0xE3)
    _pump = {0x8D: (0x14, 0x10)}


class SSD1309(Oled):
    """An SSD1306 without the charge pump and its commands."""

    _arguments = {command: SSD1306._arguments[command] for command in (0x20, 0x21, 0x22)}
    _arguments.update({0xDB: (range(0, 0x40, 4),), 0xFD: ((0x12, 0x16),)})
    _arguments.update(_COMMON)
    _harmless = (0x2E, 0xE3)


class SH1106(Oled):
    """Its RAM is 132 columns wide, the glass shows 2 to 129, and it has only page mode."""

    _columns = 132
    _arguments = {0xAD: ((0x8A, 0x8B),), 0xDB: (_ANY,)}
    _arguments.update(_COMMON)
    _harmless = (0x30, 0x31, 0x32, 0x33, 0xE0, 0xE3, 0xEE)
    _pump = {0xAD: (0x8B, 0x8B)}
    _fastest_spi = 2_000_000
