"""Things to pick from a grid, in either look: the letters of a name, and portraits."""

from papessa.graphics.scene import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Hints, Look

LETTER_COLUMNS = 7
LETTER_ROWS = 5
WHOLE_ROW = -1  # in place of a column
_PORTRAIT_COLUMNS = 6
_PORTRAIT_GAP = 4  # the least, which the cursor fills


def draw_letters(
    look: "Look", title: str, rows: "list[str]", row: int, column: int, hints: "Hints"
) -> None:
    """The first row is set apart from the alphabet below it."""
    scene, frame = look.scene, look.frame
    frame.header(title)
    width = (scene.width - 2 * frame.margin) // LETTER_COLUMNS
    height = (frame.bottom - frame.top) // LETTER_ROWS
    left, top = (scene.width - width * LETTER_COLUMNS) // 2, frame.top
    scene.rect(left, top + height, width * LETTER_COLUMNS, 1, "dim")
    y = top + row * height + (1 if row else 0)
    if column == WHOLE_ROW:
        look.lists.highlight(left, y, width * len(rows[row]), height)
    else:
        look.lists.highlight(left + column * width, y, width, height)

    def letters(index: int, cells: str, chosen: "int | None") -> None:
        y = top + index * height + (height - scene.small.height + 1) // 2 + (1 if index else 0)
        for at, cell in enumerate(cells):
            role, ground = "ink" if index else "accent", "ground"
            if chosen in (at, WHOLE_ROW):
                role, ground = "on_cursor", "cursor"
            scene.text(cell, left + at * width + (width + 1) // 2, y, role, CENTRE, None, ground)

    for index, cells in enumerate(rows):
        scene.part("letters", letters, index, cells, column if index == row else None)
    frame.footer(hints)


def draw_portraits(
    look: "Look", title: str, portraits: "list[int]", cursor: int, hints: "Hints"
) -> int:
    """As many rows as fit, a page at a time. Returns the number of columns."""
    scene, frame = look.scene, look.frame
    size, body = scene.picture_height("portrait"), frame.bottom - frame.top
    all_rows = (len(portraits) + _PORTRAIT_COLUMNS - 1) // _PORTRAIT_COLUMNS
    rows = min(body // (size + _PORTRAIT_GAP), all_rows)
    per_page = rows * _PORTRAIT_COLUMNS
    page, pages = cursor // per_page, (len(portraits) + per_page - 1) // per_page
    frame.header(title, "%d/%d" % (page + 1, pages) if pages > 1 else "")
    width, height = (scene.width - 2 * frame.margin) // _PORTRAIT_COLUMNS, body // rows
    left = (scene.width - width * _PORTRAIT_COLUMNS + width - size) // 2
    top = frame.top + (height - size) // 2
    for place, portrait in enumerate(portraits[page * per_page :][:per_page]):
        row, column = divmod(place, _PORTRAIT_COLUMNS)
        x, y = left + column * width, top + row * height
        if place == cursor % per_page:
            scene.rect(x - 3, y - 3, size + 6, size + 6, "cursor", 4)
            scene.rect(x - 1, y - 1, size + 2, size + 2, "ground", 2)
        scene.picture("portrait", x, y, frame=portrait)
    frame.footer(hints)
    return _PORTRAIT_COLUMNS
