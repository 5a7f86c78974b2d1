"""Remembers the evening: a score sheet, past matches, and a line of story after a deal."""

from papessa.modes.history.recording import clear_history, record_deal, record_match
from papessa.modes.history.score_sheet import (
    has_past_matches,
    keeps_history,
    show_past_matches,
    show_score_sheet,
)
from papessa.modes.history.story import tell_story
from papessa.ui.entries import (
    AFTER_A_MATCH,
    AFTER_CLEARING_RECORDS,
    AT_THE_STANDINGS,
    FINALE_MENU,
    RECORDS_MENU,
    STANDINGS_MENU,
    STORY,
    Entry,
)

HISTORY = (
    Entry(AT_THE_STANDINGS, "", record_deal, keeps_history),
    Entry(AFTER_A_MATCH, "", record_match, keeps_history),
    Entry(AFTER_CLEARING_RECORDS, "", clear_history),
    Entry(STANDINGS_MENU, "sheets", show_score_sheet, keeps_history),
    Entry(FINALE_MENU, "sheets", show_score_sheet, keeps_history),
    Entry(RECORDS_MENU, "history", show_past_matches, has_past_matches),
    Entry(STORY, "", tell_story),
)
