# The library is not marked as typed.

from displayio import Group

class Label(Group):
    def __init__(
        self, font: object, *, text: str, color: int, x: int, y: int, base_alignment: bool
    ) -> None: ...
