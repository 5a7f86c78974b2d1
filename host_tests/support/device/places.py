"""The way from the title to every kind of screen. In the MicroPython subset.

It starts from a saved one-deal match of three people, at call pace.
"""

_TOGETHER = 1  # the way of playing


def _to(player, kind):
    player.pick("continue")
    player.until(lambda: player.kind == kind)


def _number(player):
    player.pick("together")
    player.choose(player.labels.index("Purse"))


def _lifted_card(player):
    player.pick("continue")
    player.until(lambda: player.screen.hints == "keys_lead")


def _run(player):
    _lifted_card(player)
    player.until(lambda: player.kind == "Slide")
    player.wait(400, 200)


def _pause(player):
    _to(player, "Hand")
    player.tap("back")


def _standings(player):
    _to(player, "Menu")


def _podium(player):
    _standings(player)
    player.until(lambda: not player.saves.game)


def _tray_question(player):
    player.pick("tray_only")
    player.choose(0)
    player.until(lambda: player.kind == "WaitingTray")


def _letters(player):
    player.pick("together")
    player.choose(1)
    player.pick("rename")


def _lesson(player):
    player.pick("learn", "lesson")
    player.until(lambda: player.kind == "Hand")


def _lesson_mark(player):
    player.pick("learn", "lesson")
    player.until(lambda: player.kind == "MarkedHand")


def _simple_hand(player):
    """The choice is then taken back, so that a later match is like any other."""
    settings = player.saves.settings
    people = [settings.remember(person) for person in settings.seating_for(_TOGETHER).players]
    for person in people:
        person.preferences = 1
    _lifted_card(player)
    for person in people:
        person.preferences = 0
    player.saves.save_settings()


def cause_an_error(player):
    player.screen.press = None
    player.tap("ok")


def _error(player):
    _to(player, "Hand")
    cause_an_error(player)


# Name -> the class of the screen, and the way there.
PLACES = {
    "title": ("Title", lambda player: None),
    "settings": ("Menu", lambda player: player.pick("settings")),
    "number": ("Number", _number),
    "rules": ("Pages", lambda player: player.pick("learn", "rules")),
    "check": ("Check", lambda player: player.pick("settings", "check")),
    "lesson": ("Hand", _lesson),
    "a mark of the lesson": ("MarkedHand", _lesson_mark),
    "simple hand": ("SimpleHand", _simple_hand),
    "dressing": ("Slide", lambda player: player.pick("continue")),
    "cover": ("Cover", lambda player: _to(player, "Cover")),
    "peek": ("Hand", lambda player: _to(player, "Hand")),
    "lifted card": ("Hand", _lifted_card),
    "run": ("Slide", _run),
    "pause": ("Menu", _pause),
    "standings": ("Menu", _standings),
    "podium": ("Podium", _podium),
    "tray question": ("WaitingTray", _tray_question),
    "letters": ("Letters", _letters),
    "error": ("Pages", _error),
}


def go_to(player, place):
    kind, way = PLACES[place]
    way(player)
    assert player.kind == kind, (place, player.kind)
