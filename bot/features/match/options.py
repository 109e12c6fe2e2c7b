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
    """Read a match's length, its game and that game's options.

    Those options may be numbers too, so the length is the number before the game's name.
    If the text has only one number, that is the length wherever it stands.
    """
    words = text.split()
    game_at = next((at for at, word in enumerate(words) if games.called(word)), len(words))
    numbers = [at for at, word in enumerate(words) if _NUMBER.fullmatch(word)]
    length_at = next((at for at in numbers if at < game_at or len(numbers) == 1), None)
    length = DEFAULT_LENGTH if length_at is None else int(words.pop(length_at))
    return make_options(length, None, " ".join(words), games)


def make_options(length: int, game: str | None, text: str, games: Games) -> MatchOptions:
    """The game may also be named among its own options."""
    words = text.split()
    specs = [spec for word in words if (spec := games.called(word))]
    if game:
        specs.append(games[game])
    if len(specs) > 1:
        raise Refusal("match-one-game")
    rest = " ".join(word for word in words if not games.called(word))
    return MatchOptions(length, specs[0] if specs else games.first, rest)
