"""What a ranking is, and what may follow `!scores`."""

from dataclasses import dataclass
from enum import StrEnum

from bot.core.keywords import vocabulary
from bot.core.refusal import Refusal
from bot.core.round import Player
from bot.core.spec import GAME_NAMES
from bot.core.spelling import fold

ALL_GAMES = "all"
PAGE_SIZE = 10


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    TOTAL = "total"


_PERIODS = vocabulary(
    {Period.WEEK: "semaine week", Period.MONTH: "mois month", Period.TOTAL: "total all"}
)


@dataclass(frozen=True, slots=True)
class RankingOptions:
    game: str = ALL_GAMES
    period: Period = Period.TOTAL
    page: int = 1

    @property
    def line(self) -> str:
        """The options as they would be typed."""
        return f"{self.period} {self.page}" + ("" if self.game == ALL_GAMES else f" {self.game}")


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int  # members with equal points share one
    player: Player
    points: int


@dataclass(frozen=True, slots=True)
class Ranking:
    options: RankingOptions
    pages: int
    standings: list[Standing]
    own: Standing | None


@dataclass(frozen=True, slots=True)
class Profile:
    points: dict[str, int]  # by game, and under ALL_GAMES
    name: str
    rounds: int
    wins: int
    streak: int
    best_streak: int
    moves: int
    good_moves: int


def parse_options(text: str) -> RankingOptions:
    games, periods, pages = set(), set(), set()
    for word in fold(text).split():
        if word in GAME_NAMES:
            games.add(GAME_NAMES[word])
        elif word in _PERIODS:
            periods.add(_PERIODS[word])
        elif word.isdecimal() and len(word) < 7:
            pages.add(int(word))
        else:
            raise Refusal("scores-unknown-option", quote=word)
    if max(len(games), len(periods), len(pages)) > 1:
        raise Refusal("scores-conflict")
    return RankingOptions(
        min(games, default=ALL_GAMES), min(periods, default=Period.TOTAL), min(pages, default=1)
    )
