"""An emulated Pico running real MicroPython, under a test's control.

Emulated time stands still between calls, so the same calls always give the same run. The
exception is while something is connected to `port`.
"""

import ast
import base64
import bisect
import contextlib
import json
import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from papessa_dev.rig import flash
from papessa_dev.rig.events import Event, parse_event
from papessa_dev.rig.pico_parts import prepare

__all__ = ["Pico", "PicoError", "prepare"]

_EMULATOR = Path(__file__).parent / "emulator/main.mjs"
_PIN_COUNT = 30
_FIRST_ADC_PIN = 26
_SUPPLY_MILLIVOLTS = 3300
_BOUNCE_MS = 0.7
_POLL_MS = 5
_RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"

Files = Mapping[str, bytes | str | None]


class PicoError(Exception):
    """The board did not do what was awaited, code on it raised, or the emulator stopped."""


def _encode(data: bytes) -> str:
    return base64.b64encode(data).decode()


class Pico:
    """A board just plugged in, with `files` written over `image` (by default a blank flash).

    It has plain MicroPython, unless a `uf2` is given, which is then dropped on top of it all.
    `i2c_address` is where a device answers, or None. `seed` decides what os.urandom gives.
    With `translating` off, rp2040js runs every instruction itself, several times slower.
    """

    button_level = 0  # ground, or 1 where the buttons go to 3.3 V

    def __init__(
        self,
        files: Files | None = None,
        *,
        image: bytes = flash.BLANK,
        uf2: bytes | None = None,
        i2c_address: int | None = 0x3C,
        seed: int = 0,
        translating: bool = True,
    ) -> None:
        parts = prepare()
        image = flash.with_files(image, files) if files else image
        settings = {
            "rom": str(parts.boot_rom),
            "firmware": str(parts.firmware),
            "dataEnd": parts.data_end,
            "i2cAddress": i2c_address,
            "seed": seed,
            "translating": translating,
        }
        self._events: list[Event] = []
        self._printed = bytearray()
        self._process = subprocess.Popen(
            [parts.node, _EMULATOR, json.dumps(settings)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "RP2040JS": str(parts.rp2040js)},
        )
        try:
            self.port = f"socket://127.0.0.1:{self._ask('port')}"
            self._write_flash(image)
            for offset, sector in flash.uf2_sectors(uf2 or b"").items():
                self._ask("writeFlash", offset, _encode(sector))
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> "Pico":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        with contextlib.suppress(BrokenPipeError), self._process:
            self._process.kill()

    def _ask(self, *request: object) -> Any:
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        with contextlib.suppress(BrokenPipeError):
            requests.write(json.dumps(request).encode() + b"\n")
            requests.flush()
        answer = answers.readline()
        if not answer:
            raise PicoError("The emulator has stopped. Its reason is on standard error.")
        return json.loads(answer)

    # Time

    @property
    def now(self) -> float:
        """Emulated milliseconds since the board was first plugged in."""
        return float(self._ask("now"))

    @property
    def slept(self) -> float:
        """How many of those milliseconds the core has spent asleep."""
        return float(self._ask("slept"))

    def run_for(self, ms: float) -> None:
        self._ask("run", ms)

    def run_until_quiet(self, quiet_ms: float = 200, limit_ms: float = 30_000) -> None:
        """Run through every planned pin change, then until I2C and SPI rest for `quiet_ms`."""
        if not self._ask("runUntilQuiet", quiet_ms, limit_ms):
            raise PicoError(f"The bus had no rest of {quiet_ms} ms within {limit_ms} ms.")

    def run_until_printed(self, text: str, limit_ms: float = 30_000) -> None:
        """Run until the board prints `text`, counting from this call."""
        self._await(text.encode(), len(self._console_bytes()), limit_ms)

    # Pins and buses

    def press(self, pin: int, *, at: float | None = None, bounces: int = 0) -> None:
        """Short `pin` to `button_level`, now or `at` a time; it reopens `bounces` times."""
        self._switch(pin, self.button_level, None, at, bounces)

    def release(self, pin: int, *, at: float | None = None, bounces: int = 0) -> None:
        """Leave `pin` to its pull resistor."""
        self._switch(pin, None, self.button_level, at, bounces)

    def tap(self, pin: int, ms: float = 60, *, at: float | None = None, bounces: int = 0) -> None:
        """Plan a press and its release. No time passes until the next run."""
        start = self.now if at is None else at
        self.press(pin, at=start, bounces=bounces)
        self.release(pin, at=start + ms, bounces=bounces)

    def _switch(
        self, pin: int, level: int | None, other: int | None, at: float | None, bounces: int
    ) -> None:
        if pin not in range(_PIN_COUNT):
            raise ValueError(f"An RP2040 has no pin {pin}.")
        start = self.now if at is None else at
        for edge in range(2 * bounces + 1):
            self._ask("pin", start + edge * _BOUNCE_MS, pin, other if edge % 2 else level)

    def set_voltage(self, pin: int, millivolts: int) -> None:
        """Hold a pin at a voltage, which GPIO 26 to 29 can also measure."""
        self._switch(pin, int(millivolts > _SUPPLY_MILLIVOLTS // 2), None, None, 0)
        if pin >= _FIRST_ADC_PIN:
            self._ask("analogue", pin - _FIRST_ADC_PIN, millivolts * 4095 // _SUPPLY_MILLIVOLTS)

    def set_i2c_address(self, address: int | None) -> None:
        """Plug in a device at `address`, or with None unplug it."""
        self._ask("i2cAddress", address)

    def wire_touch(self, wiring: Mapping[str, int]) -> None:
        """Plug in an XPT2046, wired as a board file's TOUCH says."""
        self._ask("touchWiring", dict(wiring))
        self.set_finger(None)

    def set_finger(self, channels: Mapping[int, int] | None) -> None:
        """Press the glass, so that the controller's channels read this; or with None, let go."""
        self._ask("finger", channels)

    def events(self, since: float = 0) -> list[Event]:
        """All that the chip has done to pins, buses and flash from that time on, in order."""
        self._events += map(parse_event, self._ask("events"))
        return self._events[bisect.bisect_left(self._events, since, key=lambda event: event.end) :]

    # Power and flash

    def cut_power(self) -> None:
        """Lose everything but the flash, at this very cycle. The next run boots again."""
        self._ask("cutPower")

    def image(self) -> bytes:
        """The filesystem's part of the flash, as it is at this cycle."""
        return base64.b64decode(self._ask("readFlash", flash.FILESYSTEM_OFFSET))

    def _write_flash(self, image: bytes) -> None:
        if len(image) != flash.FILESYSTEM_SIZE:
            raise ValueError(f"An image is {flash.FILESYSTEM_SIZE} bytes, not {len(image)}.")
        self._ask("writeFlash", flash.FILESYSTEM_OFFSET, _encode(image))

    def read_files(self) -> dict[str, bytes]:
        return flash.read_files(self.image())

    # The serial line

    @property
    def console(self) -> str:
        """All that the board has printed."""
        return self._console_bytes().decode(errors="replace").replace("\r\n", "\n")

    def type(self, keys: bytes) -> None:
        self._ask("type", _encode(keys))

    def execute(self, code: str, limit_ms: float = 30_000) -> str:
        """Interrupt the program, run `code` among main.py's globals, and return what it prints."""
        self._enter_raw_prompt(limit_ms)
        start = len(self._console_bytes())
        self.type(code.encode() + b"\x04")
        reply = self._await(b"\x04>", start, limit_ms).decode(errors="replace")
        printed, _, error = reply.removeprefix("OK").replace("\r\n", "\n").rpartition("\x04")
        if error:
            raise PicoError(error)
        return printed

    def evaluate(self, expression: str) -> Any:
        """The value of an expression on the board, which must print as a Python literal."""
        return ast.literal_eval(self.execute(f"print(repr({expression}))"))

    def mpremote(self, *words: str) -> str:
        """Run the real mpremote against the board and return what it prints."""
        command = [sys.executable, "-m", "mpremote", "connect", self.port, *words]
        finished = subprocess.run(command, capture_output=True, text=True, timeout=600)
        if finished.returncode:
            raise PicoError(f"mpremote failed: {finished.stdout}{finished.stderr}")
        return finished.stdout

    def _console_bytes(self) -> bytearray:
        self._printed += base64.b64decode(self._ask("printed"))
        return self._printed

    def _enter_raw_prompt(self, limit_ms: float) -> None:
        # An interrupt that comes while the board boots is lost, so it is repeated.
        deadline = self.now + limit_ms
        while self.now < deadline:
            start = len(self._console_bytes())
            self.type(b"\r\x03")
            self.run_for(_POLL_MS)
            self.type(b"\r\x01")
            with contextlib.suppress(PicoError):
                self._await(_RAW_PROMPT, start, 500)
                self.run_for(_POLL_MS)
                return
        raise PicoError(f"The program did not stop for Ctrl-C within {limit_ms} ms.")

    def _await(self, ending: bytes, start: int, limit_ms: float) -> bytes:
        """Run until `ending` is printed after position `start`; return what came before it."""
        deadline = self.now + limit_ms
        while (end := self._console_bytes().find(ending, start)) < 0:
            if self.now >= deadline:
                last = self.console[-500:]
                raise PicoError(f"No {ending!r} within {limit_ms} ms. The console ends:\n{last}")
            self.run_for(_POLL_MS)
        return bytes(self._printed[start:end])
