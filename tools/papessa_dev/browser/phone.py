"""Drives the page in a browser tab, using only what a person or a screen reader could."""

import base64
import io
from functools import cached_property
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import BrowserContext

from papessa_tools.desktop.script import HOLD_MS

PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 640},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
STARTED = "() => document.getElementById('words').textContent !== ''"
_MESSAGE = "document.getElementById('message').textContent"
_SIMULATED_TIME = Path(__file__).with_name("simulated_time.js")
_TAP_MS = 40
KEYBOARD = {
    "prev": "ArrowLeft",
    "next": "ArrowRight",
    "up": "ArrowUp",
    "down": "ArrowDown",
    "ok": "Enter",
    "back": "Escape",
}
_TARGETS = """[...document.querySelectorAll("#targets button")].map(
    (button) => [button.ariaLabel, button.getBoundingClientRect().toJSON()])"""


def _middle(box: dict[str, float]) -> tuple[float, float]:
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Phone:
    """With a `step_ms`, time is simulated and moves in such steps; without, it is real."""

    def __init__(self, context: BrowserContext, step_ms: int | None = 250) -> None:
        self.page = context.new_page()
        self.step_ms = step_ms
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda message: self.errors.append(message.text))
        if step_ms:
            self.page.add_init_script(path=_SIMULATED_TIME)
        self.devtools = context.new_cdp_session(self.page)

    def open(self, address: str) -> None:
        self.page.goto(address)
        self._wait_for_start()

    def reload(self) -> None:
        self.page.reload()
        self._wait_for_start()

    def _wait_for_start(self) -> None:
        self.wait_until(f"{STARTED} || {_MESSAGE}.includes('Error')")
        if self.read() == [""]:
            raise RuntimeError(f"the game did not start: {self.page.evaluate(_MESSAGE)}")

    def wait_until(self, condition: str) -> None:
        self.page.wait_for_function(condition, polling=20)

    def wait(self, ms: int) -> None:
        if self.step_ms:
            self.page.evaluate(f"simulated.pass({ms}, {self.step_ms})")
        else:
            self.page.wait_for_timeout(ms)

    def settle(self) -> list[str]:
        """Let time pass until the game waits for a press, and read it."""
        if self.step_ms:
            return str(self.page.evaluate(f"simulated.settle({self.step_ms})")).split("\n")
        self.wait_until("() => document.getElementById('panel').ariaBusy === 'false'")
        return self.read()

    def read(self) -> list[str]:
        words = self.page.evaluate("document.getElementById('words').textContent")
        return str(words).split("\n")

    def picture(self) -> Image.Image:
        address = self.page.evaluate("document.getElementById('panel').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")

    def box(self, selector: str) -> dict[str, float]:
        script = "selector => document.querySelector(selector).getBoundingClientRect().toJSON()"
        return dict(self.page.evaluate(script, selector))

    def press(self, key: str, ms: int = _TAP_MS) -> None:
        """A finger on one of the case's buttons, or without a case, a key of the keyboard."""
        if self.has_case:
            self._touch(*_middle(self.box(f"[data-key={key}]")), ms)
        else:
            self.page.keyboard.down(KEYBOARD[key])
            self.wait(ms)
            self.page.keyboard.up(KEYBOARD[key])

    @cached_property
    def has_case(self) -> bool:
        return bool(self.page.evaluate("document.getElementById('pad') !== null"))

    def targets(self) -> list[tuple[str, dict[str, float]]]:
        """The name and the box of each button that the page lays over the scene."""
        return [(name, box) for name, box in self.page.evaluate(_TARGETS)]

    def place_named(self, name: str) -> tuple[float, float]:
        """The middle of the target with this name, or else of the first whose name starts so."""
        targets = self.targets()
        found = [box for label, box in targets if label == name]
        found += [box for label, box in targets if label.startswith(name)]
        if not found:
            raise LookupError(f"there is no {name!r} among {[label for label, _ in targets]}")
        return _middle(found[0])

    def tap_named(self, name: str, ms: int = 0) -> None:
        self._touch(*self.place_named(name), ms)

    def resize(self, width: int, height: int) -> None:
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate("dispatchEvent(new Event('resize'))")

    def hold(self, key: str) -> None:
        self.press(key, HOLD_MS)

    def tap(self, x: int, y: int, ms: int = 0) -> None:
        """A finger on one of the panel's pixels."""
        self._touch(*self.place_of(x, y), ms)

    def place_of(self, x: int, y: int) -> tuple[float, float]:
        """Where one of the panel's pixels is in the page."""
        box, scale = self.box("#glass"), 1
        if self.has_case:
            scale = box["width"] / self.page.evaluate("document.getElementById('panel').width")
        return box["x"] + (x + 0.5) * scale, box["y"] + (y + 0.5) * scale

    def fingers(self, change: str, *places: tuple[float, float]) -> None:
        """Send "touchStart", "touchMove" or "touchEnd", with every finger that is then down."""
        points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(places)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": change, "touchPoints": points})

    def run(self, script: str) -> list[str]:
        """Play words such as "ok next hold:ok", each until the game waits again."""
        lines = self.settle()
        for word in script.split():
            verb, _, key = word.rpartition(":")
            self.press(key, HOLD_MS if verb == "hold" else _TAP_MS)
            lines = self.settle()
        return lines

    def choose(self, label: str) -> list[str]:
        """Move to the row that starts with these words, and press ok."""
        for _ in range(30):
            if any(line.startswith(f"> {label}") for line in self.settle()):
                return self.run("ok")
            self.press("next")
        raise LookupError(f"there is no {label!r} in {self.read()}")

    def _touch(self, x: float, y: float, ms: int) -> None:
        self.fingers("touchStart", (x, y))
        self.wait(ms)
        self.fingers("touchEnd")
