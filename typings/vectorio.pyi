from displayio import Palette

class Rectangle:
    def __init__(
        self, *, pixel_shader: Palette, color_index: int, width: int, height: int, x: int, y: int
    ) -> None: ...
