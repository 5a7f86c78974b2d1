"""The one-bit look's measurements for each size of panel. A subclass gives only what differs."""

from papessa.ui.screens.metrics import Metrics

SIGN = 7  # the width and height of a small rank, a suit's sign or a fiche, on every panel


class MonoMetrics(Metrics):
    """128x64."""

    panel = (128, 64)
    margin = 1
    bar_height = 9
    row_pitch = 9
    text_drop = 1
    ruled_header = True

    # Cards
    large_card = (29, 35)
    medium_card = (11, 19)
    index_inset = 2  # from a large card's edge to its rank and suit
    court_height = 19  # from the top of a figure to the foot of its card
    hands_as_cards = False  # whether a hand's cards show their suits, or only their ranks

    # Table
    rail_height = 24
    rail_gap = 1
    name_drop = 1
    seats_span = (26, 54)
    seats_width = 97
    places = 6
    token = ""
    plaque = "bar"
    count_roles = ("ink", "bar")
    own_step = 13
    longest_own = 12
    fan_y = 37
    line_y = 35
    note_y = 25
    note_left = 31

    # Hand
    hand_column = 9
    lifted_gap = 1  # between a lifted card and its place in the grid
    advice_rise = 1

    # Tray
    tray_plaques = False  # each compartment is a plaque with fiches, and not a line

    # Title and podium
    title_band = 0  # the height of a bar behind the game's name, if there is one
    title_name_y = 0
    title_rows_y = 18
    winner_drop = 0
    runner_up_pitch = 9


class _Large(MonoMetrics):
    """Pictures are twice the size."""

    panel = (160, 128)
    margin = 3
    bar_height = 16
    row_pitch = 12
    text_drop = 2
    ruled_header = False

    large_card = (46, 62)
    medium_card = (9, 18)
    index_inset = 3
    court_height = 38
    hands_as_cards = True

    rail_height = 32
    rail_gap = 4
    name_drop = 4
    seats_span = (32, 104)
    side_width = 39
    seats_width = 0
    places = 6
    token = "portrait"
    count_roles = ("black_suit", "card")
    prizes_y = 104
    own_step = 9
    longest_own = 17
    note_left = 0

    hand_column = 11
    lifted_gap = 2
    hand_prizes_y = 93
    advice_rise = 2

    tray_plaques = True

    title_band = 25
    title_name_y = 4
    title_rows_y = 27
    winner_drop = 7
    runner_up_pitch = 21


class _Wide(_Large):
    panel = (240, 128)
    margin = 6
    side_width = 52


PANELS = (MonoMetrics, _Large, _Wide)
