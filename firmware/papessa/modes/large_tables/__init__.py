"""Tables of more than ten players, up to 24.

This has little code, but each seat takes memory throughout a match.
"""

from papessa.ui.entries import SEAT_LIMIT, Entry
from popejoan.rules import MOST_SEATS

LARGE_TABLES = (Entry(SEAT_LIMIT, "", lambda: MOST_SEATS),)
