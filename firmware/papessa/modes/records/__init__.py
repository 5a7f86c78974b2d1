"""The Records menu: everyone who has finished a match, those with the most wins first."""

from papessa.ui.entries import AFTER_CLEARING_RECORDS, RECORDS_MENU, TITLE_MENU, Entry
from papessa.ui.rows import Row, menu_of
from papessa.ui.screens.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.saves.records import Record
    from papessa.ui.context import Context, Flow

    Rank = tuple[int, str]

_NAMES_ON_A_PAGE = 24  # a board cannot hold every name at once


def _rank(record: "Record") -> "Rank":
    return -record.wins, record.name


def _page_after(context: "Context", last: "Rank | None") -> "list[Record]":
    """A page of the records that rank after `last`, and one extra if another page follows."""
    ranked = {}
    for record in context.saves.records.totals():
        rank = _rank(record)
        if last is None or rank > last:
            ranked[rank] = record
            if len(ranked) > _NAMES_ON_A_PAGE + 1:
                del ranked[max(ranked)]
    return [ranked[rank] for rank in sorted(ranked)]


def _show_records(context: "Context") -> "Flow[None]":
    text = context.text
    page_starts: list[Rank | None] = [None]  # the last rank before each page that has been opened
    while page_starts:
        records = _page_after(context, page_starts[-1])
        yield from context.tell_notices()
        if not (records or context.rows(RECORDS_MENU, context)):
            yield context.page(text("records"), text("no_records"))
            return
        yield from _show_page(context, records, page_starts)


def _show_page(
    context: "Context", records: "list[Record]", page_starts: "list[Rank | None]"
) -> "Flow[None]":
    """Show one page. More names adds to `page_starts`, and going back takes from it."""
    text, shown = context.text, records[:_NAMES_ON_A_PAGE]
    rows = context.rows(RECORDS_MENU, context)
    for record in shown:
        wins = text("won_of", record.wins, record.matches)
        rows.append(Row(record.name, _show_record, context, record, value=wins))
    more = Row(text("more_names"))
    rows += [more] if len(records) > len(shown) else []
    rows.append(Row(text("clear"), _clear, context))
    cursor = 0
    while True:
        cursor = yield menu_of(text("records"), rows, cursor)
        if cursor == BACK:
            page_starts.pop()
            return
        if rows[cursor] is more:
            page_starts.append(_rank(shown[-1]))
            return
        if (yield from rows[cursor].run()):
            return


def _show_record(context: "Context", record: "Record") -> "Flow[None]":
    # The words put a plus before the best deal. A loss, or the dash for unknown, takes its place.
    best = "-" if record.best is None else str(record.best)
    figures = context.text("record", record.matches, record.wins, record.popes, best)
    yield context.page(record.name, figures.replace("+-", "-"))


def _clear(context: "Context") -> "Flow[bool]":
    detail = context.text("clear_past") if context.rows(RECORDS_MENU, context) else ""
    if not (yield from context.confirm("clear_all", detail)):
        return False
    context.saves.records.clear()
    yield from context.run_entries(AFTER_CLEARING_RECORDS, context)
    return True


RECORDS = (Entry(TITLE_MENU, "records", _show_records),)
