from bot.features.words.choice import WordChoice
from bot.features.words.dictionary import Dictionary
from bot.features.words.editor import Editor
from bot.features.words.lists import LONGEST_WORD, WordLists
from bot.features.words.reports import Reports
from bot.services.feature import Feature, Services


def words(services: Services) -> Feature:
    dictionary, lists = Dictionary(services.db), WordLists(services)
    reports = Reports(services, lists)
    choice = WordChoice(services, dictionary, lists)
    return Feature(
        parts=[dictionary, lists, reports, choice, Editor(services, lists)],
        cogs=["cogs.words"],
        load=[dictionary.load, lists.load],
        settings=[LONGEST_WORD],
        on_round_end=[reports.record],
        member_tables=["list_draws", "list_member_results"],
        server_tables=["seen_words"],
        erase_server=[lists.erase_server],
    )
