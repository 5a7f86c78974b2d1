"""What each chip allows of its pins, and where a Pico has them on its header."""

from papessa_tools.boards.board import KEYS

# fmt: off
_PICO_HEADER = {
    0: 1, 1: 2, 2: 4, 3: 5, 4: 6, 5: 7, 6: 9, 7: 10, 8: 11, 9: 12, 10: 14, 11: 15, 12: 16, 13: 17,
    14: 19, 15: 20, 16: 21, 17: 22, 18: 24, 19: 25, 20: 26, 21: 27, 22: 29, 26: 31, 27: 32, 28: 34,
}
# fmt: on
_RP2_PINS = range(30)
# For each signal: the pins that can carry it on bus 0, and on bus 1.
_RP2_SIGNALS = {
    "sda": (range(0, 30, 4), range(2, 30, 4)),
    "scl": (range(1, 30, 4), range(3, 30, 4)),
    "sck": ((2, 6, 18, 22), (10, 14, 26)),
    "mosi": ((3, 7, 19, 23), (11, 15, 27)),
    "miso": ((0, 4, 16, 20), (8, 12, 24, 28)),
}
OUTPUT = "output"  # the role of any other pin that is driven
_OUTPUTS = ("sda", "scl", "sck", "mosi", OUTPUT, "cs", "dc", "reset", "backlight", "piezo")
_PICO_KEEPS = {
    23: "its regulator",
    24: "sensing USB power",
    25: "its LED",
    29: "measuring its supply",
}
_ESP32_PINS = set(range(40)) - {20, 24, 28, 29, 30, 31}
_ESP32_FLASH_PINS = range(6, 12)
_ESP32_FIRST_INPUT_ONLY = 34


def pin_name(platform: str, pin: int) -> str:
    """A pin as someone with a wire in hand looks for it."""
    if platform == "rp2" and pin in _PICO_HEADER:
        return f"GPIO {pin} (header pin {_PICO_HEADER[pin]})"
    return f"GPIO {pin}"


def bus_ids(platform: str, i2c: bool) -> tuple[int, int]:
    """The ids of the hardware buses that a panel may use."""
    return (1, 2) if platform == "esp32" and not i2c else (0, 1)


def measuring_pins(platform: str) -> range:
    """The free GPIOs that can measure a voltage. An ESP32's radio shares its other converter."""
    return range(32, 40) if platform == "esp32" else range(26, 29)


def _rp2_problem(role: str, pin: int, bus: int | None) -> str | None:
    if pin not in _RP2_PINS:
        return f"a Pico has no GPIO {pin}. Give the GPIO number, 0 to 29, not the header pin."
    if role in _RP2_SIGNALS and bus is not None:
        legal = _RP2_SIGNALS[role][bus]
        if pin not in legal:
            choices = ", ".join(str(each) for each in legal if each in _PICO_HEADER)
            other = f", or set BUS to {1 - bus}" if pin in _RP2_SIGNALS[role][1 - bus] else ""
            return f"GPIO {pin} cannot be {role} on bus {bus}. Use one of {choices}{other}."
    return None


def _esp32_problem(pin: int, output: bool) -> str | None:
    if pin not in _ESP32_PINS:
        reason = f"an ESP32 has no GPIO {pin}"
    elif pin in _ESP32_FLASH_PINS:
        reason = f"GPIO {pin} belongs to the ESP32's flash"
    elif output and pin >= _ESP32_FIRST_INPUT_ONLY:
        reason = f"GPIO {pin} is input-only on an ESP32"
    else:
        return None
    return f"{reason}. Use another, or set CHECK_PINS = False for an S2, S3 or C3."


def pin_problem(platform: str, role: str, pin: int, bus: int | None) -> str | None:
    """Why `pin` cannot serve as `role` (a name in KEYS or PINS), or None if it can."""
    if platform == "rp2":
        return _rp2_problem(role, pin, bus)
    if platform == "esp32":
        return _esp32_problem(pin, role in _OUTPUTS)
    return None


def pin_caution(platform: str, role: str, pin: int) -> str | None:
    """Why `pin` may not serve on a Pico, though it would on another board with the same chip."""
    if platform != "rp2" or pin not in _PICO_KEEPS or role not in (*_OUTPUTS, *KEYS, "irq"):
        return None
    return (
        f"a Pico keeps GPIO {pin} for {_PICO_KEEPS[pin]}, and a Pico W for its radio. Give the "
        "GPIO number, not the header pin. If the board is no Pico, set CHECK_PINS = False."
    )
