"""The measurements of a panel that both looks use. Each look adds measurements of its own."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    Chosen = TypeVar("Chosen", bound="type[Metrics]")


class Metrics:
    """Each size of panel has a subclass that holds only values. Lengths are in pixels."""

    panel: "tuple[int, int]"  # the least width and height that these measurements suit
    margin: int  # at the left and the right
    bar_height: int  # of the header and of the footer
    row_pitch: int  # from one row of a list to the next
    text_drop: int  # from the top of a row to the top of its text

    bar_edge = ""  # the role of a line along the bars' inner edges, if they have one
    ruled_header = False  # draw rules beside the title, where a lit bar looks like the cursor
    gauge_track = "dim"  # the role of a gauge's empty part
    thin_track = True  # the empty part is a third as thick as the full part

    # The table, from the top down. Each y is from the top of the panel.
    rail_height: int  # of the bar behind the portrait, title and name of whoever is playing
    rail_gap: int  # from the portrait's width to the words
    name_drop = 0  # under the title
    seats_span: "tuple[int, int]"  # the top and the end of the seats
    side_width = 0  # of a column of seats at each side; 0 puts the seats in one row
    places: int  # the most seats that are drawn
    seats_width = 0  # of a row of seats that ends beside the large card; 0 for the panel's width
    token: str  # the smallest portrait, which fits a header or a footer; "" if none does
    plaque: str  # the role behind the seat in play, and of an empty compartment
    count_roles: "tuple[str, str]"  # of a count of cards, and behind it
    prizes_y = 0  # of the row of prizes; 0 if there is no room for it
    roomy_prizes = False  # the prizes' amounts are in the small font, and not the tiny one
    own_step: int  # the width for each card of a hand on the footer, below which `ok` is hidden
    longest_own = 17  # the most cards that fit on the footer
    # With the seats in one row:
    fan_y = 0  # of the earlier cards of a run
    line_y = 0  # of a moment's line of words
    note_y = 0  # if it is as low as the prizes, a note takes their place
    note_left = 0  # the width that a note leaves free at its left

    # The hand
    hand_prizes_y = 0  # of the row of prizes; 0 if there is no room for it
    advice_rise = 0  # from the footer up to the line of advice


def metrics_for(table: "Sequence[Chosen]", width: int, height: int) -> "Chosen":
    """The last entry that fits the panel. A table runs from small to large."""
    chosen = table[0]
    for entry in table:
        least_width, least_height = entry.panel
        if least_width <= width and least_height <= height:
            chosen = entry
    return chosen
