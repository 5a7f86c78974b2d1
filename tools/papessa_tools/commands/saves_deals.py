"""`papessa saves DIR --deals`: the finished deals in a folder of saves, as deal records.

A record has only what the table saw by the end of its deal. Neither a match's identity nor the
state of its random generator is printed.
"""

from collections.abc import Iterator, Sequence

from papessa.modes.history.scores import DEAL_LAYOUT, NO_TURN_UP, RESULT, Score
from papessa.saves.files import HISTORY_FILE, SHEETS_FILE
from papessa.saves.saves import Saves
from papessa.saves.seating import TRAY_ONLY
from papessa.table.game import Game
from papessa_tools.deal_records.writer import record_line
from papessa_tools.merging.history import every_score
from popejoan.checks import Reader
from popejoan.deal import Deal
from popejoan.rules import hand_size


def finished_deals(saves: Saves, games: Sequence[Game]) -> Iterator[str]:
    """Those of the past matches, oldest first, and then those of the matches in progress.

    Tray only has no records, because the handheld never sees its cards.
    """
    matches: dict[bytes, dict[int, str]] = {}
    for identity, number, line in _records_in(saves, HISTORY_FILE):
        matches.setdefault(identity, {})[number] = line
    matches = dict(reversed(matches.items()))
    in_progress = {game.identity for game in games}
    for identity, number, line in _records_in(saves, SHEETS_FILE):
        if identity in in_progress:
            matches.setdefault(identity, {})[number] = line
    for game in games:
        deal, current = game.match.deal, game.match.number
        # A match that was put back from an older copy may be playing a recorded deal again.
        recorded = matches.get(game.identity, {})
        last = current - 1 if deal.winner is None else current
        lines = {number: line for number, line in recorded.items() if number <= last}
        # A deal is recorded at the standings, and the table may have stopped at the bill.
        if last == current and game.way != TRAY_ONLY and not game.reseated():
            if not game.settled or current not in lines:
                lines[current] = record_line(deal, game.seating.names())
        matches[game.identity] = lines
    for lines in matches.values():
        yield from (lines[number] for number in sorted(lines))


def _records_in(saves: Saves, name: str) -> Iterator[tuple[bytes, int, str]]:
    """Each deal's match, number and record. An impossible deal marks the file as damaged."""
    for score in every_score(saves, name):
        if score.number != RESULT and score.way != TRAY_ONLY:
            try:
                yield score.identity, score.number, _record_of(score)
            except ValueError:
                if name not in saves.unreadable:
                    saves.refuse(name, "damaged")


def _record_of(score: Score) -> str:
    rows, details = score.read()
    reader = Reader(details)
    rules, dealer, turn_up, *tray = reader.numbers(DEAL_LAYOUT)
    hands = [reader.take(hand_size(len(rows), rules)) for _ in rows]
    deal = Deal(hands, dealer, rules, None if turn_up == NO_TURN_UP else turn_up, tray)
    for card in reader.rest:
        deal.lead(card)
    if deal.winner is None:
        raise ValueError("the deal is not over")
    return record_line(deal, [name for name, _, _ in rows])
