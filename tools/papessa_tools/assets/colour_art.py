"""The colour look's palette, fonts and pictures, for panels 135 and 240 high."""

from typing import NamedTuple

from PIL import Image, ImageColor

from papessa_tools.assets.colour_fonts import read_font
from papessa_tools.assets.colour_svg import render

_ROLES = {
    "ground": "#106838",
    "shade": "#084c28",
    "faint": "#68b088",
    "dim": "#b0dcc0",
    "ink": "#fffdf6",
    "accent": "#ffd858",
    "brass": "#c09030",
    "bar": "#401410",
    "on_bar": "#ffd858",
    "cursor": "#ffd858",
    "on_cursor": "#301408",
    "cap": "#f6e8c0",
    "on_cap": "#301408",
    "warning": "#d82830",
    "on_warning": "#fffdf6",
    "lacquer": "#8f1824",
    "card": "#fffdf6",
    "barred": "#98b0a0",
    "red_suit": "#d01c28",
    "black_suit": "#1c1c24",
    "rose": "#ff9088",
}
_SUITS = ("diamonds", "hearts", "clubs", "spades")
_RANKS = "A23456789TJQK"
_KEYS = ("prev", "next", "up", "down", "ok", "back", "hold")
_FICHES = ("#e03038", "#1fa850")
_WELL = "#f6e8c0"
_ROBES = ("#cc2a34", "#27479a")
# The look has the same two numbers: the largest pile drawn exactly, and the pitch of `ranks`.
_EXACT_PILES = 18
_SLOT = 11


class _Heights(NamedTuple):
    title: int
    wheel: int
    legend: int
    emblem: int
    court: int
    pip: int
    fiche: int
    wreath: int
    backs: int
    cup: int
    key: int


_HEIGHTS = {
    240: _Heights(122, 140, 108, 72, 102, 18, 16, 104, 84, 50, 12),
    135: _Heights(84, 80, 80, 56, 76, 13, 10, 64, 56, 32, 10),
}


def palette() -> dict[str, tuple[int, int, int]]:
    return {role: _rgb(colour) for role, colour in _ROLES.items()}


def fonts(height: int) -> dict[str, dict[str, Image.Image]]:
    """`tiny` is for words that fit no other way, and `ranks` for the cards a hand lacks."""
    tall = height == 240
    ranks = read_font("ranks-11")
    return {
        "small": read_font("text-20" if tall else "text-17"),
        "large": read_font("names-40" if tall else "names-35"),
        "tiny": read_font("text-12"),
        "ranks": {rank: ranks[rank].crop((0, 0, _SLOT, ranks[rank].height)) for rank in _RANKS},
    }


def pictures(height: int) -> dict[str, Image.Image]:
    """Name -> RGBA picture, or "L" stencil. A name's final number is its frame."""
    heights = _HEIGHTS[height]
    made = _card_pictures(heights) | _tray_pictures(heights)
    made["title"] = _opaque(render("title", heights.title))
    for name in ("monk", "cardinal", "papessa", "procession"):
        picture = render(name, heights.legend)
        picture.putalpha(_stencil("arch-mask", heights.legend))
        made[name] = _cut_out(picture)
    made["cards"] = _cut_out(render("cards", heights.legend))
    made["tray"] = _cut_out(render("tray", min(heights.legend, 88)))
    made["wreath"] = _cut_out(render("wreath", heights.wreath))
    made["backs"] = _cut_out(render("backs", heights.backs))
    made["cup"] = _cut_out(render("cup", heights.cup))
    made["sparkle"] = _stencil("sparkle", 11)
    for key in _KEYS:
        made[f"key_{key}"] = _stencil(f"key_{key}", heights.key)
    return made


def _card_pictures(heights: _Heights) -> dict[str, Image.Image]:
    made = {}
    ranks, small_ranks = read_font("ranks-16"), read_font("ranks-11")
    # The upside-down ranks, suits and pips follow the upright ones.
    for family, upright in {
        "rank": [ranks[rank] for rank in _RANKS],
        "suit": [_stencil(suit, 11) for suit in _SUITS],
        "pip": [_stencil(suit, heights.pip) for suit in _SUITS],
    }.items():
        for frame, image in enumerate(upright + [image.rotate(180) for image in upright]):
            made[f"{family}{frame}"] = image
    for number, suit in enumerate(_SUITS):
        made[f"ace{number}"] = _stencil(suit, heights.pip * 5 // 2)
        mark = _stencil(suit, 9)
        for rank, letter in enumerate(_RANKS):
            index = Image.new("L", (10, 20))
            index.paste(small_ranks[letter])
            index.paste(mark, (1, 11))
            made[f"index{number * 13 + rank}"] = index
    figures = [(name, robe) for robe in _ROBES for name in ("jack", "queen", "king")]
    for frame, (name, robe) in enumerate(figures):
        court = render(f"court-{name}", heights.court, robe)
        # A clear corner makes the packer use a palette, in a quarter of the flash.
        court.putpixel((0, 0), (0, 0, 0, 0))
        made[f"court{frame}"] = court
    made["tiara"] = _cut_out(render("pope-pip", heights.pip * 2), _ROLES["card"])
    return made


def _tray_pictures(heights: _Heights) -> dict[str, Image.Image]:
    made = {"wheel": _opaque(render("wheel", heights.wheel))}
    # The Pope's emblem is her portrait.
    for compartment in range(1, 8):
        made[f"emblem{compartment}"] = _cut_out(render(f"emblem-{compartment}", heights.emblem))
    for frame, colour in enumerate(_FICHES):
        made[f"fiche{frame}"] = render("fiche", heights.fiche, colour)
    lying = [render("lying-fiche", heights.fiche * 11 // 16, colour) for colour in _FICHES]
    for amount in range(1, _EXACT_PILES + 1):
        red = (amount + 1) // 3
        made[f"pile{amount}"] = _pile(lying, red, amount - 2 * red)
    for step, behind in enumerate((5, 8), 1):
        made[f"pile{_EXACT_PILES + step}"] = _pile(lying, 3 + step, 2 + step, behind)
    return made


def _pile(lying: list[Image.Image], red: int, green: int, behind: int = 0) -> Image.Image:
    """A red stack beside a green one; a heap has two more stacks behind them."""
    width, height = lying[0].size
    rise = 2 if height > 8 else 1
    front = [(colour, count) for colour, count in enumerate((red, green)) if count]
    back = [(1, behind - 1), (0, behind)] if behind else []
    pile = Image.new("RGBA", (len(front) * (width - 1) + 1, 3 * height))
    for stacks, lift in ((back, height // 3), (front, 0)):
        for place, (colour, count) in enumerate(stacks):
            for level in range(count):
                top = pile.height - height - lift - level * rise
                pile.alpha_composite(lying[colour], (place * (width - 1), top))
    return _cut_out(pile.crop(pile.getbbox()), _WELL)


def _rgb(colour: str) -> tuple[int, int, int]:
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return red, green, blue


def _stencil(name: str, height: int) -> Image.Image:
    return render(name, height).getchannel("A")


def _opaque(picture: Image.Image, ground: str = _ROLES["ground"]) -> Image.Image:
    """Packed as RGB565: every colour is kept and it is quick to paint, but large on flash."""
    return Image.alpha_composite(Image.new("RGBA", picture.size, ground), picture)


def _cut_out(picture: Image.Image, ground: str = _ROLES["ground"]) -> Image.Image:
    """Packed in 15 colours. A pixel is either clear or not, so edges are blended beforehand."""
    blended = _opaque(picture, ground)
    blended.putalpha(picture.getchannel("A").point(lambda alpha: 255 * (alpha >= 80)))
    return blended
