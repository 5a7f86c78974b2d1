"""What the shared parts need to know of a panel. A look's table adds what its own need."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    Entry = TypeVar("Entry", bound="type[Metrics]")


class Metrics:
    """An entry in a table is a subclass that holds only values. Lengths are in pixels."""

    panel: "tuple[int, int]"  # the least width and height that the entry suits
    margin: int  # at the left and the right
    bar_height: int  # of the header and of the footer
    row_pitch: int  # from one row of a list to the next
    text_drop: int  # from the top of a row to the top of its text

    bar_edge = ""  # the role of a line along the bars' inner edges, if they have one
    ruled_header = False  # rules beside the title, where a lit bar would pass for the cursor
    gauge_track = "dim"  # the role of a gauge's empty part
    thin_track = True  # that part is a third as thick as the rest


def metrics_for(table: "Sequence[Entry]", width: int, height: int) -> "Entry":
    """The last entry that fits the panel. A table runs from small to large."""
    chosen = table[0]
    for entry in table:
        least_width, least_height = entry.panel
        if least_width <= width and least_height <= height:
            chosen = entry
    return chosen
