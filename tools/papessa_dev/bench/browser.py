"""The site in Chromium, at a phone's size: its weight, its start, its frames and its memory."""

import gzip
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser

from papessa_dev.bench.tables import kilobytes, table
from papessa_dev.browser.phone import PHONE, Phone
from papessa_dev.browser.serving import launched, served
from papessa_tools.boards import find_board
from papessa_tools.commands.web import DEFAULT_BOARD
from papessa_tools.web.site import LONE_PAGE, site_files

_STARTS = 5
_MATCHES = 20

_NOTE_FIRST_SCREEN = """
    const paint = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function (...values) {
        paint.apply(this, values);
        globalThis.due ??= requestAnimationFrame(() => (globalThis.shown = performance.now()));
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
    files = site_files(find_board(DEFAULT_BOARD))
    size = sum(len(gzip.compress(data)) for name, data in files.items() if name != LONE_PAGE)
    with tempfile.TemporaryDirectory() as folder, launched() as browser:
        for name, data in files.items():
            Path(folder, name).write_bytes(data)
        with served(Path(folder)) as address:
            starts = [_first_screen(browser, address) for _ in range(_STARTS)]
            phone = Phone(browser.new_context(**PHONE, locale="en"))
            phone.open(f"{address}?seed=1")
        frames = sorted(phone.page.evaluate(_PLAY_A_MATCH, 17))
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
    ]
    for name in memory[0]:
        readings, half = [reading[name] for reading in memory], _MATCHES // 2
        early, late = statistics.median(readings[:half]), statistics.median(readings[half:])
        rows.append((name, f"{kilobytes(early)}, then {kilobytes(late)}"))
    return table(("", f"Chromium {version.partition('.')[0]}"), rows)


def _first_screen(browser: Browser, address: str) -> float:
    """Milliseconds from asking for the page, in a profile that has never seen it."""
    with browser.new_context(**PHONE) as context:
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
