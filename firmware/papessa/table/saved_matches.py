"""The saved matches: which there are, which file each has, and when a file may be removed."""

from papessa.saves.records import RECORDS_FILE
from papessa.saves.saves import FORMAT_1_MATCH_FILE, is_match_file, match_file
from papessa.table.game_file import game_parts, read_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.saves.saves import Saves
    from papessa.table.game import Game


class Summary:
    """What a menu needs to know of a saved match. A board cannot hold several whole games."""

    def __init__(self, game: "Game") -> None:
        match = game.match
        self.file = game.file
        self.identity = game.identity
        self.way = game.way
        self.names = game.seating.names()
        self.number, self.deals = match.number, match.deals
        finished = match.shares is not None
        self.progress = (match.number, finished, game.settled, len(match.deal.moves), game.begun)
        self.older_copies: list[str] = []  # other files, with earlier saves of the same match


def read_match(saves: "Saves", name: str) -> "Game | None":
    game = saves.load(name, read_game)
    if game and name != FORMAT_1_MATCH_FILE and not name.startswith(match_file(game.way)):
        saves.refuse(name, "misplaced", name, match_file(game.way))
        return None
    if game:
        game.file = name
    return game


def _summary_of(saves: "Saves", name: str) -> "Summary | None":
    game = read_match(saves, name)
    return Summary(game) if game else None


def saved_matches(saves: "Saves") -> "list[Summary]":
    """Return the latest save of each match. The way of playing that was used last comes first."""
    furthest: dict[bytes, Summary] = {}
    for name in reversed(saves.match_files()):  # format 1's file loses a tie, since it comes last
        found = _summary_of(saves, name)
        if found:
            newer = furthest.setdefault(found.identity, found)
            if found.progress > newer.progress:
                found, newer = newer, found
            if found is not newer:
                newer.older_copies += [found.file] + found.older_copies
                furthest[newer.identity] = newer
    last = saves.settings.last_played
    return sorted(
        furthest.values(),
        key=lambda each: (each.way != last, each.way, each.file == FORMAT_1_MATCH_FILE, each.file),
    )


def open_match(saves: "Saves", summary: Summary) -> "Game | None":
    """Load a match to play it. It moves to the usual file of its way, if that is free."""
    game = read_match(saves, summary.file)
    if game:
        for copy in summary.older_copies:
            saves.remove(copy, after=game.file)
        usual, free = match_file(game.way), free_match_file(saves, game.way)
        if game.file == FORMAT_1_MATCH_FILE or game.file != usual and free == usual:
            game.file = free
            save_match(saves, game)
            saves.remove(summary.file, after=free)
    return game


def free_match_file(saves: "Saves", way: int) -> str:
    """A file that is waiting to be removed is not free, since its match may not be counted yet."""
    taken = saves.match_files() + list(saves.pending)
    name, number = match_file(way), 1
    while name in taken:
        number += 1
        name = "%s-%d" % (match_file(way), number)
    return name


def save_match(saves: "Saves", game: "Game") -> None:
    usual = match_file(game.way)
    saves.save(game.file, game_parts(game), usual)
    # An unreadable match of this way is set aside, or it would be reported at every start.
    for name in list(saves.unreadable):
        same_way = name == FORMAT_1_MATCH_FILE or is_match_file(name) and name.startswith(usual)
        if same_way and name not in saves.pending:
            saves.remove(name)


def count_match(saves: "Saves", game: "Game") -> "list[str]":
    """Add a finished match to the records, and return the names that made room for its players."""
    return saves.records.count(game.identity, game.result())


def remove_match(saves: "Saves", game: "Game") -> None:
    """A finished match stays until the records that count it have been written."""
    saves.remove(game.file, after="" if game.match.shares is None else RECORDS_FILE)
