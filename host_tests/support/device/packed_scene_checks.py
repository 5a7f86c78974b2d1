"""Run by MicroPython: prints the result of one check of the packed renderer."""

import gc
import sys

from papessa.drivers.packed_painter import PackedPainter
from papessa.drivers.packed_scene import PackedArt
from papessa.graphics.art import PACK_NAME
from papessa.graphics.assets import folder_opener
from support.device.random_scenes import Panel

art = PackedArt(folder_opener(sys.argv[1])(PACK_NAME))
scene = art.new_scene(240, 135)
panel = Panel(240, 135, True)
painter = PackedPainter(panel, art, 2048, 12288)


def overflow():
    """Count the pixels lit by one rectangle each, with far more rectangles than usually fit."""
    scene.begin()
    for number in range(2000):
        scene.rect(number % 240, number // 240, 1, 1, "red")
    scene.end()
    painter.paint(scene.items)
    return sum(bytes(row).count(b"\xf8\x00") for row in panel.rows)


def garbage():
    """Bytes allocated by a frame's drawing calls and by finding what changed."""
    for x in range(3):
        gc.collect()
        before = gc.mem_alloc()
        scene.begin()
        scene.outline(x, 5, 40, 30, "red", "ink", 3)
        scene.text("Perché 10♦?", x, 50)
        scene.picture("sixteen", x, 70)
        scene.end()
        painter.find_changes(scene.items)
        allocated = gc.mem_alloc() - before
    return allocated


def turning():
    """Bytes that the painter allocates when the picture is turned over."""
    panel.set_flipped = lambda flipped: None  # this fake panel would allocate new rows
    gc.collect()
    before = gc.mem_alloc()
    painter.set_flipped(True)
    return gc.mem_alloc() - before


def reuse():
    """The parts that are drawn in each frame, as the one before them changes its length."""
    frames = []

    def draw(words):
        frames[-1].append(words)
        scene.text(words, 0, 0)

    for first in ("one", "a longer one", "1", "1"):
        frames.append([])
        scene.begin()
        scene.part("line", draw, first)
        scene.part("line", draw, "two")
        scene.end()
    return frames


def windows():
    """What is sent for a first frame, the same frame again, and one small change."""
    sent = []
    for x in (20, 20, 22):
        scene.begin()
        scene.rect(x, 40, 4, 4, "red")
        scene.end()
        painter.paint(scene.items)
        sent.append(sum(width * height for _, _, width, height in panel.windows))
        panel.windows.clear()
    return sent


print(globals()[sys.argv[2]]())
