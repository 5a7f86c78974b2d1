"""The rules, a page for each idea, worded and pictured for the house rules in force."""

from papessa.table.rules_menu import preset_words
from papessa.ui.screens.pages import Pages
from popejoan.cards import parse_card
from popejoan.rules import (
    ACE_HIGH,
    DEALER_DRESSES,
    DEALER_SEES_HEEL,
    GAME_ONLY,
    LOWEST_LEAD,
    SHARED_DRESSING,
    SMALL_HEEL,
    TRUMP_HONOURS,
    TURNED_POPE_WINS,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.screens.pages import Section
    from papessa.ui.text import Text

# For each page: the key of its words; the house rules that it needs; the house rule that leaves
# it out; the house rule that selects its second wording; and a picture's name, or some cards, in
# which X stands for the suit that pays.
_PAGES = (
    ("rule_0", 0, ACE_HIGH, 0, "6D 7D 9D TD"),
    ("rule_aim_ace_high", ACE_HIGH, 0, 0, "6D 7D 9D TD"),
    ("rule_1", 0, SHARED_DRESSING, DEALER_DRESSES, "tray"),
    ("rule_shared", SHARED_DRESSING, 0, 0, "tray"),
    ("rule_tray", 0, 0, 0, "tray"),
    ("rule_small_heel", SMALL_HEEL, 0, 0, ""),
    ("rule_heel_seen", DEALER_SEES_HEEL, 0, 0, ""),
    ("rule_2", 0, 0, LOWEST_LEAD, "5C 6C 7C"),
    ("rule_3", 0, ACE_HIGH, TRUMP_HONOURS, "JS QS KS"),
    ("rule_stops_ace_high", ACE_HIGH, 0, TRUMP_HONOURS, "QS KS AS"),
    ("rule_4", 0, 0, TRUMP_HONOURS, "9D AX KX QX JX"),
    ("rule_pope_wins", TRUMP_HONOURS | TURNED_POPE_WINS, 0, 0, "9D"),
    ("rule_5", 0, 0, 0, "JX QX KX"),
    ("rule_6", 0, 0, GAME_ONLY, "cup"),
    ("rule_7", 0, 0, 0, "cup"),
)


def rule_pages(text: "Text", rules: int) -> Pages:
    """A page that names these rules, and then the numbered pages that apply to them."""
    pages = [
        (key, reworded_by, picture)
        for key, needs, left_out_by, reworded_by, picture in _PAGES
        if rules & (needs | left_out_by) == needs
    ]

    def section(number: int) -> "Section":
        if not number:
            title, body = text.items("rules_shown", preset_words(text, rules)[0])
            return title, body, ""
        key, reworded_by, picture = pages[number - 1]
        title, *wordings = text.items(key)
        title = "%d. %s" % (number, title)
        body = wordings[1] if rules & reworded_by else wordings[0]
        if not picture.isupper():
            return title, body, picture
        cards = picture.replace("X", "H" if rules & TRUMP_HONOURS else "D")
        return title, body, [parse_card(name) for name in cards.split()]

    return Pages(section, 1 + len(pages))
