from bot.features.word_choice.choice import WordChoice
from bot.services.feature import Feature, Services


def word_choice(services: Services) -> Feature:
    return Feature(parts=[WordChoice(services)])
