"""The rules, a page for each idea, worded for the house rules in force."""

from papessa.ui.screens.lists import Pages
from popejoan.rules import DEALER_DRESSES, GAME_ONLY, LOWEST_LEAD, TRUMP_HONOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.ui.text import Text

# For each page of the rules, the house rule that gives it a second wording, if any.
_REWORDED_BY = (0, DEALER_DRESSES, LOWEST_LEAD, TRUMP_HONOURS, TRUMP_HONOURS, 0, GAME_ONLY, 0)


def rule_pages(text: "Text", rules: int) -> Pages:
    def section(index: int) -> "tuple[str, str, str]":
        title, *wordings = text.items("rule_%d" % index)
        body = wordings[1] if rules & _REWORDED_BY[index] else wordings[0]
        return "%d/%d %s" % (index + 1, len(_REWORDED_BY), title), body, ""

    return Pages(section, len(_REWORDED_BY))
