"""Writes the history, always after the save that it describes and never in a save's way.

History is never left pending, as a save is. What cannot be written is left out, and a save that
finds the disk full removes the history's files (see saves/files.py).
"""

import struct

from papessa.modes.history.scores import (
    DEAL_LAYOUT,
    NO_TURN_UP,
    RESULT,
    outline,
    pack_score,
)
from papessa.saves.envelope import FORMAT, PART_SIZE, seal
from papessa.saves.files import HISTORY_FILE, NO_SPACE, SHEETS_FILE
from papessa.saves.ledger import IDENTITY_SIZE
from papessa.saves.seating import TRAY_ONLY, read_seating
from papessa.table.game import hand_as_dealt
from popejoan.tally import CORRECTION_LAYOUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from papessa.modes.history.scores import Score
    from papessa.saves.envelope import SavedFile
    from papessa.saves.saves import Saves
    from papessa.table.game import Game
    from papessa.table.sitting import Sitting
    from papessa.ui.context import Context, Flow

KEPT_MATCHES = 20  # an import can bring more, and then each new match replaces the oldest
FULL_SIZE = 400_000  # bytes: once the file is this long, the older matches are left out


def record_deal(sitting: "Sitting") -> "Flow[bool]":
    """Put the deal that has just ended on its match's sheet.

    The table often returns to the standings, so the file is opened only if the deal has changed.
    """
    saves, game = sitting.context.saves, sitting.game
    deal = bytes((game.match.number,)) + game.match.deal.moves
    if deal != game.last_recorded and not saves.failing:
        game.last_recorded = deal
        _update_sheet(saves, game)
    return sitting.context.tell_notices()


def _update_sheet(saves: "Saves", game: "Game") -> None:
    """Make the sheet end with this deal. It may end with a later one, which has been undone."""
    sheets, stored = outline(saves, SHEETS_FILE), None
    for score in sheets:
        if score.identity == game.identity:
            stored = score if score.number == game.match.number else None
    # Once a deal is settled, the names at the table may no longer be of those who played it.
    names = [] if game.reseated() else game.seating.names()
    if stored and game.settled:
        names = [name for name, _, _ in stored.read()[0]]
    if names:
        packed = _deal_score(game, names)
        if not stored or stored.packed() != packed:
            _write(saves, SHEETS_FILE, _sheets_with(saves, sheets, game, packed))


def _deal_score(game: "Game", names: "list[str]") -> bytes:
    """The score has the hands and leads. It omits the generator, which would give later deals."""
    deal, details = game.match.deal, b""
    if game.way == TRAY_ONLY:
        for kind, seat, payee, fiches in deal.log:
            if kind == "correction" and fiches < 0:
                details += struct.pack(CORRECTION_LAYOUT, seat, payee, -fiches)
    else:
        turn_up = NO_TURN_UP if deal.turn_up is None else deal.turn_up
        details = struct.pack(DEAL_LAYOUT, deal.rules, deal.dealer, turn_up, *deal.carried)
        for seat in range(len(deal.sizes)):
            details += bytes(hand_as_dealt(deal, seat))
        details += deal.moves
    return pack_score(game, game.match.number, list(zip(names, deal.net(), deal.purses)), details)


def _identity_of(file: "SavedFile") -> bytes:
    """A saved game's identity, without building the game. An older format has no sheet yet."""
    read_seating(file)
    return file.take(IDENTITY_SIZE) if file.format == FORMAT else b""


def _sheets_with(
    saves: "Saves", sheets: "Iterable[Score]", game: "Game | None" = None, latest: bytes = b""
) -> "Iterator[bytes]":
    """The scores of the matches that are still saved, ending with this game's latest deal."""
    saved = [saves.load(name, _identity_of) for name in saves.match_files()]
    for score in sheets:
        replaced = game and score.identity == game.identity and score.number >= game.match.number
        if score.identity in saved and not replaced:
            yield score.packed()
    yield latest


def record_match(sitting: "Sitting") -> "Flow[None]":
    """Add a finished match to the history, unless it was added before a restart."""
    saves, game = sitting.context.saves, sitting.game
    yield from record_deal(sitting)
    earlier = list(outline(saves, HISTORY_FILE))
    if game.identity not in [result.identity for result in earlier]:
        sheets = outline(saves, SHEETS_FILE)
        most = max(len(earlier), KEPT_MATCHES) - 1
        earlier = [result for result in earlier[:most] if result.start <= FULL_SIZE]
        # The new file is written beside the old one, so a nearly full disk takes fewer matches.
        while _write(saves, HISTORY_FILE, _history_with(game, sheets, earlier), bool(earlier)):
            earlier = earlier[: len(earlier) // 2]
    yield from sitting.context.tell_notices()


def _history_with(
    game: "Game", sheets: "Iterable[Score]", earlier: "list[Score]"
) -> "Iterator[bytes]":
    """The game's result and its deals, and then the matches whose results are `earlier`."""
    sizes = (score.end - score.start for score in sheets if score.identity == game.identity)
    yield _result_score(game, sum(sizes))
    for score in sheets:
        if score.identity == game.identity:
            yield score.packed()
    for result in earlier:
        file = result.file
        file.position = result.start
        while file.position < result.match_end:
            yield file.take(min(result.match_end - file.position, PART_SIZE))


def _result_score(game: "Game", deals_size: int) -> bytes:
    purses, rows, places = game.match.purses(), [], []
    for place, seat in game.ranking():
        shared = sum([share.fiches for share in game.match.shares or () if share.seat == seat])
        rows.append((game.players[seat].name, shared, purses[seat]))
        places.append(place)
    return pack_score(game, RESULT, rows, bytes(places + [game.match.number]), deals_size)


def _write(saves: "Saves", name: str, scores: "Iterable[bytes]", can_shrink: bool = False) -> bool:
    """Return True if the disk was full and the caller, which `can_shrink`, should try with less.

    Nothing is written while a save is pending.
    """
    try:
        if not saves.failing:
            saves.set_aside_if_unreadable(name)
            saves.store.write(name, seal(name, scores))
    except (OSError, MemoryError) as error:
        if can_shrink and NO_SPACE in error.args:
            return True
        saves.notices.append((name, "not_recorded"))
    return False


def clear_history(context: "Context") -> "Flow[bool]":
    """Remove the past matches. The matches in progress keep their sheets."""
    saves = context.saves
    outline(saves, HISTORY_FILE)  # if this finds the file unreadable, it is only set aside
    saves.remove(HISTORY_FILE)
    if SHEETS_FILE in saves.names():
        _write(saves, SHEETS_FILE, _sheets_with(saves, outline(saves, SHEETS_FILE)))
    return context.tell_notices()
