"""What is saved of Joan's road: the stars that have been won, and any stage in progress."""

from papessa.modes.road.stage import MOST_STARS
from papessa.saves.envelope import FORMAT, pack_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.saves.envelope import SavedFile
    from papessa.saves.files import Files

ROAD_FILE = "road"


class Progress:
    """Stages go by their names, so that they may be added, moved or taken away."""

    def __init__(self) -> None:
        self.stars: dict[str, int] = {}
        self.stage = ""  # the one that is being played, if any
        self.hinted = False  # whether a hint has been taken in it
        self.leads = b""  # every lead that has been made in it

    def parts(self) -> "list[bytes]":
        parts = [pack_text(self.stage), bytes((self.hinted, len(self.leads))), self.leads]
        for name in sorted(self.stars):
            parts += [bytes((self.stars[name],)), pack_text(name)]
        return parts


def read_progress(file: "SavedFile") -> Progress:
    progress = Progress()
    if file.format == FORMAT:
        progress.stage = file.text()
        progress.hinted = bool(file.byte("hinted", 0, 1))
        progress.leads = file.block()
    while file.remaining:
        count = file.byte("stars", 1, MOST_STARS)
        progress.stars[file.text()] = count
    return progress


def load_progress(files: "Files") -> Progress:
    return files.load(ROAD_FILE, read_progress) or Progress()
