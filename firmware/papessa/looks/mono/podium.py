"""The one-bit look's podium: a row for each player."""

from papessa.graphics.scene import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.looks.mono.metrics import MonoMetrics
    from papessa.table.screens.podium import PodiumRow
    from papessa.ui.screens.frame import Frame


def draw_podium(frame: "Frame", metrics: "type[MonoMetrics]", rows: "list[PodiumRow]") -> None:
    """A sole winner's name and portrait are large. Winners who tie are all highlighted."""
    scene, best, left = frame.scene, rows[0], frame.margin - 1
    if len(rows) > 1 and rows[1].place == best.place:
        y, pitch = frame.top, (frame.bottom - frame.top) // len(rows)
    else:
        top = frame.top + metrics.winner_drop
        left += scene.picture("large_portrait", left, top, frame=best.portrait)
        middle, room = (left + scene.width) // 2, scene.width - left
        font = scene.large if scene.large.measure(best.name) <= room else scene.small
        scene.text(best.name, middle, top + 1, "accent", CENTRE, font, room=room)
        scene.text(best.purse, middle, top + scene.large.height + frame.drop, "ink", CENTRE)
        rows, pitch = rows[1:], metrics.runner_up_pitch
        y = frame.bottom - 2 * pitch - frame.drop
        widest = max([scene.small.measure(row.name + row.purse) for row in rows] + [0])
        if pitch > frame.pitch and widest < scene.width // 2 - 8:  # there is room for the cup
            left = scene.picture("cup", 1, y - 1) + 2
    for row in rows:
        x, is_winner = left, row.place == best.place
        if pitch > frame.pitch + 1:
            top = y + max(pitch - scene.picture_height("portrait"), 0) // 2
            x += scene.picture("portrait", x, top, frame=row.portrait) + 1
        row_y, width = y + (pitch - frame.pitch) // 2, scene.width - frame.margin + 1 - x
        if is_winner:
            frame.highlight(x, row_y, width, frame.pitch)
        frame.row("%d %s" % (row.place, row.name), row.purse, x, row_y, width, is_winner)
        y += pitch
