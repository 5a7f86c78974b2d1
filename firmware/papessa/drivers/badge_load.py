"""Compiles the game in stages, for a board that has it as source.

The largest files go first, while there is room for their parse trees. Collecting in between
keeps what stays in RAM from being scattered through the heap, which otherwise runs out of large
blocks with a third of it still free.
"""

# ruff: noqa: E402, F401
import gc

import adafruit_display_text.label

gc.collect()
import papessa.looks.lists

gc.collect()
import papessa.looks.mono

gc.collect()
import papessa.drivers.badge_display

gc.collect()
import popejoan.match

gc.collect()
import papessa.storage.saves

gc.collect()
import papessa.ui.flows.sitting

gc.collect()
import papessa.ui.flows.cards

gc.collect()
import papessa.handheld

gc.collect()
