"""The handheld's case in the window: where the panel and buttons go, and how they look."""

from collections.abc import Mapping, Sequence

import pygame
from pygame import Rect, Surface

from papessa_tools.boards import Board

_Point = tuple[float, float]

_SIDE_MARGIN = 204  # beside the panel, for the buttons
_TOP_MARGIN = 78  # above and below the panel
_LEAST_HEIGHT = 380
_LARGEST_PANEL = (800, 720)
_DESKTOP_FURNITURE = (16, 96)  # title bar, task bar and borders
_SUPERSAMPLING = 2  # the case is drawn this much larger and shrunk, to smooth its edges

_BACKDROP = "#17141a"
_LACQUER = "#74202f"
_LACQUER_LIGHT = "#963345"
_LACQUER_DARK = "#47121c"
_GLASS = "#0e0c10"
_GOLD = "#e2b95e"
_GOLD_DARK = "#a07b36"
_IVORY = "#f3ead6"
_IVORY_DARK = "#b3a586"
_LIT = "#ffcf4d"

_DIRECTIONS = {"prev": (-1, 0), "next": (1, 0), "up": (0, -1), "down": (0, 1)}
# The tick and the cross that the footer shows for buttons with no label.
_SYMBOLS = {
    "ok": [[(-16, 2), (-12, -2), (-5, 5), (12, -13), (16, -9), (-5, 13)]],
    "back": [[(-11, -7), (-7, -11), (11, 7), (7, 11)], [(11, -7), (7, -11), (-11, 7), (-7, 11)]],
}
_KEYBOARD_NAMES = {"ok": ("Enter", "Space"), "back": ("Esc", "Backspace")}


def case_size(board: Board, scale: int) -> tuple[int, int]:
    return board.width * scale + 2 * _SIDE_MARGIN, max(
        _LEAST_HEIGHT, board.height * scale + 2 * _TOP_MARGIN
    )


def largest_scale(board: Board, window: tuple[int, int]) -> int:
    """The largest scale at which the case fits. It is a whole number, to keep pixels crisp."""
    width, height = window[0] - 2 * _SIDE_MARGIN, window[1] - 2 * _TOP_MARGIN
    return max(1, min(width // board.width, height // board.height))


def fitting_scale(board: Board, desktop: tuple[int, int]) -> int:
    """The largest whole-number scale at which the window is comfortable on this desktop."""
    width = min(_LARGEST_PANEL[0] + 2 * _SIDE_MARGIN, desktop[0] - _DESKTOP_FURNITURE[0])
    height = min(_LARGEST_PANEL[1] + 2 * _TOP_MARGIN, desktop[1] - _DESKTOP_FURNITURE[1])
    return largest_scale(board, (width, height))


class _Pen:
    """Takes window coordinates, and draws on a surface that is supersampled."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._size = size
        self._surface = Surface((size[0] * _SUPERSAMPLING, size[1] * _SUPERSAMPLING))
        self._surface.fill(_BACKDROP)

    def finish(self) -> Surface:
        return pygame.transform.smoothscale(self._surface, self._size)

    def box(self, colour: str, rect: Rect, radius: int, line: int = 0) -> None:
        fine = [value * _SUPERSAMPLING for value in rect]
        pygame.draw.rect(
            self._surface, colour, fine, line * _SUPERSAMPLING, radius * _SUPERSAMPLING
        )

    def disc(self, colour: str, centre: _Point, radius: float) -> None:
        pygame.draw.circle(
            self._surface, colour, pygame.Vector2(centre) * _SUPERSAMPLING, radius * _SUPERSAMPLING
        )

    def shape(self, colour: str, centre: _Point, points: Sequence[_Point]) -> None:
        fine = [(pygame.Vector2(centre) + point) * _SUPERSAMPLING for point in points]
        pygame.draw.polygon(self._surface, colour, fine)

    def text(self, colour: str, centre: _Point, words: str, size: int, room: int = 0) -> None:
        image = pygame.Font(None, size * _SUPERSAMPLING).render(words, True, colour)
        image = image.subsurface(image.get_bounding_rect()) if len(words) == 1 else image
        if room and image.width > room * _SUPERSAMPLING:
            image = pygame.transform.smoothscale_by(image, room * _SUPERSAMPLING / image.width)
        self._surface.blit(image, image.get_rect(center=pygame.Vector2(centre) * _SUPERSAMPLING))


def _turned(points: Sequence[_Point], key: str) -> list[_Point]:
    """A shape that points right, turned to point the way of a key."""
    across, down = _DIRECTIONS[key]
    return [(x * across - y * down, x * down + y * across) for x, y in points]


def _draw_keyboard_keys(pen: _Pen, centre: _Point, names: Sequence[str]) -> None:
    """A row of small key caps. A direction's name is drawn as its arrow key."""
    font = pygame.Font(None, 18)
    widths = [24 if name in _DIRECTIONS else font.size(name)[0] + 14 for name in names]
    left = centre[0] - (sum(widths) + 4 * (len(names) - 1)) / 2
    for name, width in zip(names, widths, strict=True):
        cap = Rect(left, centre[1] - 11, width, 22)
        pen.box(_LACQUER_DARK, cap, 5)
        pen.box(_GOLD_DARK, cap, 5, line=1)
        if name in _DIRECTIONS:
            arrow = [(-6, -0.8), (1, -0.8), (1, -4), (6, 0), (1, 4), (1, 0.8), (-6, 0.8)]
            pen.shape(_IVORY, cap.center, _turned(arrow, name))
        else:
            pen.text(_IVORY, cap.center, name, 18)
        left += width + 4


def _draw_button(pen: _Pen, key: str, rect: Rect, label: str, down: bool) -> None:
    radius = 12 if key in _DIRECTIONS else rect.width // 2
    face = rect.move(0, 2 if down else -2)
    pen.box(_LACQUER_DARK, rect.inflate(8, 10).move(0, 2), radius + 4)
    pen.box(_GOLD_DARK if down else _IVORY_DARK, rect.move(0, 3), radius)
    pen.box(_LIT if down else _IVORY, face, radius)
    if key in _DIRECTIONS and label:  # the footer calls the button by its label
        arrow = (face.centerx, face.bottom - 11)
        pen.shape(_LACQUER, arrow, _turned([(-4, -5), (5, 0), (-4, 5)], key))
        pen.text(_LACQUER, (face.centerx, face.centery - 6), label, 34, rect.width - 14)
    elif key in _DIRECTIONS:
        pen.shape(_LACQUER, face.center, _turned([(-6, -10), (9, 0), (-6, 10)], key))
    elif label:
        pen.text(_LACQUER, face.center, label, 44 if len(label) == 1 else 28, rect.width - 14)
    else:
        for stroke in _SYMBOLS[key]:
            pen.shape(_LACQUER, face.center, stroke)


def _draw_name(pen: _Pen, centre: _Point) -> None:
    x, y = centre
    for place, letter in enumerate("PAPESSA", -3):
        pen.text(_GOLD, (x + 24 * place, y), letter, 26)
    for side in (-1, 1):
        pen.shape(_GOLD, (x + 104 * side, y), [(-5, 0), (0, -8), (5, 0), (0, 8)])


class Case:
    """The layout, in window coordinates, and its two pictures: all buttons up and all down."""

    def __init__(self, board: Board, scale: int) -> None:
        self._board = board
        self.panel = Rect(0, 0, board.width * scale, board.height * scale)
        self.scale = scale
        self.size = case_size(board, scale)
        self._outline = Rect((0, 0), self.size)
        self.panel.center = (self.size[0] // 2, self.size[1] // 2)
        self._left = _SIDE_MARGIN // 2 + 2
        self._right = self.size[0] - self._left
        self.buttons = self._place_buttons()
        self._up = self._paint(down=False)
        self._down = self._paint(down=True)

    def centre_on(self, point: tuple[int, int]) -> None:
        shift = (point[0] - self._outline.centerx, point[1] - self._outline.centery)
        for rect in (self._outline, self.panel, *self.buttons.values()):
            rect.move_ip(shift)

    def button_at(self, point: _Point) -> str | None:
        return next((key for key, rect in self.buttons.items() if rect.collidepoint(point)), None)

    def draw(self, surface: Surface, down: frozenset[str]) -> None:
        surface.fill(_BACKDROP)
        surface.blit(self._up, self._outline)
        for key in down:
            area = self.buttons[key].inflate(0, 8)
            surface.blit(self._down, area, area.move(-self._outline.x, -self._outline.y))

    def _place_buttons(self) -> Mapping[str, Rect]:
        keys = self._board.keys
        middle = self.size[1] // 2 - 16
        reach = 48 if "up" in keys or "down" in keys else 34 if "prev" in keys else 0
        buttons = {}
        for key in keys:
            if key in _DIRECTIONS:
                across, down = _DIRECTIONS[key]
                size = {48: 46, 34: 56, 0: 72}[reach]
                centre = (self._left + across * reach, middle + down * reach)
            elif key == "ok":
                size, centre = 72, (self._right, middle - (58 if "back" in keys else 0))
            else:
                size, centre = 60, (self._right, middle + 72)
            buttons[key] = Rect(0, 0, size, size).move_to(center=centre)
        return buttons

    def _paint(self, down: bool) -> Surface:
        pen = _Pen(self.size)
        body = Rect((0, 0), self.size).inflate(-16, -20).move(0, -2)
        pen.box(_LACQUER_DARK, body.move(0, 5), 46)
        pen.box(_LACQUER_LIGHT, body, 46)
        pen.box(_LACQUER, Rect(body.left, body.top + 3, body.width, body.height - 3), 46)
        pen.box(_GOLD_DARK, body.inflate(-16, -16).move(0, 1), 38, line=1)
        glass = self.panel.inflate(28, 28)
        pen.box(_GOLD_DARK, glass.inflate(4, 4), 14)
        pen.box(_GLASS, glass, 12)
        _draw_name(pen, (body.centerx, (body.top + 8 + glass.top) // 2))
        foot = (body.bottom - 8 + glass.bottom) // 2
        pen.text(_GOLD, (body.centerx, foot), self._board.name, 19, room=glass.width)
        _draw_keyboard_keys(pen, (self._left - 38, body.top + 38), ["F11"])
        pen.text(_GOLD, (self._left + 20, body.top + 38), "full screen", 18)
        for column in range(-2, 3):
            for row in (-1, 0):
                pen.disc(
                    _LACQUER_DARK, (self._right + 12 * column, body.bottom - 30 + 12 * row), 3
                )
        for key, rect in self.buttons.items():
            _draw_button(pen, key, rect, self._board.labels.get(key, ""), down)
        self._draw_legends(pen)
        return pen.finish()

    def _draw_legends(self, pen: _Pen) -> None:
        for key, names in _KEYBOARD_NAMES.items():
            if key in self.buttons:
                _draw_keyboard_keys(pen, (self._right, self.buttons[key].bottom + 24), names)
        arrows = [key for key in ("prev", "up", "down", "next") if key in self.buttons]
        if not arrows:
            return  # it is played by touch alone
        below = max(self.buttons[key].bottom for key in arrows) + 24
        _draw_keyboard_keys(pen, (self._left, below), arrows)
        if "back" not in self.buttons:
            pen.text(_GOLD, (self._left, below + 30), "hold to go back, or", 18)
            _draw_keyboard_keys(pen, (self._left, below + 54), _KEYBOARD_NAMES["back"])


def icon() -> Surface:
    """The Pope, a diamond on a card, for the task bar."""
    pen = _Pen((64, 64))
    pen.box(_LACQUER, Rect(0, 0, 64, 64), 0)
    pen.box(_IVORY, Rect(13, 6, 38, 52), 5)
    pen.shape("#c8202f", (32, 32), [(-12, 0), (0, -18), (12, 0), (0, 18)])
    return pen.finish()
