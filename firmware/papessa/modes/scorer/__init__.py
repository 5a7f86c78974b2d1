"""More for whoever keeps the score in tray only: corrections, and the table's own sharing out."""

from papessa.modes.scorer.corrections import can_correct, correct_purses
from papessa.modes.scorer.sharing_out import has_real_cards_to_share, offer_own_sharing_out
from papessa.ui.entries import BEFORE_SHARING_OUT, PAUSE_MENU, STANDINGS_MENU, Entry

SCORER = (
    Entry(PAUSE_MENU, "correct", correct_purses, can_correct),
    Entry(STANDINGS_MENU, "correct", correct_purses, can_correct),
    Entry(BEFORE_SHARING_OUT, "", offer_own_sharing_out, has_real_cards_to_share),
)
