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
        """One strip of at most `capacity` pixels. Drawing is clipped to it.

        Sprites and strips take framebuf's own arguments, so a board needs no call in between.
        """

        panel: Panel
        capacity: int
        # The last argument of `sprite`, by bits a pixel.
        formats: dict[int, int]
        # (data, width, height, format) -> something to blit. A palette is a sprite one row high.
        sprite: Any

        def begin(self, width: int, height: int) -> Any:
            """A strip: fill_rect(x, y, width, height, ink), blit(sprite, x, y, key, palette)."""

        def copy(self, data: memoryview, width: int, height: int, x: int, y: int) -> None:
            """Put rows of RGB565, all of which lie between the strip's top and bottom."""

        def show(self, x: int, y: int) -> None: ...
