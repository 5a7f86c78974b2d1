"""Run by MicroPython: prints the hash of the panel after each random scene."""

import binascii
import hashlib
import sys

from random_scenes import Panel, scenes

from papessa.drivers.canvas import Canvas
from papessa.drivers.viper_canvas import ViperCanvas
from papessa.graphics.art import PACK_NAME, Art
from papessa.graphics.painter import Painter
from papessa.storage.assets import folder_opener

width, height, colour, seed, count, viper = map(int, sys.argv[2:])
art = Art(folder_opener(sys.argv[1])(PACK_NAME))
panel = Panel(width, height, bool(colour))
painter = Painter((ViperCanvas if viper else Canvas)(panel), art)
for items in scenes(art, width, height, seed, count):
    painter.paint(items)
    panel.windows.clear()
    digest = hashlib.sha256()
    for row in panel.rows:
        digest.update(row)
    print(binascii.hexlify(digest.digest()).decode())
