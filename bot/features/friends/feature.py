from bot.features.friends.score import Score
from bot.services.feature import Feature, Services


def friends(services: Services) -> Feature:
    return Feature(on_commit=[Score(services).announce_if_over])
