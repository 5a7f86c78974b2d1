"""Drives the system's own Firefox or WebKitGTK. Playwright needs its own builds of them."""

import base64
import http.client
import json
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

_PATIENCE = 120  # seconds
# For each browser: its WebDriver server, and how to get that.
DRIVERS = {
    "firefox": ("geckodriver", "Get it from conda-forge, or with `cargo install geckodriver`."),
    "webkit": ("WebKitWebDriver", "On Debian, run `apt-get install webkit2gtk-driver`."),
}


class Remote:
    """One browser window, and the few commands of the W3C WebDriver protocol that a deal needs."""

    def __init__(self, name: str, port: int) -> None:
        self.name = name
        self._port = port
        self._path = "/session"
        session = self._call("POST", "", {"capabilities": {}})
        self._path += f"/{session['sessionId']}"
        self.version: str = session["capabilities"]["browserVersion"]

    def open(self, address: str) -> None:
        self._call("POST", "/url", {"url": address})

    def evaluate(self, expression: str) -> Any:
        return self._call("POST", "/execute/sync", {"script": f"return {expression}", "args": []})

    def click(self, x: int, y: int, held_ms: int) -> None:
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pause", "duration": held_ms},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._call("POST", "/actions", {"actions": [mouse]})

    def resize(self, width: int, height: int) -> None:
        """The window stays wider than this if its toolbar needs more room."""
        toolbar = self.evaluate("outerHeight - innerHeight")
        self._call("POST", "/window/rect", {"width": width, "height": height + toolbar})

    def screenshot(self) -> bytes:
        return base64.b64decode(self._call("GET", "/screenshot"))

    def close(self) -> None:
        self._call("DELETE", "")

    def _call(self, method: str, command: str, arguments: object = None) -> Any:
        body = None if arguments is None else json.dumps(arguments)
        server = http.client.HTTPConnection("127.0.0.1", self._port, timeout=_PATIENCE)
        with closing(server):
            server.request(method, self._path + command, body)
            response = server.getresponse()
            value = json.load(response)["value"]
        if response.status != http.HTTPStatus.OK:
            raise SystemExit(f"{self.name} refused {command or 'to start'}: {value['message']}")
        return value


@contextmanager
def driven(name: str) -> Iterator[Remote]:
    """Start a browser with a new profile. It needs a display, such as xvfb-run's."""
    program, advice = DRIVERS[name]
    if shutil.which(program) is None:
        raise SystemExit(f"{program} is missing. {advice}")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with subprocess.Popen([program, f"--port={port}"], stdout=subprocess.DEVNULL) as driver:
        try:
            with closing(_connect(name, port, driver)) as remote:
                yield remote
        finally:
            driver.terminate()


def _connect(name: str, port: int, driver: "subprocess.Popen[bytes]") -> Remote:
    deadline = time.monotonic() + _PATIENCE
    while driver.poll() is None and time.monotonic() < deadline:
        try:
            return Remote(name, port)
        except ConnectionRefusedError:  # it is not listening yet
            time.sleep(0.1)
    raise SystemExit(f"{DRIVERS[name][0]} did not start.")
