"""Puts a deal's events into words. Events are public, so all of this may be shown to anyone."""

from papessa.screens.lists import Pages
from papessa.text import short_cards
from popejoan.deal import STOPS
from popejoan.rules import DEALER_DRESSES, GAME_ONLY, LOWEST_LEAD, TRUMP_HONOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.text import Text
    from popejoan.stakes import Event, Stakes

# Each page's text entry, and the flag that gives it a second wording.
_RULE_PAGES = (
    ("rule_aim", 0),
    ("rule_dressing", DEALER_DRESSES),
    ("rule_lead", LOWEST_LEAD),
    ("rule_stops", TRUMP_HONOURS),
    ("rule_honours", TRUMP_HONOURS),
    ("rule_pairs", 0),
    ("rule_out", GAME_ONLY),
    ("rule_match", 0),
)


def rule_pages(text: "Text", rules: int) -> Pages:
    def section(index: int) -> "tuple[str, str, str]":
        key, flag = _RULE_PAGES[index]
        entry = text.items(key)
        title = "%d/%d %s" % (index + 1, len(_RULE_PAGES), entry[0])
        return title, entry[2 if rules & flag else 1], ""

    return Pages(section, len(_RULE_PAGES))


def runs_of(deal: "Stakes") -> "list[list[Event]]":
    """The events of each run, from its lead to its stop."""
    runs = []
    run: list[Event] = []
    for event in deal.events:
        if run or event[0] == "card":
            run.append(event)
        if event[0] == "stop":
            runs.append(run)
            run = []
    return runs


def cards_of(events: "list[Event]") -> "list[int]":
    return [event[2] for event in events if event[0] == "card"]


def stop_line(text: "Text", run: "list[Event]") -> str:
    following = short_cards([(cards_of(run)[-1] + 1) % 52])
    return text("stop_" + STOPS[run[-1][2]], following)


def run_lines(text: "Text", names: "list[str]", run: "list[Event]") -> "list[str]":
    """Who played each card of a run, what it won, and why it stopped."""
    lines = []
    for kind, seat, subject, fiches in run:
        if kind == "card":
            lines.append("%s\t%s" % (names[seat], short_cards([subject])))
        elif kind == "prize":
            lines.append("  %s\t%+d" % (text.items("compartments")[subject], fiches))
    return lines + [stop_line(text, run)]


def recap(text: "Text", runs: "list[list[Event]]", seat: int) -> str:
    """What a seat played and won since it last held the handheld, which was to lead."""
    own: list[Event] = []
    for run in runs:
        if run[0][1] == seat:
            own = []
        own += [event for event in run if event[1] == seat]
    cards = cards_of(own)
    if not cards:
        return ""
    played = short_cards(cards) if len(cards) <= 3 else text("cards", len(cards))
    fiches = sum([event[3] for event in own])
    return text("recap_won", played, fiches) if fiches else text("recap", played)


def bill(text: "Text", deal: "Stakes", seat: int) -> str:
    lines = []
    own = [event for event in deal.events if event[1] == seat]
    for kind in ("dressing", "prize", "sweep", "collect", "penalty", "excused"):
        events = [event for event in own if event[0] == kind]
        if events:
            fiches = sum([event[3] for event in events])
            lines.append("%s\t%s" % (text("bill_" + kind, events[0][2]), signed(fiches)))
    return "\n".join(lines + ["-", "%s\t%s" % (text("bill_total"), signed(deal.net()[seat]))])


def signed(fiches: int) -> str:
    return "%+d" % fiches if fiches else "0"


def purse_words(text: "Text", purse: int) -> str:
    return text("owes", -purse) if purse < 0 else str(purse)
