"""The entries from which each way of playing makes its pause menu."""

from papessa.table.announcements import tray_picture
from papessa.table.narration import purse_words, run_lines, runs_of
from papessa.table.saved_matches import remove_match
from papessa.table.sitting import Quit
from papessa.ui.entries import PAUSE_MENU, Entry
from papessa.ui.screens.pages import Pages
from papessa.ui.screens.slide import Slide

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.table.sitting import Sitting
    from papessa.ui.context import Flow


def same_players(sitting: "Sitting") -> bool:
    """Once anyone has come or gone, the last deal's seats no longer have these names."""
    return not sitting.game.reseated()


def _tray(sitting: "Sitting") -> "Flow[None]":
    screen = Slide(tray_picture(sitting, "in_tray"))
    screen.hints = "keys_read"
    yield screen


def _purses(sitting: "Sitting") -> "Flow[None]":
    _, purses, _ = sitting.as_seen()
    lines = []
    for seat, purse in enumerate(purses):
        lines.append("%s\t%s" % (sitting.name(seat), purse_words(sitting.text, purse)))
    yield sitting.context.page(sitting.text("purses"), "\n".join(lines))


def _runs(sitting: "Sitting") -> "Flow[None]":
    text, deal = sitting.text, sitting.deal
    runs = runs_of(deal, len(sitting.unseen))
    count = len(runs)

    def section(index: int) -> "tuple[str, str, str]":
        lines = run_lines(text, sitting.game.seating.names(), runs[index], deal.rules)
        return text("run_title", count - index, count), "\n".join(lines), ""

    yield Pages(section, count) if count else sitting.context.page(text("runs"), text("no_runs"))


def leave(sitting: "Sitting") -> "Flow[None]":
    raise Quit


def _save_and_quit(sitting: "Sitting") -> "Flow[None]":
    """If the match cannot be written, Continue still offers it until the power is turned off."""
    context = sitting.context
    context.saves.flush()
    if context.saves.failing:
        yield context.page(sitting.text("store"), sitting.text("kept_in_memory"), "keys_next")
    raise Quit


def _abandon(sitting: "Sitting") -> "Flow[None]":
    if (yield from sitting.context.confirm("give_up")):
        remove_match(sitting.context.saves, sitting.game)
        raise Quit


TRAY = Entry(PAUSE_MENU, "tray", _tray, same_players)
PURSES = Entry(PAUSE_MENU, "purses", _purses)
RUNS = Entry(PAUSE_MENU, "runs", _runs, same_players)
MATCH_EXITS = (Entry(PAUSE_MENU, "quit", _save_and_quit), Entry(PAUSE_MENU, "abandon", _abandon))
