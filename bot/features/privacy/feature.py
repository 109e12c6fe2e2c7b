from bot.features.privacy.away import OLD_ROUND, AwayRounds
from bot.features.privacy.privacy import Privacy
from bot.services.feature import Feature, Services


def privacy(services: Services) -> Feature:
    away = AwayRounds(services)
    return Feature(
        parts=[Privacy(services)],
        cogs=["cogs.privacy"],
        on_round_end=[away.book_erasure],
        when_due={OLD_ROUND: away.erase},
    )
