"""The menu between deals, which ranks the purses and leads to the next deal or the results."""

from papessa.table.narration import bill, purse_words, signed
from papessa.ui.entries import (
    AT_THE_STANDINGS,
    BEFORE_SHARING_OUT,
    STANDINGS_MENU,
    STORY,
    service,
)
from papessa.ui.rows import Row, menu_of
from papessa.ui.screens.screen import BACK
from popejoan.match_format import NEWCOMER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.table.sitting import Sitting
    from papessa.ui.context import Flow


def standings(sitting: "Sitting") -> "Flow[None]":
    """Show the standings until the next deal has been dealt or the match is finished."""
    context, text, match = sitting.context, sitting.text, sitting.game.match
    yield from context.flush()
    number, cursor = match.number, 0
    tell_story = service(context.entries, STORY, sitting, None)
    story = tell_story(sitting) if tell_story else ""
    while match.number == number and match.shares is None:
        yield from context.run_entries(AT_THE_STANDINGS, sitting)
        title = text("standings", match.number, match.deals)
        rows = _rows(sitting)
        for row in rows:
            row.help = story
        story = ""  # it is shown only once, because it hides some of the rows
        menu = menu_of(title, rows, cursor, "keys_pick")
        choice = yield menu
        cursor = menu.cursor
        if choice == BACK:
            yield from sitting.pause()
        elif (yield from rows[choice].run()):  # the rows have changed
            cursor = 0


def _rows(sitting: "Sitting") -> "list[Row]":
    text, match = sitting.text, sitting.game.match
    deals_left = match.deals - match.number
    rows = [Row(text("results"), _finish, sitting)]
    if deals_left:
        rows = [Row(text("next_deal"), _next_deal, sitting, value=text("left", deals_left))]
    gains, purses = match.deal.net(), match.purses()
    for _, seat in sorted(zip(match.places(), range(len(purses)))):
        figures = purse_words(text, purses[seat])
        if match.seats[seat] != NEWCOMER:
            figures = "(%s) %s" % (signed(gains[match.seats[seat]]), figures)
        player = sitting.game.players[seat]
        row = Row(player.name, _show_bill, sitting, seat, value=figures, portrait=player.portrait)
        rows.append(row)
    rows += sitting.context.rows(STANDINGS_MENU, sitting)
    if deals_left:
        rows.append(Row(text("finish"), _finish_early, sitting))
    return rows


def _next_deal(sitting: "Sitting") -> "Flow[bool]":
    sitting.game.next_deal()
    return sitting.save()


def _finish(sitting: "Sitting") -> "Flow[bool]":
    yield from sitting.context.run_entries(BEFORE_SHARING_OUT, sitting)
    sitting.game.finish()
    return (yield from sitting.save())


def _finish_early(sitting: "Sitting") -> "Flow[None]":
    if (yield from sitting.context.confirm("finish_now")):
        yield from _finish(sitting)


def _show_bill(sitting: "Sitting", seat: int) -> "Flow[None]":
    match = sitting.game.match
    if match.seats[seat] != NEWCOMER:
        lines = bill(sitting.text, match.deal, match.seats[seat])
        yield sitting.context.page(sitting.name(seat), lines)
