"""A game as bytes, and back from any format. See docs/save-format.md."""

import struct
from binascii import crc32

from papessa.saves.envelope import FORMAT
from papessa.saves.ledger import IDENTITY_SIZE, pack_rows, read_rows
from papessa.saves.records import Record, old_serial_identity
from papessa.saves.seating import ALONE, PERSON, TOGETHER, TRAY_ONLY, read_seating
from papessa.table.game import Game, match_class
from popejoan.chance import first_state
from popejoan.checks import Reader, require
from popejoan.match_format import NEWCOMER, SavedMatch
from popejoan.rules import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.saves.envelope import SavedFile
    from papessa.saves.seating import Seating


def game_parts(game: Game) -> "list[bytes]":
    parts = game.seating.parts() + [game.identity, bytes((game.way, game.begun, game.settled))]
    parts += [b"\1" + credit.pack_figures() if credit else b"\0" for credit in game.credits]
    parts += list(pack_rows(game.departed))
    return parts + [struct.pack(">H", len(game.previous)), game.previous, game.match.save()]


def read_game(file: "SavedFile") -> Game:
    """Read a saved game of any format. Raise ValueError if its parts contradict each other."""
    seating = read_seating(file)
    game = _read_game(file, seating) if file.format == FORMAT else _read_old_game(file, seating)
    match, seats = game.match, len(game.players)
    require("seats", len(match.seats), seats, seats)
    popes = sum([credit.popes for credit in game.credits + game.departed if credit])
    uncredited_deals = 0 if game.settled else 2 if game.previous else 1
    require("Popes", popes, 0, match.number - uncredited_deals)
    too_early = game.settled and match.deal.winner is None
    too_late = not game.settled and (game.reseated() or match.shares is not None)
    if too_early or too_late:
        raise ValueError("the deal is settled at the wrong time")
    if game.previous:  # a bad previous deal is refused now, and not when somebody chooses Undo
        before = match_class(game.way).restore(game.previous)
        same_seats = before.seats == match.seats == list(range(len(before.deal.purses)))
        if not (game.can_undo() and same_seats and before.deal.winner is not None):
            raise ValueError("there is no deal to go back to")
        require("the previous deal", before.number, match.number - 1, match.number - 1)
    return game


def _read_game(file: "SavedFile", seating: "Seating") -> Game:
    identity, way = file.take(IDENTITY_SIZE), file.byte("the way of playing", ALONE, TRAY_ONLY)
    begun, settled = file.byte("begun", 0, MOST_SEATS), bool(file.byte("settled", 0, 1))
    credits = [
        Record.read(file, player.name) if file.byte("a credit's mark", 0, 1) else None
        for player in seating.players
    ]
    departed = list(read_rows(file, Record))
    previous = file.take(*file.numbers(">H"))
    game = Game(seating, way, identity, match_class(way).restore(file.rest))
    game.begun, game.settled = begun, settled
    game.credits, game.departed, game.previous = credits, departed, previous
    return game


def _read_old_game(file: "SavedFile", seating: "Seating") -> Game:
    if file.format == 2:
        way = file.byte("the way of playing", ALONE, TRAY_ONLY)
        serial, previous_size = file.numbers(">HH")
    else:
        tray_only, serial, previous_size = file.numbers(">BHB")
        people = [player for player in seating.players if player.level == PERSON]
        way = TRAY_ONLY if tray_only else TOGETHER if len(people) > 1 else ALONE
    seats = len(seating.players)
    figures_layout = ">%dB%dH" % (seats, seats)  # each seat's Popes, then each seat's best deal
    previous = Reader(file.take(previous_size))
    figures, saved = file.numbers(figures_layout), file.rest
    game = Game(seating, way, _old_identity(way, serial, saved), match_class(way).restore(saved))
    match = game.match
    require("seats", len(match.seats), seats, seats)
    game.settled = match.shares is not None
    credited_deals = match.number if game.settled else match.number - 1
    if previous_size and not game.settled:
        figures, game.previous = previous.numbers(figures_layout), previous.rest
        credited_deals -= 1
    for seat in game.people():
        if credited_deals and match.seats[seat] != NEWCOMER:
            popes, best = figures[seat], figures[seats + seat]
            game.credits[seat] = Record(game.players[seat].name, 0, 0, popes, best or None)
    if game.reseated():
        game.settle()
    return game


def _old_identity(way: int, serial: int, saved_match: bytes) -> bytes:
    """An identity that every save of one match shares, whichever deal it has reached."""
    match = SavedMatch(saved_match)
    if match.finished:
        return old_serial_identity(way, serial)
    table = struct.pack(">5H", way, serial, match.rules, match.deals, match.purse)
    shuffle = struct.pack(">4H", *first_state(match.chance))
    return struct.pack(">II", crc32(table + shuffle), crc32(shuffle))
