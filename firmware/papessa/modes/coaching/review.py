"""After a deal alone: how it compares with par, and the menu that follows."""

from papessa.modes.coaching.hints import reason_in_words
from papessa.modes.coaching.par import Par, dealt_again
from papessa.modes.coaching.par_ledger import par_ledger
from papessa.modes.coaching.second_try import try_again
from papessa.saves.seating import ALONE
from papessa.table.narration import signed
from papessa.table.screens.symbols import short_cards
from papessa.ui.rows import Row, menu_of
from papessa.ui.screens.pages import Pages
from papessa.ui.screens.screen import BACK
from popejoan.advice import advise

TYPE_CHECKING = False
if TYPE_CHECKING:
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
        Row(retry, try_again, sitting, seat, par.gain, help=summary),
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
    """Add this deal to the running total against par, and return a summary of both."""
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
    """Show the first lead at which the player and the bot differed, and then the hand."""
    text = context.text
    if not par.first_difference:
        yield context.page(title, text("no_parting"))
        return
    view, led = par.first_difference
    advice = advise(view)
    card, reason = advice.card, reason_in_words(text, advice)
    leads = text("both_leads", short_cards([led]), short_cards([card]), reason)
    heading, held = text.items("held_then", short_cards(view.hand))
    sections = ((title, leads, ""), (heading, held, ""))
    yield Pages(lambda index: sections[index], len(sections))
