"""Two ways to show a player's name for the whole table to read."""

from papessa.graphics.scene import CENTRE, LEFT, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from papessa.graphics.scene import Scene
    from papessa.looks.frame import Frame

RIBBON_HEIGHT = 42
_LEAST_REACH = 72  # from the middle of a ribbon to its end


def name_rail(frame: "Frame", name: str) -> None:
    """A deep header."""
    scene = frame.scene
    frame.bar(0, scene.large.height, scene.large.height)
    scene.text(name, scene.width // 2, 0, "accent", CENTRE, scene.large, "bar")


def ribbon(scene: "Scene", name: str, y: int) -> None:
    middle, reach = scene.width // 2, max(scene.large.measure(name) // 2 + 10, _LEAST_REACH)
    tucked, tails_y = 9, y + RIBBON_HEIGHT // 3
    scene.picture("tail", middle - reach + tucked, tails_y, "", RIGHT)
    scene.picture("tail", middle + reach - tucked, tails_y, "", LEFT, 1)
    scene.outline(middle - reach, y, 2 * reach, RIBBON_HEIGHT, "accent", "ribbon")
    scene.text(name, middle, y + 1, "accent", CENTRE, scene.large, "ribbon")
