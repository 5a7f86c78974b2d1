"""Puts right a mistake in any earlier deal, by moving fiches from one purse to another."""

from papessa.saves.seating import TRAY_ONLY
from papessa.table.narration import purse_words
from papessa.ui.screens.menu import Menu
from papessa.ui.screens.number import Number
from papessa.ui.screens.screen import BACK
from popejoan.match_format import NEWCOMER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.modes.tray_only.sitting import TraySitting
    from papessa.table.sitting import Sitting
    from papessa.ui.context import Flow


def _seats_in_play(sitting: "Sitting") -> "list[int]":
    """A newcomer's purse can be corrected once their first deal has begun."""
    return [seat for seat, before in enumerate(sitting.game.match.seats) if before != NEWCOMER]


def can_correct(sitting: "Sitting") -> bool:
    """Purses can be corrected once the first dealer has been chosen."""
    game = sitting.game
    has_begun = bool(game.begun or game.match.deal.moves)
    return game.way == TRAY_ONLY and has_begun and len(_seats_in_play(sitting)) > 1


def correct_purses(sitting: "TraySitting") -> "Flow[None]":
    text, match, seats = sitting.text, sitting.match(), _seats_in_play(sitting)
    payer = yield from _pick_purse(sitting, "correct_from", seats)
    if payer == BACK:
        return
    seats.remove(payer)
    payee = yield from _pick_purse(sitting, "correct_to", seats)
    if payee == BACK:
        return
    names, most = (sitting.name(payer), sitting.name(payee)), match.most_to_pay(match.seats[payer])
    title, explanation = text.items("correct_amount", *names)
    all_nines = int("9" * len(str(most)))
    while True:
        fiches = yield Number(title, explanation, 0, 0, all_nines)
        if fiches <= most:
            break
        yield sitting.context.page(title, text("correct_limit", names[0], most), "keys_next")
    if fiches > 0:
        match.correct(match.seats[payer], match.seats[payee], fiches)
        yield from sitting.save()
        purses = match.purses()
        lines = [text("corrected", names[0], names[1], fiches), "-"]
        for name, seat in zip(names, (payer, payee)):
            lines.append("%s\t%s" % (name, purse_words(text, purses[seat])))
        yield sitting.context.page(text("bill_correction"), "\n".join(lines), "keys_next")


def _pick_purse(sitting: "Sitting", question: str, seats: "list[int]") -> "Flow[int]":
    """Return one of the seats, or BACK."""
    text, purses = sitting.text, sitting.game.match.purses()
    rows = [(sitting.name(seat), purse_words(text, purses[seat])) for seat in seats]
    choice = yield Menu(text(question), rows)
    return BACK if choice == BACK else seats[choice]
