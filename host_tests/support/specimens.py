"""Calls of every Look method, with ordinary data and with the worst that a screen may pass."""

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


def _seats(count):
    return [(_NAMES[seat % 8], (seat * 5 + 3) % (51 // count) + 1) for seat in range(count)]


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
    ("cover", "Pass the device", "Anna", "to look", [], "", 0, (False, "Hold", "Menu")),
    ("cover", "Stop: a King", "Bruno", "leads", _seats(4), "Played 5♣ 6♣, won 8", 40, _ON),
    ("cover", "Stop: no 8♦", "Niccolò", "leads", _seats(5), "", -1, _ON),
    ("cover", "Stop: in the heel", "Giulia", "leads", _seats(8), "Played Q♥", 80, _ON),
    ("cover", LINE, WIDE, "deve aprir", [(WIDE, 17), (WIDE, 1)], LINE, 100, _LONG_HINTS),
    ("cover", LINE, "Anna", "leads", _seats(24), LINE, 50, _LONG_HINTS),
    ("cover", LINE, WIDE, "deve aprir", [(WIDE, 1), (WIDE, 2)] * 12, LINE, 50, _LONG_HINTS),
    ("hand", "Anna", "11 cards", _STATES, 8, False, "wins the Pope: 24", (True, "Lift", "Menu")),
    ("hand", "Anna", "11 cards", _STATES, 11, True, "you lead again", (False, "Lead", "Put down")),
    ("hand", "Anna", "", _LOWEST, 13, False, "can only be led", _HINTS),
    ("hand", WIDE, "17 carte", states(_MOST), 22, False, LINE, _LONG_HINTS),
    ("hand", WIDE, "17 carte", states(_MOST), 0, True, LINE, _LONG_HINTS),
    ("hand", "Anna", "", _STATES, -1, False, "", _ON),
    ("run", "", [30], "Anna", "Five of Clubs", [], 100, _ON),
    ("run", "", [8, 9, 10, 11], "Bruno", "Queen of Diamonds", [], 100, _ON),
    ("run", "Anna led 5♣ 6♣", [47, 48, 49], "Carla", "Jack of Spades", _HELD[:8], 100, _ON),
    ("run", "", [21, 22], "Dario", "Ten of Hearts", [], 40, _ON),
    ("run", LINE, list(range(39, 52)), WIDE, LINE, [], 100, _LONG_HINTS),
    ("run", LINE, [47, 48], WIDE, LINE, _MOST, 100, _LONG_HINTS),
    ("tray", "Deal 2 of 6", _ENGLISH, _AMOUNTS, _CARRIED, 100, "Each pays 15", 22, _ON),
    ("tray", "Mano 2 di 6", _ITALIAN, _AMOUNTS, [0] * 8, 50, "", -1, _ON),
    ("tray", "Mano 99 di 99", _ITALIAN, [14256] * 8, [14000] * 8, 100, LINE, 48, _LONG_HINTS),
    ("prize", "Anna", 0, "Pope", 24, _AMOUNTS, 100, _ON),
    ("prize", WIDE, 1, "Matrimonio", 14256, [14256] * 8, 50, _LONG_HINTS),
    *[("prize", "Giulia", at, _ENGLISH[at], 4, _AMOUNTS, at * 14, _ON) for at in (2, 3, 4, 7)],
    ("banner", "Out of cards!", "Carla", "wins the deal", _ON),
    ("banner", LINE, WIDE, LINE, _LONG_HINTS),
    ("podium", "The winner", [(1, "Anna", "164"), (2, "Hugo", "120"), (3, "Elena", "76")], _ON),
    ("podium", "A tie", [(1, "Anna", "130"), (1, "Hugo", "130"), (3, "Elena", "76")], _ON),
    ("podium", LINE, [(1, WIDE, "-114256"), (2, WIDE, "-114256")], _LONG_HINTS),
    ("podium", LINE, [(1, WIDE, "-114256")] * 3, _LONG_HINTS),
    ("check", "Hardware check", ["Rosso", "Verde", "Blu"], ["ok"], "Press each button"),
]


def draw(look, specimen):
    look.begin()
    return getattr(look, specimen[0])(*specimen[1:])
