"""What may follow `!scores`."""

from bot.core.refusal import Refusal
from bot.core.spec import Games
from bot.features.ranking.periods import Period
from bot.features.ranking.sql.rankings import RankingOptions
from bot.features.ranking.sql.scores import ALL_GAMES, DAILY
from bot.text.spelling import fold, vocabulary

# The choices of the slash command.
SPANS = {
    **{period.value: RankingOptions(period=period) for period in Period},
    "last-week": RankingOptions(period=Period.WEEK, is_last=True),
    "last-month": RankingOptions(period=Period.MONTH, is_last=True),
}
PERIODS = vocabulary(
    {Period.WEEK: "semaine week", Period.MONTH: "mois month", Period.TOTAL: "total all debut"}
)
LAST = ("dernier", "derniere", "precedent", "precedente", "passe", "passee", "last", "previous")
# The rankings' titles hold these words, and members copy them.
_FILLERS = ("cette", "ce", "ci", "la", "le", "depuis", "this", "time")
RESET = ("effacer", "reset")


def parse_options(text: str, games: Games) -> RankingOptions:
    names, periods, pages, is_last = set(), set(), set(), False
    for word in fold(text).replace("-", " ").split():
        if spec := games.called(word):
            names.add(spec.name)
        elif word in ("defi", DAILY):
            names.add(DAILY)
        elif word in PERIODS:
            periods.add(PERIODS[word])
        elif word in LAST:
            is_last = True
        elif word.isdecimal() and len(word) < 7:
            pages.add(int(word))
        elif word not in _FILLERS:
            raise Refusal("scores-unknown-option", quote=word, games=games.listed)
    if max(len(names), len(periods), len(pages)) > 1:
        raise Refusal("scores-conflict")
    period = min(periods, default=Period.TOTAL)
    if is_last and period == Period.TOTAL:
        raise Refusal("scores-last-what")
    return RankingOptions(min(names, default=ALL_GAMES), period, min(pages, default=1), is_last)


def reset_target(text: str) -> str | None:
    """The member named beside `effacer`, or "" for everyone, or None if that word is absent."""
    words = text.split()
    place = next((at for at, word in enumerate(words) if fold(word) in RESET), None)
    return None if place is None else " ".join(words[:place] + words[place + 1 :])
