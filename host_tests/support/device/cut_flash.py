"""A Pico's flash as a block device whose power can be cut. For MicroPython's own littlefs."""

import vfs

BLOCK_SIZE = 4096
BLOCKS = 352
FOLDER = "/flash/papessa-saves"
_ERASED = b"\xff" * 256
_COUNT, _SIZE, _ERASE = 4, 5, 6


class PowerCut(BaseException):
    pass


class Flash:
    """Keeps its bytes in `medium`, an open file. A write is a page programmed or a block erased.

    After `cut_after` more writes, the next one stops at `done` sixteenths and none follows it.
    """

    def __init__(self, medium, cut_after=None, done=0):
        self.medium = medium
        self.cut_after = cut_after
        self.done = done
        self.writes = 0

    def mount(self, fresh=False):
        if fresh:
            vfs.VfsLfs2.mkfs(self, progsize=256)  # as rp2's _boot.py does
        vfs.mount(vfs.VfsLfs2(self, progsize=256), "/flash")

    def readblocks(self, block, buffer, offset):
        self.medium.seek(block * BLOCK_SIZE + offset)
        self.medium.readinto(buffer)

    def writeblocks(self, block, data, offset):
        view = memoryview(data)
        for start in range(0, len(data), 256):
            self._write(block * BLOCK_SIZE + offset + start, view[start : start + 256], 1)

    def ioctl(self, operation, argument):
        if operation == _ERASE:
            self._write(argument * BLOCK_SIZE, _ERASED, 16)
        return BLOCKS if operation == _COUNT else BLOCK_SIZE if operation == _SIZE else 0

    def _write(self, position, page, pages):
        if self.cut_after is not None and self.writes > self.cut_after:
            raise PowerCut
        cut = self.writes == self.cut_after
        self.writes += 1
        size = len(page) * pages * (self.done if cut else 16) // 16
        self.medium.seek(position)
        for start in range(0, size, 256):
            self.medium.write(page[: size - start])
        if cut:
            raise PowerCut
