from bot.features.words.choice import WordChoice
from bot.features.words.dictionary import Dictionary
from bot.features.words.editor import Editor
from bot.features.words.history import END_OF_UNDO, History
from bot.features.words.lists import LONGEST_WORD, WordLists
from bot.features.words.practice import Practice
from bot.features.words.reports import Reports
from bot.services.feature import Feature, Services


def words(services: Services) -> Feature:
    dictionary, lists = Dictionary(services.db), WordLists(services)
    history, practice = History(services, lists), Practice(services, lists)
    choice, editor = WordChoice(services, dictionary, lists), Editor(services, lists, history)
    return Feature(
        parts=[dictionary, lists, choice, editor, Reports(services, lists)],
        cogs=["cogs.words"],
        load=[dictionary.load, lists.load],
        settings=[LONGEST_WORD],
        on_round_end=[practice.record],
        captions=[practice.caption],
        when_due={END_OF_UNDO: history.end_undo},
        member_tables=["list_practice", "list_member_results", "list_tries"],
        server_tables=["seen_words"],
        erase_server=[lists.erase_server],
    )
