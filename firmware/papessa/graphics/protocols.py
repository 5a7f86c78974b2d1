"""What the painter needs of a panel and a canvas. Only the type checker imports this."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    class Panel(Protocol):
        @property
        def width(self) -> int: ...
        @property
        def height(self) -> int: ...
        @property
        def colour(self) -> bool: ...
        def start(self) -> None: ...
        def set_brightness(self, percent: int) -> None: ...
        def set_flipped(self, flag: bool) -> None: ...
        def show(self, buffer: memoryview, x: int, y: int, width: int, height: int) -> None: ...

    class Canvas(Protocol):
        """One strip of at most `capacity` pixels. Drawing is clipped to it."""

        panel: Panel
        capacity: int

        def begin(self, width: int, height: int) -> Any:
            """Start a strip, and return what has its fill_rect(x, y, width, height, ink)."""

        def blit(
            self,
            data: memoryview,
            offset: int,
            width: int,
            height: int,
            depth: int,
            x: int,
            y: int,
            inks: bytearray | memoryview,
        ) -> None:
            """Paint the rows that start at offset, laid out as in an art pack."""

        def show(self, x: int, y: int) -> None: ...
