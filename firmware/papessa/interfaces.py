"""What a board hands to the loop, and what a look is. Only type checkers read this file."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Protocol


class Display(Protocol):
    """Any method may raise OSError. The loop then starts the display again."""

    def start(self) -> None:
        """Initialise the panel from any state, dark. The next paint sends everything."""

    def paint(self, items: Any) -> None:
        """Show the `items` of a scene of this display's kind, plain or packed."""

    def set_brightness(self, percent: int) -> None: ...

    def set_flipped(self, flipped: bool, /) -> None: ...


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


class SleepingPanel(Panel, Protocol):
    """The panel of a board that has a battery."""

    def sleep(self) -> None:
        """Go from dark to the controller's own sleep, until start()."""


class Canvas(Protocol):
    """One strip of at most `capacity` pixels. Drawing is clipped to it."""

    panel: Panel
    capacity: int

    def begin(self, width: int, height: int) -> Any:
        """Start a strip, and return what has its fill_rect(x, y, width, height, ink)."""

    def blit(
        self,
        data: memoryview,
        width: int,
        height: int,
        depth: int,
        x: int,
        y: int,
        inks: bytearray | memoryview,
    ) -> None:
        """Paint rows of pixels, laid out as in an art pack."""

    def show(self, x: int, y: int) -> None: ...


class Buttons(Protocol):
    @property
    def keys(self) -> Sequence[str]: ...

    def next_press(self) -> str | None:
        """The oldest debounced press not yet taken."""

    def is_down(self, key: str) -> bool: ...


Point = tuple[int, int]  # x and y


class TouchSensor(Protocol):
    def position(self) -> Point | None:
        """The panel's pixel under the finger, debounced and as if never flipped; or None."""


class TouchController(Protocol):
    def reading(self) -> Point | None:
        """Where the finger is, debounced, in the controller's own units and axes; or None."""

    def is_pressed(self) -> bool:
        """Whether the glass is pressed at this instant."""

    def wake_on_press(self) -> None:
        """From now on, let a press end a light sleep, and keep it for take_press()."""

    def take_press(self) -> bool:
        """Whether a press has begun since this or reading() was last called."""


class Speaker(Protocol):
    def tone(self, hertz: int) -> None:
        """Start a tone and return at once. 0 is silence."""


class Cell(Protocol):
    """A battery, and the chip that it feeds."""

    def percent(self) -> int | None:
        """From 0 at empty to 100 at full, or beyond. None on USB power, or with no battery."""

    def is_unplugged(self) -> bool:
        """Whether it is sure that there is no USB power."""

    def doze(self, milliseconds: int, /) -> None:
        """Stop the chip for at most this long. Presses are kept; the buses' clocks are not."""


class Power(Protocol):
    """What the loop asks on a board with a battery."""

    def watch(self, elapsed: int, touched: bool, /) -> bool:
        """Let milliseconds pass, and return whether there is something new to draw."""

    def draw(self, look: "Look", place: str, text: Callable[[str], str], /) -> None:
        """Add any warning to the scene, and the gauge if the screen has a place for it."""

    def sleep(self) -> bool:
        """Sleep until a press, which is used up, or USB power. Return False if it may not."""

    def wake(self, act: Callable[[Any], None], /) -> None:
        """Close any open hand by the handheld's `act`, which also lights the panel."""


class Store(Protocol):
    """Named blocks of bytes that outlast the power. Failures raise OSError."""

    @property
    def emptied(self) -> bool:
        """Whether the store was found at power-on to have lost saves to a power cut."""

    @property
    def roomy(self) -> bool:
        """Whether it has room for files that grow with every match."""

    def names(self) -> list[str]: ...

    def read(self, name: str, start: int, size: int) -> bytes | None:
        """Part of a file, which is shorter at the file's end; or None if there is no such file."""

    def write(self, name: str, parts: Iterable[bytes]) -> None:
        """Replace a file, wholly or not at all. The parts may come from its old contents."""

    def remove(self, name: str) -> None: ...

    def flush(self) -> None:
        """Make any changes that were held back to spare the flash. With none, do nothing."""

    def set_aside(self, name: str) -> None:
        """Keep an unreadable block where no write will reach it."""


class Asset(Protocol):
    """A pack of art or words, wherever it lies."""

    def read(self, offset: int, size: int) -> memoryview:
        """Bytes that the caller may keep."""

    def borrow(self, offset: int, buffer: memoryview) -> memoryview:
        """As many bytes as the buffer holds, which may be put in it. No copy is kept."""

    def close(self) -> None: ...


Opener = Callable[[str], Asset]  # from a pack's name


class Clock(Protocol):
    def ticks_ms(self) -> int:
        """May wrap at 2**29 or any higher power of two."""

    def sleep_ms(self, milliseconds: int, /) -> None: ...


Rectangle = tuple[int, int, int, int]  # x, y, width and height


class Pack(Protocol):
    """Draws the cards of a table.screens.hand.Hand, in their places in the pack.

    The house rules say whether the Ace's place is first or last.
    """

    def draw(self, hand: Any, /) -> None: ...
    def card_box(self, card: int, rules: int, /) -> Rectangle: ...
    def lifted_box(self, card: int, rules: int, /) -> Rectangle: ...


class Tray(Protocol):
    """Draws a table.screens.tray.TrayPicture: the tray, and the line under it."""

    def place(self, tray: Any, /) -> object:
        """Return a layout, which the picture keeps for the other methods."""

    def draw_background(self, tray: Any, /) -> None: ...
    def draw_compartment(self, tray: Any, index: int, amount: int, /) -> None: ...
    def draw_foreground(self, tray: Any, /) -> None: ...
    def compartment_box(self, tray: Any, compartment: int, /) -> Rectangle: ...
    def compartment_at(self, tray: Any, x: int, y: int, /) -> int | None:
        """The compartment whose picture is at a point, apart from its box."""


class Cards(Protocol):
    """Draws a card from its top left corner. `face` is the role of its paper."""

    @property
    def large_size(self) -> tuple[int, int]: ...
    @property
    def medium_size(self) -> tuple[int, int]: ...
    @property
    def small_size(self) -> tuple[int, int]: ...
    def large(self, card: int, x: int, y: int, /) -> None: ...
    def medium(self, card: int, x: int, y: int, face: str = "card", /) -> None: ...
    def small(self, card: int, x: int, y: int, face: str = "card", /) -> None: ...

    # Of those sizes, the one for a run's earlier cards, and the least that shows a card's suit.
    @property
    def fan_size(self) -> tuple[int, int]: ...
    @property
    def face_up_size(self) -> tuple[int, int]: ...
    @property
    def fanned(self) -> Callable[[int, int, int], None]: ...
    def face_up(self, card: int, x: int, y: int, /) -> None: ...

    def own(self, cards: tuple[int, ...], x: int, room: int, /) -> None:
        """A hand along the foot of the panel."""


class Look(Protocol):
    """The parts that screens draw with. The loop calls begin() and end() round each frame."""

    @property
    def items(self) -> Any: ...

    @property
    def scene(self) -> Any:
        """A graphics.scene.Scene: rectangles, text and pictures."""

    @property
    def frame(self) -> Any:
        """A ui.screens.frame.Frame: the header, the footer, rows, and the body's measurements."""

    @property
    def cards(self) -> Cards: ...
    @property
    def table(self) -> Any:
        """A table.screens.table_drawing.TableDrawing."""

    @property
    def hand(self) -> Any:
        """A table.screens.hand_drawing.HandDrawing."""

    @property
    def tray(self) -> Tray: ...

    def begin(self) -> None: ...

    def end(self) -> None: ...

    def view_of(self, screen: Any, /) -> Any:
        """Return the Screen that places, draws and declares this one, and passes input on to it.

        That is the screen itself, unless the look has a layout of its own for it.
        """

    def title_list(self, rows: Sequence[tuple[str, str]], /) -> Any:
        """Return a ui.screens.menu.RowList for the title screen, which draws its picture too."""

    def podium(self, rows: list[Any], /) -> None:
        """Draw one to three PodiumRows between the header and the footer."""
