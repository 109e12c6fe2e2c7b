"""The one way to say no to a member."""

from collections.abc import Callable
from typing import Any

Detail = str | int | Callable[[Any], str]


class Refusal(Exception):
    """A request that is turned down, with the message that explains why.

    `key` names a message in `data/locales`. A member's own text may only travel in the
    detail named `quote`, which passes `Wording.quoted` before it is shown. A detail
    that depends on the language is a function of the `Wording`.
    """

    def __init__(self, key: str, **details: Detail) -> None:
        super().__init__(key)
        self.key = key
        self.details = details

    def details_in(self, wording: Any) -> dict[str, str | int]:
        return {name: v(wording) if callable(v) else v for name, v in self.details.items()}


class QuietRefusal(Refusal):
    """A refusal that is shown only where it can be private, so a typed command gets silence."""


class UnknownOptions(Refusal):
    """Options that a game cannot read. Its message gives an example of the game's own command."""


class Overtaken(Refusal):
    """A tap on a board that has changed since, so that the tap no longer means what it did."""


class NoRound(Refusal):
    """A move in a channel where that game is not being played."""


class RoundOver(Refusal):
    """A control of a round that has ended."""


class JobTooHeavy(Refusal):
    """A worker's job ran out of time or memory, or crashed."""


class JobTooSlow(JobTooHeavy):
    """A worker's job ran out of time, which may be the fault of a busy machine."""


class Restarting(Refusal):
    """The bot is stopping, and takes on no more work."""
