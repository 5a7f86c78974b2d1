"""The colour look's podium: a step for each player."""

from papessa.graphics.scene import CENTRE, RIGHT
from papessa.ui.short_names import short_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.looks.colour.metrics import ColourMetrics
    from papessa.table.screens.podium import PodiumRow
    from papessa.ui.screens.frame import Frame

_WIDEST_STEP = 96
_TREAD = 3  # the height of a step's bright top


def draw_podium(frame: "Frame", metrics: "type[ColourMetrics]", rows: "list[PodiumRow]") -> None:
    """The best player stands in the middle. Players who tie stand equally high."""
    scene, best = frame.scene, rows[0]
    width = min(scene.width // 3 - 2, _WIDEST_STEP)
    sole_winner = len(rows) == 1 or rows[1].place != best.place
    best_x = (scene.width - width * len(rows)) // 2
    if len(rows) > 1:
        best_x += width
    names = short_names([row.name for row in rows], scene.tiny, width)
    for x, row, name in zip((best_x, best_x - width, best_x + width), rows, names):
        y = _draw_step(frame, metrics, row, x, width)
        if x != best_x or not sole_winner:
            y -= scene.small.height
            scene.text(name, x + width // 2, y, "ink", CENTRE, room=width)
        if metrics.grand_steps:
            size = "large_portrait" if row.place == 1 else "portrait"
            y -= scene.picture_height(size)
            scene.picture(size, x + width // 2, y, align=CENTRE, frame=row.portrait)
    if sole_winner:
        y = frame.top + metrics.winner_drop
        name_width = scene.large.measure(best.name)
        font = scene.large if name_width <= scene.width else scene.small
        scene.text(best.name, scene.width // 2, y, "accent", CENTRE, font)
        if name_width < scene.width - 2 * (scene.picture_width("cup") + 3):
            scene.picture("cup", 3, frame.top + metrics.cups_drop)
            scene.picture("cup", scene.width - 3, frame.top + metrics.cups_drop, align=RIGHT)


def _draw_step(
    frame: "Frame", metrics: "type[ColourMetrics]", row: "PodiumRow", x: int, width: int
) -> int:
    """Return the y of the step's top."""
    scene, heights = frame.scene, metrics.step_heights
    numeral = scene.large if metrics.grand_steps else scene.small
    height = heights[min(row.place, len(heights)) - 1]
    top, middle = frame.bottom - height, x + width // 2
    scene.rect(x + 1, top, width - 2, height, "lacquer")
    scene.rect(x, top, width, _TREAD, "accent" if row.place == 1 else "brass")
    y = top + (height + _TREAD - numeral.height - scene.small.height) // 2
    numeral_x = middle
    if not metrics.grand_steps:
        numeral_x -= scene.picture("token", middle, y - 2, frame=row.portrait) // 2
    scene.text(str(row.place), numeral_x, y, "accent", CENTRE, numeral, ground="lacquer")
    scene.text(row.purse, middle, y + numeral.height + 1, "ink", CENTRE, ground="lacquer")
    return top
