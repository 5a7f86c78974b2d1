"""The colour look's measurements for each size of panel. A subclass gives only what differs."""

from papessa.ui.screens.metrics import Metrics

# The art is drawn to match these two values.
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
    large_card = (60, 66)
    medium_card = (16, 20)
    face_height = 14  # of what is written on a medium card

    # Table
    rail_height = 46
    rail_gap = 7
    seats_span = (69, 101)
    places = 8
    token = "token"
    plaque = "shade"
    count_roles = ("black_suit", "card")
    prizes_y = 101
    own_step = 12
    fan_y = 48
    line_y = 49
    note_y = 102

    # Hand
    hand_column = 17  # one of HAND_COLUMNS
    hand_gap = 0  # above and below each row of cards
    hand_prizes_y = 85
    card_at_side = True  # a lifted card lies beside the others, and not above them

    # Tray
    stacked_labels = False  # an amount is under its label, and not beside it
    tiny_labels = True
    label_edge = 2  # from the side of the panel
    label_pitch = 20
    amounts_end = 73  # from the edge, for amounts beside their labels
    label_rooms = (90, 80, 80, 90)  # by row: there is more in the corners
    medium_turn_up = False

    # Title and podium
    title_above = False  # the picture is above the menu, and not beside it
    step_heights = (52, 43, 40)  # by place
    grand_steps = False  # with large numerals, and the portraits on top
    winner_drop = 0
    cups_drop = 0


class _Strip(ColourMetrics):
    """The layout of 240x135, with larger cards and pictures."""

    panel = (320, 170)
    bar_height = 22
    row_pitch = 20
    text_drop = 2

    large_card = (64, 88)

    rail_height = 52
    rail_gap = 13
    seats_span = (92, 130)
    prizes_y = 132
    fan_y = 62
    line_y = 57
    note_y = 76

    hand_column = 23
    hand_gap = 1
    hand_prizes_y = 114

    tiny_labels = False
    label_edge = 5
    label_pitch = 28
    amounts_end = 100
    label_rooms = (116, 100, 100, 116)

    step_heights = (80, 62, 50)
    winner_drop = 5
    cups_drop = 4


class _Square(ColourMetrics):
    panel = (240, 240)
    bar_height = 24
    row_pitch = 23
    text_drop = 2

    large_card = (72, 108)
    medium_card = (16, 36)
    face_height = 31

    rail_height = 60
    seats_span = (62, 195)
    side_width = 52
    prizes_y = 198

    hand_gap = 1
    hand_prizes_y = 176
    card_at_side = False

    stacked_labels = True
    label_edge = 3
    label_pitch = 43
    medium_turn_up = True

    title_above = True
    step_heights = (92, 78, 66)
    grand_steps = True
    winner_drop = 1


class _Upright(_Square):
    panel = (240, 320)
    seats_span = (62, 272)
    prizes_y = 276
    hand_prizes_y = 256
    label_pitch = 68


class _Wide(_Square):
    panel = (320, 240)
    side_width = 74
    roomy_prizes = True
    hand_prizes_y = 178
    hand_column = 23
    label_edge = 23
    title_above = False


PANELS = (ColourMetrics, _Strip, _Square, _Upright, _Wide)
