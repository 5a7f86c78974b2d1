"""The PyBadge's reserve, on MicroPython's own heap and collector."""

import pytest

from support.paths import MICROPYPATH
from support.workbench import printed

pytestmark = pytest.mark.interpreter

# Fill the heap with a chain of small lists, apart from one gap.
_WITH_ONE_GAP = """
import gc
from papessa.drivers.badge_reserve import Reserve
reserve, chain, leftover, image = Reserve(), None, None, None
gc.collect()
gap = [None] * ({gap} // 4)
try:
    while True:
        chain = [chain]
except MemoryError:
    gap.clear()
"""


def _printed(micropython, gap, script):
    command = [*micropython(100_000), "-c", _WITH_ONE_GAP.format(gap=gap) + script]
    return printed(command, MICROPYPATH)


@pytest.mark.parametrize(("gap", "held"), [(9000, 3072), (2500, 2048), (900, 0)])
def test_as_much_is_held_as_the_largest_gap_allows(gap, held, micropython):
    script = "reserve.hold(); print(4 * len(reserve.held or ()))"
    assert _printed(micropython, gap, script) == [str(held)]


def test_the_reserve_is_freed_even_if_something_still_points_at_it(micropython):
    script = (
        "reserve.hold(); leftover = reserve.held; reserve.release()\n"
        "image = bytearray(2500); print(len(image))"
    )
    assert _printed(micropython, 3500, script) == ["2500"]
