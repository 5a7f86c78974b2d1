"""After a deal alone: how it compares with par, and another try at the same cards."""

from papessa.modes.coaching.hints import reason_in_words
from papessa.modes.coaching.par import Par, dealt_again
from papessa.modes.coaching.par_ledger import par_ledger
from papessa.saves.seating import ALONE
from papessa.table import pause
from papessa.table.card_play import CardSitting
from papessa.table.game import PRACTICE, Game
from papessa.table.narration import signed
from papessa.table.screens.symbols import short_cards
from papessa.table.sitting import Quit
from papessa.ui.entries import PAUSE_MENU, Entry
from papessa.ui.rows import Row, menu_of
from papessa.ui.screens.pages import Pages
from papessa.ui.screens.screen import BACK
from popejoan.advice import advise
from popejoan.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.table.screens.hand import Hand
    from papessa.table.sitting import Sitting
    from papessa.ui.context import Context, Flow
    from popejoan.deal import Deal


def is_solo_deal(sitting: "Sitting") -> bool:
    return sitting.game.way == ALONE and len(sitting.game.people()) == 1


def clear_par(context: "Context") -> "Flow[bool]":
    par_ledger(context.saves).clear()
    return context.tell_notices()


def review_deal(sitting: "Sitting") -> "Flow[None]":
    context, text, game = sitting.context, sitting.text, sitting.game
    [seat], deal = game.people(), game.match.deal
    title, go_on, compare, retry = text.items("par_rows")
    if not _had_a_choice(deal, seat):
        yield from sitting.show(context.page(title, text("no_choice"), "keys_on"))
        return
    par = Par(text, deal, game.players, seat)
    yield from sitting.show(par)
    summary = _count_and_sum_up(sitting, deal.net()[seat], par.gain)
    yield from context.tell_notices()
    rows = [
        Row(go_on, help=summary),
        Row(compare, _compare_leads, context, compare, par, help=summary),
        Row(retry, _try_again, sitting, seat, par.gain, help=summary),
        Row(text("par_meaning"), _explain_par, context, help=summary),
    ]
    menu = menu_of(title, rows, 0, "keys_pick")
    while (choice := (yield from sitting.show(menu))) != BACK and rows[choice].action:
        yield from rows[choice].run()


def _had_a_choice(played: "Deal", seat: int) -> bool:
    deal = dealt_again(played)
    for card in played.moves:
        if deal.leader == seat and len(deal.legal_leads()) > 1:
            return True
        deal.lead(card)
    return False


def _count_and_sum_up(sitting: "Sitting", gain: int, par: int) -> str:
    text, ledger = sitting.text, par_ledger(sitting.context.saves)
    ledger.count(sitting.game, gain - par)
    total = ledger.total()
    deals = text("deals", total.deals)
    behind, level, ahead = text.items("par_totals", deals, abs(total.fiches))
    standing = ahead if total.fiches > 0 else behind if total.fiches else level
    return text("par_summary", signed(gain), signed(par), standing)


def _explain_par(context: "Context") -> "Flow[None]":
    yield context.page(*context.text.items("par_meaning"))


def _compare_leads(context: "Context", title: str, par: Par) -> "Flow[None]":
    """Both leads and the bot's reason, then the hand. Neither page says which did better."""
    text = context.text
    if not par.parting:
        yield context.page(title, text("no_parting"))
        return
    view, led = par.parting
    advice = advise(view)
    card, reason = advice.card, reason_in_words(text, advice)
    leads = text("both_leads", short_cards([led]), short_cards([card]), reason)
    heading, held = text.items("held_then", short_cards(view.hand))
    sections = ((title, leads, ""), (heading, held, ""))
    yield Pages(lambda index: sections[index], len(sections))


class _SecondTry(CardSitting):
    pause_entries = (pause.TRAY, pause.RUNS)
    exit_entries = (Entry(PAUSE_MENU, "leave_retry", pause.leave),)

    def __init__(self, context: "Context", played: Game) -> None:
        match = Match.of_one_deal(dealt_again(played.match.deal))
        super().__init__(context, Game(played.seating, ALONE, PRACTICE, match))
        self._first_try = played.match.deal.moves

    def hand(self, seat: int, news: str = "", hint: int = -1, reason: str = "") -> "Hand":
        return super().hand(seat, news or self.text("practice"), hint, reason)

    def automatic_lead(self, seat: int) -> int:
        """The rivals repeat their leads until the player departs from the first try."""
        moves = self.game.match.deal.moves
        if moves == self._first_try[: len(moves)]:
            return self._first_try[len(moves)]
        return super().automatic_lead(seat)


def _try_again(sitting: "Sitting", seat: int, par: int) -> "Flow[None]":
    second_try = _SecondTry(sitting.context, sitting.game)
    try:
        yield from second_try.play_deal()
    except Quit:
        return
    gains = [each.game.match.deal.net()[seat] for each in (second_try, sitting)] + [par]
    title, body = sitting.text.items("retried", *map(signed, gains))
    yield sitting.context.page(title, body, "keys_next")
