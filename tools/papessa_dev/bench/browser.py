"""The site in Chromium, at 390x844 and triple density: its weight, start, frames and memory."""

import gzip
import statistics
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from papessa_dev.bench.tables import kilobytes, table
from papessa_dev.browser.phone import PHONE, Phone
from papessa_dev.browser.serving import launched, served
from papessa_tools.web.large_board import large_board
from papessa_tools.web.site import LONE_PAGE, site_files

_STARTS = 5
_MATCHES = 20
_PHONE: dict[str, Any] = PHONE | {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
}

# The painter clips to each dirty rectangle. Two frames later, that is sure to have been shown.
_NOTE_FIRST_SCREEN = """
    const clip = CanvasRenderingContext2D.prototype.clip;
    const note = () => (globalThis.shown = performance.now());
    CanvasRenderingContext2D.prototype.clip = function (...values) {
        clip.apply(this, values);
        globalThis.due ??= requestAnimationFrame(() => requestAnimationFrame(note));
    };
"""
# Enter takes the first choice everywhere, which plays alone. A match's end changes the records.
_PLAY_A_MATCH = """step => {
    const records = () => localStorage["papessa-saves/records"];
    const before = records();
    for (let presses = 0; records() === before; presses++) {
        const words = simulated.settle(step);
        if (presses > 2000) throw new Error(`stuck at ${words}`);
        const enter = (type) => dispatchEvent(new KeyboardEvent(type, { key: "Enter" }));
        simulated.timed(() => enter("keydown"));
        if (words.includes("Hold to see")) simulated.pass(1200, step);
        enter("keyup");
    }
    return simulated.frameTimes.splice(0);
}"""
# A collection is made on the next call from JavaScript.
_PYTHON_MEMORY = """() => {
    micropython.runPython("import gc; gc.collect()");
    micropython.runPython("used = gc.mem_alloc()");
    return [micropython.globals.get("used"), micropython._module.HEAPU8.length];
}"""


def figures() -> str:
    files = site_files(large_board())
    size = sum(len(gzip.compress(data)) for name, data in files.items() if name != LONE_PAGE)
    with tempfile.TemporaryDirectory() as folder, launched() as browser:
        for name, data in files.items():
            Path(folder, name).write_bytes(data)
        with served(Path(folder)) as address:
            starts = [_first_screen(browser, address) for _ in range(_STARTS)]
            phone = Phone(browser.new_context(**_PHONE, locale="en"))
            phone.open(f"{address}?seed=1")
        phone.page.evaluate("simulated.timeFrames(true)")
        frames = sorted(phone.page.evaluate(_PLAY_A_MATCH, 17))
        phone.page.evaluate("simulated.timeFrames(false)")
        memory = [_memory(phone)]
        while len(memory) < _MATCHES:
            phone.page.evaluate(_PLAY_A_MATCH, 250)
            memory.append(_memory(phone))
        version = browser.version
    start, frame = statistics.median(starts), statistics.median(frames)
    rows = [
        ("The site, compressed", kilobytes(size)),
        (f"`{LONE_PAGE}`", kilobytes(len(files[LONE_PAGE]))),
        ("First screen", f"{start / 1000:.2f} s"),
        (f"Median of {len(frames)} frames", f"{frame:.1f} ms"),
        ("99th percentile", f"{frames[len(frames) * 99 // 100]:.1f} ms"),
        ("Frames within 16 ms", f"{sum(each <= 16 for each in frames) / len(frames):.1%}"),
    ]
    for name in memory[0]:
        readings, half = [reading[name] for reading in memory], _MATCHES // 2
        early, late = statistics.median(readings[:half]), statistics.median(readings[half:])
        rows.append((name, f"{kilobytes(early)}, then {kilobytes(late)}"))
    return table(("", f"Chromium {version.partition('.')[0]}"), rows)


def _first_screen(browser: Browser, address: str) -> float:
    """Milliseconds from asking for the page, in a profile that has never seen it."""
    with browser.new_context(**_PHONE) as context:
        page = context.new_page()
        page.add_init_script(_NOTE_FIRST_SCREEN)
        page.goto(address)
        return float(page.wait_for_function("globalThis.shown", polling=100).json_value())


def _memory(phone: Phone) -> dict[str, int]:
    phone.devtools.send("HeapProfiler.collectGarbage")
    python, webassembly = phone.page.evaluate(_PYTHON_MEMORY)
    return {
        "Python's heap": python,
        "WebAssembly's memory": webassembly,
        "JavaScript's heap": phone.devtools.send("Runtime.getHeapUsage")["usedSize"],
    }
