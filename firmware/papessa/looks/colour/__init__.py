"""The colour look: a card table with baize and wooden rails."""

from papessa.graphics.scene import Scene
from papessa.looks.check import Check
from papessa.looks.colour.cards import Cards
from papessa.looks.colour.celebrations import Celebrations
from papessa.looks.colour.cover import RibbonCover
from papessa.looks.colour.hand import Hand
from papessa.looks.colour.metrics import PANELS
from papessa.looks.colour.run import Run
from papessa.looks.colour.tray import Tray
from papessa.looks.frame import Frame
from papessa.looks.lists import Lists
from papessa.looks.metrics import metrics_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.graphics.art import Art
    from papessa.graphics.scene import Item


class Look:
    def __init__(self, art: "Art", width: int, height: int, caps: "dict[str, str]") -> None:
        self.metrics = metrics = metrics_for(PANELS, width, height)
        self.scene = scene = Scene(art, width, height)
        self.frame = frame = Frame(scene, metrics, caps)
        self.lists = lists = Lists(frame)
        self.cards = cards = Cards(scene, metrics)
        tray = Tray(frame, metrics, cards)
        celebrations = Celebrations(frame, metrics, lists)

        self.begin, self.end = scene.begin, scene.end
        self.menu, self.page, self.editor = lists.menu, lists.page, lists.editor
        self.cover = RibbonCover(frame, metrics).draw
        self.hand = Hand(frame, metrics, cards).draw
        self.run = Run(frame, metrics, cards).draw
        self.tray, self.prize = tray.dressing, tray.prize
        self.title = celebrations.title
        self.banner, self.podium = celebrations.banner, celebrations.podium
        self.check = Check(frame).draw

    @property
    def items(self) -> "list[Item]":
        return self.scene.items
