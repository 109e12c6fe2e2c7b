"""What may follow `!match`."""

import re
from dataclasses import dataclass

from bot.core.refusal import Refusal
from bot.core.spec import AnySpec, Games

SHORTEST, LONGEST, DEFAULT_LENGTH = 2, 20, 5
_NUMBER = re.compile(r"[+-]?[0-9]{1,30}")


@dataclass(frozen=True, slots=True)
class MatchOptions:
    length: int
    spec: AnySpec
    text: str  # the game's own options

    def __post_init__(self) -> None:
        if not SHORTEST <= self.length <= LONGEST:
            raise Refusal("match-length", shortest=SHORTEST, longest=LONGEST)


def parse_options(text: str, games: Games) -> MatchOptions:
    """A game's options may be numbers too, so the length is one before its name, or a lone one."""
    words = text.split()
    named = {at: spec for at, word in enumerate(words) if (spec := games.called(word))}
    if len(named) > 1:
        raise Refusal("match-one-game")
    game_at = min(named, default=len(words))
    numbers = [at for at, word in enumerate(words) if _NUMBER.fullmatch(word)]
    length_at = next((at for at in numbers if at < game_at or len(numbers) == 1), None)
    return MatchOptions(
        DEFAULT_LENGTH if length_at is None else int(words[length_at]),
        named.get(game_at, games.first),
        " ".join(word for at, word in enumerate(words) if at not in (game_at, length_at)),
    )
