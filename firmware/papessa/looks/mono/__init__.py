"""The one-bit look, for 128x64. On a colour panel of 160x128 it is larger, and in colour."""

from papessa.graphics.scene import Scene
from papessa.looks.check import Check
from papessa.looks.frame import Frame
from papessa.looks.hand import Hand
from papessa.looks.lists import Lists
from papessa.looks.metrics import metrics_for
from papessa.looks.mono.cards import Cards
from papessa.looks.mono.celebrations import Celebrations
from papessa.looks.mono.metrics import PANELS
from papessa.looks.mono.pack import Pack
from papessa.looks.mono.tray import Tray
from papessa.looks.seats import Seats
from papessa.looks.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.graphics.art import Art
    from papessa.graphics.scene import Item


class Look:
    def __init__(self, art: "Art", width: int, height: int, caps: "dict[str, str]") -> None:
        self.metrics = metrics = metrics_for(PANELS, width, height)
        self.scene = scene = Scene(art, width, height)
        self.frame = frame = Frame(scene, metrics, caps)
        self.cards = cards = Cards(scene, metrics)
        self.lists = lists = Lists(frame, cards)
        seats = Seats(frame)
        table = Table(frame, cards, seats)
        celebrations = Celebrations(frame, metrics, lists)

        self.begin, self.end = scene.begin, scene.end
        self.menu, self.page, self.editor = lists.menu, lists.page, lists.editor
        self.table = table.draw
        self.hand = Hand(frame, Pack(frame, metrics, cards), seats, table).draw
        self.tray = Tray(frame, metrics).draw
        self.title, self.podium = celebrations.title, celebrations.podium
        self.check = Check(frame).draw

    @property
    def items(self) -> "list[Item]":
        return self.scene.items
