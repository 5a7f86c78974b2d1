"""The one-bit look's measures, for each size of panel. An entry gives only what differs."""

from papessa.looks.metrics import Metrics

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
    large_card = (29, 36)
    medium_card = (11, 19)
    index_inset = 2  # from a large card's edge to its rank and suit
    court_height = 19  # from the top of a figure to the foot of its card
    hands_as_cards = False  # a hand is medium cards, and not bare ranks

    # Hand and run
    hand_column = 9
    lifted_gap = 1  # between a lifted card and its place in the grid
    lifted_drop = 0  # from the header
    run_keeps_header = False  # even with no title
    run_gaps = (0, 0)  # above and below the card

    # Tray and prize
    tray_plaques = False  # each compartment is a plaque with fiches, and not a line
    pair_height = 21  # of each card of Matrimony or Intrigue
    emblem_middle = 15  # this and the next are from the margin
    prize_left = 31
    prize_name_drop = 2
    prize_amount_rise = 18

    # Title, banner and podium
    title_band = 0  # the height of a bar behind the game's name, if there is one
    title_name_y = 0
    title_rows_y = 18
    garland_room = 14
    cup_drop = 1
    winner_drop = 0
    runners_up_rise = 2
    place_height = 9  # of the badge with a runner-up's place


class _Large(MonoMetrics):
    """Pictures are twice the size."""

    panel = (160, 128)
    margin = 3
    bar_height = 16
    row_pitch = 12
    text_drop = 2
    ruled_header = False

    large_card = (54, 72)
    medium_card = (9, 19)
    index_inset = 4
    court_height = 38
    hands_as_cards = True

    hand_column = 11
    lifted_gap = 2
    lifted_drop = 2
    run_keeps_header = True
    run_gaps = (3, 1)

    tray_plaques = True
    pair_height = 42
    emblem_middle = 30
    prize_left = 60
    prize_name_drop = 16
    prize_amount_rise = 32

    title_band = 25
    title_name_y = 4
    title_rows_y = 27
    garland_room = 28
    cup_drop = 2
    winner_drop = 7
    runners_up_rise = 8
    place_height = 11


class _Wide(_Large):
    panel = (240, 128)
    margin = 6


PANELS = (MonoMetrics, _Large, _Wide)
