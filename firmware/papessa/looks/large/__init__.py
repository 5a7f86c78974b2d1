"""The large look, for phones and tablets. It draws on a vector scene, and no board loads it.

On a small panel each screen lays itself out. Here that is done by a view, which reads the screen's
state and passes input on to it. A screen that has no view draws itself with the large frame.
"""

from papessa.looks.large.kit import Kit
from papessa.looks.large.views.entry import CheckView, LettersView, NumberView, name_box
from papessa.looks.large.views.grids import PortraitsView, RoadView
from papessa.looks.large.views.hand import HandView, MarkedHandView
from papessa.looks.large.views.menu import MenuView
from papessa.looks.large.views.pages import PagesView
from papessa.looks.large.views.reckoning import BillView, FaceUpView
from papessa.looks.large.views.simple_hand import SimpleHandView
from papessa.looks.large.views.table import TableView
from papessa.looks.large.views.title import TitleView
from papessa.looks.large.views.tray import TrayView, WaitingTrayView
from papessa.looks.large.views.view import View
from papessa.looks.large.views.winners import PodiumView, StageWonView
from papessa.modes.lesson.marked_hand import MarkedHand
from papessa.modes.players.portrait_grid import PortraitGrid
from papessa.modes.road.road_map import RoadMap
from papessa.modes.road.stage_won import StageWon
from papessa.modes.simple_hand.screen import SimpleHand
from papessa.modes.tray_only.waiting_tray import WaitingTray
from papessa.table.screens.bill import Bill
from papessa.table.screens.face_up import FaceUp
from papessa.table.screens.hand import Hand
from papessa.table.screens.moment import Moment
from papessa.table.screens.podium import Podium
from papessa.table.screens.tray import TrayPicture
from papessa.ui.screens.check import Check
from papessa.ui.screens.letters import Letters
from papessa.ui.screens.menu import Menu, Title
from papessa.ui.screens.number import Number
from papessa.ui.screens.pages import Pages
from papessa.ui.screens.slide import Slide

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from papessa.graphics.vector.art import VectorArt
    from papessa.ui.screens.screen import Screen

# The view for each kind of screen, or of a slide's drawing. A subclass comes before its base.
_VIEWS: "tuple[tuple[type, type[View]], ...]" = (
    (Moment, TableView),
    (TrayPicture, TrayView),
    (SimpleHand, SimpleHandView),
    (MarkedHand, MarkedHandView),
    (Hand, HandView),
    (Title, TitleView),
    (Menu, MenuView),
    (FaceUp, FaceUpView),
    (Pages, PagesView),
    (Bill, BillView),
    (Podium, PodiumView),
    (Letters, LettersView),
    (Number, NumberView),
    (Check, CheckView),
    (PortraitGrid, PortraitsView),
    (RoadMap, RoadView),
    (StageWon, StageWonView),
    (WaitingTray, WaitingTrayView),
)


class Look(Kit):
    def __init__(self, art: "VectorArt", width: int, height: int, caps: "dict[str, str]") -> None:
        super().__init__(art, width, height, caps)
        self.begin, self.end = self.scene.begin, self.scene.end
        self.name_box = tuple(name_box(self.frame))
        self._view: View | None = None

    @property
    def items(self) -> "Any":
        return self.scene.items

    def resized(self, width: int, height: int) -> "Look":
        """The look for the same player after the phone has been turned."""
        look = Look(self.scene.art, width, height, self.frame.caps)
        look.shows_cursor = self.shows_cursor
        return look

    def view_of(self, screen: "Screen") -> View:
        """The same view is returned for as long as the same screen is asked about."""
        if self._view is None or self._view.screen is not screen:
            subject = screen.drawing if isinstance(screen, Slide) else screen
            kinds = [view for kind, view in _VIEWS if isinstance(subject, kind)]
            self._view = (kinds[0] if kinds else View)(self, screen)
        return self._view
