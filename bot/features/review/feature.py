from bot.features.review.reviews import Reviews
from bot.features.rounds.rounds import Rounds
from bot.services.feature import Feature, Services


def review(services: Services) -> Feature:
    return Feature(parts=[Reviews(services, services.part(Rounds))], cogs=["cogs.review"])
