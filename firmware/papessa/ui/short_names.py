"""Shortens the names at a table so that they fit, and can still be told apart."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from papessa.graphics.art import Font


def short_names(names: "Sequence[str]", font: "Font", room: int) -> "list[str]":
    """Return each name in at most `room` pixels. A name that is cut has an ellipsis.

    Names that would look alike end with the letter in which they differ, as in "Ales…o" and
    "Ales…a". If that is not enough, they end with their number in the list. Give the names of
    the whole table. Names that all fit cost little, but cutting them makes many strings.
    """
    if all(font.measure(name) <= room for name in names):
        return list(names)
    # Even names that fit are compared cut, since "Alessan…" beside "Alessandra" could be either.
    compared = [_cut(name, "", font, room) for name in names]
    shown = [name if font.measure(name) <= room else cut for name, cut in zip(names, compared)]
    for by_number in (False, True):
        for seat, name in enumerate(names):
            if compared.count(compared[seat]) > names.count(name) and shown[seat] != name:
                ending = str(seat + 1) if by_number else _telling_letter(name, names)
                shown[seat] = _cut(name, ending, font, room)
        compared = shown[:]
    return shown


def _cut(name: str, ending: str, font: "Font", room: int) -> str:
    """The first letter is kept even if there is no room for it."""
    ending = "…" + ending
    room -= font.measure(ending)
    length = max(len(name) - 1, 1)
    while length > 1 and font.measure(name[:length]) > room:
        length -= 1
    return name[:length].rstrip() + ending


def _telling_letter(name: str, names: "Sequence[str]") -> str:
    """The letter after the longest beginning that this name shares with another."""
    shared = 0
    for other in names:
        while other != name and shared < len(name) and other.startswith(name[: shared + 1]):
            shared += 1
    return name[shared:].lstrip()[:1]
