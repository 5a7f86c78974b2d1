"""The modes, in the order of their rows in each menu.

To add a mode, import it and put it in the list. For a board with a small heap, the installer
writes a copy of this file without the modes that do not fit.
"""

from papessa.modes.coaching import COACHING
from papessa.modes.history import HISTORY
from papessa.modes.large_tables import LARGE_TABLES
from papessa.modes.learn import LEARN
from papessa.modes.legend import LEGEND
from papessa.modes.lesson import LESSON
from papessa.modes.match import MATCH
from papessa.modes.my_hand import MY_HAND
from papessa.modes.players import PLAYERS
from papessa.modes.purses import PURSES
from papessa.modes.questions import QUESTIONS
from papessa.modes.records import RECORDS
from papessa.modes.road import ROAD
from papessa.modes.scorer import SCORER
from papessa.modes.settings import SETTINGS
from papessa.modes.simple_hand import SIMPLE_HAND
from papessa.modes.tray_only import TRAY_ONLY_MODE

MODES = (
    MATCH,
    QUESTIONS,
    MY_HAND,
    PURSES,
    LESSON,
    LEARN,
    LEGEND,
    ROAD,
    TRAY_ONLY_MODE,
    SCORER,
    RECORDS,
    HISTORY,
    SETTINGS,
    SIMPLE_HAND,
    PLAYERS,
    LARGE_TABLES,
    COACHING,
)
