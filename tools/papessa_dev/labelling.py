"""Puts numbered labels round a screenshot, for the manual's lists to refer to."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

_ENLARGEMENT = 2
_SMOOTHING = 4  # the labels are drawn this many times too large, and then reduced
_MARGIN = 30  # this and the other lengths are in pixels of the panel
_RADIUS = 9
_COLOUR = "#1f6feb"


def labelled(screen: Image.Image, points: Sequence[tuple[int, int]]) -> Image.Image:
    """Each point's number goes in the nearer margin, at the left or the right."""
    width, height = screen.width + 2 * _MARGIN, screen.height
    scale = _ENLARGEMENT * _SMOOTHING
    layer = Image.new("RGBA", (width * scale, height * scale))
    draw, font = ImageDraw.Draw(layer), ImageFont.load_default(13 * scale)
    for number, (x, y) in enumerate(points, 1):
        side = _RADIUS + 1 if x < screen.width // 2 else width - _RADIUS - 1
        centre, tip = (side * scale, y * scale), ((x + _MARGIN) * scale, y * scale)
        draw.line((centre, tip), _COLOUR, scale * 3 // 2)
        draw.circle(tip, 2 * scale, _COLOUR, "white", scale // 2)
        draw.circle(centre, _RADIUS * scale, _COLOUR)
        draw.text(centre, str(number), "white", font, "mm")
    picture = Image.new("RGBA", (width * _ENLARGEMENT, height * _ENLARGEMENT))
    size = (screen.width * _ENLARGEMENT, height * _ENLARGEMENT)
    picture.paste(screen.resize(size, Image.Resampling.NEAREST), (_MARGIN * _ENLARGEMENT, 0))
    return Image.alpha_composite(picture, layer.reduce(_SMOOTHING))
