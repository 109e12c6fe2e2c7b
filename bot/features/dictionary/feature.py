from bot.features.dictionary.draws import DictionaryDraws
from bot.features.dictionary.shipped import Dictionary
from bot.services.feature import Feature, Services


def dictionary(services: Services) -> Feature:
    shipped = Dictionary(services.db)
    return Feature(
        parts=[shipped, DictionaryDraws(services, shipped)],
        load=[shipped.load],
        server_tables=["seen_words"],
    )
