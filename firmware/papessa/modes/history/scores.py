"""The history's two files, each of which is a list of scores. See docs/save-format.md.

A *score* is what one deal, or the sharing out, did to the purses. The file `sheets` has the scores
of the matches in progress, oldest first. The file `history` has the finished matches, latest
first, each as its result and then its deals. Only one score is in memory at a time.
"""

import struct

from papessa.saves.envelope import pack_text
from papessa.saves.ledger import IDENTITY_SIZE
from papessa.saves.seating import ALONE, TRAY_ONLY
from popejoan.checks import require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from papessa.saves.envelope import SavedFile
    from papessa.saves.files import Files
    from papessa.table.game import Game

    ScoreRow = tuple[str, int, int]  # a name, the gain, and the purse afterwards

RESULT = 0  # in place of a deal's number
DEAL_LAYOUT = ">HBB8H"  # the rules, the dealer, the turn-up, and the tray before the dressing
NO_TURN_UP = 255
# The deal's number, the way of playing, the size of the rest of the score, and for a result the
# size of its match's deals, so that a list of matches can skip over them.
_HEADER_LAYOUT = ">BBHI"
_ROW_LAYOUT = ">ii"


def pack_score(
    game: "Game", number: int, rows: "list[ScoreRow]", details: bytes, deals_size: int = 0
) -> bytes:
    """The details are a result's places, a deal's cards, or the corrections of tray only."""
    body = bytes((len(rows),))
    for name, gain, purse in rows:
        body += pack_text(name) + struct.pack(_ROW_LAYOUT, gain, purse)
    body += details
    header = struct.pack(_HEADER_LAYOUT, number, game.way, len(body), deals_size)
    return game.identity + header + body


class Score:
    """Reads the header of the score at a position, and leaves the rest until it is wanted."""

    def __init__(self, file: "SavedFile", position: int) -> None:
        self.file = file
        self.start = file.position = position
        self.identity = file.take(IDENTITY_SIZE)  # of the match
        self.number, self.way, size, deals_size = file.numbers(_HEADER_LAYOUT)
        require("the way of playing", self.way, ALONE, TRAY_ONLY)
        require("a score's size", size, 1, file.remaining - deals_size)
        self._body_start, self.end = file.position, file.position + size
        self.match_end = self.end + deals_size

    def packed(self) -> bytes:
        self.file.position = self.start
        return self.file.take(self.end - self.start)

    def read(self) -> "tuple[list[ScoreRow], bytes]":
        """The rows and the details. A score that makes no sense has neither."""
        file, rows = self.file, []
        file.position = self._body_start
        try:
            for _ in range(file.byte("players")):
                name, (gain, purse) = file.name(), file.numbers(_ROW_LAYOUT)
                rows.append((name, gain, purse))
            require("a score's rows", file.position, 0, self.end)
        except ValueError:
            return [], b""
        return rows, file.take(self.end - file.position)


def scores_from(file: "SavedFile", position: int, skip_deals: bool = False) -> "Iterator[Score]":
    """The scores from a position to the end. `skip_deals` leaves out those of finished matches."""
    end = file.position + file.remaining
    while position < end:
        score = Score(file, position)
        position = score.match_end if skip_deals else score.end
        yield score


def outline(files: "Files", name: str) -> "Iterable[Score]":
    """Every score in `sheets`, or every result in `history`. An unreadable file has none."""
    return files.load(name, _Outline) or ()


class _Outline:
    """A file's scores, whose headers are checked at once. It can be iterated many times."""

    def __init__(self, file: "SavedFile") -> None:
        self._file, self._start = file, file.position
        for _ in self:
            pass  # a bad header raises ValueError now, and not halfway through a list

    def __iter__(self) -> "Iterator[Score]":
        return scores_from(self._file, self._start, True)
