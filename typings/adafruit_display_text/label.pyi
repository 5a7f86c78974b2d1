# The library is not marked as typed.

from displayio import Group

class Label(Group):
    font: object
    text: str
    color: int
    x: int
    y: int
    def __init__(self, font: object, *, base_alignment: bool) -> None: ...
