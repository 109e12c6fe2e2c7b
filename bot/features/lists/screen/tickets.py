"""What the screen's buttons and menus hold."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from bot.features.lists.reading.tables import Choices


class ScreenControl(StrEnum):
    OPEN = "list-screen"
    CHOOSE = "list-choose"
    ADD = "list-import"
    REMARKS = "list-remarks"


@dataclass(frozen=True, slots=True)
class Ticket:
    """One source of a request, with what its owner has chosen so far."""

    request_id: int
    index: int
    choices: Choices

    @property
    def line(self) -> str:
        return f"{self.request_id} {self.index} {self.choices.line}"

    @classmethod
    def from_line(cls, line: str) -> Self:
        request_id, index, choices = line.split(maxsplit=2)
        return cls(int(request_id), int(index), Choices.from_line(choices))

    def after(self, **changes: Any) -> str:
        return replace(self, choices=replace(self.choices, **changes)).line
