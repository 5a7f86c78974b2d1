"""Puts the packed renderer together, with buffers that suit the heap that is free."""

import gc
from gc import mem_free  # type: ignore[attr-defined]

from micropython import const

from papessa.drivers.packed_painter import PackedPainter
from papessa.drivers.packed_scene import PackedArt

try:
    from papessa.drivers.rp2_speed import DmaPainter, new_collector

    _IS_RP2 = True
except ImportError:
    _IS_RP2 = False

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Panel

# Sizes are in bytes.
# What it takes to assemble the game and play it at the largest table. The rest is spare. An RP2040
# is too slow without buffers, so only a quicker chip also keeps some back for gaps in the heap.
_NEEDED = (43 if _IS_RP2 else 50) * 1024
_LEAST_CACHE = const(1280)  # one slice of a picture, and its palette
_MOST_CACHE = const(12288)  # all the art of a colour screen
_MOST_MONO_CACHE = const(3072)
# What must be spare for strips of 2 KB and of 4 KB. With less, they take 1 KB.
_ENOUGH = const(3 * 1024)
_AMPLE = const(30 * 1024)


class Renderer:
    art_class = PackedArt

    def __init__(self, panel: "Panel") -> None:
        self._panel = panel
        self.collect = new_collector() if _IS_RP2 else gc.collect
        self._spare = mem_free() - _NEEDED

    def painter_for(self, art: PackedArt) -> PackedPainter:
        panel, spare = self._panel, self._spare
        strip_bytes = 4096 if spare >= _AMPLE else 2048 if spare >= _ENOUGH else 1024
        most_cache = _MOST_CACHE if panel.colour else _MOST_MONO_CACHE
        cache_bytes = min(_LEAST_CACHE + max(spare, 0) // 2, most_cache)
        by_dma = _IS_RP2 and panel.colour and hasattr(panel, "link")
        return (DmaPainter if by_dma else PackedPainter)(panel, art, strip_bytes, cache_bytes)
