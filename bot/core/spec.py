"""A game as one value, and the list of them that a bot plays."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.round import Player, Round
from bot.core.rules import Rules
from bot.core.scene import Scene
from bot.core.seat import Seat
from bot.core.wording import Wording
from bot.text.spelling import fold

R = TypeVar("R", bound=Rules)
Options = TypeVar("Options")

UNSEEN_SECONDS = 3


@dataclass(frozen=True, slots=True)
class Review:
    opening: str
    remarks: Sequence[str]  # one for each step
    secret: str
    # The words that its replay file would hold, to be checked for bans.
    stored_words: Sequence[str] = ()


class GameSpec(ABC, Generic[R, Options]):
    name: str  # stored with each round, and the start of the game's message keys
    aliases: tuple[str, ...]  # the other names that members may type for it, folded
    rules: type[R]
    locales: Path | None = None  # for a game whose messages are not in `data/locales`

    @abstractmethod
    def read_options(self, text: str) -> Options:
        """Read what was typed after the game's command, or raise a Refusal."""

    @abstractmethod
    async def deal(self, options: Options, seat: Seat, starter: Player) -> tuple[R, str]:
        """A first state, and the options that would start another like it, as typed."""

    def is_slow_to_deal(self, options: Options) -> bool:
        """Whether dealing is slow, and so is done outside the seat's turn, to hold up no move."""
        return False

    def is_repeatable(self, options: Options) -> bool:
        """Whether a channel could be dealt one round after another from these options."""
        return True

    def interpret(self, state: R, move: Any) -> Any:
        """What a member meant by an explicit move, where that depends on the board."""
        return move

    def is_final_answer(self, move: Any) -> bool:
        """Whether a move claims to be the whole secret, which others could then copy."""
        return False

    def is_the_secret(self, state: R, move: Any) -> bool:
        """Whether a move names the secret. Such a move counts even in a reply to another member."""
        return False

    def unseen_seconds(self, state: R) -> float:
        """For how long a step may have gone unseen by the other players."""
        return UNSEEN_SECONDS

    @abstractmethod
    def judge(self, round: Round[R], move: Any, unseen_steps: frozenset[int]) -> Any:
        """Answer a move, or raise a Refusal. Unlike `apply`, this may use chance.

        `unseen_steps` are those that others made too recently for this player to have seen.
        """

    @abstractmethod
    def board(self, scene: Scene[R]) -> Reply: ...

    @abstractmethod
    async def review(self, round: Round[R], t: Wording, reader: Player) -> Review:
        """What there is to say about a finished round."""


AnySpec = GameSpec[Any, Any]
Spec = TypeVar("Spec", bound=AnySpec)


class Games:
    def __init__(self) -> None:
        self._specs: dict[str, AnySpec] = {}

    def add(self, spec: AnySpec) -> None:
        self._specs[spec.name] = spec

    def __iter__(self) -> Iterator[AnySpec]:
        return iter(self._specs.values())

    def __getitem__(self, name: str) -> AnySpec:
        return self._specs[name]

    def find(self, kind: type[Spec]) -> Spec:
        return next(spec for spec in self if isinstance(spec, kind))

    @property
    def first(self) -> AnySpec:
        """The game that is meant where none is named."""
        return next(iter(self))

    def called(self, word: str) -> AnySpec | None:
        return next((spec for spec in self if fold(word) in (spec.name, *spec.aliases)), None)

    def named_after(self, command: str, text: str) -> str | None:
        """The name of the game that follows a command, if any does."""
        if spec := self.called(text):
            return spec.name
        if text:
            raise Refusal("unknown-game", quote=text, games=lambda t: self.listed(t, command))
        return None

    def listed(self, t: Wording, command: str = "", names: Iterable[str] = ()) -> str:
        """The games' names as they are typed, as "a or b".

        With `command`, the key of a command's name, each game comes after that command.
        """
        lead = f"{t.prefix}{t(command)} " if command else ""
        return t.either([f"`{lead}{t(f'{name}-command')}`" for name in names or self._specs])
