from bot.features.rounds.channels import GameChannels
from bot.features.submarine.submarine import Submarine
from bot.services.feature import Feature, Services


def submarine(services: Services) -> Feature:
    solver = Submarine(services, services.part(GameChannels))
    return Feature(parts=[solver], cogs=["cogs.submarine"])
