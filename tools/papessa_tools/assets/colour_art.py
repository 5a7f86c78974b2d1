"""The colour look's palette, fonts and pictures, for panels 135, 170 and 240 high."""

from collections import Counter
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageColor

from papessa.looks.colour.metrics import EXACT_PILES, HAND_COLUMNS
from papessa_tools.assets.colour_fonts import read_font
from papessa_tools.assets.colour_svg import render
from popejoan.tray import COMPARTMENTS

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
    "barred": "#a8c0b0",
    "red_suit": "#d01c28",
    "black_suit": "#1c1c24",
    "rose": "#ff9088",
}
_SUITS = ("diamonds", "hearts", "clubs", "spades")
_RANKS = "A23456789TJQK"
_KEYS = ("prev", "next", "up", "down", "ok", "back", "hold")
# In the order of their frames: the players' animals, then the rivals from easy to hard.
PORTRAITS = (
    *("fox", "owl", "bear", "cat", "hare", "deer", "pig", "frog", "lion", "mouse", "duck"),
    *("elephant", "panda", "dog", "sheep", "hen", "bee", "whale", "monkey", "crab", "zebra"),
    *("snail", "cow", "penguin"),
    *("page", "goose-girl", "jester", "friar", "nun", "merchant", "abbess", "bishop", "cardinal"),
)
# A portrait lies on the baize or on a rail, so its edges are blended with its own outline.
_OUTLINE = "#2a1a14"
_TOKEN = 20  # the smallest portrait
_MOOD = 14
_FICHES = ("#e03038", "#1fa850")
_WELL = "#f6e8c0"
_ROBES = ("#cc2a34", "#27479a")


class _Heights(NamedTuple):
    title: int
    wheel: int
    legend: int
    emblem: int
    rank: int
    court: int
    pip: int
    fiche: int
    badge: int
    backs: int
    cup: int
    key: int


_HEIGHTS = {
    240: _Heights(120, 140, 108, 48, 36, 60, 20, 16, 16, 60, 50, 12),
    170: _Heights(120, 104, 108, 60, 30, 48, 18, 12, 14, 0, 44, 10),
    135: _Heights(84, 80, 80, 56, 25, 32, 18, 10, 14, 0, 32, 10),
}


def palette() -> dict[str, tuple[int, int, int]]:
    return {role: _rgb(colour) for role, colour in _ROLES.items()}


def fonts(height: int) -> dict[str, dict[str, Image.Image]]:
    """`tiny` is for words that fit no other way."""
    tall = height == 240
    return {
        "small": read_font("text-20" if tall else "text-17"),
        "large": read_font("names-40" if tall else "names-35"),
        "tiny": read_font("text-12"),
    }


def pictures(height: int) -> dict[str, Image.Image]:
    """Name -> RGBA picture, or "L" stencil. A name's final number is its frame."""
    heights = _HEIGHTS[height]
    made = _card_pictures(heights) | _tray_pictures(heights) | _portraits(height)
    made["title"] = _cut_out(render("title", heights.title))
    for name in ("monk", "cardinal", "papessa", "procession"):
        picture = render(name, heights.legend)
        picture.putalpha(_stencil("arch-mask", heights.legend))
        made[name] = _cut_out(picture)
    made["tray"] = _cut_out(render("tray", min(heights.legend, 88)))
    if heights.backs:  # only where the seats leave the middle of the table free
        made["backs"] = _cut_out(render("backs", heights.backs))
    made["cup"] = _cut_out(render("cup", heights.cup))
    for key in _KEYS:
        made[key] = _stencil(f"key_{key}", heights.key)
    return made


def _portraits(height: int) -> dict[str, Image.Image]:
    small, large = (32, 52) if height == 240 else (24, 40)
    made = {}
    for frame, name in enumerate(PORTRAITS):
        # Cut out side by side, the three sizes get the same colours and can share a palette.
        sizes = Image.new("RGBA", (large + small + _TOKEN, large))
        sizes.paste(render(f"portrait-{name}", large))
        sizes.paste(render(f"portrait-{name}", small), (large, 0))
        sizes.paste(render(f"portrait-{name}", _TOKEN), (large + small, 0))
        sizes = _cut_out(sizes, _OUTLINE)
        made[f"large_portrait{frame}"] = sizes.crop((0, 0, large, large))
        made[f"portrait{frame}"] = sizes.crop((large, 0, large + small, small))
        made[f"token{frame}"] = sizes.crop((large + small, 0, sizes.width, _TOKEN))
    for frame, name in enumerate(("glad", "sorry")):
        made[f"mood{frame}"] = _cut_out(render(f"mood-{name}", _MOOD), _OUTLINE)
    return made


def _card_pictures(heights: _Heights) -> dict[str, Image.Image]:
    made = {}
    ranks, small_ranks = read_font("ranks-16"), read_font("ranks-11")
    for frame, letter in enumerate(_RANKS):
        made[f"rank{frame}"] = _large_rank(letter.replace("T", "10"), heights.rank)
    for number, suit in enumerate(_SUITS):
        made[f"suit{number}"] = _stencil(suit, 11)
        made[f"pip{number}"] = _stencil(suit, heights.pip)
        made[f"large_pip{number}"] = _stencil(suit, heights.court * 5 // 6)
        mark, pip = _stencil(suit, 9), _stencil(suit, 14)
        for rank, letter in enumerate(_RANKS):
            index = Image.new("L", (10, 20))
            index.paste(small_ranks[letter])
            index.paste(mark, (1, 11))
            made[f"index{number * 13 + rank}"] = index
            face = Image.new("L", (16, 31 if heights is _HEIGHTS[240] else 16))
            face.paste(ranks[letter], (1, 0))
            face.paste(pip, (1, 16))
            made[f"face{number * 13 + rank}"] = face
    ace_high = _RANKS[1:] + _RANKS[0]
    for frame, (step, order) in enumerate(product(HAND_COLUMNS, (_RANKS, ace_high))):
        strip = Image.new("L", (13 * step, 11))
        for place, letter in enumerate(order):
            strip.paste(small_ranks[letter], (place * step + (step - 11) // 2, 0))
        made[f"ranks{frame}"] = strip
    figures = [(name, robe) for robe in _ROBES for name in ("jack", "queen", "king")]
    for frame, (name, robe) in enumerate([*figures, ("pope", _ROBES[0])]):
        # The drawings are twice as tall: a figure is double-headed, and the Papessa is centred.
        court = render(f"court-{name}", 2 * heights.court, robe)
        top = heights.court // 3 if name == "pope" else 0
        court = court.crop((0, top, court.width, top + heights.court))
        # A clear corner makes the packer use a palette, in a quarter of the flash.
        court.putpixel((0, 0), (0, 0, 0, 0))
        made[f"court{frame}"] = _cut_out(court, _ROLES["card"])
    return made


def _large_rank(letters: str, height: int) -> Image.Image:
    """A rank in the largest font, enlarged to this height. The ten is narrowed to fit a card."""
    font = read_font("names-40")
    line = Image.new("L", (sum(font[letter].width for letter in letters), font["K"].height))
    x = 0
    for letter in letters:
        line.paste(font[letter], (x, 0))
        x += font[letter].width
    left, top, right, bottom = line.getbbox() or (0, 0, *line.size)
    width = min((right - left) * height * 9 // (8 * (bottom - top)), height * 7 // 6)
    rank = line.crop((left, top, right, bottom)).resize((width, height), Image.Resampling.BICUBIC)
    return rank.point(lambda level: max(0, min(255, 128 + (level - 120) * 8 // 5)))


def _tray_pictures(heights: _Heights) -> dict[str, Image.Image]:
    made = {"wheel": _cut_out(render("wheel", heights.wheel))}
    for frame, name in enumerate(COMPARTMENTS):
        made[f"badge{frame}"] = _cut_out(render(f"emblem-{frame}", heights.badge))
        if name != "game":  # which has the cup
            made[f"emblem{frame}"] = _cut_out(render(f"emblem-{frame}", heights.emblem))
    made["coin"] = made["purse"] = _cut_out(render("coin", heights.badge // 2 + 1), _OUTLINE)
    for frame, colour in enumerate(_FICHES):
        made[f"fiche{frame}"] = render("fiche", heights.fiche, colour)
    lying = [render("lying-fiche", heights.fiche * 11 // 16, colour) for colour in _FICHES]
    for amount in range(1, EXACT_PILES + 1):
        red = (amount + 1) // 3
        made[f"pile{amount}"] = _pile(lying, red, amount - 2 * red)
    for step, behind in enumerate((5, 8), 1):
        made[f"pile{EXACT_PILES + step}"] = _pile(lying, 3 + step, 2 + step, behind)
    return made


def _pile(lying: list[Image.Image], red: int, green: int, behind: int = 0) -> Image.Image:
    """A red stack beside a green one; a heap has two more stacks behind them."""
    width, height = lying[0].size
    rise = 2 if height > 8 else 1
    front = [(colour, count) for colour, count in enumerate((red, green)) if count]
    back = [(1, behind - 1), (0, behind)] if behind else []
    step = width * 3 // 4
    pile = Image.new("RGBA", (2 * width, 4 * height))
    for stacks, lift in ((back, height // 3), (front, 0)):
        for place, (colour, count) in enumerate(stacks):
            for level in range(count):
                top = 2 * height + place * rise - lift - level * rise
                pile.alpha_composite(lying[colour], (place * step, top))
    return _cut_out(pile.crop(pile.getbbox()), _WELL)


def _rgb(colour: str) -> tuple[int, int, int]:
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return red, green, blue


def _stencil(name: str, height: int) -> Image.Image:
    return render(name, height).getchannel("A")


def _cut_out(picture: Image.Image, ground: str = _ROLES["ground"]) -> Image.Image:
    """As it will be packed: 15 colours, and each pixel clear or not, so edges are blended now."""
    blended = Image.alpha_composite(Image.new("RGBA", picture.size, ground), picture).convert(
        "RGB"
    )
    chosen = Image.new("P", (1, 1))
    chosen.putpalette([level for colour in _main_colours(blended) for level in colour])
    result = blended.quantize(palette=chosen, dither=Image.Dither.NONE).convert("RGB")
    result.putalpha(picture.getchannel("A").point(lambda alpha: 255 * (alpha >= 80)))
    return result


def _main_colours(picture: Image.Image) -> list[tuple[int, ...]]:
    """Colours that the picture really has: an average of several would dull the reds and golds.

    Each is the one that is both common and far from those chosen before it.
    """
    pixels = picture.tobytes()
    counts = Counter(zip(pixels[0::3], pixels[1::3], pixels[2::3], strict=True)).most_common(200)
    weights = dict(counts)
    gaps = dict.fromkeys(weights, 3 * 256 * 256)
    chosen: list[tuple[int, ...]] = []
    for _ in range(15):
        red, green, blue = max(gaps, key=lambda colour: gaps[colour] * weights[colour])
        chosen.append((red, green, blue))
        for colour, gap in gaps.items():
            distance = (colour[0] - red) ** 2 + (colour[1] - green) ** 2 + (colour[2] - blue) ** 2
            gaps[colour] = min(gap, distance)
    return chosen
