"""Prints what the game makes of names and counts in other alphabets, on either interpreter.

Usage: foreign_words.py ASSETS
"""

import sys

from papessa.graphics.art import PACK_NAME, Art
from papessa.graphics.assets import folder_opener
from papessa.saves.names import name_key
from papessa.ui.short_names import short_names
from papessa.ui.text import Text

NAMES = ("Łukasz", "ДАША", "Александр", "Александра", "Νίκος", "IŞIK", "Ẅyn", "明😀")


def lines(assets):
    opener = folder_opener(assets)
    text, font = Text(opener), Art(opener(PACK_NAME)).fonts[1]
    text.use("ru")
    yield ", ".join([text("counts", count) for count in (1, 3, 11, 21, 1004)])
    yield text("sheds", 2)
    yield " ".join(short_names(NAMES, font, 34))
    yield "/".join(font.wrap(text.items("rule_0")[1], 120))
    for name in NAMES:
        yield "%s %s" % (name_key(name), list(font.encode(name)))


if __name__ == "__main__":
    print("\n".join(lines(sys.argv[1])))
