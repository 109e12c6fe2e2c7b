"""What a game's state must offer to be played, stored and scored."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, Protocol, Self


class Ending(StrEnum):
    WON = "won"
    LOST = "lost"
    STOPPED = "stopped"
    EXPIRED = "expired"
    SOLVED = "solved"


class Step(Protocol):
    """A move that changed the state."""

    @property
    def bad(self) -> bool:
        """Whether the step cost the players something, and brought them no closer."""


class Rules(Protocol):
    """An immutable state. Each game has its own types for a move and for an answer."""

    @classmethod
    def restore(cls, setup: Mapping[str, Any]) -> Self:
        """The first state, from `saved_setup`. ValueError or TypeError if that is impossible."""

    @staticmethod
    def encode(move: Any, answer: Any) -> tuple[str, str]:
        """A move and its answer, as the database and replay files hold them."""

    @staticmethod
    def decode(move: str, answer: str) -> tuple[Any, Any]:
        """The reverse of `encode`. ValueError if the strings make no sense."""

    @property
    def saved_setup(self) -> dict[str, Any]:
        """All that was decided before the first move, as JSON values."""

    @property
    def steps(self) -> Sequence[Step]: ...

    @property
    def outcome(self) -> Ending | None: ...

    @property
    def ranked(self) -> bool:
        """Whether the round is worth points."""

    @property
    def starter_knows(self) -> bool:
        """Whether the starter chose the secret, and so may not play."""

    def read(self, text: str) -> Any | None:
        """The move that a message stands for, or None for chat."""

    def allows(self, move: Any, answer: Any) -> bool:
        """Whether this move could really have had this answer. Replay files are checked with it."""

    def apply(self, move: Any, answer: Any) -> Self:
        """The next state: one step longer, or this very one if the move changes nothing."""

    def points(self, players: Sequence[int]) -> dict[int, int]:
        """Each player's points, given who made each step."""
