"""A menu as a table: each row has its words and the action that choosing it runs."""

from papessa.ui.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Row:
    """The action is a flow, which is given the arguments. A row without one leaves its menu."""

    def __init__(
        self,
        label: str,
        action: "Callable[..., Any] | None" = None,
        *arguments: object,
        value: str = "",
        help: str = "",
        portrait: int = -1,
    ) -> None:
        self.label = label
        self.action = action
        self.arguments = arguments
        self.value = value  # shown at the right
        self.help = help  # shown under the menu while the cursor is on this row
        self.portrait = portrait  # of the player whom the row names, if it names one

    def run(self) -> "Any":
        return self.action(*self.arguments) if self.action else ()


def menu_of(title: str, rows: "list[Row]", cursor: int = 0, hints: str = "keys_list") -> Menu:
    """A screen that ends with the index of a row, or with BACK."""
    labels, helps, portraits = [], [], []
    for row in rows:
        labels.append((row.label, row.value))
        helps.append(row.help)
        portraits.append(row.portrait)
    menu = Menu(title, labels, min(cursor, len(rows) - 1), helps, hints)
    menu.portraits = portraits
    return menu
