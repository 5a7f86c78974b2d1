"""Each kind of screen, with ordinary data and with the worst that a flow may give it.

A specimen is a tuple: the name of one of the _DRAWERS below, then that function's arguments.
"""

from types import SimpleNamespace

from papessa.table.screens.moment import Moment
from papessa.table.screens.podium import Podium, PodiumRow
from papessa.table.screens.seats import GLAD, SORRY, Seat
from papessa.table.screens.tray import TrayPicture
from papessa.ui.screens.check import Check
from papessa.ui.screens.menu import Menu, Title
from papessa.ui.screens.number import Number
from papessa.ui.screens.pages import Pages
from papessa.ui.screens.screen import Hints
from popejoan.view import HELD, LEADABLE

WIDE = "WWWWWWWW"
LINE = "Regina di quadri: vinta"[:22]
FOUR_BUTTONS = {"prev": "", "next": "", "ok": "", "back": ""}
LABELLED = {"prev": "", "next": "", "up": "", "down": "", "ok": "A", "back": "B"}
TWO_BUTTONS = {"next": "", "ok": ""}

_HINTS = (True, "Choose", "Back")
_LONG_HINTS = (True, "Continua", "Indietro")
_ON = (False, "Next", "")
_NAMES = ["Anna", "Bruno", "Carla", "Dario", "Elena", "Niccolò", "Giulia", "Hugo"]
_ENGLISH = ["Pope", "Matrimony", "Intrigue", "Ace", "King", "Queen", "Jack", "Game"]
_ITALIAN = ["Papessa", "Matrimonio", "Intrigo", "Asso", "Re", "Donna", "Fante", "Gioco"]
_AMOUNTS = [24, 8, 8, 4, 4, 4, 4, 4]
_CARRIED = [12, 0, 4, 0, 0, 0, 0, 0]
_TITLES = [
    "Continue",
    "Play again",
    "New game",
    "Solo il vassoio"[:14],
    "Learn",
    "Records",
    "Settings",
]
_TITLE_ROWS = [(label, "") for label in _TITLES]
_ROWS = [("Language", "English"), ("Sound", "On"), ("Pace", "Normal"), ("Peek round", "Off")] * 3
_HELD = [2, 8, 11, 13, 17, 18, 22, 30, 38, 40, 49]
_MOST = [*range(13, 26), 0, 9, 35, 48]
_STORY = (
    "A quick young scholar put on a monk's habit, and journeyed to Rome. Nobody knew her secret."
)


def states(held, barred=(), played=(), out=(7,)):
    result = bytearray(52)
    for state, cards in enumerate((held, barred, played, out), 1):
        for card in cards:
            result[card] = state
    return bytes(result)


def seats(count, name="", cards=0, mood=None):
    most = 51 // (count + 1)
    return tuple(
        Seat(name or _NAMES[seat % 8], seat, cards or (seat * 5 + 3) % most + 1, mood)
        for seat in range(count)
    )


def table(seated, seat=0, title="", tray=_AMOUNTS, progress=100, hints=_ON, **fields):
    moment = Moment(title, seated, seat, tuple(tray))
    vars(moment).update(fields)
    return "table", moment, progress, hints


def hand(states, cursor=-1, lifted=False, line="", title="", note="", hints=_HINTS, **fields):
    facts = {"others": seats(4), "tray": tuple(_AMOUNTS), "paying": (), "trump": -1} | fields
    return "hand", title, note, states, cursor, lifted, line, SimpleNamespace(**facts), hints


_HEAVY = (14256,) * 8
_PAYING = (8, 13, 23, 24, 25)
_TWO_LINES = f"{LINE}\n{LINE}"
_STATES = states(_HELD, played=(3, 4, 5, 6, 26, 27, 28, 45), out=(7, 33))
_LOWEST = states((2, 13, 30, 40), _HELD[1:3] + [17, 18, 22, 38, 49], (4, 5, 6))

SPECIMENS = [
    ("title", _TITLE_ROWS, 0, (True, "Choose", "")),
    ("title", _TITLE_ROWS, 6, _LONG_HINTS),
    ("menu", "Settings", _ROWS, 1, "", _HINTS),
    (
        "menu",
        "Regole della casa",
        _ROWS,
        5,
        "How long each card of a run stays on the panel",
        _LONG_HINTS,
    ),
    ("menu", "Standings", [(WIDE, "-114256")] * 24, 23, "", _HINTS),
    ("page", "Anna's bill", "Dressing\t-15\nPope\t+24\nCards\t-3\n-\nIn all\t+6", "", 0, _ON),
    ("page", "Bill", "Dressing\t-15\n" * 4 + "-\nIn all\t-60", "", 0, _ON),
    ("page", "Rules 2/5", _STORY + " Perché È più già?", "", 0, _HINTS),
    *[
        ("page", "The legend 1/4", _STORY, picture, 0, _HINTS)
        for picture in ("monk", "cardinal", "papessa", "procession", "tray")
    ],
    ("editor", "Purse", "0120", 2, "What each player has at the start", _HINTS),
    ("editor", "Purse", "14256", 0, "", _HINTS),
    table(seats(4), 1, "Pass it to", line="to look at their cards", covered=True, progress=0),
    table(seats(5), 2, "Next to lead", cards=(4, 5, 6), line="There is no 8♦"),
    table(
        seats(8), 6, "", cards=(11,), line=LINE, note="You played Q♥", covered=True, progress=80
    ),
    table(seats(2, WIDE, 17), 1, "Passalo a", _HEAVY, cards=(*range(13, 26),), line=LINE),
    table(seats(24, WIDE), 23, "Passalo a", line=LINE, note="Hai calato 10♦ J♦ (+14256)"),
    table(seats(3), 0, "Five of Clubs", cards=(30,), played=True, progress=40),
    table(seats(6), 5, "Queen of Diamonds", cards=(8, 9, 10, 11), played=True),
    table(seats(4), 2, "Jack of Spades", cards=(47, 48, 49), hand=tuple(_HELD)),
    table(seats(14, WIDE), 9, "Quattro di picche", cards=(*range(39, 52),)),
    table(seats(2, WIDE, 17), 1, "Re di picche", cards=(47, 48), hand=tuple(sorted(_MOST))),
    table(seats(5, mood=SORRY), 0, "Wins Pope", cards=(8,), prize=0, fiches=24, progress=50),
    table(seats(8, WIDE, mood=GLAD), 7, "Vince Matrimonio", _HEAVY, prize=1, fiches=14256),
    table(seats(4), 2, "Out of cards!", _HEAVY, prize=7, fiches=14256, progress=30),
    table(seats(7), 3, "Out of cards!", prize=7, fiches=61, progress=30),
    hand(_STATES, 8, False, "Wins Pope: 24", note="Your lead", paying=_PAYING, trump=1),
    hand(_STATES, 11, True, "You lead again", note="Your lead"),
    hand(_LOWEST, 13, False, _TWO_LINES, note="Hint: 10♦", others=seats(23, WIDE), tray=_HEAVY),
    hand(states(_MOST), 22, False, LINE, LINE, hints=_LONG_HINTS, paying=_PAYING),
    hand(states(_MOST), 0, True, _TWO_LINES, others=seats(1, WIDE, 17), hints=_LONG_HINTS),
    hand(_STATES, title=WIDE, note="Le tue carte", hints=_ON),
    ("tray", "Deal 2 of 6", _ENGLISH, _AMOUNTS, _CARRIED, 100, "Each pays 15", 22, _ON),
    ("tray", "Mano 2 di 6", _ITALIAN, _AMOUNTS, [0] * 8, 50, "", -1, _ON),
    ("tray", "Mano 99 di 99", _ITALIAN, [14256] * 8, [14000] * 8, 100, LINE, 48, _LONG_HINTS),
    (
        "podium",
        "The winner",
        [(1, "Anna", "164", 3), (2, "Hugo", "120", 3), (3, "Elena", "76", 3)],
        _ON,
    ),
    (
        "podium",
        "A tie",
        [(1, "Anna", "130", 3), (1, "Hugo", "130", 3), (3, "Elena", "76", 3)],
        _ON,
    ),
    ("podium", LINE, [(1, WIDE, "-114256", 3), (2, WIDE, "-114256", 3)], _LONG_HINTS),
    ("podium", LINE, [(1, WIDE, "-114256", 3)], _ON),
    ("podium", "The winner", [(1, "Anna", "164", 3)], _ON),
    ("podium", LINE, [(1, WIDE, "-114256", 3)] * 3, _LONG_HINTS),
    ("check", "Hardware check", ["Rosso", "Verde", "Blu"], ["ok"], "Press each button"),
]


class _Words:
    """Stands in for a language that has only these entries."""

    def __init__(self, **entries):
        self.items = entries.__getitem__

    def __call__(self, key):
        return self.items(key)


def show(look, screen, hints):
    """Place a screen, and draw it as a frame of its own."""
    screen.place(look)
    look.begin()
    screen.draw(look, Hints(*hints))


def _title(look, rows, cursor, hints):
    show(look, Title(rows, cursor), hints)


def _menu(look, title, rows, cursor, explanation, hints):
    show(look, Menu(title, rows, cursor, [explanation] * len(rows)), hints)


def _page(look, title, text, picture, page, hints, sections=1):
    screen = Pages(lambda _: (title, text, picture), sections)
    screen.place(look)
    for _ in range(page):
        screen.press("next")
    show(look, screen, hints)


def _number(look, title, digits, position, explanation, hints):
    screen = Number(title, explanation, int(digits), 0, int("9" * len(digits)))
    screen.choose(position)
    show(look, screen, hints)


def _podium(look, title, rows, hints):
    show(look, Podium(title, [PodiumRow(*row) for row in rows]), hints)


def _check(look, title, colours, down, line):
    screen = Check(_Words(check=title, colours=colours, check_line=line))
    screen.down = down
    show(look, screen, _ON)


def _drawing(look, drawing, progress, hints):
    drawing.place(look)
    look.begin()
    drawing.draw(look, progress, Hints(*hints))


def _tray(look, title, labels, amounts, carried, progress, line, turn_up, hints):
    tray = TrayPicture(_Words(tray_names=labels), title, amounts, line)
    tray.carried, tray.turn_up = carried, turn_up
    _drawing(look, tray, progress, hints)


def _hand(look, title, note, states, cursor, lifted, line, facts, hints):
    shown = SimpleNamespace(title=title, note=note, states=states, cursor=cursor, lifted=lifted)
    shown.advice, shown.facts = look.frame.two_lines(line, look.scene.width), facts
    held = [card for card, state in enumerate(states) if state in (LEADABLE, HELD)]
    shown.view, shown.caption = SimpleNamespace(rules=0, hand=held), ""
    look.begin()
    look.hand.draw(shown, Hints(*hints))


_DRAWERS = {
    "title": _title,
    "menu": _menu,
    "page": _page,
    "editor": _number,
    "podium": _podium,
    "check": _check,
    "table": _drawing,
    "tray": _tray,
    "hand": _hand,
}


def draw(look, specimen):
    """Draw a specimen as a frame of its own."""
    kind, *arguments = specimen
    _DRAWERS[kind](look, *arguments)
