"""What a game must offer to be played through the referee."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any, ClassVar, Protocol, Self

from bot.games.hangman.lexicon import Lexicon


class Ending(StrEnum):
    WON = "won"
    LOST = "lost"
    STOPPED = "stopped"
    EXPIRED = "expired"
    SOLVED = "solved"


@dataclass(frozen=True, slots=True)
class Situation:
    """What judging may use beyond the state. Restoring a round needs none of it."""

    dice: Random
    lexicons: Mapping[str, Lexicon]
    banned: frozenset[str] = frozenset()
    # Indexes of the steps that other members made too recently for this one to have seen.
    unseen_steps: frozenset[int] = frozenset()


class Step(Protocol):
    """A move that changed the state."""

    @property
    def bad(self) -> bool:
        """Whether it cost the channel something and brought it no closer."""


class Game(Protocol):
    """An immutable state. Moves and answers are short strings, stored as they are."""

    name: ClassVar[str]

    @classmethod
    def restore(cls, setup: Mapping[str, Any]) -> Self:
        """The first state, from `saved_setup`. ValueError or TypeError if that is impossible."""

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

    def read(self, text: str) -> str | None:
        """The move that a message stands for, or None for chat."""

    def judge(self, move: str, situation: Situation) -> str:
        """Answer a move, or raise a Refusal."""

    def allows(self, move: str, answer: str) -> bool:
        """Whether `judge` could have given this answer, and made a step of it."""

    def apply(self, move: str, answer: str) -> Self:
        """The next state: one step longer, or this very one if the move changes nothing."""

    def points(self, players: Sequence[int]) -> dict[int, int]:
        """Each player's points, given who made each step."""
