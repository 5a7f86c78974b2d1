"""The screen that shows the stars won on a stage, beside the stage's picture."""

from papessa.graphics.scene import CENTRE
from papessa.ui.screens.screen import Screen
from papessa.ui.sound import POPE_TUNE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.interfaces import Look
    from papessa.ui.declarations import Declarations
    from papessa.ui.screens.screen import Hints


class StageWon(Screen):
    hints = "keys_next"
    tune = POPE_TUNE

    def __init__(self, title: str, picture: str, stars: int) -> None:
        self.title = title
        self.picture = picture
        self.stars = "★" * stars

    def draw(self, look: "Look", hints: "Hints") -> None:
        scene, frame, picture = look.scene, look.frame, self.picture
        frame.header(self.title)
        middle, left = (frame.top + frame.bottom) // 2, 2 * frame.margin
        left += scene.picture(picture, left, middle - scene.picture_height(picture) // 2)
        x, y = (left + scene.width) // 2, middle - scene.large.height // 2
        scene.text(self.stars, x, y, "accent", CENTRE, scene.large)
        frame.footer(hints)

    def declare(self, look: "Look", hints: "Hints", declared: "Declarations") -> None:
        declared.say(self.title)
        declared.say(self.stars)
        look.frame.declare_footer(hints, declared, elsewhere="ok")
