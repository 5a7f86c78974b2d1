"""What the game does after an unexpected exception."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from papessa.interfaces import Look
    from papessa.ui.context import Context


class Recovery:
    def __init__(self, describe_error: "Callable[[Exception], str]") -> None:
        self.describe_error = describe_error
        self.in_progress = False  # from an error until the error screen has been shown

    def reload(self, error: Exception, context: "Context", look: "Look") -> None:
        """Log the error, and reload the saves in place of any state that it may have damaged."""
        self.in_progress = True
        # Let go of the game and its scene first, because the error may be a MemoryError.
        context.saves.game = None
        look.begin()
        look.end()
        entry = self.describe_error(error)
        print(entry)
        context.saves.log(entry)
        context.load()
