"""One line of story about the deal that has just ended, which is told under the standings.

It is drawn only from the deal's events, all of which the table has seen by then.
"""

from papessa.saves.seating import TRAY_ONLY
from popejoan.rules import hand_size
from popejoan.tray import INTRIGUE, MATRIMONY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.table.sitting import Sitting
    from popejoan.stakes import Stakes

# The stories, the best first. The language files list them in this order.
(
    TURNED_UP_POPE,
    THREE_COURT_CARDS,
    NEVER_LOST_THE_LEAD,
    POPE_NEVER_LED,
    LONG_RUN,
    LAST_TO_FIRST,
    OUT_WITHOUT_A_LEAD,
    POPE_UNPLAYED,
    NO_CARD_PLAYED,
) = range(9)
_LONG_RUN = 9  # cards


def stories_of(deal: "Stakes", has_cards: bool) -> "list[tuple[int, int, int]]":
    """Each story that is true of a finished deal, with the seat that it is about and a figure."""
    stories, leaders, run = [], [], 0
    for kind, seat, _, _ in deal.log:
        if kind == "card":
            if not run:
                leaders.append(seat)
            run += 1
        elif kind == "stop":
            if run >= _LONG_RUN:
                stories.append((LONG_RUN, leaders[-1], run))
            run = 0
        elif kind == "excused":
            never_led = has_cards and seat not in leaders
            stories.append((POPE_NEVER_LED if never_led else POPE_UNPLAYED, seat, 0))
    before, after = sorted(deal.opening), sorted(deal.purses)
    full_hand = hand_size(len(after), deal.rules)
    for seat, size in enumerate(deal.sizes):
        won = seat == deal.winner
        for story, is_true in (
            (TURNED_UP_POPE, won and deal.won_by_turn_up),
            (THREE_COURT_CARDS, deal.takers[MATRIMONY] == deal.takers[INTRIGUE] == seat),
            (NEVER_LOST_THE_LEAD, won and leaders.count(seat) == len(leaders) > 2),
            (LAST_TO_FIRST, deal.opening[seat] < before[1] and deal.purses[seat] > after[-2]),
            (OUT_WITHOUT_A_LEAD, won and leaders and seat not in leaders),
            (NO_CARD_PLAYED, has_cards and size == full_hand and deal.sizes.count(size) == 1),
        ):
            if is_true:
                stories.append((story, seat, 0))
    return stories


def tell_story(sitting: "Sitting") -> str:
    """The best story of the deal, if it has one."""
    game = sitting.game
    # Once a deal is settled, the names at the table may no longer be of those who played it.
    stories = [] if game.settled else stories_of(game.match.deal, game.way != TRAY_ONLY)
    if not stories:
        return ""
    story, seat, figure = min(stories)
    return sitting.text.items("stories", sitting.name(seat), figure)[story]
