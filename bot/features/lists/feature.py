from bot.features.lists.draws import ListDraws
from bot.features.lists.editor import Editor
from bot.features.lists.export import Export
from bot.features.lists.history import END_OF_UNDO, History
from bot.features.lists.lists import LONGEST_WORD, WordLists
from bot.services.feature import Feature, Services


def lists(services: Services) -> Feature:
    word_lists, draws = WordLists(services), ListDraws(services.db, services.random)
    history = History(services, word_lists)
    editor, export = Editor(services, word_lists, history), Export(services, word_lists)
    return Feature(
        parts=[word_lists, draws, editor, export],
        cogs=["cogs.lists"],
        load=[word_lists.load],
        settings=[LONGEST_WORD],
        when_due={END_OF_UNDO: history.end_undo},
        erase_server=[word_lists.erase_server],
    )
