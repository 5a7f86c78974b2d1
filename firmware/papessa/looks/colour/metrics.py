"""The colour look's measures, for each size of panel. An entry gives only what differs."""

from papessa.looks.metrics import Metrics

# The art is drawn to these two as well.
EXACT_PILES = 18  # piles up to this amount show their exact fiches
HAND_COLUMNS = (17, 23)  # the widths of column for which there is a row of faint ranks


class ColourMetrics(Metrics):
    """240x135. A drop is down from the header, and a rise is up from the footer."""

    panel = (240, 135)
    margin = 6
    bar_height = 20
    row_pitch = 19
    text_drop = 1
    bar_edge = "brass"
    gauge_track = "shade"
    thin_track = False

    # Cards
    large_card = (64, 88)
    medium_card = (16, 20)
    index_inset = 1  # from a large card's side to its rank
    pip_reach = 10  # from the middle column of pips to a side one
    face_height = 14  # of what is written on a medium card

    # Hand and run
    hand_column = 17  # one of HAND_COLUMNS
    hand_gap = 0  # above and below each row of cards
    card_at_side = True  # a large card lies to the right of the words, and not between them
    card_drop = 4
    lifted_line_rise = 59
    run_name_drop = 18

    # Tray
    stacked_labels = False  # an amount is under its label, and not beside it
    tiny_labels = True
    label_edge = 2  # from the side of the panel
    label_pitch = 20
    amounts_end = 73  # from the edge, for amounts beside their labels
    label_rooms = (90, 80, 80, 90)  # by row: there is more in the corners
    medium_turn_up = False

    # Cover
    ribbons = False  # a name is on a ribbon, under a picture
    plaque_height = 16
    plaque_card_height = 12
    backs_drop = 20

    # Title, banner and podium
    title_above = False  # the picture is above the menu, and not beside it
    banner_drop = 16
    step_heights = (58, 44, 38)  # by place
    grand_steps = False  # with large numerals, and the cup on top
    winner_drop = 0
    cups_drop = 2


class _Strip(ColourMetrics):
    """The layout of 240x135, with larger cards and pictures."""

    panel = (320, 170)
    bar_height = 22
    row_pitch = 20
    text_drop = 2

    large_card = (80, 112)
    index_inset = 2
    pip_reach = 14

    hand_column = 23
    hand_gap = 1
    card_drop = 6
    lifted_line_rise = 80
    run_name_drop = 34

    tiny_labels = False
    label_edge = 5
    label_pitch = 28
    amounts_end = 100
    label_rooms = (116, 100, 100, 116)

    backs_drop = 30
    banner_drop = 30
    step_heights = (80, 62, 50)
    winner_drop = 5
    cups_drop = 4


class _Square(ColourMetrics):
    panel = (240, 240)
    bar_height = 24
    row_pitch = 23
    text_drop = 2

    large_card = (80, 112)
    medium_card = (16, 40)
    index_inset = 2
    pip_reach = 14
    face_height = 34

    hand_gap = 1
    card_at_side = False
    card_drop = 14
    lifted_line_rise = 48

    stacked_labels = True
    label_edge = 3
    label_pitch = 43
    medium_turn_up = True

    ribbons = True
    plaque_height = 20
    plaque_card_height = 14

    title_above = True
    step_heights = (98, 80, 66)
    grand_steps = True
    winner_drop = 1


class _Upright(_Square):
    panel = (240, 320)
    label_pitch = 68


class _Wide(_Square):
    panel = (320, 240)
    hand_column = 23
    label_edge = 23
    title_above = False


PANELS = (ColourMetrics, _Strip, _Square, _Upright, _Wide)
