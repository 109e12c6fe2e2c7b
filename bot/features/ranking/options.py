"""What may follow `!scores`."""

from bot.core.keywords import vocabulary
from bot.core.refusal import Refusal
from bot.core.spec import Games
from bot.core.spelling import fold
from bot.store.periods import Period
from bot.store.scores import ALL_GAMES, DAILY, RankingOptions

_PERIODS = vocabulary(
    {Period.WEEK: "semaine week", Period.MONTH: "mois month", Period.TOTAL: "total all"}
)


def parse_options(text: str, games: Games) -> RankingOptions:
    names, periods, pages = set(), set(), set()
    for word in fold(text).split():
        if spec := games.called(word):
            names.add(spec.name)
        elif word in ("defi", DAILY):
            names.add(DAILY)
        elif word in _PERIODS:
            periods.add(_PERIODS[word])
        elif word.isdecimal() and len(word) < 7:
            pages.add(int(word))
        else:
            raise Refusal("scores-unknown-option", quote=word, games=games.listed)
    if max(len(names), len(periods), len(pages)) > 1:
        raise Refusal("scores-conflict")
    return RankingOptions(
        min(names, default=ALL_GAMES), min(periods, default=Period.TOTAL), min(pages, default=1)
    )
